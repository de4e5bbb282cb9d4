//! Puts the markup, styles, pictures, scripts and WebAssembly into one document.

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use lzma_rust2::{LzmaOptions, LzmaWriter, Write};
use nim_play::{Language, text};
use serde_json::{Map, json};

use crate::files;
use crate::wasm::Library;

/// The browser itself is to refuse any request.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; \
                      style-src 'unsafe-inline'";
/// A later style sheet overrides an earlier one.
const STYLES: [&str; 8] = ["base", "scene", "table", "rows", "grid", "menu", "class", "print"];

/// The document, with its `{policy}` and `{head}` yet to be filled in.
pub struct Html(String);

impl Html {
    pub fn new(game: &Library, unpacker: &Library) -> Result<Self> {
        let packed = pack(&game.wasm).context("the game cannot be packed")?;
        let markup =
            files::read("page/index.html")?.replace("{styles}", &without_comments(&styles()?));
        let markup = with_pictures(markup)?
            .replace("{needs-a-browser}", &needs_a_browser())
            .replace("{game-length}", &game.wasm.len().to_string())
            .replace("{game}", &BASE64_STANDARD.encode(packed))
            .replace("{unpacker}", &hexadecimal(&unpacker.wasm))
            .replace("{modules}", &import_map([game, unpacker])?);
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

/// What a browser that cannot run the game shows. It cannot choose a language either.
fn needs_a_browser() -> String {
    let line = |language: Language| {
        format!("<p lang={}>{}</p>", language.code(), language.say(&text!("page-needs-a-browser")))
    };
    Language::all().map(line).collect()
}

/// Gzip finds the repeats in these digits, which base 64 would hide from it.
fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The bytes in the `.lzma` format.
fn pack(bytes: &[u8]) -> Option<Vec<u8>> {
    // WebAssembly has no aligned fields, so `pb` lets no byte's position count.
    let options = LzmaOptions {
        dict_size: 1 << 21,
        lc: 4,
        pb: 0,
        nice_len: 273,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer =
        LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64)).ok()?;
    writer.write_all(bytes).ok()?;
    writer.finish().ok()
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
fn import_map(libraries: [&Library; 2]) -> Result<String> {
    let mut imports = Map::new();
    let mut add = |name, code: &str| {
        imports.insert(name, data_url("text/javascript", &without_comments(code)).into())
    };
    for library in libraries {
        add(format!("generated/{}.js", library.name), &library.bindings);
    }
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

/// Leaves out indentation and the lines that hold only a comment. No script or style sheet has a
/// string of several lines, in which that would matter.
fn without_comments(code: &str) -> String {
    let mut kept = String::new();
    let mut is_in_comment = false;
    for mut line in code.lines().map(str::trim) {
        if is_in_comment || line.starts_with("/*") {
            let after_comment = line.split_once("*/").map(|(_, after)| after);
            is_in_comment = after_comment.is_none();
            line = after_comment.unwrap_or_default();
        }
        if !line.is_empty() && !line.starts_with("//") {
            kept.extend([line, "\n"]);
        }
    }
    kept
}
