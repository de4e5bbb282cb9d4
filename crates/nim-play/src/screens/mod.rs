pub mod cursor;
pub mod daily;
pub mod learn;
pub mod review;
pub mod round;
pub mod run;
pub mod series;
