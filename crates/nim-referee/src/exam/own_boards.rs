//! Marks a program that chooses its own boards.
//!
//! Nobody controls which positions it shows, so little can be concluded from its games. Its mark
//! stands only if it was right throughout, on enough different positions, and not only at the start.
//! A position earns its share of the mark only if the program played on from it without a mistake.
//! Otherwise many different openings would outweigh the few endgames that they all lead to.

use std::collections::{BTreeMap, BTreeSet};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use nim_core::{Board, Fault, Grade, Move, Position, Solver};
use nim_text::count;

use super::{Exam, judge};
use crate::bot::{OwnGame, OwnMove};
use crate::conduct::Games;
use crate::entrant::Entrant;
use crate::faults::Place;
use crate::observer::Observer;
use crate::review::ReviewCause;
use crate::runner::Runner;

/// How many runs in a row may show nothing new. A program that shows something in only a quarter
/// of its runs meets this limit about once in two million positions.
const BARREN_RUNS: u64 = 50;
/// After so many identical runs, the program's dice may be seeded by the clock.
const REPEATS_BEFORE_WAIT: u64 = 10;

/// What a program's games have shown so far.
#[derive(Default)]
struct Evidence {
    /// The marked positions, each once, with the worst that has happened there.
    marked: BTreeMap<Board, Turn>,
    /// Every different move that was read, in a marked position or not.
    played: BTreeMap<(Board, usize, u64), (Position, Move)>,
    /// The boards with a fault, each of which is logged once.
    faulty: BTreeSet<Board>,
    games: Games,
    has_later_move: bool,
}

struct Turn {
    position: Position,
    answer: Result<Move, Fault>,
    verdict: Verdict,
    is_first: bool,
}

/// These are in order from the best to the worst.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Verdict {
    Right,
    /// The move was right, but a later one in the same game was not.
    Undone,
    Wrong,
}

/// The runs since the last one that showed a new position.
struct Drought {
    since: Instant,
    different_runs: u64,
    /// How often the last run has now been repeated.
    repeats: u64,
}

impl Exam {
    /// Runs the program until enough different positions have been judged. A run that shows none is
    /// no fault by itself, since a program may toss a coin for who plays, or how well.
    pub(super) fn judge_own_boards(&self, runner: &mut Runner, observer: &dyn Observer) -> Grade {
        let mut solver = Solver::new(self.questions.rules.clone());
        let mut evidence = Evidence::default();
        let mut drought = Drought::new();
        let mut last_run = None;
        while evidence.size() < self.size && runner.takes_part() {
            let run = runner.own_game();
            let is_repeat = last_run.as_ref() == Some(&run);
            let known = evidence.size();
            if let (Ok(game), false) = (&run, is_repeat) {
                self.judge_game(game, &mut solver, &mut evidence, runner);
            }
            observer.advance(evidence.size() - known);
            if evidence.size() > known {
                drought = Drought::new();
            } else if drought.is_too_long_after(is_repeat, self.fault_budget) {
                if let (Err(fault), 0) = (&run, known) {
                    runner.record_fault(Place::Words("in its last run"), fault);
                }
                let runs = count(drought.different_runs.max(drought.repeats), "run");
                self.give_up(
                    runner.entrant,
                    known,
                    &format!("{runs} in a row showed no new position"),
                );
            }
            last_run = Some(run);
        }
        observer.advance(self.size - evidence.size());
        let mut grade = Grade::with_standard(self.questions.standard);
        for Turn { position, answer, verdict, .. } in evidence.marked.values() {
            if *verdict == Verdict::Undone {
                evidence.games.undone += 1;
            } else {
                // Any fault has been logged already.
                let _ = judge(&mut grade, position, answer);
            }
        }
        runner.entrant.conduct.games = Some(evidence.games);
        runner.entrant.conduct.doubt = self.doubt_about_games(runner.entrant, &evidence);
        grade
    }

