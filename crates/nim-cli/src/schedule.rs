//! Shares out a match's games in fixed blocks, each with a random stream of its own, so that the
//! result is the same on any number of threads.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::{panic, thread};

use anyhow::{Context, Result};
use nim_core::{Computer, Match, PlayError, Player, Seat, seeded_stream};

use crate::bot::PATIENCE;
use crate::draw;
use crate::progress::Progress;

/// Even, so that with `--swap` every block begins with the same player. Changing it changes what
/// each seed gives.
const BLOCK: u64 = 256;
/// A game with this many moves is worth showing in the progress bar at once.
const LONG_GAME: usize = 1000;

pub struct Schedule {
    unplayed: Match,
    games: u64,
    seed: u64,
    next_block: AtomicU64,
    cancelled: AtomicBool,
    progress: Progress,
}

impl Schedule {
    pub fn new(unplayed: Match, games: u64, seed: u64) -> Self {
        let progress = Progress::new(games, "games");
        Self { unplayed, games, seed, next_block: 0.into(), cancelled: false.into(), progress }
    }

    pub fn play_on_threads(self, players: [Computer; 2], threads: u64) -> Result<Match> {
        thread::scope(|scope| {
            let work = || self.work(&mut { players }, BLOCK);
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            // Any thread that cannot be had leaves its blocks to the others.
            let helpers: Vec<_> =
                (1..threads.min(self.games.div_ceil(BLOCK))).map_while(spawn).collect();
            helpers.into_iter().try_fold(work()?, |total, helper| {
                let part = helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?;
                total.merged(&part).context("the match has too many moves to count")
            })
        })
    }

    /// Plays on this thread. The match has fewer games than planned if a player was given up on.
    pub fn play_here(self, players: &mut [impl Player; 2]) -> Result<Match> {
        self.work(players, 1)
    }

    /// Plays blocks until none is left, and advances the progress bar every `stride` games.
    fn work(&self, [first, second]: &mut [impl Player; 2], stride: u64) -> Result<Match> {
        let (mut series, mut forfeits, mut unshown) =
            (self.unplayed.clone(), Forfeits::default(), 0);
        while let Some((block, games)) = self.claim_block() {
            let mut rng = seeded_stream(self.seed, block);
            for _ in 0..games {
                if forfeits.in_a_row == PATIENCE || self.cancelled.load(Relaxed) {
                    return Ok(series);
                }
                match series.play(&mut *first, &mut *second, &mut rng) {
                    Ok(_) => forfeits.note_finished_game(&series),
                    Err(PlayError::Fault { player, fault, .. }) => {
                        forfeits.note_forfeit(player, &series);
                        let (game, board) =
                            (series.games(), draw::brief(series.last_game().position().board()));
                        self.progress.note(format_args!(
                            "player {player} forfeits game {game} on {board}: {fault}"
                        ));
                    }
                    Err(error) => {
                        self.cancelled.store(true, Relaxed);
                        return Err(error).context("the match cannot go on");
                    }
                }
                unshown += 1;
                if unshown == stride || series.last_game().moves().len() > LONG_GAME {
                    self.progress.advance(std::mem::take(&mut unshown));
                }
            }
        }
        Ok(series)
    }

    /// The next block's number, and how many games it has.
    fn claim_block(&self) -> Option<(u64, u64)> {
        let block = self.next_block.fetch_add(1, Relaxed);
        let left = self.games.saturating_sub(block.saturating_mul(BLOCK));
        (left > 0).then_some((block, left.min(BLOCK)))
    }
}

/// Counts forfeited games in a row. A game that ended before the latest culprit had a turn says
/// nothing about it, and so does not break the run.
#[derive(Default)]
struct Forfeits {
    in_a_row: u32,
    /// Who forfeited last, and how many turns it had had by then.
    culprit: Option<(Seat, u64)>,
}

impl Forfeits {
    fn note_forfeit(&mut self, player: Seat, series: &Match) {
        self.in_a_row += 1;
        self.culprit = Some((player, series.score(player).turns()));
    }

    fn note_finished_game(&mut self, series: &Match) {
        if self.culprit.is_some_and(|(player, turns)| series.score(player).turns() > turns) {
            *self = Self::default();
        }
    }
}
