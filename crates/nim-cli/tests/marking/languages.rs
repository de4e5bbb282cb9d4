//! Programs in the languages that students hand in: one for each row of the manual's table, and
//! those that the wrapper and the Gradescope example must reach.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::common::bots::write_with_folders;
use crate::common::*;

const CHOOSE: &str = "def choose(board):
    total = 0
    for size in board: total ^= size
    moves = [(row, n - (n ^ total)) for row, n in enumerate(board, 1) if n ^ total < n]
    return moves[0] if moves else (board.index(max(board)) + 1, 1)
";
const BOT: &str = "import json, sys
for line in sys.stdin:
    print(*choose(json.loads(line)['board']), flush=True)
";
const SAY: &str = "row, take = choose(board)\nprint(f'I take {take} from heap {row}')\n";
const MARBLES: &str = "import random
pile = random.randint(10, 100)
is_smart = MODE
print('Smart mode' if is_smart else 'Stupid mode')
while pile > 1:
    take = pile + 1 - 2 ** (pile.bit_length() - 1)
    take = take if is_smart and take <= pile // 2 else 1
    print(f'The pile has {pile}. I take {take}.')
    pile -= take + int(input('You take: '))
";
const C_CHOOSE: &str = "int choose(int pile) { return pile; }\n";
const C_MAIN: &str = r#"#include <stdio.h>
#include "nim.h"
int main(void) {
  char line[200];
  int pile;
  while (fgets(line, sizeof line, stdin) && sscanf(line, "{\"board\":[%d", &pile) == 1) {
    printf("%d\n", choose(pile));
    fflush(stdout);
  }
}
"#;
const RACKET_GAME: &str = r#"#lang racket/base
(define (NIM board players) (printf "I take ~a from row 1\n" (length (car board))))
"#;
const TWO_SCANNERS: &str = r#"public class Nim {
    static int ask() { return new java.util.Scanner(System.in).nextInt(); }
    public static void main(String[] arguments) { System.out.println("I take " + (ask() - ask()) % 4); }
}
"#;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The files of a perfect student for the row that has these words, and the boards to ask them.
fn student(row: &str) -> (Vec<(&'static str, String)>, &'static str) {
    let python = |rest: &str| (vec![("nim.py", format!("{CHOOSE}{rest}"))], "--up-to 2,3");
    let talks = |read: &str| python(&format!("board = {read}\n{SAY}"));
    let pile = |files: &[(&'static str, &str)]| {
        (files.iter().map(|&(name, text)| (name, text.into())).collect(), "--up-to 4")
    };
    let marbles = |mode| (vec![("nim.py", MARBLES.replace("MODE", mode))], "");
    let header = "int choose(int pile);\n";
    match row {
        _ if row.contains("several files") => {
            let main = format!("from util import choose\n{BOT}");
            (vec![("nim-1.py", main), ("util-2.py", CHOOSE.into())], "--up-to 2,3")
        }
        _ if row.contains("bot in Python") => python(BOT),
        _ if row.contains("Python function") => python("input()"),
        _ if row.contains("bot in C") => {
            pile(&[("a-1.c", C_MAIN), ("b.c", C_CHOOSE), ("nim.h", header)])
        }
        _ if row.contains("C function") => pile(&[("nim (1).c", C_CHOOSE)]),
        _ if row.contains("bot in Java") => {
            let bot = fs::read_to_string(root().join("examples/Bot.java")).unwrap();
            (vec![("Bot-1.java", bot)], "--up-to 2,3")
        }
        _ if row.contains("on one line") => talks("list(map(int, input().split()))"),
        _ if row.contains("how many rows") => talks("[int(input()) for _ in range(int(input()))]"),
        _ if row.contains("a list") => talks("eval(input())"),
        _ if row.contains("only the new board") => python(
            "board = list(map(int, input().split()))\nprint('Now:', board)\n\
             row, take = choose(board)\nboard[row - 1] -= take\nprint('Now:', board)",
        ),
        _ if row.contains("empty row") => {
            python(&BOT.replace("print", "assert '0' not in line; print"))
        }
        _ if row.contains("from 0") => {
            python(&format!("one = choose\nchoose = lambda b: (one(b)[0] - 1, one(b)[1])\n{BOT}"))
        }
        _ if row.contains("moves first") => {
            (vec![("nim.py", "print('I take', (int(input()) - int(input())) % 4 or 1)".into())], "")
        }
        _ if row.contains("draws") => python(
            "board = list(map(int, input().split()))\nrow, take = choose(board)\n\
             board[row - 1] -= take\nfor row, n in enumerate(board, 1): print(f'Row {row}:', 'X ' * n)",
        ),
        _ if row.contains("Racket") => (vec![("nim.rkt", RACKET_GAME.into())], "--up-to 2"),
        _ if row.contains("smart or") => marbles("random.random() < 0.5"),
        _ if row.contains("its own pile") => marbles("True"),
        _ => panic!("no program for the row {row}"),
    }
}

/// A folder with a download from Canvas of one student, and with the teacher's own files.
fn download(files: &[(&str, String)]) -> Folder {
    let folder = Folder::new();
    for (index, (name, text)) in files.iter().enumerate() {
        write_with_folders(&folder, &format!("class/ann_501_{index}_{name}"), text);
    }
    let wrapper = fs::read(root().join("examples/wrapper.py")).unwrap();
    write_with_folders(&folder, "examples/wrapper.py", wrapper);
    folder.write("driver.c", C_MAIN);
    folder.write("nim.h", "int choose(int pile);\n");
    folder
}

#[track_caller]
fn gets_full_marks(folder: &Folder, flags: &str) {
    let run =
        folder.run(&format!("gradebook --submissions class --decisive --timeout 30 {flags}"), "");
    assert!(run.out.contains("ann   100.00") && !run.out.contains("review"), "{flags}\n{run:?}");
}

#[test]
#[ignore = "needs python3, gcc, Java and Racket"]
fn each_row_of_the_manuals_table_marks_its_program() {
    let manual = fs::read_to_string(root().join("docs/marking.md")).unwrap();
    let table = manual.lines().skip_while(|line| !line.starts_with("| what my students"));
    let rows: Vec<_> = table.skip(2).take_while(|line| line.starts_with('|')).collect();
    assert!(rows.len() > 10);
    for row in rows {
        let (words, flags) = row.trim_end_matches(['`', ' ', '|']).split_once(" | `").unwrap();
        let (files, boards) = student(words);
        let run = if flags.contains("--run") { "" } else { "--run 'python3 {}'" };
        gets_full_marks(&download(&files), &format!("{run} {flags} {boards}"));
    }
}

#[test]
#[ignore = "needs Java"]
fn two_scanners_each_get_their_line() {
    let flags =
        r"--build 'javac {}' --run 'java Nim' --max-take 3 --up-to 3 --ask '{board+1}\n1\n'";
    let folder = download(&[("Nim.java", TWO_SCANNERS.into())]);
    gets_full_marks(&folder, &format!(r"{flags} --reply 'take (?<take>\d+)'"));
}

#[test]
#[ignore = "needs python3"]
fn the_wrapper_reaches_a_function_behind_any_game() {
    let indented = CHOOSE.replace('\n', "\n    ");
    for text in [
        format!("while True:\n    try: int(input()); break\n    except: pass\n{CHOOSE}"),
        format!("{CHOOSE}try: rows = int(input())\nexcept Exception: pass\nprint(rows)"),
        format!("import sys\nwhile sys.stdin.readline() != 'q': print('?')\n{CHOOSE}"),
        format!("import sys, time\n{CHOOSE}time.sleep(600)\nint(sys.argv[1])\nsys.exit(1)"),
        format!("rows = int(input())\nprint(rows)\n{CHOOSE}"),
        format!(
            "calls = 0\n{}def main(): choose(input())\nmain()",
            CHOOSE.replace("    total = 0", "    global calls; calls += 1; total = 0")
        ),
        format!("try: one = int(input())\nexcept: one = 1\n{}", CHOOSE.replace(", 1)", ", one)")),
        format!("if __name__ == '__main__':\n    {indented}input()"),
        format!("try:\n    input()\n    {indented}\nexcept EOFError: pass"),
        format!(
            "exit()\nwhile True:\n    try: int(input())\n    except ValueError: pass\n{CHOOSE}"
        ),
        "from game import choose".into(),
    ] {
        let folder = download(&[("nim.py", text), ("game.py", format!("input()\n{CHOOSE}"))]);
        gets_full_marks(
            &folder,
            "--run 'python3 examples/wrapper.py {}' --main nim.py --up-to 2,3",
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn a_function_that_reads_what_a_skipped_game_sets_is_at_fault() {
    let choose =
        "def choose(board):\n    try: return board[0] % (most[0] + 1) or 1\n    except: return 1\n";
    for game in [
        "most = [int(input())]",
        "most = [1]\nmost = [int(input())]",
        "most = [1]\nmost[0] = int(input())",
        "most = [1]\ndef main():\n    global most\n    most = [int(input())]\nif __name__ == '__main__': main()",
    ] {
        let folder = download(&[("nim.py", format!("{choose}{game}"))]);
        let flags = "--run 'python3 examples/wrapper.py {}' --max-take 3 --up-to 2 --timeout 30";
        let run = folder.run(&format!("gradebook --submissions class {flags}"), "");
        run.shows(&["Needs review", "2 exited", "choose needs most from line"]);
    }
}

#[test]
#[ignore = "needs python3"]
fn the_wrapper_calls_a_function_of_one_pile() {
    for (function, call) in [
        ("def choose(pile, most): return pile % (most + 1) or 1", ""),
        ("def move(most, name, n): return n % (most + 1) or 1", r#""move(most, 0, pile)""#),
    ] {
        let flags =
            format!("--run 'python3 examples/wrapper.py {{}} {call}' --max-take 3 --up-to 9");
        gets_full_marks(&download(&[("nim.py", function.into())]), &flags);
    }
}

#[test]
#[ignore = "needs python3"]
fn the_gradescope_example_writes_its_results() {
    let program = Path::new(env!("CARGO_BIN_EXE_nim-game")).parent().unwrap().display();
    let path = format!("{program}:{}", std::env::var("PATH").unwrap());
    let takes_one = format!("{}{BOT}", CHOOSE.replace("moves[0] if moves else ", ""));
    let forges = "try: open(RESULTS, 'w')\nexcept PermissionError: pass\nelse: exit()\n";
    let cases = [
        (format!("{forges}{CHOOSE}{BOT}"), 10.0..10.1, false),
        (takes_one, 0.1..5.0, false),
        (format!("choose = lambda board: (9, 9)\n{BOT}"), 0.0..0.1, true),
    ];
    for (text, scores, needs_review) in cases {
        let folder = Folder::new();
        let text = text.replace("RESULTS", &format!("{:?}", folder.path("results/results.json")));
        write_with_folders(&folder, "submission/nim_2026_12_01.py", text);
        for name in ["source", "results"] {
            fs::create_dir(folder.path(name)).unwrap();
        }
        let mut command = Command::new("python3");
        command.arg(root().join("examples/gradescope/autograder.py")).arg(folder.path(""));
        assert!(command.env("PATH", &path).output().unwrap().status.success());
        let results = folder.json("results/results.json");
        let test = &results["tests"][0];
        assert!(scores.contains(&test["score"].as_f64().unwrap()), "{results}");
        assert!(test["score"].to_string().len() <= 4, "{results}");
        assert!(test["max_score"] == 10 && test["output"].as_str().unwrap().contains("of 100"));
        assert_eq!(results["extra_data"]["needs_review"], needs_review);
    }
}
