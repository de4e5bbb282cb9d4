#![allow(dead_code, reason = "each test file uses a part")]

use nim_core::{Board, Ending, Move, Position, Rules, Take};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub const ENDINGS: [Ending; 2] = [Ending::Normal, Ending::Misere];

pub fn position(rows: &[u64], ending: Ending, take: &Take) -> Position {
    Position::new(Board::new(rows).unwrap(), Rules::new(ending, take.clone())).unwrap()
}

pub fn plain(rows: &[u64]) -> Position {
    position(rows, Ending::Normal, &Take::Any)
}

pub fn mv(row: usize, take: u64) -> Move {
    Move::new(row, take).unwrap()
}

pub fn max(bound: u64) -> Take {
    Take::at_most(bound).unwrap()
}

pub fn set(amounts: &[u64]) -> Take {
    Take::one_of(amounts).unwrap()
}

/// No bound, the bounds 1 to 5, and every set of amounts from 1 to 5.
pub fn small_takes() -> Vec<Take> {
    let subset = |bits: u64| (1..=5).filter(|n| bits >> (n - 1) & 1 == 1).collect::<Vec<_>>();
    let sets = (1..32).map(|bits| set(&subset(bits)));
    [Take::Any].into_iter().chain((1..=5).map(max)).chain(sets).collect()
}

pub fn seeded_cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1901);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn any_size() -> impl Strategy<Value = u64> {
    prop_oneof![0..10_u64, any::<u64>(), u64::MAX - 3..=u64::MAX]
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    let take = prop_oneof![
        Just(Take::Any),
        (1..12_u64).prop_map(max),
        any_size().prop_map(|bound| max(bound.max(1))),
        prop::collection::vec(1..16_u64, 1..6).prop_map(|amounts| set(&amounts)),
    ];
    (prop::sample::select(&ENDINGS), take).prop_map(|(ending, take)| Rules::new(ending, take))
}
