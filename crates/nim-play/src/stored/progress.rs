//! What is remembered from one day to the next. A frontend stores it as one JSON document.

use std::collections::BTreeMap;
use std::iter;

use anyhow::{Context, Result, ensure};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::menu::Settings;

const VERSION: u64 = 1;
pub const MAX_BYTES: usize = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// It is 0 until the progress has been stored.
    version: u64,
    /// The numbers of the lessons that have been earned, in order.
    pub(crate) ticks: Vec<usize>,
    pub(crate) best_run: u32,
    /// The daily puzzles that were won on their own day.
    pub(crate) dailies: BTreeMap<NaiveDate, DailyResult>,
    /// By the name of the level.
    pub(crate) unaided_wins: BTreeMap<String, u32>,
    pub(crate) settings: Settings,
    // Each screen opens as it was left.
    pub(crate) game: Option<SavedRound>,
    pub(crate) lesson: Option<SavedLesson>,
    pub(crate) run: Option<SavedRun>,
    pub(crate) daily: Option<SavedDaily>,
    /// A puzzle that was opened on another day than its own is kept apart from today's.
    pub(crate) other_daily: Option<SavedDaily>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DailyResult {
    pub mistakes: u32,
    pub aided: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SavedRound {
    /// A game record. It is checked only when it is opened, since preparing its rules can be slow.
    pub record: Box<RawValue>,
    pub aided: bool,
    pub mistakes: u32,
}

impl PartialEq for SavedRound {
    fn eq(&self, other: &Self) -> bool {
        (self.record.get(), self.aided, self.mistakes)
            == (other.record.get(), other.aided, other.mistakes)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedLesson {
    pub number: usize,
    pub step: usize,
    pub wins: u32,
    pub round: Option<SavedRound>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedRun {
    pub wins: u32,
    pub round: SavedRound,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedDaily {
    pub date: NaiveDate,
    pub round: SavedRound,
}

impl Progress {
    /// Refuses a document that is damaged, too large or from a newer release. Such a one must be
    /// left as it is.
    pub fn from_json(json: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }

        ensure!(json.len() <= MAX_BYTES, too_large());
        let Header { version } = serde_json::from_str(json).context("it is damaged")?;
        ensure!(
            version == VERSION,
            "it has version {version}, and this release reads version {VERSION}"
        );
        serde_json::from_str(json).context("it is damaged")
    }

    /// The document that replaces the `stored` one. What has been earned here and in any other
    /// window adds up. Each of the other fields is replaced if it has changed here since `earlier`.
    pub fn merged_into(&self, stored: Option<&str>, earlier: &Self) -> Result<String> {
        let mut merged = stored.map_or(Ok(Self::default()), Self::from_json)?;
        self.ticks.iter().for_each(|&number| merged.tick(number));
        merged.best_run = merged.best_run.max(self.best_run);
        for (&date, &result) in &self.dailies {
            merged.dailies.entry(date).or_insert(result);
        }
        for (level, wins) in &self.unaided_wins {
            // Without a stored document, the earlier wins are missing from it too.
            let stored_already = earlier.unaided_wins.get(level).filter(|_| stored.is_some());
            let total = merged.unaided_wins.entry(level.clone()).or_default();
            *total = total.saturating_add(wins - stored_already.unwrap_or(&0));
        }
        copy_if_changed(&self.settings, &earlier.settings, &mut merged.settings);
        copy_if_changed(&self.lesson, &earlier.lesson, &mut merged.lesson);
        copy_if_changed(&self.run, &earlier.run, &mut merged.run);
        copy_if_changed(&self.daily, &earlier.daily, &mut merged.daily);
        copy_if_changed(&self.other_daily, &earlier.other_daily, &mut merged.other_daily);
        // The end of our game must not erase another window's unfinished one.
        if self.game.is_some() || merged.game == earlier.game {
            copy_if_changed(&self.game, &earlier.game, &mut merged.game);
        }
        let json = serde_json::to_string(&Self { version: VERSION, ..merged })?;
        ensure!(json.len() <= MAX_BYTES, too_large());
        Ok(json)
    }

    pub(crate) fn tick(&mut self, lesson: usize) {
        if let Err(index) = self.ticks.binary_search(&lesson) {
            self.ticks.insert(index, lesson);
        }
    }

    /// What has been earned, without the settings or anything unfinished.
    pub fn earned(&self) -> Self {
        let Self { ticks, best_run, dailies, unaided_wins, .. } = self.clone();
        Self { ticks, best_run, dailies, unaided_wins, ..Self::default() }
    }

    /// How many daily puzzles have been won on successive days, up to today or yesterday.
    pub(crate) fn streak(&self, today: NaiveDate) -> usize {
        let days = iter::successors(Some(today), NaiveDate::pred_opt);
        let days = days.skip((!self.dailies.contains_key(&today)).into());
        days.take_while(|day| self.dailies.contains_key(day)).count()
    }
}

pub fn too_large() -> String {
    format!("it is past the limit of {MAX_BYTES} bytes")
}

fn copy_if_changed<T: Clone + PartialEq>(now: &T, earlier: &T, stored: &mut T) {
    if now != earlier {
        stored.clone_from(now);
    }
}
