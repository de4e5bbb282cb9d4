//! The names in an address, each with its value, before they mean anything.

use anyhow::{Result, bail, ensure};

use crate::text;

/// The limit leaves room for the longest game within the page's limits.
const MAX_BYTES: usize = 200_000;
pub const SCREEN_NAMES: [&str; 8] =
    ["lesson", "daily", "puzzles", "explore", "menu", "task", "handin", "class"];
pub const BOARD_NAMES: [&str; 5] = ["game", "board", "misere", "max-take", "takes"];
const PLAY_NAMES: [&str; 8] =
    ["opponent", "first", "players", "names", "no-help", "seed", "moves", "match"];
/// These go with every screen.
const ANYWHERE: [&str; 2] = ["lang", "no-help"];
/// A site has its own use for these in a query, so they are read only from the fragment.
const FRAGMENT_NAMES: [&str; 5] = ["match", "task", "step", "handin", "class"];

#[derive(Clone, Default)]
pub struct Values(Vec<(&'static str, String)>);

/// A name in a query that is none of ours. It may be the site's, or a slip.
pub struct Stranger {
    typed: String,
    value: String,
    nearest: &'static str,
    typos: usize,
}

impl Values {
    /// Reads a fragment, every name of which must be ours.
    pub fn of_fragment(fragment: &str) -> Result<Self> {
        let (values, strangers) = Self::parse(fragment, &[])?;
        strangers.first().map_or(Ok(values), |stranger| Err(stranger.error()))
    }

    /// Reads a query, which may also have the names of the site that it is on.
    pub fn of_query(query: &str) -> Result<(Self, Vec<Stranger>)> {
        Self::parse(query, &FRAGMENT_NAMES)
    }

    fn parse(text: &str, ignored: &[&str]) -> Result<(Self, Vec<Stranger>)> {
        ensure!(text.len() <= MAX_BYTES, text!("text-too-long", most = MAX_BYTES));
        let (mut values, mut strangers) = (Self::default(), Vec::new());
        for (typed, value) in form_urlencoded::parse(text.as_bytes()) {
            let (nearest, typos) = nearest_name(&typed);
            match typos {
                _ if ignored.contains(&nearest) => {}
                0 if values.has(nearest) && nearest != "step" => {
                    bail!(text!("link-has-twice", name = nearest))
                }
                0 => values.0.push((nearest, value.into())),
                _ => strangers.push(Stranger {
                    typed: typed.into(),
                    value: value.into(),
                    nearest,
                    typos,
                }),
            }
        }
        Ok((values, strangers))
    }

    /// Whether these values say which screen or game is meant, and do not only alter one.
    pub fn is_whole(&self) -> bool {
        SCREEN_NAMES.iter().chain(&["game", "board"]).any(|name| self.has(name))
    }

    /// Whether nothing is asked for, but perhaps a language.
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|(name, _)| *name == "lang")
    }

    /// Adds those of `other`'s values whose names are new.
    pub fn fill_from(&mut self, other: &Self) {
        let new: Vec<_> = other.0.iter().filter(|(name, _)| !self.has(name)).cloned().collect();
        self.0.extend(new);
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn get(&self, wanted: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value.as_str())
    }

    /// Each value of a name that may be repeated.
    pub fn all(&self, wanted: &str) -> Vec<String> {
        self.0.iter().filter(|(name, _)| *name == wanted).map(|(_, value)| value.clone()).collect()
    }

    /// Whether the link has `name`, which takes no value.
    pub fn flag(&self, name: &str) -> Result<bool> {
        ensure!(self.get(name).is_none_or(str::is_empty), text!("link-takes-no-value", name));
        Ok(self.has(name))
    }

    /// The value of `name`, if the link has one. An error names it.
    pub fn read<T, E: Into<anyhow::Error>>(
        &self,
        name: &'static str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        let read =
            |value| parse(value).map_err(|error| text!("link-bad-value", name).because(error));
        self.get(name).map(read).transpose()
    }

    /// Refuses the link if it has both names.
    pub fn check_apart(&self, name: &str, other: &str) -> Result<()> {
        ensure!(!(self.has(name) && self.has(other)), text!("link-names-clash", name, other));
        Ok(())
    }

    /// Refuses any name but `screen` and those that are `allowed` beside it.
    pub fn check_only(&self, screen: &str, allowed: &[&str]) -> Result<()> {
        let is_allowed =
            |name: &&str| *name == screen || ANYWHERE.contains(name) || allowed.contains(name);
        let mut names = self.0.iter().map(|(name, _)| *name);
        names.find(|name| !is_allowed(name)).map_or(Ok(()), |other| self.check_apart(screen, other))
    }

    /// A text that is the same for the same names and values, in any order.
    pub fn canonical(&self) -> String {
        let written = |name| Some(format!("{name}={}", self.get(name)?));
        BOARD_NAMES.into_iter().chain(PLAY_NAMES).filter_map(written).collect::<Vec<_>>().join("&")
    }
}

impl Stranger {
    /// Whether the name has no value. A site's own names have one, and some of ours do not.
    pub fn is_bare(&self) -> bool {
        self.value.is_empty() && !self.typed.is_empty()
    }

    /// What the writer may have meant, if the name is one slip away from ours.
    pub fn mended(&self) -> Option<Values> {
        (self.typos == 1 && self.nearest != "lang")
            .then(|| Values(vec![(self.nearest, self.value.clone())]))
    }

    pub fn error(&self) -> anyhow::Error {
        let typed = nim_text::quoted(&self.typed);
        match self.typos <= self.nearest.len() / 2 {
            true => text!("link-misspelt-name", typed, name = self.nearest).into(),
            false => text!("link-unknown-name", typed).into(),
        }
    }
}

/// The name that `typed` is nearest to, and the number of typos between them.
fn nearest_name(typed: &str) -> (&'static str, usize) {
    /// No name is nearly as long as this, and comparing takes time for each letter.
    const COMPARED: usize = 30;
    let typed: String =
        typed.trim().to_lowercase().replace('è', "e").chars().take(COMPARED).collect();
    let names = BOARD_NAMES
        .into_iter()
        .chain(PLAY_NAMES)
        .chain(SCREEN_NAMES)
        .chain(ANYWHERE)
        .chain(FRAGMENT_NAMES);
    if let Some(name) = names.clone().find(|name| *name == typed) {
        return (name, 0);
    }
    let distances = names.map(|name| (name, strsim::osa_distance(name, &typed)));
    distances.min_by_key(|&(_, typos)| typos).expect("there are names")
}
