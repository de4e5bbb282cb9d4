//! One test program for the whole crate, since each program costs a link.

mod advice;
mod catalogues;
mod choosing;
mod class;
mod coming_back;
mod exploring;
mod friends;
mod languages;
mod learner;
mod lessons;
mod links;
mod names;
mod newcomer;
mod nothing_is_lost;
mod phrases;
mod player;
mod progress;
mod puzzles;
mod records;
mod relatives;
mod released_progress;
mod seated_game;
mod tasks;
mod walks;
