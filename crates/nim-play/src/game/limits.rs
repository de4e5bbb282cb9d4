//! The boards that a frontend can show, and solve while a person waits.

use anyhow::{Context, Result, ensure};
use nim_core::Board;

use super::rules::{Look, Rules};

/// The longest side of a grid that is drawn, in steps or squares.
const GRID_SIDE: u64 = 30;
/// The most pins that are drawn, in all rows together.
const PINS: u128 = 200;

#[derive(Clone, Copy, Debug)]
pub struct BoardLimits {
    pub rows: usize,
    /// The most pieces in any one row.
    pub sticks: u64,
    /// The work that solving a relative of Nim may take, if less than `nim-relatives` allows.
    pub work: Option<u64>,
}

impl BoardLimits {
    pub const NONE: Self = Self { rows: usize::MAX, sticks: u64::MAX, work: None };
    /// The page draws every piece, and must not freeze on a slow phone.
    pub const PAGE: Self = Self { rows: 50, sticks: 200, work: Some(8_000_000) };

    pub fn check(self, board: &Board) -> Result<()> {
        let Self { rows, sticks, .. } = self;
        ensure!(board.rows().len() <= rows, "the board is past this screen's limit of {rows} rows");
        let are_short = board.rows().iter().all(|&row| row <= sticks);
        ensure!(are_short, "the board is past this screen's limit of {sticks} sticks in a row");
        Ok(())
    }

    /// Refuses a game that no screen draws, and a `board` of it that is too large to draw.
    pub fn check_drawable(rules: &Rules, board: Option<&Board>) -> Result<()> {
        let look = rules.look().context(
            "this game cannot be drawn. A screen has nim, rook, wythoff, chomp, fibonacci-nim and \
             the codes that begin with 0, and nim-game play has every game",
        )?;
        let Some(board) = board else { return Ok(()) };
        match look {
            Look::Rows => {}
            Look::Pins => {
                ensure!(
                    board.sticks() <= PINS,
                    "the board is past the limit of {PINS} pins in all"
                );
            }
            Look::Chessboard(_) | Look::Bar => {
                let fits = |side: &u64| *side <= GRID_SIDE;
                ensure!(
                    board.rows().iter().all(fits) && fits(&(board.rows().len() as u64)),
                    "the board is past the limit of {GRID_SIDE} by {GRID_SIDE}"
                );
            }
        }
        Ok(())
    }
}
