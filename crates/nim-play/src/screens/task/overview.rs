//! The list of a task's steps, from which the work is handed in, and a task's line in other lists.

use super::TaskScreen;
use crate::game::Name;
use crate::handin::marking::{Marker, Standing};
use crate::language::Text;
use crate::screens::screen::Viewer;
use crate::screens::{places, titles};
use crate::text;
use crate::view::action::{Action, Field};
use crate::view::menu::{Group, Menu, Refusal};
use crate::view::place::Place;
use crate::view::scene::Offer;

impl TaskScreen {
    pub(super) fn overview(&self, viewer: Viewer) -> Menu {
        let (language, task) = (viewer.language, &self.work.task);
        let mut menu = Menu::new(language.say(&titles::of_task(task)), language);
        menu.back = Some(Offer::new(Action::Done, &text!("task-leave"), language));
        let standings: Vec<Standing> =
            (0..task.steps.len()).map(|index| self.standing(index, viewer)).collect();
        if let Some(next) = standings.iter().position(|&standing| standing == Standing::NotBegun) {
            let label = if self.is_begun() { text!("task-go-on") } else { text!("task-start") };
            let help = text!("task-start-help", number = next + 1, no_help = task.no_help);
            menu.add_button(Group::Lead, &label, Action::Open(self.place_of(Some(next))))
                .help(&help);
        }
        for (index, (step, standing)) in task.steps.iter().zip(standings).enumerate() {
            let label = text!("task-step", number = index + 1, title = titles::of_step(step));
            menu.add_button(Group::Steps, &label, Action::Open(self.place_of(Some(index))))
                .status(&status(standing));
        }
        menu.add_text(&text!("field-your-name"), Field::UserName, &self.work.name).line.group =
            Group::Last;
        menu.add_button(Group::Submit, &text!("hand-in"), Action::Share);
        menu.summary =
            Some(language.say(&text!("hand-in-help", is_handed_in = self.is_handed_in())));
        if self.lacks_name {
            menu.refusal = Some(Refusal {
                text: language.say(&text!("hand-in-needs-name")),
                field: Some(Field::UserName),
            });
        }
        // Whoever opens the link may be the next pupil, or the last one again. Only they know.
        if !self.is_begun() {
            for earlier in
                stored(viewer).filter(|other| other.work.task == *task && other.is_begun())
            {
                let label = text!("task-earlier-work", name = earlier.name());
                menu.add_button(Group::Ways, &label, Action::Open(earlier.place_of(None)))
                    .help(&text!("task-earlier-work-help"));
            }
        }
        menu
    }

    /// How the step with this index stands. A map is right only once it has been tested, or this
    /// list would be a test that takes no game.
    fn standing(&self, index: usize, viewer: Viewer) -> Standing {
        let work = &self.work.steps[index];
        let screen = self.states[index].as_ref().filter(|_| work.is_begun());
        match screen {
            None => Standing::NotBegun,
            Some((place @ Place::Map(_), state)) => match places::read(place, state) {
                Some(map) if map.is_done() => Standing::Done,
                _ => Standing::Begun,
            },
            Some(_) => Marker::new(&self.work.task, index, viewer.occasion())
                .map_or(Standing::Begun, |mut marker| marker.verdict(work).standing),
        }
    }

    fn is_handed_in(&self) -> bool {
        self.handed_in == Some(self.work.revision)
    }

    fn name(&self) -> Text {
        match self.work.name.trim() {
            "" => text!("no-name"),
            name => Name::given(name).text(),
        }
    }
}

fn status(standing: Standing) -> Text {
    match standing {
        Standing::NotBegun => text!("verbatim", text = ""),
        Standing::Done => text!("step-is-done"),
        Standing::Lost => text!("standing-lost"),
        _ => text!("step-is-begun"),
    }
}

/// Every stored go at a task, from the latest back.
fn stored(viewer: Viewer) -> impl Iterator<Item = TaskScreen> {
    let tasks = viewer
        .progress
        .places()
        .into_iter()
        .filter(|(place, _)| matches!(place, Place::Task { .. }));
    tasks.filter_map(move |(place, _)| places::stored(&place, viewer.progress))
}

/// Adds a line to `menu` for each task that is open or has work to hand in. The latest leads.
pub fn add_tasks(menu: &mut Menu, viewer: Viewer) {
    let open = viewer.progress.task_without_help(viewer.today);
    for (index, one) in stored(viewer).enumerate() {
        let place = one.place_of(None);
        let is_open = open.as_ref() == Some(&place);
        if is_open || one.is_begun() && (index == 0 || !one.is_handed_in()) {
            let group = if is_open || index == 0 && !one.is_handed_in() {
                Group::Lead
            } else {
                Group::Older
            };
            let help = if is_open {
                text!("task-keeps-help-off")
            } else {
                text!("task-line-help", name = one.name())
            };
            menu.add_button(group, &titles::of_task(&one.work.task), Action::Open(place))
                .help(&help);
        }
    }
}
