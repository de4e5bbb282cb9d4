//! What is no board: comments, and the titles above the first board.

use regex::regex;

use super::{names, numbers};
use crate::csv::{self, SEPARATORS};

/// A title or a comment above the first board.
pub struct TextLine {
    pub number: u64,
    pub text: String,
    pub is_comment: bool,
}

pub fn last_title(above: &[TextLine]) -> &str {
    above.iter().rfind(|line| !line.is_comment).map_or("", |line| &line.text)
}

/// Where a comment after a cell begins. It needs a space after its `#`, since `#N/A` is a bad cell.
pub fn comment_start(line: &str) -> Option<usize> {
    let (before, after) = line.split_once('#')?;
    let is_quoted = before.matches('"').count() % 2 == 1;
    ((after.is_empty() || after.starts_with(' ')) && !is_quoted).then_some(before.len())
}

/// The first character inside a cell, if any cell has one.
pub fn first_character(line: &str) -> Option<char> {
    line.chars().find(|&c| !c.is_whitespace() && !matches!(c, ',' | ';' | '"' | '\''))
}

/// Whether a letter comes before any digit, bracket or `#`.
pub fn starts_with_letter(line: &str) -> bool {
    regex!(r"^[^\pN\[(#]*[\pL\x{fffd}]").is_match(line)
}

/// A separator that `line` has outside quotes, if possible one of `neighbour` too, or else a space.
pub fn separator(line: &str, neighbour: &str) -> char {
    let is_used = |&c: &char| line.split('"').step_by(2).any(|part| part.contains(c));
    SEPARATORS.into_iter().filter(is_used).min_by_key(|&c| !neighbour.contains(c)).unwrap_or(' ')
}

/// Whether the line's `#` begins a cell, such as a spreadsheet's error, and no comment. That takes
/// a word in capitals with data after it or, within a table of some `width`, an error's signs.
pub fn starts_with_cell(line: &str, width: Option<usize>) -> bool {
    let pattern =
        regex!(r#"^[\s,;"]*#([^\p{Ll}\s,;"]*[[\pL--\p{Ll}]#][^\p{Ll}\s,;"]*)"?([,;\t].*| +#.*|)$"#);
    let Some((_, [word, rest])) = pattern.captures(line).map(|it| it.extract()) else {
        return false;
    };
    let is_error = |width| {
        word.contains('/') || word.ends_with(['!', '?']) && (width == 1 || !rest.is_empty())
    };
    regex!(r#"^[,;\t][\s,;"]*[0-9#]"#).is_match(rest) || width.is_some_and(is_error)
}

/// Whether a line above the first board is a title or a header. `above` is the title before it.
pub fn is_title(line: &str, above: &str) -> bool {
    let separator = separator(line, above);
    let split = |text| csv::split(text, separator).unwrap_or_else(|_| vec![line.into()]);
    if !starts_with_letter(line) {
        // The header that pandas writes with an index is like `,0,1`.
        let is_pandas = |cells: &[String]| cells[0].is_empty() && names::numbered(&cells[1..]) > 0;
        return line.starts_with([separator, '"']) && separator != ' ' && is_pandas(&split(line));
    }
    let cells = split(line);
    let is_number = |cell: &&String| cell.parse::<f64>().is_ok() || numbers::board(cell).is_ok();
    // One number after a space is prose, as in "Week 3" or "May 5, 2026", unless it is in a table.
    match cells.iter().filter(is_number).take(2).count() {
        _ if !cells[0].is_empty() && names::has_index(&cells) => true,
        0 => true,
        _ if separator == ' ' => !cells.iter().rev().take(2).all(|cell| is_number(&cell)),
        1 => line.contains(", ") && split(above).len() != cells.len(),
        _ => false,
    }
}

/// Whether a line of `names` reads like `Find the winner`, `Week 3` or `Nim, and its winner`.
pub fn is_sentence(line: &str, names: &[String], separator: char) -> bool {
    if separator != ' ' {
        let has_clauses =
            line.contains(&format!("{separator} ")) && names.iter().any(|it| it.contains(' '));
        return has_clauses && (names.len() == 2 || line.contains(char::is_numeric));
    }
    let is_capital = |name: &String| name.starts_with(char::is_uppercase);
    names.iter().any(|name| name.ends_with(':') || !name.contains(char::is_alphabetic))
        || is_capital(&names[0]) && !names.iter().all(is_capital)
}
