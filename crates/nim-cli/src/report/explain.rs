//! Why a position is won or lost, in a form that can be checked by hand.

use std::io::{self, Write};

use console::style;
use nim_core::{Analysis, Position, Reason};

use super::phrases;

/// The most rows, and the most winning moves, that are listed.
const SHOWN: usize = 50;
/// How many of a set's first values are listed.
const SHOWN_VALUES: u64 = 24;

pub fn position(out: &mut impl Write, position: &Position) -> io::Result<()> {
    let analysis = position.analyze();
    let verdict = phrases::fate(analysis.outcome());
    writeln!(out, "{}\n", style(format!("The player to move {verdict}.")).bold())?;
    writeln!(out, "{}\n", values(analysis))?;
    columns(out, position.board().rows(), analysis)?;
    writeln!(out, "\n{}", reason(position))?;
    if position.is_over() { Ok(()) } else { winning_moves(out, position, analysis) }
}

/// Where the rows' values come from.
fn values(analysis: Analysis) -> String {
    let repeat = analysis.period().map_or(String::new(), |period| {
        let (length, start) = (period.length(), period.start());
        format!("\nThe values repeat with period {length} from row size {start} on.")
    });
    if let Some(formula) = analysis.value_formula() {
        return format!("A row's value is {formula}.{repeat}");
    }
    let first = (0..SHOWN_VALUES).map_while(|sticks| analysis.value_of(sticks));
    let first: String = first.map(|value| format!("{value} ")).collect();
    format!(
        "A row's value is the least number that is not the value of a row one move away.\n\
         For rows of 0, 1, 2, ... sticks that gives:\n  {first}...{repeat}"
    )
}

/// The values in binary, with their nim-sum beneath and the odd columns marked.
fn columns(out: &mut impl Write, rows: &[u64], analysis: Analysis) -> io::Result<()> {
    let bits = analysis.values().fold(1, |all, value| all | value).ilog2() + 1;
    // Few columns get their place values as headings; many are packed tight, to fit the screen.
    let headed = bits <= 10;
    let cell = if headed { phrases::digits(1 << (bits - 1)) + 1 } else { 1 };
    let cells = |text: &dyn Fn(u32) -> String| -> String {
        (0..bits).rev().map(|place| format!("{:>cell$}", text(place))).collect()
    };
    let binary = |value: u64| cells(&|place| (value >> place & 1).to_string());
    let heading = if headed { cells(&|place| (1 << place).to_string()) } else { "binary".into() };

    let width = phrases::digits(rows.iter().copied().max().unwrap_or(0)).max("sticks".len());
    let value_width = phrases::digits(u64::MAX >> (64 - bits)).max("value".len());
    let line = |row: &str, sticks: &str, value: &str, bits: &str| {
        format!("  {row:>7}  {sticks:>width$}  {value:>value_width$}  {bits}")
    };

    writeln!(out, "{}", line("row", "sticks", "value", &heading))?;
    for ((number, sticks), value) in (1..=SHOWN).zip(rows).zip(analysis.values()) {
        let [number, sticks, decimal] = [number as u64, *sticks, value].map(|n| n.to_string());
        writeln!(out, "{}", line(&number, &sticks, &decimal, &binary(value)))?;
    }
    if rows.len() > SHOWN {
        let rest = analysis.values().skip(SHOWN).fold(0, |sum, value| sum ^ value);
        let row = line("others", "", &rest.to_string(), &binary(rest));
        writeln!(out, "{row}  (the nim-sum of {} more)", rows.len() - SHOWN)?;
    }
    let sum = analysis.nim_sum();
    let total = line("nim-sum", "", &sum.to_string(), &binary(sum));
    writeln!(out, "  {}\n{total}", "-".repeat(total.len() - 2))?;
    if sum != 0 {
        let marks = binary(sum).replace('0', " ").replace('1', "^");
        writeln!(out, "{}", style(line("odd", "", "", marks.trim_end())).cyan())?;
    }
    Ok(())
}

fn reason(position: &Position) -> String {
    let analysis = position.analyze();
    let sum = analysis.nim_sum();
    match analysis.reason() {
        Reason::NoMove => format!(
            "No move is left, and in {} play a player with no move {}.",
            position.rules().ending(),
            phrases::fate(analysis.outcome())
        ),
        Reason::MisereException { ones } => format!(
            "Every value is 0 or 1, so the misère exception decides: the player to move\n\
             loses when the number of 1s is odd. Here it is {ones}, which is {}.",
            if ones % 2 == 0 { "even" } else { "odd" }
        ),
        Reason::MisereBorder => format!(
            "The nim-sum is {sum}, not 0. Only one value is above 1, so the misère exception\n\
             is a move away: a move that leaves only values of 0 and 1 wins when it leaves\n\
             an odd number of 1s. Any other move wins when it leaves a nim-sum of 0."
        ),
        Reason::OddColumns => format!(
            "The nim-sum is {sum}, not 0: each marked column has an odd number of 1s.\n\
             A winning move makes every column even, which leaves a nim-sum of 0."
        ),
        Reason::EvenColumns => {
            "The nim-sum is 0: every column has an even number of 1s. Any move makes some\n\
             column odd, and the opponent then has a winning reply."
                .into()
        }
    }
}

fn winning_moves(out: &mut impl Write, position: &Position, analysis: Analysis) -> io::Result<()> {
    let total = analysis.winning_moves().count();
    if total == 0 {
        return writeln!(out, "\nThere is no winning move.");
    }
    writeln!(out, "\n{}:", phrases::count(total as u64, "winning move"))?;
    for next in analysis.winning_moves().take(SHOWN) {
        let left = position.board().rows()[next.row() - 1] - next.take();
        let value = analysis.value_of(left).filter(|&value| value != left);
        let value = value.map(|value| format!(" (value {value})")).unwrap_or_default();
        writeln!(out, "  take {}, leaving {left}{value}", phrases::taking(next))?;
    }
    if total > SHOWN {
        writeln!(out, "  and {} more, which analyze --json lists", total - SHOWN)?;
    }
    Ok(())
}
