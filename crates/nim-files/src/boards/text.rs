//! What is no board: comments, titles and the names of columns.

use regex::regex;

use super::numbers;
use crate::csv::{SEPARATORS, unpadded};

/// A title or a comment above the first board.
#[derive(Clone, Default)]
pub struct TextLine {
    pub number: u64,
    pub text: String,
    pub is_comment: bool,
}

pub fn last_title(above: &[TextLine]) -> &str {
    above.iter().rfind(|line| !line.is_comment).map_or("", |line| &line.text)
}

pub fn has_index(names: &[impl AsRef<str>]) -> bool {
    names
        .first()
        .is_some_and(|name| regex!("(?i)^(|#|id|index|unnamed: 0)$").is_match(name.as_ref()))
}

/// The first name with a word, such as the `move` of `bestMove`, that shows it to be no row's.
pub fn label<T: AsRef<str>>(names: &[T]) -> Option<&str> {
    let words = regex!(
        r"(?ix)(^|\PL)(action|answer|class|grundy|id|index|label|lose[rs]?|losing|loss|lost|moves?|name
        |nimsum|outcome|player|remove|result|reward|score|solution|sum|take[ns]?|target|turn|unnamed
        |verdict|wins?|winner|winning|won|xor)(\PL|$)"
    );
    let word_break = regex!(r"(\p{Ll})(\p{Lu})");
    names.iter().map(T::as_ref).find(|name| words.is_match(&word_break.replace_all(name, "$1 $2")))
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

pub fn starts_with_letter(line: &str) -> bool {
    first_character(line).is_some_and(|c| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER)
}

/// A separator that `line` has outside quotes, if possible one of `neighbour` too, or else a space.
pub fn separator(line: &str, neighbour: &str) -> char {
    let is_used = |&c: &char| line.split('"').step_by(2).any(|part| part.contains(c));
    SEPARATORS.into_iter().filter(is_used).min_by_key(|&c| !neighbour.contains(c)).unwrap_or(' ')
}

/// The first cells at any separator, which are enough to tell text from data in a line of any size.
pub fn rough_cells(line: &str) -> Vec<&str> {
    let start = line.char_indices().nth(100_000).map_or(line, |(end, _)| &line[..end]);
    let cells = start.split(SEPARATORS).take(1000).map(|cell| cell.trim().trim_matches('"'));
    unpadded(&cells.collect::<Vec<_>>()).to_vec()
}

/// Whether the line's `#` begins a spreadsheet's error cell, and no comment. `#WERT!` looks like
/// `#NOTE!`, so without any separator it counts only in a file of one column.
pub fn starts_with_error_cell(line: &str, has_one_column: bool) -> bool {
    let found = regex!(r#"^[\s,;"]*#([^\p{Ll}\s,;"]+)(?:([\s,;"]+)([0-9#]|$)|$)"#).captures(line);
    let Some(found) = found else { return false };
    let [word, gap, data] = [1, 2, 3].map(|group| found.get(group).map_or("", |it| it.as_str()));
    let is_word = word.contains(char::is_alphabetic) || word.ends_with("##");
    let has_mark = is_word && word.contains(['!', '?']);
    regex!(r"\pL/|^(NV|YOK|HIÁNYZIK|NENÍ_K_DISPOZICI|NEDOSTUPNÝ)$").is_match(word)
        || has_mark && (has_one_column || gap.contains(SEPARATORS) || !data.is_empty())
        || is_word && gap.contains(SEPARATORS) && !data.is_empty()
}

/// Whether a line above the first board is a title or a header. `above` is the title before it.
pub fn is_title(line: &str, above: &str) -> bool {
    let cells = rough_cells(line);
    let is_number = |word: &str| word.parse::<f64>().is_ok() || numbers::board(word).is_ok();
    let is_missing = |word| regex!("(?i)^(n/?a|null|none|nil|missing|err:.*)$").is_match(word);
    let words = || cells.iter().flat_map(|cell| cell.split_whitespace());
    if has_numbers_for_names(&cells) {
        return true;
    } else if !starts_with_letter(line) || words().all(|word| is_number(word) || is_missing(word)) {
        return false;
    }
    // One number after a space is prose, as in "Week 3" or "May 5, 2026", unless it is in a table.
    match cells.iter().filter(|cell| is_number(cell)).count() {
        0 => words().rev().take(2).take_while(|word| is_number(word)).count() < 2,
        1 => line.contains(", ") && rough_cells(above).len() != cells.len(),
        _ => false,
    }
}

/// Whether the cells are a header like `id,1,2`, or like pandas' `,0,1` and `0,1,label`.
fn has_numbers_for_names(cells: &[&str]) -> bool {
    let names = cells.strip_prefix(&[""]).unwrap_or(cells);
    let numbered = names.iter().enumerate().take_while(|(n, name)| n.to_string() == **name).count();
    let verdict = regex!("(?i)^(wins?|winning|won|loses?|losing|loss|lost)$");
    let is_label = |name: &&str| !verdict.is_match(name) && label(&[name]).is_some();
    has_index(cells) && (!cells[0].is_empty() || numbered == names.len())
        || numbered > 0 && names[numbered..].iter().any(is_label)
}
