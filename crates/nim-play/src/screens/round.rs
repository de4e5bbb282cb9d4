//! One game on the screen: choosing moves, watching the replies, hints and undo. A puzzle is a
//! round against the expert that stops at a wrong move to explain it.

mod scene;

use anyhow::{Context, Result};
use nim_core::{Computer, Fault, Game, Move, Outcome, Position, Record, Seat};
use serde_json::value::RawValue;

use crate::coach::Picture;
use crate::cursor::Cursor;
use crate::players::{self, Kind};
use crate::progress::SavedRound;
use crate::sitting::Step;
use crate::words::Name;
use crate::{Action, Choice, Sitting};

const MAX_SAVED_MOVES: usize = 10_000;

#[derive(Debug)]
pub struct Round {
    pub sitting: Sitting,
    /// By seat.
    pub names: [Name; 2],
    /// Whether the coach, a hint or an undo has been used, or may have been.
    pub is_aided: bool,
    /// How many wrong moves a puzzle has stopped at.
    pub mistakes: u32,
    /// It is shown until the next action.
    pub notice: Option<String>,
    is_puzzle: bool,
    picture: Picture,
    phase: Phase,
}

#[derive(Debug)]
enum Phase {
    /// The computer starts this puzzle, once the player has read about the board.
    Opening,
    Choosing {
        cursor: Cursor,
        hint: Option<Hint>,
    },
    WaitingForBot {
        is_asked: bool,
    },
    /// A computer or a bot has moved, and its move is shown in the position before it.
    Showing {
        before: Position,
        played: Move,
    },
    /// A puzzle shows what a wrong move leaves, and then the reply. Neither move is played.
    Mistake {
        played: Move,
        left: Position,
        reply: Option<Move>,
    },
    Over(Seat),
}

/// The stages of a hint, in order.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Hint {
    WhatToLookFor,
    Row,
    Move,
}

impl Round {
    pub fn game(sitting: Sitting) -> Result<Self> {
        Self::new(sitting, false)
    }

    /// The player has the seat that wins `start`.
    pub fn puzzle(start: Position, seed: u64) -> Result<Self> {
        let seat =
            if start.analyze().outcome() == Outcome::Win { Seat::First } else { Seat::Second };
        let kinds = players::seated([Kind::Human, Kind::Computer(Computer::Expert.into())], seat);
        Self::new(Sitting::begin(Game::new(start)?, kinds.map(Into::into), seed), true)
    }

    fn new(sitting: Sitting, is_puzzle: bool) -> Result<Self> {
        let has_moves = !sitting.game().moves().is_empty();
        let has_a_person_moved =
            sitting.game().turns().any(|turn| sitting.is_person(turn.player()));
        let mut round = Self {
            names: [Seat::First, Seat::Second].map(|seat| name(&sitting, seat, is_puzzle)),
            // Nothing tells how the moves of a record or a link were found.
            is_aided: has_a_person_moved,
            sitting,
            mistakes: 0,
            notice: None,
            is_puzzle,
            picture: Picture::Hidden,
            phase: Phase::Opening,
        };
        if !is_puzzle || has_moves || round.sitting.is_person(Seat::First) {
            round.advance()?;
        }
        Ok(round)
    }

    pub fn save(&self) -> SavedRound {
        let [first, second] = self.sitting.participants().each_ref().map(ToString::to_string);
        let record = Record::new(self.sitting.game().clone()).with_players(first, second);
        let record = RawValue::from_string(record.with_seed(self.sitting.seed()).to_json())
            .expect("a record is JSON");
        SavedRound { record, aided: self.is_aided, mistakes: self.mistakes }
    }

    /// Whether `saved` has the same start and the same moves.
    pub fn has_the_game_of(&self, saved: &SavedRound) -> bool {
        Record::from_json(saved.record.get())
            .is_ok_and(|record| record.game() == self.sitting.game())
    }

    /// Whether it is a person's game that can go on another day, and is short enough to store.
    pub fn can_be_saved(&self) -> bool {
        let kinds = self.sitting.participants().each_ref().map(|one| one.kind);
        let is_short = self.sitting.game().moves().len() <= MAX_SAVED_MOVES;
        is_short && kinds.contains(&Kind::Human) && !kinds.contains(&Kind::Bot)
    }

    pub fn restore(saved: &SavedRound, is_puzzle: bool) -> Result<Self> {
        let record = Record::from_json(saved.record.get()).context("the stored game is damaged")?;
        let participants = players::recorded_or_stand_ins(&record);
        let start = Game::new(record.game().start().clone())?;
        let mut sitting = Sitting::begin(start, participants, record.seed().unwrap_or_default());
        record.game().moves().iter().try_for_each(|&played| sitting.replay(played))?;
        Ok(Self {
            is_aided: saved.aided,
            mistakes: saved.mistakes,
            ..Self::new(sitting, is_puzzle)?
        })
    }

    /// The winner, once the last move has been shown.
    pub fn winner(&self) -> Option<Seat> {
        if let Phase::Over(winner) = self.phase { Some(winner) } else { None }
    }

    /// Whether a person has won it with no help and, in a puzzle, no wrong move.
    pub fn is_won_unaided(&self) -> bool {
        let is_won = self.sitting.game().winner().is_some_and(|seat| self.sitting.is_person(seat));
        is_won && !self.is_aided && self.mistakes == 0
    }

    pub fn is_pausing(&self) -> bool {
        matches!(self.phase, Phase::Showing { .. })
    }

    pub fn picture(&self) -> Picture {
        self.picture
    }

