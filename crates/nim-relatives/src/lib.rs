//! Nim's relatives: who wins, with which moves, and why.
//!
//! # Ask who wins
//!
//! A [`Game`] is parsed from its name or its octal [`Code`], and a [`Solver`] answers any number of
//! its boards. The last move wins. A move may split a row or change several, so it is given as the
//! [`Board`] that it leaves.
//!
//! ```
//! use nim_relatives::{Board, Game, Outcome, Solver};
//!
//! let board = Board::new([10, 15])?;
//! let mut solver = Solver::new(Game::Wythoff);
//! let analysis = solver.analyze(&board)?;
//! assert_eq!(analysis.outcome(), Outcome::Win);
//! assert!(analysis.winning_moves().any(|left| left.rows() == [8, 13]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An [`Analysis`] also has a [`Reason`], with the numbers that check it by hand.
//!
//! # List values
//!
//! In an octal game, Grundy's game and Lasker's Nim each row has a value. Once a [`Period`] is
//! proven, a row of any size costs no more than a small one.
//!
//! ```
//! use nim_relatives::Solver;
//!
//! let mut solver = Solver::new("0.137".parse()?);
//! solver.prepare(u64::MAX, |_| {})?;
//! assert_eq!(solver.value(1_000_000_000_000_000_000), Some(7));
//! assert_eq!(solver.period().map(|period| (period.start, period.length)), Some((52, 34)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Solve any game
//!
//! A game is its [`Moves`]. A [`Search`] solves any type that has them, under either [`Ending`], and
//! every [`Game`] has them too.
//!
//! An [`Analyzer`] puts the two together. It answers a named game or a script by formula where
//! there is one, and otherwise by search. Start there to play a game, to answer it in misère play,
//! or to get an [`Explanation`] in words.
//!
//! # Features
//!
//! The crate is `no_std` with `alloc`.

#![no_std]
#![deny(missing_docs)]

extern crate alloc;

mod analysis;
mod analyzer;
mod bits;
pub mod chomp;
mod code;
mod error;
mod explain;
mod formulas;
mod game;
mod limits;
mod list;
mod moves;
mod named_moves;
mod numbering;
mod position;
mod remains;
mod ruleset;
mod sample;
mod search;
mod sizes;
mod solution;
mod solver;
mod table;
mod words;

pub use analysis::{Analysis, Reason};
pub use analyzer::Analyzer;
pub use code::{Code, Leaves};
pub use error::{BoardError, ParseGameError};
pub use explain::{Explanation, block::Block, working::nim_working};
pub use game::Game;
pub use moves::{Leave, Moves};
pub use nim_core::{Board, Ending, Outcome};
pub use position::Position;
pub use ruleset::Ruleset;
pub use search::Search;
pub use sizes::Sizes;
pub use solution::Solution;
pub use solver::Solver;
pub use table::period::Period;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
