//! Every game, under both endings, against a plain search of its moves, which shares no code with the crate.

mod common;

use std::collections::{BTreeSet, HashMap};
use std::num::NonZeroU64;

use common::{moves, outcome, solver};
use nim_core::rand::Rng;
use nim_relatives::{Board, Ending, Game, Outcome, Solver};

type Rows = Vec<u64>;

/// What one move may leave of a row, in a game that changes one row at a time.
fn row_moves(game: &str, size: u64) -> Vec<Rows> {
    let splits = |sticks: u64| (1..=sticks / 2).map(move |part| vec![part, sticks - part]);
    match game {
        "grundy" => splits(size).filter(|parts| parts[0] != parts[1]).collect(),
        "lasker" => (0..size).map(|left| vec![left]).chain(splits(size)).collect(),
        "nim" | "rook" => (0..size).map(|left| vec![left]).collect(),
        code => {
            let mut all = Vec::new();
            for (take, digit) in (0..=size).zip(code.chars().filter_map(|c| c.to_digit(8))) {
                let left = size - take;
                if digit & if left == 0 { 1 } else { 2 } != 0 {
                    all.push(vec![left]);
                }
                if digit & 4 != 0 {
                    all.extend(splits(left));
                }
            }
            all
        }
    }
}

/// Every board that one move leaves.
fn board_moves(game: &str, rows: &[u64]) -> BTreeSet<Rows> {
    let smaller = || Board::new(rows).unwrap().sub_boards().map(|board| board.rows().to_vec());
    let takes = |left: &Rows| -> Rows {
        rows.iter().zip(left).map(|(row, left)| row - left).filter(|&take| take > 0).collect()
    };
    let mut all = BTreeSet::new();
    if game == "wythoff" {
        all.extend(smaller().filter(|left| BTreeSet::from_iter(takes(left)).len() == 1));
    } else if let Some(most) = game.strip_prefix("moore:") {
        all.extend(
            smaller().filter(|left| (1..=most.parse().unwrap()).contains(&takes(left).len())),
        );
    } else if game == "chomp" {
        for (bitten, &row) in rows.iter().enumerate() {
            let cut = |kept: u64| {
                (0..rows.len())
                    .map(|at| if at < bitten { rows[at] } else { rows[at].min(kept) })
                    .collect::<Rows>()
            };
            all.extend((0..row).map(cut).filter(|left| left[0] > 0));
        }
    } else if game == "staircase" {
        for (index, &row) in rows.iter().enumerate() {
            for moved in 1..=row {
                let mut left = rows.to_vec();
                left[index] -= moved;
                if index > 0 {
                    left[index - 1] += moved;
                }
                all.insert(left);
            }
        }
    } else {
        for (index, &row) in rows.iter().enumerate() {
            let replace = |parts: Rows| [&rows[..index], &parts, &rows[index + 1..]].concat();
            all.extend(row_moves(game, row).into_iter().map(replace));
        }
    }
    all
}

fn is_won(game: &str, ending: Ending, rows: &[u64], known: &mut HashMap<Rows, bool>) -> bool {
    let mut rows = rows.to_vec();
    // Where rows split, their order and the empty ones do not matter, and would swell the search.
    if game.contains('.') || ["grundy", "lasker"].contains(&game) {
        rows.retain(|&row| row > 0);
        rows.sort();
    }
    if let Some(&won) = known.get(&rows) {
        return won;
    }
    let moves = board_moves(game, &rows);
    let won = moves.is_empty() && ending == Ending::Misere
        || moves.iter().any(|left| !is_won(game, ending, left, known));
    known.insert(rows, won);
    won
}

fn check_all_boards(game: &str, limit: &str) {
    let is_played = |board: &Board| {
        game != "chomp" || board.rows()[0] > 0 && board.rows().is_sorted_by(|a, b| a >= b)
    };
    for ending in [Ending::Normal, Ending::Misere] {
        let mut solver = Solver::of(game.parse::<Game>().unwrap(), ending);
        let mut known = HashMap::new();
        for board in limit.parse::<Board>().unwrap().sub_boards().filter(is_played) {
            let (rows, case) = (board.rows(), format!("{game} on {board}, {ending:?}"));
            let mut winning = Vec::from_iter(board_moves(game, rows));
            assert_eq!(solver.analyze(&board).unwrap().is_over(), winning.is_empty(), "{case}");
            winning.retain(|left| !is_won(game, ending, left, &mut known));
            let mut listed = moves(&mut solver, rows, usize::MAX);
            listed.sort();
            assert_eq!(listed, winning, "{case}");
            let is_win = outcome(&mut solver, rows) == Outcome::Win;
            assert_eq!(is_win, is_won(game, ending, rows, &mut known), "{case}");
        }
    }
}

fn random_codes(seed: u64, most_digits: u32) -> impl Iterator<Item = String> {
    let mut rng = nim_core::seeded(seed);
    std::iter::repeat_with(move || {
        let count = 1 + rng.next_u32() % most_digits;
        let digits: String = (0..count).map(|_| (rng.next_u32() % 8).to_string()).collect();
        format!("{}.{digits}", if rng.next_u32().is_multiple_of(4) { 4 } else { 0 })
    })
}

