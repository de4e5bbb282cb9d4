//! Answers from the literature. Each line of the data names its source.

mod common;

use common::{moves, outcome, solver};
use itertools::Itertools;
use nim_relatives::{Board, Outcome, Solver};

/// Such questions need millions of values.
fn is_slow(case: &&str) -> bool {
    case.contains("2^21") || case.starts_with("0.376\t") || case.starts_with("0.354\t")
}

fn cases() -> impl Iterator<Item = &'static str> {
    include_str!("data/published.tsv").lines().skip(1)
}

fn values(solver: &mut Solver, last: u64) -> Vec<u64> {
    solver.prepare(last).unwrap();
    (0..=last).map(|size| solver.value(size).unwrap()).collect()
}

/// The start and the length.
fn period(solver: &mut Solver) -> [u64; 2] {
    solver.prepare(u64::MAX).unwrap();
    solver.period().map(|period| [period.start, period.length]).unwrap()
}

fn largest(values: &[u64]) -> String {
    let largest = values.iter().max().unwrap();
    format!("{largest} at {}", values.iter().position(|value| value == largest).unwrap())
}

fn assert_lost_exactly(solver: &mut Solver, limit: &str, is_lost: impl Fn(&[u64]) -> bool) {
    for board in limit.parse::<Board>().unwrap().sub_boards() {
        assert_eq!(
            outcome(solver, board.rows()) == Outcome::Loss,
            is_lost(board.rows()),
            "{board}"
        );
    }
}

/// Checks a rule that the data gives in words.
fn check_rule(solver: &mut Solver, rule: &str, numbers: &[u64]) {
    match rule.split(' ').next().unwrap() {
        "a<=b" => assert_lost_exactly(solver, "99,99", |rows| {
            let golden_ratio = (1.0 + 5_f64.sqrt()) / 2.0;
            rows[0].min(rows[1]) == (rows[0].abs_diff(rows[1]) as f64 * golden_ratio) as u64
        }),
        "starts" => {
            assert_lost_exactly(solver, "144", |rows| rows[0] < 2 || numbers.contains(&rows[0]))
        }
        "every" => assert_lost_exactly(solver, "7,7,7,7", |rows| {
            (0..3).all(|bit| rows.iter().map(|row| row >> bit & 1).sum::<u64>() % numbers[0] == 0)
        }),
        "the" => assert_lost_exactly(solver, "7,3,7,3,7", |rows| rows[0] ^ rows[2] == rows[4]),
        _ => panic!("unknown rule: {rule}"),
    }
}

fn numbers(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

/// Our answer, in the form that the data has.
fn answer(solver: &mut Solver, question: &str) -> String {
    let numbers = numbers(question);
    let words = question.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    match words.take(3).join(" ").as_str() {
        "period" => {
            let [start, length] = period(solver);
            format!("period {length} start {start}")
        }
        "values of rows" => values(solver, numbers[1])[numbers[0] as usize..].iter().join(" "),
        "value of row" => values(solver, numbers[0]).pop().unwrap().to_string(),
        "largest value and" => {
            let [start, length] = period(solver);
            largest(&values(solver, start + length))
        }
        "largest value below" => largest(&values(solver, (1 << 21) - 1)),
        "losing rows CSES" => {
            values(solver, (1 << 21) - 1).iter().positions(|&value| value == 0).join(" ")
        }
        "first row whose" => {
            let other = values(&mut common::solver("0.36"), 1000);
            values(solver, 1000).iter().zip(other).position(|(&a, b)| a != b).unwrap().to_string()
        }
        "rows off the" => {
            let [start, length] = period(solver);
            let is_off = |&size: &u64| solver.value(size) != solver.value(size + start * length);
            let off: Vec<u64> = (0..start).filter(is_off).collect();
            format!("{} {}", off.len(), off.last().unwrap())
        }
        "board" => if outcome(solver, &numbers) == Outcome::Win { "won" } else { "lost" }.into(),
        "values of boards" => {
            let nim_sum =
                |rows: &[u64]| solver.analyze(&Board::new(rows).unwrap()).unwrap().value().unwrap();
            [&numbers[..3], &numbers[3..]].map(nim_sum).iter().join(" ")
        }
        "won rows in" => {
            values(solver, numbers[1]).iter().filter(|&&value| value > 0).count().to_string()
        }
        "winning first takes" => {
            moves(solver, &numbers, 99).iter().map(|left| numbers[0] - left[0]).join(" ")
        }
        "sum of the" => {
            let largest_take = |pile| moves(solver, &[pile], 99).last().map(|left| pile - left[0]);
            (1..=numbers[0]).filter_map(largest_take).sum::<u64>().to_string()
        }
        _ => panic!("unknown question: {question}"),
    }
}

/// Returns how many cases were checked. Those of one game share a solver.
fn check(cases: impl Iterator<Item = &'static str>) -> usize {
    let mut solvers = std::collections::HashMap::new();
    let check = |case: &&'static str| {
        let (game, question, expected, _source) = case.split('\t').collect_tuple().unwrap();
        let solver = solvers.entry(game).or_insert_with(|| solver(game));
        if question == "lost positions" {
            check_rule(solver, expected, &numbers(expected));
        } else {
            assert_eq!(answer(solver, question), expected, "{case}");
        }
    };
    cases.inspect(check).count()
}

#[test]
fn published_answers_hold() {
    assert!(check(cases().filter(|case| !is_slow(case))) > 100);
}

#[test]
#[ignore = "takes half a minute"]
fn published_answers_for_millions_of_rows_hold() {
    assert_eq!(check(cases().filter(is_slow)), 7);
}
