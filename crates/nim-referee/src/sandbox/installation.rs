//! Which files the system's programs, an interpreter or a compiler need in order to run.
//!
//! An installation is a folder with `bin` and `lib`. A home folder or a course's folder may look
//! like one, so only the parts that installations are made of are ever granted.

use std::path::{Path, PathBuf};
use std::{env, fs, io, iter};

use regex::{Regex, regex};

use super::entries;

/// A chain of links that is longer than this is a loop.
const MAX_LINKS: usize = 40;

/// What the system offers beyond `/usr` and `/etc`. Of `/proc`, no process's folder is among it.
const SYSTEM_EXTRAS: [&str; 12] = [
    "/dev/full",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew",
    "/nix/store",
    "/snap",
];

/// The system's programs and libraries, and their settings.
pub fn of_system() -> io::Result<Vec<PathBuf>> {
    // The rest of /etc has keys and passwords, which root could read.
    let settings = regex!(
        r"(?x) ^( ld[.-].* | localtime | timezone | locale\.alias | passwd | group | nsswitch\.conf
        | os-release | mime\.types | terminfo | inputrc | crypto-policies | fpc.* | R
        | (java|python|racket|perl|php|mono|maven|clang|swi-prolog).* )$"
    );
    let mut paths = vec![PathBuf::from("/etc/ssl/openssl.cnf")];
    paths.extend(SYSTEM_EXTRAS.map(PathBuf::from));
    paths.extend(entries_like(Path::new("/etc"), settings)?);
    paths.extend(entries_like(Path::new("/"), regex!(r"^(s?bin|lib\w*)$"))?);
    paths.extend(parts(Path::new("/usr"))?);
    paths.extend(parts(Path::new("/usr/local"))?);
    if let Some(base) = python_user_base() {
        paths.extend(entries_like(&base.join("lib"), regex!("^python"))?);
    }
    Ok(paths)
}

/// A program with its installation, and with that of each program that it is a link to.
pub fn of(program: &Path) -> io::Result<Vec<PathBuf>> {
    let follow = |link: &PathBuf| Some(link.with_file_name("").join(link.read_link().ok()?));
    let chain = iter::successors(Some(program.to_owned()), follow).take(MAX_LINKS);
    let mut paths = vec![program.to_owned()];
    for root in chain.filter_map(|file| root_of(&file)) {
        paths.extend(parts(&root)?);
        if let Some(base) = base_of_venv(&root) {
            paths.extend(parts(&base)?);
        }
    }
    Ok(paths)
}

/// Whether a program belongs to an installation, and so to no entrant.
pub fn is_installed(program: &Path) -> bool {
    root_of(program).is_some()
}

/// Where `pip install --user` puts its packages.
pub fn python_user_base() -> Option<PathBuf> {
    env::home_dir().map(|home| home.join(".local"))
}

fn root_of(program: &Path) -> Option<PathBuf> {
    let folder = program.parent()?.canonicalize().ok()?;
    let root = folder.parent()?;
    // The programs of pyenv are shims, which choose one of its versions.
    let is_installation = folder.ends_with("shims")
        || folder.ends_with("bin") && ["lib", "libexec"].iter().any(|lib| root.join(lib).is_dir());
    is_installation.then(|| root.into())
}

fn parts(root: &Path) -> io::Result<Vec<PathBuf>> {
    let all_parts = regex!(
        r"(?x) ^( s?bin | lib(32|64|x32|exec)? | include | share | etc | .*-linux-.*
        | pyvenv\.cfg | shims | versions? | plugins | pyenv\.d | ssl
        | conf | jre | jmods | release | collects | pkg )$"
    );
    // In these two, `share` and the like hold a person's own data.
    let is_personal = [env::home_dir(), python_user_base()]
        .into_iter()
        .flatten()
        .any(|personal| personal.canonicalize().is_ok_and(|personal| personal == root));
    entries_like(root, if is_personal { regex!("^(bin|lib|libexec|include)$") } else { all_parts })
}

/// The installation that a Python venv was made from, to which it need not have a link.
fn base_of_venv(root: &Path) -> Option<PathBuf> {
    let settings = fs::read_to_string(root.join("pyvenv.cfg")).ok()?;
    let programs = settings.lines().find_map(|line| line.strip_prefix("home = "))?;
    root_of(&Path::new(programs).join("python"))
}

fn entries_like(folder: &Path, names: &Regex) -> io::Result<Vec<PathBuf>> {
    let mut entries = entries(folder)?;
    entries
        .retain(|entry| names.is_match(&entry.file_name().unwrap_or_default().to_string_lossy()));
    Ok(entries)
}
