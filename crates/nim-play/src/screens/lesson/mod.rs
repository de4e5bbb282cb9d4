//! Goes through a lesson's steps and its test, and on to the next lesson.

mod scene;

use anyhow::Result;
use nim_core::{Board, Seat};
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Phase, person_and_expert};
use super::puzzles;
use super::screen::{AppAccess, Request, Screen, Share, Viewer};
use crate::game::{BoardLimits, Dice, First, Position, Setup, Start};
use crate::stored::entry::{Object, object_of};
use crate::teaching::coach::Picture;
use crate::teaching::lessons::{LESSONS, Lesson, LessonStep, lesson};
use crate::text;
use crate::view::View;
use crate::view::action::Action;
use crate::view::place::Place;

#[derive(Debug, Serialize, Deserialize)]
pub struct LessonScreen {
    /// The lesson's number, from 1.
    number: usize,
    /// The step's index. The test comes after the last step.
    step: usize,
    /// The boards of the test that have been won in a row, before this one.
    wins: u32,
    /// The board that is being played. A step that asks a question has none.
    attempt: Option<Attempt>,
    /// The test's board, while the learner has gone back to reread a step.
    test_set_aside: Option<Attempt>,
    /// The latest answer to the step's question.
    answer: Option<u8>,
    /// The boards that the test has had, none of which comes again while another is left.
    #[serde(default)]
    tested: Vec<Board>,
    #[serde(default)]
    dice: Dice,
}

impl LessonScreen {
    /// The first step of lesson `number`.
    pub fn new(number: usize, dice: Dice) -> Result<Self> {
        let mut screen = Self {
            number,
            step: 0,
            wins: 0,
            attempt: None,
            test_set_aside: None,
            answer: None,
            tested: Vec::new(),
            dice,
        };
        lesson(number)?;
        screen.go_to(0)?;
        Ok(screen)
    }

    fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.number - 1]
    }

    /// The step on show. During the test there is none.
    fn current_step(&self) -> Option<&'static LessonStep> {
        self.lesson().steps.get(self.step)
    }

    /// The test's board, while the test is on show.
    fn test(&self) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|_| self.current_step().is_none())
    }

    /// The most that the coach may show: what the steps so far have, so that no word comes too early.
    fn fullest_picture(&self) -> Picture {
        let steps = self.lesson().steps.iter().take(self.step.saturating_add(1));
        steps.map(|step| step.picture).max().unwrap_or(Picture::Hidden)
    }

    fn is_exercise_done(&self) -> bool {
        match (&self.attempt, self.current_step().and_then(|step| step.question.as_ref())) {
            (Some(attempt), _) => attempt.winner().is_some(),
            (None, question) => {
                question.is_some_and(|question| self.answer == Some(question.answer))
            }
        }
    }

    /// The test's boards that count so far. Help or a mistake starts the count again.
    fn wins_in_a_row(&self) -> u32 {
        match self.test() {
            Some(test) if test.is_won_unaided() => self.wins.saturating_add(1),
            Some(test) if !test.is_aided && test.mistakes == 0 => self.wins,
            _ => 0,
        }
    }

    fn is_passed(&self) -> bool {
        self.is_exercise_done() && self.wins_in_a_row() >= self.lesson().boards_to_win
    }

    /// Sets the exercise of the step with this index, or past the last step a fresh board of the test.
    fn go_to(&mut self, index: usize) -> Result<()> {
        let lesson = self.lesson();
        self.attempt = match lesson.steps.get(index) {
            None if self.test_set_aside.is_some() => self.test_set_aside.take(),
            None => Some(self.draw_test()?),
            Some(LessonStep { question: Some(_), .. }) => None,
            Some(step) => {
                let mut attempt = Attempt::puzzle(self.position_of(step)?, self.dice.draw_seed())?;
                attempt.show_picture(step.picture);
                Some(attempt)
            }
        };
        self.step = index;
        self.answer = None;
        Ok(())
    }

    fn draw_test(&mut self) -> Result<Attempt> {
        let lesson = self.lesson();
        let mut draw = |tested: &[Board]| {
            let taught = lesson.steps.iter().flat_map(|step| Board::new(step.board));
            let seen: Vec<Board> = taught.chain(tested.iter().cloned()).collect();
            puzzles::draw(&lesson.test, &seen, &mut self.dice)
        };
        // Once every board has come, only the latest few stay out.
        let test = draw(&self.tested).or_else(|_| {
            self.tested.drain(..self.tested.len().saturating_sub(2));
            draw(&self.tested)
        })?;
        self.tested.push(test.game.position().first_board().clone());
        Ok(test)
    }

    fn position_of(&self, step: &LessonStep) -> Result<Position> {
        Position::new(&self.lesson().test.rules()?, Board::new(step.board)?, BoardLimits::NONE)
    }

    /// What follows a lesson that has been passed: the next lesson or the menu, and perhaps a game.
    fn requests_after_passing(&self) -> Result<Vec<Request>> {
        let is_last = self.number == LESSONS.len();
        let mut requests =
            vec![Request::Open(if is_last { Place::Menu } else { Place::Lesson(self.number + 1) })];
        if self.lesson().ends_in_a_game {
            let participants = person_and_expert(Seat::First);
            let rules = self.lesson().test.rules()?;
            let setup = Setup { start: Start::RandomRows, rules, participants, first: First::User };
            requests.push(Request::Game { setup: setup.into(), no_help: false });
        }
        Ok(requests)
    }
}

