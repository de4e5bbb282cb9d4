//! The Rook and the Queen: a figure on a chessboard. The game's two rows are its distances from the
//! left and from the bottom.

use anyhow::{Context, Result};
use nim_core::Board;

use super::{Handling, Look, check_grid_size};
use crate::game::{Dice, Move, Position, Rules, Selection, plotted_spot};
use crate::language::{Language, Text};
use crate::text;
use crate::view::action::Spot;
use crate::view::board::{BoardView, Cell, Figure, Grid, GridStyle};

/// A chessboard has at least this many steps from one edge to the other.
const STEPS: u64 = 7;

pub struct Chessboard {
    figure: Figure,
    /// The key by which the catalogue chooses the figure's words.
    key: &'static str,
    title: &'static str,
}

pub const ROOK: Chessboard = Chessboard { figure: Figure::Rook, key: "rook", title: "card-rook" };
pub const QUEEN: Chessboard =
    Chessboard { figure: Figure::Queen, key: "queen", title: "card-queen" };

impl Look for Chessboard {
    fn title(&self, _: &Rules) -> Text {
        Text::new(self.title)
    }

    fn rule(&self, rules: &Rules, _: bool) -> Vec<Text> {
        vec![
            text!("rule-chessboard", figure = self.key),
            text!("goal-flag", ending = rules.ending()),
        ]
    }

    fn misere_warning(&self, _: &Position) -> Text {
        text!("warning-flag")
    }

    fn handling(&self) -> Handling {
        Handling::Squares
    }

    fn view(&self, position: &Position, language: Language) -> BoardView {
        let board = position.board();
        let column_numbers: Vec<u64> = (0..=position.first_board().rows()[0].max(STEPS)).collect();
        let row_numbers: Vec<u64> = (0..lines(position) as u64).rev().collect();
        let cell = |across: u64, up: u64| {
            let square = format!("{across},{up}");
            if board.rows() == [across, up] {
                Cell::new(
                    self.figure,
                    language.say(&text!("spoken-figure", square, figure = self.key)),
                )
            } else if [across, up] == [0, 0] {
                Cell::new(Figure::Corner, language.say(&text!("spoken-flag", square)))
            } else {
                Cell::new(Figure::Plain, square)
            }
        };
        let line = |&up: &u64| column_numbers.iter().map(|&across| cell(across, up)).collect();
        let cells = row_numbers.iter().map(line).collect();
        position.with_open_cells(Grid {
            style: GridStyle::Chessboard,
            cells,
            row_numbers,
            column_numbers,
        })
    }

    fn selection_of(&self, position: &Position, next: &Move) -> Option<Selection> {
        let Move::Leave { to, .. } = next else { return None };
        square_of(position, to).map(Selection::at)
    }

    fn move_at(&self, position: &Position, Selection { row, span }: Selection) -> Result<Move> {
        let up = lines(position).wrapping_sub(row) as u64;
        let to = position.relative().and_then(|position| position.legal_board(&[span.start, up]));
        to.map(Move::from).with_context(|| text!("cannot-move-there", figure = self.key))
    }

    fn figure_spot(&self, position: &Position) -> Option<Spot> {
        square_of(position, position.board().rows())
    }

    fn move_words(&self, _: &Position, next: &Move) -> Text {
        let to = if let Move::Leave { to, .. } = next { &to[..] } else { &[] };
        text!("move-figure", figure = self.key, square = nim_text::numbers(to.iter().copied(), ","))
    }

    fn how_to_choose(&self, _: &Position) -> Text {
        text!("choose-square")
    }

    fn button(&self, _: u64) -> Text {
        text!("move-button")
    }

    fn hint(&self, _: &Position) -> Text {
        text!("hint-from-the-flag")
    }

    fn check_size(&self, board: &Board) -> Result<()> {
        check_grid_size(board)
    }

    fn typical_rows(&self, dice: &mut Dice) -> Vec<u64> {
        vec![dice.between(4, 10), dice.between(4, 10)]
    }

    fn map_words(&self, _: &Position) -> Text {
        text!("map-of-squares", figure = self.key)
    }

    fn map_rows(&self, _: usize) -> usize {
        2
    }

    fn map_figure(&self, rows: [u64; 2]) -> Figure {
        if rows == [0, 0] { Figure::Corner } else { Figure::Plain }
    }
}

fn lines(position: &Position) -> usize {
    position.first_board().rows()[1].max(STEPS) as usize + 1
}

fn square_of(position: &Position, rows: &[u64]) -> Option<Spot> {
    Some(plotted_spot(rows.try_into().ok()?, lines(position)))
}
