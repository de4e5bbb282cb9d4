//! A screen with a board: the words above it and below it, and the panels beside it.

use nim_play::scene::{LessonTab, Scene, Tone};
use nim_play::text;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span, Text};

use super::drawn::Drawn;
use super::style::{BLUE, GREEN, GREY, RED, WOOD, escaped, face, inset, wrapped};
use super::{board, keys, panels};

/// The most lines that any one text takes.
const TEXT_LINES: usize = 5;

pub fn draw(frame: &mut Frame, area: Rect, scene: &Scene, drawn: &mut Drawn) {
    let width = inset(area).width;
    let (board_width, board_height) = board::least_size(scene);
    let text = |text: Option<&str>| {
        let mut text = text
            .filter(|text| !text.is_empty())
            .map_or(Text::default(), |text| wrapped(text, width));
        text.lines.truncate(TEXT_LINES);
        text
    };
    let colour = match scene.tone {
        Tone::Plain => Color::Reset,
        Tone::Good => GREEN,
        Tone::Bad => RED,
    };
    let above = [
        with_warning(text(Some(&scene.rules)), scene, width),
        text(scene.lesson.as_deref()),
        table_of_values(scene),
    ];
    let mut below = [
        text(scene.coach.as_deref()).fg(BLUE),
        text(Some(&scene.headline)).bold().fg(colour),
        text(Some(&scene.detail)),
    ];
    let mut footer = keys::Footer::new(keys::of_scene(scene), keys::always(scene.language), width);

    let used = 1 + height_of(&above) + height_of(&below) + footer.height();
    let board_room = u64::from(area.height.saturating_sub(used));
    if board_room < board_height && footer.height() > 1 {
        // The list of keys has the one for leaving, and without it the footer may need a line less.
        footer = keys::Footer::new(keys::of_scene(scene), vec![keys::list(scene.language)], width);
    } else if board_room >= board_height.min(12) + 4 {
        // Where there is room, the detail keeps two lines, so that the board stays still.
        let [.., detail] = &mut below;
        detail.lines.resize(detail.height().max(2), Line::default());
    }
    let [title, above_area, middle, below_area, footer_area] = area.layout(&Layout::vertical([
        Length(1),
        Length(height_of(&above)),
        Fill(1),
        Length(height_of(&below)),
        Length(footer.height()),
    ]));
    draw_title(frame, inset(title), scene);
    draw_texts(frame, inset(above_area), above);
    draw_texts(frame, inset(below_area), below);

    // The list of moves gives way to a board that would otherwise be cut short.
    let is_grid = scene.board.rows().is_empty();
    let needs_the_room = board_width >= u64::from(area.width - panels::WIDTH) - 4
        && (is_grid || board_width <= area.width.into());
    let has_side = scene.binary_table.is_some() || scene.history.is_some() && !needs_the_room;
    let [table, side] = middle
        .layout(&Layout::horizontal([Fill(1), Length(if has_side { panels::WIDTH } else { 0 })]));
    board::draw(frame, table, scene, drawn);
    panels::draw(frame, side, scene);
    footer.draw(frame, inset(footer_area), drawn);
}

/// The `rules`, followed by the scene's warning as a banner, on their last line if it has room.
fn with_warning(rules: Text<'static>, scene: &Scene, width: u16) -> Text<'static> {
    let mut rules = rules.fg(GREY);
    if let Some(warning) = &scene.warning {
        let banner = format!(" {warning} ").bold().reversed().fg(RED);
        match rules.lines.last_mut() {
            Some(last) if last.width() + 1 + banner.width() <= width.into() => {
                last.spans.extend([" ".into(), banner])
            }
            _ => rules.push_line(banner),
        }
    }
    rules
}

/// What each size of row counts as, on two lines.
fn table_of_values(scene: &Scene) -> Text<'static> {
    let labels = [text!("table-size"), text!("table-value")].map(|label| scene.say(&label));
    let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let numbers = [Vec::from_iter(1..=scene.values.len() as u64), scene.values.clone()];
    let line = |(label, numbers): (&String, Vec<u64>)| {
        let cells: String = numbers.iter().map(|number| format!("{number:>3}")).collect();
        Line::raw(format!("{label:width$}{cells}")).fg(BLUE)
    };
    labels.iter().zip(numbers).filter(|_| !scene.values.is_empty()).map(line).collect()
}

fn height_of(texts: &[Text]) -> u16 {
    texts.iter().map(|text| text.height() as u16).sum()
}

/// Draws `texts` one beneath the other.
fn draw_texts(frame: &mut Frame, area: Rect, texts: impl IntoIterator<Item = Text<'static>>) {
    let mut y = area.y;
    for text in texts {
        let height = text.height() as u16;
        frame.render_widget(text, Rect { y, height, ..area }.intersection(area));
        y += height;
    }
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
    let score =
        [escaped(&scene.score)].into_iter().chain(scene.opponent.map(|one| face(one).into()));
    let score = score.collect::<Vec<_>>().join(" ");
    frame.render_widget(title, left);
    frame.render_widget(Line::raw(score).bold().right_aligned(), right);
}
