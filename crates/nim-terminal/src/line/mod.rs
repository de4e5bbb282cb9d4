//! The question-and-answer game behind `play` and `coins`, and the replay of a record.

mod advice;
mod dialogue;
mod game;
mod human;
mod replay;
mod style;

pub use dialogue::{Dialogue, Quit};
pub use game::{LineGame, note_resuming, offer_help};
pub use replay::replay;
pub use style::Style;
