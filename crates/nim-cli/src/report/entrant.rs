//! What the reports say about one entrant, apart from how well it played.

use std::io::{self, Write};

use nim_referee::{Entrant, faults, repeat};
use serde::Serialize;

use super::figures;

/// The fields that tell which student an entrant is.
#[derive(Serialize)]
pub struct Identity {
    id: Option<String>,
    path: Option<String>,
}

impl Identity {
    pub const COLUMNS: [&str; 2] = ["id", "path"];

    pub fn of(entrant: &Entrant) -> Self {
        let path = entrant.path.as_ref().map(|path| path.to_string_lossy().into());
        Self { id: entrant.student().and_then(|student| student.id.clone()), path }
    }

    pub fn cells(self) -> [String; 2] {
        [self.id, self.path].map(Option::unwrap_or_default)
    }
}

/// A cell for each kind of fault.
pub fn fault_cells(entrant: &Entrant) -> [String; 4] {
    figures::fault_counts(entrant.conduct.faults.counts).map(|count| count.to_string())
}

pub fn error_cell(entrant: &Entrant) -> String {
    faults::summary(entrant.conduct.error.as_deref().unwrap_or_default()).into()
}

/// Writes why an entrant did not run, its faults, and the rest of its standard error.
pub fn write_faults(out: &mut impl Write, entrant: &Entrant) -> io::Result<()> {
    let conduct = &entrant.conduct;
    for remark in [conduct.error.as_deref(), conduct.advice()].into_iter().flatten() {
        writeln!(out, "\nNote: {}", faults::indented(remark, "").join("\n"))?;
    }
    if conduct.faults.counts.total() > 0 {
        let lines = conduct.faults.lines().join("\n");
        writeln!(out, "\nFaults: {}\n{lines}", conduct.faults.counts)?;
    }
    let rest = faults::quote_standard_error(&conduct.last_errors);
    if !rest.is_empty() {
        writeln!(out, "\n{}", faults::indented(&rest, "").join("\n"))?;
    }
    Ok(())
}

/// Writes the faults for a student's own file, where a traceback must not show the teacher's folders.
pub fn write_faults_for_student(out: &mut impl Write, entrant: &Entrant) -> io::Result<()> {
    let mut text = Vec::new();
    write_faults(&mut text, entrant)?;
    out.write_all(repeat::with_short_paths(&String::from_utf8_lossy(&text)).as_bytes())
}
