/// Runs `job` with AVX2 if this processor has it. Only the code that is
/// inlined into `job` gets them.
#[inline(always)]
pub(super) fn vectorized<T>(job: impl FnOnce() -> T) -> T {
    pulp::Arch::new().dispatch(job)
}
