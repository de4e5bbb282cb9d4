//! `gradebook`: marks a class on the same positions.

mod fill;
mod marks;

use anyhow::Result;
use clap::Args;
use fill::{FillFlags, UPLOAD_FILE};
use marks::{FEEDBACK_ZIP, Marks};
use nim_files::folder::{self, Folder};
use nim_referee::upload;

use super::class::ClassFlags;
use super::flags::Format;
use super::interruption::stop_on_signal;
use super::questions::QuestionFlags;
use crate::report::{self, progress::ProgressBar, review};

const MAX_ENTRANTS: usize = 1000;

#[derive(Args)]
pub struct Gradebook {
    #[command(flatten)]
    questions: QuestionFlags,
    #[command(flatten)]
    class: ClassFlags,
    #[command(flatten)]
    fill: FillFlags,
}

impl Gradebook {
    pub fn run(self) -> Result<()> {
        let class = &self.class;
        let questions = self.questions.questions(class.rules.rules(), class.seed.given_or_drawn());
        let mut entrants = class.entrants(MAX_ENTRANTS)?;
        let has_own_boards = class.dialect.dialect()?.has_own_boards();
        let exam = self.questions.exam(&questions, &entrants, has_own_boards)?;
        let upload = self.fill.upload(&entrants)?;

        let stems = folder::stems(entrants.iter().map(|entrant| entrant.name.as_str()));
        let feedback_files: Vec<_> = stems.iter().map(|stem| format!("{stem}.txt")).collect();
        let files = (feedback_files.iter().cloned())
            .chain(upload.is_some().then(|| UPLOAD_FILE.into()))
            .chain(upload::has_feedback_zip(&entrants).then(|| FEEDBACK_ZIP.into()));
        let inputs: Vec<_> =
            self.fill.fill.as_deref().into_iter().chain(self.questions.file()).collect();
        let folder = class.claim_folder::<Marks>(files, &inputs)?;
        let conditions = class.conditions(&entrants, &inputs)?;

        stop_on_signal(&conditions.stop, || {
            let bar =
                ProgressBar::new(exam.size().saturating_mul(entrants.len() as u64), "answers");
            let grades = exam.grade_all(&mut entrants, &conditions, class.jobs(), &bar);
            drop(bar);
            let mut marks =
                Marks::new(&self, &questions, &exam, &entrants, &grades, &feedback_files);
            let all_marks: Vec<_> = marks.entrants.iter().map(|one| one.mark).collect();
            if !marks.complete {
                report::note(format_args!(
                    "The run was stopped, so the marks are partial: {} of {} entrants have one.",
                    all_marks.len(),
                    entrants.len()
                ));
            } else if let Some(upload) = &upload {
                marks.sheet = Some(self.fill.fill(upload, &entrants, &all_marks));
            }
            if all_marks.is_empty() {
                return folder.iter().try_for_each(Folder::remove_stale_files);
            }
            class.publish(&marks, folder)?;
            marks.sheet.iter().for_each(fill::describe);
            self.note_what_text_would_say(&marks);
            Ok(())
        })
    }

    /// Whoever takes JSON or CSV still needs to know these things.
    fn note_what_text_would_say(&self, marks: &Marks) {
        let format = self.class.format.format();
        if format == Format::Csv {
            marks.chance_sentence().inspect(|sentence| report::note(sentence));
        }
        if format != Format::Text {
            let entrants = marks.entrants.iter().map(|one| one.entrant);
            review::whole_class(entrants).inspect(|sentence| report::note(sentence));
        }
    }
}
