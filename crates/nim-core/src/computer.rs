use core::{fmt, str::FromStr};

use rand::Rng;

use crate::{Ending, Fault, IllegalMove, InvalidValue, Move, ParseError, Player, Position};
use crate::{notation, random};

/// The built-in players. They are written `random`, `ordinary`, `smart` and `smart:85`.
///
/// ```
/// use nim_core::{Computer, Percent};
///
/// assert_eq!("Smart:85".parse(), Ok(Computer::Fallible(Percent::new(85)?)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Computer {
    /// Plays each legal move with the same chance.
    Random,
    /// Sees one move ahead, and is otherwise random.
    ///
    /// In normal play it ends the game when it can. In misère play it leaves the opponent only
    /// moves that end the game when it can, and does not end the game while it has a choice.
    Ordinary,
    /// Wins from every won position, at once if it can. From a lost one it drags the game out,
    /// with the smallest take from the largest row.
    Smart,
    /// Plays the smart move with this chance, and otherwise a random one.
    Fallible(Percent),
}

impl Player for Computer {
    #[inline]
    fn choose(&mut self, position: &Position, rng: &mut dyn Rng) -> Result<Move, Fault> {
        let choice = match *self {
            Self::Smart => smart_move(position),
            Self::Fallible(chance) if random::up_to(99, rng) < chance.get() => smart_move(position),
            Self::Ordinary => obvious_move(position, rng).or_else(|| position.random_move(rng)),
            Self::Random | Self::Fallible(_) => position.random_move(rng),
        };
        choice.ok_or_else(|| IllegalMove::GameOver.into())
    }
}

fn smart_move(position: &Position) -> Option<Move> {
    position.analyze().winning_move().or_else(|| {
        let (index, _) = open_rows(position).max_by_key(|&(_, sticks)| sticks)?;
        Move::at(index, position.rules().take().smallest())
    })
}

/// The move that looking one move ahead calls for, if any.
fn obvious_move(position: &Position, rng: &mut dyn Rng) -> Option<Move> {
    let take = position.rules().take();
    let smallest = take.smallest();
    // The largest take from a row, if it leaves too few for another move.
    let close = |(index, sticks): (usize, u64)| {
        Move::at(index, take.largest(sticks).filter(|largest| sticks - largest < smallest)?)
    };
    let any_move_closes = |sticks: u64| sticks - smallest < smallest;

    let mut open = open_rows(position);
    match (position.rules().ending(), open.next()?, open.next(), open.next()) {
        (Ending::Normal, only, None, _) => close(only),
        (Ending::Misere, (index, sticks), None, _) => {
            // Only the takes up to this rank leave the opponent a move.
            let last = take.count(sticks - smallest).checked_sub(1)?;
            let traps = any_move_closes(sticks - take.nth(last));
            Move::at(index, take.nth(if traps { last } else { random::up_to(last, rng) }))
        }
        (Ending::Misere, a, Some(b), None) => [(a, b), (b, a)]
            .into_iter()
            .find_map(|(row, (_, other))| close(row).filter(|_| any_move_closes(other))),
        _ => None,
    }
}

/// The index and size of each row that still has a move.
fn open_rows(position: &Position) -> impl Iterator<Item = (usize, u64)> {
    let smallest = position.rules().take().smallest();
    let rows = position.board().rows().iter().copied().enumerate();
    rows.filter(move |&(_, sticks)| sticks >= smallest)
}

impl FromStr for Computer {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "random" => Ok(Self::Random),
            "ordinary" => Ok(Self::Ordinary),
            "smart" => Ok(Self::Smart),
            name => match name.strip_prefix("smart:") {
                Some(chance) => Ok(Self::Fallible(Percent::new(notation::parse_number(chance)?)?)),
                None => Err(ParseError::UnknownPlayer(notation::excerpt(text))),
            },
        }
    }
}

impl fmt::Display for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.pad("random"),
            Self::Ordinary => f.pad("ordinary"),
            Self::Smart => f.pad("smart"),
            Self::Fallible(chance) => f.pad(&alloc::format!("smart:{}", chance.get())),
        }
    }
}

/// A chance from 0 to 100 percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Percent(u64);

impl Percent {
    /// A chance of `percent` in 100.
    ///
    /// # Errors
    ///
    /// If `percent` is above 100.
    pub fn new(percent: u64) -> Result<Self, InvalidValue> {
        if percent <= 100 { Ok(Self(percent)) } else { Err(InvalidValue::PercentTooLarge(percent)) }
    }

    /// The number from 0 to 100.
    pub fn get(self) -> u64 {
        self.0
    }
}
