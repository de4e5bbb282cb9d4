//! A person's turn: the selection, the hints, and the move that is confirmed.

use anyhow::Result;

use super::{Attempt, Hint, Notice, Phase};
use crate::game::{Handling, Move, Position, Selection, mark};
use crate::language::Language;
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
        let look = position.look();
        Some(match look.handling() {
            Handling::Amounts if self.selects_a_move && is_plain => Cursor::on(first),
            _ => Cursor::resting_at(look.figure_spot(&position).unwrap_or(first.spot())),
        })
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        // A tap means what it does on the board as the player sees it, with its bundles.
        let position = self.game.position();
        let mut shown = position.scene(Language::SILENT);
        if let Some(selection) = self.cursor.and_then(Cursor::selection) {
            mark(&mut shown, selection);
        }
        self.picture.add_to(
            &mut shown,
            &position,
            self.selected_move().and_then(Result::ok).as_ref(),
        );
        if let Some(cursor) = &mut self.cursor {
            cursor.choose(choice, &position, &shown.board);
        }
    }

    pub(super) fn take(&mut self) -> Result<()> {
        match self.selected_move() {
            Some(Ok(next)) => self.play(&next)?,
            Some(Err(_)) => {}
            None => self.notice = Some(Notice::ChooseFirst),
        }
        Ok(())
    }

    /// The selected move or what is wrong with it, if anything is selected.
    pub(super) fn selected_move(&self) -> Option<Result<Move>> {
        Some(self.game.position().move_at(self.cursor?.selection()?))
    }

    /// The wrong move at which a puzzle has stopped.
    pub fn wrong_move(&self) -> Option<Selection> {
        self.cursor.filter(|_| matches!(self.phase, Phase::Mistake | Phase::Reply))?.selection()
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
