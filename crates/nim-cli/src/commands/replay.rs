use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use console::style;
use nim_core::{Board, Game, Move, Record, Seat, Turn};
use serde::Serialize;

use crate::output::{self, Out};
use crate::{draw, record_file};

/// Labels are free text, and are shown at every move, so a long one is cut to this width.
const LABEL_WIDTH: usize = 40;

#[derive(Args)]
pub struct Replay {
    /// A game's record
    file: PathBuf,
    /// Write a summary as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Summary<'a> {
    board: &'a Board,
    moves: usize,
    winner: Option<Seat>,
    mistakes: Vec<Mistake>,
}

#[derive(Serialize)]
struct Mistake {
    number: usize,
    player: Seat,
    played: Move,
    winning: Move,
}

impl Replay {
    pub fn run(self, out: &mut Out) -> Result<()> {
        let record = record_file::load(&self.file)?;
        if self.json {
            output::json_line(out, &summary(record.game()))?;
        } else {
            show(out, &record)?;
        }
        Ok(())
    }
}

fn summary(game: &Game) -> Summary<'_> {
    let mistake = |turn: Turn| {
        let winning = turn.missed_win()?;
        Some(Mistake {
            number: turn.number(),
            player: turn.player(),
            played: turn.played(),
            winning,
        })
    };
    Summary {
        board: game.position().board(),
        moves: game.moves().len(),
        winner: game.winner(),
        mistakes: game.turns().filter_map(mistake).collect(),
    }
}

fn show(out: &mut Out, record: &Record) -> io::Result<()> {
    let game = record.game();
    let names = [Seat::First, Seat::Second].map(|seat| {
        let label = record.players().map(|labels| output::escape(labels[seat.index()]));
        draw::player(
            seat,
            label.as_deref().map(|label| console::truncate_str(label, LABEL_WIDTH, "...")),
        )
    });
    writeln!(out, "{}\n", draw::rules(game.start().rules(), "stick"))?;
    for turn in game.turns() {
        draw::board(out, turn.position().board())?;
        let (number, name) = (turn.number(), &names[turn.player().index()]);
        writeln!(out, "Move {number}: {name} takes {}.", draw::taking(turn.played()))?;
        if let Some(best) = turn.missed_win() {
            let mark = style("Mistake").red().bold();
            writeln!(out, "{mark}: taking {} would have kept the win.", draw::taking(best))?;
        }
        writeln!(out)?;
    }
    draw::board(out, game.position().board())?;
    match game.winner() {
        Some(winner) => writeln!(out, "{}", draw::victory(winner)),
        None => {
            writeln!(out, "The game is unfinished: {} is to move.", names[game.to_move().index()])
        }
    }
}
