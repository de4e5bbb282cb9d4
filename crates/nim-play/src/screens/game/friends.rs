//! A series between two friends, each of whom has a copy of it and sends the other links.
//!
//! A link holds the whole series as its sender has it. Of two versions, both friends keep the one
//! that has come further, so they agree once each has the other's latest link, in whatever order
//! the links are opened.

use std::cmp::Ordering;

use anyhow::Result;
use nim_core::Seat;

use super::GameScreen;
use crate::game::players::seated;
use crate::game::{SeatedGame, Series, Terms};
use crate::link::read::LinkedGame;
use crate::link::write;
use crate::screens::attempt::{Attempt, Notice};

/// One version of a series. The fields stand in the order in which they decide which is further.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Version {
    round: u32,
    move_count: usize,
    has_seats: bool,
    start: String,
    moves: Vec<String>,
}

impl Version {
    fn of(game: &SeatedGame, series: Series) -> Self {
        let has_seats = !game.is_undecided();
        // Until the seats are chosen, each friend has themselves in the first.
        let host = if has_seats { series.host } else { Seat::First };
        let moves = write::moves(game.record());
        let start = format!("{} {host}", write::board_and_rules(&game.position()));
        Self { round: series.round, move_count: moves.len(), has_seats, start, moves }
    }

    /// Whether play has led from this version to `later`.
    fn leads_to(&self, later: &Self) -> bool {
        let is_same_game = self.start == later.start || !self.has_seats;
        self.round < later.round || is_same_game && later.moves.starts_with(&self.moves)
    }
}

impl Series {
    /// The series that begins with `game`.
    pub(crate) fn beginning_with(game: &SeatedGame) -> Self {
        Self { id: write::fingerprint(game), round: 0, host: Seat::First }
    }
}

impl GameScreen {
    /// Takes in a `link` of this series, which may be newer, older or the user's own.
    pub fn hear(&mut self, link: LinkedGame) -> Result<()> {
        let terms = self.attempt.terms;
        let (Some(own), Some(other)) = (terms.series, link.terms.series) else { return Ok(()) };
        let ours = Version::of(&self.attempt.game, own);
        let theirs = Version::of(&link.game, other);
        let seat = if own.host == other.host { Seat::First } else { Seat::Second };
        // A win counts whichever version it was in, so that both friends come to one score.
        let heard = seated(link.earlier_wins, seat);
        self.earlier_wins = [0, 1].map(|index| self.earlier_wins[index].max(heard[index]));
        self.attempt.notice = match theirs.cmp(&ours) {
            Ordering::Equal => terms.is_friends_turn(&self.attempt.game).then_some(Notice::OwnLink),
            Ordering::Less if theirs.leads_to(&ours) => Some(Notice::OldLink),
            Ordering::Less => Some(Notice::YourVersionCounts),
            Ordering::Greater => {
                self.adopt(link, seat)?;
                match ours.leads_to(&theirs) {
                    true => (theirs.round > ours.round).then_some(Notice::NewRound),
                    false => Some(Notice::TheirVersionCounts),
                }
            }
        };
        Ok(())
    }

    /// Goes on from the link's game, in which whoever was in our first seat is in `seat`.
    fn adopt(&mut self, LinkedGame { mut game, terms, .. }: LinkedGame, seat: Seat) -> Result<()> {
        let mut participants = seated(self.attempt.game.participants().clone(), seat);
        for (known, linked) in participants.iter_mut().zip(game.participants()) {
            known.name = known.name.take().or(linked.name.clone());
        }
        game.rename(participants);
        let mut attempt =
            Attempt::new(game, Terms { series: terms.series, ..self.attempt.terms.reseated(seat) });
        attempt.show_picture(self.attempt.picture());
        attempt.begin()?;
        self.attempt = attempt;

        self.reseat(self.earlier_wins, seat);

        self.sent_moves = None;
        Ok(())
    }

    /// Whether the game has a move, or a start, that the friend is yet to be sent.
    pub(super) fn is_to_send(&self) -> bool {
        self.attempt.terms.is_friends_turn(&self.attempt.game)
            && self.sent_moves != Some(self.attempt.move_count())
    }
}
