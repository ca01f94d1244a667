//! Warnings, which change no verdict.

use super::fixtures::{
    STUDENT, check_file, check_source, check_with_compiler, create_compiler, find_location,
    write_source,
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

#[test]
#[ignore = "needs g++"]
fn warns_about_format_mismatch() {
    check_file("format-mismatch.cpp", &INPUTS).assert_in_order(&["mismatch.cpp:8:", "[-Wformat=]"]);
}

#[test]
#[ignore = "needs g++"]
fn warns_about_assignment_in_condition_but_not_idioms() {
    let idioms = "int find_middle(int l, int r) { return l && r || r ? l + r >> 1 : l + r & 1; }\n";
    let source = format!("{}{idioms}", STUDENT.replace("if (sx == tx &&", "if (sx = tx &&"));
    let outcome = check_source(&source);
    outcome.assert_in_order(&[&find_location("if (sx == tx"), "[-Wparentheses]"]);
    assert_eq!(outcome.text.matches("warning:").count(), 1, "{}", outcome.text);
}

#[test]
#[ignore = "needs g++"]
fn gives_correct_program_no_warning() {
    let idioms = "long long read_last() { long long last; while (int count = scanf(\"%lld\", &last)) \
        if (count = count < 0) break; return last; }\n";
    check_source(&format!("#include <stdio.h>\n{idioms}{STUDENT}")).assert_no_warning();
}
