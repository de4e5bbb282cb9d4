//! Which cells of a line are rows, as the header and `--columns` say.

use std::ops::Range;

use anyhow::{Result, bail, ensure};
use nim_core::Board;
use nim_text::quoted;
use regex::regex;

use super::columns::{REST, RowColumns, own_board_columns, pick};
use super::numbers;
use super::text::{self, TextLine, has_index, label};
use crate::csv::{self, unpadded};

type Names = Vec<String>;

#[derive(Default)]
pub struct Table {
    /// The line that has the `names` of the columns or, without any, the last title.
    pub header: TextLine,
    pub names: Names,
    pub separator: char,
    /// The number of cells in the first line of data.
    pub width: usize,
    /// The columns that are rows. Without any, a whole line is a board.
    pub spans: Vec<Range<usize>>,
    /// Whether these are the boards of our own CSV.
    pub is_own: bool,
    max_width: Option<usize>,
    /// Whether the one column that is read is called a board.
    pub is_list: bool,
}

impl Table {
    /// The table whose first line of `data` has these lines `above` it.
    pub fn new(above: &[TextLine], data: &str, given: Option<&RowColumns>) -> Result<Self> {
        let separator = text::separator(data, text::last_title(above));
        let cells = csv::split(data, separator).unwrap_or_default();
        let (header, names) = find_header(above, |line| names_in(line, data, &cells, given));
        if let Some(given) = given.filter(|_| names.is_empty()) {
            // The last title was likely meant as the header, so it shows which name is mistyped.
            let title_separator = text::separator(&header.text, data);
            given.find_in(&csv::split(&header.text, title_separator).unwrap_or_default())?;
        }
        let spans = given.map_or_else(|| row_columns(&names), |given| given.find_in(&names))?;
        let read = pick(&spans, &names).unwrap_or_default();
        let is_own = own_board_columns(&names).is_some_and(|own| names[own] == read);
        let name = if names.is_empty() { text::rough_cells(&header.text) } else { read }.join(",");
        let is_list = regex!("(?i)^(board|heaps|piles|position|rows|state),*$").is_match(&name);

        let width = unpadded(&cells).len();
        let is_named = given.is_some_and(RowColumns::has_names);
        let is_shifted = is_named && separator == ' ' && names.len() < width;
        ensure!(!is_shifted, "the header has too few names, so give --columns by number");
        // Words with spaces between them may be a title after all, which says nothing of the width.
        let may_be_title = names.is_empty() || separator == ' ' || header.text.contains(", ");
        let max_width = (is_named || !may_be_title).then_some(names.len());
        Ok(Self { header, names, separator, width, spans, is_own, max_width, is_list })
    }

    pub fn board(&self, line: &str) -> Result<Board> {
        let max_width = self.max_width.unwrap_or(REST);
        let separator = match self.spans.is_empty().then(|| numbers::board(line)) {
            None => self.separator,
            Some(Ok(board)) if board.rows().len() <= max_width => return Ok(board),
            Some(Err(error)) if !line.contains('"') => return Err(error),
            Some(_) => text::separator(line, ""),
        };
        let cells = csv::split(line, separator)?;
        csv::check_width(&cells, max_width)?;
        let is_total = regex!("(?i)^(totals?|sum|mean|average)$").is_match(&cells[0]);
        ensure!(!is_total, "a line of totals is no board");
        numbers::from_cells(&pick(&self.spans, &cells)?, self.is_list)
    }

    /// Says which columns were read, for a first line that has given `board`.
    pub fn describe(&self, board: &Board) -> String {
        let columns = match unpadded(&pick(&self.spans, &self.names).unwrap_or_default()) {
            [] => nim_text::count(board.rows().len().min(self.width) as u64, "column"),
            [name] => format!("the column {}", nim_text::excerpt(name, 200)),
            names => format!("the columns {}", nim_text::excerpt(&names.join(", "), 200)),
        };
        match self.spans[..] {
            [] => format!("{columns} as rows; --columns picks others"),
            [Range { start: 1, end: REST }] => format!("{columns} as rows, and left out the index"),
            _ => format!("{columns} as rows"),
        }
    }
}

/// The columns that these `names` show to be rows, or none if all are.
fn row_columns(names: &[String]) -> Result<Vec<Range<usize>>> {
    let own = own_board_columns(names);
    if let (None, Some(label)) = (&own, label(&names[has_index(names).into()..])) {
        bail!("the column {} is no row of a board: say which are with --columns", quoted(label));
    }
    Ok(own.or(has_index(names).then_some(1..REST)).into_iter().collect())
}

/// Of several headers, such as names and then units, the last that picks columns counts.
fn find_header(above: &[TextLine], names: impl Fn(&TextLine) -> Names) -> (TextLine, Names) {
    let lines = above.iter().map(|line| (line, names(line)));
    let headers = lines.filter(|(line, names)| !line.is_comment || !names.is_empty());
    let best = headers.max_by_key(|(line, names)| {
        (!names.is_empty(), !line.is_comment, label(names).is_some(), has_index(names))
    });
    best.map(|(line, names)| (line.clone(), names)).unwrap_or_default()
}

/// The names in `line`, if they include those `given`, or else are one for each of the `cells`.
fn names_in(line: &TextLine, data: &str, cells: &[String], given: Option<&RowColumns>) -> Names {
    // In `#,a,b` the sign names the index. In `# a,b` it only marks the header.
    let is_marked = line.is_comment && text::rough_cells(&line.text).first() != Some(&"#");
    let unmarked = line.text.trim().strip_prefix('#').filter(|_| is_marked);
    let text = unmarked.map_or(line.text.as_str(), str::trim);
    let separator = text::separator(text, data);
    let mut names = csv::split(text, separator).unwrap_or_default();
    let width = unpadded(cells).len();
    let is_spaced = separator == ' ';
    // R gives its row names no heading, and quotes them where it does not quote numbers.
    let has_row_names = data.starts_with('"') && data.matches('"').count() < 2 * width;
    if has_row_names && !line.is_comment && unpadded(&names).len() + 1 == width {
        names.insert(0, String::new());
    }
    let count = unpadded(&names).len();
    let has_label = || label(&names).is_some();
    let fits = match given {
        Some(given) if given.has_names() => given.find_in(&names).is_ok(),
        _ if count < 2 || is_sentence(text, &names, is_spaced) => false,
        _ if is_marked => {
            !is_spaced && (width..=cells.len()).contains(&count) && text::is_title(text, "")
        }
        _ if separator != text::separator(data, text) || line.is_comment && count < width => false,
        // Too few names are a title, unless one is a label and the line is no prose.
        None if count < width => has_label() && (text.starts_with(' ') || !text.contains(' ')),
        _ => count == width || count > width && !is_spaced,
    };
    if fits && !text::starts_with_error_cell(&line.text, false) { names } else { Vec::new() }
}

/// Whether a line reads like `Find the winner` or `Nim, and its winner`.
fn is_sentence(line: &str, cells: &[String], is_spaced: bool) -> bool {
    let is_capital = |cell: &String| cell.starts_with(char::is_uppercase);
    if is_spaced {
        return is_capital(&cells[0]) && !cells.iter().all(is_capital);
    }
    line.contains(", ") && regex!(r"\pL \pL").is_match(line) && !has_index(cells)
}
