pub mod action;
pub mod menu;
pub mod scene;
