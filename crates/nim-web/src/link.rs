//! Links: a fragment whose names and values are those of `nim-game play`'s flags.

use anyhow::{Context, Result, anyhow, bail, ensure};
use nim_core::{Computer, Ending, Move, Rules, Seat, Take, TakeNotation, parse_number};
use nim_play::players::{self, Kind, Participant};
use nim_play::setup::{DEFAULT_BOARD, First, Setup};
use nim_play::{Action, App, Place, Sitting};

use crate::LIMITS;

/// It leaves room for the longest game within the page's limits.
const MAX_BYTES: usize = 200_000;
const GAME_NAMES: [&str; 10] = [
    "board", "misere", "max-take", "takes", "opponent", "first", "players", "names", "seed",
    "moves",
];
const SCREEN_NAMES: [&str; 4] = ["lesson", "daily", "puzzles", "menu"];

pub enum Link {
    /// The page's address alone.
    None,
    Screen(Action),
    Game(Box<Sitting>),
}

/// A fragment's names, each with its value.
struct Values(Vec<(String, String)>);

/// A game that names no seed gets `seed`.
pub fn parse(fragment: &str, seed: u64) -> Result<Link> {
    ensure!(fragment.len() <= MAX_BYTES, "it is past the limit of {MAX_BYTES} characters");
    let mut values = Values(Vec::new());
    for (name, value) in form_urlencoded::parse(fragment.as_bytes()) {
        let name = name.trim().to_lowercase();
        let known = || GAME_NAMES.iter().chain(&SCREEN_NAMES).map(|&name| name.to_owned());
        let list = || nim_text::list(&known().collect::<Vec<_>>(), "or");
        ensure!(
            known().any(|known| known == name),
            "{} is not {}",
            nim_text::quoted(&name),
            list()
        );
        ensure!(values.get(&name).is_none(), "it has {name} twice");
        values.0.push((name, value.into()));
    }
    let Some(screen) = SCREEN_NAMES.into_iter().find(|&name| values.get(name).is_some()) else {
        return Ok(if values.0.is_empty() {
            Link::None
        } else {
            Link::Game(values.game(seed)?.into())
        });
    };
    ensure!(values.0.len() == 1, "{screen} goes with nothing else");
    let (value, no_date) = (values.0[0].1.as_str(), "is no date such as 2026-12-25");
    Ok(Link::Screen(match (screen, value) {
        ("lesson", "") => Action::Learn,
        ("lesson", _) => Action::Lesson(parse_number(value)?.try_into().unwrap_or(usize::MAX)),
        ("daily", "") => Action::Daily(None),
        ("daily", _) => Action::Daily(Some(
            value.parse().map_err(|_| anyhow!("{} {no_date}", nim_text::quoted(value)))?,
        )),
        ("puzzles", "") => Action::Puzzles,
        (_, "") => Action::Menu,
        _ => bail!("{screen} takes no value"),
    }))
}

impl Values {
    fn get(&self, wanted: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.as_str())
    }

    /// The value of `name`, if the link has one. An error names it.
    fn read<T, E: Into<anyhow::Error>>(
        &self,
        name: &'static str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        self.get(name)
            .map(|value| parse(value).map_err(|error| error.into().context(name)))
            .transpose()
    }

    fn game(&self, seed: u64) -> Result<Sitting> {
        for [one, other] in [["max-take", "takes"], ["players", "opponent"], ["players", "first"]] {
            ensure!(self.get(one).and(self.get(other)).is_none(), "{one} does not go with {other}");
        }
        let ending = match self.get("misere") {
            None => Ending::Normal,
            Some("") => Ending::Misere,
            Some(_) => bail!("misere takes no value"),
        };
        let take =
            self.read("max-take", Take::parse_bound)?.or(self.read("takes", Take::parse_amounts)?);
        let opponent =
            self.read("opponent", str::parse)?.unwrap_or(Kind::Computer(Computer::Smart.into()));
        let kinds = self.read("players", players::parse_pair)?.unwrap_or([Kind::Human, opponent]);
        ensure!(!kinds.contains(&Kind::Bot), "a bot can play only in a terminal");
        let names = self.read("names", players::parse_optional_names)?.unwrap_or_default();
        let setup = Setup {
            start: self.read("board", str::parse)?.map_or_else(|| DEFAULT_BOARD.parse(), Ok)?,
            rules: Rules::new(ending, take.unwrap_or_default()),
            participants: [0, 1].map(|index| Participant::named(&names[index], kinds[index])),
            first: self.read("first", str::parse)?.unwrap_or(First::User),
        };
        let mut sitting = setup.begin(self.read("seed", parse_number)?.unwrap_or(seed), LIMITS)?;
        let moves = self.get("moves").into_iter().flat_map(|moves| moves.split_terminator(','));
        for (number, text) in (1..).zip(moves) {
            let played = text.parse::<Move>().with_context(|| format!("move {number}"))?;
            sitting.replay(played).with_context(|| format!("move {number} is illegal"))?;
        }
        Ok(sitting)
    }
}

/// The fragment that opens what the app is showing.
pub fn of(app: &App) -> String {
    match (app.place(), app.sitting()) {
        (Place::Game, Some(sitting)) => of_start(sitting) + &moves(sitting),
        (Place::Lesson(number), _) => format!("lesson={number}"),
        (Place::Daily(date), _) => format!("daily={date}"),
        (Place::Puzzles, _) => "puzzles".into(),
        (Place::Menu | Place::Game, _) => "menu".into(),
    }
}

/// The fragment for a game before its first move.
pub fn of_start(sitting: &Sitting) -> String {
    let start = sitting.game().start();
    let mut parts = vec![format!("board={}", start.board())];
    parts.extend((start.rules().ending() == Ending::Misere).then(|| "misere".into()));
    match start.rules().take().notation() {
        TakeNotation::Any => {}
        TakeNotation::Bound(bound) => parts.push(format!("max-take={bound}")),
        TakeNotation::Amounts(amounts) => parts.push(format!("takes={amounts}")),
    }
    let user_seat = players::lone_person(sitting.participants()).unwrap_or(Seat::First);
    let [user, opponent] = players::seated(sitting.participants().each_ref(), user_seat);
    parts.push(match (user.kind, user_seat) {
        (Kind::Human, Seat::First) => format!("opponent={}", opponent.kind),
        (Kind::Human, Seat::Second) => format!("opponent={}&first=computer", opponent.kind),
        _ => format!("players={},{}", user.kind, opponent.kind),
    });
    if user.name.is_some() || opponent.name.is_some() {
        parts.push(format!("names={},{}", encoded_name(user), encoded_name(opponent)));
    }
    parts.push(format!("seed={}", sitting.seed()));
    parts.join("&")
}

fn moves(sitting: &Sitting) -> String {
    let written = |played: &Move| format!("{}:{}", played.row(), played.take());
    let moves: Vec<String> = sitting.game().moves().iter().map(written).collect();
    if moves.is_empty() { String::new() } else { format!("&moves={}", moves.join(",")) }
}

/// A record's name may be longer than a link's, and may have a comma, which would part it in two.
fn encoded_name(participant: &Participant) -> String {
    let name = participant.name.as_deref().unwrap_or_default().replace(',', "");
    let name: String = name.chars().take(players::MAX_NAME_CHARS).collect();
    form_urlencoded::byte_serialize(name.as_bytes()).collect()
}