impl Screen for LessonScreen {
    fn place(&self) -> Place {
        Place::Lesson(self.number)
    }

    fn is_spent(&self) -> bool {
        self.is_passed()
    }

    fn is_done(&self) -> bool {
        self.is_passed()
    }

    fn state(&self) -> Option<Object> {
        object_of(self)
    }

    /// Adds what version 1 of the progress left out of a lesson.
    fn resume(&mut self) -> Result<()> {
        let step = lesson(self.number)?.steps.get(self.step);
        match (&mut self.attempt, step) {
            (Some(attempt), _) if attempt.phase() == Phase::New => {
                attempt.show_picture(step.map_or(Picture::Hidden, |step| step.picture));
                attempt.begin()
            }
            (Some(_), _) | (None, Some(LessonStep { question: Some(_), .. })) => Ok(()),
            (None, _) => self.go_to(self.step),
        }
    }

    fn act(&mut self, action: &Action, app: &mut AppAccess) -> Result<Vec<Request>> {
        let is_done = self.is_exercise_done();
        let is_test = self.current_step().is_none();
        let is_passed = self.is_passed();
        let fullest_picture = self.fullest_picture();
        match (action, &mut self.attempt) {
            (Action::Continue, _) if is_passed => return self.requests_after_passing(),
            (Action::Continue, _) if is_done && is_test => {
                self.wins = self.wins_in_a_row();
                self.go_to(self.step)?;
            }
            (Action::Continue, _) if is_done => self.go_to(self.step + 1)?,
            (Action::SkipStep, _) if !is_test => self.go_to(self.step + 1)?,
            (Action::NextLesson, _) if self.number < LESSONS.len() => {
                return Ok(vec![Request::Open(Place::Lesson(self.number + 1))]);
            }
            (Action::PreviousStep, test) if is_test => {
                self.test_set_aside = test.take();
                self.go_to(self.lesson().steps.len() - 1)?;
            }
            (Action::PreviousStep, _) if self.step > 0 => self.go_to(self.step - 1)?,
            (&Action::Answer(answer), None) if !is_done => self.answer = Some(answer),
            (Action::Coach, Some(attempt)) if attempt.picture() >= fullest_picture => {
                attempt.show_picture(Picture::Hidden);
            }
            (_, Some(attempt)) => attempt.act(action)?,
            _ => {}
        }
        if self.is_passed() {
            app.progress.ticks.insert(self.number as u64);
        }
        Ok(Vec::new())
    }

    fn view(&self, viewer: Viewer) -> View {
        View::Board(self.scene(viewer).into())
    }

    fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    fn link(&self) -> String {
        format!("lesson={}", self.number)
    }

    fn shares(&self, viewer: Viewer) -> Vec<Share> {
        vec![viewer.share(&text!("share-lesson"), self.link())]
    }
}
