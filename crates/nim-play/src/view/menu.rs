//! All that a screen of choices shows, such as the menu or the form of settings.

use serde::Serialize;

use crate::language::{Language, Text};
use crate::view::action::{Action, Field};
use crate::view::board::BoardView;
use crate::view::scene::{Character, Offer};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Menu {
    #[serde(skip)]
    pub language: Language,
    pub title: String,
    /// The way back, which every screen but the main menu has.
    pub back: Option<Offer>,
    /// What the screen is for, where its lines do not say.
    pub intro: Option<String>,
    pub lines: Vec<MenuLine>,
    /// What the lines come to, such as the rule of the game in the form of settings.
    pub summary: Option<String>,
    pub refusal: Option<Refusal>,
}

/// Why the last action, link or file came to nothing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Refusal {
    pub text: String,
    /// The field to mend, where one is at fault.
    pub field: Option<Field>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MenuLine {
    pub group: Group,
    pub label: String,
    pub help: String,
    /// How far the player has come where this line leads, in a few words.
    pub status: String,
    /// The character that the line is about.
    pub face: Option<Character>,
    pub control: Control,
    /// On a step of a task that is being set, the ways to move it up, move it down and remove it.
    pub extras: Vec<Option<Offer>>,
}

/// Lines that belong together.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Group {
    /// What to do next.
    Lead,
    Fields,
    Cards,
    /// Lines that are read in order.
    Steps,
    /// A field that is filled in last.
    Last,
    Ways,
    /// The unfinished games before the latest.
    Older,
    /// The button that sends a form off.
    Submit,
    Language,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind")]
pub enum Control {
    Button {
        action: Action,
    },
    /// A game to start, and whether it has earned its star.
    Card {
        action: Action,
        picture: BoardView,
        has_star: bool,
    },
    Options {
        field: Field,
        options: Vec<String>,
        chosen: usize,
    },
    Text {
        field: Field,
        text: String,
    },
}

impl Menu {
    pub(crate) fn new(title: String, language: Language) -> Self {
        Self {
            language,
            title,
            back: None,
            intro: None,
            lines: Vec::new(),
            summary: None,
            refusal: None,
        }
    }

    /// Adds a line, and returns it for whatever else it needs.
    pub(crate) fn add(&mut self, group: Group, label: &Text, control: Control) -> NewLine<'_> {
        let label = self.language.say(label);
        let (help, status) = (String::new(), String::new());
        self.lines.push(MenuLine {
            group,
            label,
            help,
            status,
            face: None,
            control,
            extras: Vec::new(),
        });
        let line = self.lines.last_mut().expect("a line has just been added");
        NewLine { line, language: self.language }
    }

    pub(crate) fn add_button(&mut self, group: Group, label: &Text, action: Action) -> NewLine<'_> {
        self.add(group, label, Control::Button { action })
    }

    pub(crate) fn add_text(&mut self, label: &Text, field: Field, text: &str) -> NewLine<'_> {
        self.add(Group::Fields, label, Control::Text { field, text: text.into() })
    }

    pub(crate) fn add_options(
        &mut self,
        label: &Text,
        field: Field,
        options: &[Text],
        chosen: usize,
    ) -> NewLine<'_> {
        let options = options.iter().map(|option| self.language.say(option)).collect();
        self.add(Group::Fields, label, Control::Options { field, options, chosen })
    }
}

/// A line that has just joined a menu.
pub(crate) struct NewLine<'a> {
    pub line: &'a mut MenuLine,
    language: Language,
}

impl NewLine<'_> {
    pub fn help(self, help: &Text) -> Self {
        self.line.help = self.language.say(help);
        self
    }

    pub fn status(self, status: &Text) -> Self {
        self.line.status = self.language.say(status);
        self
    }

    pub fn face(self, face: Option<Character>) -> Self {
        self.line.face = face;
        self
    }
}
