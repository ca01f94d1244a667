//! Runs a process as a judge does, and measures it. `unix` and `windows` each define a
//! `ProcessTree` with the same methods, and are the only files that call the operating system
//! directly.

mod capture;
pub mod deadline;
pub mod runner;
#[cfg(unix)]
mod unix;
mod usage;
#[cfg(windows)]
mod windows;
