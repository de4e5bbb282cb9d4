//! The little that the referee must know about a command such as `sh -c 'gcc {} && strip a.out'`.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};

use nim_text::shell_word;
use regex::regex;

/// The place of the word that a shell among `words` reads as code.
pub fn script_index(words: &[OsString]) -> Option<usize> {
    let is_shell = |word: &OsString| {
        let name = Path::new(word).file_stem().unwrap_or_default();
        regex!("^(ba|da|a|k|z)?sh$").is_match(&name.to_string_lossy())
    };
    let is_flag = |word: &OsString| regex!("^-[a-z]*c[a-z]*$").is_match(&word.to_string_lossy());
    let shell = words.iter().position(is_shell)?;
    let flag = shell + words[shell..].iter().position(is_flag)?;
    (flag + 1 < words.len()).then_some(flag + 1)
}

/// `script` with `file` for each `{}`. A name that needs quotes goes through a variable, which no
/// shell reads as code, whatever quotes stand around the `{}`.
pub fn with_file(script: &str, file: &str) -> String {
    if !script.contains("{}") || regex!(r"^[\w./-]*$").is_match(file) {
        return script.replace("{}", file);
    }
    let mut filled = format!("main_file={}; ", shell_word(file));
    let mut open_quote = None;
    for token in regex!(r"(?s)\{\}|\\.|.").find_iter(script).map(|token| token.as_str()) {
        match (token, open_quote) {
            ("'" | "\"", None) => open_quote = Some(token),
            (_, Some(quote)) if token == quote || quote == "'" && token == r"\'" => {
                open_quote = None
            }
            _ => {}
        }
        filled += match (token, open_quote) {
            ("{}", None) => r#""$main_file""#,
            ("{}", Some("'")) => r#"'"$main_file"'"#,
            // This form is one word both within double quotes and in a $(...) within them.
            ("{}", Some(_)) => r#"${main_file+"$main_file"}"#,
            _ => token,
        };
    }
    filled
}

/// The words of each command in a script. This is no full parser, so callers check what they find.
pub fn commands_in(script: &str) -> Vec<Vec<String>> {
    script.split(['\n', ';', '&', '|', '(', ')', '`']).filter_map(shlex::split).collect()
}

/// The program that a command's words start, after any such as `env A=1` or `timeout 5`.
pub fn program_of(command: &[String]) -> Option<&str> {
    let prelude = regex!(
        r"^(if|then|else|do|exec|(/usr/bin/)?env|time|timeout|nice|stdbuf|[-0-9].*|\w+=.*)$"
    );
    command.iter().map(String::as_str).find(|word| !prelude.is_match(word))
}

/// Whether `name` is built into the shell, as `cd` is. Without a shell, nothing is.
pub fn is_built_in(name: &str) -> bool {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", r#"command -v "$0""#, name]).stdin(Stdio::null());
    cfg!(unix) && !shell.output().is_ok_and(|found| !found.status.success())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_one_word_of_text_within_any_quotes() {
        let forms = ["{}", r#""{}""#, "'{}'", r#""$(printf %s {})""#, r#""`printf %s {}`""#];
        for name in ["nim.c", "nim (1).c", "ben's  \"$HOME\" `id` \\ *;.c", "{}"] {
            for form in forms {
                let script = with_file(&format!(r#"printf '<%s>' "it's" {form}"#), name);
                let output = Command::new("sh").args(["-c", &script]).output().unwrap();
                assert_eq!(String::from_utf8_lossy(&output.stdout), format!("<it's><{name}>"));
            }
        }
    }
}
