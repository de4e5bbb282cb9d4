use nim_relatives::{Game, ParseGameError};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

#[test]
fn a_game_is_read_as_people_write_it_and_displayed_in_one_way() {
    for (typed, shown) in [
        (" KAYLES ", "0.77"),
        ("Dawsons-Kayles", "0.07"),
        ("dawsons-chess", "0.137"),
        ("officers", "0.6"),
        (".137", "0.137"),
        ("·6", "0.6"),
        ("007", "0.007"),
        ("Chomp", "chomp"),
        ("0.7700", "0.77"),
        ("4.", "4.0"),
        ("0.1234567012345671", "0.1234567012345671"),
        ("The Queen", "wythoff"),
        ("queen", "wythoff"),
        ("the-rook", "rook"),
        ("Fibonacci Nim", "fibonacci-nim"),
        ("fibonacci", "fibonacci-nim"),
        ("Moore:12", "moore:12"),
        ("Fibonacci-Nim", "fibonacci-nim"),
    ] {
        let game: Game = typed.parse().unwrap();
        assert_eq!(game.to_string(), shown);
        assert_eq!(shown.parse(), Ok(game));
    }
}

#[test]
fn each_mistake_has_its_own_error() {
    use ParseGameError::*;
    for (error, texts) in [
        (UnknownGame, &["", "nimm", "kales"][..]),
        (InvalidCode, &["78", "0,77", "0.78", "1.7", ".", "0.", "0.7.7", "-0.7"]),
        (CodeTooLong { most: 16 }, &["0.12345670123456701"]),
        (InvalidMoore, &["moore", "moore:0", "moore:two", "moore:-1"]),
    ] {
        for text in texts {
            assert_eq!(text.parse::<Game>(), Err(error.clone()), "{text}");
        }
    }
}

#[test]
fn a_code_is_put_into_words() {
    let words = |code: &str| code.parse::<Game>().unwrap().moves_in_words();
    assert_eq!(
        words("0.77"),
        ["take 1 or 2 from anywhere in a row, which may split it or empty it"]
    );
    assert_eq!(
        words("4.104"),
        [
            "split a row in two",
            "take 1 if that is the whole row",
            "take 3 from inside a row, which leaves two rows"
        ]
    );
    assert!(words("0.0").is_empty());
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1901), failure_persistence: None, ..Config::with_cases(1000) })]

    #[test]
    fn any_text_is_refused_or_is_a_game_that_reads_back(text in r"\PC{0,8}|[04]?[.·][0-8é]{0,18}|moore:\d{0,21}") {
        if let Ok(game) = text.parse::<Game>() {
            prop_assert_eq!(game.to_string().parse(), Ok(game));
        }
    }
}
