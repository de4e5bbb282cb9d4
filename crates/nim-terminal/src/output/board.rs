//! A board as lines of text.

use std::io::{self, Write};

use console::style;
use nim_core::Board;

use nim_text::digits;

/// Numbered rows of `X`, with their counts.
pub fn draw(out: &mut impl Write, board: &Board) -> io::Result<()> {
    let rows = board.rows();
    let number_width = digits(rows.len() as u64);
    let count_width = digits(rows.iter().copied().max().unwrap_or(0));
    (1..).zip(rows).try_for_each(|(number, &sticks)| {
        pile(out, &format!("  Row {number:number_width$} ({sticks:count_width$})"), " X", sticks)
    })
}

/// A label and `count` pieces on one line, shortened if the terminal is too narrow for them.
pub fn pile(out: &mut impl Write, label: &str, piece: &str, count: u64) -> io::Result<()> {
    const MORE: &str = " ...";
    let room = super::width().saturating_sub(label.len());
    let pieces = match usize::try_from(count) {
        Ok(count) if count <= room / piece.len() => piece.repeat(count),
        _ => piece.repeat(room.saturating_sub(MORE.len()) / piece.len()) + MORE,
    };
    writeln!(out, "{label}{}", style(pieces).yellow())
}
