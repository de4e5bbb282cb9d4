//! The coach's picture of the board that the selected move would leave.

use nim_core::{Board, Outcome, Reason, Take};
use serde::{Deserialize, Serialize};

use super::advice;
use super::nim_advice::{self, bundle_sizes};
use crate::game::{LONGEST_BUNDLED_ROW, Move, Position};
use crate::language::Text;
use crate::text;
use crate::view::board::{Bundle, Piece, Row, Span};
use crate::view::scene::{BinaryTable, Scene};

type NimPosition = nim_core::Position;

/// The largest pile on which the sizes to leave are marked. A larger one is not drawn whole.
const LARGEST_MARKED_PILE: u64 = 1000;

/// How much the coach shows. Where there are no bundles, anything but `Hidden` shows all there is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Picture {
    #[default]
    Hidden,
    /// The bundles, without a word of partners.
    Bundles,
    Partners,
    /// The binary table beside the bundles.
    Table,
}

impl Picture {
    /// What asking for the coach once more shows.
    pub fn next(self, position: &Position) -> Self {
        match self {
            Self::Hidden => Self::Partners,
            Self::Partners if position.nim().is_some_and(has_bundles) => Self::Table,
            _ => Self::Hidden,
        }
    }

    /// Adds the picture to a scene of `position`, in which the move `selected` may be marked.
    pub fn add_to(self, scene: &mut Scene, position: &Position, selected: Option<&Move>) {
        if self == Self::Hidden || position.is_over() {
            return;
        }
        let left = selected.and_then(|next| position.after(next).ok());
        let Some(nim) = position.nim() else {
            return add_for_relative(scene, position, left.as_ref());
        };
        let left = left.as_ref().and_then(Position::nim);
        let line = match nim.board().rows() {
            &[pile] => Some(add_for_pile(scene, nim, pile, left, position.piece())),
            _ => self.add_for_rows(scene, position.first_board(), nim, left),
        };
        scene.coach = line.map(|line| scene.say(&line));
    }

    fn add_for_rows(
        self,
        scene: &mut Scene,
        start: &Board,
        position: &NimPosition,
        left: Option<&NimPosition>,
    ) -> Option<Text> {
        let shown = left.unwrap_or(position);
        if has_bundles(position) {
            let shows_partners = self >= Self::Partners && !nim_advice::is_misere_ending(shown);
            add_bundles(scene.board.rows_mut(), shown, shows_partners);
        }
        if self == Self::Table || !has_bundles(position) {
            scene.binary_table = Some(BinaryTable::new(shown, start));
        }
        (self > Self::Bundles)
            .then(|| about_board(balance(shown), left.map(|left| left.analyze().outcome())))
    }
}

impl BinaryTable {
    /// The table for `position`. It has places enough for `start` too, so that they stay put during
    /// a game.
    pub fn new(position: &NimPosition, start: &Board) -> Self {
        let analysis = position.analyze();
        let earlier = start.rows().iter().filter_map(|&sticks| analysis.value_of(sticks));
        Self {
            places: Self::places_for(analysis.values().chain(earlier)),
            sticks: position.board().rows().into(),
            values: analysis.values().collect(),
            nim_sum: analysis.nim_sum(),
        }
    }

    /// How many binary places these `values` need.
    pub fn places_for(values: impl Iterator<Item = u64>) -> u32 {
        values.fold(1, |all, value| all | value).ilog2() + 1
    }
}

/// The `state` of the board now, or after a move that leaves the other player this `outcome`.
fn about_board(state: Text, outcome: Option<Outcome>) -> Text {
    match outcome {
        Some(outcome) => text!("coach-after-move", state, is_good = outcome == Outcome::Loss),
        None => text!("coach-now", state),
    }
}

/// Every trap is marked, and the coach's line names only one that this move can leave.
fn add_for_pile(
    scene: &mut Scene,
    position: &NimPosition,
    pile: u64,
    left: Option<&NimPosition>,
    piece: Piece,
) -> Text {
    if pile <= LARGEST_MARKED_PILE {
        let sizes = position.analyze().losing_sizes();
        scene.sizes_to_leave = sizes.take_while(|&size| size <= pile).collect();
    }
    match (position.analyze().winning_move(), left) {
        (None, _) => text!("no-move-wins"),
        (_, Some(left)) if left.analyze().outcome() == Outcome::Loss => text!("coach-move-wins"),
        (Some(best), _) if best.take() == pile => text!("hint-win-now"),
        (Some(best), _) => text!("coach-leave", count = pile - best.take(), piece),
    }
}

