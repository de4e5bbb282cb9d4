//! The tasks that come ready, each with a plan of its lesson in the catalogue.

use serde::Serialize;

use super::maps;
use crate::game::BoardLimits;
use crate::language::{Language, Text};
use crate::link::task::Task;
use crate::text;

pub struct ReadyTask {
    /// The message of the title, whose parts are the ages and the sections of the plan.
    words: &'static str,
    steps: &'static [&'static str],
}

/// What a teacher prints.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Plan {
    pub title: String,
    /// Each heading with its lines.
    pub sections: Vec<(String, String)>,
}

/// Stored drafts name a task by its place here, so a new one goes at the end.
pub const READY_TASKS: [ReadyTask; 3] = [
    ReadyTask {
        words: "ready-pile",
        steps: &[
            "board=7&max-take=2&opponent=easy",
            "board=10&max-take=2&opponent=medium",
            "explore&board=12&max-take=2",
            "board=13&max-take=2&opponent=expert&first=choose",
            "board=15&max-take=2&opponent=expert&first=choose",
        ],
    },
    ReadyTask {
        words: "ready-queen",
        steps: &[
            "game=queen&board=6,4&opponent=medium",
            "explore&game=queen&board=9,9",
            "game=queen&board=9,7&opponent=expert&first=choose",
            "explore&game=queen&board=14,14",
            "game=queen&board=13,8&opponent=expert&first=choose",
        ],
    },
    ReadyTask {
        words: "ready-nim",
        steps: &[
            "explore&board=5,5",
            "lesson=3",
            "lesson=4",
            "board=3,5,7&opponent=expert&first=choose",
            "board=2,5,7&opponent=expert&first=choose",
        ],
    },
];

impl ReadyTask {
    pub fn title(&self) -> Text {
        Text::new(self.words)
    }

    pub fn ages(&self) -> Text {
        self.title().part("ages")
    }

    /// The task, whose title is left to the language that it is shown in.
    pub fn task(&self) -> Task {
        Task { steps: self.steps.iter().map(|&step| step.into()).collect(), ..Task::default() }
    }

    pub fn plan(&self, language: Language) -> Plan {
        let part = |name| self.title().part(name);
        let sections = [
            (text!("plan-aim"), part("aim")),
            (text!("plan-before"), text!("plan-how-to-start")),
            (text!("plan-timings"), part("timings")),
            (text!("plan-questions"), part("questions")),
            (text!("plan-answers"), part("answers").with("traps", self.traps())),
        ];
        Plan {
            title: language.say(&text!("plan-title", title = self.title(), ages = self.ages())),
            sections: sections
                .map(|(heading, lines)| (language.say(&heading), language.say(&lines)))
                .into(),
        }
    }

    /// The traps of the task's last map.
    fn traps(&self) -> String {
        let link = self.steps.iter().rfind(|step| step.starts_with("explore"));
        let starts =
            link.and_then(|link| maps::starts(&maps::largest(link, BoardLimits::PAGE).ok()?).ok());
        let traps = starts.into_iter().flatten().filter(maps::is_trap);
        traps.map(|trap| trap.board().to_string()).collect::<Vec<_>>().join(" · ")
    }
}
