//! What a sentence on a screen calls a player.

use nim_core::Seat;

use super::players::{Kind, Participant, seat_number, seated, shown_name};
use crate::language::Text;
use crate::text;
use crate::view::scene::Character;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Name {
    You,
    /// An opponent who plays by links, and has given no name.
    Friend,
    /// A computer player that is none of the levels.
    Computer,
    Bot,
    Character(Character),
    /// One of two players who have nothing else to tell them apart.
    Player(u64),
    Given(String),
}

impl Name {
    /// The names of these `participants`, by seat. One of them may be a `friend` who is elsewhere.
    pub fn of_both(participants: &[Participant; 2], friend: Option<Seat>) -> [Self; 2] {
        let participants =
            if friend.is_some() { participants.clone() } else { told_apart(participants) };
        [Seat::First, Seat::Second].map(|seat| {
            let Participant { name, kind } = &participants[seat.index()];
            match (name.as_deref(), kind) {
                // Someone who calls themselves "you" gets that word's grammar.
                (Some(name), _) if name.eq_ignore_ascii_case("you") => Self::You,
                (Some(name), _) => {
                    seat_number(name).map_or_else(|| Self::given(name), Self::Player)
                }
                (None, Kind::Human) if friend == Some(seat) => Self::Friend,
                (None, Kind::Human) => Self::You,
                (None, Kind::Bot) => Self::Bot,
                (None, kind) => kind.character().map_or(Self::Computer, Self::Character),
            }
        })
    }

    /// A name that a person has typed. One that runs from right to left is isolated, or it would
    /// turn the numbers beside it around.
    pub fn given(name: &str) -> Self {
        let runs_leftwards = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}');
        let name = shown_name(name);
        Self::Given(if name.contains(runs_leftwards) {
            format!("\u{2068}{name}\u{2069}")
        } else {
            name
        })
    }

    pub fn text(&self) -> Text {
        match self {
            Self::You => text!("name-you"),
            Self::Friend => text!("name-friend"),
            Self::Computer => text!("name-computer"),
            Self::Bot => text!("name-bot"),
            Self::Character(character) => character.name(),
            Self::Player(number) => text!("name-player", number = *number),
            Self::Given(name) => text!("verbatim", text = name.as_str()),
        }
    }

    /// `text`, with this player as its `$name`, and with `$who` to choose its grammar by.
    pub fn in_text(&self, text: Text) -> Text {
        let who = match self {
            Self::You => "you",
            Self::Friend => "friend",
            Self::Computer => "computer",
            _ => "other",
        };
        text.with("name", self.text()).with("who", who)
    }
}

/// The `participants`, with their seats' numbers in their names if they would be called the same.
/// Once they have these names they keep them in either seat, on the screen, in a link and in a record.
pub(crate) fn told_apart(participants: &[Participant; 2]) -> [Participant; 2] {
    let called = |seat| {
        let [own, _] = seated(participants.each_ref(), seat);
        own.name.clone().ok_or((own.kind.character(), std::mem::discriminant(&own.kind)))
    };
    let mut participants = participants.clone();
    if called(Seat::First) == called(Seat::Second) {
        for (number, one) in (1..).zip(&mut participants) {
            one.name =
                Some(format!("{} {number}", one.name.as_deref().unwrap_or("")).trim().into());
        }
    }
    participants
}
