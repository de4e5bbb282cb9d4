//! The boards up to a limit: all of them, a seeded sample, or one part of a data set.

use std::iter;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use nim_core::{Board, Outcome, SeededRng, seeded_stream};

const MAX_LISTED_BOARDS: u64 = 100_000_000;

/// One of the two parts of a data set, which share no board.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// About four fifths of the boards
    Train,
    /// The other fifth
    Test,
}

impl Part {
    /// Data sets rely on this never changing. Empty rows and the order of rows do not count.
    pub fn of(board: &Board) -> Self {
        let sum = board.rows().iter().map(|&sticks| scramble(sticks)).fold(0, u64::wrapping_add);
        if scramble(sum) % 5 == 4 { Self::Test } else { Self::Train }
    }
}

/// The output function of the SplitMix64 generator, which leaves 0 as it is.
fn scramble(number: u64) -> u64 {
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

/// Every board up to `limit`, or a `sample` of so many, from one `part` or from both.
pub fn boards_up_to(
    limit: &Board,
    sample: Option<u64>,
    part: Option<Part>,
    seed: u64,
) -> Result<Box<dyn Iterator<Item = Board>>> {
    /// So many boards all fall in one part only if the other has none, or next to none.
    const TRIES: usize = 1000;
    ensure!(
        sample.is_some() || limit.sub_board_count().is_some_and(|all| all <= MAX_LISTED_BOARDS),
        "--up-to {} is past the limit of {MAX_LISTED_BOARDS} boards; draw some with --sample N",
        nim_text::brief(limit)
    );
    let is_wanted = move |board: &Board| part.is_none_or(|part| part == Part::of(board));
    let draws = |mut rng| {
        let limit = limit.clone();
        iter::repeat_with(move || limit.random_sub_board(&mut rng))
    };
    ensure!(
        draws(sampler(0)).take(TRIES).any(|board| is_wanted(&board)),
        "that --part has no board up to {}; try more or longer rows in --up-to",
        nim_text::brief(limit)
    );
    Ok(match sample {
        Some(count) => {
            Box::new((0..count).zip(draws(sampler(seed)).filter(is_wanted)).map(|(_, board)| board))
        }
        None => Box::new(limit.sub_boards().filter(is_wanted)),
    })
}

/// A sample of `count` from `draw`, which finds a board up to `limit` that has an outcome.
pub fn won_and_lost_in_turn<T>(
    limit: &Board,
    count: u64,
    seed: u64,
    rules: String,
    mut draw: impl FnMut(Outcome, &mut SeededRng) -> Result<Option<T>>,
) -> impl Iterator<Item = Result<T>> {
    let mut rng = sampler(seed);
    (0..count).map(move |index| {
        let (outcome, kind) = [(Outcome::Win, "won"), (Outcome::Loss, "lost")][index as usize % 2];
        draw(outcome, &mut rng)?.with_context(|| {
            let limit = nim_text::brief(limit);
            format!("half of the boards must be {kind}, and none to use was found up to {limit} ({rules}); try more or longer rows in --up-to")
        })
    })
}

/// A stream of its own keeps a sample the same whoever plays it.
fn sampler(seed: u64) -> SeededRng {
    seeded_stream(seed, 1)
}
