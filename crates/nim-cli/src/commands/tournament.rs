use std::io::{self, Write};
use std::iter;

use anyhow::{Result, ensure};
use clap::Args;
use nim_core::{Board, Faults, Game, Rules, Solver, Standing, Standings};
use nim_play::words;
use serde::Serialize;

use super::bot_flags::ScriptFlags;
use super::class::{self, ClassFlags, Identity};
use super::flags::Format;
use super::interruption::stop_on_signal;
use crate::report::progress::ProgressBar;
use crate::report::table;
use crate::report::{self, figures};
use nim_files::folder::{self, Folder};
use nim_referee::contestant::Contestant;
use nim_referee::positions::Positions;
use nim_referee::tournament::{Competitor, KEPT_LOSSES, Tournament};

const MAX_ENTRANTS: usize = 200;
const STANDINGS_FILE: &str = "standings.csv";
const PARTIAL_STANDINGS_FILE: &str = "standings.partial.csv";
const PARTIAL: &str = "the run was stopped, so these standings are partial";

#[derive(Args)]
pub struct RoundRobin {
    /// Draw the boards with rows that each run from 0 to B's
    #[arg(long, value_name = "B", default_value = "7,7,7,7")]
    up_to: Board,
    /// How many boards each pair plays, from both seats
    #[arg(long, value_name = "N", default_value = "20", value_parser = clap::value_parser!(u64).range(1..=100_000))]
    boards: u64,
    #[command(flatten)]
    class: ClassFlags,
}

#[derive(Serialize)]
struct Report<'a> {
    rules: Rules,
    seed: u64,
    boards: u64,
    complete: bool,
    standings: Vec<Place<'a>>,
    pairs: Vec<Pair<'a>>,
}

#[derive(Serialize)]
struct Place<'a> {
    name: &'a str,
    place: usize,
    games: u64,
    wins: u64,
    chances: u64,
    kept: u64,
    error: Option<&'a str>,
    faults: Faults,
    #[serde(flatten)]
    identity: Identity,
    #[serde(skip)]
    standing: Standing,
    #[serde(skip)]
    contestant: &'a Contestant,
}

#[derive(Serialize)]
struct Pair<'a> {
    players: [&'a str; 2],
    wins: [u64; 2],
}

impl RoundRobin {
    pub fn run(self) -> Result<()> {
        let (seed, rules) = (self.class.seed.given_or_drawn(), self.class.rules.rules());
        let entrants = self.class.entrants.entrants(&ScriptFlags::default(), MAX_ENTRANTS)?;
        ensure!(entrants.len() > 1, "a tournament needs at least two entrants");
        let mut solver = Solver::new(rules.clone());
        Game::new(solver.position(self.up_to.clone())?)?;
        // Then no game can run out of moves, whatever the entrants do.
        ensure!(
            self.up_to.sticks() <= Game::MAX_MOVES as u128,
            "--up-to is past the limit of {} sticks in all for a tournament",
            Game::MAX_MOVES
        );
        let boards =
            Positions::balanced(&self.up_to, self.boards, seed, solver, |board| !board.is_over())
                .hold()?;
        let stems = folder::stems(entrants.iter().map(|entrant| entrant.name.as_str()));
        let files = stems.iter().flat_map(|stem| lost_game_files(stem).chain([faults_file(stem)]));
        let standings_files = [STANDINGS_FILE, PARTIAL_STANDINGS_FILE].map(String::from);
        let folder = self.class.folder(standings_files.into_iter().chain(files))?;

        stop_on_signal(|stop| {
            let tournament =
                Tournament { boards: &boards.positions, seed, jobs: self.class.jobs(), stop };
            let games = (entrants.len() * (entrants.len() - 1)) as u64 * self.boards;
            let (standings, field) = tournament
                .play(self.class.contestants(entrants, stop), &ProgressBar::new(games, "games"))?;
            let (places, pairs) = (places(&standings, &field), pairs(&standings, &field));
            if places.is_empty() {
                return Ok(());
            }
            let complete = !stop.is_requested();
            let report =
                Report { rules, seed, boards: self.boards, complete, standings: places, pairs };
            let shown = report::deliver(|out| match self.class.format.format() {
                Format::Text => self.describe(out, &report, &standings),
                Format::Json => report::json_line(out, &report),
                Format::Csv => write_csv(out, &report, &self.class),
            });
            if !complete {
                report::note(format_args!("note: {PARTIAL}"));
            }
            let write =
                |folder| write_files(folder, &report, &self.class, iter::zip(&stems, &field));
            folder.map_or(Ok(()), write).and(shown)
        })
    }

