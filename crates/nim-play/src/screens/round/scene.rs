//! What a round shows and says in each phase.

use nim_core::{Move, Position, Seat};

use super::{Hint, Phase, Round};
use crate::coach::Picture;
use crate::cursor::Cursor;
use crate::scene::{Scene, Tone};
use crate::{Action, advice, words};

impl Round {
    pub fn scene(&self) -> Scene {
        let game = self.sitting.game();
        let (position, picture) = match &self.phase {
            Phase::Showing { before, .. } => (before, self.picture),
            Phase::Mistake { left, .. } if advice::speaks_of_bundles(game.position()) => {
                (left, Picture::Partners)
            }
            Phase::Mistake { left, .. } => (left, self.picture),
            _ => (game.position(), self.picture),
        };
        let mut scene = Scene::new(game.start().board(), position);
        let [mover, other] =
            [game.to_move(), game.to_move().other()].map(|seat| &self.names[seat.index()]);
        let taking = |next| words::taking_in(position, next);
        // A move that is on show has not yet changed the board.
        let (on_show, last_mover) = if self.is_pausing() { (1, mover) } else { (0, other) };
        let last = game.moves().iter().nth_back(on_show);
        scene.last_move = last.map(|&last| format!("{last_mover} took {}.", taking(last)));
        scene.detail = scene.last_move.clone().unwrap_or_default();
        match self.phase {
            Phase::Choosing { cursor, hint } => {
                ask_for_move(&mut scene, &format!("{} turn", mover.possessive()), position, cursor);
                scene.detail = hint.map_or(scene.detail, |hint| hint.sentence(position));
            }
            Phase::Opening => {
                scene.headline = format!("{} first.", mover.does("move"));
                scene.offer(Action::Continue, "let it move");
            }
            Phase::WaitingForBot { .. } => scene.headline = format!("{mover} is thinking..."),
            Phase::Showing { played, .. } => {
                scene.announce(other, position, played);
                scene.offer(Action::Continue, "go on");
            }
            Phase::Mistake { played, reply: None, .. } => {
                scene.tone = Tone::Bad;
                scene.headline =
                    format!("Mistake: {} took {}.", mover.within_sentence(), taking(played));
                scene.detail = advice::why_wrong(game.position(), position);
                scene.offer(
                    Action::Continue,
                    if position.is_over() { "try again" } else { "see the reply" },
                );
            }
            Phase::Mistake { reply: Some(reply), .. } => {
                scene.tone = Tone::Bad;
                scene.announce(other, position, reply);
                scene.detail =
                    position.after(reply).map(|left| advice::why_lost(&left)).unwrap_or_default();
                scene.offer(Action::Continue, "try again");
            }
            Phase::Over(winner) => self.add_winner_and_reason(&mut scene, winner),
        }
        picture.add_to(&mut scene, game.start().board(), position);
        if let Phase::Mistake { .. } = self.phase {
            // The explanation says what the coach's line would.
            scene.coach = None;
        } else if self.winner().is_none() {
            scene.offer(Action::Hint, "hint");
            scene.offer(Action::Coach, "coach");
        }
        if !self.is_puzzle {
            scene.offer(Action::Undo, "undo");
        }
        scene.detail = self.notice.clone().unwrap_or(scene.detail);
        scene
    }

    fn add_winner_and_reason(&self, scene: &mut Scene, winner: Seat) {
        let taking = |next: Move| words::taking_in(self.sitting.game().start(), next);
        scene.is_over = true;
        scene.tone = if self.sitting.is_person(winner) { Tone::Good } else { Tone::Plain };
        scene.headline = format!("{}!", self.names[winner.index()].does("win"));
        scene.detail = match self.sitting.defeat() {
            Some(defeat) => defeat.sentence(&self.names[defeat.loser.index()], taking),
            None => String::new(),
        };
    }
}

/// Shows the player's selection, after `prompt`.
fn ask_for_move(scene: &mut Scene, prompt: &str, position: &Position, cursor: Cursor) {
    (scene.focus, scene.is_choosing) = (Some(cursor.row), true);
    match cursor.selection(position) {
        None => scene.headline = format!("{prompt}: choose what to take."),
        Some(Ok(next)) => {
            scene.mark(next);
            scene.headline = format!("{prompt}: take {}?", words::taking_in(position, next));
        }
        Some(Err(illegal)) => {
            let pile_of = (scene.rows.len() == 1).then_some(scene.piece.noun());
            scene.tone = Tone::Bad;
            scene.headline = format!("Not allowed: {}.", words::illegal(&illegal, pile_of));
        }
    }
    scene.offer(Action::Take, "take");
}

impl Hint {
    fn sentence(self, position: &Position) -> String {
        match (self, position.analyze().winning_move()) {
            (_, None) => {
                "Hint: there is no winning move. Only a slip by your opponent could help.".into()
            }
            (Self::WhatToLookFor, _) => format!("Hint: {}", advice::what_to_look_for(position)),
            (Self::Row, Some(best)) => format!("Hint: {}", advice::which_row(position, best.row())),
            (Self::Move, Some(best)) => format!("Hint: take {}.", words::taking_in(position, best)),
        }
    }
}
