//! The daily puzzle, which is the same for everyone on a date.

use anyhow::Result;
use chrono::{Datelike, NaiveDate};
use nim_core::seeded_stream;

use crate::advice;
use crate::progress::{DailyResult, Progress, SavedDaily};
use crate::recipe::Recipe;
use crate::round::Round;
use crate::scene::Scene;

/// From Monday to Sunday. Links name a date's puzzle, so these must not change.
const WEEK: [Recipe; 7] = [
    Recipe::rows(2, &[7, 7, 7]),
    Recipe::rows(17, &[29]).taking("4").misere(),
    Recipe::rows(1, &[9, 9, 9, 9]),
    Recipe::rows(2, &[8, 8, 8]).misere(),
    Recipe::rows(3, &[11, 11, 11]).taking("3"),
    Recipe::rows(1, &[12, 12, 12, 12, 12]),
    Recipe::rows(4, &[12, 12]).taking("1,3,4"),
];

#[derive(Debug)]
pub struct Daily {
    pub date: NaiveDate,
    /// Only a puzzle that is opened on its own day counts for the streak.
    counts: bool,
    pub round: Round,
}

impl Daily {
    pub fn open(date: NaiveDate, today: NaiveDate, progress: &Progress) -> Result<Self> {
        let on_other_days = progress.other_daily.iter().filter(|_| date != today);
        let saved = on_other_days.chain(&progress.daily).find(|saved| saved.date == date);
        let round = match saved.and_then(|saved| Round::restore(&saved.round, true).ok()) {
            Some(round) => round,
            None => {
                let mut rng = seeded_stream(date.num_days_from_ce().unsigned_abs().into(), 4);
                WEEK[date.weekday().num_days_from_monday() as usize].draw(&[], &mut rng)?
            }
        };
        Ok(Self { date, counts: date == today, round })
    }

    pub fn remember(&self, progress: &mut Progress) {
        let place = if self.counts { &mut progress.daily } else { &mut progress.other_daily };
        *place = Some(SavedDaily { date: self.date, round: self.round.save() });
        if self.counts && self.round.winner().is_some() {
            progress.dailies.entry(self.date).or_insert(self.result());
        }
    }

    fn result(&self) -> DailyResult {
        DailyResult { mistakes: self.round.mistakes, aided: self.round.is_aided }
    }

    pub fn scene(&self, progress: &Progress, today: NaiveDate) -> Scene {
        let (mut scene, streak) = (self.round.scene(), progress.streak(today));
        scene.title = format!("Daily {}", self.date);
        scene.score = format!("streak {streak}");
        let day = match self.counts {
            true => "Everyone has this board today.",
            false => "This is another day's puzzle, so it adds to no streak.",
        };
        let rule = advice::untaught_rule(self.round.sitting.game().start());
        let task = rule.as_deref().unwrap_or("Play it to the end and win.");
        scene.lesson = Some(format!("{day} {task}"));
        if scene.is_over {
            let result = progress.dailies.get(&self.date).copied().unwrap_or(self.result());
            let mistakes = match result.mistakes {
                0 => "no mistake".into(),
                count => nim_text::count(count.into(), "mistake"),
            };
            let help = if result.aided { "with help" } else { "unaided" };
            let streak = if self.counts { format!(" Streak: {streak}.") } else { String::new() };
            scene.detail = format!("Nim daily {}: won {help}, {mistakes}.{streak}", self.date);
        }
        scene
    }
}
