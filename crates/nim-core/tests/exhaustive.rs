//! The formulas against a plain recursive search that shares no code with them.

mod common;

use std::collections::HashMap;

use common::*;
use nim_core::{Board, Ending, Outcome, Rules, Solver, Take};

struct Search {
    misere: bool,
    take: Take,
    known: HashMap<Vec<u64>, bool>,
}

impl Search {
    fn moves(&self, rows: &[u64]) -> Vec<(usize, u64)> {
        let all = (1..).zip(rows).flat_map(|(row, &sticks)| (1..=sticks).map(move |n| (row, n)));
        all.filter(|&(row, amount)| is_allowed(&self.take, rows[row - 1], amount)).collect()
    }

    fn move_wins(&mut self, rows: &[u64], (row, take): (usize, u64)) -> bool {
        let mut left = rows.to_vec();
        left[row - 1] -= take;
        !self.mover_wins(&left)
    }

    fn mover_wins(&mut self, rows: &[u64]) -> bool {
        if let Some(&wins) = self.known.get(rows) {
            return wins;
        }
        let moves = self.moves(rows);
        let wins = (moves.is_empty() && self.misere)
            || moves.into_iter().any(|next| self.move_wins(rows, next));
        self.known.insert(rows.to_vec(), wins);
        wins
    }
}

fn compare(take: &Take, limits: &[&[u64]]) {
    for ending in ENDINGS {
        let misere = ending == Ending::Misere;
        let take = take.clone();
        let mut search = Search { misere, take: take.clone(), known: HashMap::new() };
        let mut solver = Solver::new(Rules::new(ending, take.clone()));
        for &limit in limits {
            for board in Board::new(limit).unwrap().sub_boards() {
                compare_board(&mut search, &mut solver, board);
            }
        }
    }
}

fn compare_board(search: &mut Search, solver: &mut Solver, board: Board) {
    let position = solver.position(board).unwrap();
    let rows = position.board().rows();
    let analysis = position.analyze();
    let pair = |next: nim_core::Move| (next.row(), next.take());
    let legal = search.moves(rows);
    let winning: Vec<_> = legal.iter().copied().filter(|&m| search.move_wins(rows, m)).collect();

    assert_eq!(analysis.outcome() == Outcome::Win, search.mover_wins(rows), "{position:?}");
    assert_eq!(analysis.winning_moves().map(pair).collect::<Vec<_>>(), winning, "{position:?}");
    assert_eq!(position.legal_moves().map(pair).collect::<Vec<_>>(), legal, "{position:?}");
    assert!(legal.iter().all(|&m| analysis.is_winning(mv(m.0, m.1)) == winning.contains(&m)));
    assert_eq!(position.move_count(), legal.len() as u128);
    assert_eq!(analysis.winning_move().map(pair), winning.first().copied(), "{position:?}");
}

#[test]
fn every_board_of_up_to_four_rows_of_seven() {
    for take in small_takes() {
        compare(&take, &[&[7], &[7; 2], &[7; 3], &[7; 4]]);
    }
}

#[test]
fn longer_rows_under_sets_with_longer_periods() {
    for amounts in [&[2, 5, 7][..], &[1, 4, 10], &[3, 7, 8], &[4, 6, 11, 14], &[17, 20]] {
        compare(&set(amounts), &[&[600], &[45, 45], &[14, 14, 14]]);
    }
}

#[test]
fn longer_rows_under_the_named_takes() {
    for take in UNLIMITED.iter().chain(&LIMITED) {
        compare(take, &[&[300], &[45, 45], &[14, 14, 14]]);
    }
}

#[test]
fn boards_of_many_short_rows() {
    for take in [Take::Any, max(1)] {
        compare(&take, &[&[1, 0, 0, 2, 0, 0, 0, 1, 2, 0, 0, 0, 0, 0, 0, 1, 2, 0, 3]]);
    }
}

#[test]
fn every_conceivable_move_is_judged_as_the_lists_say() {
    for take in small_takes() {
        let position = position(&[0, 2, 6], Ending::Misere, &take);
        let analysis = position.analyze();
        for next in (0..=4).flat_map(|row| (1..=7).map(move |take| mv(row, take))) {
            assert_eq!(position.after(next).is_ok(), position.legal_moves().any(|m| m == next));
            assert_eq!(analysis.is_winning(next), analysis.winning_moves().any(|m| m == next));
        }
    }
}
