//! Beginning games, and finding the ones that were left.

use anyhow::{Context, Result, ensure};
use nim_core::Fault;

use super::{App, Showing};
use crate::game::{BoardLimits, Record, SeatedGame, Setup, Terms, players};
use crate::link::write;
use crate::screens::attempt::{Attempt, Phase};
use crate::screens::game::{BotTurn, GameScreen};
use crate::screens::outline::Outline;
use crate::stored::progress::KEPT_UNFINISHED;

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
        let terms = Terms { no_help: self.no_help, friend: None };
        let mut attempt = Attempt::new(game, terms);
        // Of a stored game it is known whether it has had help. The record goes on in its place.
        let same = self.stored_game_like(&attempt.game).filter(|same| !same.is_over());
        if let Some(same) = &same {
            attempt.is_aided = same.attempt.is_aided;
        }
        self.refusal = None;
        self.show_new_game(attempt, None, same.map(|same| same.id))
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
        ensure!(
            !has_friend || self.frontend.sends_links,
            "a game by links is played on the web page"
        );
        let friend = has_friend.then(|| setup.opponent_seat(&self.dice));
        let game = setup.draw(self.frontend.limits, &mut self.dice, |dice| dice.draw_seed())?;
        self.show_new_game(Attempt::new(game, Terms { no_help, friend }), None, None)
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
            None => self.show_new_game(Attempt::new(game, terms), Some(origin), None),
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

    /// The games that can go on, by id, from the latest back. A game that nobody has moved in is
    /// listed only while it is the latest.
    pub(super) fn unfinished_games(&self) -> Vec<(u32, Outline)> {
        let unstored = self.games.iter().rev().filter(|game| !game.can_be_stored());
        let (latest, earlier): (Vec<_>, Vec<_>) =
            unstored.partition(|game| Some(game.id) == self.games.last().map(|latest| latest.id));
        let outlined = |game: &GameScreen| (game.id, game.outline());
        let is_begun = |id: u32| {
            self.progress.screen(&format!("game {id}")).is_some_and(|entry| entry.is_unfinished)
        };
        let stored = self.stored_outlines().into_iter().enumerate();
        let stored =
            stored.filter(|(index, (id, _))| *index == 0 || is_begun(*id)).map(|(_, game)| game);
        let stored =
            stored.filter(|(id, _)| !latest.iter().chain(&earlier).any(|game| game.id == *id));
        let all = latest
            .iter()
            .copied()
            .map(outlined)
            .chain(stored)
            .chain(earlier.iter().copied().map(outlined));
        all.filter(|(_, outline)| !outline.is_over).collect()
    }

    /// Begins `attempt` under a new id, or under the `id` of a game that it replaces.
    fn show_new_game(
        &mut self,
        mut attempt: Attempt,
        origin: Option<String>,
        id: Option<u32>,
    ) -> Result<()> {
        let is_taken = |id: &u32| {
            self.progress.screen(&format!("game {id}")).is_some()
                || self.games.iter().any(|game| game.id == *id)
        };
        let first_choice = write::fingerprint(&attempt.game);
        let free = (0..).map(|step| first_choice.wrapping_add(step)).find(|id| !is_taken(id));
        let id = id.or(free).context("there are too many games")?;
        attempt.selects_a_move = self.frontend.selects_a_move;
        let mut game = GameScreen::new(id, attempt, origin)?;
        game.attempt.notice = self.word_on_leaving(id);
        self.show_game(game);
        Ok(())
    }

    /// What becomes of the latest game, if it is unfinished when the game `next` begins.
    fn word_on_leaving(&self, next: u32) -> Option<String> {
        let stored = self.progress.screens("game ");
        let (key, latest) = stored.first()?;
        let is_full =
            stored.iter().filter(|(_, entry)| entry.is_unfinished).count() >= KEPT_UNFINISHED;
        if is_full {
            return Some(format!(
                "The menu keeps {KEPT_UNFINISHED} unfinished games, so this one replaces the oldest."
            ));
        }
        (latest.is_unfinished && *key != format!("game {next}"))
            .then(|| "Your unfinished game is kept in the menu.".into())
    }

    fn show_game(&mut self, game: GameScreen) {
        self.games
            .retain(|other| other.id != game.id && !other.can_be_stored() && !other.is_over());
        self.games.push(game);
        self.showing = Showing::Game;
        self.is_kept = false;
    }

    fn stored_game(&self, id: u32) -> Option<GameScreen> {
        let mut game: GameScreen = self.stored(&format!("game {id}"))?;
        self.frontend.limits.check(game.attempt.game.position().first_board()).ok()?;
        game.id = id;
        game.attempt.selects_a_move = self.frontend.selects_a_move;
        game.attempt.begin().ok().map(|()| game)
    }

    /// The stored game that has the same rules, first board, seed and moves as `game`.
    fn stored_game_like(&self, game: &SeatedGame) -> Option<GameScreen> {
        let moves = write::moves(game.record());
        let start = |game: &SeatedGame| (write::puzzle(&game.position()), game.record().seed());
        let alike =
            self.stored_outlines().into_iter().filter(|(_, outline)| outline.moves == moves);
        alike
            .filter_map(|(id, _)| self.stored_game(id))
            .find(|stored| start(&stored.attempt.game) == start(game))
    }

    /// Every stored game by id, from the latest back.
    fn stored_outlines(&self) -> Vec<(u32, Outline)> {
        let outline = |(key, entry): (&str, &crate::stored::entry::Entry)| {
            let id = key.strip_prefix("game ")?.parse().ok()?;
            let stored =
                entry.state.get("outline").and_then(|json| serde_json::from_str(json.get()).ok());
            // A game from version 1 of the progress has no outline until it has been on show.
            Some((id, stored.or_else(|| Some(self.stored_game(id)?.outline()))?))
        };
        self.progress.screens("game ").into_iter().filter_map(outline).collect()
    }
}
