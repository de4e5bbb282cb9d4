//! One task's table: a row for each pupil, a column for each step, and the commonest mistake.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::Serialize;

use super::{Class, Pupil};
use crate::game::players::shown_name;
use crate::game::{BoardLimits, Name, Telling};
use crate::handin::marking::{Goal, Marker, Mistake, Standing, Verdict};
use crate::handin::{HandIn, StepWork};
use crate::language::{Language, Text};
use crate::link::read::Occasion;
use crate::link::task::Task;
use crate::link::write;
use crate::screens::titles;
use crate::text;
use crate::view::place::{Place, WorkPlace};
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
    /// The hand-in's code, for a [`WorkPlace`].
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
    #[serde(skip)]
    counts: [u32; 3],
}

/// The pupils who have made each mistake, by its step and what it was, with its first example.
type Tally = BTreeMap<(usize, String), (BTreeSet<usize>, Text, Place)>;

impl Class {
    /// The table on show. Every verdict in it is worked out from the moves.
    pub fn table(&self, language: Language, today: NaiveDate) -> Table {
        let mut table = Table::default();
        for (link, pupils) in &self.tasks {
            let first = pupils.values().find_map(|pupil| HandIn::of_code(&pupil.code).ok());
            let title = first.map_or(text!("task"), |hand_in| titles::of_task(&hand_in.task));
            if Some(link) == self.shown_link() {
                table.shown = table.tasks.len();
                table.fill(
                    pupils,
                    language,
                    Occasion { seed: 0, today, limits: BoardLimits::PAGE },
                );
            }
            table.tasks.push((
                link.clone(),
                language.say(&text!("class-task", title, count = pupils.len())),
            ));
        }
        table
    }
}

impl Table {
    fn fill<'a>(
        &mut self,
        pupils: &'a BTreeMap<String, Pupil>,
        language: Language,
        occasion: Occasion,
    ) {
        let read = |(key, pupil): (&'a String, &'a Pupil)| {
            Some((key, pupil, HandIn::of_code(&pupil.code).ok()?))
        };
        let mut hand_ins: Vec<(&String, &Pupil, HandIn)> = pupils.iter().filter_map(read).collect();
        hand_ins.sort_by_cached_key(|(.., hand_in)| hand_in.name.to_lowercase());
        let Some(task) = hand_ins.first().map(|(.., hand_in)| hand_in.task.clone()) else { return };
        let steps = task.steps.iter().take(Task::MOST_STEPS).enumerate();
        let heading = |(index, step): (usize, &String)| {
            text!("task-step", number = index + 1, title = titles::of_step(step))
        };
        self.steps = steps.clone().map(|step| language.say(&heading(step))).collect();
        let mut markers: Vec<_> =
            steps.map(|(index, _)| Marker::new(&task, index, occasion).ok()).collect();
        let mut tally = Tally::new();
        for (row, (key, pupil, hand_in)) in hand_ins.iter().enumerate() {
            let mut cells = Vec::new();
            for (step, marker) in markers.iter_mut().enumerate() {
                let (Some(marker), Some(work)) = (marker, hand_in.steps.get(step)) else {
                    let verdict = Verdict { standing: Standing::Impossible, ..Verdict::default() };
                    cells.push(StepCell::new(&verdict, &StepWork::default(), &Goal::Run, language));
                    continue;
                };
                let verdict = marker.verdict(work);
                cells.push(StepCell::new(&verdict, work, &marker.goal, language));
                verdict
                    .mistakes
                    .iter()
                    .for_each(|mistake| count(&mut tally, mistake, row, step, &pupil.code));
            }
            let namesakes = hand_ins[..row]
                .iter()
                .rev()
                .take_while(|(.., other)| other.name.to_lowercase() == hand_in.name.to_lowercase());
            let (name, note) =
                (name(&hand_in.name, namesakes.count(), language), note(pupil, hand_in, language));
            self.rows.push(PupilRow {
                pupil: (*key).clone(),
                name,
                note,
                code: pupil.code.clone(),
                cells,
            });
        }
        let commonest = tally.into_iter().rev().max_by_key(|(_, (pupils, ..))| pupils.len());
        self.mistake = commonest.map(|((step, _), (pupils, what, place))| {
            (
                language.say(&text!("class-mistake", count = pupils.len(), step = step + 1, what)),
                place,
            )
        });
    }

    /// The table as CSV, in which no name can be taken for a formula.
    pub fn to_csv(&self, language: Language) -> String {
        let mut heading =
            vec![language.say(&text!("class-name")), language.say(&text!("csv-note"))];
        for (number, step) in (1_usize..).zip(&self.steps) {
            let counts = [
                text!("csv-tries", number),
                text!("csv-mistakes", number),
                text!("csv-help", number),
            ];
            heading
                .extend([step.clone()].into_iter().chain(counts.map(|label| language.say(&label))));
        }
        let cells_of = |row: &PupilRow| {
            let steps = row.cells.iter().flat_map(|cell| {
                [cell.standing.clone()]
                    .into_iter()
                    .chain(cell.counts.map(|count| count.to_string()))
            });
            [row.name.replace(['\u{2068}', '\u{2069}'], ""), row.note.clone()]
                .into_iter()
                .chain(steps)
                .collect()
        };
        let lines = [heading].into_iter().chain(self.rows.iter().map(cells_of));
        let line = |cells: Vec<String>| {
            cells.iter().map(|cell| quoted(cell)).collect::<Vec<_>>().join(",") + "\r\n"
        };
        // The mark at the start tells Excel that the names are in UTF-8.
        ["\u{feff}".to_owned()].into_iter().chain(lines.map(line)).collect()
    }
}

fn quoted(cell: &str) -> String {
    format!("\"{}\"", nim_text::inert_in_spreadsheet(cell).replace('"', "\"\""))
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

/// Notes that the pupil in `row`, whose hand-in has this `code`, has made a `mistake` in `step`.
fn count(tally: &mut Tally, mistake: &Mistake, row: usize, step: usize, code: &str) {
    let what = match mistake {
        Mistake::Move { before, played, .. } => {
            let left = before.after(played).map(|left| left.board().to_string());
            format!("{} {}", before.board(), left.unwrap_or_default())
        }
        Mistake::Seat { .. } => String::new(),
        Mistake::Mark(start) => start.board().to_string(),
    };
    let example = || {
        let review = |in_try, index| {
            Place::Work(WorkPlace { code: code.into(), step, mistake: Some((in_try, index)) })
        };
        let (words, place) = match *mistake {
            Mistake::Move { in_try, index, ref before, ref played } => (
                text!(
                    "mistake-move",
                    board = &before.board(),
                    order = before.tell(played, Telling::Order)
                ),
                review(in_try, index),
            ),
            Mistake::Seat { in_try } => (text!("mistake-seat"), review(in_try, 0)),
            Mistake::Mark(ref start) => (
                text!("mistake-mark", board = &start.board()),
                Place::Puzzle(write::puzzle(&start.rules(), &start.board())),
            ),
        };
        (BTreeSet::new(), words, place)
    };
    tally.entry((step, what)).or_insert_with(example).0.insert(row);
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
