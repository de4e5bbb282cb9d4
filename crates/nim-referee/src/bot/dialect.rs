//! How a program is spoken to, where that differs from the protocol for bots.

use std::borrow::Cow;

use anyhow::Result;
use nim_core::{Board, Move, Position};

use super::conversation::Conversation;

/// The default is a bot that speaks the protocol.
#[derive(Clone, Default)]
pub struct Dialect {
    /// For a program that talks to a person.
    pub conversation: Option<Conversation>,
    pub rows: RowNumbering,
}

/// Which rows a program sees, and what it calls them.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct RowNumbering {
    pub hides_empty_rows: bool,
    pub starts_at_0: bool,
}

impl Dialect {
    /// This dialect with other texts in its conversation. A text that is not given stays.
    pub fn with_texts(&self, ask: Option<&str>, reply: Option<&str>) -> Result<Self> {
        let conversation = match &self.conversation {
            Some(own) => own.with_texts(ask, reply)?,
            None => Conversation::new(ask, reply)?,
        };
        Ok(Self { conversation, rows: self.rows })
    }

    /// Whether the program chooses its own boards, and so cannot be asked about any.
    pub fn has_own_boards(&self) -> bool {
        self.conversation.as_ref().is_some_and(Conversation::has_own_boards)
    }

    /// The flags that select this dialect, each after a space.
    pub(crate) fn flags(&self) -> String {
        let conversation = self.conversation.as_ref().map(Conversation::flags).unwrap_or_default();
        let hide = if self.rows.hides_empty_rows { " --hide-empty-rows" } else { "" };
        let start = if self.rows.starts_at_0 { " --rows-from 0" } else { "" };
        format!("{conversation}{hide}{start}")
    }
}

impl RowNumbering {
    pub(crate) fn first_row(self) -> usize {
        usize::from(!self.starts_at_0)
    }

    /// The board as the program sees it.
    pub(super) fn shown(self, board: &Board) -> Cow<'_, Board> {
        let filled = board.rows().iter().filter(|&&sticks| sticks > 0);
        let shown = self.hides_empty_rows.then(|| Board::new(filled).ok()).flatten();
        shown.map_or(Cow::Borrowed(board), Cow::Owned)
    }

    /// Whether it is legal to take so many from the row that is number `shown_row` among the shown ones.
    pub(super) fn allows(self, position: &Position, shown_row: usize, take: u64) -> bool {
        position.amounts(self.real_row(position.board(), shown_row)).contains(take)
    }

    /// The row of `board` that is number `shown_row` among the shown ones. Both count from 1, and
    /// a row that does not exist stays one that does not.
    pub(super) fn real_row(self, board: &Board, shown_row: usize) -> usize {
        if !self.hides_empty_rows || shown_row == 0 {
            return shown_row;
        }
        let mut filled = (1..).zip(board.rows()).filter(|&(_, &sticks)| sticks > 0);
        filled.nth(shown_row - 1).map_or(shown_row.max(board.rows().len() + 1), |(row, _)| row)
    }
}

/// Words for the author of a program that seems to give its first row this number.
pub(crate) fn numbering_advice(likely_first_row: usize) -> &'static str {
    match likely_first_row {
        0 => {
            "its moves would be legal with rows counted from 0, but rows count from 1: add 1 to the row"
        }
        _ => "its moves would be legal with rows counted from 1, but here rows count from 0",
    }
}

/// Evidence for whether a program starts its rows at another number than it is taken to.
#[derive(Default)]
pub(super) struct NumberingEvidence {
    moves: u64,
    legal: u64,
    legal_if_shifted: u64,
}

impl NumberingEvidence {
    /// Counts a move, whose row is one of the shown ones.
    pub fn note(&mut self, rows: RowNumbering, position: &Position, next: Move) {
        let is_legal_in = |shown_row| rows.allows(position, shown_row, next.take());
        let shifted = next.row().saturating_add_signed(if rows.starts_at_0 { -1 } else { 1 });
        self.moves += 1;
        self.legal += u64::from(is_legal_in(next.row()));
        self.legal_if_shifted += u64::from(is_legal_in(shifted));
    }

    /// Whether more of the moves, and at least nine in ten, would be legal with the other start.
    pub fn suggests_other_start(&self) -> bool {
        self.legal_if_shifted > self.legal && self.legal_if_shifted * 10 >= self.moves * 9
    }
}
