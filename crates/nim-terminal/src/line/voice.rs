//! The words of the two games, which share their rules and their loop.

use std::io::{self, Write};

use nim_core::{Board, Move, Rules, Seat};
use nim_play::players::{Kind, Participant};
use nim_play::words;

use crate::output::board;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Voice {
    Sticks,
    /// One pile, between "you" and "the computer".
    Coins,
}

impl Voice {
    pub fn rules(self, rules: &Rules) -> String {
        words::rules(rules, if self == Self::Sticks { "stick" } else { "coin" })
    }

    pub fn draw(self, out: &mut impl Write, board: &Board) -> io::Result<()> {
        match (self, board.rows()) {
            (Self::Coins, &[coins]) => board::pile(out, &format!("  Coins ({coins})"), " O", coins),
            _ => board::draw(out, board),
        }
    }

    pub fn turn(self, seat: Seat, mover: &Participant) -> String {
        match (self, mover.kind) {
            (Self::Sticks, _) => format!("{} ({}) to move.", mover.name_or(seat), mover.kind),
            (Self::Coins, Kind::Human) => "Your turn.".into(),
            (Self::Coins, _) => "The computer's turn.".into(),
        }
    }

    pub fn took(self, seat: Seat, mover: &Participant, played: Move) -> String {
        let taken = self.taking(played);
        match (self, mover.kind) {
            (Self::Sticks, _) => format!("{} takes {taken}.", mover.name_or(seat)),
            (Self::Coins, Kind::Human) => format!("You take {taken}."),
            (Self::Coins, _) => format!("The computer takes {taken}."),
        }
    }

    /// Completes "take ...".
    pub fn taking(self, next: Move) -> String {
        match self {
            Self::Sticks => words::taking(next),
            Self::Coins => nim_text::count(next.take(), "coin"),
        }
    }

    pub fn victory(self, winner: Seat, mover: &Participant) -> String {
        match (self, mover.kind) {
            (Self::Sticks, _) => victory(winner, mover.name.as_deref()),
            (Self::Coins, Kind::Human) => "You win!".into(),
            (Self::Coins, _) => "The computer wins!".into(),
        }
    }

    pub fn refusal(self, reason: &anyhow::Error) -> String {
        let pile_of = (self == Self::Coins).then_some("coin");
        reason
            .downcast_ref()
            .map_or_else(|| reason.to_string(), |illegal| words::illegal(illegal, pile_of))
    }

    pub fn how_to_move(self) -> &'static str {
        match self {
            Self::Sticks => {
                "Give a row and then how many sticks, or both at once, such as 3 5. Or:"
            }
            Self::Coins => "Give the number of coins to take. Or:",
        }
    }
}

/// The last line of a game with sticks.
pub fn victory(winner: Seat, name: Option<&str>) -> String {
    format!("{} WINS!", name.map_or(format!("PLAYER {winner}"), words::name))
}
