//! Plain data, valid by construction: boards, moves, seats, and what the rules allow.

pub(crate) mod amounts;
pub(crate) mod board;
mod endless;
pub(crate) mod moves;
pub(crate) mod seat;
pub(crate) mod set;
pub(crate) mod take;

use core::fmt;

use take::Take;

/// Who wins when no move is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Ending {
    /// Whoever makes the last move wins.
    #[default]
    Normal,
    /// Whoever makes the last move loses.
    Misere,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Normal => "normal",
            Self::Misere => "misère",
        })
    }
}

/// An ending and what a move may take, in any combination. The default is normal play, any take.
///
/// ```
/// use nim_core::{Ending, Rules, Take};
///
/// let rules = Rules::new(Ending::Misere, Take::one_of([1, 3, 4])?);
/// assert_eq!(rules.to_string(), "misère play, take 1, 3 or 4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Rules {
    ending: Ending,
    take: Take,
}

impl Rules {
    /// The rules with this ending and take.
    pub fn new(ending: Ending, take: Take) -> Self {
        Self { ending, take }
    }

    /// Who wins when no move is left.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// What a move may take.
    pub fn take(&self) -> &Take {
        &self.take
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} play, take {}", self.ending, self.take)
    }
}
