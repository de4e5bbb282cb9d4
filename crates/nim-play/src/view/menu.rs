//! What the menu shows.

use chrono::NaiveDate;
use serde::Serialize;

use crate::lessons::LESSONS;
use crate::progress::Progress;
use crate::settings::{ENDINGS, OPPONENTS, PRESETS, STARTERS};
pub use crate::settings::{Field, Settings};
use crate::{Action, words};

#[derive(Debug, Serialize)]
pub struct Menu {
    pub lines: Vec<Line>,
    /// The rules that the settings come to, if they can be read.
    pub rules: Option<String>,
    /// Why the last action came to nothing.
    pub refusal: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct Line {
    pub label: &'static str,
    pub help: String,
    pub control: Control,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind")]
pub enum Control {
    /// `status` says in a few words how far the player has come there.
    Button {
        action: Action,
        status: String,
    },
    Options {
        field: Field,
        options: Vec<&'static str>,
        chosen: usize,
    },
    Text {
        field: Field,
        text: String,
    },
}

impl Menu {
    pub(crate) fn new(
        settings: &Settings,
        progress: &Progress,
        today: NaiveDate,
        can_resume: bool,
    ) -> Self {
        let mut lines = buttons(progress, today);
        lines.drain(..usize::from(!can_resume));
        lines.extend(fields(settings, progress));
        let is_pile = settings.board.parse::<u64>().is_ok() || settings.board.ends_with("pile");
        let rules = settings.rules().ok().map(|rules| words::how_to_play(&rules, is_pile));
        Self { lines, rules, refusal: None }
    }
}

fn buttons(progress: &Progress, today: NaiveDate) -> Vec<Line> {
    let button = |label, action, status, help: &str| Line {
        label,
        help: help.into(),
        control: Control::Button { action, status },
    };
    let ticks = format!("{} of {} ticked", progress.ticks.len(), LESSONS.len());
    let done = if progress.dailies.contains_key(&today) { "won today, " } else { "" };
    let streak = format!("{done}streak {}", progress.streak(today));
    vec![
        button("Continue", Action::Resume, String::new(), "Go on with your unfinished game."),
        button("Play", Action::Play, String::new(), "Start the game that is set up below."),
        button(
            "Learn",
            Action::Learn,
            ticks,
            "Short lessons, from one pile to beating the expert.",
        ),
        button(
            "Puzzles",
            Action::Puzzles,
            format!("best run {}", progress.best_run),
            "They get harder until your first mistake.",
        ),
        button(
            "Daily puzzle",
            Action::Daily(None),
            streak,
            "One board a day, the same for everyone.",
        ),
    ]
}

fn fields(settings: &Settings, progress: &Progress) -> Vec<Line> {
    let text = |label, field, text: &str, help: &str| Line {
        label,
        help: help.into(),
        control: Control::Text { field, text: text.into() },
    };
    let options =
        |label, field, options: &[&'static str], chosen: Option<usize>, help: &str| Line {
            label,
            help: help.into(),
            control: Control::Options {
                field,
                options: options.into(),
                chosen: chosen.unwrap_or(0),
            },
        };
    let preset = settings.preset();
    let ending = ENDINGS.iter().position(|&ending| ending == settings.ending);
    let starter = STARTERS.iter().position(|&first| first == settings.first);
    let opponent = OPPONENTS.iter().position(|&name| name == settings.opponent);
    let opponents = OPPONENTS.map(|name| if name == "human" { "a second person" } else { name });
    vec![
        options(
            "Game",
            Field::Game,
            &PRESETS.map(|preset| preset.name),
            Some(preset),
            PRESETS[preset].help,
        ),
        text(
            "Board",
            Field::Board,
            &settings.board,
            "The size of each row, such as 3,4,5, or random.",
        ),
        text(
            "Take",
            Field::Take,
            &settings.take,
            "Any, a bound (3, half), or a set (1,3,4 or squares).",
        ),
        options(
            "Last move",
            Field::Ending,
            &["wins", "loses"],
            ending,
            "Where the last move loses, the game is called misère.",
        ),
        options(
            "Opponent",
            Field::Opponent,
            &opponents,
            opponent,
            &about_opponent(&settings.opponent, progress),
        ),
        options(
            "Who starts",
            Field::First,
            &["you", "your opponent", "a toss"],
            starter,
            "With perfect play, who starts decides the game.",
        ),
        text("Your name", Field::UserName, &settings.names[0], "A name, if you like."),
        text("Their name", Field::OpponentName, &settings.names[1], "A name, if you like."),
    ]
}

fn about_opponent(name: &str, progress: &Progress) -> String {
    let skill = match name {
        "easy" => "It sees one move ahead.",
        "medium" => "It often slips.",
        "hard" => "It seldom slips.",
        "expert" => "It never slips.",
        _ => return "Take turns at this device.".into(),
    };
    format!("{skill} Your unaided wins: {}.", progress.unaided_wins.get(name).unwrap_or(&0))
}
