//! Trains a tabular Q-learner by self-play, and prints its exact grade as it rises.
//!
//! `cargo run --example q_learning`

use std::{collections::HashMap, error::Error};

use nim_core::rand::{Rng, RngExt};
use nim_core::{Board, Computer, Fault, Game, Grade, IllegalMove, Move, Player, Position, Rules};
use nim_core::{Solver, seeded};

const LEARNING_RATE: f64 = 0.5;
const EXPLORATION: f64 = 0.3;

/// What each move is thought to be worth to its player, from -1 for a loss to 1 for a win.
#[derive(Default)]
struct Learner(HashMap<(Board, Move), f64>);

impl Learner {
    fn best(&self, position: &Position) -> Option<(Move, f64)> {
        let worth = |next| self.0.get(&(position.board().clone(), next)).copied().unwrap_or(0.0);
        position.legal_moves().map(|next| (next, worth(next))).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn practise(&mut self, mut game: Game, rng: &mut dyn Rng) -> Result<(), Box<dyn Error>> {
        while game.winner().is_none() {
            let (board, mover) = (game.position().board().clone(), game.to_move());
            let played = match rng.random_bool(EXPLORATION) {
                true => game.step(Computer::Random, rng)?,
                false => game.step(&mut *self, rng)?,
            };
            // A move is worth the opposite of the best that it leaves to the opponent.
            let target = match self.best(game.position()) {
                Some((_, reply)) => -reply,
                None if game.winner() == Some(mover) => 1.0,
                None => -1.0,
            };
            let worth = self.0.entry((board, played)).or_default();
            *worth += LEARNING_RATE * (target - *worth);
        }
        Ok(())
    }
}

impl Player for Learner {
    fn choose(&mut self, position: &Position, _: &mut dyn Rng) -> Result<Move, Fault> {
        Ok(self.best(position).ok_or(IllegalMove::GameOver)?.0)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (largest, mut solver) = (Board::new([1, 3, 5, 7])?, Solver::new(Rules::default()));
    let (mut learner, mut rng, mut played) = (Learner::default(), seeded(7), 0);
    for games in [0, 300, 1000, 3000, 10_000] {
        for _ in played..games {
            let start = solver.position(largest.random_sub_board(&mut rng))?;
            learner.practise(Game::new(start)?, &mut rng)?;
        }
        played = games;

        let mut grade = Grade::new();
        for board in largest.sub_boards() {
            grade.ask(&mut learner, &solver.position(board)?, &mut rng)?;
        }
        let (kept, chances) = (grade.score().kept(), grade.score().chances());
        println!("After {games:5} games it keeps the win in {kept:3} of {chances} won positions.");
    }
    Ok(())
}
