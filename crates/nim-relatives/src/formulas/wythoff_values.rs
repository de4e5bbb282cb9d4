//! The values of Wythoff's game, which no formula gives.

use alloc::vec::Vec;

/// All values up to here take a tenth of a second. The time grows with the cube of the row.
const LARGEST_ROW: usize = 2000;
/// A value is at most the number of sticks on the board.
const WORDS: usize = 2 * LARGEST_ROW / 64 + 1;

/// A set of values, with a bit for each.
type Set = [u64; WORDS];

/// The boards are computed in the order of their larger row, and then of their smaller one.
#[derive(Debug, Default)]
pub(crate) struct WythoffValues {
    /// The value of a board stands at `[larger][smaller]`.
    values: Vec<Vec<u16>>,
    /// The values so far of the boards with a row of each size, and with each difference. They are
    /// just what the moves from the next such board reach.
    with_row: Vec<Set>,
    with_difference: Vec<Set>,
}

impl WythoffValues {
    pub(super) fn get(&mut self, first: u64, second: u64) -> Option<u64> {
        let larger = usize::try_from(first.max(second)).ok().filter(|&row| row <= LARGEST_ROW)?;
        while self.values.len() <= larger {
            self.grow();
        }
        Some(self.values[larger][first.min(second) as usize].into())
    }

    fn grow(&mut self) {
        let larger = self.values.len();
        self.with_row.push([0; WORDS]);
        self.with_difference.push([0; WORDS]);
        let values = (0..=larger).map(|smaller| self.compute(smaller, larger)).collect();
        self.values.push(values);
    }

    fn compute(&mut self, smaller: usize, larger: usize) -> u16 {
        let Self { with_row, with_difference, .. } = self;
        let diagonal = &mut with_difference[larger - smaller];
        let reached =
            |word: usize| with_row[smaller][word] | with_row[larger][word] | diagonal[word];
        let word = (0..WORDS).take_while(|&word| reached(word) == u64::MAX).count();
        let bit = reached(word).trailing_ones();
        with_row[smaller][word] |= 1 << bit;
        with_row[larger][word] |= 1 << bit;
        diagonal[word] |= 1 << bit;
        64 * word as u16 + bit as u16
    }
}
