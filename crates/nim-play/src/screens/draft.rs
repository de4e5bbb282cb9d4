//! A task that a teacher is putting together: their own, or their copy of one that comes ready.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::screen::{AppAccess, Request, Screen, Share, Viewer};
use super::{form, titles};
use crate::language::{Language, Text};
use crate::link::task::Task;
use crate::stored::entry::{Object, object_of};
use crate::teaching::ready_tasks::{READY_TASKS, ReadyTask};
use crate::text;
use crate::view::View;
use crate::view::action::{Action, Field};
use crate::view::menu::{Group, Menu};
use crate::view::place::Place;
use crate::view::scene::Offer;

#[derive(Debug, Serialize, Deserialize)]
pub struct DraftScreen {
    /// 0 for the teacher's own task, and from 1 on the number of a ready one.
    number: usize,
    task: Task,
}

impl DraftScreen {
    pub fn new(number: usize) -> Result<Self> {
        let draft = Self { number, task: Task::default() };
        let task =
            if number == 0 { Some(Task::default()) } else { draft.ready().map(ReadyTask::task) };
        Ok(Self { task: task.with_context(|| text!("screen-is-gone"))?, ..draft })
    }

    fn ready(&self) -> Option<&'static ReadyTask> {
        READY_TASKS.get(self.number.checked_sub(1)?)
    }

    /// Adds the step that has this `link`, unless it is none or there is no room.
    pub fn add_step(&mut self, link: String, app: &AppAccess) -> Result<()> {
        let mut task = self.task.clone();
        task.steps.push(link);
        task.check(app.occasion()).map(|()| self.task = task)
    }

    /// The task as it is set. A ready one that has not been renamed has its title in `language`.
    fn titled_task(&self, language: Language) -> Task {
        let usual = self
            .ready()
            .filter(|_| self.task.title.is_empty())
            .map(|ready| language.say(&ready.title()));
        Task { title: usual.unwrap_or_else(|| self.task.title.trim().into()), ..self.task.clone() }
    }

    fn add_steps(&self, menu: &mut Menu) {
        let (language, count) = (menu.language, self.task.steps.len());
        for (index, step) in self.task.steps.iter().enumerate() {
            let number = index + 1;
            let label = text!("task-step", number, title = titles::of_step(step));
            let extras = [
                (index > 0).then(|| (Action::SwapSteps(index - 1), text!("step-earlier", number))),
                (number < count).then(|| (Action::SwapSteps(index), text!("step-later", number))),
                Some((Action::RemoveStep(index), text!("step-remove", number))),
            ];
            let extras = extras
                .map(|extra| extra.map(|(action, label)| Offer::new(action, &label, language)));
            menu.add_button(Group::Steps, &label, Action::TryTask(Some(index))).line.extras =
                extras.into();
        }
        if count < Task::MOST_STEPS {
            menu.add_button(Group::Steps, &text!("draft-add-step"), Action::AddStep)
                .help(&text!("draft-add-step-help"));
        }
    }
}

impl Screen for DraftScreen {
    fn place(&self) -> Place {
        Place::Draft(self.number)
    }

    fn state(&self) -> Option<Object> {
        object_of(self)
    }

    fn is_unfinished(&self) -> bool {
        true
    }

    fn act(&mut self, action: &Action, app: &mut AppAccess) -> Result<Vec<Request>> {
        let steps = &mut self.task.steps;
        match *action {
            Action::SetText(Field::Title, ref title) => {
                self.task.title = title.chars().take(Task::LONGEST_TITLE).collect()
            }
            Action::SetOption(Field::Help, option) => self.task.no_help = option > 0,
            Action::SwapSteps(index) if index < steps.len().saturating_sub(1) => {
                steps.swap(index, index + 1)
            }
            Action::RemoveStep(index) if index < steps.len() => _ = steps.remove(index),
            Action::Rematch if self.number > 0 => *self = Self::new(self.number)?,
            Action::TryTask(step) if !steps.is_empty() => {
                return Ok(vec![Request::Task {
                    task: self.titled_task(app.language),
                    step,
                    from: self.place(),
                }]);
            }
            _ => {}
        }
        Ok(Vec::new())
    }

    fn view(&self, Viewer { language, no_help, .. }: Viewer) -> View {
        let title = self.ready().map_or(text!("draft-own"), ReadyTask::title);
        let mut menu = Menu::new(language.say(&title), language);
        menu.back = Some(Offer::new(Action::Open(Place::Teachers), &text!("back"), language));
        menu.add_text(&text!("draft-title"), Field::Title, &self.task.title)
            .help(&text!("draft-title-help", is_ready = self.number > 0));
        menu.add_options(
            &text!("field-help"),
            Field::Help,
            &form::help_options(),
            self.task.no_help.into(),
        )
        .help(&text!("field-help-help"));
        self.add_steps(&mut menu);
        if !self.task.steps.is_empty() {
            menu.add_button(Group::Ways, &text!("draft-try"), Action::TryTask(None))
                .help(&text!("draft-try-help"));
            menu.add_button(Group::Submit, &text!("draft-give"), Action::Share);
        }
        if let Some(ready) = self.ready() {
            if !no_help {
                menu.add_button(Group::Ways, &text!("draft-print-plan"), Action::PrintPlan)
                    .help(&text!("draft-print-plan-help"));
            }
            if self.task != ready.task() {
                menu.add_button(Group::Ways, &text!("draft-reset"), Action::Rematch);
            }
        }
        View::Menu(menu.into())
    }

    fn shares(&self, viewer: Viewer) -> Vec<Share> {
        let share = viewer.share(&text!("share-task"), self.titled_task(viewer.language).link());
        Vec::from_iter((!self.task.steps.is_empty()).then_some(share))
    }
}

/// The screen from which a teacher sets a task, and sees the class's work.
pub fn for_teachers(language: Language) -> Menu {
    let mut menu = Menu::new(language.say(&text!("teachers")), language);
    menu.back = Some(Offer::new(Action::Open(Place::Menu), &text!("menu"), language));
    menu.intro = Some(language.say(&text!("teachers-intro")));
    let mut add = |label: Text, place, help: Text| {
        _ = menu.add_button(Group::Steps, &label, Action::Open(place)).help(&help)
    };
    for (number, ready) in (1..).zip(&READY_TASKS) {
        add(ready.title(), Place::Draft(number), text!("ready-help", ages = ready.ages()));
    }
    add(text!("draft-own"), Place::Draft(0), text!("draft-own-help"));
    add(text!("class"), Place::Class, text!("class-help"));
    menu
}

/// What stands above the class's table, which the frontend draws from a [`Class`](crate::Class).
pub fn around_the_class(language: Language) -> Menu {
    let mut menu = Menu::new(language.say(&text!("class")), language);
    menu.back = Some(Offer::new(Action::Open(Place::Teachers), &text!("back"), language));
    menu
}
