//! The search against the formulas, against published answers, and at its limits.

use std::cell::Cell;
use std::ops::ControlFlow;

use nim_relatives::{Answer, Board, BoardError, Ending, Game, Leave, Moves, Outcome};
use nim_relatives::{Period, Position, Search, Solver};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn at(rows: &[u64]) -> Position {
    Position::new(rows)
}

fn solver(game: &str, ending: Ending) -> Solver {
    Solver::of(game.parse::<Game>().unwrap(), ending)
}

fn sorted_moves(answer: Answer) -> Vec<Position> {
    let mut moves: Vec<_> = answer.winning_moves().collect();
    moves.sort();
    moves
}

/// The moves of a named game, without its formula.
struct Unnamed(Game);

impl Moves for Unnamed {
    fn moves(&self, from: &Position, leave: &mut Leave) -> Result<(), BoardError> {
        self.0.moves(from, leave)
    }

    fn has_separate_rows(&self) -> bool {
        self.0.has_separate_rows()
    }
}

/// Any named game, with a small board that fits it.
fn games() -> impl Strategy<Value = (Game, Vec<u64>)> {
    let names = "[04]\\.[0-7]{1,4}|grundy|lasker|nim|rook|wythoff|moore:[1-4]|staircase|fibonacci-nim|chomp";
    (names, prop::collection::vec(0..7_u64, 1..4), 0..4_u64).prop_map(|(name, mut rows, take)| {
        let mut game = name.parse().unwrap();
        match game {
            Game::Wythoff | Game::Rook => rows.resize(2, 9),
            Game::FibonacciNim { .. } => {
                game = Game::FibonacciNim { last_take: take.try_into().ok() };
                rows = vec![rows.iter().sum::<u64>() * 2];
            }
            Game::Chomp => {
                rows.sort_by(|a, b| b.cmp(a));
                rows[0] += 1;
            }
            _ => {}
        }
        (game, rows)
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1974), failure_persistence: None, ..Config::with_cases(600) })]

    #[test]
    fn each_formula_agrees_with_the_search((game, rows) in games()) {
        let by_formula = Solver::new(game).solve(&at(&rows)).unwrap();
        let searched = Search::new(Unnamed(game), Ending::Normal).solve(&at(&rows)).unwrap();
        prop_assert_eq!(by_formula.outcome(), searched.outcome());
        prop_assert_eq!(by_formula.is_over(), searched.is_over());
        prop_assert_eq!(by_formula.value().or(searched.value()), searched.value());
        prop_assert_eq!(by_formula.row_values(), searched.row_values());
        prop_assert_eq!(sorted_moves(by_formula), sorted_moves(searched));
    }

    #[test]
    fn the_winning_moves_are_the_moves_to_lost_positions((game, rows) in games(), misere: bool) {
        let mut solver = Solver::of(game, if misere { Ending::Misere } else { Ending::Normal });
        let start = solver.start(Board::new(rows).unwrap()).unwrap();
        let mut moves = solver.moves(&start).unwrap();
        let is_over = moves.is_empty();
        moves.retain(|next| solver.solve(next).unwrap().outcome() == Outcome::Loss);
        moves.sort();
        let answer = solver.solve(&start).unwrap();
        prop_assert_eq!(answer.is_over(), is_over);
        prop_assert_eq!(answer.outcome() == Outcome::Win, if is_over { misere } else { !moves.is_empty() });
        prop_assert_eq!(sorted_moves(answer), moves);
    }
}

#[test]
fn chomp_of_8_by_10_has_two_winning_bites() {
    let board = Board::new([10; 8]).unwrap();
    let mut solver = Solver::new(Game::Chomp);
    let bites: Vec<_> =
        solver.analyze(&board).unwrap().winning_moves().map(|left| left.to_string()).collect();
    assert_eq!(bites, ["10,10,10,8,8,8,8,8", "10,10,10,10,5,5,5,5"]);
}

#[test]
fn misere_kayles_loses_on_the_published_rows() {
    let mut kayles = solver("kayles", Ending::Misere);
    let loses = |&row: &u64| kayles.solve(&at(&[row])).unwrap().outcome() == Outcome::Loss;
    assert_eq!((0..=20).filter(loses).collect::<Vec<_>>(), [1, 4, 9, 12, 20]);
}

/// A game of separate rows whose moves a function gives.
struct RowGame<F: Fn(u64) -> Vec<Vec<u64>>>(F);

impl<F: Fn(u64) -> Vec<Vec<u64>>> Moves for RowGame<F> {
    fn moves(&self, from: &Position, leave: &mut Leave) -> Result<(), BoardError> {
        self.0(from.rows()[0]).iter().try_for_each(|rows| leave.rows(rows))
    }

    fn has_separate_rows(&self) -> bool {
        true
    }
}

#[test]
fn a_long_game_needs_no_deep_stack() {
    let game = RowGame(|row| row.checked_sub(1).map(|left| vec![left]).into_iter().collect());
    let answer = Search::new(game, Ending::Normal).solve(&at(&[200_001])).unwrap();
    assert_eq!(answer.value(), Some(1));
}

fn any_take(row: u64) -> Vec<Vec<u64>> {
    (0..row).rev().map(|left| vec![left]).collect()
}

#[test]
fn the_moves_from_all_rows_up_to_10000_are_never_held_at_once() {
    let answer = Search::new(Unnamed(Game::Nim), Ending::Normal).solve(&at(&[10_000]));
    assert_eq!(answer.unwrap().value(), Some(10_000));
}

#[test]
fn chomp_with_countless_bars_is_refused_before_any_work() {
    let mut solver = Solver::new(Game::Chomp).with_progress(|_| ControlFlow::Break(()));
    assert!(matches!(solver.solve(&at(&[40; 40])), Err(BoardError::TooMuchWork(_))));
}

