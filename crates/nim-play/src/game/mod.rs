//! One game between two participants, and how it is drawn: Nim, or any of its relatives.
//!
//! [`Rules`], [`Position`], [`Move`] and [`Record`] each have two cases. Nim comes from `nim-core`,
//! and every other game from the moves that `nim-relatives` lists. A [`Setup`] begins a
//! [`SeatedGame`], which is all that a frontend of questions and answers needs.

mod computer;
mod dice;
mod drawing;
mod limits;
mod looks;
mod names;
pub mod players;
mod position;
mod random_board;
mod record;
mod relative;
mod relative_record;
mod rules;
mod seated;
mod setup;

pub use dice::Dice;
pub(crate) use drawing::{Selection, Telling, mark, plotted_spot};
pub use limits::BoardLimits;
pub(crate) use looks::{Handling, LONGEST_BUNDLED_ROW};
pub(crate) use names::{Name, told_apart};
pub use position::{Move, Position, Turn};
pub(crate) use random_board::rows_differ;
pub use record::Record;
pub use relative::rows_in_words;
pub use rules::Rules;
pub(crate) use rules::parse_take;
pub use seated::{Defeat, NextTurn, SeatedGame};
pub use setup::{DEFAULT_BOARD, First, GameOptions, Setup, Start, playable};
pub(crate) use setup::{Series, Terms};
