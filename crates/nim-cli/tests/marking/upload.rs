//! The way back to the course site: `--fill`, and `feedback.zip`.

use std::fs::File;
use std::io::read_to_string;

use zip::ZipArchive;

use crate::common::*;
use crate::downloads::*;

/// Each `<...>` is a change, with what the sheet held before the bar.
const CANVAS: &str = "Student,ID,Section,<Nim 2 (11),|>Nim (12)<,Current Score|>\n\
    ,,,<Manual Posting,|><,|>\n    Points Possible,,,<5.00,|>20.00<,(read only)|>\n\
    \"Example, Ann\",501,\"A\nB\",<4.00,,80.00|20.00>\r\n\"Sample, Ben\",502,A,<,\"1.00\",|5.00>\n\
    \"Muster, Cy\",503,=B,<EX,|>7<,|>\n\"Doe, Di\",1501, B ,<,|>3<,|>";

fn sides(sheet: &str) -> [String; 2] {
    [0, 1].map(|side| {
        let parts = sheet.split(['<', '>']).enumerate();
        parts
            .map(
                |(index, part)| {
                    if index % 2 == 0 { part } else { part.split('|').nth(side).unwrap() }
                },
            )
            .collect()
    })
}

fn canvas_class() -> Folder {
    class(&[
        ("ann_501_9000_report.pdf", b"%PDF"),
        ("ann_501_9001_nim.sh", PERFECT),
        ("ben_LATE_502_9003_nim-1.sh", TAKES_ONE),
        ("cy_503_9004_nim.sh", b"exit"),
        ("ed_9_9005_nim.sh", PERFECT),
    ])
}

fn fill(folder: &Folder, sheet: impl AsRef<[u8]>, flags: &str) -> Run {
    folder.write("sheet.csv", sheet);
    let common = "--up-to 4 --out m --force --fill sheet.csv --points 20";
    folder.run(&format!("gradebook --submissions class.zip {SH} {common} {flags}"), "")
}

/// The name and the first line of each file in `feedback.zip`.
fn feedback(folder: &Folder) -> Vec<String> {
    let mut zip = ZipArchive::new(File::open(folder.path("m/feedback.zip")).unwrap()).unwrap();
    let count = zip.len();
    let entry = |index| {
        let file = zip.by_index(index).unwrap();
        let name = file.name().unwrap().to_string();
        format!("{name} {}", read_to_string(file).unwrap().split_once(" of ").unwrap().0)
    };
    (0..count).map(entry).collect()
}

#[test]
fn canvas_gets_its_students_and_one_grade_back() {
    let folder = canvas_class();
    let [before, after] = sides(CANVAS);
    let run = fill(&folder, &before, "--grade-column nim");
    run.exits(0).notes("--fill-all): cy").notes("Replaced: Sample, Ben (502) (was 1.00)");
    run.notes("without a row: ed").notes("without a submission: Doe, Di (1501)");
    assert_eq!(folder.read("m/upload.csv"), after);
    assert_eq!(folder.read("sheet.csv"), before);
    let expected = [
        "ann_501_9001_nim.sh.txt ann: 100.00",
        "ben_LATE_502_9003_nim-1.sh.txt ben: 25.00",
        "cy_503_9004_nim.sh.txt cy: 0.00",
        "ed_9_9005_nim.sh.txt ed: 100.00",
    ];
    assert_eq!(feedback(&folder), expected);

    fill(&folder, &before, "--grade-column 'Nim (12)' --fill-all").exits(0);
    assert_eq!(folder.read("m/upload.csv"), after.replace("=B,7", "=B,0.00"));

    let excused = "Student,ID,Grade\nAnn,501,EX\n";
    fill(&folder, excused, "").exits(0).notes("Ann (501) (EX)");
    assert_eq!(folder.read("m/upload.csv"), excused);
}

