use std::io::Write;

use anyhow::{Result, bail, ensure};
use clap::{ArgGroup, Args};
use nim_core::{Board, Outcome};
use nim_referee::sampling::{Part, boards_up_to, won_and_lost_in_turn};
use nim_relatives::Game;

use super::flags::{FileFlags, FormatFlags, RulesFlags, SeedFlag, at_least_one};
use super::game_flags::GameFlags;
use crate::answers::{Answerer, listing::Listing};
use crate::report::{self, Format};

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
    /// Give each row a column of the CSV
    #[arg(long, requires = "csv", conflicts_with_all = ["file", "json"])]
    wide: bool,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    game: GameFlags,
}

impl Analyze {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let mut answerer = self.game.answerer(self.rules.rules())?;
        let format = self.format.format();
        let mut listing = Listing::new(&answerer, format, self.wide, self.only);
        let listed = match (self.file.board_file()?, &self.up_to) {
            (Some(file), _) => file.read(out, |board, reply| match answerer.answer(board) {
                Ok(answer) => Ok(listing.add(reply.accept(), answer)?),
                Err(cause) => reply.refuse(cause),
            }),
            (_, Some(limit)) => self.list_up_to(out, limit, &mut answerer, &mut listing),
            _ if format == Format::Text => {
                let answer = answerer.answer(self.board()?)?;
                return answerer.explain(out, &answer);
            }
            _ => Ok(listing.add(out, answerer.answer(self.board()?)?)?),
        };
        if listing.has_begun && !listed.as_ref().is_err_and(report::is_closed) {
            answerer.note_rules(format, out)?;
        }
        listed
    }

    fn board(&self) -> Result<Board> {
        // An unset variable in a script would otherwise drop a row.
        ensure!(!self.board.iter().any(String::is_empty), "the board has an empty word");
        Ok(self.board.join(" ").parse()?)
    }

    fn list_up_to(
        &self,
        out: &mut impl Write,
        limit: &Board,
        answerer: &mut Answerer,
        listing: &mut Listing,
    ) -> Result<()> {
        let seed = self.seed.given_or_drawn();
        let is_wanted = |board: &Board| self.part.is_none_or(|part| part == Part::of(board));
        let mut boards: Box<dyn Iterator<Item = Board>> = match (answerer.game(), self.sample) {
            (Some(game @ Game::Chomp), None) => {
                Box::new(game.boards_up_to(limit).filter(is_wanted))
            }
            (Some(game), Some(_)) => Box::new(
                boards_up_to(limit, self.sample, self.part, seed)?
                    .map(move |board| game.fitted(board)),
            ),
            _ => boards_up_to(limit, self.sample, self.part, seed)?,
        };
        // The largest board comes first, so that any refusal comes before the work.
        answerer.answer(limit.clone())?;
        if self.sample.is_some() && !self.seed.is_given() {
            report::note(format_args!("Seed: {seed}"));
        }
        let Some(count) = self.sample.filter(|_| self.balanced) else {
            return boards.try_for_each(|board| Ok(listing.add(out, answerer.answer(board)?)?));
        };
        let title = answerer.title();
        let draw_and_list = |outcome, rng: &mut _| {
            let Some(board) = answerer.random_board(limit, outcome, rng, is_wanted)? else {
                return Ok(None);
            };
            Ok(Some(listing.add(out, answerer.answer(board)?)?))
        };
        won_and_lost_in_turn(limit, count, seed, title, draw_and_list).collect()
    }
}

fn parse_outcome(text: &str) -> Result<Outcome> {
    match text.to_ascii_lowercase().as_str() {
        "win" => Ok(Outcome::Win),
        "loss" => Ok(Outcome::Loss),
        _ => bail!("it must be win or loss"),
    }
}
