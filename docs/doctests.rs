//! Runs the Rust examples in the manual as doctests.

#![cfg(doctest)]

#[doc = include_str!("../README.md")]
struct Readme;

#[doc = include_str!("library.md")]
struct Library;

#[doc = include_str!("../crates/nim-cli/tests/released/f3ab921/library.md")]
struct Released;
