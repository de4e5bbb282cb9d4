//! Nim: rows of sticks, or one pile of coins or marbles, which close up after a move.

use anyhow::Result;
use nim_core::{Take, TakeNotation};

use super::{Handling, Look};
use crate::game::{Dice, Move, Position, Rules, Selection};
use crate::language::{Language, Text};
use crate::text;
use crate::view::board::{BoardView, Piece, Row, Span};

/// The longest row that is drawn in bundles: 8 + 4 + 2 + 1. Once no row of Nim is longer, no row's
/// gap is either, which leaves room for the bundles.
pub(crate) const LONGEST_BUNDLED_ROW: u64 = 15;

pub struct Nim;

impl Look for Nim {
    fn title(&self, _: &Rules) -> Text {
        text!("card-nim")
    }

    fn rule(&self, rules: &Rules, is_one_pile: bool) -> Vec<Text> {
        let Rules::Nim(nim) = rules else { return Vec::new() };
        let piece = piece(rules, is_one_pile);
        let take = match (nim.take(), nim.take().notation()) {
            (Take::Max(most), _) if most.get() > 2 => text!("rule-up-to", most = most.get(), piece),
            (Take::Max(most), _) => listed_takes(&Vec::from_iter(1..=most.get()), piece),
            (Take::Set(set), _) => listed_takes(set.amounts(), piece),
            (_, TakeNotation::Bound(kind) | TakeNotation::Amounts(kind)) => {
                text!("rule-named-take", kind, piece)
            }
            (_, TakeNotation::Any) => text!("rule-any", piece),
        };
        let goal = match nim.take().can_leave_sticks() {
            true => text!("goal-last-move", ending = nim.ending()),
            false => text!("goal-last-piece", ending = nim.ending(), piece),
        };
        [take]
            .into_iter()
            .chain((!is_one_pile).then(|| text!("rule-one-row")))
            .chain([goal])
            .collect()
    }

    fn misere_warning(&self, position: &Position) -> Text {
        match position.nim().is_some_and(|nim| nim.rules().take().can_leave_sticks()) {
            true => text!("warning-last-move"),
            false => text!("warning-last-piece", piece = position.piece()),
        }
    }

    fn handling(&self) -> Handling {
        Handling::Amounts
    }

    fn view(&self, position: &Position, _: Language) -> BoardView {
        BoardView::Rows { piece: position.piece(), rows: closed_rows(position) }
    }

    fn selection_of(&self, position: &Position, next: &Move) -> Option<Selection> {
        let Move::Take(next) = next else { return None };
        from_the_left(position, next.row(), next.take())
    }

    fn move_at(&self, position: &Position, Selection { row, span }: Selection) -> Result<Move> {
        let next = Move::Take(nim_core::Move::new(row, span.count)?);
        position.after(&next).map(|_| next)
    }

    fn move_words(&self, position: &Position, next: &Move) -> Text {
        let (count, piece) = (position.taken_by(next), position.piece());
        match next {
            Move::Take(next) if !position.is_one_pile() => {
                text!("move-from-row", count, piece, row = next.row())
            }
            _ => text!("move-take", count, piece),
        }
    }

    fn how_to_choose(&self, position: &Position) -> Text {
        match position.is_one_pile() {
            true => text!("choose-from-pile", piece = position.piece()),
            false => text!("choose-from-rows"),
        }
    }

    fn typical_rows(&self, dice: &mut Dice) -> Vec<u64> {
        vec![dice.between(2, 7), dice.between(3, 8), dice.between(4, 9)]
    }

    fn map_words(&self, position: &Position) -> Text {
        match position.is_one_pile() {
            true => text!("map-of-piles", piece = position.piece()),
            false => text!("map-of-two-rows"),
        }
    }

    fn map_rows(&self, rows: usize) -> usize {
        rows
    }
}

fn listed_takes(amounts: &[u64], piece: Piece) -> Text {
    let count = amounts.last().copied().unwrap_or(0);
    text!("rule-one-of", amounts = Text::one_of(amounts), count, piece)
}

/// By custom, a pile is of marbles where a move takes half, and of coins under other limits.
pub fn piece(rules: &Rules, is_one_pile: bool) -> Piece {
    match rules {
        Rules::Nim(nim) if is_one_pile => match nim.take() {
            Take::Any => Piece::Stick,
            Take::Half | Take::HalfDown | Take::HalfUp => Piece::Marble,
            _ => Piece::Coin,
        },
        _ => Piece::Stick,
    }
}

/// Rows whose pieces have closed up to the right.
pub fn closed_rows(position: &Position) -> Vec<Row> {
    let board = position.board();
    let are_short =
        board.rows().len() > 1 && board.rows().iter().all(|&row| row <= LONGEST_BUNDLED_ROW);
    let row = |(&first, &pieces): (&u64, &u64)| {
        let places = if are_short { first.min(LONGEST_BUNDLED_ROW) } else { first.max(pieces) };
        let gap = Span { start: 0, count: places.saturating_sub(pieces) };
        Row::new(places, Vec::from_iter((gap.count > 0).then_some(gap)))
    };
    position.first_board().rows().iter().zip(board.rows()).map(row).collect()
}

/// The first `count` pieces of one of the [`closed_rows`].
pub fn from_the_left(position: &Position, row: usize, count: u64) -> Option<Selection> {
    let shown = closed_rows(position).into_iter().nth(row.checked_sub(1)?)?;
    Some(Selection { row, span: Span { start: shown.places - shown.pieces, count } })
}
