//! A file of boards, read by the rules in the tables of `docs/analysis.md`.

mod columns;
mod first_column;
mod layout;
mod messages;
mod names;
mod numbers;
mod parser;
mod table;
mod titles;

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::time::Duration;
use std::{sync::mpsc, thread};

use anyhow::{Context, Result, ensure};
pub use columns::RowColumns;
use layout::Counter;
pub use layout::Layout;
use messages::Messages;
pub use messages::Reply;
pub use names::VALUES_HEADER;
use nim_core::{Board, Position, Solver};
use nim_text::count;
use parser::Parser;

use crate::csv::Reader;
use crate::lines::Line;
use crate::text;

const ADVICE: &str = "; if a column is no row, pick the rows with --columns, by name or by number";

/// How long answers are held back for a line that might cast doubt on them. A writer who is silent
/// for longer is taken to be waiting for them.
const PATIENCE: Duration = Duration::from_millis(500);

/// A file of boards, and how to read it.
#[derive(Debug)]
pub struct BoardFile<'a> {
    /// `-` is standard input.
    pub path: &'a Path,
    pub columns: Option<&'a RowColumns>,
    /// Whether the file has a header, if the user has said.
    pub header: Option<bool>,
    pub layout: Option<Layout>,
    /// Gets each note, and each error about one line, while the file is read.
    pub show_message: fn(&str),
}

impl BoardFile<'_> {
    /// The flags that read the same boards from standard input.
    pub fn flags_for_standard_input(&self) -> String {
        let flags = [
            self.columns.map(|columns| format!(" --columns {}", nim_text::shell_word(&columns.0))),
            self.header.map(|has| format!(" --header {}", if has { "yes" } else { "no" })),
            self.layout.map(|layout| format!(" --layout {layout:?}").to_lowercase()),
        ];
        flags.into_iter().flatten().fold("--file -".into(), |all, flag| all + &flag)
    }

    /// Calls `answer` for each position under the solver's rules.
    pub fn for_each<W: Write>(
        &self,
        solver: &mut Solver,
        out: &mut W,
        mut answer: impl FnMut(&mut W, Position) -> Result<()>,
    ) -> Result<()> {
        self.read(out, |board, reply| match solver.position(board) {
            Ok(position) => answer(reply.accept(), position),
            Err(cause) => reply.refuse(cause.into()),
        })
    }

    /// Calls `answer` for each board. An error from `answer` ends the reading.
    pub fn read<W: Write>(
        &self,
        out: &mut W,
        mut answer: impl FnMut(Board, Reply<W>) -> Result<()>,
    ) -> Result<()> {
        let (file_name, source) = self.open();
        let source = source.with_context(|| format!("cannot read {file_name}"))?;
        let file_name = &file_name;
        let spans = self.columns.filter(|_| self.layout() != Layout::Lines);
        let spans = spans.map(RowColumns::by_number).transpose()?;
        let mut counter = Counter::new(self.layout());
        let messages = Messages { out, show: self.show_message, file_name, line: 0, bad_lines: 0 };
        let mut parser = Parser::new(self, messages);
        read_lines(Reader::new(source), &mut parser, |numbers, messages| {
            if counter.has_ended {
                messages.note("a 0 has ended the boards, so the rest was not read");
                return Ok(false);
            }
            let numbers = numbers.map_err(|cause| messages.bad_line(cause)).ok();
            for board in counter.feed(numbers).with_context(|| messages.place())? {
                match columns::pick_rows(spans.as_deref(), board) {
                    Ok(board) => answer(board, Reply(messages))?,
                    Err(cause) => messages.bad_line(cause),
                }
            }
            Ok(true)
        })?;
        let advice = if parser.table.spans.is_empty() { ADVICE } else { "" };
        let bad_lines = parser.messages.bad_lines;
        ensure!(bad_lines == 0, "{file_name} has {}{advice}", count(bad_lines, "bad line"));
        let boards = counter.finish().context(file_name.clone())?;
        ensure!(
            boards > 0,
            "{file_name} holds no board; a file holds one board a line, such as 3,4,5"
        );
        Ok(())
    }

    /// The file's name in messages, and its text.
    fn open(&self) -> (String, io::Result<Box<dyn Read + Send>>) {
        if self.path == Path::new("-") {
            return ("standard input".into(), text::stream(BufReader::new(io::stdin())));
        }
        let file = File::open(self.path).map(BufReader::new);
        (self.path.display().to_string(), file.and_then(text::stream))
    }

    fn layout(&self) -> Layout {
        self.layout.unwrap_or(Layout::Lines)
    }

    /// Where there are counts, the columns are those of each board and not of each line.
    fn line_columns(&self) -> Option<&RowColumns> {
        self.columns.filter(|_| self.layout() == Layout::Lines)
    }
}

/// Gives `take` the numbers of each line, for as long as it wants more. The first lines are held
/// back while the next might cast doubt on them.
fn read_lines<W: Write>(
    mut reader: Reader<impl Read + Send>,
    parser: &mut Parser<W>,
    mut take: impl FnMut(Result<Board>, &mut Messages<W>) -> Result<bool>,
) -> Result<()> {
    let mut held = Vec::new();
    let mut release = |held: &mut Vec<_>, messages: &mut Messages<W>| {
        held.drain(..).try_fold(true, |_, (line, numbers)| {
            messages.line = line;
            take(numbers, messages)
        })
    };
    while parser.table.first_column.is_in_doubt(held.len())
        || release(&mut held, &mut parser.messages)?
    {
        let line = next_line(&mut reader, !held.is_empty(), || {
            release(&mut held, &mut parser.messages)?;
            Ok(parser.messages.out.flush()?)
        })?;
        let unreadable = || format!("cannot read {}", parser.messages.file_name);
        let Some(line) = line.with_context(unreadable)? else { break };
        parser.messages.line = reader.line_number;
        let numbers = match line {
            Ok(line) => parser.numbers(line, &mut reader),
            Err(too_long) => Ok(Some(Err(too_long.into()))),
        };
        let numbers = numbers.with_context(|| parser.messages.place())?;
        held.extend(numbers.map(|numbers| (parser.messages.line, numbers)));
    }
    release(&mut held, &mut parser.messages)?;
    parser.report_titles();
    Ok(parser.messages.out.flush()?)
}

/// Reads a line. Its writer may be waiting for the answers so far, so if the line has not come yet,
/// `catch_up` is called first.
fn next_line(
    reader: &mut Reader<impl Read + Send>,
    is_patient: bool,
    catch_up: impl FnOnce() -> Result<()>,
) -> Result<io::Result<Option<Line>>> {
    if !reader.may_wait() {
        return Ok(reader.next_line());
    } else if !is_patient {
        return catch_up().map(|()| reader.next_line());
    }
    thread::scope(|scope| {
        let (sender, line) = mpsc::channel();
        scope.spawn(move || sender.send(reader.next_line()));
        line.recv_timeout(PATIENCE).or_else(|_| catch_up().and_then(|()| Ok(line.recv()?)))
    })
}
