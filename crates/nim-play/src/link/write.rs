//! The fragments that open a game, a puzzle or a map.

use nim_core::{Board, Seat};

use crate::game::players::{self, Kind, Participant};
use crate::game::{Move, Position, Record, Rules, SeatedGame, Series, Terms};

/// The fragment for `game` before its first move.
pub fn start(game: &SeatedGame, terms: Terms) -> String {
    let user_seat = terms.friend.map(Seat::other).or(players::lone_person(game.participants()));
    let user_seat = user_seat.unwrap_or(Seat::First);
    let [user, opponent] = players::seated(game.participants().each_ref(), user_seat);
    let mut parts = vec![board_and_rules(&game.position())];
    parts.push(match user.kind {
        _ if terms.friend.is_some() => "opponent=friend".into(),
        Kind::Human => format!("opponent={}", opponent.kind),
        _ => format!("players={},{}", user.kind, opponent.kind),
    });
    if game.is_undecided() {
        parts.push("first=choose".into());
    } else if user_seat == Seat::Second {
        parts.push("first=computer".into());
    }
    if user.name.is_some() || opponent.name.is_some() {
        parts.push(format!("names={},{}", encoded_name(user), encoded_name(opponent)));
    }
    parts.extend(terms.no_help.then(|| "no-help".into()));
    parts.push(format!("seed={}", game.seed()));
    parts.join("&")
}

/// The fragment for `game` as it stands.
pub fn so_far(game: &SeatedGame, terms: Terms) -> String {
    start(game, terms) + moves_part(game).as_str()
}

fn moves_part(game: &SeatedGame) -> String {
    match &moves(game.record())[..] {
        [] => String::new(),
        moves => format!("&moves={}", moves.join(",")),
    }
}

/// The fragment for `game` as the friend who is elsewhere has it, with the score before it.
pub fn for_friend(game: &SeatedGame, terms: Terms, [first_wins, second_wins]: [u32; 2]) -> String {
    // Whoever opens a board on which no seat is chosen yet is the one to choose, from the first seat.
    let game = &mut game.clone();
    let theirs = if game.is_undecided() {
        game.rename(players::seated(game.participants().clone(), Seat::Second));
        Terms { friend: terms.friend, ..terms.reseated(Seat::Second) }
    } else {
        Terms { friend: terms.friend.map(Seat::other), ..terms }
    };
    let series = theirs.series.map(|Series { id, round, host }| {
        format!("&match={id}-{round}-{host}-{first_wins}-{second_wins}")
    });
    // The moves come last, so that a link which is cut short still says which game it belongs to.
    start(game, theirs) + series.unwrap_or_default().as_str() + moves_part(game).as_str()
}

/// The same `fragment`, with nobody named in it. Players who go by their first seats still do.
pub fn without_names(fragment: &str) -> String {
    let is_kept = |part: &&str| {
        let names = part.strip_prefix("names=");
        names.is_none_or(|names| names.split(',').all(|name| players::seat_number(name).is_some()))
    };
    fragment.split('&').filter(is_kept).collect::<Vec<_>>().join("&")
}

/// Each move as a link has it: `2:3` for a row and a take, or `3-4` for the board that is left,
/// with `@1:4` for the row and place of the first pin to go.
pub fn moves(record: &Record) -> Vec<String> {
    let written = |played| match played {
        Move::Take(played) => format!("{}:{}", played.row(), played.take()),
        Move::Leave { to, at } => {
            let at = at.map(|at| format!("@{}:{}", at.row, at.place));
            nim_text::numbers(to, "-") + at.unwrap_or_default().as_str()
        }
    };
    (0..record.move_count()).filter_map(|index| record.played(index)).map(written).collect()
}

/// The fragment for the puzzle that begins on `board`.
pub fn puzzle(rules: &Rules, board: &Board) -> String {
    format!("puzzles&{}", game_on(rules, board))
}

/// The fragment for the map whose largest board is `limit`.
pub fn map(rules: &Rules, limit: &Board, no_help: bool) -> String {
    format!("explore&{}{}", game_on(rules, limit), if no_help { "&no-help" } else { "" })
}

/// A number that tells a game from others, by its rules, first board and seed.
pub fn fingerprint(game: &SeatedGame) -> u32 {
    hash(&format!("{} {}", board_and_rules(&game.position()), game.seed()))
}

/// Stored progress and links hold these numbers, so the hash is FNV-1a and not the standard
/// library's, which may change.
pub fn hash(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The part of a link that gives the game of `position` and the board that it began on.
pub fn board_and_rules(position: &Position) -> String {
    game_on(&position.rules(), position.first_board())
}

fn game_on(rules: &Rules, board: &Board) -> String {
    let mut options = rules.options();
    options.insert(rules.game().is_some().into(), ("board", Some(board.to_string())));
    let written = |(name, value): (&str, Option<String>)| {
        value.map_or(name.into(), |value| format!("{name}={value}"))
    };
    options.into_iter().map(written).collect::<Vec<_>>().join("&")
}

/// A record's name may be longer than a link's, and may have a comma, which would part it in two.
fn encoded_name(participant: &Participant) -> String {
    let name = participant.name.as_deref().unwrap_or_default().replace(',', "");
    let name: String = name.chars().take(players::MAX_NAME_CHARS).collect();
    form_urlencoded::byte_serialize(name.as_bytes()).collect()
}
