//! Goes through a lesson's steps and its test, and on to the next lesson.

use anyhow::{Context, Result};
use nim_core::{Board, Computer, Position, SeededRng, rand::Rng};

use crate::Action;
use crate::coach::Picture;
use crate::lessons::{LESSONS, Lesson, Question, Step};
use crate::players::Kind;
use crate::progress::{Progress, SavedLesson};
use crate::round::Round;
use crate::scene::{LessonTab, Scene, Tone};
use crate::setup::{First, Setup, Start};

#[derive(Debug)]
pub struct Learn {
    /// The lesson's number, from 1.
    pub number: usize,
    /// The step's index. The test comes after the last step.
    step: usize,
    /// The boards of the test that have been won in a row, before this one.
    wins: u32,
    task: Task,
    rng: SeededRng,
}

#[derive(Debug)]
enum Task {
    Play(Box<Round>),
    Answer { position: Position, question: &'static Question, given: Option<u8> },
}

impl Learn {
    /// Opens where the player left off, or at the start of lesson `number` if that is another.
    pub fn open(number: Option<usize>, progress: &Progress, mut rng: SeededRng) -> Result<Self> {
        let is_wanted = |saved: &&SavedLesson| match number {
            Some(number) => number == saved.number,
            None => lesson(saved.number).is_ok(),
        };
        let fresh = SavedLesson { number: number.unwrap_or(1), ..SavedLesson::default() };
        let saved = progress.lesson.as_ref().filter(is_wanted).unwrap_or(&fresh);
        let task = match saved.round.as_ref().and_then(|round| Round::restore(round, true).ok()) {
            Some(mut round) => {
                let step = lesson(saved.number)?.steps.get(saved.step);
                step.iter().for_each(|step| round.show_picture(step.picture));
                Task::Play(round.into())
            }
            None => Task::new(lesson(saved.number)?, saved.step, None, &mut rng)?,
        };
        Ok(Self { number: saved.number, step: saved.step, wins: saved.wins, task, rng })
    }

    pub fn remember(&self, progress: &mut Progress) {
        let (number, step, wins) = (self.number, self.step, self.wins);
        progress.lesson =
            Some(SavedLesson { number, step, wins, round: self.round().map(Round::save) });
        if self.is_passed() {
            progress.tick(number);
        }
    }

    pub fn round(&self) -> Option<&Round> {
        if let Task::Play(round) = &self.task { Some(round) } else { None }
    }

    /// Returns the game that follows a lesson, when that is due.
    pub fn act(&mut self, action: &Action) -> Result<Option<Setup>> {
        let (is_done, is_passed, is_test) = (self.is_task_done(), self.is_passed(), self.is_test());
        let fullest_picture = self.fullest_picture();
        match (action, &mut self.task) {
            (Action::Continue, _) if is_passed => {
                let game = self.lesson().ends_in_a_game.then(|| self.last_game()).transpose()?;
                self.go_to(self.number % LESSONS.len() + 1, 0)?;
                return Ok(game);
            }
            (Action::Continue, _) if is_done && is_test => {
                let wins = self.wins_in_a_row();
                self.go_to(self.number, self.step)?;
                self.wins = wins;
            }
            (Action::Continue, _) if is_done => self.go_to(self.number, self.step + 1)?,
            (Action::SkipStep, _) if !is_test => self.go_to(self.number, self.step + 1)?,
            (Action::NextLesson, _) if self.number < LESSONS.len() => {
                self.go_to(self.number + 1, 0)?
            }
            (Action::PreviousStep, _) if self.step > 0 => self.go_to(self.number, self.step - 1)?,
            (Action::PreviousStep, _) if self.number > 1 => self.go_to(self.number - 1, 0)?,
            (&Action::Answer(answer), Task::Answer { given, .. }) if !is_done => {
                *given = Some(answer)
            }
            (Action::Coach, Task::Play(round)) if round.picture() >= fullest_picture => {
                round.show_picture(Picture::Hidden);
            }
            (_, Task::Play(round)) => round.act(action)?,
            _ => {}
        }
        Ok(None)
    }

    fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.number - 1]
    }

    /// The coach shows no more than this lesson's steps have, so that it uses no word too early.
    fn fullest_picture(&self) -> Picture {
        let steps = self.lesson().steps.iter().take(self.step.saturating_add(1));
        steps.map(|step| step.picture).max().unwrap_or(Picture::Hidden)
    }

    fn is_test(&self) -> bool {
        self.step >= self.lesson().steps.len()
    }

    fn is_task_done(&self) -> bool {
        match &self.task {
            Task::Play(round) => round.winner().is_some(),
            Task::Answer { question, given, .. } => *given == Some(question.answer),
        }
    }

    /// The test's boards that count so far. Help or a mistake starts the count again.
    fn wins_in_a_row(&self) -> u32 {
        match self.round().filter(|_| self.is_test()) {
            Some(round) if round.is_won_unaided() => self.wins.saturating_add(1),
            Some(round) if !round.is_aided && round.mistakes == 0 => self.wins,
            _ => 0,
        }
    }

    fn is_passed(&self) -> bool {
        self.is_task_done() && self.wins_in_a_row() >= self.lesson().boards_to_win
    }

    fn go_to(&mut self, number: usize, step: usize) -> Result<()> {
        let last_board = self.round().map(|round| round.sitting.game().start().board().clone());
        self.task = Task::new(lesson(number)?, step, last_board, &mut self.rng)?;
        (self.number, self.step, self.wins) = (number, step, 0);
        Ok(())
    }

    fn last_game(&self) -> Result<Setup> {
        let participants = [Kind::Human, Kind::Computer(Computer::Expert.into())].map(Into::into);
        let rules = self.lesson().test.rules()?;
        Ok(Setup { start: Start::RandomRows, rules, participants, first: First::User })
    }

    pub fn scene(&self, progress: &Progress) -> Scene {
        let (lesson, step) = (self.lesson(), self.lesson().steps.get(self.step));
        let mut scene = match &self.task {
            Task::Play(round) => round.scene(),
            Task::Answer { position, question, given } => question.scene(position, step, *given),
        };
        scene.offers.retain(|offer| {
            offer.action != Action::Coach || self.fullest_picture() != Picture::Hidden
        });
        scene.title = format!("Lesson {}: {}", self.number, lesson.title);
        scene.lesson = Some(step.map_or(lesson.rule, |step| step.text).into());
        scene.score = match step {
            Some(_) => format!("step {} of {}", self.step + 1, lesson.steps.len()),
            None => format!("test: {} of {} won", self.wins_in_a_row(), lesson.boards_to_win),
        };
        match self.round().filter(|_| self.is_test()) {
            Some(round) => self.add_test_result(&mut scene, round),
            None if self.is_task_done() => scene.offer(Action::Continue, "next"),
            None => scene.offer(Action::SkipStep, "skip"),
        }
        let tab = |(number, lesson): (usize, &Lesson)| LessonTab {
            number,
            title: lesson.title,
            is_ticked: progress.ticks.contains(&number),
            is_current: number == self.number,
        };
        scene.lessons = (1..).zip(&LESSONS).map(tab).collect();
        if self.step > 0 || self.number > 1 {
            scene.offer(Action::PreviousStep, "back");
        }
        if self.number < LESSONS.len() {
            scene.offer(Action::NextLesson, "next lesson");
        }
        scene
    }

    fn add_test_result(&self, scene: &mut Scene, round: &Round) {
        let lesson = self.lesson();
        if self.is_passed() {
            let (next, label) = match lesson.ends_in_a_game {
                true => (
                    "Now play the expert, who never slips, on a board that you can win.",
                    "play the expert",
                ),
                false => ("", "go on"),
            };
            scene.detail = format!("Lesson {} is ticked. {next}", self.number).trim_end().into();
            scene.offer(Action::Continue, label);
        } else if self.is_task_done() {
            scene.detail = match round.is_won_unaided() {
                true => "That one counts.",
                false => "That was practice: a board counts only with no mistake, hint or coach.",
            }
            .into();
            scene.offer(Action::Continue, "fresh board");
        } else if scene.detail.is_empty() && round.sitting.game().moves().is_empty() {
            let boards = match lesson.boards_to_win {
                1 => "this board".into(),
                count => format!("{count} boards one after another"),
            };
            scene.detail = match round.is_aided || round.mistakes > 0 {
                true => "This board is now for practice. A fresh one follows.".into(),
                false => format!("For the tick, win {boards} with no mistake, hint or coach."),
            };
        }
    }
}

impl Task {
    /// The task of the step with this index, or past the last step a board of the test.
    fn new(
        lesson: &'static Lesson,
        step: usize,
        last_board: Option<Board>,
        rng: &mut SeededRng,
    ) -> Result<Self> {
        let Some(step) = lesson.steps.get(step) else {
            let taught = lesson.steps.iter().flat_map(|step| Board::new(step.board));
            let seen: Vec<Board> = taught.chain(last_board).collect();
            return Ok(Self::Play(lesson.test.draw(&seen, rng)?.into()));
        };
        let position = Position::new(Board::new(step.board)?, lesson.test.rules()?)?;
        if let Some(question) = &step.question {
            return Ok(Self::Answer { position, question, given: None });
        }
        let mut round = Round::puzzle(position, rng.next_u32().into())?;
        round.show_picture(step.picture);
        Ok(Self::Play(round.into()))
    }
}

impl Question {
    fn scene(&self, position: &Position, step: Option<&Step>, given: Option<u8>) -> Scene {
        let mut scene = Scene::new(position.board(), position);
        self.covered.iter().for_each(|row| scene.rows[row - 1].is_covered = true);
        step.iter().for_each(|step| step.picture.add_to(&mut scene, position.board(), position));
        // The coach's line would give the answer away.
        scene.coach = None;
        scene.headline = self.text.into();
        if given == Some(self.answer) {
            (scene.tone, scene.headline) = (Tone::Good, format!("Yes, {} is right.", self.answer));
            scene.detail = self.because.into();
            return scene;
        }
        if let Some(wrong) = given {
            (scene.tone, scene.detail) = (Tone::Bad, format!("Not {wrong}. {}", self.because));
        }
        self.options
            .iter()
            .for_each(|&option| scene.offer(Action::Answer(option), &option.to_string()));
        scene
    }
}

fn lesson(number: usize) -> Result<&'static Lesson> {
    let missing = || format!("there is no lesson {number}: they go from 1 to {}", LESSONS.len());
    LESSONS.get(number.wrapping_sub(1)).with_context(missing)
}
