//! A match's games in fixed blocks, each with a random stream of its own, so that the result is the
//! same on any number of threads.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::{Context, Result};
use nim_core::{Computer, Match, PlayError, Player, seeded, seeded_stream};

use super::{patience::Patience, threads};
use crate::report::{phrases, progress::Progress};

/// Even, so that with `--swap` every block begins with the same player. Changing it changes what
/// each seed gives.
const BLOCK: u64 = 256;
/// A game with this many moves is worth showing in the progress bar at once.
const LONG_GAME: usize = 1000;

pub struct Schedule {
    pub unplayed: Match,
    pub games: u64,
    pub seed: u64,
}

impl Schedule {
    pub fn between_computers(
        &self,
        [first, second]: [Computer; 2],
        threads: usize,
    ) -> Result<Match> {
        let progress = Progress::new(self.games, "games");
        let (next_block, end) = (AtomicU64::new(0), AtomicU64::new(self.games));
        let work = || -> Result<Match> {
            let (mut series, mut shown) = (self.unplayed.clone(), 0);
            loop {
                let block = next_block.fetch_add(1, Relaxed);
                let mut rng = seeded_stream(self.seed, block);
                for game in block * BLOCK..(block + 1) * BLOCK {
                    if game >= end.load(Relaxed) {
                        return Ok(series);
                    }
                    let played = series.play(first, second, &mut rng);
                    played
                        .inspect_err(|_| end.store(0, Relaxed))
                        .context("the match cannot go on")?;
                    if game % BLOCK == 0 || series.last_game().moves().len() > LONG_GAME {
                        progress.advance(series.games() - shown);
                        shown = series.games();
                    }
                }
            }
        };
        let blocks = self.games.div_ceil(BLOCK).try_into().unwrap_or(usize::MAX);
        threads::on_each(threads.min(blocks), work)
            .into_iter()
            .try_fold(self.unplayed.clone(), |total, part| {
                total.merged(&part?).context("the match has too many moves to count")
            })
    }

    /// Plays on this thread. The match has fewer games than planned if a player was given up on.
    pub fn with_bots(&self, [first, second]: &mut [impl Player; 2]) -> Result<Match> {
        let progress = Progress::new(self.games, "games");
        let (mut series, mut rng) = (self.unplayed.clone(), seeded(self.seed));
        // Who forfeited last, and how many turns it had had by then.
        let (mut patience, mut culprit) = (Patience::default(), None);
        while series.games() < self.games && !patience.is_spent() {
            if series.games().is_multiple_of(BLOCK) {
                rng = seeded_stream(self.seed, series.games() / BLOCK);
            }
            match series.play(&mut *first, &mut *second, &mut rng) {
                // A game that ended before the culprit had a turn says nothing about it.
                Ok(_) if culprit.is_some_and(|(who, turns)| series.score(who).turns() == turns) => {
                }
                Ok(_) => patience.note(false),
                Err(PlayError::Fault { player, fault, .. }) => {
                    patience.note(true);
                    culprit = Some((player, series.score(player).turns()));
                    let board = phrases::brief(series.last_game().position().board());
                    let game = series.games();
                    progress.note(format_args!(
                        "player {player} forfeits game {game} on {board}: {fault}"
                    ));
                }
                Err(error) => return Err(error).context("the match cannot go on"),
            }
            progress.advance(1);
        }
        Ok(series)
    }
}
