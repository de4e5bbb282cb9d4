//! The lines that go to a bot and come back.

use nim_core::{Board, Fault, Move, ParseError, Rules, parse_number};
use serde::{Deserialize, Serialize};

pub fn question(board: &Board, rules: &Rules) -> String {
    #[derive(Serialize)]
    struct Question<'a> {
        board: &'a Board,
        rules: &'a Rules,
    }

    serde_json::to_string(&Question { board, rules }).expect("a position is plain JSON") + "\n"
}

/// Reads `4 1`, a pair as most languages print one, a move in JSON, or for one row the take alone.
/// The program calls its first row `first_row`, and the move's rows count from 1.
pub fn answer(line: &str, board: &Board, first_row: usize) -> Result<Move, Fault> {
    let next = as_written(line, board, first_row)?;
    Ok(Move::new(next.row().saturating_add(1 - first_row), next.take())?)
}

fn as_written(line: &str, board: &Board, first_row: usize) -> Result<Move, Fault> {
    /// Unlike a `Move`, these may take 0 or less, so that the fault can say so.
    #[derive(Deserialize)]
    struct Fields {
        row: usize,
        take: i128,
    }

    let line = line.trim_start_matches('\u{feff}').trim();
    if let Ok(Fields { row, take }) = serde_json::from_str(line) {
        return numbered_move(row, &take.to_string());
    }
    if board.rows().len() == 1 && line.parse::<i128>().is_ok() {
        return numbered_move(first_row, line);
    }
    let unquoted = line.trim_start_matches('\'');
    let inside = |(open, close)| unquoted.strip_prefix(open)?.strip_suffix(close);
    let pair = [('(', ')'), ('[', ']')].into_iter().find_map(inside).unwrap_or(line);
    pair.parse().or_else(|error| match error {
        ParseError::Negative(take) if !pair.trim().starts_with('-') => numbered_move(1, &take),
        error => Err(error.into()),
    })
}

fn numbered_move(row: usize, take: &str) -> Result<Move, Fault> {
    match parse_number(take) {
        Err(ParseError::Negative(take)) => {
            Err(Fault::Unreadable(format!("it took {take}, but a move takes at least 1")))
        }
        take => Ok(Move::new(row, take?)?),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str, board: &str) -> Result<String, Fault> {
        answer(line, &board.parse().unwrap(), 1).map(|next| next.to_string())
    }

    #[test]
    fn answers_come_in_many_forms() {
        let json = r#"{"take": 1, "row": 4}"#;
        for line in ["4 1\r\n", "(4, 1)", "[4, 1]", "'(4 1)", "[4 1]", json, "\u{feff}4 1"] {
            assert_eq!(read(line, "1,3,5,7").as_deref(), Ok("4 1"), "{line}");
        }
        assert_eq!(read("3", "9").as_deref(), Ok("1 3"));
        for line in ["3", "(4, 1]", "[4, 1, 1]", r#"{"row": 4}"#, ""] {
            assert!(matches!(read(line, "1,3,5,7"), Err(Fault::Unreadable(_))), "{line}");
        }
        for line in ["-3", "1 -3", "(1, -3)", r#"{"row": 1, "take": -3}"#] {
            assert!(read(line, "9").unwrap_err().to_string().contains("took -3"), "{line}");
        }
        for line in ["0", "(1, 0)", r#"{"row": 1, "take": 0}"#] {
            assert!(matches!(read(line, "9"), Err(Fault::Illegal(_))), "{line}");
        }
    }
}
