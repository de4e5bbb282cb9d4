//! Beginning games, and going back to the ones that were left.

use anyhow::{Context, Result};
use nim_core::Fault;

use super::{App, CurrentScreen};
use crate::game::{BoardLimits, Record, SeatedGame, Setup, Terms, players};
use crate::link::write;
use crate::screens::attempt::{Attempt, Phase};
use crate::screens::game::{BotTurn, GameScreen};
use crate::screens::outline::Outline;
use crate::stored::entry::Change;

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
        BoardLimits::check_drawable(&position.rules(), Some(position.first_board()))?;
        self.refusal = None;
        let mut attempt = Attempt::new(game, Terms { no_help: self.no_help, friend: None });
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
                self.show_new_game(attempt, None)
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
            self.refuse(&error.context("that file cannot be opened"));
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

    pub(super) fn begin_game(
        &mut self,
        setup: Setup,
        no_help: bool,
        has_friend: bool,
    ) -> Result<()> {
        setup.check_drawable()?;
        let friend = has_friend.then(|| setup.opponent_seat(&self.dice));
        let game = setup.draw(self.frontend.limits, &mut self.dice, |dice| dice.draw_seed())?;
        self.show_new_game(Attempt::new(game, Terms { no_help, friend }), None)
    }

    /// Shows the stored game that a link means, with a friend's reply if the link brings one, or
    /// else begins the link's game.
    pub(super) fn open_linked_game(
        &mut self,
        game: SeatedGame,
        mut terms: Terms,
        origin: String,
    ) -> Result<()> {
        let stored = self.stored_outlines();
        let outline = |terms| Outline::of(&game, terms, Some(origin.clone()));
        let meant_by = |link: &Outline| stored.iter().find(|(_, stored)| stored.is_meant_by(link));
        // Whoever is sent a move is the one to answer it, whichever seat the link gives them.
        if terms.friend.is_some()
            && game.record().move_count() > 0
            && meant_by(&outline(terms)).is_none()
        {
            terms.friend = Some(game.record().to_move().other());
        }
        let link = outline(terms);
        if let Some(&(id, _)) = meant_by(&link) {
            return self.resume(Some(id));
        }
        let continued = stored.iter().find(|(_, stored)| stored.is_continued_by(&link));
        let waiting = continued.and_then(|&(id, _)| self.stored_game(id));
        match waiting.filter(|waiting| waiting.attempt.phase() == Phase::Sending) {
            Some(mut waiting) => {
                let reply = game
                    .record()
                    .played(waiting.attempt.move_count())
                    .context("a move is missing")?;
                waiting.attempt.play(&reply)?;
                self.show_game(waiting);
                Ok(())
            }
            None => self.show_new_game(Attempt::new(game, terms), Some(origin)),
        }
    }

    /// Shows the game with this `id`, or else the latest unfinished one.
    pub(super) fn resume(&mut self, id: Option<u32>) -> Result<()> {
        let id = id.or_else(|| Some(self.unfinished_games().first()?.0));
        let id = id.context("there is no game to go on with")?;
        let game = match self.games.iter().position(|game| game.id == id) {
            Some(index) => self.games.remove(index),
            None => self.stored_game(id).context("the stored game is damaged or gone")?,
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

    /// Begins `attempt`, which the link `origin` may have asked for.
    fn show_new_game(&mut self, mut attempt: Attempt, origin: Option<String>) -> Result<()> {
        attempt.selects_a_move = self.frontend.selects_a_move;
        let mut game = GameScreen::new(self.free_id(&attempt.game), attempt, origin)?;
        game.attempt.notice = self.word_on_leaving();
        self.show_game(game);
        Ok(())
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
