//! Tells from the names in a download which student each entry belongs to.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use regex::{Regex, regex};

use super::download::{self, Entry, Origin};
use super::{is_clutter, is_zip};

/// Moodle gives a folder or a zip for each student, or puts the same words before each file's name.
fn moodle() -> &'static Regex {
    regex!(r"^(?<name>.+)_(?<id>[0-9]+)_assignsubmission_[a-z]+_?(?<file>.*)$")
}

/// Canvas numbers each file. What a student typed into the site comes as a page with no number.
fn canvas() -> &'static Regex {
    regex!(
        r"^(?<name>.+?)_(?:LATE_|late_)?(?<id>[0-9]+)_(?:[0-9]+_(?<file>.+)|(?:text|link)\.html)$"
    )
}

pub struct Student {
    pub name: String,
    pub id: Option<String>,
    /// The student's first entry in the download.
    pub path: PathBuf,
    pub(super) is_from_canvas: bool,
    /// Their paths are those that they get in the student's copy.
    pub(super) entries: Vec<Entry>,
}

/// The students of a folder or a zip, in the order of their entries' names.
pub fn list(download: &Path, notes: &mut Vec<String>) -> Result<Vec<Student>> {
    let mut read = || {
        let (folder, entries) = top_entries(download)?;
        let students = group_by_student(&folder, entries);
        ensure!(!students.is_empty(), "it is empty");
        notes.extend(note_on_lone_student(&students));
        Ok(students)
    };
    read().with_context(|| format!("cannot read the submissions in {}", download.display()))
}

/// A download's only folder or zip may be the whole class, and no student.
fn note_on_lone_student(students: &[Student]) -> Option<String> {
    let [Student { name, id: None, entries, .. }] = students else { return None };
    let is_one_file = matches!(&entries[..], [only] if !only.is_folder && !is_zip(&only.path));
    let advice =
        "If that is the class, give --submissions the folder or zip that has the students.";
    (!is_one_file)
        .then(|| format!("note: {} is the only student. {advice}", nim_text::quoted(name)))
}

/// The folder that the students are in, and its entries. Zipping or unzipping a download often
/// puts one more folder around them.
fn top_entries(download: &Path) -> Result<(PathBuf, Vec<Entry>)> {
    let mut entries = if download.metadata()?.is_dir() {
        download::folder_entries(download)?
    } else {
        ensure!(download.is_file(), "it is neither a folder nor a zip");
        download::zip_entries(download).context("it is neither a folder nor a whole zip")?
    };
    entries.retain(|entry| top_name(&entry.path).is_some_and(|top| !is_clutter(top)));
    let only = entries.first().and_then(|entry| top_name(&entry.path)).map(Path::to_owned);
    let Some(only) = only.filter(|only| entries.iter().all(|entry| entry.path.starts_with(only)))
    else {
        return Ok((download.into(), entries));
    };
    let inner = download.join(&only);
    if inner.is_dir() && download::folder_entries(&inner)?.iter().any(|e| is_from_site(&e.path)) {
        return top_entries(&inner);
    }
    let below = |entry: &Entry| entry.path.iter().skip(1).collect::<PathBuf>();
    let has_zip_name = download.is_file() && download.file_stem() == Some(only.as_os_str());
    if is_from_site(&only) || !has_zip_name && !entries.iter().any(|e| is_from_site(&below(e))) {
        return Ok((download.into(), entries));
    }
    entries.iter_mut().for_each(|entry| entry.path = below(entry));
    Ok((inner, entries))
}

fn group_by_student(folder: &Path, entries: Vec<Entry>) -> Vec<Student> {
    let (mut students, mut indices) = (Vec::new(), HashMap::new());
    for entry in entries {
        let Some(top) = top_name(&entry.path).filter(|top| !is_clutter(top)) else { continue };
        let is_folder = entry.is_folder || entry.path != top;
        let (student, own_name) = identify(folder, top, is_folder);
        // Only an id shows that two entries are one student's.
        let key = student.id.as_ref().map(|id| (id.clone(), student.name.clone()));
        let index = *indices.entry(key.ok_or(top.to_owned())).or_insert_with(|| {
            students.push(student);
            students.len() - 1
        });
        // An entry that begins outside the folder keeps its path, which the copy will refuse.
        let path = entry.path.strip_prefix(top).map_or(entry.path.clone(), |rest| {
            own_name.components().chain(rest.components()).collect()
        });
        let origin = match entry.origin {
            // A link at this level is the teacher's own, so it is followed.
            Origin::Disk(path) => Origin::Disk(path.canonicalize().unwrap_or(path)),
            origin => origin,
        };
        students[index].entries.push(Entry { path, origin, ..entry });
    }
    students
}

/// The student whom an entry at the top names, and the entry's name in their copy. A folder has
/// none, since it is the copy.
fn identify(folder: &Path, top: &Path, is_folder: bool) -> (Student, PathBuf) {
    let text = top.to_string_lossy();
    let from_canvas = canvas().captures(&text).filter(|_| !is_folder && !moodle().is_match(&text));
    let is_from_canvas = from_canvas.is_some();
    let parts = from_canvas.or_else(|| moodle().captures(&text));
    let part = |name| Some(parts.as_ref()?.name(name)?.as_str().to_owned());
    let stem = if is_folder { top.into() } else { top.with_extension("") };
    let own_name = match part("file").map(PathBuf::from) {
        _ if is_folder => PathBuf::new(),
        // Of the name of Moodle's zip, only ".zip" is left.
        Some(file) if file.iter().count() > 0 && !(is_zip(top) && is_clutter(&file)) => file,
        _ => top.into(),
    };
    let name = part("name").unwrap_or_else(|| stem.to_string_lossy().into());
    let path = folder.join(top);
    (Student { name, id: part("id"), path, is_from_canvas, entries: Vec::new() }, own_name)
}

/// The first name in a path, after any `/` or `..`.
fn top_name(path: &Path) -> Option<&Path> {
    let top = path.components().find(|part| matches!(part, Component::Normal(_)))?;
    Some(Path::new(top.as_os_str()))
}

/// Whether the path begins with a name that Moodle or Canvas made.
fn is_from_site(path: &Path) -> bool {
    let top = top_name(path).map(Path::to_string_lossy).unwrap_or_default();
    moodle().is_match(&top) || canvas().is_match(&top)
}
