//! The menu, and the form of settings behind it.

use chrono::NaiveDate;
use nim_core::Board;

use super::outline::Outline;
use crate::game::{BoardLimits, Position, Start, words};
use crate::stored::presets::{PRESETS, Preset};
use crate::stored::progress::Progress;
use crate::stored::settings::{ENDINGS, OPPONENTS, STARTERS, Settings};
use crate::teaching::lessons::LESSONS;
use crate::view::action::{Action, Field};
use crate::view::menu::{Control, Menu, MenuLine};

/// The menu. `unfinished` has each game that can go on, by id, from the latest back.
pub fn main(
    settings: &Settings,
    progress: &Progress,
    today: NaiveDate,
    unfinished: &[(u32, Outline)],
) -> Menu {
    let ticks = format!("{} of {} ticked", progress.ticks.len(), LESSONS.len());
    let best_run = format!("best run {}", progress.best_run);
    let done = if progress.has_won_daily(today) { "won today, " } else { "" };
    let streak = format!("{done}streak {}", progress.streak(today));
    let game = settings.preset().map_or("your own game", |index| PRESETS[index].name);
    let mut lines = Vec::from_iter(unfinished.first().map(|(_, latest)| {
        button(
            "Continue",
            Action::Resume(None),
            moves(latest),
            &format!("Go on with {}.", latest.title),
        )
    }));
    lines.extend([
        button("Play", Action::Play, game.into(), "Start the game that is set up under Custom."),
        button(
            "Learn",
            Action::Learn,
            ticks,
            "Short lessons, from one pile to beating the expert.",
        ),
        button("Puzzles", Action::Puzzles, best_run, "They get harder until your first mistake."),
        button(
            "Daily puzzle",
            Action::Daily(None),
            streak,
            "One board a day, the same for everyone.",
        ),
        button(
            "Explore",
            Action::Explore,
            String::new(),
            "Find the boards that lose, and test your guess.",
        ),
        button(
            "Custom",
            Action::Custom,
            String::new(),
            "Set the game, the board, who starts and names.",
        ),
        opponent(settings, progress),
    ]);
    lines.extend(
        PRESETS.iter().enumerate().filter_map(|(index, preset)| card(index, preset, progress)),
    );
    lines.extend(unfinished.iter().skip(1).map(|(id, game)| {
        button(
            &game.title,
            Action::Resume(Some(*id)),
            moves(game),
            "Go on with this unfinished game.",
        )
    }));
    Menu { is_custom: false, lines, rules: None, refusal: None }
}

/// The form of settings.
pub fn custom(settings: &Settings, progress: &Progress) -> Menu {
    let preset = settings.preset();
    let presets: Vec<_> = PRESETS.iter().map(|preset| preset.name).chain(["your own"]).collect();
    let about_preset =
        preset.map_or("Set the board and the rules below.", |index| PRESETS[index].help);
    let ending = ENDINGS.iter().position(|&ending| ending == settings.ending);
    let starter = STARTERS.iter().position(|&first| first == settings.first);
    let starters = ["you", "your opponent", "a toss", "you choose"];
    let mut lines = vec![
        button("Start this game", Action::Play, String::new(), "Play with these settings."),
        options("Preset", Field::Preset, &presets, preset.or(Some(PRESETS.len())), about_preset),
        text(
            "Game",
            Field::Game,
            &settings.game,
            "nim, rook, wythoff, chomp, fibonacci-nim, kayles or 0.07.",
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
        opponent(settings, progress),
        options(
            "Who starts",
            Field::First,
            &starters,
            starter,
            "With perfect play, who starts decides the game.",
        ),
        text("Your name", Field::UserName, &settings.names[0], "A name, if you like."),
    ];
    if settings.is_against_a_person() {
        lines.push(text(
            "Their name",
            Field::OpponentName,
            &settings.names[1],
            "A name, if you like.",
        ));
    }
    lines.push(button(
        "Explore this game",
        Action::Explore,
        String::new(),
        "Map its boards of one pile or two rows.",
    ));
    let is_pile = match settings.board.parse() {
        Ok(Start::Given(board)) => board.rows().len() == 1,
        start => matches!(start, Ok(Start::RandomPile)),
    };
    let rules = settings.rules().ok().map(|rules| words::rule_sentence(&rules, is_pile));
    Menu { is_custom: true, lines, rules, refusal: None }
}

fn moves(game: &Outline) -> String {
    nim_text::count(game.moves.len() as u64, "move")
}

fn card(index: usize, preset: &Preset, progress: &Progress) -> Option<MenuLine> {
    let pictured =
        Position::new(&preset.rules(), Board::new(preset.picture).ok()?, BoardLimits::NONE).ok()?;
    let is_beaten = progress.is_beaten(preset.name);
    Some(line(
        preset.name,
        preset.help,
        Control::Card { action: Action::PlayCard(index), picture: pictured.view(), is_beaten },
    ))
}

fn opponent(settings: &Settings, progress: &Progress) -> MenuLine {
    let level = |skill| {
        format!(
            "The computer. {skill} Your unaided wins: {}.",
            progress.unaided_wins(&settings.opponent)
        )
    };
    let help = match settings.opponent.as_str() {
        "easy" => level("It sees one move ahead."),
        "medium" => level("It often slips."),
        "hard" => level("It seldom slips."),
        "expert" => level("It never slips."),
        "friend" => "Each move is sent as a link, from the web page.".into(),
        _ => "Take turns at this device.".into(),
    };
    let names = OPPONENTS.map(|name| match name {
        "human" => "a second person",
        "friend" => "a friend, by link",
        level => level,
    });
    let chosen = OPPONENTS.iter().position(|&name| name == settings.opponent);
    options("Opponent", Field::Opponent, &names, chosen, &help)
}

fn line(label: &str, help: &str, control: Control) -> MenuLine {
    MenuLine { label: label.into(), help: help.into(), control }
}

fn button(label: &str, action: Action, status: String, help: &str) -> MenuLine {
    line(label, help, Control::Button { action, status })
}

fn text(label: &str, field: Field, text: &str, help: &str) -> MenuLine {
    line(label, help, Control::Text { field, text: text.into() })
}

fn options(
    label: &str,
    field: Field,
    options: &[&'static str],
    chosen: Option<usize>,
    help: &str,
) -> MenuLine {
    line(
        label,
        help,
        Control::Options { field, options: options.into(), chosen: chosen.unwrap_or(0) },
    )
}
