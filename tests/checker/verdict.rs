//! Judges one run.

use super::crash::Crash;
use super::program::{ExitReason, OUTPUT_LIMIT_BYTES, Program, RunOutput, format_mib};
use crate::support::case::Case;
use crate::support::comparison::{Mismatch, compare_output, quote_output, split_judged_lines};
use crate::support::judge_limits::{MEMORY_LIMIT_BYTES, TIME_LIMIT};
use crate::support::library::solve_input;
use std::mem::discriminant;
use std::time::Duration;

pub const ACCEPTED_TEXT: &str = "AC (Accepted).";

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer(OutputError),
    /// The tokens are correct, but the lines differ.
    PresentationError,
    RuntimeError(Crash),
    TimeLimitExceeded,
    MemoryLimitExceeded,
    OutputLimitExceeded,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OutputError {
    /// The first line that differs is a number, in an output with no more lines than queries.
    WrongNumber(Mismatch),
    /// The output ends after some correct answers.
    MissingAnswer(Mismatch),
    /// The first line that differs is not a number, or the output has more lines than queries.
    UnexpectedLine(Mismatch),
    /// The output is a permutation of the answers.
    WrongOrder(Mismatch),
    /// Every answer is correct, and this text follows the last.
    ExtraOutput(String),
    NoOutput,
}

/// A case, the program's run on it, and the verdict of that run.
#[derive(Clone)]
pub struct JudgedRun {
    pub case: Case,
    pub run: RunOutput,
    pub verdict: Verdict,
}

/// An error in the output outranks the time and memory limits.
pub fn judge_case(
    program: &dyn Program,
    case: Case,
    timeout: Duration,
) -> Result<JudgedRun, String> {
    let input = case.to_text();
    let run = program.run_input(&input, timeout)?;
    let error = match run.exit_reason {
        ExitReason::Success => classify_output(&run.decode_stdout(), &solve_input(&input)),
        ExitReason::Crash(crash) => Some(Verdict::RuntimeError(crash)),
        ExitReason::KilledForOutput => Some(Verdict::OutputLimitExceeded),
        ExitReason::KilledForTime | ExitReason::KilledForMemory => None,
    };
    let verdict = match error {
        Some(verdict) => verdict,
        None if run.exceeds_memory_limit() => Verdict::MemoryLimitExceeded,
        None if run.exceeds_time_limit() => Verdict::TimeLimitExceeded,
        None => Verdict::Accepted,
    };
    Ok(JudgedRun { case, run, verdict })
}

/// Returns `None` if `actual` is correct.
fn classify_output(actual: &str, expected: &str) -> Option<Verdict> {
    let mismatch = compare_output(actual, expected).err()?;
    if actual.split_whitespace().eq(expected.split_whitespace()) {
        return Some(Verdict::PresentationError);
    }
    let [actual, expected] = [actual, expected].map(split_judged_lines);
    let error = if actual.is_empty() {
        OutputError::NoOutput
    } else if let Some(suffix) = actual.join("\n").strip_prefix(&expected.join("\n"))
        // Extra text may begin on the last answer's line, but a digit there changes that answer.
        && !suffix.starts_with(|c: char| c.is_ascii_digit())
    {
        OutputError::ExtraOutput(suffix.trim_start().into())
    } else if sort_lines(&actual) == sort_lines(&expected) {
        OutputError::WrongOrder(mismatch)
    } else {
        match &mismatch.actual {
            None => OutputError::MissingAnswer(mismatch),
            Some(line) if line.trim().parse::<i128>().is_ok() && actual.len() <= expected.len() => {
                OutputError::WrongNumber(mismatch)
            }
            Some(_) => OutputError::UnexpectedLine(mismatch),
        }
    };
    Some(Verdict::WrongAnswer(error))
}

fn sort_lines<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let mut sorted = lines.to_vec();
    sorted.sort_unstable();
    sorted
}

impl Verdict {
    /// Returns `true` for WA, PE, RE and OLE, which outrank TLE and MLE.
    pub fn ends_suite(&self) -> bool {
        !matches!(
            self,
            Verdict::Accepted | Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded
        )
    }

    /// Compares everything but the query and the text of a wrong answer.
    pub fn is_same_kind(&self, other: &Verdict) -> bool {
        match (self, other) {
            (Verdict::WrongAnswer(a), Verdict::WrongAnswer(b)) => {
                discriminant(a) == discriminant(b)
            }
            _ => self == other,
        }
    }

    /// Returns the index of the query whose number is wrong.
    pub fn get_wrong_query_index(&self) -> Option<usize> {
        match self {
            Verdict::WrongAnswer(OutputError::WrongNumber(mismatch)) => Some(mismatch.query_index),
            _ => None,
        }
    }
}

impl JudgedRun {
    /// Returns the verdict's names, and one sentence with its facts.
    pub fn describe_verdict(&self) -> String {
        match &self.verdict {
            Verdict::Accepted => ACCEPTED_TEXT.into(),
            Verdict::WrongAnswer(error) => {
                format!("WA (Wrong Answer): {}.", describe_output_error(error))
            }
            Verdict::PresentationError => {
                "PE (Presentation Error): the numbers are correct, but each must be alone on its \
                 line, with no space or empty line before it."
                    .into()
            }
            Verdict::RuntimeError(crash) => {
                format!("RE (Runtime Error): the program ended with {crash}.")
            }
            Verdict::TimeLimitExceeded => format!(
                "TLE (Time Limit Exceeded): the program {}, and the limit is {} s.",
                self.run.describe_time(),
                TIME_LIMIT.as_secs()
            ),
            Verdict::MemoryLimitExceeded => format!(
                "MLE (Memory Limit Exceeded): the program reached {}, and the limit is {}.",
                format_mib(self.run.peak_bytes.unwrap_or_default()),
                format_mib(MEMORY_LIMIT_BYTES)
            ),
            Verdict::OutputLimitExceeded => {
                format!(
                    "OLE (Output Limit Exceeded): stdout was larger than {}.",
                    format_mib(OUTPUT_LIMIT_BYTES)
                )
            }
        }
    }
}

fn describe_output_error(error: &OutputError) -> String {
    match error {
        OutputError::WrongNumber(mismatch)
        | OutputError::MissingAnswer(mismatch)
        | OutputError::UnexpectedLine(mismatch) => mismatch.to_string(),
        OutputError::WrongOrder(mismatch) => {
            format!("the answers are correct but in the wrong order; {mismatch}")
        }
        OutputError::ExtraOutput(text) => {
            format!("extra output follows the last answer: {}", quote_output(text))
        }
        OutputError::NoOutput => "stdout is empty".into(),
    }
}
