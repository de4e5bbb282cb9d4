//! `tournament`: a round robin between a class's programs.

use std::io::{self, Write};
use std::iter;
use std::path::Path;

use anyhow::Result;
use clap::Args;
use nim_core::{Board, Faults, Rules, Standing, Standings};
use nim_files::folder::{self, Folder};
use nim_play::players::shown_name;
use nim_play::words;
use nim_referee::Entrant;
use nim_referee::tournament::{KEPT_LOSSES, Results, Tournament};
use nim_text::{brief, count, escape};
use serde::Serialize;

use super::class::{ClassFlags, ClassReport};
use super::interruption::stop_on_signal;
use crate::report::entrant::{Identity, error_cell, fault_cells, write_faults_for_student};
use crate::report::{self, figures, progress::ProgressBar, review, table};

const MAX_ENTRANTS: usize = 200;
const PARTIAL: &str = "the run was stopped, so these standings are partial";

#[derive(Args)]
pub struct TournamentCommand {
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
    sandboxed: bool,
    standings: Vec<Place<'a>>,
    pairs: Vec<Pair<'a>>,
    #[serde(skip)]
    up_to: &'a Board,
    #[serde(skip)]
    entrants: &'a [Entrant],
    #[serde(skip)]
    results: &'a Results,
    /// The stems of the entrants' files.
    #[serde(skip)]
    stems: &'a [String],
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
    entrant: &'a Entrant,
}

#[derive(Serialize)]
struct Pair<'a> {
    players: [&'a str; 2],
    wins: [u64; 2],
}

impl TournamentCommand {
    pub fn run(self) -> Result<()> {
        let seed = self.class.seed.given_or_drawn();
        let rules = self.class.rules.rules();
        let mut entrants = self.class.entrants(MAX_ENTRANTS)?;
        Tournament::check(&entrants)?;
        let tournament = Tournament::new(&rules, &self.up_to, self.boards, seed)?;
        let stems = folder::stems(entrants.iter().map(|entrant| entrant.name.as_str()));
        let files = stems.iter().flat_map(|stem| files_of(stem));
        let folder = self.class.claim_folder::<Report>(files, &[])?;
        let conditions = self.class.conditions(&entrants, &[])?;

        stop_on_signal(&conditions.stop, || {
            let bar = ProgressBar::new(tournament.games_between(entrants.len()), "games");
            let results = tournament.play(&mut entrants, &conditions, self.class.jobs(), &bar)?;
            drop(bar);
            let report = Report {
                rules,
                seed,
                boards: self.boards,
                complete: !conditions.stop.is_requested(),
                sandboxed: self.class.is_sandboxed(),
                standings: places(&results.standings, &entrants),
                pairs: pairs(&results.standings, &entrants),
                up_to: &self.up_to,
                entrants: &entrants,
                results: &results,
                stems: &stems,
            };
            if report.standings.is_empty() {
                report::note(
                    "The run was stopped before any pair had finished a board, so there are no standings.",
                );
                return folder.iter().try_for_each(Folder::remove_stale_files);
            } else if !report.complete {
                report::note(format_args!("note: {PARTIAL}"));
            }
            self.class.publish(&report, folder)
        })
    }
}

