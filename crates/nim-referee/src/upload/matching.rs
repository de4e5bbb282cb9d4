//! Which rows of a site's sheet are whose.

use std::collections::HashMap;

use nim_files::grade_sheet::StudentRow;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::submissions::{Site, Student};

/// The indices of the rows that one student's id or name leads to.
#[derive(Default)]
pub struct Match {
    /// The rows that get the student's mark. A group has several.
    pub rows: Vec<usize>,
    /// The rows that have the student's id under another name.
    pub strangers: Vec<usize>,
    /// Whether the name is taken for that of a group on Canvas, which no sheet has.
    pub is_by_id_alone: bool,
}

/// A match for each of the `students`. An entrant who is none has no rows.
pub fn match_rows(rows: &[StudentRow], students: &[Option<&Student>]) -> Vec<Match> {
    let by_id = rows_by(rows, |row| row.id.clone());
    let match_id = |student: &Student| {
        let found = student.id.as_ref().and_then(|id| by_id.get(id)).into_iter().flatten();
        let (rows, strangers) = found.partition(|&&index| has_name(&rows[index], &student.name));
        Match { rows, strangers, is_by_id_alone: false }
    };
    let mut matches: Vec<_> =
        students.iter().map(|student| student.map(match_id).unwrap_or_default()).collect();
    let agreeing = matches.iter().filter(|one| !one.rows.is_empty()).count();
    let differing = matches.iter().filter(|one| !one.strangers.is_empty()).count();
    let groups = if agreeing == 0 { moodle_groups(rows, students) } else { None };

    for (student, one) in students.iter().zip(&mut matches) {
        match (student, &groups) {
            // A group's id may be any participant's too, so it says nothing.
            (Some(group @ Student { site: Site::Moodle, .. }), Some(members)) => {
                let rows = members.get(&as_in_download(&group.name)).cloned().unwrap_or_default();
                *one = Match { rows, ..Match::default() };
            }
            // Canvas gives a group's files the group's name and one member's id, which is the same
            // in every course.
            (Some(Student { site: Site::Canvas, .. }), _) if differing > agreeing => {
                one.is_by_id_alone = !one.strangers.is_empty();
                one.rows.append(&mut one.strangers);
            }
            _ => {}
        }
    }
    matches
}

/// The rows of each group, if a download from Moodle is of groups. Their column has no heading that
/// every language shares, but it comes before the grade, has no empty cell, and holds at least half
/// of the download's names.
fn moodle_groups(
    rows: &[StudentRow],
    students: &[Option<&Student>],
) -> Option<HashMap<String, Vec<usize>>> {
    let from_moodle = students.iter().flatten().filter(|student| student.site == Site::Moodle);
    let names: Vec<_> = from_moodle.map(|student| as_in_download(&student.name)).collect();
    let width = rows.iter().map(|row| row.identity.len()).min()?;
    (2..width)
        .filter(|&column| rows.iter().all(|row| !row.identity[column].is_empty()))
        .map(|column| rows_by(rows, |row| as_in_download(&row.identity[column])))
        .find(|groups| {
            let found = names.iter().filter(|&name| groups.contains_key(name)).count();
            found > 0 && 2 * found >= names.len()
        })
}

fn rows_by(
    rows: &[StudentRow],
    key: impl Fn(&StudentRow) -> String,
) -> HashMap<String, Vec<usize>> {
    let mut indices = HashMap::<_, Vec<_>>::new();
    rows.iter()
        .enumerate()
        .for_each(|(index, row)| indices.entry(key(row)).or_default().push(index));
    indices
}

/// In a download, Moodle replaces the underscores of a name, and drops some other signs.
fn as_in_download(name: &str) -> String {
    name.nfc().filter(|&c| !r#"_ &<>"`|':\/"#.contains(c)).collect()
}

/// Whether a row names the student whom a download calls `name`. The sites drop signs and spaces,
/// as in `oneilann`, and may order the parts of a name otherwise.
fn has_name(row: &StudentRow, name: &str) -> bool {
    let wanted = words(name);
    // Moodle may put a group's name before the student's.
    let full_name = row.identity.get(1).map(|cell| words(cell)).filter(|words| !words.is_empty());
    if full_name.is_some_and(|full_name| wanted.ends_with(&full_name)) {
        return true;
    }
    let cells = row.identity.iter().take(2).cloned().collect::<Vec<_>>().join(" ");
    // For a quiz, Canvas drops each letter outside ASCII.
    let ascii: String = cells.nfc().filter(char::is_ascii).collect();
    let has_all = |own: Vec<String>| wanted.iter().all(|word| is_joined_from(word, &own));
    !wanted.is_empty() && (has_all(words(&cells)) || has_all(words(&ascii)))
}

/// Whether `word` is one of the `parts`, or several that follow each other.
fn is_joined_from(word: &str, parts: &[String]) -> bool {
    (0..parts.len()).any(|start| {
        let mut rests = parts[start..].iter().scan(word, |rest, part| {
            *rest = rest.strip_prefix(part)?;
            Some(*rest)
        });
        rests.any(str::is_empty)
    })
}

/// The words and numbers of a name, in lower case and without accents.
fn words(name: &str) -> Vec<String> {
    let plain: String = name.to_lowercase().nfkd().filter(|&c| !is_combining_mark(c)).collect();
    regex::regex!(r"\pL+|\pN+").find_iter(&plain).map(|word| word.as_str().into()).collect()
}
