//! The screens. Each screen with a board is a [`Screen`](screen::Screen), whose whole state is
//! plain data that the progress stores. Most of them hold an [`Attempt`](attempt::Attempt).

pub mod attempt;
mod cursor;
pub mod daily;
pub mod draft;
pub mod form;
pub mod game;
pub mod lesson;
pub mod map;
pub mod menu;
pub mod outline;
pub mod places;
pub mod puzzles;
mod review;
pub mod screen;
pub mod task;
pub mod titles;
mod work;
