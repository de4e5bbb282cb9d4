use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use console::style;
use nim_core::{Board, Game, Move, Record, Rules, Seat, Turn};
use nim_play::players::Participant;
use nim_play::words;
use serde::Serialize;

use crate::report::{self, board};
use nim_terminal::files::records;
use nim_terminal::line;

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
    rules: &'a Rules,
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
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let record = records::load(&self.file)?;
        if self.json {
            report::json_line(out, &summary(record.game()))?;
        } else {
            show(out, &record)?;
        }
        Ok(())
    }
}

fn summary(game: &Game) -> Summary<'_> {
    let mistake = |(turn, winning): (Turn, Move)| Mistake {
        number: turn.number(),
        player: turn.player(),
        played: turn.played(),
        winning,
    };
    Summary {
        rules: game.start().rules(),
        board: game.position().board(),
        moves: game.moves().len(),
        winner: game.winner(),
        mistakes: game.mistakes().map(mistake).collect(),
    }
}

fn show(out: &mut impl Write, record: &Record) -> io::Result<()> {
    let game = record.game();
    let names = [Seat::First, Seat::Second].map(|seat| {
        match record.players().map(|labels| labels[seat.index()]) {
            Some(text) => match text.parse::<Participant>() {
                Ok(label) => format!("{} ({})", label.name_or(seat), label.kind),
                Err(_) => format!("Player {seat} ({})", words::name(text)),
            },
            None => format!("Player {seat}"),
        }
    });
    writeln!(out, "{}\n", words::rules(game.start().rules(), "stick"))?;
    for turn in game.turns() {
        board::draw(out, turn.position().board())?;
        let number = turn.number();
        let name = &names[turn.player().index()];
        writeln!(out, "Move {number}: {name} takes {}.", words::taking(turn.played()))?;
        if let Some(best) = turn.missed_win() {
            let mark = style("Mistake").red().bold();
            writeln!(out, "{mark}: taking {} would have kept the win.", words::taking(best))?;
        }
        writeln!(out)?;
    }
    board::draw(out, game.position().board())?;
    match game.winner() {
        Some(winner) => {
            let label = record.players().map(|labels| labels[winner.index()]);
            let name = label.and_then(|label| label.parse::<Participant>().ok()?.name);
            writeln!(out, "{}", line::victory(winner, name.as_deref()))
        }
        None => {
            writeln!(out, "The game is unfinished: {} is to move.", names[game.to_move().index()])
        }
    }
}
