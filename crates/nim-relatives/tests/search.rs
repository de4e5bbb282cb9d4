//! The search against the formulas, against published answers, and at its limits.

use nim_relatives::{Analyzer, Board, BoardError, Ending, Game, Leave, Moves, Outcome};
use nim_relatives::{Position, Search, Solution, Solver};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn at(rows: &[u64]) -> Position {
    Board::new(rows).unwrap().into()
}

fn analyzer(game: &str, ending: Ending) -> Analyzer {
    Analyzer::new(game.parse::<Game>().unwrap(), ending)
}

fn sorted_moves(solution: Solution) -> Vec<Position> {
    let mut moves: Vec<_> = solution.winning_moves().collect();
    moves.sort();
    moves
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
    fn each_formula_agrees_with_the_search((game, rows) in games(), misere: bool) {
        let ending = if misere { Ending::Misere } else { Ending::Normal };
        let position = at(&rows);
        let mut analyzer = Analyzer::new(game, ending);
        let by_formula = analyzer.solve(&position).unwrap();
        let searched = Search::new(game, ending).solve(&position).unwrap();
        prop_assert_eq!(by_formula.outcome(), searched.outcome());
        prop_assert_eq!(by_formula.is_over(), searched.is_over());
        prop_assert_eq!(by_formula.row_values(), searched.row_values());
        prop_assert_eq!(sorted_moves(by_formula), sorted_moves(searched));
    }

    #[test]
    fn the_winning_moves_are_the_moves_to_lost_positions((game, rows) in games(), misere: bool) {
        let mut analyzer = Analyzer::new(game, if misere { Ending::Misere } else { Ending::Normal });
        let start = analyzer.start(Board::new(rows).unwrap()).unwrap();
        let mut moves = analyzer.next_positions(&start).unwrap();
        let is_over = moves.is_empty();
        moves.retain(|next| analyzer.solve(next).unwrap().outcome() == Outcome::Loss);
        moves.sort();
        let solution = analyzer.solve(&start).unwrap();
        prop_assert_eq!(solution.is_over(), is_over);
        prop_assert_eq!(solution.outcome() == Outcome::Win, if is_over { misere } else { !moves.is_empty() });
        prop_assert_eq!(sorted_moves(solution), moves);
    }
}

#[test]
fn chomp_of_8_by_10_has_two_winning_bites() {
    let board = Board::new([10; 8]).unwrap();
    let mut solver = Solver::new(Game::Chomp);
    let bites: Vec<_> = solver.analyze(&board).unwrap().winning_moves().collect();
    let bites: Vec<_> = bites.iter().map(Board::to_string).collect();
    assert_eq!(bites, ["10,10,10,8,8,8,8,8", "10,10,10,10,5,5,5,5"]);
}

#[test]
fn misere_kayles_loses_on_the_published_rows() {
    let mut kayles = analyzer("kayles", Ending::Misere);
    let loses = |&row: &u64| kayles.solve(&at(&[row])).unwrap().outcome() == Outcome::Loss;
    assert_eq!((0..=20).filter(loses).collect::<Vec<_>>(), [1, 4, 9, 12, 20]);
}

/// A game of separate rows whose moves a function gives.
struct RowGame(fn(u64) -> Vec<Vec<u64>>);

impl Moves for RowGame {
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
    let solution = Search::new(game, Ending::Normal).solve(&at(&[200_001])).unwrap();
    assert_eq!(solution.value(), Some(1));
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
        ("wythoff", Ending::Normal, &[u64::MAX, 1], TooManyMoves),
        ("kayles", Ending::Normal, &[1000], TooLargeToPlay),
        ("kayles", Ending::Misere, &[40], TooMuchWork(100_000)),
    ] {
        let start = analyzer(game, ending).with_budget(100_000).start(Board::new(rows).unwrap());
        assert_eq!(start, Err(error), "{game}");
    }
    let mut officers = analyzer("officers", Ending::Normal).with_budget(100_000);
    assert!(matches!(officers.solve(&at(&[900_000])), Err(RowTooLarge { .. })));
}
