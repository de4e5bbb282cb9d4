//! Puts the markup, styles, pictures, scripts and WebAssembly into one document.

use std::num::NonZero;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, json};

use crate::files;
use crate::wasm::Library;

/// The browser itself is to refuse any request.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; \
                      style-src 'unsafe-inline'";
/// A later style sheet overrides an earlier one.
const STYLES: [&str; 7] = ["base", "scene", "table", "rows", "grid", "menu", "worksheet"];

/// The document, with its `{policy}` and `{head}` yet to be filled in.
pub struct Html(String);

impl Html {
    pub fn new(library: &Library) -> Result<Self> {
        let markup = files::read("page/index.html")?.replace("{styles}", &styles()?);
        let markup = with_pictures(markup)?
            .replace("{wasm}", &packed(&library.wasm)?)
            .replace("{modules}", &import_map(&library.bindings)?);
        Ok(Self(markup))
    }

    /// The page that makes no request.
    pub fn standing_alone(&self) -> String {
        self.with_head("", "img-src data:")
    }

    /// The page with more elements in its `head`, and more sources `allowed` by its policy.
    pub fn with_head(&self, head: &str, allowed: &str) -> String {
        self.0.replacen("{policy}", &format!("{POLICY}; {allowed}"), 1).replacen("{head}", head, 1)
    }
}

fn styles() -> Result<String> {
    STYLES.iter().map(|name| files::read(&format!("page/styles/{name}.css"))).collect()
}

/// Puts each picture in the place of its path.
fn with_pictures(mut text: String) -> Result<String> {
    for name in files::names_in("page/pictures", ".svg")? {
        let path = format!("pictures/{name}");
        let picture = files::read(&format!("page/{path}"))?.replace('"', "'");
        text = text.replace(&path, &data_url("image/svg+xml", &picture));
    }
    Ok(text)
}

/// Each script stays a module of its own, which the others import by its name in this map.
fn import_map(bindings: &str) -> Result<String> {
    let mut imports = Map::new();
    let mut add = |name, code: &str| imports.insert(name, data_url("text/javascript", code).into());
    add("generated/nim_page.js".into(), bindings);
    for name in files::names_in("page/scripts", ".js")? {
        add(format!("page/{name}"), &files::read(&format!("page/scripts/{name}"))?);
    }
    Ok(json!({ "imports": imports }).to_string())
}

/// Escapes only what would end the URL or its element, so that the text still compresses well.
fn data_url(media_type: &str, text: &str) -> String {
    let escaped = text.replace('%', "%25").replace('#', "%23").replace('<', "%3C");
    format!("data:{media_type},{}", escaped.lines().collect::<Vec<_>>().join("%0A"))
}

/// Text in base 64 compresses badly, so the compressing comes first.
fn packed(wasm: &[u8]) -> Result<String> {
    let mut packed = Vec::new();
    let effort = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    zopfli::compress(effort, zopfli::Format::Gzip, wasm, &mut packed)?;
    Ok(BASE64_STANDARD.encode(packed))
}
