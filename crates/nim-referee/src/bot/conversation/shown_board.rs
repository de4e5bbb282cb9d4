//! Reads a board as a program shows it to a person: in numbers, or drawn.

use nim_core::{Fault, parse_number};
use nim_text::quoted;
use regex::{Captures, regex};

/// Stands in for a row's label. No board is drawn with it.
const LABEL: char = '\0';

/// The size of each row. Only a blank text has none.
pub fn rows(text: &str) -> Result<Vec<u64>, Fault> {
    // In 1-3-5 a dash parts the numbers, and elsewhere it is a sign.
    let number = regex!(r"(\B-)?[0-9]+");
    let bare = without_labels(text);
    if number.is_match(&bare) {
        return number.find_iter(&bare).map(|found| Ok(parse_number(found.as_str())?)).collect();
    }
    drawn_rows(&bare).ok_or_else(|| {
        Fault::Unreadable(format!("{} has neither numbers nor drawn rows", quoted(text)))
    })
}

/// Replaces each label such as `Row 2:`, `2 =`, `row 2 has`, `B:` or `Pile:` with [`LABEL`].
fn without_labels(text: &str) -> String {
    let label = regex!(
        r"(?mx) (?<word> \b\pL+ \ * )? \#? [0-9]+ \ * ( :(?<next>[^0-9]|$) | = | \bhas\b )
        | ^ [\pL\ ]+ :"
    );
    let replace = |found: &Captures| {
        // In `1: XX 2: XXX`, what seems to be the label's word is the row before it.
        let word = found.name("word").map_or("", |word| word.as_str());
        let kept = if is_one_mark_repeated(&marks(word)) { word } else { "" };
        format!("{kept}{LABEL}{}", found.name("next").map_or("", |next| next.as_str()))
    };
    label.replace_all(text, replace).into()
}

/// The rows of a drawing, all of which must be of one mark.
fn drawn_rows(text: &str) -> Option<Vec<u64>> {
    let rows: Vec<Vec<char>> = text.lines().flat_map(rows_in_line).map(marks).collect();
    let all = rows.concat();
    // A lone dash more often means "none" than one stick.
    let is_drawing = all.is_empty() || is_one_mark_repeated(&all) && all != ['-'];
    is_drawing.then(|| rows.iter().map(|row| row.len() as u64).collect())
}

/// A row stands in brackets, after a label, or between commas.
fn rows_in_line(line: &str) -> Vec<&str> {
    let brackets = regex!(r"[(\[][^()\[\]]*[)\]]");
    if brackets.is_match(line) && marks(&brackets.replace_all(line, "")).is_empty() {
        return brackets.find_iter(line).map(|row| row.as_str()).collect();
    }
    let mut parts = line.split(LABEL);
    let unlabelled = parts.next().unwrap_or_default().split(',');
    unlabelled.filter(|row| !marks(row).is_empty()).chain(parts).collect()
}

/// The characters that may be sticks, without what only arranges or styles them.
fn marks(row: &str) -> Vec<char> {
    row.chars().filter(|&c| !c.is_whitespace() && !"()[],'\"\u{fe0f}".contains(c)).collect()
}

fn is_one_mark_repeated(marks: &[char]) -> bool {
    marks.first().is_some_and(|first| marks.iter().all(|mark| mark == first))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_read_as_programs_show_them() {
        for (text, expected) in [
            ("1-3-5", &[1, 3, 5][..]),
            ("3:4:5", &[3, 4, 5]),
            ("Row 1: 2, row 2 has 3, row 3 = 1", &[2, 3, 1]),
            ("Pile: 7 coins", &[7]),
            ("X X X (3)", &[3]),
            (" X X X ", &[3]),
            ("OOO", &[3]),
            ("Pile: ●️ ●️", &[2]),
            ("|\n\n|||\n", &[1, 3]),
            ("Row 1: X\nRow 2:\nRow 3:X X\n", &[1, 0, 2]),
            ("A: **\nHeap B: ***", &[2, 3]),
            ("1: oo 2: ooo 3:", &[2, 3, 0]),
            ("Row 1: ||, Row 2: |", &[2, 1]),
            ("XX, XXX", &[2, 3]),
            ("((X) () (X X X))", &[1, 0, 3]),
            ("[['|'], ['|', '|']]", &[1, 2]),
            (" \n", &[]),
        ] {
            assert_eq!(rows(text).as_deref(), Ok(expected), "{text}");
        }
    }

    #[test]
    fn other_text_is_never_an_empty_board() {
        for text in ["three sticks", "(empty)", "X O X", "XXX\n---", "Row 1: -", "see (X)"] {
            assert!(matches!(rows(text), Err(Fault::Unreadable(_))), "{text}");
        }
    }
}
