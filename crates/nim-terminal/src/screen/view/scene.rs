//! A screen with a board: its title, its words, and the panels beside it.

use nim_play::scene::{LessonTab, Scene};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};

use super::drawn::Drawn;
use super::style::{BLUE, GREEN, GREY, WOOD, escaped, face, inset};
use super::words::Words;
use super::{board, panels};

pub fn draw(frame: &mut Frame, area: Rect, scene: &Scene, drawn: &mut Drawn) {
    let width = inset(area).width;
    let title = title(scene, width);
    let Words { above, below, footer } =
        Words::fitting(scene, width, area.height - title.height() as u16);
    let [title_area, above_area, middle, below_area, footer_area] =
        area.layout(&Layout::vertical([
            Length(title.height() as u16),
            Length(above.height() as u16),
            Fill(1),
            Length(below.height() as u16),
            Length(footer.height()),
        ]));
    frame.render_widget(title, inset(title_area));
    frame.render_widget(above, inset(above_area));
    frame.render_widget(below, inset(below_area));

    let (board_width, _) = board::least_size(scene);
    let side_width = panels::width(area.width, board_width);
    // The list of moves gives way to a board that would otherwise be cut short.
    let is_grid = scene.board.rows().is_empty();
    let needs_the_room = board_width >= u64::from(area.width - side_width) - 4
        && (is_grid || board_width <= area.width.into());
    let has_moves =
        scene.history.is_some() && area.width >= panels::ROOMY_WINDOW && !needs_the_room;
    let has_side = scene.binary_table.is_some() || has_moves;
    let [table, side] = middle
        .layout(&Layout::horizontal([Fill(1), Length(if has_side { side_width } else { 0 })]));
    board::draw(frame, table, scene, drawn);
    panels::draw(frame, side, scene);
    footer.draw(frame, inset(footer_area), drawn);
}

/// The title and the score. The lessons' ticks and the opponent's face join them if there is room.
fn title(scene: &Scene, width: u16) -> Text<'static> {
    let name = escaped(&scene.title).bold().fg(WOOD);
    let score = escaped(&scene.score).bold();
    let Some(mut room) = usize::from(width).checked_sub(name.width() + 1 + score.width()) else {
        return vec![Line::from(name), Line::from(score).right_aligned()].into();
    };
    let mut if_it_fits = |spans: Vec<Span<'static>>| {
        let left = room.checked_sub(spans.iter().map(Span::width).sum());
        room = left.unwrap_or(room);
        if left.is_some() { spans } else { Vec::new() }
    };
    let tabs =
        if_it_fits([Span::raw("  ")].into_iter().chain(scene.lessons.iter().map(tab)).collect());
    let face =
        if_it_fits(Vec::from_iter(scene.opponent.map(|one| format!(" {}", face(one)).fg(WOOD))));
    Line::from([vec![name], tabs, vec![" ".repeat(room + 1).into(), score], face].concat()).into()
}

fn tab(lesson: &LessonTab) -> Span<'static> {
    let sign = match (lesson.is_ticked, lesson.is_current) {
        (true, _) => "✓".fg(GREEN),
        (_, true) => "●".fg(BLUE),
        _ => "○".fg(GREY),
    };
    if lesson.is_current { sign.underlined() } else { sign }
}
