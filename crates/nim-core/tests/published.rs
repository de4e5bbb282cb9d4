//! Answers from the literature. Each line of the data names its source.

mod common;

use nim_core::{Ending, Move, Position, Rules, Take};

#[test]
fn published_answers_hold() {
    let cases: Vec<&str> = include_str!("data/published.tsv").lines().skip(1).collect();
    assert!(cases.len() > 100);
    for case in cases {
        let [board, ending, take, outcome, moves, _source] =
            case.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("not six columns: {case}");
        };
        let ending = if ending == "misere" { Ending::Misere } else { Ending::Normal };
        let take = match take.split_once(':') {
            Some(("max", bound)) => common::max(bound.parse().unwrap()),
            Some((_, amounts)) => Take::Set(amounts.parse().unwrap()),
            None => Take::Any,
        };
        let position = Position::new(board.parse().unwrap(), Rules::new(ending, take)).unwrap();
        assert_eq!(position.analyze().outcome().to_string(), outcome, "{case}");
        let winning: Vec<Move> = position.analyze().winning_moves().collect();
        for published in moves.split(' ').filter(|&text| text != "-") {
            assert!(winning.contains(&published.parse().unwrap()), "{case}");
        }
    }
}

/// The fourth column is an outcome, or the value of the one row.
#[test]
fn published_answers_for_the_named_takes_hold() {
    let cases: Vec<&str> = include_str!("data/published-named-takes.tsv").lines().skip(1).collect();
    assert!(cases.len() > 300);
    for case in cases {
        let [board, ending, take, answer, _source] = case.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("not five columns: {case}");
        };
        let ending = if ending == "misere" { Ending::Misere } else { Ending::Normal };
        let take = Take::parse_bound(take).or_else(|_| Take::parse_amounts(take)).unwrap();
        let position = Position::new(board.parse().unwrap(), Rules::new(ending, take)).unwrap();
        match answer.parse::<u64>() {
            Ok(value) => assert_eq!(position.analyze().nim_sum(), value, "{case}"),
            Err(_) => assert_eq!(position.analyze().outcome().to_string(), answer, "{case}"),
        }
    }
}
