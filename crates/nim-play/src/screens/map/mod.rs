//! A map of every board up to a size, on which a pupil marks those that they believe are lost. A
//! wrong or missing mark is answered with a game, and the map is never revealed.

mod scene;

use anyhow::{Result, ensure};
use chrono::NaiveDate;
use nim_core::{Board, Ending, Outcome, Seat, Take};
use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::cursor::moved_on_grid;
use super::screen::{AppAccess, Place, Request, Screen, Share};
use crate::game::{BoardLimits, Look, Position, Rules, SeatedGame, plotted_spot, words};
use crate::link::write;
use crate::stored::entry::{Object, object_of};
use crate::stored::progress::Progress;
use crate::view::action::{Action, Choice, Spot};
use crate::view::scene::Scene;

/// The largest pile on a strip, and the longest row on a grid.
const LONGEST_STRIP: u64 = 100;
const LONGEST_SIDE: u64 = 20;

/// A board of a map. On a strip, the second number is 0.
type Point = [u64; 2];

#[derive(Debug, Serialize, Deserialize)]
pub struct MapScreen {
    /// An unplayed game on the largest board, which holds the rules in a form that can be stored.
    largest: SeatedGame,
    no_help: bool,
    marks: Vec<Point>,
    cursor: Point,
    /// Whether the marks have been checked and found right.
    is_finished: bool,
    /// The game from the board at the cursor, which the pupil has wrong.
    challenge: Option<Attempt>,
    /// What the last game showed, until the pupil changes a mark.
    finding: Option<String>,
}

/// The largest board of the map that is offered for a game on so many `rows`.
pub fn usual_limit(rules: &Rules, rows: usize) -> Board {
    let is_strip = match rules {
        Rules::Nim(_) => rows == 1,
        Rules::Relative(..) => matches!(rules.look(), Some(Look::Rows | Look::Pins)),
    };
    Board::new(if is_strip { &[20][..] } else { &[9, 9] }).expect("a map has rows")
}

/// The offer of a map under another rule.
struct RuleChange {
    request: Request,
    label: String,
}

impl MapScreen {
    pub fn key_of(link: &str) -> String {
        format!("map {link}")
    }

    pub fn new(
        rules: &Rules,
        limit: Board,
        no_help: bool,
        marks: Vec<Point>,
        limits: BoardLimits,
    ) -> Result<Self> {
        match limit.rows() {
            [pile] => ensure!(
                *pile <= LONGEST_STRIP,
                "the map is past the limit of a pile of {LONGEST_STRIP}"
            ),
            rows => {
                ensure!(
                    rows.len() == 2,
                    "a map has one pile or two rows, and this board has {}",
                    rows.len()
                );
                let fits = rows.iter().all(|&row| row <= LONGEST_SIDE);
                ensure!(fits, "the map is past the limit of two rows of {LONGEST_SIDE}");
            }
        }
        BoardLimits::check_drawable(rules, Some(&limit))?;
        let largest =
            Attempt::against_the_expert(Position::new(rules, limit, limits)?, Seat::First, 0)?.game;
        Ok(Self {
            largest,
            no_help,
            marks,
            cursor: [0; 2],
            is_finished: false,
            challenge: None,
            finding: None,
        })
    }

    fn limit(&self) -> Point {
        let board = self.largest.position().board();
        [0, 1].map(|index| board.rows().get(index).map_or(0, |&row| row.min(LONGEST_STRIP)))
    }

    fn is_strip(&self) -> bool {
        self.largest.position().is_one_pile()
    }

    /// Every board of the map with its point, from the smallest up.
    fn boards(&self) -> Vec<(Point, Board)> {
        let [width, height] = self.limit();
        let rows = if self.is_strip() { 1 } else { 2 };
        let is_bar = self.largest.position().look() == Some(Look::Bar);
        let mut points: Vec<Point> =
            (0..=width).flat_map(|across| (0..=height).map(move |up| [across, up])).collect();
        // A bar has its poisoned square, and its longer row first.
        points.retain(|&[across, up]| !is_bar || across >= up.max(1));
        points.sort_unstable_by_key(|&[across, up]| [across + up, up]);
        points
            .into_iter()
            .filter_map(|point| Some((point, Board::new(&point[..rows]).ok()?)))
            .collect()
    }

    fn spot_of(&self, [across, up]: Point) -> Spot {
        let [width, height] = self.limit();
        plotted_spot([across.min(width), up.min(height)], height as usize + 1)
    }

    fn choose(&mut self, choice: Choice) {
        if let Some(Spot { row, place }) =
            moved_on_grid(self.spot_of(self.cursor), choice, &self.grid())
        {
            self.cursor = [place - 1, self.limit()[1] + 1 - row as u64];
            if let Choice::Tap(_) | Choice::Click(_) = choice {
                self.toggle_mark();
            }
        }
    }

