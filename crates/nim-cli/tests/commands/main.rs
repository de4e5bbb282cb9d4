//! The commands that analyse and play, through the real program. One test program links once.

mod analyze;
mod board_file_rules;
mod board_files;
#[path = "../common/mod.rs"]
mod common;
mod data_sets;
mod explanations;
mod play;
mod play_relatives;
mod progress;
mod relatives;
mod released;
mod save_safety;
mod saving;
mod shell;
mod terminal;
mod values;
