use core::hash::{Hash, Hasher};

use rand::Rng;

use crate::{Analysis, Board, IllegalMove, LimitError, Move, Rules, Solver};
use crate::{random, solver::Values};

/// A board with rules prepared for it, and so for every board that play can lead to.
///
/// Both players have the same moves, so a position does not say whose turn it is.
///
/// ```
/// use nim_core::{Move, Position, Rules};
///
/// let position = Position::new("1,3,5".parse()?, Rules::default())?;
/// assert_eq!(position.move_count(), 9);
/// assert_eq!(position.after(Move::new(3, 4)?)?.board().rows(), [1, 3, 1]);
/// let refusal = position.after(Move::new(2, 4)?).unwrap_err();
/// assert_eq!(refusal.to_string(), "row 2 has only 3 sticks, not 4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Position {
    board: Board,
    rules: Rules,
    #[cfg_attr(feature = "serde", serde(skip))]
    values: Values,
}

impl Position {
    /// Prepares `rules` for one board. For many boards, keep a [`Solver`].
    ///
    /// # Errors
    ///
    /// Only with a set of takes, as for [`Solver::position`].
    pub fn new(board: Board, rules: Rules) -> Result<Self, LimitError> {
        Solver::new(rules).position(board)
    }

    /// The rows of sticks.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Who wins from here, how and why.
    #[inline]
    pub fn analyze(&self) -> Analysis<'_> {
        Analysis::new(self)
    }

    /// Whether no move is left.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.move_count() == 0
    }

    /// How many legal moves there are.
    #[inline]
    pub fn move_count(&self) -> u128 {
        self.moves_in_each_row().map(u128::from).sum()
    }

    /// Every legal move, lazily, by row and then by take.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.moves_in_each_row().enumerate().flat_map(move |(index, count)| {
            (0..count).filter_map(move |rank| Move::at(index, self.rules.take().nth(rank)))
        })
    }

    /// A legal move, each as likely as any other, or `None` if the game is over.
    #[inline]
    pub fn random_move(&self, rng: &mut dyn Rng) -> Option<Move> {
        let mut rank = random::up_to_wide(self.move_count().checked_sub(1)?, rng);
        for (index, count) in self.moves_in_each_row().enumerate() {
            match rank.checked_sub(count.into()) {
                Some(rest) => rank = rest,
                None => return Move::at(index, self.rules.take().nth(rank as u64)),
            }
        }
        None
    }

    /// The position that `next` leaves to the other player.
    ///
    /// # Errors
    ///
    /// If the move is not legal here.
    pub fn after(&self, next: Move) -> Result<Self, IllegalMove> {
        let mut position = self.clone();
        position.apply(next)?;
        Ok(position)
    }

    pub(crate) fn prepared(board: Board, rules: Rules, values: Values) -> Self {
        Self { board, rules, values }
    }

    #[inline]
    pub(crate) fn values(&self) -> &Values {
        &self.values
    }

    /// The one place where moves are judged. An illegal move changes nothing.
    #[inline]
    pub(crate) fn apply(&mut self, next: Move) -> Result<(), IllegalMove> {
        let (row, take, rows) = (next.row(), next.take(), self.board.rows().len());
        let illegal = match self.board.rows_mut().get_mut(row.wrapping_sub(1)) {
            None => IllegalMove::NoSuchRow { row, rows },
            Some(&mut sticks) if sticks < take => IllegalMove::TooFewSticks { row, sticks, take },
            Some(sticks) if self.rules.take().allows(take) => {
                *sticks -= take;
                return Ok(());
            }
            Some(_) => IllegalMove::NotAllowed { take, allowed: self.rules.take().clone() },
        };
        Err(if self.is_over() { IllegalMove::GameOver } else { illegal })
    }

    /// Takes back a move that was applied.
    #[inline]
    pub(crate) fn revert(&mut self, played: Move) {
        self.board.rows_mut()[played.row() - 1] += played.take();
    }

    /// Goes back to a position that this one came from.
    #[inline]
    pub(crate) fn reset(&mut self, earlier: &Self) {
        self.board.rows_mut().copy_from_slice(earlier.board.rows());
    }

    #[inline]
    fn moves_in_each_row(&self) -> impl Iterator<Item = u64> {
        self.board.rows().iter().map(|&sticks| self.rules.take().count(sticks))
    }
}

// How far the values happen to be prepared is no part of a position's identity.
impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        (&self.board, &self.rules) == (&other.board, &other.rules)
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.board, &self.rules).hash(state);
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Position {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        #[serde(rename = "Position")]
        struct Unprepared {
            board: Board,
            rules: Rules,
        }
        let Unprepared { board, rules } = Unprepared::deserialize(deserializer)?;
        Self::new(board, rules).map_err(serde::de::Error::custom)
    }
}
