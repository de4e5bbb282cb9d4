//! The one JSON document that a frontend stores.
//!
//! Merging two documents gives the same result in either order, and merging one twice changes
//! nothing. So windows that read, merge and write cannot undo each other's work.

use std::collections::{BTreeMap, BTreeSet};
use std::{error, fmt, iter, mem};

use chrono::NaiveDate;

use super::entry::{Change, Entry, Object, bytes_of, put, take, text_of};
use super::migration;
use crate::language::Text;
use crate::text;
use crate::view::place::Place;

const VERSION: u64 = 2;
/// How many daily puzzles that were begun on their day are kept.
const KEPT_DAILIES: usize = 30;
/// How many finished entries of each kind are kept, so that Back and a reload find them.
const KEPT_FINISHED: usize = 10;
/// The bytes that all screens may take, which leaves room for whatever is earned.
const SCREEN_BYTES: usize = 700_000;

#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The numbers of the lessons that have been earned.
    pub(crate) ticks: BTreeSet<u64>,
    pub(crate) best_run: u64,
    /// How far along the newcomer's path the player has won a game.
    pub(crate) path: u64,
    /// The `mistakes` and `aided` of each daily puzzle that was won on its own day, by date.
    dailies: Object,
    /// Unaided wins that version 1 counted without naming their games, by level.
    unnamed_wins: BTreeMap<String, u64>,
    /// The games that were won unaided, by level. Naming them makes the same win count once.
    won_games: BTreeMap<String, BTreeSet<u64>>,
    /// The menu's cards on which the expert has been beaten unaided, each with `true`.
    beaten: Object,
    pub(crate) settings: Entry,
    /// Each screen as it was left, by the key of its place.
    screens: BTreeMap<String, Entry>,
    /// The fields that a later release has added.
    other_fields: Object,
}

/// Why a document cannot be used. It is displayed as a clause.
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
            // A game's record has a version too.
            _ if document.contains_key("moves") => return Err(ProgressError::Damaged),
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
            path: take(&mut document, "path")?,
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
        put(&mut document, "path", &self.path);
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
        self.path = self.path.max(other.path);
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

    pub(crate) fn has_tick(&self, lesson: usize) -> bool {
        self.ticks.contains(&(lesson as u64))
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

    pub(crate) fn screen(&self, place: &Place) -> Option<&Entry> {
        self.screens.get(&place.key()?)
    }

    /// Every stored place, from the latest back.
    pub(crate) fn places(&self) -> Vec<(Place, &Entry)> {
        let mut entries: Vec<_> = self.screens.iter().collect();
        entries.sort_unstable_by_key(|&(key, entry)| std::cmp::Reverse((entry.shown, key)));
        entries.into_iter().filter_map(|(key, entry)| Some((Place::of_key(key)?, entry))).collect()
    }

    /// The place of the kind that is `wanted` which was on show last.
    pub(crate) fn latest(&self, wanted: fn(&Place) -> bool) -> Option<Place> {
        self.places().into_iter().map(|(place, _)| place).find(wanted)
    }

    /// The latest task, if it is without help and has been open `today`.
    pub(crate) fn task_without_help(&self, today: NaiveDate) -> Option<Place> {
        let tasks =
            self.screens.iter().filter_map(|(key, entry)| Some((Place::of_key(key)?, entry)));
        let tasks = tasks.filter(|(place, _)| matches!(place, Place::Task { .. }));
        let (place, entry) = tasks.max_by_key(|(_, entry)| entry.shown)?;
        let day = serde_json::from_str::<NaiveDate>(entry.state.get("withholds_help_on")?.get());
        (day.ok() == Some(today)).then_some(place)
    }

    /// Stores the state of the screen that is on show, unless it would crowd out all others.
    pub(crate) fn keep_screen(
        &mut self,
        place: &Place,
        state: Object,
        is_unfinished: bool,
        change: Change,
    ) {
        let Some(key) = place.key().filter(|_| bytes_of(&state) <= SCREEN_BYTES / 2) else {
            return;
        };
        let others = self.screens.iter().filter(|(other, _)| **other != key);
        let latest_other = others.map(|(_, entry)| entry.shown).max().unwrap_or(0);
        let entry = self.screens.entry(key).or_default();
        entry.update(state, change);
        entry.is_unfinished = is_unfinished;
        entry.shown = entry.shown.max(latest_other.saturating_add(1));
        self.drop_old_screens();
    }

    /// Whether so much is unfinished that the oldest of it will soon have to go.
    pub(crate) fn is_nearly_full(&self) -> bool {
        let unfinished = self.screens.values().filter(|entry| entry.is_unfinished);
        unfinished.map(|entry| bytes_of(&entry.state)).sum::<usize>() > SCREEN_BYTES / 10 * 9
    }

    fn drop_old_screens(&mut self) {
        // The screen on show and unfinished work have the first claim on the room.
        let places = self.places();
        let can_wait = |&(index, (place, entry)): &(usize, &(Place, &Entry))| {
            index > 0 && !entry.is_unfinished && matches!(place, Place::Game(_))
        };
        let (last, first): (Vec<_>, Vec<_>) = places.iter().enumerate().partition(can_wait);
        let (mut kinds, mut bytes, mut dropped) = (Vec::new(), 0, Vec::new());
        for (_, (place, entry)) in [first, last].concat() {
            let kind = (mem::discriminant(place), entry.is_unfinished);
            let most = match (place, entry.is_unfinished) {
                (Place::Daily { .. }, true) => KEPT_DAILIES,
                (_, true) => usize::MAX,
                (_, false) => KEPT_FINISHED,
            };
            let is_surplus =
                most < usize::MAX && kinds.iter().filter(|&&one| one == kind).count() >= most;
            if is_surplus || bytes + bytes_of(&entry.state) > SCREEN_BYTES {
                dropped.extend(place.key());
            } else {
                kinds.push(kind);
                bytes += bytes_of(&entry.state);
            }
        }
        self.screens.retain(|key, _| !dropped.contains(key));
    }
}

impl From<serde_json::Error> for ProgressError {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}

impl ProgressError {
    pub fn text(self) -> Text {
        match self {
            Self::Damaged => text!("progress-is-damaged"),
            Self::Newer(version) => text!("progress-is-newer", version),
            Self::TooLarge => text!("progress-too-large", most = Progress::MAX_BYTES),
        }
    }
}

impl fmt::Display for ProgressError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl error::Error for ProgressError {}
