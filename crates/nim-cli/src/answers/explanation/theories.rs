//! Each formula, applied to one board. `to` is what the first winning move leaves, if any.

use std::io::Write;

use anyhow::Result;
use nim_core::Outcome;
use nim_play::scene::BinaryTable;
use nim_relatives::{Position, Reason};

use super::{Explanation, joined};
use crate::answers::naming::Naming;
use crate::report::explain::{self, SHOWN};
use crate::report::{self, table};

impl<W: Write> Explanation<'_, W> {
    /// The table of `values`, and what their `sum` means.
    pub(super) fn nim_sum(
        &mut self,
        values: &[u64],
        sum: u64,
        changed_row: Option<usize>,
    ) -> Result<()> {
        self.binary_table(values, sum)?;
        let Some(index) = changed_row else {
            return self.say(
                "The nim-sum is 0. Any move changes it, and the opponent can make it 0 again.",
            );
        };
        self.say(&format!(
            "The nim-sum is {sum}, not 0. A winning move makes it 0: in place of {} {} it can \
             leave the value {value} xor {sum} = {}.",
            self.naming.noun(),
            index + 1,
            values[index] ^ sum,
            value = values[index],
        ))
    }

    fn binary_table(&mut self, values: &[u64], nim_sum: u64) -> Result<()> {
        if let Naming::Parts(_) = self.naming {
            // A part has no number of sticks to stand in the table.
            writeln!(self.out)?;
            return self.say(&format!("The parts have the values {}.", joined(values, ", ")));
        }
        let places = BinaryTable::places_for(values.iter().copied());
        let sticks = self.answer.position().rows().into();
        let table = BinaryTable { places, sticks, values: values.into(), nim_sum };
        Ok(explain::nim_sum_table(self.out, &table)?)
    }

    pub(super) fn staircase(&mut self, nim_sum: u64, to: Option<&Position>) -> Result<()> {
        self.say(
            "Only rows 1, 3, 5 and so on count, each with its size as its value. What a player \
             moves into one of them, the opponent can move on out of it.",
        )?;
        let rows = self.answer.position().rows();
        let values: Vec<u64> = (1..).zip(rows).map(|(row, sticks)| sticks * (row % 2)).collect();
        let changed =
            to.and_then(|to| (0..rows.len()).step_by(2).find(|&at| rows[at] != to.rows()[at]));
        self.nim_sum(&values, nim_sum, changed)
    }

    pub(super) fn wythoff(&mut self, [smaller, larger]: [u128; 2]) -> Result<()> {
        self.say(
            "For each difference d between the rows there is one lost pair. Its smaller row is d \
             times the golden ratio, 1.618..., rounded down.",
        )?;
        let pair = |to: Position| {
            let (a, b) = (to.rows()[0], to.rows()[1]);
            format!(" Where d is {}, the pair is {} and {}.", a.abs_diff(b), a.min(b), a.max(b))
        };
        let mut pairs: Vec<String> = self.answer.winning_moves().map(pair).collect();
        pairs.dedup();
        let difference = larger - smaller;
        self.say(&match pairs.concat() {
            pairs if pairs.is_empty() => format!(
                "Here d is {difference}, so the pair is {smaller} and {larger}. This board is that \
                 pair, and no move leads from one lost pair to another."
            ),
            pairs => format!(
                "Here d is {difference}, and the smaller row is not {smaller}, so the board is won. A \
                 winning move leaves a lost pair.{pairs}"
            ),
        })?;
        let Some(value) = self.answer.value() else { return Ok(()) };
        self.say(&format!("The board's value is {value}."))
    }

    pub(super) fn fibonacci(&mut self, terms: &[u64], largest_take: u64) -> Result<()> {
        let conclusion = if self.answer.outcome() == Outcome::Win {
            "so it can take the smallest term. That leaves the next term out of the opponent's reach"
        } else {
            "so it cannot take the smallest term. After any take, the opponent can"
        };
        self.say(&format!(
            "Write the pile as a sum of Fibonacci numbers, each time with the largest that fits: {}. \
             This move may take up to {largest_take}, {conclusion}.",
            joined(terms, " + ")
        ))
    }

    pub(super) fn moore(
        &mut self,
        counts: &[u64],
        divisor: u128,
        to: Option<&Position>,
    ) -> Result<()> {
        self.say(&format!(
            "A board is lost when the number of 1s in each binary column is a multiple of {divisor}."
        ))?;
        let lines = column_table(self.answer.position().rows(), counts, divisor);
        writeln!(self.out, "\n  {}\n", lines.join("\n  "))?;
        let Some(to) = to else {
            return self.say("No column has a remainder, and any move leaves one in some column.");
        };
        let ones = |column| to.rows().iter().map(|row| row >> column & 1).sum::<u64>();
        self.say(&format!(
            "Some column has a remainder. A winning move leaves none: it can bring the numbers of \
             1s to {}.",
            joined((0..counts.len()).rev().map(ones), " ")
        ))
    }

    pub(super) fn misere_nim(&mut self, nim_sum: u64, to: Option<&Position>) -> Result<()> {
        self.say(
            "Misère Nim is lost when the nim-sum of the rows is 0, with one exception: where no row \
             has more than 1, it is lost when an odd number of rows have 1.",
        )?;
        self.binary_table(self.answer.position().rows(), nim_sum)?;
        let state = |reason: &Reason| match reason {
            Reason::MisereNim { ones: Some(ones), .. } => {
                format!("no row above 1, and {ones} with 1")
            }
            Reason::MisereNim { nim_sum, .. } => format!("the nim-sum {nim_sum}"),
            _ => unreachable!("a move does not change the game"),
        };
        let mut conclusion = format!("This board has {}.", state(self.answer.reason()));
        if let Some(to) = to {
            conclusion +=
                &format!(" A winning move can leave {}.", state(self.solver.solve(to)?.reason()));
        }
        self.say(&conclusion)
    }
}

/// The rows in binary above the columns' counts or, where that does not fit, the counts alone.
fn column_table(rows: &[u64], counts: &[u64], divisor: u128) -> Vec<String> {
    let places = || (0..counts.len()).rev();
    let remainder = |place: usize| (u128::from(counts[place]) % divisor) as u64;
    let line = |name: &str, sticks: &str, cell: &dyn Fn(usize) -> u64| -> Vec<String> {
        let cells = places().map(|place| cell(place).to_string());
        [name.into(), sticks.into()].into_iter().chain(cells).collect()
    };
    let mut whole = vec![line("row", "sticks", &|place| 1 << place)];
    for (row, sticks) in (1..=SHOWN).zip(rows) {
        whole.push(line(&row.to_string(), &sticks.to_string(), &|place| sticks >> place & 1));
    }
    whole.push(line("1s", "", &|place| counts[place]));
    whole.push(line("remainder", "", &remainder));
    let whole = table::aligned(&whole, &[]);
    if rows.len() <= SHOWN && whole.iter().all(|line| line.len() + 2 <= report::width()) {
        return whole;
    }

    let mut narrow = vec![["column", "1s", "remainder"].map(String::from).to_vec()];
    for place in places() {
        narrow.push(
            [1 << place, counts[place], remainder(place)].map(|cell| cell.to_string()).into(),
        );
    }
    table::aligned(&narrow, &[])
}
