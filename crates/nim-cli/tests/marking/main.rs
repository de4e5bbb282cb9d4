//! Marking and refereeing, through the real program. The students write in `sh`, on Unix only.

#[cfg(unix)]
mod builds;
#[path = "../common/mod.rs"]
mod common;
#[cfg(unix)]
mod conversations;
#[cfg(unix)]
mod downloads;
#[cfg(unix)]
mod languages;
#[cfg(unix)]
mod marks;
mod refereeing;
#[cfg(unix)]
mod review;
#[cfg(unix)]
mod submissions;
#[cfg(unix)]
mod upload;
