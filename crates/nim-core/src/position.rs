use core::hash::{Hash, Hasher};
use core::{hint::select_unpredictable, ops::Add};

use rand::Rng;

use crate::{Analysis, Board, IllegalMove, LimitError, Move, Rules, Solver, Take};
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
    /// Kept up to date, since every turn asks for it more than once.
    #[cfg_attr(feature = "serde", serde(skip))]
    move_count: u128,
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
        self.move_count
    }

    /// Every legal move, lazily, by row and then by take.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + '_ {
        let take = self.rules.take();
        self.board.rows().iter().enumerate().flat_map(move |(index, &sticks)| {
            (0..take.count(sticks)).filter_map(move |rank| Move::at(index, take.nth(rank)))
        })
    }

    /// A legal move, each as likely as any other, or `None` if the game is over.
    #[inline(always)]
    pub fn random_move(&self, rng: &mut dyn Rng) -> Option<Move> {
        if self.is_over() {
            return None;
        }
        let rank = random::below(self.move_count, rng);
        let (rows, take) = (self.board.rows(), self.rules.take());
        // The commonest case is compiled apart, in 64 bits and with no `match` on each row.
        let (index, rank_in_row) = match (take, u64::try_from(self.move_count)) {
            (Take::Any, Ok(_)) => locate(rank as u64, rows, |sticks| Take::Any.count(sticks)),
            _ => locate(rank, rows, |sticks| take.count(sticks)),
        };
        Move::at(index, take.nth(rank_in_row))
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
        let counts = board.rows().iter().map(|&sticks| u128::from(rules.take().count(sticks)));
        Self { move_count: counts.sum(), board, rules, values }
    }

    #[inline]
    pub(crate) fn values(&self) -> &Values {
        &self.values
    }

    /// The one place where moves are judged. An illegal move changes nothing.
    #[inline(always)]
    pub(crate) fn apply(&mut self, next: Move) -> Result<(), IllegalMove> {
        let (index, take) = (next.row().wrapping_sub(1), next.take());
        match self.board.rows().get(index) {
            Some(&sticks) if take <= sticks && self.rules.take().allows(take) => {
                self.set_row(index, sticks - take);
                Ok(())
            }
            _ => Err(self.objection(next)),
        }
    }

    /// Takes back a move that was applied.
    pub(crate) fn revert(&mut self, played: Move) {
        let index = played.row() - 1;
        self.set_row(index, self.board.rows()[index] + played.take());
    }

    /// Goes back to a position that this one came from.
    #[inline]
    pub(crate) fn reset(&mut self, earlier: &Self) {
        self.board.rows_mut().copy_from_slice(earlier.board.rows());
        self.move_count = earlier.move_count;
    }

    #[inline(always)]
    fn set_row(&mut self, index: usize, sticks: u64) {
        let (row, take) = (&mut self.board.rows_mut()[index], self.rules.take());
        let [lost, gained] = [*row, sticks].map(|sticks| u128::from(take.count(sticks)));
        *row = sticks;
        self.move_count = self.move_count - lost + gained;
    }

    /// What is wrong with a move that was refused.
    #[cold]
    fn objection(&self, next: Move) -> IllegalMove {
        let (row, take, rows) = (next.row(), next.take(), self.board.rows());
        match rows.get(row.wrapping_sub(1)) {
            _ if self.is_over() => IllegalMove::GameOver,
            None => IllegalMove::NoSuchRow { row, rows: rows.len() },
            Some(&sticks) if sticks < take => IllegalMove::TooFewSticks { row, sticks, take },
            Some(_) => IllegalMove::NotAllowed { take, allowed: self.rules.take().clone() },
        }
    }
}

/// The index of the row that holds the move of this rank, and the move's rank within that row.
#[inline]
fn locate<N>(rank: N, rows: &[u64], moves_in: impl Fn(u64) -> u64) -> (usize, u64)
where
    N: Copy + Ord + Add<Output = N> + From<u64> + Into<u128>,
{
    // The row is unpredictable, so passing over all of them beats a branch that stops at it.
    let (mut index, mut moves, mut earlier_moves) = (0, N::from(0), N::from(0));
    for &sticks in rows {
        moves = moves + moves_in(sticks).into();
        index += usize::from(moves <= rank);
        earlier_moves = select_unpredictable(moves <= rank, moves, earlier_moves);
    }
    (index, (rank.into() - earlier_moves.into()) as u64)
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
