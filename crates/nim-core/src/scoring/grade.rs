use alloc::vec::Vec;

use rand::Rng;

use crate::{Board, Failure, Fault, Move, Player, Position, Score, Standard};

/// A player's exact score over any positions, with the smallest ones that it got wrong.
///
/// In a won position every winning move is right, and in a lost one every legal move is.
///
/// ```
/// use nim_core::{Board, Computer, Grade, Rules, Solver, seeded};
///
/// let mut grade = Grade::new();
/// let mut solver = Solver::new(Rules::default());
/// let mut rng = seeded(7);
/// for board in Board::new([1, 3, 5, 7])?.sub_boards() {
///     grade.ask(Computer::Smart, &solver.position(board)?, &mut rng)?;
/// }
/// assert_eq!((grade.score().turns(), grade.score().kept()), (383, 336));
/// assert!(grade.failures().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Grade {
    standard: Standard,
    right: u64,
    score: Score,
    failures: Vec<Failure>,
}

impl Grade {
    /// How many failures are kept.
    pub const MAX_FAILURES: usize = 10;

    /// A grade with nothing asked yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A grade that counts only the wins that `standard` expects: as chances, as kept wins and as
    /// a failure's winning moves.
    pub fn with_standard(standard: Standard) -> Self {
        Self { standard, ..Self::default() }
    }

    /// Asks `player` for its move in `position` and marks it. A finished position is passed over.
    ///
    /// # Errors
    ///
    /// If the player gives no legal move. That is counted as a failure, and grading can go on.
    pub fn ask(
        &mut self,
        mut player: impl Player,
        position: &Position,
        rng: &mut dyn Rng,
    ) -> Result<(), Fault> {
        if position.is_over() {
            return Ok(());
        }
        let answer = player.choose(position, rng);
        let played = answer.as_ref().ok().copied();
        let fault = answer.and_then(|next| Ok(position.sticks_after(next)?)).err();
        let verdict = self.standard.judge(position, played);
        self.score.count(verdict, fault.as_ref());
        if fault.is_some() || verdict.chance && !verdict.kept {
            self.note_failure(position, played, fault.as_ref());
        } else {
            self.right += 1;
        }
        fault.map_or(Ok(()), Err)
    }

    /// How many answers were legal and, where a win was expected, kept it.
    pub fn right(&self) -> u64 {
        self.right
    }

    /// The score so far, whose turns are the positions asked.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The failures with the fewest sticks, fewest first, and each position once. Perfect play has
    /// no failures.
    pub fn failures(&self) -> &[Failure] {
        &self.failures
    }

    fn note_failure(&mut self, position: &Position, played: Option<Move>, fault: Option<&Fault>) {
        fn order(board: &Board) -> (u128, &Board) {
            (board.sticks(), board)
        }
        let own_order = order(position.board());
        let place = self.failures.partition_point(|kept| order(kept.board()) <= own_order);
        let is_new = || self.failures.iter().all(|kept| kept.position() != position);
        if place < Self::MAX_FAILURES && is_new() {
            let failure = Failure::new(self.standard, position.clone(), played, fault.cloned());
            self.failures.insert(place, failure);
            self.failures.truncate(Self::MAX_FAILURES);
        }
    }
}
