//! Nim's relatives: who wins, with which moves, and why.
//!
//! # Ask who wins
//!
//! A [`Game`] is parsed from its name or its octal [`Code`], and a [`Solver`] gives an [`Answer`]
//! for any number of its boards. A move may split a row or change several, so it is given as the
//! [`Position`] that it leaves.
//!
//! ```
//! use nim_relatives::{Ending, Game, Outcome, Solver};
//!
//! let mut solver = Solver::of(Game::Wythoff, Ending::Normal);
//! let answer = solver.solve(&"10,15".parse()?)?;
//! assert_eq!(answer.outcome(), Outcome::Win);
//! assert!(answer.winning_moves().any(|left| left.rows() == [8, 13]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An answer also has a [`Reason`], with the numbers that check it by hand.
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
//! solver.prepare(u64::MAX)?;
//! assert_eq!(solver.value(1_000_000_000_000_000_000), Some(7));
//! assert_eq!(solver.period().map(|period| (period.start, period.length)), Some((52, 34)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Solve any game
//!
//! A game is its [`Moves`], and the same solver answers any type that has them. A [`Ruleset`] holds
//! either a named game or anyone's, for a program whose user chooses.
//!
//! The crate is `no_std` with `alloc`. The feature `threads` needs the standard library, and lets a
//! long table of values use a second core.

#![no_std]
#![deny(missing_docs)]

extern crate alloc;
#[cfg(feature = "threads")]
extern crate std;

mod answer;
mod bits;
mod chomp;
mod code;
mod error;
mod formulas;
mod game;
mod limits;
mod lone_rows;
mod moves;
mod named_moves;
mod numbering;
mod position;
mod progress;
mod reason;
mod remains;
mod ruleset;
mod sample;
mod search;
mod solver;
mod table;

pub use answer::Answer;
pub use code::Code;
pub use error::{BoardError, ParseGameError};
pub use game::Game;
pub use moves::{Leave, Moves};
pub use nim_core::{Board, Ending, Outcome};
pub use position::Position;
pub use reason::Reason;
pub use ruleset::Ruleset;
pub use solver::{Search, Solver};
pub use table::period::Period;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
