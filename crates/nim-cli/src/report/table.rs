//! Rows of cells, lined up for a person. Foreign text stays text.

use console::{Alignment, measure_text_width, pad_str};
use nim_text::escape;

/// Lines up the columns. The columns whose indices are in `words` go to the left, and the rest right.
pub fn aligned(rows: &[Vec<String>], words: &[usize]) -> Vec<String> {
    let width =
        |column: usize| rows.iter().map(|row| measure_text_width(&escape(&row[column]))).max();
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).filter_map(width).collect();
    let cell = |(column, text): (usize, &String)| {
        let side = if words.contains(&column) { Alignment::Left } else { Alignment::Right };
        pad_str(&escape(text), widths[column], side, None).into_owned()
    };
    let line = |row: &Vec<String>| row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ");
    rows.iter().map(|row| line(row).trim_end().into()).collect()
}
