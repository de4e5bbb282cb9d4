//! The one identity of each screen: in an action, in the browser's history and in the progress.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

/// What one window shows. The progress holds the state of each place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Place {
    Menu,
    /// The form of settings.
    Custom,
    /// The game with this id, its rematches and its review.
    Game(u32),
    Lesson(usize),
    /// The run of puzzles.
    Puzzles,
    /// The puzzle that has this link, and stands alone.
    Puzzle(String),
    /// The puzzle of a date. A player who asked for today's gets another one tomorrow.
    Daily {
        #[cfg_attr(feature = "typescript", ts(type = "string"))]
        date: NaiveDate,
        follows_today: bool,
    },
    /// The map that has this link.
    Map(String),
}

impl Place {
    /// The daily puzzle of `today`, and later that of whichever day it is.
    pub fn today(today: NaiveDate) -> Self {
        Self::Daily { date: today, follows_today: true }
    }

    pub fn daily(date: NaiveDate) -> Self {
        Self::Daily { date, follows_today: false }
    }

    /// The name of this place in the stored progress, unless it has no state there.
    pub(crate) fn key(&self) -> Option<String> {
        Some(match self {
            Self::Menu | Self::Custom => return None,
            Self::Game(id) => format!("game {id}"),
            Self::Lesson(number) => format!("lesson {number}"),
            Self::Puzzles => "puzzles".into(),
            Self::Puzzle(link) => format!("puzzle {link}"),
            Self::Daily { date, .. } => format!("daily {date}"),
            Self::Map(link) => format!("map {link}"),
        })
    }

    /// The place that has this [`key`](Self::key), unless a later release made it up.
    pub(crate) fn of_key(key: &str) -> Option<Self> {
        let (kind, rest) = key.split_once(' ').unwrap_or((key, ""));
        Some(match kind {
            "game" => Self::Game(rest.parse().ok()?),
            "lesson" => Self::Lesson(rest.parse().ok()?),
            "puzzles" => Self::Puzzles,
            "puzzle" => Self::Puzzle(rest.into()),
            "daily" => Self::daily(rest.parse().ok()?),
            "map" => Self::Map(rest.into()),
            _ => return None,
        })
    }
}
