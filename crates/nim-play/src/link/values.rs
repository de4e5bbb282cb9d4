//! The names in an address, each with its value, before they mean anything.

use anyhow::{Result, bail, ensure};

/// The limit leaves room for the longest game within the page's limits.
const MAX_BYTES: usize = 200_000;
pub const SCREEN_NAMES: [&str; 5] = ["lesson", "daily", "puzzles", "explore", "menu"];
pub const BOARD_NAMES: [&str; 5] = ["game", "board", "misere", "max-take", "takes"];
const PLAY_NAMES: [&str; 7] = ["opponent", "first", "players", "names", "no-help", "seed", "moves"];

pub struct Values(Vec<(&'static str, String)>);

impl Values {
    /// Reads the `fragment`, or the `query` if there is no fragment. A query may also have the
    /// names of the site that it is on, so only a near miss of one of ours is refused there.
    pub fn parse(fragment: &str, query: &str) -> Result<Self> {
        let text = if fragment.is_empty() { query } else { fragment };
        ensure!(text.len() <= MAX_BYTES, "it is past the limit of {MAX_BYTES} characters");
        let mut values = Self(Vec::new());
        for (typed, value) in form_urlencoded::parse(text.as_bytes()) {
            let (name, typos) = nearest_name(&typed);
            let is_near = typos <= if fragment.is_empty() { 1 } else { name.len() / 2 };
            match typos {
                0 if values.has(name) => bail!("it has {name} twice"),
                0 => values.0.push((name, value.into())),
                _ if is_near => bail!(
                    "{} is no name in a link. Did you mean \"{name}\"?",
                    nim_text::quoted(&typed)
                ),
                _ if fragment.is_empty() => {}
                _ => bail!(
                    "{} is no name in a link, as board, game and lesson are",
                    nim_text::quoted(&typed)
                ),
            }
        }
        Ok(values)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn get(&self, wanted: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value.as_str())
    }

    /// Whether the link has `name`, which takes no value.
    pub fn flag(&self, name: &str) -> Result<bool> {
        ensure!(self.get(name).is_none_or(str::is_empty), "{name} takes no value");
        Ok(self.has(name))
    }

    /// The value of `name`, if the link has one. An error names it.
    pub fn read<T, E: Into<anyhow::Error>>(
        &self,
        name: &'static str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        self.get(name)
            .map(|value| parse(value).map_err(|error| error.into().context(name)))
            .transpose()
    }

    /// Refuses any name but `screen` and those that are `allowed` beside it.
    pub fn check_only(&self, screen: &str, allowed: &[&str]) -> Result<()> {
        match self.0.iter().find(|(name, _)| *name != screen && !allowed.contains(name)) {
            Some(_) if allowed.is_empty() => bail!("{screen} goes with nothing else"),
            Some((other, _)) => bail!("{screen} does not go with {other}"),
            None => Ok(()),
        }
    }

    /// A text that is the same for the same names and values, in any order.
    pub fn canonical(&self) -> String {
        let written = |name| Some(format!("{name}={}", self.get(name)?));
        BOARD_NAMES.into_iter().chain(PLAY_NAMES).filter_map(written).collect::<Vec<_>>().join("&")
    }
}

/// The name that `typed` is nearest to, and the number of typos between them.
fn nearest_name(typed: &str) -> (&'static str, usize) {
    /// No name is nearly as long as this, and comparing takes time for each letter.
    const COMPARED: usize = 30;
    let typed: String =
        typed.trim().to_lowercase().replace('è', "e").chars().take(COMPARED).collect();
    let names = BOARD_NAMES.into_iter().chain(PLAY_NAMES).chain(SCREEN_NAMES);
    let distances = names.map(|name| (name, strsim::osa_distance(name, &typed)));
    distances.min_by_key(|&(_, typos)| typos).expect("there are names")
}
