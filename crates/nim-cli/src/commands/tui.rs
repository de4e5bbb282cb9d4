//! `tui`: the flags of `play`, on the full screen.

use std::env;
use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use clap::Args;
use nim_play::game::Rules;
use nim_play::{Action, App, Frontend, Language, Place, Progress, SeatedGame, players};
use nim_referee::bot::ErrorOutput;
use nim_terminal::files::{progress_file::ProgressFile, records, saves::Saves};
use nim_terminal::screen::{self, GameFiles, Screen, Storage};
use nim_terminal::seated_bots::SeatedBots;

use super::play::{self, Play};
use crate::report;

#[derive(Args)]
pub struct Tui {
    /// Neither read nor write the remembered progress
    #[arg(long)]
    guest: bool,
    /// The screen's language: en, es, fr or de [default: the system's]
    #[arg(long, value_name = "CODE", value_parser = Language::parse)]
    lang: Option<Language>,
    #[command(flatten)]
    flags: Play,
}

pub fn run(Tui { guest, lang, flags }: &Tui) -> Result<()> {
    let rules = flags.rules()?;
    rules.check_drawable(None)?;
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb,
        "tui needs a terminal; in a pipe or a script, use nim-game play"
    );
    let seed = flags.seed.given_or_drawn();
    let mut storage = Storage::default();
    let progress = match guest {
        true => Progress::default(),
        // With a seed, a run is the same whatever is remembered.
        false => storage.keep_progress_in(ProgressFile::of_this_user(!flags.seed.is_given())),
    };
    let mut app = App::new(seed, screen::today(), Frontend::TERMINAL, progress);
    app.language = lang.unwrap_or_else(screen::system_language);
    app.no_help = flags.no_help;
    let settings = app.settings_mut();
    settings.override_rules(&rules);
    settings.names = flags.names.clone().unwrap_or(settings.names.clone());

    // Rules without a game fill in the form, from which Enter starts one.
    if !rules.options().is_empty() {
        app.act(&Action::Open(Place::Custom))?;
    }

    let bot_errors = ErrorOutput::kept();
    let save = &flags.saving.save;
    let mut bots = SeatedBots::default();
    let saves = if let Some(game) = first_game(flags, rules, seed)? {
        let saves = flags.saving.saves(flags.resume.as_deref(), game.record())?;
        bots = flags.start_bots(&game, bot_errors.clone())?;
        app.open_game(game)?;
        saves
    } else {
        ensure!(flags.bots.commands.is_empty(), "--bot needs --opponent bot or --players");
        Saves::new(save.as_deref(), None, flags.saving.force)?
    };
    storage.game_files = GameFiles::new(saves.automatic, save.clone().or(flags.resume.clone()));
    screen::run(Screen::new(app, seed, storage)?, &bots).inspect_err(|_| {
        bot_errors.text().lines().for_each(|line| report::note(format_args!("bot: {line}")));
    })
}

/// The game that the flags ask for, if they ask for one.
fn first_game(flags: &Play, rules: Rules, seed: u64) -> Result<Option<SeatedGame>> {
    let Some(path) = &flags.resume else {
        if !flags.describes_a_game() && rules.game().is_none() {
            return Ok(None);
        }
        let setup = flags.setup(rules);
        setup.check_drawable()?;
        return play::begin(setup, seed).map(Some);
    };
    let record = records::load(path)?;
    if record.winner().is_none() || !flags.bots.commands.is_empty() {
        return flags.resumed_game(record, path, seed).map(Some);
    }
    let participants =
        players::stand_ins(record.players(), flags.resumed_participants(&record).ok());
    Ok(Some(SeatedGame::new(record, participants, seed)))
}
