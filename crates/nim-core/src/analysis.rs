use core::{fmt, iter};

use crate::{Ending, Move, Period, Position, solver::Values};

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
    stage: Stage,
}

/// How near a position is to the misère exception.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    /// Normal play, or two or more values are above 1.
    Plain,
    /// One value is above 1.
    Border,
    /// No value is above 1.
    Exception,
}

impl Stage {
    #[inline(never)]
    fn of_misere(rows: &[u64], values: &Values) -> Self {
        match rows.iter().filter(|&&sticks| values.of(sticks) > 1).take(2).count() {
            0 => Self::Exception,
            1 => Self::Border,
            _ => Self::Plain,
        }
    }
}

impl<'a> Analysis<'a> {
    #[inline]
    pub(crate) fn new(position: &'a Position) -> Self {
        let (rows, values) = (position.board().rows(), position.values());
        let nim_sum =
            values.hoisted(|values| rows.iter().fold(0, |sum, &row| sum ^ values.of(row)));
        Self::with_nim_sum(position, nim_sum)
    }

    /// The analysis of the position that `played` has just left, given the nim-sum before it. Only
    /// one row has changed, so the new nim-sum needs no pass over the board.
    #[inline(always)]
    pub(crate) fn following(position: &'a Position, played: Move, earlier_sum: u64) -> Self {
        let (sticks, values) = (position.board().rows()[played.row() - 1], position.values());
        let change = values.of(sticks + played.take()) ^ values.of(sticks);
        Self::with_nim_sum(position, earlier_sum ^ change)
    }

    #[inline(always)]
    fn with_nim_sum(position: &'a Position, nim_sum: u64) -> Self {
        let stage = match position.rules().ending() {
            Ending::Normal => Stage::Plain,
            Ending::Misere => Stage::of_misere(position.board().rows(), position.values()),
        };
        Self { position, nim_sum, stage }
    }

    /// Whether the player to move wins. A finished game is a loss, or in misère play a win.
    #[inline]
    pub fn outcome(self) -> Outcome {
        let losing_sum = u64::from(self.is_misere_exception());
        if self.nim_sum == losing_sum { Outcome::Loss } else { Outcome::Win }
    }

    /// The first of the [`winning_moves`](Self::winning_moves), if there is any.
    #[inline]
    pub fn winning_move(self) -> Option<Move> {
        self.position.values().hoisted(|values| {
            let rows = self.position.board().rows();
            let take = |&sticks: &u64| self.winning_take(values, sticks, 0);
            // A loop over single rows is so short that its speed depends on where it is in memory.
            let barren = |rows: &&[u64; 8]| rows.iter().all(|sticks| take(sticks).is_none());
            let passed = 8 * rows.as_chunks().0.iter().take_while(barren).count();
            iter::zip(passed.., &rows[passed..])
                .find_map(|(index, row)| Move::at(index, take(row)?))
        })
    }

    /// Every move that leaves the opponent a loss, lazily, by row and then by take.
    pub fn winning_moves(self) -> impl Iterator<Item = Move> + 'a {
        self.position.board().rows().iter().enumerate().flat_map(move |(index, &sticks)| {
            let above =
                move |&floor: &u64| self.winning_take(self.position.values(), sticks, floor);
            iter::successors(above(&0), above).filter_map(move |take| Move::at(index, take))
        })
    }

    /// Whether `next` is one of the [`winning_moves`](Self::winning_moves).
    pub fn is_winning(self, next: Move) -> bool {
        let sticks = self.position.board().rows().get(next.row().wrapping_sub(1));
        let from_there =
            |&sticks| self.winning_take(self.position.values(), sticks, next.take() - 1);
        sticks.and_then(from_there) == Some(next.take())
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
    ///
    /// With a set of takes, a [`Solver`](crate::Solver) that has seen larger rows may know more.
    /// To search as far as the work limit allows, prepare a row of `u64::MAX`.
    pub fn period(self) -> Option<Period> {
        self.position.values().period()
    }

    /// Whether this is misère play with every value 0 or 1, which reverses the outcome.
    #[inline]
    pub fn is_misere_exception(self) -> bool {
        self.stage == Stage::Exception
    }

    /// Whether this is misère play with just one value above 1, so that a move can bring on the
    /// exception.
    pub fn borders_misere_exception(self) -> bool {
        self.stage == Stage::Border
    }

    /// The smallest winning take above `floor` from a row of `sticks`.
    ///
    /// Just one value for the row makes the whole a loss: the one that cancels the other rows, or
    /// misses that by 1 where they would bring on the misère exception.
    #[inline(always)]
    fn winning_take(self, values: &Values, sticks: u64, floor: u64) -> Option<u64> {
        let value = values.of(sticks);
        let others_are_small = match self.stage {
            Stage::Plain => false,
            Stage::Border => value > 1,
            Stage::Exception => true,
        };
        values.take_to(sticks, value, self.nim_sum ^ value ^ u64::from(others_are_small), floor)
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
