//! An explanation leads to a move that is listed, and its working gives the row's value.

use std::ops::ControlFlow;

use nim_cli::answers::{Answerer, naming::Naming};
use nim_relatives::{Board, Ending, Game, Position, Solver};

use crate::common::run;

/// The numbers in `text` after the last `marker`.
fn numbers_after(text: &str, marker: &str) -> Vec<u64> {
    let (_, rest) = text.rsplit_once(marker).unwrap_or_else(|| panic!("no {marker} in {text}"));
    rest.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

/// Whether the end of the `reasons` describes the move from `from` to `to`.
fn leads_to(solver: &mut Solver, reasons: &str, from: &[u64], to: &[u64]) -> bool {
    let game = *solver.game();
    match game {
        Game::Nim | Game::Rook if solver.ending() == Ending::Misere => {
            let is_small = to.iter().all(|&row| row <= 1);
            let said = numbers_after(reasons, if is_small { ", and" } else { "leave the nim-sum" });
            said[0]
                == if is_small { to.iter().sum() } else { to.iter().fold(0, |sum, row| sum ^ row) }
        }
        _ if solver.ending() == Ending::Misere => numbers_after(reasons, "lost board, and") == to,
        Game::Chomp => numbers_after(reasons, "which") == to,
        Game::Wythoff => {
            reasons.contains(&format!("pair is {} and {}.", to[0].min(to[1]), to[0].max(to[1])))
        }
        Game::FibonacciNim { .. } => {
            let numbers = numbers_after(reasons, "fits:");
            numbers[numbers.len() - 2] == from[0] - to[0]
        }
        Game::Moore(_) => {
            numbers_after(reasons, "1s to").iter().rev().enumerate().all(|(column, &count)| {
                to.iter().map(|row| row >> column & 1).sum::<u64>() == count
            })
        }
        _ => {
            let said = numbers_after(reasons, "in place of row");
            let index = said[0] as usize - 1;
            if matches!(game, Game::Staircase | Game::Rook) {
                return to[index] == said[3];
            }
            let parts = Position::new(&to[index..=index + to.len() - from.len()]);
            to[..index] == from[..index] && solver.solve(&parts).unwrap().value() == Some(said[3])
        }
    }
}

#[test]
fn every_explanation_leads_to_the_first_listed_move() {
    for (game, limit) in [
        ("kayles", "4,4,5"),
        ("4.344", "3,9"),
        ("grundy", "5,12"),
        ("lasker", "4,7"),
        ("nim", "2,3,4"),
        ("rook", "4,4"),
        ("wythoff", "12,12"),
        ("moore:2", "3,4,5"),
        ("staircase", "3,3,3"),
        ("fibonacci-nim", "40"),
        ("chomp", "4,4,4"),
    ] {
        for ending in [Ending::Normal, Ending::Misere] {
            let game: Game = game.parse().unwrap();
            let mut solver = Solver::of(game, ending);
            let mut answerer =
                Answerer::relative(
                    game.into(),
                    ending,
                    Naming::Rows,
                    |_| ControlFlow::Continue(()),
                );
            let mut checked = 0;
            for from in game.boards_up_to(&limit.parse::<Board>().unwrap()) {
                let Some(to) = solver.analyze(&from).unwrap().winning_moves().next() else {
                    continue;
                };
                let (mut text, answer) = (Vec::new(), answerer.answer(from.clone()).unwrap());
                answerer.explain(&mut text, &answer).unwrap();
                let text = String::from_utf8(text).unwrap();
                let (reasons, moves) = text.rsplit_once("\n\n").unwrap();
                let [reasons, moves] = [reasons, moves]
                    .map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "));
                assert!(
                    moves.split("leaving ").nth(1).unwrap().starts_with(&to.to_string()),
                    "{text}"
                );
                assert!(leads_to(&mut solver, &reasons, from.rows(), to.rows()), "{text}");
                checked += 1;
            }
            assert!(checked > 10, "{game}");
        }
    }
}

#[test]
fn the_working_lists_what_each_move_reaches() {
    run("analyze --game kayles 4", "").shows(&[
        "the least missing is 1:\n  0 by leaving 1,1 (1 xor 1)\n  2 by leaving 2\n  3 by leaving 3 or 1,2 (1 xor 2)",
    ]);
}

#[test]
fn the_losing_sizes_are_described_from_the_earliest_size() {
    run("values --game kayles", "")
        .shows(&["From size 1 on, no size loses. Below that, only 0 loses."]);
}
