//! One pupil's go at a task. Each step has a screen of its own that begins clean, and whatever is
//! played there is noted for the hand-in.

mod overview;

use anyhow::{Context, Result};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

pub use overview::add_tasks;

use super::attempt::{Attempt, Phase};
use super::game::GameScreen;
use super::places;
use super::screen::{AppAccess, Request, Screen, Share, Viewer};
use crate::game::Dice;
use crate::game::players::{MAX_NAME_CHARS, lone_person};
use crate::handin::{HandIn, Marks, StepWork, Try};
use crate::link::read::Link;
use crate::link::task::Task;
use crate::link::write;
use crate::stored::entry::{Object, object_of};
use crate::text;
use crate::view::View;
use crate::view::action::{Action, Field};
use crate::view::place::Place;
use crate::view::scene::{Offer, Scene};

#[derive(Debug, Serialize, Deserialize)]
pub struct TaskScreen {
    #[serde(with = "crate::handin::code")]
    work: HandIn,
    /// The kind and the state of each step's screen, once it has been opened.
    states: Vec<Option<(Place, Object)>>,
    /// While a task without help is open, the day on which it was last worked on. The progress reads
    /// this, to keep help from every other screen that day.
    withholds_help_on: Option<NaiveDate>,
    /// The revision that was last handed in.
    handed_in: Option<u32>,
    /// Whether other screens have given help since the pupil last opened a step.
    is_left: bool,
    /// The step and the board that were last seen with no move, where the next begins a new try.
    unplayed: String,
    /// Whether the last action tried to hand the work in without a name.
    lacks_name: bool,
    /// Where leaving the task leads.
    came_from: Place,
    /// The step on show, by its index. Without one, the overview is.
    #[serde(skip)]
    step: Option<(usize, Box<dyn Screen>)>,
}

impl TaskScreen {
    /// A new go at `task`, with nothing done.
    pub fn new(task: Task, run: u32, came_from: Place, today: NaiveDate) -> Self {
        let count = task.steps.len();
        Self {
            states: vec![None; count],
            withholds_help_on: task.no_help.then_some(today),
            work: HandIn {
                name: String::new(),
                run,
                revision: 0,
                has_left: false,
                task,
                steps: vec![StepWork::default(); count],
            },
            handed_in: None,
            is_left: false,
            unplayed: String::new(),
            lacks_name: false,
            came_from,
            step: None,
        }
    }

    /// The same go, with the step on show that has this index.
    pub fn at(mut self, index: Option<usize>, app: &mut AppAccess) -> Result<Self> {
        self.is_left |= app.progress.task_without_help(app.today).is_none();
        let Some(index) = index else { return Ok(self) };
        let stored = self.states.get(index).with_context(|| text!("screen-is-gone"))?;
        match stored.as_ref().and_then(|(place, state)| places::read(place, state)) {
            Some(screen) => self.step = Some((index, screen)),
            None => self.begin_step(index, app)?,
        }
        if self.work.task.no_help {
            self.work.has_left |= std::mem::take(&mut self.is_left) && self.is_begun();
            self.withholds_help_on = Some(app.today);
        }
        Ok(self)
    }

    fn begin_step(&mut self, index: usize, app: &mut AppAccess) -> Result<()> {
        let screen: Box<dyn Screen> = match self.work.task.step(index, app.occasion())? {
            Link::Game(link) => Box::new(GameScreen::of_link(0, *link, false)?),
            Link::Place(place) => {
                places::fresh(&place, Dice::new(self.work.run.into(), index as u64), app)?
            }
            _ => return None.with_context(|| text!("not-a-step")),
        };
        self.states[index] = screen.state().map(|state| (screen.place(), state));
        self.unplayed = screen.own_game().map(|game| board_of(index, game)).unwrap_or_default();
        self.step = Some((index, screen));
        Ok(())
    }

    fn is_begun(&self) -> bool {
        self.work.steps.iter().any(StepWork::is_begun)
    }

    fn place_of(&self, step: Option<usize>) -> Place {
        Place::Task { run: self.work.run, step }
    }

    fn act_in_step(&mut self, action: &Action, app: &mut AppAccess) -> Result<Vec<Request>> {
        let Some((index, screen)) = &mut self.step else { return Ok(Vec::new()) };
        let (index, work) = (*index, &mut self.work.steps[*index]);
        let count = match action {
            Action::Hint => Some(&mut work.help.hints),
            Action::Coach => Some(&mut work.help.coach),
            Action::Undo => Some(&mut work.help.undos),
            Action::Review => Some(&mut work.help.reviews),
            _ => None,
        };
        let is_offered = |screen: &dyn Screen| match screen.view(app.viewer()) {
            View::Board(scene) => scene.offers.iter().any(|offer| offer.action == *action),
            View::Menu(_) => false,
        };
        match count {
            _ if is_barred(action, &self.work.task) => return Ok(Vec::new()),
            // Every go begins where the teacher said, which a rematch might not.
            _ if *action == Action::Rematch && is_offered(screen.as_ref()) => {
                return self.begin_step(index, app).map(|()| Vec::new());
            }
            Some(count) if is_offered(screen.as_ref()) => *count = count.saturating_add(1),
            Some(_) => return Ok(Vec::new()),
            None if *action == Action::CheckMap => work.tested_marks.add(screen.marked_boxes()),
            None => {}
        }
        // A screen that asks for another has come to its end.
        let has_ended = !screen.act(action, app)?.is_empty();
        self.states[index] = screen.state().map(|state| (screen.place(), state));
        self.note_work(index);
        Ok(Vec::from_iter(has_ended.then(|| Request::Open(self.place_after(index)))))
    }

