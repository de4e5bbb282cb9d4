//! Messages that many tests look for.

use std::fmt::Display;

use nim_play::{Text, text};

/// A score as a game's screen has it.
pub fn score(one: impl Display, [wins, other_wins]: [u32; 2], other: impl Display) -> Text {
    text!("score", one = one.to_string(), wins, other_wins, other = other.to_string())
}

pub fn you() -> Text {
    text!("name-you")
}

/// `text`, said of the player.
pub fn of_you(text: Text) -> Text {
    text.with("who", "you").with("name", you())
}

/// `text`, said of someone with this `name`.
pub fn of(name: impl Display, text: Text) -> Text {
    text.with("who", "other").with("name", name.to_string())
}

/// A move of Nim on several rows, in one of the catalogue's `form`s.
pub fn from_row(form: &str, row: usize, count: u64) -> Text {
    text!("move-from-row", form, row, count, piece = "stick")
}

pub fn passed(ticks: u32) -> Text {
    text!("learn-status", ticks, lessons = 7_u32)
}

pub fn test_score(wins: u32) -> Text {
    text!("lesson-test-score", wins, needed = 2_u32)
}

pub fn run_score(length: u32, best: u32) -> Text {
    text!("run-score", length, best)
}

pub fn streak(days: u32) -> Text {
    text!("streak", days)
}

pub fn daily_result(had_help: bool, mistakes: u32) -> Text {
    text!("daily-result", had_help, mistakes)
}
