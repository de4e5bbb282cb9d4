//! The two forms of the game, which share their rules and their loop.

use std::io::{self, Write};

use nim_core::{Board, Seat};
use nim_play::game::players::{Kind, Participant};
use nim_play::game::{Move, Rules};
use nim_play::words;

use super::words::{Name, Phrase};
use crate::output::board;

/// How a game is shown, and what its players are called.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameForm {
    /// Numbered rows of sticks, between numbered or named players.
    Sticks,
    /// One pile of coins, between "you" and "the computer".
    Coins,
}

impl GameForm {
    /// The rules in full.
    pub fn rules(self, rules: &Rules) -> String {
        match rules {
            Rules::Nim(rules) => words::rules(rules, self.pile_of().unwrap_or("stick")),
            Rules::Relative(ruleset, ending) => ruleset.in_words(*ending),
        }
    }

    pub(super) fn draw(self, out: &mut impl Write, board: &Board) -> io::Result<()> {
        match (self, board.rows()) {
            (Self::Coins, &[coins]) => board::pile(out, &format!("  Coins ({coins})"), " O", coins),
            _ => board::draw(out, board),
        }
    }

    /// The piece, where the board is shown as one pile.
    pub(super) fn pile_of(self) -> Option<&'static str> {
        (self == Self::Coins).then_some("coin")
    }

    /// What a sentence begins with to name the `player` in `seat`.
    pub(super) fn name(self, seat: Seat, player: &Participant) -> Name {
        match (self, player.kind) {
            (Self::Sticks, _) => player.name_or(seat).into(),
            (Self::Coins, Kind::Human) => Name::You,
            (Self::Coins, _) => Name::Other("The computer".into()),
        }
    }

    /// The words for a move, in the terms in which a person types it.
    pub(super) fn phrase(self, played: &Move) -> Phrase {
        match (played, self.pile_of()) {
            (Move::Take(next), None) => Phrase::take(words::taking(*next)),
            (Move::Take(next), Some(piece)) => Phrase::take(nim_text::count(next.take(), piece)),
            (Move::Leave { to, .. }, _) => Phrase::leave(to),
        }
    }

    /// The line that begins a turn.
    pub(super) fn turn(self, seat: Seat, player: &Participant) -> String {
        let name = self.name(seat, player);
        match self {
            Self::Sticks => format!("{name} ({}) to move.", player.kind),
            Self::Coins => format!("{} turn.", name.possessive()),
        }
    }

    /// The line that ends a game.
    pub(super) fn victory(self, seat: Seat, winner: &Participant) -> String {
        match (self, &winner.name) {
            (Self::Sticks, None) => format!("PLAYER {seat} WINS!"),
            (Self::Sticks, Some(_)) if self.name(seat, winner) == Name::You => "You WIN!".into(),
            (Self::Sticks, Some(_)) => format!("{} WINS!", winner.name_or(seat)),
            (Self::Coins, _) => format!("{}!", self.name(seat, winner).does("win")),
        }
    }
}
