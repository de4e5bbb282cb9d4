//! What a game shows besides its attempt: the score, the result and what can follow.

use super::GameScreen;
use crate::game::Name;
use crate::language::Text;
use crate::link::write;
use crate::screens::screen::Viewer;
use crate::stored::presets::Preset;
use crate::teaching::path::Step;
use crate::text;
use crate::view::action::Action;
use crate::view::place::Place;
use crate::view::scene::{Offer, Scene};

impl GameScreen {
    pub(super) fn scene(&self, viewer: Viewer) -> Scene {
        if let Some(review) = self.review.as_ref().filter(|_| !viewer.no_help) {
            return review.scene(&self.attempt, self.offered_link.is_some(), viewer);
        }
        let position = self.attempt.game.position();
        let mut scene = self.attempt.scene(viewer);
        let title = Preset::title_of(&position.rules(), position.first_board());
        scene.title = title.map(|title| scene.say(&title)).unwrap_or_default();
        scene.score = scene.say(&self.score_text());
        scene.history = Some(self.attempt.history(self.attempt.move_count(), viewer.language));
        if let Some(choosing) = &mut scene.choosing {
            // On any other board, a hand that points at one piece would be taken for advice.
            let is_first_game = Step::reached_by(&self.attempt.game) == Some(1);
            choosing.is_shown =
                is_first_game && viewer.progress.path == 0 && self.attempt.move_count() == 0;
        }
        if scene.is_over {
            self.add_result(&mut scene, viewer);
        } else if let Some(character) = scene.opponent
            && scene.detail.is_empty()
            && !self.attempt.game.has_a_person_moved()
        {
            scene.detail = scene.say(&character.name().part("hello"));
        }
        if let Some(map) = self.map().filter(|_| scene.is_over || position.nim().is_none()) {
            scene.offer(Action::Open(map), &text!("map-of-this-game"));
        }
        scene
    }

    fn score_text(&self) -> Text {
        let [one, other] =
            self.in_order_of_score(self.attempt.names()).map(|name| Name::text(&name));
        let [wins, other_wins] = self.in_order_of_score(self.wins());
        text!("score", one, wins, other_wins, other)
    }

    fn add_result(&self, scene: &mut Scene, viewer: Viewer) {
        let has_won = self.beaten_computer().is_some();
        if let Some(character) = scene.opponent {
            scene.begin_detail_with(&character.name().part(if has_won { "lost" } else { "won" }));
        }
        if has_won && self.attempt.is_aided {
            scene.end_detail_with(&text!("won-with-help"));
        } else if self.starred_card().is_some() {
            scene.end_detail_with(&text!("won-a-star"));
        }
        let mut offers = Vec::new();
        if self.attempt.terms.is_friends_turn(&self.attempt.game) {
            offers.push((Action::Share, text!("send-link")));
        }
        if self.is_to_send() {
            scene.begin_detail_with(&text!("send-the-last-move"));
        } else {
            offers.extend(
                self.next_step(viewer.progress).map(|(label, _)| (Action::NextStep, label)),
            );
            offers.extend([
                (Action::Rematch, text!("play-again")),
                (Action::SwapSeats, text!("swap-who-starts")),
                (Action::NewBoard, text!("new-board")),
            ]);
        }
        offers.extend(self.attempt.gives_help(viewer).then(|| (Action::Review, text!("review"))));
        let offers =
            offers.into_iter().map(|(action, label)| Offer::new(action, &label, viewer.language));
        scene.offers.splice(..0, offers);
    }

    /// The map of this game. Nim of three rows or more has none.
    fn map(&self) -> Option<Place> {
        let position = self.attempt.game.position();
        let (rules, rows) = (position.rules(), position.first_board().rows().len());
        let limit = rules.usual_map(rows).ok().filter(|_| position.nim().is_none() || rows <= 2)?;
        Some(Place::Map(write::map(&rules, &limit, self.attempt.terms.no_help)))
    }
}
