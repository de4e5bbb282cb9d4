//! The form of settings, in which a player makes up a game from choices.

use super::screen::Viewer;
use crate::game::Start;
use crate::game::players::Kind;
use crate::language::Text;
use crate::link::write;
use crate::stored::presets::{PRESETS, Preset};
use crate::stored::progress::Progress;
use crate::stored::settings::{BOARDS, ENDINGS, OPPONENTS, STARTERS, Settings, TAKES};
use crate::text;
use crate::view::action::{Action, Field};
use crate::view::menu::{Group, Menu};
use crate::view::place::Place;
use crate::view::scene::Offer;

pub fn custom(settings: &Settings, Viewer { progress, language, .. }: Viewer) -> Menu {
    let mut form = Menu::new(language.say(&text!("custom")), language);
    form.back = Some(Offer::new(Action::Open(Place::Menu), &text!("menu"), language));
    form.add_button(Group::Submit, &text!("start-this-game"), Action::Play);
    add_game(&mut form, settings);
    add_opponent(&mut form, settings, progress);
    let starter = STARTERS.iter().position(|&first| first == settings.first).unwrap_or(0);
    let starters =
        ["starter-you", "starter-opponent", "starter-toss", "starter-choose"].map(Text::new);
    form.add_options(&text!("field-first"), Field::First, &starters, starter);
    form.add_options(&text!("field-help"), Field::Help, &help_options(), settings.no_help.into())
        .help(&text!("field-help-help"));
    form.add_text(&text!("field-your-name"), Field::UserName, &settings.names[0]);
    if settings.is_against_a_person() {
        form.add_text(&text!("field-their-name"), Field::OpponentName, &settings.names[1]);
    }
    if let Some(map) = map_of(settings) {
        form.add_button(Group::Ways, &text!("map-of-this-game"), Action::Open(map))
            .help(&text!("explore-help"));
    }
    let is_pile = rows_of(settings) == 1;
    form.summary = settings.rules().ok().and_then(|rules| rules.in_words(is_pile, language));
    form
}

/// The options of whether help is given. The second withholds it.
pub fn help_options() -> [Text; 2] {
    [text!("help-on"), text!("help-off")]
}

fn add_game(form: &mut Menu, settings: &Settings) {
    // Each of these fields has one more option, which brings up a box to type in.
    let mut add = |label: Text, field, mut options: Vec<Text>, typed: &str| {
        let chosen = settings.option_of(field);
        options.push(label.clone().part("other"));
        form.add_options(&label, field, &options, chosen.unwrap_or(options.len() - 1));
        if chosen.is_none() {
            form.add_text(&label.clone().part("typed"), field, typed).help(&label.part("example"));
        }
    };
    add(
        text!("field-game"),
        Field::Game,
        PRESETS.iter().map(Preset::name).collect(),
        &settings.game,
    );
    let boards: [Text; BOARDS.len()] = [text!("board-random"), text!("board-random-pile")];
    add(text!("field-board"), Field::Board, boards.into(), &settings.board);
    if settings.is_nim() {
        add(text!("field-take"), Field::Take, TAKES.map(take_option).into(), &settings.take);
    }
    let ending = ENDINGS.iter().position(|&ending| ending == settings.ending).unwrap_or(0);
    let endings = ENDINGS.map(|ending| text!("ending-option", ending));
    form.add_options(&text!("field-ending"), Field::Ending, &endings, ending);
}

fn take_option(take: &str) -> Text {
    let numbers: Vec<u64> = take.split(',').flat_map(str::parse).collect();
    match numbers[..] {
        [] => text!("take-option", kind = take),
        [most] => text!("range", least = 1_u64, most),
        _ => Text::one_of(&numbers),
    }
}

pub fn add_opponent(menu: &mut Menu, settings: &Settings, progress: &Progress) {
    let character = |name: &str| name.parse().ok().and_then(Kind::character);
    let option = |name| match character(name) {
        Some(character) => character.name().part("option"),
        None if name == "friend" => text!("opponent-friend"),
        None => text!("opponent-person"),
    };
    let face = character(&settings.opponent);
    let help = match face {
        Some(face) => {
            let wins = progress.unaided_wins(&settings.opponent);
            text!("opponent-help", about = face.name().part("about"), wins)
        }
        None if settings.is_against_a_friend() => text!("opponent-friend-help"),
        None => text!("opponent-person-help"),
    };
    let chosen = OPPONENTS.iter().position(|&name| name == settings.opponent).unwrap_or(0);
    menu.add_options(&text!("field-opponent"), Field::Opponent, &OPPONENTS.map(option), chosen)
        .help(&help)
        .face(face);
}

/// How many rows the board has, where random rows count as two.
fn rows_of(settings: &Settings) -> usize {
    match settings.board.parse() {
        Ok(Start::Given(board)) => board.rows().len(),
        Ok(Start::RandomPile) => 1,
        _ => 2,
    }
}

/// The map of the game, up to its board if that is given. Three rows or more have none.
fn map_of(settings: &Settings) -> Option<Place> {
    let setup = settings.setup().ok().filter(|_| rows_of(settings) <= 2)?;
    let limit = match setup.start {
        Start::Given(board) => board,
        _ => setup.rules.usual_map(rows_of(settings)).ok()?,
    };
    Some(Place::Map(write::map(&setup.rules, &limit, settings.no_help)))
}
