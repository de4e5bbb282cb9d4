//! Saved games, and the progress that several windows share.

use std::fs;
use std::path::Path;

use super::*;
use crate::files::progress_file::ProgressFile;
use crate::files::{records, saves::Autosave};
use crate::screen::GameFiles;
use crate::screen::input::START_AFRESH;

fn window(path: &Path, seed: u64) -> Player {
    let mut storage = Storage::default();
    let progress = storage.keep_progress_in(Ok(ProgressFile::at(path.into(), true)));
    with_storage(seed, storage, progress)
}

fn unaided_wins(wins: u32) -> Text {
    text!("opponent-help", about = text!("name-medium.about"), wins)
}

fn saved_in(path: &Path) -> Game {
    records::load(path).unwrap().nim().unwrap().game().clone()
}

#[test]
fn later_games_are_saved_beside_the_first() {
    let folder = tempfile::tempdir().unwrap();
    let first = folder.path().join("game.json");
    let mut player = at_menu(7);
    player.screen.storage.game_files =
        GameFiles::new(Autosave::claim(&first, false).ok(), Some(first.clone()));
    let won = player.types("\n").wins_with_hints().game().clone();
    let second = player.types("r\n").game();
    assert_eq!(&saved_in(&folder.path().join("game-2.json")), second);
    assert_eq!(&saved_in(&first), &won);
}

#[test]
fn a_game_that_is_taken_up_again_goes_on_in_its_own_file() {
    let folder = tempfile::tempdir().unwrap();
    let first = folder.path().join("game.json");
    let mut player = in_game("9,9", Take::Any, Kind::Human);
    player.screen.storage.game_files =
        GameFiles::new(Autosave::claim(&first, false).ok(), Some(first.clone()));
    player.types("\nm").selects(text!("card-chomp")).types("\nm").presses(&[End, Up]).types("\n\n");
    assert_eq!(saved_in(&first).position().board().rows(), [7, 9]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_window_shows_what_another_has_earned_and_keeps_its_own_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.json");
    let mut first = window(&path, 1);
    let mut second = window(&path, 2);
    first
        .begins(Rules::default(), "8,9", Kind::Human)
        .types("3\nm")
        .selects(text!("field-opponent"));
    second.begins(Rules::default(), "1", "medium".parse().unwrap()).types("\n").sees(you_win());
    first.sees(unaided_wins(0)).screen.idle();
    first.sees(unaided_wins(1)).types("l");
    let mut third = window(&path, 3);
    third
        .selects(text!("field-opponent"))
        .sees(unaided_wins(1))
        .selects(text!("continue"))
        .types("\n");
    assert_eq!(third.board(), "5,9");
}

#[test]
fn a_key_that_was_meant_for_a_board_which_another_window_has_changed_plays_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.json");
    let mut first = window(&path, 1);
    first.begins(Rules::default(), "8,9", Kind::Human).types("\n");
    window(&path, 2).selects(text!("continue")).types("\n2\n");
    assert_eq!(first.types("\n").sees(text!("changed-elsewhere")).board(), "5,9");
    assert_eq!(first.types("\n").board(), "4,9");
}

#[test]
fn a_damaged_file_stays_until_the_player_starts_afresh_and_is_then_kept_aside() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.json");
    for (number, damaged) in [(1, &b"{\"version\":1,\xff"[..]), (2, &[b' '; 1_100_000])] {
        fs::write(&path, damaged).unwrap();
        let mut player = window(&path, 1);
        player.sees(text!("terminal-start-afresh-help"));
        player.begins(Rules::default(), "1", "medium".parse().unwrap()).types("\n");
        assert_eq!(fs::read(&path).unwrap(), damaged);
        let copy = folder.path().join(format!("progress-damaged-{number}.json"));
        player
            .presses(&[START_AFRESH])
            .sees(text!("terminal-started-afresh", file = copy.display().to_string()));
        assert_eq!(fs::read(copy).unwrap(), damaged);
        window(&path, 2).selects(text!("field-opponent")).sees(unaided_wins(1));
    }
}

#[test]
fn a_newer_releases_file_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.json");
    fs::write(&path, r#"{"version":3}"#).unwrap();
    window(&path, 1).sees(nim_play::ProgressError::Newer(3)).presses(&[START_AFRESH]).types("\n\n");
    assert_eq!(fs::read_to_string(&path).unwrap(), r#"{"version":3}"#);
}
