//! What a lesson shows around its board: the step's text, the test's result and the tabs.

use super::LessonScreen;
use crate::game::Position;
use crate::screens::attempt::Attempt;
use crate::stored::progress::Progress;
use crate::teaching::coach::Picture;
use crate::teaching::lessons::{LESSONS, Lesson, Question};
use crate::view::action::Action;
use crate::view::scene::{LessonTab, Scene, Tone};

impl LessonScreen {
    pub(super) fn lesson_scene(&self, progress: &Progress) -> Scene {
        let lesson = self.lesson();
        let mut scene = self.task_scene().expect("a step has a board to play or a question");
        scene.offers.retain(|offer| {
            offer.action != Action::Coach || self.fullest_picture() != Picture::Hidden
        });
        scene.title = format!("Lesson {}: {}", self.number, lesson.title);
        scene.lesson = Some(self.current_step().map_or(lesson.rule, |step| step.text).into());
        scene.score = match self.current_step() {
            Some(_) => format!("step {} of {}", self.step + 1, lesson.steps.len()),
            None => format!("test: {} of {} won", self.wins_in_a_row(), lesson.boards_to_win),
        };
        match self.test() {
            Some(test) => self.add_test_result(&mut scene, test),
            None if self.is_task_done() => scene.offer(Action::Continue, "next"),
            None => scene.offer(Action::SkipStep, "skip"),
        }
        let tab = |(number, lesson): (usize, &Lesson)| LessonTab {
            number,
            title: lesson.title,
            is_ticked: progress.ticks.contains(&(number as u64)),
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

    fn task_scene(&self) -> Option<Scene> {
        if let Some(attempt) = &self.attempt {
            return Some(attempt.scene());
        }
        let step = self.current_step()?;
        Some(question_scene(
            step.question.as_ref()?,
            &self.position_of(step).ok()?,
            step.picture,
            self.answer,
        ))
    }

    fn add_test_result(&self, scene: &mut Scene, test: &Attempt) {
        let lesson = self.lesson();
        if self.is_passed() {
            let (next, label) = match lesson.ends_in_a_game {
                true => (
                    "Now play the expert, who never slips, on a board that you can win.",
                    "play the expert",
                ),
                false if self.number == LESSONS.len() => {
                    ("That was the last lesson. The menu has more games.", "to the games")
                }
                false => ("", "go on"),
            };
            scene.detail = format!("Lesson {} is ticked. {next}", self.number).trim_end().into();
            scene.offer(Action::Continue, label);
        } else if self.is_task_done() {
            scene.detail = match test.is_won_unaided() {
                true => "That one counts.",
                false => "That was practice: a board counts only with no mistake, hint or coach.",
            }
            .into();
            scene.offer(Action::Continue, "fresh board");
        } else if scene.detail.is_empty() && test.move_count() == 0 {
            let boards = match lesson.boards_to_win {
                1 => "this board".into(),
                count => format!("{count} boards one after another"),
            };
            scene.detail = match test.is_aided || test.mistakes > 0 {
                true => "This board is now for practice. A fresh one follows.".into(),
                false => format!("For the tick, win {boards} with no mistake, hint or coach."),
            };
        }
    }
}

/// A `question` about `position`, after the answer that was `given`.
fn question_scene(
    question: &Question,
    position: &Position,
    picture: Picture,
    given: Option<u8>,
) -> Scene {
    let mut scene = position.scene();
    question.covered.iter().for_each(|row| scene.board.rows_mut()[row - 1].is_covered = true);
    picture.add_to(&mut scene, position, None);
    // The coach's line would give the answer away.
    scene.coach = None;
    scene.headline = question.text.into();
    if given == Some(question.answer) {
        scene.tone = Tone::Good;
        scene.headline = format!("Yes, {} is right.", question.answer);
        scene.detail = question.because.into();
        return scene;
    }
    if let Some(wrong) = given {
        scene.tone = Tone::Bad;
        scene.detail = format!("Not {wrong}. {}", question.because);
    }
    for &option in question.options {
        scene.offer(Action::Answer(option), &option.to_string());
    }
    scene
}
