//! Whatever chooses moves: the trait, and the computer players.

pub(crate) mod computer;
pub(crate) mod foresight;

use alloc::boxed::Box;
use alloc::string::{String, ToString};

use rand::Rng;
use thiserror::Error;

use crate::{IllegalMove, Move, ParseError, Position};

/// Anything that chooses moves. Whoever asks checks the move, so an illegal one is never applied.
///
/// ```
/// use nim_core::{Computer, Fault, IllegalMove, Move, Player, Position, Rules, rand::Rng};
///
/// struct Timid;
///
/// impl Player for Timid {
///     fn choose(&mut self, position: &Position, _: &mut dyn Rng) -> Result<Move, Fault> {
///         Ok(position.legal_moves().next().ok_or(IllegalMove::GameOver)?)
///     }
/// }
///
/// let timid: Box<dyn Player> = Box::new(Timid);
/// let board = "2,2".parse()?;
/// let mut rng = nim_core::seeded(7);
/// let winner = nim_core::play(board, Rules::default(), timid, Computer::Smart, &mut rng)?;
/// assert_eq!(winner.number(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Player {
    /// The move to play in `position`. Draw any randomness from `rng`, so that a seed repeats it.
    ///
    /// This crate asks only where a legal move exists.
    ///
    /// # Errors
    ///
    /// If the player has no move to give, as when it stands for a program that has crashed.
    fn choose(&mut self, position: &Position, rng: &mut dyn Rng) -> Result<Move, Fault>;
}

impl<P: Player + ?Sized> Player for &mut P {
    #[inline(always)]
    fn choose(&mut self, position: &Position, rng: &mut dyn Rng) -> Result<Move, Fault> {
        P::choose(self, position, rng)
    }
}

impl<P: Player + ?Sized> Player for Box<P> {
    fn choose(&mut self, position: &Position, rng: &mut dyn Rng) -> Result<Move, Fault> {
        P::choose(self, position, rng)
    }
}

/// A closure as a [`Player`].
///
/// ```
/// use nim_core::{Computer, IllegalMove, Rules, play, player_fn, seeded};
///
/// let timid = player_fn(|position, _| {
///     Ok(position.legal_moves().next().ok_or(IllegalMove::GameOver)?)
/// });
/// let winner = play("2,2".parse()?, Rules::default(), timid, Computer::Smart, &mut seeded(7))?;
/// assert_eq!(winner.number(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn player_fn(
    choose: impl FnMut(&Position, &mut dyn Rng) -> Result<Move, Fault>,
) -> impl Player {
    struct Closure<F>(F);

    impl<F: FnMut(&Position, &mut dyn Rng) -> Result<Move, Fault>> Player for Closure<F> {
        fn choose(&mut self, position: &Position, rng: &mut dyn Rng) -> Result<Move, Fault> {
            self.0(position, rng)
        }
    }

    Closure(choose)
}

/// How a player failed to give a legal move. The texts say what happened, for a person to read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Fault {
    /// The player's move is against the rules.
    #[error("illegal move: {0}")]
    Illegal(IllegalMove),
    /// What the player said is no move, or was not asked for.
    #[error("unreadable answer: {0}")]
    Unreadable(String),
    /// The player did not answer in time.
    #[error("timeout: {0}")]
    Timeout(String),
    /// The player's program has ended.
    #[error("exited: {0}")]
    Exited(String),
}

impl From<IllegalMove> for Fault {
    fn from(illegal: IllegalMove) -> Self {
        Self::Illegal(illegal)
    }
}

impl From<ParseError> for Fault {
    fn from(error: ParseError) -> Self {
        match error {
            ParseError::Illegal(illegal) => Self::Illegal(illegal),
            error => Self::Unreadable(error.to_string()),
        }
    }
}
