//! Times a case and its baseline with Criterion, and keeps the ratio of their medians.

use std::time::{Duration, Instant};

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode};

const SAMPLES: usize = 20;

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
            .measurement_time(Duration::from_secs(2))
            .configure_from_args();
        Self { criterion, ratios: Vec::new() }
    }

    pub fn time(&mut self, name: &str, target: Target, case: impl Fn(), baseline: impl Fn()) {
        let mut group = self.criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        let medians = (median(&mut group, "case", case), median(&mut group, "baseline", baseline));
        let (Some(case), Some(baseline)) = medians else { return };
        let (ratio, unit, goal, met) = match target {
            Target::Within(most) => (case / baseline, "as long", most, case <= most * baseline),
            Target::FasterBy(least) => {
                (baseline / case, "as fast", least, case * least <= baseline)
            }
        };
        let verdict = if met { "met" } else { "MISSED" };
        self.ratios.push(format!("{name:32}{ratio:5.2} times {unit}, target {goal}: {verdict}"));
    }

    pub fn print_ratios(&self) {
        self.ratios.iter().for_each(|line| println!("{line}"));
    }
}

/// Seconds for one call, or `None` if Criterion's flags left the work unmeasured.
fn median(group: &mut BenchmarkGroup<WallTime>, name: &str, work: impl Fn()) -> Option<f64> {
    let mut times = Vec::new();
    group.bench_function(name, |bencher| {
        bencher.iter_custom(|calls| {
            let start = Instant::now();
            (0..calls).for_each(|_| work());
            let elapsed = start.elapsed();
            times.push(elapsed.as_secs_f64() / calls as f64);
            elapsed
        });
    });
    // The earlier times are from warming up.
    let samples = times.last_chunk_mut::<SAMPLES>()?;
    samples.sort_by(f64::total_cmp);
    Some(samples[SAMPLES / 2])
}
