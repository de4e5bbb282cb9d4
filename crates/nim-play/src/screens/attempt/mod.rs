//! One game on a screen: choosing moves, watching the replies, hints and undo. A puzzle is an
//! attempt against the expert that stops at a wrong move to explain it.

mod choosing;
mod scene;

use anyhow::{Context, Result};
use nim_core::{Computer, Fault, Outcome, Seat};
use serde::{Deserialize, Serialize};

pub use scene::seat_that_wins;

use super::cursor::Cursor;
use crate::game::players::{Kind, Participant, lone_person, seated};
use crate::game::{Move, Name, NextTurn, Position, Record, SeatedGame, Terms, told_apart};
use crate::teaching::coach::Picture;
use crate::view::action::Action;

/// A game and all that a screen shows of it. The fields with a default are those that version 1 of
/// the progress lacks.
#[derive(Debug, Serialize, Deserialize)]
pub struct Attempt {
    pub game: SeatedGame,
    /// Whether the coach, a hint or an undo has been used, or may have been.
    #[serde(rename = "aided")]
    pub is_aided: bool,
    /// How many wrong moves a puzzle has stopped at.
    pub mistakes: u32,
    is_puzzle: bool,
    #[serde(default)]
    pub terms: Terms,
    /// What is told until the next action. Its field is not the one that held an English sentence.
    #[serde(rename = "note")]
    pub notice: Option<Notice>,
    /// Whether each turn begins with its first legal move selected.
    #[serde(default)]
    pub selects_a_move: bool,
    #[serde(default)]
    picture: Picture,
    #[serde(default)]
    phase: Phase,
    cursor: Option<Cursor>,
    hint: Option<Hint>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// The attempt is yet to [`begin`](Attempt::begin).
    #[default]
    New,
    /// The player is to say who goes first.
    Deciding,
    /// The computer starts this puzzle, once the player has read about the board.
    Opening,
    Choosing,
    /// A bot is to move, and has not been asked.
    BotToAsk,
    BotThinking,
    /// A friend is to move, once they have been sent the link.
    Sending,
    /// A computer or a bot has moved, and its move is shown in the position before it.
    Showing,
    /// A puzzle shows what the selected move would leave, since the move is wrong.
    Mistake,
    /// A puzzle shows the reply to that move. Neither move is played.
    Reply,
    Over,
}

/// Something that has just happened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    ChooseFirst,
    Undone,
    NothingToUndo,
    OtherGameIsKept,
    NearlyFull,
    NoNewBoard,
    // The rest answer a link between friends.
    OwnLink,
    OldLink,
    NewRound,
    YourVersionCounts,
    TheirVersionCounts,
}

/// The stages of a hint, in order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Hint {
    WhatToLookFor,
    Row,
    Move,
}

impl Attempt {
    /// An attempt at `game`, which is yet to [`begin`](Self::begin).
    pub fn new(game: SeatedGame, terms: Terms) -> Self {
        Self {
            // Nothing tells how the moves of a record or a link were found.
            is_aided: game.has_a_person_moved(),
            game,
            mistakes: 0,
            is_puzzle: false,
            terms,
            notice: None,
            selects_a_move: false,
            picture: Picture::Hidden,
            phase: Phase::New,
            cursor: None,
            hint: None,
        }
    }

    /// A puzzle, in which the player has the seat that wins `start`.
    pub fn puzzle(start: Position, seed: u64) -> Result<Self> {
        let seat = if start.outcome() == Outcome::Win { Seat::First } else { Seat::Second };
        let mut puzzle = Self { is_puzzle: true, ..Self::against_the_expert(start, seat, seed)? };
        puzzle.begin()?;
        Ok(puzzle)
    }

    /// A puzzle that goes on from `record`, for the player who is to move and has this `name`.
    pub fn retry(record: Record, name: Option<String>) -> Result<Self> {
        let seat = record.to_move();
        let seed = record.move_count() as u64;
        let mut participants = person_and_expert(seat);
        participants[seat.index()].name = name;
        let game = SeatedGame::new(record, participants, seed);
        let mut retry = Self { is_puzzle: true, ..Self::new(game, Terms::default()) };
        retry.begin()?;
        Ok(retry)
    }

    /// A game from `start` with the player in `seat`, which waits for them before the expert starts.
    pub fn against_the_expert(start: Position, seat: Seat, seed: u64) -> Result<Self> {
        let waits = seat == Seat::Second && !start.is_over();
        let game = SeatedGame::begin(start, person_and_expert(seat), seed)?;
        Ok(Self {
            phase: if waits { Phase::Opening } else { Phase::New },
            ..Self::new(game, Terms::default())
        })
    }

