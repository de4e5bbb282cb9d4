#![doc = include_str!("../README.md")]

use std::fmt::Display;

use nim_core::Board;

/// Spells out the characters that could steer a terminal or reorder its text.
pub fn escape(text: impl Display) -> String {
    let mut escaped = String::new();
    for c in text.to_string().chars() {
        if c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// Foreign text, escaped, and cut short past `chars` characters.
pub fn excerpt(text: &str, chars: usize) -> String {
    match text.char_indices().nth(chars) {
        Some((end, _)) => escape(&text[..end]) + "...",
        None => escape(text),
    }
}

/// An [`excerpt`] of foreign text, in quotation marks.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text, 200))
}

/// Puts a `'` wherever a spreadsheet could take the text for a formula, as OWASP advises. That is at
/// the start, and after a comma or a semicolon, since the file may be split at either. Tabs and
/// line breaks are spelt out, so they cannot start a cell.
pub fn inert_in_spreadsheet(cell: &str) -> String {
    const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    if !cell.contains(FORMULA_STARTS) {
        return escape(cell);
    }
    let guard = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(FORMULA_STARTS) { format!("'{}", escape(part)) } else { escape(part) }
    };
    cell.split_inclusive([',', ';']).map(guard).collect()
}

/// `text` as one word of a shell's command.
pub fn shell_word(text: &str) -> String {
    shlex::try_quote(text).map_or_else(|_| quoted(text), Into::into)
}

/// A number with its noun: "1 move", or "2 moves".
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// How many decimal digits `number` has.
pub fn digits(number: u64) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}

/// The word "even" or "odd".
pub fn parity(number: usize) -> &'static str {
    if number.is_multiple_of(2) { "even" } else { "odd" }
}

/// Items within a sentence: "1, 5 or 9", where the `conjunction` is "or".
pub fn list(items: &[String], conjunction: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => {
            format!("{} {conjunction} {last}", first.join(", "))
        }
        _ => items.concat(),
    }
}

/// Numbers with a `separator` between them, which reads the same in every language.
pub fn numbers(numbers: impl IntoIterator<Item = u64>, separator: &str) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(separator)
}

/// A board within a line of text. A board with many rows is shortened.
pub fn brief(board: &Board) -> String {
    const SHOWN: usize = 20;
    let rows = board.rows();
    if rows.len() <= SHOWN {
        return board.to_string();
    }
    let first: String = rows[..SHOWN].iter().map(|sticks| format!("{sticks},")).collect();
    format!("{first}... ({} rows)", rows.len())
}
