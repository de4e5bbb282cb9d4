//! Times tables of values and huge boards, and checks each answer that it times.

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use nim_relatives::{Board, Solver};

fn tables(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("table");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (game, size, value) in [
        ("0.6", 1_000_000, 180),
        ("0.16", 1_000_000, 2),
        ("0.007", 100_000, 565),
        ("grundy", 1_000_000, 71),
    ] {
        group.bench_function(format!("{game} to {size}"), |bencher| {
            bencher.iter(|| {
                let mut solver = Solver::new(game.parse().unwrap());
                solver.prepare(size).unwrap();
                assert_eq!(solver.value(size), Some(value));
            });
        });
    }
    group.finish();
}

fn winning_moves(criterion: &mut Criterion) {
    for size in [10_000, 1_000_000_000_000_000_000] {
        let mut solver = Solver::new("kayles".parse().unwrap());
        let board = Board::new([size]).unwrap();
        criterion.bench_function(&format!("100 winning moves of Kayles from {size}"), |bencher| {
            bencher.iter(|| {
                assert_eq!(solver.analyze(&board).unwrap().winning_moves().take(100).count(), 100)
            });
        });
    }
}

criterion_group!(benches, tables, winning_moves);
criterion_main!(benches);
