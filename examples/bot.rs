//! A perfect bot: it reads a position on each line of its input, and answers with a move.
//!
//! `cargo build --example bot`, then `nim-game grade --bot target/debug/examples/bot`

use std::{error::Error, io};

use nim_core::Position;

fn main() -> Result<(), Box<dyn Error>> {
    for question in io::stdin().lines() {
        let position: Position = serde_json::from_str(&question?)?;
        let best = position.analyze().winning_move().or_else(|| position.legal_moves().next());
        // Rust flushes standard output at each line break, as the referee needs.
        println!("{}", best.ok_or("no move is left")?);
    }
    Ok(())
}