    /// Starts the first turn, unless that has happened.
    pub fn begin(&mut self) -> Result<()> {
        let waits = self.is_puzzle && self.move_count() == 0 && !self.game.is_person(Seat::First);
        match self.phase {
            Phase::New if waits => self.phase = Phase::Opening,
            Phase::New => self.advance()?,
            _ => {}
        }
        Ok(())
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn move_count(&self) -> usize {
        self.game.record().move_count()
    }

    /// What sentences call the players, by seat.
    pub fn names(&self) -> [Name; 2] {
        Name::of_both(self.game.participants(), self.terms.friend)
    }

    /// Numbers two players whom only their seats tell apart. It must happen before they change seats.
    pub fn tell_players_apart(&mut self) {
        let participants = told_apart(self.game.participants());
        if self.terms.friend.is_none() && participants != *self.game.participants() {
            self.game.rename(participants);
        }
    }

    /// The computer that a lone person plays.
    pub fn opponent(&self) -> Option<Kind> {
        let opponent = self.game.kind(lone_person(self.game.participants())?.other());
        matches!(opponent, Kind::Computer(_)).then_some(opponent)
    }

    /// The winner, once the last move has been shown.
    pub fn winner(&self) -> Option<Seat> {
        self.game.record().winner().filter(|_| self.phase == Phase::Over)
    }

    /// Whether a person has won with no help and, in a puzzle, no wrong move.
    pub fn is_won_unaided(&self) -> bool {
        self.game.has_a_person_won() && !self.is_aided && self.mistakes == 0
    }

    pub fn picture(&self) -> Picture {
        self.picture
    }

    /// Changes the coach's picture. Any picture that is shown before the end counts as help.
    pub fn show_picture(&mut self, picture: Picture) {
        let was_hidden = std::mem::replace(&mut self.picture, picture) == Picture::Hidden;
        if picture != Picture::Hidden && self.game.record().winner().is_none() {
            self.is_aided = true;
            // The coach's first picture is of the board as it stands.
            if was_hidden {
                self.clear_selection();
            }
        }
    }

    pub fn clear_selection(&mut self) {
        if self.phase == Phase::Choosing {
            self.cursor = self.cursor.map(|cursor| Cursor::resting_at(cursor.spot()));
        }
    }

    /// Gives the user `seat`, if they were to choose one.
    pub fn choose_seat(&mut self, seat: Seat) -> Result<()> {
        if self.phase != Phase::Deciding {
            return Ok(());
        }
        if seat == Seat::Second {
            self.tell_players_apart();
        }
        self.terms = self.terms.reseated(seat);
        self.game.choose_seat(seat);
        self.advance()
    }

    pub fn act(&mut self, action: &Action) -> Result<()> {
        if *action != Action::Share {
            // A timer is no sign that the notice has been read.
            self.notice.take_if(|_| *action != Action::EndPause);
            if let Phase::Opening | Phase::Showing = self.phase {
                self.advance()?;
                // Nobody has seen this turn yet, so nothing can confirm a move in it.
                if *action == Action::Take {
                    return Ok(());
                }
            }
        }
        match (action, self.phase) {
            (&Action::Choose(choice), Phase::Choosing) => self.choose(choice),
            (Action::Take, Phase::Choosing) => self.take()?,
            (Action::Hint, Phase::Choosing) if !self.terms.no_help => self.give_hint(),
            (Action::Continue, Phase::Mistake)
                if self.left_by_selection().is_some_and(|left| !left.is_over()) =>
            {
                self.phase = Phase::Reply;
            }
            (Action::Continue | Action::Undo, Phase::Mistake | Phase::Reply) => self.advance()?,
            (Action::Undo, _) if self.can_undo() => self.undo()?,
            (Action::Coach, _) if !self.terms.no_help => {
                self.show_picture(self.picture.next(&self.game.position()));
            }
            _ => {}
        }
        Ok(())
    }

    /// Plays a person's move, or in a puzzle stops to explain a wrong one.
    pub fn play(&mut self, played: &Move) -> Result<()> {
        let position = self.game.position();
        if self.is_puzzle && !position.is_winning(played) {
            self.cursor = position.selection_of(played).map(Cursor::on);
            self.phase = Phase::Mistake;
            self.mistakes = self.mistakes.saturating_add(1);
            return Ok(());
        }
        self.game.play(played)?;
        self.advance()
    }

    /// Whether undo is on offer. A move between friends is final, since it may have been sent.
    fn can_undo(&self) -> bool {
        !self.is_puzzle && self.phase != Phase::Deciding && self.terms.friend.is_none()
    }

    fn undo(&mut self) -> Result<()> {
        let are_both_people = self.game.is_person(Seat::First) && self.game.is_person(Seat::Second);
        let is_undone = if are_both_people { self.game.undo_one_move() } else { self.game.undo() };
        if is_undone {
            self.is_aided = true;
            self.notice = Some(Notice::Undone);
            return self.advance();
        }
        self.notice = Some(Notice::NothingToUndo);
        Ok(())
    }

    /// Whether a bot is to move and has not been asked. From now on it counts as asked.
    pub fn take_bot_turn(&mut self) -> bool {
        let is_due = self.phase == Phase::BotToAsk;
        if is_due {
            self.phase = Phase::BotThinking;
        }
        is_due
    }

    /// Plays a bot's answer, unless an undo has changed the position since it was `asked`.
    pub fn play_bot_answer(
        &mut self,
        asked: &nim_core::Position,
        answer: &Result<nim_core::Move, Fault>,
    ) -> Result<()> {
        let is_waiting = matches!(self.phase, Phase::BotToAsk | Phase::BotThinking);
        if is_waiting && self.game.position().nim() == Some(asked) {
            self.game.play_bot_answer(answer.clone())?;
            self.phase = Phase::Showing;
        }
        Ok(())
    }

    /// Begins the next turn.
    fn advance(&mut self) -> Result<()> {
        self.cursor = None;
        self.hint = None;
        self.phase = match self.game.advance()? {
            NextTurn::Person if self.terms.is_friends_turn(&self.game) => Phase::Sending,
            NextTurn::Person => {
                self.cursor = Some(self.first_cursor().context("no move is possible")?);
                Phase::Choosing
            }
            NextTurn::Undecided => Phase::Deciding,
            NextTurn::Bot => Phase::BotToAsk,
            NextTurn::Played(_) => Phase::Showing,
            NextTurn::Over(_) => Phase::Over,
        };
        Ok(())
    }
}

/// The participants of a puzzle, with the person in `seat`.
pub fn person_and_expert(seat: Seat) -> [Participant; 2] {
    seated([Kind::Human, Kind::Computer(Computer::Expert.into())], seat).map(Into::into)
}
