//! The class table of one tab. The scripts store it, apart from every player's progress.

use nim_play::{Class, Text};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Page, to_json};

#[wasm_bindgen]
impl Page {
    /// Replaces the class with the one that is `stored`, or says why that cannot be read.
    pub fn read_class(&mut self, stored: Option<String>) -> Option<String> {
        let read = stored.map_or(Ok(Class::default()), |json| Class::from_json(&json));
        read.map(|class| self.class = class).err().map(|error| self.app.language.say(&error.text()))
    }

    /// The document to store.
    pub fn class_json(&self) -> String {
        self.class.to_json()
    }

    /// Adds every hand-in in `text`. Returns the sentences that say how that went, one on each line.
    pub fn add_hand_ins(&mut self, text: &str) -> String {
        let say = |sentence: Text| self.app.language.say(&sentence);
        self.class.add_all_in(text).into_iter().map(say).collect::<Vec<_>>().join("\n")
    }

    pub fn show_task(&mut self, link: &str) {
        self.class.show(link);
    }

    /// Removes one row of the table on show, or without a `pupil` that whole table.
    pub fn remove_from_class(&mut self, pupil: Option<String>) {
        self.class.remove(pupil.as_deref());
    }

    /// The `Table` on show.
    pub fn class_table(&self) -> String {
        to_json(&self.class.table(self.app.language, self.app.today))
    }

    pub fn class_csv(&self) -> String {
        self.class.table(self.app.language, self.app.today).to_csv(self.app.language)
    }
}
