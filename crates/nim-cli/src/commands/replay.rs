//! `replay`: a record as boards and sentences, or its mistakes as JSON.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use nim_core::{Board, Ending, Seat};
use nim_play::game::{Move, Record, Rules, Turn};
use nim_terminal::files::records;
use nim_terminal::line;
use serde::Serialize;

use crate::report;

#[derive(Args)]
pub struct Replay {
    /// A game's record
    file: PathBuf,
    /// Write a summary as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Summary {
    rules: RecordedRules,
    board: Board,
    moves: usize,
    winner: Option<Seat>,
    mistakes: Vec<Mistake>,
}

#[derive(Serialize)]
struct Mistake {
    number: usize,
    player: Seat,
    played: RecordedMove,
    winning: RecordedMove,
}

/// The rules in the form that a record gives them.
#[derive(Serialize)]
#[serde(untagged)]
enum RecordedRules {
    Nim(nim_core::Rules),
    Relative { ending: Ending, game: Option<String> },
}

/// A move in the form that a record gives it.
#[derive(Serialize)]
#[serde(untagged)]
enum RecordedMove {
    Take(nim_core::Move),
    Leave { to: Vec<u64> },
}

impl Replay {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let record = records::load(&self.file)?;
        if self.json {
            report::json_line(out, &summary(&record))?;
        } else {
            line::replay(out, &record)?;
        }
        Ok(())
    }
}

fn summary(record: &Record) -> Summary {
    let recorded = |played| match played {
        Move::Take(take) => RecordedMove::Take(take),
        Move::Leave { to, .. } => RecordedMove::Leave { to },
    };
    let mistake = |turn: Turn| {
        let winning = recorded(turn.missed_win()?);
        Some(Mistake {
            number: turn.number,
            player: turn.player(),
            played: recorded(turn.played),
            winning,
        })
    };
    let rules = match record.start().rules() {
        Rules::Nim(rules) => RecordedRules::Nim(rules),
        rules => RecordedRules::Relative {
            ending: rules.ending(),
            game: rules.game().map(|game| game.to_string()),
        },
    };
    Summary {
        rules,
        board: record.position().board(),
        moves: record.move_count(),
        winner: record.winner(),
        mistakes: record.turns().filter_map(mistake).collect(),
    }
}
