//! The entrants that need review, grouped by the likely cause.

use std::collections::BTreeMap;
use std::io::{self, Write};

use nim_play::players::shown_name;
use nim_referee::{Entrant, ReviewCause, faults};
use nim_text::escape;

/// A sentence for a class of several programs that all need review.
pub fn whole_class<'a>(entrants: impl IntoIterator<Item = &'a Entrant>) -> Option<String> {
    let programs: Vec<_> = entrants.into_iter().filter(|one| one.is_program()).collect();
    let count = programs.len();
    let what = if programs.iter().all(|one| one.conduct.is_unheard()) {
        format!("None of the {count} programs could be heard")
    } else {
        format!("All {count} programs need review")
    };
    (count > 1 && programs.iter().all(|one| one.conduct.needs_review()))
        .then(|| format!("{what}, so the flags probably do not fit this class."))
}

/// Lists the entrants that need review, grouped by cause, each group with its remedy. An entrant's
/// line of the table of marks, if it has one, comes with it.
pub fn write_groups<'a>(
    out: &mut impl Write,
    entrants: impl Iterator<Item = (&'a Entrant, Option<&'a String>)>,
) -> io::Result<()> {
    let mut groups = BTreeMap::<ReviewCause, Vec<_>>::new();
    for (entrant, line) in entrants {
        if let Some(cause) = entrant.review_cause() {
            groups.entry(cause).or_default().push((entrant, line));
        }
    }
    for (cause, members) in &groups {
        writeln!(out, "\nNeeds review: {}.", cause.heading())?;
        super::paragraph(out, &format!("{}.", cause.remedy()))?;
        members
            .iter()
            .filter_map(|&(_, line)| line)
            .try_for_each(|line| writeln!(out, "{line}"))?;
        for (entrant, _) in members {
            let conduct = &entrant.conduct;
            let first_fault = conduct.faults.first_in_brief.as_deref();
            if let Some(remark) = conduct.error.as_deref().or(conduct.advice()).or(first_fault) {
                writeln!(
                    out,
                    "  {}: {}",
                    shown_name(&entrant.name),
                    escape(faults::summary(remark))
                )?;
            }
        }
    }
    if groups.values().flatten().any(|(entrant, _)| entrant.student().is_some()) {
        writeln!(out, "\n--exceptions gives one student other flags than the class.")?;
    }
    Ok(())
}
