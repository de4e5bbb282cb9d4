//! The words above and below a board. In a small window, the least needed give way to the board.

use nim_play::scene::{Scene, Tone};
use nim_play::text;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Text};

use super::board;
use super::keys::{self, Footer, Key};
use super::style::{BLUE, GREEN, GREY, RED, wrapped};

/// The most lines that any one text takes.
const TEXT_LINES: usize = 7;
/// The tallest board of rows for which the rule is left out. Any other board scrolls instead.
const TALLEST_WHOLE_ROWS: u64 = 10;
/// The lines that a board needs if it scrolls.
const SCROLLING_BOARD: u64 = 5;

/// The lines that are kept for the words beneath a board and for the keys, where there is room.
const STEADY_LINES: u16 = 5;

pub struct Words {
    pub above: Text<'static>,
    pub below: Text<'static>,
    pub footer: Footer,
}

/// What is left out to make room. Each step leaves out what the earlier ones do.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Omitted {
    Nothing,
    /// The blank lines that keep the board still from turn to turn.
    Padding,
    Instruction,
    /// The list of keys has those that the footer lacks.
    ThirdLineOfKeys,
    SecondLineOfKeys,
    Rule,
    /// The coach's line, where the bundles show the same.
    Coach,
    /// A lesson's text, for as long as a hint or an explanation stands in for it.
    Lesson,
}

impl Words {
    /// As many of the words of `scene` as leave room for its board, in so many columns and lines.
    pub fn fitting(scene: &Scene, width: u16, height: u16) -> Self {
        use Omitted::*;
        let (_, whole) = board::least_size(scene);
        let is_kept_whole = !scene.board.rows().is_empty() && whole <= TALLEST_WHOLE_ROWS;
        let least = if is_kept_whole { whole } else { whole.min(SCROLLING_BOARD) };
        let leaving = |(omitted, board): (Omitted, u64)| {
            let words = Self::new(scene, width, omitted);
            (u64::from(height.saturating_sub(words.height())) >= board).then_some(words)
        };
        // A board that must scroll anyway is not worth the second line of keys.
        let steps = [
            (Nothing, whole.min(12) + 2),
            (Padding, whole),
            (Instruction, whole),
            (ThirdLineOfKeys, whole),
            (SecondLineOfKeys, whole),
            (ThirdLineOfKeys, least.max(whole.min(TALLEST_WHOLE_ROWS))),
            (SecondLineOfKeys, least),
            (Rule, least),
            (Coach, least),
        ];
        steps.into_iter().find_map(leaving).unwrap_or_else(|| Self::new(scene, width, Lesson))
    }

    fn new(scene: &Scene, width: u16, omitted: Omitted) -> Self {
        let (mut below, footer) = (below(scene, width, omitted), footer(scene, width, omitted));
        if omitted == Omitted::Nothing {
            let steady =
                STEADY_LINES.saturating_sub(footer.height()) + u16::from(scene.coach.is_some());
            below.lines.resize(below.height().max(steady.into()), Line::default());
        }
        Self { above: above(scene, width, omitted), below, footer }
    }

    fn height(&self) -> u16 {
        (self.above.height() + self.below.height()) as u16 + self.footer.height()
    }
}

fn above(scene: &Scene, width: u16, omitted: Omitted) -> Text<'static> {
    let rule = paragraph(Some(&scene.rules).filter(|_| omitted < Omitted::Rule), width);
    let is_explaining = !scene.detail.is_empty() && Some(&scene.detail) != scene.last_move.as_ref();
    let lesson = scene.lesson.as_ref().filter(|_| omitted < Omitted::Lesson || !is_explaining);
    stacked([with_warning(rule, scene, width), paragraph(lesson, width), table_of_values(scene)])
}

fn below(scene: &Scene, width: u16, omitted: Omitted) -> Text<'static> {
    let colour = match scene.tone {
        Tone::Plain => Color::Reset,
        Tone::Good => GREEN,
        Tone::Bad => RED,
    };
    let has_bundles = scene.board.rows().iter().any(|row| !row.bundles.is_empty());
    let coach = scene.coach.as_ref().filter(|_| omitted < Omitted::Coach || !has_bundles);
    let how = scene.choosing.as_ref().filter(|how| how.is_shown && omitted < Omitted::Instruction);
    stacked([
        paragraph(coach, width).fg(BLUE),
        paragraph(Some(&scene.headline), width).bold().fg(colour),
        paragraph(how.map(|how| &how.by_keys), width).fg(BLUE),
        paragraph(Some(&scene.detail), width),
    ])
}

fn paragraph(words: Option<&String>, width: u16) -> Text<'static> {
    let words = words.filter(|words| !words.is_empty());
    words.into_iter().flat_map(|words| wrapped(words, width)).take(TEXT_LINES).collect()
}

fn footer(scene: &Scene, width: u16, omitted: Omitted) -> Footer {
    let mut last = Vec::from_iter(Key::of_offer(&scene.back, scene.language));
    last.extend(if omitted < Omitted::Instruction {
        keys::always(scene.language)
    } else {
        vec![keys::list(scene.language)]
    });
    let most_lines = match omitted {
        _ if omitted >= Omitted::SecondLineOfKeys => 1,
        Omitted::ThirdLineOfKeys => 2,
        _ => 3,
    };
    Footer::new(keys::of_scene(scene), last, width, most_lines)
}

/// The `texts` one beneath the other, each in its own style.
fn stacked(texts: impl IntoIterator<Item = Text<'static>>) -> Text<'static> {
    let lines = |Text { lines, style, .. }| {
        lines
            .into_iter()
            .map(move |line: Line<'static>| Line { style: style.patch(line.style), ..line })
    };
    texts.into_iter().flat_map(lines).collect()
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
