//! One game between two participants, with no screen: Nim, or any of its relatives.
//!
//! [`Rules`], [`Position`], [`Move`] and [`Record`] each have two cases. Nim comes from `nim-core`,
//! and every other game from the moves that `nim-relatives` lists. A [`Setup`] begins a
//! [`SeatedGame`], which is all that a frontend of questions and answers needs.

mod computer;
mod dice;
mod drawing;
mod limits;
pub mod players;
mod position;
mod random_board;
mod record;
mod relative;
mod relative_record;
mod rules;
mod seated;
mod setup;
pub mod words;

pub use dice::Dice;
pub(crate) use drawing::{LONGEST_BUNDLED_ROW, Selection, plotted_spot};
pub use limits::BoardLimits;
pub use position::{Move, Position, Turn};
pub(crate) use random_board::rows_differ;
pub use record::Record;
pub use rules::Rules;
pub(crate) use rules::{Look, parse_take};
pub use seated::{Defeat, NextTurn, SeatedGame};
pub(crate) use setup::Terms;
pub use setup::{DEFAULT_BOARD, First, GameOptions, Setup, Start, playable};
