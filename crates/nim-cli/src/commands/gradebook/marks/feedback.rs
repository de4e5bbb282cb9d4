//! The text that goes to one student. But for the command at its end, it has none of our terms.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use nim_core::Standard;
use nim_play::words;
use nim_referee::Entrant;
use nim_referee::bot::RowNumbering;
use nim_referee::repeat::Repeat;
use nim_text::{count, escape};

use super::{MarkedEntrant, Marks};
use crate::report::entrant::write_faults_for_student;
use crate::report::{failures, figures, shell};

const COVERAGE: &str =
    "The mark covers only the computer's moves, and not your prompts, messages or code.";

pub fn write(out: &mut impl Write, marks: &Marks, mark: &MarkedEntrant) -> io::Result<()> {
    let MarkedEntrant { entrant, grade, .. } = *mark;
    let rounded = figures::mark(mark.mark);
    writeln!(out, "{}: {rounded} of 100, with {} right", escape(&entrant.name), grade.right())?;
    writeln!(out, "{COVERAGE}")?;
    if let Some(cause) = entrant.review_cause() {
        writeln!(out, "This mark needs a teacher's review. {}.", cause.heading())?;
    }
    writeln!(out, "\n{}", words::rules(marks.rules, "stick"))?;
    let source = if entrant.has_own_boards() { " from your program's own games" } else { "" };
    writeln!(out, "The mark is out of {}{source}.", count(marks.positions, "position"))?;
    let goal = if marks.standard == Standard::OneMove { "win on the spot" } else { "force a win" };
    writeln!(out, "A right move is legal and, where some move can {goal}, is such a move.")?;
    let games = entrant.conduct.games;
    let undone = games.map_or(0, |games| games.undone);
    if let unreached @ 1.. = marks.positions - grade.score().turns() - undone {
        writeln!(out, "It never got to {unreached} of the positions, which count as wrong.")?;
    }
    if undone > 0 {
        writeln!(out, "In {undone} of the positions, a later mistake undid a right move.")?;
    }
    games.iter().try_for_each(|&games| writeln!(out, "Games: {}.", figures::games(games)))?;
    let numbers_otherwise = entrant.dialect().is_some_and(|it| it.rows != RowNumbering::default());
    if numbers_otherwise && grade.failures().iter().any(|it| it.board().rows().len() > 1) {
        writeln!(out, "Below, rows count from 1 and include empty ones, unlike in your program.")?;
    }
    failures::list(out, grade, marks.standard)?;
    write_faults_for_student(out, entrant)?;
    write_repeat_command(out, marks, entrant)
}

/// Whether a file begins as feedback does, in this release or an earlier one.
pub fn is_feedback(file: &Path) -> bool {
    const MAX_LINE_BYTES: u64 = 10_000;
    let first_line =
        || BufReader::new(File::open(file).ok()?.take(MAX_LINE_BYTES)).lines().next()?.ok();
    file.extension() == Some("txt".as_ref())
        && file.is_file()
        && first_line()
            .is_some_and(|line| line.contains(" of 100, with ") && line.ends_with(" right"))
}

fn write_repeat_command(out: &mut impl Write, marks: &Marks, entrant: &Entrant) -> io::Result<()> {
    let Some(Repeat { before, flags }) = Repeat::of(entrant) else { return Ok(()) };
    let place = match entrant.student() {
        Some(_) => ", in a folder with just your files, unzipped, and any wrapper that it names",
        None => "",
    };
    let command = format!(
        "{}nim-game grade {flags}{} --seed {}{} {}",
        before.map(|command| command + " && ").unwrap_or_default(),
        shell::flags(&marks.rules.clone().into()),
        marks.seed,
        marks.flags.class.limits.flags(),
        marks.flags.questions.flags(entrant.has_own_boards().then_some(marks.positions)),
    );
    writeln!(out, "\nTo repeat the check{place}:\n  {}", escape(command))
}
