//! Runs a check, and makes assertions on its report and its saved files.

use crate::checker::check::check_program;
use crate::checker::inputs::{SuiteInput, load_inputs};
use crate::checker::program::Program;
use crate::support::case::Case;
use crate::support::process::create_temp_directory;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{fs, thread};

pub static INPUTS: LazyLock<Vec<SuiteInput>> =
    LazyLock::new(|| load_inputs(Path::new("samples")).unwrap());

/// Text that occurs only in a diagram.
pub const DIAGRAM: &str = "# fixed  . movable";
/// Text that occurs only in one hint each.
pub const FLAKY: &str = "The failure is flaky";
pub const IGNORED_STDIN: &str = "did not read stdin";
pub const STALE_STATE: &str = "not reset between queries";
pub const HARDER_INPUTS: &str = "harder than the official tests";

const ARTIFACT_NAMES: [&str; 3] = ["failing.in", "failing.stdout", "failing.stderr"];

pub struct Outcome {
    pub text: String,
    pub is_success: bool,
    directory: PathBuf,
}

/// Returns an empty directory that belongs to the current test.
pub fn create_test_directory(suffix: &str) -> PathBuf {
    create_temp_directory(&format!(
        "{}-{suffix}",
        thread::current().name().unwrap().replace("::", "-")
    ))
}

/// Starts with stale artifacts, which the check must replace or remove.
pub fn run_check(program: &dyn Program, inputs: &[SuiteInput]) -> Outcome {
    let directory = create_test_directory("output");
    for name in ARTIFACT_NAMES {
        fs::write(directory.join(name), "stale").unwrap();
    }
    let report = check_program(program, inputs, &directory, &|_| {}).unwrap();
    for name in ARTIFACT_NAMES {
        let bytes = fs::read(directory.join(name)).ok();
        assert_eq!(bytes.is_none(), report.is_success, "{name}\n{}", report.text);
        assert_ne!(bytes.as_deref(), Some(&b"stale"[..]), "{name}");
    }
    assert!(report.text.starts_with("Command: "), "{}", report.text);
    let outcome = Outcome { text: report.text, is_success: report.is_success, directory };
    outcome.assert_in_order(&["\nVerdict: ", "\n\nAnswers: ", "\nTime: ", "\nMemory: "]);
    assert_eq!(
        outcome.is_success,
        outcome.text.contains("\nVerdict: AC (Accepted)."),
        "{}",
        outcome.text
    );
    outcome
}

impl Outcome {
    #[track_caller]
    pub fn assert_contains(&self, texts: &[&str]) -> &Outcome {
        for text in texts {
            assert!(self.text.contains(text), "no {text:?} in:\n{}", self.text);
        }
        self
    }

    #[track_caller]
    pub fn assert_not_contains(&self, texts: &[&str]) -> &Outcome {
        for text in texts {
            assert!(!self.text.contains(text), "{text:?} in:\n{}", self.text);
        }
        self
    }

    /// Asserts AC, with nothing between the verdict and the summary.
    #[track_caller]
    pub fn assert_no_warning(&self) -> &Outcome {
        self.assert_contains(&["Verdict: AC (Accepted).\n\nAnswers: "])
    }

    /// Asserts the beginning of the diagnostic that is ranked first.
    #[track_caller]
    pub fn assert_first_line(&self, prefix: &str) -> &Outcome {
        self.assert_contains(&[&format!("most likely cause first:\n    {prefix}")])
    }

    /// Compares the first occurrences of `texts`.
    #[track_caller]
    pub fn assert_in_order(&self, texts: &[&str]) -> &Outcome {
        self.assert_contains(texts);
        assert!(
            texts.is_sorted_by_key(|text| self.text.find(text)),
            "{texts:?} are out of order in:\n{}",
            self.text
        );
        self
    }

    #[track_caller]
    pub fn read_artifact(&self, name: &str) -> Vec<u8> {
        fs::read(self.directory.join(name)).expect(&self.text)
    }

    #[track_caller]
    pub fn read_saved_case(&self) -> Case {
        Case::parse(&String::from_utf8(self.read_artifact("failing.in")).unwrap()).unwrap()
    }
}
