//! A source of random choices that can be stored, and then goes on as it would have.

use nim_core::rand::Rng;
use nim_core::{SeededRng, seeded_stream};
use serde::{Deserialize, Serialize};

/// A seeded generator. It is stored as its seed, its stream and how far it has come.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "[u64; 3]", into = "[u64; 3]")]
pub struct Dice {
    seed: u64,
    rng: SeededRng,
}

impl Dice {
    /// The generator of [`nim_core::seeded_stream`].
    pub fn new(seed: u64, stream: u64) -> Self {
        Self { seed, rng: seeded_stream(seed, stream) }
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn rng(&mut self) -> &mut SeededRng {
        &mut self.rng
    }

    /// A seed for something else, small enough to read out.
    pub(crate) fn draw_seed(&mut self) -> u64 {
        self.rng.next_u32().into()
    }

    /// A number below `count`, which is small and not 0.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.rng.next_u32() as usize % count
    }

    /// A number from `least` to `most`, which are close together.
    pub(crate) fn between(&mut self, least: u64, most: u64) -> u64 {
        least + self.below((most - least + 1) as usize) as u64
    }

    pub(crate) fn toss(&mut self) -> bool {
        self.below(2) == 0
    }

    /// One of the `items`, unless there is none.
    pub(crate) fn pick<T>(&mut self, mut items: Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}

impl From<[u64; 3]> for Dice {
    fn from([seed, stream, words_used]: [u64; 3]) -> Self {
        let mut dice = Self::new(seed, stream);
        dice.rng.set_word_pos(words_used.into());
        dice
    }
}

impl From<Dice> for [u64; 3] {
    fn from(Dice { seed, rng }: Dice) -> Self {
        [seed, rng.get_stream(), rng.get_word_pos() as u64]
    }
}

/// The generator for a screen that version 1 of the progress stored without one.
impl Default for Dice {
    fn default() -> Self {
        Self::new(0, 0)
    }
}
