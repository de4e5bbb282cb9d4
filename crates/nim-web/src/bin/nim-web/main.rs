//! Builds the page: as one file, or as a folder that installs to a home screen.

mod files;
mod html;
mod site;
mod types;
mod wasm;

use std::path::{self, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use html::Html;

/// Write Nim as one self-contained web page
#[derive(Parser)]
struct Flags {
    /// Where to write it [default: nim.html]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write a folder to host, which installs to a home screen and opens offline
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Write the types against which `npm run lint` checks the scripts
    #[arg(long, value_name = "DIR", hide = true)]
    types: Option<PathBuf>,
}

fn main() -> ExitCode {
    match run(Flags::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(Flags { out, site, types }: Flags) -> Result<()> {
    let game = wasm::build("nim-web", "nim_page")?;
    let unpacker = wasm::build("nim-web-unpack", "nim_unpack")?;
    let html = Html::new(&game, &unpacker)?;
    let has_other_output = site.is_some() || types.is_some();
    if let Some(file) = out.or_else(|| (!has_other_output).then(|| "nim.html".into())) {
        files::write(&file, html.standing_alone())?;
        println!("{}", path::absolute(file)?.display());
    }
    if let Some(folder) = site {
        site::write(&folder, &html)?;
        println!("{}", path::absolute(folder)?.display());
    }
    types.map_or(Ok(()), |folder| types::write(&folder, [&game, &unpacker]))
}
