use alloc::{collections::BTreeMap, vec::Vec};
use core::cmp::Reverse;

use crate::{Match, Score, Seat};

/// The results of a tournament between numbered entrants. The matches may come in any order.
///
/// An entrant that never gave a legal move against an opponent is credited no win against it, so
/// two broken programs do not share points for each other's forfeits.
///
/// ```
/// use nim_core::{Computer, Match, Position, Rules, Standings, seeded};
///
/// let mut series = Match::new(Position::new("1,3,5,7".parse()?, Rules::default())?)?;
/// series.play(Computer::Random, Computer::Smart, &mut seeded(7))?;
/// let mut standings = Standings::new();
/// standings.record([0, 1], &series);
/// assert_eq!((standings.ranked()[0].entrant, standings.wins(1, 0)), (1, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standings {
    /// Each entrant's results against each opponent, by the two numbers in that order.
    sides: BTreeMap<(usize, usize), Standing>,
}

/// One entrant's line in the [`Standings`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Standing {
    /// The number that the entrant was given.
    pub entrant: usize,
    /// One more than the number of entrants with more wins, so that ties share a place.
    pub place: usize,
    /// How many games the entrant had.
    pub games: u64,
    /// How many games the entrant won.
    pub wins: u64,
    /// How the entrant used its turns.
    pub score: Score,
}

impl Standing {
    fn add(&mut self, games: u64, wins: u64, score: &Score) {
        self.games += games;
        self.wins += wins;
        self.score.merge(score);
    }
}

impl Standings {
    /// Standings with no games yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a match whose first and second players were these entrants.
    pub fn record(&mut self, [first, second]: [usize; 2], series: &Match) {
        for (seat, key) in [(Seat::First, (first, second)), (Seat::Second, (second, first))] {
            let side = self.sides.entry(key).or_default();
            side.add(series.games(), series.wins(seat), &series.score(seat));
        }
    }

    /// How many games `entrant` won against `opponent`.
    pub fn wins(&self, entrant: usize, opponent: usize) -> u64 {
        let side = self.sides.get(&(entrant, opponent));
        side.filter(|side| side.score.moves() > 0).map_or(0, |side| side.wins)
    }

    /// Each entrant's totals, most wins first, and ties in the order of their numbers.
    pub fn ranked(&self) -> Vec<Standing> {
        let mut totals = BTreeMap::new();
        for (&(entrant, opponent), side) in &self.sides {
            let total =
                totals.entry(entrant).or_insert(Standing { entrant, ..Standing::default() });
            total.add(side.games, self.wins(entrant, opponent), &side.score);
        }
        let mut ranked: Vec<Standing> = totals.into_values().collect();
        ranked.sort_by_key(|standing| Reverse(standing.wins));
        for index in 0..ranked.len() {
            let wins = ranked[index].wins;
            ranked[index].place = 1 + ranked.partition_point(|other| other.wins > wins);
        }
        ranked
    }
}
