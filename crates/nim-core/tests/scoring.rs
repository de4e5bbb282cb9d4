mod common;

use common::*;
use nim_core::rand::Rng;
use nim_core::*;

/// A player from a function.
struct Plays(fn(&Position) -> Result<Move, Fault>);

impl Player for Plays {
    fn choose(&mut self, position: &Position, _: &mut dyn Rng) -> Result<Move, Fault> {
        self.0(position)
    }
}

fn grade(mut player: impl Player, limit: &[u64], take: &Take) -> Grade {
    let mut grade = Grade::new();
    for board in Board::new(limit).unwrap().sub_boards() {
        let _ =
            grade.ask(&mut player, &position(board.rows(), Ending::Normal, take), &mut seeded(0));
    }
    grade
}

#[test]
fn a_match_agrees_with_a_recount_from_its_games() {
    for take in small_takes() {
        for ending in ENDINGS {
            recount(position(&[3, 4, 9], ending, &take));
        }
    }
}

fn recount(start: Position) {
    let mut series = Match::new(start).unwrap().with_swap(true);
    let mut expected = [[0; 3]; 2];
    let mut moves = 0;
    let mut rng = seeded(3);
    for number in 0..201 {
        let winner = series.play(Computer::Random, Computer::Ordinary, &mut rng).unwrap();
        let game = series.last_game();
        let named = |seat: Seat| (seat.index() + number) % 2;
        assert_eq!(winner.index(), named(game.winner().unwrap()));
        assert_eq!(series.last_starter().index(), named(Seat::First));
        expected[winner.index()][0] += 1;
        for turn in game.turns().filter(|turn| turn.position().analyze().outcome() == Outcome::Win)
        {
            expected[named(turn.player())][1] += 1;
            expected[named(turn.player())][2] += u64::from(turn.missed_win().is_none());
        }
        moves += game.moves().len() as u64;
    }
    let counts =
        |seat| [series.wins(seat), series.score(seat).chances(), series.score(seat).kept()];
    assert_eq!([counts(Seat::First), counts(Seat::Second)], expected);
    assert_eq!((series.games(), series.moves()), (201, moves));
}

#[test]
fn a_fault_forfeits_the_game_whoever_starts() {
    let mut series = Match::new(plain(&[2, 2])).unwrap().with_swap(true);
    for _ in 0..4 {
        let gone = Plays(|_| Err(Fault::Exited("gone".into())));
        let result = series.play(gone, Computer::Smart, &mut seeded(0));
        assert!(matches!(result, Err(PlayError::Fault { player: Seat::First, .. })));
    }
    let score = series.score(Seat::First);
    assert_eq!((series.wins(Seat::Second), series.moves()), (4, 2));
    assert_eq!((score.faults().exited(), score.chances(), score.kept()), (4, 2, 0));
}

#[test]
fn merging_adds_and_refuses_what_it_cannot() {
    let mut series = Match::new(plain(&[2])).unwrap();
    assert_eq!(series.win_rate(Seat::First), None);
    series.play(Computer::Smart, Computer::Smart, &mut seeded(0)).unwrap();
    assert_eq!(series.merged(&Match::new(plain(&[3])).unwrap()), None);
    let doubled = std::iter::successors(Some(series), |part| part.merged(part));
    assert_eq!(doubled.last().unwrap().score(Seat::First).kept(), 1 << 62);
}

#[test]
fn any_winning_move_counts() {
    let last_winner = Plays(|position| {
        Ok(position.analyze().winning_moves().last().or(position.legal_moves().last()).unwrap())
    });
    let grade = grade(last_winner, &[4, 5, 6], &max(3));
    assert_eq!(grade.failures(), []);
    assert_eq!(grade.score().kept_rate().unwrap().share(), 1.0);
}

#[test]
fn the_ten_smallest_failures_are_kept() {
    let grade = grade(Plays(|p| Ok(p.legal_moves().next().unwrap())), &[20, 20], &Take::Any);
    let boards: Vec<_> = grade.failures().iter().map(|f| f.board().to_string()).collect();
    assert_eq!(boards, ["0,2", "2,0", "0,3", "1,2", "3,0", "0,4", "1,3", "3,1", "4,0", "0,5"]);
    let first = &grade.failures()[0];
    assert_eq!((first.played(), first.winning_moves()), (Some(mv(2, 1)), &[mv(2, 2)][..]));
}

#[test]
fn an_illegal_move_fails_even_in_a_lost_position_and_is_listed_once() {
    let mut grade = Grade::new();
    for _ in 0..2 {
        assert!(grade.ask(Plays(|_| Ok(mv(0, 1))), &plain(&[1, 1]), &mut seeded(0)).is_err());
    }
    assert_eq!((grade.score().faults().illegal(), grade.score().kept_rate()), (2, None));
    let [failure] = grade.failures() else { panic!("{grade:?}") };
    assert_eq!((failure.played(), failure.winning_moves()), (Some(mv(0, 1)), &[][..]));
}

#[test]
fn intervals_follow_wilsons_formula() {
    for (hits, tries) in [(0, 1000), (1, 3), (81, 263), (10, 10), (u64::MAX / 2, u64::MAX)] {
        let p = hits as f64 / tries as f64;
        let n = tries as f64;
        let z = 1.959_963_984_5_f64;
        let margin = z * (p * (1.0 - p) / n + z * z / (4.0 * n * n)).sqrt();
        let bound = |sign: f64| (p + z * z / (2.0 * n) + sign * margin) / (1.0 + z * z / n);
        let (low, high) = Rate::new(hits, tries).unwrap().interval_95();
        assert!((low - bound(-1.0)).abs() < 1e-9 && (high - bound(1.0)).abs() < 1e-9);
    }
}

