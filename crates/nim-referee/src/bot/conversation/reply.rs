//! Finds moves in what a program prints, by the pattern of `--reply`.

use std::borrow::Cow;
use std::iter;

use anyhow::{Result, ensure};
use nim_core::{Board, Fault, Move};
use nim_text::{brief, quoted};
use regex::bytes::{Captures, Regex};
use regex::regex;

use super::{Heard, OwnMove, bad_regex, shown_board};
use crate::bot::protocol;

#[derive(Clone)]
pub struct ReplyPattern(Regex);

impl ReplyPattern {
    pub fn new(pattern: &str) -> Result<Self> {
        let reply =
            Self(Regex::new(pattern).map_err(|error| bad_regex("--reply", pattern, error))?);
        ensure!(
            reply.has_group("take") || reply.has_group("left"),
            r"--reply needs a group such as (?<take>\d+), or (?<left>.*) for the board after the move"
        );
        Ok(reply)
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    pub fn has_group(&self, name: &str) -> bool {
        self.0.capture_names().any(|group| group == Some(name))
    }

    pub fn is_match(&self, output: &str) -> bool {
        self.0.is_match(output.as_bytes())
    }

    /// Fails if the pattern cannot say which row of `board` a move takes from.
    pub fn check_fits(&self, board: &Board) -> Result<()> {
        ensure!(
            board.rows().len() == 1 || self.has_group("row") || !self.has_group("take"),
            r"--reply needs a group such as (?<row>\d+), or else boards of one row, as with --up-to 30"
        );
        Ok(())
    }

    pub fn heard(&self, output: &str, board: &Board) -> Heard {
        let Some(groups) = self.find_move(output, board) else { return Heard::Nothing };
        // A match in an unfinished line, or of too few rows, may be the start of a longer one.
        let has_ended =
            output.as_bytes()[groups.get_match().end().saturating_sub(1)..].contains(&b'\n');
        let left = board_left(&groups).and_then(|left| shown_board::rows(&left).ok());
        let lacks_rows = left.is_some_and(|left| left.len() < board.rows().len());
        if has_ended && !lacks_rows { Heard::Enough } else { Heard::Perhaps }
    }

    /// The program's move on `board`, with rows from 1, or `None` if nothing matches.
    pub fn move_on(
        &self,
        board: &Board,
        output: &str,
        first_row: usize,
    ) -> Option<Result<Move, Fault>> {
        let groups =
            self.find_move(output, board).or_else(|| self.0.captures(output.as_bytes()))?;
        Some(read_move(&groups, board, first_row))
    }

    /// Each board that the program chose, with its move.
    pub fn own_moves(&self, output: &str, first_row: usize) -> Result<Vec<OwnMove>, Fault> {
        let own_move = |groups: Captures| {
            let text = group(&groups, "board").unwrap_or_default();
            let board = Board::new(shown_board::rows(&text)?)
                .map_err(|_| Fault::Unreadable(format!("{} is no board", quoted(&text))))?;
            Ok(OwnMove { answer: read_move(&groups, &board, first_row), board })
        };
        let mut moves: Vec<_> =
            self.0.captures_iter(output.as_bytes()).map(own_move).collect::<Result<_, Fault>>()?;
        // A program whose input has ended may print its last turn over and over.
        moves.dedup_by(|next, earlier| next.board == earlier.board);
        Ok(moves)
    }

    /// The first match that can be a move. Many programs print the board before their move too.
    fn find_move<'a>(&self, output: &'a str, board: &Board) -> Option<Captures<'a>> {
        let has_lost_no_stick = |left: Cow<str>| {
            let sticks = |rows: Vec<u64>| rows.into_iter().map(u128::from).sum::<u128>();
            shown_board::rows(&left).is_ok_and(|rows| sticks(rows) >= board.sticks())
        };
        self.0
            .captures_iter(output.as_bytes())
            .find(|groups| !board_left(groups).is_some_and(has_lost_no_stick))
    }
}

