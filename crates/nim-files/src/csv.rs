//! Strict CSV. The csv crate accepts any text, so there a stray quote swallows the lines after it.

use std::collections::VecDeque;
use std::io::{self, Read};

use thiserror::Error;

use super::lines::{Line, Lines};

/// The separators of cells. A comma comes last, as it may be a decimal one.
pub const SEPARATORS: [char; 3] = ['\t', ';', ','];
/// Room for the most rows of a board at their largest, each in quotes.
pub const MAX_RECORD_BYTES: usize = 25_000_000;
/// Room for the most rows of a board, and other columns beside them.
const MAX_CELLS: usize = 1_100_000;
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

/// Numbered lines, which can be joined where a quoted cell spans several.
#[derive(Debug)]
pub struct Reader<R> {
    lines: Lines<R>,
    /// Lines that were read in search of a closing quote, and are still to be handed out.
    ahead: VecDeque<Line>,
    /// The number of the last line that was handed out, from 1.
    pub line_number: u64,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R) -> Self {
        Self { lines: Lines::new(source, MAX_RECORD_BYTES), ahead: VecDeque::new(), line_number: 0 }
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
    pub fn complete_record(&mut self, line: String, separator: char) -> io::Result<String> {
        let error = |text: &str| written_cells(text, separator).err();
        if !line.contains('"') || error(&line) != Some(Malformed::UnclosedQuote) {
            return Ok(line);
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
            match error(&format!("\"{next}")) {
                None => {
                    self.line_number += index as u64 + 1;
                    let rest = self.ahead.drain(..=index).flatten();
                    return Ok(rest.fold(line, |record, next| record + "\n" + &next));
                }
                Some(Malformed::UnclosedQuote) => {}
                Some(_) => break,
            }
        }
        Ok(line)
    }
}

/// The cells of the record that `text` begins with, as they are written. A quote is special only at
/// the start of a cell. If the separator is a space, any run of white space is one separator.
pub fn written_cells(text: &str, separator: char) -> Result<Vec<&str>, Malformed> {
    let is_gap = |c: char| separator == ' ' && matches!(c, ' ' | '\t');
    let is_separator = |c: char| c == separator || is_gap(c);
    let mut cells = Vec::new();
    let mut rest = text.trim_matches(is_gap);
    while cells.len() < MAX_CELLS {
        let (quoted, after) = rest.split_at(quoted_length(rest)?);
        let unquoted = after.find(|c| is_separator(c) || c == '\r' || c == '\n');
        let (cell, after) = rest.split_at(quoted.len() + unquoted.unwrap_or(after.len()));
        if !quoted.is_empty() && cell.trim_end() != quoted {
            // A quote on a later line is more likely to open a cell of its own.
            let is_later = quoted.contains(['\r', '\n']);
            return Err(if is_later {
                Malformed::UnclosedQuote
            } else {
                Malformed::TextAfterQuote
            });
        }
        cells.push(cell);
        let Some(next) = after.strip_prefix(is_separator) else { return Ok(cells) };
        rest = next.trim_start_matches(is_gap);
    }
    Err(Malformed::TooManyCells)
}

/// The length of the quoted text at the start of `text`, up to the first quote that is not doubled.
fn quoted_length(text: &str) -> Result<usize, Malformed> {
    let mut rest = text;
    while let Some(inside) = rest.strip_prefix('"') {
        (_, rest) = inside.split_once('"').ok_or(Malformed::UnclosedQuote)?;
    }
    Ok(text.len() - rest.len())
}

/// The text of a written cell, trimmed and without its quotes.
pub fn unquote(cell: &str) -> String {
    match cell.trim_end().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) => inside.trim().replace("\"\"", "\""),
        None => cell.trim().into(),
    }
}

/// The text of each cell of the record that `text` begins with.
pub fn split(text: &str, separator: char) -> Result<Vec<String>, Malformed> {
    Ok(written_cells(text, separator)?.into_iter().map(unquote).collect())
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
    let width = written_cells(record, separator).ok()?.len();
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
            let number = reader.line_number;
            let record = reader.complete_record(line.unwrap(), ',').unwrap();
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
