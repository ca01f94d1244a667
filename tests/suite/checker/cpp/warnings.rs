//! Warnings, which change no verdict.

use super::fixtures::{
    STUDENT, check_file, check_source, check_with_compiler, create_compiler, write_source,
};
use crate::suite::checker::outcome::{INPUTS, Outcome};

fn check_on_few_inputs(source: &str) -> Outcome {
    check_with_compiler(&create_compiler("g++", &[]), &write_source(source), &INPUTS[..5])
}

#[test]
#[ignore = "needs g++"]
fn warns_about_optimize_pragma() {
    let outcome = check_file("pragma-optimize.cpp", &INPUTS[..5]);
    assert!(outcome.assert_contains(&["line 2 has #pragma GCC optimize, which Luogu"]).is_success);
    check_on_few_inputs(&format!("\u{feff} # pragma\tGCC  optimize (\"O2\")\r\n{STUDENT}"))
        .assert_contains(&["line 1 has #pragma"]);
    check_on_few_inputs(&format!("// #pragma GCC optimize(2)\n{STUDENT}")).assert_no_warning();
}

#[test]
#[ignore = "needs g++"]
fn warns_about_static_data_over_memory_limit() {
    let outcome = check_file("untouched-array.cpp", &INPUTS[..5]);
    assert!(outcome.assert_contains(&["static data takes 152", "limit is 125 MiB"]).is_success);
    check_on_few_inputs(&format!("char unused[124 << 20];\n{STUDENT}")).assert_no_warning();
}

#[test]
#[ignore = "needs g++"]
fn shows_only_warnings_about_undefined_behavior() {
    let source = "#include <cstdio>\nint table[5];\n[[deprecated]] void old() {}\nint main() {\n\
        int n, maybe; scanf(\"%d\", &n); if (n > 99) maybe = getchar(); old();\n\
        printf(\"x%d\", maybe);\nreturn n > 99 && scanf(\"%d\", table) && table[7];\n}\n";
    let outcome = check_source(source);
    outcome
        .assert_contains(&["[-Wmaybe-uninitialized]", "[-Warray-bounds"])
        .assert_not_contains(&["deprecated"]);
}
