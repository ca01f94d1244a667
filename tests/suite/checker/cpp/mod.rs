//! Real C++ programs. `cargo test` must pass with only Rust installed, so these tests are ignored
//! by default. `.ci/run` includes them, on Linux and with MinGW under Wine.

mod compiling;
mod diagnostics;
mod fixtures;
#[cfg(unix)]
mod sanitizers;
mod warnings;
