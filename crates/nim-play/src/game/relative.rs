//! A position of one of Nim's relatives, which is known only by the boards that its moves leave.

use std::cell::RefCell;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use nim_core::{Board, Ending, Outcome};
use nim_relatives::{Game, Moves, Reason, Ruleset, Solver};

use super::looks::Handling;
use super::rules::Rules;
use crate::text;
use crate::view::action::Spot;
use crate::view::board::{Row, Span};

/// The most rows that the moves of one game's positions may leave, all told. Checking a move means
/// listing all moves, so this bounds the time to play a game or to open its record.
const MAX_LISTED_ROWS: usize = 10_000_000;
/// The most winning moves that a computer chooses among.
const MAX_WINNING_MOVES: usize = 100;

type BarePosition = nim_relatives::Position;

#[derive(Clone, Debug)]
pub struct RelativePosition {
    /// All positions of a game share the solver, and so its work.
    solver: Rc<RefCell<Solver<Ruleset>>>,
    state: BarePosition,
    /// What each legal move leaves.
    next: Rc<[BarePosition]>,
    outcome: Outcome,
    /// The rows with their gaps, in a game of pins.
    pins: Vec<Row>,
    /// The rows that have been listed since the start, towards `MAX_LISTED_ROWS`.
    listed_rows: usize,
}

impl RelativePosition {
    /// Solves `board`, within a budget of `work` if one is given.
    pub fn start(
        ruleset: Ruleset,
        ending: Ending,
        board: Board,
        work: Option<u64>,
    ) -> Result<Self> {
        let mut solver = Solver::of(ruleset, ending);
        if let Some(work) = work {
            solver = solver.with_budget(work);
        }
        Self::start_with(Rc::new(solver.into()), board)
    }

    /// The start of another game under the same rules, which reuses this game's work.
    pub fn restart_on(&self, board: Board) -> Result<Self> {
        Self::start_with(self.solver.clone(), board)
    }

    fn start_with(solver: Rc<RefCell<Solver<Ruleset>>>, board: Board) -> Result<Self> {
        let most = nim_core::Game::MAX_ROWS;
        ensure!(board.rows().len() <= most, text!("too-many-rows", most));
        let state = solver.borrow_mut().start(board)?;
        let mut start = Self::new(solver, state, 0)?;
        ensure!(
            start.listed_rows <= MAX_LISTED_ROWS / 50,
            text!("too-many-moves", most = MAX_LISTED_ROWS / 50)
        );
        if start.rules().handling() == Some(Handling::Neighbours) {
            start.pins = start.rows().iter().map(|&pins| Row::new(pins, Vec::new())).collect();
        }
        Ok(start)
    }

    fn new(
        solver: Rc<RefCell<Solver<Ruleset>>>,
        state: BarePosition,
        listed_before: usize,
    ) -> Result<Self> {
        let outcome = solver.borrow_mut().solve(&state)?.outcome();
        let next: Rc<[BarePosition]> = solver.borrow().moves(&state)?.into();
        let listed_rows = next.iter().fold(listed_before, |sum, left| sum + left.rows().len());
        ensure!(listed_rows <= MAX_LISTED_ROWS, text!("game-too-long"));
        Ok(Self { solver, state, next, outcome, pins: Vec::new(), listed_rows })
    }

    pub fn rules(&self) -> Rules {
        let solver = self.solver.borrow();
        Rules::Relative(solver.game().clone(), solver.ending())
    }

    pub fn rows(&self) -> &[u64] {
        self.state.rows()
    }

