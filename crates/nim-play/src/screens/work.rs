//! One step of a hand-in as its teacher sees it: the marks on a map, and each try in the review.

use anyhow::{Context, Result, ensure};

use super::attempt::{Attempt, person_and_expert};
use super::map::MapScreen;
use super::review::Review;
use super::screen::{AppAccess, Request, Screen, Viewer};
use crate::game::players::{Participant, lone_person, seated};
use crate::game::{Name, SeatedGame, Terms};
use crate::handin::marking::{Goal, Marker};
use crate::handin::{HandIn, StepWork, Try};
use crate::language::{Language, Text};
use crate::teaching::maps;
use crate::text;
use crate::view::View;
use crate::view::action::Action;
use crate::view::place::{Place, WorkPlace};
use crate::view::scene::{Offer, Scene};

pub struct WorkScreen {
    place: WorkPlace,
    /// The pupil's name, unless the whole class is looking at their mistake.
    name: Option<String>,
    pages: Vec<Page>,
    /// The index of the page on show.
    page: usize,
}

enum Page {
    Marks(Box<MapScreen>, Faults),
    Try { game: Box<Attempt>, chose_a_seat: bool, review: Box<Review> },
}

/// The boards of a map that are, or were, marked wrongly.
#[derive(Default)]
struct Faults {
    wrong: Vec<String>,
    missing: Vec<String>,
    mended: Vec<String>,
}

impl WorkScreen {
    pub fn new(place: &WorkPlace, app: &AppAccess) -> Result<Self> {
        ensure!(!app.no_help, text!("help-is-off"));
        let gone = || text!("screen-is-gone");
        let hand_in = HandIn::of_code(&place.code).ok().with_context(gone)?;
        let work = hand_in.steps.get(place.step).with_context(gone)?;
        let mut marker = Marker::new(&hand_in.task, place.step, app.occasion())?;
        let name = place.mistake.is_none().then_some(hand_in.name);
        let mut pages =
            Vec::from_iter(marks_page(&marker.goal, work).filter(|_| place.mistake.is_none()));
        for (index, one) in work.tries.iter().enumerate() {
            match place.mistake {
                Some((in_try, at)) if in_try == index => {
                    pages.push(try_page(one, at, None, &mut marker)?)
                }
                Some(_) => {}
                None => pages.push(try_page(one, 0, name.as_deref(), &mut marker)?),
            }
        }
        ensure!(!pages.is_empty(), gone());
        Ok(Self { place: place.clone(), name, pages, page: 0 })
    }
}

fn marks_page(goal: &Goal, work: &StepWork) -> Option<Page> {
    let Goal::Map(starts) = goal else { return None };
    let mut map = MapScreen::up_to(starts.last()?.clone(), false).ok()?;
    let mut faults = Faults::default();
    for (index, start) in starts.iter().enumerate() {
        map.marks.extend(work.marks.has(index).then(|| maps::point_of(&start.board())));
        let boards = match (work.marks.has(index), maps::is_trap(start)) {
            (true, false) => &mut faults.wrong,
            (false, true) => &mut faults.missing,
            (false, false) if work.tested_marks.has(index) => &mut faults.mended,
            _ => continue,
        };
        boards.push(start.board().to_string());
    }
    Some(Page::Marks(map.into(), faults))
}

/// The review of a try, at the move with the index `at`.
fn try_page(one: &Try, at: usize, name: Option<&str>, marker: &mut Marker) -> Result<Page> {
    let mut participants = person_and_expert(one.seat());
    let mut chose_a_seat = false;
    if let Goal::Game(game) = &marker.goal {
        let set = game.participants().clone();
        participants =
            lone_person(&set).map_or(set.clone(), |seat| seated(seated(set, seat), one.seat()));
        chose_a_seat = game.is_undecided();
    }
    if let Some((seat, name)) = lone_person(&participants).zip(name) {
        participants[seat.index()] = Participant::named(name, participants[seat.index()].kind);
    }
    let mut game = SeatedGame::begin(marker.start_of(one)?, participants, 0)?;
    marker.replay(one)?.moves.iter().try_for_each(|played| game.play(played))?;
    let game = Attempt::new(game, Terms::default());
    let mut review = Review::new(&game)?;
    review.go_to(at, &game)?;
    Ok(Page::Try { game: game.into(), chose_a_seat, review: review.into() })
}

fn scene_of_marks(
    map: &MapScreen,
    Faults { wrong, missing, mended }: &Faults,
    language: Language,
) -> Scene {
    let mut scene = Scene {
        choosing: None,
        focus: None,
        offers: Vec::new(),
        detail: String::new(),
        ..map.map_scene(language)
    };
    scene.headline = scene.say(&text!("work-marks", wrong = wrong.len(), missing = missing.len()));
    for (boards, label) in [
        (wrong, text!("work-wrong-marks")),
        (missing, text!("work-missing-marks")),
        (mended, text!("work-mended-marks")),
    ] {
        if !boards.is_empty() {
            scene.end_detail_with(&label.with("boards", boards.join(" · ")));
        }
    }
    scene
}

impl Screen for WorkScreen {
    fn place(&self) -> Place {
        Place::Work(self.place.clone())
    }

    fn act(&mut self, action: &Action, _: &mut AppAccess) -> Result<Vec<Request>> {
        let count = self.pages.len();
        match (action, &mut self.pages[self.page]) {
            (Action::NextStep, _) => self.page = (self.page + 1) % count,
            (Action::Done, _) => return Ok(vec![Request::Open(Place::Class)]),
            (_, Page::Try { game, review, .. }) => review.act(action, game)?,
            _ => {}
        }
        Ok(Vec::new())
    }

    fn view(&self, viewer: Viewer) -> View {
        let mut scene = match &self.pages[self.page] {
            Page::Marks(map, faults) => scene_of_marks(map, faults, viewer.language),
            Page::Try { game, chose_a_seat, review } => review.scene(game, *chose_a_seat, viewer),
        };
        let has_marks = usize::from(matches!(self.pages[0], Page::Marks(..)));
        let title: Text = match self.name.as_deref().map(|name| Name::given(name).text()) {
            None => text!("commonest-mistake"),
            Some(name) if self.page < has_marks => text!("work-title-marks", name),
            Some(name) => text!(
                "work-title-try",
                name,
                number = self.page + 1 - has_marks,
                tries = self.pages.len() - has_marks
            ),
        };
        scene.title = scene.say(&title);
        if self.pages.len() > 1 {
            scene.offer(Action::NextStep, &text!("work-next-try"));
        }
        if scene.offers.is_empty() {
            scene.offer(Action::Done, &text!("close-review"));
        }
        scene.back = Offer::new(Action::Open(Place::Class), &text!("back"), viewer.language);
        View::Board(scene.into())
    }

    fn attempt(&self) -> Option<&Attempt> {
        let Page::Try { review, .. } = &self.pages[self.page] else { return None };
        review.retry.as_ref()
    }

    fn link(&self) -> String {
        "class".into()
    }
}
