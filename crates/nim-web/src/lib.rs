//! The part of the page that runs as WebAssembly. It passes `nim-play`'s actions and views to and
//! from the page's scripts as JSON, and holds no rule of its own.
//!
//! Start with [`Page`], which `page/scripts/app.js` calls. The program in `src/bin` puts this
//! library, the scripts and the styles into one file. The crate offers outsiders no stable API.

mod class;
pub mod frame;
mod qr;

use std::collections::BTreeMap;

use nim_play::{App, Class, DOUBLE_TAP, Frontend, Language, Progress, Text, View, keys, text};
use serde::Serialize;
use serde_json::value::RawValue;
use wasm_bindgen::prelude::wasm_bindgen;

use frame::{Frame, Merged, Unreadable};

/// This is far more than a game within the page's limits needs.
const MAX_RECORD_BYTES: usize = 4_000_000;

/// The app of one tab.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Page {
    app: App,
    class: Class,
}

#[wasm_bindgen]
impl Page {
    /// `today` is a date such as 2026-12-25. A `stored` document that cannot be read counts as
    /// none here, and [`merge`](Self::merge) says what is wrong with it.
    /// The page speaks the first of the `languages` that it can. They have commas between them.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32, today: &str, stored: Option<String>, languages: &str) -> Self {
        let progress = stored.and_then(|json| Progress::from_json(&json).ok()).unwrap_or_default();
        let today = today.parse().unwrap_or_default();
        let mut app = App::new(seed.into(), today, Frontend::PAGE, progress);
        app.language = languages.split(',').find_map(Language::of_tag).unwrap_or_default();
        Self { app, class: Class::default() }
    }

    /// Goes on as the player who has the `stored` progress, on the menu.
    pub fn switch_player(&mut self, seed: u32, stored: Option<String>) {
        let Self { app, .. } =
            Self::new(seed, &self.app.today.to_string(), stored, self.app.language.code());
        let no_help = std::mem::replace(&mut self.app, app).no_help;
        self.app.no_help = no_help;
    }

    /// The words for the message `id`, whose `values` are a JSON object of numbers and texts.
    pub fn say(&self, id: String, values: &str) -> String {
        let values: BTreeMap<String, Box<RawValue>> =
            serde_json::from_str(values).unwrap_or_default();
        let text = values.into_iter().fold(Text::new(id), |text, (name, json)| {
            match json.get().parse::<u64>() {
                Ok(number) => text.with(name, number),
                Err(_) => {
                    text.with(name, serde_json::from_str::<String>(json.get()).unwrap_or_default())
                }
            }
        });
        self.app.language.say(&text)
    }

    pub fn set_today(&mut self, today: &str) {
        self.app.today = today.parse().unwrap_or(self.app.today);
    }

    /// Carries out an `Action`. Whatever fails leads to the menu, with its cause.
    pub fn act(&mut self, action: &str) {
        let action = serde_json::from_str(action).map_err(anyhow::Error::from);
        if let Err(error) = action.and_then(|action| self.app.act(&action)) {
            self.app.refuse(&error);
        }
    }

    /// The `Action` that a key means on the board that is showing, or null.
    pub fn action_for_key(&self, key: &str) -> String {
        to_json(&match self.app.view() {
            View::Board(scene) => keys::action_for(key, &scene),
            View::Menu(_) => None,
        })
    }

    /// Opens an address, without its `#` and its `?`. A game that names no seed gets `seed`. If
    /// the browser's history has a `Place` for that address, it is shown as it was left.
    pub fn open_address(&mut self, fragment: &str, query: &str, seed: u32, place: &str) {
        let place = serde_json::from_str(place).ok();
        self.app.open_address(fragment, query, seed.into(), place.as_ref());
    }

    /// Opens a game's record. The `text` of a file past the limit need not be whole.
    pub fn open_record(&mut self, text: &str, file_bytes: usize, seed: u32) {
        if file_bytes > MAX_RECORD_BYTES {
            self.app.refuse(&text!("record-too-large", most = MAX_RECORD_BYTES).into());
        } else {
            self.app.open_record(text, seed.into());
        }
    }

    pub fn max_record_bytes() -> usize {
        MAX_RECORD_BYTES
    }

    pub fn double_tap_ms() -> u32 {
        DOUBLE_TAP.as_millis() as u32
    }

    /// The latest game's record.
    pub fn record(&self) -> Option<String> {
        Some(self.app.game()?.record().to_json().ok()? + "\n")
    }

    /// The [`Frame`] to draw.
    pub fn frame(&self) -> String {
        to_json(&Frame::of(&self.app))
    }

    /// Each `Share` that can be sent from this screen.
    pub fn shares(&self, with_names: bool) -> String {
        to_json(&self.app.shares(with_names))
    }

    /// The `Plan` of the ready task that is on show, or null.
    pub fn plan(&self) -> String {
        to_json(&self.app.plan())
    }

    /// Takes in the stored progress, and says how that went as a [`Merged`].
    pub fn merge(&mut self, stored: &str) -> String {
        to_json(&match Progress::from_json(stored) {
            Ok(progress) => {
                Merged { has_changed_screen: self.app.merge(progress), unreadable: None }
            }
            Err(error) => Merged {
                has_changed_screen: false,
                unreadable: Some(Unreadable::of(error, self.app.language)),
            },
        })
    }

    /// The document to store, or why there is none.
    pub fn progress(&mut self) -> Result<String, String> {
        self.app.progress().to_json().map_err(|error| self.app.language.say(&error.text()))
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a view holds nothing that JSON cannot")
}