/// Groups of pins get their values. Elsewhere the coach judges one move at a time, so that the
/// pattern is still the player's to find.
fn add_for_relative(scene: &mut Scene, position: &Position, left: Option<&Position>) {
    let shown = left.unwrap_or(position);
    let line = match (advice::values_of_groups(shown).zip(shown.relative()), left) {
        (Some((values, relative)), _) => {
            let mut unplaced = values.iter();
            for (row, pins) in scene.board.rows_mut().iter_mut().zip(relative.pins()) {
                let bundle = |(span, &value)| Bundle { span, value, has_partner: None };
                row.bundles = pins.parts().into_iter().zip(&mut unplaced).map(bundle).collect();
            }
            let state = match shown.is_over() {
                true => text!("state-over"),
                false => text!(
                    "state-groups",
                    values = Text::all_of(&values),
                    is_balanced = shown.outcome() == Outcome::Loss
                ),
            };
            about_board(state, left.map(Position::outcome))
        }
        _ if position.outcome() == Outcome::Loss => text!("no-move-wins"),
        (_, Some(left)) if left.outcome() == Outcome::Loss => text!("coach-move-wins"),
        (_, Some(_)) => text!("coach-move-loses"),
        (_, None) => text!("coach-choose-a-move"),
    };
    scene.coach = Some(scene.say(&line));
}

fn has_bundles(position: &NimPosition) -> bool {
    let rows = position.board().rows();
    let are_short = rows.iter().all(|&sticks| sticks <= LONGEST_BUNDLED_ROW);
    *position.rules().take() == Take::Any && rows.len() > 1 && are_short
}

fn add_bundles(drawn: &mut [Row], shown: &NimPosition, shows_partners: bool) {
    let uncovered = |(row, &sticks): (&Row, _)| if row.is_covered { 0 } else { sticks };
    let rows: Vec<u64> = drawn.iter().zip(shown.board().rows()).map(uncovered).collect();
    let lone = rows.iter().fold(0, |sum, sticks| sum ^ sticks);
    // Of three equal bundles any may be called lone. Those in the row to take from are, if possible.
    let first_with = |size: u64| rows.iter().position(|sticks| sticks & size != 0);
    let row_to_take_from = bundle_sizes(lone).next().and_then(first_with);
    let holder =
        |size| row_to_take_from.filter(|&index| rows[index] & size != 0).or(first_with(size));
    for (index, row) in drawn.iter_mut().enumerate() {
        let has_partner = |size| lone & size == 0 || holder(size) != Some(index);
        tie(row, rows[index], |size| shows_partners.then(|| has_partner(size)));
    }
}

/// Ties the `sticks` of `row` that are not marked. The marked sticks move to the nearest place
/// between two bundles.
fn tie(row: &mut Row, sticks: u64, has_partner: impl Fn(u64) -> Option<bool>) {
    let mut start = row.places - row.pieces;
    let mut unplaced = row.marked.take();
    for size in bundle_sizes(sticks) {
        if let Some(Span { count, .. }) =
            unplaced.take_if(|marked| marked.start <= start + size / 2)
        {
            row.marked = Some(Span { start, count });
            start += count;
        }
        row.bundles.push(Bundle {
            span: Span { start, count: size },
            value: size,
            has_partner: has_partner(size),
        });
        start += size;
    }
    row.marked = row.marked.or(unplaced.map(|marked| Span { start, ..marked }));
}

/// The state of a board of several rows, in the lessons' words.
fn balance(position: &NimPosition) -> Text {
    let is_plain = *position.rules().take() == Take::Any;
    let is_lost = position.analyze().outcome() == Outcome::Loss;
    match position.analyze().reason() {
        Reason::NoMove => text!("state-over"),
        Reason::EvenColumns | Reason::OddColumns => {
            nim_advice::spares(position.analyze().nim_sum())
        }
        Reason::MisereBorder if is_plain => text!("state-one-long-row"),
        Reason::MisereException { ones } if is_plain => {
            text!("state-singles", count = ones, is_odd = is_lost)
        }
        _ => text!("state-near-end", is_lost),
    }
}
