//! A map of every board up to a size, on which a pupil marks the traps. A wrong or missing mark
//! is answered with a game, and the map is never revealed.

mod challenge;
mod scene;

use anyhow::Result;
use nim_core::{Board, Ending, Seat, Take};
use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::cursor::moved_on_grid;
use super::places;
use super::screen::{AppAccess, Request, Screen, Share, Viewer};
use crate::game::{BoardLimits, Position, SeatedGame, plotted_spot};
use crate::language::{Language, Text};
use crate::link::read::Address;
use crate::link::write;
use crate::stored::entry::{Change, Object, object_of};
use crate::teaching::maps::{self, LONGEST_SIDE, LONGEST_STRIP, Point};
use crate::text;
use crate::view::View;
use crate::view::action::{Action, Choice, Spot};
use crate::view::place::Place;

#[derive(Debug, Serialize, Deserialize)]
pub struct MapScreen {
    /// An unplayed game on the largest board, which holds the rules in a form that can be stored.
    largest: SeatedGame,
    no_help: bool,
    pub marks: Vec<Point>,
    cursor: Point,
    /// Whether the marks have been tested and found right.
    is_finished: bool,
    /// The latest game that tested the marks. Once it has been played, a new mark ends it.
    challenge: Option<Attempt>,
    /// The marks that this game tests, if they have been changed since.
    #[serde(default)]
    marks_under_test: Option<Vec<Point>>,
    #[serde(default)]
    tests: u32,
    /// Whether the pupil has gone back from that game to the map.
    #[serde(default)]
    is_challenge_hidden: bool,
    /// Whether the last action asked to wipe the map.
    #[serde(default)]
    is_about_to_clear: bool,
}

impl MapScreen {
    /// The blank map that has this `link`.
    pub fn new(link: &str, limits: BoardLimits) -> Result<Self> {
        Self::up_to(maps::largest(link, limits)?, Address::of_fragment(link)?.has_no_help())
    }

    /// The blank map whose largest board is that of `start`.
    pub fn up_to(start: Position, no_help: bool) -> Result<Self> {
        let cursor = maps::boards(&start).first().map(maps::point_of).unwrap_or_default();
        Ok(Self {
            largest: Attempt::against_the_expert(start, Seat::First, 0)?.game,
            no_help,
            marks: Vec::new(),
            cursor,
            is_finished: false,
            challenge: None,
            marks_under_test: None,
            tests: 0,
            is_challenge_hidden: false,
            is_about_to_clear: false,
        })
    }

    fn limit(&self) -> Point {
        maps::point_of(&self.largest.position().board())
    }

    fn is_strip(&self) -> bool {
        self.largest.position().is_one_pile()
    }

    /// Every board of the map with its point, from the smallest up.
    fn boards(&self) -> Vec<(Point, Board)> {
        let boards = maps::boards(&self.largest.position());
        boards.into_iter().map(|board| (maps::point_of(&board), board)).collect()
    }

    fn spot_of(&self, [across, up]: Point) -> Spot {
        let [width, height] = self.limit();
        plotted_spot([across.min(width), up.min(height)], height as usize + 1)
    }

    fn choose(&mut self, choice: Choice) {
        let moved = moved_on_grid(self.spot_of(self.cursor), choice, &self.grid(Language::SILENT));
        if let Some(Spot { row, place }) = moved {
            self.cursor = [place - 1, self.limit()[1] + 1 - row as u64];
            if let Choice::Tap(_) = choice {
                self.toggle_mark();
            }
        }
    }

    fn toggle_mark(&mut self) {
        if self.boards().iter().all(|(point, _)| *point != self.cursor) {
            return;
        }
        self.prepare_to_change_marks();
        match self.marks.iter().position(|&mark| mark == self.cursor) {
            Some(index) => _ = self.marks.remove(index),
            None => self.marks.push(self.cursor),
        }
    }

    fn clear(&mut self) {
        self.prepare_to_change_marks();
        self.marks.clear();
        self.is_finished = false;
    }

    /// A game that has been played goes. One that has not stays, with the marks that led to it.
    fn prepare_to_change_marks(&mut self) {
        self.challenge.take_if(|challenge| challenge.winner().is_some());
        self.marks_under_test.get_or_insert_with(|| self.marks.clone());
    }

    fn larger_link(&self) -> Option<String> {
        let (longest, step) = if self.is_strip() { (LONGEST_STRIP, 20) } else { (LONGEST_SIDE, 5) };
        let position = self.largest.position();
        let rows = position
            .board()
            .rows()
            .iter()
            .map(|row| longest.min(row.saturating_add(step)))
            .collect::<Vec<_>>();
        let limit = Board::new(rows).ok().filter(|limit| *limit != position.board())?;
        Some(write::map(&position.rules(), &limit, self.no_help))
    }

