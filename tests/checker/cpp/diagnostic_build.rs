//! A second build of the source file, which checks for undefined behavior as it runs.
//!
//! It has the real sanitizers if an empty program links and starts with them. Otherwise it has the
//! checks that `ubsan_handlers.cpp` can report.

use super::compiler::{Build, Compiler, EMPTY_SOURCE};
use crate::checker::excerpt::{excerpt_compiler_errors, excerpt_stderr};
use crate::checker::program::{DiagnosticProgram, ExitReason, KILL_TIMEOUT, KillMode, RunOutput};
use std::path::Path;
use std::sync::OnceLock;

/// `-Og` compiles faster than `-O1`, and keeps line numbers accurate. The macros check the
/// containers of libstdc++ and of libc++.
const COMMON_FLAGS: [&str; 4] =
    ["-Og", "-w", "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"];
/// A stack trace needs only the line tables of `-g1`.
const SANITIZER_FLAGS: [&str; 3] =
    ["-g1", "-fsanitize=address,undefined", "-fsanitize-recover=address"];
/// The link must be a separate step, or the compiler would add the missing library.
const HANDLER_FLAGS: [&str; 2] =
    ["-c", "-fsanitize=bounds,signed-integer-overflow,integer-divide-by-zero,return"];
const HANDLER_SOURCE: &str = "tests/checker/cpp/ubsan_handlers.cpp";
const HANDLER_LIMITATION: &str = "Without AddressSanitizer, the diagnostic build locates only array \
    indices, signed overflows, divisions by zero and missing returns.";

/// Compiles at its first use, which any thread may make.
pub struct DiagnosticBuild<'a> {
    compiler: &'a Compiler,
    source: &'a Path,
    /// The error is the reason that the sanitizers are not available.
    sanitizer_probe: OnceLock<Result<(), String>>,
    build: OnceLock<Result<Build, String>>,
}

impl<'a> DiagnosticBuild<'a> {
    pub fn new(compiler: &'a Compiler, source: &'a Path) -> DiagnosticBuild<'a> {
        let (sanitizer_probe, build) = Default::default();
        DiagnosticBuild { compiler, source, sanitizer_probe, build }
    }

    /// Blocks until the build is complete.
    pub fn get_build(&self) -> Result<&Build, String> {
        let result = self.build.get_or_init(|| match self.probe_sanitizers() {
            Ok(()) => self.compile_source(self.source, &SANITIZER_FLAGS),
            Err(_) => {
                let object = self.compile_source(self.source, &HANDLER_FLAGS)?;
                let object_path = object.output_path.to_string_lossy();
                self.compile_source(Path::new(HANDLER_SOURCE), &[&object_path])
            }
        });
        result.as_ref().map_err(String::clone)
    }

    fn probe_sanitizers(&self) -> &Result<(), String> {
        self.sanitizer_probe.get_or_init(|| {
            let build = self
                .compile_source(Path::new(EMPTY_SOURCE), &SANITIZER_FLAGS)
                .map_err(|_| "This compiler cannot link AddressSanitizer.")?;
            let run = build.run_input("", KILL_TIMEOUT, KillMode::Immediate)?;
            (run.exit_reason == ExitReason::Success).ok_or_else(|| {
                let message = excerpt_stderr(&run.decode_stderr()).unwrap_or_default();
                format!("AddressSanitizer did not start:\n{message}")
            })
        })
    }

    fn compile_source(&self, source: &Path, arguments: &[&str]) -> Result<Build, String> {
        let build = self.compiler.compile_source(source, &[&COMMON_FLAGS, arguments].concat())?;
        if !build.is_success {
            return Err(format!(
                "It does not compile:\n{}",
                excerpt_compiler_errors(&build.messages)
            ));
        }
        Ok(build)
    }
}

impl DiagnosticProgram for DiagnosticBuild<'_> {
    fn run_input(&self, input: &str, kill_mode: KillMode) -> Result<RunOutput, String> {
        self.get_build()?.run_input(input, KILL_TIMEOUT, kill_mode)
    }

    fn describe_limitation(&self) -> Option<String> {
        let reason = self.probe_sanitizers().as_ref().err()?;
        Some(format!("{reason}\n{HANDLER_LIMITATION}"))
    }
}
