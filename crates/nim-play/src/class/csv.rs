//! A class's table as a file for a spreadsheet.

use super::table::{PupilRow, Table};
use crate::language::Language;
use crate::text;

/// At the start of a file, this tells Excel that the names are in UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Table {
    /// The table as CSV, in which no name can be taken for a formula.
    pub fn to_csv(&self, language: Language) -> String {
        let mut csv = BYTE_ORDER_MARK.to_owned() + &line(&self.headings(language));
        for row in &self.rows {
            csv += &line(&cells(row));
        }
        csv
    }

    fn headings(&self, language: Language) -> Vec<String> {
        let mut headings =
            vec![language.say(&text!("class-name")), language.say(&text!("csv-note"))];
        for (number, step) in (1_usize..).zip(&self.steps) {
            headings.push(step.clone());
            headings.push(language.say(&text!("csv-tries", number)));
            headings.push(language.say(&text!("csv-mistakes", number)));
            headings.push(language.say(&text!("csv-help", number)));
        }
        headings
    }
}

fn cells(row: &PupilRow) -> Vec<String> {
    // A spreadsheet would show the marks that isolate a name from the text around it.
    let mut cells = vec![row.name.replace(['\u{2068}', '\u{2069}'], ""), row.note.clone()];
    for cell in &row.cells {
        cells.push(cell.standing.clone());
        cells.extend(cell.counts.iter().map(u32::to_string));
    }
    cells
}

fn line(cells: &[String]) -> String {
    let quoted = |cell: &String| {
        format!("\"{}\"", nim_text::inert_in_spreadsheet(cell).replace('"', "\"\""))
    };
    cells.iter().map(quoted).collect::<Vec<_>>().join(",") + "\r\n"
}