#[test]
fn boards_of_many_rows_or_of_huge_rows_are_told_apart() {
    let mut solver = Search::new(Unnamed(Game::Moore(1.try_into().unwrap())), Ending::Normal);
    for count in 1..20 {
        let rows = [vec![0; count - 1], vec![17]].concat();
        assert_eq!(solver.solve(&at(&rows)).unwrap().value(), Some(17));
    }
    let halving = RowGame(|row| Vec::from_iter((row > 0).then(|| vec![row / 2])));
    let mut solver = Search::new(halving, Ending::Normal);
    for bits in 1..=64 {
        assert_eq!(solver.solve(&at(&[1 << (bits - 1)])).unwrap().value(), Some(bits % 2));
    }
}

#[test]
fn a_listing_asks_for_the_moves_of_a_row_at_most_twice() {
    let calls = Cell::new(0);
    let counted = RowGame(|row| {
        calls.set(calls.get() + 1);
        any_take(row)
    });
    let mut solver = Search::new(counted, Ending::Normal);
    for board in Board::new([9; 3]).unwrap().sub_boards() {
        let nim_sum = board.rows().iter().fold(0, |sum, row| sum ^ row);
        assert_eq!(solver.analyze(&board).unwrap().winning_moves().next().is_some(), nim_sum != 0);
    }
    assert!(calls.get() <= 20, "{calls:?}");
}

#[test]
fn a_search_that_was_stopped_goes_on_rightly() {
    let mut reports = 0;
    let mut solver = Search::new(RowGame(any_take), Ending::Normal).with_progress(move |_| {
        reports += 1;
        if reports == 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert_eq!(solver.solve(&at(&[900])).unwrap_err(), BoardError::Stopped);
    assert_eq!(solver.solve(&at(&[900])).unwrap().value(), Some(900));
}

#[test]
fn values_seem_to_repeat_only_where_the_later_half_has_stood_before() {
    let seeming = |takes: fn(u64, u64) -> bool, last| {
        let game = RowGame(|row| {
            (1..=row).filter(|&take| takes(row, take)).map(|take| vec![row - take]).collect()
        });
        let mut solver = Search::new(game, Ending::Normal);
        solver.prepare(last).unwrap();
        solver.seems_to_repeat()
    };
    let of_2_4_7 = seeming(|_, take| [2, 4, 7].contains(&take), 30);
    assert_eq!(of_2_4_7, Some(Period { start: 8, length: 3 }));
    assert!(
        (0..100).all(|last| seeming(|row, take| take < row && row % take == 0, last).is_none())
    );
}

#[test]
fn wythoffs_game_has_the_values_that_a_search_finds() {
    let mut named = Solver::new(Game::Wythoff);
    let mut searched = Search::new(Unnamed(Game::Wythoff), Ending::Normal);
    for board in Board::new([70, 40]).unwrap().sub_boards() {
        assert_eq!(
            named.analyze(&board).unwrap().value(),
            searched.analyze(&board).unwrap().value()
        );
    }
    assert_eq!(named.solve(&at(&[2000, 0])).unwrap().value(), Some(2000));
    assert_eq!(named.solve(&at(&[2001, 0])).unwrap().value(), None);
}

#[test]
fn a_board_that_two_moves_leave_is_listed_once() {
    let mut search = Search::new(RowGame(|_| vec![vec![], vec![]]), Ending::Normal);
    assert_eq!(sorted_moves(search.solve(&at(&[0, 0, 1])).unwrap()), [at(&[0, 0]), at(&[0, 1])]);
    let last = search.solve(&at(&[0])).unwrap().winning_moves().next().unwrap();
    assert_eq!(last.board().rows(), [0]);
    assert!(search.solve(&last).unwrap().is_over());
}

#[test]
fn a_game_with_no_end_is_refused_with_its_cause() {
    let mut circle = Search::new(RowGame(|row| vec![vec![(row + 1) % 3]]), Ending::Normal);
    for _ in 0..2 {
        assert_eq!(circle.solve(&at(&[7])).unwrap_err(), BoardError::Cycle(at(&[2])));
    }
    let mut growing =
        Search::new(RowGame(|row| vec![vec![row + 1]]), Ending::Normal).with_budget(10_000);
    assert!(matches!(growing.solve(&at(&[7])), Err(BoardError::Endless { .. })));
}

#[test]
fn a_start_that_play_could_not_answer_is_refused() {
    use BoardError::*;
    for (game, ending, rows, error) in [
        ("chomp", Ending::Normal, &[2, 3][..], NotABar),
        ("chomp", Ending::Normal, &[0], NotABar),
        ("chomp", Ending::Normal, &[30; 30], TooMuchWork(100_000)),
        ("rook", Ending::Normal, &[3], NotTwoRows(1)),
        ("wythoff", Ending::Misere, &[3], NotTwoRows(1)),
        (
            "wythoff",
            Ending::Normal,
            &[u64::MAX, 1],
            TooManyMoves { moves: 1_000_000, rows: 8_000_000 },
        ),
        ("kayles", Ending::Normal, &[1000], TooLargeToPlay { most: 1000 }),
        ("kayles", Ending::Misere, &[40], TooMuchWork(100_000)),
    ] {
        let start = solver(game, ending).with_budget(100_000).start(Board::new(rows).unwrap());
        assert_eq!(start, Err(error), "{game}");
    }
    let mut officers = solver("officers", Ending::Normal).with_budget(100_000);
    assert!(matches!(officers.solve(&at(&[900_000])), Err(RowTooLarge { .. })));
}
