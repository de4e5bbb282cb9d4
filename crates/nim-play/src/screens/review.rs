//! Steps through a finished game, and makes a puzzle of each of the player's mistakes.

use anyhow::Result;
use nim_core::{Outcome, Seat};
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Phase, seat_that_wins};
use super::screen::Viewer;
use crate::game::players::lone_person;
use crate::game::{Position, Turn, told_apart};
use crate::language::{Language, Text};
use crate::teaching::advice;
use crate::teaching::coach::Picture;
use crate::teaching::lessons::LESSONS;
use crate::text;
use crate::view::action::{Action, Choice};
use crate::view::place::Place;
use crate::view::scene::{Scene, Tone};

/// Where a review has come to.
#[derive(Debug, Serialize, Deserialize)]
pub struct Review {
    /// The index of the move on show. Past the last move, the end is on show.
    index: usize,
    /// The indices of the moves to stop at: the people's mistakes, or if none played, everyone's.
    mistakes: Vec<usize>,
    /// At a mistake, a puzzle that explains the move and then lets the player try again.
    pub retry: Option<Attempt>,
    picture: Picture,
}

impl Review {
    pub fn new(finished: &Attempt) -> Result<Self> {
        let game = &finished.game;
        let is_reviewed = |seat: Seat| game.is_person(seat) || !game.is_person(seat.other());
        let is_mistake = |turn: &Turn| is_reviewed(turn.player()) && turn.missed_win().is_some();
        let mistakes =
            game.record().turns().filter(is_mistake).map(|turn| turn.number - 1).collect();
        let mut review = Self { index: 0, mistakes, retry: None, picture: finished.picture() };
        review.go_to(0, finished)?;
        Ok(review)
    }

