//! Whatever can happen, in any order and on any screen, with each state drawn in colour and without.

use nim_play::menu::Control;
use nim_play::{BotTurn, Language};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use ratatui::style::Color;

use super::*;

#[derive(Clone, Debug)]
enum Input {
    Key(KeyCode),
    Mouse(MouseEventKind, u16, u16),
    Resize(u16, u16),
    /// An action that may be meant for another screen.
    Action(Action),
    /// The pause after a computer's move ends.
    PauseEnds,
    /// A bot answers the oldest question that it has been asked.
    BotAnswers,
}

fn any_action() -> impl Strategy<Value = Action> {
    use Action::*;
    let plain = vec![
        Take,
        Continue,
        Hint,
        Undo,
        Coach,
        GoFirst,
        GoSecond,
        SkipStep,
        PreviousStep,
        NextLesson,
        Rematch,
        SwapSeats,
        NewBoard,
        NextStep,
        Review,
        Previous,
        Next,
        NextMistake,
        Done,
        CheckMap,
        LargerMap,
        ChangeRule,
        Share,
        ClearMap,
        Open(Place::Menu),
        Open(Place::Custom),
        Play,
        Open(Place::Game(0)),
        Open(Place::Puzzles),
        Open(Place::today(test_day())),
        Open(Place::Map("explore&game=chomp&board=4,4".into())),
    ];
    prop_oneof![
        6 => select(plain),
        1 => (0..12_usize).prop_map(PlayCard),
        1 => (0..9_usize).prop_map(|number| Open(Place::Lesson(number))),
    ]
}

fn any_input() -> impl Strategy<Value = Input> {
    let characters = "0123456789,-abcfhlmnrstuvx?é\u{1b}漢".chars().map(Char);
    let keys: Vec<_> = characters.chain([Left, PageUp, PageDown, Home, Esc, Backspace]).collect();
    let mouse = select(vec![CLICK, MouseEventKind::Moved, MouseEventKind::ScrollDown]);
    let size = prop_oneof![(0..70_u16, 0..20_u16), (60..100_u16, 18..30_u16)];
    prop_oneof![
        6 => select(keys).prop_map(Input::Key),
        10 => select(vec![Enter, Enter, Char('m'), Up, Down, Right, End]).prop_map(Input::Key),
        3 => (mouse, 0..80_u16, 0..24_u16).prop_map(|(kind, x, y)| Input::Mouse(kind, x, y)),
        1 => size.prop_map(|(width, height)| Input::Resize(width, height)),
        3 => any_action().prop_map(Input::Action),
        1 => Just(Input::PauseEnds),
        2 => Just(Input::BotAnswers),
    ]
}

fn start(choice: u64) -> Player {
    match choice {
        0 => against_smart("1,2"),
        1 => in_game("0,18446744073709551615,7,300", Take::HalfDown, Kind::Human),
        2 => in_game(&"3,9,".repeat(40), Take::Primes, Kind::Human),
        3 => against_smart("47"),
        4 => in_relative("kayles", "60,3", "easy".parse().unwrap()),
        5 => in_relative("wythoff", "30,28", "hard".parse().unwrap()),
        6 => at_menu(7),
        _ => {
            // The bot is about to win behind the menu.
            let mut player = in_game("1,1", Take::Any, Kind::Bot);
            player.types("\nm");
            player
        }
    }
}

/// Checks that the screen has no control character, and is the same without its colours.
fn check_drawing(player: &mut Player) {
    let mut coloured = player.draw(true);
    assert!(!coloured.content().iter().any(|cell| cell.symbol().contains(char::is_control)));
    coloured.content.iter_mut().for_each(|cell| _ = cell.set_fg(Color::Reset).set_bg(Color::Reset));
    assert_eq!(player.draw(false), coloured);
}

/// Checks that no word has a plain vowel, which none from the pseudo-language has.
fn check_words(player: &mut Player) {
    let View::Menu(menu) = player.screen.app.view() else { return assert_no_word_but(player, "") };
    // What has been typed is shown as it is, and so is each language's name.
    let own_words = menu.lines.iter().map(|line| match &line.control {
        Control::Text { text, .. } => text.clone(),
        _ => String::new(),
    });
    let names = Language::all().map(|language| language.name().into());
    assert_no_word_but(player, &own_words.chain(names).collect::<String>());
}

fn assert_no_word_but(player: &mut Player, allowed: &str) {
    let screen = player.text();
    // A lone letter is a key, or part of a face.
    let words = screen.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
    let mut escaped = words
        .filter(|word| word.contains(|c| "aeiouyAEIOUY".contains(c)) && !allowed.contains(word));
    assert_eq!(escaped.next(), None, "\n{screen}");
}

#[test]
fn without_colour_the_same_is_shown() {
    for mut player in (0..8).map(start) {
        assert!(player.draw(true).content().iter().any(|cell| cell.fg != Color::Reset));
        check_drawing(player.types("c"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(1901),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// An error would end the program.
    #[test]
    fn nothing_panics_or_fails_or_has_a_word_from_outside_the_catalogue(choice in 0..11_u64, inputs in prop::collection::vec(any_input(), 0..50)) {
        let mut player = start(choice);
        let mut questions: Vec<BotTurn> = Vec::new();
        for input in inputs {
            questions.extend(player.screen.app.take_bot_turn());
            match input {
                Input::Key(key) => player.screen.press(key).unwrap(),
                Input::Mouse(kind, x, y) => player.mouse(kind, x, y),
                Input::Resize(width, height) => player.size = (width, height),
                Input::Action(action) => player.screen.act(&action).unwrap(),
                Input::PauseEnds => player.screen.act(&Action::EndPause).unwrap(),
                Input::BotAnswers if questions.is_empty() => player.screen.idle(),
                Input::BotAnswers => {
                    let asked = questions.remove(0).position;
                    let answer = asked.legal_moves().last().unwrap();
                    player.screen.play_bot_answer(asked, Ok(answer)).unwrap();
                }
            }
            player.screen.app.language = Language::PSEUDO;
            check_drawing(&mut player);
            check_words(&mut player);
        }
    }
}
