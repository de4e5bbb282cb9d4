//! A zero is the student's own, or it is flagged, and an exception can mend it.

use serde_json::json;

use crate::common::bots::PERFECT_SH;
use crate::common::*;
use crate::downloads::*;

const TALKS: &[u8] = b"read n; echo I take $n";

#[test]
fn those_who_could_not_be_heard_are_listed_apart_with_a_remedy() {
    let large_only = PERFECT_SH.replace("echo", "[ ${n%%]*} -lt 3 ] && exit; echo");
    let folder = class(&[
        ("bad/nim.sh", TAKES_ONE),
        ("from0/nim.sh", PERFECT_SH.replace("echo", "echo 0").as_bytes()),
        ("large/nim.sh", large_only.as_bytes()),
        ("talks/nim.sh", TALKS),
        ("two/a.sh", PERFECT),
        ("two/b.sh", PERFECT),
        ("zero/report.pdf", b"%PDF"),
    ]);
    let flagged: Vec<_> =
        entrants(&folder, "class", SH).iter().map(|one| one["needs_review"].clone()).collect();
    assert_eq!(flagged, [false, true, true, true, true, true]);
    let run = folder.run(&format!("gradebook --submissions class {SH} --up-to 4 --out m"), "");
    run.exits(0).shows(&[
        "\nbad ",
        "No usable program",
        "\nzero ",
        "--main",
        "\ntwo ",
        "--ask and --reply",
        "\ntalks ",
        "--at-least 3",
        "\nlarge ",
        "--rows-from 0",
        "\nfrom0 ",
        "--exceptions",
    ]);
    assert!(!run.out.contains("this class") && !run.err.contains("this class"));
    assert!(folder.read("m/marks.csv").contains(",class/bad,false\n"));
    assert!(
        folder.read("m/talks.txt").contains("review")
            && !folder.read("m/bad.txt").contains("review")
    );
}

#[test]
fn a_class_that_cannot_be_heard_is_said_to_be_so_before_the_end() {
    let folder = class(&[("a.sh", TALKS), ("b.sh", TALKS), ("c.sh", TALKS)]);
    let command = format!("gradebook --submissions class {SH} --up-to 4 --player smart");
    folder.run(&command, "").exits(0).shows(&["None of the 3 programs could be heard", "smart"]);
    folder.run(&format!("{command} --json"), "").notes("None of the 3 programs");

    folder.write("class/c.sh", "cat >/dev/null");
    let mut child = folder.spawn(&format!("{command} --timeout 600"));
    assert!(read_until(&mut child.stderr, '\n').contains("could not be heard"));
    signal(child.id(), "TERM");
    finish(child, "");
}

#[test]
fn a_tournament_that_is_stopped_at_once_says_so() {
    let folder = class(&[("a.sh", b"kill -s TERM $PPID; cat >/dev/null")]);
    let run =
        folder.run(&format!("tournament --submissions class {SH} --player smart --no-sandbox"), "");
    assert_eq!(run.notes("there are no standings").out, "");
}

#[test]
fn an_exception_mends_one_student_and_no_other() {
    let folder = class(&[
        ("ann_1_1_nim.sh", PERFECT),
        ("ben_2_2_nim.sh", TALKS),
        ("cy_3_3_new.sh", PERFECT),
        ("cy_3_4_old.sh", TAKES_ONE),
        ("di_4_5_nim.sh", b"echo 'sed s/.*/0\\ 1/ -u' >made"),
    ]);
    let plain = "id,name,main,build,run,ask,reply,rows-from\n\
        2,,,,,{board}\\n,take (?<take>\\d+),\n,Cy,new.sh\n4,,,sh {},sh made,,,0\n";
    let saved =
        format!("\u{feff}Week 3\r\n\r\n{}", plain.replace(',', ";").replace("\n2;", "\n2.0;"));
    for text in [plain, &saved] {
        folder.write("odd.csv", text);
        assert_eq!(rights(&folder, &format!("{SH} --exceptions odd.csv")), [4, 4, 4, 1]);
    }
    folder.write("odd.csv", "name,ask,reply,main\nann,-,-\ncy,-,-,new.sh\ndi,,(?<take>x)");
    let talks = r"--ask '{board}\n' --reply 'take (?<take>\d+)' --exceptions odd.csv";
    assert_eq!(json!(rights(&folder, &format!("{SH} {talks}"))), json!([4, 4, 4, 0]));
}

#[test]
fn an_exception_that_cannot_apply_is_refused() {
    let folder = class(&[("ann_1_1_nim.sh", PERFECT), ("ann_2_2_nim.sh", PERFECT)]);
    let run = |text| {
        folder.write("odd.csv", text);
        folder
            .run(&format!("gradebook --submissions class {SH} --up-to 1 --exceptions odd.csv"), "")
    };
    for (text, cause) in [
        ("id,main\n1,a\n3,a", "line 3: no student has the id \"3\""),
        ("name,main\nbo,a", "no student has the name \"bo\""),
        ("name,main\nann,a", "several students have the name"),
        ("id,main\n1,a\n1,b", "line 3: it names the same student as line 2"),
        ("id,main\n,a", "line 2 has neither"),
        ("who,main\n1,a", "no column \"id\" or \"name\""),
        ("id,command\n1,a", "none of the columns"),
        ("id,ask\n1,{board}", "line 2: ask and reply go together"),
        ("id,run\n1,sh 'a", "line 2: run: "),
        ("id,run\n1,-", "line 2: run cannot be taken away"),
    ] {
        run(text).refuses(cause);
    }
    run("id,main,biuld\n1,nim.sh,make").exits(0).notes("ignored \"biuld\"");
}

#[test]
fn feedback_shows_none_of_the_teachers_folders() {
    let folder = class(&[("a/nim.sh", b"echo \"at $0: oops\" >&2; exit 1")]);
    let elsewhere = Folder::new();
    elsewhere.write("wrapper.sh", ". \"$1\"");
    folder.write("list.csv", "name,command\nlisted,sh class/a/nim.sh");
    let [here, there] = [&folder, &elsewhere].map(|own| own.path("").canonicalize().unwrap());
    let [here, there] = [here, there].map(|path| path.display().to_string());
    let entrants = format!(
        "--submissions class --run 'sh {there}/wrapper.sh ./{{}}' --roster {here}/list.csv \
         --build \"sh -c 'cat {there}/wrapper.sh'\" --bot 'sh {{}}' {here}/class/a/nim.sh"
    );
    folder.run(&format!("gradebook {entrants} --up-to 1 --out m"), "").exits(0);
    for (name, command) in
        [("a", "sh wrapper.sh"), ("nim", "sh class/a/nim.sh"), ("listed", "sh class")]
    {
        let text = folder.read(&format!("m/{name}.txt"));
        assert!(
            text.contains(command) && !text.contains(&here) && !text.contains(&there),
            "{text}"
        );
    }
}
