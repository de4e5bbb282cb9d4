//! A file of boards, read by the rules in the table of `docs/analysis.md`.

mod columns;
mod layout;
mod messages;
mod numbers;
mod own_output;
mod parser;
mod table;
mod text;

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
pub use columns::RowColumns;
pub use columns::VALUES_HEADER;
pub use layout::Layout;
use layout::{Counter, Hints};
pub use messages::Reply;
use nim_core::{Board, Position, Rules, Solver};
use parser::{FileFlags, Parser};

/// A file of boards, and how to read it.
#[derive(Debug)]
pub struct BoardFile<'a> {
    /// `-` is standard input.
    pub path: &'a Path,
    pub columns: Option<&'a RowColumns>,
    pub layout: Option<Layout>,
    /// Gets each note, and each error about one line, while the file is read.
    pub show_message: fn(&str),
}

impl BoardFile<'_> {
    /// The flags that read the same boards from standard input.
    pub fn flags_for_standard_input(&self) -> String {
        let columns =
            self.columns.map(|columns| format!(" --columns {}", nim_text::shell_word(&columns.0)));
        let layout = self.layout.map(|layout| format!(" --layout {layout:?}").to_lowercase());
        format!("--file -{}{}", columns.unwrap_or_default(), layout.unwrap_or_default())
    }

    /// Calls `answer` for each position under the solver's rules.
    pub fn for_each<W: Write>(
        &self,
        solver: &mut Solver,
        out: &mut W,
        mut answer: impl FnMut(&mut W, Position) -> Result<()>,
    ) -> Result<()> {
        self.read(Some(solver.rules().clone()), out, |board, reply| match solver.position(board) {
            Ok(position) => answer(reply.accept(), position),
            Err(cause) => reply.refuse(cause.into()),
        })
    }

    /// Calls `answer` for each board. An error from `answer` ends the reading. Our own output is
    /// compared with any `rules`.
    pub fn read<W: Write>(
        &self,
        rules: Option<Rules>,
        out: &mut W,
        mut answer: impl FnMut(Board, Reply<W>) -> Result<()>,
    ) -> Result<()> {
        let layout = self.layout.unwrap_or(Layout::Lines);
        // Where there are counts, the columns are those of each board and not of each line.
        let line_columns = self.columns.filter(|_| layout == Layout::Lines);
        let board_spans = self.columns.filter(|_| layout != Layout::Lines);
        let board_spans = board_spans.map(RowColumns::by_number).transpose()?;
        let source = FileFlags { path: self.path, columns: line_columns, layout };
        let mut parser = Parser::open(source, rules, out, self.show_message)?;
        let mut counter = Counter::new(layout);
        let mut hints = Hints::new();
        while let Some(numbers) = parser.next_numbers()? {
            let messages = &mut parser.messages;
            if counter.has_ended {
                messages.note("a 0 has ended the boards, so the rest was not read");
                break;
            }
            let numbers = numbers.map_err(|cause| messages.bad_line(cause)).ok();
            if self.layout.is_none() && self.columns.is_none() && !parser.table.is_own {
                numbers.iter().for_each(|numbers| hints.feed(numbers));
            }
            for board in counter.feed(numbers).with_context(|| messages.place())? {
                match columns::pick_rows(board_spans.as_deref(), board) {
                    Ok(board) => answer(board, Reply(messages))?,
                    Err(cause) => messages.bad_line(cause),
                }
            }
        }
        parser.messages.finish(self.columns.is_some() || !parser.table.spans.is_empty())?;
        let name = &parser.messages.file_name;
        let boards = counter.finish().context(name.clone())?;
        ensure!(boards > 0, "{name} holds no board; a file holds one board a line, such as 3,4,5");
        let skips_index = !parser.table.spans.is_empty();
        let layout_note = hints.layout_note().filter(|_| !skips_index);
        for hint in layout_note.into_iter().chain(hints.index_note(skips_index)) {
            (self.show_message)(&format!("note: {name}: {hint}"));
        }
        Ok(())
    }
}
