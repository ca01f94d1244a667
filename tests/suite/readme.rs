//! The README's examples are what the binary prints.

use crate::support::process::{expect_failure, expect_success, run_binary};
use crate::support::samples::SAMPLE;

fn load_readme() -> String {
    include_str!("../../README.md").replace('\r', "")
}

#[test]
fn console_examples_match_binary() {
    let readme = load_readme();
    let examples: Vec<_> = readme.split("```console\n$ huarongdao ").skip(1).collect();
    assert!(examples.iter().any(|example| example.starts_with("--explain")));
    for example in examples {
        let (arguments, expected) = example.split("```").next().unwrap().split_once('\n').unwrap();
        let arguments: Vec<_> = arguments.split(' ').collect();
        assert_eq!(expect_success(run_binary(&arguments, "")), expected);
    }
}

#[test]
fn error_example_matches_binary() {
    let input = format!("{} 6", SAMPLE.trim_end().strip_suffix(" 2").unwrap());
    let message = expect_failure(run_binary(&[], input), 1);
    assert!(load_readme().contains(&message), "{message}");
}
