//! Times the search, and checks each answer that it times.

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use nim_relatives::{Ending, Game, Outcome, Position, Solver};

fn searches(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("search");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (name, game, ending, position) in [
        ("Chomp of 10 by 10", "chomp", Ending::Normal, Position::new([10; 10])),
        ("misère Kayles from 40", "kayles", Ending::Misere, Position::new([40])),
    ] {
        let game: Game = game.parse().unwrap();
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let answer = Solver::of(game, ending).solve(&position).unwrap();
                assert_eq!(answer.outcome(), Outcome::Win);
            });
        });
    }
    group.finish();
}

criterion_group!(benches, searches);
criterion_main!(benches);
