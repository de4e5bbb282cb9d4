//! Compiles a library for a browser.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wasm_bindgen_cli_support::Bindgen;

use crate::files;

const TARGET: &str = "wasm32-unknown-unknown";

/// A library as a browser needs it.
pub struct Library {
    /// The name by which scripts import it.
    pub name: &'static str,
    pub wasm: Vec<u8>,
    /// The JavaScript module that calls the WebAssembly.
    pub bindings: String,
    /// The types of that module, in TypeScript.
    pub types: String,
}

/// Builds the library `name` of `package`.
pub fn build(package: &str, name: &'static str) -> Result<Library> {
    add_target()?;
    let folder = tempfile::tempdir()?;
    Bindgen::new()
        .input_path(compile(package, name)?)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder.path())?;
    let output = |ending| folder.path().join(format!("{name}{ending}"));
    Ok(Library {
        name,
        wasm: fs::read(output("_bg.wasm"))?,
        bindings: fs::read_to_string(output(".js"))?,
        types: fs::read_to_string(output(".d.ts"))?,
    })
}

/// Makes sure that the compiler can build for a browser.
fn add_target() -> Result<()> {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let answer =
        Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    let folder = String::from_utf8(answer.context("cannot run rustc")?.stdout)?;
    if !Path::new(folder.trim()).exists() {
        let mut rustup = Command::new("rustup");
        let added = rustup.args(["target", "add", TARGET]).stdout(std::io::stderr()).status();
        ensure!(
            added.is_ok_and(|status| status.success()),
            "Rust's {TARGET} target is missing. Run `rustup target add {TARGET}`, or without rustup \
             install your system's package of the standard library for that target"
        );
    }
    Ok(())
}

/// Compiles the library for a browser, and returns the path of the result.
fn compile(package: &str, name: &str) -> Result<PathBuf> {
    // Cargo optimises across crates only where a cdylib is the one kind that it is asked for.
    let built = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["rustc", "--package", package, "--lib", "--crate-type", "cdylib"])
        .args(["--profile", "page", "--target", TARGET])
        .args(["--message-format", "json-render-diagnostics", "--manifest-path"])
        .arg(files::in_crate("Cargo.toml"))
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    ensure!(built.status.success(), "cargo could not build {package}");
    let messages =
        serde_json::Deserializer::from_slice(&built.stdout).into_iter::<Value>().flatten();
    let files = messages.flat_map(|message| message["filenames"].as_array().cloned()).flatten();
    let mut paths = files.flat_map(|file| file.as_str().map(PathBuf::from));
    paths
        .find(|path| path.ends_with(format!("{name}.wasm")))
        .context("cargo named no WebAssembly file")
}
