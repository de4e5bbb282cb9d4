//! What an attempt shows and says in each phase.

use nim_core::Seat;

use super::{Attempt, Hint, Phase};
use crate::game::words::{self, Name, Phrase};
use crate::game::{Look, Move, Position};
use crate::teaching::advice;
use crate::teaching::coach::Picture;
use crate::view::action::Action;
use crate::view::scene::{Choosing, PastMove, Scene, Tone};

/// The most past moves that a scene lists.
const LISTED_MOVES: usize = 100;

impl Attempt {
    pub fn scene(&self) -> Scene {
        let mut scene = match self.phase {
            Phase::Showing => self.scene_of_last_move(),
            Phase::Mistake | Phase::Reply => self.scene_of_mistake(),
            _ => None,
        }
        .unwrap_or_else(|| self.scene_of_position());
        let is_explaining = matches!(self.phase, Phase::Mistake | Phase::Reply);
        if !is_explaining && self.phase != Phase::Over && !self.terms.no_help {
            if !matches!(self.phase, Phase::Deciding | Phase::Sending) {
                scene.offer(Action::Hint, "hint");
            }
            scene.offer(Action::Coach, "coach");
        }
        if self.can_undo() {
            scene.offer(Action::Undo, "undo");
        }
        scene.detail = self.notice.clone().unwrap_or(scene.detail);
        scene
    }

    /// The first `count` moves of the game, or the latest of those if they are many.
    pub fn history(&self, count: usize) -> Vec<PastMove> {
        let names = self.names();
        let listed = count.saturating_sub(LISTED_MOVES)..count;
        let past = |(index, phrase): (usize, Phrase)| PastMove {
            number: index + 1,
            name: names[index % 2].to_string(),
            played: phrase.object,
        };
        listed.clone().zip(self.game.record().phrases(listed)).map(past).collect()
    }

    /// The name of whoever makes the move with this index.
    pub fn mover(&self, index: usize) -> Name {
        self.names()[index % 2].clone()
    }

    /// A scene of the position after the first `count` moves, which recalls the last of them.
    fn scene_after(&self, count: usize, position: &Position) -> Scene {
        let mut scene = position.scene();
        let last = self.game.record().phrases(count.saturating_sub(1)..count).pop();
        scene.last_move = last.map(|last| format!("{} {}.", self.mover(count - 1), last.past()));
        scene.detail = scene.last_move.clone().unwrap_or_default();
        scene
    }

    fn scene_of_last_move(&self) -> Option<Scene> {
        let index = self.move_count().checked_sub(1)?;
        let played = self.game.record().played(index)?;
        let before = self.game.record().rewound(index).position();
        let mut scene = self.scene_after(index, &before);
        before.announce(&mut scene, &self.mover(index), &played);
        self.picture.add_to(&mut scene, &before, Some(&played));
        scene.offer(Action::Continue, "go on");
        Some(scene)
    }

    fn scene_of_mistake(&self) -> Option<Scene> {
        let position = self.game.position();
        let played = self.selected_move()?.ok()?;
        let left = position.after(&played).ok()?;
        let reply = left.winning_move().filter(|_| self.phase == Phase::Reply);
        let mut scene = self.scene_after(self.move_count(), &left);
        scene.tone = Tone::Bad;
        if let Some(reply) = &reply {
            left.announce(&mut scene, &self.mover(self.move_count() + 1), reply);
            scene.detail = advice::why_lost(&left.after(reply).ok()?);
        } else {
            let mover = self.mover(self.move_count());
            let phrase = Phrase::of(&position, &played);
            scene.headline = format!("Mistake: {} {}.", mover.within_sentence(), phrase.past());
            scene.detail = advice::why_wrong(&position, &left);
        }
        let picture =
            if advice::needs_the_picture(&position) { Picture::Partners } else { self.picture };
        picture.add_to(&mut scene, &left, reply.as_ref());
        // The explanation says what the coach's line would.
        scene.coach = None;
        let has_more = reply.is_none() && !left.is_over();
        scene.offer(Action::Continue, if has_more { "see the reply" } else { "try again" });
        Some(scene)
    }

