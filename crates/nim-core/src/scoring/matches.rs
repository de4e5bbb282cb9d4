use alloc::vec::Vec;

use rand::Rng;

use crate::position::balance::Balance;
use crate::{Game, LimitError, Move, PlayError, Player, Position, Rate, Score, Seat};

/// A series of games from one position, with a tally that does not grow with their number.
///
/// Here a [`Seat`] is a player's place in the arguments of [`Match::play`], whoever starts a game.
/// [`Match::player_in`] translates the seats of [`Match::last_game`].
///
/// A match is serialised as `start`, `games`, `moves`, `wins` and `scores`.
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
/// assert_eq!(series.score(Seat::First).kept_rate(), None); // No position was won for it.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    game: Game,
    opening: Balance,
    swap: bool,
    last_starter: Seat,
    wins: [u64; 2],
    scores: [Score; 2],
    /// The starters and moves of the first different games, up to one more than `FEW_GAMES`.
    distinct: Vec<(Seat, Vec<Move>)>,
}

const FEW_GAMES: usize = 2;

impl Match {
    /// A match with no games yet, in which the first player always starts.
    ///
    /// # Errors
    ///
    /// As for [`Game::new`].
    pub fn new(start: Position) -> Result<Self, LimitError> {
        Ok(Self {
            opening: Balance::of(&start, Game::MAX_MOVES),
            game: Game::new(start)?,
            swap: false,
            last_starter: Seat::First,
            wins: [0; 2],
            scores: Default::default(),
            distinct: Vec::new(),
        })
    }

    /// Sets whether the second player starts every second game.
    #[must_use]
    pub fn with_swap(self, swap: bool) -> Self {
        Self { swap, ..self }
    }

    /// Plays one more game, counts it and returns its winner: [`Seat::First`] for `first`, even in
    /// a game that `second` started.
    ///
    /// # Errors
    ///
    /// If a player gives no legal move. That forfeits the game, which is counted as the opponent's
    /// win, and the match can go on. A game that runs out of moves is an error too: its moves are
    /// scored, but it is not counted as a game.
    #[inline(always)]
    pub fn play(
        &mut self,
        mut first: impl Player,
        mut second: impl Player,
        rng: &mut dyn Rng,
    ) -> Result<Seat, PlayError> {
        self.last_starter = if self.swap { Seat::after(self.games()) } else { Seat::First };
        self.game.restart();
        let mut balance = self.opening;
        let mut mover = self.last_starter;
        let winner = loop {
            if let Some(winner) = self.game.position().winner(mover) {
                break winner;
            }
            balance = match mover {
                Seat::First => self.play_turn(Seat::First, &mut first, balance, rng)?,
                Seat::Second => self.play_turn(Seat::Second, &mut second, balance, rng)?,
            };
            mover = mover.other();
        };
        self.count_game(winner);
        Ok(winner)
    }

    /// The tally of this match and `other` together, as when threads have each played a part, or
    /// `None` if they start from different positions or a count would reach 2^63.
    #[must_use]
    pub fn merged(&self, other: &Self) -> Option<Self> {
        // Staying below 2^63 leaves room for more moves than anyone can play.
        let size = |part: &Self| part.games().max(part.scores[0].turns() + part.scores[1].turns());
        let fits = size(self).checked_add(size(other)).is_some_and(|total| total < 1 << 63);
        if !fits || self.game.start() != other.game.start() {
            return None;
        }
        let mut total = self.clone();
        for index in 0..2 {
            total.wins[index] += other.wins[index];
            total.scores[index].merge(&other.scores[index]);
        }
        for (starter, moves) in &other.distinct {
            note_game(&mut total.distinct, *starter, moves);
        }
        Some(total)
    }

