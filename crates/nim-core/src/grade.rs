use alloc::vec::Vec;

use rand::Rng;

use crate::{Board, Fault, Move, Outcome, Player, Position, Score};

/// A player's exact score over any positions, with the smallest ones that it got wrong.
///
/// In a won position every winning move is right, and in a lost one every legal move is.
///
/// ```
/// use nim_core::{Board, Computer, Grade, Rules, Solver, seeded};
///
/// let (mut grade, mut solver, mut rng) = (Grade::new(), Solver::new(Rules::default()), seeded(7));
/// for board in Board::new([1, 3, 5, 7])?.sub_boards() {
///     grade.ask(Computer::Smart, &solver.position(board)?, &mut rng)?;
/// }
/// assert_eq!((grade.score().turns(), grade.score().kept()), (383, 336));
/// assert!(grade.failures().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grade {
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
        let before = position.analyze().outcome();
        let answer = player.choose(position, rng);
        let played = answer.as_ref().ok().copied();
        match answer.and_then(|next| Ok(position.after(next)?)) {
            Ok(left) => {
                let wins = left.analyze().outcome() == Outcome::Loss;
                self.score.count_move(before, wins);
                if before == Outcome::Win && !wins {
                    self.note_failure(position, played, None);
                }
                Ok(())
            }
            Err(fault) => {
                self.score.count_fault(before, &fault);
                self.note_failure(position, played, Some(fault.clone()));
                Err(fault)
            }
        }
    }

    /// The score so far. Its turns are the positions asked.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The failures with the fewest sticks, fewest first, and each board once. It is empty if
    /// play was perfect.
    pub fn failures(&self) -> &[Failure] {
        &self.failures
    }

    fn note_failure(&mut self, position: &Position, played: Option<Move>, fault: Option<Fault>) {
        fn order(board: &Board) -> (u128, &Board) {
            (board.sticks(), board)
        }
        let board = position.board();
        let place = self.failures.binary_search_by_key(&order(board), |kept| order(&kept.board));
        if let Err(place @ ..Self::MAX_FAILURES) = place {
            let winning_moves = position.analyze().winning_moves().collect();
            let failure = Failure { board: board.clone(), played, winning_moves, fault };
            self.failures.insert(place, failure);
            self.failures.truncate(Self::MAX_FAILURES);
        }
    }
}

/// A position in which a graded player threw away the win, or gave no legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Failure {
    board: Board,
    played: Option<Move>,
    winning_moves: Vec<Move>,
    #[cfg_attr(feature = "serde", serde(skip))]
    fault: Option<Fault>,
}

impl Failure {
    /// The board that was asked.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The player's move, legal or not, if it gave one.
    pub fn played(&self) -> Option<Move> {
        self.played
    }

    /// The moves that win. A lost position has none.
    pub fn winning_moves(&self) -> &[Move] {
        &self.winning_moves
    }

    /// What went wrong, if it was more than a poor move.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }
}
