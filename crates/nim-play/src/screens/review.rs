//! Steps through a finished game, and makes a puzzle of each of the player's mistakes.

use anyhow::Result;
use nim_core::{Game, Move, Seat};

use crate::coach::Picture;
use crate::lessons::LESSONS;
use crate::round::Round;
use crate::scene::Scene;
use crate::words::Name;
use crate::{Action, Choice, advice, sitting};

#[derive(Debug)]
pub struct Review {
    /// The game as it stood before the move on show.
    game: Game,
    moves: Vec<Move>,
    /// The indices of the moves to stop at: the people's mistakes, or if none played, everyone's.
    mistakes: Vec<usize>,
    /// At a mistake, it explains that move and then lets the player try again.
    pub retry: Option<Round>,
    names: [Name; 2],
    picture: Picture,
}

impl Review {
    pub fn new(round: &Round) -> Result<Self> {
        let (sitting, game) = (&round.sitting, round.sitting.game());
        let is_reviewed = |seat: Seat| sitting.is_person(seat) || !sitting.is_person(seat.other());
        let turns = game.mistakes().map(|(turn, _)| turn).filter(|turn| is_reviewed(turn.player()));
        let mut review = Self {
            game: game.clone(),
            moves: game.moves().into(),
            mistakes: turns.map(|turn| turn.number() - 1).collect(),
            retry: None,
            names: round.names.clone(),
            picture: round.picture(),
        };
        review.go_to(0)?;
        Ok(review)
    }

    pub fn act(&mut self, action: &Action) -> Result<()> {
        let (index, end) = (self.game.moves().len(), self.moves.len());
        match (action, self.retry.as_mut().filter(|retry| retry.winner().is_none())) {
            (Action::NextMistake, _) => self
                .go_to(self.mistakes.iter().copied().find(|&later| later > index).unwrap_or(end)),
            (Action::Previous, _) => self.go_to(index.saturating_sub(1)),
            (Action::Next, _) | (Action::Continue, None) => self.go_to(end.min(index + 1)),
            (_, Some(retry)) => retry.act(action),
            (Action::Choose(Choice::Fewest), None) => self.go_to(0),
            (Action::Choose(Choice::Most), None) => self.go_to(end),
            (Action::Coach, None) => {
                self.picture = self.picture.next(self.game.position());
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn go_to(&mut self, index: usize) -> Result<()> {
        sitting::set_moves(&mut self.game, &self.moves[..index]);
        self.retry = None;
        if self.mistakes.binary_search(&index).is_ok() {
            let retry =
                self.retry.insert(Round::puzzle(self.game.position().clone(), index as u64)?);
            retry.names[0] = self.names[self.game.to_move().index()].clone();
            retry.show_picture(self.picture);
            retry.play(self.moves[index])?;
        }
        Ok(())
    }

    pub fn scene(&self) -> Scene {
        let (index, end) = (self.game.moves().len(), self.moves.len());
        let mut scene =
            self.retry.as_ref().map_or_else(|| self.move_scene(), |retry| self.retry_scene(retry));
        let mistakes = nim_text::count(self.mistakes.len() as u64, "mistake");
        scene.title = "Review".into();
        scene.score = format!("move {} of {end}, {mistakes}", end.min(index + 1));
        scene.list_moves(self.game.moves(), &self.names);
        // During a retry, the arrows are for choosing a move.
        let is_retrying = scene.is_choosing || self.retry.as_ref().is_some_and(Round::is_pausing);
        if index < end && !is_retrying {
            scene.offer(Action::Next, "next move");
        }
        if index > 0 && !is_retrying {
            scene.offer(Action::Previous, "move before");
        }
        if index < end {
            let is_last = self.mistakes.last().is_none_or(|&last| last <= index);
            scene.offer(Action::NextMistake, if is_last { "to the end" } else { "next mistake" });
            scene.offer(Action::BackToGame, "done");
        }
        scene
    }

    fn retry_scene(&self, retry: &Round) -> Scene {
        let mut scene = retry.scene();
        if scene.is_over {
            scene.detail = "That is how the game could have gone.".into();
            scene.offer(Action::Continue, "go on");
        }
        if let Some(number) = advice::lesson_for(self.game.position()) {
            scene.lesson =
                Some(format!("Lesson {number}, {}, covers this.", LESSONS[number - 1].title));
            scene.offer(Action::Lesson(number), &format!("lesson {number}"));
        }
        scene
    }

    fn move_scene(&self) -> Scene {
        let (game, position) = (&self.game, self.game.position());
        let mut scene = Scene::new(game.start().board(), position);
        let Some(&played) = self.moves.get(game.moves().len()) else {
            let winner = game.winner().map(|seat| self.names[seat.index()].within_sentence());
            scene.headline = format!("The end: {} won.", winner.unwrap_or("nobody"));
            scene.offer(Action::BackToGame, "done");
            return scene;
        };
        scene.announce(&self.names[game.to_move().index()], position, played);
        scene.detail = match position.analyze().winning_move() {
            Some(_) if position.analyze().is_winning(played) => "That keeps the win.",
            Some(_) => "That lets the win slip.",
            None => "No move wins here.",
        }
        .into();
        self.picture.add_to(&mut scene, game.start().board(), position);
        scene.offer(Action::Continue, "go on");
        scene.offer(Action::Coach, "coach");
        scene
    }
}
