//! Each case beside its baseline, and then their ratios beside the targets.

mod baselines;
mod pairs;

use std::hint::black_box;
use std::process::Command;

use nim_core::{Board, Ending, Outcome, Position, Rules, Take, rand::RngExt, seeded};
use pairs::{Pairs, Target};
use serde_json::Value;

fn main() {
    let mut pairs = Pairs::new();
    threads(&mut pairs);
    small_board(&mut pairs);
    many_rows(&mut pairs);
    huge_row(&mut pairs);
    halves(&mut pairs);
    grundy_values(&mut pairs);
    all_squares(&mut pairs);
    pairs.print_ratios();
}

fn position(rows: &[u64], ending: Ending, take: &Take) -> Position {
    Position::new(Board::new(rows).unwrap(), Rules::new(ending, take.clone())).unwrap()
}

/// The outcome and a winning move, worked out afresh: a position caches neither.
#[inline]
fn solve(position: &Position) -> Option<(usize, u64)> {
    let analysis = black_box(position).analyze();
    let best = analysis.winning_move().map(|best| (best.row(), best.take()));
    best.filter(|_| analysis.outcome() == Outcome::Win)
}

fn threads(pairs: &mut Pairs) {
    let program = build_nim_game();
    let play = |threads: &str| {
        let flags = "match --players random,random --games 2000000 --seed 1 --json --threads";
        let output = Command::new(&program).args(flags.split(' ')).arg(threads).output().unwrap();
        serde_json::from_slice::<Value>(&output.stdout).unwrap()
    };
    let report = play("1");
    assert!(report["players"][0]["wins"].as_u64().unwrap().abs_diff(1_000_000) < 5000);
    let two = || assert_eq!(play("2"), report);
    let one = || assert_eq!(play("1"), report);
    pairs.time("match on two threads", Target::FasterBy(1.7), two, one);
}

fn build_nim_game() -> String {
    let arguments = "build --quiet --release -p nim-cli --message-format=json".split(' ');
    let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    let mut messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let path = messages.find_map(|message| message.ok()?["executable"].as_str().map(String::from));
    path.expect("nim-game should build")
}

fn small_board(pairs: &mut Pairs) {
    let rows = [3, 5, 7, 9];
    let position = position(&rows, Ending::Normal, &Take::Any);
    pairs.time(
        "solve 3,5,7,9",
        Target::Within(3.0),
        || assert_eq!(solve(&position), Some((4, 8))),
        || assert_eq!(baselines::xor_and_scan(black_box(&rows), |size| size), Some((4, 8))),
    );
}

fn many_rows(pairs: &mut Pairs) {
    // Pairs of rows cancel and only the last row has a winning move, so both passes run in full.
    // The sizes keep that true with a bound of 64, under which a move can raise a value.
    let mut rng = seeded(1);
    let sizes = (0..499_999).map(|_| 65 * rng.random_range(0..1 << 20) + rng.random_range(1..64));
    let mut rows: Vec<u64> = sizes.flat_map(|size| [size; 2]).collect();
    let last = (65 << 40) + 64;
    rows.extend([0, last]);

    for (name, ending) in [("plain", Ending::Normal), ("misere", Ending::Misere)] {
        let position = position(&rows, ending, &Take::Any);
        let expected = Some((1_000_000, last));
        pairs.time(
            &format!("solve 1,000,000 rows, {name}"),
            Target::Within(1.5),
            || assert_eq!(solve(&position), expected),
            || assert_eq!(baselines::xor_and_scan(black_box(&rows), |size| size), expected),
        );
    }
    let position = position(&rows, Ending::Normal, &Take::at_most(64).unwrap());
    let modulus = black_box(65);
    let expected = Some((1_000_000, 64));
    pairs.time(
        "solve 1,000,000 rows, bounded",
        Target::Within(1.5),
        || assert_eq!(solve(&position), expected),
        || assert_eq!(baselines::xor_and_scan(black_box(&rows), |size| size % modulus), expected),
    );
}

fn huge_row(pairs: &mut Pairs) {
    const HUGE: u64 = 1_000_000_000_000_000_000;
    for (name, take, from_huge, from_ten) in [
        ("any", Take::Any, HUGE, 10),
        ("bounded", Take::at_most(6).unwrap(), 1, 3),
        ("set", Take::one_of([1, 3, 4]).unwrap(), 1, 1),
    ] {
        let [huge, ten] = [HUGE, 10].map(|size| position(&[size], Ending::Normal, &take));
        pairs.time(
            &format!("a row of 10^18, {name}"),
            Target::Within(2.0),
            || assert_eq!(solve(&huge), Some((1, from_huge))),
            || assert_eq!(solve(&ten), Some((1, from_ten))),
        );
    }
}

fn halves(pairs: &mut Pairs) {
    const HUGE: u64 = u64::MAX - 5;
    // Each winning move leaves the largest losing size below the row.
    for (name, take, huge_left, ten_left) in [
        ("half", Take::Half, (3 << 62) - 1, 5),
        ("half-down", Take::HalfDown, (1 << 63) - 1, 7),
        ("half-up", Take::HalfUp, (1 << 63) - 2, 6),
    ] {
        let [huge, ten] = [HUGE, 10].map(|size| position(&[size], Ending::Normal, &take));
        pairs.time(
            &format!("a row near 2^64, {name}"),
            Target::Within(20.0),
            || assert_eq!(solve(&huge), Some((1, HUGE - huge_left))),
            || assert_eq!(solve(&ten), Some((1, 10 - ten_left))),
        );
    }
}

fn all_squares(pairs: &mut Pairs) {
    const LARGEST: usize = 1_000_000;
    let squares: Vec<usize> = (1..=1000).map(|n| n * n).collect();
    let prepare = || position(&[LARGEST as u64], Ending::Normal, black_box(&Take::Squares));

    let expected = baselines::sieve(&squares, LARGEST);
    let whole = prepare();
    let values = (0..=LARGEST as u64).map(|size| whole.analyze().value_of(size).unwrap());
    assert!(values.eq(expected.iter().map(|&value| u64::from(value))));
    pairs.time(
        "Grundy values for all squares",
        Target::Within(1.0),
        || assert_eq!(prepare().analyze().nim_sum(), u64::from(expected[LARGEST])),
        || assert_eq!(baselines::sieve(black_box(&squares), LARGEST).last(), expected.last()),
    );
}

fn grundy_values(pairs: &mut Pairs) {
    const LARGEST: u64 = 1_000_000;
    let squares: Vec<u64> = (1..=100).map(|n| n * n).collect();
    let take = Take::one_of(&squares).unwrap();
    let prepare = || position(&[LARGEST], Ending::Normal, black_box(&take));

    let expected = baselines::bit_mask_mex(&squares, LARGEST);
    let whole = prepare();
    let values = (0..=LARGEST).map(|size| whole.analyze().value_of(size).unwrap());
    assert!(values.eq(expected.iter().map(|&value| u64::from(value))));
    let last = expected[LARGEST as usize];
    pairs.time(
        "Grundy values for 100 squares",
        Target::FasterBy(4.0),
        || assert_eq!(prepare().analyze().nim_sum(), u64::from(last)),
        || assert_eq!(baselines::bit_mask_mex(black_box(&squares), LARGEST).last(), Some(&last)),
    );
}
