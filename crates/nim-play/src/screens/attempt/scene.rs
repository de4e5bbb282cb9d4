//! What an attempt shows and says in each phase.

use nim_core::Seat;

use super::{Attempt, Hint, Notice, Phase};
use crate::game::{Handling, Move, Name, Position, Telling, Turn, mark};
use crate::language::{Language, Text};
use crate::screens::screen::Viewer;
use crate::teaching::advice;
use crate::teaching::coach::Picture;
use crate::text;
use crate::view::action::Action;
use crate::view::scene::{Choosing, PastMove, Scene, Tone};

/// The most past moves that a scene lists.
const LISTED_MOVES: usize = 30;

impl Attempt {
    pub fn scene(&self, viewer: Viewer) -> Scene {
        let mut scene = match self.phase {
            Phase::Showing => self.scene_of_last_move(viewer),
            Phase::Mistake | Phase::Reply => self.scene_of_mistake(viewer),
            _ => None,
        }
        .unwrap_or_else(|| self.scene_of_position(viewer));
        scene.opponent = self.opponent().and_then(|kind| kind.character());
        let is_explaining = matches!(self.phase, Phase::Mistake | Phase::Reply);
        if !is_explaining && self.phase != Phase::Over && self.gives_help(viewer) {
            if !matches!(self.phase, Phase::Deciding | Phase::Sending) {
                scene.offer(Action::Hint, &text!("hint"));
            }
            scene.offer(Action::Coach, &text!("coach"));
        }
        scene.coach.take_if(|_| !self.gives_help(viewer));
        if self.can_undo() && self.game.has_a_person_moved() {
            scene.offer(Action::Undo, &text!("undo"));
        }
        if let Some(notice) = self.notice {
            scene.detail = scene.say(&notice.text());
        }
        scene
    }

    pub fn gives_help(&self, viewer: Viewer) -> bool {
        !self.terms.no_help && !viewer.no_help
    }

    /// A lesson's picture is part of the lesson. Only the coach's words about it are help.
    fn picture_for(&self, viewer: Viewer) -> Picture {
        if self.is_puzzle || self.gives_help(viewer) { self.picture } else { Picture::Hidden }
    }

    /// The first `count` moves of the game, or the latest of those if they are many.
    pub fn history(&self, count: usize, language: Language) -> Vec<PastMove> {
        let names = self.names();
        let record = self.game.record();
        // The words for a move of Nim are the same in every position of its game.
        let start = record.nim().map(|_| record.start());
        let past = |index: usize| {
            let before = start.clone().unwrap_or_else(|| record.position_before(index));
            let told = before.tell(&record.played(index)?, Telling::Past(&names[index % 2]));
            Some(PastMove { number: index + 1, played: language.say(&told) })
        };
        (count.saturating_sub(LISTED_MOVES)..count).filter_map(past).collect()
    }

    /// The name of whoever makes the move with this index.
    pub fn mover(&self, index: usize) -> Name {
        self.names()[index % 2].clone()
    }

    /// A scene of the `position` after the first `count` moves, which shows and tells the last of them.
    fn scene_after(&self, count: usize, position: &Position, language: Language) -> Scene {
        let mut scene = position.scene(language);
        let last =
            count.checked_sub(1).and_then(|index| Some((index, self.game.record().played(index)?)));
        if let Some((index, played)) = last {
            let before = self.game.record().position_before(index);
            before.trace(&mut scene, &played);
            scene.detail = scene.say(&before.tell(&played, Telling::Past(&self.mover(index))));
            scene.last_move = Some(scene.detail.clone());
        }
        scene
    }

    fn scene_of_last_move(&self, viewer: Viewer) -> Option<Scene> {
        let index = self.move_count().checked_sub(1)?;
        let played = self.game.record().played(index)?;
        let before = self.game.record().position_before(index);
        let mut scene = self.scene_after(index, &before, viewer.language);
        before.announce(&mut scene, &self.mover(index), &played);
        self.picture_for(viewer).add_to(&mut scene, &before, Some(&played));
        // The coach speaks to the player, and this move is not theirs.
        scene.coach = scene.coach.filter(|_| !before.is_one_pile() && before.nim().is_some());
        scene.offer(Action::Continue, &text!("go-on"));
        Some(scene)
    }

    fn scene_of_mistake(&self, viewer: Viewer) -> Option<Scene> {
        let position = self.game.position();
        let played = self.selected_move()?.ok()?;
        let left = position.after(&played).ok()?;
        let reply = left.winning_move().filter(|_| self.phase == Phase::Reply);
        let mut scene = left.scene(viewer.language);
        position.trace(&mut scene, &played);
        scene.tone = Tone::Bad;
        if let Some(reply) = &reply {
            left.announce(&mut scene, &self.mover(self.move_count() + 1), reply);
            scene.detail = scene.say(&advice::why_lost(&left.after(reply).ok()?));
        } else {
            let told = position.tell(&played, Telling::Past(&self.mover(self.move_count())));
            scene.headline = scene.say(&text!("that-move-loses", told));
            scene.detail = scene.say(&advice::why_wrong(&position, &left));
        }
        let picture =
            if advice::needs_the_picture(&position) { Picture::Partners } else { self.picture };
        picture.add_to(&mut scene, &left, reply.as_ref());
        // The explanation says what the coach's line would.
        scene.coach = None;
        let has_more = reply.is_none() && !left.is_over();
        scene
            .offer(Action::Continue, &if has_more { text!("see-why") } else { text!("try-again") });
        Some(scene)
    }

