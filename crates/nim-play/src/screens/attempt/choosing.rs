//! A person's turn: the selection, the hints, and the move that is confirmed.

use anyhow::Result;

use super::{Attempt, Hint};
use crate::game::{Look, Move, Position};
use crate::screens::cursor::Cursor;
use crate::teaching::advice;
use crate::teaching::coach::Picture;
use crate::view::action::Choice;

impl Attempt {
    pub(super) fn first_cursor(&self) -> Option<Cursor> {
        let position = self.game.position();
        let first = position.selection_of(&position.moves().next()?)?;
        // A move that is selected already would be a free guess, and would alter the picture.
        let is_plain = !self.is_puzzle && self.picture == Picture::Hidden;
        Some(match position.look()? {
            Look::Rows if self.selects_a_move && is_plain => Cursor::on(first),
            Look::Chessboard(_) => Cursor::resting_at(position.square_of(position.board().rows())?),
            _ => Cursor::resting_at(first.spot()),
        })
    }

    pub(super) fn choose(&mut self, choice: Choice) -> Result<()> {
        // A tap means what it does on the board as the player sees it.
        let shown = self.scene().board;
        let position = self.game.position();
        let is_confirmed =
            self.cursor.as_mut().is_some_and(|cursor| cursor.choose(choice, &position, &shown));
        if is_confirmed { self.take() } else { Ok(()) }
    }

    pub(super) fn take(&mut self) -> Result<()> {
        match self.selected_move() {
            Some(Ok(next)) => self.play(&next)?,
            Some(Err(_)) => {}
            None => self.notice = Some("First choose a move.".into()),
        }
        Ok(())
    }

    /// The selected move or what is wrong with it, if anything is selected.
    pub(super) fn selected_move(&self) -> Option<Result<Move>> {
        Some(self.game.position().move_at(self.cursor?.selection()?))
    }

    pub(super) fn left_by_selection(&self) -> Option<Position> {
        self.game.position().after(&self.selected_move()?.ok()?).ok()
    }

    pub(super) fn give_hint(&mut self) {
        let position = self.game.position();
        let best = position.winning_move();
        let has_row_hint =
            best.as_ref().is_some_and(|best| advice::which_row(&position, best).is_some());
        self.is_aided = true;
        self.hint = Some(match self.hint {
            None => Hint::WhatToLookFor,
            Some(Hint::WhatToLookFor) if has_row_hint => Hint::Row,
            Some(_) => Hint::Move,
        });
        self.cursor = match (self.hint, best.and_then(|best| position.selection_of(&best))) {
            (Some(Hint::Row), Some(best)) => Some(Cursor::resting_at(best.spot())),
            (Some(Hint::Move), Some(best)) => Some(Cursor::on(best)),
            _ => self.cursor,
        };
    }
}
