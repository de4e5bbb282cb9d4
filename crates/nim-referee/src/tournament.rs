//! A round robin. Its pairings come in an order that does not depend on the number of threads, so
//! each entrant gets the same questions in the same order, and one with a memory plays the same.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use nim_core::{Fault, Match, PlayError, Position, Record, Seat, Standings, seeded_stream};

use crate::faults;
use crate::observer::Observer;
use crate::stop::Stop;
use crate::streak::{self, Streak};
use crate::sync::lock;
use crate::{MAX_LIVE_BOTS, contestant::Contestant, threads};

pub const KEPT_LOSSES: usize = 3;
/// Entrants meet a group at a time, so that at most two groups of bots are running.
const GROUP: usize = MAX_LIVE_BOTS / 2;

pub struct Tournament<'a> {
    pub boards: &'a [Position],
    pub seed: u64,
    pub jobs: usize,
    pub stop: &'a Stop,
}

/// A contestant, with what a tournament keeps about it.
pub struct Competitor {
    pub contestant: Contestant,
    /// Games that it lost by a wrong move come first, and then those that it forfeited.
    pub losses: Vec<Record>,
    failed_games: Streak,
}

/// A contestant's counts before a game.
#[derive(Clone, Copy)]
struct Counts {
    questions: u64,
    moves: u64,
}

impl Tournament<'_> {
    pub fn play(
        &self,
        contestants: Vec<Contestant>,
        observer: &dyn Observer,
    ) -> Result<(Standings, Vec<Competitor>)> {
        let count = contestants.len();
        let enter = |contestant| {
            let failed_games = Streak::new(streak::BEFORE_A_MOVE);
            Mutex::new(Competitor { contestant, losses: Vec::new(), failed_games })
        };
        let field: Vec<_> = contestants.into_iter().map(enter).collect();
        let standings = Mutex::new(Standings::new());
        let dismiss_all_but = |staying: &[&Range<usize>]| {
            let leaving =
                (0..count).filter(|index| !staying.iter().any(|group| group.contains(index)));
            let leaving: Vec<_> = leaving.map(|index| &field[index]).collect();
            threads::map(self.jobs.min(GROUP), leaving.into_iter(), |one| {
                lock(one).contestant.dismiss()
            });
        };

        let groups: Vec<_> =
            (0..count).step_by(GROUP).map(|first| first..count.min(first + GROUP)).collect();
        for (index, hosts) in groups.iter().enumerate() {
            for guests in &groups[index..] {
                dismiss_all_but(&[hosts, guests]);
                for round in rounds(hosts, guests) {
                    let play = |pair: [usize; 2]| {
                        let [mut first, mut second] = pair.map(|index| lock(&field[index]));
                        self.play_pair(pair, [&mut first, &mut second], |series| {
                            lock(&standings).record(pair, series);
                            observer.advance(2);
                        })
                    };
                    threads::map(self.jobs, round.into_iter(), play)
                        .into_iter()
                        .collect::<Result<()>>()?;
                }
            }
        }
        threads::map(self.jobs.min(GROUP), field.iter(), |one| lock(one).contestant.finish());
        Ok((unlocked(standings), field.into_iter().map(unlocked).collect()))
    }

    /// Plays each board from both seats, and hands each such match to `count`, until a stop.
    fn play_pair(
        &self,
        [a, b]: [usize; 2],
        mut pair: [&mut Competitor; 2],
        count: impl Fn(&Match),
    ) -> Result<()> {
        // No other use of the seed has a stream this high.
        let mut rng = seeded_stream(self.seed, 1 << 63 | (a as u64) << 32 | b as u64);
        let labels = pair.each_ref().map(|one| one.contestant.entrant.label());
        for board in self.boards {
            let mut series = Match::new(board.clone())?.with_swap(true);
            for _ in 0..2 {
                if self.stop.is_requested() {
                    return Ok(());
                }
                let before = pair.each_ref().map(|one| one.counts());
                let [first, second] = &mut pair;
                let (loser, fault) =
                    match series.play(&mut first.contestant, &mut second.contestant, &mut rng) {
                        _ if self.stop.is_requested() => return Ok(()),
                        Ok(winner) => (winner.other(), None),
                        Err(PlayError::Fault { player, fault, .. }) => (player, Some(fault)),
                        Err(error) => return Err(error.into()),
                    };
                for (index, one) in pair.iter_mut().enumerate() {
                    let has_lost = index == loser.index();
                    // One that was not asked has made no mistake, and shown no skill.
                    if one.contestant.questions > before[index].questions {
                        one.record_game(
                            &series,
                            before[index],
                            fault.as_ref().filter(|_| has_lost),
                        );
                        if has_lost {
                            one.keep_loss(&series, [&labels[0], &labels[1]]);
                        }
                    }
                }
            }
            count(&series);
        }
        Ok(())
    }
}

impl Competitor {
    fn counts(&self) -> Counts {
        Counts { questions: self.contestant.questions, moves: self.contestant.moves }
    }

    /// Records its fault in the last game, if any, and gives up after too many failures in a row.
    fn record_game(&mut self, series: &Match, before: Counts, fault: Option<&Fault>) {
        let has_moved = self.contestant.moves > before.moves;
        if has_moved {
            self.failed_games.limit = streak::AFTER_A_MOVE;
        }
        // A crash after a move does not count as a failure, but a time-out is too slow to forgive.
        self.failed_games.record(!has_moved || matches!(fault, Some(Fault::Timeout(_))));
        let Some(fault) = fault else { return };
        self.contestant.record_fault(series.last_game().position(), fault);
        if self.failed_games.is_at_limit() {
            let (games, fault) = (self.failed_games.limit, fault.to_string());
            let fault = faults::summary(&fault);
            self.contestant.error =
                Some(format!("given up on after {games} failures in a row; {fault}"));
        }
    }

    /// Keeps the last game if there is room for it, and a mistake in it to learn from.
    fn keep_loss(&mut self, series: &Match, labels: [&str; 2]) {
        let game = series.last_game();
        let played_out = self.losses.partition_point(|kept| kept.game().winner().is_some());
        let place = if game.winner().is_some() { played_out } else { self.losses.len() };
        if place < KEPT_LOSSES
            && game.winner().map(Seat::other).is_none_or(|loser| game.last_slip(loser).is_some())
            && self.losses.iter().all(|kept| kept.game() != game)
        {
            self.losses.insert(place, series.last_record(labels));
            self.losses.truncate(KEPT_LOSSES);
        }
    }
}

/// Every pair of a host and a later guest, in rounds within which nobody plays twice.
fn rounds(hosts: &Range<usize>, guests: &Range<usize>) -> Vec<Vec<[usize; 2]>> {
    let pairs = hosts.clone().flat_map(|host| guests.clone().map(move |guest| [host, guest]));
    let mut pairs: Vec<_> = pairs.filter(|[host, guest]| host < guest).collect();
    let mut rounds = Vec::new();
    while !pairs.is_empty() {
        let mut busy = HashSet::new();
        let is_free = |pair: &mut [usize; 2]| {
            let is_free = !pair.iter().any(|index| busy.contains(index));
            busy.extend(pair.iter().copied().filter(|_| is_free));
            is_free
        };
        rounds.push(pairs.extract_if(.., is_free).collect());
    }
    rounds
}

fn unlocked<T>(mutex: Mutex<T>) -> T {
    mutex.into_inner().unwrap_or_else(PoisonError::into_inner)
}
