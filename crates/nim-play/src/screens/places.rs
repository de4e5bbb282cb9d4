//! The screen of each place: read from what is stored, or made afresh.

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;

use super::daily::DailyScreen;
use super::draft::DraftScreen;
use super::game::GameScreen;
use super::lesson::LessonScreen;
use super::map::MapScreen;
use super::puzzles::PuzzleScreen;
use super::screen::{AppAccess, Screen};
use super::task::TaskScreen;
use super::work::WorkScreen;
use crate::game::Dice;
use crate::stored::entry::{Object, text_of};
use crate::stored::progress::Progress;
use crate::text;
use crate::view::place::Place;

/// The screen of `place` as it was left, or else afresh.
pub fn open(place: &Place, app: &mut AppAccess) -> Result<Box<dyn Screen>> {
    // Every lesson and run draws its seed, so that what is stored changes no later game.
    let dice = matches!(place, Place::Lesson(_) | Place::Puzzles).then(|| new_dice(app));
    match as_left(place, app).filter(|screen| !screen.is_spent()) {
        Some(screen) => Ok(screen),
        None => fresh(place, dice.unwrap_or_default(), app),
    }
}

/// The screen of `place` as it was left, if the progress has it.
pub fn as_left(place: &Place, app: &mut AppAccess) -> Option<Box<dyn Screen>> {
    Some(match *place {
        Place::Daily { date, follows_today } => {
            Box::new(DailyScreen::open(date, follows_today, app).ok()?)
        }
        Place::Task { step, .. } => {
            Box::new(stored::<TaskScreen>(place, app.progress)?.at(step, app).ok()?)
        }
        // A hand-in is whole in its place, and needs nothing stored.
        Place::Work(ref work) => Box::new(WorkScreen::new(work, app).ok()?),
        _ => read(place, &app.progress.screen(place)?.state)?,
    })
}

/// The screen of `place` that has this `state`, unless that is damaged.
pub fn read(place: &Place, state: &Object) -> Option<Box<dyn Screen>> {
    fn boxed<S: Screen + DeserializeOwned + 'static>(state: &Object) -> Option<Box<dyn Screen>> {
        Some(Box::new(resumed::<S>(state)?))
    }
    match place {
        Place::Menu | Place::Custom | Place::Teachers | Place::Class | Place::Work(_) => None,
        Place::Task { .. } => boxed::<TaskScreen>(state),
        Place::Draft(_) => boxed::<DraftScreen>(state),
        Place::Game(_) => boxed::<GameScreen>(state),
        Place::Lesson(_) => boxed::<LessonScreen>(state),
        Place::Puzzles | Place::Puzzle(_) => boxed::<PuzzleScreen>(state),
        Place::Daily { .. } => boxed::<DailyScreen>(state),
        Place::Map(_) => boxed::<MapScreen>(state),
    }
}

/// The screen of `place` with nothing done on it. Whatever it leaves to chance comes from `dice`.
pub fn fresh(place: &Place, dice: Dice, app: &AppAccess) -> Result<Box<dyn Screen>> {
    Ok(match place {
        Place::Lesson(number) => Box::new(LessonScreen::new(*number, dice)?),
        Place::Puzzles => Box::new(PuzzleScreen::new_run(dice)?),
        Place::Puzzle(link) => Box::new(PuzzleScreen::alone(link, app.limits)?),
        Place::Daily { date, .. } => Box::new(DailyScreen::fresh(*date, app.today)?),
        Place::Map(link) => Box::new(MapScreen::new(link, app.limits)?),
        Place::Draft(number) => Box::new(DraftScreen::new(*number)?),
        Place::Work(work) => Box::new(WorkScreen::new(work, app)?),
        _ => return None.with_context(|| text!("screen-is-gone")),
    })
}

/// The screen of one known kind that is stored for `place`.
pub fn stored<S: Screen + DeserializeOwned>(place: &Place, progress: &Progress) -> Option<S> {
    resumed(&progress.screen(place)?.state)
}

fn resumed<S: Screen + DeserializeOwned>(state: &Object) -> Option<S> {
    let mut screen: S = serde_json::from_str(&text_of(state)).ok()?;
    screen.resume().ok().map(|()| screen)
}

fn new_dice(app: &mut AppAccess) -> Dice {
    Dice::new(app.dice.draw_seed(), 0)
}
