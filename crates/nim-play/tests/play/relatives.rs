//! Playing the games that are not Nim.

use nim_core::{Board, Computer, Ending, Outcome, Seat};
use nim_play::board::{Figure, Span};
use nim_play::game::{BoardLimits, NextTurn, Position, Rules, SeatedGame};
use nim_play::players::Kind;
use nim_play::{Action, Choice, Language, Text, text};
use proptest::prelude::*;

use crate::player::*;

/// Each game with its number of rows.
const GAMES: [(&str, usize); 11] = [
    ("rook", 2),
    ("wythoff", 2),
    ("chomp", 3),
    ("fibonacci-nim", 1),
    ("kayles", 2),
    ("0.137", 2),
    ("4.7", 1),
    ("grundy", 2),
    ("lasker", 2),
    ("moore:2", 3),
    ("staircase", 3),
];

proptest! {
    #![proptest_config(seeded_cases(25))]

    #[test]
    fn the_expert_wins_every_won_game(
        rows in prop::collection::vec(1..8_u64, 3), is_misere: bool, seed: u64,
        replies in prop::collection::vec(any::<prop::sample::Index>(), 8),
    ) {
        for (name, count) in GAMES {
            let mut rows = rows[..count].to_vec();
            rows.sort_by(|one, other| other.cmp(one));
            let rules = Rules::named(name.parse().unwrap(), if is_misere { Ending::Misere } else { Ending::Normal });
            let start = Position::new(&rules, Board::new(rows).unwrap(), BoardLimits::NONE).unwrap();
            let seat = if start.outcome() == Outcome::Win { Seat::First } else { Seat::Second };
            let kinds = nim_play::players::seated([Kind::Computer(Computer::Expert.into()), Kind::Human], seat);
            let mut game = SeatedGame::begin(start, kinds.map(Into::into), seed).unwrap();
            for reply in replies.iter().cycle() {
                match game.advance().unwrap() {
                    NextTurn::Over(winner) => {
                        prop_assert_eq!(winner, seat, "{}", name);
                        break;
                    }
                    NextTurn::Person => {
                        let moves: Vec<_> = game.position().moves().collect();
                        game.play(reply.get(&moves)).unwrap();
                    }
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn the_hints_beat_the_expert_at_every_drawn_game_under_both_endings() {
    for game in ["rook", "wythoff", "chomp", "fibonacci-nim", "kayles", "0.07", "0.137", "0.6"] {
        for (seed, ending) in (0..6).zip(["", "&misere"].into_iter().cycle()) {
            let mut player =
                Player::at(&format!("game={game}{ending}&opponent=expert&seed={seed}"));
            player.wins_with_hints().sees(of_you(text!("wins")));
            let moves = player.0.game().unwrap().record().move_count();
            player.does(Action::Review).sees(text!(
                "review-score",
                number = 1_u32,
                moves,
                mistakes = 0_u32
            ));
        }
    }
}

#[test]
fn every_level_finishes_every_game() {
    for level in ["random", "easy", "medium", "smart"] {
        for game in ["wythoff", "chomp&misere", "kayles", "fibonacci-nim&misere"] {
            let mut player = Player::at(&format!("game={game}&players={level},{level}"));
            while player.0.is_pausing() {
                player.does(Action::EndPause);
            }
            assert!(player.scene().is_over);
        }
    }
}

fn take_pins(count: u32) -> Text {
    text!("move-take", form = "question", count, piece = "pin")
}

fn slide(form: &str, figure: &str, square: &str) -> Text {
    text!("move-figure", form, figure, square)
}

#[test]
fn pins_leave_a_gap_where_they_stood() {
    let mut player = Player::at("game=kayles&board=8&opponent=human");
    player.taps(1, 7).taps(1, 6).sees(take_pins(2)).confirms();
    assert_eq!(player.reloaded().scene().board.rows()[0].gaps, [Span { start: 5, count: 2 }]);
    // Pins with a gap between them do not touch.
    player.taps(1, 5).taps(1, 8).sees(take_pins(1));
    let spoken = [
        text!("spoken-pile", count = 6_u32, piece = "pin"),
        text!("spoken-groups", sizes = "5, 1"),
        text!("spoken-chosen", count = 1_u32),
    ];
    assert_eq!(
        player.scene().board.spoken_rows(Language::default()),
        [spoken.map(|text| text.to_string()).join(" ")]
    );
}

#[test]
fn the_keys_step_through_every_move_of_a_row_of_pins() {
    let mut player = Player::at("game=kayles&board=3&opponent=human");
    let mut step = || {
        player.chooses(Choice::More).scene().board.rows()[0]
            .marked
            .map(|span| [span.start, span.count])
    };
    assert_eq!(
        [step(), step(), step(), step(), step()].map(Option::unwrap),
        [[0, 1], [0, 2], [1, 1], [1, 2], [2, 1]]
    );
    Player::at("game=0.07&board=5")
        .taps(1, 2)
        .sees(text!("take-not-allowed", take = 1_u32))
        .taps(1, 3)
        .sees(take_pins(2));
}

#[test]
fn the_queen_moves_only_towards_the_corner() {
    let mut player = Player::at("game=wythoff&board=4,2&opponent=human");
    assert_eq!(player.grid().cells.iter().flatten().filter(|cell| cell.is_open).count(), 8);
    player
        .chooses(Choice::Up(1))
        .sees(text!("cannot-move-there", figure = "queen"))
        .does(Action::Take);
    player.taps(7, 4).sees(slide("question", "queen", "3,1")).confirms();
    assert_eq!(player.grid().cells[6][3].figure, Figure::Queen);
}

#[test]
fn a_bite_takes_all_right_of_it_and_below_but_never_the_poison() {
    let mut player = Player::at("game=chomp&board=4,4,3&opponent=human");
    player.taps(1, 1).sees(text!("square-is-poison")).taps(2, 3).sees(text!(
        "move-bite",
        form = "question",
        count = 3_u32
    ));
    assert_eq!(player.grid().cells.iter().flatten().filter(|cell| cell.is_marked).count(), 3);
    player.confirms().taps(3, 3).sees(text!("square-is-gone"));
}

#[test]
fn fibonacci_nim_remembers_the_last_take_through_undo_and_reload() {
    let mut player = Player::at("game=fibonacci-nim&board=20&opponent=human");
    player.sees(text!("may-take-up-to", most = 19_u32)).takes(1, 2).takes(1, 4).does(Action::Undo);
    player
        .reloaded()
        .sees(text!("may-take-up-to", most = 4_u32))
        .chooses(Choice::Digit(5))
        .sees(text!("take-too-many", most = 4_u32));
}

#[test]
fn the_review_of_a_relative_lets_the_player_try_again() {
    let mut player = Player::at("game=rook&board=3,1&opponent=expert&moves=3-0,0-0");
    player
        .sees(text!("that-move-loses", told = slide("you-played", "rook", "3,0")))
        .does(Action::Continue)
        .sees(of(text!("name-expert"), slide("plays", "rook", "0,0")));
    player.does(Action::Continue).wins_with_hints().sees(text!("retry-won"));
}

#[test]
fn a_retry_keeps_the_last_take_through_a_reload() {
    let mut player = Player::at("game=fibonacci-nim&board=3&opponent=human&moves=2,1,0");
    player
        .does(Action::NextMistake)
        .does(Action::Undo)
        .takes(1, 2)
        .reloaded()
        .sees(text!("retry-won"));
}

#[test]
fn smart_ends_the_game_when_it_can() {
    Player::at("game=wythoff&board=2,2&first=computer")
        .sees(of(text!("name-computer"), slide("plays", "queen", "0,0")));
}

#[test]
fn the_last_move_leaves_a_trace() {
    for (link, traces) in [
        ("game=queen&board=4,2&moves=2-0", vec![(5, 4)]),
        ("game=rook&board=4,2&moves=4-1", vec![(5, 4)]),
        ("game=chomp&board=4,4&moves=4-3,2-2", vec![(0, 2), (0, 3), (1, 2)]),
    ] {
        let grid = Player::at(&format!("opponent=human&{link}")).grid();
        let places = (0..grid.cells.len()).flat_map(|row| (0..5).map(move |column| (row, column)));
        let is_trace = |&(row, column): &(usize, usize)| {
            grid.cells[row].get(column).is_some_and(|cell| cell.is_trace)
        };
        assert_eq!(places.filter(is_trace).collect::<Vec<_>>(), traces, "{link}");
    }
    let pile = Player::at("board=21&max-take=3&opponent=human&moves=1:3,1:2").scene().board;
    assert_eq!(pile.rows()[0].trace, Some(Span { start: 3, count: 2 }));
}
