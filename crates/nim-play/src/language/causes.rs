//! The errors of `nim-core` and `nim-relatives`, in the catalogue's words.

use nim_core::{IllegalMove, InvalidValue, LimitError, ParseError, RecordError};
use nim_relatives::{BoardError, ParseGameError};

use super::Text;
use crate::text;

impl Text {
    /// Why something failed, as a clause. What the system reports, such as a full disk, is quoted.
    pub fn cause_of(error: &anyhow::Error) -> Self {
        let own = error.downcast_ref::<Self>().cloned();
        own.or_else(|| error.downcast_ref().map(of_parsing))
            .or_else(|| error.downcast_ref().map(of_value))
            .or_else(|| error.downcast_ref().map(of_move))
            .or_else(|| error.downcast_ref().map(of_limit))
            .or_else(|| error.downcast_ref().map(of_record))
            .or_else(|| error.downcast_ref().map(of_game))
            .or_else(|| error.downcast_ref().map(of_board))
            .unwrap_or_else(|| text!("system-says", report = error.root_cause().to_string()))
    }

    /// An error that says this, with `error` as its `$cause`.
    pub fn because(self, error: impl Into<anyhow::Error>) -> anyhow::Error {
        self.with("cause", Self::cause_of(&error.into())).into()
    }
}

fn of_parsing(error: &ParseError) -> Text {
    use ParseError as E;
    let typed = |text: &String| nim_text::quoted(text);
    match error {
        E::NotANumber(text) | E::Negative(text) | E::Fractional(text) | E::LeadingZero(text) => {
            text!("not-a-number", typed = typed(text))
        }
        E::TooLarge(text) => text!("number-too-large", typed = typed(text)),
        E::NotAMove(text) => text!("not-a-move", typed = typed(text)),
        E::UnknownPlayer(text) => text!("not-a-player", typed = typed(text)),
        E::UnknownBound(text) | E::UnknownSet(text) | E::BackwardRange(text) => {
            text!("not-a-take", typed = typed(text))
        }
        E::Invalid(value) => of_value(value),
        E::Illegal(illegal) => of_move(illegal),
        _ => text!("not-a-list"),
    }
}

fn of_value(error: &InvalidValue) -> Text {
    match error {
        InvalidValue::NoRows | InvalidValue::EmptySet => text!("no-number-given"),
        InvalidValue::ZeroTake => text!("take-at-least-one"),
        InvalidValue::AmountTooLarge(number) | InvalidValue::PercentTooLarge(number) => {
            text!("number-too-large", typed = *number)
        }
        _ => text!("too-many-numbers"),
    }
}

fn of_move(error: &IllegalMove) -> Text {
    match *error {
        IllegalMove::ZeroTake => text!("take-at-least-one"),
        IllegalMove::NoSuchRow { row, .. } => text!("no-such-row", row),
        IllegalMove::TooFewSticks { sticks, take, .. } => {
            text!("too-few-left", left = sticks, take)
        }
        IllegalMove::NotAllowed { take, .. } => text!("take-not-allowed", take),
        IllegalMove::OutOfMoves => text!("game-too-long"),
        _ => text!("game-is-over"),
    }
}

fn of_limit(error: &LimitError) -> Text {
    if *error == LimitError::GameMoves { text!("game-too-long") } else { text!("out-of-reach") }
}

fn of_record(error: &RecordError) -> Text {
    match error {
        RecordError::CutShort => text!("record-cut-short"),
        RecordError::Limit(limit) => of_limit(limit),
        RecordError::BadMove { number, .. } => text!("record-bad-move", number = *number),
        _ => text!("not-a-record"),
    }
}

fn of_game(_: &ParseGameError) -> Text {
    text!("no-such-game")
}

fn of_board(error: &BoardError) -> Text {
    match error {
        BoardError::NotTwoRows(_) => text!("needs-two-numbers"),
        BoardError::NotOneRow(_) => text!("needs-one-number"),
        BoardError::NotABar => text!("not-a-bar"),
        _ => text!("out-of-reach"),
    }
}
