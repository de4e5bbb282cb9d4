//! What can follow a game: a rematch, a new board, or the one step that a win leads to.

use anyhow::Result;
use nim_core::{Board, Seat};

use super::{GameScreen, offered_link};
use crate::game::players::{Kind, lone_person, seated};
use crate::game::{Dice, First, Series, Setup, Start, Terms};
use crate::language::Text;
use crate::screens::attempt::Attempt;
use crate::screens::screen::{AppAccess, Request};
use crate::stored::progress::Progress;
use crate::teaching::advice;
use crate::teaching::path::Step;
use crate::text;
use crate::view::action::Action;
use crate::view::place::Place;

/// No larger game is offered once a board has this many pieces.
const LARGE_ENOUGH: u128 = 30;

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
    /// their seats. The coach does not, so that the new game can be won without help.
    pub(super) fn play_again(&mut self, action: &Action, app: &mut AppAccess) -> Result<()> {
        let mut seat = if *action == Action::SwapSeats { Seat::Second } else { Seat::First };
        if seat == Seat::Second {
            self.attempt.tell_players_apart();
        }
        let mut setup = self.rematch();
        if *action == Action::NewBoard {
            let is_pile =
                self.attempt.game.position().is_one_pile() && setup.rules.has_limited_take();
            setup.start = if is_pile { Start::RandomPile } else { Start::RandomRows };
        }
        let chooses_again = match action {
            Action::NewBoard => self.attempt.opponent().is_some_and(Kind::is_expert),
            _ => {
                *action == Action::Rematch
                    && self.offered_link.is_some()
                    && self.attempt.opponent().is_some()
            }
        };
        if chooses_again {
            seat = lone_person(&setup.participants).unwrap_or(seat);
            setup.first = First::Choose;
        }
        setup.participants = seated(setup.participants, seat);
        let terms = self.attempt.terms.reseated(seat);
        // Two friends who both ask for a new board get the same one.
        let mut shared_dice = terms.friend.map(|_| Dice::new(self.attempt.game.seed(), 5));
        let game =
            setup.draw(app.limits, shared_dice.as_mut().unwrap_or(app.dice), Dice::draw_seed)?;
        let series =
            terms.series.map(|series| Series { round: series.round.saturating_add(1), ..series });
        let mut attempt = Attempt::new(game, Terms { series, ..terms });
        attempt.selects_a_move = self.attempt.selects_a_move;
        self.offered_link = offered_link(&attempt);
        attempt.begin()?;
        self.reseat(self.wins(), seat);
        self.origin = self.origin.take().filter(|_| *action == Action::Rematch);
        self.sent_moves = None;
        self.attempt = attempt;
        Ok(())
    }

    /// What a win against the computer leads to, with its label: the next step of the newcomer's
    /// path, or else a harder opponent, the lesson that explains the game, or a larger board.
    pub(super) fn next_step(&self, progress: &Progress) -> Option<(Text, Request)> {
        let beaten = self.attempt.winner().and(self.beaten_computer())?;
        let start = self.attempt.game.record().start();
        let lesson = |number: usize| {
            (text!("next-lesson-number", number), Request::Open(Place::Lesson(number)))
        };
        let setup = match Step::reached_by(&self.attempt.game).and(Step::next(progress)) {
            Some(Step::Lesson(number)) => return Some(lesson(number)),
            Some(game) => game.setup()?,
            None => match (beaten.next_level(), advice::lesson_for(&start)) {
                (Some(level), _) => self.game_against(level, start.board()),
                (_, Some(number)) if !progress.has_tick(number) => return Some(lesson(number)),
                _ => self.game_against(beaten, larger(&start.board())?),
            },
        };
        setup.check_drawable().ok()?;
        let opponent = setup.participants[1].kind.character();
        let label = match opponent.filter(|&next| beaten.character().is_none_or(|last| next > last))
        {
            Some(harder) => text!("next-opponent", name = harder.name()),
            None => text!("next-game"),
        };
        Some((label, Request::Game { setup: setup.into(), no_help: self.attempt.terms.no_help }))
    }

    /// A game on `board` against the computer `level`, with a score of its own.
    fn game_against(&self, level: Kind, board: Board) -> Setup {
        let Setup { rules, participants, .. } = self.rematch();
        let seat = lone_person(&participants).unwrap_or(Seat::First);
        let [person, _] = seated(participants, seat);
        let first = match First::against(level) {
            First::User if seat == Seat::Second => First::Computer,
            first => first,
        };
        Setup { start: Start::Given(board), rules, participants: [person, level.into()], first }
    }
}

fn larger(board: &Board) -> Option<Board> {
    let grown = board.rows().iter().map(|row| row + row / 2 + 1);
    (board.sticks() < LARGE_ENOUGH).then(|| Board::new(grown).ok())?
}
