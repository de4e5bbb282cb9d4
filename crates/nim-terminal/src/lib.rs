#![doc = include_str!("../README.md")]

pub mod files;
pub mod line;
pub mod output;
pub mod screen;
pub mod seated_bots;
pub mod signals;
