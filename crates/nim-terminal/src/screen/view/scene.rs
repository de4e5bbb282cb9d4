//! A screen with a board: the words above it and below it, and the panels beside it.

use nim_play::scene::{LessonTab, Scene, Tone};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span, Text};

use super::{BLUE, GREEN, GREY, RED, WOOD, board, inset, keys, panels, wrapped};
use crate::screen::input::Targets;

pub fn draw(frame: &mut Frame, area: Rect, scene: &Scene, targets: &mut Targets) {
    let width = inset(area).width;
    let (board_width, board_height) = board::least_size(scene);
    let text = |text: Option<&str>| {
        text.filter(|text| !text.is_empty()).map_or(Text::default(), |text| wrapped(text, width))
    };
    let colour = match scene.tone {
        Tone::Plain => Color::Reset,
        Tone::Good => GREEN,
        Tone::Bad => RED,
    };
    let rules = text(Some(&scene.rules)).fg(GREY);
    let lesson = text(scene.lesson.as_deref());
    let coach = text(scene.coach.as_deref()).fg(BLUE);
    let headline = text(Some(&scene.headline)).bold().fg(colour);
    let detail = text(Some(&scene.detail));
    let footer = keys::Footer::new(keys::of_scene(scene), keys::always(), width);

    let mut heights =
        [&rules, &lesson, &coach, &headline, &detail].map(|text| text.height().min(4) as u16);
    // Where there is room, the detail keeps two lines, so that the board stays still.
    let used = 1 + heights.iter().sum::<u16>() + footer.height();
    if u64::from(area.height.saturating_sub(used)) >= board_height.min(10) + 4 {
        heights[4] = heights[4].max(2);
    }
    let [above @ .., coach_height, headline_height, detail_height] = heights.map(Length);
    let [
        title,
        rules_area,
        lesson_area,
        middle,
        coach_area,
        headline_area,
        detail_area,
        footer_area,
    ] = area.layout(&Layout::vertical([
        Length(1),
        above[0],
        above[1],
        Fill(1),
        coach_height,
        headline_height,
        detail_height,
        Length(footer.height()),
    ]));

    draw_title(frame, inset(title), scene);
    let texts = [rules, lesson, coach, headline, detail];
    for (text, area) in
        texts.into_iter().zip([rules_area, lesson_area, coach_area, headline_area, detail_area])
    {
        frame.render_widget(text, inset(area));
    }
    // The list of moves gives way to a board that would otherwise be cut short.
    let needs_the_room =
        (u64::from(area.width - panels::WIDTH) - 4..=u64::from(area.width)).contains(&board_width);
    let has_side = scene.columns.is_some() || scene.history.is_some() && !needs_the_room;
    let [table, side] = middle
        .layout(&Layout::horizontal([Fill(1), Length(if has_side { panels::WIDTH } else { 0 })]));
    board::draw(frame, table, scene, targets);
    panels::draw(frame, side, scene);
    footer.draw(frame, inset(footer_area), targets);
}

fn draw_title(frame: &mut Frame, area: Rect, scene: &Scene) {
    let tab = |lesson: &LessonTab| {
        let sign = match (lesson.is_ticked, lesson.is_current) {
            (true, _) => "✓".fg(GREEN),
            (_, true) => "●".fg(BLUE),
            _ => "○".fg(GREY),
        };
        if lesson.is_current { sign.underlined() } else { sign }
    };
    let name = [scene.title.as_str().bold().fg(WOOD), Span::raw("  ")];
    let title: Line = name.into_iter().chain(scene.lessons.iter().map(tab)).collect();
    let [left, right] = area.layout(&Layout::horizontal([Length(title.width() as u16), Fill(1)]));
    frame.render_widget(title, left);
    frame.render_widget(Line::raw(&scene.score).bold().right_aligned(), right);
}
