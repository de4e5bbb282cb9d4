//! Games between the same two participants, who may change seats: their score, and the review.

mod next_game;
mod scene;

use anyhow::Result;
use chrono::NaiveDate;
use nim_core::Seat;
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Phase};
use super::map::usual_limit;
use super::outline::Outline;
use super::review::Review;
use super::screen::{AppAccess, Place, Request, Screen, Share};
use crate::game::players::{Kind, lone_person, seated};
use crate::game::{SeatedGame, Terms};
use crate::link::write;
use crate::stored::entry::{Object, object_of, put};
use crate::stored::presets::Preset;
use crate::stored::progress::Progress;
use crate::view::action::Action;
use crate::view::scene::Scene;

const MAX_STORED_MOVES: usize = 10_000;

#[derive(Debug, Serialize, Deserialize)]
pub struct GameScreen {
    #[serde(skip)]
    pub id: u32,
    pub attempt: Attempt,
    /// The wins before this game, by its seats.
    #[serde(default)]
    earlier_wins: [u32; 2],
    /// Whether the players sit the other way round than when the first game was opened.
    #[serde(default)]
    is_swapped: bool,
    /// The link that began these games, while it still describes them.
    origin: Option<String>,
    /// The link to the board as it was offered, if the seats were the player's to choose.
    offered_link: Option<String>,
    review: Option<Review>,
}

/// A position in which a bot is to move.
#[derive(Debug)]
pub struct BotTurn {
    /// The seat that this bot had when its first game was opened.
    pub first_seat: Seat,
    pub position: nim_core::Position,
}

impl GameScreen {
    /// Begins `attempt`. A game that is over already opens on its review, where that is allowed.
    pub fn new(id: u32, mut attempt: Attempt, origin: Option<String>) -> Result<Self> {
        let wants_review =
            attempt.game.record().winner().is_some() && attempt.terms == Terms::default();
        let offered_link = offered_link(&attempt);
        attempt.begin()?;
        let review = wants_review.then(|| Review::new(&attempt)).transpose()?;
        Ok(Self {
            id,
            attempt,
            earlier_wins: [0; 2],
            is_swapped: false,
            origin,
            offered_link,
            review,
        })
    }

    pub fn key_of(id: u32) -> String {
        format!("game {id}")
    }

    pub fn outline(&self) -> Outline {
        Outline::of(&self.attempt.game, self.attempt.terms, self.origin.clone())
    }

    pub fn is_over(&self) -> bool {
        self.attempt.game.record().winner().is_some()
    }

    /// Whether this is a person's game that can go on another day, and is short enough to store.
    pub fn can_be_stored(&self) -> bool {
        let kinds = self.attempt.game.participants().each_ref().map(|one| one.kind);
        let is_short = self.attempt.move_count() <= MAX_STORED_MOVES;
        is_short && kinds.contains(&Kind::Human) && !kinds.contains(&Kind::Bot)
    }

    pub fn take_bot_turn(&mut self) -> Option<BotTurn> {
        let position = self.attempt.take_bot_turn().then(|| self.attempt.game.position())?;
        let first_seats = self.in_first_order([Seat::First, Seat::Second]);
        let first_seat = first_seats[self.attempt.game.record().to_move().index()];
        Some(BotTurn { first_seat, position: position.nim()?.clone() })
    }

    /// A pair that is given by seat, in the order of the first game's seats.
    fn in_first_order<T>(&self, pair: [T; 2]) -> [T; 2] {
        seated(pair, if self.is_swapped { Seat::Second } else { Seat::First })
    }

    /// Notes that the first player has gone to `seat`, and takes the score along.
    fn reseat(&mut self, wins: [u32; 2], seat: Seat) {
        self.earlier_wins = seated(wins, seat);
        self.is_swapped ^= seat == Seat::Second;
    }

    /// The wins by seat. The current game counts if it is over.
    fn wins(&self) -> [u32; 2] {
        let winner = self.attempt.game.record().winner();
        let wins = |seat: Seat| {
            self.earlier_wins[seat.index()].saturating_add((winner == Some(seat)).into())
        };
        [Seat::First, Seat::Second].map(wins)
    }

    /// The computer that a lone person plays.
    fn computer(&self) -> Option<Kind> {
        let game = &self.attempt.game;
        let opponent = game.kind(lone_person(game.participants())?.other());
        matches!(opponent, Kind::Computer(_)).then_some(opponent)
    }

