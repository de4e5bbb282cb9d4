//! Boards that no search could answer, the limits, and random boards.

mod common;

use std::{ops::ControlFlow, sync::mpsc};

use common::{moves, outcome, solver};
use itertools::Itertools;
use nim_relatives::{Board, BoardError, Game, Outcome, Reason, Solver};

const MAX: u64 = u64::MAX;

fn random_boards(limit: &[u64]) -> impl Iterator<Item = Board> {
    let limit = Board::new(limit).unwrap();
    let mut rng = nim_core::seeded(1);
    std::iter::repeat_with(move || limit.random_sub_board(&mut rng)).take(30)
}

#[test]
fn huge_boards_have_distinct_winning_moves_to_lost_boards() {
    for (game, limit) in [
        ("kayles", vec![MAX; 3]),
        ("0.156", vec![MAX; 2]),
        ("4.0", vec![MAX]),
        ("lasker", vec![MAX - 1; 3]),
        ("wythoff", vec![MAX; 2]),
        ("moore:3", vec![MAX; 9]),
        ("moore:18446744073709551615", vec![MAX; 3]),
        ("staircase", vec![MAX / 5; 5]),
    ] {
        let mut solver = solver(game);
        for board in random_boards(&limit).chain([Board::new(&limit).unwrap()]) {
            let listed = moves(&mut solver, board.rows(), 101);
            assert_eq!(listed.is_empty(), outcome(&mut solver, board.rows()) == Outcome::Loss);
            assert!(listed.iter().all_unique(), "{game} on {board}");
            for left in listed {
                assert_eq!(outcome(&mut solver, &left), Outcome::Loss, "{game} on {board}");
            }
        }
    }
}

#[test]
fn wythoff_pairs_are_exact_where_floating_point_is_not() {
    let mut solver = solver("wythoff");
    for board in random_boards(&[MAX / 2, 0]) {
        let analysis = solver.analyze(&board).unwrap();
        let &Reason::WythoffPair { pair: [a, b] } = analysis.reason() else { panic!() };
        // The golden ratio is the root of x(x - 1) = 1, so this says that a = floor(d·φ).
        let d = u128::from(board.rows()[0]);
        assert!(b == a + d && a * (a - d) < d * d && d * d < (a + 1) * (a + 1 - d), "{board}");
    }
    let last_pair = [11_400_714_819_323_198_485, MAX];
    assert_eq!(outcome(&mut solver, &last_pair), Outcome::Loss);
}

#[test]
fn fibonacci_nim_reaches_the_largest_pile() {
    let mut start = solver("fibonacci-nim");
    assert_eq!(outcome(&mut start, &[12_200_160_415_121_876_738]), Outcome::Loss);
    let listed = moves(&mut start, &[MAX], 99);
    assert!(!listed.is_empty());
    for left in listed {
        let last_take = (MAX - left[0]).try_into().ok();
        assert_eq!(
            outcome(&mut Solver::new(Game::FibonacciNim { last_take }), &left),
            Outcome::Loss
        );
    }
    let mut after_most = Solver::new(Game::FibonacciNim { last_take: MAX.try_into().ok() });
    assert_eq!(moves(&mut after_most, &[MAX], 99).last(), Some(&vec![0]));
}

#[test]
fn a_board_past_a_limit_is_refused_and_the_solver_stays_usable() {
    let refusal = |game, rows: &[u64]| {
        let mut solver = solver(game);
        let error = solver.analyze(&Board::new(rows).unwrap()).unwrap_err();
        let empty = if game == "wythoff" { &[0, 0][..] } else { &[0] };
        assert_eq!(outcome(&mut solver, empty), Outcome::Loss);
        error
    };
    assert_eq!(refusal("wythoff", &[1, 2, 3]), BoardError::NotTwoRows(3));
    assert_eq!(refusal("fibonacci-nim", &[1, 2]), BoardError::NotOneRow(2));
    assert_eq!(refusal("kayles", &[1; 1001]), BoardError::TooManyRows { rows: 1001, most: 1000 });
    assert_eq!(refusal("staircase", &[MAX, 1]), BoardError::TooManySticks);
    assert!(refusal("lasker", &[MAX]).to_string().contains("18446744073709551614"));
    assert!(refusal("grundy", &[5_000_001]).to_string().contains("5000000"));
    assert_eq!(moves(&mut solver("moore:500"), &[MAX; 1000], 101).len(), 101);
}

#[test]
#[ignore = "takes half a minute"]
fn the_work_limit_leaves_room_for_the_promised_rows() {
    for (code, promised) in
        [("0.6", 1_000_000), ("0.007", 100_000), ("4.6277722667672267", 100_000)]
    {
        let error = solver(code).prepare(MAX).unwrap_err();
        assert!(matches!(error, BoardError::RowTooLarge { largest, .. } if largest >= promised));
    }
}

#[test]
fn progress_rises_towards_one() {
    let (sender, receiver) = mpsc::channel();
    let watcher = move |share| {
        sender.send(share).unwrap();
        ControlFlow::Continue(())
    };
    solver("0.6").with_progress(watcher).prepare(20_000).unwrap();
    let shares: Vec<f64> = receiver.iter().collect();
    assert!(shares.is_sorted() && shares.len() > 3 && shares.last() == Some(&1.0));
}

#[test]
#[ignore = "takes several seconds"]
fn the_size_that_is_named_for_a_proof_gives_one() {
    let mut solver = solver("0.376");
    solver.prepare(2_500_000).unwrap();
    assert_eq!(solver.period(), None);
    solver.prepare(solver.size_for_proof().unwrap()).unwrap();
    let period = solver.period().unwrap();
    assert_eq!((period.start, period.length), (2_268_248, 4));
}

#[test]
fn random_boards_have_the_outcome_and_differ() {
    let mut rng = nim_core::seeded(2);
    let mid_game = Solver::new(Game::FibonacciNim { last_take: 1000.try_into().ok() });
    for (mut solver, limit) in [
        (solver("kayles"), vec![MAX, 5, MAX]),
        (solver("grundy"), vec![20_000]),
        (solver("lasker"), vec![MAX - 1; 3]),
        (solver("wythoff"), vec![MAX; 2]),
        (solver("wythoff"), vec![MAX, 100]),
        (solver("moore:2"), vec![MAX; 5]),
        (solver("staircase"), vec![MAX / 4; 4]),
        (solver("fibonacci-nim"), vec![MAX]),
        (mid_game, vec![MAX]),
    ] {
        let game = *solver.game();
        let limit = Board::new(limit).unwrap();
        for wanted in [Outcome::Win, Outcome::Loss] {
            let draw =
                |_| solver.random_board(&limit, wanted, &mut rng, |_| true).unwrap().unwrap();
            let boards: Vec<Board> = (0..20).map(draw).collect();
            assert!(boards.iter().unique().count() > 10, "{game}");
            for board in boards {
                assert_eq!(outcome(&mut solver, board.rows()), wanted, "{game} on {board}");
                assert!(board.rows().iter().zip(limit.rows()).all(|(row, most)| row <= most));
            }
        }
    }
    let none =
        solver("0.0").random_board(&Board::new([9]).unwrap(), Outcome::Win, &mut rng, |_| true);
    assert_eq!(none, Ok(None));
}
