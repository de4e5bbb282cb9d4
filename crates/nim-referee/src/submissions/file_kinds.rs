//! What a file's name says about it.

use std::path::Path;

use regex::regex;

/// Whether a system or a tool made this file or folder, and no person handed it in.
pub fn is_clutter(path: &Path) -> bool {
    let clutter =
        regex!(r"^(\..*|__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini)$");
    path.iter().any(|name| clutter.is_match(&name.to_string_lossy()))
}

/// Whether this is clutter that is often huge, and that works only on its owner's machine.
pub fn is_not_worth_copying(path: &Path) -> bool {
    path.iter().any(|name| [".git", ".venv", "venv", "__MACOSX"].iter().any(|own| name == *own))
}

/// Whether this is a report, a picture or the like, and so no program.
pub fn is_document(path: &Path) -> bool {
    let documents = regex!(
        r"(?ix) ^(readme|licen[cs]e)$
        | \.( txt|md|rst|pdf|docx?|od[tps]|rtf|pages|key|tex|html?|ipynb|pptx?|xlsx?|csv
            | png|jpe?g|gif|svg|heic|webp|bmp|tiff?|mp[34]|mov|mkv|webm )$"
    );
    documents.is_match(&path.file_name().unwrap_or_default().to_string_lossy())
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}
