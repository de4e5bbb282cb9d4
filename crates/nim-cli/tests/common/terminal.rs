//! The real binary in a real pseudo-terminal, with the screen that its output paints.

use std::fmt::Display;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Instant;

use nim_play::{Text, text};
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use super::DEADLINE;

pub const UP: &str = "\x1b[A";
pub const END: &str = "\x1b[F";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const PAGE_UP: &str = "\x1b[5~";
pub const PAGE_DOWN: &str = "\x1b[6~";

pub fn your_turn() -> Text {
    text!("whose-turn", who = "you")
}

pub fn you_win() -> Text {
    text!("wins", who = "you")
}

/// `text`, said of someone with this `name`.
pub fn of(name: impl Display, text: Text) -> Text {
    text.with("who", "other").with("name", name.to_string())
}

/// A move of Nim on several rows, in one of the catalogue's `form`s.
pub fn from_row(form: &str, row: usize, count: u64) -> Text {
    text!("move-from-row", form, row, count, piece = "stick")
}

/// The last words of every frame.
pub fn last_key() -> String {
    format!("q {}", text!("terminal-quit"))
}

pub struct Terminal {
    pty: Box<dyn MasterPty>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// The terminal's modes before the program ran.
    modes: String,
    _home: tempfile::TempDir,
}

impl Terminal {
    pub fn open(folder: &Path, arguments: &str) -> Self {
        Self::open_with(folder, arguments, 80, |_| {})
    }

    pub fn open_with(
        folder: &Path,
        arguments: &str,
        cols: u16,
        adjust: impl FnOnce(&mut CommandBuilder),
    ) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { rows: 24, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_nim-game"));
        command.args(shlex::split(arguments).unwrap());
        command.cwd(folder);
        command.env("TERM", "xterm-256color");
        ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .for_each(|name| command.env_remove(name));
        // Progress must stay out of the real home folder.
        let home = tempfile::tempdir().unwrap();
        ["HOME", "XDG_STATE_HOME"].into_iter().for_each(|name| command.env(name, home.path()));
        adjust(&mut command);

        let modes = modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            pty: pair.master,
            child,
            keyboard,
            output,
            parser: vt100::Parser::new(24, cols, 0),
            modes,
            _home: home,
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn has_style(&self) -> bool {
        let mut cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |col| self.screen().cell(row, col)));
        cells.any(|cell| cell.bold() || cell.fgcolor() != vt100::Color::Default)
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn waits_for(&mut self, text: impl Display) -> &mut Self {
        let (text, began) = (text.to_string(), Instant::now());
        while !self.screen().contents().contains(&text) {
            assert!(self.read(began), "no {text:?} in:\n{}", self.screen().contents());
        }
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        super::signal(self.child.process_id().unwrap(), name);
        self
    }

    /// Waits until the program has given the terminal back and has stopped.
    #[track_caller]
    pub fn waits_until_stopped(&mut self) -> &mut Self {
        let began = Instant::now();
        let id = self.child.process_id().unwrap();
        while self.screen().alternate_screen() {
            assert!(self.read(began), "it kept the screen");
        }
        let id = rustix::process::Pid::from_raw(id as i32);
        super::in_time(move || {
            rustix::process::waitpid(id, rustix::process::WaitOptions::UNTRACED)
        })
        .unwrap();
        assert_eq!(modes(&*self.pty), self.modes);
        self
    }

    /// Writes over the screen, as another program might.
    pub fn is_garbled(&mut self) -> &mut Self {
        self.parser.process(b"\x1b[5;5Hgarbage");
        self
    }

    /// Waits for the end, and checks that the terminal is as it was found.
    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        let began = Instant::now();
        while self.read(began) {}
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(!screen.bracketed_paste());
        assert_eq!(modes(&*self.pty), self.modes);
        loop {
            match self.child.try_wait().unwrap() {
                Some(status) => return status,
                None => assert!(began.elapsed() < DEADLINE, "it should have ended"),
            }
            thread::yield_now();
        }
    }

    fn read(&mut self, began: Instant) -> bool {
        let bytes = self.output.recv_timeout(DEADLINE.saturating_sub(began.elapsed()));
        bytes.map(|bytes| self.parser.process(&bytes)).is_ok()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

fn modes(pty: &dyn MasterPty) -> String {
    format!("{:?}", pty.get_termios().map(|modes| modes.local_flags))
}
