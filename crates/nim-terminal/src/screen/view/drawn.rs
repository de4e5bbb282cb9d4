//! What one frame leaves for the next click and the next frame.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::screen::input::Click;

#[derive(Debug, Default)]
pub struct Drawn {
    /// The places that can be clicked.
    pub targets: Vec<(Rect, Click)>,
    /// The first of a board's rows that was shown.
    pub rows: Scroll,
    /// The first of a grid's columns that was shown.
    pub columns: Scroll,
    /// The first of the menu's lines that was shown.
    pub menu_lines: Scroll,
}

/// The index of the first item that is shown, of more than there is room for.
#[derive(Debug, Default)]
pub struct Scroll(usize);

impl Scroll {
    /// The indices to show, where there is `room` for so many of `count`. They move no further than
    /// is needed to show `wanted`, so that nothing slides away from under the mouse.
    pub fn showing(&mut self, wanted: Option<usize>, room: usize, count: usize) -> Range<usize> {
        let room = room.max(1);
        if let Some(wanted) = wanted {
            self.0 = self.0.clamp((wanted + 1).saturating_sub(room), wanted);
        }
        self.0 = self.0.min(count.saturating_sub(room));
        self.0..count.min(self.0 + room)
    }
}

/// The arrows that point to what lies before and after the `shown` of `count` items.
pub fn arrows(shown: Range<usize>, count: usize, [before, after]: [&str; 2]) -> String {
    [before.repeat((shown.start > 0).into()), after.repeat((shown.end < count).into())].concat()
}
