use alloc::{boxed::Box, format, string::String, vec, vec::Vec};
use core::{fmt, num::NonZeroU64, str::FromStr};

use crate::{Board, BoardError, Code, ParseGameError, chomp, limits};

/// An octal game that is known by a name.
struct Named {
    name: &'static str,
    title: &'static str,
    code: &'static str,
}

const NAMED: [Named; 4] = [
    Named { name: "kayles", title: "Kayles", code: "0.77" },
    Named { name: "dawsons-kayles", title: "Dawson's Kayles", code: "0.07" },
    Named { name: "dawsons-chess", title: "Dawson's chess", code: "0.137" },
    Named { name: "officers", title: "Officers", code: "0.6" },
];

/// The rules of one of Nim's relatives. They say what a move is, and not who wins at the end.
///
/// A game parses from its octal code or its name. A name may be in any letter case, with a space
/// for a hyphen and "the" before it. A game is displayed as the code if it has one.
///
/// ```
/// use nim_relatives::Game;
///
/// let game: Game = "Kayles".parse()?;
/// assert_eq!(game.to_string(), "0.77");
/// assert_eq!(game.title(), "Kayles (0.77)");
/// assert_eq!(game.moves_in_words().len(), 1);
/// # Ok::<(), nim_relatives::ParseGameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// A code, or `kayles`, `dawsons-kayles`, `dawsons-chess` or `officers`: move as the code says.
    Octal(Code),
    /// `grundy`: split a row into two unequal rows.
    Grundy,
    /// `lasker`: take any number from a row, or split one.
    Lasker,
    /// `wythoff` or `queen`: take any number from one of two rows, or the same from both.
    Wythoff,
    /// `moore:K`: take any numbers from 1 to K rows.
    Moore(NonZeroU64),
    /// `staircase`: move any number from a row to the one before it, or from the first off the board.
    Staircase,
    /// `fibonacci-nim`: take from one pile, at first not all, and then at most twice the last take.
    FibonacciNim {
        /// The take of the move before, or `None` at the start. The take is no part of the game's name.
        last_take: Option<NonZeroU64>,
    },
    /// `chomp`: bite a square off a bar, with all that lie right of it and below it. The rows come
    /// longest first, and the first square of the first row may not be taken.
    Chomp,
    /// `rook`: Nim on two rows, which is a rook that moves towards a corner.
    Rook,
    /// `nim`: take any number from one row.
    Nim,
}

impl Game {
    /// Whether each row has a value of its own, so that their nim-sum decides a board.
    pub fn has_values(self) -> bool {
        self.may_split() || matches!(self, Self::Rook | Self::Nim)
    }

    /// Whether the game is of a kind whose moves may leave one row more: an octal game, Grundy's game
    /// or Lasker's Nim.
    pub fn may_split(self) -> bool {
        matches!(self, Self::Octal(_) | Self::Grundy | Self::Lasker)
    }

    /// In Fibonacci Nim, the take of the move before the start.
    pub fn last_take(self) -> Option<NonZeroU64> {
        if let Self::FibonacciNim { last_take } = self { last_take } else { None }
    }

