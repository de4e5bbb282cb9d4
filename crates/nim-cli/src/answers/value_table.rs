//! The answer of `values`.

use std::io::{self, Write};

use nim_core::Outcome;
use nim_files::{boards::VALUES_HEADER, csv_writer::CsvWriter};
use nim_relatives::Period;
use nim_text::digits;
use serde::Serialize;

use super::json::LazyList;
use crate::report::{self, Format};

/// The values of one game. They are read where they are, as a copy would take far more memory.
pub struct ValueTable<'a> {
    pub up_to: u64,
    pub rules_in_words: String,
    pub value: &'a dyn Fn(u64) -> Option<u64>,
    pub loses: &'a dyn Fn(u64) -> bool,
    pub period: Option<Period>,
    pub seems_to_repeat: Option<Period>,
    /// Sentences on what is known about all values, and about all sizes that lose.
    pub value_pattern: Option<String>,
    pub losing_pattern: Option<String>,
}

/// How the text lays the values out.
#[derive(Clone, Copy)]
struct Grid {
    per_line: usize,
    /// The characters of a value, with the space before it and without its mark.
    cell: usize,
}

impl ValueTable<'_> {
    pub fn write(
        &self,
        out: &mut impl Write,
        format: Format,
        rules: impl Serialize,
    ) -> io::Result<()> {
        match format {
            Format::Text => self.write_text(out),
            Format::Json => self.write_json(out, rules),
            Format::Csv => self.write_csv(out),
        }
    }

    fn values(&self) -> impl Iterator<Item = u64> {
        (0..=self.up_to).map_while(self.value)
    }

    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        super::write_rules(out, &self.rules_in_words)?;
        report::paragraph(out, "Each size's value, with a * where a lone row of that size loses:")?;
        writeln!(out)?;
        let margin = digits(self.up_to).max("size".len());
        let Grid { per_line, cell } =
            self.grid(report::width().saturating_sub(margin + " |".len()));
        let mut write_line =
            |label: &str, cells: String| writeln!(out, "{label:>margin$} |{}", cells.trim_end());

        let offsets = || (0..=self.up_to).take(per_line);
        if cell > "+".len() + digits(per_line as u64 - 1) {
            let heading = |offset| format!("{:>cell$} ", format!("+{offset}"));
            write_line("size", offsets().map(heading).collect())?;
        } else {
            // Narrow columns have their tens above their ones.
            let tens =
                |offset: u64| if offset < 10 { String::new() } else { (offset / 10).to_string() };
            write_line("size", offsets().map(|at| format!("{:>cell$} ", tens(at))).collect())?;
            write_line("+", offsets().map(|at| format!("{:>cell$} ", at % 10)).collect())?;
        }
        let mut values = self.values();
        for first in (0..=self.up_to).step_by(per_line) {
            let mark = |size| if (self.loses)(size) { '*' } else { ' ' };
            let cells = (first..).take(per_line).zip(&mut values);
            let cells = cells.map(|(size, value)| format!("{value:>cell$}{}", mark(size)));
            write_line(&first.to_string(), cells.collect())?;
        }
        writeln!(out)?;

        self.value_pattern.iter().try_for_each(|pattern| report::paragraph(out, pattern))?;
        let unproven = "No pattern in the losing sizes is proven.";
        report::paragraph(out, self.losing_pattern.as_deref().unwrap_or(unproven))
    }

    /// Whole periods on each line if they fit `width`, so that each column repeats. Otherwise tens.
    fn grid(&self, width: usize) -> Grid {
        let narrow = digits(self.values().max().unwrap_or(0));
        let wide = |per_line: usize| narrow.max(1 + digits(per_line as u64 - 1)) + 1;
        let roomy = |per_line| Grid { per_line, cell: wide(per_line) };
        let length =
            self.period.map(|period| period.length).filter(|&length| length <= self.up_to.min(100));
        let periods = length.map(|length| (length * (10 / length).max(1)) as usize);
        let by_period = periods.into_iter().flat_map(|per_line| {
            [roomy(per_line), Grid { per_line, cell: narrow + 1 }, Grid { per_line, cell: narrow }]
        });
        let mut grids = by_period.chain([10, 5, 2].map(roomy));
        grids.find(|grid| grid.per_line * (grid.cell + 1) <= width).unwrap_or(roomy(1))
    }

    fn write_json(&self, out: &mut impl Write, rules: impl Serialize) -> io::Result<()> {
        #[derive(Serialize)]
        struct Line<R, V, L> {
            rules: R,
            values: V,
            losing: L,
            period: Option<Repeat>,
            seems_to_repeat: Option<Repeat>,
        }

        #[derive(Serialize)]
        struct Repeat {
            start: u64,
            length: u64,
        }

        let values = LazyList::new(self.values());
        let losing = LazyList::new((0..=self.up_to).filter(|&size| (self.loses)(size)));
        let [period, seems_to_repeat] = [self.period, self.seems_to_repeat]
            .map(|period| period.map(|Period { start, length }| Repeat { start, length }));
        report::json_line(out, &Line { rules, values, losing, period, seems_to_repeat })
    }

    fn write_csv(&self, out: &mut impl Write) -> io::Result<()> {
        let mut csv = CsvWriter::new(out, VALUES_HEADER)?;
        for (size, value) in (0..).zip(self.values()) {
            let outcome = if (self.loses)(size) { Outcome::Loss } else { Outcome::Win };
            csv.row([size.to_string(), value.to_string(), outcome.to_string()])?;
        }
        csv.flush()
    }
}
