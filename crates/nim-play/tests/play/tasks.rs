//! Setting a task, and doing one.

use nim_play::menu::{Control, Group};
use nim_play::{Action, Field, Language, Place, text};

use crate::player::Player;

pub const COINS: &str = "board=10&max-take=3&opponent=expert";
pub const STRIP: &str = "explore&board=9&max-take=3";

/// The link of a task with these `steps`.
pub fn task(title: &str, steps: &[&str]) -> String {
    let encoded = |text: &str| text.replace('%', "%25").replace('&', "%26").replace('=', "%3D");
    let steps: String = steps.iter().map(|step| format!("&step={}", encoded(step))).collect();
    format!("task={title}{steps}")
}

impl Player {
    /// A pupil who has opened a task on a device of their own.
    pub fn pupil(link: &str, device: u64) -> Self {
        let mut pupil = Self::at("menu");
        pupil.0.open_address(link, "", device, None);
        pupil
    }

    /// Opens the step with this number from 1, or with 0 the list of them.
    pub fn goes_to_step(&mut self, number: usize) -> &mut Self {
        let Place::Task { run, .. } = self.0.place() else { panic!("no task: {}", self.text()) };
        self.visits(Place::Task { run, step: number.checked_sub(1) })
    }

    pub fn hands_in(&mut self, name: &str) -> String {
        self.goes_to_step(0)
            .does(Action::SetText(Field::UserName, name.into()))
            .does(Action::Share);
        self.0.shares(false).remove(0).link
    }

    /// Takes 1 from the first row that has any, to the end of the game.
    pub fn dawdles(&mut self) -> &mut Self {
        while !self.scene().is_over {
            match self.rows().iter().position(|&row| row > 0) {
                Some(index) if self.scene().choosing.is_some() => self.takes(index + 1, 1),
                _ => self.does(Action::Continue),
            };
        }
        self
    }

    fn step_labels(&self) -> Vec<String> {
        let lines = self.menu().lines.into_iter();
        lines.filter(|line| line.group == Group::Steps).map(|line| line.label).collect()
    }
}

#[test]
fn a_teacher_adds_steps_from_the_screens_orders_them_and_switches_help_off() {
    let mut teacher = Player::at("menu");
    teacher.visits(Place::Draft(0)).does(Action::SetText(Field::Title, "Week 3 & 4".into()));
    for link in ["lesson=2", STRIP, "daily", "board=3,4&opponent=hard&names=Ada,&seed=5"] {
        teacher.does(Action::AddStep).opens(link);
        assert_eq!(teacher.scene().offers[0].action, Action::AddStep);
        teacher.does(Action::AddStep);
    }
    teacher
        .does(Action::SwapSteps(0))
        .does(Action::RemoveStep(2))
        .does(Action::SetOption(Field::Help, 1));
    assert_eq!(
        teacher.reloaded().0.shares(false)[0].link,
        "task=Week%203%20%26%204&no-help&step=explore%26board%3D9%26max-take%3D3&step=lesson%3D2\
         &step=board%3D3%2C4%26opponent%3Dhard%26seed%3D5"
    );
    teacher.does(Action::TryTask(None));
    assert_eq!(teacher.step_labels().len(), 3);
    assert_eq!(teacher.does(Action::Done).0.place(), Place::Draft(0));
}

#[test]
fn a_task_that_cannot_be_done_is_refused_with_its_step() {
    for (link, cause) in [
        (task("A", &[COINS, "lesson=9"]), "in step 2, there is no lesson 9"),
        (task("A", &["menu"]), "in step 1, a step must be"),
        (task("A", &["players=easy,hard"]), "in step 1, a step must be"),
        (task("A", &[&task("B", &[COINS])]), "in step 1, a step must be"),
        (task("A", &["explore&board=500"]), "in step 1, the map is past the limit"),
        (task("A", &[COINS; 13]), "limit of 12 steps"),
        (task("A", &[]), "has no step"),
        ("task=A&step=lesson%3D1&board=3".into(), "task does not go with board"),
    ] {
        let refusal = Player::at(&link).refusal().text;
        assert!(refusal.contains(cause), "{link}: {refusal}");
    }
}

#[test]
fn a_task_starts_clean_whatever_the_device_has_done_and_loses_none_of_that() {
    let link = task("A", &[STRIP, "lesson=2"]);
    let marks =
        |player: &Player| player.grid().cells[0].iter().filter(|cell| cell.is_marked).count();
    let mut device = Player::at(STRIP);
    device.taps(1, 1).taps(1, 5).visits(Place::Lesson(2)).does(Action::SkipStep);
    assert_eq!(marks(device.opens(&link).goes_to_step(1)), 0);
    device.taps(1, 2).goes_to_step(2).sees(text!("lesson-step", step = 1_u32, steps = 2_u32));
    let first_pupil = device.goes_to_step(1).0.place();
    assert_eq!(marks(&device.reloaded()), 1);

    device.opens(&link).sees(text!("task-earlier-work", name = text!("no-name")));
    assert_eq!(marks(device.goes_to_step(1)), 0);
    assert_eq!(marks(device.visits(first_pupil)), 1);
    assert_eq!(marks(device.opens(STRIP)), 2);
}

