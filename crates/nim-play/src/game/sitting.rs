//! A game between two participants. A frontend calls [`Sitting::advance`], and supplies the moves
//! of people and bots.

use anyhow::{Result, anyhow, bail};
use nim_core::{
    Fault, Game, IllegalMove, LimitError, Move, Player, Record, Seat, SeededRng, Turn, player_fn,
    seeded,
};

use crate::players::{Kind, Participant};
use crate::words::Name;

#[derive(Debug)]
pub struct Sitting {
    record: Record,
    participants: [Participant; 2],
    seed: u64,
    rng: SeededRng,
}

/// What [`Sitting::advance`] did, or is waiting for.
#[derive(Debug)]
pub enum Step {
    /// The game has this winner.
    Over(Seat),
    /// A person is to move, through [`Sitting::play`].
    Person,
    /// A computer has played this.
    Played(Move),
    /// A bot is to move, through [`Sitting::play_bot_answer`].
    Bot,
}

/// Why a person lost.
#[derive(Debug)]
pub struct Defeat {
    pub loser: Seat,
    /// The last turn in which they threw the win away. Without one, they never had it.
    pub last_mistake: Option<Turn>,
}

impl Sitting {
    /// The computers' choices come from `seed`.
    pub fn new(mut record: Record, participants: [Participant; 2], seed: u64) -> Self {
        // A finished game is only shown, so its record stays as it is.
        if record.game().winner().is_none() {
            record = record.with_players(participants[0].to_string(), participants[1].to_string());
        }
        Self { record, participants, seed, rng: seeded(seed) }
    }

    /// A new game, whose record notes the seed.
    pub fn begin(game: Game, participants: [Participant; 2], seed: u64) -> Self {
        Self::new(Record::new(game).with_seed(seed), participants, seed)
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        self.record.game()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// By seat.
    pub fn participants(&self) -> &[Participant; 2] {
        &self.participants
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.participants[seat.index()].kind == Kind::Human
    }

    /// Plays a computer's move, or says what the game is waiting for.
    pub fn advance(&mut self) -> Result<Step> {
        if let Some(winner) = self.game().winner() {
            return Ok(Step::Over(winner));
        }
        if self.game().is_out_of_moves() {
            bail!(LimitError::GameMoves);
        }
        Ok(match self.participants[self.game().to_move().index()].kind {
            Kind::Human => Step::Person,
            Kind::Computer(builtin) => Step::Played(self.step(builtin.computer)?),
            Kind::Bot => Step::Bot,
        })
    }

    pub fn play(&mut self, next: Move) -> Result<(), IllegalMove> {
        self.record.game_mut().play(next)
    }

    /// Plays a move from the game's past, for either side. A computer draws its random choice as it
    /// did then, so that the game goes on as it would have.
    pub fn replay(&mut self, played: Move) -> Result<(), IllegalMove> {
        if let Kind::Computer(mut builtin) = self.participants[self.game().to_move().index()].kind {
            let _ = builtin.computer.choose(self.record.game().position(), &mut self.rng);
        }
        self.play(played)
    }

    /// A fault or an illegal move is an error, and leaves the game as it was.
    pub fn play_bot_answer(&mut self, answer: Result<Move, Fault>) -> Result<Move> {
        self.step(player_fn(|_, _| answer.clone()))
    }

    fn step(&mut self, player: impl Player) -> Result<Move> {
        let game = self.record.game_mut();
        let played = game.step(player, &mut self.rng);
        played.map_err(|error| anyhow!("on {}, {error}", nim_text::brief(game.position().board())))
    }

    /// Goes back to the previous turn of the person who is to move, or else of the one who moved
    /// last. Returns whether there was such a turn.
    pub fn undo(&mut self) -> bool {
        let (game, next) = (self.game(), self.game().to_move());
        let moves = match (self.is_person(next), self.is_person(next.other())) {
            (true, _) if game.winner().is_none() => 2,
            (_, true) => 1,
            (true, false) => 2,
            (false, false) => return false,
        };
        moves <= game.moves().len() && (0..moves).all(|_| self.undo_one_move())
    }

    /// Returns whether there was a move to undo.
    pub fn undo_one_move(&mut self) -> bool {
        self.record.game_mut().undo().is_some()
    }

    /// The defeat, if the game is over and a person has lost it.
    pub fn defeat(&self) -> Option<Defeat> {
        let loser = self.game().winner().map(Seat::other).filter(|&seat| self.is_person(seat))?;
        Some(Defeat { loser, last_mistake: self.game().last_slip(loser).map(|(turn, _)| turn) })
    }
}

impl Defeat {
    /// Says where the game was lost, without the better move. `taking` words a move.
    pub fn sentence(&self, loser: &Name, taking: impl Fn(Move) -> String) -> String {
        let Some(turn) = &self.last_mistake else {
            let whose = if *loser == Name::You { "your" } else { "that" };
            return format!(
                "{loser} never had a winning move: {whose} side was lost from the start."
            );
        };
        format!(
            "The win slipped away at move {}, with {} left: {} took {}.",
            turn.number(),
            nim_text::brief(turn.position().board()),
            loser.within_sentence(),
            taking(turn.played())
        )
    }
}

/// Undoes or plays moves until `game` has just `moves`. They must agree with its own as far as
/// both go.
pub fn set_moves(game: &mut Game, moves: &[Move]) {
    while game.moves().len() > moves.len() {
        game.undo();
    }
    for &next in &moves[game.moves().len()..] {
        game.play(next).expect("the move was legal in the game");
    }
}
