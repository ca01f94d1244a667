//! The project's own tests. This is the only entry point that uses all of `support` and `checker`,
//! so they are private here, and dead code in them is reported here.

mod checker;
mod suite;
mod support;