    fn describe(
        &self,
        out: &mut impl Write,
        report: &Report,
        standings: &Standings,
    ) -> io::Result<()> {
        writeln!(out, "{}", words::rules(&report.rules, "stick"))?;
        let (boards, limit) =
            (nim_text::count(report.boards, "board"), nim_text::brief(&self.up_to));
        let played = if report.complete {
            "Each pair played"
        } else {
            "These are partial standings. Each pair was to play"
        };
        writeln!(out, "{played} {boards} up to {limit} from both seats. Seed: {}", report.seed)?;

        let row = |one: &Place| {
            let is_shared =
                report.standings.iter().filter(|other| other.place == one.place).count() > 1;
            let place = format!("{}{}", if is_shared { "=" } else { "" }, one.place);
            let kept = one
                .standing
                .score
                .kept_rate()
                .map_or("n/a".into(), |rate| figures::percent(rate.share()));
            vec![
                place,
                nim_play::players::shown_name(one.name),
                one.wins.to_string(),
                one.games.to_string(),
                kept,
                figures::faults(one.faults),
            ]
        };
        let header =
            ["place", "name", "wins", "games", "kept the win", "faults"].map(String::from).into();
        let rows: Vec<_> = iter::once(header).chain(report.standings.iter().map(row)).collect();
        writeln!(out, "\n{}", table::aligned(&rows, &[1, 5]).join("\n"))?;

        let cross = cross_table(&report.standings, standings);
        if cross.iter().all(|line| console::measure_text_width(line) <= report::width()) {
            writeln!(out, "\nWins of each row against each column:\n{}", cross.join("\n"))?;
        }
        class::write_remarks(out, report.standings.iter().map(|one| one.contestant))
    }
}

fn places<'a>(standings: &Standings, field: &'a [Competitor]) -> Vec<Place<'a>> {
    let place = |standing: Standing| {
        let contestant = &field[standing.entrant].contestant;
        Place {
            name: &contestant.entrant.name,
            place: standing.place,
            games: standing.games,
            wins: standing.wins,
            chances: standing.score.chances(),
            kept: standing.score.kept(),
            error: contestant.error.as_deref(),
            // The score has one too for each game forfeited without a question.
            faults: contestant.faults.counts,
            identity: Identity::of(&contestant.entrant),
            standing,
            contestant,
        }
    };
    standings.ranked().into_iter().map(place).collect()
}

fn pairs<'a>(standings: &Standings, field: &'a [Competitor]) -> Vec<Pair<'a>> {
    let pair = |[a, b]: [usize; 2]| Pair {
        players: [a, b].map(|index| field[index].contestant.entrant.name.as_str()),
        wins: [standings.wins(a, b), standings.wins(b, a)],
    };
    (0..field.len()).flat_map(|a| (a + 1..field.len()).map(move |b| [a, b])).map(pair).collect()
}

fn cross_table(places: &[Place], standings: &Standings) -> Vec<String> {
    let numbers = (1..=places.len()).map(|number| number.to_string());
    let row = |(number, own): (String, &Place)| {
        let against = |other: &Place| match (own.standing.entrant, other.standing.entrant) {
            (own, other) if own == other => "-".into(),
            (own, other) => standings.wins(own, other).to_string(),
        };
        [number, nim_play::players::shown_name(own.name)]
            .into_iter()
            .chain(places.iter().map(against))
            .collect()
    };
    let header = [String::new(), String::new()].into_iter().chain(numbers.clone()).collect();
    table::aligned(
        &iter::once(header).chain(numbers.zip(places).map(row)).collect::<Vec<_>>(),
        &[1],
    )
}

fn write_csv(out: &mut impl Write, report: &Report, flags: &ClassFlags) -> io::Result<()> {
    let header = [
        &["name", "wins", "games", "place", "chances", "kept"][..],
        &figures::FAULT_KINDS,
        &["error", "rules", "seed"],
        &Identity::COLUMNS,
    ];
    let mut csv = flags.csv(out, &header.concat())?;
    for one in &report.standings {
        let counts = [one.wins, one.games, one.place as u64, one.chances, one.kept]
            .map(|count| count.to_string());
        let error =
            if report.complete { class::error_cell(one.contestant) } else { PARTIAL.into() };
        let mut cells = vec![one.name.into()];
        cells.extend(counts.into_iter().chain(class::fault_cells(one.contestant)));
        cells.extend([error, report.rules.to_string(), report.seed.to_string()]);
        cells.extend(one.identity.cells());
        csv.row(cells)?;
    }
    csv.flush()
}

fn write_files<'a>(
    mut folder: Folder,
    report: &Report,
    flags: &ClassFlags,
    field: impl Iterator<Item = (&'a String, &'a Competitor)>,
) -> Result<()> {
    let standings_file = if report.complete { STANDINGS_FILE } else { PARTIAL_STANDINGS_FILE };
    folder.write(standings_file, |out| write_csv(out, report, flags))?;
    for (stem, Competitor { contestant, losses, .. }) in field {
        for (file, record) in lost_game_files(stem).zip(losses) {
            folder.write(&file, |out| report::json_line(out, record))?;
        }
        if contestant.faults.counts.total() > 0 || contestant.error.is_some() {
            folder.write(&faults_file(stem), |out| {
                writeln!(out, "{}", nim_text::escape(&contestant.entrant.name))?;
                class::write_faults(out, contestant)
            })?;
        }
    }
    if report.complete {
        folder.remove_stale_files()?;
    }
    report::note(format_args!(
        "The standings and some lost games are in {}.",
        folder.path().display()
    ));
    Ok(())
}

fn lost_game_files(stem: &str) -> impl Iterator<Item = String> {
    (1..=KEPT_LOSSES).map(move |number| format!("{stem}.lost-{number}.json"))
}

fn faults_file(stem: &str) -> String {
    format!("{stem}.faults.txt")
}