    /// The computer that a person has beaten, if one has.
    fn beaten_computer(&self) -> Option<Kind> {
        self.computer().filter(|_| self.attempt.game.has_a_person_won())
    }

    fn note_unaided_win(&self, progress: &mut Progress) {
        let Some(level) = self.beaten_computer().filter(|_| self.attempt.is_won_unaided()) else {
            return;
        };
        progress.note_unaided_win(level.to_string(), write::fingerprint(&self.attempt.game));
        let position = self.attempt.game.position();
        if let Some(card) =
            Preset::of_game(&position.rules(), position.first_board()).filter(|_| level.is_expert())
        {
            progress.note_beaten(card.name);
        }
    }

    /// The map of this game. Nim of three rows or more has none.
    fn map(&self) -> Option<Request> {
        let position = self.attempt.game.position();
        let rows = position.first_board().rows().len();
        let limit = (position.nim().is_none() || rows <= 2)
            .then(|| usual_limit(&position.rules(), rows))?;
        Some(Request::Map {
            rules: position.rules(),
            limit,
            no_help: self.attempt.terms.no_help,
            marks: Vec::new(),
        })
    }
}

fn offered_link(attempt: &Attempt) -> Option<String> {
    attempt.game.is_undecided().then(|| write::start(&attempt.game, attempt.terms))
}

impl Screen for GameScreen {
    fn place(&self) -> Place {
        Place::Game(self.id)
    }

    fn key(&self) -> String {
        Self::key_of(self.id)
    }

    fn state(&self) -> Option<Object> {
        let mut state = object_of(self.can_be_stored().then_some(self)?)?;
        put(&mut state, "outline", &self.outline());
        Some(state)
    }

    fn resume(&mut self) -> Result<()> {
        self.attempt.begin()
    }

    fn is_unfinished(&self) -> bool {
        let is_begun = self.attempt.game.has_a_person_moved() || self.earlier_wins != [0; 2];
        is_begun && !self.is_over()
    }

    fn act(&mut self, action: &Action, app: &mut AppAccess) -> Result<Vec<Request>> {
        let is_over = self.attempt.winner().is_some();
        match (action, &mut self.review) {
            (Action::Done, _) => self.review = None,
            (_, Some(review)) => review.act(action, &self.attempt)?,
            (Action::Explore, _) => return Ok(Vec::from_iter(self.map())),
            (Action::NextLevel, _) => {
                return Ok(Vec::from_iter(self.next_level().map(|level| self.game_against(level))));
            }
            (Action::Review, _) if is_over && !self.attempt.terms.no_help => {
                self.review = Some(Review::new(&self.attempt)?);
            }
            (Action::Rematch | Action::SwapSeats | Action::NewBoard, _) if is_over => {
                if let Err(error) = self.play_again(action, app) {
                    self.attempt.notice = Some(format!("Sorry, {error:#}."));
                }
            }
            (Action::GoFirst | Action::GoSecond, _) if self.attempt.phase() == Phase::Deciding => {
                let seat = if *action == Action::GoFirst { Seat::First } else { Seat::Second };
                self.attempt.notice = None;
                self.reseat(self.earlier_wins, seat);
                self.attempt.choose_seat(seat)?;
            }
            _ => self.attempt.act(action)?,
        }
        self.note_unaided_win(app.progress);
        Ok(Vec::new())
    }

    fn scene(&self, progress: &Progress, _: NaiveDate) -> Scene {
        self.game_scene(progress)
    }

    fn attempt(&self) -> Option<&Attempt> {
        self.review.as_ref().map_or(Some(&self.attempt), |review| review.retry.as_ref())
    }

    fn link(&self) -> String {
        write::so_far(&self.attempt.game, self.attempt.terms)
    }

    fn shares(&self, _: &Progress, _: NaiveDate) -> Vec<Share> {
        let Attempt { game, terms, .. } = &self.attempt;
        if let Some(friend) = terms.friend {
            return vec![Share::new("this move", link_for_friend(game, *terms, friend))];
        }
        let start = self.offered_link.clone().unwrap_or_else(|| write::start(game, *terms));
        let mut shares = vec![Share::new("the starting board", start)];
        if self.attempt.move_count() > 0 {
            shares.push(Share::new("the game so far", write::so_far(game, *terms)));
        }
        shares
    }
}

/// The game as the `friend` has it, for whom the user is the one who is elsewhere.
fn link_for_friend(game: &SeatedGame, terms: Terms, friend: Seat) -> String {
    write::so_far(game, Terms { friend: Some(friend.other()), ..terms })
}
