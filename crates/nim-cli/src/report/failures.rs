//! The positions in which a graded player went wrong.

use std::io::{self, Write};

use nim_core::{Failure, Fault, Grade, IllegalMove, Move, Standard};
use nim_play::words;
use nim_text::escape;

use nim_referee::faults;

/// How many winning moves are listed.
const SHOWN: usize = 10;

pub fn list(out: &mut impl Write, grade: &Grade, standard: Standard) -> io::Result<()> {
    if !grade.failures().is_empty() {
        writeln!(out, "\nThe smallest positions that went wrong:")?;
    }
    grade.failures().iter().try_for_each(|failure| describe(out, failure, standard))
}

fn describe(out: &mut impl Write, failure: &Failure, standard: Standard) -> io::Result<()> {
    let is_one_pile = failure.board().rows().len() == 1;
    let taking = |next: Move| match is_one_pile && next.row() == 1 {
        true => next.take().to_string(),
        false => words::taking(next),
    };
    let played = match (failure.played(), failure.fault()) {
        (Some(next), _) => format!("took {}", taking(next)),
        (None, Some(Fault::Illegal(IllegalMove::ZeroTake))) => "took 0".into(),
        (None, Some(Fault::Unreadable(_))) => "no legal move".into(),
        (None, _) => "no move".into(),
    };
    let mut winning: Vec<String> =
        failure.iter_winning_moves().take(SHOWN + 1).map(taking).collect();
    if let Some(last) = winning.get_mut(SHOWN) {
        *last = "one of the others".into();
    }
    let right = match (winning.is_empty(), standard == Standard::OneMove) {
        (true, _) => "any legal move would do".into(),
        (false, true) => format!("to win on the spot, take {}", winning.join(" or ")),
        (false, false) => format!("to win, take {}", winning.join(" or ")),
    };
    writeln!(out, "  {}: {played}; {right}", nim_text::brief(failure.board()))?;
    // Any other fault is long, and is told once elsewhere.
    let illegal = failure.fault().filter(|fault| matches!(fault, Fault::Illegal(_)));
    illegal.map_or(Ok(()), |fault| {
        writeln!(out, "    {}", escape(faults::describe(fault, failure.board())))
    })
}
