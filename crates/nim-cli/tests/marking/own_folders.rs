//! The entrants of `--bot` and of a roster each run in a folder of their own.

use serde_json::{Value, json};

use crate::common::bots::{PERFECT_SH, TAKES_ONE_SH, write_with_folders};
use crate::common::*;

fn rights(folder: &Folder, entrants: &str) -> Value {
    let report = folder.run(&format!("gradebook {entrants} --up-to 4 --jobs 1 --json"), "");
    report.exits(0).json()["entrants"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["right"].clone())
        .collect()
}

#[test]
fn no_entrant_reads_the_cache_of_another() {
    let folder = Folder::new();
    for (name, bot) in [("ann", TAKES_ONE_SH), ("ben", PERFECT_SH)] {
        let caches = format!(
            "for it in cache \"${{0%/*}}/cache\"; do [ -e $it ] || echo '{bot}' >$it || exit; done"
        );
        write_with_folders(&folder, &format!("bots/{name}.sh"), format!("{caches}; . ./cache"));
    }
    folder.write("list.csv", "name,command\nAnn,sh bots/ann.sh\nBen,sh ./bots/ben.sh");
    let whole = folder.path("bots/*.sh").display().to_string();
    for entrants in
        ["--bot 'sh {}' bots/*.sh", &format!("--bot 'sh {{}}' {whole}"), "--roster list.csv"]
    {
        for sandbox in ["", "--no-sandbox"] {
            assert_eq!(
                rights(&folder, &format!("{entrants} {sandbox}")),
                json!([1, 4]),
                "{entrants}"
            );
        }
    }
    assert!(!folder.path("cache").exists() && !folder.path("bots/cache").exists());
}

#[test]
fn an_entrant_with_a_folder_gets_all_of_it() {
    let folder = Folder::new();
    for (name, bot) in [("ann", TAKES_ONE_SH), ("ben", PERFECT_SH)] {
        write_with_folders(&folder, &format!("class/{name}/nim.sh"), ". \"$(dirname $0)/lib\"");
        write_with_folders(&folder, &format!("class/{name}/lib"), bot);
    }
    folder
        .write("class/list.csv", "name,command\nAnn,sh ann/nim.sh\nBen,sh -c 'cd ben; sh nim.sh'");
    folder.write("wrapper.sh", "sh \"$1\"");
    for entrants in [
        "--bot 'sh {}' class/*/nim.sh",
        "--bot 'sh wrapper.sh {}/nim.sh' class/ann class/ben",
        "--roster class/list.csv",
    ] {
        assert_eq!(rights(&folder, entrants), json!([1, 4]), "{entrants}");
    }
}

#[test]
fn a_lone_folder_may_be_the_teachers_and_is_not_copied() {
    let folder = Folder::new();
    write_with_folders(&folder, "work/a=work=.sh", format!("[ -e work/answers ] || {PERFECT_SH}"));
    folder.write("work/answers", "");
    assert_eq!(rights(&folder, "--bot 'sh {}' work/a=work=.sh"), json!([4]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_named_folder_is_copied_without_the_others_files() {
    let folder = Folder::new();
    let bot = format!("[ -e all/lib -a ! -e all/ben.sh -a ! -e all/m ] && {PERFECT_SH}");
    write_with_folders(&folder, "all/ann.sh", bot);
    folder.write("all/ben.sh", TAKES_ONE_SH);
    folder.write("all/lib", "");
    folder.write("list.csv", "name,command\nAnn,sh all/ann.sh all\nBen,sh all/ben.sh");
    assert_eq!(rights(&folder, "--roster list.csv --out all/m"), json!([4, 1]));
}
