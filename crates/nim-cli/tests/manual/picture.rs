//! The manual's picture is the real screen. To make it again:
//!
//! `UPDATE_PICTURE=1 cargo test -p nim-cli --test manual picture`

#![cfg(unix)]

use std::{env, fmt::Write, fs, path::Path};

use crate::common::terminal::*;
use nim_play::text;

const CELL: (u16, u16) = (9, 18);

#[test]
fn the_picture_is_current() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    let mut game = Terminal::open(&docs, "tui --board 3,5,7,9 --opponent medium --seed 7");
    game.waits_for("turn").types("c").types(&DOWN.repeat(3)).types("8\r").waits_for("took");
    game.types("hhh").waits_for(text!("hint-says", hint = from_row("order", 1, 1)));
    // After the list of keys the frame is drawn anew, so it is whole once its last words are there.
    let picture = svg(game
        .types("?")
        .waits_for(text!("terminal-close-keys"))
        .types(" ")
        .waits_for(last_key())
        .screen());
    if env::var_os("UPDATE_PICTURE").is_some() {
        fs::write(docs.join("tui.svg"), &picture).unwrap();
    }
    assert!(
        fs::read_to_string(docs.join("tui.svg")).unwrap() == picture,
        "see the top of this file"
    );
}

/// Each run of cells in one style becomes a text, with a place for every character.
fn svg(screen: &vt100::Screen) -> String {
    let (rows, cols) = screen.size();
    let width = (cols + 2) * CELL.0;
    let height = (rows + 1) * CELL.1;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' font-size='15' \
         font-family='DejaVu Sans Mono, Menlo, Consolas, monospace'>\n\
         <rect width='100%' height='100%' rx='8' fill='#1c1c1c'/>\n"
    );
    for row in 0..rows {
        let cells = (0..cols).filter_map(|col| Some((col, screen.cell(row, col)?)));
        let cells: Vec<_> = cells.filter(|(_, cell)| !cell.contents().trim().is_empty()).collect();
        for run in
            cells.chunk_by(|(_, a), (_, b)| (a.fgcolor(), a.bold()) == (b.fgcolor(), b.bold()))
        {
            let fill = rgb(run[0].1.fgcolor());
            let weight = if run[0].1.bold() { 700 } else { 400 };
            write!(
                svg,
                "<text y='{}' fill='{fill}' font-weight='{weight}'>",
                (row + 1) * CELL.1 + 4
            )
            .unwrap();
            for (col, cell) in run {
                let character = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
                write!(svg, "<tspan x='{}'>{character}</tspan>", (col + 1) * CELL.0).unwrap();
            }
            svg += "</text>\n";
        }
    }
    svg + "</svg>\n"
}

/// The 256-colour palette has a cube of 6 levels a side, and then greys.
fn rgb(colour: vt100::Color) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        vt100::Color::Idx(index @ 16..232) => {
            [36, 6, 1].map(|place| level((index - 16) / place % 6))
        }
        vt100::Color::Idx(index @ 232..) => [8 + 10 * (index - 232); 3],
        _ => [221; 3],
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
