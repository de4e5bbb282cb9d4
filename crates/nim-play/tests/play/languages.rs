//! The screens in each language, and that nothing else depends on it.

use nim_play::menu::Group;
use nim_play::{Action, Field, Language, View, keys, text};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::player::*;
use crate::walks::{LINKS, carry_out, deeds};

/// The fields of a view that hold names from the code, and are never shown.
const UNSHOWN: [&str; 11] = [
    "action", "face", "field", "figure", "group", "kind", "link", "opponent", "piece", "style",
    "tone",
];

/// Every text in `value` that is shown or announced.
fn texts_in(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(texts_in).collect(),
        Value::Object(fields) => {
            let shown = fields.iter().filter(|(name, _)| !UNSHOWN.contains(&name.as_str()));
            shown.flat_map(|(_, field)| texts_in(field)).collect()
        }
        _ => Vec::new(),
    }
}

/// The words on the screen that have a plain vowel, which none from the pseudo-language has.
fn escaped_words(player: &Player) -> Vec<String> {
    let all = match player.0.view() {
        View::Menu(menu) => json!(menu),
        View::Board(scene) => json!([
            scene,
            keys::help(&scene),
            scene.board.spoken_rows(scene.language),
            player.0.shares(true)
        ]),
    };
    let is_a_name =
        |word: &str| word == "Ada" || word == "Bo" || Language::all().any(|one| one.name() == word);
    let words =
        texts_in(&all).into_iter().flat_map(|text| text.split(|c: char| !c.is_alphabetic()));
    // A lone letter is a key.
    let has_escaped = |word: &&str| {
        word.len() > 1 && word.contains(|c| "aeiouyAEIOUY".contains(c)) && !is_a_name(word)
    };
    words.filter(has_escaped).map(Into::into).collect()
}

proptest! {
    #![proptest_config(seeded_cases(40))]

    #[test]
    fn no_screen_has_a_word_from_outside_the_catalogue(link in 0..LINKS.len(), deeds in deeds(40)) {
        let mut player = Player::at(LINKS[link]);
        for deed in deeds {
            carry_out(deed, &mut player);
            player.0.language = Language::PSEUDO;
            prop_assert_eq!(escaped_words(&player), [""; 0]);
        }
    }

    /// A message that lacks a value fails an assertion when it is said, so this finds those too.
    #[test]
    fn nothing_that_is_stored_or_linked_depends_on_the_language(link in 0..LINKS.len(), deeds in deeds(15)) {
        let outcome = |language| {
            let mut player = Player::at(&format!("{}&lang={}", LINKS[link], Language::code(language)));
            deeds.iter().for_each(|&deed| carry_out(deed, &mut player));
            (player.stored(), player.0.link())
        };
        let in_english = outcome(Language::default());
        for language in Language::all().skip(1).chain([Language::PSEUDO]) {
            prop_assert_eq!(&outcome(language), &in_english);
        }
    }
}

#[test]
fn every_step_of_every_lesson_is_in_the_catalogue_of_every_language() {
    for language in Language::all().chain([Language::PSEUDO]) {
        for lesson in 1..=7 {
            let mut player = Player::at(&format!("lesson={lesson}&lang={}", language.code()));
            for action in [Action::Answer(9), Action::Hint, Action::Coach, Action::SkipStep]
                .iter()
                .cycle()
                .take(32)
            {
                let escaped = escaped_words(player.does(action.clone()));
                assert!(language != Language::PSEUDO || escaped.is_empty(), "{escaped:?}");
            }
        }
    }
}

#[test]
fn a_refusal_has_no_word_from_outside_the_catalogue_but_those_of_the_link() {
    for link in [
        "board=3,x",
        "board=",
        "board=0,0",
        "board=99999999999999999999",
        "board=201",
        "max-take=0",
        "max-take=most",
        "takes=5-2",
        "takes=",
        "opponent=tiger",
        "opponent=smart:200",
        "opponent=bot",
        "players=easy",
        "first=last",
        "names=Ada",
        "seed=-1",
        "board=3&moves=2:1",
        "board=3&moves=1:9",
        "board=3&moves=x",
        "game=rook&board=3",
        "game=rook&board=3,3&moves=1:1",
        "game=0.9",
        "game=moore:0",
        "lesson=x",
        "daily=soon",
        "misere=yes",
        "opponent=friend&match=1",
        "board=3&board=4",
        "zebra",
    ] {
        let player = Player::at(&format!("{link}&lang=pseudo"));
        assert!(player.menu().refusal.is_some(), "{link}");
        let mut escaped = escaped_words(&player);
        escaped.retain(|word| !link.contains(word));
        assert!(escaped.is_empty(), "{link}: {escaped:?}");
    }
}

#[test]
fn a_link_or_the_menu_picks_the_language_and_a_later_link_keeps_it() {
    for (index, language) in Language::all().enumerate() {
        let turn = language.say(&of_you(text!("whose-turn")));
        Player::at(&format!("board=3,4&lang={}", language.code()))
            .sees(&turn)
            .opens("lesson=1")
            .sees(&turn);
        Player::at("menu")
            .does(Action::SetOption(Field::Language, index))
            .opens("puzzles")
            .sees(&turn);
        assert_eq!(Language::of_tag(&format!("{}_CH.UTF-8", language.code())), Some(language));
    }
    assert!(Player::at("lang=tlh").refusal().text.contains("tlh"));
}

#[test]
fn each_cards_name_in_each_language_opens_its_game() {
    let rules = |player: &Player| player.0.game().unwrap().position().rules().options();
    for language in Language::all() {
        let lines = Player::at(&format!("menu&lang={}", language.code())).menu().lines;
        for (index, card) in lines.iter().filter(|line| line.group == Group::Cards).enumerate() {
            let name: String = form_urlencoded::byte_serialize(card.label.as_bytes()).collect();
            let expected = rules(Player::at("menu").does(Action::PlayCard(index)));
            assert_eq!(rules(&Player::at(&format!("game={name}"))), expected, "{}", card.label);
        }
    }
}
