//! What a lesson shows around its board: the step's text, the test's result and the tabs.

use super::LessonScreen;
use crate::language::{Language, Text};
use crate::screens::attempt::Attempt;
use crate::screens::screen::Viewer;
use crate::teaching::advice;
use crate::teaching::coach::Picture;
use crate::teaching::lessons::{LESSONS, Lesson, LessonStep};
use crate::text;
use crate::view::action::Action;
use crate::view::place::Place;
use crate::view::scene::{LessonTab, Scene, Tone};

impl LessonScreen {
    pub(super) fn scene(&self, viewer: Viewer) -> Scene {
        let lesson = self.lesson();
        let mut scene = match (&self.attempt, self.current_step()) {
            (Some(attempt), _) => Some(self.scene_of_game(attempt, viewer)),
            (None, step) => step.and_then(|step| self.scene_of_question(step, viewer.language)),
        }
        .expect("a step has a board to play or a question");
        let title = Text::new(lesson.words);
        scene.title = scene.say(&lesson.title(self.number));
        let (words, score) = match self.current_step() {
            Some(step) => (
                Text::new(step.words),
                text!("lesson-step", step = self.step + 1, steps = lesson.steps.len()),
            ),
            None => (
                title.part("test"),
                text!(
                    "lesson-test-score",
                    wins = self.wins_in_a_row(),
                    needed = lesson.boards_to_win
                ),
            ),
        };
        scene.lesson = Some(scene.say(&words));
        scene.score = scene.say(&score);
        match self.test() {
            Some(test) => self.add_test_result(&mut scene, test),
            None if self.is_exercise_done() => scene.offer(Action::Continue, &text!("next")),
            None => scene.offer(Action::SkipStep, &text!("skip")),
        }
        self.add_ways_on(&mut scene, viewer);
        scene
    }

    fn scene_of_game(&self, attempt: &Attempt, viewer: Viewer) -> Scene {
        let mut scene = attempt.scene(viewer);
        let has_a_picture = self.fullest_picture() != Picture::Hidden;
        scene.offers.retain(|offer| offer.action != Action::Coach || has_a_picture);
        if self.lesson().table_from.is_some_and(|first| self.step >= first) {
            scene.values = advice::table_of_values(&attempt.game.position());
        }
        scene
    }

    fn add_ways_on(&self, scene: &mut Scene, viewer: Viewer) {
        let tab = |(number, lesson): (usize, &Lesson)| LessonTab {
            number,
            title: viewer.language.say(&Text::new(lesson.words)),
            is_ticked: viewer.progress.has_tick(number),
            is_current: number == self.number,
        };
        scene.lessons = (1..).zip(&LESSONS).map(tab).collect();
        if self.step > 0 {
            scene.offer(Action::PreviousStep, &text!("step-back"));
        } else if self.number > 1 {
            scene.offer(Action::Open(Place::Lesson(self.number - 1)), &text!("lesson-before"));
        }
        if self.number < LESSONS.len() {
            scene.offer(Action::NextLesson, &text!("next-lesson"));
        }
    }

    fn add_test_result(&self, scene: &mut Scene, test: &Attempt) {
        let lesson = self.lesson();
        if self.is_passed() {
            scene.detail = scene.say(&text!("lesson-passed", number = self.number));
            let label = match lesson.ends_in_a_game {
                true => text!("lesson-now-a-game"),
                false if self.number == LESSONS.len() => text!("lesson-to-the-games"),
                false => text!("next-lesson"),
            };
            scene.offer(Action::Continue, &label);
        } else if self.is_exercise_done() {
            scene.detail = scene.say(&text!("lesson-board-counts", counts = test.is_won_unaided()));
            scene.offer(Action::Continue, &text!("new-board"));
        } else if scene.detail.is_empty() && test.move_count() == 0 {
            scene.detail = scene.say(&match test.is_aided || test.mistakes > 0 {
                true => text!("lesson-practice"),
                false => text!("lesson-how-to-pass", count = lesson.boards_to_win),
            });
        }
    }

    /// The `step`'s question, after the latest answer.
    fn scene_of_question(&self, step: &LessonStep, language: Language) -> Option<Scene> {
        let question = step.question.as_ref()?;
        let position = self.position_of(step).ok()?;
        let part = |name| Text::new(step.words).part(name);
        let mut scene = position.scene(language);
        question.covered.iter().for_each(|row| scene.board.rows_mut()[row - 1].is_covered = true);
        step.picture.add_to(&mut scene, &position, None);
        // The coach's line would give the answer away.
        scene.coach = None;
        scene.headline = scene.say(&part("ask"));
        if let Some(given) = self.answer {
            scene.detail = scene.say(&part("because"));
            if given == question.answer {
                scene.tone = Tone::Good;
                scene.headline = scene.say(&text!("answer-is-right", answer = u32::from(given)));
                return Some(scene);
            }
            scene.tone = Tone::Bad;
            scene.begin_detail_with(&text!("answer-is-wrong", answer = u32::from(given)));
        }
        for &option in question.options {
            scene.offer(Action::Answer(option), &text!("verbatim", text = u32::from(option)));
        }
        Some(scene)
    }
}
