//! Strict CSV. The csv crate accepts any text, so there a stray quote swallows the lines after it.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, Read};

use thiserror::Error;

use super::lines::{Decoded, Line, Lines};

/// The separators of cells. A comma comes last, as it may be a decimal one.
pub const SEPARATORS: [char; 3] = ['\t', ';', ','];
/// Room for the most rows of a board at their largest, each in quotes.
pub const MAX_RECORD_BYTES: usize = 25_000_000;
/// Room for the most rows of a board, and other columns beside them.
pub(crate) const MAX_CELLS: usize = 1_100_000;
const MAX_RECORD_LINES: usize = 1000;

#[derive(Debug, PartialEq, Error)]
pub enum Malformed {
    #[error("a quote is not closed: close it, or remove it")]
    UnclosedQuote,
    #[error("text follows a closing quote: put the whole cell in quotes, and double those in it")]
    TextAfterQuote,
    #[error("it has more cells than the header: put a cell that holds a separator in quotes")]
    WiderThanHeader,
    #[error("the line is past the limit of {MAX_CELLS} cells")]
    TooManyCells,
}

/// Numbered lines of UTF-8 or UTF-16, which can be joined where a quoted cell spans several.
#[derive(Debug)]
pub struct Reader<R> {
    lines: Lines<Decoded<R>>,
    /// Lines that were read in search of a closing quote, and are still to be handed out.
    ahead: VecDeque<Line>,
    line_number: u64,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R) -> Self {
        let lines = Lines::new(Decoded::new(source), MAX_RECORD_BYTES);
        Self { lines, ahead: VecDeque::new(), line_number: 0 }
    }

    /// The number of the last line that was handed out, from 1.
    pub fn line_number(&self) -> u64 {
        self.line_number
    }

    /// Whether reading the next line might have to wait for whoever writes it.
    pub fn may_wait(&self) -> bool {
        self.ahead.is_empty() && self.lines.may_wait()
    }

    pub fn next_line(&mut self) -> io::Result<Option<Line>> {
        let line = match self.ahead.pop_front() {
            Some(line) => Some(line),
            None => self.lines.read()?,
        };
        self.line_number += u64::from(line.is_some());
        Ok(line)
    }

    /// The record that begins with `line`. If that ends inside a quoted cell, the next lines are
    /// joined to it, but only if the whole is well formed. So a stray quote spoils one line alone.
    pub fn complete_record(&mut self, line: &str, separator: char) -> io::Result<String> {
        let is_open = |cells: &Result<_, _>| *cells == Err(Malformed::UnclosedQuote);
        if !line.contains('"') || !is_open(&split(line, separator)) {
            return Ok(line.into());
        }
        let mut bytes = line.len();
        for index in 0..MAX_RECORD_LINES - 1 {
            if index == self.ahead.len() {
                self.ahead.extend(self.lines.read()?);
            }
            let Some(Ok(next)) = self.ahead.get(index) else { break };
            bytes += 1 + next.len();
            if bytes > MAX_RECORD_BYTES {
                break;
            }
            // The quote stands for the open cell, so that earlier lines are not split again.
            let cells = split(&format!("\"{next}"), separator);
            if cells.is_ok() {
                self.line_number += index as u64 + 1;
                let rest = self.ahead.drain(..=index).flatten();
                return Ok(rest.fold(line.into(), |record, next| record + "\n" + &next));
            } else if !is_open(&cells) {
                break;
            }
        }
        Ok(line.into())
    }
}

/// The cells of a record, trimmed and without their quotes. A quote is special only at the start
/// of a cell. If the separator is a space, any run of white space is one separator.
pub fn split(record: &str, separator: char) -> Result<Vec<String>, Malformed> {
    let ends_cell = |c: char| c == separator || separator == ' ' && c.is_ascii_whitespace();
    let mut cells = Vec::new();
    let mut rest = Some(record);
    while let Some(text) = rest {
        if cells.len() == MAX_CELLS {
            return Err(Malformed::TooManyCells);
        }
        let text = if separator == ' ' { text.trim_ascii() } else { text };
        let (quoted, text) = match text.strip_prefix('"') {
            Some(inside) => {
                split_at_closing_quote(inside).map(|(cell, text)| (Some(cell), text))?
            }
            None => (None, text),
        };
        let mut parts = text.splitn(2, ends_cell);
        let unquoted = parts.next().unwrap_or_default().trim();
        rest = parts.next();
        cells.push(match quoted {
            Some(_) if !unquoted.is_empty() => return Err(Malformed::TextAfterQuote),
            Some(cell) => cell.trim().replace("\"\"", "\"").into(),
            None => Cow::Borrowed(unquoted),
        });
    }
    Ok(cells.into_iter().map(Cow::into_owned).collect())
}

