use std::io::Write;

use anyhow::{Result, bail, ensure};
use clap::Args;
use nim_core::{Board, Ending};
use nim_relatives::{BoardError, Game, Moves, Period, Ruleset, Solver};

use super::flags::{FormatFlags, RulesFlags};
use super::game_flags::GameFlags;
use crate::answers::value_table::ValueTable;
use crate::answers::{Answerer, MAX_SIZE, json::JsonRules, patterns, value_grid};
use crate::report::Format;

const MAX_SIZE_IN_GRID: u64 = 1000;

#[derive(Args)]
pub struct Values {
    /// The largest size of a row; with two sizes, a grid of all boards of two rows
    #[arg(long, value_name = "N|A,B", default_value = "30")]
    up_to: Board,
    #[command(flatten)]
    format: FormatFlags,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    game: GameFlags,
}

impl Values {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let mut answerer = self.game.answerer(self.rules.rules())?;
        match *self.up_to.rows() {
            [last] if answerer.game() == Some(Game::Wythoff) => {
                self.grid(out, &mut answerer, [last; 2])
            }
            [last] => self.table(out, &mut answerer, last),
            [first, second] => self.grid(out, &mut answerer, [first, second]),
            _ => bail!("--up-to needs one size, or two for a grid"),
        }
    }

    fn grid(&self, out: &mut impl Write, answerer: &mut Answerer, last: [u64; 2]) -> Result<()> {
        let [first, second] = last;
        ensure!(
            self.format.format() == Format::Text && first.max(second) <= MAX_SIZE_IN_GRID,
            "a grid is text, with rows of up to {MAX_SIZE_IN_GRID}; analyze --up-to {first},{second} \
             lists the same values in JSON or CSV"
        );
        value_grid::write(out, answerer, last)
    }

    fn table(&self, out: &mut impl Write, answerer: &mut Answerer, last: u64) -> Result<()> {
        ensure!(last <= MAX_SIZE, "--up-to is past the limit of {MAX_SIZE}");
        if let Answerer::Relative(solver, _) = answerer {
            ensure!(
                solver.game().has_separate_rows(),
                "{}; values --up-to A,B shows its boards of two rows, and analyze --up-to B --only \
                 loss lists its lost boards",
                BoardError::NoSeparateRows
            );
            solver.prepare(last)?;
        }
        let words = answerer.rules_in_words();
        let format = self.format.format();
        match answerer {
            Answerer::Nim(solver) => of_nim(out, format, solver, last, words)?,
            Answerer::Relative(solver, _) => of_relative(out, format, solver, last, words)?,
        }
        if format == Format::Text { Ok(()) } else { answerer.note_rules(format, out) }
    }
}

fn of_nim(
    out: &mut impl Write,
    format: Format,
    solver: &mut nim_core::Solver,
    up_to: u64,
    rules_in_words: String,
) -> Result<()> {
    // The largest row makes the solver look for a period as far as it may. Finding none is no failure.
    let _ = solver.position(Board::new([u64::MAX])?);
    let pile = solver.position(Board::new([up_to])?)?;
    let analysis = pile.analyze();
    let losing: Vec<u64> = analysis.losing_sizes().take_while(|&size| size <= up_to).collect();
    let period =
        analysis.period().map(|period| Period { start: period.start(), length: period.length() });
    let formula = analysis.value_formula().map(|formula| format!("A row's value is {formula}."));
    let table = ValueTable {
        up_to,
        rules_in_words,
        value: &|size| analysis.value_of(size),
        loses: &|size| losing.binary_search(&size).is_ok(),
        period,
        seems_to_repeat: None,
        value_pattern: formula.or(period.map(patterns::period)),
        losing_pattern: analysis
            .losing_pattern()
            .map(|pattern| format!("For a row of n, {pattern}.")),
    };
    Ok(table.write(out, format, solver.rules())?)
}

/// `solver` is prepared for rows of `up_to`.
fn of_relative(
    out: &mut impl Write,
    format: Format,
    solver: &mut Solver<Ruleset>,
    up_to: u64,
    mut rules_in_words: String,
) -> Result<()> {
    if solver.ending() == Ending::Misere {
        rules_in_words += "\nThe values and their period are those of normal play.";
    }
    let period = solver.period();
    let value_pattern = patterns::proven_values(solver)
        .or_else(|| Some(patterns::unproven_values(solver)? + &how_to_look_further(solver, up_to)));
    let losing_pattern = patterns::losses(solver);
    let table = ValueTable {
        up_to,
        rules_in_words,
        value: &|size| solver.value(size),
        loses: &|size| solver.loses(size),
        period,
        seems_to_repeat: solver.seems_to_repeat(),
        value_pattern,
        losing_pattern,
    };
    Ok(table.write(out, format, JsonRules::of(solver))?)
}

fn how_to_look_further(solver: &Solver<Ruleset>, up_to: u64) -> String {
    match solver.size_for_proof() {
        Some(size) if size <= MAX_SIZE => format!(" If they go on so, --up-to {size} proves it."),
        Some(size) => format!(" A proof needs a row of {size}, which analyze may reach."),
        None if solver.may_find_period() && up_to < MAX_SIZE => {
            format!(" A larger --up-to, of at most {MAX_SIZE}, looks further.")
        }
        None => String::new(),
    }
}
