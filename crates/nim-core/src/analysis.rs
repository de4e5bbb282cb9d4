use core::fmt;

use crate::{Ending, Move, Period, Position};

/// What perfect play on both sides brings the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Outcome {
    /// The player to move can force a win.
    Win,
    /// The other player can.
    Loss,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Loss => "loss",
        })
    }
}

/// Who wins a position, how and why. It comes from [`Position::analyze`], and never allocates.
///
/// Each row has a value, and the nim-sum is their XOR. The player to move loses exactly when it is
/// 0. Misère play has one exception: when every value is 0 or 1, that player loses exactly when an
/// odd number of them are 1.
///
/// ```
/// use nim_core::{Move, Outcome, Position, Rules};
///
/// let position = Position::new("3,4,5".parse()?, Rules::default())?;
/// let analysis = position.analyze();
/// assert_eq!(analysis.nim_sum(), 3 ^ 4 ^ 5);
/// assert_eq!(analysis.outcome(), Outcome::Win);
/// assert_eq!(analysis.winning_moves().collect::<Vec<_>>(), [Move::new(1, 2)?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Analysis<'a> {
    position: &'a Position,
    nim_sum: u64,
    /// In misère play, how many values are above 1. Counting stops at two.
    large_values: Option<usize>,
}

impl<'a> Analysis<'a> {
    #[inline]
    pub(crate) fn new(position: &'a Position) -> Self {
        let values = || position.board().rows().iter().map(|&sticks| position.values().of(sticks));
        let nim_sum = values().fold(0, |sum, value| sum ^ value);
        let large_values = (position.rules().ending() == Ending::Misere)
            .then(|| values().filter(|&value| value > 1).take(2).count());
        Self { position, nim_sum, large_values }
    }

    /// Whether the player to move wins. A finished game is a loss, or in misère play a win.
    #[inline]
    pub fn outcome(self) -> Outcome {
        let losing_sum = u64::from(self.is_misere_exception());
        if self.nim_sum == losing_sum { Outcome::Loss } else { Outcome::Win }
    }

    /// One winning move, if there is any: the largest winning take in the first row that has one.
    ///
    /// So when ending the game at once wins, this move does.
    #[inline]
    pub fn winning_move(self) -> Option<Move> {
        self.winning_takes_by_row()
            .find_map(|(index, mut takes)| Move::at(index, takes.next_back()?))
    }

    /// Every move that leaves the opponent a loss, lazily, by row and then by take.
    pub fn winning_moves(self) -> impl Iterator<Item = Move> + 'a {
        self.winning_takes_by_row()
            .flat_map(|(index, takes)| takes.filter_map(move |take| Move::at(index, take)))
    }

    /// Whether `next` is one of the [`winning_moves`](Self::winning_moves).
    pub fn is_winning(self, next: Move) -> bool {
        let sticks = self.position.board().rows().get(next.row().wrapping_sub(1));
        sticks.is_some_and(|&sticks| self.winning_takes(sticks).any(|take| take == next.take()))
    }

    /// The XOR of the rows' values.
    #[inline]
    pub fn nim_sum(self) -> u64 {
        self.nim_sum
    }

    /// Each row's normal-play Grundy value: its size, its size modulo one more than the bound, or
    /// for a set of takes the least number that is not the value of a row one move away.
    pub fn values(self) -> impl ExactSizeIterator<Item = u64> + 'a {
        self.position.board().rows().iter().map(move |&sticks| self.position.values().of(sticks))
    }

    /// The value of any row of `sticks`. It is known at least up to the position's largest row.
    pub fn value_of(self, sticks: u64) -> Option<u64> {
        let values = self.position.values();
        values.covers(sticks).then(|| values.of(sticks))
    }

    /// How the values repeat, if they do and the values computed so far prove it.
    pub fn period(self) -> Option<Period> {
        self.position.values().period()
    }

    /// Whether this is misère play with every value 0 or 1, which reverses the outcome.
    #[inline]
    pub fn is_misere_exception(self) -> bool {
        self.large_values == Some(0)
    }

    /// Whether this is misère play with just one value above 1, so that a move can bring on the
    /// exception.
    pub fn borders_misere_exception(self) -> bool {
        self.large_values == Some(1)
    }

    #[inline]
    fn winning_takes_by_row(
        self,
    ) -> impl Iterator<Item = (usize, impl DoubleEndedIterator<Item = u64>)> {
        let rows = self.position.board().rows().iter();
        rows.map(move |&sticks| self.winning_takes(sticks)).enumerate()
    }

    /// Just one value for a row makes the whole a loss: the one that cancels the other rows, or
    /// misses that by 1 where they would bring on the misère exception.
    #[inline]
    fn winning_takes(self, sticks: u64) -> impl DoubleEndedIterator<Item = u64> {
        let values = self.position.values();
        let value = values.of(sticks);
        let others_are_small = self.large_values == Some(usize::from(value > 1));
        values.takes_to(sticks, self.nim_sum ^ value ^ u64::from(others_are_small))
    }
}

/// Writes `board`, `rules`, `outcome`, `values`, `nim_sum` and `winning_moves`.
#[cfg(feature = "serde")]
impl serde::Serialize for Analysis<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::{Serialize, Serializer, ser::SerializeStruct};

        /// A sequence that is written as it is computed, since it can be very long.
        struct Lazy<F>(F);

        impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Lazy<F> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.0())
            }
        }

        let mut fields = serializer.serialize_struct("Analysis", 6)?;
        fields.serialize_field("board", self.position.board())?;
        fields.serialize_field("rules", self.position.rules())?;
        fields.serialize_field("outcome", &self.outcome())?;
        fields.serialize_field("values", &Lazy(|| self.values()))?;
        fields.serialize_field("nim_sum", &self.nim_sum)?;
        fields.serialize_field("winning_moves", &Lazy(|| self.winning_moves()))?;
        fields.end()
    }
}