    fn scene_of_position(&self) -> Scene {
        let position = self.game.position();
        let mover = self.mover(self.move_count());
        let mut scene = self.scene_after(self.move_count(), &position);
        let mut selected = None;
        match (self.phase, self.winner()) {
            (_, Some(winner)) => self.add_winner_and_reason(&mut scene, winner),
            (Phase::Choosing, _) => selected = self.ask_for_move(&mut scene, &position, &mover),
            (Phase::Deciding, _) => {
                scene.headline = "First or second?".into();
                scene.detail = "Whoever chooses rightly can win for certain.".into();
                scene.offer(Action::GoFirst, "go first");
                scene.offer(Action::GoSecond, "go second");
            }
            (Phase::Sending, _) => {
                let has_moved = self.move_count() > 0;
                scene.headline = format!("{} turn.", mover.possessive());
                scene.detail =
                    format!("{} Send the link, and open the one that comes back.", scene.detail)
                        .trim()
                        .into();
                scene.offer(
                    Action::Share,
                    if has_moved { "send this move" } else { "send this board" },
                );
            }
            (Phase::BotToAsk | Phase::BotThinking, _) => {
                scene.headline = format!("{mover} is thinking...")
            }
            _ => {
                scene.headline = format!("{} first.", mover.does("move"));
                scene.offer(Action::Continue, "let it move");
            }
        }
        self.picture.add_to(&mut scene, &position, selected.as_ref());
        scene
    }

    /// Shows the player's selection and any hint. Returns the selected move, if it is legal.
    fn ask_for_move(&self, scene: &mut Scene, position: &Position, mover: &Name) -> Option<Move> {
        let prompt = format!("{} turn", mover.possessive());
        let mut words = ChoiceWords::of(position);
        scene.focus = self.cursor.map(|cursor| cursor.spot());
        let selection = self.cursor.and_then(|cursor| cursor.selection());
        if let Some(selection) = selection {
            position.mark(scene, selection);
        }
        let selected = self.selected_move();
        match &selected {
            None => scene.headline = format!("{prompt}: {}.", words.request),
            Some(Ok(next)) => scene.headline = format!("{prompt}: {}?", Phrase::of(position, next)),
            Some(Err(cause)) => {
                scene.tone = Tone::Bad;
                scene.headline = format!("Not allowed: {cause}.");
            }
        }
        let selected = selected.and_then(Result::ok);
        if let Some(selection) =
            selection.filter(|_| selected.is_some() && !scene.board.rows().is_empty())
        {
            words.button = format!("take {}", selection.span.count);
        }
        if let Some(hint) = self.hint {
            scene.detail = format!("Hint: {}", hint.sentence(position));
        }
        scene.offer(Action::Take, &words.button);
        scene.choosing = Some(Choosing { is_ready: selected.is_some(), ..words.choosing });
        selected
    }

    fn add_winner_and_reason(&self, scene: &mut Scene, winner: Seat) {
        let names = self.names();
        let is_our_win = self.game.is_person(winner) && self.terms.friend != Some(winner);
        scene.is_over = true;
        scene.tone = if is_our_win { Tone::Good } else { Tone::Plain };
        scene.headline = format!("{}!", names[winner.index()].does("win"));
        let defeat = (!self.terms.no_help).then(|| self.game.defeat()).flatten();
        scene.detail = defeat.map_or(String::new(), |defeat| {
            defeat.sentence(&names[defeat.loser.index()], |turn| {
                Phrase::of(&turn.position, &turn.played)
            })
        });
    }
}

/// The words for choosing a move on one look of board.
struct ChoiceWords {
    /// What the headline asks for while nothing is selected.
    request: String,
    /// The label of the button that plays the move.
    button: String,
    choosing: Choosing,
}

impl ChoiceWords {
    fn of(position: &Position) -> Self {
        let noun = words::piece(position).noun();
        let in_rows = |left_right| Choosing {
            is_ready: false,
            by_touch: format!(
                "Tap a {noun} to select it, and another in its row to select as far as there."
            ),
            up_down: "row",
            left_right,
            has_amount: left_right == "amount",
        };
        let on_grid = |by_touch| Choosing { by_touch, ..in_rows("column") };
        let (request, button, choosing) = match (position.look(), position.relative()) {
            (Some(Look::Chessboard(figure)), _) => (
                "choose a square".into(),
                "move there",
                on_grid(format!("Tap the square that the {} should move to.", figure.noun())),
            ),
            (Some(Look::Bar), _) => {
                ("choose a bite".into(), "bite", on_grid("Tap the square to bite at.".into()))
            }
            (Some(Look::Pins), _) => ("choose what to take".into(), "take", in_rows("pins")),
            (_, Some(pile)) => {
                let most = pile.takes().pop().unwrap_or(0);
                (format!("choose what to take, up to {most}"), "take", in_rows("amount"))
            }
            (_, None) => ("choose what to take".into(), "take", in_rows("amount")),
        };
        Self { request, button: button.into(), choosing }
    }
}

impl Hint {
    /// The words that complete "Hint: ...".
    fn sentence(self, position: &Position) -> String {
        let Some(best) = position.winning_move() else {
            return "there is no winning move. Only a slip by your opponent could help.".into();
        };
        match (self, advice::which_row(position, &best)) {
            (Self::WhatToLookFor, _) => advice::what_to_look_for(position),
            (Self::Row, Some(which_row)) => which_row,
            _ => format!("{}.", Phrase::of(position, &best)),
        }
    }
}
