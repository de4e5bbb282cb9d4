//! The daily puzzle, which is the same for everyone on a date.

use anyhow::Result;
use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::screen::{AppAccess, Place, Request, Screen, Share};
use crate::game::Dice;
use crate::stored::entry::{Object, object_of};
use crate::stored::progress::Progress;
use crate::teaching::advice;
use crate::teaching::puzzles::WEEK;
use crate::view::action::Action;
use crate::view::scene::Scene;

/// The most mistakes that a shared result pictures.
const PICTURED_MISTAKES: usize = 10;

#[derive(Debug, Serialize, Deserialize)]
pub struct DailyScreen {
    date: NaiveDate,
    /// Whether this attempt began on the puzzle's own day. No other can add to the streak.
    on_its_day: bool,
    /// Whether the player asked for today's puzzle, and so gets another one tomorrow.
    #[serde(default)]
    follows_today: bool,
    /// The day on which this attempt was won.
    won_on: Option<NaiveDate>,
    pub attempt: Attempt,
}

impl DailyScreen {
    pub fn key_of(date: NaiveDate) -> String {
        format!("daily {date}")
    }

    /// The puzzle of the `wanted` date, or else of `today`. The `stored` attempt goes on, unless it
    /// was won on an earlier day or was a preview.
    pub fn open(wanted: Option<NaiveDate>, today: NaiveDate, stored: Option<Self>) -> Result<Self> {
        let date = wanted.unwrap_or(today);
        let goes_on = |stored: &Self| match date == today {
            true => stored.on_its_day,
            false => stored.attempt.winner().is_none() || stored.won_on == Some(today),
        };
        let screen = stored.filter(goes_on).map_or_else(|| Self::fresh(date, today), Ok)?;
        Ok(Self { follows_today: wanted.is_none(), ..screen })
    }

    fn fresh(date: NaiveDate, today: NaiveDate) -> Result<Self> {
        let mut dice = Dice::new(date.num_days_from_ce().unsigned_abs().into(), 4);
        let start = WEEK[date.weekday().num_days_from_monday() as usize].draw(&[], &mut dice)?;
        let attempt = Attempt::puzzle(start, dice.draw_seed())?;
        Ok(Self { date, on_its_day: date == today, follows_today: false, won_on: None, attempt })
    }

    /// Whether winning now would add to the streak, or has.
    fn counts(&self, today: NaiveDate) -> bool {
        self.on_its_day && self.won_on.unwrap_or(today) == self.date
    }

    /// How this attempt went, in words that give no move away.
    fn result(&self) -> String {
        let mistakes = match self.attempt.mistakes {
            0 => "no mistake".into(),
            count => nim_text::count(count.into(), "mistake"),
        };
        format!("won {}, {mistakes}", if self.attempt.is_aided { "with help" } else { "unaided" })
    }

    fn streak_sentence(&self, progress: &Progress, today: NaiveDate) -> Option<String> {
        (self.counts(today) && self.date == today)
            .then(|| format!("Streak: {}.", progress.streak(today)))
    }
}

impl Screen for DailyScreen {
    fn place(&self) -> Place {
        Place::Daily((!self.follows_today).then_some(self.date))
    }

    fn key(&self) -> String {
        Self::key_of(self.date)
    }

    fn state(&self) -> Option<Object> {
        object_of(self)
    }

    fn resume(&mut self) -> Result<()> {
        self.attempt.begin()
    }

    fn is_unfinished(&self) -> bool {
        // Today's attempt must outlast any browsing of other days, even once it is won.
        self.on_its_day || self.attempt.winner().is_none() && self.attempt.game.has_a_person_moved()
    }

    fn act(&mut self, action: &Action, app: &mut AppAccess) -> Result<Vec<Request>> {
        let open = |date| Ok(vec![Request::Open(Action::Daily(date))]);
        match action {
            Action::DayBefore => return open(self.date.pred_opt()),
            Action::DayAfter => {
                return open(self.date.succ_opt().filter(|&next| next < app.today));
            }
            Action::Rematch if self.attempt.winner().is_some() && self.date != app.today => {
                *self = Self::fresh(self.date, app.today)?;
            }
            _ => self.attempt.act(action)?,
        }
        if self.attempt.game.record().winner().is_some() {
            self.won_on.get_or_insert(app.today);
            if self.counts(app.today) {
                app.progress.note_daily(self.date, self.attempt.mistakes, self.attempt.is_aided);
            }
        }
        Ok(Vec::new())
    }

    fn scene(&self, progress: &Progress, today: NaiveDate) -> Scene {
        let mut scene = self.attempt.scene();
        let is_today = self.date == today;
        scene.title = format!("Daily {}", self.date);
        scene.score = format!("streak {}", progress.streak(today));
        let day = match (self.counts(today), is_today) {
            (true, true) => "Everyone has this board today.",
            (true, false) => "You won this puzzle on its day.",
            (false, true) => "You began this puzzle before its day, so it adds to no streak.",
            (false, false) => "This is another day's puzzle, so it adds to no streak.",
        };
        let rule = advice::untaught_rule(&self.attempt.game.record().start());
        let task = rule.as_deref().unwrap_or("Play it to the end and win.");
        scene.lesson = Some(if scene.is_over { day.into() } else { format!("{day} {task}") });
        if scene.is_over {
            let streak = self.streak_sentence(progress, today).unwrap_or_default();
            scene.detail =
                format!("Nim daily {}: {}. {streak}", self.date, self.result()).trim_end().into();
        }
        if !(is_today && self.on_its_day) {
            scene.offer(Action::Daily(None), "today's");
        }
        if scene.is_over {
            scene.offer(Action::Share, "share the result");
            if !is_today {
                scene.offer(Action::Rematch, "play again");
            }
        }
        scene.offer(Action::DayBefore, "day before");
        if self.date.succ_opt().is_some_and(|next| next < today) {
            scene.offer(Action::DayAfter, "day after");
        }
        scene
    }

    fn attempt(&self) -> Option<&Attempt> {
        Some(&self.attempt)
    }

    fn link(&self) -> String {
        if self.follows_today { "daily".into() } else { format!("daily={}", self.date) }
    }

    fn shares(&self, progress: &Progress, today: NaiveDate) -> Vec<Share> {
        let puzzle = || Share::new("this puzzle", format!("daily={}", self.date));
        if self.attempt.winner().is_none() {
            return vec![puzzle()];
        }
        let slips = "🟥".repeat(PICTURED_MISTAKES.min(self.attempt.mistakes as usize));
        let win = if self.attempt.is_aided { "🟨" } else { "🟩" };
        let streak = self.streak_sentence(progress, today).unwrap_or_default();
        let text = format!("Nim daily {}\n{slips}{win} {}\n{streak}", self.date, self.result());
        vec![
            Share { label: "your result", text: Some(text.trim_end().into()), ..puzzle() },
            puzzle(),
        ]
    }
}
