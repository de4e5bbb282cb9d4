//! The names that Canvas and Moodle give the entries of a download.

use clap::ValueEnum;
use regex::{Captures, regex};

/// The course site that a download comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ValueEnum)]
pub enum Site {
    Canvas,
    Moodle,
    /// Each folder, zip or file is one student, whatever its name
    None,
}

/// What a site's name for an entry says.
pub struct SiteName {
    pub site: Site,
    pub student: String,
    pub id: Option<String>,
    /// The name under which the file was handed in, if the entry's name has one.
    pub file: Option<String>,
    /// The name under which the site's importer takes feedback on this entry.
    pub feedback_file: String,
}

impl SiteName {
    /// Reads the name of an entry as the `site` writes them or, without one, as either does.
    pub fn read(name: &str, is_folder: bool, site: Option<Site>) -> Option<Self> {
        let allows = |own| site.is_none_or(|site| site == own);
        let moodle = || allows(Site::Moodle).then(|| Self::from_moodle(name)).flatten();
        let canvas = || (allows(Site::Canvas) && !is_folder).then(|| Self::from_canvas(name));
        moodle().or_else(|| canvas().flatten())
    }

    /// Moodle gives a folder or a zip for each student or group, or puts the same words before each
    /// file's name. The students who are in no group are together one group, which has no id.
    fn from_moodle(name: &str) -> Option<Self> {
        let pattern = regex!(
            r"(?sx) ^(?<folder> (?<student>.+?) (_(?<id>[0-9]+))? _assignsubmission_[a-z]+ _? )
            (?<file>.+)? $"
        );
        let parts = pattern.captures(name)?;
        Some(Self {
            site: Site::Moodle,
            student: parts["student"].into(),
            id: part(&parts, "id"),
            file: part(&parts, "file"),
            feedback_file: format!("{}/feedback.txt", &parts["folder"]),
        })
    }

    /// Canvas names the student in one of three ways, and then numbers the file. What a student
    /// typed into the site comes as a page with no number.
    fn from_canvas(name: &str) -> Option<Self> {
        let pattern = regex!(
            r"(?sx) ^( (LATE_)? anon_(?<anonymous_id>[[:alnum:]]{5})
                     | (?<student>.*?) ( _(LATE_|late_)?(?<id>[0-9]+)
                                       | (?<quiz_id>[0-9]+)_question_[0-9]+ ) )
            _( [0-9]+_(?<file>.+) | (text|link)\.html )$"
        );
        let start = numbered_group_length(name);
        let parts = pattern.captures(&name[start..])?;
        let id = ["anonymous_id", "id", "quiz_id"].iter().find_map(|name| part(&parts, name))?;
        let written = &name[..parts.name("student").map_or(0, |student| start + student.end())];
        let student = if parts.name("student").is_some() { written } else { "anon" }.to_owned();
        // The importer takes the first two numbers between underscores for the ids.
        let unnumbered = regex!("(^|_)([0-9])").replace_all(written, "no$2");
        // For a quiz, Canvas drops each letter outside ASCII, which can leave nothing.
        let has_name = student.contains(char::is_alphanumeric);
        Some(Self {
            site: Site::Canvas,
            student: if has_name { student } else { id.clone() },
            id: Some(id),
            file: part(&parts, "file"),
            feedback_file: format!("{unnumbered}{}.txt", &name[written.len()..]),
        })
    }
}

/// The length of a name like `team_1` at the start of one of Canvas's, or 0. Its number is short, and
/// the ids of a user and a file follow it, of which a site has ever more.
fn numbered_group_length(name: &str) -> usize {
    let pattern = regex!(r"^([^0-9]*_([0-9]{1,2}))_([0-9]+)_([0-9]+)_.");
    let Some((_, [group, numbers @ ..])) = pattern.captures(name).map(|it| it.extract::<4>())
    else {
        return 0;
    };
    if numbers.is_sorted_by_key(|number| (number.len(), *number)) { group.len() } else { 0 }
}

fn part(parts: &Captures, name: &str) -> Option<String> {
    parts.name(name).map(|part| part.as_str().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_as_the_sites_write_them() {
        for (name, expected) in [
            ("ann_501_9001_nim_2_1.py", "ann|501|nim_2_1.py"),
            ("van_ann_LATE_501_9001_q1_question_2_3_a.py", "van_ann|501|q1_question_2_3_a.py"),
            ("team_1_501_9001_nim.py", "team_1|501|nim.py"),
            ("team_12_LATE_501_9001_nim.py", "team_12|501|nim.py"),
            ("ann_7_9001_2_nim.py", "ann|7|2_nim.py"),
            ("ann_501_9001_20261201_nim.py", "ann|501|20261201_nim.py"),
            ("ann_501_link.html", "ann|501|"),
            ("anon_aB3xY_9001_nim.py", "anon|aB3xY|nim.py"),
            ("LATE_anon_12345_9001_1_2_nim.py", "anon|12345|1_2_nim.py"),
            ("anon_Qr7Zk_text.html", "anon|Qr7Zk|"),
            ("example_ann501_question_77_9001_nim.py", "example_ann|501|nim.py"),
            ("_501_question_77_9001_nim.py", "501|501|nim.py"),
            ("Ann Lee_101_assignsubmission_file_", "Ann Lee|101|"),
            ("Team 2_7_assignsubmission_file_1_2_nim.py", "Team 2|7|1_2_nim.py"),
            ("Default group_assignsubmission_onlinetext", "Default group||"),
        ] {
            let SiteName { student, id, file, .. } = SiteName::read(name, false, None).unwrap();
            let [id, file] = [id, file].map(Option::unwrap_or_default);
            assert_eq!(format!("{student}|{id}|{file}"), expected);
            assert!(SiteName::read(name, false, Some(Site::None)).is_none());
        }
    }
}
