//! `match`: many games between two players.

use std::io::{self, Write};

use anyhow::{Result, bail};
use clap::Args;
use nim_core::{Board, Faults, Match, Position, Rules, Seat};
use nim_play::game::{DEFAULT_BOARD, playable};
use nim_play::players::{self, Kind, shown_name};
use nim_play::words;
use nim_referee::schedule::{Played, Schedule};
use nim_referee::{Runner, threads};
use serde::Serialize;

use super::bot_flags::{BotFlags, RowFlags, shown_errors};
use super::flags::{RulesFlags, SeedFlag, at_least_one};
use crate::report::{self, figures, progress::ProgressBar};

const SEATS: [Seat; 2] = [Seat::First, Seat::Second];

#[derive(Args)]
pub struct MatchCommand {
    /// Two of bot, the levels, random, ordinary, smart and smart:PERCENT
    #[arg(long, value_name = "P,P", value_parser = players::parse_pair)]
    players: [Kind; 2],
    /// What to call them in the report
    #[arg(long, value_name = "A,B", value_parser = players::parse_names)]
    names: Option<[String; 2]>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "1000", value_parser = at_least_one)]
    games: u64,
    /// The sticks in each row
    #[arg(long, value_name = "B", default_value = DEFAULT_BOARD)]
    board: Board,
    /// Take turns to start; otherwise the first player always does
    #[arg(long)]
    swap: bool,
    #[command(flatten)]
    seed: SeedFlag,
    /// How many threads built-in players use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Write the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    bots: BotFlags,
    #[command(flatten)]
    rows: RowFlags,
}

#[derive(Serialize)]
struct Report {
    rules: Rules,
    games: u64,
    complete: bool,
    seed: u64,
    moves: u64,
    players: [PlayerReport; 2],
}

#[derive(Serialize)]
struct PlayerReport {
    name: String,
    wins: u64,
    chances: u64,
    kept: u64,
    faults: Faults,
}

impl MatchCommand {
    pub fn run(self) -> Result<()> {
        let seed = self.seed.given_or_drawn();
        let start = Position::new(self.board.clone(), self.rules.rules())?;
        playable(start.clone().into())?;
        let unplayed = Match::new(start)?.with_swap(self.swap);
        let mut entrants = self.bots.entrants(&self.players, &self.rows.dialect())?;
        let conditions = self.bots.conditions();
        let runner = |entrant| Runner::new(entrant, &conditions, shown_errors());
        let mut runners: Vec<_> = entrants.iter_mut().map(runner).collect();
        runners.iter_mut().try_for_each(Runner::start)?;
        let bar = ProgressBar::new(self.games, "games");
        let schedule = Schedule { unplayed, games: self.games, seed };
        let Played { series, cut_short } = match self.players {
            [Kind::Computer(first), Kind::Computer(second)] => {
                let threads = self.threads.map_or_else(threads::cores, usize::from);
                schedule.between_computers([first.computer, second.computer], threads, &bar)?
            }
            _ => schedule.with_bots(&mut runners, &bar),
        };
        drop(bar);

        let players = SEATS.map(|seat| PlayerReport {
            name: match &self.names {
                Some(names) => names[seat.index()].clone(),
                None => self.players[seat.index()].to_string(),
            },
            wins: series.wins(seat),
            chances: series.score(seat).chances(),
            kept: series.score(seat).kept(),
            faults: dismiss(&mut runners[seat.index()], seat, series.score(seat).faults()),
        });
        let games = series.games();
        let report = Report {
            rules: self.rules.rules(),
            games,
            complete: cut_short.is_none(),
            seed,
            moves: series.moves(),
            players,
        };
        report::deliver(|out| match (self.json, games) {
            (true, _) => report::json_line(out, &report),
            (false, 0) => Ok(()),
            (false, _) => self.describe(out, &series, &report),
        })?;
        match cut_short {
            Some(cause) => {
                bail!("the match is incomplete, with {games} of {} played: {cause}", self.games)
            }
            None => Ok(()),
        }
    }

    fn describe(&self, out: &mut impl Write, series: &Match, report: &Report) -> io::Result<()> {
        let start = series.last_game().start();
        let fate = words::fate(start.analyze().outcome());
        let starter = if self.swap { "The players take turns to start" } else { "Player 1 starts" };
        let games = nim_text::count(report.games, "game");
        let moves = nim_text::count(report.moves, "move");
        writeln!(out, "{}", words::rules(start.rules(), "stick"))?;
        writeln!(
            out,
            "Board: {}. With perfect play, whoever starts {fate}.",
            nim_text::brief(start.board())
        )?;
        writeln!(out, "{starter}. Played {games}, {moves}. Seed: {}", report.seed)?;

        for (seat, player) in SEATS.into_iter().zip(&report.players) {
            let rate = series.win_rate(seat).map_or("n/a (no games)".into(), |rate| {
                let (low, high) = rate.interval_95();
                let [share, low, high] = [rate.share(), low, high].map(figures::percent);
                match series.distinct_games().filter(|&distinct| (distinct as u64) < report.games) {
                    Some(1) => format!("{share} (the games were all repeats of one)"),
                    Some(_) => format!("{share} (the games were all repeats of two)"),
                    None => format!("{share} (95% interval: {low} to {high})"),
                }
            });
            writeln!(out, "\nPlayer {seat} ({})", shown_name(&player.name))?;
            writeln!(out, "  wins          {}", player.wins)?;
            writeln!(out, "  win rate      {rate}")?;
            writeln!(out, "  kept the win  {}", figures::kept(&series.score(seat)))?;
            if self.players[seat.index()] == Kind::Bot {
                writeln!(out, "  faults        {}", player.faults)?;
            }
        }
        Ok(())
    }
}

/// Dismisses a player, and prints any last fault and any advice. The result is all its `faults`.
fn dismiss(runner: &mut Runner, seat: Seat, mut faults: Faults) -> Faults {
    if let Some(fault) = runner.dismiss() {
        report::note(format_args!("fault after the last question, from player {seat}: {fault}"));
        faults.record(&fault);
    }
    if let Some(advice) = runner.entrant.conduct.advice() {
        report::note(format_args!("note on player {seat}: {advice}"));
    }
    faults
}
