//! The game of Nim: its rules, perfect play, records, and exact scores for any player.
//!
//! # Play a game
//!
//! A [`Board`] is rows of sticks, and a [`Move`] takes some from one row. Rows and players count
//! from 1. [`play`] runs a whole game between two [`Player`]s, and one seed always gives one game.
//!
//! ```
//! use nim_core::{Board, Computer, Rules, play, seeded};
//!
//! let board = Board::new([3, 4, 5])?;
//! let winner = play(board, Rules::default(), Computer::Smart, Computer::Random, &mut seeded(7))?;
//! assert_eq!(winner.number(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To watch each move, step through a game or take moves back, use a [`Game`].
//!
//! # Ask who wins
//!
//! [`Rules`] are plain data: an [`Ending`] and a [`Take`]. A [`Position`] is a board with rules
//! prepared for it. Preparing can fail, and no question after it can.
//!
//! ```
//! use nim_core::{Ending, Move, Outcome, Position, Rules, Take};
//!
//! let rules = Rules::new(Ending::Misere, Take::at_most(3)?);
//! let position = Position::new("4".parse()?, rules)?;
//! assert_eq!(position.analyze().outcome(), Outcome::Win);
//! assert_eq!(position.analyze().winning_move(), Some(Move::new(1, 3)?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Analysis`] has the reasons too, and a [`Solver`] shares one preparation among many boards.
//!
//! # Score a player
//!
//! Implement [`Player`] or wrap a closure in [`player_fn`]. Then [`Grade`] its move in any
//! positions, play it in a [`Match`], or rank it among others in [`Standings`].
//!
//! # Features
//!
//! The crate is `no_std` with `alloc`. The default feature `serde` adds serde support, and
//! `Record`, which saves a game as JSON.
//!
//! The crate builds for WebAssembly unchanged. The target needs pointer atomics, since positions
//! share their tables through `Arc`.

#![no_std]
#![deny(missing_docs)]

extern crate alloc;

mod error;
mod game;
#[cfg(feature = "serde")]
mod lazy;
mod limits;
mod notation;
mod players;
mod position;
mod random;
mod rules;
mod scoring;
mod text;
mod values;

pub use error::{InvalidValue, LimitError};
#[cfg(feature = "serde")]
pub use game::record::{Record, RecordError};
pub use game::turn::Turn;
pub use game::{Game, PlayError, play};
pub use notation::take::TakeNotation;
pub use notation::{ParseError, parse_number};
pub use players::computer::{Computer, Percent};
pub use players::{Fault, Player, player_fn};
pub use position::Position;
pub use position::analysis::{Analysis, Reason};
pub use position::outcome::Outcome;
pub use position::solver::Solver;
pub use random::{SeededRng, seeded, seeded_stream};
pub use rules::amounts::Amounts;
pub use rules::board::Board;
pub use rules::moves::{IllegalMove, Move};
pub use rules::seat::Seat;
pub use rules::set::TakeSet;
pub use rules::take::Take;
pub use rules::{Ending, Rules};
pub use scoring::failure::Failure;
pub use scoring::grade::Grade;
pub use scoring::matches::Match;
pub use scoring::rate::Rate;
pub use scoring::score::{Faults, Score};
pub use scoring::standard::Standard;
pub use scoring::standings::{Standing, Standings};
pub use values::period::Period;

/// The `rand` whose generators this crate takes, so that callers need not depend on it themselves.
pub use rand;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
