//! What a game is to a player: its legal moves, what a move leaves, and who wins.

use std::rc::Rc;

use anyhow::{Context, Result, bail};
use nim_core::{Board, Outcome, Seat, parse_number};

use super::limits::BoardLimits;
use super::looks::Handling;
use super::relative::{NOTHING, RelativePosition, rows_in_words};
use super::rules::Rules;
use crate::view::action::Spot;

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// A move of Nim.
    Take(nim_core::Move),
    /// A move of any other game: the board that it leaves, and the first pin to go if that is known.
    Leave { to: Vec<u64>, at: Option<Spot> },
}

/// A position of any game, and the board that the game began on.
#[derive(Clone, Debug)]
pub struct Position {
    first_board: Rc<Board>,
    pub(super) state: State,
}

#[derive(Clone, Debug)]
pub(super) enum State {
    Nim(nim_core::Position),
    Relative(RelativePosition),
}

/// One move of a game, with the position that it was played in.
#[derive(Clone, Debug)]
pub struct Turn {
    /// The move's number in the game, from 1.
    pub number: usize,
    pub position: Position,
    pub played: Move,
}

impl Position {
    /// The start of a game. A board that is past the `limits` or too large to solve is refused.
    pub fn new(rules: &Rules, board: Board, limits: BoardLimits) -> Result<Self> {
        limits.check(&board)?;
        Ok(match rules {
            Rules::Nim(rules) => nim_core::Position::new(board, rules.clone())?.into(),
            Rules::Relative(ruleset, ending) => {
                RelativePosition::start(ruleset.clone(), *ending, board, limits.work)?.into()
            }
        })
    }

    /// A position of Nim that play has reached from `first_board`.
    pub(super) fn of_nim(first_board: &Board, position: &nim_core::Position) -> Self {
        Self { first_board: first_board.clone().into(), state: State::Nim(position.clone()) }
    }

    /// The start of another game under the same rules.
    pub(crate) fn restart_on(&self, board: Board) -> Result<Self> {
        match &self.state {
            State::Nim(_) => Self::new(&self.rules(), board, BoardLimits::NONE),
            State::Relative(position) => Ok(position.restart_on(board)?.into()),
        }
    }

    /// The position as `nim-core` has it, if the game is Nim.
    pub fn nim(&self) -> Option<&nim_core::Position> {
        if let State::Nim(position) = &self.state { Some(position) } else { None }
    }

    pub(crate) fn relative(&self) -> Option<&RelativePosition> {
        if let State::Relative(position) = &self.state { Some(position) } else { None }
    }

    pub fn rules(&self) -> Rules {
        match &self.state {
            State::Nim(position) => Rules::Nim(position.rules().clone()),
            State::Relative(position) => position.rules(),
        }
    }

    pub fn board(&self) -> Board {
        match &self.state {
            State::Nim(position) => position.board().clone(),
            State::Relative(position) => position.board(),
        }
    }

    /// The board that the game began on.
    pub(crate) fn first_board(&self) -> &Board {
        &self.first_board
    }

    /// Whether the game began with one row.
    pub(crate) fn is_one_pile(&self) -> bool {
        self.first_board().rows().len() == 1
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        match &self.state {
            State::Nim(position) => position.is_over(),
            State::Relative(position) => position.is_over(),
        }
    }

    /// What perfect play on both sides brings the player to move.
    pub fn outcome(&self) -> Outcome {
        match &self.state {
            State::Nim(position) => position.analyze().outcome(),
            State::Relative(position) => position.outcome(),
        }
    }

    /// Every legal move.
    pub fn moves(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        match &self.state {
            State::Nim(position) => Box::new(position.legal_moves().map(Move::Take)),
            State::Relative(position) => {
                Box::new(position.next_boards().into_iter().map(Move::from))
            }
        }
    }

    pub fn winning_move(&self) -> Option<Move> {
        match &self.state {
            State::Nim(position) => position.analyze().winning_move().map(Move::Take),
            State::Relative(position) => {
                position.winning_boards().into_iter().next().map(Move::from)
            }
        }
    }

