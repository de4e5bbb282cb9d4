//! The rows' values in binary, with their nim-sum beneath and the odd columns marked.

use std::ops::Range;

use nim_play::scene::BinaryTable;

use nim_text::digits;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    BitsAlone,
    Values,
    /// The bits have their place values as headings.
    Headings,
    Sticks,
}

#[derive(Debug)]
pub struct Table {
    pub lines: Vec<String>,
    /// A last line that points at the odd columns, if there are any.
    pub odd_marks: Option<String>,
}

/// The table in as much detail as fits `width`. Rows whose indices are not `shown` share one line.
pub fn table(columns: &BinaryTable, shown: Range<usize>, width: usize) -> Table {
    let fits = |table: &Table| table.lines.iter().all(|line| line.len() <= width);
    let with = |detail| lay_out(columns, shown.clone(), detail);
    let mut tables = [Detail::Sticks, Detail::Headings, Detail::Values].into_iter().map(with);
    tables.find(fits).unwrap_or_else(|| with(Detail::BitsAlone))
}

fn lay_out(columns: &BinaryTable, shown: Range<usize>, detail: Detail) -> Table {
    let rows = &columns.sticks;
    let bits = columns.places;
    let headed = detail >= Detail::Headings && bits <= 10;
    let cell = if headed { digits(1 << (bits - 1)) + 1 } else { 1 };
    let cells = |text: &dyn Fn(u32) -> u64| -> String {
        (0..bits).rev().map(|place| format!("{:>cell$}", text(place))).collect()
    };
    let binary = |value: u64| cells(&|place| value >> place & 1);

    let sticks_width = digits(rows.iter().copied().max().unwrap_or(0)).max("sticks".len());
    let value_width = digits(u64::MAX >> (64 - bits)).max("value".len());
    let row_width = if shown.len() < rows.len() { 4 } else { 3 };
    let line = |row: &str, sticks: &str, value: &str, bits: &str| match detail {
        Detail::Sticks => {
            format!("  {row:>7}  {sticks:>sticks_width$}  {value:>value_width$}  {bits}")
        }
        Detail::Headings | Detail::Values => {
            format!("{row:>row_width$} {value:>value_width$} {bits}")
        }
        Detail::BitsAlone => format!("{row:>row_width$} {bits}"),
    };
    let total = |name, value: u64| line(name, "", &value.to_string(), &binary(value));

    let heading = if headed { cells(&|place| 1 << place) } else { "binary".into() };
    // A narrow table has one column of numbers, which in plain Nim needs no word of values.
    let is_plain = detail < Detail::Sticks && columns.values == *rows;
    let number = if is_plain { "size" } else { "value" };
    let mut lines = vec![line("row", "sticks", number, &heading)];
    let mut rest = 0;
    for (index, &value) in columns.values.iter().enumerate() {
        if shown.contains(&index) {
            let [row, sticks, decimal] =
                [index as u64 + 1, rows[index], value].map(|n| n.to_string());
            lines.push(line(&row, &sticks, &decimal, &binary(value)));
        } else {
            rest ^= value;
        }
    }
    if shown.len() < rows.len() {
        lines.push(total("rest", rest));
    }
    let (name, indent) = if detail == Detail::Sticks { ("nim-sum", "  ") } else { ("sum", "") };
    let sum = total(name, columns.nim_sum);
    lines.extend([format!("{indent}{}", "-".repeat(sum.len() - indent.len())), sum]);
    let marks = binary(columns.nim_sum).replace('0', " ").replace('1', "^");
    Table {
        lines,
        odd_marks: (columns.nim_sum != 0).then(|| line("odd", "", "", marks.trim_end())),
    }
}
