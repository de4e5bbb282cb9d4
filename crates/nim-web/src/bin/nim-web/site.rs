//! Writes the folder to host: the page, with what a browser needs to install it and open it offline.

use std::path::Path;

use anyhow::Result;

use crate::files;
use crate::html::Html;

const HEAD: &str = include_str!("../../../site/head.html");
const ALLOWED: &str = "img-src data: 'self'; manifest-src 'self'; worker-src 'self'";
const FILES: [(&str, &[u8]); 4] = [
    ("manifest.webmanifest", include_bytes!("../../../site/manifest.webmanifest")),
    ("service-worker.js", include_bytes!("../../../site/service-worker.js")),
    ("icon-192.png", include_bytes!("../../../site/icon-192.png")),
    ("icon-512.png", include_bytes!("../../../site/icon-512.png")),
];

/// Other files in the folder are left alone.
pub fn write(folder: &Path, html: &Html) -> Result<()> {
    files::make_folder(folder)?;
    for (name, contents) in FILES {
        files::write(&folder.join(name), contents)?;
    }
    files::write(&folder.join("index.html"), html.with_head(HEAD, ALLOWED))
}
