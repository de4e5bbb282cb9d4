//! Sentences on what is known about all lone rows, in one of Nim's relatives.

use nim_core::Ending;
use nim_relatives::{Game, Moves, Period, Ruleset, Solver};

/// The most sizes in one list.
const SHOWN: usize = 12;

pub fn period(Period { start, length }: Period) -> String {
    format!("The values repeat with period {length} from size {start} on.")
}

/// The formula or the period of all values, if one is proven.
pub fn proven_values(solver: &mut Solver<Ruleset>) -> Option<String> {
    let formula = match solver.game().named()? {
        Game::Nim | Game::Rook => "its size",
        Game::Lasker => "its size, but 3 and 4, 7 and 8, and so on change places",
        _ => return solver.period().map(period),
    };
    Some(format!("A row's value is {formula}."))
}

/// How far no period was found, and how the values seem to repeat.
pub fn unproven_values(solver: &Solver<Ruleset>) -> Option<String> {
    let last = solver.last_size()?;
    let seeming = solver.seems_to_repeat().map(|Period { start, length }| {
        format!("From size {start} to {last} the values seem to repeat every {length}. That is not proved.")
    });
    match solver.game().named() {
        Some(Game::Grundy) => Some("No period is proved for this game.".into()),
        Some(_) => seeming.or(Some(format!("No period was proved up to size {last}."))),
        None => seeming,
    }
}

/// All the sizes that lose, if they are proven.
pub fn losses(solver: &mut Solver<Ruleset>) -> Option<String> {
    match (solver.game().named()?, solver.ending()) {
        (Game::Lasker | Game::Nim | Game::Rook, Ending::Normal) => {
            Some("Only the empty row loses.".into())
        }
        (Game::Nim | Game::Rook, Ending::Misere) => Some("Only a row of 1 loses.".into()),
        _ => Some(repeating_losses(solver.period_of_losses()?, |size| solver.loses(size))),
    }
}

fn repeating_losses(Period { start, length }: Period, loses: impl Fn(u64) -> bool) -> String {
    let list = |sizes: &[u64], conjunction| {
        nim_text::list(&sizes.iter().map(u64::to_string).collect::<Vec<_>>(), conjunction)
    };
    let losing = (start..start + length).filter(|&size| loses(size));
    let mut remainders: Vec<u64> = losing.map(|size| size % length).collect();
    remainders.sort_unstable();
    let later = match remainders.len() {
        0 => "no size loses".into(),
        all if all as u64 == length => "every size loses".into(),
        many if many > SHOWN => format!("{many} of every {length} sizes lose"),
        _ => format!("a size n loses when n mod {length} is {}", list(&remainders, "or")),
    };
    let earlier: Vec<u64> = (0..start).filter(|&size| loses(size)).collect();
    let earlier = match earlier[..] {
        [] => String::new(),
        [only] => format!(" Below that, only {only} loses."),
        [.., last] if earlier.len() > SHOWN => {
            format!(" Below that, {} sizes lose, and the last is {last}.", earlier.len())
        }
        _ => format!(" Below that, {} lose.", list(&earlier, "and")),
    };
    format!("From size {start} on, {later}.{earlier}")
}
