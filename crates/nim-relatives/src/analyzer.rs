use alloc::{boxed::Box, vec::Vec};
use core::num::NonZeroU64;

use nim_core::{Board, Ending, Rules, Take};

use crate::moves::replaced;
use crate::{Analysis, BoardError, Game, Moves, Position, Reason, Ruleset, Search, Solution};
use crate::{Solver, chomp, limits};

/// Answers the positions of any [`Ruleset`] under either ending: by formula where the game has one,
/// and otherwise by a [`Search`]. The analyzer keeps its work from one position to the next.
///
/// ```
/// use nim_relatives::{Analyzer, Ending, Game, Outcome};
///
/// let mut analyzer = Analyzer::new("kayles".parse::<Game>()?, Ending::Misere);
/// let start = analyzer.start("9".parse()?)?;
/// assert_eq!(analyzer.solve(&start)?.outcome(), Outcome::Loss);
/// for next in analyzer.next_positions(&start)? {
///     assert_eq!(analyzer.solve(&next)?.outcome(), Outcome::Win);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Analyzer {
    pub(crate) search: Search<Ruleset>,
    /// The formula for normal play, if the game has one.
    pub(crate) solver: Option<Solver>,
}

impl Analyzer {
    /// An analyzer that has done no work yet.
    pub fn new(ruleset: impl Into<Ruleset>, ending: Ending) -> Self {
        let ruleset = ruleset.into();
        let solver = ruleset.game().filter(|&game| game != Game::Chomp).map(Solver::new);
        Self { search: Search::new(ruleset, ending), solver }
    }

    /// Sets the most work that one position may take, as in [`Search::with_budget`]. The budget
    /// bounds a table of values too.
    pub fn with_budget(self, budget: u64) -> Self {
        let solver = self.solver.map(|solver| solver.with_budget(budget));
        Self { search: self.search.with_budget(budget), solver }
    }

    /// The game that is answered.
    pub fn ruleset(&self) -> &Ruleset {
        self.search.game()
    }

    /// Who wins when no move is left.
    pub fn ending(&self) -> Ending {
        self.search.ending()
    }

    /// The position in which a game on `board` starts. After this, [`solve`](Self::solve) and
    /// [`next_positions`](Self::next_positions) quickly answer all that play can reach.
    ///
    /// # Errors
    ///
    /// As for `solve`, and if play could lead past a limit. Where moves split rows, the sticks and
    /// the rows may together be 1,000.
    pub fn start(&mut self, board: Board) -> Result<Position, BoardError> {
        let position = Position::from(board);
        let size = position.sticks() + position.rows.len() as u128;
        match self.ruleset().game() {
            Some(game) if game.may_split() && size > limits::ROWS as u128 => {
                return Err(BoardError::TooLargeToPlay);
            }
            // No later position has more moves than a first move would have.
            Some(Game::FibonacciNim { .. }) => {
                Game::FibonacciNim { last_take: None }.next_positions(&position)?;
            }
            _ => {}
        }
        self.solve(&position)?;
        self.next_positions(&position)?;
        let last_take = self.ruleset().game().and_then(Game::last_take);
        Ok(position.with_last_take(last_take))
    }

    /// The positions that one move leaves, each once, as in [`Moves::next_positions`].
    ///
    /// # Errors
    ///
    /// If the moves are past a limit, or a script fails.
    pub fn next_positions(&self, from: &Position) -> Result<Vec<Position>, BoardError> {
        self.ruleset().next_positions(from)
    }

    /// Who wins `position`, its value, and its winning moves.
    ///
    /// # Errors
    ///
    /// If the game is not played on such a board, the board is past a limit, or a script fails or
    /// states a game with no end. The analyzer stays usable.
    pub fn solve<'a>(&'a mut self, position: &'a Position) -> Result<Solution<'a>, BoardError> {
        self.solve_with_progress(position, |_| {})
    }

    /// The same as [`solve`](Self::solve). `progress` is told the share of the work that is done.
    pub fn solve_with_progress<'a>(
        &'a mut self,
        position: &'a Position,
        mut progress: impl FnMut(f64),
    ) -> Result<Solution<'a>, BoardError> {
        let rows = position.rows();
        let searches_misere = self.searches_misere();
        let Some(solver) = &mut self.solver else {
            if let Some(game) = self.search.game().game() {
                game.check(rows)?;
                if self.search.known_value(rows).is_none() {
                    chomp::check_reach(rows, self.search.budget())?;
                }
            }
            return self.search.solve_with_progress(position, progress);
        };
        let game = solver.game();
        game.check(rows)?;
        if searches_misere {
            let solution = self.search.solve_with_progress(position, progress)?;
            let value = solution.value.filter(|_| game.has_values());
            return Ok(Solution { value, ..solution });
        }
        let solution = by_formula(solver.analyze_position(position, &mut progress)?, position);
        Ok(match self.search.ending() {
            Ending::Normal => solution,
            Ending::Misere => misere_nim(position, solution),
        })
    }

    /// Whether the ending is misère, in a game that has no formula for it.
    pub(crate) fn searches_misere(&self) -> bool {
        self.ending() == Ending::Misere
            && !matches!(self.ruleset().game(), Some(Game::Nim | Game::Rook))
    }

    /// The normal-play value of a whole board, or of one separate row, if it has been found.
    pub(crate) fn known_value(&self, rows: &[u64]) -> Option<u64> {
        let by_formula = self.solver.as_ref().and_then(|solver| solver.value(*rows.first()?));
        by_formula.or_else(|| self.search.known_value(rows))
    }
}

fn by_formula<'a>(analysis: Analysis<'a>, position: &'a Position) -> Solution<'a> {
    let (value, row_values) = match analysis.reason() {
        Reason::Values { values, nim_sum } => (Some(*nim_sum), Some(values.clone())),
        _ => (None, None),
    };
    let keeps_take = matches!(analysis.reason(), Reason::FibonacciSum { .. });
    let to_position = move |rows: Vec<u64>| Position {
        last_take: keeps_take.then(|| position.rows[0] - rows[0]).and_then(NonZeroU64::new),
        rows,
    };
    Solution {
        outcome: analysis.outcome(),
        is_over: analysis.is_over(),
        value,
        row_values,
        winning_moves: Box::new(analysis.winning_rows().map(to_position)),
    }
}

/// Nim has a formula for misère play too. `normal` is the solution for normal play.
fn misere_nim<'a>(position: &'a Position, normal: Solution<'a>) -> Solution<'a> {
    let nim = nim_core::Position::new(position.board(), Rules::new(Ending::Misere, Take::Any));
    let nim = nim.expect("Nim with any take has no limit");
    let moves: Vec<_> = nim.analyze().winning_moves().collect();
    let to_position = |next: nim_core::Move| {
        let index = next.row() - 1;
        Position::new(replaced(&position.rows, index, &[position.rows[index] - next.take()]))
    };
    let winning_moves = Box::new(moves.into_iter().map(to_position));
    Solution { outcome: nim.analyze().outcome(), winning_moves, ..normal }
}