    /// Puts this map's marks on its part of the larger map at `link`, whatever that had there.
    fn carry_marks_to(&self, link: &str, app: &mut AppAccess) -> Result<()> {
        let place = Place::Map(link.into());
        let stored = places::stored::<Self>(&place, app.progress);
        let mut larger = stored.map_or_else(|| Self::new(link, app.limits), Ok)?;
        let [width, height] = self.limit();
        larger.marks.retain(|&[across, up]| across > width || up > height);
        larger.marks.extend(&self.marks);
        app.progress.keep_screen(&place, larger.state().unwrap_or_default(), true, Change::Work);
        Ok(())
    }

    /// The label and the link of the same map with a bound of one more, or else under the other ending.
    fn rule_change(&self) -> (Text, String) {
        let position = self.largest.position();
        let ending = position.rules().ending();
        let higher_bound = match position.nim().map(|nim| nim.rules().take()) {
            Some(&Take::Max(most)) if most.get() < 5 => most.checked_add(1),
            _ => None,
        };
        let other_ending = if ending == Ending::Normal { Ending::Misere } else { Ending::Normal };
        let (label, rules) = match higher_bound {
            Some(most) => (
                text!("new-rule-up-to", most = most.get()),
                nim_core::Rules::new(ending, Take::Max(most)).into(),
            ),
            None => (
                text!("new-rule-ending", ending = other_ending),
                position.rules().with_ending(other_ending),
            ),
        };
        (label, write::map(&rules, &position.board(), self.no_help))
    }
}

impl Screen for MapScreen {
    fn place(&self) -> Place {
        Place::Map(self.link())
    }

    fn state(&self) -> Option<Object> {
        object_of(self)
    }

    fn is_done(&self) -> bool {
        self.is_finished
    }

    fn marked_boxes(&self) -> Vec<usize> {
        let boxes = self.boards().into_iter().enumerate();
        boxes.filter(|(_, (point, _))| self.marks.contains(point)).map(|(index, _)| index).collect()
    }

    fn test_count(&self) -> u32 {
        self.tests
    }

    fn is_unfinished(&self) -> bool {
        !self.marks.is_empty()
    }

    fn act(&mut self, action: &Action, app: &mut AppAccess) -> Result<Vec<Request>> {
        let was_about_to_clear = std::mem::take(&mut self.is_about_to_clear);
        let open = |link| Ok(vec![Request::Open(Place::Map(link))]);
        match (action, self.challenge.as_mut().filter(|_| !self.is_challenge_hidden)) {
            (Action::Done, _) => self.is_challenge_hidden = true,
            (Action::Undo, _) => {}
            (_, Some(challenge)) => challenge.act(action)?,
            (Action::ClearMap, _) if was_about_to_clear => self.clear(),
            (Action::ClearMap, _) => self.is_about_to_clear = true,
            (Action::LargerMap, _) if self.is_finished => {
                let Some(link) = self.larger_link() else { return Ok(Vec::new()) };
                // A map that cannot be made is refused when it is opened.
                let _ = self.carry_marks_to(&link, app);
                return open(link);
            }
            (Action::ChangeRule, _) if self.is_finished => return open(self.rule_change().1),
            _ if self.is_finished => {}
            (&Action::Choose(choice), _) => self.choose(choice),
            (Action::Take, _) => self.toggle_mark(),
            (Action::CheckMap, _) => self.test_marks(app.dice)?,
            _ => {}
        }
        Ok(Vec::new())
    }

    fn view(&self, viewer: Viewer) -> View {
        let mut scene = match self.attempt() {
            Some(challenge) => self.challenge_scene(challenge, viewer),
            None => self.map_scene(viewer.language),
        };
        let position = self.largest.position();
        scene.title =
            scene.say(&text!("map-title", game = position.look().title(&position.rules())));
        scene.score = scene.say(&text!("map-score", count = self.marks.len()));
        View::Board(scene.into())
    }

    fn attempt(&self) -> Option<&Attempt> {
        self.challenge.as_ref().filter(|_| !self.is_challenge_hidden)
    }

    fn link(&self) -> String {
        let position = self.largest.position();
        write::map(&position.rules(), &position.board(), self.no_help)
    }

    fn shares(&self, viewer: Viewer) -> Vec<Share> {
        vec![viewer.share(&text!("share-map"), self.link())]
    }
}
