mod common;

use std::collections::BTreeMap;

use common::*;
use nim_core::{Board, Computer, Ending, Move, Outcome, Player, Position, Take, seeded};

fn tally(mut player: Computer, position: &Position, draws: u32) -> BTreeMap<Move, u32> {
    let mut counts = BTreeMap::new();
    let mut rng = seeded(1);
    for _ in 0..draws {
        *counts.entry(player.choose(position, &mut rng).unwrap()).or_default() += 1;
    }
    counts
}

fn choices(player: Computer, position: &Position) -> Vec<Move> {
    tally(player, position, 12).into_keys().collect()
}

fn small_positions(ending: Ending) -> impl Iterator<Item = Position> {
    let boards: Vec<Board> = Board::new([4, 9, 2]).unwrap().sub_boards().collect();
    let positions = small_takes().into_iter().flat_map(move |take| {
        boards.iter().map(|board| position(board.rows(), ending, &take)).collect::<Vec<_>>()
    });
    positions.filter(|position| !position.is_over())
}

fn ends(position: &Position, next: Move) -> bool {
    position.after(next).unwrap().is_over()
}

#[test]
fn random_is_uniform_over_moves() {
    // Each limit is the 99.9th percentile of chi-square with one degree fewer than there are moves.
    for (take, moves, limit) in [(Take::Any, 16, 37.7), (max(3), 10, 27.9), (set(&[2, 5]), 5, 18.5)]
    {
        let counts =
            tally(Computer::Random, &position(&[1, 3, 0, 5, 7], Ending::Normal, &take), 80_000);
        let expected = 80_000.0 / moves as f64;
        let chi_square: f64 =
            counts.values().map(|&n| (f64::from(n) - expected).powi(2) / expected).sum();
        assert_eq!(counts.len(), moves);
        assert!(chi_square < limit, "{take:?}: {chi_square}");
    }
}

#[test]
fn random_weighs_rows_whose_moves_together_pass_64_bits() {
    let counts = tally(Computer::Random, &plain(&[u64::MAX, u64::MAX / 2, u64::MAX]), 10_000);
    let in_row = |row| counts.keys().filter(|next| next.row() == row).count();
    assert!((1850..2150).contains(&in_row(2)) && (3800..4200).contains(&in_row(3)));
}

#[test]
fn ordinary_keeps_its_promises_on_one_pile() {
    for (n, m) in (2..=30).flat_map(|n| (1..n).map(move |m| (n, m))) {
        for left in 1..=n {
            let moves = |ending| choices(Computer::Ordinary, &position(&[left], ending, &max(m)));
            if left <= m {
                assert_eq!(moves(Ending::Normal), [mv(1, left)]);
            }
            if (2..=m + 1).contains(&left) {
                assert_eq!(moves(Ending::Misere), [mv(1, left - 1)]);
            }
        }
    }
}

#[test]
fn ordinary_is_random_when_it_sees_nothing() {
    for ending in ENDINGS {
        assert_eq!(tally(Computer::Ordinary, &position(&[20], ending, &max(5)), 200).len(), 5);
    }
}

#[test]
fn ordinary_and_smart_end_a_normal_game_when_they_can() {
    for position in small_positions(Ending::Normal) {
        if position.legal_moves().any(|next| ends(&position, next)) {
            for player in [Computer::Ordinary, Computer::Smart] {
                assert!(choices(player, &position).iter().all(|&next| ends(&position, next)));
            }
        }
    }
}

#[test]
fn ordinary_sets_misere_traps_and_avoids_ending_the_game() {
    for position in small_positions(Ending::Misere) {
        let traps = |next| {
            let left = position.after(next).unwrap();
            !left.is_over() && left.legal_moves().all(|reply| ends(&left, reply))
        };
        let goes_on = |next| !ends(&position, next);
        for next in choices(Computer::Ordinary, &position) {
            assert_eq!(traps(next), position.legal_moves().any(traps), "{position:?}");
            assert_eq!(goes_on(next), position.legal_moves().any(goes_on), "{position:?}");
        }
    }
}

#[test]
fn smart_drags_out_a_lost_game() {
    for position in ENDINGS.into_iter().flat_map(small_positions) {
        if position.analyze().outcome() == Outcome::Loss {
            let smallest = position.legal_moves().map(Move::take).min();
            let played = choices(Computer::Smart, &position)[0];
            let rows = position.board().rows();
            assert_eq!(Some(played.take()), smallest);
            assert_eq!(rows.get(played.row() - 1), rows.iter().max(), "{position:?}");
        }
    }
}

#[test]
fn fallible_plays_the_smart_move_as_often_as_it_says() {
    // A random move finds the one winner among 1000 too seldom to matter.
    let smart_moves = |name: &str| {
        let counts = tally(name.parse().unwrap(), &plain(&[1000]), 20_000);
        counts.get(&mv(1, 1000)).copied().unwrap_or(0)
    };
    assert!((16_870..17_130).contains(&smart_moves("smart:85")));
    assert!(smart_moves("smart:0") < 50);
    assert_eq!(smart_moves("smart:100"), 20_000);
}

#[test]
fn random_has_no_rounding_bias() {
    // Scaling 32 random bits to this many moves without redrawing would favour every third take.
    let counts = tally(Computer::Random, &plain(&[3 << 30]), 9000);
    let thirds = counts.keys().filter(|next| next.take() % 3 == 1).count();
    assert!((2850..3150).contains(&thirds), "{thirds}");
}

#[test]
fn expert_draws_evenly_among_winning_moves_and_varies_when_lost() {
    let counts = tally(Computer::Expert, &plain(&[5, 6, 7]), 3000);
    assert!(counts.keys().eq(&[mv(1, 4), mv(2, 4), mv(3, 4)]));
    assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");

    let lost = tally(Computer::Expert, &plain(&[1, 0, 8, 9]), 300);
    assert_eq!((lost.len(), lost.keys().map(|next| next.take()).max()), (7, Some(3)));
}

#[test]
fn levels_are_names_for_players() {
    for (level, player) in [("Easy", "ordinary"), ("medium", "smart:60"), ("HARD", "smart:90")] {
        assert_eq!(level.parse::<Computer>().unwrap().to_string(), player);
    }
}
