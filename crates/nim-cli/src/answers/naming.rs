use std::fmt;

use nim_relatives::Position;

/// How the positions of a game are written.
pub enum Naming {
    /// Each row is its number of sticks.
    Rows,
    /// Each row's number stands for a part of any kind, which has this name.
    Parts(Box<dyn Fn(u64) -> String + Send + Sync>),
}

impl Naming {
    /// `position` within a sentence.
    pub fn of(&self, position: &Position) -> String {
        match self {
            Self::Parts(name) if !position.rows().is_empty() => {
                position.rows().iter().map(|&part| name(part)).collect::<Vec<_>>().join(" and ")
            }
            _ => position.to_string(),
        }
    }

    /// One row as the subject of a sentence.
    pub(super) fn subject(&self, row: u64) -> String {
        match self {
            Self::Rows => format!("a row of {row}"),
            Self::Parts(name) => name(row),
        }
    }

    pub(super) fn noun(&self) -> &'static str {
        if let Self::Rows = self { "row" } else { "part" }
    }
}

impl fmt::Debug for Naming {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Naming").field(&self.noun()).finish()
    }
}
