//! The well-known games, each of which has a card in the menu.

use nim_core::{Board, Ending};

use crate::game::Rules;

pub struct Preset {
    /// The progress knows a card by its name, so a name must not change.
    pub name: &'static str,
    pub game: &'static str,
    pub board: &'static str,
    pub take: &'static str,
    pub ending: Ending,
    /// The board on the card.
    pub picture: &'static [u64],
    pub help: &'static str,
}

pub const NIM: Preset = Preset {
    name: "Nim",
    game: "nim",
    board: "random",
    take: "any",
    ending: Ending::Normal,
    picture: &[3, 4, 5],
    help: "Take any number from one row, on a new board each time.",
};

pub const PRESETS: [Preset; 10] = [
    NIM,
    Preset {
        name: "Classic",
        board: "1,3,5,7",
        picture: &[1, 3, 5, 7],
        help: "Rows of 1, 3, 5 and 7.",
        ..NIM
    },
    Preset {
        name: "Misère",
        board: "1,3,5,7",
        ending: Ending::Misere,
        picture: &[1, 3, 5, 7],
        help: "The classic rows, but the last stick loses.",
        ..NIM
    },
    Preset {
        name: "21 coins",
        board: "21",
        take: "3",
        ending: Ending::Misere,
        picture: &[21],
        help: "Take 1 to 3. The last coin loses.",
        ..NIM
    },
    Preset {
        name: "Marbles",
        board: "random pile",
        take: "half",
        ending: Ending::Misere,
        picture: &[12],
        help: "Take at most half. The last marble loses.",
        ..NIM
    },
    Preset {
        name: "The Rook",
        game: "rook",
        picture: &[5, 3],
        help: "Race a rook to the corner.",
        ..NIM
    },
    Preset {
        name: "The Queen",
        game: "wythoff",
        picture: &[6, 4],
        help: "Race a queen to the corner.",
        ..NIM
    },
    Preset {
        name: "Chomp",
        game: "chomp",
        picture: &[5, 5, 3],
        help: "Bite the bar, and leave the poison.",
        ..NIM
    },
    Preset {
        name: "Fibonacci Nim",
        game: "fibonacci-nim",
        picture: &[13],
        help: "Take up to twice the last take.",
        ..NIM
    },
    Preset {
        name: "Kayles",
        game: "kayles",
        picture: &[7],
        help: "Take 1 pin, or 2 that touch.",
        ..NIM
    },
];

impl Preset {
    /// The card for a game that began on `board`. A card with that very board comes before one
    /// whose boards are random.
    pub fn of_game(rules: &Rules, board: &Board) -> Option<&'static Self> {
        let has_rules = |preset: &&Self| preset.rules().options() == rules.options();
        let has_board = |preset: &&Self| preset.board == board.to_string();
        let mut cards = PRESETS.iter().filter(has_rules);
        cards
            .clone()
            .find(has_board)
            .or_else(|| cards.find(|preset| preset.board.starts_with("random")))
    }

    pub fn rules(&self) -> Rules {
        Rules::typed(self.game, self.take, self.ending).expect("a preset has valid rules")
    }
}
