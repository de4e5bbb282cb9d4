//! Lays out the reasons for an outcome as paragraphs and a table.

use std::io::{self, Write};

use console::style;
use nim_core::{Analysis, Move, Outcome, Position};
use nim_play::scene::BinaryTable;
use nim_play::words;

use super::reasons::{reason, sizes_to_leave, values};
use super::{columns, paragraph};

/// The most rows, and the most winning moves, that are listed.
pub const SHOWN: usize = 50;

pub fn position(out: &mut impl Write, position: &Position) -> io::Result<()> {
    let analysis = position.analyze();
    let rows = position.board().rows().len();
    verdict(out, analysis.outcome())?;
    paragraph(out, &values(analysis))?;
    nim_sum_table(out, &BinaryTable::new(position, position.board()))?;
    paragraph(out, &reason(position))?;
    if position.is_over() {
        return Ok(());
    }
    if rows == 1 {
        paragraph(
            out,
            &format!("With one row, the rule is to leave {}.", sizes_to_leave(position)),
        )?;
    }
    winning_moves(out, position, analysis)
}

/// Writes the table between two empty lines.
pub fn nim_sum_table(out: &mut impl Write, columns: &BinaryTable) -> io::Result<()> {
    writeln!(out)?;
    let rows = columns.sticks.len();
    let table = columns::table(columns, 0..rows.min(SHOWN), super::width());
    table.lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    table.odd_marks.iter().try_for_each(|marks| writeln!(out, "{}", style(marks).cyan()))?;
    if rows > SHOWN {
        paragraph(out, &format!("  The rest is the nim-sum of {} more rows.", rows - SHOWN))?;
    }
    writeln!(out)
}

/// For one pile, the rule that a person would use. `taking` words a move.
pub fn pile(
    out: &mut impl Write,
    position: &Position,
    taking: impl Fn(Move) -> String,
) -> io::Result<()> {
    let analysis = position.analyze();
    let size = position.board().sticks();
    verdict(out, analysis.outcome())?;
    paragraph(out, &format!("To win, leave {}.", sizes_to_leave(position)))?;
    paragraph(out, "Whoever faces such a pile cannot leave another, and their opponent then can.")?;
    if let Some(pattern) = analysis.losing_pattern() {
        paragraph(out, &format!("In general, {pattern}."))?;
    }
    let now = match analysis.winning_move() {
        Some(best) => {
            format!("So take {}, leaving {}.", taking(best), size - u128::from(best.take()))
        }
        None => format!("No move from {size} leaves one."),
    };
    paragraph(out, &now)
}

pub fn verdict(out: &mut impl Write, outcome: Outcome) -> io::Result<()> {
    let verdict = format!("The player to move {}.", words::fate(outcome));
    writeln!(out, "{}\n", style(verdict).bold())
}

fn winning_moves(out: &mut impl Write, position: &Position, analysis: Analysis) -> io::Result<()> {
    let total = analysis.winning_moves().count();
    if total == 0 {
        return writeln!(out, "\nThere is no winning move.");
    }
    writeln!(out, "\n{}:", nim_text::count(total as u64, "winning move"))?;
    for next in analysis.winning_moves().take(SHOWN) {
        let left = position.board().rows()[next.row() - 1] - next.take();
        let value = analysis.value_of(left).filter(|&value| value != left);
        let value = value.map(|value| format!(" (value {value})")).unwrap_or_default();
        paragraph(out, &format!("  take {}, leaving {left}{value}", words::taking(next)))?;
    }
    if total > SHOWN {
        writeln!(out, "  and {} more, which analyze --json lists", total - SHOWN)?;
    }
    Ok(())
}