    /// Whether `next` is legal, and leaves the opponent a lost position.
    pub fn is_winning(&self, next: &Move) -> bool {
        self.after(next).is_ok_and(|left| left.outcome() == Outcome::Loss)
    }

    /// The position that `next` leaves. In Nim, the error is a [`nim_core::IllegalMove`].
    pub fn after(&self, next: &Move) -> Result<Self> {
        let state = match (&self.state, next) {
            (State::Nim(position), Move::Take(next)) => State::Nim(position.after(*next)?),
            (State::Relative(position), Move::Leave { to, at }) => {
                State::Relative(position.after(to, *at)?)
            }
            _ => bail!("that is a move of another game"),
        };
        Ok(Self { first_board: self.first_board.clone(), state })
    }

    /// Whether a lone number that a person types is a take, as it is in Fibonacci Nim.
    pub fn reads_number_as_take(&self) -> bool {
        self.relative().is_some() && self.rules().handling() == Some(Handling::Amounts)
    }

    /// Reads a move as a person types it. In Nim that is a row and a take. In any other game it is
    /// the board that is left, perhaps after the word `leave`, or else `take N` where that says all.
    pub fn parse_move(&self, text: &str) -> Result<Move> {
        let State::Relative(position) = &self.state else { return Ok(Move::Take(text.parse()?)) };
        let text = text.trim().to_lowercase();
        let bare_take = Some(text.as_str()).filter(|_| self.reads_number_as_take());
        match (text.strip_prefix("leave"), text.strip_prefix("take").or(bare_take)) {
            (Some(board), _) => parse_board(board),
            (None, Some(take)) => only_move_that_takes(position, parse_number(take.trim())?),
            (None, None) => parse_board(&text),
        }
    }
}

fn parse_board(text: &str) -> Result<Move> {
    if text.trim() == NOTHING {
        return Ok(Vec::new().into());
    }
    Ok(text.parse::<Board>()?.rows().to_vec().into())
}

fn only_move_that_takes(position: &RelativePosition, take: u64) -> Result<Move> {
    let mut boards = position.next_boards();
    boards.retain(|to| position.taken(to) == take);
    match &boards[..] {
        [] => {
            let takes = position.takes();
            let most = takes.last().context("the game is over")?;
            match takes[0] == 1 && takes.len() as u64 == *most {
                true => bail!("this move takes at least 1 and at most {most}, not {take}"),
                false => bail!("no move takes {take}"),
            }
        }
        [first, others @ ..] if others.iter().all(|other| position.are_alike(first, other)) => {
            Ok(first.clone().into())
        }
        [first, ..] => bail!(
            "{} moves take {take}, so give the board that you leave, such as {}",
            boards.len(),
            rows_in_words(first)
        ),
    }
}

impl From<nim_core::Position> for Position {
    fn from(start: nim_core::Position) -> Self {
        Self { first_board: start.board().clone().into(), state: State::Nim(start) }
    }
}

impl From<RelativePosition> for Position {
    fn from(start: RelativePosition) -> Self {
        Self { first_board: start.board().into(), state: State::Relative(start) }
    }
}

impl From<nim_core::Move> for Move {
    fn from(next: nim_core::Move) -> Self {
        Self::Take(next)
    }
}

impl From<Vec<u64>> for Move {
    fn from(to: Vec<u64>) -> Self {
        Self::Leave { to, at: None }
    }
}

impl Turn {
    /// Who moved.
    pub fn player(&self) -> Seat {
        seat_after(self.number - 1)
    }

    /// If the move threw away a won position, a move that would have kept it.
    pub fn missed_win(&self) -> Option<Move> {
        let was_won = self.position.outcome() == Outcome::Win;
        let is_thrown_away = was_won && !self.position.is_winning(&self.played);
        is_thrown_away.then(|| self.position.winning_move()).flatten()
    }
}

/// Who is to move after this many moves.
pub(super) fn seat_after(moves: usize) -> Seat {
    if moves.is_multiple_of(2) { Seat::First } else { Seat::Second }
}
