//! The games whose outcome and winning moves a formula gives.

pub(crate) mod fibonacci;
pub(crate) mod lasker;
pub(crate) mod moore;
pub(crate) mod staircase;
pub(crate) mod wythoff;
