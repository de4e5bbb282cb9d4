//! Games between the same two participants, who may change seats, and their running score.

use anyhow::Result;
use nim_core::{Position, Seat, Take};

use crate::players::{Kind, seated};
use crate::progress::Progress;
use crate::round::Round;
use crate::scene::{Offer, Scene};
use crate::setup::{First, Setup, Start};
use crate::{Action, Sitting};

#[derive(Debug)]
pub struct Series {
    pub round: Round,
    /// The wins before this game, by its seats.
    earlier_wins: [u32; 2],
    /// Where the first game's player 1 sits now.
    seat_of_first: Seat,
}

/// A position in which a bot is to move.
#[derive(Debug)]
pub struct BotTurn {
    /// The seat that this bot had in the first game.
    pub first_seat: Seat,
    pub position: Position,
}

impl Series {
    pub fn new(round: Round) -> Self {
        Self { round, earlier_wins: [0; 2], seat_of_first: Seat::First }
    }

    pub fn is_over(&self) -> bool {
        self.round.sitting.game().winner().is_some()
    }

    /// Plays on, and notes in `progress` the unfinished game or an unaided win.
    pub fn act(&mut self, action: &Action, progress: &mut Progress) -> Result<()> {
        let state = |round: &Round| (round.sitting.game().moves().len(), round.is_aided);
        let before = state(&self.round);
        self.round.act(action)?;
        if state(&self.round) != before && self.round.can_be_saved() {
            progress.game = (!self.is_over()).then(|| self.round.save());
            if let Some(level) = self.beaten_level().filter(|_| self.round.is_won_unaided()) {
                let wins = progress.unaided_wins.entry(level).or_default();
                *wins = wins.saturating_add(1);
            }
        }
        Ok(())
    }

    /// The name of the computer player that a person has beaten, if one has.
    fn beaten_level(&self) -> Option<String> {
        let sitting = &self.round.sitting;
        match seated(
            sitting.participants().each_ref().map(|one| one.kind),
            sitting.game().winner()?,
        ) {
            [Kind::Human, Kind::Computer(level)] => Some(level.to_string()),
            _ => None,
        }
    }

    /// The game that `action` asks for, if it asks for one and this one is over.
    pub fn next_setup(&self, action: &Action) -> Option<Setup> {
        self.round.winner()?;
        let earlier = self.round.sitting.game().start();
        let start = match (action, earlier.board().rows()) {
            (Action::Rematch | Action::SwapSeats, _) => Start::Given(earlier.board().clone()),
            (Action::NewBoard, [_]) if *earlier.rules().take() != Take::Any => Start::RandomPile,
            (Action::NewBoard, _) => Start::RandomRows,
            _ => return None,
        };
        Some(Setup {
            start,
            rules: earlier.rules().clone(),
            participants: self.round.sitting.participants().clone(),
            first: if *action == Action::SwapSeats { First::Computer } else { First::User },
        })
    }

    /// Goes on to the `next` game. The names and the score follow the players to their seats, and a
    /// coach that is showing stays.
    pub fn go_on(&mut self, next: Sitting, is_swap: bool) -> Result<()> {
        let seat = if is_swap { Seat::Second } else { Seat::First };
        let mut round = Round::game(next)?;
        round.names = seated(self.round.names.clone(), seat);
        round.show_picture(self.round.picture());
        self.earlier_wins = seated(self.wins(), seat);
        self.seat_of_first = if is_swap { self.seat_of_first.other() } else { self.seat_of_first };
        self.round = round;
        Ok(())
    }

    pub fn take_bot_turn(&mut self) -> Option<BotTurn> {
        self.round.take_bot_turn().then(|| {
            let game = self.round.sitting.game();
            let first_seats = seated([Seat::First, Seat::Second], self.seat_of_first);
            let first_seat = first_seats[game.to_move().index()];
            BotTurn { first_seat, position: game.position().clone() }
        })
    }

    /// By seat. The current game counts if it is over.
    fn wins(&self) -> [u32; 2] {
        let winner = self.round.sitting.game().winner();
        [Seat::First, Seat::Second]
            .map(|seat| self.earlier_wins[seat.index()] + u32::from(winner == Some(seat)))
    }

    pub fn scene(&self, progress: &Progress) -> Scene {
        let mut scene = self.round.scene();
        let [one, other] = seated(self.round.names.each_ref(), self.seat_of_first);
        let [own_wins, other_wins] = seated(self.wins(), self.seat_of_first);
        scene.score = format!("{one} {own_wins} : {other_wins} {other}");
        scene.list_moves(self.round.sitting.game().moves(), &self.round.names);
        if let Some(level) =
            self.beaten_level().filter(|_| scene.is_over && scene.detail.is_empty())
        {
            scene.detail = match (self.round.is_aided, progress.unaided_wins.get(&level)) {
                (false, Some(wins)) => {
                    format!("That was unaided! Your unaided wins against {level} so far: {wins}.")
                }
                _ => "That was not unaided. An unaided win is a whole game with no coach, hint or undo."
                    .into(),
            };
        }
        if scene.is_over {
            let endings = [
                (Action::Rematch, "rematch"),
                (Action::SwapSeats, "swap seats"),
                (Action::NewBoard, "new board"),
                (Action::Review, "review"),
            ];
            let offers = endings.map(|(action, label)| Offer { action, label: label.into() });
            scene.offers.splice(..0, offers);
            scene.offer(Action::Learn, "lessons");
        }
        scene
    }
}
