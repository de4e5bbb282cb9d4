//! What all the entrants of one run share.

use crate::bot::BotLimits;
use crate::sandbox::Sandbox;
use crate::stop::Stop;
use crate::submissions::DiskWatch;

pub struct Conditions {
    pub(crate) limits: BotLimits,
    /// Without a sandbox, the programs have our own rights.
    pub(crate) sandbox: Option<Sandbox>,
    pub stop: Stop,
    pub(crate) disk: DiskWatch,
}

impl Conditions {
    pub fn new(mut limits: BotLimits, sandbox: Option<Sandbox>) -> Self {
        limits.megabytes = limits.megabytes.or(sandbox.as_ref().map(|_| Sandbox::MEGABYTES));
        Self { limits, sandbox, stop: Stop::default(), disk: DiskWatch::default() }
    }
}
