//! What a game shows besides its attempt: the score, the result and what can follow.

use super::GameScreen;
use crate::game::words;
use crate::stored::progress::Progress;
use crate::view::action::Action;
use crate::view::scene::{Offer, Scene};

impl GameScreen {
    pub(super) fn game_scene(&self, progress: &Progress) -> Scene {
        if let Some(review) = &self.review {
            return review.scene(&self.attempt);
        }
        let mut scene = self.attempt.scene();
        scene.title = words::title(&self.attempt.game.position().rules());
        scene.score = self.score();
        scene.history = Some(self.attempt.history(self.attempt.move_count()));
        if scene.is_over {
            self.add_result(&mut scene, progress);
        } else if let Some(level) = self
            .computer()
            .filter(|_| !self.attempt.game.has_a_person_moved() && !self.attempt.is_aided)
        {
            scene.begin_detail_with(&format!("You play the computer ({level})."));
        }
        if self.map().is_some() && (scene.is_over || self.attempt.game.record().nim().is_none()) {
            scene.offer(Action::Explore, "explore");
        }
        scene
    }

    fn score(&self) -> String {
        let [one, other] = self.in_first_order(self.attempt.names()).map(|name| name.to_string());
        let [own_wins, other_wins] = self.in_first_order(self.wins());
        // A digit in a name must not run into the score.
        let has_digit = one.ends_with(char::is_numeric) || other.starts_with(char::is_numeric);
        let gap = if has_digit { " · " } else { " " };
        format!("{one}{gap}{own_wins} : {other_wins}{gap}{other}")
    }

    fn add_result(&self, scene: &mut Scene, progress: &Progress) {
        if let Some(level) = self.beaten_computer().filter(|_| scene.detail.is_empty()) {
            let wins = progress.unaided_wins(&level.to_string());
            scene.detail = match self.attempt.is_aided {
                false => format!("That was unaided! Your unaided wins against {level} so far: {wins}."),
                true => "That was not unaided. An unaided win is a whole game with no coach, hint or undo.".into(),
            };
        }
        let gives_help = !self.attempt.terms.no_help;
        let is_to_send = self.attempt.terms.is_friends_turn(&self.attempt.game);
        let offers = [
            is_to_send.then(|| (Action::Share, "send this move".into())),
            self.next_level().map(|level| (Action::NextLevel, format!("next level: {level}"))),
            Some((Action::Rematch, "rematch".into())),
            Some((Action::SwapSeats, "swap seats".into())),
            Some((Action::NewBoard, "new board".into())),
            gives_help.then(|| (Action::Review, "review".into())),
        ];
        scene.offers.splice(
            ..0,
            offers.into_iter().flatten().map(|(action, label)| Offer { action, label }),
        );
        if gives_help && self.attempt.game.record().nim().is_some() {
            scene.offer(Action::Learn, "lessons");
        }
    }
}
