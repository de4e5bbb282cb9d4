//! Chomp: a bar of chocolate whose first square is poisoned.

use anyhow::{Context, Result, ensure};
use nim_core::Board;

use super::{Handling, Look, check_grid_size};
use crate::game::{Dice, Move, Position, Rules, Selection};
use crate::language::{Language, Text};
use crate::text;
use crate::view::action::Spot;
use crate::view::board::{BoardView, Cell, Figure, Grid, GridStyle};

pub struct Chomp;

impl Look for Chomp {
    fn title(&self, _: &Rules) -> Text {
        text!("card-chomp")
    }

    fn rule(&self, rules: &Rules, _: bool) -> Vec<Text> {
        vec![text!("rule-chomp"), text!("goal-poison", ending = rules.ending())]
    }

    fn misere_warning(&self, _: &Position) -> Text {
        text!("warning-last-bite")
    }

    fn handling(&self) -> Handling {
        Handling::Squares
    }

    fn view(&self, position: &Position, language: Language) -> BoardView {
        let (first, board) = (position.first_board(), position.board());
        let column_numbers: Vec<u64> = (1..=first.rows()[0]).collect();
        let row_numbers: Vec<u64> = (1..=first.rows().len() as u64).collect();
        let cell = |row: u64, column: u64| {
            let (figure, state) = match board.rows().get(row as usize - 1) {
                _ if row == 1 && column == 1 => (Figure::Poison, "poison"),
                Some(&squares) if column <= squares => (Figure::Plain, "plain"),
                _ => (Figure::Missing, "gone"),
            };
            Cell::new(figure, language.say(&text!("spoken-chocolate", row, column, state)))
        };
        let line = |&row: &u64| column_numbers.iter().map(|&column| cell(row, column)).collect();
        let cells = row_numbers.iter().map(line).collect();
        position.with_open_cells(Grid { style: GridStyle::Bar, cells, row_numbers, column_numbers })
    }

    fn selection_of(&self, position: &Position, next: &Move) -> Option<Selection> {
        let Move::Leave { to, .. } = next else { return None };
        let rows = position.relative()?.rows();
        let left = |index: usize| to.get(index).copied().unwrap_or(0);
        let index = (0..rows.len()).find(|&index| left(index) < rows[index])?;
        Some(Selection::at(Spot { row: index + 1, place: left(index) + 1 }))
    }

    fn move_at(&self, position: &Position, Selection { row, span }: Selection) -> Result<Move> {
        let bitten = |(number, &squares): (usize, &u64)| {
            if number < row { squares } else { squares.min(span.start) }
        };
        let rows: Vec<u64> = (1..).zip(position.board().rows()).map(bitten).collect();
        ensure!(rows[0] > 0, text!("square-is-poison"));
        let to = position.relative().and_then(|position| position.legal_board(&rows));
        to.map(Move::from).with_context(|| text!("square-is-gone"))
    }

    fn move_words(&self, position: &Position, next: &Move) -> Text {
        let Spot { row, place } =
            self.selection_of(position, next).map_or(Spot { row: 1, place: 1 }, Selection::spot);
        text!("move-bite", count = position.taken_by(next), row, column = place)
    }

    fn how_to_choose(&self, _: &Position) -> Text {
        text!("choose-bite")
    }

    fn button(&self, _: u64) -> Text {
        text!("bite-button")
    }

    fn check_size(&self, board: &Board) -> Result<()> {
        check_grid_size(board)
    }

    /// Whoever starts on a whole bar can win, so some bars have been bitten.
    fn typical_rows(&self, dice: &mut Dice) -> Vec<u64> {
        let width = dice.between(4, 7);
        let height = dice.between(3, 4);
        let whole_rows = dice.between(1, height);
        let stump = dice.between(2, width);
        (0..height).map(|row| if row < whole_rows { width } else { stump }).collect()
    }

    fn map_words(&self, _: &Position) -> Text {
        text!("map-of-bars")
    }

    fn map_rows(&self, _: usize) -> usize {
        2
    }

    /// A bar has its poisoned square, and its longer row first.
    fn map_figure(&self, [first, second]: [u64; 2]) -> Figure {
        if first >= second.max(1) { Figure::Plain } else { Figure::Missing }
    }
}
