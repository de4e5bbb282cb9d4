//! The hand-ins that a teacher has collected, by task. They are stored apart from any player's
//! progress, as the codes that the pupils sent.

mod csv;
pub mod table;
mod tally;

use std::collections::BTreeSet;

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
    /// No task here is without pupils.
    tasks: Vec<TaskWork>,
    /// The link of the task whose table is on show.
    shown: String,
    /// The fields that a later release has added.
    other_fields: Object,
}

#[derive(Debug, Serialize, Deserialize)]
struct TaskWork {
    link: String,
    /// These are in the order of their keys.
    pupils: Vec<Pupil>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Pupil {
    /// What tells this pupil from every other. Keys sort by name.
    key: String,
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
        if self.tasks.iter().all(|task| task.link != self.shown) {
            self.tasks.push(TaskWork { link: self.shown.clone(), pupils: Vec::new() });
        }
        let shown = self.shown_index();
        self.tasks[shown].add(hand_in)
    }

    /// Shows the table of the task that has this `link`.
    pub fn show(&mut self, link: &str) {
        self.shown = link.into();
    }

    /// Removes one row of the table on show, or without a `pupil` that whole table.
    pub fn remove(&mut self, pupil: Option<&str>) {
        let shown = self.shown_index();
        if let Some(task) = self.tasks.get_mut(shown) {
            task.pupils.retain(|other| pupil.is_some_and(|removed| removed != other.key));
        }
        self.tasks.retain(|task| !task.pupils.is_empty());
    }

    fn shown_index(&self) -> usize {
        self.tasks.iter().position(|task| task.link == self.shown).unwrap_or(0)
    }
}

impl TaskWork {
    fn add(&mut self, hand_in: &HandIn) -> Arrival {
        // Two pupils may share a name, and the next pupil may sit down at an open task.
        let key = format!("{}\t{}\t{}", hand_in.name.to_lowercase(), hand_in.run, hand_in.name);
        let index = self.pupils.partition_point(|pupil| pupil.key < key);
        if self.pupils.get(index).is_none_or(|pupil| pupil.key != key) {
            self.pupils
                .insert(index, Pupil { key, code: String::new(), revisions: BTreeSet::new() });
        }
        let (pupil, revision) = (&mut self.pupils[index], u64::from(hand_in.revision));
        let arrival = match pupil.revisions.last() {
            None => Arrival::New,
            Some(&latest) if revision > latest => Arrival::Later,
            Some(_) => Arrival::Known,
        };
        pupil.revisions.insert(revision);
        if arrival != Arrival::Known {
            pupil.code = hand_in.code();
        }
        arrival
    }
}

#[derive(PartialEq)]
enum Arrival {
    New,
    Later,
    /// The hand-in, or a later one of its pupil's, is there already.
    Known,
}
