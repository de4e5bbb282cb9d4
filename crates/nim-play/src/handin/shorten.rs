//! Keeps a hand-in's link short enough to send, however long the pupil has worked.

use super::marking::{Marker, Mistake};
use super::{HandIn, StepWork};
use crate::link::read::Occasion;

/// A hand-in's link has at most this many characters, besides the page's address.
const LINK_CHARS: usize = 1_900;
/// About how many bytes a try takes besides its moves.
const BYTES_OF_A_TRY: usize = 8;

impl HandIn {
    /// Leaves out tries until the link is short enough, but none that would change a standing. They
    /// go from the step that has the most moves.
    pub fn shorten(&mut self, occasion: Occasion) {
        // A step loses its marker once it has no try to spare.
        let mut markers: Vec<Option<Marker>> = (0..self.steps.len())
            .map(|index| Marker::new(&self.task, index, occasion).ok())
            .collect();
        while self.link().len() > LINK_CHARS {
            let steps =
                self.steps.iter_mut().zip(&mut markers).filter(|(_, marker)| marker.is_some());
            let Some((work, marker)) = steps.max_by_key(|(work, _)| bytes_of(work)) else { return };
            marker.take_if(|marker| !leave_one_out(work, marker));
        }
    }
}

fn bytes_of(work: &StepWork) -> usize {
    work.tries.iter().map(|one| one.moves.len() + BYTES_OF_A_TRY).sum()
}

/// Returns whether `work` had a try to spare. One without a mistake goes first, and the first and
/// the last try stay.
fn leave_one_out(work: &mut StepWork, marker: &mut Marker) -> bool {
    let whole = marker.verdict(work);
    let has_a_mistake = |index: &usize| {
        let is_in_it =
            |mistake: &Mistake| matches!(mistake, Mistake::Move { in_try, .. } if in_try == index);
        whole.mistakes.iter().any(is_in_it)
    };
    let (faulty, faultless): (Vec<usize>, Vec<usize>) =
        (1..work.tries.len().saturating_sub(1)).rev().partition(has_a_mistake);
    for index in [faultless, faulty].concat() {
        let mut shorter = work.clone();
        shorter.tries.remove(index);
        let verdict = marker.verdict(&shorter);
        if verdict.standing == whole.standing {
            shorter.unlisted_tries += whole.tries - verdict.tries;
            shorter.unlisted_mistakes += whole.mistake_count - verdict.mistake_count;
            *work = shorter;
            return true;
        }
    }
    false
}
