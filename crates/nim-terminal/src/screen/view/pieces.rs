//! What a stick, a pin, a coin and a marble look like, at any size.

use nim_play::board::Piece;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::style::{BLUE, GREY, RED, WOOD};

/// How one place of a row is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Present,
    Marked,
    Covered,
    Gone,
    /// The last move took the piece.
    JustGone,
}

/// The columns from one piece to the next, and the lines that a piece takes.
#[derive(Clone, Copy)]
pub struct PieceSize {
    pub pitch: u16,
    pub height: u16,
}

/// The sizes in which a piece can be drawn, the largest first.
pub fn sizes(piece: Piece) -> Vec<PieceSize> {
    let size = |(pitch, height)| PieceSize { pitch, height };
    match piece {
        Piece::Stick | Piece::Pin => [
            (9, 9),
            (8, 7),
            (7, 6),
            (6, 5),
            (4, 4),
            (4, 3),
            (3, 3),
            (3, 2),
            (3, 1),
            (2, 3),
            (2, 2),
            (2, 1),
        ]
        .map(size)
        .into(),
        Piece::Coin | Piece::Marble => {
            [(11, 4), (8, 3), (5, 2), (4, 1), (3, 1), (2, 1)].map(size).into()
        }
    }
}

/// One line of a piece, counted from its top.
pub fn line(piece: Piece, look: Look, size: PieceSize, level: u16) -> Span<'static> {
    let is_marked = look == Look::Marked;
    let text = match (look, piece) {
        (Look::Gone | Look::JustGone, _) if level + 1 < size.height => " ",
        (Look::Gone, _) => "·",
        (Look::JustGone, _) => "◦",
        (Look::Covered, _) => "░",
        (_, Piece::Stick) => stick(is_marked, size.height, level),
        (_, Piece::Pin) => pin(is_marked, size.height, level),
        (_, Piece::Coin | Piece::Marble) => disc(is_marked, size)[usize::from(level)],
    };
    let is_head = size.height > 1 && level <= size.height / 6;
    match (look, piece) {
        (Look::Gone | Look::Covered, _) => text.fg(GREY),
        (Look::Marked, _) => text.bold().fg(BLUE),
        (_, Piece::Marble) => text.fg(RED),
        (_, Piece::Stick) if is_head => text.fg(RED),
        (_, Piece::Pin) if level == 1 => text.fg(RED),
        (_, Piece::Pin) => text.into(),
        _ => text.fg(WOOD),
    }
}

fn stick(is_marked: bool, height: u16, level: u16) -> &'static str {
    match (is_marked, height, level) {
        (true, _, 0) => "×",
        (true, ..) => "┆",
        (_, 1, _) => "╿",
        (_, ..5, 0) => "●",
        (_, ..5, _) => "┃",
        (_, 5, 0) | (_, 6.., 1) => "▜█▛",
        (_, _, 0) => "▟█▙",
        _ => "█",
    }
}

fn pin(is_marked: bool, height: u16, level: u16) -> &'static str {
    match (height, level) {
        _ if is_marked => stick(true, height, level),
        (1, _) => "♟",
        (_, 0) => "●",
        (..4, _) | (_, 1) => "█",
        (_, 2) => "▟█▙",
        _ if level + 1 == height => "▜█▛",
        _ => "███",
    }
}

fn disc(is_marked: bool, size: PieceSize) -> &'static [&'static str] {
    match (size.pitch, is_marked) {
        (11.., false) => &["▄████▄", "████████", "████████", "▀████▀"],
        (11.., true) => &["╭──────╮", "│  ×   │", "│      │", "╰──────╯"],
        (8.., false) => &["▄████▄", "██████", "▀████▀"],
        (8.., true) => &["╭────╮", "│ ×  │", "╰────╯"],
        (5.., false) => &["▟██▙", "▜██▛"],
        (5.., true) => &["╭× ╮", "╰──╯"],
        (3.., false) => &["(●)"],
        (3.., true) => &["(×)"],
        (_, false) => &["●"],
        (_, true) => &["×"],
    }
}
