//! What is no board: comments, titles and headers. A line that may be data is never one of them.

use super::cells::{SEPARATORS, rough_cells, unpadded};
use super::{header, values};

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
    let cell = cell.trim_end_matches([' ', '"']);
    let (word, more) = cell.split_once(' ').unwrap_or((cell, ""));
    let is_data = |text| first_character(text).is_some_and(|c| c.is_ascii_digit() || c == '#');
    let has_letters = word.contains(char::is_alphabetic);
    let is_error = has_letters && word.contains(['!', '?', '/']) || PLAIN_ERRORS.contains(&word);
    !word.contains(char::is_lowercase)
        && match more {
            "" => is_error || (has_letters || word.ends_with("##")) && is_data(rest),
            more => is_error && is_data(more),
        }
}

/// The header that a comment may be: `#,a,b` with an index, or `# a b` as NumPy writes it.
pub fn header_in_comment(line: &str) -> Option<&str> {
    let text = line.trim().strip_prefix('#').unwrap_or_default().trim();
    let is_variable = |word: &str| word.len() == 1 || word.ends_with(|c: char| c.is_ascii_digit());
    let is_prose = text.split_once(' ').is_some_and(|(first, _)| !is_variable(first));
    match rough_cells(line).next() {
        Some("#") if line.contains(SEPARATORS) => Some(line),
        _ => Some(text).filter(|text| !is_prose && is_text(text, None)),
    }
}

/// Whether a line above the first board is a title or a header. `above` is the one before it.
pub fn is_text(line: &str, above: Option<&str>) -> bool {
    let cells: Vec<&str> = rough_cells(line).collect();
    let cells = unpadded(&cells);
    if header::is_plainly_one(cells) {
        return true;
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

pub fn is_summary(first_cell: &str) -> bool {
    ["total", "totals", "sum", "mean", "average"]
        .iter()
        .any(|name| first_cell.eq_ignore_ascii_case(name))
}
