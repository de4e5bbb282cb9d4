//! What an address asks for.

use anyhow::{Context, Result, bail, ensure};
use chrono::{Datelike, NaiveDate};
use nim_core::{Board, Ending, Take, parse_number};
use nim_relatives::Game;

use super::values::{BOARD_NAMES, SCREEN_NAMES, Values};
use crate::game::players::{self, Kind};
use crate::game::{
    BoardLimits, GameOptions, Move, Position, Rules, SeatedGame, Setup, Terms, playable,
};
use crate::view::action::{Action, Spot};

pub enum Link {
    /// The page's address alone.
    Bare,
    /// The screen that this action opens from the menu.
    Screen(Action),
    /// One puzzle, outside any run.
    Puzzle(Position),
    /// The map of all boards up to `limit`, or else up to the usual size.
    Map { rules: Rules, limit: Option<Board>, no_help: bool },
    /// `origin` is the link itself, in a form that does not depend on the order of its names.
    Game { game: Box<SeatedGame>, terms: Terms, origin: String },
}

/// Reads an address. A game that names no seed gets `seed`.
pub fn parse(fragment: &str, query: &str, seed: u64, limits: BoardLimits) -> Result<Link> {
    let values = Values::parse(fragment, query)?;
    let Some(screen) = SCREEN_NAMES.into_iter().find(|name| values.has(name)) else {
        return if values.is_empty() { Ok(Link::Bare) } else { game(&values, seed, limits) };
    };
    let has_a_board = BOARD_NAMES.iter().any(|name| values.has(name));
    let allowed = match screen {
        "explore" => [&BOARD_NAMES[..], &["no-help"]].concat(),
        "puzzles" => BOARD_NAMES.into(),
        _ => Vec::new(),
    };
    values.check_only(screen, &allowed)?;
    Ok(match (screen, values.get(screen).unwrap_or_default()) {
        ("lesson", "") => Link::Screen(Action::Learn),
        ("lesson", number) => {
            Link::Screen(Action::Lesson(parse_number(number)?.try_into().unwrap_or(usize::MAX)))
        }
        ("daily", "") => Link::Screen(Action::Daily(None)),
        ("daily", text) => Link::Screen(Action::Daily(Some(date(text)?))),
        ("puzzles", "") if has_a_board => Link::Puzzle(puzzle(&values, limits)?),
        ("puzzles", "") => Link::Screen(Action::Puzzles),
        ("explore", "") => {
            let rules = if has_a_board { rules(&values)? } else { Rules::of_first_map() };
            Link::Map {
                rules,
                limit: values.read("board", str::parse)?,
                no_help: values.flag("no-help")?,
            }
        }
        (_, "") => Link::Screen(Action::Menu),
        _ => bail!("{screen} takes no value"),
    })
}

/// A year of fewer than four digits is a short form, and could be a day too.
fn date(text: &str) -> Result<NaiveDate> {
    let has_full_year = text.trim().bytes().take_while(u8::is_ascii_digit).count() == 4;
    let date = text.parse::<NaiveDate>().ok().filter(|date| has_full_year && date.year() > 0);
    date.with_context(|| format!("{} is no date such as 2026-12-25", nim_text::quoted(text)))
}

fn rules(values: &Values) -> Result<Rules> {
    ensure!(!(values.has("max-take") && values.has("takes")), "max-take does not go with takes");
    let ending = if values.flag("misere")? { Ending::Misere } else { Ending::Normal };
    let take =
        values.read("max-take", Take::parse_bound)?.or(values.read("takes", Take::parse_amounts)?);
    let game = values.read("game", str::parse)?.unwrap_or(Game::Nim);
    Rules::with_take(game, take.unwrap_or_default(), ending)
        .context("only Nim goes with max-take or takes")
}

fn puzzle(values: &Values, limits: BoardLimits) -> Result<Position> {
    let rules = rules(values)?;
    let board = values.read("board", str::parse)?.context("a puzzle needs its board")?;
    BoardLimits::check_drawable(&rules, Some(&board))?;
    playable(Position::new(&rules, board, limits)?)
}

fn game(values: &Values, seed: u64, limits: BoardLimits) -> Result<Link> {
    for other in ["opponent", "first"] {
        ensure!(!(values.has("players") && values.has(other)), "players does not go with {other}");
    }
    let has_friend =
        values.get("opponent").is_some_and(|name| name.trim().eq_ignore_ascii_case("friend"));
    let options = GameOptions {
        rules: rules(values)?,
        board: values.read("board", str::parse)?,
        opponent: if has_friend {
            Some(Kind::Human)
        } else {
            values.read("opponent", str::parse)?
        },
        first: values.read("first", str::parse)?,
        players: values.read("players", players::parse_pair)?,
        names: values.read("names", players::parse_optional_names)?.unwrap_or_default(),
    };
    let setup = options.setup();
    ensure!(
        setup.participants.iter().all(|one| one.kind != Kind::Bot),
        "a bot can play only in a terminal"
    );
    setup.check_drawable()?;
    let seed = values.read("seed", parse_number)?.unwrap_or(seed);
    let friend = has_friend.then(|| setup.opponent_seat(&Setup::dice_of(seed)));
    let mut game = setup.begin(seed, limits)?;
    let moves = values.get("moves").into_iter().flat_map(|moves| moves.split_terminator(','));
    for (number, text) in (1..).zip(moves) {
        ensure!(!game.is_undecided(), "first=choose does not go with moves");
        let played = written_move(text, &game).with_context(|| format!("move {number}"))?;
        game.replay(&played).with_context(|| format!("move {number} is illegal"))?;
    }
    let terms = Terms { no_help: values.flag("no-help")?, friend };
    Ok(Link::Game { game: game.into(), terms, origin: values.canonical() })
}

/// Reads the next move of `game`, as [`moves`](super::write::moves) writes it.
fn written_move(text: &str, game: &SeatedGame) -> Result<Move> {
    if game.record().nim().is_some() {
        return Ok(Move::Take(text.parse()?));
    }
    let (to, at) = text.split_once('@').map_or((text, None), |(to, at)| (to, Some(at)));
    ensure!(
        !to.contains(':'),
        "{} is not the board that a move leaves, such as 3-4",
        nim_text::quoted(text)
    );
    // A row and a place are written as a row and a take are.
    let at = at.map(str::parse::<nim_core::Move>).transpose()?;
    let at = at.map(|at| Spot { row: at.row(), place: at.take() });
    Ok(Move::Leave { to: to.replace('-', ",").parse::<Board>()?.rows().into(), at })
}
