//! An explanation leads to a move that is listed, and its working gives the row's value.

use nim_relatives::{Analyzer, Block, Board, Ending, Game, Position};

fn text(blocks: &[Block]) -> String {
    let sentences = blocks.iter().filter_map(|block| match block {
        Block::Text(text) | Block::Item(text) => Some(text.as_str()),
        _ => None,
    });
    sentences.collect::<Vec<_>>().join("\n")
}

/// The numbers in `text` after the last `marker`.
fn numbers_after(text: &str, marker: &str) -> Vec<u64> {
    let (_, rest) = text.rsplit_once(marker).unwrap_or_else(|| panic!("no {marker} in {text}"));
    rest.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

/// Whether the end of the `reasons` describes the move from `from` to `to`.
fn leads_to(analyzer: &mut Analyzer, reasons: &str, from: &[u64], to: &[u64]) -> bool {
    let game = analyzer.ruleset().game().unwrap();
    match game {
        Game::Nim | Game::Rook if analyzer.ending() == Ending::Misere => {
            let is_small = to.iter().all(|&row| row <= 1);
            let said = numbers_after(reasons, if is_small { ", and" } else { "leave the nim-sum" });
            said[0]
                == if is_small { to.iter().sum() } else { to.iter().fold(0, |sum, row| sum ^ row) }
        }
        _ if analyzer.ending() == Ending::Misere => numbers_after(reasons, "lost board, and") == to,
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
            let parts = Board::new(&to[index..=index + to.len() - from.len()]).unwrap().into();
            to[..index] == from[..index] && analyzer.solve(&parts).unwrap().value() == Some(said[3])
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
            let mut analyzer = Analyzer::new(game.parse::<Game>().unwrap(), ending);
            let mut checked = 0;
            for from in limit.parse::<Board>().unwrap().sub_boards().map(Position::from) {
                let solution = analyzer.solve(&from).ok();
                let Some(to) = solution.and_then(|it| it.winning_moves().next()) else { continue };
                let explanation = analyzer.explain(&from, 1).unwrap();
                let reasons = text(&explanation.reasons);
                assert!(explanation.winning_moves[0].contains(&format!("leaving {to}")));
                assert!(
                    leads_to(&mut analyzer, &reasons, from.rows(), to.rows()),
                    "{game} {from}: {reasons}"
                );
                checked += 1;
            }
            assert!(checked > 10, "{game}");
        }
    }
}

#[test]
fn the_working_lists_what_each_move_reaches() {
    let mut kayles = Analyzer::new("kayles".parse::<Game>().unwrap(), Ending::Normal);
    let reasons = text(&kayles.explain(&Board::new([4]).unwrap().into(), 0).unwrap().reasons);
    let working = "the least missing is 1:\n0 by leaving 1,1 (1 xor 1)\n2 by leaving 2\n3 by leaving 3 or 1,2 (1 xor 2)";
    assert!(reasons.contains(working), "{reasons}");
}

#[test]
fn the_losing_sizes_are_described_from_the_earliest_size() {
    let pattern = |game: &str| {
        let mut analyzer = Analyzer::new(game.parse::<Game>().unwrap(), Ending::Normal);
        analyzer.sizes(0, |_| {}).unwrap().losing_pattern().unwrap()
    };
    assert_eq!(pattern("kayles"), "From size 1 on, no size loses. Below that, only 0 loses.");
    assert_eq!(
        pattern("0.137"),
        "From size 35 on, a size n loses when n mod 34 is 4, 8, 20, 24 or 28. \
         Below that, 0, 4, 8, 14, 20, 24, 28 and 34 lose."
    );
}

#[test]
#[ignore = "takes several seconds"]
fn the_size_that_is_named_for_a_proof_gives_one() {
    let mut analyzer = Analyzer::new("0.376".parse::<Game>().unwrap(), Ending::Normal);
    let sizes = analyzer.sizes(2_500_000, |_| {}).unwrap();
    assert_eq!(sizes.period(), None);
    let size = sizes.size_for_proof().unwrap();
    let period = analyzer.sizes(size, |_| {}).unwrap().period().unwrap();
    assert_eq!((period.start, period.length), (2_268_248, 4));
}
