//! A program that is given as a C++ source file. `compiler` builds it as a judge does, and
//! `warnings` lists what may fail on a judge although it changes no verdict here.

pub mod compiler;
pub mod program;
mod warnings;