fn group<'a>(groups: &Captures<'a>, name: &str) -> Option<Cow<'a, str>> {
    groups.name(name).map(|group| String::from_utf8_lossy(group.as_bytes()))
}

/// The text of the group `left`, where no group `take` states the move outright.
fn board_left<'a>(groups: &Captures<'a>) -> Option<Cow<'a, str>> {
    group(groups, "left").filter(|_| groups.name("take").is_none())
}

fn read_move(groups: &Captures, board: &Board, first_row: usize) -> Result<Move, Fault> {
    if let Some(left) = board_left(groups) {
        return move_that_leaves(&left, board);
    }
    let row = match group(groups, "row").unwrap_or_default().trim() {
        letter if regex!("^[a-zA-Z]$").is_match(letter) => {
            let index = letter.as_bytes()[0].to_ascii_lowercase() - b'a';
            (usize::from(index) + first_row).to_string()
        }
        number => number.into(),
    };
    let take = group(groups, "take").unwrap_or_default();
    protocol::answer(&format!("{row} {}", take.trim()), board, first_row)
}

/// The move that turns `board` into the board in `text`, which may leave out the empty rows.
fn move_that_leaves(text: &str, board: &Board) -> Result<Move, Fault> {
    let mut before: Vec<_> = iter::zip(1.., board.rows().iter().copied()).collect();
    let mut after = shown_board::rows(text)?;
    if after.len() != before.len() {
        before.retain(|&(_, sticks)| sticks > 0);
        after.retain(|&sticks| sticks > 0);
    }
    if after.len() + 1 == before.len() {
        let kept = iter::zip(&before, &after).take_while(|((_, old), new)| old == *new).count();
        after.insert(kept, 0);
    }
    let changes: Vec<_> =
        iter::zip(&before, &after).filter(|((_, old), new)| old != *new).collect();
    match changes[..] {
        [(&(row, old), &new)] if new < old && after.len() == before.len() => {
            Ok(Move::new(row, old - new)?)
        }
        _ => Err(Fault::Unreadable(format!("no move on {} leaves {}", brief(board), quoted(text)))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(pattern: &str, output: &str, board: &str) -> Result<String, Fault> {
        let reply = ReplyPattern::new(pattern).unwrap();
        let answer = reply.move_on(&board.parse().unwrap(), output, 1).unwrap();
        answer.map(|next| next.to_string())
    }

    #[test]
    fn a_move_is_told_from_the_board_that_it_leaves() {
        let left = |output| read("Now:(?<left>.*)", output, "2,0,3,4");
        for (output, next) in [
            ("Now: [2, 0, 1, 4]", "3 2"),
            ("Now: 2-0-3-0", "4 4"),
            ("Now: 2 1 4", "3 2"),
            ("Now: Row 1: 2, row 2: 0, row 3 has 3, row 4 = 1", "4 3"),
            ("Now: 2 4", "3 3"),
            ("Now: XX, X, XXXX", "3 2"),
            ("Now: 3 0 3 4\nNow: 2 0 3 4\nNow: 1 0 3 4\nNow: 0 0 0 0", "1 1"),
        ] {
            assert_eq!(left(output).as_deref(), Ok(next), "{output}");
        }
        for output in
            ["Now: 2 0 3 4", "Now: 1 0 1 4", "Now: 2 0 -1 4", "Now: 2", "Now: none", "Now: 4 3 1"]
        {
            assert!(matches!(left(output), Err(Fault::Unreadable(_))), "{output}");
        }
        assert_eq!(read("Now:(?<left>.*)", "Now: []", "0,3").as_deref(), Ok("2 3"));
    }

    #[test]
    fn a_take_comes_before_the_board_left_and_a_row_may_be_a_letter() {
        assert_eq!(read(r"(?<take>\d), (?<left>\d) left", "2, 9 left", "5").as_deref(), Ok("1 2"));
        assert_eq!(read(r"(?<take>\d) from (?<row>.)", "2 from C", "1,1,3").as_deref(), Ok("3 2"));
    }
}
