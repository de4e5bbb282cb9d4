//! Turns version 1 of the progress into version 2.
//!
//! What has been earned and the settings keep their form. Version 1 has room for one game, one
//! lesson, one run and two daily puzzles, and each becomes an entry of `screens`.

use super::entry::{Object, put, take};

type Result<T> = serde_json::Result<T>;

pub fn from_version_1(document: &mut Object) -> Result<()> {
    let mut screens = Object::new();
    // The game comes last, since the page's bare address opens the latest entry.
    for (shown, name) in (1_u64..).zip(["other_daily", "daily", "run", "lesson", "game"]) {
        let Some(mut state) = take::<Option<Object>>(document, name)? else { continue };
        let key = match name {
            "game" => {
                let round = std::mem::take(&mut state);
                put(&mut state, "attempt", &attempt(round, false));
                put(&mut state, "unfinished", &true);
                "game 0".into()
            }
            "lesson" => format!("lesson {}", field::<u64>(&state, "number")?),
            "run" => "puzzles".into(),
            _ => {
                put(&mut state, "on_its_day", &(name == "daily"));
                format!("daily {}", field::<String>(&state, "date")?)
            }
        };
        if let Some(round) = take::<Option<Object>>(&mut state, "round")? {
            put(&mut state, "attempt", &attempt(round, true));
        }
        put(&mut state, "shown", &shown);
        put(&mut screens, &key, &state);
    }
    put(document, "screens", &screens);
    Ok(())
}

fn field<T: serde::de::DeserializeOwned + Default>(object: &Object, name: &str) -> Result<T> {
    take(&mut object.clone(), name)
}

/// A round's `aided` and `mistakes` stay as they are, and its record moves one level down.
fn attempt(mut round: Object, is_puzzle: bool) -> Object {
    let mut game = Object::new();
    game.extend(round.remove_entry("record"));
    put(&mut round, "game", &game);
    put(&mut round, "is_puzzle", &is_puzzle);
    round
}
