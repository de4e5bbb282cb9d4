//! Hand-ins, and the table that a teacher makes of them.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE_64, Engine};
use nim_play::{Action, Class, Language, Place, ProgressError, Table, WorkPlace, text};
use proptest::prelude::*;

use crate::player::{Player, date, seeded_cases};
use crate::tasks::{COINS, STRIP, task};

fn table(class: &Class) -> Table {
    class.table(Language::default(), date("2027-01-08"))
}

fn class_of(text: &str) -> (Class, String) {
    let mut class = Class::default();
    let report = class.add_all_in(text).iter().map(|sentence| format!("{sentence}\n")).collect();
    (class, report)
}

/// Each row as its name, its note and its cells.
fn rows(class: &Class) -> Vec<String> {
    let line = |row: &nim_play::table::PupilRow| {
        let cells = row
            .cells
            .iter()
            .map(|cell| format!(" | {} {}", cell.standing, cell.detail.as_deref().unwrap_or("")));
        format!("{} {}{}", row.name, row.note, cells.collect::<String>())
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    };
    table(class).rows.iter().map(line).collect()
}

fn five_steps() -> String {
    task(
        "Week%203",
        &[
            COINS,
            STRIP,
            "lesson=2",
            "puzzles&board=3,4,5",
            "game=kayles&board=6&opponent=expert&first=choose",
        ],
    )
}

/// Ada does every step well, but for one slip in the puzzle and the hints in the last game.
fn ada() -> Player {
    let mut ada = Player::pupil(&five_steps(), 1);
    ada.goes_to_step(1)
        .wins()
        .does(Action::NextStep)
        .taps(1, 1)
        .taps(1, 5)
        .taps(1, 9)
        .does(Action::CheckMap);
    ada.does(Action::NextStep).does(Action::SkipStep).wins().does(Action::Continue);
    ada.wins().does(Action::Continue).wins().does(Action::NextStep);
    ada.takes(1, 1).does(Action::Continue).does(Action::Continue).wins().does(Action::NextStep);
    ada.does(Action::GoFirst).wins_with_hints();
    ada
}

/// This pupil throws the first game away twice, and takes 6 for a trap.
fn dawdler(device: u64) -> Player {
    let mut pupil = Player::pupil(&five_steps(), device);
    pupil.goes_to_step(1).dawdles().does(Action::Rematch).dawdles();
    pupil.goes_to_step(2).taps(1, 1).taps(1, 7).does(Action::CheckMap).dawdles();
    pupil
}

const ADA: &str = "Ada | Won Tries: 1 | Map right Tries: 1 | Passed Tries: 2 | Won Tries: 2 · Mistakes: 1 | Won Tries: 1 · Hints: 9";

#[test]
fn every_verdict_comes_from_the_moves_and_marks() {
    let text = format!("{}\n{}", ada().hands_in("Ada"), dawdler(2).hands_in("Bo"));
    let (class, _) = class_of(&text);
    let bo = "Bo | Lost Tries: 2 · Mistakes: 2 | Wrong marks: 1. Missing: 2. Tries: 1 · Mistakes: 1 | Not started | Not started | Not started";
    assert_eq!(rows(&class), [ADA, bo]);
    assert_eq!(rows(&Class::from_json(&class.to_json()).unwrap()), [ADA, bo]);
}

