//! The newcomer's path: from seven coins to the last lesson, by one small step at a time.

use crate::game::players::{Kind, lone_person};
use crate::game::{First, Rules, SeatedGame, Setup, Start};
use crate::stored::progress::Progress;
use crate::view::place::Place;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// A game of Nim that whoever starts can win: its board, its take and its opponent.
    Game(&'static str, &'static str, &'static str),
    Lesson(usize),
}

/// The progress counts these steps, so a new one goes at the end.
const PATH: [Step; 15] = [
    Step::Game("7", "2", "easy"),
    Step::Game("7", "2", "medium"),
    Step::Game("13", "3", "medium"),
    Step::Lesson(1),
    Step::Game("18", "3", "expert"),
    Step::Game("3,5", "any", "medium"),
    Step::Lesson(2),
    Step::Game("5,8", "any", "expert"),
    Step::Game("3,4,5", "any", "medium"),
    Step::Lesson(3),
    Step::Lesson(4),
    Step::Game("3,4,5", "any", "expert"),
    Step::Lesson(5),
    Step::Lesson(6),
    Step::Lesson(7),
];

impl Step {
    /// The first step that is still to take. A lesson's tick stands for the games before it.
    pub fn next(progress: &Progress) -> Option<Self> {
        let is_ticked =
            |step: &Self| matches!(step, Self::Lesson(number) if progress.has_tick(*number));
        let games_passed =
            PATH.iter().rposition(is_ticked).unwrap_or(0).max(progress.path as usize);
        let is_passed = |&(index, step): &(usize, Self)| match step {
            Self::Game(..) => index < games_passed,
            Self::Lesson(_) => is_ticked(&step),
        };
        PATH.into_iter().enumerate().find(|step| !is_passed(step)).map(|(_, step)| step)
    }

    /// How many steps of the path a win in `game` completes, if it is one of the path's games.
    pub fn reached_by(game: &SeatedGame) -> Option<u64> {
        let position = game.position();
        let opponent = game.kind(lone_person(game.participants())?.other());
        let is_this_game = |setup: Setup| {
            matches!(&setup.start, Start::Given(board) if board == position.first_board())
                && setup.rules.options() == position.rules().options()
                && setup.participants[1].kind.character() == opponent.character()
        };
        PATH.iter()
            .position(|step| step.setup().is_some_and(is_this_game))
            .map(|index| index as u64 + 1)
    }

    pub fn is_first(self) -> bool {
        self == PATH[0]
    }

    pub fn setup(self) -> Option<Setup> {
        let Self::Game(board, take, level) = self else { return None };
        Some(Setup {
            start: board.parse().ok()?,
            rules: Rules::typed("nim", take, nim_core::Ending::Normal).ok()?,
            participants: [Kind::Human, level.parse().ok()?].map(Into::into),
            first: First::User,
        })
    }

    pub fn place(self) -> Option<Place> {
        if let Self::Lesson(number) = self { Some(Place::Lesson(number)) } else { None }
    }
}
