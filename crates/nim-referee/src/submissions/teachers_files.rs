//! Finds the teacher's own files that a command names, such as a wrapper or a driver.
//!
//! Only a command that takes the student's file by `{}` or a wildcard gets them. In any other, a
//! file in the teacher's folder could stand in for a missing solution.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use glob::{MatchOptions, Pattern};

use super::copy::stays_inside;
use crate::bot::{Launch, shell};

/// Gives the whole path to each word that names a file of the teacher's, and none in `folder`. So
/// a wrapper runs where it is, beside whatever it imports.
pub fn with_whole_paths(launch: &Launch, folder: &Path) -> Launch {
    let files = named_files(launch, folder);
    let resolve = |word: &OsString| {
        let is_named = files.iter().any(|file| word == file.as_str());
        path::absolute(word).ok().filter(|_| is_named).map_or(word.clone(), Into::into)
    };
    let mut resolved = launch.clone();
    resolved.words = launch.words.iter().map(resolve).collect();
    resolved
}

/// Copies the named files to `folder`, with any C headers beside them. A compiler looks for headers
/// beside a source file, and may write there too. The result is the command to run then.
pub fn copy_in(launch: &Launch, folder: &Path) -> io::Result<Launch> {
    let mut adapted = launch.clone();
    for name in named_files(launch, folder).iter().filter(|name| stays_inside(Path::new(name))) {
        let named = Path::new(".").join(name);
        fs::create_dir_all(folder.join(&named).with_file_name(""))?;
        let files = headers_beside(&named)?.into_iter().chain([named]);
        for file in files.filter(|file| !folder.join(file).exists()) {
            fs::copy(&file, folder.join(&file))?;
        }
        // Otherwise `gcc *.c driver.c` would now compile the driver twice.
        if let Some(index) = shell::script_index(&launch.words)
            && launch.commands().iter().any(|command| has_wildcard_for(command, name))
        {
            let script =
                adapted.words[index].to_string_lossy().replacen(&format!(" {name}"), "", 1);
            adapted.words[index] = script.into();
        }
    }
    Ok(adapted)
}

pub fn headers_beside(file: &Path) -> io::Result<Vec<PathBuf>> {
    let siblings = fs::read_dir(file.with_file_name(""))?.flatten().map(|entry| entry.path());
    Ok(siblings
        .filter(|file| file.extension().is_some_and(|it| it == "h" || it == "hpp"))
        .collect())
}

fn named_files(launch: &Launch, folder: &Path) -> Vec<String> {
    let commands = launch.commands();
    let pairs = commands.iter().flat_map(|command| command.windows(2));
    // The teacher may well have built a `nim` of their own.
    let outputs: Vec<_> = pairs.filter(|pair| pair[0] == "-o").map(|pair| &pair[1]).collect();
    let is_script = shell::script_index(&launch.words).is_some();
    let takes_students_file = |command: &&Vec<String>| {
        launch.has_placeholder() || is_script && command.iter().any(|word| word.contains('*'))
    };
    let paths = commands.iter().filter(takes_students_file).flat_map(|command| {
        // A program without a folder is looked up in PATH.
        let is_bare = command.first().is_some_and(|program| !program.contains(path::is_separator));
        command.iter().skip(is_bare.into())
    });
    let is_teachers = |word: &&String| Path::new(word).is_file() && !folder.join(word).exists();
    paths.filter(|word| !outputs.contains(word)).filter(is_teachers).cloned().collect()
}

fn has_wildcard_for(command: &[String], name: &str) -> bool {
    // A shell's wildcard does not reach into a folder.
    let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
    let matches = |word: &String| {
        Pattern::new(word.trim_start_matches("./"))
            .is_ok_and(|pattern| pattern.matches_with(name.trim_start_matches("./"), options))
    };
    command.iter().any(|word| word == name)
        && command.iter().any(|word| word.contains('*') && matches(word))
}
