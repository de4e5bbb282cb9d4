//! The coach's picture of the board that the selected move would leave.

use nim_core::{Board, Outcome, Reason, Take};
use serde::{Deserialize, Serialize};

use super::nim_advice::{self, bundle_sizes};
use super::{advice, explain};
use crate::game::{LONGEST_BUNDLED_ROW, Move, Position};
use crate::view::board::{Bundle, Row, Span};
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
        match nim.board().rows() {
            &[pile] => add_for_pile(scene, nim, pile, left),
            _ => self.add_for_rows(scene, position.first_board(), nim, left),
        }
    }

    fn add_for_rows(
        self,
        scene: &mut Scene,
        start: &Board,
        position: &NimPosition,
        left: Option<&NimPosition>,
    ) {
        let shown = left.unwrap_or(position);
        if has_bundles(position) {
            let shows_partners = self >= Self::Partners && !nim_advice::is_misere_ending(shown);
            add_bundles(scene.board.rows_mut(), shown, shows_partners);
        }
        let opening = opening(left.is_some());
        if self == Self::Table || !has_bundles(position) {
            scene.binary_table = Some(BinaryTable::new(shown, start));
            let [before, after] = [position, shown].map(|one| one.analyze().nim_sum());
            scene.coach = Some(match left {
                Some(left) => format!("{opening} nim-sum {before} → {after}, {}.", verdict(left)),
                None => format!("{opening} nim-sum {before}."),
            });
        } else if self == Self::Partners {
            scene.coach = Some(format!("{opening} {}.", balance(shown)));
        }
    }
}

fn opening(has_a_move: bool) -> &'static str {
    if has_a_move { "After this move:" } else { "Now:" }
}

fn add_for_pile(scene: &mut Scene, position: &NimPosition, pile: u64, left: Option<&NimPosition>) {
    if pile <= LARGEST_MARKED_PILE {
        let sizes = position.analyze().losing_sizes();
        scene.sizes_to_leave = sizes.take_while(|&size| size <= pile).collect();
    }
    let after = left.map(|left| format!(" This move leaves {}.", left.board()));
    let sizes = explain::sizes_to_leave(position);
    scene.coach = Some(format!("Leave {sizes}.{}", after.unwrap_or_default()));
}

/// Pins get their values. Elsewhere the coach judges one move at a time, so that the pattern is
/// still the player's to find.
fn add_for_relative(scene: &mut Scene, position: &Position, left: Option<&Position>) {
    let shown = left.unwrap_or(position);
    let opening = opening(left.is_some());
    let fate = if shown.outcome() == Outcome::Loss { "wins" } else { "loses" };
    if let (Some(values), Some(relative)) = (advice::values_of_parts(shown), shown.relative()) {
        let mut unplaced = values.iter();
        for (row, pins) in scene.board.rows_mut().iter_mut().zip(relative.pins()) {
            let bundle = |(span, &value)| Bundle { span, value, has_partner: None };
            row.bundles = pins.parts().into_iter().zip(&mut unplaced).map(bundle).collect();
        }
        scene.coach = Some(match values.iter().fold(0, |sum, value| sum ^ value) {
            0 => format!("{opening} the values balance."),
            nim_sum => {
                format!("{opening} the values have a nim-sum of {nim_sum}, so they do not balance.")
            }
        });
        return;
    }
    let sum = advice::fibonacci_sum(shown).map(|sum| format!("{opening} the pile is {sum}. "));
    let verdict = match left {
        Some(_) => format!("With perfect play, this move {fate}."),
        None => "Select a move to hear whether it wins.".into(),
    };
    scene.coach = Some(sum.unwrap_or_default() + verdict.as_str());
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

/// The state of a board with bundles, in the lessons' words.
fn balance(position: &NimPosition) -> String {
    match position.analyze().reason() {
        Reason::NoMove => "no stick is left".into(),
        Reason::EvenColumns => "balanced".into(),
        Reason::OddColumns => format!("{} without a partner", nim_advice::lone_bundles(position)),
        Reason::MisereBorder => "only one row has over 1 stick".into(),
        Reason::MisereException { ones } => {
            format!("{}, {}", nim_text::count(ones as u64, "single stick"), nim_text::parity(ones))
        }
    }
}

/// What a move that leaves this position does.
fn verdict(left: &NimPosition) -> String {
    let fate = if left.analyze().outcome() == Outcome::Loss { "wins" } else { "loses" };
    match left.analyze().reason() {
        Reason::MisereException { .. } => format!("which in misère {fate}"),
        _ => format!("which {fate}"),
    }
}