/// The text before and after the first quote that is not doubled.
fn split_at_closing_quote(text: &str) -> Result<(&str, &str), Malformed> {
    let mut quotes = text.match_indices('"');
    while let Some((index, _)) = quotes.next() {
        let after = &text[index + 1..];
        if !after.starts_with('"') {
            return Ok((&text[..index], after));
        }
        quotes.next();
    }
    Err(Malformed::UnclosedQuote)
}

/// The cells without the empty ones at their end, with which spreadsheets pad a short line.
pub fn unpadded<T: AsRef<str>>(cells: &[T]) -> &[T] {
    &cells[..cells.iter().rposition(|cell| !cell.as_ref().is_empty()).map_or(0, |last| last + 1)]
}

pub fn check_width(cells: &[String], header_width: usize) -> Result<(), Malformed> {
    if unpadded(cells).len() > header_width { Err(Malformed::WiderThanHeader) } else { Ok(()) }
}

/// A note for a record whose lines each have the cells of a whole one. The record is well formed, but two
/// stray quotes would look the same.
pub fn note_on_joined_lines(record: &str, separator: char) -> Option<String> {
    let joined = record.lines().count().checked_sub(1).filter(|&joined| joined > 0)?;
    let width = split(record, separator).ok()?.len();
    record.lines().all(|line| line.split(separator).count() >= width).then(|| {
        let lines = nim_text::count(joined as u64, "more line");
        format!("read {lines} as part of a quoted cell; if the quotes are stray, remove them")
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn records(text: &str) -> Vec<(u64, Result<Vec<String>, Malformed>)> {
        let mut reader = Reader::new(text.as_bytes());
        let mut records = Vec::new();
        while let Some(line) = reader.next_line().unwrap() {
            let number = reader.line_number();
            let record = reader.complete_record(&line.unwrap(), ',').unwrap();
            records.push((number, split(&record, ',')));
        }
        records
    }

    #[test]
    fn a_stray_quote_spoils_only_its_line() {
        let cells = |cells: &[&str]| Ok(cells.iter().map(ToString::to_string).collect());
        let expected = [
            (1, Err(Malformed::UnclosedQuote)),
            (2, cells(&["b", "2"])),
            (3, cells(&["c", "two\n\nlines"])),
            (6, Err(Malformed::TextAfterQuote)),
            (7, Err(Malformed::UnclosedQuote)),
            (8, cells(&["f", "6"])),
        ];
        assert_eq!(records("a,\"1\nb,2\r\nc,\"two\n\nlines\" \nd,\"4\"th\ne,\"\nf,6"), expected);
        assert_eq!(split("run \"my bot\",5\"", ','), cells(&["run \"my bot\"", "5\""]));
        assert_eq!(split("  \"a b\"   c ", ' '), cells(&["a b", "c"]));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn what_a_csv_writer_wrote_reads_back(
            table in prop::collection::vec(prop::collection::vec("[a\",;\n ]{0,5}", 3), 1..5),
        ) {
            let mut writer = ::csv::Writer::from_writer(Vec::new());
            table.iter().for_each(|cells| writer.write_record(cells).unwrap());
            let read = records(&String::from_utf8(writer.into_inner().unwrap()).unwrap());
            prop_assert_eq!(read.len(), table.len());
            for ((_, cells), written) in read.into_iter().zip(&table) {
                let trimmed: Vec<_> = written.iter().map(|cell| cell.trim()).collect();
                prop_assert_eq!(cells.unwrap(), trimmed);
            }
        }
    }
}
