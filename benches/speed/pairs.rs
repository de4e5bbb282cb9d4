//! Times a case and its baseline with Criterion, and keeps the quartiles of their times' ratio.

use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

const SAMPLES: usize = 30;

pub enum Target {
    /// The case takes at most this many times as long as its baseline.
    Within(f64),
    /// The case is at least this many times as fast.
    FasterBy(f64),
}

pub struct Pairs {
    criterion: Criterion,
    ratios: Vec<String>,
}

impl Pairs {
    pub fn new() -> Self {
        let criterion = Criterion::default()
            .sample_size(SAMPLES)
            .warm_up_time(Duration::from_millis(500))
            .measurement_time(Duration::from_secs(3))
            .configure_from_args();
        Self { criterion, ratios: Vec::new() }
    }

    pub fn time(&mut self, name: &str, target: Target, case: impl Fn(), baseline: impl Fn()) {
        let mut group = self.criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        let mut ratios = Vec::new();
        group.bench_function("case", |bencher| {
            bencher.iter_custom(|calls| {
                // The baseline follows at once, so a change in the machine's load falls on both.
                let elapsed = time(calls, &case);
                ratios.push(elapsed.div_duration_f64(time(calls, &baseline)));
                elapsed
            });
        });
        group.bench_function("baseline", |bencher| {
            bencher.iter_custom(|calls| time(calls, &baseline))
        });

        // Earlier ratios are from warming up, and Criterion's flags may have left too few.
        let Some(samples) = ratios.last_chunk_mut::<SAMPLES>() else { return };
        samples.sort_by(f64::total_cmp);
        let quartiles = [1, 2, 3].map(|quarter| samples[quarter * SAMPLES / 4]);
        let ([low, ratio, high], unit, goal) = match target {
            Target::Within(most) => (quartiles, "as long", most),
            Target::FasterBy(least) => {
                ([2, 1, 0].map(|rank| quartiles[rank].recip()), "as fast", least)
            }
        };
        let met = if let Target::Within(_) = target { ratio <= goal } else { ratio >= goal };
        let verdict = if met { "met" } else { "MISSED" };
        self.ratios.push(format!("{name:32}{ratio:5.2} times {unit} (quartiles {low:.2} and {high:.2}), target {goal}: {verdict}"));
    }

    pub fn print_ratios(&self) {
        self.ratios.iter().for_each(|line| println!("{line}"));
    }
}

#[inline(never)]
fn time(calls: u64, work: &impl Fn()) -> Duration {
    let start = Instant::now();
    (0..calls).for_each(|_| work());
    start.elapsed()
}