#[test]
fn version_1_of_a_hand_in_and_of_a_class_opens_whole() {
    let (class, _) = class_of(include_str!("../data/hand-in-v1.txt"));
    assert_eq!(rows(&class), [ADA]);
    assert_eq!(rows(&Class::from_json(include_str!("../data/class-v1.json")).unwrap()), [ADA]);
    assert_eq!(Class::from_json(r#"{"version":2}"#).unwrap_err(), ProgressError::Newer(2));
    assert_eq!(Class::from_json("{").unwrap_err(), ProgressError::Damaged);
}

/// The hand-in `link` with other bytes, and the checksum that they need.
fn forged(link: &str, alter: impl Fn(&mut Vec<u8>)) -> String {
    let mut bytes = BASE_64.decode(link.split('.').nth(1).unwrap()).unwrap();
    alter(&mut bytes);
    let body = BASE_64.encode(bytes);
    let checksum = body
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("handin=1.{body}.{checksum:08x}")
}

#[test]
fn a_win_that_needs_a_slip_by_the_expert_or_another_board_is_not_believed() {
    let won_against = |step: &str| {
        let mut pupil = Player::pupil(&task("A", &[step]), 1);
        pupil.goes_to_step(1).takes(1, 1).takes(1, 1).takes(1, 2).hands_in("Cy")
    };
    let honest = won_against("board=4&max-take=3&opponent=human");
    assert_eq!(rows(&class_of(&honest).0), ["Cy | Won Tries: 1 · Mistakes: 1"]);
    for claimed in ["board=4&max-take=3&opponent=smart", "board=5&max-take=3&opponent=human"] {
        let link = forged(&honest, |bytes| {
            let start = bytes.windows(7).position(|word| word == b"board=4").unwrap();
            bytes[start..start + claimed.len()].copy_from_slice(claimed.as_bytes());
        });
        assert_eq!(rows(&class_of(&link).0), [format!("Cy | {}", text!("standing-impossible"))]);
    }
}

#[test]
fn a_hand_in_counts_once_a_later_one_wins_in_any_order_and_namesakes_stay_two() {
    let mut first = dawdler(1);
    let earlier = first.hands_in("Sam");
    let later = first.goes_to_step(1).does(Action::Rematch).wins().hands_in("Sam");
    let namesake = dawdler(2).hands_in("Sam");
    let (forwards, report) =
        class_of(&[&earlier, &earlier, &namesake, &later].map(String::as_str).join(" "));
    assert_eq!(
        report,
        "New pupils: 2.\nLater work that replaces earlier work: 1.\nAlready here, or older than what is here: 1.\n"
    );
    assert_eq!(rows(&forwards), rows(&class_of(&format!("{namesake} {later} {earlier}")).0));
    assert!(rows(&forwards)[0].starts_with("Sam Latest of 2 hand-ins. | Won Tries: 3"));
    assert!(rows(&forwards)[1].starts_with("Sam (2) | Lost"));
}

#[test]
fn a_wrapped_link_is_mended_a_cut_one_is_named_and_the_rest_are_read() {
    let [ada, bo, cy, di] = [(1, "Ada"), (2, "Bo"), (3, "Cy"), (4, "Di")]
        .map(|(device, name)| dawdler(device).hands_in(name));
    let wrapped: String = ada
        .as_bytes()
        .chunks(5)
        .map(|line| format!("> {}\r\n", String::from_utf8_lossy(line)))
        .collect();
    let (cut, filtered) = (&bo[..bo.len() / 2], cy.replace('=', "%3D"));
    let chat = format!(
        "[09:41] https://example.org/nim/#{wrapped}\n[09:42] Bo: #{cut}… read more\n\
         https://filter.example/?url=https%3A%2F%2Fexample.org%2F%23{filtered}&data=1\n\"Di\",\"#{di}\"\nhandin=1.A handin=7.AAAA"
    );
    let (class, report) = class_of(&chat);
    assert_eq!(
        table(&class).rows.iter().map(|row| &row.name).collect::<Vec<_>>(),
        ["Ada", "Cy", "Di"]
    );
    let faults = [
        text!("hand-in-is-cut", name = "Bo"),
        text!("hand-in-is-unreadable", number = 5_u32),
        text!("hand-in-is-newer", number = 6_u32),
    ];
    assert!(faults.iter().all(|fault| report.contains(&fault.to_string())), "{report}");
    assert_eq!(class_of("hello").1.trim(), text!("hand-ins-none").to_string());
}

#[test]
fn a_name_stays_text_in_the_csv() {
    let link = dawdler(1).hands_in("=1+1,\"@x\"\u{202e}");
    let csv = table(&class_of(&link).0).to_csv(Language::default());
    assert!(
        csv.lines()
            .nth(1)
            .unwrap()
            .starts_with(r#""'=1+1,'""@x""\u{202e}","","Lost","2","2","0","#),
        "{csv}"
    );
}

#[test]
fn the_commonest_mistake_counts_each_pupil_once_and_is_played_through_without_a_name() {
    let mut other = Player::pupil(&five_steps(), 9);
    (0..3).for_each(|_| _ = other.goes_to_step(1).does(Action::Rematch).takes(1, 3).dawdles());
    let links = [dawdler(1).hands_in("Ada"), dawdler(2).hands_in("Bo"), other.hands_in("Cy")];
    let (words, place) = table(&class_of(&links.join(" ")).0).mistake.unwrap();
    assert_eq!(words, "2 pupils, in step 1. On 10 they could have won, but chose: Take 1 coin.");
    let mut teacher = Player::at("class");
    teacher.visits(place).sees("You took 1 coin.").does_not_see("Ada");
    teacher.does(Action::Continue).does(Action::Continue).wins().sees(text!("retry-won"));
}

#[test]
fn a_cell_opens_the_pupils_map_and_each_of_their_tries() {
    let code = table(&class_of(&dawdler(1).hands_in("Bo")).0).rows.remove(0).code;
    let work = |step| Place::Work(WorkPlace { code: code.clone(), step, mistake: None });
    let mut teacher = Player::at("class");
    teacher
        .visits(work(1))
        .sees("no trap: 6. Traps without a mark: 4 · 8.")
        .does(Action::NextStep)
        .sees("Bo: try 1 of 1");
    teacher.visits(work(0)).does(Action::NextStep).sees("Bo: try 2 of 2").sees("Bo took 1 coin.");
    assert_eq!(teacher.reloaded().does(Action::Done).0.place(), Place::Class);
}

#[test]
fn however_long_a_pupil_works_the_link_fits_and_the_counts_stay_true() {
    let mut pupil = ada();
    pupil.goes_to_step(1);
    (0..150).for_each(|_| _ = pupil.does(Action::Rematch).dawdles());
    let link = pupil.hands_in("Ada");
    assert!(link.len() <= 1_900, "{}", link.len());
    assert_eq!(
        rows(&class_of(&link).0),
        [ADA.replacen("Tries: 1", "Tries: 151 · Mistakes: 150", 1)]
    );
}

#[test]
fn a_pupil_who_could_get_help_in_the_middle_of_a_task_without_it_is_noted() {
    let note_after = |detour: &dyn Fn(&mut Player)| {
        let mut pupil = Player::pupil(&(task("A", &[COINS]) + "&no-help"), 1);
        let step = pupil.goes_to_step(1).takes(1, 2).0.place();
        detour(pupil.goes_to_step(0));
        pupil.visits(step).wins();
        table(&class_of(&pupil.hands_in("Ed")).0).rows.remove(0).note
    };
    let noted = text!("class-has-left").to_string();
    assert_eq!(note_after(&|pupil| _ = pupil.does(Action::Done)), noted);
    assert_eq!(note_after(&|pupil| _ = pupil.hands_in("Ed")), noted);
    assert_eq!(note_after(&|pupil| _ = pupil.opens(&task("B", &[COINS]))), noted);
    assert_eq!(note_after(&|pupil| _ = pupil.opens(COINS)), "");
}

#[test]
fn a_game_that_is_left_and_taken_up_again_is_one_try() {
    let mut pupil = Player::pupil(&task("A", &[COINS, COINS, "lesson=2"]), 1);
    pupil.goes_to_step(1).takes(1, 2).goes_to_step(2).goes_to_step(1).wins();
    pupil.goes_to_step(3).does(Action::SkipStep).does(Action::SkipStep);
    let rows_before = pupil.rows();
    let longer = if rows_before[0] > rows_before[1] { 1 } else { 2 };
    pupil.takes(longer, rows_before[0].abs_diff(rows_before[1]));
    pupil.does(Action::PreviousStep).does(Action::SkipStep).wins().does(Action::Continue).wins();
    let (class, _) = class_of(&pupil.hands_in("Ed"));
    assert_eq!(rows(&class), ["Ed | Won Tries: 1 | Not started | Passed Tries: 2"]);
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn no_forged_byte_makes_the_table_or_a_cell_panic(index: prop::sample::Index, byte: u8) {
        let link = forged(include_str!("../data/hand-in-v1.txt"), |bytes| *index.get_mut(bytes) = byte);
        let mut teacher = Player::at("class");
        for row in table(&class_of(&link).0).rows {
            for step in 0..row.cells.len() {
                teacher.visits(Place::Work(WorkPlace { code: row.code.clone(), step, mistake: None })).view();
            }
        }
    }
}
