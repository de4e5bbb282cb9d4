//! Why a position of Nim is won or lost, in a form that can be checked by hand.

use nim_core::{Analysis, Position, Reason};
use nim_play::words;

/// How many of a set's first values are listed.
const SHOWN_VALUES: u64 = 24;
/// How many losing sizes are listed.
const SHOWN_SIZES: usize = 12;

/// The losing sizes that are smaller than `pile`, as in "1, 5 or 9".
pub fn sizes_to_leave(pile: &Position) -> String {
    let smaller =
        pile.analyze().losing_sizes().take_while(|&n| u128::from(n) < pile.board().sticks());
    let sizes: Vec<String> = smaller.take(SHOWN_SIZES + 1).map(|size| size.to_string()).collect();
    match &sizes[..] {
        [] => "the last move to the opponent".into(),
        [first @ .., _] if sizes.len() > SHOWN_SIZES => first.join(", ") + " and so on",
        sizes => nim_text::list(sizes, "or"),
    }
}

/// Where the rows' values come from.
pub fn values(analysis: Analysis) -> String {
    let repeat = analysis.period().map_or(String::new(), |period| {
        let length = period.length();
        let start = period.start();
        format!("\nThe values repeat with period {length} from row size {start} on.")
    });
    if let Some(formula) = analysis.value_formula() {
        return format!("A row's value is {formula}.{repeat}");
    }
    let first = (0..SHOWN_VALUES).map_while(|sticks| analysis.value_of(sticks));
    let first: String = first.map(|value| format!("{value} ")).collect();
    format!(
        "A row's value is the least number that is not the value of a row one move away.\n\
         For rows of 0, 1, 2, ... sticks that gives:\n  {first}...{repeat}"
    )
}

/// Which part of the theory decides the position.
pub fn reason(position: &Position) -> String {
    let analysis = position.analyze();
    let sum = analysis.nim_sum();
    match analysis.reason() {
        Reason::NoMove => format!(
            "No move is left, and in {} play a player with no move {}.",
            position.rules().ending(),
            words::fate(analysis.outcome())
        ),
        Reason::MisereException { ones } => format!(
            "Every value is 0 or 1, so the misère exception decides: the player to move\n\
             loses when the number of 1s is odd. Here it is {ones}, which is {}.",
            nim_text::parity(ones)
        ),
        Reason::MisereBorder => format!(
            "The nim-sum is {sum}, not 0. Only one value is above 1, so the misère exception\n\
             is a move away: a move that leaves only values of 0 and 1 wins when it leaves\n\
             an odd number of 1s. Any other move wins when it leaves a nim-sum of 0."
        ),
        Reason::OddColumns => format!(
            "The nim-sum is {sum}, not 0: each marked column has an odd number of 1s.\n\
             A winning move makes every column even, which leaves a nim-sum of 0."
        ),
        Reason::EvenColumns => {
            "The nim-sum is 0: every column has an even number of 1s. Any move makes some\n\
             column odd, and the opponent then has a winning reply."
                .into()
        }
    }
}
