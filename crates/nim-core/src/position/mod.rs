//! A board with its rules: the legal moves, who wins, and why.

pub(crate) mod analysis;
pub(crate) mod balance;
pub(crate) mod outcome;
pub(crate) mod solver;

use core::hash::{Hash, Hasher};
use core::{hint::select_unpredictable, ops::SubAssign};

use rand::Rng;

use crate::{Amounts, Board, Ending, IllegalMove, LimitError, Move, Rules, Seat, Take};
use crate::{random, values::Values};
use analysis::Analysis;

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
    /// The number of legal moves is kept up to date, since every turn asks for it more than once.
    #[cfg_attr(feature = "serde", serde(skip))]
    move_count: u128,
}

impl Position {
    /// Prepares `rules` for one board. For many boards, keep a [`Solver`](crate::Solver).
    ///
    /// # Errors
    ///
    /// Only with a set of takes, as for [`Solver::position`](crate::Solver::position).
    pub fn new(board: Board, rules: Rules) -> Result<Self, LimitError> {
        let mut values = Values::new(rules.take());
        values.prepare(&board)?;
        Ok(Self::prepared(board, rules, values))
    }

    /// The rows of sticks.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Who wins from here, how and why.
    #[inline]
    pub fn analyze(&self) -> Analysis<'_> {
        Analysis::new(self)
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.move_count() == 0
    }

    /// The winner if no move is left, given whose turn it would be.
    pub fn winner(&self, to_move: Seat) -> Option<Seat> {
        self.is_over().then(|| match self.rules.ending() {
            Ending::Normal => to_move.other(),
            Ending::Misere => to_move,
        })
    }

    /// How many legal moves there are.
    pub fn move_count(&self) -> u128 {
        self.move_count
    }

    /// What a move may take from row number `row`. A row that does not exist has no move.
    pub fn amounts(&self, row: usize) -> Amounts<'_> {
        self.rules.take().amounts(self.board.rows().get(row.wrapping_sub(1)).copied().unwrap_or(0))
    }

    /// Every legal move, lazily, by row and then by take.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.board.rows().iter().enumerate().flat_map(move |(index, &sticks)| {
            let amounts = self.rules.take().amounts(sticks);
            amounts.all_above(0).filter_map(move |take| Move::at(index, take))
        })
    }

    /// A legal move, each as likely as any other, or `None` if the game is over.
    #[inline(always)]
    pub fn random_move(&self, rng: &mut dyn Rng) -> Option<Move> {
        match (self.rules.take(), u32::try_from(self.move_count)) {
            (_, Ok(0)) => None,
            // In plain Nim a row has as many moves as sticks.
            (Take::Any, Ok(count)) => {
                let rank = random::below(count.into(), rng) as i64;
                let (index, rank) = locate(rank, self.board.rows().iter().map(|&row| row as i64));
                Move::at(index, rank as u64 + 1)
            }
            _ => self.random_move_by_rules(rng),
        }
    }

    /// Plays `next` in place, with no allocation, as a search's rollout needs.
    ///
    /// ```
    /// use nim_core::{Position, Rules, Seat, seeded};
    ///
    /// let mut position = Position::new("1,1,1".parse()?, Rules::default())?;
    /// let mut to_move = Seat::First;
    /// let mut rng = seeded(7);
    /// while let Some(next) = position.random_move(&mut rng) {
    ///     position.play(next)?;
    ///     to_move = to_move.other();
    /// }
    /// assert_eq!(position.winner(to_move), Some(Seat::First));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the move is not legal here, which leaves the position as it was.
    #[inline(always)]
    pub fn play(&mut self, next: Move) -> Result<(), IllegalMove> {
        // In plain Nim each stick that goes is one move fewer.
        if let Take::Any = self.rules.take()
            && let Some(row) = self.board.rows_mut().get_mut(next.row().wrapping_sub(1))
            && next.take() <= *row
        {
            *row -= next.take();
            self.move_count -= u128::from(next.take());
            return Ok(());
        }
        self.play_by_rules(next)
    }

    /// The position that `next` leaves to the other player.
    ///
    /// # Errors
    ///
    /// If the move is not legal here.
    pub fn after(&self, next: Move) -> Result<Self, IllegalMove> {
        let mut position = self.clone();
        position.play(next)?;
        Ok(position)
    }

    /// A position from `values` that are prepared for `board` already.
    fn prepared(board: Board, rules: Rules, values: Values) -> Self {
        let counts = board.rows().iter().map(|&sticks| rules.take().amounts(sticks).len());
        Self { move_count: counts.map(u128::from).sum(), board, rules, values }
    }

    fn values(&self) -> &Values {
        &self.values
    }

    /// [`random_move`](Self::random_move) for any take, in a position that has a move.
    #[inline(never)]
    fn random_move_by_rules(&self, rng: &mut dyn Rng) -> Option<Move> {
        let rank = random::below(self.move_count, rng) as i128;
        let rows = self.board.rows();
        let take = self.rules.take();
        let (index, rank) = locate(rank, rows.iter().map(|&row| take.amounts(row).len().into()));
        Move::at(index, take.amounts(rows[index]).nth(rank as u64))
    }

    /// [`play`](Self::play) for any take.
    #[inline(never)]
    fn play_by_rules(&mut self, next: Move) -> Result<(), IllegalMove> {
        let sticks = self.sticks_after(next)?;
        self.set_row(next.row() - 1, sticks);
        Ok(())
    }

    /// What `next` leaves in its row, if the move is legal.
    pub(crate) fn sticks_after(&self, next: Move) -> Result<u64, IllegalMove> {
        match self.board.rows().get(next.row().wrapping_sub(1)) {
            Some(&sticks) if self.rules.take().amounts(sticks).contains(next.take()) => {
                Ok(sticks - next.take())
            }
            _ => Err(self.objection(next)),
        }
    }

    /// Takes back a move that was played.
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

    fn set_row(&mut self, index: usize, sticks: u64) {
        let row = &mut self.board.rows_mut()[index];
        let take = self.rules.take();
        let lost = take.amounts(*row).len();
        *row = sticks;
        self.move_count =
            self.move_count - u128::from(lost) + u128::from(take.amounts(sticks).len());
    }

    /// What is wrong with a move that was refused.
    #[cold]
    fn objection(&self, next: Move) -> IllegalMove {
        let row = next.row();
        let take = next.take();
        let rows = self.board.rows();
        match rows.get(row.wrapping_sub(1)) {
            _ if self.is_over() => IllegalMove::GameOver,
            None => IllegalMove::NoSuchRow { row, rows: rows.len() },
            Some(&sticks) if sticks < take => IllegalMove::TooFewSticks { row, sticks, take },
            Some(_) => IllegalMove::NotAllowed { take, allowed: self.rules.take().clone() },
        }
    }
}

/// The index of the row that holds the move of this rank, and the move's rank within that row.
/// `counts` are the rows' numbers of moves, and `N` is signed.
#[inline(always)]
fn locate<N>(rank: N, counts: impl Iterator<Item = N>) -> (usize, N)
where
    N: Copy + Ord + SubAssign + Default,
{
    // The row is unpredictable, so passing over all of them beats a branch that stops at it.
    let mut found = (0, rank);
    let mut rest = rank;
    for (next_index, count) in (1..).zip(counts) {
        rest -= count;
        found = select_unpredictable(rest >= N::default(), (next_index, rest), found);
    }
    found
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
