//! The answer of `values` for boards of two rows, as the books print it.

use std::io::Write;

use anyhow::Result;
use nim_core::{Board, Outcome};
use nim_text::digits;

use super::Answerer;
use crate::report;

/// Writes a line for each size of the first row up to `last`, with a column for each of the second.
pub fn write(out: &mut impl Write, answerer: &mut Answerer, last: [u64; 2]) -> Result<()> {
    let cells = cells(answerer, last)?;
    super::write_rules(out, &answerer.rules_in_words())?;
    report::paragraph(out, "Row 1 runs down, and row 2 across. A * marks a board that loses:")?;
    let margin = digits(last[0]);
    let width = cells.iter().flatten().map(String::len).fold(digits(last[1]) + 1, usize::max) + 1;
    let per_line = (report::width().saturating_sub(margin + " |".len()) / width).max(1);
    let headings: Vec<String> = (0..=last[1]).map(|size| format!("{size} ")).collect();
    // A grid that is wider than the screen comes in several bands.
    for first in (0..headings.len()).step_by(per_line) {
        let line = |label: String, cells: &[String]| {
            let cells = cells[first..].iter().take(per_line).map(|cell| format!("{cell:>width$}"));
            format!("{label:>margin$} |{}", cells.collect::<String>().trim_end())
        };
        let heading = line(String::new(), &headings);
        writeln!(out, "\n{heading}\n{}", "-".repeat(heading.len()))?;
        for (size, cells) in cells.iter().enumerate() {
            writeln!(out, "{}", line(size.to_string(), cells))?;
        }
    }
    Ok(())
}

/// Each board's value, or a dot in a game that gives none, with its mark. A board on which the game
/// is not played stays empty.
fn cells(answerer: &mut Answerer, last: [u64; 2]) -> Result<Vec<Vec<String>>> {
    let limit = Board::new(last)?;
    // The largest board comes first, so that any refusal comes before the work.
    answerer.answer(limit.clone())?;
    let mut cells = vec![vec![String::new(); last[1] as usize + 1]; last[0] as usize + 1];
    let boards = answerer.game().unwrap_or(nim_relatives::Game::Nim).boards_up_to(&limit);
    for board in boards {
        let cell = &mut cells[board.rows()[0] as usize][board.rows()[1] as usize];
        let answer = answerer.answer(board)?;
        let mark = if answer.outcome() == Outcome::Loss { '*' } else { ' ' };
        *cell = answer.value().map_or(format!(".{mark}"), |value| format!("{value}{mark}"));
    }
    Ok(cells)
}
