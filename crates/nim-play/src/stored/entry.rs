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

pub fn text_of(object: &Object) -> String {
    serde_json::to_string(object).expect("an object of JSON is JSON")
}

/// The stored state of one screen, or the settings.
#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// How often the state has changed. Of two windows' copies, the one with more work in it wins.
    revision: u64,
    /// When the entry was last on show, as a count of changes of screen in all windows.
    pub shown: u64,
    /// Whether dropping the entry would lose a person's work.
    pub is_unfinished: bool,
    pub state: Object,
}

impl Entry {
    pub fn from_object(mut state: Object) -> serde_json::Result<Self> {
        Ok(Self {
            revision: take(&mut state, "revision")?,
            shown: take(&mut state, "shown")?,
            is_unfinished: take(&mut state, "unfinished")?,
            state,
        })
    }

    pub fn to_object(&self) -> Object {
        let mut object = self.state.clone();
        put(&mut object, "revision", &self.revision);
        put(&mut object, "shown", &self.shown);
        put(&mut object, "unfinished", &self.is_unfinished);
        object
    }

    /// The state as JSON.
    pub fn text(&self) -> String {
        text_of(&self.state)
    }

    /// Replaces the fields that the object in `json` has, and leaves the others.
    pub fn update(&mut self, json: &str) {
        let before = self.text();
        self.state.extend(serde_json::from_str::<Object>(json).expect("a state is an object"));
        if self.text() != before {
            self.revision = self.revision.saturating_add(1);
        }
    }

    /// Takes in another window's copy. The result does not depend on which copy is `self`.
    pub fn merge(&mut self, other: Self) {
        let shown = self.shown.max(other.shown);
        let is_tied = other.revision == self.revision;
        if other.revision > self.revision || is_tied && other.text() > self.text() {
            *self = other;
        }
        self.shown = shown;
    }
}
