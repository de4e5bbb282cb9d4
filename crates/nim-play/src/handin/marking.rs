//! The verdict on each step of a hand-in, from nothing but its moves and marks.

use anyhow::{Context, Result, ensure};
use nim_core::{Board, Outcome};

use super::replay::{Opposite, Replay};
use super::{StepWork, Try};
use crate::game::players::{Kind, lone_person};
use crate::game::{BoardLimits, Move, Position, Rules, SeatedGame};
use crate::link::read::{Address, Link, Occasion};
use crate::link::task::Task;
use crate::link::write;
use crate::teaching::lessons::{Lesson, lesson};
use crate::teaching::maps;
use crate::teaching::puzzles::{STAGES, WEEK, daily_start};
use crate::text;
use crate::view::place::Place;

/// What one step of a task asks for. It marks that step for any number of pupils.
pub struct Marker {
    pub goal: Goal,
    /// The start of each try so far, after its link. They share one solver where they can.
    starts: Vec<(String, Position)>,
}

pub enum Goal {
    Game(Box<SeatedGame>),
    /// One puzzle, whose start is known unless it is that of whichever day it was.
    Puzzle(Option<Position>),
    Run,
    Lesson(&'static Lesson),
    /// The start on each board of a map.
    Map(Vec<Position>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Standing {
    #[default]
    NotBegun,
    Begun,
    Lost,
    /// The game or the puzzle is won, the lesson passed or the map right.
    Done,
    /// A run of this many puzzles was won.
    Run(usize),
    Marks {
        wrong: usize,
        missing: usize,
    },
    /// The moves cannot have been played in this step.
    Impossible,
}

#[derive(Default)]
pub struct Verdict {
    pub standing: Standing,
    pub tries: u32,
    pub mistake_count: u32,
    pub mistakes: Vec<Mistake>,
}

pub enum Mistake {
    /// The move with this index, in the try with that index, threw a win away.
    Move { in_try: usize, index: usize, before: Position, played: Move },
    /// The pupil chose the losing seat for the try with this index.
    Seat { in_try: usize },
    /// A board that is no trap was marked as one.
    Mark(Position),
}

impl Marker {
    pub fn new(task: &Task, index: usize, occasion: Occasion) -> Result<Self> {
        let goal = match task.step(index, occasion)? {
            Link::Game(link) => Goal::Game(link.game.into()),
            Link::Place(Place::Lesson(number)) => Goal::Lesson(lesson(number)?),
            Link::Place(Place::Map(link)) => {
                Goal::Map(maps::starts(&maps::largest(&link, occasion.limits)?)?)
            }
            Link::Place(Place::Puzzle(link)) => {
                Goal::Puzzle(Some(Address::of_fragment(&link)?.position(occasion.limits)?))
            }
            Link::Place(Place::Daily { date, follows_today }) => Goal::Puzzle(
                (!follows_today).then(|| daily_start(date).map(|(start, _)| start)).transpose()?,
            ),
            _ => Goal::Run,
        };
        let known = match &goal {
            Goal::Game(game) => vec![game.record().start()],
            Goal::Puzzle(start) => Vec::from_iter(start.clone()),
            Goal::Map(starts) => starts.clone(),
            Goal::Run | Goal::Lesson(_) => Vec::new(),
        };
        let starts =
            known.into_iter().map(|start| (write::board_and_rules(&start), start)).collect();
        Ok(Self { goal, starts })
    }

    pub fn verdict(&mut self, work: &StepWork) -> Verdict {
        let impossible = Verdict { standing: Standing::Impossible, ..Verdict::default() };
        self.try_to_mark(work).unwrap_or(impossible)
    }

    fn try_to_mark(&mut self, work: &StepWork) -> Result<Verdict> {
        let replays = work.tries.iter().map(|one| self.replay(one)).collect::<Result<Vec<_>>>()?;
        let mut mistakes = self.mistakes_besides_moves(work);
        for (in_try, replay) in replays.iter().enumerate() {
            mistakes.extend(replay.mistakes.iter().map(|(index, before)| Mistake::Move {
                in_try,
                index: *index,
                before: before.clone(),
                played: replay.moves[*index].clone(),
            }));
        }
        let counted: Vec<_> =
            work.tries.iter().zip(&replays).filter(|(one, _)| self.counts(one)).collect();
        Ok(Verdict {
            standing: if work.is_begun() {
                self.standing(work, &counted)
            } else {
                Standing::NotBegun
            },
            tries: work.unlisted_tries.saturating_add(counted.len() as u32),
            mistake_count: work.unlisted_mistakes.saturating_add(mistakes.len() as u32),
            mistakes,
        })
    }

    /// Replays a try, unless this step cannot have led to it.
    pub fn replay(&mut self, one: &Try) -> Result<Replay> {
        let start = self.start_of(one)?;
        let Goal::Game(game) = &self.goal else { return one.replay(&start, Opposite::Perfect, 0) };
        let seat = lone_person(game.participants());
        let opposite = match seat.map(|seat| game.kind(seat.other())) {
            None => Opposite::Person,
            Some(kind) if Kind::is_perfect(kind) => Opposite::Perfect,
            Some(_) => Opposite::Fallible,
        };
        let given: Vec<Move> = game.record().turns().map(|turn| turn.played).collect();
        let replay = one.replay(&start, opposite, given.len())?;
        let is_in_own_seat = game.is_undecided() || seat.is_none_or(|seat| seat == one.seat());
        ensure!(is_in_own_seat && replay.moves.starts_with(&given), text!("work-is-impossible"));
        Ok(replay)
    }

    /// The position that a try began in, if this step has such a board.
    pub fn start_of(&mut self, one: &Try) -> Result<Position> {
        if let Some(start) = self.known_start(one) {
            return Ok(start.clone());
        }
        let address = Address::of_fragment(&one.start)?;
        let (rules, board) = (address.rules()?, address.board()?);
        let is_possible = match &self.goal {
            Goal::Lesson(lesson) => {
                lesson.teaches_on(&rules, &board) || lesson.test.could_draw(&rules, &board)
            }
            Goal::Run => STAGES.iter().any(|kind| kind.could_draw(&rules, &board)),
            Goal::Puzzle(None) => WEEK.iter().any(|kind| kind.could_draw(&rules, &board)),
            _ => false,
        };
        let start = is_possible
            .then(|| self.solve(&rules, board))
            .with_context(|| text!("work-is-impossible"))??;
        self.starts.push((one.start.clone(), start.clone()));
        Ok(start)
    }

    fn known_start(&self, one: &Try) -> Option<&Position> {
        self.starts.iter().find(|(link, _)| *link == one.start).map(|(_, start)| start)
    }

    fn solve(&self, rules: &Rules, board: Board) -> Result<Position> {
        match self.starts.iter().find(|(_, known)| known.rules().options() == rules.options()) {
            Some((_, known)) => known.restart_on(board),
            None => Position::new(rules, board, BoardLimits::PAGE),
        }
    }

    /// Whether a game is a try at the goal. A lesson's steps only lead up to its test, and a map's
    /// games only answer its tests.
    fn counts(&self, one: &Try) -> bool {
        match (&self.goal, self.known_start(one)) {
            (Goal::Map(_), _) => false,
            (Goal::Lesson(lesson), Some(start)) => {
                !lesson.teaches_on(&start.rules(), &start.board())
            }
            _ => true,
        }
    }

    fn standing(&self, work: &StepWork, tries: &[(&Try, &Replay)]) -> Standing {
        let has = |result| tries.iter().any(|(_, replay)| replay.has_won == Some(result));
        match &self.goal {
            Goal::Map(starts) => {
                let count = |is_marked: bool| {
                    let boxes = starts
                        .iter()
                        .enumerate()
                        .filter(|&(index, _)| work.marks.has(index) == is_marked);
                    boxes.filter(|(_, start)| maps::is_trap(start) != is_marked).count()
                };
                match [count(true), count(false)] {
                    [0, 0] => Standing::Done,
                    [wrong, missing] => Standing::Marks { wrong, missing },
                }
            }
            Goal::Run => Standing::Run(longest_run(tries)),
            Goal::Lesson(lesson) if longest_run(tries) >= lesson.boards_to_win as usize => {
                Standing::Done
            }
            Goal::Game(_) | Goal::Puzzle(_) if has(true) => Standing::Done,
            Goal::Game(_) if has(false) => Standing::Lost,
            _ => Standing::Begun,
        }
    }

    fn mistakes_besides_moves(&self, work: &StepWork) -> Vec<Mistake> {
        match &self.goal {
            Goal::Map(starts) => {
                let was_marked = |&(index, _): &(usize, _)| {
                    work.marks.has(index) || work.tested_marks.has(index)
                };
                let marked = starts.iter().enumerate().filter(was_marked).map(|(_, start)| start);
                marked.filter(|start| !maps::is_trap(start)).cloned().map(Mistake::Mark).collect()
            }
            Goal::Game(game)
                if game.is_undecided() && lone_person(game.participants()).is_some() =>
            {
                let first_wins = game.record().start().outcome() == Outcome::Win;
                let tries =
                    work.tries.iter().enumerate().filter(|(_, one)| one.is_first != first_wins);
                tries.map(|(in_try, _)| Mistake::Seat { in_try }).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// The most games that were won one after another, each on a new board with no help or mistake.
fn longest_run(tries: &[(&Try, &Replay)]) -> usize {
    let (mut longest, mut run) = (0, 0);
    for (index, (one, replay)) in tries.iter().enumerate() {
        let is_new = index == 0 || tries[index - 1].0.start != one.start;
        if !replay.mistakes.is_empty() || !is_new || one.is_practice {
            run = 0;
        } else if replay.has_won == Some(true) {
            run += 1;
        }
        longest = run.max(longest);
    }
    longest
}
