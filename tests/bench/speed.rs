//! `cargo bench`: whole-process times on seeded boards and on `SAMPLES`. The baseline is the
//! textbook solution, or the program that `BASELINE` names. `SEED` selects other boards.

// Public because this entry point uses only part of it.
#[path = "../support/mod.rs"]
pub mod support;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, process};
use support::boards::GENERATORS;
use support::case::Case;
use support::comparison::compare_output;
use support::judge_limits::{JUDGE_MAX_DIMENSION, JUDGE_MAX_QUERY_COUNT};
use support::process::{BINARY_PATH, create_temp_directory, expect_success, run_binary};
use support::rng::Rng;
use support::rustc::compile_rust;
use support::samples::{Samples, get_sample_directory};

const MAX_RUN_COUNT: usize = 101;
const MIN_RUN_COUNT: usize = 3;
const TIME_PER_ROW: Duration = Duration::from_millis(1500);

/// Shape, board size and query count.
type CaseParameters = (&'static str, usize, usize);

const LARGE_CASES: [CaseParameters; 4] =
    [("open", 300, 500), ("spiral", 300, 500), ("open", 30, 1_000_000), ("ring", 30, 1_000_000)];

/// In these, the blank and the target are within `NEARBY_RADIUS` rows and columns of the start.
const NEARBY_CASES: [CaseParameters; 4] =
    [("walls10", 30, 500), ("walls10", 300, 5000), ("walls30", 300, 5000), ("rooms", 300, 5000)];
const NEARBY_RADIUS: usize = 3;

fn create_command(program: &Path, input: &Path) -> Command {
    let mut command = Command::new(program);
    // Cargo's library path would make the dynamic loader search more directories than on a judge.
    command.env_remove("LD_LIBRARY_PATH").stdin(File::open(input).unwrap()).stderr(Stdio::null());
    command
}

/// Returns `None` if the program fails.
fn capture_stdout(program: &Path, input: &Path) -> Option<String> {
    let output = create_command(program, input).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy_owned(output.stdout))
}

/// The runs are interleaved, so that system load affects all programs equally. Their order is
/// shuffled, because a program's time depends on which one ran before it.
fn measure_median_milliseconds(programs: &[&Path], input: &Path) -> Vec<f64> {
    let mut times = vec![Vec::new(); programs.len()];
    let (row_start, mut rng) = (Instant::now(), Rng(0));
    for run_index in 0..MAX_RUN_COUNT {
        if run_index >= MIN_RUN_COUNT && row_start.elapsed() > TIME_PER_ROW {
            break;
        }
        let mut pending: Vec<_> = programs.iter().zip(&mut times).collect();
        while !pending.is_empty() {
            let (program, times) = pending.swap_remove(rng.next_below(pending.len()));
            let mut command = create_command(program, input);
            let run_start = Instant::now();
            command.stdout(Stdio::null()).status().unwrap();
            times.push(run_start.elapsed());
        }
    }
    let compute_median = |mut times: Vec<Duration>| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1000.0
    };
    times.into_iter().map(compute_median).collect()
}

struct Benchmark {
    directory: PathBuf,
    seed: u64,
    empty_program: PathBuf,
    submission: PathBuf,
    baseline: PathBuf,
}

impl Benchmark {
    /// Without a `radius`, the queries are uniformly random.
    fn measure_generated(&self, (shape, size, query_count): CaseParameters, radius: Option<usize>) {
        let rng = &mut Rng(self.seed);
        let generate_grid = GENERATORS.iter().find(|(name, _)| *name == shape).unwrap().1;
        let grid = generate_grid(size, size, rng);
        let (case, suffix) = match radius {
            Some(radius) => (Case::with_nearby_queries(grid, query_count, radius, rng), " nearby"),
            None => (Case::with_random_queries(grid, query_count, rng), ""),
        };
        let input = self.directory.join("generated.in");
        fs::write(&input, case.to_text()).unwrap();
        // A baseline need not handle more than the judge's limits.
        let is_within_limits = size <= JUDGE_MAX_DIMENSION && query_count <= JUDGE_MAX_QUERY_COUNT;
        let baseline = is_within_limits.then_some(self.baseline.as_path());
        self.measure_file(
            &format!("{shape} {size}x{size} q={query_count}{suffix}"),
            &input,
            baseline,
        );
    }

    /// Prints one row. Only programs that give the same answers are timed.
    fn measure_file(&self, name: &str, input: &Path, baseline: Option<&Path>) {
        let Some(expected) = capture_stdout(Path::new(BINARY_PATH), input) else {
            return println!("{name:40} rejected");
        };
        let is_correct = |program: &&Path| {
            capture_stdout(program, input)
                .is_some_and(|actual| compare_output(&actual, &expected).is_ok())
        };
        assert!(is_correct(&self.submission.as_path()), "the submission differs on {name}");
        let mut programs =
            vec![self.empty_program.as_path(), Path::new(BINARY_PATH), &self.submission];
        programs.extend(baseline.filter(is_correct));
        let times = measure_median_milliseconds(&programs, input);
        print!("{name:40}{:8.2}{:12.2}{:12.2}", times[0], times[1], times[2]);
        match (baseline, times.get(3)) {
            (Some(_), Some(baseline_time)) => {
                println!("{baseline_time:10.2}{:8.1}x", baseline_time / times[2])
            }
            (Some(_), None) => println!("  fails or differs"),
            (None, _) => println!(),
        }
    }
}

fn exit_with_error(message: &str) -> ! {
    eprintln!("{message}");
    process::exit(2)
}

fn main() {
    let seed = env::var("SEED")
        .map_or(Ok(1), |seed| seed.parse())
        .unwrap_or_else(|_| exit_with_error("SEED is not a number"));
    let samples = Samples::from_directory(&get_sample_directory())
        .unwrap_or_else(|error| exit_with_error(&error));
    let directory = create_temp_directory("bench");
    let baseline = match env::var_os("BASELINE") {
        Some(name) => fs::canonicalize(&name)
            .unwrap_or_else(|error| exit_with_error(&format!("BASELINE {name:?}: {error}"))),
        None => {
            compile_rust(include_str!("../support/textbook.rs"), "-O", &directory.join("textbook"))
        }
    };
    let empty_program = compile_rust("fn main() {}", "-O", &directory.join("empty"));
    let source = expect_success(run_binary(&["--submission"], ""));
    let submission = compile_rust(&source, "-O", &directory.join("submission"));
    let benchmark = Benchmark { directory, seed, empty_program, submission, baseline };

    println!(
        "{:40}{:>8}{:>12}{:>12}  baseline  speedup",
        "median wall-clock ms", "empty", "huarongdao", "submission"
    );
    for (shape, _) in GENERATORS {
        benchmark.measure_generated((shape, JUDGE_MAX_DIMENSION, JUDGE_MAX_QUERY_COUNT), None);
    }
    for input in samples.iter_input_paths() {
        benchmark.measure_file(
            &input.file_name().unwrap().to_string_lossy(),
            input,
            Some(&benchmark.baseline),
        );
    }
    for parameters in LARGE_CASES {
        benchmark.measure_generated(parameters, None);
    }
    for parameters in NEARBY_CASES {
        benchmark.measure_generated(parameters, Some(NEARBY_RADIUS));
    }
}
