//! The question-and-answer game behind `play` and `coins`, and the replay of a record.

mod advice;
mod dialogue;
mod form;
mod game;
mod human;
mod replay;
mod words;

pub use dialogue::{Dialogue, Quit};
pub use form::GameForm;
pub use game::{LineGame, note_resuming, offer_help};
pub use replay::replay;