    /// Any picture that is shown before the end counts as help.
    pub fn show_picture(&mut self, picture: Picture) {
        let was_hidden = std::mem::replace(&mut self.picture, picture) == Picture::Hidden;
        if picture != Picture::Hidden && self.sitting.game().winner().is_none() {
            self.is_aided = true;
            // The coach's first picture is of the board as it stands.
            if was_hidden {
                self.clear_selection();
            }
        }
    }

    pub fn clear_selection(&mut self) {
        if let Phase::Choosing { cursor, .. } = &mut self.phase {
            *cursor = Cursor::in_row(cursor.row);
        }
    }

    pub fn act(&mut self, action: &Action) -> Result<()> {
        // A mouse that drifts over the board should cut nothing short.
        if !matches!(action, Action::Choose(Choice::Point { .. })) {
            self.notice = None;
            if let Phase::Opening | Phase::Showing { .. } = self.phase {
                self.advance()?;
            }
        }
        let position = self.sitting.game().position();
        match (action, &mut self.phase) {
            (&Action::Choose(choice), Phase::Choosing { cursor, .. }) => {
                cursor.choose(choice, position).map_or(Ok(()), |next| self.play(next))?;
            }
            (Action::Take, Phase::Choosing { cursor, .. }) => match cursor.selection(position) {
                Some(Ok(next)) => self.play(next)?,
                Some(Err(_)) => {}
                None => self.notice = Some("First choose how many to take.".into()),
            },
            (Action::Hint, Phase::Choosing { cursor, hint }) => {
                *hint = Some(next_hint(*hint, position));
                *cursor = match (*hint, position.analyze().winning_move()) {
                    (Some(Hint::Row), Some(best)) => Cursor::in_row(best.row()),
                    (Some(Hint::Move), Some(best)) => Cursor::on(best),
                    _ => *cursor,
                };
                self.is_aided = true;
            }
            (Action::Continue, Phase::Mistake { left, reply: reply @ None, .. })
                if !left.is_over() =>
            {
                *reply = left.analyze().winning_move();
            }
            (Action::Continue | Action::Undo, Phase::Mistake { .. }) => self.advance()?,
            (Action::Undo, _) if !self.is_puzzle => self.undo()?,
            (Action::Coach, _) => self.show_picture(self.picture.next(position)),
            _ => {}
        }
        Ok(())
    }

    /// Plays a person's move, or in a puzzle stops to explain a wrong one.
    pub fn play(&mut self, played: Move) -> Result<()> {
        let position = self.sitting.game().position();
        if self.is_puzzle && !position.analyze().is_winning(played) {
            self.phase = Phase::Mistake { played, left: position.after(played)?, reply: None };
            self.mistakes = self.mistakes.saturating_add(1);
            return Ok(());
        }
        self.sitting.play(played)?;
        self.advance()
    }

    fn undo(&mut self) -> Result<()> {
        let are_both_people =
            self.sitting.is_person(Seat::First) && self.sitting.is_person(Seat::Second);
        let is_undone =
            if are_both_people { self.sitting.undo_one_move() } else { self.sitting.undo() };
        if is_undone {
            self.is_aided = true;
            return self.advance();
        }
        self.notice = Some("There is no move of yours to undo.".into());
        Ok(())
    }

    /// Whether a bot is to move and has not been asked. From now on it counts as asked.
    pub fn take_bot_turn(&mut self) -> bool {
        let Phase::WaitingForBot { is_asked } = &mut self.phase else { return false };
        !std::mem::replace(is_asked, true)
    }

    /// Plays a bot's answer, unless an undo has changed the position since it was `asked`.
    pub fn play_bot_answer(&mut self, asked: Position, answer: Result<Move, Fault>) -> Result<()> {
        let is_waiting = matches!(self.phase, Phase::WaitingForBot { .. });
        if is_waiting && asked == *self.sitting.game().position() {
            let played = self.sitting.play_bot_answer(answer)?;
            self.phase = Phase::Showing { before: asked, played };
        }
        Ok(())
    }

    /// Begins the next turn.
    fn advance(&mut self) -> Result<()> {
        let before = self.sitting.game().position().clone();
        self.phase = match self.sitting.advance()? {
            Step::Person => {
                let first = before.legal_moves().next().context("no move is possible")?;
                // A move that is selected already would be a free guess, and would alter the picture.
                let is_plain = !self.is_puzzle && self.picture == Picture::Hidden;
                let cursor = if is_plain { Cursor::on(first) } else { Cursor::in_row(first.row()) };
                Phase::Choosing { cursor, hint: None }
            }
            Step::Bot => Phase::WaitingForBot { is_asked: false },
            Step::Played(played) => Phase::Showing { before, played },
            Step::Over(winner) => Phase::Over(winner),
        };
        Ok(())
    }
}

fn next_hint(given: Option<Hint>, position: &Position) -> Hint {
    match given {
        None => Hint::WhatToLookFor,
        Some(Hint::WhatToLookFor) if position.board().rows().len() > 1 => Hint::Row,
        Some(_) => Hint::Move,
    }
}

/// A lone person without a name is "you", and in a game a computer goes by its level.
fn name(sitting: &Sitting, seat: Seat, is_puzzle: bool) -> Name {
    let [own, other] = players::seated(sitting.participants().each_ref(), seat);
    match own.kind {
        _ if own.name.is_some() || own.kind == other.kind => Name::Other(own.name_or(seat)),
        Kind::Human => Name::You,
        _ if is_puzzle => Name::Other("The computer".into()),
        kind => Name::Other(kind.to_string()),
    }
}
