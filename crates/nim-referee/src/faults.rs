//! A bot's faults as its author reads them: each kind once, with what the bot wrote at the time.
//!
//! The text of a fault or an error may have details on the lines after its first.

use nim_core::{Board, Fault, Faults, IllegalMove};
use nim_text::{brief, escape};

const MAX_KINDS: usize = 20;
const MAX_PLACES: usize = 20;
const MAX_QUOTED_BYTES: usize = 4000;
const MAX_QUOTED_LINES: usize = 60;

#[derive(Default)]
pub struct FaultLog {
    pub counts: Faults,
    kinds: Vec<LikeFaults>,
    /// The first fault in one line, with the last line of the bot's standard error.
    pub first_in_brief: Option<String>,
}

/// Where a fault happened.
pub(crate) enum Place<'a> {
    Board(&'a Board),
    Words(&'static str),
}

/// Faults that differ only in their numbers.
struct LikeFaults {
    letters: String,
    /// The first such fault, in full.
    first: String,
    repeats: u64,
    /// Where the first repeats happened.
    places: Vec<String>,
}

impl FaultLog {
    pub(crate) fn record(&mut self, place: Place, fault: &Fault, standard_error: &str) {
        self.counts.record(fault);
        let (place, text) = match place {
            Place::Board(board) => (brief(board), describe(fault, board)),
            Place::Words(words) => (words.into(), fault.to_string()),
        };
        self.first_in_brief.get_or_insert_with(|| {
            let last_line = standard_error.lines().rfind(|line| !line.trim().is_empty());
            let last_line = last_line
                .map(|line| format!(". It wrote: {}", nim_text::excerpt(line.trim(), 200)));
            summary(&text).to_owned() + &last_line.unwrap_or_default()
        });
        // The last lines of a traceback tell one crash from another.
        let telling = if let Fault::Exited(_) = fault { 3 } else { 0 };
        let lines = text.lines().take(1).chain(standard_error.lines().rev().take(telling));
        let letters: String = lines.flat_map(str::chars).filter(|c| c.is_alphabetic()).collect();
        if let Some(kind) = self.kinds.iter_mut().find(|kind| kind.letters == letters) {
            kind.repeats += 1;
            kind.places.extend((kind.places.len() < MAX_PLACES).then_some(place));
        } else if self.kinds.len() < MAX_KINDS {
            let first = format!("{place}: {text}\n{}", quote_standard_error(standard_error));
            self.kinds.push(LikeFaults { letters, first, repeats: 0, places: Vec::new() });
        }
    }

    /// The lines of the log, escaped.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for LikeFaults { first, repeats, places, .. } in &self.kinds {
            lines.extend(indented(first, "  "));
            if *repeats > 0 {
                let more = if *repeats > places.len() as u64 { "; ..." } else { "" };
                let times = nim_text::count(*repeats, "more time");
                lines.push(format!("    It happened {times}: {}{more}", places.join("; ")));
            }
        }
        let told: u64 = self.kinds.iter().map(|kind| 1 + kind.repeats).sum();
        if let untold @ 1.. = self.counts.total() - told {
            lines.push(format!("  and {untold} more"));
        }
        lines
    }
}

/// The text of a fault on `board`. One pile is never called a row.
pub fn describe(fault: &Fault, board: &Board) -> String {
    match fault {
        Fault::Illegal(IllegalMove::ZeroTake) => format!("{fault}, not 0"),
        Fault::Illegal(IllegalMove::TooFewSticks { .. }) if board.rows().len() == 1 => {
            fault.to_string().replace("row 1", "the pile")
        }
        _ => fault.to_string(),
    }
}

/// A text without its details.
pub fn summary(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

/// The escaped lines of a text, with its details indented further than its first line.
pub fn indented(text: &str, indent: &str) -> Vec<String> {
    let line =
        |(index, line)| format!("{indent}{}{}", if index == 0 { "" } else { "  " }, escape(line));
    text.lines().enumerate().map(line).collect()
}

/// The lines of a program's text, each after a line break and a bar. A long text is cut short.
pub(crate) fn quote_lines(text: &str) -> String {
    let end = (0..=MAX_QUOTED_BYTES.min(text.len())).rfind(|&end| text.is_char_boundary(end));
    let start = &text[..end.unwrap_or(0)];
    let is_cut = start.len() < text.len() || start.lines().count() > MAX_QUOTED_LINES;
    let lines = start.lines().take(MAX_QUOTED_LINES).chain(is_cut.then_some("..."));
    if text.is_empty() { " nothing".into() } else { lines.map(quote_line).collect() }
}

pub fn quote_standard_error(text: &str) -> String {
    let lines: String = text.lines().map(quote_line).collect();
    if text.is_empty() { lines } else { format!("The end of its standard error:{lines}") }
}

fn quote_line(line: &str) -> String {
    format!("\n| {}", line.replace('\t', "    "))
}
