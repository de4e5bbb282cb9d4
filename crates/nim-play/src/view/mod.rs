//! What passes between the app and a frontend, as plain data: actions in, and views out.

pub mod action;
pub mod board;
pub mod keys;
pub mod menu;
pub mod place;
pub mod scene;

/// What a frontend draws.
#[derive(Debug)]
pub enum View {
    Menu(Box<menu::Menu>),
    Board(Box<scene::Scene>),
}
