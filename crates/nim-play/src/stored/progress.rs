//! The one JSON document that a frontend stores.
//!
//! Merging two documents gives the same result in either order, and merging one twice changes
//! nothing. So windows that read, merge and write cannot undo each other's work.

use std::collections::{BTreeMap, BTreeSet};
use std::{error, fmt, iter};

use chrono::NaiveDate;

use super::entry::{Change, Entry, Object, bytes_of, put, take, text_of};
use super::migration;

const VERSION: u64 = 2;
/// How many unfinished games are kept, and how many maps with marks.
pub(crate) const KEPT_UNFINISHED: usize = 30;
/// How many other entries of each kind are kept, so that Back and a reload find them.
const KEPT_FINISHED: usize = 10;
/// The bytes that all screens may take, which leaves room for whatever is earned.
const SCREEN_BYTES: usize = 700_000;

#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The numbers of the lessons that have been earned.
    pub(crate) ticks: BTreeSet<u64>,
    pub(crate) best_run: u64,
    /// The `mistakes` and `aided` of each daily puzzle that was won on its own day, by date.
    dailies: Object,
    /// Unaided wins that version 1 counted without naming their games, by level.
    unnamed_wins: BTreeMap<String, u64>,
    /// The games that were won unaided, by level. Naming them makes the same win count once.
    won_games: BTreeMap<String, BTreeSet<u64>>,
    /// The menu's cards on which the expert has been beaten unaided, each with `true`.
    beaten: Object,
    pub(crate) settings: Entry,
    /// Each screen as it was left, by a key whose first word is its kind.
    screens: BTreeMap<String, Entry>,
    /// The fields that a later release has added.
    other_fields: Object,
}

/// Why a document cannot be used. It is displayed as a cause that completes "since ...".
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProgressError {
    Damaged,
    /// A later release wrote the document, in this version.
    Newer(u64),
    TooLarge,
}

impl Progress {
    /// The most bytes of a document.
    pub const MAX_BYTES: usize = 1_000_000;

    /// Reads version 1 or 2. A document that is refused must not be overwritten.
    pub fn from_json(json: &str) -> Result<Self, ProgressError> {
        if json.len() > Self::MAX_BYTES {
            return Err(ProgressError::TooLarge);
        }
        let mut document: Object = serde_json::from_str(json)?;
        match take(&mut document, "version")? {
            0 => return Err(ProgressError::Damaged),
            1 => migration::from_version_1(&mut document)?,
            VERSION => {}
            newer => return Err(ProgressError::Newer(newer)),
        }
        let won_games: BTreeMap<String, BTreeSet<u64>> = take(&mut document, "won_games")?;
        let mut unnamed_wins: BTreeMap<String, u64> = take(&mut document, "unaided_wins")?;
        for (level, wins) in &mut unnamed_wins {
            *wins = wins.saturating_sub(won_games.get(level).map_or(0, BTreeSet::len) as u64);
        }
        let mut screens = BTreeMap::new();
        for (key, state) in take::<Object>(&mut document, "screens")? {
            screens.insert(key, Entry::from_object(serde_json::from_str(state.get())?)?);
        }
        Ok(Self {
            ticks: take(&mut document, "ticks")?,
            best_run: take(&mut document, "best_run")?,
            dailies: take(&mut document, "dailies")?,
            beaten: take(&mut document, "beaten")?,
            settings: Entry::from_object(take(&mut document, "settings")?)?,
            unnamed_wins,
            won_games,
            screens,
            other_fields: document,
        })
    }

    /// The document to store, unless it would be too large to read again.
    pub fn to_json(&self) -> Result<String, ProgressError> {
        let mut wins = Object::new();
        for level in self.unnamed_wins.keys().chain(self.won_games.keys()) {
            put(&mut wins, level, &self.unaided_wins(level));
        }
        let mut screens = Object::new();
        for (key, entry) in &self.screens {
            put(&mut screens, key, &entry.to_object());
        }
        let mut document = self.other_fields.clone();
        put(&mut document, "version", &VERSION);
        put(&mut document, "ticks", &self.ticks);
        put(&mut document, "best_run", &self.best_run);
        put(&mut document, "dailies", &self.dailies);
        put(&mut document, "unaided_wins", &wins);
        put(&mut document, "won_games", &self.won_games);
        put(&mut document, "beaten", &self.beaten);
        put(&mut document, "settings", &self.settings.to_object());
        put(&mut document, "screens", &screens);
        let json = text_of(&document);
        // A frontend may add a line break.
        if json.len() < Self::MAX_BYTES { Ok(json) } else { Err(ProgressError::TooLarge) }
    }

