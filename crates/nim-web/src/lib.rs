//! The part of the page that runs as WebAssembly. It passes `nim-play`'s actions and views to and
//! from the page's scripts as JSON, and holds no rule of its own.
//!
//! Start with [`Page`], which `page/scripts/app.js` calls. The program in `src/bin` puts this
//! library, the scripts and the styles into one file. The crate offers outsiders no stable API.

pub mod frame;

use anyhow::anyhow;
use nim_play::{App, DOUBLE_TAP, Frontend, Progress, View, keys};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use frame::{Frame, Merged};

/// This is far more than a game within the page's limits needs.
const MAX_RECORD_BYTES: usize = 4_000_000;

/// The app of one tab.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Page {
    app: App,
}

#[wasm_bindgen]
impl Page {
    /// `today` is a date such as 2026-12-25. A `stored` document that cannot be read counts as
    /// none here, and [`merge`](Self::merge) says what is wrong with it.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32, today: &str, stored: Option<String>) -> Self {
        let progress = stored.and_then(|json| Progress::from_json(&json).ok()).unwrap_or_default();
        let today = today.parse().unwrap_or_default();
        Self { app: App::new(seed.into(), today, Frontend::PAGE, progress) }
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

    /// Shows a `Place` again. Returns false if nothing is stored for it.
    pub fn return_to(&mut self, place: &str) -> bool {
        serde_json::from_str(place).is_ok_and(|place| self.app.return_to(&place))
    }

    /// Opens an address, without its `#` and its `?`. A game that names no seed gets `seed`.
    pub fn open_address(&mut self, fragment: &str, query: &str, seed: u32) {
        self.app.open_address(fragment, query, seed.into());
    }

    /// Opens a game's record. The `text` of a file past the limit need not be whole.
    pub fn open_record(&mut self, text: &str, file_bytes: usize, seed: u32) {
        if file_bytes > MAX_RECORD_BYTES {
            self.app.refuse(&anyhow!("that file is past the limit of {MAX_RECORD_BYTES} bytes"));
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

    /// Takes in the stored progress, and says how that went as a [`Merged`].
    pub fn merge(&mut self, stored: &str) -> String {
        to_json(&match Progress::from_json(stored) {
            Ok(progress) => {
                Merged { has_changed_screen: self.app.merge(progress), unreadable: None }
            }
            Err(error) => Merged { has_changed_screen: false, unreadable: Some(error.into()) },
        })
    }

    /// The document to store, or why there is none.
    pub fn progress(&mut self) -> Result<String, String> {
        self.app.progress().to_json().map_err(|error| error.to_string())
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a view holds nothing that JSON cannot")
}
