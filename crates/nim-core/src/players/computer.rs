use core::{fmt, str::FromStr};

use rand::Rng;

use super::foresight::{self, open_rows};
use crate::{Ending, Fault, IllegalMove, InvalidValue, Move, ParseError, Player, Position};
use crate::{parse_number, random, text::excerpt};

/// A built-in player, written `random`, `ordinary`, `smart`, `smart:85` or `expert`. A player
/// parses from the names of the [`LEVELS`](Self::LEVELS) too.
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
    /// In normal play this player ends the game when it can. In misère play it leaves the opponent
    /// only moves that end the game when it can, and does not end the game while it has a choice.
    Ordinary,
    /// Wins from every won position, at once if it can. From a lost one it drags the game out,
    /// with the smallest take from the largest row.
    Smart,
    /// Plays the smart move with this chance, and otherwise a random one.
    Fallible(Percent),
    /// Plays each winning move with the same chance. In a lost position it takes one of the three
    /// smallest amounts from a random row, which drags the game out without repeating it.
    Expert,
}

impl Computer {
    /// Opponents for a person, from the weakest to the strongest.
    pub const LEVELS: [(&str, Self); 4] = [
        ("easy", Self::Ordinary),
        ("medium", Self::Fallible(Percent(60))),
        ("hard", Self::Fallible(Percent(90))),
        ("expert", Self::Expert),
    ];
}

impl Player for Computer {
    #[inline(always)]
    fn choose(&mut self, position: &Position, rng: &mut dyn Rng) -> Result<Move, Fault> {
        let choice = match *self {
            Self::Random => position.random_move(rng),
            Self::Ordinary => ordinary_move(position, rng),
            Self::Smart => smart_move(position),
            Self::Fallible(chance) => fallible_move(chance, position, rng),
            Self::Expert => expert_move(position, rng),
        };
        choice.ok_or_else(|| IllegalMove::GameOver.into())
    }
}

fn smart_move(position: &Position) -> Option<Move> {
    let last_move = || match position.rules().ending() {
        Ending::Normal => foresight::win_on_the_spot(position),
        Ending::Misere => None,
    };
    last_move().or_else(|| position.analyze().winning_move()).or_else(|| {
        let (index, sticks) = open_rows(position).max_by_key(|&(_, sticks)| sticks)?;
        Move::at(index, position.rules().take().amounts(sticks).nth(0))
    })
}

fn fallible_move(chance: Percent, position: &Position, rng: &mut dyn Rng) -> Option<Move> {
    if random::up_to(99, rng) < chance.get() {
        smart_move(position)
    } else {
        position.random_move(rng)
    }
}

fn ordinary_move(position: &Position, rng: &mut dyn Rng) -> Option<Move> {
    let foreseen = foresight::win_on_the_spot(position);
    foreseen.or_else(|| wary_move(position, rng)).or_else(|| position.random_move(rng))
}

fn expert_move(position: &Position, rng: &mut dyn Rng) -> Option<Move> {
    const SMALL_AMOUNTS: u64 = 3;
    random::pick(|| position.analyze().winning_moves(), rng).or_else(|| {
        let (index, sticks) = random::pick(|| open_rows(position), rng)?;
        let amounts = position.rules().take().amounts(sticks);
        Move::at(index, amounts.nth(random::up_to(amounts.len().min(SMALL_AMOUNTS) - 1, rng)))
    })
}

/// On the last open row of a misère game, a random move that does not end it.
fn wary_move(position: &Position, rng: &mut dyn Rng) -> Option<Move> {
    let mut open = open_rows(position);
    let (index, sticks) = open.next()?;
    if position.rules().ending() == Ending::Normal || open.next().is_some() {
        return None;
    }
    let amounts = foresight::keeping_open(position.rules().take(), sticks);
    Move::at(index, amounts.nth(random::up_to(amounts.len().checked_sub(1)?, rng)))
}

impl FromStr for Computer {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = text.trim().to_ascii_lowercase();
        if let Some(chance) = name.strip_prefix("smart:") {
            return Ok(Self::Fallible(Percent::new(parse_number(chance)?)?));
        }
        let plain =
            [("random", Self::Random), ("ordinary", Self::Ordinary), ("smart", Self::Smart)];
        let found = plain.into_iter().chain(Self::LEVELS).find(|&(known, _)| known == name);
        found.map(|(_, computer)| computer).ok_or_else(|| ParseError::UnknownPlayer(excerpt(text)))
    }
}

impl fmt::Display for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.pad("random"),
            Self::Ordinary => f.pad("ordinary"),
            Self::Smart => f.pad("smart"),
            Self::Expert => f.pad("expert"),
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
