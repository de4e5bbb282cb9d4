use alloc::string::String;
use core::iter;

use super::balance::{Balance, Verdict};
use crate::values::words;
use crate::{Ending, Move, Outcome, Period, Position};

/// Which part of the theory decides a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// The game is over, so the ending decides.
    NoMove,
    /// The nim-sum is 0, so every move loses.
    EvenColumns,
    /// The nim-sum is not 0, and a move that makes it 0 wins.
    OddColumns,
    /// In misère play just one value is above 1, so a move can leave an odd number of 1s alone.
    MisereBorder,
    /// In misère play no value is above 1, so an odd number of 1s loses.
    MisereException {
        /// How many values are 1.
        ones: usize,
    },
}

/// Who wins a position, how and why. An analysis comes from [`Position::analyze`], and allocates
/// only to give words.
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
    balance: Balance,
}

impl<'a> Analysis<'a> {
    #[inline]
    pub(super) fn new(position: &'a Position) -> Self {
        Self { position, balance: Balance::of(position, 1) }
    }

    /// Whether the player to move wins. A finished game is a loss, or in misère play a win.
    pub fn outcome(self) -> Outcome {
        self.balance.outcome()
    }

    /// Why the outcome is what it is.
    pub fn reason(self) -> Reason {
        match (self.balance.large_values, self.nim_sum()) {
            _ if self.position.is_over() => Reason::NoMove,
            (0, _) => Reason::MisereException { ones: self.values().filter(|&v| v == 1).count() },
            (1, _) => Reason::MisereBorder,
            (_, 0) => Reason::EvenColumns,
            _ => Reason::OddColumns,
        }
    }

    /// The first of the [`winning_moves`](Self::winning_moves), if there is any.
    #[inline]
    pub fn winning_move(self) -> Option<Move> {
        if self.is_misere_exception() || self.borders_misere_exception() {
            return self.winning_moves().next();
        }
        // Away from the exception each row's target is one XOR, which keeps a long scan short.
        let take = self.position.rules().take();
        let nim_sum = self.nim_sum();
        self.position.values().specialised(move |values| {
            let rows = self.position.board().rows();
            let amount = |&sticks: &u64| {
                let value = values.of(sticks);
                values.take_to(take, sticks, (value, value ^ nim_sum), 0)
            };
            // A loop over single rows is so short that its speed depends on where it is in memory.
            let have_no_win = |rows: &&[u64; 8]| rows.iter().all(|sticks| amount(sticks).is_none());
            let passed = 8 * rows.as_chunks().0.iter().take_while(have_no_win).count();
            iter::zip(passed.., &rows[passed..])
                .find_map(|(index, row)| Move::at(index, amount(row)?))
        })
    }

    /// Every move that leaves the opponent a loss, lazily, by row and then by take.
    pub fn winning_moves(self) -> impl Iterator<Item = Move> + 'a {
        self.position.board().rows().iter().enumerate().flat_map(move |(index, &sticks)| {
            let above = move |&floor: &u64| self.winning_take(sticks, floor);
            iter::successors(above(&0), above).filter_map(move |take| Move::at(index, take))
        })
    }

    /// Whether `next` is one of the [`winning_moves`](Self::winning_moves).
    pub fn is_winning(self, next: Move) -> bool {
        self.judge(Some(next)).kept
    }

    /// The verdict on an answer, which may be illegal or missing.
    pub(crate) fn judge(self, answer: Option<Move>) -> Verdict {
        match answer.map(|next| (next, self.position.sticks_after(next))) {
            Some((next, Ok(sticks))) => self.balance.judge(self.position, next, sticks).0,
            _ => self.balance.without_a_move(),
        }
    }

    /// The XOR of the rows' values.
    pub fn nim_sum(self) -> u64 {
        self.balance.nim_sum
    }

    /// Each row's normal-play Grundy value: the least number that is not the value of a row one
    /// move away.
    pub fn values(self) -> impl ExactSizeIterator<Item = u64> + 'a {
        self.position.board().rows().iter().map(move |&sticks| self.position.values().of(sticks))
    }

    /// The value of any row of `sticks`, which is known at least up to the position's largest row.
    pub fn value_of(self, sticks: u64) -> Option<u64> {
        let values = self.position.values();
        values.covers(sticks).then(|| values.of(sticks))
    }

    /// Words that complete "a row's value is ...", unless the values come from a table.
    pub fn value_formula(self) -> Option<String> {
        words::formula(self.position.values())
    }

    /// The sizes at which a lone row is lost under these rules, lazily and in ascending order. The
    /// sizes are known at least up to the position's largest row, and may have no end.
    ///
    /// ```
    /// use nim_core::{Ending, Position, Rules, Take};
    ///
    /// let position = Position::new("21".parse()?, Rules::new(Ending::Misere, Take::at_most(3)?))?;
    /// assert!(position.analyze().losing_sizes().take(3).eq([1, 5, 9]));
    /// let pattern = position.analyze().losing_pattern().unwrap();
    /// assert_eq!(pattern, "the losing sizes are those with n mod 4 = 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn losing_sizes(self) -> impl Iterator<Item = u64> + 'a {
        self.position.values().sizes(self.losing_value())
    }

    /// A sentence that describes all the [`losing_sizes`](Self::losing_sizes), if one is proven.
    pub fn losing_pattern(self) -> Option<String> {
        words::losing_pattern(self.position.values(), self.losing_value())
    }

    fn losing_value(self) -> u64 {
        (self.position.rules().ending() == Ending::Misere).into()
    }

    /// How the values repeat, if they do and the values computed so far prove it.
    ///
    /// With a set of takes, a [`Solver`](crate::Solver) that has seen larger rows may know more.
    /// To search as far as the work limit allows, prepare a row of `u64::MAX`. The Fibonacci
    /// numbers, squares and primes never have a proven period.
    pub fn period(self) -> Option<Period> {
        self.position.values().period()
    }

    /// Whether this is misère play with every value 0 or 1, which reverses the outcome.
    pub fn is_misere_exception(self) -> bool {
        self.balance.large_values == 0
    }

    /// Whether this is misère play with just one value above 1, so that a move can bring on the
    /// exception.
    pub fn borders_misere_exception(self) -> bool {
        self.balance.large_values == 1
    }

    /// The smallest winning take above `floor` from a row of `sticks`.
    fn winning_take(self, sticks: u64, floor: u64) -> Option<u64> {
        let values = self.position.values();
        let value = values.of(sticks);
        let target = self.balance.losing_value_for(value);
        values.take_to(self.position.rules().take(), sticks, (value, target), floor)
    }
}

/// Writes `board`, `rules`, `outcome`, `values`, `nim_sum` and `winning_moves`.
#[cfg(feature = "serde")]
impl serde::Serialize for Analysis<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        use crate::lazy::Lazy;

        let mut fields = serializer.serialize_struct("Analysis", 6)?;
        fields.serialize_field("board", self.position.board())?;
        fields.serialize_field("rules", self.position.rules())?;
        fields.serialize_field("outcome", &self.outcome())?;
        fields.serialize_field("values", &Lazy(|| self.values()))?;
        fields.serialize_field("nim_sum", &self.nim_sum())?;
        fields.serialize_field("winning_moves", &Lazy(|| self.winning_moves()))?;
        fields.end()
    }
}
