//! The promise behind every screen, over seeded runs of whatever a player might do.

use nim_play::menu::Menu;
use nim_play::{App, Frontend, Progress, View};
use proptest::prelude::*;

use crate::player::{Player, seeded_cases};
use crate::walks::{LINKS, carry_out, deeds};

/// The view without a refusal, which answers the last action and is not kept.
fn lasting_view(player: &Player) -> String {
    match player.0.view() {
        View::Menu(menu) => serde_json::to_string(&Menu { refusal: None, ..*menu }).unwrap(),
        View::Board(_) => player.view(),
    }
}

proptest! {
    #![proptest_config(seeded_cases(30))]

    #[test]
    fn storing_and_restoring_at_any_point_changes_no_later_scene(link in 0..LINKS.len(), deeds in deeds(50)) {
        let mut steady = Player::at(LINKS[link]);
        let mut reloading = Player::at(LINKS[link]);
        for deed in deeds {
            carry_out(deed, &mut steady);
            carry_out(deed, &mut reloading);
            prop_assert_eq!(lasting_view(&steady), lasting_view(&reloading));
            let (dice, language, no_help) = (reloading.0.dice.clone(), reloading.0.language, reloading.0.no_help);
            reloading = reloading.reloaded();
            // The boards of games to come are chance, which is no part of what is stored.
            reloading.0.dice = dice;
            // A frontend keeps these two, in its storage and in the address.
            (reloading.0.language, reloading.0.no_help) = (language, no_help);
            prop_assert_eq!(lasting_view(&steady), lasting_view(&reloading));
        }
    }

    #[test]
    fn two_windows_end_with_the_same_progress_in_either_order_of_their_writes(first in deeds(25), second in deeds(25)) {
        let windows = [(1, first), (2, second)].map(|(seed, deeds)| {
            let mut player = Player::at("menu");
            player.0 = App::new(seed, player.0.today, Frontend::PAGE, Progress::default());
            deeds.into_iter().for_each(|deed| carry_out(deed, &mut player));
            player.0.progress().clone()
        });
        let merged = |order: &[usize]| {
            let mut stored = Progress::default();
            order.iter().for_each(|&index| stored.merge(windows[index].clone()));
            Progress::from_json(&stored.to_json().unwrap()).unwrap().to_json().unwrap()
        };
        prop_assert_eq!(merged(&[0, 1]), merged(&[1, 0]));
        prop_assert_eq!(merged(&[0, 1]), merged(&[0, 1, 0]));
    }

    #[test]
    fn no_damage_to_a_number_in_the_progress_makes_a_screen_panic(
        link in 0..LINKS.len(), before in deeds(8), which in 0..1000_usize, wrong in prop::sample::select(vec![0, 9, u64::MAX]), after in deeds(8),
    ) {
        let mut player = Player::at(LINKS[link]);
        before.into_iter().for_each(|deed| carry_out(deed, &mut player));
        let stored = player.stored();
        let digits: Vec<usize> = stored.match_indices(|c: char| c.is_ascii_digit()).map(|(index, _)| index).collect();
        let index = digits[which % digits.len()];
        if let Ok(progress) = Progress::from_json(&format!("{}{wrong}{}", &stored[..index], &stored[index + 1..])) {
            player.0 = App::new(1, player.0.today, Frontend::PAGE, progress);
            player.opens("");
            after.into_iter().for_each(|deed| carry_out(deed, &mut player));
            prop_assert!(Progress::from_json(&player.stored()).is_ok());
        }
    }
}
