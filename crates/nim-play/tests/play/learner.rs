//! A learner who does what a lesson's rule says, and knows nothing else.

use nim_play::Action;
use nim_play::scene::Tone;

use crate::player::Player;

/// The sizes of bundle of which these rows have an odd number, largest first.
fn lone_bundles(rows: &[u64]) -> Vec<u64> {
    let is_lone = |size: &u64| rows.iter().filter(|&&row| row / size % 2 == 1).count() % 2 == 1;
    [8, 4, 2, 1].into_iter().filter(is_lone).collect()
}

/// The index of a row and what to leave in it, by the words of a lesson's rule and nothing else.
fn by_the_rule(lesson: usize, rows: &[u64]) -> (usize, u64) {
    let row_where = |test: &dyn Fn(u64) -> bool| rows.iter().position(|&row| test(row)).unwrap();
    let left: Vec<u64> = rows.iter().copied().filter(|&row| row > 0).collect();
    let (lone, long_rows) = (lone_bundles(rows), rows.iter().filter(|&&row| row > 1).count());
    match (lesson, &left[..]) {
        (1, _) => (0, rows[0] / 4 * 4),
        (2, _) => (row_where(&|row| row == rows[0].max(rows[1])), rows[0].min(rows[1])),
        (3, &[one, other]) => (row_where(&|row| row == one.max(other)), one.min(other)),
        (3, _) => {
            let index = row_where(&|row| lone.iter().all(|size| row / size % 2 == 1));
            (index, rows[index] - lone.iter().sum::<u64>())
        }
        (6, _) if long_rows == 0 => (row_where(&|row| row == 1), 0),
        (6, _) if long_rows == 1 => (row_where(&|row| row > 1), left.len() as u64 % 2),
        _ => {
            let index = row_where(&|row| row / lone[0] % 2 == 1);
            (index, lone_bundles(&[&rows[..index], &rows[index + 1..]].concat()).iter().sum())
        }
    }
}

/// Does what the screen asks for, by the rule of `lesson`. It tries a question's answers in turn.
pub fn follow_the_rule(player: &mut Player, lesson: usize) {
    let scene = player.scene();
    if scene.choosing.is_some() {
        let rows = player.rows();
        let (index, leave) = by_the_rule(lesson, &rows);
        assert_ne!(
            player.takes(index + 1, rows[index] - leave).scene().tone,
            Tone::Bad,
            "{rows:?}"
        );
    } else if let Action::Answer(_) = scene.offers[0].action {
        let mut answers = scene.offers.into_iter().map(|offer| offer.action);
        assert!(answers.any(|answer| player.does(answer).scene().tone == Tone::Good));
    } else {
        player.does(Action::Continue);
    }
}

/// Steps through every move of Kayles until the parts balance by the values in the lesson's rule.
fn balance_the_values(player: &mut Player) {
    const VALUES: [u64; 8] = [0, 1, 2, 3, 1, 4, 3, 2];
    for row in 1..=2 {
        let shown = player.scene().board.rows().to_vec();
        for (start, count) in (0..7).flat_map(|start| [(start, 1), (start, 2)]) {
            let mut nim_sum = 0;
            let mut is_hit = false;
            for (number, part) in (1..)
                .zip(&shown)
                .flat_map(|(n, row)| row.parts().into_iter().map(move |part| (n, part)))
            {
                if number == row && part.start <= start && start + count <= part.end() {
                    is_hit = true;
                    nim_sum ^= VALUES[(start - part.start) as usize]
                        ^ VALUES[(part.end() - start - count) as usize];
                } else {
                    nim_sum ^= VALUES[part.count as usize];
                }
            }
            if is_hit && nim_sum == 0 {
                (start + 1..=start + count).for_each(|place| _ = player.taps(row, place));
                assert_ne!(player.confirms().scene().tone, Tone::Bad, "{}", player.text());
                return;
            }
        }
    }
    panic!("no move balances: {}", player.text());
}

/// Goes through the lesson on show until it has its tick.
pub fn pass(player: &mut Player, lesson: usize) {
    while !player.has_tick(lesson) {
        match player.scene().choosing {
            Some(_) if lesson == 7 => balance_the_values(player),
            _ => follow_the_rule(player, lesson),
        }
    }
}
