//! A round robin. Its pairings come in an order that does not depend on the number of threads, so
//! each entrant gets the same questions in the same order, and one with a memory plays the same.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, ensure};
use nim_core::{
    Board, Fault, Game, Match, PlayError, Position, Record, Rules, Seat, SeededRng, Solver,
    Standings, seeded_stream,
};

use crate::bot::ErrorOutput;
use crate::conditions::Conditions;
use crate::entrant::Entrant;
use crate::faults::Place;
use crate::observer::Observer;
use crate::positions::HeldPositions;
use crate::runner::Runner;
use crate::sampling::won_and_lost_in_turn;
use crate::streak::Streak;
use crate::sync::lock;
use crate::{MAX_LIVE_BOTS, faults, threads};

/// How many lost games are kept for each entrant.
pub const KEPT_LOSSES: usize = 3;
/// Entrants meet a group at a time, so that at most two groups of bots are running.
const GROUP_SIZE: usize = MAX_LIVE_BOTS / 2;
/// How many games in a row a bot may fail that has never given a move, legal or not.
const FAILURES_BEFORE_A_MOVE: u32 = 3;
/// How many it may fail once it has given one.
const FAILURES_AFTER_A_MOVE: u32 = 30;

pub struct Tournament {
    starts: Vec<Position>,
    seed: u64,
}

pub struct Results {
    pub standings: Standings,
    /// For each entrant, a few games that it lost by a wrong move, and then some that it forfeited.
    pub losses: Vec<Vec<Record>>,
}

/// An entrant, with the tournament's notes on its games.
struct Scorecard<'a> {
    runner: Runner<'a>,
    losses: Vec<Record>,
    failed_games: Streak,
}

/// An entrant's counts before a game.
#[derive(Clone, Copy)]
struct Counts {
    questions: u64,
    moves: u64,
}

impl Tournament {
    /// Draws `count` boards up to `limit`, won and lost in turn.
    pub fn new(rules: &Rules, limit: &Board, count: u64, seed: u64) -> Result<Self> {
        let mut solver = Solver::new(rules.clone());
        Game::new(solver.position(limit.clone())?)?;
        // Then no game can run out of moves, whatever the entrants do.
        ensure!(
            limit.sticks() <= Game::MAX_MOVES as u128,
            "--up-to is past the limit of {} sticks in all for a tournament",
            Game::MAX_MOVES
        );
        let draw = |outcome, rng: &mut SeededRng| {
            Ok(solver.random_position(limit, outcome, rng, |position| !position.is_over())?)
        };
        let mut starts = HeldPositions::default();
        for start in won_and_lost_in_turn(limit, count, seed, rules.to_string(), draw) {
            starts.push(start?)?;
        }
        Ok(Self { starts: starts.all, seed })
    }

    /// Fails unless these entrants can play each other.
    pub fn check(entrants: &[Entrant]) -> Result<()> {
        ensure!(entrants.len() > 1, "a tournament needs at least two entrants");
        ensure!(
            !entrants.iter().any(Entrant::has_own_boards),
            "a program that chooses its own board cannot play in a tournament: \
             take the group board out of --reply"
        );
        Ok(())
    }

    pub fn games_between(&self, entrants: usize) -> u64 {
        (entrants * entrants.saturating_sub(1)) as u64 * self.starts.len() as u64
    }

    /// Plays every pair, with up to `jobs` games at once, until the entrants' run is stopped.
    pub fn play(
        &self,
        entrants: &mut [Entrant],
        conditions: &Conditions,
        jobs: usize,
        observer: &dyn Observer,
    ) -> Result<Results> {
        let count = entrants.len();
        let enter = |entrant| {
            let failed_games = Streak::new(FAILURES_BEFORE_A_MOVE);
            let runner = Runner::new(entrant, conditions, ErrorOutput::kept());
            Mutex::new(Scorecard { runner, losses: Vec::new(), failed_games })
        };
        let field: Vec<_> = entrants.iter_mut().map(enter).collect();
        let standings = Mutex::new(Standings::new());
        let dismiss_all_but = |staying: &[&Range<usize>]| {
            let leaving =
                (0..count).filter(|index| !staying.iter().any(|group| group.contains(index)));
            let leaving: Vec<_> = leaving.map(|index| &field[index]).collect();
            threads::map(jobs.min(GROUP_SIZE), leaving.into_iter(), |one| {
                lock(one).runner.dismiss()
            });
        };

        let groups: Vec<_> = (0..count)
            .step_by(GROUP_SIZE)
            .map(|first| first..count.min(first + GROUP_SIZE))
            .collect();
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
                    threads::map(jobs, round.into_iter(), play)
                        .into_iter()
                        .collect::<Result<()>>()?;
                }
            }
        }
        let losses = threads::map(jobs.min(GROUP_SIZE), field.into_iter(), |one| {
            let Scorecard { runner, losses, .. } = unlocked(one);
            runner.finish();
            losses
        });
        Ok(Results { standings: unlocked(standings), losses })
    }

    /// Plays each board from both seats, and hands each such match to `record`, until a stop.
    fn play_pair(
        &self,
        [a, b]: [usize; 2],
        mut pair: [&mut Scorecard; 2],
        record: impl Fn(&Match),
    ) -> Result<()> {
        // No other use of the seed has a stream this high.
        let mut rng = seeded_stream(self.seed, 1 << 63 | (a as u64) << 32 | b as u64);
        let stop = pair[0].runner.stop();
        for one in pair.iter_mut().filter(|_| !stop.is_requested()) {
            // An entrant that cannot start has that in its conduct, and forfeits its games.
            let _ = one.runner.start();
        }
        let labels = pair.each_ref().map(|one| one.runner.entrant.label());
        for start in &self.starts {
            let mut series = Match::new(start.clone())?.with_swap(true);
            for _ in 0..2 {
                if stop.is_requested() {
                    return Ok(());
                }
                let before = pair.each_ref().map(|one| one.counts());
                let [first, second] = &mut pair;
                let (loser, fault) =
                    match series.play(&mut first.runner, &mut second.runner, &mut rng) {
                        _ if stop.is_requested() => return Ok(()),
                        Ok(winner) => (winner.other(), None),
                        Err(PlayError::Fault { player, fault, .. }) => (player, Some(fault)),
                        Err(error) => return Err(error.into()),
                    };
                for (index, one) in pair.iter_mut().enumerate() {
                    let has_lost = index == loser.index();
                    // An entrant that was not asked has made no mistake, and shown no skill.
                    if one.counts().questions > before[index].questions {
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
            record(&series);
        }
        Ok(())
    }
}

impl Scorecard<'_> {
    fn counts(&self) -> Counts {
        let conduct = &self.runner.entrant.conduct;
        Counts { questions: conduct.questions, moves: conduct.moves }
    }

    /// Records the fault in the last game, if any, and gives up after too many failures in a row.
    fn record_game(&mut self, series: &Match, before: Counts, fault: Option<&Fault>) {
        let has_moved = self.counts().moves > before.moves;
        if has_moved {
            self.failed_games.limit = FAILURES_AFTER_A_MOVE;
        }
        // A crash after a move does not count as a failure, but a time-out is too slow to forgive.
        self.failed_games.record(!has_moved || matches!(fault, Some(Fault::Timeout(_))));
        let Some(fault) = fault else { return };
        self.runner.record_fault(Place::Board(series.last_game().position().board()), fault);
        if self.failed_games.is_at_limit() {
            let games = self.failed_games.limit;
            let fault = fault.to_string();
            let fault = faults::summary(&fault);
            self.runner.entrant.conduct.error =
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
