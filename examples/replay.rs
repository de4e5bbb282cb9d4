//! Plays a seeded game, round-trips it through JSON and replays it board by board.
//!
//! `cargo run --example replay`, or with `-- FILE` to replay a saved record.

use std::{env, error::Error, fs, path::Path, process::ExitCode};

use nim_core::{Computer, Game, Position, Record, Rules, seeded};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SEED: u64 = 7;

fn main() -> ExitCode {
    let result = match env::args_os().nth(1) {
        Some(path) => replay_file(path.as_ref()).map_err(|e| format!("{path:?}: {e}").into()),
        None => demonstrate(),
    };
    result.inspect_err(|error| eprintln!("error: {error}")).map_or(2.into(), |()| 0.into())
}

fn demonstrate() -> Result<()> {
    let record = play(SEED)?;
    let json = record.to_json();
    println!("{json}\n");

    let loaded = Record::from_json(&json)?;
    assert_eq!(loaded, record, "JSON must keep the whole record");
    show(loaded.game());

    assert_eq!(play(SEED)?, record, "one seed must give one game");
    println!("Seed {SEED} gave the same game again.");
    Ok(())
}

fn play(seed: u64) -> Result<Record> {
    let mut game = Game::new(Position::new("3,4,5".parse()?, Rules::default())?)?;
    game.run(Computer::Random, Computer::Smart, &mut seeded(seed), |_, _| {})?;
    Ok(Record::new(game).with_players("random", "smart").with_seed(seed))
}

fn replay_file(path: &Path) -> Result<()> {
    // The decoder reads UTF-16 too, which some Windows tools write.
    let bytes = fs::read(path)?;
    let (json, _, false) = encoding_rs::UTF_8.decode(&bytes) else {
        return Err("it is not UTF-8 or UTF-16 text".into());
    };
    show(Record::from_json(&json)?.game());
    Ok(())
}

fn show(game: &Game) {
    println!("Rules: {}", game.start().rules());
    for turn in game.turns() {
        let (board, player, played) = (turn.position().board(), turn.player(), turn.played());
        println!("{board}  player {player} takes {} from row {}", played.take(), played.row());
    }
    match game.winner() {
        Some(winner) => println!("{}  player {winner} wins", game.position().board()),
        None => println!("{}  player {} is to move", game.position().board(), game.to_move()),
    }
}
