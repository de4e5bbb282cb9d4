//! A file with one board a line, as people and spreadsheets write it.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use nim_core::{Position, Solver};

use super::lines::{self, Lines};
use crate::report::{self, phrases};

/// Room for the most rows at their largest, each in quotes.
const MAX_LINE_BYTES: usize = 25_000_000;

/// Calls `answer` for each board in the file. A bad line is reported, and is an error at the end.
pub fn for_each<W: Write>(
    path: &Path,
    solver: &mut Solver,
    out: &mut W,
    mut answer: impl FnMut(&mut W, Position) -> Result<()>,
) -> Result<()> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "standard input".into() } else { path.display().to_string() };
    let unreadable = || format!("cannot read {name}");
    let source: io::Result<Box<dyn Read>> = if is_stdin {
        lines::decoded(io::stdin())
    } else {
        File::open(path).and_then(lines::decoded)
    };
    let mut lines = Lines::new(source.with_context(unreadable)?, MAX_LINE_BYTES);

    let (mut boards, mut bad_lines) = (0_u64, 0_u64);
    for number in 1_u64.. {
        if lines.may_wait() {
            out.flush()?;
        }
        let Some(line) = lines.read().with_context(unreadable)? else { break };
        let position =
            match line.as_deref().map(without_comment).map(|line| (line, first_character(line))) {
                Ok((_, None)) => continue,
                Ok((_, Some(first))) if first.is_alphabetic() && boards == 0 => {
                    report::note(format_args!(
                        "note: {name}, line {number}: skipped a title or header"
                    ));
                    continue;
                }
                Ok((line, _)) => read_position(line, solver).map_err(|error| error.to_string()),
                Err(too_long) => Err(too_long.to_string()),
            };
        match position {
            Ok(position) => {
                answer(out, position)?;
                boards += 1;
            }
            Err(cause) => {
                out.flush()?;
                report::note(format_args!("error: {name}, line {number}: {cause}"));
                bad_lines += 1;
            }
        }
    }
    ensure!(boards > 0 || bad_lines > 0, "{name} holds no board");
    ensure!(bad_lines == 0, "{name} has {}", phrases::count(bad_lines, "bad line"));
    Ok(())
}

/// The first character inside a cell, if any cell has one.
fn first_character(line: &str) -> Option<char> {
    line.chars().find(|&c| !c.is_whitespace() && !matches!(c, ',' | ';' | '"' | '\''))
}

/// A spreadsheet's `#N/A` is a bad cell and no comment, or a board or a row would go missing.
fn without_comment(line: &str) -> &str {
    let is_comment = |&(before, after): &(&str, &str)| match first_character(before) {
        None => !starts_with_bad_cell(after),
        Some(_) => after.is_empty() || after.starts_with(' '),
    };
    line.split_once('#').filter(is_comment).map_or(line, |(before, _)| before)
}

/// Whether the text after a `#` is like `N/A,3` or `WERT!;3`: a word in capitals, then a number.
fn starts_with_bad_cell(text: &str) -> bool {
    text.split_once([',', ';', '\t']).is_some_and(|(cell, rest)| {
        (cell.starts_with(char::is_uppercase) || cell.ends_with("##"))
            && !cell.contains(|c: char| c.is_lowercase() || c == ' ')
            && first_character(rest).is_some_and(|c| c.is_ascii_digit())
    })
}

fn read_position(line: &str, solver: &mut Solver) -> Result<Position> {
    Ok(solver.position(line.parse()?)?)
}
