//! Two friends who play by sending each other links.

use nim_play::{Action, Choice, Place, View, text};
use proptest::prelude::*;

use crate::player::*;

/// Presses Send, and returns the link.
fn send(player: &mut Player) -> String {
    player.does(Action::Share).0.shares(true).remove(0).link
}

/// Two friends, of whom the first has won a game on 1,2 and the second has seen it. The links are
/// those of its three moves.
fn after_one_game() -> (Player, Player, [String; 3]) {
    let (mut ada, mut bo) =
        (Player::at("board=1,2&opponent=friend&names=Ada,Bo"), Player::at("menu"));
    let first = send(ada.takes(2, 1));
    let second = send(bo.opens(&first).takes(1, 1));
    let last = send(ada.opens(&second).takes(2, 1));
    bo.opens(&last).sees(of("Ada", text!("wins")));
    (ada, bo, [first, second, last])
}

#[test]
fn the_link_that_was_just_sent_leaves_its_sender_waiting_in_the_same_game() {
    let mut player = Player::at("board=3,4&opponent=friend");
    let link = send(player.takes(1, 1));
    let mut tab = player.in_a_new_tab();
    assert!(tab.opens(&link).sees(text!("notice-own-link")).scene().choosing.is_none());
    assert_eq!((tab.0.place(), tab.listed_games()), (player.0.place(), 1));
}

#[test]
fn the_score_is_the_same_on_both_sides_after_a_rematch() {
    let (mut ada, mut bo, _) = after_one_game();
    bo.opens(&send(ada.does(Action::Rematch).takes(2, 2))).sees(text!("notice-new-round"));
    ada.opens(&send(bo.takes(1, 1))).sees(score("Ada", [1, 1], "Bo"));
    bo.sees(score("Bo", [1, 1], "Ada"));
}

#[test]
fn a_winning_move_must_be_sent_before_a_rematch_and_then_leaves_nothing_to_continue() {
    let mut player = Player::at("board=2&opponent=friend");
    for next in [Action::Rematch, Action::SwapSeats, Action::NewBoard] {
        assert!(!player.takes(1, 2).is_offered(next.clone()));
        assert_eq!(player.does(next).sees(text!("send-the-last-move")).rows(), [0]);
    }
    assert_eq!(player.in_a_new_tab().listed_games(), 1);
    assert!(player.does(Action::Share).is_offered(Action::Rematch));
    assert_eq!(player.in_a_new_tab().listed_games(), 0);
}

#[test]
fn an_old_link_brings_no_lost_game_back() {
    let (_, mut bo, [first, second, _]) = after_one_game();
    for link in [first, second] {
        bo = bo.in_a_new_tab();
        assert!(bo.opens(&link).sees(text!("notice-old-link")).scene().is_over);
        assert_eq!(bo.listed_games(), 0);
    }
}

#[test]
fn a_move_cannot_be_taken_back_and_a_friend_who_is_sent_two_is_told() {
    let mut sender = Player::at("board=3,4&opponent=friend");
    let mut second_tab = sender.reloaded();
    assert_eq!(sender.takes(1, 1).does(Action::Undo).rows(), [2, 4]);
    let links = [send(&mut sender), send(second_tab.takes(2, 2))];
    let mut friend = Player::at(&links[0]);
    friend.opens(&links[1]).sees(text!("notice-their-version-counts"));
    friend.opens(&links[0]).sees(text!("notice-your-version-counts"));
    assert_eq!(friend.listed_games(), 1);
}

#[test]
fn friends_who_both_chose_to_start_and_both_won_come_to_one_score() {
    for order in [[0, 1], [1, 0]] {
        let mut ada = Player::at("board=2&opponent=friend&first=choose&names=Ada,Bo");
        let bo = Player::at(&send(&mut ada));
        let mut friends = Friends { both: [ada, bo], sent: Vec::new() };
        for player in &mut friends.both {
            player.does(Action::GoFirst).takes(1, 2).does(Action::Share).does(Action::Rematch);
        }
        order.into_iter().for_each(|who| friends.carry_out(who, Deed::Receive));
        assert_eq!(friends.both.each_ref().map(wins_of), [[1, 1]; 2]);
    }
}

#[test]
fn whoever_is_sent_a_move_answers_it() {
    let mut player = Player::at("board=3,4&opponent=friend&moves=1:2");
    player
        .sees(of_you(text!("whose-turn")))
        .sees(of(text!("name-friend"), from_row("played", 1, 2)));
}

