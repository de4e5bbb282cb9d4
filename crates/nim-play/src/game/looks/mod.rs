//! How each game appears on a screen. A game that is drawn has one file here, and one line in
//! [`Rules::look`].

mod chessboard;
mod chomp;
mod fibonacci;
mod nim;
mod pins;

use anyhow::{Context, Result, ensure};
use nim_core::Board;
use nim_relatives::Game;

use super::dice::Dice;
use super::drawing::Selection;
use super::position::{Move, Position};
use super::rules::Rules;
use crate::language::{Language, Text};
use crate::text;
use crate::view::action::Spot;
use crate::view::board::{BoardView, Figure, Piece};

pub(crate) use nim::LONGEST_BUNDLED_ROW;

/// The longest side of a grid that is drawn, in steps or squares.
const GRID_SIDE: u64 = 30;

/// All that a screen needs to know of one game, beyond its moves.
pub(crate) trait Look {
    fn title(&self, rules: &Rules) -> Text;

    /// The rule, in a few short sentences, the last of which says who wins.
    fn rule(&self, rules: &Rules, is_one_pile: bool) -> Vec<Text>;

    /// A few words that nobody may miss, for when the last move loses.
    fn misere_warning(&self, _: &Position) -> Text {
        text!("warning-last-move")
    }

    fn handling(&self) -> Handling;

    /// The board, with nothing selected.
    fn view(&self, position: &Position, language: Language) -> BoardView;

    /// Where the legal move `next` is on the screen.
    fn selection_of(&self, position: &Position, next: &Move) -> Option<Selection>;

    /// The legal move that `selection` stands for, or why there is none.
    fn move_at(&self, position: &Position, selection: Selection) -> Result<Move>;

    /// The square of the figure that moves, in a game that has one.
    fn figure_spot(&self, _: &Position) -> Option<Spot> {
        None
    }

    /// The words for the legal move `next`. The message chooses its sentence by `$form`.
    fn move_words(&self, position: &Position, next: &Move) -> Text;

    /// How to choose a move. The message chooses its sentence by `$device`.
    fn how_to_choose(&self, position: &Position) -> Text;

    /// What the player must know this turn beyond the rule, if anything.
    fn reminder(&self, _: &Position) -> Option<Text> {
        None
    }

    /// The label of the button that plays a move, once `count` pieces have been chosen.
    fn button(&self, count: u64) -> Text {
        text!("take-button", count)
    }

    /// A hint that gives no move away, unless the lessons have a better one.
    fn hint(&self, _: &Position) -> Text {
        text!("hint-work-back")
    }

    /// Refuses a board that is too large to draw.
    fn check_size(&self, _: &Board) -> Result<()> {
        Ok(())
    }

    /// The rows of a board that makes a good game, whoever can win it.
    fn typical_rows(&self, dice: &mut Dice) -> Vec<u64>;

    /// What each box of this game's map stands for.
    fn map_words(&self, position: &Position) -> Text;

    /// How many rows the boards of this game's map have, where the game that led there had `rows`.
    fn map_rows(&self, _rows: usize) -> usize {
        1
    }

    /// What a map shows in the box of these two rows. It has no box for what is no board.
    fn map_figure(&self, _rows: [u64; 2]) -> Figure {
        Figure::Plain
    }
}

/// How a player picks a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Handling {
    /// The pieces of a row are all alike and close up, so a move is a row and an amount.
    Amounts,
    /// It matters which pieces go, since they leave a gap.
    Neighbours,
    /// A move is one square of a grid.
    Squares,
}

impl Rules {
    /// How a screen draws this game, if a screen can.
    pub(crate) fn look(&self) -> Option<&'static dyn Look> {
        if let Self::Nim(_) = self {
            return Some(&nim::Nim);
        }
        match self.game()? {
            Game::FibonacciNim { .. } => Some(&fibonacci::Fibonacci),
            // A split that takes no pin would leave no gap to see.
            Game::Octal(code) if !code.splits_without_taking() => Some(&pins::Pins),
            Game::Rook => Some(&chessboard::ROOK),
            Game::Wythoff => Some(&chessboard::QUEEN),
            Game::Chomp => Some(&chomp::Chomp),
            _ => None,
        }
    }

    pub(crate) fn handling(&self) -> Option<Handling> {
        self.look().map(Look::handling)
    }

    /// The look of a game that must be drawn.
    pub(crate) fn drawn_look(&self) -> Result<&'static dyn Look> {
        self.look().context(text!("cannot-be-drawn"))
    }

    /// Refuses a game that no screen draws, and a `board` of it that is too large to draw.
    pub fn check_drawable(&self, board: Option<&Board>) -> Result<()> {
        let look = self.drawn_look()?;
        board.map_or(Ok(()), |board| look.check_size(board))
    }

    /// The largest board of the map that is offered for a game on so many `rows`.
    pub(crate) fn usual_map(&self, rows: usize) -> Result<Board> {
        Ok(Board::new(if self.drawn_look()?.map_rows(rows) == 1 { &[20][..] } else { &[9, 9] })?)
    }

    /// The rule of the game as one paragraph.
    pub(crate) fn in_words(&self, is_one_pile: bool, language: Language) -> Option<String> {
        let sentences = self.look()?.rule(self, is_one_pile);
        Some(sentences.iter().map(|text| language.say(text)).collect::<Vec<_>>().join(" "))
    }
}

impl Position {
    /// The look of a game that is on a screen. No other gets past [`Rules::check_drawable`].
    pub(crate) fn look(&self) -> &'static dyn Look {
        self.rules().look().expect("a game on a screen is drawn")
    }

    /// What is taken in this game of Nim.
    pub(crate) fn piece(&self) -> Piece {
        nim::piece(&self.rules(), self.is_one_pile())
    }

    /// How many pieces or squares the legal move `next` takes.
    fn taken_by(&self, next: &Move) -> u64 {
        match next {
            Move::Take(next) => next.take(),
            Move::Leave { to, .. } => self.relative().map_or(0, |position| position.taken(to)),
        }
    }
}

fn check_grid_size(board: &Board) -> Result<()> {
    let fits = |side: &u64| *side <= GRID_SIDE;
    ensure!(
        board.rows().iter().all(fits) && fits(&(board.rows().len() as u64)),
        text!("grid-too-large", most = GRID_SIDE)
    );
    Ok(())
}
