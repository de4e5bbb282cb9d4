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

/// The named takes that reach every size of row.
pub const UNLIMITED: [Take; 4] = [Take::Half, Take::HalfDown, Take::HalfUp, Take::PowersOfTwo];
pub const LIMITED: [Take; 3] = [Take::Fibonacci, Take::Squares, Take::Primes];

/// The rules as an exercise states them.
pub fn is_allowed(take: &Take, sticks: u64, amount: u64) -> bool {
    let fibonacci = std::iter::successors(Some((1, 2)), |&(a, b)| Some((b, a + b)));
    match take {
        Take::Any => true,
        Take::Max(bound) => amount <= bound.get(),
        Take::Set(set) => set.amounts().contains(&amount),
        Take::Half => 2 * amount <= sticks || sticks == 1,
        Take::HalfDown => 2 * amount <= sticks,
        Take::HalfUp => 2 * amount <= sticks + 1,
        Take::PowersOfTwo => amount.count_ones() == 1,
        Take::Fibonacci => fibonacci.take_while(|&(a, _)| a <= amount).any(|(a, _)| a == amount),
        Take::Squares => amount.isqrt().pow(2) == amount,
        Take::Primes => amount > 1 && (2..=amount.isqrt()).all(|n| !amount.is_multiple_of(n)),
        _ => panic!("the tests do not know {take:?}"),
    }
}

/// No bound, the bounds 1 to 5, every set of amounts from 1 to 5, and every named take.
pub fn small_takes() -> Vec<Take> {
    let subset = |bits: u64| (1..=5).filter(|n| bits >> (n - 1) & 1 == 1).collect::<Vec<_>>();
    let sets = (1..32).map(|bits| set(&subset(bits)));
    [Take::Any]
        .into_iter()
        .chain((1..=5).map(max))
        .chain(sets)
        .chain(UNLIMITED)
        .chain(LIMITED)
        .collect()
}

pub fn seeded_cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1901);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn any_size() -> impl Strategy<Value = u64> {
    prop_oneof![0..10_u64, any::<u64>(), u64::MAX - 3..=u64::MAX]
}

/// Rules that reach every size of row.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let take = prop_oneof![
        Just(Take::Any),
        (1..12_u64).prop_map(max),
        any_size().prop_map(|bound| max(bound.max(1))),
        prop::collection::vec(1..16_u64, 1..6).prop_map(|amounts| set(&amounts)),
        prop::sample::select(UNLIMITED.to_vec()),
    ];
    (prop::sample::select(&ENDINGS), take).prop_map(|(ending, take)| Rules::new(ending, take))
}

pub fn named_rules() -> impl Strategy<Value = Rules> {
    let take = prop::sample::select([&UNLIMITED[..], &LIMITED].concat());
    (prop::sample::select(&ENDINGS), take).prop_map(|(ending, take)| Rules::new(ending, take))
}
