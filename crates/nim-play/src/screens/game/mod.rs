//! Games between the same two participants, who may change seats: their score, and the review.

mod friends;
mod next_game;
mod scene;

use anyhow::Result;
use nim_core::Seat;
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Notice, Phase};
use super::outline::Outline;
use super::review::Review;
use super::screen::{AppAccess, Request, Screen, Share, Viewer};
use crate::game::players::{Kind, seated};
use crate::game::{Series, Terms, told_apart};
use crate::link::read::LinkedGame;
use crate::link::write;
use crate::stored::entry::{Object, object_of, put};
use crate::stored::presets::Preset;
use crate::stored::progress::Progress;
use crate::teaching::path::Step;
use crate::text;
use crate::view::View;
use crate::view::action::Action;
use crate::view::place::Place;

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
    /// How many moves the game had when its link was last offered for sending to a friend.
    sent_moves: Option<usize>,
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
        give_a_series(&mut attempt);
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
            sent_moves: None,
        })
    }

    /// Begins the game that a link asks for.
    pub fn of_link(id: u32, link: LinkedGame, selects_a_move: bool) -> Result<Self> {
        let mut attempt = Attempt::new(link.game, link.terms);
        attempt.selects_a_move = selects_a_move;
        Ok(Self { earlier_wins: link.earlier_wins, ..Self::new(id, attempt, Some(link.origin))? })
    }

    pub fn outline(&self) -> Outline {
        let outline = Outline::of(&self.attempt.game, self.attempt.terms, self.origin.clone());
        let score = self.in_order_of_score(self.wins());
        Outline { is_over: self.is_over() && !self.is_to_send(), score, ..outline }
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

    /// A pair that is given by seat, with the user first in a game between friends, and otherwise
    /// in the order of the first game's seats.
    fn in_order_of_score<T>(&self, pair: [T; 2]) -> [T; 2] {
        match self.attempt.terms.friend {
            Some(friend) => seated(pair, friend.other()),
            None => self.in_first_order(pair),
        }
    }

    /// The computer that a person has beaten, if one has.
    fn beaten_computer(&self) -> Option<Kind> {
        self.attempt.opponent().filter(|_| self.attempt.game.has_a_person_won())
    }

    /// The card whose star this game has earned, by a real game against the expert without help.
    fn starred_card(&self) -> Option<&'static Preset> {
        let position = self.attempt.game.position();
        let board = position.first_board();
        let is_real = board.sticks() >= 7
            && board.rows().iter().any(|&row| row >= 4)
            && self.attempt.move_count() >= 3;
        let is_earned =
            self.beaten_computer().is_some_and(Kind::is_expert) && self.attempt.is_won_unaided();
        (is_real && is_earned).then(|| Preset::of_game(&position.rules(), board))?
    }

    fn note_win(&self, progress: &mut Progress) {
        let Some(level) = self.beaten_computer() else { return };
        progress.path = progress.path.max(Step::reached_by(&self.attempt.game).unwrap_or(0));
        if self.attempt.is_won_unaided() {
            progress.note_unaided_win(level.to_string(), write::fingerprint(&self.attempt.game));
        }
        if let Some(card) = self.starred_card() {
            progress.note_beaten(card.key);
        }
    }
}

fn offered_link(attempt: &Attempt) -> Option<String> {
    attempt.game.is_undecided().then(|| write::start(&attempt.game, attempt.terms))
}

fn give_a_series(Attempt { game, terms, .. }: &mut Attempt) {
    terms.series =
        terms.friend.map(|_| terms.series.unwrap_or_else(|| Series::beginning_with(game)));
}

impl Screen for GameScreen {
    fn place(&self) -> Place {
        Place::Game(self.id)
    }

    fn state(&self) -> Option<Object> {
        let mut state = object_of(self.can_be_stored().then_some(self)?)?;
        put(&mut state, "outline", &self.outline());
        Some(state)
    }

    /// Adds what the progress lacked before version 0.2.
    fn resume(&mut self) -> Result<()> {
        give_a_series(&mut self.attempt);
        if self.is_swapped && self.attempt.terms.friend.is_none() {
            let at_first = self.in_first_order(self.attempt.game.participants().clone());
            let participants = self.in_first_order(told_apart(&at_first));
            if participants != *self.attempt.game.participants() {
                self.attempt.game.rename(participants);
            }
        }
        self.attempt.begin()
    }

    fn is_unfinished(&self) -> bool {
        let is_begun = self.attempt.game.has_a_person_moved() || self.earlier_wins != [0; 2];
        is_begun && !self.is_over() || self.is_to_send() || self.attempt.phase() == Phase::Sending
    }

    fn act(&mut self, action: &Action, app: &mut AppAccess) -> Result<Vec<Request>> {
        let is_over = self.attempt.winner().is_some();
        let can_play_again = is_over && !self.is_to_send();
        match (action, self.review.as_mut().filter(|_| !app.no_help)) {
            (Action::Done, _) => self.review = None,
            (_, Some(review)) => review.act(action, &self.attempt)?,
            (Action::Share, _) => self.sent_moves = Some(self.attempt.move_count()),
            (Action::NextStep, _) => {
                return Ok(Vec::from_iter(
                    self.next_step(app.progress).map(|(_, request)| request),
                ));
            }
            (Action::Review, _) if is_over && !self.attempt.terms.no_help => {
                self.review = Some(Review::new(&self.attempt)?);
            }
            (Action::Rematch | Action::SwapSeats | Action::NewBoard, _) if can_play_again => {
                if self.play_again(action, app).is_err() {
                    self.attempt.notice = Some(Notice::NoNewBoard);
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
        self.note_win(app.progress);
        Ok(Vec::new())
    }

    fn view(&self, viewer: Viewer) -> View {
        View::Board(self.scene(viewer).into())
    }

    fn attempt(&self) -> Option<&Attempt> {
        self.review.as_ref().map_or(Some(&self.attempt), |review| review.retry.as_ref())
    }

    fn own_game(&self) -> Option<&Attempt> {
        Some(&self.attempt)
    }

    fn is_done(&self) -> bool {
        self.review.is_none()
            && self.attempt.winner().is_some()
            && self.attempt.game.has_a_person_won()
    }

    /// Between friends, the address is the link to send, so that it does no harm to send it.
    fn link(&self) -> String {
        let Attempt { game, terms, .. } = &self.attempt;
        match terms.friend {
            Some(_) => write::for_friend(game, *terms, self.earlier_wins),
            None => write::so_far(game, *terms),
        }
    }

    fn shares(&self, viewer: Viewer) -> Vec<Share> {
        let Attempt { game, terms, .. } = &self.attempt;
        if terms.friend.is_some() {
            return vec![viewer.share(&text!("share-move"), self.link())];
        }
        let start = self.offered_link.clone().unwrap_or_else(|| write::start(game, *terms));
        let mut shares = vec![viewer.share(&text!("share-start"), start)];
        if self.attempt.move_count() > 0 {
            shares.push(viewer.share(&text!("share-so-far"), self.link()));
        }
        shares
    }
}
