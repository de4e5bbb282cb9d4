pub mod advice;
pub mod coach;
pub mod explain;
pub mod lessons;
pub mod recipe;
