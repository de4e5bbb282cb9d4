pub mod players;
pub mod records;
pub mod setup;
pub mod sitting;
pub mod words;
