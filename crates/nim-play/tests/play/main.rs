//! One test program for the whole crate, since each program costs a link.

mod choosing;
mod class;
mod coming_back;
mod exploring;
mod lessons;
mod links;
mod nothing_is_lost;
mod player;
mod progress;
mod records;
mod relatives;
mod seated_game;
mod tasks;
