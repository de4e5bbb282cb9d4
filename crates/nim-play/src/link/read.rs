//! What an address asks for.

use anyhow::{Context, Result, bail, ensure};
use chrono::{Datelike, NaiveDate};
use nim_core::{Board, Ending, Take, parse_number};
use nim_relatives::Game;

use super::task::Task;
use super::values::{BOARD_NAMES, SCREEN_NAMES, Values};
use super::write;
use crate::game::players::{self, Kind};
use crate::game::{
    BoardLimits, GameOptions, Move, Position, Rules, SeatedGame, Series, Setup, Start, Terms,
};
use crate::language::Language;
use crate::stored::presets::Preset;
use crate::text;
use crate::view::action::Spot;
use crate::view::place::Place;

/// An address whose names are known to be ours.
pub struct Address(Values);

pub enum Link {
    /// The page's address alone.
    Bare,
    /// The lesson that the player has come to.
    Lessons,
    Place(Place),
    Game(Box<LinkedGame>),
    Task(Task),
}

pub struct LinkedGame {
    pub game: SeatedGame,
    pub terms: Terms,
    /// The score before this game, by its seats.
    pub earlier_wins: [u32; 2],
    /// The link itself, in a form that does not depend on the order of its names.
    pub origin: String,
}

/// What a link may leave to the moment at which it is opened.
#[derive(Clone, Copy)]
pub struct Occasion {
    /// The seed of a game that names none.
    pub seed: u64,
    pub today: NaiveDate,
    pub limits: BoardLimits,
}

impl Address {
    pub fn of_fragment(fragment: &str) -> Result<Self> {
        Values::of_fragment(fragment).map(Self)
    }

    /// Reads the `fragment`, and the `query` too unless the fragment says what to open.
    pub fn new(fragment: &str, query: &str, occasion: Occasion) -> Result<Self> {
        let mut values = Values::of_fragment(fragment)?;
        values.read("lang", Language::parse)?;
        if values.is_whole() {
            return Ok(Self(values));
        }
        let (ours, strangers) = Values::of_query(query)?;
        values.fill_from(&ours);
        for stranger in strangers {
            // A site's own name may be a slip away from ours, but its value would mean nothing here.
            let makes_sense = |mut mended: Values| {
                mended.fill_from(&values);
                Self(mended).link(occasion).is_ok()
            };
            if stranger.is_bare() && !ours.is_empty() || stranger.mended().is_some_and(makes_sense)
            {
                return Err(stranger.error());
            }
        }
        Ok(Self(values))
    }

    /// Whether the link withholds help from its window. A task does so only while it is open.
    pub fn has_no_help(&self) -> bool {
        self.0.has("no-help") && !self.0.has("task")
    }

    pub fn link(&self, occasion: Occasion) -> Result<Link> {
        let values = &self.0;
        let no_help = values.flag("no-help")?;
        if let Some(title) = values.get("task") {
            values.check_only("task", &["step"])?;
            let steps =
                values.all("step").iter().map(|step| step.trim_start_matches('#').into()).collect();
            let task = Task { title: title.into(), steps, no_help };
            return task.check(occasion).map(|()| Link::Task(task));
        }
        ensure!(!values.has("step"), text!("link-is-cut"));
        Ok(match self.place(occasion.today)? {
            Some(_) if values.get("lesson") == Some("") => Link::Lessons,
            Some(place) => Link::Place(place),
            None if values.is_empty() => Link::Bare,
            None => Link::Game(self.game(occasion)?.into()),
        })
    }

    /// The place that the address names. A game has none until it is begun.
    pub fn place(&self, today: NaiveDate) -> Result<Option<Place>> {
        let values = &self.0;
        let Some(screen) = SCREEN_NAMES.into_iter().find(|name| values.has(name)) else {
            return Ok(None);
        };
        // Whatever has happened to a hand-in, the class table is where that is told.
        if screen == "handin" {
            return Ok(Some(Place::Class));
        }
        let has_a_board = BOARD_NAMES.iter().any(|name| values.has(name));
        let allowed = if let "explore" | "puzzles" = screen { &BOARD_NAMES[..] } else { &[] };
        values.check_only(screen, allowed)?;
        Ok(Some(match (screen, values.get(screen).unwrap_or_default()) {
            ("lesson", "") => Place::Lesson(1),
            ("lesson", number) => {
                Place::Lesson(parse_number(number)?.try_into().unwrap_or(usize::MAX))
            }
            ("daily", "") => Place::today(today),
            ("daily", text) => Place::daily(date(text)?),
            ("puzzles", "") if has_a_board => {
                Place::Puzzle(write::puzzle(&self.rules()?, &self.board()?))
            }
            ("puzzles", "") => Place::Puzzles,
            ("explore", "") => {
                let rules = if has_a_board { self.rules()? } else { Rules::of_first_map() };
                // Nim needs a second row to be worth a map, unless its take is limited.
                let usual = || rules.usual_map(if rules.has_limited_take() { 1 } else { 2 });
                let limit = values.read("board", str::parse)?.map_or_else(usual, Ok)?;
                Place::Map(write::map(&rules, &limit, values.has("no-help")))
            }
            ("class", "") => Place::Class,
            (_, "") => Place::Menu,
            _ => bail!(text!("link-takes-no-value", name = screen)),
        }))
    }

