//! How a map's marks are tested: by a game that shows what is wrong, and must be played to its end.

use anyhow::Result;
use nim_core::Seat;

use super::MapScreen;
use crate::game::{Dice, Position};
use crate::language::Text;
use crate::screens::attempt::Attempt;
use crate::teaching::maps::{self, Point, is_trap};
use crate::text;

/// How many boards a game that leads to a missing mark is drawn from.
const NEAREST_WAYS: usize = 6;

impl MapScreen {
    /// Shows the game that is still to be played, or else one that shows a mark to be wrong or
    /// missing. If there is none, the map is finished.
    pub(super) fn test_marks(&mut self, dice: &mut Dice) -> Result<()> {
        self.is_challenge_hidden = false;
        if self.challenge.as_ref().is_some_and(|game| game.winner().is_none()) {
            return Ok(());
        }
        (self.marks_under_test, self.tests) = (None, self.tests.saturating_add(1));
        let was_beaten_going_first = self
            .challenge
            .take()
            .is_some_and(|game| game.game.is_person(Seat::First) && !game.game.has_a_person_won());
        let starts = self.starts()?;
        let is_wrong =
            |(point, start): &&(Point, Position)| self.marks.contains(point) != is_trap(start);
        let wrong_mark =
            starts.iter().filter(is_wrong).find(|(point, _)| self.marks.contains(point));
        let (point, start, seat) = match (wrong_mark, starts.iter().find(is_wrong)) {
            (Some((point, start)), _) => (*point, start, Seat::Second),
            (None, Some((missing, trap))) => match dice.pick(self.ways_to(*missing, &starts)) {
                // A pupil who could not find the way sees the computer take it.
                Some((point, start)) if was_beaten_going_first => (*point, start, Seat::Second),
                Some((point, start)) => (*point, start, Seat::First),
                None => (*missing, trap, Seat::First),
            },
            (None, None) => {
                self.is_finished = true;
                return Ok(());
            }
        };
        let mut challenge = Attempt::against_the_expert(start.clone(), seat, dice.draw_seed())?;
        challenge.terms.no_help = self.no_help;
        challenge.begin()?;
        self.challenge = Some(challenge);
        self.cursor = point;
        Ok(())
    }

    /// The start of a game on each board of the map, from the smallest up.
    fn starts(&self) -> Result<Vec<(Point, Position)>> {
        let starts = maps::starts(&self.largest.position())?;
        Ok(starts.into_iter().map(|start| (maps::point_of(&start.board()), start)).collect())
    }

    /// The `starts` that are won by moving to the trap at `missing`, and by no move to a marked one.
    /// A game from there gives the trap away only to someone who plays it.
    fn ways_to<'a>(
        &self,
        missing: Point,
        starts: &'a [(Point, Position)],
    ) -> Vec<&'a (Point, Position)> {
        let is_a_way = |(_, start): &&(Point, Position)| {
            let lefts = start.moves().flat_map(|next| start.after(&next)).filter(is_trap);
            let reached: Vec<Option<Point>> = lefts.map(|left| self.point_of(&left)).collect();
            reached.contains(&Some(missing))
                && reached.iter().flatten().all(|point| !self.marks.contains(point))
        };
        let could_reach =
            |([across, up], _): &&(Point, Position)| *across >= missing[0] && *up >= missing[1];
        // The nearest boards make the shortest games.
        starts.iter().filter(could_reach).filter(is_a_way).take(NEAREST_WAYS).collect()
    }

    /// The point of the board that `position` is on, unless a move has split it into more rows.
    fn point_of(&self, position: &Position) -> Option<Point> {
        match (position.board().rows(), self.is_strip()) {
            (&[pile], _) => Some([pile, 0]),
            (&[across, up], false) => Some([across, up]),
            _ => None,
        }
    }

    fn was_marked(&self, start: &Position) -> bool {
        let marks = self.marks_under_test.as_ref().unwrap_or(&self.marks);
        self.point_of(start).is_some_and(|point| marks.contains(&point))
    }

    /// Why the pupil is to play this `challenge`.
    pub(super) fn purpose_of(&self, challenge: &Attempt) -> Text {
        let start = challenge.game.record().start();
        match challenge.game.is_person(Seat::First) {
            _ if self.marks_under_test.is_some() => text!("test-of-earlier-marks"),
            true => text!("test-missing-you-start"),
            false if self.was_marked(&start) => text!("test-wrong-mark", board = &start.board()),
            false => text!("test-missing-watch"),
        }
    }

    /// What the `challenge` has shown, once it has been played.
    pub(super) fn finding_of(&self, challenge: &Attempt) -> Option<Text> {
        challenge.winner()?;
        let record = challenge.game.record();
        let start = record.start();
        let (board, left) = (&start.board(), &record.position_before(1).board());
        Some(match (challenge.game.is_person(Seat::First), challenge.game.has_a_person_won()) {
            (false, _) if self.was_marked(&start) => text!("found-no-trap", board),
            (false, _) => text!("found-computers-way", board, left),
            (true, true) => text!("found-your-way", board, left),
            (true, false) if is_trap(&start) => text!("found-no-way", board),
            (true, false) => text!("found-nothing-yet", board),
        })
    }
}
