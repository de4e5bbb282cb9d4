//! Gives each entrant of a class a name of its own.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use crate::entrant::Entrant;
use crate::submissions::Student;

/// The names that would do for an entrant, the best first.
fn possible_names(entrant: &Entrant) -> Vec<String> {
    match (entrant.student(), &entrant.path) {
        (Some(Student { name, id: Some(id), .. }), _) => {
            vec![name.clone(), format!("{name} ({id})")]
        }
        (Some(Student { name, path, .. }), _) => {
            let longer = names_for(path).into_iter().filter(|other| other.len() > name.len());
            [name.clone()].into_iter().chain(longer).collect()
        }
        (None, Some(path)) => names_for(path),
        (None, None) => vec![entrant.name.clone()],
    }
}

/// The file's stem and then its name, with ever more of its folders before them.
fn names_for(path: &Path) -> Vec<String> {
    let parts: Vec<_> = path.components().collect();
    let tails = (0..parts.len()).rev().map(|first| parts[first..].iter().collect::<PathBuf>());
    let names = tails.flat_map(|tail| [tail.with_extension(""), tail]);
    let mut names: Vec<String> = names.map(|name| name.to_string_lossy().into()).collect();
    names.dedup();
    names
}

/// Gives each entrant the first of its possible names that no other could have, or else a numbered one.
pub fn make_unique(entrants: &mut [Entrant]) {
    let choices: Vec<_> = entrants.iter().map(possible_names).collect();
    let mut claims = HashMap::<String, usize>::new();
    for name in choices.iter().flatten() {
        *claims.entry(name.clone()).or_default() += 1;
    }
    let mut taken = HashSet::new();
    for (entrant, names) in entrants.iter_mut().zip(&choices) {
        let own = names.iter().find(|&name| claims[name] == 1);
        let base = own.or(names.last()).cloned().unwrap_or_default();
        let numbered = (2..)
            .map(|number| format!("{base} {number}"))
            .filter(|name| !claims.contains_key(name));
        let mut free =
            [base.clone()].into_iter().chain(numbered).filter(|name| taken.insert(name.clone()));
        entrant.name = free.next().unwrap_or_default();
    }
}
