//! Counts how many pupils have made each mistake, to find the commonest.

use crate::game::Telling;
use crate::handin::marking::Mistake;
use crate::language::Text;
use crate::link::write;
use crate::text;
use crate::view::place::{Place, WorkPlace};

/// The different mistakes, in the order that they were first seen.
#[derive(Default)]
pub struct Tally(Vec<Counted>);

struct Counted {
    step: usize,
    /// What tells this mistake from the step's others.
    identity: String,
    pupils: usize,
    /// The row of the pupil who was counted last, since nobody counts twice.
    last_row: usize,
    words: Text,
    /// Where the first example can be played through.
    place: Place,
}

impl Tally {
    /// Notes that the pupil in `row`, whose hand-in has this `code`, has made a `mistake` in `step`.
    pub fn add(&mut self, mistake: &Mistake, row: usize, step: usize, code: &str) {
        let identity = identity(mistake);
        match self.0.iter_mut().find(|known| known.step == step && known.identity == identity) {
            Some(known) => {
                known.pupils += usize::from(known.last_row != row);
                known.last_row = row;
            }
            None => {
                let (words, place) = example(mistake, step, code);
                self.0.push(Counted { step, identity, pupils: 1, last_row: row, words, place });
            }
        }
    }

    /// The commonest mistake in words, and its example. Of equals, that of the earliest step wins.
    pub fn commonest(self) -> Option<(Text, Place)> {
        let Counted { step, pupils, words, place, .. } =
            self.0.into_iter().min_by_key(|one| (std::cmp::Reverse(one.pupils), one.step))?;
        Some((text!("class-mistake", count = pupils, step = step + 1, what = words), place))
    }
}

fn identity(mistake: &Mistake) -> String {
    match mistake {
        Mistake::Move { before, played, .. } => {
            let left = before.after(played).map(|left| left.board().to_string());
            format!("{} {}", before.board(), left.unwrap_or_default())
        }
        Mistake::Seat { .. } => String::new(),
        Mistake::Mark(start) => start.board().to_string(),
    }
}

fn example(mistake: &Mistake, step: usize, code: &str) -> (Text, Place) {
    let review = |in_try, index| {
        Place::Work(WorkPlace { code: code.into(), step, mistake: Some((in_try, index)) })
    };
    match mistake {
        Mistake::Move { in_try, index, before, played } => {
            let order = before.tell(played, Telling::Order);
            (text!("mistake-move", board = &before.board(), order), review(*in_try, *index))
        }
        Mistake::Seat { in_try } => (text!("mistake-seat"), review(*in_try, 0)),
        Mistake::Mark(start) => (
            text!("mistake-mark", board = &start.board()),
            Place::Puzzle(write::puzzle(&start.rules(), &start.board())),
        ),
    }
}
