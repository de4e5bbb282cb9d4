//! What the Rust, the scripts and the markup of the screens ask of a catalogue.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use regex::Regex;

const FOLDERS: [&str; 5] =
    ["nim-play/src", "nim-terminal/src", "nim-cli/src", "nim-web/src", "nim-web/page"];

#[derive(Default)]
pub struct Sources {
    /// Each id that is plainly named as one, with the values that a `text!` gives it.
    pub calls: Vec<(String, BTreeSet<String>)>,
    /// Every string of the Rust, since tables of lessons and cards hold ids too.
    strings: BTreeSet<String>,
    page_strings: BTreeSet<String>,
}

impl Sources {
    pub fn read() -> Self {
        let mut sources = Self::default();
        let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
        FOLDERS.iter().for_each(|folder| sources.add_path(&crates.join(folder)));
        sources
    }

    /// Whether the code gives this `value` to the message `id`, whose English `uses` these others.
    pub fn gives(&self, id: &str, value: &str, uses: &BTreeSet<String>) -> bool {
        let calls: Vec<_> = self.calls.iter().filter(|(called, _)| called == id).collect();
        // A name that no `text!` gives is a player's, and comes with `$who`.
        let has_it = |given: &BTreeSet<String>| {
            given.contains(value)
                || value == "who" && uses.contains("name") && !given.contains("name")
        };
        !calls.is_empty() && calls.iter().all(|(_, given)| has_it(given))
    }

    /// Whether the code names the message or the attribute `id`.
    pub fn names(&self, id: &str) -> bool {
        let is_called = self.calls.iter().any(|(called, _)| called == id);
        // A lone word in the Rust is more likely a key than an id.
        let is_listed =
            id.contains('-') && self.strings.contains(id) || self.page_strings.contains(id);
        let is_part = |(message, part)| self.names(message) && self.strings.contains::<str>(part);
        is_called || is_listed || id.split_once('.').is_some_and(is_part)
    }

    fn add_path(&mut self, path: &Path) {
        let text = || fs::read_to_string(path).unwrap();
        match path.extension().and_then(|ending| ending.to_str()) {
            Some("rs") => self.add_rust(text().parse().unwrap()),
            Some("js" | "html") => self.add_page(&text()),
            None if path.is_dir() && !path.ends_with("tests") => {
                fs::read_dir(path).unwrap().for_each(|entry| self.add_path(&entry.unwrap().path()));
            }
            _ => {}
        }
    }

    fn add_page(&mut self, text: &str) {
        let id = Regex::new(r#"(\bsay\(\s*|data-say=|data-label=)?"([a-z0-9.-]+)""#).unwrap();
        for found in id.captures_iter(text) {
            self.page_strings.insert(found[2].into());
            self.calls.extend(found.get(1).map(|_| (found[2].into(), BTreeSet::new())));
        }
    }

    fn add_rust(&mut self, tokens: TokenStream) {
        let tokens = Vec::from_iter(tokens);
        for (index, token) in tokens.iter().enumerate() {
            self.strings.extend(string_of(token));
            let TokenTree::Group(group) = token else { continue };
            if let [.., TokenTree::Ident(name), TokenTree::Punct(sign)] = &tokens[..index]
                && name == "text"
                && sign.as_char() == '!'
            {
                self.add_call(&Vec::from_iter(group.stream()));
            }
            self.add_rust(group.stream());
        }
    }

    fn add_call(&mut self, arguments: &[TokenTree]) {
        let is_comma =
            |token: &TokenTree| matches!(token, TokenTree::Punct(sign) if sign.as_char() == ',');
        let names =
            arguments.split(is_comma).skip(1).filter_map(|value| Some(value.first()?.to_string()));
        self.calls.extend(arguments.first().and_then(string_of).map(|id| (id, names.collect())));
    }
}

fn string_of(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.into())
}