    /// The [`sub_boards`](Board::sub_boards) of `limit` on which the game is played, lazily and in
    /// ascending order. In Chomp they are the bars.
    ///
    /// ```
    /// let limit = "2,1".parse()?;
    /// let bars = nim_relatives::Game::Chomp.boards_up_to(&limit).map(|bar| bar.to_string());
    /// assert!(bars.eq(["1,0", "1,1", "2,0", "2,1"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn boards_up_to(self, limit: &Board) -> Box<dyn Iterator<Item = Board>> {
        match self {
            Self::Chomp => Box::new(chomp::bars_up_to(limit)),
            _ => Box::new(limit.sub_boards()),
        }
    }

    /// `board` in the shape that the game needs. Chomp's rows are put longest first, and an empty
    /// bar gets its poisoned square.
    pub fn fitted(self, board: Board) -> Board {
        if self == Self::Chomp { chomp::into_bar(board) } else { board }
    }

    /// Refuses rows on which the game is not played, or which are too many.
    pub(crate) fn check(self, rows: &[u64]) -> Result<(), BoardError> {
        let fit_one_row =
            || rows.iter().try_fold(0_u64, |sum, &row| sum.checked_add(row)).is_some();
        let most = if self.may_split() { limits::ROWS } else { Board::MAX_ROWS };
        match (self, rows.len()) {
            (Self::Wythoff | Self::Rook, count) if count != 2 => Err(BoardError::NotTwoRows(count)),
            (Self::FibonacciNim { .. }, count) if count != 1 => Err(BoardError::NotOneRow(count)),
            (_, rows) if rows > most => Err(BoardError::TooManyRows { rows, most }),
            (Self::Staircase, _) if !fit_one_row() => Err(BoardError::TooManySticks),
            (Self::Chomp, _) if !chomp::is_bar(rows) => Err(BoardError::NotABar),
            _ => Ok(()),
        }
    }

    /// The game's name as it stands in a sentence.
    pub fn title(self) -> String {
        match self {
            Self::Octal(code) => match NAMED.iter().find(|named| named.code.parse() == Ok(code)) {
                Some(named) => format!("{} ({code})", named.title),
                None => format!("the octal game {code}"),
            },
            Self::Grundy => "Grundy's game".into(),
            Self::Lasker => "Lasker's Nim".into(),
            Self::Wythoff => "Wythoff's game".into(),
            Self::Moore(_) => "Moore's Nim".into(),
            Self::Staircase => "staircase Nim".into(),
            Self::FibonacciNim { .. } => "Fibonacci Nim".into(),
            Self::Chomp => "Chomp".into(),
            Self::Rook => "the rook's game".into(),
            Self::Nim => "Nim".into(),
        }
    }

    /// A phrase for each kind of move, which completes "A player may ...".
    pub fn moves_in_words(self) -> Vec<String> {
        let any = || "take any number from one row".into();
        match self {
            Self::Octal(code) => code.moves_in_words(),
            Self::Grundy => vec!["split a row into two unequal rows".into()],
            Self::Lasker => vec![any(), "split a row in two".into()],
            Self::Wythoff => vec![any(), "take the same number from both rows".into()],
            Self::Moore(NonZeroU64::MIN) | Self::Rook | Self::Nim => vec![any()],
            Self::Chomp => {
                vec!["bite off any square but the first, with all right of it and below it".into()]
            }
            Self::Moore(rows) => vec![format!("take any numbers from up to {rows} rows")],
            Self::Staircase => vec![
                "move any number from a row to the row before it".into(),
                "take any number from row 1".into(),
            ],
            Self::FibonacciNim { last_take: None } => {
                vec!["take any number but all at first, and then up to twice the last take".into()]
            }
            Self::FibonacciNim { last_take: Some(take) } => {
                vec![format!("take up to twice the last take, which was {take}")]
            }
        }
    }
}

impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        let text = text.to_ascii_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        let name = words.join("-");
        let name = name.strip_prefix("the-").unwrap_or(&name);
        if let Some(rest) = name.strip_prefix("moore") {
            let rows = rest.strip_prefix(':').and_then(|rows| rows.parse().ok());
            return rows.map(Self::Moore).ok_or(ParseGameError::InvalidMoore);
        }
        match name {
            "grundy" => Ok(Self::Grundy),
            "lasker" => Ok(Self::Lasker),
            "chomp" => Ok(Self::Chomp),
            "rook" => Ok(Self::Rook),
            "nim" => Ok(Self::Nim),
            "wythoff" | "queen" => Ok(Self::Wythoff),
            "staircase" => Ok(Self::Staircase),
            "fibonacci-nim" | "fibonacci" => Ok(Self::FibonacciNim { last_take: None }),
            code if code.starts_with(|c: char| !c.is_alphabetic()) => code.parse().map(Self::Octal),
            name => {
                let named = NAMED.iter().find(|named| named.name == name);
                named.ok_or(ParseGameError::UnknownGame)?.code.parse().map(Self::Octal)
            }
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Octal(code) => code.fmt(f),
            Self::Grundy => f.write_str("grundy"),
            Self::Lasker => f.write_str("lasker"),
            Self::Wythoff => f.write_str("wythoff"),
            Self::Moore(rows) => write!(f, "moore:{rows}"),
            Self::Staircase => f.write_str("staircase"),
            Self::FibonacciNim { .. } => f.write_str("fibonacci-nim"),
            Self::Chomp => f.write_str("chomp"),
            Self::Rook => f.write_str("rook"),
            Self::Nim => f.write_str("nim"),
        }
    }
}
