//! One task's table: a row for each pupil, a column for each step, and the commonest mistake.

use chrono::NaiveDate;
use serde::Serialize;

use super::tally::Tally;
use super::{Class, Pupil, TaskWork};
use crate::game::players::shown_name;
use crate::game::{BoardLimits, Name};
use crate::handin::marking::{Goal, Marker, Mistake, Standing, Verdict};
use crate::handin::{HandIn, StepWork};
use crate::language::Language;
use crate::link::read::Occasion;
use crate::link::task::Task;
use crate::screens::titles;
use crate::text;
use crate::view::place::Place;
use crate::view::scene::Tone;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Table {
    /// The link and the label of every task that has hand-ins.
    pub tasks: Vec<(String, String)>,
    /// The index of this table's task.
    pub shown: usize,
    /// The heading of each step's column.
    pub steps: Vec<String>,
    pub rows: Vec<PupilRow>,
    /// The commonest mistake in words, and the place where it can be played through.
    pub mistake: Option<(String, Place)>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PupilRow {
    /// What [`Class::remove`] knows the row by.
    pub pupil: String,
    pub name: String,
    pub note: String,
    /// The hand-in's code, for a [`Place::Work`].
    pub code: String,
    pub cells: Vec<StepCell>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StepCell {
    pub standing: String,
    pub tone: Tone,
    /// The tries, the mistakes and the help in words, unless there is no work to look at.
    pub detail: Option<String>,
    /// The tries, the mistakes and the help, for a spreadsheet.
    #[serde(skip)]
    pub(super) counts: [u32; 3],
}

impl Class {
    /// The table on show. Every verdict in it is worked out from the moves.
    pub fn table(&self, language: Language, today: NaiveDate) -> Table {
        let mut table = Table { shown: self.shown_index(), ..Table::default() };
        for TaskWork { link, pupils } in &self.tasks {
            let title = task_of(pupils).map_or(text!("task"), |task| titles::of_task(&task));
            let label = text!("class-task", title, count = pupils.len());
            table.tasks.push((link.clone(), language.say(&label)));
        }
        if let Some(task) = self.tasks.get(table.shown) {
            let occasion = Occasion { seed: 0, today, limits: BoardLimits::PAGE };
            table.fill(&task.pupils, language, occasion);
        }
        table
    }
}

impl Table {
    fn fill(&mut self, pupils: &[Pupil], language: Language, occasion: Occasion) {
        let Some(task) = task_of(pupils) else { return };
        let mut markers = Vec::new();
        for (index, step) in task.steps.iter().take(Task::MOST_STEPS).enumerate() {
            let heading = text!("task-step", number = index + 1, title = titles::of_step(step));
            self.steps.push(language.say(&heading));
            markers.push(Marker::new(&task, index, occasion).ok());
        }
        let mut tally = Tally::default();
        let (mut name_above, mut namesakes) = (None, 0);
        for (row, pupil) in pupils.iter().enumerate() {
            let Ok(hand_in) = HandIn::of_code(&pupil.code) else { continue };
            let mut cells = Vec::new();
            for (step, marker) in markers.iter_mut().enumerate() {
                let (cell, mistakes) = mark(marker.as_mut(), hand_in.steps.get(step), language);
                cells.push(cell);
                mistakes.iter().for_each(|mistake| tally.add(mistake, row, step, &pupil.code));
            }
            let plain_name = Some(hand_in.name.to_lowercase());
            namesakes = if plain_name == name_above { namesakes + 1 } else { 0 };
            name_above = plain_name;
            self.rows.push(PupilRow {
                pupil: pupil.key.clone(),
                name: name(&hand_in.name, namesakes, language),
                note: note(pupil, &hand_in, language),
                code: pupil.code.clone(),
                cells,
            });
        }
        self.mistake = tally.commonest().map(|(words, place)| (language.say(&words), place));
    }
}

fn task_of(pupils: &[Pupil]) -> Option<Task> {
    pupils.iter().find_map(|pupil| Some(HandIn::of_code(&pupil.code).ok()?.task))
}

/// The cell for one pupil's `work` on one step, and the mistakes in it.
fn mark(
    marker: Option<&mut Marker>,
    work: Option<&StepWork>,
    language: Language,
) -> (StepCell, Vec<Mistake>) {
    let (Some(marker), Some(work)) = (marker, work) else {
        let verdict = Verdict { standing: Standing::Impossible, ..Verdict::default() };
        return (StepCell::new(&verdict, &StepWork::default(), &Goal::Run, language), Vec::new());
    };
    let verdict = marker.verdict(work);
    (StepCell::new(&verdict, work, &marker.goal, language), verdict.mistakes)
}

/// A pupil's name, numbered if there are `earlier` pupils of that name.
fn name(name: &str, earlier: usize, language: Language) -> String {
    match earlier {
        0 => shown_name(name),
        _ => language.say(&text!(
            "class-namesake",
            name = Name::given(name).text(),
            number = earlier + 1
        )),
    }
}

fn note(pupil: &Pupil, hand_in: &HandIn, language: Language) -> String {
    let later =
        (pupil.revisions.len() > 1).then(|| text!("class-later", count = pupil.revisions.len()));
    let notes = later.into_iter().chain(hand_in.has_left.then(|| text!("class-has-left")));
    notes.map(|note| language.say(&note)).collect::<Vec<_>>().join(" ")
}

impl StepCell {
    fn new(verdict: &Verdict, work: &StepWork, goal: &Goal, language: Language) -> Self {
        let (standing, tone) = match (verdict.standing, goal) {
            (Standing::NotBegun, _) => (text!("standing-not-begun"), Tone::Plain),
            (Standing::Begun, _) => (text!("standing-begun"), Tone::Plain),
            (Standing::Lost, _) => (text!("standing-lost"), Tone::Bad),
            (Standing::Done, Goal::Map(_)) => (text!("standing-map-right"), Tone::Good),
            (Standing::Done, Goal::Lesson(_)) => (text!("standing-passed"), Tone::Good),
            (Standing::Done, _) => (text!("standing-won"), Tone::Good),
            (Standing::Run(count), _) => (text!("standing-run", count), Tone::Plain),
            (Standing::Marks { wrong, missing }, _) => {
                (text!("work-marks", wrong, missing), Tone::Bad)
            }
            (Standing::Impossible, _) => (text!("standing-impossible"), Tone::Bad),
        };
        let counts @ [tries, mistakes, _] =
            [verdict.tries, verdict.mistake_count, work.help.total()];
        let help = work.help;
        let parts = [
            (tries, text!("count-tries")),
            (mistakes, text!("count-mistakes")),
            (help.hints, text!("count-hints")),
            (help.coach, text!("count-coach")),
            (help.undos, text!("count-undos")),
            (help.reviews, text!("count-reviews")),
        ];
        let parts = parts
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, part)| language.say(&part.with("count", count)));
        let has_work = !matches!(verdict.standing, Standing::NotBegun | Standing::Impossible);
        let detail = has_work.then(|| parts.collect::<Vec<_>>().join(" · "));
        Self { standing: language.say(&standing), tone, detail, counts }
    }
}
