use alloc::{boxed::Box, vec::Vec};
use core::ops::ControlFlow;

use crate::formulas::Formula;
use crate::moves::next_positions;
use crate::progress::Progress;
use crate::search::Searcher;
use crate::{Answer, Board, BoardError, Ending, Game, Moves, Position, chomp, limits};

/// Answers the positions of a named [`Game`], or of anyone's [`Moves`], under either ending. The
/// solver uses a formula where there is one, and keeps its work from one position to the next.
///
/// ```
/// use nim_relatives::{Ending, Game, Outcome, Solver};
///
/// let mut solver = Solver::of("kayles".parse::<Game>()?, Ending::Misere);
/// let start = "9".parse()?;
/// assert_eq!(solver.solve(&start)?.outcome(), Outcome::Loss);
/// for next in solver.moves(&start)? {
///     assert_eq!(solver.solve(&next)?.outcome(), Outcome::Win);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// | game, in normal play | the largest row |
/// | --- | --- |
/// | octal, once a period is proven | 2^64-1 |
/// | octal, otherwise | what a fixed amount of work reaches, and at least 100,000 |
/// | Grundy's game | 5,000,000 |
/// | Lasker's Nim | 2^64-2 |
/// | staircase Nim | 2^64-1 in all rows together |
/// | Wythoff's game, the rook's, and plain, Moore's and Fibonacci Nim | 2^64-1 |
///
/// A board has at most 1,000 rows in an octal game, Grundy's game and Lasker's Nim.
///
/// Chomp, anyone's moves, and all misère play but Nim's are searched. A search solves every
/// position that play can reach, and follows games of up to 1,000,000 moves in up to 300 MB.
#[derive(Debug)]
pub struct Solver<G = Game> {
    pub(crate) game: G,
    pub(crate) ending: Ending,
    /// The formula for normal play, if the game has one.
    pub(crate) formula: Option<Formula>,
    pub(crate) searcher: Searcher,
    pub(crate) progress: Progress,
}

/// Where to start with [`Moves`] of your own, which only a search can answer.
#[derive(Debug)]
pub enum Search {}

impl Search {
    /// The [`Solver`] of `game` under `ending`, as from [`Solver::of`].
    #[expect(clippy::new_ret_no_self, reason = "there is one type that solves")]
    pub fn new<G: Moves>(game: G, ending: Ending) -> Solver<G> {
        Solver::of(game, ending)
    }
}

impl Solver {
    /// The solver of a named game in which the last move wins.
    pub fn new(game: Game) -> Self {
        Self::of(game, Ending::Normal)
    }
}

impl<G: Moves> Solver<G> {
    /// The solver of any `game` under `ending`. No work is done yet.
    pub fn of(game: G, ending: Ending) -> Self {
        let formula = game.named().and_then(Formula::of);
        let progress = Progress::new(limits::WORK);
        Self { game, ending, formula, searcher: Searcher::default(), progress }
    }

    /// Sets the most work that one question may take, in place of 1,500,000,000, which is about ten
    /// seconds. A move counts 6, and 1 for each row that it leaves, and 16 more once 100,000
    /// positions are kept. Work is counted, not timed, so that every machine gives the same answers.
    pub fn with_budget(mut self, budget: u64) -> Self {
        self.progress.budget = budget;
        self.formula = self.formula.map(|formula| formula.with_budget(budget));
        self
    }

    /// During a long question, often tells `watcher` the share of the work that is done, and 1 at
    /// the end. If `watcher` breaks, the question ends with [`BoardError::Stopped`].
    pub fn with_progress(
        mut self,
        watcher: impl FnMut(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        self.progress.watcher = Some(Box::new(watcher));
        self
    }

    /// The game that is answered.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Who wins when no move is left.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// Who wins `position`, with which moves, and why.
    ///
    /// # Errors
    ///
    /// If the game is not played on such rows, the position is past a limit, or the game fails or
    /// has no end. The solver stays usable, and keeps what it has found.
    pub fn solve(&mut self, position: &Position) -> Result<Answer, BoardError> {
        let position = self.checked(position.clone())?;
        let answer = self.answer(position);
        self.progress.finish();
        answer
    }

    /// [Solves](Self::solve) the position that `board` is.
    pub fn analyze(&mut self, board: &Board) -> Result<Answer, BoardError> {
        self.solve(&Position::new(board.rows()))
    }

    /// The positions that one move leaves, each once.
    ///
    /// # Errors
    ///
    /// If the game is not played on such rows, the moves are past the limits of
    /// [`Leave`](crate::Leave), or the game fails.
    pub fn moves(&self, from: &Position) -> Result<Vec<Position>, BoardError> {
        next_positions(&self.game, &self.checked(from.clone())?)
    }

    /// The position in which a game on `board` starts. After this, [`solve`](Self::solve) and
    /// [`moves`](Self::moves) quickly answer all that play can reach.
    ///
    /// # Errors
    ///
    /// As for those two, and if play could lead past a limit. Where a named game splits rows, the
    /// sticks and the rows may together be 1,000.
    pub fn start(&mut self, board: Board) -> Result<Position, BoardError> {
        let position = self.checked(board.into())?;
        let size = position.sticks() + position.rows.len() as u128;
        if self.game.named().is_some_and(Game::may_split) && size > limits::ROWS as u128 {
            return Err(BoardError::TooLargeToPlay { most: limits::ROWS });
        }
        self.solve(&position)?;
        // No later position has more moves than the start would have after the largest take.
        let largest_take = position.last_take.map(|take| take.saturating_add(u64::MAX));
        self.moves(&position.clone().with_last_take(largest_take))?;
        Ok(position)
    }

    /// A small position, or separate row, whose [`moves`](Self::moves) show at a glance what the
    /// game does. There is none until a search has met a move.
    pub fn example(&self) -> Option<&Position> {
        self.searcher.examples.with_moves()
    }

    /// The largest position, or separate row, without a move that a search has met.
    pub fn largest_end(&self) -> Option<&Position> {
        self.searcher.examples.end.as_ref()
    }

    /// Whether the formula decides the outcome under this ending.
    pub(crate) fn is_by_formula(&self) -> bool {
        self.formula.as_ref().is_some_and(|formula| formula.decides(self.ending))
    }

    /// Every question passes here. A position with no last take gets that of the game.
    fn checked(&self, position: Position) -> Result<Position, BoardError> {
        let Some(game) = self.game.named() else { return Ok(position) };
        game.check(position.rows())?;
        let last_take = position.last_take.or(game.last_take());
        Ok(position.with_last_take(last_take))
    }

    fn answer(&mut self, position: Position) -> Result<Answer, BoardError> {
        let Self { game, ending, searcher, progress, .. } = self;
        match (game.named(), &mut self.formula) {
            (Some(named), Some(formula)) if formula.decides(*ending) => {
                formula.answer(named, position, *ending, progress)
            }
            // A board has a value under both endings or under neither.
            (Some(named), Some(formula)) if !named.has_values() => {
                let value = formula.board_value(position.rows());
                Ok(Answer { value, ..searcher.answer(game, position, *ending, progress)? })
            }
            (named, _) => {
                if named == Some(Game::Chomp) && searcher.known_value(position.rows()).is_none() {
                    chomp::check_reach(position.rows(), progress.budget)?;
                }
                searcher.answer(game, position, *ending, progress)
            }
        }
    }
}