    fn toggle_mark(&mut self) {
        match self.marks.iter().position(|&mark| mark == self.cursor) {
            Some(index) => _ = self.marks.remove(index),
            None if self.boards().iter().any(|(point, _)| *point == self.cursor) => {
                self.marks.push(self.cursor)
            }
            None => return,
        }
        self.is_finished = false;
        self.finding = None;
    }

    /// Starts a game from the smallest board that the pupil has wrong, on the side that they believe wins.
    fn check(&mut self, seed: u64) -> Result<()> {
        for (point, board) in self.boards() {
            let start = self.largest.position().restart_on(board)?;
            let is_marked = self.marks.contains(&point);
            if is_marked != (start.outcome() == Outcome::Loss) {
                let seat = if is_marked { Seat::Second } else { Seat::First };
                let mut challenge = Attempt::against_the_expert(start, seat, seed)?;
                challenge.terms.no_help = self.no_help;
                challenge.begin()?;
                self.challenge = Some(challenge);
                self.cursor = point;
                return Ok(());
            }
        }
        self.is_finished = true;
        Ok(())
    }

    fn leave_challenge(&mut self) {
        let Some(challenge) = self.challenge.take() else { return };
        let board = challenge.game.record().start().board();
        let side = if challenge.game.is_person(Seat::First) { "first" } else { "second" };
        self.finding = challenge.winner().map(|_| format!("You went {side} on {board}, and lost."));
    }

    /// The next larger map, which starts with this one's marks.
    fn larger(&self) -> Option<Request> {
        let (longest, step) = if self.is_strip() { (LONGEST_STRIP, 20) } else { (LONGEST_SIDE, 5) };
        let position = self.largest.position();
        let limit = Board::new(
            position.board().rows().iter().map(|row| longest.min(row.saturating_add(step))),
        )
        .ok()?;
        let is_larger = limit != position.board();
        is_larger.then(|| Request::Map {
            rules: position.rules(),
            limit,
            no_help: self.no_help,
            marks: self.marks.clone(),
        })
    }

    /// The same map with a bound of one more, or else under the other ending.
    fn rule_change(&self) -> RuleChange {
        let position = self.largest.position();
        let ending = position.rules().ending();
        let higher_bound = match position.nim().map(|nim| nim.rules().take()) {
            Some(Take::Max(most)) if most.get() < 5 => {
                Take::at_most(most.get() + 1).ok().zip(Some(most.get() + 1))
            }
            _ => None,
        };
        let (rules, label) = match (higher_bound, ending) {
            (Some((take, most)), _) => {
                (nim_core::Rules::new(ending, take).into(), format!("take up to {most}"))
            }
            (None, Ending::Normal) => {
                (position.rules().with_ending(Ending::Misere), "last move loses".into())
            }
            (None, _) => (position.rules().with_ending(Ending::Normal), "last move wins".into()),
        };
        let request = Request::Map {
            rules,
            limit: position.board(),
            no_help: self.no_help,
            marks: Vec::new(),
        };
        RuleChange { request, label }
    }
}

impl Screen for MapScreen {
    fn place(&self) -> Place {
        Place::Map(self.link())
    }

    fn key(&self) -> String {
        Self::key_of(&self.link())
    }

    fn state(&self) -> Option<Object> {
        object_of(self)
    }

    fn resume(&mut self) -> Result<()> {
        Ok(())
    }

    fn is_unfinished(&self) -> bool {
        !self.marks.is_empty()
    }

    fn act(&mut self, action: &Action, app: &mut AppAccess) -> Result<Vec<Request>> {
        match (action, &mut self.challenge) {
            (Action::Done, _) => self.leave_challenge(),
            (_, Some(challenge)) => challenge.act(action)?,
            (Action::LargerMap, _) if self.is_finished => return Ok(Vec::from_iter(self.larger())),
            (Action::ChangeRule, _) if self.is_finished => {
                return Ok(vec![self.rule_change().request]);
            }
            _ if self.is_finished => {}
            (&Action::Choose(choice), _) => self.choose(choice),
            (Action::Take, _) => self.toggle_mark(),
            (Action::CheckMap, _) => self.check(app.dice.draw_seed())?,
            _ => {}
        }
        Ok(Vec::new())
    }

    fn scene(&self, _: &Progress, _: NaiveDate) -> Scene {
        let mut scene =
            self.challenge.as_ref().map_or_else(|| self.map_scene(), Self::challenge_scene);
        scene.title = format!("Explore: {}", words::title(&self.largest.position().rules()));
        scene.score = nim_text::count(self.marks.len() as u64, "mark");
        scene
    }

    fn attempt(&self) -> Option<&Attempt> {
        self.challenge.as_ref()
    }

    fn link(&self) -> String {
        write::map(&self.largest.position(), self.no_help)
    }

    fn shares(&self, _: &Progress, _: NaiveDate) -> Vec<Share> {
        vec![Share::new("this map, without your marks", self.link())]
    }
}
