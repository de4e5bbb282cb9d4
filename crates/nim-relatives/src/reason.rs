use alloc::vec::Vec;

/// The numbers that decide a position, with which a person can check its outcome.
///
/// ```
/// use nim_relatives::{Reason, Solver};
///
/// let answer = Solver::new("kayles".parse()?).solve(&"1,11".parse()?)?;
/// assert_eq!(answer.reason(), &Reason::RowValues { nim_sum: 7 });
/// assert_eq!(answer.row_values(), Some(&[1, 6][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Separate rows are lost when their [values](crate::Answer::row_values) have a nim-sum of 0.
    RowValues {
        /// The exclusive or of the values.
        nim_sum: u64,
    },
    /// A search finds the whole board's value, and the board is lost when that is 0.
    BoardValue {
        /// The least number that is not the value of a board one move away.
        value: u64,
    },
    /// In Wythoff's game, a board is lost when it is the one lost pair with its difference.
    WythoffPair {
        /// The lost pair with the board's difference, the smaller row first.
        pair: [u128; 2],
    },
    /// In Moore's Nim, a board is lost when each binary column's count is a multiple of K+1.
    Columns {
        /// How many rows have a 1 in each column, from the ones' column upwards.
        counts: Vec<u64>,
        /// K+1.
        divisor: u128,
    },
    /// In staircase Nim, a board is lost when rows 1, 3, 5 and so on have a nim-sum of 0.
    OddRows {
        /// The exclusive or of the odd rows.
        nim_sum: u64,
    },
    /// In Fibonacci Nim, a pile is lost when its smallest term cannot be taken.
    FibonacciSum {
        /// The Fibonacci numbers that sum to the pile, largest first, with no two neighbours.
        terms: Vec<u64>,
        /// The most that this move may take.
        largest_take: u64,
    },
    /// Misère Nim is lost when the nim-sum is 0 or, if no row has more than 1, when it is 1.
    MisereNim {
        /// The exclusive or of the rows.
        nim_sum: u64,
        /// How many rows have 1, if no row has more.
        ones: Option<u64>,
    },
    /// In other misère play no number decides. A board is lost when it has a move, and a search
    /// finds that each move leaves a won board.
    MisereSearch,
}
