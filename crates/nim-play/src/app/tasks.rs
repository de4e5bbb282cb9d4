//! Setting a task from the screens themselves, beginning one, and keeping help away while it is open.

use anyhow::{Context, Result};

use super::App;
use crate::handin::marking::Marker;
use crate::link::task::Task;
use crate::screens::draft::DraftScreen;
use crate::screens::places;
use crate::screens::task::TaskScreen;
use crate::stored::entry::Change;
use crate::teaching::ready_tasks::{Plan, READY_TASKS};
use crate::text;
use crate::view::place::Place;

impl App {
    /// Begins a clean go at `task`, which is told from other pupils' by `seed`.
    pub(super) fn begin_task(
        &mut self,
        task: Task,
        step: Option<usize>,
        from: Place,
        seed: u64,
    ) -> Result<()> {
        // A step that cannot be opened is better found now than in the middle of a lesson.
        for index in 0..task.steps.len() {
            let marker = Marker::new(&task, index, self.viewer().occasion());
            marker.map_err(|error| text!("bad-step", number = index + 1).because(error))?;
        }
        let mut run = seed as u32;
        while self.progress.screen(&Place::Task { run, step: None }).is_some() {
            run = run.wrapping_add(1);
        }
        let screen = TaskScreen::new(task, run, from, self.today).at(step, &mut self.access())?;
        self.show(Box::new(screen));
        Ok(())
    }

    /// Whether no screen may give help. A task withholds it from the others too, until it is left.
    pub(super) fn withholds_help(&self) -> bool {
        match self.screen().filter(|screen| matches!(screen.place(), Place::Task { .. })) {
            Some(task) => self.no_help || task.withholds_help(),
            None => self.no_help || self.is_in_task_without_help(),
        }
    }

    /// Whether a task without help is open, on this screen or behind it.
    pub fn is_in_task_without_help(&self) -> bool {
        self.progress.task_without_help(self.today).is_some()
    }

    /// Whether `place` would itself be help. A puzzle takes any board, and explains each wrong move.
    pub(super) fn is_withheld(&self, place: &Place) -> bool {
        matches!(place, Place::Puzzle(_)) && self.is_in_task_without_help()
    }

    /// Adds the screen on show to a draft, and shows that. On a draft, goes to look for a screen.
    pub(super) fn add_step(&mut self) -> Result<()> {
        if let Place::Draft(number) = self.place() {
            self.picking_for = Some(number);
            return self.open(&Place::Menu);
        }
        let share = self.shares(false).into_iter().find(|share| share.text.is_none());
        let link = share
            .filter(|_| self.place().can_be_a_step())
            .with_context(|| text!("not-a-step"))?
            .link;
        let number = self.picking_for.unwrap_or(0);
        let stored = places::stored(&Place::Draft(number), &self.progress);
        let mut draft = stored.map_or_else(|| DraftScreen::new(number), Ok)?;
        let added = draft.add_step(link, &self.access());
        self.show(Box::new(draft));
        self.unkept = Some(Change::Work);
        added
    }

    /// The plan of the ready task that is on show.
    pub fn plan(&self) -> Option<Plan> {
        let Place::Draft(number) = self.place() else { return None };
        let ready = READY_TASKS.get(number.checked_sub(1)?)?;
        // A plan has the answers.
        (!self.withholds_help()).then(|| ready.plan(self.language))
    }
}
