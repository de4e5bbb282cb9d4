use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use clap::{ArgGroup, Args};
use nim_core::{Board, Outcome, Solver};

use super::flags::{FileFlags, Format, FormatFlags, RulesFlags, SeedFlag, at_least_one};
use super::game_flags::GameFlags;
use crate::listing::{Analyzer, Answer, Listing};
use crate::relatives::{MAX_MOVES, Relative};
use crate::report;
use nim_referee::sampling::{Part, boards_up_to, won_and_lost_in_turn};

#[derive(Args)]
#[command(group(ArgGroup::new("boards").required(true).args(["board", "file", "up_to"])))]
#[command(mut_arg("seed", |seed| seed.requires("sample").conflicts_with_all(["board", "file"])))]
pub struct Analyze {
    /// One board to explain, such as 3,4,5 or 3 4 5
    #[arg(value_name = "B")]
    board: Vec<String>,
    #[command(flatten)]
    file: FileFlags,
    /// Answer every board whose rows each run from 0 to B's
    #[arg(long, value_name = "B")]
    up_to: Option<Board>,
    /// Answer only N boards of --up-to, drawn at random
    #[arg(long, value_name = "N", value_parser = at_least_one, conflicts_with = "board")]
    sample: Option<u64>,
    /// Make every second board of --sample a lost one
    #[arg(long, requires = "sample", conflicts_with_all = ["board", "file"])]
    balanced: bool,
    /// Keep to one part of the boards of --up-to, whatever the seed
    #[arg(long, value_name = "PART", ignore_case = true, conflicts_with_all = ["board", "file"])]
    part: Option<Part>,
    /// List only the boards with this outcome
    #[arg(long, value_name = "win|loss", value_parser = parse_outcome, conflicts_with = "board")]
    only: Option<Outcome>,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    format: FormatFlags,
    /// Give each row a column of the CSV, as spreadsheets need
    #[arg(long, requires = "csv", conflicts_with_all = ["file", "json"])]
    wide: bool,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    game: GameFlags,
}

impl Analyze {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let rules = self.rules.rules();
        let Some(game) = self.game.game(&rules)? else {
            return self.answer(out, Solver::new(rules));
        };
        // One move more than is listed shows that there are others.
        let lists_moves = self.format.format() == Format::Json || self.is_explained();
        let wanted_moves = if lists_moves { MAX_MOVES + 1 } else { 1 };
        self.answer(out, Relative { solver: nim_relatives::Solver::new(game), wanted_moves })
    }

    fn is_explained(&self) -> bool {
        !self.board.is_empty() && self.format.format() == Format::Text
    }

    fn answer(&self, out: &mut impl Write, mut analyzer: impl Analyzer) -> Result<()> {
        let format = self.format.format();
        let mut listing = Listing { format, is_wide: self.wide, only: self.only, has_begun: false };
        let listed = match (self.file.board_file()?, &self.up_to) {
            (Some(file), _) => file.read(
                analyzer.nim_rules(),
                out,
                |board| analyzer.answer(board),
                |out, answer| Ok(listing.add(out, &answer)?),
            ),
            (_, Some(limit)) => {
                self.list_up_to(limit, &mut analyzer, |answer| listing.add(out, answer))
            }
            _ => {
                // An unset variable in a script would otherwise drop a row.
                ensure!(!self.board.iter().any(String::is_empty), "the board has an empty word");
                let answer = analyzer.answer(self.board.join(" ").parse()?)?;
                if self.is_explained() {
                    writeln!(out, "Board: {}", nim_text::brief(answer.board()))?;
                    analyzer
                        .rules_in_words()
                        .lines()
                        .try_for_each(|line| report::paragraph(out, line))?;
                    return Ok(analyzer.explain(out, &answer)?);
                }
                Ok(listing.add(out, &answer)?)
            }
        };
        // Each line of JSON has the rules. Other listings have them apart from what scripts read.
        if listing.has_begun
            && format != Format::Json
            && !listed.as_ref().is_err_and(report::is_closed)
        {
            out.flush()?;
            analyzer.rules_in_words().lines().for_each(report::note);
        }
        listed
    }

    fn list_up_to<A: Analyzer>(
        &self,
        limit: &Board,
        analyzer: &mut A,
        mut list: impl FnMut(&A::Answer) -> io::Result<()>,
    ) -> Result<()> {
        let (seed, part) = (self.seed.given_or_drawn(), self.part);
        let mut boards = boards_up_to(limit, self.sample, part, seed)?;
        // The largest board comes first, so that any refusal comes before the work.
        analyzer.answer(limit.clone())?;
        if self.sample.is_some() && !self.seed.is_given() {
            report::note(format_args!("Seed: {seed}"));
        }
        let Some(count) = self.sample.filter(|_| self.balanced) else {
            return boards.try_for_each(|board| Ok(list(&analyzer.answer(board)?)?));
        };
        let is_wanted = |board: &Board| part.is_none_or(|part| part == Part::of(board));
        let name = analyzer.name();
        let draw = |outcome, rng: &mut _| analyzer.random_answer(limit, outcome, rng, is_wanted);
        won_and_lost_in_turn(limit, count, seed, name, draw)
            .try_for_each(|answer| Ok(list(&answer?)?))
    }
}

fn parse_outcome(text: &str) -> Result<Outcome> {
    match text.to_ascii_lowercase().as_str() {
        "win" => Ok(Outcome::Win),
        "loss" => Ok(Outcome::Loss),
        _ => bail!("it must be win or loss"),
    }
}
