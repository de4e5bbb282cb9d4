//! Fibonacci Nim: one pile of coins, of which a move takes up to twice the last take.

use anyhow::{Context, Result, ensure};

use super::nim::{closed_rows, from_the_left};
use super::{Handling, Look};
use crate::game::{Dice, Move, Position, Rules, Selection};
use crate::language::{Language, Text};
use crate::text;
use crate::view::board::{BoardView, Piece};

pub struct Fibonacci;

impl Look for Fibonacci {
    fn title(&self, _: &Rules) -> Text {
        text!("card-fibonacci")
    }

    fn rule(&self, rules: &Rules, _: bool) -> Vec<Text> {
        vec![
            text!("rule-fibonacci"),
            text!("goal-last-piece", ending = rules.ending(), piece = Piece::Coin),
        ]
    }

    fn handling(&self) -> Handling {
        Handling::Amounts
    }

    fn view(&self, position: &Position, _: Language) -> BoardView {
        BoardView::Rows { piece: Piece::Coin, rows: closed_rows(position) }
    }

    fn selection_of(&self, position: &Position, next: &Move) -> Option<Selection> {
        from_the_left(position, 1, position.taken_by(next))
    }

    fn move_at(&self, position: &Position, selection: Selection) -> Result<Move> {
        let take = selection.span.count;
        ensure!(take > 0, text!("take-at-least-one"));
        let left = position.board().rows()[0].checked_sub(take);
        let to = left.and_then(|left| position.relative()?.legal_board(&[left]));
        to.map(Move::from).with_context(|| text!("take-too-many", most = largest_take(position)))
    }

    fn move_words(&self, position: &Position, next: &Move) -> Text {
        text!("move-take", count = position.taken_by(next), piece = Piece::Coin)
    }

    fn how_to_choose(&self, _: &Position) -> Text {
        text!("choose-from-pile", piece = Piece::Coin)
    }

    fn reminder(&self, position: &Position) -> Option<Text> {
        Some(text!("may-take-up-to", most = largest_take(position)))
    }

    fn hint(&self, position: &Position) -> Text {
        match position.relative().and_then(|pile| pile.fibonacci_terms()) {
            Some(terms) if !terms.is_empty() => {
                let sum = nim_text::numbers(terms, " + ");
                text!("hint-fibonacci", pile = &position.board(), sum)
            }
            _ => text!("hint-work-back"),
        }
    }

    fn typical_rows(&self, dice: &mut Dice) -> Vec<u64> {
        vec![dice.between(10, 40)]
    }

    fn map_words(&self, _: &Position) -> Text {
        text!("map-of-piles", piece = Piece::Coin)
    }
}

fn largest_take(position: &Position) -> u64 {
    position.relative().and_then(|pile| pile.takes().pop()).unwrap_or(0)
}