    fn scene_of_position(&self, viewer: Viewer) -> Scene {
        let position = self.game.position();
        let mover = self.mover(self.move_count());
        let mut scene = self.scene_after(self.move_count(), &position, viewer.language);
        let mut selected = None;
        match (self.phase, self.winner()) {
            (_, Some(winner)) => self.add_winner_and_reason(&mut scene, winner, viewer),
            (Phase::Choosing, _) => selected = self.ask_for_move(&mut scene, &position, viewer),
            (Phase::Deciding, _) => {
                scene.headline = scene.say(&mover.in_text(text!("first-or-second")));
                scene.detail = scene.say(&text!("first-or-second-matters"));
                scene.offer(Action::GoFirst, &text!("go-first"));
                scene.offer(Action::GoSecond, &text!("go-second"));
            }
            (Phase::Sending, _) => {
                scene.headline = scene.say(&mover.in_text(text!("whose-turn")));
                scene.end_detail_with(&text!("send-and-wait"));
                scene.offer(Action::Share, &text!("send-link"));
            }
            (Phase::BotToAsk | Phase::BotThinking, _) => {
                scene.headline = scene.say(&mover.in_text(text!("is-thinking")));
            }
            _ => {
                scene.headline = scene.say(&mover.in_text(text!("goes-first")));
                scene.offer(Action::Continue, &text!("start"));
            }
        }
        self.picture_for(viewer).add_to(&mut scene, &position, selected.as_ref());
        if selected.is_none() && !self.is_puzzle && advice::needs_the_picture(&position) {
            // The coach's words come from a lesson, which this player may not have had.
            if let Some((line, number)) = scene.coach.take().zip(advice::lesson_for(&position)) {
                scene.coach = Some(scene.say(&text!("coach-see-lesson", line, number)));
            }
        }
        scene
    }

    /// Shows the player's selection and any hint. Returns the selected move, if it is legal.
    fn ask_for_move(&self, scene: &mut Scene, position: &Position, viewer: Viewer) -> Option<Move> {
        let look = position.look();
        scene.focus = self.cursor.map(|cursor| cursor.spot());
        let selection = self.cursor.and_then(|cursor| cursor.selection());
        if let Some(selection) = selection {
            mark(scene, selection);
        }
        let turn = self.mover(self.move_count()).in_text(text!("whose-turn"));
        let selected = self.selected_move();
        let sentences = match &selected {
            None => [Some(turn), look.reminder(position)],
            Some(Ok(next)) => [Some(turn), Some(position.tell(next, Telling::Question))],
            Some(Err(error)) => {
                scene.tone = Tone::Bad;
                [Some(text!("not-allowed", cause = Text::cause_of(error))), None]
            }
        };
        scene.headline =
            sentences.iter().flatten().map(|text| scene.say(text)).collect::<Vec<_>>().join(" ");
        if let Some(hint) = self.hint.filter(|_| self.gives_help(viewer)) {
            scene.detail = scene.say(&text!("hint-says", hint = hint.text(position)));
        }
        let selected = selected.and_then(Result::ok);
        let count = selection.filter(|_| selected.is_some()).map_or(0, |chosen| chosen.span.count);
        scene.offer(Action::Take, &look.button(count));
        scene.choosing =
            Some(Choosing { is_ready: selected.is_some(), ..choosing(position, scene.language) });
        selected
    }

    fn add_winner_and_reason(&self, scene: &mut Scene, winner: Seat, viewer: Viewer) {
        let names = self.names();
        let is_our_win = self.game.is_person(winner) && self.terms.friend != Some(winner);
        scene.is_over = true;
        scene.tone = if is_our_win { Tone::Good } else { Tone::Plain };
        scene.headline = scene.say(&names[winner.index()].in_text(text!("wins")));
        scene.detail.clear();
        let Some(defeat) = self.gives_help(viewer).then(|| self.game.defeat()).flatten() else {
            return;
        };
        scene.detail = scene.say(&match defeat.last_mistake {
            Some(Turn { number, .. }) => {
                names[defeat.loser.index()].in_text(text!("could-have-won", number))
            }
            None => seat_that_wins(winner),
        });
    }
}

/// The sentence for a board that the player in `seat` wins, whatever the other does.
pub fn seat_that_wins(seat: Seat) -> Text {
    text!("seat-that-wins", is_first = seat == Seat::First)
}

fn choosing(position: &Position, language: Language) -> Choosing {
    let look = position.look();
    let on_grid = Choosing::on_grid(&look.how_to_choose(position), language);
    match look.handling() {
        Handling::Squares => on_grid,
        Handling::Neighbours => {
            Choosing { left_right: language.say(&text!("keys-pins")), ..on_grid }
        }
        Handling::Amounts => Choosing {
            left_right: language.say(&text!("keys-how-many")),
            has_amount: true,
            ..on_grid
        },
    }
}

impl Hint {
    fn text(self, position: &Position) -> Text {
        let Some(best) = position.winning_move() else { return text!("no-move-wins") };
        match (self, advice::which_row(position, &best)) {
            (Self::WhatToLookFor, _) => advice::what_to_look_for(position),
            (Self::Row, Some(which_row)) => which_row,
            _ => position.tell(&best, Telling::Order),
        }
    }
}

impl Notice {
    fn text(self) -> Text {
        match self {
            Self::ChooseFirst => text!("notice-choose-first"),
            Self::Undone => text!("notice-undone"),
            Self::NothingToUndo => text!("notice-nothing-to-undo"),
            Self::OtherGameIsKept => text!("notice-other-game-is-kept"),
            Self::NearlyFull => text!("notice-nearly-full"),
            Self::NoNewBoard => text!("notice-no-new-board"),
            Self::OwnLink => text!("notice-own-link"),
            Self::OldLink => text!("notice-old-link"),
            Self::NewRound => text!("notice-new-round"),
            Self::YourVersionCounts => text!("notice-your-version-counts"),
            Self::TheirVersionCounts => text!("notice-their-version-counts"),
        }
    }
}