    /// The latest game. After a fault, the game stands where the fault happened.
    ///
    /// **Its seats are in turn order**, which after a swap is not the match's order:
    ///
    /// ```
    /// use nim_core::{Computer, Match, Position, Rules, Seat, seeded};
    ///
    /// let start = Position::new("5".parse()?, Rules::default())?;
    /// let mut series = Match::new(start)?.with_swap(true);
    /// series.play(Computer::Smart, Computer::Smart, &mut seeded(7))?;
    /// let winner = series.play(Computer::Smart, Computer::Smart, &mut seeded(7))?;
    /// assert_eq!((winner, series.last_game().winner()), (Seat::Second, Some(Seat::First)));
    /// assert_eq!(series.player_in(Seat::First), winner);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn last_game(&self) -> &Game {
        &self.game
    }

    /// The player of the match who had `seat` in the [latest game](Self::last_game).
    pub fn player_in(&self, seat: Seat) -> Seat {
        if seat == Seat::First { self.last_starter } else { self.last_starter.other() }
    }

    /// A record of the latest game. Give the labels in the match's order, and they are put in the
    /// game's.
    #[cfg(feature = "serde")]
    pub fn last_record(&self, labels: [&str; 2]) -> crate::Record {
        let label = |seat| labels[self.player_in(seat).index()];
        crate::Record::new(self.game.clone()).with_players(label(Seat::First), label(Seat::Second))
    }

    /// Who started the latest game, and so is [`Seat::First`] within it.
    pub fn last_starter(&self) -> Seat {
        self.last_starter
    }

    /// How many games have been counted, forfeited ones too.
    pub fn games(&self) -> u64 {
        self.wins[0] + self.wins[1]
    }

    /// How many different games there were, if no more than two. Repeats of one game are no sample,
    /// so the interval of a [`win_rate`](Self::win_rate) then means nothing.
    pub fn distinct_games(&self) -> Option<usize> {
        Some(self.distinct.len()).filter(|&count| count <= FEW_GAMES)
    }

    /// How many moves have been played.
    pub fn moves(&self) -> u64 {
        self.scores.iter().map(Score::moves).sum()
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
    pub fn score(&self, player: Seat) -> Score {
        self.scores[player.index()]
    }

    /// Plays and scores the move of the player in `seat`, and returns the balance that it leaves.
    #[inline(always)]
    fn play_turn(
        &mut self,
        seat: Seat,
        player: impl Player,
        balance: Balance,
        rng: &mut dyn Rng,
    ) -> Result<Balance, PlayError> {
        let played =
            self.game.step(player, rng).map_err(|error| self.forfeit(seat, balance, error))?;
        let position = self.game.position();
        let (verdict, left) =
            balance.judge(position, played, position.board().rows()[played.row() - 1]);
        self.scores[seat.index()].count(verdict, None);
        Ok(left)
    }

    #[inline]
    fn count_game(&mut self, winner: Seat) {
        self.wins[winner.index()] += 1;
        note_game(&mut self.distinct, self.last_starter, self.game.moves());
    }

    /// Counts the game against `player` if the error is its fault.
    #[cold]
    fn forfeit(&mut self, player: Seat, balance: Balance, error: PlayError) -> PlayError {
        let PlayError::Fault { fault, .. } = error else { return error };
        self.scores[player.index()].count(balance.without_a_move(), Some(&fault));
        self.count_game(player.other());
        PlayError::Fault { player, fault }
    }
}

#[inline]
fn note_game(distinct: &mut Vec<(Seat, Vec<Move>)>, starter: Seat, moves: &[Move]) {
    if distinct.len() <= FEW_GAMES
        && !distinct.iter().any(|seen| seen.0 == starter && seen.1 == moves)
    {
        distinct.push((starter, moves.to_vec()));
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Match {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let mut fields = serializer.serialize_struct("Match", 5)?;
        fields.serialize_field("start", self.game.start())?;
        fields.serialize_field("games", &self.games())?;
        fields.serialize_field("moves", &self.moves())?;
        fields.serialize_field("wins", &self.wins)?;
        fields.serialize_field("scores", &self.scores)?;
        fields.end()
    }
}
