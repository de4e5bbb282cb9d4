//! What is no board: comments, titles and headers. A line that may be data is never one of them.

use anyhow::{Result, bail};

use super::cells::{SEPARATORS, Splitter, unpadded};
use super::{Columns, values};
use crate::report::phrases;

/// First cells that mark an index column.
const INDEX_NAMES: [&str; 5] = ["", "#", "id", "index", "unnamed: 0"];
/// Words in the name of a column that is no row.
const OTHER_NAMES: &str = "action answer class grundy id index label lose loser loses losing loss lost move \
    moves name nimsum outcome player remove result reward score solution sum take taken takes target \
    turn verdict win winner winning wins won xor";
/// Our own headers, whose first column is the board.
const OWN_HEADERS: [&[&str]; 2] =
    [&["board", "outcome", "nim_sum", "row", "take"], &["size", "value", "outcome"]];
/// What data sets put for a missing number.
const MISSING: [&str; 8] = ["na", "n/a", "nan", "null", "none", "nil", "inf", "missing"];
/// The spreadsheets' error cells that have none of `!`, `?` and `/`.
const PLAIN_ERRORS: [&str; 5] = ["NV", "YOK", "HIÁNYZIK", "NENÍ_K_DISPOZICI", "NEDOSTUPNÝ"];

/// The line without its comment. A spreadsheet's `#N/A` is a bad cell and no comment.
pub fn without_comment(line: &str) -> &str {
    let is_comment = |&(before, after): &(&str, &str)| match first_character(before) {
        None => !starts_with_error_cell(after),
        Some(_) => {
            (after.is_empty() || after.starts_with(' ')) && before.matches('"').count() % 2 == 0
        }
    };
    line.split_once('#').filter(is_comment).map_or(line, |(before, _)| before)
}

/// The first character inside a cell, if any cell has one.
pub fn first_character(line: &str) -> Option<char> {
    line.chars().find(|&c| !c.is_whitespace() && !matches!(c, ',' | ';' | '"' | '\''))
}

/// Whether the text after a `#` is a word in capitals, either in the form of an error such as
/// `WERT!`, or with a number or another such cell after it.
fn starts_with_error_cell(text: &str) -> bool {
    let (cell, rest) = text.split_once(SEPARATORS).unwrap_or((text, ""));
    let (word, more) = cell
        .trim_end_matches([' ', '"'])
        .split_once(' ')
        .unwrap_or((cell.trim_end_matches([' ', '"']), ""));
    let is_data = |text| first_character(text).is_some_and(|c| c.is_ascii_digit() || c == '#');
    let has_letters = word.contains(char::is_alphabetic);
    let is_error = has_letters && word.contains(['!', '?', '/']) || PLAIN_ERRORS.contains(&word);
    !word.contains(char::is_lowercase)
        && match more {
            "" => is_error || (has_letters || word.ends_with("##")) && is_data(rest),
            more => is_error && is_data(more),
        }
}

/// The header that a comment may be: `#,a,b` with an index, or `# a,b` as NumPy writes it.
pub fn in_comment(line: &str) -> Option<&str> {
    let text = line.trim().strip_prefix('#').unwrap_or_default().trim();
    match rough_cells(line).next() {
        Some("#") if line.contains(SEPARATORS) => Some(line),
        _ => Some(text).filter(|text| !text.contains(' ') && is_text(text, None)),
    }
}

/// Whether a line above the first board is a title or a header. `above` is the one before it.
pub fn is_text(line: &str, above: Option<&str>) -> bool {
    let cells: Vec<&str> = rough_cells(line).collect();
    let cells = unpadded(&cells);
    // pandas numbers the columns that have no names.
    let is_numbered =
        cells.len() > 1 && (0..).zip(&cells[1..]).all(|(n, cell): (u32, _)| *cell == n.to_string());
    match cells.first() {
        Some(&"") if is_numbered => return true,
        Some(first) if !first.is_empty() && is_index_name(first) => return true,
        _ => {}
    }
    let is_letter = |c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
    let is_number = |word: &str| word.parse::<f64>().is_ok() || values::board(word).is_ok();
    let words = || cells.iter().flat_map(|cell| cell.split_whitespace());
    if !first_character(line).is_some_and(is_letter)
        || words().all(|word| is_missing(word) || is_number(word))
    {
        return false;
    }
    // One number after a space is prose, as in "Week 3" or "May 5, 2026", unless it is in a table.
    let is_in_table = above.is_some_and(|above| rough_cells(above).count() == cells.len());
    match cells.iter().filter(|cell| is_number(cell)).count() {
        0 => words().rev().take(2).take_while(|word| is_number(word)).count() < 2,
        1 => line.contains(", ") && !is_in_table,
        _ => false,
    }
}

pub fn is_missing(word: &str) -> bool {
    MISSING.contains(&word.to_lowercase().as_str()) || word.starts_with("Err:")
}

