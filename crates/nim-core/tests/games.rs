mod common;

use common::*;
use nim_core::rand::{Rng, SeedableRng, rngs::SmallRng};
use nim_core::*;

struct Always(Move);

impl Player for Always {
    fn choose(&mut self, _: &Position, _: &mut dyn Rng) -> Result<Move, Fault> {
        Ok(self.0)
    }
}

fn game(rows: &[u64]) -> Game {
    Game::new(plain(rows)).unwrap()
}

#[test]
fn a_seed_pins_a_game() {
    let mut game = game(&[1, 3, 5, 7]);
    let mut watched = Vec::new();
    let watch = |_: &Game, played: Move| watched.push(played.to_string());
    let winner = game.run(Computer::Random, Computer::Random, &mut seeded(7), watch).unwrap();
    assert_eq!(
        watched,
        ["2 2", "3 1", "3 1", "3 1", "3 1", "4 5", "1 1", "4 1", "2 1", "4 1", "3 1"]
    );
    assert_eq!(winner.number(), 1);
}

#[test]
fn any_generator_and_boxed_players_work() {
    let players: [Box<dyn Player>; 2] = [Box::new(Computer::Ordinary), Box::new(Computer::Smart)];
    let [first, second] = players;
    let mut rng = SmallRng::seed_from_u64(1);
    let winner = play("1,3,5,7".parse().unwrap(), Rules::default(), first, second, &mut rng);
    assert_eq!(winner, Ok(Seat::Second));
}

#[test]
fn an_illegal_move_is_an_error_and_is_not_applied() {
    let mut game = game(&[1, 3]);
    let error = game.run(Always(mv(1, 1)), Always(mv(2, 4)), &mut seeded(0), |_, _| {});
    let expected = "player 2: illegal move: row 2 has only 3 sticks, not 4";
    assert_eq!(error.unwrap_err().to_string(), expected);
    assert_eq!((game.position().board().rows(), game.moves()), (&[0, 3][..], &[mv(1, 1)][..]));
}

#[test]
fn illegal_moves_give_their_reason() {
    let position = position(&[0, 9], Ending::Normal, &set(&[1, 3, 4]));
    let reason = |row, take| position.after(mv(row, take)).unwrap_err().to_string();
    assert_eq!(reason(1, 1), "row 1 is empty");
    assert_eq!(reason(2, 2), "a move takes 1, 3 or 4, not 2");
    assert!(reason(0, 1).starts_with("there is no row 0: rows count from 1"));
    assert!(reason(usize::MAX, u64::MAX).ends_with("the last is row 2"));
}

#[test]
fn a_player_without_a_move_loses_or_in_misere_play_wins() {
    for (ending, winner) in [(Ending::Normal, Seat::Second), (Ending::Misere, Seat::First)] {
        let mut game = Game::new(position(&[1, 1], ending, &set(&[2]))).unwrap();
        assert_eq!(game.winner(), Some(winner));
        assert_eq!(game.play(mv(1, 1)), Err(IllegalMove::GameOver));
        assert_eq!(game.step(Computer::Smart, &mut seeded(0)), Err(PlayError::GameOver));
    }
}

#[test]
fn undo_restores_the_game() {
    let mut played = game(&[u64::MAX, 3]);
    played.play(mv(1, u64::MAX)).unwrap();
    assert_eq!((played.undo(), played.undo()), (Some(mv(1, u64::MAX)), None));
    assert_eq!(played, game(&[u64::MAX, 3]));
}

#[test]
fn turns_mark_only_thrown_away_wins() {
    let mut game = game(&[1, 3, 5]);
    for next in [mv(3, 5), mv(2, 2), mv(2, 1), mv(1, 1)] {
        game.play(next).unwrap();
    }
    let marks: Vec<_> =
        game.turns().map(|t| (t.number(), t.player().number(), t.missed_win())).collect();
    assert_eq!(marks, [(1, 1, Some(mv(3, 3))), (2, 2, None), (3, 1, None), (4, 2, None)]);
    let slip = |seat| game.last_slip(seat).map(|(turn, winning)| (turn.number(), winning));
    assert_eq!([Seat::First, Seat::Second].map(slip), [Some((1, mv(3, 3))), None]);
}

#[test]
fn a_game_may_use_the_last_move_but_no_more() {
    let run = |sticks| {
        let mut game = game(&[sticks]);
        let result = game.run(Always(mv(1, 1)), Always(mv(1, 1)), &mut seeded(0), |_, _| {});
        (result, game.moves().len(), game.play(mv(1, 1)).unwrap_err())
    };
    assert_eq!(run(1_000_000), (Ok(Seat::Second), 1_000_000, IllegalMove::GameOver));
    assert_eq!(
        run(1_000_001),
        (Err(LimitError::GameMoves.into()), 1_000_000, IllegalMove::OutOfMoves)
    );
}

#[test]
fn row_limits_are_exact() {
    assert!(Game::new(plain(&[1; 1000])).is_ok());
    assert_eq!(Game::new(plain(&[1; 1001])), Err(LimitError::GameRows(1001)));
    assert!(Board::new(vec![1; 1_000_000]).is_ok());
    assert_eq!(Board::new(vec![1; 1_000_001]), Err(InvalidValue::TooManyRows));
    assert_eq!(Board::new(0..u64::MAX), Err(InvalidValue::TooManyRows));
}

#[test]
fn the_largest_rows_cost_no_more_than_small_ones() {
    let position = plain(&[u64::MAX; 3]);
    assert_eq!(position.move_count(), 3 * u128::from(u64::MAX));
    assert_eq!(position.board().sticks(), position.move_count());
    assert_eq!(position.legal_moves().nth(1), Some(mv(1, 2)));
    assert_eq!(position.board().sub_board_count(), None);
    assert_eq!(position.board().sub_boards().nth(1).unwrap().rows(), [0, 0, 1]);
    assert!(position.board().random_sub_board(&mut seeded(0)).sticks() > 1 << 40);
}

const _: () = {
    const fn crosses_threads<T: Send + Sync>() {}
    crosses_threads::<(Game, Solver, Match, Grade, Turn, Analysis)>();
    crosses_threads::<(PlayError, ParseError, LimitError, Fault)>();
};
