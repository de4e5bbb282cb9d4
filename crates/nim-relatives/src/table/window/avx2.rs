//! A byte shuffle looks 32 splits up in a set of 256 values. The compiler never makes one from plain
//! code, so this module names AVX2's instructions.

use core::arch::x86_64::__m256i;
use core::{array, iter};

use pulp::{cast, x86::V3};

use super::WINDOW;
use crate::bits;
use crate::table::splits::{CHUNK, Splits};

const WORK_PER_SEARCH: usize = 100;
const WORK_PER_CHUNK: usize = 10;
const WORK_PER_FIND: usize = 15;
/// How many chunks are looked up before their finds are marked. A test for finds after each chunk
/// would too often be mispredicted.
const BATCH: usize = 16;

type Chunk = [u16; CHUNK];

/// The values of one window that no split is known to have.
#[derive(Clone, Copy)]
struct Missing {
    simd: V3,
    /// A value's place is its nim-sum with this one.
    origin: u16,
    /// For the places below 128 and for the others, the bit `place / 16 % 8` of the byte `place % 16`.
    halves: [[u8; 16]; 2],
}

/// Marks the values of the window of `value` that the `splits` have, from the most uneven on, until
/// one has `value`. Gives how many splits were read, or `None` if the processor has no AVX2.
pub(in crate::table) fn mark_until(
    splits: Splits,
    value: u16,
    found: &mut [bool],
    work: &mut usize,
) -> Option<usize> {
    let simd = V3::try_new()?;
    let smaller = splits.smaller.as_rchunks::<CHUNK>().1;
    let larger = splits.larger.as_rchunks::<CHUNK>().1;
    let (mut read, mut finds) = (0, 0);
    simd.vectorize(
        #[inline(always)]
        || {
            let mut missing = Missing::new(simd, value, found);
            for (smaller, larger) in iter::zip(smaller.rchunks(BATCH), larger.rchunks(BATCH)) {
                read += smaller.len() * CHUNK;
                finds += missing.mark(smaller, larger, found);
                if found[usize::from(value)] {
                    break;
                }
            }
        },
    );
    *work += WORK_PER_SEARCH + WORK_PER_CHUNK * read / CHUNK + WORK_PER_FIND * finds;
    if found[usize::from(value)] {
        return Some(read);
    }
    splits.divide(read)[1].mark(found, work);
    Some(splits.len())
}

impl Missing {
    #[inline(always)]
    fn new(simd: V3, value: u16, found: &[bool]) -> Self {
        let first = usize::from(value) / WINDOW * WINDOW;
        let window = &found[first..][..WINDOW];
        // Every value outside the window gets the last place, so that goes to one that is found.
        let last = window.iter().position(|&is_found| is_found).unwrap_or(0);
        let flip = last ^ (WINDOW - 1);
        let mut halves = [[0_u8; 16]; 2];
        for (line, flags) in window.as_chunks::<16>().0.iter().enumerate() {
            let line = line ^ (flip / 16);
            for (byte, &is_found) in iter::zip(&mut halves[line / 8], flags) {
                *byte |= u8::from(!is_found).wrapping_neg() & 1 << (line % 8);
            }
        }
        let columns = cast(array::from_fn::<u8, 32, _>(|byte| ((byte ^ flip) % 16) as u8));
        let lower = simd.avx2._mm256_shuffle_epi8(cast([halves[0]; 2]), columns);
        let upper = simd.avx2._mm256_shuffle_epi8(cast([halves[1]; 2]), columns);
        let halves = [cast::<_, [[u8; 16]; 2]>(lower)[0], cast::<_, [[u8; 16]; 2]>(upper)[0]];
        Self { simd, origin: (first | flip) as u16, halves }
    }

    /// Marks the missing values that a batch of splits has, and gives how many splits have one.
    #[inline(always)]
    fn mark(&mut self, smaller: &[Chunk], larger: &[Chunk], found: &mut [bool]) -> usize {
        let mut hits = [0; BATCH];
        let mut chunks_with_hits = 0_u32;
        for chunk in (0..smaller.len().min(larger.len()).min(BATCH)).rev() {
            hits[chunk] = self.among(&smaller[chunk], &larger[chunk]);
            chunks_with_hits = 2 * chunks_with_hits + u32::from(hits[chunk] != 0);
        }
        let mut finds = 0;
        for chunk in bits::ones(chunks_with_hits) {
            for index in bits::ones(hits[chunk]).map(index_before_packing) {
                let value = smaller[chunk][index] ^ larger[chunk][index];
                found[usize::from(value)] = true;
                self.remove(value);
                finds += 1;
            }
        }
        finds
    }

    /// A bit for each split that may have a missing value, in the order of packing.
    #[inline(always)]
    fn among(&self, smaller: &Chunk, larger: &Chunk) -> u64 {
        let avx2 = self.simd.avx2;
        let places: Chunk = array::from_fn(|at| smaller[at] ^ larger[at] ^ self.origin);
        let [a, b, c, d]: [__m256i; 4] = cast(places);
        let first = self.look_up(avx2._mm256_packus_epi16(a, b));
        let second = self.look_up(avx2._mm256_packus_epi16(c, d));
        self.nonzero_bytes(first) | self.nonzero_bytes(second) << 32
    }

    /// Turns each of the `places` into 0, unless its value is missing.
    #[inline(always)]
    fn look_up(self, places: __m256i) -> __m256i {
        let avx2 = self.simd.avx2;
        // A shuffle gives 0 for a place of 128 or more.
        let flipped = avx2._mm256_xor_si256(places, cast([128_u8; 32]));
        let lower = avx2._mm256_shuffle_epi8(cast([self.halves[0]; 2]), places);
        let upper = avx2._mm256_shuffle_epi8(cast([self.halves[1]; 2]), flipped);
        let lines = avx2._mm256_and_si256(avx2._mm256_srli_epi16::<4>(places), cast([7_u8; 32]));
        let bit_of_line = cast(array::from_fn::<u8, 32, _>(|line| 1 << (line % 8)));
        let bits = avx2._mm256_shuffle_epi8(bit_of_line, lines);
        avx2._mm256_and_si256(avx2._mm256_or_si256(lower, upper), bits)
    }

    /// A bit for each byte that is not 0.
    #[inline(always)]
    fn nonzero_bytes(self, bytes: __m256i) -> u64 {
        let avx2 = self.simd.avx2;
        let zeros = avx2._mm256_movemask_epi8(avx2._mm256_cmpeq_epi8(bytes, cast([0_u8; 32])));
        u64::from(!zeros as u32)
    }

    #[inline(always)]
    fn remove(&mut self, value: u16) {
        let place = usize::from(value ^ self.origin);
        if let Some(half) = self.halves.get_mut(place / 128) {
            half[place % 16] &= !(1 << (place / 16 % 8));
        }
    }
}

/// Packing two vectors swaps the second and the third eight of each 32 bytes.
fn index_before_packing(index: usize) -> usize {
    index & !(8 | 16) | (index & 8) << 1 | (index & 16) >> 1
}