/// Release f3ab921 sent links of this form, which name no series.
#[test]
fn released_links_go_on_with_one_game() {
    let link = |moves| {
        format!("board=1,2,3&opponent=friend&first=computer&names=Bo,Ada&seed=5&moves={moves}")
    };
    let mut bo = Player::at(&link("1:1"));
    bo.sees(of("Bo", text!("whose-turn"))).takes(3, 1);
    assert_eq!(bo.opens(&link("1:1,3:1,2:2")).rows(), [0, 0, 2]);
    assert_eq!(bo.opens(&link("1:1")).rows(), [0, 0, 2]);
    assert_eq!(bo.listed_games(), 1);
    Player::at(&send(bo.continues().takes(3, 2))).sees(score("Ada", [0, 1], "Bo"));
}

const GAMES: [&str; 7] = [
    "board=1,2",
    "board=2,2&first=computer",
    "board=1,2&first=choose",
    "board=2&first=choose",
    "board=2",
    "board=4&max-take=2&misere&first=toss",
    "game=kayles&board=3",
];

/// What one of the friends does.
#[derive(Clone, Debug)]
enum Deed {
    /// Plays the move that so many presses of Down and of Right select.
    Move(usize, usize),
    Act(Action),
    Send,
    /// Opens, in a new tab, any link that either has sent.
    Open(prop::sample::Index),
    /// Opens the link that the other sends now.
    Receive,
}

fn deed() -> impl Strategy<Value = Deed> {
    use Action::*;
    prop_oneof![
        6 => (0..2_usize, 1..3_usize).prop_map(|(down, right)| Deed::Move(down, right)),
        5 => prop::sample::select(vec![Rematch, SwapSeats, NewBoard, GoFirst, GoSecond, Undo]).prop_map(Deed::Act),
        3 => Just(Deed::Send),
        2 => any::<prop::sample::Index>().prop_map(Deed::Open),
        3 => Just(Deed::Receive),
    ]
}

struct Friends {
    both: [Player; 2],
    sent: Vec<String>,
}

impl Friends {
    fn sends(&mut self, who: usize) {
        // The guest has nothing to send before the first link comes.
        if let View::Board(_) = self.both[who].0.view() {
            self.sent.push(send(&mut self.both[who]));
        }
    }

    fn opens(&mut self, who: usize, index: usize) {
        self.both[who] = self.both[who].in_a_new_tab();
        self.both[who].opens(&self.sent[index]);
    }

    fn carry_out(&mut self, who: usize, deed: Deed) {
        match deed {
            Deed::Move(down, right) => {
                let player = self.both[who].chooses(Choice::Down(down));
                (0..right)
                    .fold(player, |player, _| player.chooses(Choice::More))
                    .does(Action::Take);
            }
            Deed::Act(action) => _ = self.both[who].does(action),
            Deed::Send => self.sends(who),
            Deed::Open(index) => self.opens(who, index.index(self.sent.len())),
            Deed::Receive => {
                self.sends(1 - who);
                self.opens(who, self.sent.len() - 1);
            }
        }
    }
}

/// The game on show, with its players in their seats and every move.
fn record_of(player: &Player) -> String {
    player.0.game().unwrap().record().to_json().unwrap()
}

fn wins_of(player: &Player) -> [u32; 2] {
    let score = player.scene().score;
    let numbers: Vec<u32> =
        score.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
    numbers.try_into().unwrap()
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn in_whatever_order_links_are_opened_both_friends_end_with_the_same_game_winner_and_score(
        game in prop::sample::select(&GAMES[..]), deeds in prop::collection::vec((0..2_usize, deed()), 0..40), last in 0..2_usize,
    ) {
        let host = Player::at(&format!("{game}&opponent=friend&names=Ada,Bo"));
        let mut friends = Friends { both: [host, Player::at("menu")], sent: Vec::new() };
        friends.sends(0);
        deeds.into_iter().for_each(|(who, deed)| friends.carry_out(who, deed));
        [1 - last, last].into_iter().for_each(|who| friends.carry_out(who, Deed::Receive));

        let [ada, bo] = &mut friends.both;
        let [wins, losses] = wins_of(ada);
        prop_assert_eq!(ada.scene().score, score("Ada", [wins, losses], "Bo").to_string());
        prop_assert_eq!(bo.scene().score, score("Bo", [losses, wins], "Ada").to_string());
        if ada.0.game().unwrap().is_undecided() {
            prop_assert!(bo.0.game().unwrap().is_undecided());
        } else {
            prop_assert_eq!(record_of(ada), record_of(bo));
            let movers = [&ada, &bo].iter().filter(|one| one.scene().choosing.is_some()).count();
            prop_assert_eq!(movers, usize::from(!ada.scene().is_over));
        }
        for player in [ada, bo] {
            prop_assert!(matches!(player.0.place(), Place::Game(_)));
            prop_assert_eq!(player.document()["screens"].as_object().unwrap().len(), 1);
        }
    }
}
