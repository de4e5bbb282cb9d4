//! Times the search, and checks each answer that it times. Criterion's throughput is boards a second.

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use nim_relatives::{Board, Ending, Game, Outcome, Ruleset, Search};

fn searches(criterion: &mut Criterion) {
    let kayles = "kayles".parse::<Game>().unwrap();
    let cases: [(_, Ruleset, _, &[u64], _); 2] = [
        ("Chomp of 10 by 10", Game::Chomp.into(), Ending::Normal, &[10; 10], Outcome::Win),
        ("misère Kayles from 40", kayles.into(), Ending::Misere, &[40], Outcome::Win),
    ];
    let mut group = criterion.benchmark_group("search");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (name, ruleset, ending, rows, outcome) in cases {
        let position = Board::new(rows).unwrap().into();
        let solve = || {
            let mut search = Search::new(ruleset.clone(), ending);
            assert_eq!(search.solve(&position).unwrap().outcome(), outcome);
            search
        };
        let search = solve();
        let boards = search.positions();
        println!("{name}: {boards} boards, {} bytes a board", search.bytes() / boards);
        group.throughput(Throughput::Elements(boards as u64));
        group.bench_function(name, |bencher| bencher.iter(solve));
    }
    group.finish();
}

criterion_group!(benches, searches);
criterion_main!(benches);