/// The values of the rows below `count`, from every move of each.
fn plain_values(game: &str, count: usize) -> Vec<usize> {
    let is_grundy = game == "grundy";
    let code = if is_grundy { "4" } else { game };
    let mut values: Vec<usize> = Vec::new();
    for size in 0..count {
        let mut reached = vec![false; 1 << 13];
        for (take, digit) in (0..=size).zip(code.chars().filter_map(|c| c.to_digit(8))) {
            let left = size - take;
            if digit & if left == 0 { 1 } else { 2 } != 0 {
                reached[values[left]] = true;
            }
            if digit & 4 != 0 && left >= 2 {
                let splits = if is_grundy { (left - 1) / 2 } else { left / 2 };
                let larger_parts = values[left - splits..left].iter().rev();
                for (smaller, larger) in values[1..=splits].iter().zip(larger_parts) {
                    reached[smaller ^ larger] = true;
                }
            }
        }
        values.push(reached.iter().position(|reached| !reached).unwrap());
    }
    values
}

fn check_values(game: &str, count: usize) {
    let mut solver = solver(game);
    solver.prepare(count as u64 - 1).unwrap();
    for (size, value) in (0..).zip(plain_values(game, count)) {
        assert_eq!(solver.value(size), Some(value as u64), "{game} at {size}");
    }
}

#[test]
fn named_games_agree_on_all_small_boards() {
    for game in ["0.77", "0.07", "0.137", "0.6", "4.344", "0.0", "grundy", "lasker"] {
        check_all_boards(game, "2,6,11");
    }
    check_all_boards("nim", "2,3,4,5");
    check_all_boards("rook", "7,7");
    check_all_boards("chomp", "6,6,5,4");
    check_all_boards("wythoff", "22,22");
    check_all_boards("staircase", "4,3,4,2,3");
    check_all_boards("staircase", "5,5,5,5");
    for most_rows in 1..=5 {
        check_all_boards(&format!("moore:{most_rows}"), "3,4,5,5");
    }
    check_all_boards("moore:2", "9,8,9");
}

#[test]
fn random_codes_agree_on_all_small_boards() {
    random_codes(1, 5).take(100).for_each(|code| check_all_boards(&code, "4,11"));
}

#[test]
fn fibonacci_nim_agrees_for_every_last_take() {
    for (ending, piles) in [(Ending::Normal, 150), (Ending::Misere, 50)] {
        // At `[pile][most]`, whether a player who may take up to `most` wins.
        let mut is_won: Vec<Vec<bool>> = Vec::new();
        for pile in 0..piles {
            let wins = |&take: &usize| !is_won[pile - take][(2 * take).min(pile - take)];
            let takes: Vec<usize> = (1..=pile).filter(wins).collect();
            let wins_with = |most| {
                most == 0 && ending == Ending::Misere || takes.iter().any(|&take| take <= most)
            };
            is_won.push((0..=pile).map(wins_with).collect());
            for last in 0..=pile + 1 {
                let most = if last == 0 { pile.saturating_sub(1) } else { pile.min(2 * last) };
                let last_take = NonZeroU64::new(last as u64);
                let mut solver = Solver::of(Game::FibonacciNim { last_take }, ending);
                let allowed = takes.iter().filter(|&&take| take <= most);
                let expected: Vec<Rows> = allowed.map(|take| vec![(pile - take) as u64]).collect();
                assert_eq!(moves(&mut solver, &[pile as u64], 99), expected, "{pile} after {last}");
                assert_eq!(
                    outcome(&mut solver, &[pile as u64]) == Outcome::Win,
                    is_won[pile][most]
                );
            }
        }
    }
}

/// Rows this long are past the start of the period, and have many splits that win.
#[test]
fn long_rows_have_exactly_the_moves_that_their_values_give() {
    let games = ["0.77", "0.137", "0.75", "0.33", "4.0", "0.6", "grundy", "lasker"];
    for game in games.map(String::from).into_iter().chain(random_codes(2, 3).take(20)) {
        let mut solver = solver(&game);
        solver.prepare(700).unwrap();
        let values: Rows = (0..700).map(|size| solver.value(size).unwrap()).collect();
        let nim_sum = |rows: &[u64]| rows.iter().fold(0, |sum, &row| sum ^ values[row as usize]);
        for rows in (0..100).map(|step| [600 + step, step * step % 699]) {
            let mut winning = Vec::from_iter(board_moves(&game, &rows));
            winning.retain(|left| nim_sum(left) == 0);
            let mut listed = moves(&mut solver, &rows, usize::MAX);
            listed.sort();
            assert_eq!(listed, winning, "{game} on {rows:?}");
        }
    }
}

/// These are long enough for masks, sieves and periods to come into use.
#[test]
fn tables_of_values_agree() {
    for game in ["0.6", "0.16", "0.007", "0.104", "0.106", "0.376", "grundy"] {
        check_values(game, 4000);
    }
    random_codes(3, 4).take(60).for_each(|code| check_values(&code, 1500));
    random_codes(4, 16).take(20).for_each(|code| check_values(&code, 1000));
}

#[test]
#[ignore = "takes a minute"]
fn long_tables_of_values_agree() {
    for game in ["0.6", "0.007", "0.76", "0.0000000000000004", "grundy"] {
        check_values(game, 60_000);
    }
    random_codes(5, 4).take(300).for_each(|code| check_values(&code, 8000));
    random_codes(6, 16).take(100).for_each(|code| check_values(&code, 5000));
}
