use crate::{Move, Position, Seat};

/// One move of a game in its context, from [`Game::turns`](crate::Game::turns).
///
/// ```
/// use nim_core::{Game, Position, Rules};
///
/// let mut game = Game::new(Position::new("1,3,5".parse()?, Rules::default())?)?;
/// game.play("3 5".parse()?)?;
/// let mistake = game.turns().find_map(|turn| Some((turn.number(), turn.missed_win()?)));
/// assert_eq!(mistake, Some((1, "3 3".parse()?)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    number: usize,
    position: Position,
    played: Move,
}

impl Turn {
    pub(crate) fn new(number: usize, position: Position, played: Move) -> Self {
        Self { number, position, played }
    }

    /// The move's number in the game, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Who moved.
    pub fn player(&self) -> Seat {
        Seat::after(self.number as u64).other()
    }

    /// The position before the move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The move.
    pub fn played(&self) -> Move {
        self.played
    }

    /// If the move threw away a won position, a move that would have kept it.
    pub fn missed_win(&self) -> Option<Move> {
        let analysis = self.position.analyze();
        if analysis.is_winning(self.played) { None } else { analysis.winning_move() }
    }
}
