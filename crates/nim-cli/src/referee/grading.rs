//! One player's grade.

use anyhow::Result;
use nim_core::{Grade, LimitError, Player, Position, seeded};

use super::patience::Patience;
use crate::report::{phrases, progress::Progress};

/// The grade, and whether every position was asked.
pub fn grade(
    mut player: impl Player,
    positions: impl Iterator<Item = Result<Position, LimitError>>,
    seed: u64,
    progress: &Progress,
) -> Result<(Grade, bool)> {
    let (mut grade, mut patience, mut rng) = (Grade::new(), Patience::default(), seeded(seed));
    for position in positions {
        progress.advance(1);
        let position = position?;
        if position.is_over() {
            continue;
        }
        if patience.is_spent() {
            return Ok((grade, false));
        }
        let answer = grade.ask(&mut player, &position, &mut rng);
        patience.note(answer.is_err());
        if let Err(fault) = answer {
            progress.note(format_args!("fault on {}: {fault}", phrases::brief(position.board())));
        }
    }
    Ok((grade, true))
}
