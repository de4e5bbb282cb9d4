//! Finding the games that were left.

use super::App;
use crate::game::SeatedGame;
use crate::link::write;
use crate::screens::attempt::Notice;
use crate::screens::game::GameScreen;
use crate::screens::outline::Outline;
use crate::screens::places;
use crate::stored::entry::Entry;
use crate::view::place::Place;

impl App {
    /// The games to go back to, by id: this window's first, and then the others from the latest
    /// back. A game that nobody has moved in, or the result of a match, is listed only while it is
    /// the latest.
    pub(super) fn games_to_list(&self) -> Vec<(u32, Outline)> {
        let mut games: Vec<_> =
            self.games.iter().rev().map(|game| (game.id, game.outline())).collect();
        for (index, (id, outline)) in self.stored_outlines().into_iter().enumerate() {
            let entry = self.progress.screen(&Place::Game(id));
            let is_wanted = index == 0 || entry.is_some_and(|entry| entry.is_unfinished);
            if is_wanted && games.iter().all(|(listed, _)| *listed != id) {
                games.push((id, outline));
            }
        }
        let is_a_match = |outline: &Outline| outline.score[0].saturating_add(outline.score[1]) > 1;
        let latest = games.first().map(|(id, _)| *id);
        games
            .retain(|(id, outline)| !outline.is_over || is_a_match(outline) && Some(*id) == latest);
        games
    }

    /// What becomes of the games that are unfinished when another begins, if that needs saying.
    pub(super) fn notice_on_leaving(&self) -> Option<Notice> {
        if self.progress.is_nearly_full() {
            return Some(Notice::NearlyFull);
        }
        let latest = self.progress.latest(|place| matches!(place, Place::Game(_)))?;
        self.progress.screen(&latest)?.is_unfinished.then_some(Notice::OtherGameIsKept)
    }

    /// The stored game that has the same rules, first board, seed and moves as `game`.
    pub(super) fn stored_game_like(&self, game: &SeatedGame) -> Option<GameScreen> {
        let moves = write::moves(game.record());
        let has_same_start = |stored: &GameScreen| {
            let stored = &stored.attempt.game;
            stored.record().seed() == game.record().seed()
                && write::board_and_rules(&stored.position())
                    == write::board_and_rules(&game.position())
        };
        let alike =
            self.stored_outlines().into_iter().filter(|(_, outline)| outline.moves == moves);
        alike.filter_map(|(id, _)| self.stored_game(id)).find(has_same_start)
    }

    /// An id that no game has yet. Windows that open the same `game` at once agree on it.
    pub(super) fn free_id(&self, game: &SeatedGame) -> u32 {
        let mut id = write::fingerprint(game);
        while self.progress.screen(&Place::Game(id)).is_some()
            || self.games.iter().any(|game| game.id == id)
        {
            id = id.wrapping_add(1);
        }
        id
    }

    pub(super) fn stored_game(&self, id: u32) -> Option<GameScreen> {
        let mut game: GameScreen = places::stored(&Place::Game(id), &self.progress)?;
        self.frontend.limits.check(game.attempt.game.position().first_board()).ok()?;
        game.id = id;
        game.attempt.selects_a_move = self.frontend.selects_a_move;
        Some(game)
    }

    /// Every stored game by id, from the latest back.
    pub(super) fn stored_outlines(&self) -> Vec<(u32, Outline)> {
        let outline = |(place, entry): (Place, &Entry)| {
            let Place::Game(id) = place else { return None };
            let stored =
                entry.state.get("outline").and_then(|json| serde_json::from_str(json.get()).ok());
            // A game from before version 0.2 has no whole outline until it has been on show.
            Some((id, stored.or_else(|| Some(self.stored_game(id)?.outline()))?))
        };
        self.progress.places().into_iter().filter_map(outline).collect()
    }
}
