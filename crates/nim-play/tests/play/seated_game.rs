//! One game between two participants, with no screen.

use nim_core::{Computer, Ending, Outcome, Position, Rules, Seat, Take};
use nim_play::game::{BoardLimits, First, Move, NextTurn, SeatedGame, Setup, Start};
use nim_play::players::Kind;

fn take(text: &str) -> Move {
    Move::Take(text.parse().unwrap())
}

fn smart() -> Kind {
    Kind::Computer(Computer::Smart.into())
}

fn seated(board: &str, kinds: [Kind; 2]) -> SeatedGame {
    let start = Position::new(board.parse().unwrap(), Rules::default()).unwrap();
    SeatedGame::begin(start.into(), kinds.map(Into::into), 7).unwrap()
}

/// Plays these moves for the people, and lets the computers reply.
fn play(seated: &mut SeatedGame, moves: &[&str]) {
    let mut moves = moves.iter();
    loop {
        match (seated.advance().unwrap(), moves.len()) {
            (NextTurn::Played(_), _) => {}
            (NextTurn::Person, 1..) => seated.play(&take(moves.next().unwrap())).unwrap(),
            _ => return assert_eq!(moves.len(), 0),
        }
    }
}

fn board(seated: &SeatedGame) -> String {
    seated.position().board().to_string()
}

#[test]
fn undo_goes_back_to_a_persons_previous_turn() {
    let mut game = seated("1,3,5,7", [smart(), Kind::Human]);
    play(&mut game, &[]);
    assert!(!game.undo());
    play(&mut game, &["4 6"]);
    assert!(game.undo());
    assert_eq!(board(&game), "1,3,5,6");

    game.play(&take("1 1")).unwrap();
    assert!(game.undo(), "before the reply");
    assert_eq!(board(&game), "1,3,5,6");
}

#[test]
fn undo_reopens_a_finished_game_whoever_moved_last() {
    for (start, moves, left) in [("2,2", ["1 2"], "2,2"), ("1,2", ["2 1"], "1,0")] {
        let mut game = seated(start, [Kind::Human, smart()]);
        play(&mut game, &moves);
        if let NextTurn::Person = game.advance().unwrap() {
            game.play(&game.position().winning_move().unwrap()).unwrap();
        }
        assert!(game.record().winner().is_some() && game.undo());
        assert_eq!(board(&game), left);
    }
}

#[test]
fn programs_alone_have_no_undo_and_no_loss_to_review() {
    let mut game = seated("1,3", [smart(), smart()]);
    play(&mut game, &[]);
    assert!(matches!(game.advance().unwrap(), NextTurn::Over(Seat::First)));
    assert!(!game.undo() && game.defeat().is_none());
}

#[test]
fn a_loss_has_its_last_slip_or_was_there_from_the_start() {
    let mut game = seated("1,3,5", [Kind::Human, Kind::Human]);
    play(&mut game, &["3 1", "3 1", "3 3", "2 2", "1 1", "2 1"]);
    let defeat = game.defeat().unwrap();
    let turn = defeat.last_mistake.unwrap();
    assert_eq!((defeat.loser, turn.number, turn.missed_win()), (Seat::First, 3, Some(take("1 1"))));

    let mut game = seated("2,2", [Kind::Human, smart()]);
    play(&mut game, &["1 2"]);
    assert!(
        game.defeat()
            .is_some_and(|defeat| defeat.loser == Seat::First && defeat.last_mistake.is_none())
    );
}

#[test]
fn a_fault_names_the_board_and_changes_nothing() {
    let mut game = seated("1,3", [smart(), smart()]);
    let error = game.play_bot_answer(Ok("2 4".parse().unwrap())).unwrap_err().to_string();
    assert_eq!(error, "on 1,3, player 1: illegal move: row 2 has only 3 sticks, not 4");
    assert_eq!(board(&game), "1,3");
}

#[test]
fn a_random_board_can_be_won_by_the_favoured_seat() {
    let sets =
        [Take::one_of([20, 30]).unwrap(), Take::at_most(50).unwrap(), Take::at_most(1).unwrap()];
    for (seed, take) in
        (0..).zip(sets.into_iter().chain([Take::Half, Take::Primes]).cycle().take(40))
    {
        let rules = Rules::new([Ending::Normal, Ending::Misere][seed as usize % 2], take);
        for start in [Start::RandomRows, Start::RandomPile] {
            for (first, outcome) in [(First::User, Outcome::Win), (First::Computer, Outcome::Loss)]
            {
                let participants = [Kind::Human, smart()].map(Into::into);
                let setup = Setup {
                    start: start.clone(),
                    rules: rules.clone().into(),
                    participants,
                    first,
                };
                let drawn = setup.begin(seed, BoardLimits::NONE).unwrap().position();
                assert_eq!(drawn.outcome(), outcome, "{drawn:?}");
                assert!((10..600).contains(&drawn.board().sticks()), "{drawn:?}");
            }
        }
    }
}
