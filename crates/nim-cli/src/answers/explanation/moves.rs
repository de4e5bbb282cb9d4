//! The winning moves in words.

use std::io::Write;

use anyhow::Result;
use nim_relatives::{Game, Moves, Position, Reason};

use super::{Explanation, joined};
use crate::answers::json::MAX_MOVES;
use crate::report::explain::SHOWN;

/// The values of a board are given if it has no more rows than this.
const ROWS_WITH_VALUES: usize = 20;
/// The most rows whose takes one move names.
const NAMED_TAKES: usize = 12;

impl<W: Write> Explanation<'_, W> {
    pub(super) fn winning_moves(&mut self) -> Result<()> {
        // One move more than JSON lists shows that there are others.
        let found = self.answer.winning_moves().take(MAX_MOVES + 1).count();
        match found {
            0 => writeln!(self.out, "\nThere is no winning move.")?,
            1..=MAX_MOVES => {
                writeln!(self.out, "\n{}:", nim_text::count(found as u64, "winning move"))?
            }
            _ => writeln!(self.out, "\nMore than {MAX_MOVES} winning moves:")?,
        }
        for to in self.answer.winning_moves().take(SHOWN) {
            self.say(&format!("  {}{}", self.move_in_words(&to), self.values_left(&to)))?;
        }
        if found > SHOWN {
            writeln!(self.out, "  and more; analyze --json lists up to {MAX_MOVES}")?;
        }
        Ok(())
    }

    fn move_in_words(&self, to: &Position) -> String {
        let from = self.answer.position().rows();
        match self.solver.game().named().and_then(|game| move_between(game, from, to.rows())) {
            Some(how) => format!("{how}, leaving {to}"),
            None => format!("leave {}", self.naming.of(to)),
        }
    }

    /// The values of the rows of `to` in brackets, where they decide and are few.
    fn values_left(&self, to: &Position) -> String {
        let decide = matches!(self.answer.reason(), Reason::RowValues { .. });
        if !decide || !(1..=ROWS_WITH_VALUES).contains(&to.rows().len()) {
            return String::new();
        }
        let values = to.rows().iter().filter_map(|&row| self.solver.value(row));
        format!(" (values {})", joined(values, ","))
    }
}

/// A row that a move changes.
struct Change {
    row: usize,
    old: u64,
    new: u64,
}

/// The move of `game` that makes `to` of `from`, unless they differ in no way that a move could.
fn move_between(game: Game, from: &[u64], to: &[u64]) -> Option<String> {
    let rows = (1..).zip(from.iter().zip(to)).map(|(row, (&old, &new))| Change { row, old, new });
    let mut changes = rows.filter(|change| change.old != change.new).peekable();
    let &Change { row, old, new } = changes.peek()?;
    if new > old {
        return Some(format!("move {} from row {} to row {row}", new - old, row + 1));
    }
    if game == Game::Chomp {
        return Some(format!("bite square {} of row {row}", new + 1));
    }
    if to.len() > from.len() {
        let larger = to[row];
        return Some(match (old - new).checked_sub(larger)? {
            0 => format!("split row {row} into {new} and {larger}"),
            take => format!("take {take} from row {row} and split it into {new} and {larger}"),
        });
    }
    let take = |Change { row, old, new }| Some(format!("{} from row {row}", old.checked_sub(new)?));
    let mut takes: Vec<String> =
        changes.by_ref().take(NAMED_TAKES).map(take).collect::<Option<_>>()?;
    match changes.count() {
        0 => {}
        1 => takes.push("some from 1 more row".into()),
        more => takes.push(format!("some from {more} more rows")),
    }
    Some(format!("take {}", takes.join(" and ")))
}
