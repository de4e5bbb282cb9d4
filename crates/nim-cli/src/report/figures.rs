//! Counts, shares and faults as a report shows them.

use nim_core::{Faults, Rate, Score};
use nim_referee::Games;
use nim_text::count;

pub const FAULT_KINDS: [&str; 4] = ["illegal", "unreadable", "timeout", "exited"];

/// A percentage that is never rounded to all or nothing.
pub fn percent(share: f64) -> String {
    match share * 100.0 {
        percent if percent > 0.0 && percent < 0.05 => "<0.1%".into(),
        percent if (99.95..100.0).contains(&percent) => ">99.9%".into(),
        percent => format!("{percent:.1}%"),
    }
}

/// A mark with two decimals, which is never rounded up to full marks.
pub fn mark(mark: f64) -> String {
    format!("{:.2}", if mark < 100.0 { mark.min(99.99) } else { mark })
}

pub fn kept(score: &Score) -> String {
    let chances = count(score.chances(), "won position");
    match score.kept_rate().map(Rate::share) {
        Some(share) => format!("{} of {chances} ({})", score.kept(), percent(share)),
        None => "n/a (it never had a won position)".into(),
    }
}

pub fn games(Games { played, perfect, .. }: Games) -> String {
    format!("{perfect} of {played} perfect")
}

/// The count of each of the `FAULT_KINDS`.
pub fn fault_counts(faults: Faults) -> [u64; 4] {
    [faults.illegal(), faults.unreadable(), faults.timeout(), faults.exited()]
}

/// The counts of the kinds of fault that occurred.
pub fn faults(faults: Faults) -> String {
    let kinds = fault_counts(faults).into_iter().zip(FAULT_KINDS).filter(|&(count, _)| count > 0);
    kinds.map(|(count, kind)| format!("{count} {kind}")).collect::<Vec<_>>().join(", ")
}