    pub fn act(&mut self, action: &Action, finished: &Attempt) -> Result<()> {
        let index = self.index;
        let next_mistake = self.mistakes.iter().copied().find(|&later| later > index);
        match (action, self.retry.as_mut().filter(|retry| retry.winner().is_none())) {
            (Action::NextMistake, _) => self.go_to(next_mistake.unwrap_or(usize::MAX), finished),
            (Action::Previous, _) => self.go_to(index.saturating_sub(1), finished),
            (Action::Next, _) | (Action::Continue, None) => {
                self.go_to(index.saturating_add(1), finished)
            }
            (_, Some(retry)) => retry.act(action),
            (Action::Choose(Choice::Fewest), None) => self.go_to(0, finished),
            (Action::Choose(Choice::Most), None) => self.go_to(usize::MAX, finished),
            (Action::Coach, None) => {
                self.picture = self.picture.next(&self.position(finished));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// The position before the move on show.
    fn position(&self, finished: &Attempt) -> Position {
        finished.game.record().position_before(self.index)
    }

    pub fn go_to(&mut self, index: usize, finished: &Attempt) -> Result<()> {
        self.index = index.min(finished.move_count());
        self.retry = None;
        let Some(mistake) =
            finished.game.record().played(index).filter(|_| self.mistakes.contains(&index))
        else {
            return Ok(());
        };
        let name = told_apart(finished.game.participants())[index % 2].name.clone();
        let mut retry = Attempt::retry(finished.game.record().rewound(index), name)?;
        retry.show_picture(self.picture);
        retry.play(&mistake)?;
        self.retry = Some(retry);
        Ok(())
    }

    /// The review's scene. If the player `chose_a_seat`, the wrong one is a mistake too.
    pub fn scene(&self, finished: &Attempt, chose_a_seat: bool, viewer: Viewer) -> Scene {
        let index = self.index;
        let end = finished.move_count();
        let position = self.position(finished);
        let mut scene = match &self.retry {
            Some(retry) => retry_scene(retry, index, &position, viewer),
            None => self.move_scene(finished, &position, viewer.language),
        };
        let better_seat = better_seat(finished);
        if let Some(seat) = better_seat.filter(|_| self.retry.is_none()) {
            let lost_start =
                text!("review-lost-from-the-start", chose_a_seat, fact = seat_that_wins(seat));
            scene.lesson = Some(scene.say(&lost_start));
        }
        let mistakes = self.mistakes.len() + usize::from(chose_a_seat && better_seat.is_some());
        let number = end.min(index.saturating_add(1));
        scene.title = scene.say(&text!("review"));
        scene.score = scene.say(&text!("review-score", number, moves = end, mistakes));
        scene.history = Some(finished.history(index, viewer.language));
        self.add_offers(&mut scene, end);
        scene
    }

    fn add_offers(&self, scene: &mut Scene, end: usize) {
        let index = self.index;
        // During a retry, the arrows are for choosing a move.
        let phase = self.retry.as_ref().map(Attempt::phase);
        let is_retrying = matches!(phase, Some(Phase::Choosing | Phase::Showing));
        if index < end && !is_retrying && self.retry.is_some() {
            scene.offer(Action::Next, &text!("next-move"));
        }
        if index > 0 && !is_retrying {
            scene.offer(Action::Previous, &text!("move-before"));
        }
        if index < end {
            let is_last = self.mistakes.last().is_none_or(|&last| last <= index);
            scene.offer(
                Action::NextMistake,
                &if is_last { text!("to-the-end") } else { text!("next-mistake") },
            );
            scene.offer(Action::Done, &text!("close-review"));
        }
    }

    fn move_scene(&self, finished: &Attempt, position: &Position, language: Language) -> Scene {
        let mut scene = position.scene(language);
        let Some(next) = finished.game.record().played(self.index) else {
            scene.headline = scene.say(&match finished.game.record().winner() {
                Some(seat) => finished.mover(seat.index()).in_text(text!("wins")),
                None => text!("review-game-stops"),
            });
            scene.offer(Action::Done, &text!("close-review"));
            return scene;
        };
        position.announce(&mut scene, &finished.mover(self.index), &next);
        scene.detail = scene.say(&match position.winning_move() {
            Some(_) if position.is_winning(&next) => text!("review-good-move"),
            Some(_) => text!("review-missed-win"),
            None => text!("review-no-move-wins"),
        });
        self.picture.add_to(&mut scene, position, Some(&next));
        scene.offer(Action::Next, &text!("next-move"));
        scene.offer(Action::Coach, &text!("coach"));
        scene
    }
}

/// The seat that wins the game, if a lone person had the other.
fn better_seat(finished: &Attempt) -> Option<Seat> {
    let is_won = finished.game.record().start().outcome() == Outcome::Win;
    let winning = if is_won { Seat::First } else { Seat::Second };
    lone_person(finished.game.participants()).filter(|&own| own != winning).map(|_| winning)
}

/// The scene of a `retry` of the move with this `index`, which was played in `position`.
fn retry_scene(retry: &Attempt, index: usize, position: &Position, viewer: Viewer) -> Scene {
    let mut scene = retry.scene(viewer);
    let new_moves = retry.move_count().saturating_sub(index);
    // The move before was the real opponent's, whose place the expert has taken.
    if new_moves == 0 && scene.last_move.take().is_some_and(|last| last == scene.detail) {
        scene.detail.clear();
    }
    if scene.is_over {
        scene.detail = scene.say(&text!("retry-won"));
        scene.offer(Action::Continue, &text!("go-on"));
    } else if (1..=2).contains(&new_moves) && scene.tone == Tone::Plain {
        scene.tone = Tone::Good;
        scene.begin_detail_with(&text!("retry-is-right"));
    }
    if let Some(number) = advice::lesson_for(position) {
        let title = Text::new(LESSONS[number - 1].words);
        scene.lesson = Some(scene.say(&text!("retry-lesson", number, title)));
        scene.offer(Action::Open(Place::Lesson(number)), &text!("lesson-number", number));
    }
    scene
}
