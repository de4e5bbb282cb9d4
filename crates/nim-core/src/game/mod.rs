//! A start and its moves: playing, looking back and saving.

#[cfg(feature = "serde")]
pub(crate) mod record;
pub(crate) mod turn;

use alloc::vec::Vec;

use rand::Rng;
use thiserror::Error;

use crate::{Board, Fault, IllegalMove, LimitError, Move, Player, Position, Rules, Seat, limits};
use turn::Turn;

/// Plays one game to its end and returns the winner. See the [crate's tour](crate) for an example.
///
/// # Errors
///
/// If a player gives no legal move, or the game meets a limit.
pub fn play(
    board: Board,
    rules: Rules,
    first: impl Player,
    second: impl Player,
    rng: &mut dyn Rng,
) -> Result<Seat, PlayError> {
    Game::new(Position::new(board, rules)?)?.run(first, second, rng, |_, _| {})
}

/// A starting position and the legal moves played from it.
///
/// ```
/// use nim_core::{Computer, Game, Position, Rules, Seat, seeded};
///
/// let mut rng = seeded(7);
/// let mut game = Game::new(Position::new("1,3,5,7".parse()?, Rules::default())?)?;
/// game.play("4 7".parse()?)?;
/// game.step(Computer::Smart, &mut rng)?;
/// let winner = game.run(Computer::Random, Computer::Smart, &mut rng, |game, played| {
///     println!("{played} leaves {}", game.position().board());
/// })?;
/// assert_eq!(winner, Seat::Second);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    start: Position,
    position: Position,
    moves: Vec<Move>,
}

impl Game {
    /// The most rows that a game may have.
    pub const MAX_ROWS: usize = limits::GAME_ROWS;
    /// The most moves that a game may have.
    pub const MAX_MOVES: usize = limits::GAME_MOVES;

    /// A game with no moves yet. If `start` has no legal move, the game has a winner already.
    ///
    /// # Errors
    ///
    /// If the board has more than [`Game::MAX_ROWS`] rows.
    pub fn new(start: Position) -> Result<Self, LimitError> {
        match start.board().rows().len() {
            ..=Self::MAX_ROWS => Ok(Self { position: start.clone(), start, moves: Vec::new() }),
            rows => Err(LimitError::GameRows(rows)),
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves so far, each with its player and the position that it was played in.
    pub fn turns(&self) -> impl Iterator<Item = Turn> + '_ {
        self.moves.iter().enumerate().scan(self.start.clone(), |position, (index, &played)| {
            let turn = Turn::new(index + 1, position.clone(), played);
            position.play(played).ok().map(|()| turn)
        })
    }

    /// The turns that threw away a won position, each with a move that would have kept it.
    pub fn mistakes(&self) -> impl Iterator<Item = (Turn, Move)> + '_ {
        self.turns().filter_map(|turn| turn.missed_win().map(|winning| (turn, winning)))
    }

    /// The last of `player`'s [`mistakes`](Self::mistakes). A loser without one never had a win.
    pub fn last_slip(&self, player: Seat) -> Option<(Turn, Move)> {
        self.mistakes().filter(|(turn, _)| turn.player() == player).last()
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Seat {
        Seat::after(self.moves.len() as u64)
    }

    /// The winner, once no move is left.
    pub fn winner(&self) -> Option<Seat> {
        self.position.winner(self.to_move())
    }

    /// Whether the game has stopped unfinished at [`Game::MAX_MOVES`] moves.
    pub fn is_out_of_moves(&self) -> bool {
        self.moves.len() >= Self::MAX_MOVES && !self.position.is_over()
    }

    /// Plays `next` for the player to move.
    ///
    /// # Errors
    ///
    /// If the move is not legal, which leaves the game as it was.
    pub fn play(&mut self, next: Move) -> Result<(), IllegalMove> {
        if self.is_out_of_moves() { Err(IllegalMove::OutOfMoves) } else { self.apply(next) }
    }

    /// Takes back the last move and returns it, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        self.moves.pop().inspect(|&played| self.position.revert(played))
    }

    /// Asks `player` for the next move, plays it and returns it.
    ///
    /// # Errors
    ///
    /// If the game is over or out of moves, or the player gives no legal move. The game then stays
    /// as it was.
    #[inline(always)]
    pub fn step(&mut self, mut player: impl Player, rng: &mut dyn Rng) -> Result<Move, PlayError> {
        if self.position.is_over() {
            return Err(PlayError::GameOver);
        }
        if self.is_out_of_moves() {
            return Err(LimitError::GameMoves.into());
        }
        let next = player.choose(&self.position, rng).map_err(|fault| self.blame(fault))?;
        self.apply(next).map_err(|illegal| self.blame(illegal.into()))?;
        Ok(next)
    }

    /// Plays on to the end and returns the winner. `watch` sees the game after each move.
    ///
    /// # Errors
    ///
    /// If a player gives no legal move, or the game runs out of moves. The moves before that stay.
    pub fn run(
        &mut self,
        mut first: impl Player,
        mut second: impl Player,
        rng: &mut dyn Rng,
        mut watch: impl FnMut(&Game, Move),
    ) -> Result<Seat, PlayError> {
        loop {
            if let Some(winner) = self.winner() {
                return Ok(winner);
            }
            let played = match self.to_move() {
                Seat::First => self.step(&mut first, rng),
                Seat::Second => self.step(&mut second, rng),
            }?;
            watch(self, played);
        }
    }

    /// Takes back every move.
    #[inline]
    pub(crate) fn restart(&mut self) {
        self.position.reset(&self.start);
        self.moves.clear();
    }

    #[inline(always)]
    fn apply(&mut self, next: Move) -> Result<(), IllegalMove> {
        self.position.play(next)?;
        self.moves.push(next);
        Ok(())
    }

    #[cold]
    fn blame(&self, fault: Fault) -> PlayError {
        PlayError::Fault { player: self.to_move(), fault }
    }
}

/// Why play stopped without a move or a winner.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PlayError {
    /// A player gave no legal move.
    #[error("player {player}: {fault}")]
    #[non_exhaustive]
    Fault {
        /// The player who gave no legal move.
        player: Seat,
        /// What went wrong.
        fault: Fault,
    },
    /// The game met a limit.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// A step was asked of a finished game.
    #[error("{}", IllegalMove::GameOver)]
    GameOver,
}
