//! Why a board of one of Nim's relatives is won or lost, in a form that can be checked by hand.

use std::io::{self, Write};

use nim_core::{Board, Outcome};
use nim_play::explain::Columns;
use nim_relatives::{Game, Reason, Solver};

use super::{MAX_MOVES, Solved, phrases};
use crate::report::explain::{SHOWN, nim_sum_table, verdict};
use crate::report::{self, paragraph, table};

/// The first values are listed up to this size.
const LAST_SHOWN_SIZE: u64 = 23;

pub fn board(out: &mut impl Write, solved: &Solved, solver: &mut Solver) -> io::Result<()> {
    verdict(out, solved.outcome)?;
    if solved.is_over {
        return paragraph(out, "No move is left, and a player with no move loses.");
    }
    let (rows, is_won) = (solved.board.rows(), solved.outcome == Outcome::Win);
    match (&solved.reason, solved.game) {
        (Reason::Values { values, nim_sum }, _) => {
            first_values(out, solver)?;
            nim_sum_of(out, rows, values.clone(), *nim_sum)?;
        }
        (Reason::OddRows { nim_sum }, _) => {
            paragraph(
                out,
                "Only rows 1, 3, 5 and so on count, each with its size as its value. What a \
                 player moves into one of them, the opponent can move on out of it.",
            )?;
            let values = (1..).zip(rows).map(|(row, sticks)| sticks * (row % 2)).collect();
            nim_sum_of(out, rows, values, *nim_sum)?;
        }
        (Reason::Columns { counts, remainders }, Game::Moore(most_rows)) => {
            let divisor = u128::from(most_rows.get()) + 1;
            paragraph(
                out,
                &format!(
                    "A board is lost when the number of 1s in each binary column is a multiple of {divisor}."
                ),
            )?;
            writeln!(out, "\n  {}\n", moore_columns(rows, counts, remainders).join("\n  "))?;
            let conclusion = if is_won {
                "Some column has a remainder. A winning move leaves none in any column."
            } else {
                "No column has a remainder, and any move leaves one in some column."
            };
            paragraph(out, conclusion)?;
        }
        (Reason::WythoffPair { pair }, _) => paragraph(out, &wythoff_pair(*pair, is_won))?,
        (Reason::FibonacciSum { terms, largest_take }, _) => {
            paragraph(out, &fibonacci_sum(terms, *largest_take, is_won))?;
        }
        _ => {}
    }
    winning_moves(out, solved, solver)
}

fn first_values(out: &mut impl Write, solver: &mut Solver) -> io::Result<()> {
    solver.prepare(LAST_SHOWN_SIZE, |_| {}).map_err(io::Error::other)?;
    let values = (0..=LAST_SHOWN_SIZE).map_while(|size| solver.value(size));
    let values: String = values.map(|value| format!("{value} ")).collect();
    paragraph(
        out,
        "A row's value is the least number that is not the value of what a move leaves.\n\
         Two parts have the nim-sum of their values. For rows of 0, 1, 2, ... that gives:",
    )?;
    paragraph(out, &format!("  {values}..."))?;
    phrases::value_pattern(solver.game(), solver.period())
        .map_or(Ok(()), |text| paragraph(out, &text))
}

fn nim_sum_of(
    out: &mut impl Write,
    rows: &[u64],
    values: Vec<u64>,
    nim_sum: u64,
) -> io::Result<()> {
    let places = values.iter().fold(1, |all, value| all | value).ilog2() + 1;
    nim_sum_table(out, &Columns { places, sticks: rows.into(), values, nim_sum })?;
    if nim_sum == 0 {
        return paragraph(
            out,
            "The nim-sum is 0. Any move changes it, and the opponent can make it 0 again.",
        );
    }
    paragraph(out, &format!("The nim-sum is {nim_sum}, not 0. A winning move makes it 0."))
}

/// The rows in binary above the columns' counts or, if that does not fit, the counts alone.
fn moore_columns(rows: &[u64], counts: &[u64], remainders: &[u64]) -> Vec<String> {
    let places = || (0..counts.len()).rev();
    let line = |name: &str, sticks: &str, cell: &dyn Fn(usize) -> u64| -> Vec<String> {
        [name.into(), sticks.into()]
            .into_iter()
            .chain(places().map(|place| cell(place).to_string()))
            .collect()
    };
    let mut cells = vec![line("row", "sticks", &|place| 1 << place)];
    for (row, sticks) in (1..).zip(rows) {
        cells.push(line(&format!("{row}"), &sticks.to_string(), &|place| sticks >> place & 1));
    }
    cells.push(line("1s", "", &|place| counts[place]));
    cells.push(line("remainder", "", &|place| remainders[place]));
    let lines = table::aligned(&cells, &[]);
    if rows.len() <= SHOWN && lines[0].len() + 2 <= report::width() {
        return lines;
    }
    let mut cells = vec![["column", "1s", "remainder"].map(String::from).into()];
    cells.extend(
        places().map(|place| {
            [1 << place, counts[place], remainders[place]].map(|n| n.to_string()).into()
        }),
    );
    table::aligned(&cells, &[])
}

fn wythoff_pair([smaller, larger]: [u128; 2], is_won: bool) -> String {
    let conclusion = if is_won {
        "This board is not that pair, and a winning move leaves a lost pair."
    } else {
        "This board is that pair, and no move leads from one lost pair to another."
    };
    format!(
        "For each difference d between the rows there is one lost pair. Its smaller row is d times \
         the golden ratio, 1.618..., rounded down. Here d is {}, so the pair is {smaller} and \
         {larger}. {conclusion}",
        larger - smaller
    )
}

fn fibonacci_sum(terms: &[u64], largest_take: u64, is_won: bool) -> String {
    let sum: Vec<String> = terms.iter().map(u64::to_string).collect();
    let conclusion = if is_won {
        "so it can take the smallest term. That leaves the next term out of the opponent's reach"
    } else {
        "so it cannot take the smallest term. After any take, the opponent can"
    };
    format!(
        "Write the pile as a sum of Fibonacci numbers, each time with the largest that fits: {}. \
         This move may take up to {largest_take}, {conclusion}.",
        sum.join(" + ")
    )
}

fn winning_moves(out: &mut impl Write, solved: &Solved, solver: &Solver) -> io::Result<()> {
    match solved.moves.len() {
        0 => return writeln!(out, "\nThere is no winning move."),
        found if found > MAX_MOVES => writeln!(out, "\nMore than {MAX_MOVES} winning moves:")?,
        found => writeln!(out, "\n{}:", nim_text::count(found as u64, "winning move"))?,
    }
    for to in solved.moves.iter().take(SHOWN) {
        let values = Board::new(to.rows().iter().map_while(|&row| solver.value(row)));
        let values = values.map(|values| format!(" (values {})", nim_text::brief(&values)));
        let (board, values) = (nim_text::brief(to), values.unwrap_or_default());
        let how = phrases::move_between(&solved.board, to);
        paragraph(out, &format!("  {how}, leaving {board}{values}"))?;
    }
    if solved.moves.len() > SHOWN {
        writeln!(out, "  and more; analyze --json lists up to {MAX_MOVES}")?;
    }
    Ok(())
}