#[test]
fn a_board_that_fails_under_two_rules_is_listed_for_each() {
    let mut grade = Grade::new();
    for take in [Take::Any, max(2), Take::Any] {
        let timid = player_fn(|_, _| Ok(mv(1, 1)));
        grade.ask(timid, &position(&[2], Ending::Normal, &take), &mut seeded(0)).unwrap();
    }
    let takes: Vec<_> = grade.failures().iter().map(|f| f.position().rules().take()).collect();
    assert_eq!(takes, [&Take::Any, &max(2)]);
}

#[cfg(feature = "serde")]
#[test]
fn tallies_are_serialised_and_a_swapped_game_keeps_its_labels() {
    use serde_json::{json, to_value};

    let mut series = Match::new(plain(&[2])).unwrap().with_swap(true);
    for _ in 0..2 {
        series.play(Computer::Smart, Computer::Smart, &mut seeded(0)).unwrap();
    }
    assert_eq!(series.last_record(["a", "b"]).players(), Some(["b", "a"]));

    let faults = json!({"illegal": 0, "unreadable": 0, "timeout": 0, "exited": 0});
    let score = json!({"turns": 1, "chances": 1, "kept": 1, "faults": faults});
    let start = plain(&[2]);
    let expected =
        json!({"start": start, "games": 2, "moves": 2, "wins": [1, 1], "scores": [score, score]});
    assert_eq!(to_value(&series).unwrap(), expected);

    let graded = to_value(grade(Plays(|_| Ok(mv(1, 1))), &[2], &Take::Any)).unwrap();
    let failure = json!({"board": [2], "played": mv(1, 1), "winning_moves": [mv(1, 2)]});
    assert_eq!((&graded["score"]["kept"], &graded["failures"]), (&json!(1), &json!([failure])));
}

#[test]
fn the_one_move_standard_asks_only_for_wins_on_the_spot() {
    for (take, ending) in small_takes().iter().flat_map(|take| ENDINGS.map(|ending| (take, ending)))
    {
        for board in Board::new([2, 4, 7]).unwrap().sub_boards() {
            let asked = position(board.rows(), ending, take);
            let on_the_spot = |&next: &Move| {
                let left = asked.after(next).unwrap();
                let must_end = left.legal_moves().all(|reply| left.after(reply).unwrap().is_over());
                if ending == Ending::Normal { left.is_over() } else { !left.is_over() && must_end }
            };
            let wanted: Vec<Move> = asked.legal_moves().filter(on_the_spot).collect();
            for next in asked.legal_moves() {
                let mut grade = Grade::with_standard(Standard::OneMove);
                grade.ask(player_fn(|_, _| Ok(next)), &asked, &mut seeded(0)).unwrap();
                assert_eq!(grade.right() == 1, wanted.is_empty() || wanted.contains(&next));
                assert!(grade.failures().iter().all(|failure| failure.winning_moves() == wanted));
            }
        }
    }
}

#[test]
fn a_match_knows_when_its_games_are_repeats() {
    let distinct = |player, swap| {
        let mut series = Match::new(plain(&[3, 4, 5])).unwrap().with_swap(swap);
        let mut rng = seeded(0);
        for _ in 0..20 {
            series.play(player, Computer::Smart, &mut rng).unwrap();
        }
        series.merged(&series).unwrap().distinct_games()
    };
    assert_eq!([false, true].map(|swap| distinct(Computer::Smart, swap)), [Some(1), Some(2)]);
    assert_eq!(distinct(Computer::Random, false), None);
}

#[test]
fn standings_share_places_and_give_broken_entrants_nothing() {
    let entrant = |number| {
        player_fn(move |position, rng| match number {
            0 | 3 => Err(Fault::Exited("gone".into())),
            _ => Computer::Smart.choose(position, rng),
        })
    };
    let mut standings = Standings::new();
    for (first, second) in (0..4).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let mut series = Match::new(plain(&[3, 4, 5])).unwrap().with_swap(true);
        for _ in 0..2 {
            let _ = series.play(entrant(first), entrant(second), &mut seeded(0));
        }
        standings.record([first, second], &series);
    }
    let lines = standings.ranked().into_iter().map(|s| (s.place, s.entrant, s.wins, s.games));
    assert!(lines.eq([(1, 1, 5, 6), (1, 2, 5, 6), (3, 0, 0, 6), (3, 3, 0, 6)]));
}

#[test]
fn the_count_of_right_moves_is_what_a_grade_accepts() {
    let rules = [Ending::Normal, Ending::Misere]
        .map(|ending| small_takes().into_iter().map(move |take| (ending, take)));
    for (ending, take) in rules.into_iter().flatten() {
        for board in Board::new([1, 3, 7]).unwrap().sub_boards() {
            let position = position(board.rows(), ending, &take);
            for standard in [Standard::Perfect, Standard::OneMove] {
                let mut grade = Grade::with_standard(standard);
                for next in position.legal_moves() {
                    grade.ask(player_fn(|_, _| Ok(next)), &position, &mut seeded(0)).unwrap();
                }
                assert_eq!(standard.right_move_count(&position), grade.right().into());
                assert_eq!(standard.is_decisive(&position), !grade.failures().is_empty());
            }
        }
    }
}
