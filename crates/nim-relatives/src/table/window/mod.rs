//! Searches splits for all the missing values of one window at once, where the processor can.

#[cfg(target_arch = "x86_64")]
mod avx2;

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::mark_until;

/// A window is the values that differ only in their lowest byte.
pub(super) const WINDOW: usize = 256;

/// Other processors search for one value at a time.
#[cfg(not(target_arch = "x86_64"))]
pub(super) fn mark_until(
    _: super::splits::Splits,
    _: u16,
    _: &mut [bool],
    _: &mut usize,
) -> Option<usize> {
    None
}
