//! The smart player wins from every won position.

mod common;

use common::*;
use nim_core::{Board, Computer, Game, Outcome, Player, Position, Rules, Seat, seeded};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

/// Builds a won position with a move in it, so that no case is discarded: the smallest row that
/// makes it so is added.
fn won(rows: Vec<u64>, rules: Rules) -> Position {
    let with_row = |sticks| Board::new(rows.iter().chain(&[sticks])).unwrap();
    let mut positions =
        (1..100).map(|sticks| Position::new(with_row(sticks), rules.clone()).unwrap());
    positions.find(|p| !p.is_over() && p.analyze().outcome() == Outcome::Win).unwrap()
}

proptest! {
    #![proptest_config(seeded_cases(4000))]

    #[test]
    fn smart_beats_any_opponent(
        rows in vec(0..30_u64, 0..6),
        rules in prop_oneof![any_rules(), named_rules()],
        perfect in prop::sample::select(&[Computer::Smart, Computer::Expert]),
        replies in vec(any::<Index>(), 1..40),
    ) {
        let mut game = Game::new(won(rows, rules)).unwrap();
        let mut replies = replies.iter().cycle();
        let mut rng = seeded(0);
        while game.winner().is_none() {
            if game.to_move() == Seat::First {
                game.step(perfect, &mut rng).unwrap();
            } else {
                let legal: Vec<_> = game.position().legal_moves().collect();
                game.play(*replies.next().unwrap().get(&legal)).unwrap();
            }
        }
        prop_assert_eq!(game.winner(), Some(Seat::First));
    }

    #[test]
    fn smart_leaves_a_loss_on_rows_of_any_size(rows in vec(any_size(), 0..6), rules in any_rules()) {
        let position = won(rows, rules);
        let best = Computer::Smart.choose(&position, &mut seeded(0)).unwrap();
        prop_assert_eq!(position.after(best).unwrap().analyze().outcome(), Outcome::Loss);
        for next in position.analyze().winning_moves() {
            prop_assert_eq!(position.after(next).unwrap().analyze().outcome(), Outcome::Loss);
        }
    }

    #[test]
    fn no_player_escapes_a_loss_or_breaks_the_rules(
        rows in vec(any_size(), 1..6),
        rules in any_rules(),
        seed: u64,
    ) {
        let position = Position::new(Board::new(rows).unwrap(), rules).unwrap();
        for name in ["random", "ordinary", "smart", "smart:50", "expert"] {
            match name.parse::<Computer>().unwrap().choose(&position, &mut seeded(seed)) {
                Ok(next) => {
                    let outcomes = [&position, &position.after(next).unwrap()].map(|p| p.analyze().outcome());
                    prop_assert_ne!(outcomes, [Outcome::Loss; 2]);
                }
                Err(_) => prop_assert!(position.is_over()),
            }
        }
    }
}
