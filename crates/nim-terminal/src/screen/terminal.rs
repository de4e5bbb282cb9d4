//! The real terminal: taking it, waiting for whatever happens next, and giving it back.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{panic, thread};

use anyhow::{Context, Result};
use nim_play::{Action, BotTurn, PAUSE};
use ratatui::crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    KeyCode,
};
use ratatui::crossterm::terminal::{
    self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::crossterm::{cursor, execute};
use ratatui::{Terminal, backend::CrosstermBackend};

use super::event::LoopEvent;
use super::state::Screen;
use super::view::{self, Drawn};
use super::{input, job_control};
use crate::seated_bots::SeatedBots;
use crate::{output, signals};

/// How long the screen waits for input before it looks for other windows' progress.
const IDLE: Duration = Duration::from_millis(500);

/// What frames are drawn on. A canvas is never dropped, since ratatui panics then if the terminal
/// has closed.
type Canvas = ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>;

/// Plays on the full screen until the player leaves, and gives the terminal back however that happens.
pub fn run(mut screen: Screen, bots: &SeatedBots) -> Result<()> {
    let (sender, events) = mpsc::channel();
    let send = {
        let sender = sender.clone();
        move |event| drop(sender.send(event))
    };
    job_control::watch(send.clone())?;
    signals::hold(move |signal| send(LoopEvent::Signal(signal)))?;
    // The terminal comes back first, or the message would vanish with the screen.
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |cause| {
        leave_full_screen();
        report_panic(cause);
    }));

    let ended = play(&mut screen, bots, &sender, &events);
    leave_full_screen();
    let closed = screen.storage.close(&mut screen.app).and(bots.dismiss());
    match (ended, &closed) {
        (Err(error), _) if !job_control::is_closed() => {
            if let Err(failure) = closed {
                output::note(format_args!("error: {failure:#}"));
            }
            return Err(error);
        }
        (Ok(Some(LoopEvent::Signal(signal))), Ok(())) => signal.obey(),
        (Ok(Some(LoopEvent::Abort)), Ok(())) => job_control::abort(),
        _ => {}
    }
    closed
}

/// Takes the terminal, or takes it anew, and clears it.
fn enter_full_screen() -> Result<Canvas> {
    // A shell may have changed the modes while we were stopped.
    let _ = terminal::disable_raw_mode();
    terminal::enable_raw_mode().context("cannot use the terminal")?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, Clear(ClearType::All))?;
    // Not every terminal can mark a paste.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    let out = BufWriter::with_capacity(1 << 16, io::stdout());
    Ok(ManuallyDrop::new(Terminal::new(CrosstermBackend::new(out))?))
}

fn leave_full_screen() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// Draws and waits until the player leaves, or returns the event that ends the program.
fn play(
    screen: &mut Screen,
    bots: &SeatedBots,
    sender: &Sender<LoopEvent>,
    events: &Receiver<LoopEvent>,
) -> Result<Option<LoopEvent>> {
    let mut canvas = enter_full_screen()?;
    let input = sender.clone();
    thread::Builder::new()
        .spawn(move || while input.send(LoopEvent::Input(event::read())).is_ok() {})?;

    let mut drawn = Drawn::default();
    let mut pause_end = None;
    let mut has_terminal = true;
    while !screen.has_quit {
        if let Some(turn) = screen.app.take_bot_turn() {
            ask_in_background(turn, bots.clone(), sender.clone())?;
        }
        let in_colour = console::colors_enabled();
        let is_seen = has_terminal
            && view::fits(
                canvas.draw(|frame| view::draw(frame, screen, in_colour, &mut drawn))?.area,
            );
        pause_end = screen.app.is_pausing().then(|| pause_end.unwrap_or(Instant::now() + PAUSE));
        let wait = pause_end.map_or(IDLE, |end| end.saturating_duration_since(Instant::now()));
        match events.recv_timeout(wait).unwrap_or(LoopEvent::Quiet) {
            LoopEvent::Quiet if pause_end.take().is_some() => screen.act(&Action::EndPause)?,
            LoopEvent::Quiet => screen.idle(),
            LoopEvent::Answer(turn, answer) => {
                let played = screen.play_bot_answer(turn.position, answer);
                played.map_err(|error| bots.with_advice(turn.first_seat, error))?;
            }
            LoopEvent::Input(input) => {
                let input = input.context("cannot read the terminal")?;
                let key = input.as_key_press_event().and_then(input::plain);
                pause_end = pause_end.filter(|_| key.is_none());
                match key {
                    Some(input::REDRAW) => redraw(&mut canvas)?,
                    Some(input::SUSPEND) => {
                        // The shell takes the terminal as soon as any process of the job stops.
                        leave_full_screen();
                        has_terminal = false;
                        job_control::ask_to_stop();
                    }
                    _ if is_seen => screen.handle(&input, &drawn.targets)?,
                    // Nothing is played unseen.
                    _ => {
                        screen.has_quit =
                            matches!(key, Some(input::INTERRUPT | KeyCode::Char('q' | 'Q')))
                    }
                }
            }
            LoopEvent::Suspend => {
                leave_full_screen();
                has_terminal = false;
                job_control::stop();
            }
            LoopEvent::Continued => {
                canvas = enter_full_screen()?;
                has_terminal = true;
            }
            last @ (LoopEvent::Signal(_) | LoopEvent::Abort | LoopEvent::Closed) => {
                return Ok(Some(last));
            }
        }
    }
    Ok(None)
}

/// Asks a bot on a thread of its own, so that the keys work while it thinks.
fn ask_in_background(turn: BotTurn, bots: SeatedBots, sender: Sender<LoopEvent>) -> Result<()> {
    thread::Builder::new().spawn(move || {
        let answer = bots.ask(turn.first_seat, &turn.position);
        let _ = sender.send(LoopEvent::Answer(turn, answer));
    })?;
    Ok(())
}

/// Clears the screen and forgets what was on it, so that the next frame is drawn whole.
fn redraw(canvas: &mut Canvas) -> Result<()> {
    execute!(io::stdout(), Clear(ClearType::All))?;
    canvas.swap_buffers();
    Ok(())
}
