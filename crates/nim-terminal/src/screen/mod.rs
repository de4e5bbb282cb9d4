//! The full-screen game. In `state`, keys and clicks become actions for `nim-play`'s app, and `view`
//! draws what the app then shows. Only `terminal` needs a real terminal, so the rest is tested in
//! memory.

mod event;
mod game_files;
mod input;
#[cfg(unix)]
mod job_control;
mod menu;
mod state;
mod storage;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

#[cfg(not(unix))]
mod job_control {
    pub fn watch(_: impl Fn(super::event::LoopEvent)) -> std::io::Result<()> {
        Ok(())
    }
    pub fn is_closed() -> bool {
        false
    }
    pub fn ask_to_stop() {}
    pub fn stop() {}
    pub fn abort() {}
}

pub use game_files::GameFiles;
pub use state::{Screen, system_language, today};
pub use storage::Storage;
pub use terminal::run;
