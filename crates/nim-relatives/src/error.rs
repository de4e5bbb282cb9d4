use alloc::{boxed::Box, string::String};

use thiserror::Error;

use crate::Position;

/// Why a text is not a [`Game`](crate::Game) or a [`Code`](crate::Code).
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ParseGameError {
    /// A word that names no game.
    #[error(
        "the games are kayles, dawsons-kayles, dawsons-chess, officers, grundy, lasker, wythoff, \
         moore:K, staircase, fibonacci-nim, chomp, rook, queen, nim, and octal codes such as 0.77"
    )]
    UnknownGame,
    /// A code with a digit that cannot stand where it does.
    #[error(
        "an octal code is digits from 0 to 7, with 0 or 4 before any point, such as 0.77 or 4.344"
    )]
    InvalidCode,
    /// A code with too many digits after its point.
    #[error("the code is past the limit of {most} digits after the point")]
    CodeTooLong {
        /// The most digits.
        most: usize,
    },
    /// Moore's Nim without a number of rows, or with 0.
    #[error("Moore's Nim needs the most rows that a move may take from, 1 or more, as in moore:2")]
    InvalidMoore,
}

/// Why a board cannot be answered.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BoardError {
    /// Wythoff's game or the rook's on this many rows, which is not two.
    #[error("this game has two rows, and this board has {0}")]
    NotTwoRows(usize),
    /// Fibonacci Nim on this many rows, which is not one.
    #[error("Fibonacci Nim has one pile, and this board has {0} rows")]
    NotOneRow(usize),
    /// A board with more rows than the game allows.
    #[error("a board of {rows} rows is past the limit of {most} rows in this game")]
    TooManyRows {
        /// The board's rows.
        rows: usize,
        /// The most rows.
        most: usize,
    },
    /// A staircase whose sticks would not all fit in one row.
    #[error("the staircase is past the limit of 2^64-1 sticks in all")]
    TooManySticks,
    /// A row whose value is out of reach.
    #[error(
        "a row of {sticks} is past the limit for this game: its values are known for rows of up \
         to {largest}, and no period was proved up to that size"
    )]
    RowTooLarge {
        /// The size of the row.
        sticks: u64,
        /// The largest row that this game allows.
        largest: u64,
    },
    /// A question about lone rows, in a game whose rows are not separate.
    #[error(
        "the game has no value for each size of row, since a row alone does not decide its moves"
    )]
    NoSeparateRows,
    /// Rows that are not a bar of Chomp.
    #[error("Chomp's rows come longest first, and the first holds at least the poisoned square")]
    NotABar,
    /// A board that is too large to play on, where moves split rows.
    #[error("the board is past the limit for playing this game: {most} sticks and rows together")]
    TooLargeToPlay {
        /// The most sticks and rows together.
        most: usize,
    },
    /// A position with too many rows to search.
    #[error("a board is past the search's limit of {most} rows")]
    TooManyRowsToSearch {
        /// The most rows.
        most: usize,
    },
    /// A position whose moves are past the limits of [`Leave`](crate::Leave).
    #[error(
        "a board is past the limit of {moves} moves to choose from, which may leave {rows} rows in all"
    )]
    TooManyMoves {
        /// The most moves.
        moves: usize,
        /// The most rows that they may leave in all.
        rows: usize,
    },
    /// A position that needs more work than this budget.
    #[error("the board is out of reach: its search is past the limit of {0} steps of work")]
    TooMuchWork(u64),
    /// A position whose search needs more than this many megabytes.
    #[error("the board is out of reach: its search is past the limit of {0} MB")]
    TooMuchMemory(usize),
    /// A position from which a game can last more than this many moves.
    #[error("the board is out of reach: a game from it is past the limit of {0} moves")]
    TooLong(usize),
    /// A position, or a separate row, to which play can return.
    #[error("the game may never end: play from {0} leads back to {0}")]
    Cycle(Position),
    /// A search that met a limit after its board had grown.
    #[error(
        "the game may never end: after {moves} moves the board has grown to {reached}, and {limit}"
    )]
    Endless {
        /// How many moves were followed.
        moves: usize,
        /// The position, or the separate row, that those moves left.
        reached: Position,
        /// The limit that was met there.
        limit: Box<BoardError>,
    },
    /// The game failed to give its moves, for this reason.
    #[error("{0}")]
    Rule(String),
    /// The [watcher](crate::Solver::with_progress) stopped the work.
    #[error("the work was stopped")]
    Stopped,
}
