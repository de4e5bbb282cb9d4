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
const WORK_PER_FIND: usize = 30;

/// The values of one window that no split is known to have.
#[derive(Clone, Copy)]
struct Missing {
    simd: V3,
    /// A value's place is its nim-sum with this one.
    origin: u16,
    /// For the places below 128 and for the others, the bit `place / 16 % 8` of the byte `place % 16`.
    halves: [__m256i; 2],
}

/// Marks the values of the window of `value` that the `splits` have, from the most uneven on, until
/// one has `value`. Gives how many splits were read, or `None` if the processor has no AVX2.
pub(in crate::table) fn mark_until(
    splits: Splits,
    value: u16,
    found: &mut [bool; 1 << 16],
    work: &mut usize,
) -> Option<usize> {
    let simd = V3::try_new()?;
    let chunks = splits.smaller.as_rchunks::<CHUNK>().1;
    let chunks = iter::zip(chunks, splits.larger.as_rchunks::<CHUNK>().1).rev();
    let mut finds = 0;
    let read = simd.vectorize(
        #[inline(always)]
        || {
            let mut missing = Missing::new(simd, value, found);
            let mut read = 0;
            for (smaller, larger) in chunks {
                read += CHUNK;
                let Some(hits) = missing.among(smaller, larger) else { continue };
                for index in bits::ones(hits) {
                    let hit = smaller[index] ^ larger[index];
                    found[usize::from(hit)] = true;
                    missing.remove(hit);
                }
                finds += 1;
                if found[usize::from(value)] {
                    break;
                }
            }
            read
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
    fn new(simd: V3, value: u16, found: &[bool; 1 << 16]) -> Self {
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
        Self { simd, origin: (first | flip) as u16, halves: [lower, upper] }
    }

    /// A bit for each split that may have a missing value, unless none has.
    #[inline(always)]
    fn among(self, smaller: &[u16; CHUNK], larger: &[u16; CHUNK]) -> Option<u64> {
        let avx2 = self.simd.avx2;
        let places: [u16; CHUNK] = array::from_fn(|at| smaller[at] ^ larger[at] ^ self.origin);
        let [a, b, c, d]: [__m256i; 4] = cast(places);
        let first = self.look_up(avx2._mm256_packus_epi16(a, b));
        let second = self.look_up(avx2._mm256_packus_epi16(c, d));
        let any = avx2._mm256_or_si256(first, second);
        if self.simd.avx._mm256_testz_si256(any, any) == 1 {
            return None;
        }
        Some(self.nonzero_bytes(first) | self.nonzero_bytes(second) << 32)
    }

    /// Turns each of the `places` into 0, unless its value is missing.
    #[inline(always)]
    fn look_up(self, places: __m256i) -> __m256i {
        let avx2 = self.simd.avx2;
        // A shuffle gives 0 for a place of 128 or more.
        let flipped = avx2._mm256_xor_si256(places, cast([128_u8; 32]));
        let lower = avx2._mm256_shuffle_epi8(self.halves[0], places);
        let upper = avx2._mm256_shuffle_epi8(self.halves[1], flipped);
        let lines = avx2._mm256_and_si256(avx2._mm256_srli_epi16::<4>(places), cast([7_u8; 32]));
        let bit_of_line = cast(array::from_fn::<u8, 32, _>(|line| 1 << (line % 8)));
        let bits = avx2._mm256_shuffle_epi8(bit_of_line, lines);
        avx2._mm256_and_si256(avx2._mm256_or_si256(lower, upper), bits)
    }

    /// A bit for each byte that is not 0, in the order that the bytes had before they were packed.
    #[inline(always)]
    fn nonzero_bytes(self, packed: __m256i) -> u64 {
        let avx2 = self.simd.avx2;
        let bytes = avx2._mm256_permute4x64_epi64::<0b11_01_10_00>(packed);
        let zeros = avx2._mm256_movemask_epi8(avx2._mm256_cmpeq_epi8(bytes, cast([0_u8; 32])));
        u64::from(!zeros as u32)
    }

    #[inline(always)]
    fn remove(&mut self, value: u16) {
        let avx2 = self.simd.avx2;
        let place = value ^ self.origin;
        let columns = cast(array::from_fn::<u8, 32, _>(|byte| byte as u8 % 16));
        let column = avx2._mm256_cmpeq_epi8(columns, cast([place as u8 % 16; 32]));
        for (index, half) in (0..).zip(&mut self.halves) {
            let bit = u8::from(place / 128 == index) << (place / 16 % 8);
            *half = avx2._mm256_andnot_si256(avx2._mm256_and_si256(column, cast([bit; 32])), *half);
        }
    }
}
