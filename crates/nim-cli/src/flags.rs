//! The flags that several commands share.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use nim_core::{Board, Ending, LimitError, Position, Rules, Solver, Take, TakeSet};
use nim_core::{parse_number, seeded_stream};

use crate::draw;

pub const DEFAULT_BOARD: &str = "1,3,5,7";
const MAX_LISTED_BOARDS: u64 = 100_000_000;

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RulesFlags {
    /// Whoever takes the last stick loses
    #[arg(long)]
    misere: bool,
    /// Take at most M sticks in a move
    #[arg(long, value_name = "M", value_parser = at_least_one, conflicts_with = "takes")]
    max_take: Option<u64>,
    /// Take only these amounts, such as 1,3,4
    #[arg(long, value_name = "SET")]
    takes: Option<TakeSet>,
}

impl RulesFlags {
    pub fn rules(&self) -> Result<Rules> {
        let take = match (self.max_take, &self.takes) {
            (Some(max), _) => Take::at_most(max)?,
            (_, Some(set)) => Take::Set(set.clone()),
            _ => Take::Any,
        };
        Ok(Rules::new(if self.misere { Ending::Misere } else { Ending::Normal }, take))
    }

    /// The position for a new game.
    pub fn start(&self, board: Board) -> Result<Position> {
        let start = Position::new(board, self.rules()?)?;
        let (board, rules) = (draw::brief(start.board()), start.rules());
        ensure!(!start.is_over(), "no move is possible on {board} ({rules}), so there is no game");
        Ok(start)
    }
}

/// The flags that select `rules`, each after a space.
pub fn for_rules(rules: &Rules) -> String {
    let ending = if rules.ending() == Ending::Misere { " --misere" } else { "" };
    match rules.take() {
        Take::Max(max) => format!("{ending} --max-take {max}"),
        Take::Set(set) => format!("{ending} --takes {set}"),
        _ => ending.into(),
    }
}

#[derive(Args)]
pub struct SeedFlag {
    /// Repeat the random choices of an earlier run [default: drawn and shown]
    #[arg(long, value_name = "N", value_parser = parse_number)]
    seed: Option<u64>,
}

impl SeedFlag {
    pub fn is_given(&self) -> bool {
        self.seed.is_some()
    }

    /// A drawn seed has 32 bits, so that it is easy to retype and JSON tools keep it whole.
    pub fn given_or_drawn(&self) -> u64 {
        self.seed.unwrap_or_else(|| rand::random::<u32>().into())
    }
}

#[derive(Args)]
pub struct SaveFlags {
    /// Keep the game's record in FILE
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Let a save replace a file that exists
    #[arg(long)]
    pub force: bool,
}

/// The positions that `--up-to` and `--sample` select, and how many they are.
pub fn positions_up_to(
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
        draw::brief(limit)
    );
    Ok((Box::new(limit.sub_boards()), count))
}

pub fn at_least_one(text: &str) -> Result<u64> {
    let number = parse_number(text)?;
    ensure!(number > 0, "it must be at least 1");
    Ok(number)
}
