//! The parts of the progress: JSON objects that keep the fields which this release does not know.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};

/// A JSON object whose values are still text.
pub type Object = BTreeMap<String, Box<RawValue>>;

/// Removes the field `name` from `object` and reads it. A missing or null field has its default.
pub fn take<T: DeserializeOwned + Default>(
    object: &mut Object,
    name: &str,
) -> serde_json::Result<T> {
    let field = object.remove(name).filter(|value| value.get() != "null");
    field.map_or(Ok(T::default()), |value| serde_json::from_str(value.get()))
}

pub fn put(object: &mut Object, name: &str, value: &impl Serialize) {
    object.insert(name.into(), to_raw_value(value).expect("stored values are plain data"));
}

/// The fields of `value`, unless it refuses to be written.
pub fn object_of(value: &impl Serialize) -> Option<Object> {
    serde_json::from_str(&serde_json::to_string(value).ok()?).ok()
}

/// About how many bytes `object` takes in the document.
pub fn bytes_of(object: &Object) -> usize {
    object.values().map(|value| value.get().len()).sum()
}

pub fn text_of(object: &Object) -> String {
    serde_json::to_string(object).expect("an object of JSON is JSON")
}

/// How much a change to a screen matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// A selection, or the mere opening of a screen.
    Slight,
    /// Anything more, such as a move, a hint or a mark.
    Work,
}

/// How often a state has changed. Work counts first, so no selection can outweigh a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Revision {
    work: u64,
    /// The slight changes since the latest work.
    slight: u64,
}

/// The stored state of one screen, or the settings.
#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// Of two windows' copies the higher revision wins.
    revision: Revision,
    /// When the entry was last on show, as a count of changes of screen in all windows.
    pub shown: u64,
    /// Whether dropping the entry would lose a person's work.
    pub is_unfinished: bool,
    pub state: Object,
}

impl Entry {
    pub fn from_object(mut state: Object) -> serde_json::Result<Self> {
        let [work, slight] = take(&mut state, "revision")?;
        Ok(Self {
            revision: Revision { work, slight },
            shown: take(&mut state, "shown")?,
            is_unfinished: take(&mut state, "unfinished")?,
            state,
        })
    }

    pub fn to_object(&self) -> Object {
        let mut object = self.state.clone();
        put(&mut object, "revision", &[self.revision.work, self.revision.slight]);
        put(&mut object, "shown", &self.shown);
        put(&mut object, "unfinished", &self.is_unfinished);
        object
    }

    /// The state as JSON.
    pub fn text(&self) -> String {
        text_of(&self.state)
    }

    /// The state as a `T`, unless it is damaged.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(&self.text()).ok()
    }

    /// Replaces the fields that `state` has, and leaves the others.
    pub fn update(&mut self, state: Object, change: Change) {
        let before = self.text();
        self.state.extend(state);
        if self.text() != before {
            let Revision { work, slight } = self.revision;
            self.revision = match change {
                Change::Slight => Revision { work, slight: slight.saturating_add(1) },
                Change::Work => Revision { work: work.saturating_add(1), slight: 0 },
            };
        }
    }

    /// Takes in another window's copy. The result does not depend on which copy is `self`.
    pub fn merge(&mut self, other: Self) {
        let shown = self.shown.max(other.shown);
        // Settings from version 1 have no revision, and must still win over none at all.
        let rank = |entry: &Self| (entry.revision, entry.state.len(), entry.text());
        if rank(&other) > rank(self) {
            *self = other;
        }
        self.shown = shown;
    }
}
