//! The coach's picture of the board that the marked move would leave.

use nim_core::{Board, Outcome, Position, Reason, Take};
use serde::Serialize;

use crate::advice;
use crate::explain::{self, Columns};
use crate::scene::Scene;

/// The longest row that is drawn in bundles: 8 + 4 + 2 + 1.
const LONGEST_BUNDLED_ROW: u64 = 15;
/// The largest pile on which the sizes to leave are marked. A larger one is not drawn whole.
const LARGEST_MARKED_PILE: u64 = 1000;

/// How much the coach shows. For one pile, anything but `Hidden` marks the sizes to leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Picture {
    Hidden,
    /// The bundles, without a word of partners.
    Bundles,
    Partners,
    /// The binary table beside the bundles. Boards without bundles always have it.
    Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Bundle {
    pub size: u64,
    /// It is `None` where partners are not shown, or do not decide the game.
    pub has_partner: Option<bool>,
}

impl Picture {
    /// What asking for the coach once more shows.
    pub fn next(self, position: &Position) -> Self {
        match self {
            Self::Hidden => Self::Partners,
            Self::Partners if has_bundles(position) => Self::Table,
            _ => Self::Hidden,
        }
    }

    /// Adds the picture to a scene of `position`, which play has reached from `start`.
    pub fn add_to(self, scene: &mut Scene, start: &Board, position: &Position) {
        if self == Self::Hidden || position.is_over() {
            return;
        }
        let left = scene.marked.and_then(|next| position.after(next).ok());
        if let &[pile] = position.board().rows() {
            if pile <= LARGEST_MARKED_PILE {
                let sizes = position.analyze().losing_sizes();
                scene.sizes_to_leave = sizes.take_while(|&size| size <= pile).collect();
            }
            let after = left.map(|left| format!(" This move leaves {}.", left.board()));
            let sizes = explain::sizes_to_leave(position);
            scene.coach = Some(format!("Leave {sizes}.{}", after.unwrap_or_default()));
            return;
        }
        let shown = left.as_ref().unwrap_or(position);
        if has_bundles(position) {
            add_bundles(scene, shown, self >= Self::Partners && !advice::is_misere_ending(shown));
        }
        let opening = if left.is_some() { "After this move:" } else { "Now:" };
        if self == Self::Table || !has_bundles(position) {
            scene.columns = Some(Columns::new(shown, start));
            let [before, after] = [position, shown].map(|one| one.analyze().nim_sum());
            scene.coach = Some(match &left {
                Some(left) => format!("{opening} nim-sum {before} → {after}, {}.", verdict(left)),
                None => format!("{opening} nim-sum {before}."),
            });
        } else if self == Self::Partners {
            scene.coach = Some(format!("{opening} {}.", balance(shown)));
        }
    }
}

fn has_bundles(position: &Position) -> bool {
    let rows = position.board().rows();
    let are_short = rows.iter().all(|&sticks| sticks <= LONGEST_BUNDLED_ROW);
    *position.rules().take() == Take::Any && rows.len() > 1 && are_short
}

/// The sizes of the bundles that make up `sticks`, largest first.
pub fn bundle_sizes(sticks: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).rev().map(|place| 1 << place).filter(move |size| sticks & size != 0)
}

fn add_bundles(scene: &mut Scene, shown: &Position, shows_partners: bool) {
    let uncovered =
        |(row, &sticks): (&crate::scene::Row, _)| if row.is_covered { 0 } else { sticks };
    let rows: Vec<u64> = scene.rows.iter().zip(shown.board().rows()).map(uncovered).collect();
    let lone = rows.iter().fold(0, |sum, sticks| sum ^ sticks);
    // Of three equal bundles any may be called lone. Those in the row to take from are, if possible.
    let first_with = |size: u64| rows.iter().position(|sticks| sticks & size != 0);
    let row_to_take_from = bundle_sizes(lone).next().and_then(first_with);
    let holder =
        |size| row_to_take_from.filter(|&index| rows[index] & size != 0).or(first_with(size));
    for (index, row) in scene.rows.iter_mut().enumerate() {
        let has_partner = |size| lone & size == 0 || holder(size) != Some(index);
        let bundle = |size| Bundle { size, has_partner: shows_partners.then(|| has_partner(size)) };
        row.bundles = bundle_sizes(rows[index]).map(bundle).collect();
    }
}

/// The state of a board with bundles, in the lessons' words.
fn balance(position: &Position) -> String {
    match position.analyze().reason() {
        Reason::NoMove => "no stick is left".into(),
        Reason::EvenColumns => "balanced".into(),
        Reason::OddColumns => format!("{} without a partner", advice::lone_bundles(position)),
        Reason::MisereBorder => "only one row has over 1 stick".into(),
        Reason::MisereException { ones } => {
            format!("{}, {}", nim_text::count(ones as u64, "single stick"), nim_text::parity(ones))
        }
    }
}

/// What a move that leaves this position does.
fn verdict(left: &Position) -> String {
    let fate = if left.analyze().outcome() == Outcome::Loss { "wins" } else { "loses" };
    match left.analyze().reason() {
        Reason::MisereException { .. } => format!("which in misère {fate}"),
        _ => format!("which {fate}"),
    }
}
