use std::io::{self, Write};
use std::thread;

use anyhow::{Result, bail, ensure};
use clap::Args;
use nim_core::{Board, Faults, Match, Outcome, Seat};
use serde::Serialize;

use crate::bot::{BotFlags, PATIENCE};
use crate::draw;
use crate::flags::{DEFAULT_BOARD, RulesFlags, SeedFlag, at_least_one};
use crate::output::{self, Out};
use crate::players::{self, Kind, Program};
use crate::schedule::Schedule;

const SEATS: [Seat; 2] = [Seat::First, Seat::Second];

#[derive(Args)]
pub struct Matches {
    /// Two of random, ordinary, smart, smart:PERCENT and bot
    #[arg(long, value_name = "P,P", value_parser = players::parse_pair)]
    players: [Kind; 2],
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
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1024))]
    threads: Option<u64>,
    /// Write the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    bots: BotFlags,
}

#[derive(Serialize)]
struct Report {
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

impl Matches {
    pub fn run(self) -> Result<()> {
        let seed = self.seed.given_or_drawn();
        let unplayed = Match::new(self.rules.start(self.board.clone())?)?.with_swap(self.swap);
        let [Some(first), Some(second)] = Program::start_all(self.players, &self.bots)? else {
            bail!("a match is between computer players or bots; a human can use play");
        };
        let mut programs = [first, second];
        let schedule = Schedule::new(unplayed, self.games, seed);
        let series = match programs {
            [Program::Computer(first), Program::Computer(second)] => {
                let cores =
                    || thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
                schedule.play_on_threads([first, second], self.threads.unwrap_or_else(cores))?
            }
            _ => schedule.play_here(&mut programs)?,
        };

        let players = SEATS.map(|seat| PlayerReport {
            name: self.players[seat.index()].to_string(),
            wins: series.wins(seat),
            chances: series.score(seat).chances(),
            kept: series.score(seat).kept(),
            faults: programs[seat.index()].dismiss_counting(series.score(seat).faults()),
        });
        let (games, moves) = (series.games(), series.moves());
        let report = Report { games, complete: games == self.games, seed, moves, players };
        output::report(|out| match self.json {
            true => output::json_line(out, &report),
            false => self.describe(out, &series, &report),
        })?;
        ensure!(
            report.complete,
            "gave up after {PATIENCE} forfeited games in a row, with {games} of {} played",
            self.games
        );
        Ok(())
    }

    fn describe(&self, out: &mut Out, series: &Match, report: &Report) -> io::Result<()> {
        let start = series.last_game().start();
        let fate = if start.analyze().outcome() == Outcome::Win { "wins" } else { "loses" };
        let starter = if self.swap { "The players take turns to start" } else { "Player 1 starts" };
        let (games, moves) = (draw::count(report.games, "game"), draw::count(report.moves, "move"));
        writeln!(out, "{}", draw::rules(start.rules(), "stick"))?;
        writeln!(
            out,
            "Board: {}. With perfect play, whoever starts {fate}.",
            draw::brief(start.board())
        )?;
        writeln!(out, "{starter}. Played {games}, {moves}. Seed: {}", report.seed)?;

        for (seat, player) in SEATS.into_iter().zip(&report.players) {
            let rate = series.win_rate(seat).map_or("n/a (no games)".into(), |rate| {
                let (low, high) = rate.interval_95();
                let [share, low, high] = [rate.share(), low, high].map(draw::percent);
                format!("{share} (95% interval: {low} to {high})")
            });
            writeln!(out, "\n{}", draw::player(seat, Some(&player.name)))?;
            writeln!(out, "  wins          {}", player.wins)?;
            writeln!(out, "  win rate      {rate}")?;
            writeln!(out, "  kept the win  {}", draw::kept(&series.score(seat)))?;
            if self.players[seat.index()] == Kind::Bot {
                writeln!(out, "  faults        {}", player.faults)?;
            }
        }
        Ok(())
    }
}
