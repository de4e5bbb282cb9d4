//! Beginning games, and going back to the ones that were left.

use anyhow::{Context, Result};
use nim_core::Fault;

use super::{App, CurrentScreen};
use crate::game::{Record, SeatedGame, Series, Terms, players};
use crate::link::read::LinkedGame;
use crate::link::write;
use crate::screens::attempt::Attempt;
use crate::screens::game::{BotTurn, GameScreen};
use crate::screens::outline::Outline;
use crate::stored::entry::Change;
use crate::text;

impl App {
    /// The latest game, for a frontend to save.
    pub fn game(&self) -> Option<&SeatedGame> {
        Some(&self.games.last()?.attempt.game)
    }

    /// A number that tells the [`game`](Self::game) from every other, and from its rematches.
    pub fn game_id(&self) -> Option<u32> {
        let latest = self.games.last()?;
        Some(latest.id.rotate_left(1) ^ write::fingerprint(&latest.attempt.game))
    }

    /// Shows `game`, or its review if it is over. A game that no screen can draw is refused.
    pub fn open_game(&mut self, game: SeatedGame) -> Result<()> {
        self.keep_screen();
        let position = game.position();
        position.rules().check_drawable(Some(position.first_board()))?;
        self.refusal = None;
        let mut attempt = Attempt::new(game, Terms { no_help: self.no_help, ..Terms::default() });
        match self.stored_game_like(&attempt.game).filter(|same| !same.is_over()) {
            // The stored game knows its score and whether it has had help, which no record does.
            Some(mut same) if same.attempt.game.has_the_seating_of(&attempt.game) => {
                same.attempt.game = attempt.game;
                same.attempt.terms.no_help |= self.no_help;
                self.show_game(same);
                Ok(())
            }
            same => {
                attempt.is_aided = same.map_or(attempt.is_aided, |same| same.attempt.is_aided);
                self.show_new_game(attempt)
            }
        }
    }

    /// Opens a file's `text` as a record, in which people stand in for bots. A record that names no
    /// seed gets `seed`. A bad record leads to the menu, which gives the cause.
    pub fn open_record(&mut self, text: &str, seed: u64) {
        let opened = Record::parse(text, self.frontend.limits).and_then(|record| {
            let participants = players::recorded_or_stand_ins(record.players());
            let seed = record.seed().unwrap_or(seed);
            self.open_game(SeatedGame::new(record, participants, seed))
        });
        if let Err(error) = opened {
            self.refuse(&text!("file-cannot-be-opened").because(error));
        }
    }

    /// A position that a bot is yet to be asked about. Each is given once.
    pub fn take_bot_turn(&mut self) -> Option<BotTurn> {
        self.games.last_mut()?.take_bot_turn()
    }

    /// Plays a bot's answer, unless the position has changed since it was `asked`.
    pub fn play_bot_answer(
        &mut self,
        asked: nim_core::Position,
        answer: Result<nim_core::Move, Fault>,
    ) -> Result<()> {
        self.games.iter_mut().try_for_each(|game| game.attempt.play_bot_answer(&asked, &answer))
    }

    /// Shows the stored game that a link means, or else begins the link's game. A series between
    /// friends that the link begins is told from every other by `seed`.
    pub(super) fn open_linked_game(&mut self, mut link: LinkedGame, seed: u64) -> Result<()> {
        let stored = self.stored_outlines();
        let has_moves = link.game.record().move_count() > 0;
        // A link from before version 0.2 names no series, and is known by its game.
        if link.terms.friend.is_some() && link.terms.series.is_none() && has_moves {
            link.terms.series = Some(Series::beginning_with(&link.game));
        }
        let outline = Outline::of(&link.game, link.terms, Some(link.origin.clone()));
        let is_meant = |(_, stored): &&(u32, Outline)| match outline.series {
            Some(_) => stored.series == outline.series,
            None => stored.is_meant_by(&outline),
        };
        if let Some(&(id, _)) = stored.iter().find(is_meant) {
            self.resume(id)?;
            self.unkept =
                Some(if outline.series.is_some() { Change::Work } else { Change::Slight });
            return self.games.last_mut().map_or(Ok(()), |game| game.hear(link));
        }
        if link.terms.friend.is_some() {
            let first = Series::beginning_with(&link.game);
            link.terms.series.get_or_insert(Series { id: first.id ^ seed as u32, ..first });
            // Whoever is sent a move is the one to answer it, whichever seat the link gives them.
            link.terms.friend = link
                .terms
                .friend
                .filter(|_| !has_moves)
                .or(Some(link.game.record().to_move().other()));
        }
        let game =
            GameScreen::of_link(self.free_id(&link.game), link, self.frontend.selects_a_move)?;
        self.show_begun(game);
        Ok(())
    }

    /// Shows the game with this `id`.
    pub(super) fn resume(&mut self, id: u32) -> Result<()> {
        let game = match self.games.iter().position(|game| game.id == id) {
            Some(index) => self.games.remove(index),
            None => self.stored_game(id).with_context(|| text!("screen-is-gone"))?,
        };
        self.show_game(game);
        Ok(())
    }

    /// Replaces the latest game with its stored state, which another window has changed.
    pub(super) fn reload_latest_game(&mut self) {
        if let Some(game) = self.games.last().and_then(|latest| self.stored_game(latest.id)) {
            self.games.pop();
            self.games.push(game);
        }
    }

    pub(super) fn show_new_game(&mut self, mut attempt: Attempt) -> Result<()> {
        attempt.selects_a_move = self.frontend.selects_a_move;
        self.show_begun(GameScreen::new(self.free_id(&attempt.game), attempt, None)?);
        Ok(())
    }

    fn show_begun(&mut self, mut game: GameScreen) {
        game.attempt.notice = self.notice_on_leaving();
        self.show_game(game);
    }

    fn show_game(&mut self, game: GameScreen) {
        self.games
            .retain(|other| other.id != game.id && !other.can_be_stored() && !other.is_over());
        self.games.push(game);
        self.current = CurrentScreen::Game;
        self.unkept = Some(Change::Slight);
        self.has_changed_elsewhere = false;
    }
}
