//! The command line as a shell and its user meet it.

use crate::common::*;

#[cfg(unix)]
#[test]
fn bash_completes_commands_flags_values_and_paths() {
    let folder = Folder::new();
    folder.write("completions", run("completions bash", "").exits(0).out.as_str());
    folder.write("week 3.csv", "");
    std::fs::create_dir(folder.path("week 4")).unwrap();
    for (words, expected) in [
        ("gradeb", "gradebook"),
        ("--mis", "--misere"),
        ("play --mis", "--misere"),
        ("coins --last", "--last-coin"),
        ("tournament --ros", "--roster"),
        ("analyze --layout cou", "counted"),
        ("--opponent ex", "expert"),
        ("tui --first = to", "toss"),
        ("coins --opponent h", "hard"),
        ("match --players smart,b", "smart,bot"),
        ("grade --standard o", "one-move"),
        ("analyze --takes s", "squares"),
        ("match --seed w", ""),
        ("completions z", "zsh"),
        ("replay 'week 3'", "week 3.csv"),
        ("analyze --file w", "week 3.csv|week 4"),
        ("gradebook --out w", "week 4"),
    ] {
        // This calls the function that the script registers, as bash does on Tab.
        let script = format!(
            r#"source ./completions; COMP_WORDS=(nim-game {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            function=$(complete -p nim-game); function=${{function#*-F }}
            ${{function%% *}} nim-game "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"
            printf '%s\n' "${{COMPREPLY[@]}}" | sort"#
        );
        let mut bash = std::process::Command::new("bash");
        bash.args(["-c", &script]).current_dir(folder.path(""));
        let printed = in_time(move || bash.output()).unwrap().stdout;
        assert_eq!(
            String::from_utf8_lossy(&printed).trim().replace('\n', "|"),
            expected,
            "{words}"
        );
    }
}

#[test]
fn other_shells_are_given_the_values_too() {
    for shell in ["zsh", "fish"] {
        let script = run(&format!("completions {shell}"), "");
        for value in ["toss", "expert", "one-move", "powers-of-two"] {
            script.exits(0).shows(&[value]);
        }
    }
}

#[test]
fn errors_escape_and_shorten_what_they_quote() {
    let long = "9".repeat(6000);
    for place in [
        "--board {}",
        "--{}",
        "{}",
        "analyze --{}",
        "coins --last-coin {}",
        "replay {}",
        "completions {}",
        "--misere={}",
        "-1{}",
    ] {
        // The runner fails on any raw escape or bell.
        run(&place.replace("{}", "\x1b[2Jx\x07"), "").refuses("error");
        assert!(run(&place.replace("{}", &long), "").exits(2).err.len() < 1000, "{place}");
    }
    run("--board \x1b[2Jx", "").refuses(r"'\u{1b}[2Jx'");
}

#[cfg(unix)]
#[test]
fn help_and_game_agree_on_colour() {
    let folder = Folder::new();
    let none = "NO_COLOR";
    let force = "CLICOLOR_FORCE";
    for (variables, expected) in
        [(&[][..], true), (&[force], true), (&[none], false), (&[none, force], false)]
    {
        for (arguments, text) in [("replay --help", "Usage"), ("--players smart,smart", "PLAYER")] {
            let mut terminal =
                terminal::Terminal::open_with(&folder.path(""), arguments, 80, |command| {
                    variables.iter().for_each(|name| command.env(name, "1"));
                });
            terminal.ends();
            assert_eq!(terminal.waits_for(text).has_style(), expected, "{arguments} {variables:?}");
            // Off a terminal there is none, which the runner checks.
            finish(folder.command(arguments).env(force, "1").spawn().unwrap(), "").exits(0);
        }
    }
}
