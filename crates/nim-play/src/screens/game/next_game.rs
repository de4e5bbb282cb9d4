//! The games that can follow a game: a rematch, a new board, or the next level.

use anyhow::Result;
use nim_core::Seat;

use super::{GameScreen, offered_link};
use crate::game::players::{Kind, lone_person, seated};
use crate::game::{First, Setup, Start, Terms};
use crate::screens::attempt::Attempt;
use crate::screens::screen::{AppAccess, Request};
use crate::view::action::Action;

impl GameScreen {
    /// The same game once more, with the players in the same seats.
    fn rematch(&self) -> Setup {
        let position = self.attempt.game.position();
        Setup {
            start: Start::Given(position.first_board().clone()),
            rules: position.rules(),
            participants: self.attempt.game.participants().clone(),
            first: First::User,
        }
    }

    /// Goes on to the game that `action` asks for. The names and the score follow the players to
    /// their seats, and a coach that is showing stays.
    pub(super) fn play_again(&mut self, action: &Action, app: &mut AppAccess) -> Result<()> {
        let mut setup = self.rematch();
        let mut seat = if *action == Action::SwapSeats { Seat::Second } else { Seat::First };
        if *action == Action::NewBoard {
            let is_pile =
                self.attempt.game.position().is_one_pile() && setup.rules.has_limited_take();
            setup.start = if is_pile { Start::RandomPile } else { Start::RandomRows };
            if self.computer().is_some_and(Kind::is_expert) {
                seat = lone_person(&setup.participants).unwrap_or(seat);
                setup.first = First::Choose;
            }
        }
        setup.participants = seated(setup.participants, seat);
        let game = setup.draw(app.limits, app.dice, |dice| dice.draw_seed())?;
        let friend = self
            .attempt
            .terms
            .friend
            .map(|friend| if seat == Seat::First { friend } else { friend.other() });
        let mut attempt = Attempt::new(game, Terms { friend, ..self.attempt.terms });
        attempt.fixed_names = Some(seated(self.attempt.names(), seat));
        attempt.selects_a_move = self.attempt.selects_a_move;
        attempt.show_picture(self.attempt.picture());
        self.offered_link = offered_link(&attempt);
        attempt.begin()?;
        self.reseat(self.wins(), seat);
        self.origin = self.origin.take().filter(|_| *action == Action::Rematch);
        self.attempt = attempt;
        Ok(())
    }

    /// The level that is offered after a win.
    pub(super) fn next_level(&self) -> Option<Kind> {
        self.attempt.winner().and(self.beaten_computer())?.next_level()
    }

    /// The same board against the computer `level`, as a game with a score of its own.
    pub(super) fn game_against(&self, level: Kind) -> Request {
        let mut setup = self.rematch();
        let seat = lone_person(&setup.participants).unwrap_or(Seat::First);
        let [person, _] = seated(setup.participants, seat);
        setup.participants = [person, level.into()];
        setup.first = match First::against(level) {
            First::User if seat == Seat::Second => First::Computer,
            first => first,
        };
        Request::Game { setup: setup.into(), no_help: self.attempt.terms.no_help }
    }
}
