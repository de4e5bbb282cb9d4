//! Steps through a finished game, and makes a puzzle of each of the player's mistakes.

use anyhow::Result;
use nim_core::Seat;
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Phase};
use crate::game::{Position, Turn};
use crate::teaching::advice;
use crate::teaching::coach::Picture;
use crate::teaching::lessons::LESSONS;
use crate::view::action::{Action, Choice};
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
        finished.game.record().rewound(self.index).position()
    }

    fn go_to(&mut self, index: usize, finished: &Attempt) -> Result<()> {
        self.index = index.min(finished.move_count());
        self.retry = None;
        let Some(mistake) =
            finished.game.record().played(index).filter(|_| self.mistakes.contains(&index))
        else {
            return Ok(());
        };
        let mut retry =
            Attempt::retry(finished.game.record().rewound(index), finished.mover(index))?;
        retry.show_picture(self.picture);
        retry.play(&mistake)?;
        self.retry = Some(retry);
        Ok(())
    }

    pub fn scene(&self, finished: &Attempt) -> Scene {
        let index = self.index;
        let end = finished.move_count();
        let position = self.position(finished);
        let mut scene = match &self.retry {
            Some(retry) => retry_scene(retry, index, &position),
            None => self.move_scene(finished, &position),
        };
        let mistakes = nim_text::count(self.mistakes.len() as u64, "mistake");
        scene.title = "Review".into();
        scene.score = format!("move {} of {end}, {mistakes}", end.min(index.saturating_add(1)));
        scene.history = Some(finished.history(index));
        // During a retry, the arrows are for choosing a move.
        let phase = self.retry.as_ref().map(Attempt::phase);
        let is_retrying = matches!(phase, Some(Phase::Choosing | Phase::Showing));
        if index < end && !is_retrying {
            scene.offer(Action::Next, "next move");
        }
        if index > 0 && !is_retrying {
            scene.offer(Action::Previous, "move before");
        }
        if index < end {
            let is_last = self.mistakes.last().is_none_or(|&last| last <= index);
            scene.offer(Action::NextMistake, if is_last { "to the end" } else { "next mistake" });
            scene.offer(Action::Done, "done");
        }
        scene
    }

    fn move_scene(&self, finished: &Attempt, position: &Position) -> Scene {
        let mut scene = position.scene();
        let Some(next) = finished.game.record().played(self.index) else {
            let winner = finished.game.record().winner().map(|seat| finished.mover(seat.index()));
            let winner = winner.as_ref().map_or("nobody", |name| name.within_sentence());
            scene.headline = format!("The end: {winner} won.");
            scene.offer(Action::Done, "done");
            return scene;
        };
        position.announce(&mut scene, &finished.mover(self.index), &next);
        scene.detail = match position.winning_move() {
            Some(_) if position.is_winning(&next) => "That keeps the win.",
            Some(_) => "That lets the win slip.",
            None => "No move wins here.",
        }
        .into();
        self.picture.add_to(&mut scene, position, Some(&next));
        scene.offer(Action::Continue, "go on");
        scene.offer(Action::Coach, "coach");
        scene
    }
}

/// The scene of a `retry` of the move with this `index`, which was played in `position`.
fn retry_scene(retry: &Attempt, index: usize, position: &Position) -> Scene {
    let mut scene = retry.scene();
    let new_moves = retry.move_count().saturating_sub(index);
    if new_moves == 0 {
        // The move before was the real opponent's, whom the retry calls the computer.
        let last_move = scene.last_move.take();
        scene.detail = Some(scene.detail)
            .filter(|detail| Some(detail) != last_move.as_ref())
            .unwrap_or_default();
    }
    if scene.is_over {
        scene.detail = "Right! That is how the game could have gone.".into();
        scene.offer(Action::Continue, "go on");
    } else if (1..=2).contains(&new_moves) && scene.tone == Tone::Plain {
        scene.tone = Tone::Good;
        scene.begin_detail_with("Right: your new move keeps the win.");
    }
    if let Some(number) = advice::lesson_for(position) {
        scene.lesson =
            Some(format!("Lesson {number}, {}, covers this.", LESSONS[number - 1].title));
        scene.offer(Action::Lesson(number), &format!("lesson {number}"));
    }
    scene
}