#[test]
fn a_sheet_from_a_spreadsheet_keeps_its_separator_and_its_decimal_comma() {
    let folder = canvas_class();
    let [before, after] = sides(
        "\u{feff}<Week 3\r\n|>Student;ID;<Note;|>Grade\r\nMüller, Ann;501.0;<x;1,5|20,00>\r\nBen;502<|;5,00>",
    );
    fill(&folder, &before, "").exits(0);
    assert_eq!(folder.read("m/upload.csv"), after);
    fill(&folder, utf16(&before[3..].replace(';', "\t"), u16::to_le_bytes), "").exits(0);
    let with_commas = "Student,ID,Grade\r\n\"Müller, Ann\",501.0,\"20,00\"\r\nBen,502,\"5,00\"";
    assert_eq!(folder.read("m/upload.csv"), with_commas);
    fill(&folder, b"Student,ID,Grade\nM\xfcller,501,", "").refuses("save it as UTF-8");
}

#[test]
fn a_group_on_canvas_is_known_by_its_members_id() {
    let folder = class(&[("team_1_501_9001_nim.sh", PERFECT)]);
    let [before, after] = sides(
        "Student;ID;<Essay (11);|>Nim (12)\n    Points Possible;;<5,00;|>10,00\n\
         Example, Ann;501;<4,50;|20,00>\n",
    );
    fill(&folder, before, "--grade-column Nim").exits(0).notes("team_1 and Example, Ann (501)");
    assert_eq!(folder.read("m/upload.csv"), after);
    assert_eq!(feedback(&folder), ["teamno1_501_9001_nim.sh.txt team_1: 100.00"]);
}

#[test]
fn names_agree_however_a_site_spells_them() {
    let folder = class(&[
        ("oneilann_1_11_nim.sh", PERFECT),
        ("mu\u{308}llerbo_2_12_nim.sh", PERFECT),
        ("nez_cy3_question_7_13_nim.sh", PERFECT),
        ("山田花子_4_14_nim.sh", PERFECT),
        ("leeann_5_15_nim.sh", PERFECT),
    ]);
    let [before, after] = sides(
        "LastName,FirstName,ID,Grade\nO'Neil,Ann,1,<|20.00>\nMüller,Bo,2,<|20.00>\n\
         Núñez,Cy,3,<|20.00>\n山田,花子,4,<|20.00>\nLee,Anna,5,\n",
    );
    fill(&folder, before, "").exits(0).notes("the name does not: leeann and Lee (Anna)");
    assert_eq!(folder.read("m/upload.csv"), after);
}

/// Ann gets 5 of 20 points, and Ben all.
fn moodle_class() -> Folder {
    class(&[
        ("Ann_101_assignsubmission_file/nim.sh", TAKES_ONE),
        ("Ben_102_assignsubmission_file/nim.sh", PERFECT),
    ])
}

#[test]
fn moodle_fills_a_row_only_where_its_id_and_its_name_agree() {
    let folder = moodle_class();
    for sheet in [
        "Identifier,Full name,Grade,Online text\nParticipant 101,Ann,<|5.00>,Ben\nParticipant 102,Ben,<|20.00>,",
        "Identifier,Full name,Marker,Grade\nParticipant 101,Ann,Ben,<|5.00>\nParticipant 102,Ben,Ben,<|20.00>",
        "Identifier,Full name,Grade\nParticipant 101,Ann Lee,<|5.00>\nParticipant 102,Benno,",
    ] {
        let [before, after] = sides(sheet);
        fill(&folder, before, "").exits(0).notes("upload.csv before feedback.zip");
        assert_eq!(folder.read("m/upload.csv"), after);
    }
    let strangers = "Identifier,Full name,Grade,Online text\nParticipant 101,Zoe,,Ann\nParticipant 102,Yuri,,Ben";
    fill(&folder, strangers, "").refuses("names do not, as with Ann and Participant 101 (Zoe)");

    for (name, column, cell) in
        [("Participant", "Status", "Submitted"), ("Team A-Ann Lee", "Full name", "Ann Lee")]
    {
        let folder = class(&[(&format!("{name}_7_assignsubmission_file/nim.sh"), PERFECT)]);
        let [before, after] =
            sides(&format!("Identifier,{column},Grade\nParticipant 7,{cell},<|20.00>"));
        fill(&folder, before, "").exits(0);
        assert_eq!(folder.read("m/upload.csv"), after);
    }
}

