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
mod evidence;
#[cfg(unix)]
mod languages;
#[cfg(unix)]
mod marks;
#[cfg(unix)]
mod own_boards;
#[cfg(unix)]
mod own_folders;
mod refereeing;
#[cfg(unix)]
mod review;
#[cfg(target_os = "linux")]
mod sandbox;
#[cfg(unix)]
mod submissions;
#[cfg(unix)]
mod upload;
