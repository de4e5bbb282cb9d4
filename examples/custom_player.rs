//! Implements a player and measures it against each built-in one.
//!
//! `cargo run --example custom_player`

use std::error::Error;

use nim_core::{Computer, Fault, Match, Move, Player, Position, Rules, Seat, rand::Rng, seeded};

/// Empties the largest row.
struct Greedy;

impl Player for Greedy {
    fn choose(&mut self, position: &Position, _: &mut dyn Rng) -> Result<Move, Fault> {
        let (sticks, row) =
            position.board().rows().iter().copied().zip(1..).max().unwrap_or((0, 1));
        Ok(Move::new(row, sticks)?)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let start = Position::new("3,4,5".parse()?, Rules::default())?;
    let mut greedy: Box<dyn Player> = Box::new(Greedy);
    let mut rng = seeded(7);
    for opponent in [Computer::Random, Computer::Ordinary, Computer::Smart] {
        let mut series = Match::new(start.clone())?.with_swap(true);
        for _ in 0..1000 {
            series.play(&mut greedy, opponent, &mut rng)?;
        }
        println!("Greedy wins {} of 1000 games against {opponent}.", series.wins(Seat::First));
    }
    Ok(())
}