    pub fn board(&self) -> Board {
        self.state.board()
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn is_over(&self) -> bool {
        self.next.is_empty()
    }

    pub fn pins(&self) -> &[Row] {
        &self.pins
    }

    /// The board that each legal move leaves.
    pub fn next_boards(&self) -> Vec<Vec<u64>> {
        self.next.iter().map(rows_of).collect()
    }

    /// The boards that the first few winning moves leave.
    pub fn winning_boards(&self) -> Vec<Vec<u64>> {
        let Ok(answer) = self.solver.borrow_mut().solve(&self.state) else { return Vec::new() };
        answer.winning_moves().take(MAX_WINNING_MOVES).map(|left| rows_of(&left)).collect()
    }

    /// The Fibonacci numbers that make up the pile, in a game that they decide.
    pub fn fibonacci_terms(&self) -> Option<Vec<u64>> {
        let answer = self.solver.borrow_mut().solve(&self.state).ok()?;
        let Reason::FibonacciSum { terms, .. } = answer.reason() else { return None };
        Some(terms.clone())
    }

    /// The value of a lone row of `pieces`, in normal play.
    pub fn value_of(&self, pieces: u64) -> Option<u64> {
        let row = BarePosition::new([pieces]);
        self.solver.borrow_mut().solve(&row).ok()?.value()
    }

    /// How many pieces are gone once a move has left `rows`.
    pub fn taken(&self, rows: &[u64]) -> u64 {
        let total = |rows: &[u64]| rows.iter().fold(0_u64, |sum, &row| sum.saturating_add(row));
        total(self.rows()).saturating_sub(total(rows))
    }

    /// The numbers of pieces that a move can take, in ascending order.
    pub fn takes(&self) -> Vec<u64> {
        let mut takes: Vec<u64> = self.next.iter().map(|left| self.taken(left.rows())).collect();
        takes.sort_unstable();
        takes.dedup();
        takes
    }

    /// The board that a legal move leaves, as the game writes it, if `rows` are such a board.
    pub fn legal_board(&self, rows: &[u64]) -> Option<Vec<u64>> {
        self.next_state(rows).map(rows_of)
    }

    /// What the legal move leaves that `rows` stand for. An empty row can have moves in a game that
    /// a rule of the user's states, so a board with as many rows comes before one with more or fewer.
    fn next_state(&self, rows: &[u64]) -> Option<&BarePosition> {
        let exact = self.next.iter().find(|left| left.rows() == rows);
        exact.or_else(|| {
            let taken = self.taken(rows);
            let wanted = self.essential_rows(rows);
            let as_large = self.next.iter().filter(|left| self.taken(left.rows()) == taken);
            let alike = as_large.filter(|left| self.essential_rows(left.rows()) == wanted);
            alike.min_by_key(|left| left.rows().len().abs_diff(rows.len()))
        })
    }

    /// Whether two boards that moves leave are the same but for the order of their rows.
    pub fn are_alike(&self, one: &[u64], other: &[u64]) -> bool {
        one.len() == other.len() && self.essential_rows(one) == self.essential_rows(other)
    }

    /// `rows` without what does not matter to this game: empty rows, or their order too.
    fn essential_rows(&self, rows: &[u64]) -> Vec<u64> {
        let solver = self.solver.borrow();
        let mut filled: Vec<u64> = rows.iter().copied().filter(|&row| row > 0).collect();
        match solver.game().named() {
            Some(Game::Chomp) => filled,
            // The rook's rows are separate games, but also its two coordinates.
            Some(Game::Rook) => rows.into(),
            _ if solver.game().has_separate_rows() => {
                filled.sort_unstable();
                filled
            }
            _ if filled.is_empty() => filled,
            _ => rows.into(),
        }
    }

    /// The position after the move that leaves `to`. In a game of pins, `at` is the first pin to
    /// go, where that is known.
    pub fn after(&self, to: &[u64], at: Option<Spot>) -> Result<Self> {
        ensure!(!self.is_over(), text!("game-is-over"));
        let state = self.next_state(to).with_context(|| {
            text!("no-move-leaves", from = rows_in_words(self.rows()), to = rows_in_words(to))
        })?;
        let mut after = Self::new(self.solver.clone(), state.clone(), self.listed_rows)?;
        if let Some(first) = self.first_pin_to_go(to, at) {
            let taken = Span { start: first.place - 1, count: self.taken(to) };
            after.pins.clone_from(&self.pins);
            after.pins[first.row - 1] = self.pins[first.row - 1].without(taken);
        }
        Ok(after)
    }

    /// The parts that are left once `taken` has gone from a row, if all its pins stand and touch.
    pub fn parts_without(&self, row: usize, taken: Span) -> Option<Vec<u64>> {
        let hit = self.pins.get(row.checked_sub(1)?).filter(|hit| hit.holds(taken))?;
        let left = hit.without(taken);
        let rows = self.pins[..row - 1].iter().chain([&left]).chain(&self.pins[row..]);
        Some(rows.flat_map(Row::parts).map(|part| part.count).collect())
    }

    /// Where the move that leaves `to` takes its pins: at `wanted` if that fits, or else at the
    /// first place that does. Several places can leave the same parts.
    pub fn first_pin_to_go(&self, to: &[u64], wanted: Option<Spot>) -> Option<Spot> {
        let count = self.taken(to);
        let parts = self.essential_rows(to);
        let fits = |first: &Spot| {
            let taken = Span { start: first.place.wrapping_sub(1), count };
            self.parts_without(first.row, taken)
                .is_some_and(|left| self.essential_rows(&left) == parts)
        };
        let rows = (1..).zip(&self.pins);
        let all =
            rows.flat_map(|(row, pins)| (1..=pins.places).map(move |place| Spot { row, place }));
        wanted.into_iter().chain(all).find(fits)
    }
}

fn rows_of(state: &BarePosition) -> Vec<u64> {
    state.rows().into()
}

/// The word for a board with no row left, which can differ from one with a row of 0.
pub const NOTHING: &str = "nothing";

/// The rows that a move leaves, within a sentence.
pub fn rows_in_words(rows: &[u64]) -> String {
    Board::new(rows).map_or(NOTHING.into(), |board| nim_text::brief(&board))
}
