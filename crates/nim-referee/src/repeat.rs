//! The command with which a student repeats their own check. It shows none of the teacher's folders.

use std::env;
use std::path::Path;

use nim_text::shell_word;
use regex::{Captures, regex};

use crate::bot::Launch;
use crate::entrant::{Entrant, Source};

/// The parts of a command that depend on the entrant.
pub struct Repeat {
    /// A shell's command that must come first, such as a build.
    pub before: Option<String>,
    /// The flags of `grade` that name the player.
    pub flags: String,
}

impl Repeat {
    /// There is nothing to repeat for an entrant that had no program to run.
    pub fn of(entrant: &Entrant) -> Option<Self> {
        let flags = |launch: &Launch, keeps_program| {
            let command = command_line(launch, keeps_program);
            format!("--bot {}{}", shell_word(&command), launch.dialect.flags())
        };
        Some(match (&entrant.source, &entrant.typed_commands) {
            (Source::Computer { word, .. }, _) => {
                Self { before: None, flags: format!("--player {word}") }
            }
            (Source::Command(command), _) => {
                let launch = &command.typed;
                let folder = launch.folder().map(shortened).filter(|folder| !folder.is_empty());
                // The interpreter of --bot is no file of the class's.
                let keeps_program =
                    entrant.path.as_ref().is_some_and(|path| *path != launch.words[0]);
                Self {
                    before: folder.map(|folder| format!("cd {}", shell_word(&folder))),
                    flags: flags(launch, keeps_program),
                }
            }
            (_, Some(typed)) => Self {
                before: typed.build.as_ref().map(|build| command_line(build, false)),
                flags: flags(&typed.run, false),
            },
            (_, None) => return None,
        })
    }
}

/// A line that splits into the words of `launch`, with its absolute paths shortened.
fn command_line(launch: &Launch, keeps_program: bool) -> String {
    let word = |(index, word): (usize, &std::ffi::OsString)| {
        let path = Path::new(word);
        shell_word(&match index {
            0 if keeps_program || !path.is_absolute() => word.to_string_lossy().into(),
            0 if is_installed(path) => path.file_name().unwrap_or(word).to_string_lossy().into(),
            0 => format!("./{}", shortened(path)),
            _ if path.is_absolute() && path.exists() => shortened(path),
            _ => with_short_paths(&word.to_string_lossy()),
        })
    };
    launch.words.iter().enumerate().map(word).collect::<Vec<_>>().join(" ")
}

fn is_installed(program: &Path) -> bool {
    program.parent().is_some_and(|folder| folder.ends_with("bin"))
}

/// `text` with each absolute path of a file or folder shortened, as in a script or a traceback.
pub fn with_short_paths(text: &str) -> String {
    let shorten = |found: &Captures| match Path::new(&found["path"]) {
        path if path.exists() && !path.starts_with("/dev") => {
            found["before"].to_owned() + &shortened(path)
        }
        _ => found[0].into(),
    };
    let paths = regex!(r#"(?<before>^|^-[A-Z]|[\s=:'"(])(?<path>/[^\s:;,'"()/]+/[^\s:;,'"()]+)"#);
    paths.replace_all(text, shorten).into()
}

/// An absolute path from our own folder on or, if it lies elsewhere, its last name.
fn shortened(path: &Path) -> String {
    let own_folder = env::current_dir().ok().filter(|folder| folder.parent().is_some());
    let below = own_folder.and_then(|folder| path.strip_prefix(folder).ok());
    below.map(Path::as_os_str).or(path.file_name()).unwrap_or_default().to_string_lossy().into()
}
