//! Tells from the names in a download which student each entry belongs to.

use std::collections::{HashMap, HashSet};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use nim_text::quoted;

use super::download::{self, Entry, Origin};
use super::file_kinds::{is_clutter, is_document, is_zip};
use super::site::{Site, SiteName};

pub struct Student {
    pub name: String,
    pub id: Option<String>,
    /// The student's first entry in the download.
    pub path: PathBuf,
    pub site: Site,
    /// The name under which the site takes this student's feedback, in a zip.
    pub(crate) feedback_file: Option<String>,
    /// The student's entries, with the paths that they get in the student's copy.
    pub(super) entries: Vec<Entry>,
}

impl Student {
    /// Where the student's entries lie, unless that is in a zip.
    pub(crate) fn originals(&self) -> impl Iterator<Item = &Path> {
        self.entries.iter().filter_map(|entry| match &entry.origin {
            Origin::Disk(path) => Some(path.as_path()),
            Origin::Zip { .. } => None,
        })
    }
}

/// The students of a folder or a zip, in the order of their entries' names. Without a `site`, the
/// names of either are recognised, and `note` is told so.
pub fn list(download: &Path, site: Option<Site>, note: &dyn Fn(&str)) -> Result<Vec<Student>> {
    let read = || {
        let (folder, entries) = top_entries(download, site)?;
        let students = group_by_student(&folder, entries, site);
        ensure!(!students.is_empty(), "it is empty");
        let is_used = |site| students.iter().any(|student| student.site == site);
        for own in [Site::Canvas, Site::Moodle] {
            ensure!(
                site != Some(own) || is_used(own),
                "none of its names is as {own:?} writes them"
            );
            if site.is_none() && is_used(own) {
                let path = download.display();
                note(&format!(
                    "note: read the names in {path} as {own:?}'s; if they are not, add --site none"
                ));
            }
        }
        note_on_lone_student(&students).inspect(|text| note(text));
        Ok(students)
    };
    read().with_context(|| format!("cannot read the submissions in {}", download.display()))
}

/// A download's only folder or zip may be the whole class, and no student.
fn note_on_lone_student(students: &[Student]) -> Option<String> {
    let [Student { name, site: Site::None, entries, .. }] = students else { return None };
    let is_one_file = matches!(&entries[..], [only] if !only.is_folder && !is_zip(&only.path));
    let advice =
        "If that is the class, give --submissions the folder or zip that has the students.";
    (!is_one_file).then(|| format!("note: {} is the only student. {advice}", quoted(name)))
}

/// The folder that the students are in, and its entries. Zipping or unzipping a download often
/// puts one more folder around them.
fn top_entries(download: &Path, site: Option<Site>) -> Result<(PathBuf, Vec<Entry>)> {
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
    let is_folder = entries.iter().any(|entry| entry.is_folder || entry.path != only);
    if SiteName::read(&only.to_string_lossy(), is_folder, site).is_some() {
        return Ok((download.into(), entries));
    }
    let is_from_site = |path: &Path| {
        top_name(path)
            .is_some_and(|top| SiteName::read(&top.to_string_lossy(), false, site).is_some())
    };
    let inner = download.join(&only);
    if inner.is_dir() && download::folder_entries(&inner)?.iter().any(|e| is_from_site(&e.path)) {
        return top_entries(&inner, site);
    }
    let below = |entry: &Entry| entry.path.iter().skip(1).collect::<PathBuf>();
    let has_zip_name = download.is_file() && download.file_stem() == Some(only.as_os_str());
    if !has_zip_name && !entries.iter().any(|e| is_from_site(&below(e))) {
        return Ok((download.into(), entries));
    }
    entries.iter_mut().for_each(|entry| entry.path = below(entry));
    Ok((inner, entries))
}

/// What the entries of one student share. Only a site's names can join several entries at the top.
#[derive(PartialEq, Eq, Hash)]
enum StudentKey {
    Entry(PathBuf),
    OnSite { site: Site, id: Option<String>, name: String },
}

fn group_by_student(folder: &Path, entries: Vec<Entry>, site: Option<Site>) -> Vec<Student> {
    let mut students = Vec::new();
    let mut indices = HashMap::new();
    let mut with_source_file = HashSet::new();
    for entry in entries {
        let Some(top) = top_name(&entry.path).filter(|top| !is_clutter(top)) else { continue };
        let is_folder = entry.is_folder || entry.path != top;
        let (student, name_in_copy) = identify(folder, top, is_folder, site);
        let key = match student.site {
            Site::None => StudentKey::Entry(top.into()),
            site => StudentKey::OnSite { site, id: student.id.clone(), name: student.name.clone() },
        };
        let feedback_file = student.feedback_file.clone();
        let index = *indices.entry(key).or_insert_with(|| {
            students.push(student);
            students.len() - 1
        });
        // Canvas shows feedback under the name of the file whose id it has, which should open as text.
        if !is_document(top) && !is_zip(top) && with_source_file.insert(index) {
            students[index].feedback_file = feedback_file;
        }
        // An entry that begins outside the folder keeps its path, which the copy will refuse.
        let path = entry.path.strip_prefix(top).map_or(entry.path.clone(), |rest| {
            name_in_copy.components().chain(rest.components()).collect()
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
fn identify(folder: &Path, top: &Path, is_folder: bool, site: Option<Site>) -> (Student, PathBuf) {
    let site_name = SiteName::read(&top.to_string_lossy(), is_folder, site);
    let name_in_copy = match site_name.as_ref().and_then(|name| name.file.as_ref()).map(Path::new) {
        _ if is_folder => PathBuf::new(),
        // Of the name of Moodle's zip, only ".zip" is left.
        Some(file) if !(is_zip(top) && is_clutter(file)) => file.into(),
        _ => top.into(),
    };
    let stem = if is_folder { top.into() } else { top.with_extension("") };
    let plain = Student {
        name: stem.to_string_lossy().into(),
        id: None,
        path: folder.join(top),
        site: Site::None,
        feedback_file: None,
        entries: Vec::new(),
    };
    let student = match site_name {
        Some(SiteName { site, student, id, feedback_file, .. }) => {
            Student { name: student, id, site, feedback_file: Some(feedback_file), ..plain }
        }
        None => plain,
    };
    (student, name_in_copy)
}

/// The first name in a path, after any `/` or `..`.
fn top_name(path: &Path) -> Option<&Path> {
    let top = path.components().find(|part| matches!(part, Component::Normal(_)))?;
    Some(Path::new(top.as_os_str()))
}