    fn judge_game(
        &self,
        game: &OwnGame,
        solver: &mut Solver,
        evidence: &mut Evidence,
        runner: &mut Runner,
    ) {
        let turns = self.turns_of(game, solver);
        let is_perfect = turns.iter().all(|turn| turn.verdict == Verdict::Right);
        evidence.games.played += 1;
        evidence.games.perfect += u64::from(is_perfect && game.crash.is_none());
        for turn in turns {
            let Turn { position, answer, .. } = &turn;
            runner.count_own_answer(position, answer);
            if let Err(fault) = judge(&mut Grade::new(), position, answer)
                && evidence.faulty.insert(position.board().clone())
            {
                runner.record_fault(Place::Board(position.board()), &fault);
            }
            if let Ok(next) = *answer {
                let key = (position.board().clone(), next.row(), next.take());
                evidence.played.insert(key, (position.clone(), next));
            }
            if self.questions.counts(position) {
                evidence.add_marked(turn, self.size);
            }
        }
        if let Some(crash) = &game.crash {
            runner.record_fault(Place::Words("in a game"), crash);
        }
    }

    /// The moves of a game in the positions that a program must be able to play.
    fn turns_of(&self, game: &OwnGame, solver: &mut Solver) -> Vec<Turn> {
        let turn = |(index, OwnMove { board, answer }): (usize, &OwnMove)| {
            let position =
                solver.position(board.clone()).ok().filter(|it| self.questions.admits(it))?;
            let is_right = answer.as_ref().is_ok_and(|&next| self.is_right(&position, next));
            let verdict = if is_right { Verdict::Right } else { Verdict::Wrong };
            Some(Turn { position, answer: answer.clone(), verdict, is_first: index == 0 })
        };
        let mut turns: Vec<_> = game.moves.iter().enumerate().filter_map(turn).collect();
        let last_mistake =
            turns.iter().rposition(|turn| turn.verdict == Verdict::Wrong).unwrap_or(0);
        for turn in turns[..last_mistake].iter_mut().filter(|turn| turn.verdict == Verdict::Right) {
            turn.verdict = Verdict::Undone;
        }
        turns
    }

    fn doubt_about_games(&self, entrant: &Entrant, evidence: &Evidence) -> Option<ReviewCause> {
        if evidence.games.perfect < evidence.games.played {
            let misreading = self.misreading(entrant, evidence);
            return misreading.or(Some(ReviewCause::ImperfectGames));
        }
        if evidence.size() < self.size {
            return Some(ReviewCause::FewPositions);
        }
        (!evidence.has_later_move).then_some(ReviewCause::OnlyFirstMoves)
    }

    /// Another reading of the games, under which the wrong moves among them would be right.
    fn misreading(&self, entrant: &Entrant, evidence: &Evidence) -> Option<ReviewCause> {
        let played: Vec<_> =
            evidence.played.values().map(|(position, next)| (position, *next)).collect();
        played.iter().find(|&&(position, next)| !self.is_right(position, next))?;
        if self.fit_other_ending(&played) {
            return Some(ReviewCause::OtherEnding);
        }
        let takes = entrant.dialect()?.conversation.as_ref()?.typed_numbers();
        let is_stale = takes.into_iter().any(|taken| self.fit_smaller_pile(&played, taken));
        is_stale.then_some(ReviewCause::StaleBoard)
    }
}

impl Evidence {
    fn size(&self) -> u64 {
        self.marked.len() as u64
    }

    /// Adds a turn in a marked position, unless that would make more than `most` different ones.
    fn add_marked(&mut self, turn: Turn, most: u64) {
        let known = self.marked.get(turn.position.board()).map(|known| known.verdict);
        if known.is_none() && self.size() == most {
            return;
        }
        self.has_later_move |= !turn.is_first;
        if known.is_none_or(|verdict| verdict < turn.verdict) {
            self.marked.insert(turn.position.board().clone(), turn);
        }
    }
}

impl Drought {
    fn new() -> Self {
        Self { since: Instant::now(), different_runs: 0, repeats: 0 }
    }

    /// Counts one more run, and says whether that is too many. If the program keeps repeating
    /// itself, this waits for the clock's next second.
    fn is_too_long_after(&mut self, is_repeat: bool, budget: Duration) -> bool {
        self.repeats = if is_repeat { self.repeats + 1 } else { 0 };
        self.different_runs += u64::from(!is_repeat);
        if self.different_runs.max(self.repeats) >= BARREN_RUNS || self.since.elapsed() >= budget {
            return true;
        }
        if is_repeat && self.repeats.is_multiple_of(REPEATS_BEFORE_WAIT) {
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
            thread::sleep(Duration::from_secs(now.as_secs() + 1) - now);
        }
        false
    }
}
