//! The manual and its examples are true. The package leaves these tests out, since it lacks both.

#[path = "../common/mod.rs"]
mod common;
mod picture;
mod transcripts;
