//! What is no board: comments, and the titles and the header above the first board.

use regex::regex;

use super::{names, numbers};
use crate::csv::{self, SEPARATORS, unpadded};
use crate::header::Header;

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
fn is_sentence(line: &str, names: &[String], separator: char) -> bool {
    if separator != ' ' {
        let has_clauses =
            line.contains(&format!("{separator} ")) && names.iter().any(|it| it.contains(' '));
        return has_clauses && (names.len() == 2 || line.contains(char::is_numeric));
    }
    let is_capital = |name: &String| name.starts_with(char::is_uppercase);
    names.iter().any(|name| name.ends_with(':') || !name.contains(char::is_alphabetic))
        || is_capital(&names[0]) && !names.iter().all(is_capital)
}

/// The header above a first line of `data`: the line with the most of the `wanted` names or, without
/// any, the nearest that has a name for each cell. One that leaves no doubt beats a line of units.
pub fn find_header(
    above: &[TextLine],
    data: &str,
    (data_separator, width): (char, usize),
    wanted: &[&str],
) -> Option<Header> {
    // R gives its row names no heading, and quotes them where it does not quote numbers.
    let has_row_names = data.starts_with('"') && data.matches('"').count() < 2 * width;
    let lacks_first = |names: &[String]| has_row_names && unpadded(names).len() + 1 == width;
    let fit = |header: &Header, text: &str| {
        let names = unpadded(&header.names);
        let is_comment = above.iter().any(|line| line.number == header.line && line.is_comment);
        let is_spaced = header.separator == ' ';
        let count = names.len() + usize::from(lacks_first(names));
        let has_signs =
            names::has_index(names) && !names[0].is_empty() || names::series(names).is_some();
        let columns = names::row_columns(names);
        let fits = match count.cmp(&width) {
            _ if header.separator != separator(text, data) => false,
            _ if !wanted.is_empty() => true,
            _ if names.len() < 2 => false,
            order if is_comment => order.is_eq() && !is_spaced && is_header_in_comment(text, names),
            order if is_spaced && order.is_ne() => false,
            // An index or a series of names shows a header, whatever else the line looks like.
            _ if has_signs && !matches!(columns, Ok(None)) => true,
            order => {
                let is_prose = !has_signs && is_sentence(text, names, header.separator);
                order.is_ge() && header.separator == data_separator && !is_prose
            }
        };
        let found = wanted.iter().filter(|name| header.has(name)).count();
        fits.then_some((found, !is_comment, columns.is_ok()))
    };
    let mut header =
        Header::find(above.iter().rev().map(|line| (line.number, unmarked(&line.text))), fit)?;
    if lacks_first(&header.names) {
        header.names.insert(0, String::new());
    }
    Some(header)
}

/// Whether the `names` of a comment's `text` are those of a header, and no words or numbers.
fn is_header_in_comment(text: &str, names: &[String]) -> bool {
    let is_prose = text.contains(", ") && names.iter().any(|name| name.contains(' '));
    names[0] == "#" || is_title(text, "") && !is_prose
}

/// In `#,a,b` the sign names the index. In `# a,b` it only marks the header.
fn unmarked(line: &str) -> &str {
    let line = line.trim_matches(' ');
    line.strip_prefix('#').filter(|rest| !rest.starts_with(SEPARATORS)).unwrap_or(line)
}
