//! The halves and the endless sets, and the losing sizes of every take.

mod common;

use common::*;
use nim_core::seeded;
use nim_core::{Board, Ending, LimitError, Outcome, Position, Rules, Solver, Take, TakeNotation};
use proptest::prelude::*;

#[test]
fn every_take_reads_back_from_its_notation() {
    for take in small_takes() {
        let read = match take.notation() {
            TakeNotation::Any => Ok(Take::Any),
            TakeNotation::Bound(text) => Take::parse_bound(&text.to_uppercase()),
            TakeNotation::Amounts(text) => Take::parse_amounts(&text.to_uppercase()),
        };
        assert_eq!(read, Ok(take));
    }
}

#[test]
fn ranges_are_sets_within_the_same_limits() {
    for text in ["2-5,9", "9 2-5", "{2 - 4, 3\u{2013}5, 9-9}"] {
        assert_eq!(Take::parse_amounts(text), Ok(set(&[2, 3, 4, 5, 9])), "{text}");
    }
    for (text, cause) in [
        ("5-2", "runs backwards"),
        ("0-3", "0 is not a take"),
        ("-3", "negative"),
        ("3-", r#""3-" is not a whole number"#),
        ("1-18446744073709551615", "limit of 1000 amounts"),
        ("cubes", "squares or primes"),
    ] {
        let error = Take::parse_amounts(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn endless_sets_allow_amounts_of_any_size() {
    for take in LIMITED.iter().chain(&[Take::PowersOfTwo]) {
        for amount in (1..200).chain(99_900..101_000).chain([1_002_001]) {
            assert_eq!(take.allows(amount), is_allowed(take, amount, amount), "{take} {amount}");
        }
    }
    // The largest prime in 64 bits, and a number that passes the test for the first nine bases.
    assert!(Take::Primes.allows(u64::MAX - 58) && !Take::Primes.allows(3_825_123_056_546_413_051));
}

#[test]
fn endless_sets_claim_no_period_and_refuse_rows_past_their_reach() {
    for (take, reach) in LIMITED.into_iter().zip([10_000_000, 1_000_000, 100_000]) {
        let mut solver = Solver::new(Rules::new(Ending::Normal, take));
        let error = solver.position(Board::new([reach + 1]).unwrap()).unwrap_err();
        assert!(matches!(error, LimitError::Values { largest, .. } if largest == reach));
        let position = solver.position(Board::new([20_000]).unwrap()).unwrap();
        assert_eq!(
            (position.analyze().period(), position.analyze().losing_pattern()),
            (None, None)
        );
    }
}

#[test]
fn only_half_down_and_sets_without_one_leave_sticks() {
    let leaving = UNLIMITED.into_iter().chain(LIMITED).filter(Take::can_leave_sticks);
    assert!(leaving.eq([Take::HalfDown, Take::Primes]));
}

#[test]
fn losing_sizes_are_those_that_lose() {
    for (take, ending) in small_takes().iter().flat_map(|take| ENDINGS.map(|ending| (take, ending)))
    {
        let loses =
            |&size: &u64| position(&[size], ending, take).analyze().outcome() == Outcome::Loss;
        let pile = position(&[100], ending, take);
        let listed = pile.analyze().losing_sizes().take_while(|&size| size <= 100);
        assert!(listed.eq((0..=100).filter(loses)), "{take} {ending}");
    }
    let sizes = |take| position(&[1], Ending::Normal, &take).analyze().losing_sizes().last();
    assert_eq!([sizes(Take::HalfDown), sizes(max(u64::MAX - 1))], [Some(u64::MAX); 2]);
}

#[test]
fn patterns_read_as_in_a_textbook() {
    use Ending::{Misere, Normal};
    for (ending, take, words) in [
        (Misere, Take::Any, "the only losing size is 1"),
        (Normal, set(&[1, 3, 4]), "are those with n mod 7 = 0 or 2"),
        (Normal, set(&[2, 4, 7]), "with n = 0, 1 or 6, and from 8 on with n mod 3 = 0"),
        (Normal, max(u64::MAX - 1), "with n mod 18446744073709551615 = 0"),
        (Misere, Take::PowersOfTwo, "with n mod 3 = 1"),
        (Misere, Take::Half, "are those of the form 2^k - 1, for k from 1 on"),
        (Normal, Take::Half, "are 0 and those of the form 3 * 2^k - 1, for k from 0 on"),
        (Normal, Take::HalfUp, "are those of the form 2^k - 2, for k from 1 on"),
    ] {
        let pattern = position(&[9], ending, &take).analyze().losing_pattern().unwrap();
        assert!(pattern.ends_with(words), "{pattern}");
    }
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn half_down_follows_its_recurrence_on_the_largest_rows(size in any_size()) {
        let value = |size| position(&[size], Ending::Normal, &Take::HalfDown).analyze().nim_sum();
        prop_assert_eq!(value(size), if size % 2 == 0 { size / 2 } else { value(size / 2) });
    }

    #[test]
    fn either_outcome_is_drawn_on_rows_of_any_size(
        limit in prop::collection::vec(any_size().prop_map(|size| size.max(40)), 2..6),
        rules in any_rules(),
        seed: u64,
    ) {
        let limit = Board::new(limit).unwrap();
        let mut solver = Solver::new(rules);
        for outcome in [Outcome::Win, Outcome::Loss] {
            let goes_on = |position: &Position| !position.is_over();
            let drawn = solver.random_position(&limit, outcome, &mut seeded(seed), goes_on);
            let drawn = drawn.unwrap().unwrap();
            prop_assert_eq!((drawn.analyze().outcome(), drawn.is_over()), (outcome, false));
            prop_assert!(drawn.board().rows().iter().zip(limit.rows()).all(|(row, most)| row <= most));
        }
    }
}
