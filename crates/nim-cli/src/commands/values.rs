use std::io::Write;

use anyhow::{Result, ensure};
use clap::Args;
use nim_core::{Board, Ending, Rules, Solver, parse_number};
use nim_play::words;
use nim_relatives::{Analyzer, BoardError, Moves};

use super::flags::{FormatFlags, RulesFlags};
use super::game_flags::GameFlags;
use crate::answers::value_table::{Period, ValueTable};
use crate::answers::{json::JsonRules, progress_bar};

const MAX_SIZE: u64 = 10_000_000;

#[derive(Args)]
pub struct Values {
    /// The largest size of a row
    #[arg(long, value_name = "N", default_value = "30", value_parser = parse_size)]
    up_to: u64,
    #[command(flatten)]
    format: FormatFlags,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    game: GameFlags,
}

impl Values {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let rules = self.rules.rules();
        match self.game.analyzer(&rules)? {
            Some(analyzer) => self.of_relative(out, analyzer),
            None => self.of_nim(out, &rules),
        }
    }

    fn of_nim(&self, out: &mut impl Write, rules: &Rules) -> Result<()> {
        let mut solver = Solver::new(rules.clone());
        // The largest row makes the solver look for a period as far as it may. Finding none is no failure.
        let _ = solver.position(Board::new([u64::MAX])?);
        let pile = solver.position(Board::new([self.up_to])?)?;
        let analysis = pile.analyze();
        let losing: Vec<u64> =
            analysis.losing_sizes().take_while(|&size| size <= self.up_to).collect();
        let period = analysis
            .period()
            .map(|period| Period { start: period.start(), length: period.length() });
        let formula =
            analysis.value_formula().map(|formula| format!("A row's value is {formula}."));
        let repeating = period.map(|Period { start, length }| {
            format!("The values repeat with period {length} from size {start} on.")
        });
        let table = ValueTable {
            up_to: self.up_to,
            rules_in_words: words::rules(rules, "stick"),
            value: &|size| analysis.value_of(size),
            loses: &|size| losing.binary_search(&size).is_ok(),
            period,
            value_pattern: formula.or(repeating),
            losing_pattern: analysis
                .losing_pattern()
                .map(|pattern| format!("For a row of n, {pattern}.")),
        };
        Ok(table.write(out, self.format.format(), rules)?)
    }

    fn of_relative(&self, out: &mut impl Write, mut analyzer: Analyzer) -> Result<()> {
        ensure!(
            analyzer.ruleset().has_separate_rows(),
            "{}{}; analyze --up-to B --only loss lists its lost boards",
            BoardError::NoSeparateRows,
            if analyzer.ruleset().game().is_none() { ", and values needs fn row(n)" } else { "" }
        );
        let rules = JsonRules::of(&analyzer);
        let mut rules_in_words = analyzer.ruleset().in_words(analyzer.ending());
        if analyzer.ending() == Ending::Misere {
            rules_in_words += "\nThe values and their period are those of normal play.";
        }
        let sizes = analyzer.sizes(self.up_to, progress_bar())?;
        let hint = match sizes.size_for_proof() {
            Some(size) if size <= MAX_SIZE => {
                format!(" If they go on so, --up-to {size} proves it.")
            }
            Some(size) => format!(" A proof needs a row of {size}, which analyze may reach."),
            None if sizes.may_find_period() && self.up_to < MAX_SIZE => {
                format!(" A larger --up-to, of at most {MAX_SIZE}, looks further.")
            }
            None => String::new(),
        };
        let table = ValueTable {
            up_to: self.up_to,
            rules_in_words,
            value: &|size| sizes.value(size),
            loses: &|size| sizes.loses(size),
            period: sizes
                .period()
                .map(|period| Period { start: period.start, length: period.length }),
            value_pattern: sizes.value_pattern().map(|pattern| format!("{pattern}{hint}")),
            losing_pattern: sizes.losing_pattern(),
        };
        Ok(table.write(out, self.format.format(), rules)?)
    }
}

fn parse_size(text: &str) -> Result<u64> {
    let size = parse_number(text)?;
    ensure!(size <= MAX_SIZE, "it is past the limit of {MAX_SIZE}");
    Ok(size)
}
