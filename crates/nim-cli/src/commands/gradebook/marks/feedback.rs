//! The text that goes to one student.

use std::io::{self, Write};

use nim_referee::Entrant;
use nim_referee::bot::RowNumbering;
use nim_referee::repeat::Repeat;
use nim_text::escape;

use super::{MarkedEntrant, Marks};
use crate::report::entrant::write_faults_for_student;
use crate::report::{failures, figures, shell};

pub fn write(out: &mut impl Write, marks: &Marks, mark: &MarkedEntrant) -> io::Result<()> {
    let MarkedEntrant { entrant, grade, .. } = *mark;
    let rounded = figures::mark(mark.mark);
    writeln!(out, "{}: {rounded} of 100, with {} right", escape(&entrant.name), grade.right())?;
    if let Some(cause) = entrant.review_cause() {
        writeln!(out, "This mark needs a teacher's review. {}.", cause.heading())?;
    }
    let asked =
        marks.flags.questions.describe_to_student(marks.positions, entrant.has_own_boards());
    marks.write_heading(out, &asked)?;
    if let unasked @ 1.. = marks.positions - grade.score().turns() {
        writeln!(out, "It was not asked {unasked} of them, which count as wrong.")?;
    }
    let numbers_otherwise = entrant.dialect().is_some_and(|it| it.rows != RowNumbering::default());
    if numbers_otherwise && !grade.failures().is_empty() {
        writeln!(out, "Below, rows count from 1 and include empty ones, unlike in your program.")?;
    }
    failures::list(out, grade, marks.standard)?;
    write_faults_for_student(out, entrant)?;
    write_repeat_command(out, marks, entrant)
}

fn write_repeat_command(out: &mut impl Write, marks: &Marks, entrant: &Entrant) -> io::Result<()> {
    let Some(Repeat { before, flags }) = Repeat::of(entrant) else { return Ok(()) };
    let place = match entrant.student() {
        Some(_) => ", in a folder with just your files, unzipped, and any wrapper that it names",
        None => "",
    };
    let command = format!(
        "{}nim-game grade --as-gradebook {flags}{} --seed {}{} {}",
        before.map(|command| command + " && ").unwrap_or_default(),
        shell::flags(&marks.rules.clone().into()),
        marks.seed,
        marks.flags.class.limits.flags(),
        marks.flags.questions.flags(entrant.has_own_boards().then_some(marks.positions)),
    );
    writeln!(out, "\nTo repeat the check{place}:\n  {}", escape(command))
}
