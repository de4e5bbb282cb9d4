/// Runs `job` with AVX2 if this processor has it. Only the code that is inlined into `job` gets it.
///
/// Other targets keep to their baseline. A browser refuses a whole module that holds one vector
/// instruction that it lacks, even if that never runs.
#[inline(always)]
pub(super) fn vectorized<T>(job: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    return pulp::Arch::new().dispatch(job);
    #[cfg(not(target_arch = "x86_64"))]
    job()
}
