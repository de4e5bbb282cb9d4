//! Good and broken bots, as real child processes: a test program is also its own bots.

use std::io::{self, Write};
use std::process::Command;
use std::{env, path::Path, thread, time::Duration};

use libtest_mimic::{Arguments, Trial};
use nim_core::{Computer, Player, Position, seeded};

/// Time enough for a process to start on a busy machine.
pub const SLOW_START: Duration = Duration::from_secs(4);

/// Bots for one pile, in `sh`.
pub const PERFECT_SH: &str = "while read -r line; do n=${line#*[}; echo ${n%%]*}; done";
pub const TAKES_ONE_SH: &str = "while read -r line; do echo 1; done";

pub fn write_with_folders(folder: &super::Folder, name: &str, contents: impl AsRef<[u8]>) {
    std::fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
    folder.write(name, contents);
}

pub fn main(trials: fn() -> Vec<Trial>) {
    match env::args().collect::<Vec<_>>().as_slice() {
        [_, flag, path] if flag == "--as-bot" => {
            drop(be_a_bot(Path::new(path).file_stem().unwrap().to_str().unwrap()));
        }
        // After a bot's failure, the referee tries its program without arguments, in an empty folder.
        [_] if env::current_dir().unwrap().read_dir().unwrap().next().is_none() => {}
        _ => libtest_mimic::run(&Arguments::from_args(), trials()).exit(),
    }
}

pub fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

/// The command for a bot with this habit, or with the habit that is this path's stem.
pub fn command(habit: &str) -> String {
    let program = env::current_exe().unwrap();
    shlex::try_join([program.to_str().unwrap(), "--as-bot", habit]).unwrap()
}

pub fn bot(habit: &str) -> String {
    format!("--bot {}", shlex::try_quote(&command(habit)).unwrap())
}

fn be_a_bot(habit: &str) -> io::Result<()> {
    let mut out = io::stdout();
    let mut rng = seeded(0);
    let mut unsent = Vec::new();
    match habit {
        "exits" => return Ok(()),
        "deaf" => hang(),
        "trains" => eprintln!("training"),
        "starts-slowly" => thread::sleep(Duration::from_millis(500)),
        "has-a-child" => {
            drop(Command::new(env::current_exe()?).args(["--as-bot", "deaf"]).spawn()?)
        }
        "eats" => drop(std::hint::black_box(vec![1_u8; 100_000_000])),
        "reserves" => std::mem::forget(std::hint::black_box(Vec::<u8>::with_capacity(500_000_000))),
        "child-eats" => {
            Command::new(env::current_exe()?).args(["--as-bot", "eats-and-hangs"]).status()?;
        }
        "eats-and-hangs" => {
            let _held = std::hint::black_box(vec![1_u8; 100_000_000]);
            hang()
        }
        "floods" => loop {
            out.write_all(&b"1 1\n".repeat(100))?;
        },
        _ => {}
    }
    for question in io::stdin().lines() {
        let position: Position = serde_json::from_str(&question?)?;
        let best = Computer::Smart.choose(&position, &mut seeded(0)).unwrap();
        let answer = match habit {
            "overreaches" | "trains" => "1 99\n".into(),
            "takes-nothing" => "1 0\n".into(),
            "always-2-1" => "2 1\n".into(),
            "counts-from-0" => format!("{} {}\n", best.row() - 1, best.take()),
            "debugs" => format!("\x1b[31mthinking\n{best}\n"),
            "twice" => format!("{best}\n{best}\n"),
            "twice-slowly" => {
                unsent.extend([best, best]);
                format!("{}\n", unsent.remove(0))
            }
            "floods-one-line" => loop {
                out.write_all(&[b'1'; 4096])?;
            },
            "no-line-break" => best.to_string(),
            "half-illegal" if position.board().sticks().is_multiple_of(2) => "1 99\n".into(),
            "crashes" if position.board().rows().starts_with(&[0, 0]) => {
                eprintln!("{}\tIndexError", "noise ".repeat(5000));
                return Ok(());
            }
            "finisher" => format!("{}\n", Computer::Ordinary.choose(&position, &mut rng).unwrap()),
            "ponders" => {
                eprintln!("asked");
                while !Path::new("go").exists() {
                    thread::sleep(Duration::from_millis(10));
                }
                format!("{best}\n")
            }
            "talks" => {
                eprintln!("thinking");
                format!("{best}\n")
            }
            "windows" => format!("{best}\r\n"),
            "hangs" | "has-a-child" => {
                eprintln!("asked");
                hang()
            }
            "late-on-2" if position.board().rows() == [2] => {
                unsent.push(best);
                continue;
            }
            _ => unsent.drain(..).chain([best]).map(|next| format!("{next}\n")).collect(),
        };
        out.write_all(answer.as_bytes())?;
        out.flush()?;
    }
    match habit {
        "says-goodbye" => writeln!(out, "bye"),
        "twice-slowly" => writeln!(out, "{}", unsent[0]),
        "lingers" => hang(),
        "saves-at-the-end" => std::fs::write("saved", ""),
        _ => Ok(()),
    }
}

fn hang() -> ! {
    loop {
        thread::park();
    }
}
