//! The well-known games, each of which has a card in the menu.

use anyhow::Result;
use nim_core::{Board, Ending};

use crate::game::{Rules, Start};
use crate::language::{Language, Text};

#[derive(Debug)]
pub struct Preset {
    /// What the progress knows the card by. It is never shown, and must not change.
    pub(crate) key: &'static str,
    /// The messages for the card's name, and for what its game is.
    pub(crate) words: [&'static str; 2],
    pub(crate) game: &'static str,
    pub(crate) board: &'static str,
    pub(crate) take: &'static str,
    pub(crate) ending: Ending,
    /// The board on the card.
    pub(crate) picture: &'static [u64],
}

pub const NIM: Preset = Preset {
    key: "Nim",
    words: ["card-nim", "about-nim"],
    game: "nim",
    board: "random",
    take: "any",
    ending: Ending::Normal,
    picture: &[3, 4, 5],
};

pub const PRESETS: [Preset; 10] = [
    NIM,
    Preset {
        key: "Classic",
        words: ["card-classic", "about-classic"],
        board: "1,3,5,7",
        picture: &[1, 3, 5, 7],
        ..NIM
    },
    Preset {
        key: "Misère",
        words: ["card-misere", "about-misere"],
        board: "1,3,5,7",
        ending: Ending::Misere,
        picture: &[1, 3, 5, 7],
        ..NIM
    },
    Preset {
        key: "21 coins",
        words: ["card-coins", "about-coins"],
        board: "21",
        take: "3",
        ending: Ending::Misere,
        picture: &[21],
        ..NIM
    },
    Preset {
        key: "Marbles",
        words: ["card-marbles", "about-marbles"],
        board: "random pile",
        take: "half",
        ending: Ending::Misere,
        picture: &[12],
        ..NIM
    },
    Preset {
        key: "The Rook",
        words: ["card-rook", "about-rook"],
        game: "rook",
        picture: &[5, 3],
        ..NIM
    },
    Preset {
        key: "The Queen",
        words: ["card-queen", "about-queen"],
        game: "wythoff",
        picture: &[6, 4],
        ..NIM
    },
    Preset {
        key: "Chomp",
        words: ["card-chomp", "about-chomp"],
        game: "chomp",
        picture: &[5, 5, 3],
        ..NIM
    },
    Preset {
        key: "Fibonacci Nim",
        words: ["card-fibonacci", "about-fibonacci"],
        game: "fibonacci-nim",
        picture: &[13],
        ..NIM
    },
    Preset {
        key: "Kayles",
        words: ["card-kayles", "about-kayles"],
        game: "kayles",
        picture: &[7],
        ..NIM
    },
];

impl Preset {
    /// The card that shows this name in any language. Capitals, accents, spaces and a leading
    /// article do not matter.
    pub fn named(typed: &str) -> Option<&'static Self> {
        let typed = letters_of(typed);
        let shows = |preset: &Self, language: Language| {
            let name = language.say(&preset.name());
            let without_article = name.split_once(' ').filter(|(first, _)| first.len() <= 3);
            letters_of(&name) == typed
                || without_article.is_some_and(|(_, rest)| letters_of(rest) == typed)
        };
        Language::all().find_map(|language| PRESETS.iter().find(|preset| shows(preset, language)))
    }

    /// The rules of the game or the card that has this name.
    pub(crate) fn rules_named(name: &str) -> Result<Rules> {
        match name.parse() {
            Ok(game) => Ok(Rules::named(game, Ending::Normal)),
            Err(error) => Ok(Self::named(name).ok_or(error)?.rules()),
        }
    }

    /// The card for a game that began on `board`. A card with that very board comes before one
    /// whose boards are random.
    pub(crate) fn of_game(rules: &Rules, board: &Board) -> Option<&'static Self> {
        let has_rules = |preset: &&Self| preset.rules().options() == rules.options();
        let has_board = |preset: &&Self| preset.board == board.to_string();
        let mut cards = PRESETS.iter().filter(has_rules);
        cards
            .clone()
            .find(has_board)
            .or_else(|| cards.find(|preset| preset.board.starts_with("random")))
    }

    /// What a game that began on `board` is called: by its card, or else by its kind.
    pub(crate) fn title_of(rules: &Rules, board: &Board) -> Option<Text> {
        Self::of_game(rules, board).map(Self::name).or_else(|| Some(rules.look()?.title(rules)))
    }

    pub(crate) fn name(&self) -> Text {
        Text::new(self.words[0])
    }

    pub(crate) fn about(&self) -> Text {
        Text::new(self.words[1])
    }

    pub fn rules(&self) -> Rules {
        Rules::typed(self.game, self.take, self.ending).expect("a preset has valid rules")
    }

    pub fn start(&self) -> Start {
        self.board.parse().expect("a preset has a valid board")
    }
}

fn letters_of(name: &str) -> String {
    let plain = name.to_lowercase().replace(['è', 'é'], "e").replace('á', "a");
    plain.chars().filter(|letter| letter.is_alphanumeric()).collect()
}