    fn note_work(&mut self, index: usize) {
        let Some((_, screen)) = &self.step else { return };
        let work = &mut self.work.steps[index];
        let before = work.clone();
        work.marks = Marks::default();
        work.marks.add(screen.marked_boxes());
        work.unlisted_tries = screen.test_count();
        if let Some(game) = screen.own_game() {
            let board = board_of(index, game);
            let is_played = game.game.has_a_person_moved() || game.winner().is_some();
            if is_played || game.phase() == Phase::Mistake {
                work.note(try_of(game), std::mem::take(&mut self.unplayed) == board);
            } else if game.phase() != Phase::Reply {
                self.unplayed = board;
            }
        }
        self.work.revision = self.work.revision.saturating_add((*work != before).into());
    }

    /// The step after the one with this index, or after the last the overview.
    fn place_after(&self, index: usize) -> Place {
        self.place_of(Some(index + 1).filter(|&next| next < self.states.len()))
    }

    /// The scene of a step, with nothing that leads out of the task.
    fn confine(&self, scene: &mut Scene, index: usize, is_done: bool) {
        scene.offers.retain(|offer| {
            !(is_barred(&offer.action, &self.work.task)
                || is_done && offer.action == Action::Continue)
        });
        scene.lessons.clear();
        scene.title = scene.say(&text!(
            "task-step-title",
            number = index + 1,
            steps = self.states.len(),
            title = scene.title.as_str()
        ));
        scene.back = Offer::new(Action::Open(self.place_of(None)), &text!("task"), scene.language);
        if is_done || scene.is_over && scene.history.is_some() {
            let is_last = index + 1 == self.states.len();
            let label = if is_last { text!("task-finish") } else { text!("task-next-step") };
            let place = if is_done { 0 } else { scene.offers.len() };
            scene.offers.insert(place, Offer::new(Action::NextStep, &label, scene.language));
        }
    }
}

/// Whether `action` would open another game or screen than the teacher set, or take a move back in
/// a `task` without help.
fn is_barred(action: &Action, task: &Task) -> bool {
    use Action::*;
    task.no_help && *action == Undo
        || matches!(
            action,
            Open(_)
                | NextStep
                | NextLesson
                | NewBoard
                | SwapSeats
                | LargerMap
                | ChangeRule
                | DayBefore
                | DayAfter
                | Share
        )
}

/// What tells a `game` in the step with this `index` from those on other boards or in other steps.
fn board_of(index: usize, game: &Attempt) -> String {
    format!("{index} {}", write::board_and_rules(&game.game.record().start()))
}

fn try_of(attempt: &Attempt) -> Try {
    let record = attempt.game.record();
    let played = record.turns().filter_map(|turn| turn.position.selection_of(&turn.played));
    let wrong = attempt.wrong_move();
    Try {
        start: write::board_and_rules(&record.start()),
        is_first: lone_person(attempt.game.participants()).is_none_or(|seat| seat.index() == 0),
        is_practice: attempt.is_aided || attempt.mistakes > 0,
        moves: played
            .chain(wrong)
            .map(|chosen| (chosen.row, chosen.span.start, chosen.span.count))
            .collect(),
    }
}

impl Screen for TaskScreen {
    fn place(&self) -> Place {
        self.place_of(self.step.as_ref().map(|(index, _)| *index))
    }

    fn state(&self) -> Option<Object> {
        object_of(self)
    }

    fn resume(&mut self) -> Result<()> {
        let count = self.work.task.steps.len();
        (self.states.len() == count && self.work.steps.len() == count)
            .then_some(())
            .with_context(|| text!("screen-is-gone"))
    }

    fn is_unfinished(&self) -> bool {
        self.is_begun()
    }

    fn withholds_help(&self) -> bool {
        self.work.task.no_help
    }

    fn act(&mut self, action: &Action, app: &mut AppAccess) -> Result<Vec<Request>> {
        self.lacks_name = false;
        match (action, &self.step) {
            (Action::NextStep, Some((index, _))) => {
                return Ok(vec![Request::Open(self.place_after(*index))]);
            }
            (_, Some(_)) => return self.act_in_step(action, app),
            (Action::SetText(Field::UserName, name), _) => {
                self.work.name = name.chars().take(MAX_NAME_CHARS).collect()
            }
            (Action::Share, _) if self.work.name.trim().is_empty() => self.lacks_name = true,
            (Action::Share, _) => {
                (self.handed_in, self.withholds_help_on) = (Some(self.work.revision), None)
            }
            (Action::Done, _) => {
                self.withholds_help_on = None;
                return Ok(vec![Request::Open(self.came_from.clone())]);
            }
            _ => {}
        }
        Ok(Vec::new())
    }

    fn view(&self, viewer: Viewer) -> View {
        let Some((index, screen)) = &self.step else {
            return View::Menu(self.overview(viewer).into());
        };
        let mut view = screen.view(viewer);
        if let View::Board(scene) = &mut view {
            self.confine(scene, *index, screen.is_done());
        }
        view
    }

    fn attempt(&self) -> Option<&Attempt> {
        self.step.as_ref()?.1.attempt()
    }

    fn link(&self) -> String {
        self.work.task.link()
    }

    fn shares(&self, viewer: Viewer) -> Vec<Share> {
        if self.step.is_some() {
            return Vec::new();
        }
        let mut hand_in = HandIn { name: self.work.name.trim().into(), ..self.work.clone() };
        hand_in.shorten(viewer.occasion());
        vec![Share { is_hand_in: true, ..viewer.share(&text!("share-hand-in"), hand_in.link()) }]
    }
}
