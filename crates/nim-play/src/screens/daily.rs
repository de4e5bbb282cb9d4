//! The daily puzzle, which is the same for everyone on a date.

use anyhow::Result;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::screen::{AppAccess, Request, Screen, Share, Viewer};
use super::{places, puzzles};
use crate::language::Text;
use crate::stored::entry::{Object, object_of};
use crate::teaching::puzzles::daily_start;
use crate::text;
use crate::view::View;
use crate::view::action::Action;
use crate::view::place::Place;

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
    /// The puzzle of `date`. A player who `follows_today` gets today's instead, unless midnight has
    /// caught them in the middle of that one.
    pub fn open(date: NaiveDate, follows_today: bool, app: &AppAccess) -> Result<Self> {
        let today = app.today;
        let stored = |date| places::stored::<Self>(&Place::daily(date), app.progress);
        let is_under_way = |screen: Self| screen.counts(today) && screen.is_begun();
        let moves_on = follows_today && date != today && !stored(date).is_some_and(is_under_way);
        let date = if moves_on { today } else { date };
        // An attempt does not go on if it was a preview, or was won on an earlier day.
        let goes_on = |stored: &Self| match date == today {
            true => stored.on_its_day,
            false => stored.attempt.winner().is_none() || stored.won_on == Some(today),
        };
        let screen = stored(date).filter(goes_on).map_or_else(|| Self::fresh(date, today), Ok)?;
        Ok(Self { follows_today, ..screen })
    }

    pub fn fresh(date: NaiveDate, today: NaiveDate) -> Result<Self> {
        let (start, seed) = daily_start(date)?;
        let attempt = Attempt::puzzle(start, seed)?;
        Ok(Self { date, on_its_day: date == today, follows_today: false, won_on: None, attempt })
    }

    fn is_begun(&self) -> bool {
        self.attempt.winner().is_none()
            && (self.attempt.game.has_a_person_moved() || self.attempt.mistakes > 0)
    }

    /// Whether winning now would add to the streak, or has. Midnight spoils no attempt.
    fn counts(&self, today: NaiveDate) -> bool {
        self.on_its_day && (0..=1).contains(&(self.won_on.unwrap_or(today) - self.date).num_days())
    }

    /// How this attempt went, in words that give no move away.
    fn result(&self) -> Text {
        text!("daily-result", had_help = self.attempt.is_aided, mistakes = self.attempt.mistakes)
    }

    fn title(&self) -> Text {
        text!("daily-title", date = self.date.to_string())
    }
}

impl Screen for DailyScreen {
    fn place(&self) -> Place {
        Place::Daily { date: self.date, follows_today: self.follows_today }
    }

    fn state(&self) -> Option<Object> {
        object_of(self)
    }

    fn resume(&mut self) -> Result<()> {
        self.attempt.begin()
    }

    fn is_unfinished(&self) -> bool {
        // Today's attempt must outlast any browsing of other days, even once it is won.
        self.on_its_day || self.is_begun()
    }

    fn act(&mut self, action: &Action, app: &mut AppAccess) -> Result<Vec<Request>> {
        let open =
            |date: Option<NaiveDate>| Ok(Vec::from_iter(date.map(Place::daily).map(Request::Open)));
        match action {
            Action::DayBefore => return open(self.date.pred_opt()),
            Action::DayAfter => return open(self.date.succ_opt().filter(|&next| next < app.today)),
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

    fn view(&self, viewer: Viewer) -> View {
        let today = viewer.today;
        let is_today = self.date == today;
        let day = match (self.counts(today), is_today) {
            (true, true) => text!("daily-is-for-everyone"),
            (true, false) => text!("daily-still-counts"),
            (false, _) => text!("daily-does-not-count"),
        };
        let mut scene = puzzles::scene(&self.attempt, &day, viewer);
        scene.title = scene.say(&self.title());
        scene.score = scene.say(&text!("streak", days = viewer.progress.streak(today)));
        if !(is_today && self.on_its_day) {
            scene.offer(Action::Open(Place::today(today)), &text!("todays-puzzle"));
        }
        if scene.is_over {
            scene.detail = scene.say(&self.result());
            scene.offer(Action::Share, &text!("share-the-result"));
            if !is_today {
                scene.offer(Action::Rematch, &text!("play-again"));
            }
        }
        scene.offer(Action::DayBefore, &text!("day-before"));
        if self.date.succ_opt().is_some_and(|next| next < today) {
            scene.offer(Action::DayAfter, &text!("day-after"));
        }
        View::Board(scene.into())
    }

    fn attempt(&self) -> Option<&Attempt> {
        Some(&self.attempt)
    }

    fn link(&self) -> String {
        if self.follows_today { "daily".into() } else { format!("daily={}", self.date) }
    }

    fn shares(&self, viewer: Viewer) -> Vec<Share> {
        let share = |label| viewer.share(&label, format!("daily={}", self.date));
        let mut shares = vec![share(text!("share-puzzle"))];
        if self.attempt.winner().is_some() {
            let say = |text| viewer.language.say(&text);
            let slips = "🟥".repeat(PICTURED_MISTAKES.min(self.attempt.mistakes as usize));
            let win = if self.attempt.is_aided { "🟨" } else { "🟩" };
            let mut lines = vec![say(self.title()), format!("{slips}{win} {}", say(self.result()))];
            let streak = text!("streak", days = viewer.progress.streak(viewer.today));
            lines.extend(self.counts(viewer.today).then(|| say(streak)));
            shares
                .insert(0, Share { text: Some(lines.join("\n")), ..share(text!("share-result")) });
        }
        shares
    }
}
