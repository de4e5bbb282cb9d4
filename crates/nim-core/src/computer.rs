use core::{fmt, str::FromStr};

use rand::Rng;

use crate::{Ending, Fault, IllegalMove, InvalidValue, Move, ParseError, Player, Position};
use crate::{Take, notation, random};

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
    #[inline(always)]
    fn choose(&mut self, position: &Position, rng: &mut dyn Rng) -> Result<Move, Fault> {
        let choice = match *self {
            Self::Random => position.random_move(rng),
            Self::Ordinary => ordinary_move(position, rng),
            Self::Smart => smart_move(position),
            Self::Fallible(chance) => fallible_move(chance, position, rng),
        };
        choice.ok_or_else(|| IllegalMove::GameOver.into())
    }
}

#[inline(never)]
fn smart_move(position: &Position) -> Option<Move> {
    winning_last_move(position).or_else(|| position.analyze().winning_move()).or_else(|| {
        let (index, _) = open_rows(position).max_by_key(|&(_, sticks)| sticks)?;
        Move::at(index, position.rules().take().smallest())
    })
}

#[inline(never)]
fn fallible_move(chance: Percent, position: &Position, rng: &mut dyn Rng) -> Option<Move> {
    if random::up_to(99, rng) < chance.get() {
        smart_move(position)
    } else {
        position.random_move(rng)
    }
}

#[inline(never)]
fn ordinary_move(position: &Position, rng: &mut dyn Rng) -> Option<Move> {
    let foreseen = match position.rules().ending() {
        Ending::Normal => winning_last_move(position),
        Ending::Misere => wary_move(position, rng),
    };
    foreseen.or_else(|| position.random_move(rng))
}

/// A move that ends the game and so wins it.
fn winning_last_move(position: &Position) -> Option<Move> {
    let mut open = open_rows(position);
    match (position.rules().ending(), open.next()?, open.next()) {
        (Ending::Normal, only, None) => close(only, position.rules().take()),
        _ => None,
    }
}

/// In misère play near the end: a move that leaves the opponent only last moves, or failing that
/// one that is not the last itself.
fn wary_move(position: &Position, rng: &mut dyn Rng) -> Option<Move> {
    let take = position.rules().take();
    let any_move_closes = |sticks: u64| sticks - take.smallest() < take.smallest();
    let mut open = open_rows(position);
    match (open.next()?, open.next(), open.next()) {
        ((index, sticks), None, _) => {
            // Only the takes up to this rank leave the opponent a move.
            let last = take.count(sticks - take.smallest()).checked_sub(1)?;
            let traps = any_move_closes(sticks - take.nth(last));
            Move::at(index, take.nth(if traps { last } else { random::up_to(last, rng) }))
        }
        (a, Some(b), None) => [(a, b), (b, a)]
            .into_iter()
            .find_map(|(row, (_, other))| close(row, take).filter(|_| any_move_closes(other))),
        _ => None,
    }
}

/// The largest take from a row, if it leaves too few there for another move.
fn close((index, sticks): (usize, u64), take: &Take) -> Option<Move> {
    let largest = take.nth(take.count(sticks).checked_sub(1)?);
    Move::at(index, largest).filter(|_| sticks - largest < take.smallest())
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
