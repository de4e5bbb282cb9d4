//! A match's games in fixed blocks, each with a random stream of its own, so that the result is the
//! same on any number of threads.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::{Context, Result};
use nim_core::{Computer, LimitError, Match, PlayError, seeded, seeded_stream};

use crate::faults;
use crate::observer::Observer;
use crate::runner::Runner;
use crate::streak::Streak;
use crate::threads;

/// The games in a block. The number is even, so that with `--swap` every block begins with the same
/// player. Changing it changes what each seed gives.
const BLOCK: u64 = 256;
/// A game with this many moves is worth showing in the progress bar at once.
const LONG_GAME: usize = 1000;
/// A match ends once a bot has forfeited so many games in a row.
const MAX_FORFEITS: u32 = 10;

pub struct Schedule {
    pub unplayed: Match,
    pub games: u64,
    pub seed: u64,
}

pub struct Played {
    pub series: Match,
    /// Why there were fewer games than planned, if there were.
    pub cut_short: Option<String>,
}

impl Schedule {
    pub fn between_computers(
        &self,
        [first, second]: [Computer; 2],
        threads: usize,
        observer: &dyn Observer,
    ) -> Result<Played> {
        // A game that meets the move limit brings the end forward to itself.
        let end = AtomicU64::new(self.games);
        let next_block = AtomicU64::new(0);
        let work = || {
            let mut series = self.unplayed.clone();
            let mut shown = 0;
            loop {
                let block = next_block.fetch_add(1, Relaxed);
                let mut rng = seeded_stream(self.seed, block);
                for game in block * BLOCK..(block + 1) * BLOCK {
                    if game >= end.load(Relaxed) {
                        return series;
                    }
                    if series.play(first, second, &mut rng).is_err() {
                        end.fetch_min(game, Relaxed);
                    }
                    if game % BLOCK == 0 || series.last_game().moves().len() > LONG_GAME {
                        observer.advance(series.games() - shown);
                        shown = series.games();
                    }
                }
            }
        };
        let blocks = self.games.div_ceil(BLOCK).try_into().unwrap_or(usize::MAX);
        let parts = threads::on_each(threads.min(blocks), work);

        let games = end.into_inner();
        if games < self.games {
            // Other threads have counted later games, so the ones before it are played again.
            let shorter = Self { unplayed: self.unplayed.clone(), games, seed: self.seed };
            let series = shorter.between_computers([first, second], threads, &())?.series;
            return Ok(Played { series, cut_short: Some(LimitError::GameMoves.to_string()) });
        }
        let total = parts.iter().try_fold(self.unplayed.clone(), |total, part| total.merged(part));
        let series = total.context("the match has too many moves to count")?;
        Ok(Played { series, cut_short: None })
    }

    /// Plays on this thread, and tells the `observer` of each forfeit as it happens.
    pub fn with_bots(&self, players: &mut [Runner], observer: &dyn Observer) -> Played {
        let (first, second) = players.split_at_mut(1);

        let mut series = self.unplayed.clone();
        let mut rng = seeded(self.seed);
        let mut streak = Streak::new(MAX_FORFEITS);
        // Who forfeited last, and how many turns it had had by then.
        let mut culprit = None;
        for game in 0..self.games {
            if streak.is_at_limit() {
                let cause = format!("gave up after {} forfeited games in a row", streak.limit);
                return Played { series, cut_short: Some(cause) };
            }
            if game % BLOCK == 0 {
                rng = seeded_stream(self.seed, game / BLOCK);
            }
            let before = series.clone();
            let result = series.play(&mut first[0], &mut second[0], &mut rng);
            if let Err(trouble) = first[0].stop().check() {
                return Played { series: before, cut_short: Some(trouble.to_string()) };
            }
            match result {
                // A game that ended before the culprit had a turn says nothing about it.
                Ok(_) if culprit.is_some_and(|(who, turns)| series.score(who).turns() == turns) => {
                }
                Ok(_) => streak.record(false),
                Err(PlayError::Fault { player, fault, .. }) => {
                    streak.record(true);
                    culprit = Some((player, series.score(player).turns()));
                    let board = series.last_game().position().board();
                    let (board, fault) = (nim_text::brief(board), faults::describe(&fault, board));
                    observer.note(&format!(
                        "player {player} forfeits game {} on {board}: {fault}",
                        game + 1
                    ));
                }
                Err(error) => return Played { series: before, cut_short: Some(error.to_string()) },
            }
            observer.advance(1);
        }
        Played { series, cut_short: None }
    }
}
