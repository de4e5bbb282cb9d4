//! Tests with good and broken bots. This program is also those bots, so it has a harness of its own.

mod bots;
mod class;
#[path = "../common/mod.rs"]
mod common;

fn main() {
    common::bots::main(|| bots::trials().into_iter().chain(class::trials()).collect());
}
