//! Which boards a map has. A pupil marks the traps among them: those that are lost for whoever has
//! to move.

use anyhow::{Result, bail, ensure};
use nim_core::{Board, Outcome};

use crate::game::{BoardLimits, Position};
use crate::link::read::Address;
use crate::text;
use crate::view::board::Figure;

/// The largest pile on a strip, and the longest row on a grid.
pub const LONGEST_STRIP: u64 = 100;
pub const LONGEST_SIDE: u64 = 20;

/// A board of a map. On a strip, the second number is 0.
pub type Point = [u64; 2];

/// The start on the largest board of the map that has this `link`.
pub fn largest(link: &str, limits: BoardLimits) -> Result<Position> {
    let address = Address::of_fragment(link)?;
    let limit = address.board()?;
    let most = match limit.rows().len() {
        1 => LONGEST_STRIP,
        2 => LONGEST_SIDE,
        _ => bail!(text!("map-has-too-many-rows")),
    };
    ensure!(limit.rows().iter().all(|&row| row <= most), text!("map-too-large", most));
    address.position(limits)
}

/// The point of a board of one or two rows.
pub fn point_of(board: &Board) -> Point {
    [0, 1].map(|index| board.rows().get(index).map_or(0, |&row| row.min(LONGEST_STRIP)))
}

/// Every board up to the `largest`, from the smallest up. Hand-ins name a box by its place here, so
/// the order must not change.
pub fn boards(largest: &Position) -> Vec<Board> {
    let [width, height] = point_of(&largest.board());
    let rows = if largest.is_one_pile() { 1 } else { 2 };
    let diagonal =
        |sum: u64| (sum.saturating_sub(width)..=sum.min(height)).map(move |up| [sum - up, up]);
    let look = largest.look();
    let points = (0..=width + height).flat_map(diagonal);
    let points = points.filter(|&point| look.map_figure(point) != Figure::Missing);
    points.flat_map(|point| Board::new(&point[..rows])).collect()
}

/// The start of a game on each of the [`boards`].
pub fn starts(largest: &Position) -> Result<Vec<Position>> {
    boards(largest).into_iter().map(|board| largest.restart_on(board)).collect()
}

pub fn is_trap(position: &Position) -> bool {
    position.outcome() == Outcome::Loss
}
