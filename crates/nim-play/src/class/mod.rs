//! The hand-ins that a teacher has collected, by task. They are stored apart from any player's
//! progress, as the codes that the pupils sent.

mod csv;
pub mod table;
mod tally;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::game::players::shown_name;
use crate::handin::HandIn;
use crate::handin::code::Unread;
use crate::language::Text;
use crate::stored::entry::{Object, put, take, text_of};
use crate::stored::progress::ProgressError;
use crate::text;

const VERSION: u64 = 1;

#[derive(Debug, Default)]
pub struct Class {
    /// The pupils of each task, by the task's link and then by a key that sorts by name.
    tasks: BTreeMap<String, BTreeMap<String, Pupil>>,
    /// The link of the task whose table is on show.
    shown: String,
    /// The fields that a later release has added.
    other_fields: Object,
}

#[derive(Debug, Serialize, Deserialize)]
struct Pupil {
    /// The code of the latest hand-in.
    code: String,
    /// The revision of each hand-in that has come.
    revisions: BTreeSet<u64>,
}

impl Class {
    /// Reads what [`to_json`](Self::to_json) wrote. A document that is refused must not be overwritten.
    pub fn from_json(json: &str) -> Result<Self, ProgressError> {
        let mut document: Object = serde_json::from_str(json)?;
        match take(&mut document, "version")? {
            0 => Err(ProgressError::Damaged),
            VERSION => Ok(Self {
                tasks: take(&mut document, "tasks")?,
                shown: take(&mut document, "shown")?,
                other_fields: document,
            }),
            newer => Err(ProgressError::Newer(newer)),
        }
    }

    pub fn to_json(&self) -> String {
        let mut document = self.other_fields.clone();
        put(&mut document, "version", &VERSION);
        put(&mut document, "tasks", &self.tasks);
        put(&mut document, "shown", &self.shown);
        text_of(&document)
    }

    /// Adds every hand-in that `text` holds, and returns the sentences that say how that went.
    pub fn add_all_in(&mut self, text: &str) -> Vec<Text> {
        let (mut new, mut later, mut known) = (0_usize, 0_usize, 0_usize);
        let mut faults = Vec::new();
        for (number, found) in (1_usize..).zip(HandIn::all_in(text)) {
            match found.map(|hand_in| self.add(&hand_in)) {
                Ok(Arrival::New) => new += 1,
                Ok(Arrival::Later) => later += 1,
                Ok(Arrival::Known) => known += 1,
                Err(Unread::Damaged(Some(name))) => {
                    faults.push(text!("hand-in-is-cut", name = shown_name(&name)))
                }
                Err(Unread::Damaged(None)) => faults.push(text!("hand-in-is-unreadable", number)),
                Err(Unread::Newer) => faults.push(text!("hand-in-is-newer", number)),
            }
        }
        let counts = [
            (new, text!("hand-ins-new")),
            (later, text!("hand-ins-later")),
            (known, text!("hand-ins-known")),
        ];
        let counts = counts
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, text)| text.with("count", count));
        let report: Vec<Text> = counts.chain(faults).collect();
        if report.is_empty() { vec![text!("hand-ins-none")] } else { report }
    }

    fn add(&mut self, hand_in: &HandIn) -> Arrival {
        self.shown = hand_in.task.link();
        let pupils = self.tasks.entry(self.shown.clone()).or_default();
        // Two pupils may share a name, and the next pupil may sit down at an open task.
        let key = format!("{}\t{}\t{}", hand_in.name.to_lowercase(), hand_in.run, hand_in.name);
        let pupil =
            pupils.entry(key).or_insert(Pupil { code: String::new(), revisions: BTreeSet::new() });
        let arrival = match pupil.revisions.last() {
            None => Arrival::New,
            Some(&latest) if u64::from(hand_in.revision) > latest => Arrival::Later,
            Some(_) => Arrival::Known,
        };
        pupil.revisions.insert(hand_in.revision.into());
        if arrival != Arrival::Known {
            pupil.code = hand_in.code();
        }
        arrival
    }

    /// Shows the table of the task that has this `link`.
    pub fn show(&mut self, link: &str) {
        self.shown = link.into();
    }

    /// Removes one row of the table on show, or without a `pupil` that whole table.
    pub fn remove(&mut self, pupil: Option<&str>) {
        if let Some(pupils) = self.shown_link().cloned().and_then(|link| self.tasks.get_mut(&link))
        {
            pupils.retain(|key, _| pupil.is_some_and(|removed| removed != key));
        }
        self.tasks.retain(|_, pupils| !pupils.is_empty());
    }

    fn shown_link(&self) -> Option<&String> {
        self.tasks.keys().find(|link| **link == self.shown).or(self.tasks.keys().next())
    }
}

#[derive(PartialEq)]
enum Arrival {
    New,
    Later,
    /// The hand-in, or a later one of its pupil's, is there already.
    Known,
}