fn rough_cells(line: &str) -> impl Iterator<Item = &str> {
    /// Enough to tell text from data, however long the line.
    const CELLS: usize = 1000;
    line.split(SEPARATORS).take(CELLS).map(|cell| cell.trim().trim_matches('"'))
}

fn is_index_name(name: &str) -> bool {
    INDEX_NAMES.contains(&name.to_lowercase().as_str())
}

pub fn is_summary(first_cell: &str) -> bool {
    ["total", "totals", "sum", "mean", "average"]
        .iter()
        .any(|name| first_cell.eq_ignore_ascii_case(name))
}

fn is_board_name(name: &str) -> bool {
    ["board", "position", "state", "piles", "heaps", "rows"].contains(&name.to_lowercase().as_str())
}

/// How the lines of data are to be read.
#[derive(Default)]
pub struct Reading {
    /// By number. Without them, a whole line is a board.
    pub columns: Option<Columns>,
    /// Whether the header calls the one column a board.
    pub is_a_board: bool,
    pub note: Option<String>,
}

/// Works that out from the lines of text `above` a line of `data`, and the columns that were `given`.
pub fn reading(
    above: &[String],
    data: &str,
    splitter: &mut Splitter,
    given: Option<&Columns>,
) -> Result<Reading> {
    if above.is_empty() && given.is_none() {
        return Ok(Reading::default());
    }
    let width = unpadded(&splitter.split(data).unwrap_or_default()).len();
    let at_spaces = splitter.splits_at_spaces();
    let lines = above.iter().map(|line| (line, splitter.split(line).unwrap_or_default()));
    // Of several, such as names and then units, the last that calls for a choice of columns counts.
    let header = match given.filter(|given| given.has_names()) {
        Some(given) => lines.max_by_key(|(_, cells)| given.found_in(cells).is_ok()),
        None => lines.filter(|(line, cells)| is_header(line, cells, width, at_spaces)).max_by_key(
            |(_, cells)| (cells.iter().any(|name| is_no_row(name)), is_index_name(&cells[0])),
        ),
    };
    let header = header.as_ref().map_or(&[][..], |(_, cells)| unpadded(cells));

    let (columns, remark) = match (given, header) {
        (Some(given), _) => (Some(given.found_in(header)?), ""),
        (None, []) => {
            let is_a_board = above.last().is_some_and(|line| {
                rough_cells(line).all(|cell| cell.is_empty() || is_board_name(cell))
            });
            return Ok(Reading { is_a_board, ..Reading::default() });
        }
        _ if OWN_HEADERS.iter().any(|own| header == *own) => (Some(Columns::first()), ""),
        (None, [first, rest @ ..]) => {
            let has_index = is_index_name(first);
            if let Some(other) =
                (if has_index { rest } else { header }).iter().find(|name| is_no_row(name))
            {
                bail!(
                    "the column {} is no row of a board: say which are with --columns",
                    phrases::quoted(other)
                );
            }
            match (has_index, header.len() < width) {
                (true, _) => {
                    (Some(Columns::all_but_the_first()), ", and left out the index column")
                }
                (false, true) => (None, " and those without a name; --columns picks others"),
                (false, false) => (None, " as rows; --columns picks others"),
            }
        }
    };
    let picked = columns
        .as_ref()
        .map_or(Ok(header.iter().map(String::as_str).collect()), |columns| columns.pick(header));
    let picked = picked.unwrap_or_default();
    Ok(Reading {
        columns,
        is_a_board: matches!(picked[..], [only] if is_board_name(only)),
        note: given.is_none().then(|| {
            format!(
                "from here on, read the columns {}{remark}",
                phrases::excerpt(&picked.join(", "), 200)
            )
        }),
    })
}

/// Whether a line of text names the columns of data that is `width` cells wide.
fn is_header(line: &str, cells: &[String], width: usize, at_spaces: bool) -> bool {
    let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
    let named = filled + usize::from(cells.first().is_some_and(String::is_empty));
    if at_spaces {
        let is_sentence = line.starts_with(char::is_uppercase)
            && !cells.iter().all(|cell| cell.starts_with(char::is_uppercase));
        return named == width && width > 1 && !is_sentence;
    }
    named >= width.max(2) || filled > 1 && !line.contains(' ')
}

fn is_no_row(name: &str) -> bool {
    // So that `bestMove` has the words of `best_move`.
    let mut spaced = String::new();
    for (before, c) in " ".chars().chain(name.chars()).zip(name.chars()) {
        spaced.extend((before.is_lowercase() && c.is_uppercase()).then_some(' '));
        spaced.extend(c.to_lowercase());
    }
    spaced
        .split(|c: char| !c.is_alphabetic())
        .any(|word| OTHER_NAMES.split(' ').any(|other| other == word))
}
