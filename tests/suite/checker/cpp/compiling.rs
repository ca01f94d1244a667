//! A source file is compiled, and limited, as on the judge.

use super::fixtures::{
    check_file, check_with_compiler, create_compiler, define_macro, get_program_path, run_command,
    write_source,
};
use crate::checker::cpp::compiler::Compiler;
use crate::checker::cpp::program::with_compiled_source;
use crate::checker::report::Report;
use crate::checker::verdict::{Verdict, judge_case};
use crate::suite::checker::outcome::INPUTS;
use crate::suite::checker::untimed::{TEST_TIMEOUT, Untimed};

#[track_caller]
fn assert_no_verdict(compiler: &Compiler, cause: &str) {
    let Report { text, is_success } = run_command(compiler, &get_program_path("student.cpp"));
    assert!(text.starts_with("Cannot judge the program") && text.contains(cause), "{text}");
    assert!(!is_success && !text.contains("Verdict"), "{text}");
}

#[test]
#[ignore = "needs g++"]
fn accepts_large_stack_with_judge_flags() {
    let guard = "#if !defined ONLINE_JUDGE || !defined __OPTIMIZE__\n#error\n#endif\n";
    let source = write_source(&format!("{guard}{}", define_macro("LARGE_STACK")));
    check_with_compiler(&create_compiler("g++", &[]), &source, &INPUTS[..20]).assert_no_warning();
}

#[test]
#[ignore = "needs g++"]
fn compiles_as_cpp14_whatever_the_default() {
    for name in ["global-named-size.cpp", "cpp11-syntax.cpp"] {
        check_file(name, &INPUTS[..5]).assert_contains(&["-std=c++14"]).assert_no_warning();
    }
}

#[test]
#[ignore = "needs g++"]
fn ends_compile_error_with_command_for_other_standard() {
    let source = get_program_path("cpp17-library.cpp");
    let Report { text, is_success } = run_command(&create_compiler("g++", &[]), &source);
    assert!(!is_success && text.contains("Verdict: CE") && text.contains("clamp"), "{text}");
    let command = text.lines().last().unwrap().replace('\\', "/").replace('"', "");
    assert_eq!(
        command.trim(),
        "cargo test --test check -- tests/suite/checker/programs/cpp17-library.cpp -std=c++20"
    );
}

/// GCC 5.3, which runs under Wine, has no `std::clamp`.
#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn accepts_cpp17_library_with_flag() {
    let compiler = create_compiler("g++", &["-std=c++17"]);
    let source = get_program_path("cpp17-library.cpp");
    check_with_compiler(&compiler, &source, &INPUTS[..5]).assert_no_warning();
}

#[test]
#[ignore = "needs g++"]
fn passes_user_flags_after_judge_flags() {
    let source = write_source("#if __cplusplus == 201103L && VALUE == 7\n#error both\n#endif\n");
    let compiler = create_compiler("g++", &["-std=c++11", "-DVALUE=7"]);
    let text = run_command(&compiler, &source).text;
    assert!(text.contains("#error both") && text.contains(r#""-std=c++11" "-DVALUE=7""#), "{text}");
}

#[test]
#[ignore = "needs g++"]
fn shows_first_compile_error_after_many_warnings() {
    let source = write_source(&["#warning\n".repeat(50), "#error more\n".repeat(50)].concat());
    let Report { text, is_success } = run_command(&create_compiler("g++", &[]), &source);
    assert!(!is_success && text.lines().count() < 50, "{text}");
    for expected in [
        "Verdict: CE (Compile Error).",
        "my solution.cpp:51:2: error: #error more",
        " more lines.",
        "my solution.cpp\" -std=c++20",
    ] {
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
#[ignore = "needs g++"]
fn reports_undefined_function_as_compile_error() {
    let source = write_source("void solve();\nint main() { solve(); }\n");
    let text = run_command(&create_compiler("g++", &[]), &source).text;
    assert!(text.contains("Verdict: CE") && text.contains("undefined reference"), "{text}");
}

#[test]
#[ignore = "needs g++"]
fn gives_no_verdict_if_toolchain_fails() {
    let unwritable = create_compiler("g++", &["-Wl,-o,no-such-directory/program"]);
    assert_no_verdict(&unwritable, "cannot open output file");
    assert_no_verdict(&create_compiler("g++", &["-std=c++12"]), "unrecognized command");
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn gives_no_verdict_if_only_empty_program_fits_on_disk() {
    let script = r#"case "$*" in *student*) echo "ld: No space left on device"; exit 1;; esac"#;
    assert_no_verdict(&super::fixtures::create_wrapper_compiler(script), "No space left");
}

#[cfg(unix)]
#[test]
#[ignore = "needs clang++-19 and libc++"]
fn supplies_bits_header_to_libcxx() {
    use super::fixtures::{STUDENT, create_clang};
    let source = format!("#include <bits/stdc++.h>\n{}", STUDENT.replace("#include", "//"));
    check_with_compiler(&create_clang(), &write_source(&source), &INPUTS[..5]).assert_no_warning();
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn gives_compiler_relative_ascii_paths() {
    let script = r#"case " $*" in *\ /*|*[!\ -~]*) echo "bad path: $*"; exit 1;; esac"#;
    let compiler = super::fixtures::create_wrapper_compiler(script);
    let outcome =
        check_with_compiler(&compiler, &get_program_path("pointer-overflow.cpp"), &INPUTS);
    outcome.assert_contains(&["pointer-overflow.cpp:4"]);
}

#[test]
#[ignore = "needs g++"]
fn reports_mle_just_over_judge_limit() {
    let (compiler, source) =
        (create_compiler("g++", &[]), get_program_path("resident-126-mib.cpp"));
    let verdicts = with_compiled_source(&compiler, &source, |program| {
        [INPUTS.first(), INPUTS.last()].map(|input| {
            let case = input.unwrap().case.clone();
            judge_case(&Untimed(program), case, TEST_TIMEOUT).unwrap().verdict
        })
    });
    assert_eq!(verdicts.unwrap(), [Verdict::Accepted, Verdict::MemoryLimitExceeded]);
}