#[test]
fn moodle_works_in_any_language_and_says_which_grades_are_locked() {
    let folder = moodle_class();
    let [before, after] = sides(
        "ID,\"Vollständiger Name\",Bewertung,Bestwertung,Änderbar\n\
         Teilnehmer/in101,Ann,<|\"5,00\">,\"10,00\",Ja\nTeilnehmer/in102,Ben,,\"10,00\",Nein\n",
    );
    let run = fill(&folder, before, "--grade-column Bewertung");
    run.exits(0).notes("out of 10").notes("Filled 1 mark").notes("change them: Teilnehmer/in102");
    assert_eq!(folder.read("m/upload.csv"), after);
    let scale = "ID,氏名,評点,評価尺度\n参加者 101,Ann,,\"否\n合\"\n参加者 102,Ben,,\"否\n合\"\n";
    fill(&folder, scale, "--grade-column 評点").refuses("on a scale");
}

#[test]
fn moodle_gets_its_worksheet_back() {
    let folder = class(&[
        ("Ann_1_assignsubmission_file_/nim.sh", PERFECT),
        ("Bø_2_assignsubmission_file/nim.sh", TAKES_ONE),
        ("Cy_3_assignsubmission_file_nim.sh", PERFECT),
        ("Di_4_assignsubmission_file_.zip", &zip(&[("nim.sh", PERFECT)])),
    ]);
    let [before, after] = sides(
        "\u{feff}Identifier,\"Full name\",Grade,\"Maximum Grade\"\n\"Participant 1\",Ann,<|20.00>,10.00\n\
         \"Teilnehmer/in2\",Bø,<|5.00>,10.00\n\"Participant 13\",Dee,,10.00\n",
    );
    fill(&folder, before, "").exits(0).notes("out of 10").notes("Participant 13 (Dee)");
    assert_eq!(folder.read("m/upload.csv"), after);
    let expected = [
        "Ann_1_assignsubmission_file_/feedback.txt Ann: 100.00",
        "Bø_2_assignsubmission_file/feedback.txt Bø: 25.00",
        "Cy_3_assignsubmission_file_/feedback.txt Cy: 100.00",
        "Di_4_assignsubmission_file_/feedback.txt Di: 100.00",
    ];
    assert_eq!(feedback(&folder), expected);
}

#[test]
fn a_groups_mark_goes_to_its_members_and_not_to_the_participant_of_its_number() {
    let folder = class(&[
        ("Team A_3_assignsubmission_file/nim.sh", PERFECT),
        ("Unlisted_4_assignsubmission_file/nim.sh", PERFECT),
    ]);
    let [before, after] = sides(
        "Identifier,Full name,Ryhmä,Grade\nParticipant 1,Ann,Team_A,<|20.00>\n\
         Participant 2,Bo,Team_A,<|20.00>\nParticipant 3,Cy,B,\nParticipant 4,Di,B,\n",
    );
    fill(&folder, before, "").exits(0);
    assert_eq!(folder.read("m/upload.csv"), after);
}

#[test]
fn a_sheet_that_cannot_be_filled_is_refused_before_anything_runs() {
    let folder = canvas_class();
    let [canvas, _] = sides(CANVAS);
    for (sheet, flags, cause) in [
        (&canvas[..], "", "no column \"Grade\"; give --grade-column one of Student, ID"),
        (&canvas, "--grade-column 'Current Score'", "lets nobody set"),
        (&canvas, "--grade-column ID", "name the students"),
        ("Student,ID,Nim (1),Nim (2)\nAnn,501,,", "--grade-column Nim", "several columns"),
        ("Student,ID,Grade\nAnn,1,", "", "matches nobody"),
        ("Student,ID,Grade\nExample, Ann,501,4", "", "line 2: it has more cells"),
        ("Student,ID,Grade\nBen,502,\n\"Ann,501,", "", "line 3: a quote is not closed"),
        ("", "", "it is empty"),
        (&canvas, "--grade-column Nim --submissions class", "fits both"),
    ] {
        fill(&folder, sheet, flags).refuses(cause);
        assert!(!folder.path("m").exists());
    }
    let command =
        format!("gradebook --submissions class {SH} --grade-column Nim --fill upload.csv");
    folder.write("upload.csv", &canvas);
    for (flags, cause) in [
        ("--points 20", "--out"),
        ("--out m", "--points"),
        ("--out m --points nan", "from 0.01"),
        ("--out . --points 20 --force", "is read by this run"),
    ] {
        folder.run(&format!("{command} {flags}"), "").refuses(cause);
    }
    assert_eq!(folder.read("upload.csv"), canvas);
}
