use std::io::{self, Write};

use anyhow::{Result, ensure};
use clap::Args;
use nim_core::{Board, Outcome, Rules, Solver, parse_number};
use nim_play::words;
use nim_relatives::Game;
use serde::{Serialize, Serializer};

use super::flags::{Format, FormatFlags, RulesFlags};
use super::game_flags::GameFlags;
use crate::relatives::{self, JsonRules, phrases};
use crate::report::{self};
use nim_files::{boards::VALUES_HEADER, csv_writer::CsvWriter};

const MAX_SIZE: u64 = 10_000_000;

#[derive(Args)]
pub struct Values {
    /// The largest size of a row
    #[arg(long, value_name = "N", default_value = "30", value_parser = parse_size)]
    up_to: u64,
    #[command(flatten)]
    format: FormatFlags,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    game: GameFlags,
}

/// The values of one game. They are read where they are, as a copy would take far more memory.
struct Report<'a> {
    up_to: u64,
    rules_in_words: String,
    value: &'a dyn Fn(u64) -> Option<u64>,
    loses: &'a dyn Fn(u64) -> bool,
    period: Option<Period>,
    /// Sentences on what is proven about all values, and about all sizes that lose.
    value_pattern: Option<String>,
    losing_pattern: Option<String>,
}

#[derive(Clone, Copy, Serialize)]
struct Period {
    start: u64,
    length: u64,
}

impl Values {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let rules = self.rules.rules();
        match self.game.game(&rules)? {
            Some(game) => self.of_relative(out, game),
            None => self.of_nim(out, &rules),
        }
    }

    fn of_nim(&self, out: &mut impl Write, rules: &Rules) -> Result<()> {
        let mut solver = Solver::new(rules.clone());
        // The largest row makes it look for a period as far as it may. Finding none is no failure.
        let _ = solver.position(Board::new([u64::MAX])?);
        let pile = solver.position(Board::new([self.up_to])?)?;
        let analysis = pile.analyze();
        let losing: Vec<u64> =
            analysis.losing_sizes().take_while(|&size| size <= self.up_to).collect();
        let period = analysis
            .period()
            .map(|period| Period { start: period.start(), length: period.length() });
        let formula =
            analysis.value_formula().map(|formula| format!("A row's value is {formula}."));
        let repeating = period.map(|Period { start, length }| {
            format!("The values repeat with period {length} from size {start} on.")
        });
        let report = Report {
            up_to: self.up_to,
            rules_in_words: words::rules(rules, "stick"),
            value: &|size| analysis.value_of(size),
            loses: &|size| losing.binary_search(&size).is_ok(),
            period,
            value_pattern: formula.or(repeating),
            losing_pattern: analysis
                .losing_pattern()
                .map(|pattern| format!("For a row of n, {pattern}.")),
        };
        Ok(report.write(out, self.format.format(), rules)?)
    }

    fn of_relative(&self, out: &mut impl Write, game: Game) -> Result<()> {
        ensure!(
            game.has_values(),
            "{} has no value for each size of row, since a row alone does not decide its moves; \
             analyze --game {game} --up-to B --only loss lists its lost boards",
            game.title()
        );
        let mut solver = nim_relatives::Solver::new(game);
        solver.prepare(self.up_to, relatives::progress_bar())?;
        let period = solver.period();
        let report = Report {
            up_to: self.up_to,
            rules_in_words: phrases::rules(game),
            value: &|size| solver.value(size),
            loses: &|size| solver.value(size) == Some(0),
            period: period.map(|period| Period { start: period.start, length: period.length }),
            value_pattern: phrases::value_pattern(game, period),
            losing_pattern: phrases::losing_pattern(&solver, period),
        };
        Ok(report.write(out, self.format.format(), JsonRules::from(game))?)
    }
}

impl Report<'_> {
    fn values(&self) -> impl Iterator<Item = u64> + Clone {
        (0..=self.up_to).map_while(self.value)
    }

    fn write(&self, out: &mut impl Write, format: Format, rules: impl Serialize) -> io::Result<()> {
        match format {
            Format::Text => self.describe(out),
            Format::Json => self.write_json(out, rules),
            Format::Csv => {
                self.write_csv(out).map(|()| self.rules_in_words.lines().for_each(report::note))
            }
        }
    }

    fn describe(&self, out: &mut impl Write) -> io::Result<()> {
        self.rules_in_words.lines().try_for_each(|line| report::paragraph(out, line))?;
        report::paragraph(out, "Each size's value, with a * where a lone row of that size loses:")?;
        let size_width = nim_text::digits(self.up_to).max("size".len());
        let cell = nim_text::digits(self.values().max().unwrap_or(0)).max(2);
        let fits = |&count: &usize| size_width + 2 + count * (cell + 2) <= report::width();
        let per_line = [10, 5, 2].into_iter().find(fits).unwrap_or(1);

        let offsets = (0..=self.up_to)
            .take(per_line)
            .map(|offset| format!(" {:>cell$} ", format!("+{offset}")));
        writeln!(out, "\n{:>size_width$} |{}", "size", offsets.collect::<String>().trim_end())?;
        let mut values = self.values();
        for first in (0..=self.up_to).step_by(per_line) {
            let mark = |size| if (self.loses)(size) { '*' } else { ' ' };
            let sizes = (first..).take(per_line);
            let cells = sizes
                .zip(&mut values)
                .map(|(size, value)| format!(" {value:>cell$}{}", mark(size)));
            writeln!(out, "{first:>size_width$} |{}", cells.collect::<String>().trim_end())?;
        }
        writeln!(out)?;

        self.value_pattern.iter().try_for_each(|pattern| report::paragraph(out, pattern))?;
        let unproven = "No pattern in the losing sizes is proven.";
        report::paragraph(out, self.losing_pattern.as_deref().unwrap_or(unproven))
    }

    fn write_json(&self, out: &mut impl Write, rules: impl Serialize) -> io::Result<()> {
        #[derive(Serialize)]
        struct Line<R, V, L> {
            rules: R,
            values: V,
            losing: L,
            period: Option<Period>,
        }

        let (values, losing) =
            (List(self.values()), List((0..=self.up_to).filter(|&size| (self.loses)(size))));
        report::json_line(out, &Line { rules, values, losing, period: self.period })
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

/// Numbers that are written as a list of JSON while they are found.
struct List<I>(I);

impl<I: Iterator<Item = u64> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

fn parse_size(text: &str) -> Result<u64> {
    let size = parse_number(text)?;
    ensure!(size <= MAX_SIZE, "it is past the limit of {MAX_SIZE}");
    Ok(size)
}
