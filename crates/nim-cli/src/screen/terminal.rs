//! The real terminal: taking it, waiting for whatever happens next, and giving it back.

use std::io::{self, BufWriter};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{panic, thread, time::Instant};

use anyhow::{Context, Result};
use nim_core::{Fault, Move, Position};
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use ratatui::{Terminal, backend::CrosstermBackend};

use super::{App, action::Action, view};
use crate::report;
use crate::signals::{self, Signal};

enum Event {
    Input(io::Result<event::Event>),
    Answer(Position, Result<Move, Fault>),
    Signal(Signal),
}

pub fn run(mut app: App) -> Result<()> {
    let (sender, events) = mpsc::channel();
    let signalled = sender.clone();
    signals::hold(move |signal| drop(signalled.send(Event::Signal(signal))))?;
    // The terminal comes back first, or the message would vanish with the screen.
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |cause| {
        give_back();
        report_panic(cause);
    }));

    let ended = take().and_then(|()| play(&mut app, &sender, &events));
    give_back();
    let closed = app.close();
    for path in &app.host.saved {
        report::note(format_args!("The game is saved in {}.", path.display()));
    }
    if let (Ok(()), Some(signal)) = (&closed, ended?) {
        signal.obey();
    }
    closed
}

fn take() -> Result<()> {
    terminal::enable_raw_mode().context("cannot use the terminal")?;
    Ok(execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?)
}

fn give_back() {
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

/// Draws and waits, until the player leaves or a signal comes.
fn play(app: &mut App, sender: &Sender<Event>, events: &Receiver<Event>) -> Result<Option<Signal>> {
    let out = BufWriter::with_capacity(1 << 16, io::stdout());
    let mut terminal = Terminal::new(CrosstermBackend::new(out))?;
    let input = sender.clone();
    thread::Builder::new()
        .spawn(move || while input.send(Event::Input(event::read())).is_ok() {})?;

    let mut targets = Vec::new();
    while !app.has_quit {
        if let Some(question) = app.take_question() {
            let sender = sender.clone();
            thread::Builder::new().spawn(move || {
                let answer = question.ask();
                let _ = sender.send(Event::Answer(question.position, answer));
            })?;
        }
        let drawn =
            terminal.draw(|frame| targets = view::draw(frame, app, console::colors_enabled()))?;
        let is_seen = view::fits(drawn.area);
        let event = match app.pause_end() {
            Some(end) => events.recv_timeout(end.saturating_duration_since(Instant::now())).ok(),
            None => events.recv().ok(),
        };
        match event {
            None => app.end_pause()?,
            Some(Event::Signal(signal)) => return Ok(Some(signal)),
            Some(Event::Answer(asked, answer)) => app.hear(&asked, answer)?,
            Some(Event::Input(input)) => {
                let input = input.context("cannot read the terminal")?;
                match Action::of(&input, &targets) {
                    Some(action) if is_seen => app.act(action)?,
                    // Nothing is played unseen.
                    Some(Action::Quit | Action::Key('q')) => app.act(Action::Quit)?,
                    _ => {}
                }
            }
        }
    }
    Ok(None)
}
