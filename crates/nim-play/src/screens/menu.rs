//! The menu, which leads with the one thing to do next.

use nim_core::Board;

use super::outline::Outline;
use super::screen::Viewer;
use super::{form, task, titles};
use crate::game::{BoardLimits, Name, Position, Rules};
use crate::language::{Language, Text};
use crate::link::read::Address;
use crate::link::write;
use crate::stored::presets::{PRESETS, Preset};
use crate::stored::progress::Progress;
use crate::stored::settings::Settings;
use crate::teaching::lessons::LESSONS;
use crate::teaching::path::Step;
use crate::text;
use crate::view::action::{Action, Field};
use crate::view::menu::{Control, Group, Menu};
use crate::view::place::Place;

/// What the menu has that only the app knows.
pub struct Extras {
    /// Each game to go back to, by id, from the latest back.
    pub games: Vec<(u32, Outline)>,
    /// Whether tasks can be set, which takes links.
    pub has_tasks: bool,
    /// The number of the draft for which a teacher is looking for a step.
    pub picking_for: Option<usize>,
}

pub fn main(
    settings: &Settings,
    Extras { games, has_tasks, picking_for }: Extras,
    viewer: Viewer,
) -> Menu {
    let Viewer { progress, language, .. } = viewer;
    let mut menu = Menu::new(language.say(&text!("card-nim")), language);
    add_languages(&mut menu);
    if let Some(number) = picking_for {
        menu.intro = Some(language.say(&text!("draft-picking-help")));
        menu.add_button(Group::Lead, &text!("draft-picking"), Action::Open(Place::Draft(number)));
    } else if has_tasks {
        task::add_tasks(&mut menu, viewer);
    }
    // The lessons would be help too.
    if progress.task_without_help(viewer.today).is_some() && has_tasks {
        return menu;
    }
    if picking_for.is_none() {
        games.iter().take(1).for_each(|latest| add_game(&mut menu, Group::Lead, latest));
        add_next_step(&mut menu, progress);
    }
    menu.add_button(Group::Lead, &text!("learn"), Action::Open(lesson_to_open(progress)))
        .status(&text!("learn-status", ticks = progress.ticks.len(), lessons = LESSONS.len()))
        .help(&text!("learn-help"));
    form::add_opponent(&mut menu, settings, progress);
    for (index, preset) in PRESETS.iter().enumerate() {
        add_card(&mut menu, index, preset, progress);
    }
    add_ways(&mut menu, viewer);
    if has_tasks {
        menu.add_button(Group::Ways, &text!("teachers"), Action::Open(Place::Teachers))
            .help(&text!("teachers-help"));
    }
    games.iter().skip(1).for_each(|game| add_game(&mut menu, Group::Older, game));
    // A terminal lists the lines in order, and begins on the first.
    menu.lines.rotate_left(1);
    menu
}

/// The lesson that was on show last, or else the first without a tick.
pub fn lesson_to_open(progress: &Progress) -> Place {
    let first_without_tick = (1..=LESSONS.len()).find(|&number| !progress.has_tick(number));
    let latest = progress.latest(|place| matches!(place, Place::Lesson(_)));
    latest.unwrap_or(Place::Lesson(first_without_tick.unwrap_or(1)))
}

fn add_next_step(menu: &mut Menu, progress: &Progress) {
    let Some(step) = Step::next(progress) else { return };
    let (help, face) = match (step, step.setup()) {
        (Step::Lesson(number), _) => (LESSONS[number - 1].title(number), None),
        (Step::Game(board, ..), setup) => {
            let face = setup.and_then(|setup| setup.participants[1].kind.character());
            let name = face.map_or(Name::Computer, Name::Character).text();
            (text!("next-step-game", board, is_pile = !board.contains(','), name), face)
        }
    };
    let label = if step.is_first() { text!("first-step") } else { text!("next-step") };
    menu.add_button(Group::Lead, &label, Action::NextStep).help(&help).face(face);
}

fn add_ways(menu: &mut Menu, Viewer { progress, today, no_help, .. }: Viewer) {
    let open = Action::Open;
    menu.add_button(Group::Ways, &text!("puzzles"), open(Place::Puzzles))
        .status(&text!("puzzles-status", best = progress.best_run))
        .help(&text!("puzzles-help"));
    menu.add_button(Group::Ways, &text!("daily"), open(Place::today(today)))
        .status(&text!("streak", days = progress.streak(today)))
        .help(&text!("daily-help", is_won = progress.has_won_daily(today)));
    let rules = Rules::of_first_map();
    let first_map = || Some(Place::Map(write::map(&rules, &rules.usual_map(1).ok()?, no_help)));
    if let Some(map) = progress.latest(|place| matches!(place, Place::Map(_))).or_else(first_map) {
        menu.add_button(Group::Ways, &text!("explore"), open(map)).help(&text!("explore-help"));
    }
    menu.add_button(Group::Ways, &text!("custom"), open(Place::Custom)).help(&text!("custom-help"));
}

fn add_card(menu: &mut Menu, index: usize, preset: &Preset, progress: &Progress) {
    let board = Board::new(preset.picture).expect("a card has a board");
    let Ok(pictured) = Position::new(&preset.rules(), board, BoardLimits::NONE) else { return };
    let picture = pictured.look().view(&pictured, menu.language);
    let has_star = progress.is_beaten(preset.key);
    let control = Control::Card { action: Action::PlayCard(index), picture, has_star };
    let card = menu.add(Group::Cards, &preset.name(), control).help(&preset.about());
    if has_star {
        card.status(&text!("card-has-star"));
    }
}

/// A game's line tells it from others by its card, its opponent and the board as it stands.
fn add_game(menu: &mut Menu, group: Group, (id, game): &(u32, Outline)) {
    let Ok((setup, has_friend)) = Address::of_fragment(&game.start).and_then(|link| link.setup())
    else {
        return;
    };
    let Some(title) = titles::of_game(&setup, has_friend) else { return };
    let state = match game.is_over {
        true => text!("game-score", wins = game.score[0], other_wins = game.score[1]),
        false => text!("game-state", board = game.board.as_str(), moves = game.moves.len()),
    };
    let action = Action::Open(Place::Game(*id));
    let line = match group {
        Group::Lead if game.is_over => {
            menu.add_button(group, &text!("back-to-the-score"), action).help(&title)
        }
        Group::Lead => menu.add_button(group, &text!("continue"), action).help(&title),
        _ => menu.add_button(group, &title, action).help(&text!("continue-help")),
    };
    line.status(&state).face(setup.participants[1].kind.character());
}

fn add_languages(menu: &mut Menu) {
    let names: Vec<Text> =
        Language::all().map(|one| text!("verbatim", text = one.name())).collect();
    let chosen = Language::all().position(|one| one == menu.language).unwrap_or(0);
    menu.add_options(&text!("language"), Field::Language, &names, chosen).line.group =
        Group::Language;
}
