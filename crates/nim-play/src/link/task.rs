//! A task: a title and a few steps, each of which is the link of a screen.

use anyhow::{Context, Result, bail, ensure};
use nim_core::Seat;
use serde::{Deserialize, Serialize};

use super::read::{Address, Link, Occasion};
use super::write;
use crate::text;
use crate::view::place::Place;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub title: String,
    /// The fragment of each step's game, map, lesson or puzzle.
    pub steps: Vec<String>,
    /// Whether hints, the coach and the review are withheld while the task is open.
    pub no_help: bool,
}

impl Task {
    pub const MOST_STEPS: usize = 12;
    pub const LONGEST_TITLE: usize = 80;

    /// Refuses a task that is too large, or has a step that is no link of a step.
    pub fn check(&self, occasion: Occasion) -> Result<()> {
        let most = Self::LONGEST_TITLE;
        ensure!(self.title.chars().count() <= most, text!("title-too-long", most));
        ensure!(!self.steps.is_empty(), text!("task-has-no-step"));
        ensure!(
            self.steps.len() <= Self::MOST_STEPS,
            text!("task-too-long", most = Self::MOST_STEPS)
        );
        let check = |index| {
            self.step(index, occasion)
                .map_err(|error| text!("bad-step", number = index + 1).because(error))
        };
        (0..self.steps.len()).try_for_each(|index| check(index).map(drop))
    }

    /// What the step with this index opens. Whatever it leaves to chance is the same for the whole
    /// class, so that the teacher's device can work it out again.
    pub fn step(&self, index: usize, occasion: Occasion) -> Result<Link> {
        let fragment = self.steps.get(index).with_context(|| text!("screen-is-gone"))?;
        let seed = write::hash(fragment).into();
        Ok(match Address::of_fragment(fragment)?.link(Occasion { seed, ..occasion })? {
            Link::Lessons => Link::Place(Place::Lesson(1)),
            // A friend is elsewhere, and a task is done here.
            Link::Game(mut link)
                if [Seat::First, Seat::Second]
                    .into_iter()
                    .any(|seat| link.game.is_person(seat)) =>
            {
                (link.terms.friend, link.terms.series) = (None, None);
                Link::Game(link)
            }
            Link::Place(place) if place.can_be_a_step() => Link::Place(place),
            _ => bail!(text!("not-a-step")),
        })
    }

    /// The task's fragment.
    pub fn link(&self) -> String {
        // A chat may cut a link at a plus sign or drop a star, so neither is left bare.
        let encoded = |text: &str| {
            let encoded: String = form_urlencoded::byte_serialize(text.as_bytes()).collect();
            encoded.replace('+', "%20").replace('*', "%2A")
        };
        // Help is switched off before the steps, so that a link which is cut short gives none.
        let mut link =
            format!("task={}{}", encoded(&self.title), if self.no_help { "&no-help" } else { "" });
        self.steps.iter().for_each(|step| link.extend(["&step=", &encoded(step)]));
        link
    }
}