    /// Takes in all that `other` holds.
    pub fn merge(&mut self, other: Self) {
        self.ticks.extend(other.ticks);
        self.best_run = self.best_run.max(other.best_run);
        for (level, wins) in other.unnamed_wins {
            let own = self.unnamed_wins.entry(level).or_default();
            *own = wins.max(*own);
        }
        for (level, games) in other.won_games {
            self.won_games.entry(level).or_default().extend(games);
        }
        for (date, result) in other.dailies {
            let own = self.dailies.entry(date).or_insert(result.clone());
            // Only the date is ever shown, so any fixed order will do to pick a result.
            if result.get() < own.get() {
                *own = result;
            }
        }
        self.beaten.extend(other.beaten);
        self.settings.merge(other.settings);
        for (key, entry) in other.screens {
            self.screens.entry(key).or_default().merge(entry);
        }
        // Only a later release changes these fields, so what is stored is never older than ours.
        self.other_fields.extend(other.other_fields);
        self.drop_old_screens();
    }

    /// What has been earned, without the settings or any screen.
    pub fn earned(&self) -> Self {
        Self { settings: Entry::default(), screens: BTreeMap::new(), ..self.clone() }
    }

    pub(crate) fn unaided_wins(&self, level: &str) -> u64 {
        let named = self.won_games.get(level).map_or(0, BTreeSet::len) as u64;
        named.saturating_add(self.unnamed_wins.get(level).copied().unwrap_or(0))
    }

    pub(crate) fn note_unaided_win(&mut self, level: String, game: u32) {
        self.won_games.entry(level).or_default().insert(game.into());
    }

    pub(crate) fn is_beaten(&self, card: &str) -> bool {
        self.beaten.contains_key(card)
    }

    pub(crate) fn note_beaten(&mut self, card: &str) {
        put(&mut self.beaten, card, &true);
    }

    pub(crate) fn has_won_daily(&self, date: NaiveDate) -> bool {
        self.dailies.contains_key(&date.to_string())
    }

    /// Notes a win of the puzzle of `date`, unless it has been won before.
    pub(crate) fn note_daily(&mut self, date: NaiveDate, mistakes: u32, is_aided: bool) {
        if !self.has_won_daily(date) {
            let mut result = Object::new();
            put(&mut result, "mistakes", &mistakes);
            put(&mut result, "aided", &is_aided);
            put(&mut self.dailies, &date.to_string(), &result);
        }
    }

    /// How many daily puzzles have been won on successive days, up to today or yesterday.
    pub(crate) fn streak(&self, today: NaiveDate) -> usize {
        let days = iter::successors(Some(today), NaiveDate::pred_opt);
        let days = days.skip((!self.has_won_daily(today)).into());
        days.take_while(|&day| self.has_won_daily(day)).count()
    }

    pub(crate) fn screen(&self, key: &str) -> Option<&Entry> {
        self.screens.get(key)
    }

    /// The entries whose keys begin with `kind`, from the latest back.
    pub(crate) fn screens(&self, kind: &str) -> Vec<(&str, &Entry)> {
        let all = self.screens.iter().map(|(key, entry)| (key.as_str(), entry));
        let mut found: Vec<_> = all.filter(|(key, _)| key.starts_with(kind)).collect();
        found.sort_unstable_by_key(|&(key, entry)| std::cmp::Reverse((entry.shown, key)));
        found
    }

    /// Stores the state of the screen that is on show, unless it would crowd out all others.
    pub(crate) fn keep_screen(
        &mut self,
        key: &str,
        state: Object,
        is_unfinished: bool,
        change: Change,
    ) {
        if bytes_of(&state) > SCREEN_BYTES / 2 {
            return;
        }
        let others = self.screens.iter().filter(|(other, _)| *other != key);
        let latest_other = others.map(|(_, entry)| entry.shown).max().unwrap_or(0);
        let entry = self.screens.entry(key.into()).or_default();
        entry.update(state, change);
        entry.is_unfinished = is_unfinished;
        entry.shown = entry.shown.max(latest_other.saturating_add(1));
        self.drop_old_screens();
    }

    fn drop_old_screens(&mut self) {
        let mut dropped: Vec<String> = Vec::new();
        for kind in ["game ", "map ", "daily ", "puzzle "] {
            for (is_unfinished, kept) in [(true, KEPT_UNFINISHED), (false, KEPT_FINISHED)] {
                let screens = self.screens(kind).into_iter();
                let alike = screens.filter(|(_, entry)| entry.is_unfinished == is_unfinished);
                dropped.extend(alike.skip(kept).map(|(key, _)| key.into()));
            }
        }
        self.screens.retain(|key, _| !dropped.contains(key));
        // Only a game can be large. A finished one goes before an unfinished one.
        while self.screens.values().map(|entry| bytes_of(&entry.state)).sum::<usize>()
            > SCREEN_BYTES
        {
            let games = self.screens("game ").into_iter().rev();
            let Some((oldest, _)) = games.min_by_key(|(_, entry)| entry.is_unfinished) else {
                return;
            };
            self.screens.remove(&String::from(oldest));
        }
    }
}

impl From<serde_json::Error> for ProgressError {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}

impl fmt::Display for ProgressError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged => f.write_str("it is damaged"),
            Self::Newer(version) => {
                write!(
                    f,
                    "a newer release wrote it, in version {version}, and this one reads up to version {VERSION}"
                )
            }
            Self::TooLarge => write!(f, "it is past the limit of {} bytes", Progress::MAX_BYTES),
        }
    }
}

impl error::Error for ProgressError {}