    /// The start on the link's board, in a game that can be drawn.
    pub fn position(&self, limits: BoardLimits) -> Result<Position> {
        let (rules, board) = (self.rules()?, self.board()?);
        rules.check_drawable(Some(&board))?;
        Position::new(&rules, board, limits)
    }

    /// The card that `game` names, where that says more than the game alone.
    fn card(&self) -> Option<&'static Preset> {
        self.0.get("game").filter(|name| name.parse::<Game>().is_err()).and_then(Preset::named)
    }

    pub fn rules(&self) -> Result<Rules> {
        let values = &self.0;
        values.check_apart("max-take", "takes")?;
        let named = values.read("game", Preset::rules_named)?.unwrap_or_default();
        let ending = if values.flag("misere")? { Ending::Misere } else { named.ending() };
        let bound = values.read("max-take", Take::parse_bound)?;
        match bound.or(values.read("takes", Take::parse_amounts)?) {
            Some(take) => Rules::with_take(named.game().unwrap_or(Game::Nim), take, ending)
                .with_context(|| text!("only-nim-has-a-take")),
            None => Ok(named.with_ending(ending)),
        }
    }

    fn start(&self) -> Result<Option<Start>> {
        Ok(self.0.read("board", str::parse)?.or(self.card().map(Preset::start)))
    }

    /// The board, which the link must give.
    pub fn board(&self) -> Result<Board> {
        let Some(Start::Given(board)) = self.start()? else { bail!(text!("link-needs-a-board")) };
        Ok(board)
    }

    /// The game before anything is drawn for it, and whether its opponent plays by links.
    pub fn setup(&self) -> Result<(Setup, bool)> {
        let values = &self.0;
        values.check_apart("players", "opponent")?;
        values.check_apart("players", "first")?;
        let has_friend =
            values.get("opponent").is_some_and(|name| name.trim().eq_ignore_ascii_case("friend"));
        let options = GameOptions {
            rules: self.rules()?,
            board: self.start()?,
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
        setup.check_drawable()?;
        Ok((setup, has_friend))
    }

    fn game(&self, occasion: Occasion) -> Result<LinkedGame> {
        let values = &self.0;
        let (setup, has_friend) = self.setup()?;
        ensure!(setup.participants.iter().all(|one| one.kind != Kind::Bot), text!("no-bots-here"));
        let seed = values.read("seed", parse_number)?.unwrap_or(occasion.seed);
        let friend = has_friend.then(|| setup.opponent_seat(&Setup::dice_of(seed)));
        let mut game = setup.begin(seed, occasion.limits)?;
        let moves = values.get("moves").into_iter().flat_map(|moves| moves.split_terminator(','));
        for (number, text) in (1_usize..).zip(moves) {
            ensure!(
                !game.is_undecided(),
                text!("link-names-clash", name = "first=choose", other = "moves")
            );
            written_move(text, &game)
                .and_then(|played| game.replay(&played))
                .map_err(|error| text!("illegal-move", number).because(error))?;
        }
        let (series, earlier_wins) = values.read("match", series)?.filter(|_| has_friend).unzip();
        let terms = Terms { no_help: values.flag("no-help")?, friend, series };
        let earlier_wins = earlier_wins.unwrap_or_default();
        Ok(LinkedGame { game, terms, earlier_wins, origin: values.canonical() })
    }
}

/// The language that an address asks for, even if the rest of it cannot be opened. A site may have a
/// `lang` of its own in the query, for a language that we lack.
pub fn language(fragment: &str, query: &str) -> Option<Language> {
    let pairs =
        form_urlencoded::parse(fragment.as_bytes()).chain(form_urlencoded::parse(query.as_bytes()));
    pairs
        .filter(|(name, _)| name.eq_ignore_ascii_case("lang"))
        .find_map(|(_, tag)| Language::of_tag(&tag))
}

/// A year of fewer than four digits is a short form, and could be a day too.
fn date(text: &str) -> Result<NaiveDate> {
    let has_full_year = text.trim().bytes().take_while(u8::is_ascii_digit).count() == 4;
    let date = text.parse::<NaiveDate>().ok().filter(|date| has_full_year && date.year() > 0);
    date.with_context(|| text!("not-a-date", typed = nim_text::quoted(text)))
}

/// Reads a series and its score, as [`write::for_friend`] writes them.
fn series(text: &str) -> Result<(Series, [u32; 2])> {
    let numbers: Result<Vec<u32>, _> = text.split('-').map(str::parse).collect();
    let Ok(&[id, round, host @ (1 | 2), first_wins, second_wins]) = numbers.as_deref() else {
        bail!(text!("link-is-cut"))
    };
    let host = if host == 1 { nim_core::Seat::First } else { nim_core::Seat::Second };
    Ok((Series { id, round, host }, [first_wins, second_wins]))
}

/// Reads the next move of `game`, as [`write::moves`] writes it.
fn written_move(text: &str, game: &SeatedGame) -> Result<Move> {
    if game.record().nim().is_some() {
        return Ok(Move::Take(text.parse()?));
    }
    let (to, at) = text.split_once('@').map_or((text, None), |(to, at)| (to, Some(at)));
    ensure!(!to.contains(':'), text!("not-a-board-left", typed = nim_text::quoted(text)));
    // A row and a place are written as a row and a take are.
    let at = at.map(str::parse::<nim_core::Move>).transpose()?;
    let at = at.map(|at| Spot { row: at.row(), place: at.take() });
    Ok(Move::Leave { to: to.replace('-', ",").parse::<Board>()?.rows().into(), at })
}
