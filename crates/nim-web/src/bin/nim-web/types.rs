//! Writes the TypeScript types of all that passes between the libraries and the scripts.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use nim_page::frame::{Frame, Merged};
use nim_play::{Plan, Share, Table};
use ts_rs::{Config, TS, TypeVisitor};

use crate::files;
use crate::wasm::Library;

pub fn write(folder: &Path, libraries: [&Library; 2]) -> Result<()> {
    // JSON has one kind of number.
    let config = Config::new().with_large_int("number");
    let mut declarations = Declarations { config, by_name: BTreeMap::new() };
    declarations.visit::<Frame>();
    declarations.visit::<Merged>();
    declarations.visit::<Share>();
    declarations.visit::<Table>();
    declarations.visit::<Plan>();
    files::make_folder(folder)?;
    files::write(
        &folder.join("types.d.ts"),
        declarations.by_name.into_values().collect::<String>(),
    )?;
    libraries.iter().try_for_each(|library| {
        files::write(&folder.join(format!("{}.d.ts", library.name)), &library.types)
    })
}

/// The types that have been visited, with all that they are made of.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Numbers, strings and lists need no declaration, and so have no path.
        if T::output_path().is_some() {
            let declaration = format!("export {}\n", T::decl(&self.config));
            if self.by_name.insert(T::ident(&self.config), declaration).is_none() {
                T::visit_dependencies(self);
            }
        }
    }
}
