use std::env;
use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use clap::Args;
use nim_play::{App, Sitting, players, progress::Progress};

use super::play::Play;
use crate::report;
use nim_referee::bot::ErrorOutput;
use nim_terminal::files::{progress_file::ProgressFile, records, saves::Saves};
use nim_terminal::screen::{self, GameFiles, Screen};
use nim_terminal::seated_bots::SeatedBots;

#[derive(Args)]
pub struct Tui {
    /// Neither read nor write the remembered progress
    #[arg(long)]
    guest: bool,
    #[command(flatten)]
    flags: Play,
}

pub fn run(Tui { guest, flags }: &Tui) -> Result<()> {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb,
        "tui needs a terminal; in a pipe or a script, use nim-game play"
    );
    let seed = flags.seed.given_or_drawn();
    let error_output = ErrorOutput::kept();
    // With a seed, a run is the same whatever is remembered.
    let open = || ProgressFile::open(ProgressFile::default_path()?, !flags.seed.is_given());
    let (progress_file, progress) = match (!guest).then(open) {
        Some(Ok((file, progress))) => (Ok(Some(file)), progress),
        Some(Err(error)) => (Err(error), Progress::default()),
        None => (Ok(None), Progress::default()),
    };
    let mut app = App::new(seed, screen::today(), progress);
    let save = flags.saving.save.clone();
    app.settings.override_rules(&flags.rules.rules());
    app.settings.names = flags.names.clone().unwrap_or(app.settings.names);
    let (saves, bots) = if let Some(sitting) = first_game(flags, seed)? {
        let saves = flags.saving.saves(flags.resume.as_deref(), sitting.record())?;
        let bots = flags.start_bots(&sitting, error_output.clone())?;
        app.open_game(sitting)?;
        (saves, bots)
    } else {
        ensure!(flags.bots.commands.is_empty(), "--bot needs --opponent bot or --players");
        (Saves::new(save.as_deref(), None, flags.saving.force)?, SeatedBots::default())
    };
    let files = GameFiles::new(saves.automatic, save.or(flags.resume.clone()));
    screen::run(Screen::new(app, seed, files, progress_file)?, &bots).inspect_err(|_| {
        error_output.text().lines().for_each(|line| report::note(format_args!("bot: {line}")));
    })
}

/// The game that the flags ask for, if they ask for one.
fn first_game(flags: &Play, seed: u64) -> Result<Option<Sitting>> {
    let Some(path) = &flags.resume else {
        return flags.describes_a_game().then(|| flags.new_game(seed)).transpose();
    };
    let record = records::load(path)?;
    if record.game().winner().is_none() || !flags.bots.commands.is_empty() {
        return flags.resumed_game(record, path, seed).map(Some);
    }
    let participants = players::stand_ins(&record, flags.resumed_participants(&record).ok());
    Ok(Some(Sitting::new(record, participants, seed)))
}
