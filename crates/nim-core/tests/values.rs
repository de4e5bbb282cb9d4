//! Grundy values of sets of takes: against the definition, their periods and their limits.

mod common;

use std::{collections::BTreeSet, thread};

use common::*;
use nim_core::{Board, Ending, InvalidValue, LimitError, Outcome, Rules, Solver, Take};
use proptest::prelude::*;

fn by_definition(amounts: &[u64], largest: u64) -> Vec<u64> {
    let mut values = Vec::new();
    for size in 0..=largest {
        let sizes = amounts.iter().filter_map(|&take| size.checked_sub(take));
        let reached: BTreeSet<u64> = sizes.map(|size| values[size as usize]).collect();
        values.push((0..).find(|value| !reached.contains(value)).unwrap());
    }
    values
}

/// The values from a solver that has been extended in several steps.
fn by_solver(amounts: &[u64], largest: u64) -> Vec<u64> {
    let mut solver = Solver::new(Rules::new(Ending::Normal, set(amounts)));
    let value = |size| solver.position(Board::new([size]).unwrap()).unwrap().analyze().nim_sum();
    (0..=largest).map(value).collect()
}

fn period(amounts: &[u64]) -> (u64, u64) {
    let period = position(&[u64::MAX], Ending::Normal, &set(amounts)).analyze().period().unwrap();
    (period.start(), period.length())
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn values_match_the_definition(amounts in prop::collection::vec(prop_oneof![1..40_u64, 1..700_u64], 1..10)) {
        prop_assert_eq!(by_solver(&amounts, 3000), by_definition(&amounts, 3000));
    }
}

#[test]
fn values_too_large_for_a_bit_mask_are_right() {
    let amounts: Vec<u64> = (1..=90).chain([97, 130, 182, 200, 333]).collect();
    let expected = by_definition(&amounts, 3000);
    assert!(expected.iter().any(|&value| value > 63));
    assert_eq!(by_solver(&amounts, 3000), expected);
}

#[test]
fn periods_are_the_smallest_and_start_as_early_as_they_can() {
    assert_eq!(period(&[1, 3, 4]), (0, 7));
    assert_eq!(period(&[2, 5, 7]), (0, 22));
    assert_eq!(period(&[1, 4, 10]), (16, 11));
    assert_eq!(period(&[100_000]), (0, 200_000));
    assert_eq!(period(&(1..=1000).collect::<Vec<_>>()), (0, 1001));

    let long = [2, 3, 5, 6, 9, 13, 16, 17, 19, 20, 22];
    assert_eq!(period(&long), (1401, 4464));
    assert_eq!(by_solver(&long, 40_000), by_definition(&long, 40_000));
}

#[test]
fn values_are_computed_only_as_far_as_needed() {
    let position = position(&[5000], Ending::Normal, &set(&[1, 1_000_000]));
    assert_eq!(position.analyze().value_of(5000), Some(0));
    assert_eq!(position.analyze().value_of(5001), None);
    assert_eq!(position.analyze().period(), None);
}

#[test]
fn the_work_limit_refuses_and_the_solver_stays_usable() {
    // The largest take is beyond the work limit, so no period can be proved within it.
    let amounts: Vec<u64> = (999_001..=1_000_000).collect();
    let mut solver = Solver::new(Rules::new(Ending::Normal, set(&amounts)));
    let mut prepare = |sticks| solver.position(Board::new([3, sticks]).unwrap());
    for sticks in [u64::MAX, 500_000] {
        assert!(matches!(prepare(sticks), Err(LimitError::Values { largest: 499_999, .. })));
    }
    assert!(prepare(499_999).unwrap().is_over());
}

#[test]
fn threads_share_and_extend_one_preparation() {
    let mut solver = Solver::new(Rules::new(Ending::Normal, set(&[300])));
    let early = solver.position(Board::new([10]).unwrap()).unwrap();
    thread::scope(|scope| {
        for (sticks, outcome) in [(600_000_000, Outcome::Loss), (600_000_300, Outcome::Win)] {
            let mut solver = solver.clone();
            scope.spawn(move || {
                let position = solver.position(Board::new([sticks]).unwrap()).unwrap();
                assert_eq!(position.analyze().outcome(), outcome);
            });
        }
    });
    assert_eq!(early.analyze().outcome(), Outcome::Loss);
}

#[test]
fn sets_are_sorted_and_checked() {
    assert_eq!(set(&[4, 1, 3, 1]), set(&[1, 3, 4]));
    assert_eq!(Take::one_of(0..0), Err(InvalidValue::EmptySet));
    assert_eq!(Take::one_of([2, 0]), Err(InvalidValue::ZeroTake));
    assert_eq!(Take::at_most(0), Err(InvalidValue::ZeroTake));
    assert_eq!(Take::one_of([1_000_001]), Err(InvalidValue::AmountTooLarge(1_000_001)));
    assert_eq!(Take::one_of(1..=1001), Err(InvalidValue::TooManyAmounts));
}

#[test]
fn answers_need_no_allocation() {
    for take in small_takes() {
        for position in ENDINGS.map(|ending| position(&[3, 5, 7, 9], ending, &take)) {
            let allocations = allocation_counter::measure(|| {
                let analysis = position.analyze();
                assert_eq!(analysis.outcome() == Outcome::Win, analysis.winning_move().is_some());
            });
            assert_eq!(allocations.count_total, 0);
        }
    }
}
