//! A program that is given as a C++ source file. `compiler` builds it as a judge does, and
//! `diagnostic_build` again with checks. `warnings` lists what may fail on another judge.

pub mod compiler;
mod diagnostic_build;
pub mod program;
mod warnings;
