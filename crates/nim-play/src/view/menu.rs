//! All that the menu and the form of settings show.

use serde::Serialize;

use crate::view::action::{Action, Field};
use crate::view::board::BoardView;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Menu {
    /// Whether this is the form of settings, from which `Action::Menu` leads back.
    pub is_custom: bool,
    pub lines: Vec<MenuLine>,
    /// In the form, the rule that the settings come to, if they can be read.
    pub rules: Option<String>,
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
    pub label: String,
    pub help: String,
    pub control: Control,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind")]
pub enum Control {
    /// A way to another screen. `status` says in a few words how far the player has come there.
    Button {
        action: Action,
        status: String,
    },
    /// A game to start, and whether the expert has been beaten at it unaided.
    Card {
        action: Action,
        picture: BoardView,
        is_beaten: bool,
    },
    Options {
        field: Field,
        options: Vec<&'static str>,
        chosen: usize,
    },
    Text {
        field: Field,
        text: String,
    },
}
