//! Seeded work on every core.

use indicatif::ProgressBar;
use osadnici::internal::Rng;
use rayon::prelude::*;

/// Runs `job` `count` times, each with a generator of its own, so that the results depend on
/// `seed` and not on the number of cores.
pub fn run<T: Send>(seed: u64, count: usize, job: impl Fn(&mut Rng) -> T + Sync) -> Vec<T> {
    let mut seeds = Rng::new(seed);
    let mut generators: Vec<_> = (0..count).map(|_| Rng::new(seeds.bits())).collect();
    let progress = ProgressBar::new(count as u64);
    let results = generators.par_iter_mut().map(&job).inspect(|_| progress.inc(1)).collect();
    progress.finish_and_clear();
    results
}