#[test]
fn nothing_in_a_step_leads_out_of_the_task() {
    let steps = [
        "board=1,2&opponent=easy",
        "lesson=2",
        "puzzles&board=1,2",
        "daily=2026-12-21",
        "explore&board=0&max-take=2",
    ];
    let mut pupil = Player::pupil(&task("A", &steps), 1);
    for number in 1..=steps.len() {
        for round in 0..40 {
            let offers = pupil.goes_to_step(number).scene().offers;
            pupil.does(offers[round % offers.len()].action.clone());
            assert!(matches!(pupil.0.place(), Place::Task { .. }), "{}", pupil.text());
            if number == 1 && round == 0 {
                pupil.wins();
            }
        }
    }
}

#[test]
fn while_a_task_without_help_is_open_no_route_gives_help() {
    let has_help = |player: &mut Player| {
        let before = player.view();
        let is_offered =
            [Action::Hint, Action::Coach, Action::Review].map(|help| player.is_offered(help));
        is_offered.contains(&true)
            || player.does(Action::Hint).does(Action::Coach).does(Action::Review).view() != before
    };
    let mut pupil = Player::at("board=10&max-take=3&opponent=hard");
    let earlier_game = pupil.does(Action::Coach).0.place();
    let task = pupil.opens(&(task("A", &[COINS, "lesson=1"]) + "&no-help")).0.place();
    assert!(
        !has_help(pupil.goes_to_step(2))
            && !has_help(pupil.goes_to_step(1))
            && !has_help(pupil.dawdles())
    );

    assert!(
        pupil.0.return_to(&earlier_game) && !has_help(&mut pupil) && pupil.scene().coach.is_none()
    );
    assert!(!has_help(pupil.in_a_new_tab().opens(COINS)));
    pupil.in_a_new_tab().opens("puzzles&board=3,5,7").sees(text!("help-is-off"));
    assert!(pupil.in_a_new_tab().visits(Place::Draft(1)).0.plan().is_none());
    assert_eq!(pupil.visits(Place::Menu).places_in_the_menu(), std::slice::from_ref(&task));
    let mut tomorrow = pupil.in_a_new_tab();
    tomorrow.0.today = tomorrow.0.today.succ_opt().unwrap();
    assert!(has_help(tomorrow.opens(COINS)));

    pupil.visits(task).does(Action::Done);
    assert!(has_help(pupil.visits(earlier_game)));
}

#[test]
fn a_task_without_help_has_no_undo_and_no_coach_in_its_lessons() {
    let link = task("A", &["board=7&max-take=2", "lesson=1"]) + "&no-help";
    let mut pupil = Player::pupil(&link, 1);
    let rows = pupil.goes_to_step(1).takes(1, 2).rows();
    assert!(!pupil.is_offered(Action::Undo));
    assert_eq!(pupil.does(Action::Undo).rows(), rows);
    let scene = pupil.goes_to_step(2).does(Action::SkipStep).does(Action::SkipStep).scene();
    assert_eq!((scene.coach, scene.sizes_to_leave), (None, vec![0, 4]));
}

#[test]
fn work_is_handed_in_only_under_a_name_and_then_help_is_back() {
    let mut pupil = Player::pupil(&(task("A", &[COINS]) + "&no-help"), 1);
    assert_eq!(pupil.does(Action::Share).refusal().field, Some(Field::UserName));
    assert!(pupil.hands_in("Ada").starts_with("handin=1."));
    assert!(pupil.opens(COINS).is_offered(Action::Hint));
}

#[test]
fn the_list_of_steps_does_not_tell_whether_an_untested_map_is_right() {
    let mut pupil = Player::pupil(&task("A", &[STRIP]), 1);
    pupil
        .goes_to_step(1)
        .taps(1, 1)
        .taps(1, 5)
        .taps(1, 9)
        .goes_to_step(0)
        .sees(text!("step-is-begun"));
    pupil.goes_to_step(1).does(Action::CheckMap).goes_to_step(0).sees(text!("step-is-done"));
}

#[test]
fn each_ready_task_opens_and_its_plan_has_the_right_answers() {
    let answers = [
        ("0 · 3 · 6 · 9 · 12", [(4, Action::GoFirst), (5, Action::GoSecond)]),
        (
            "0,0 · 2,1 · 1,2 · 5,3 · 3,5 · 7,4 · 4,7 · 10,6 · 6,10 · 13,8 · 8,13",
            [(3, Action::GoFirst), (5, Action::GoSecond)],
        ),
        ("0,0 · 1,1 · 2,2 · 3,3 · 4,4 · 5,5", [(4, Action::GoFirst), (5, Action::GoSecond)]),
    ];
    for (number, (traps, seats)) in (1..).zip(answers) {
        let mut teacher = Player::at("menu");
        teacher.visits(Place::Draft(number));
        for language in Language::all() {
            teacher.0.language = language;
            assert!(teacher.0.plan().unwrap().sections[4].1.contains(traps));
        }
        let mut pupil = Player::pupil(&teacher.0.shares(false)[0].link, 1);
        assert!(matches!(pupil.menu().lines[0].control, Control::Button { .. }));
        for (step, seat) in seats {
            pupil.goes_to_step(step).does(seat).wins_with_hints();
            assert_eq!(pupil.scene().offers[0].action, Action::NextStep);
        }
    }
}
