//! `values`, and the named takes through the other commands.

use crate::common::*;
use serde_json::json;

#[test]
fn json_and_csv_have_the_stated_form() {
    let expected = json!({
        "rules": {"ending": "normal", "take": {"set": [1, 3, 4]}},
        "values": [0, 1, 0, 1, 2, 3, 2, 0], "losing": [0, 2, 7], "period": {"start": 0, "length": 7},
        "seems_to_repeat": null,
    });
    assert_eq!(run("values --up-to 7 --takes 1,3-4 --json", "").json(), expected);
    let csv = run("values --up-to 2 --max-take half --misere --csv", "");
    assert_eq!(csv.notes("misère play").out, "size,value,outcome\n0,0,win\n1,1,loss\n2,0,win\n");
}

#[test]
fn a_period_is_sought_beyond_the_table_and_claimed_only_if_proven() {
    let period = |takes| {
        run(&format!("values --up-to 3 --takes {takes} --json"), "").json()["period"].take()
    };
    assert_eq!(period("2,3,5,6,9,13,16,17,19,20,22"), json!({"start": 1401, "length": 4464}));
    assert_eq!(
        [period("squares"), period("primes"), period("fibonacci")],
        [json!(null), json!(null), json!(null)]
    );
    run("values --takes squares", "").shows(&[" 0 |  0*  1   0*  1   2   0*", "No pattern"]);
    run("values --takes 1,3,4", "").shows(&["the losing sizes are those with n mod 7 = 0 or 2"]);
}

#[test]
fn limits_are_named() {
    run("values --up-to 10000001", "").refuses("limit of 10000000");
    run("values --up-to 100001 --takes primes", "").refuses("up to 100000");
    run("analyze 5 --max-take third", "").refuses("half-down or half-up");
}

#[test]
fn every_named_take_goes_through_a_game_and_its_record() {
    let halves = ["half", "half-down", "half-up"].map(|name| ("--max-take", name));
    let sets = ["powers-of-two", "fibonacci", "squares", "primes"].map(|name| ("--takes", name));
    for (flag, name) in halves.into_iter().chain(sets) {
        let (folder, rules) = (Folder::new(), format!("{flag} {}", name.to_uppercase()));
        let last = if ["half-down", "primes"].contains(&name) { "move" } else { "stick" };
        let game =
            folder.run(&format!("--board 9,14 --players easy,expert {rules} --save g.json"), "");
        game.exits(0).shows(&[&format!("The last {last} wins"), "WINS!"]);
        assert_eq!(
            (&folder.json("g.json")["version"], &folder.json("g.json")["rules"]["take"]),
            (&json!(1), &json!(name))
        );
        folder.run("replay g.json", "").exits(0);
    }
    run("analyze 15 --misere --max-take half", "")
        .shows(&["The player to move loses", "leave 1, 3 or 7"]);
}
