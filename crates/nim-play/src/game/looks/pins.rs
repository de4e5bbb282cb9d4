//! Kayles and the other octal games: rows of pins, in which a move leaves a gap.

use anyhow::{Context, Result, ensure};
use nim_core::Board;
use nim_relatives::{Code, Game};

use super::{Handling, Look};
use crate::game::{Dice, Move, Position, Rules, Selection};
use crate::language::{Language, Text};
use crate::text;
use crate::view::action::Spot;
use crate::view::board::{BoardView, Piece, Span};

/// The most pins that are drawn, in all rows together.
const MOST_PINS: u64 = 200;

pub struct Pins;

impl Look for Pins {
    fn title(&self, rules: &Rules) -> Text {
        match rules.game().filter(|_| !is_kayles(rules)) {
            Some(game) => text!("title-pins", code = game.to_string()),
            None => text!("card-kayles"),
        }
    }

    fn rule(&self, rules: &Rules, _: bool) -> Vec<Text> {
        let ending = rules.ending();
        match rules.game() {
            Some(Game::Octal(code)) if !is_kayles(rules) => {
                let kinds = (1..8).filter_map(|digit| takes_with(digit, code));
                kinds.chain([text!("goal-last-move", ending)]).collect()
            }
            _ => vec![text!("rule-kayles"), text!("goal-last-piece", ending, piece = Piece::Pin)],
        }
    }

    fn handling(&self) -> Handling {
        Handling::Neighbours
    }

    fn view(&self, position: &Position, _: Language) -> BoardView {
        let rows = position.relative().map_or(Vec::new(), |position| position.pins().into());
        BoardView::Rows { piece: Piece::Pin, rows }
    }

    fn selection_of(&self, position: &Position, next: &Move) -> Option<Selection> {
        let Move::Leave { to, at } = next else { return None };
        let Spot { row, place } = position.relative()?.first_pin_to_go(to, *at)?;
        Some(Selection { row, span: Span { start: place - 1, count: position.taken_by(next) } })
    }

    fn move_at(&self, position: &Position, selection: Selection) -> Result<Move> {
        let pins = position.relative();
        let parts = pins.and_then(|pins| pins.parts_without(selection.row, selection.span));
        let parts = parts.with_context(|| text!("pins-must-touch"))?;
        let to = pins.and_then(|pins| pins.legal_board(&parts));
        let to = to.with_context(|| text!("take-not-allowed", take = selection.span.count))?;
        Ok(Move::Leave { to, at: Some(selection.spot()) })
    }

    fn move_words(&self, position: &Position, next: &Move) -> Text {
        text!("move-take", count = position.taken_by(next), piece = Piece::Pin)
    }

    fn how_to_choose(&self, _: &Position) -> Text {
        text!("choose-pins")
    }

    fn check_size(&self, board: &Board) -> Result<()> {
        ensure!(board.sticks() <= MOST_PINS.into(), text!("too-many-pins", most = MOST_PINS));
        Ok(())
    }

    fn typical_rows(&self, dice: &mut Dice) -> Vec<u64> {
        match dice.between(0, 1) {
            0 => vec![dice.between(7, 13)],
            _ => vec![dice.between(4, 9), dice.between(4, 9)],
        }
    }

    fn map_words(&self, position: &Position) -> Text {
        match position.is_one_pile() {
            true => text!("map-of-piles", piece = Piece::Pin),
            false => text!("map-of-two-rows"),
        }
    }
}

fn is_kayles(rules: &Rules) -> bool {
    rules.game() == "kayles".parse().ok()
}

/// The sentence for the takes whose place in `code` has this `digit`, if any has.
fn takes_with(digit: u32, code: Code) -> Option<Text> {
    let code = code.to_string();
    let places = (1..).zip(code.split_once('.')?.1.chars());
    let takes: Vec<u64> = places
        .filter(|(_, place)| place.to_digit(8) == Some(digit))
        .map(|(take, _)| take)
        .collect();
    let count = *takes.last()?;
    Some(text!("rule-pins", digit, amounts = Text::one_of(&takes), count))
}
