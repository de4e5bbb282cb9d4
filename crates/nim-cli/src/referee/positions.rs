//! The positions that a listing or a grade goes through.

use anyhow::{Result, ensure};
use nim_core::{Board, LimitError, Position, Solver, seeded_stream};

use crate::report::phrases;

const MAX_LISTED_BOARDS: u64 = 100_000_000;

/// The positions that `--up-to` and `--sample` select, and how many they are.
pub fn up_to(
    limit: &Board,
    sample: Option<u64>,
    seed: u64,
    mut solver: Solver,
) -> Result<(impl Iterator<Item = Result<Position, LimitError>>, u64)> {
    let (boards, count) = boards_up_to(limit, sample, seed)?;
    // The largest board comes first, so that any refusal comes before the work.
    solver.position(limit.clone())?;
    Ok((boards.map(move |board| solver.position(board)), count))
}

fn boards_up_to(
    limit: &Board,
    sample: Option<u64>,
    seed: u64,
) -> Result<(Box<dyn Iterator<Item = Board> + '_>, u64)> {
    if let Some(count) = sample {
        // A stream of its own keeps the sample the same whoever plays it.
        let mut rng = seeded_stream(seed, 1);
        return Ok((Box::new((0..count).map(move |_| limit.random_sub_board(&mut rng))), count));
    }
    let count = limit.sub_board_count().unwrap_or(u64::MAX);
    ensure!(
        count <= MAX_LISTED_BOARDS,
        "--up-to {} is past the limit of {MAX_LISTED_BOARDS} boards; draw some with --sample N",
        phrases::brief(limit)
    );
    Ok((Box::new(limit.sub_boards()), count))
}
