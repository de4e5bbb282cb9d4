//! Finding the games that were left.

use super::App;
use crate::game::SeatedGame;
use crate::link::write;
use crate::screens::game::GameScreen;
use crate::screens::outline::Outline;
use crate::screens::screen::Screen;
use crate::stored::entry::Entry;
use crate::stored::progress::KEPT_UNFINISHED;

impl App {
    /// The games that can go on, by id: this window's first, and then the others from the latest
    /// back. A stored game that nobody has moved in is listed only while it is the latest.
    pub(super) fn unfinished_games(&self) -> Vec<(u32, Outline)> {
        let mut games: Vec<_> =
            self.games.iter().rev().map(|game| (game.id, game.outline())).collect();
        for (index, (id, outline)) in self.stored_outlines().into_iter().enumerate() {
            let entry = self.progress.screen(&GameScreen::key_of(id));
            let is_wanted = index == 0 || entry.is_some_and(|entry| entry.is_unfinished);
            if is_wanted && games.iter().all(|(listed, _)| *listed != id) {
                games.push((id, outline));
            }
        }
        games.retain(|(_, outline)| !outline.is_over);
        games
    }

    /// What becomes of the games that are unfinished when another begins, if that needs saying.
    pub(super) fn word_on_leaving(&self) -> Option<String> {
        let stored = self.progress.screens("game ");
        if stored.iter().filter(|(_, entry)| entry.is_unfinished).count() >= KEPT_UNFINISHED {
            return Some(format!(
                "The menu keeps {KEPT_UNFINISHED} unfinished games, so this one replaces the oldest."
            ));
        }
        let (_, latest) = stored.first()?;
        latest.is_unfinished.then(|| "Your unfinished game is kept in the menu.".into())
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
        while self.progress.screen(&GameScreen::key_of(id)).is_some()
            || self.games.iter().any(|game| game.id == id)
        {
            id = id.wrapping_add(1);
        }
        id
    }

    pub(super) fn stored_game(&self, id: u32) -> Option<GameScreen> {
        let mut game: GameScreen = self.progress.screen(&GameScreen::key_of(id))?.read()?;
        self.frontend.limits.check(game.attempt.game.position().first_board()).ok()?;
        game.id = id;
        game.attempt.selects_a_move = self.frontend.selects_a_move;
        game.resume().ok().map(|()| game)
    }

    /// Every stored game by id, from the latest back.
    pub(super) fn stored_outlines(&self) -> Vec<(u32, Outline)> {
        let outline = |(key, entry): (&str, &Entry)| {
            let id = key.strip_prefix("game ")?.parse().ok()?;
            let stored =
                entry.state.get("outline").and_then(|json| serde_json::from_str(json.get()).ok());
            // A game from version 1 of the progress has no outline until it has been on show.
            Some((id, stored.or_else(|| Some(self.stored_game(id)?.outline()))?))
        };
        self.progress.screens("game ").into_iter().filter_map(outline).collect()
    }
}
