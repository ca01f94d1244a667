//! The checker's tests. Most use a `fake` program with a simulated clock. Only `processes` and
//! `cpp` start real ones.

mod cpp;
mod crashes;
mod fake;
mod limits;
mod outcome;
mod processes;
mod stdin;
mod test_cases;
mod untimed;
mod verdicts;

mod programs {
    // `processes` compiles it as a program. It is also a module, so that rustfmt and clippy check
    // it.
    #[expect(dead_code, reason = "only the standalone program calls `main`")]
    mod student;
}