impl ClassReport for Report<'_> {
    const NAME: &'static str = "standings";
    const OTHER_FILES: &'static str = "some lost games";

    fn is_other_file(file: &Path) -> bool {
        let name = file.to_string_lossy();
        files_of("").any(|ending| name.ends_with(&ending))
    }

    fn is_complete(&self) -> bool {
        self.complete
    }

    fn describe(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", words::rules(&self.rules, "stick"))?;
        let boards = count(self.boards, "board");
        let largest_board = brief(self.up_to);
        let played = if self.complete {
            "Each pair played"
        } else {
            "These are partial standings. Each pair was to play"
        };
        writeln!(
            out,
            "{played} {boards} up to {largest_board} from both seats. Seed: {}",
            self.seed
        )?;

        let row = |one: &Place| {
            let is_shared =
                self.standings.iter().filter(|other| other.place == one.place).count() > 1;
            let place = format!("{}{}", if is_shared { "=" } else { "" }, one.place);
            let kept = one
                .standing
                .score
                .kept_rate()
                .map_or("n/a".into(), |rate| figures::percent(rate.share()));
            vec![
                place,
                shown_name(one.name),
                one.wins.to_string(),
                one.games.to_string(),
                kept,
                figures::faults(one.faults),
            ]
        };
        let header =
            ["place", "name", "wins", "games", "kept the win", "faults"].map(String::from).into();
        let rows: Vec<_> = iter::once(header).chain(self.standings.iter().map(row)).collect();
        writeln!(out, "\n{}", table::aligned(&rows, &[1, 5]).join("\n"))?;

        let cross = cross_table(&self.standings, &self.results.standings);
        if cross.iter().all(|line| console::measure_text_width(line) <= report::width()) {
            writeln!(out, "\nWins of each row against each column:\n{}", cross.join("\n"))?;
        }
        if let Some(sentence) = review::whole_class(self.entrants) {
            writeln!(out)?;
            report::paragraph(out, &sentence)?;
        }
        review::write_groups(out, self.standings.iter().map(|one| (one.entrant, None)))
    }

    fn csv_header() -> Vec<&'static str> {
        let parts = [
            &["name", "wins", "games", "place", "chances", "kept"][..],
            &figures::FAULT_KINDS,
            &["error", "rules", "seed"],
            &Identity::COLUMNS,
        ];
        parts.concat()
    }

    fn csv_rows(&self) -> impl Iterator<Item = Vec<String>> {
        self.standings.iter().map(|one| {
            let counts = [one.wins, one.games, one.place as u64, one.chances, one.kept];
            let error = if self.complete { error_cell(one.entrant) } else { PARTIAL.into() };
            let mut cells = vec![one.name.into()];
            cells.extend(counts.map(|count| count.to_string()));
            cells.extend(fault_cells(one.entrant));
            cells.extend([error, self.rules.to_string(), self.seed.to_string()]);
            cells.extend(Identity::of(one.entrant).cells());
            cells
        })
    }

    fn write_other_files(&self, folder: &mut Folder) -> Result<()> {
        for ((entrant, stem), losses) in
            self.entrants.iter().zip(self.stems).zip(&self.results.losses)
        {
            for (file, record) in lost_game_files(stem).zip(losses) {
                folder.write(&file, |out| report::json_line(out, record))?;
            }
            if entrant.conduct.needs_review() {
                folder.write(&faults_file(stem), |out| {
                    writeln!(out, "{}", escape(&entrant.name))?;
                    write_faults_for_student(out, entrant)
                })?;
            }
        }
        Ok(())
    }
}

fn places<'a>(standings: &Standings, entrants: &'a [Entrant]) -> Vec<Place<'a>> {
    let place = |standing: Standing| {
        let entrant = &entrants[standing.entrant];
        Place {
            name: &entrant.name,
            place: standing.place,
            games: standing.games,
            wins: standing.wins,
            chances: standing.score.chances(),
            kept: standing.score.kept(),
            error: entrant.conduct.error.as_deref(),
            // The score has a fault too for each game forfeited without a question.
            faults: entrant.conduct.faults.counts,
            identity: Identity::of(entrant),
            standing,
            entrant,
        }
    };
    standings.ranked().into_iter().map(place).collect()
}

fn pairs<'a>(standings: &Standings, entrants: &'a [Entrant]) -> Vec<Pair<'a>> {
    let pair = |[a, b]: [usize; 2]| Pair {
        players: [a, b].map(|index| entrants[index].name.as_str()),
        wins: [standings.wins(a, b), standings.wins(b, a)],
    };
    (0..entrants.len())
        .flat_map(|a| (a + 1..entrants.len()).map(move |b| [a, b]))
        .map(pair)
        .collect()
}

fn cross_table(places: &[Place], standings: &Standings) -> Vec<String> {
    let numbers = (1..=places.len()).map(|number| number.to_string());
    let row = |(number, own): (String, &Place)| {
        let against = |other: &Place| match (own.standing.entrant, other.standing.entrant) {
            (own, other) if own == other => "-".into(),
            (own, other) => standings.wins(own, other).to_string(),
        };
        [number, shown_name(own.name)].into_iter().chain(places.iter().map(against)).collect()
    };
    let header = [String::new(), String::new()].into_iter().chain(numbers.clone()).collect();
    table::aligned(
        &iter::once(header).chain(numbers.zip(places).map(row)).collect::<Vec<_>>(),
        &[1],
    )
}

/// Every file that an entrant may get.
fn files_of(stem: &str) -> impl Iterator<Item = String> {
    lost_game_files(stem).chain([faults_file(stem)])
}

fn lost_game_files(stem: &str) -> impl Iterator<Item = String> {
    (1..=KEPT_LOSSES).map(move |number| format!("{stem}.lost-{number}.json"))
}

fn faults_file(stem: &str) -> String {
    format!("{stem}.faults.txt")
}
