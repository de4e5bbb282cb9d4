use rand::Rng;

use crate::{Game, LimitError, Outcome, PlayError, Player, Position, Rate, Score, Seat};

/// A series of games from one position, with a tally that does not grow with their number.
///
/// Here a [`Seat`] is a player's place in the arguments of [`Match::play`], whoever starts a game.
///
/// ```
/// use nim_core::{Computer, Match, Position, Rules, Seat, seeded};
///
/// let mut series = Match::new(Position::new("1,3,5,7".parse()?, Rules::default())?)?;
/// let mut rng = seeded(7);
/// for _ in 0..100 {
///     series.play(Computer::Random, Computer::Smart, &mut rng)?;
/// }
/// assert_eq!(series.wins(Seat::Second), 100);
/// assert_eq!(series.score(Seat::First).kept_rate(), None); // It never had a chance.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    game: Game,
    opening: Outcome,
    swap: bool,
    wins: [u64; 2],
    scores: [Score; 2],
}

impl Match {
    /// A match with no games yet, in which the first player always starts.
    ///
    /// # Errors
    ///
    /// As for [`Game::new`].
    pub fn new(start: Position) -> Result<Self, LimitError> {
        let (opening, scores) = (start.analyze().outcome(), Default::default());
        Ok(Self { game: Game::new(start)?, opening, swap: false, wins: [0; 2], scores })
    }

    /// Sets whether the second player starts every second game.
    #[must_use]
    pub fn with_swap(self, swap: bool) -> Self {
        Self { swap, ..self }
    }

    /// Plays one more game, counts it and returns its winner.
    ///
    /// # Errors
    ///
    /// If a player gives no legal move. That forfeits the game, which is counted as the opponent's
    /// win, and the match can go on. A game that runs out of moves is an error too, and is not
    /// counted at all.
    #[inline]
    pub fn play(
        &mut self,
        mut first: impl Player,
        mut second: impl Player,
        rng: &mut dyn Rng,
    ) -> Result<Seat, PlayError> {
        let starter = if self.swap { Seat::after(self.games()) } else { Seat::First };
        let (mut mover, mut outcome, mut scores) = (starter, self.opening, self.scores);
        let judge = |game: &Game, _| {
            let left = game.position().analyze().outcome();
            scores[mover.index()].count_move(outcome, left == Outcome::Loss);
            (mover, outcome) = (mover.other(), left);
        };
        self.game.restart();
        let result = match starter {
            Seat::First => self.game.run(&mut first, &mut second, rng, judge),
            Seat::Second => self.game.run(&mut second, &mut first, rng, judge).map(Seat::other),
        };
        let (winner, result) = match result {
            Ok(winner) => (winner, Ok(winner)),
            Err(PlayError::Fault { fault, .. }) => {
                scores[mover.index()].count_fault(outcome, &fault);
                (mover.other(), Err(PlayError::Fault { player: mover, fault }))
            }
            Err(error) => return Err(error),
        };
        self.scores = scores;
        self.wins[winner.index()] += 1;
        result
    }

    /// The tally of this match and `other` together, as when threads have each played a part, or
    /// `None` if they start from different positions or a count would pass 2^63.
    #[must_use]
    pub fn merged(mut self, other: &Self) -> Option<Self> {
        // Staying below 2^63 leaves room for more moves than anyone can play.
        let size = |part: &Self| part.games().max(part.scores[0].turns() + part.scores[1].turns());
        if self.game.start() != other.game.start()
            || size(&self).checked_add(size(other))? >> 63 > 0
        {
            return None;
        }
        for index in 0..2 {
            self.wins[index] += other.wins[index];
            self.scores[index].merge(&other.scores[index]);
        }
        Some(self)
    }

    /// The latest game. After a fault, it stands at the position in which that happened.
    pub fn last_game(&self) -> &Game {
        &self.game
    }

    /// How many games have been counted, forfeited ones too.
    #[inline]
    pub fn games(&self) -> u64 {
        self.wins[0] + self.wins[1]
    }

    /// How many moves those games had.
    #[inline]
    pub fn moves(&self) -> u64 {
        self.scores.iter().map(|score| score.turns() - score.faults().total()).sum()
    }

    /// How many games `player` won.
    pub fn wins(&self, player: Seat) -> u64 {
        self.wins[player.index()]
    }

    /// The share of the games that `player` won, or `None` before the first.
    pub fn win_rate(&self, player: Seat) -> Option<Rate> {
        Rate::new(self.wins(player), self.games())
    }

    /// How `player` used its turns.
    #[inline]
    pub fn score(&self, player: Seat) -> Score {
        self.scores[player.index()]
    }
}
