//! Lays out the reasons that the libraries give for one board.

use std::io::{self, Write};

use anyhow::Result;
use nim_core::Take;
use nim_play::scene::BinaryTable;
use nim_relatives::{Analyzer, Block, Position, nim_working};

use super::json::MAX_MOVES;
use crate::report::explain::{self, SHOWN};
use crate::report::{self, paragraph, table};

pub fn of_nim(out: &mut impl Write, position: &nim_core::Position) -> io::Result<()> {
    explain::position(out, position)?;
    // With any take a row's value is its size, which needs no working.
    let working =
        if *position.rules().take() == Take::Any { vec![] } else { nim_working(position) };
    if !working.is_empty() {
        writeln!(out)?;
    }
    working.into_iter().try_for_each(|block| write_block(out, block))
}

pub fn of_relative(
    out: &mut impl Write,
    analyzer: &mut Analyzer,
    position: &Position,
) -> Result<()> {
    // One move more than JSON lists shows that there are others.
    let explanation = analyzer.explain(position, MAX_MOVES + 1)?;
    explain::verdict(out, explanation.outcome)?;
    explanation.reasons.into_iter().try_for_each(|block| write_block(out, block))?;
    let moves = explanation.winning_moves;
    match moves.len() {
        _ if explanation.is_over => {}
        0 => writeln!(out, "\nThere is no winning move.")?,
        found if found > MAX_MOVES => writeln!(out, "\nMore than {MAX_MOVES} winning moves:")?,
        found => writeln!(out, "\n{}:", nim_text::count(found as u64, "winning move"))?,
    }
    moves.iter().take(SHOWN).try_for_each(|words| paragraph(out, &format!("  {words}")))?;
    if moves.len() > SHOWN {
        writeln!(out, "  and more; analyze --json lists up to {MAX_MOVES}")?;
    }
    Ok(())
}

fn write_block(out: &mut impl Write, block: Block) -> io::Result<()> {
    match block {
        Block::Text(text) => paragraph(out, &text),
        Block::Item(text) => paragraph(out, &format!("  {text}")),
        Block::Break => writeln!(out),
        Block::NimSum { sticks, values, nim_sum } => {
            let places = BinaryTable::places_for(values.iter().copied());
            explain::nim_sum_table(out, &BinaryTable { places, sticks, values, nim_sum })
        }
        Block::Table { lines, narrow } => {
            let fits =
                |lines: &Vec<String>| lines.iter().all(|line| line.len() + 2 <= report::width());
            let lines = Some(table::aligned(&lines, &[])).filter(fits);
            let lines = lines.unwrap_or_else(|| table::aligned(&narrow, &[]));
            writeln!(out, "\n  {}\n", lines.join("\n  "))
        }
        _ => Ok(()),
    }
}
