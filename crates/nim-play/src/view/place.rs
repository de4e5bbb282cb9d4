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
    /// A pupil's go at a task: the step with this index, or else the list of them all.
    Task {
        run: u32,
        step: Option<usize>,
    },
    Teachers,
    /// The task that a teacher is setting: 0 for their own, and then each that comes ready.
    Draft(usize),
    Class,
    Work(WorkPlace),
}

/// One step of a hand-in, as its teacher sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WorkPlace {
    pub code: String,
    pub step: usize,
    /// The indices of a try and of a move in it, where the class is to see that mistake alone.
    pub mistake: Option<(usize, usize)>,
}

impl Place {
    /// The daily puzzle of `today`, and later that of whichever day it is.
    pub fn today(today: NaiveDate) -> Self {
        Self::Daily { date: today, follows_today: true }
    }

    pub fn daily(date: NaiveDate) -> Self {
        Self::Daily { date, follows_today: false }
    }

    /// Whether the place is a list of choices, with no state of its own.
    pub(crate) fn is_a_list(&self) -> bool {
        matches!(self, Self::Menu | Self::Custom | Self::Teachers | Self::Class)
    }

    /// Whether a task can have this place as a step.
    pub fn can_be_a_step(&self) -> bool {
        matches!(
            self,
            Self::Game(_)
                | Self::Lesson(_)
                | Self::Puzzles
                | Self::Puzzle(_)
                | Self::Daily { .. }
                | Self::Map(_)
        )
    }

    /// The name of this place in the stored progress, unless it has no state there.
    pub(crate) fn key(&self) -> Option<String> {
        Some(match self {
            Self::Menu | Self::Custom | Self::Teachers | Self::Class | Self::Work(_) => {
                return None;
            }
            Self::Game(id) => format!("game {id}"),
            Self::Lesson(number) => format!("lesson {number}"),
            Self::Puzzles => "puzzles".into(),
            Self::Puzzle(link) => format!("puzzle {link}"),
            Self::Daily { date, .. } => format!("daily {date}"),
            Self::Map(link) => format!("map {link}"),
            Self::Task { run, .. } => format!("task {run}"),
            Self::Draft(number) => format!("draft {number}"),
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
            "task" => Self::Task { run: rest.parse().ok()?, step: None },
            "draft" => Self::Draft(rest.parse().ok()?),
            _ => return None,
        })
    }
}
