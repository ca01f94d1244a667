//! The sample runner behind `--test samples`.

use crate::support::process::{BINARY_PATH, create_temp_directory};
use crate::support::samples::{SAMPLE, SAMPLE_ANSWERS, Samples};
use std::fs;
use std::path::Path;

fn check_directory(directory: &Path) -> Result<Samples, String> {
    let samples = Samples::from_directory(directory)?;
    samples.check_program(Path::new(BINARY_PATH))?;
    Ok(samples)
}

#[test]
fn names_file_and_query_of_each_error() {
    let directory = create_temp_directory("sample-errors");
    let get_error = || check_directory(&directory).err().unwrap();
    assert!(get_error().ends_with("no .in files"));
    fs::write(directory.join("a.in"), SAMPLE).unwrap();
    assert!(get_error().ends_with("a.in: no .out or .ans file"));
    for (answers, message) in [
        ("2\n7\n", r#"a.in: a.ans: query 2: expected "7", found "-1""#),
        ("2\n", r#"a.in: a.ans: query 2: expected nothing, found "-1""#),
        ("2\n-1\n5\n", r#"a.in: a.ans: query 3: expected "5", found nothing"#),
        (" 2\n-1\n", r#"a.in: a.ans: query 1: expected " 2", found "2""#),
    ] {
        fs::write(directory.join("a.ans"), answers).unwrap();
        assert!(get_error().ends_with(message), "{}", get_error());
    }
    fs::write(directory.join("a.ans"), "2 \r\n-1\r\n\r\n").unwrap();
    assert_eq!(check_directory(&directory).unwrap().iter_input_paths().count(), 1);
}

#[test]
fn finds_samples_under_every_supported_name() {
    for (input, answer, sample_count) in [
        (Some("B.IN"), "B.OUT", 2),
        (Some("more/b.in"), "more/b.ans", 2),
        (Some("b.in.txt"), "b.out.txt", 2),
        (Some("b.1.in"), "b.1.out.TXT", 2),
        (None, "a.ans", 1),
    ] {
        let directory = create_temp_directory("sample-names");
        fs::create_dir(directory.join("more")).unwrap();
        for name in input.into_iter().chain(["a.in"]) {
            fs::write(directory.join(name), SAMPLE).unwrap();
        }
        fs::write(directory.join("a.out"), SAMPLE_ANSWERS).unwrap();
        fs::write(directory.join(answer), "3\n-1\n").unwrap();
        let error = check_directory(&directory).err().unwrap();
        assert!(
            error.contains(&format!("{}: query 1:", answer.trim_start_matches("more/"))),
            "{error}"
        );
        fs::write(directory.join(answer), SAMPLE_ANSWERS).unwrap();
        fs::write(directory.join("notes.txt"), "").unwrap();
        fs::write(directory.join("README.md"), "").unwrap();
        let samples = check_directory(&directory).unwrap();
        assert_eq!(
            (samples.iter_input_paths().count(), samples.ignored_paths),
            (sample_count, vec![directory.join("notes.txt")])
        );
        fs::write(directory.join("orphan.out"), SAMPLE_ANSWERS).unwrap();
        assert!(check_directory(&directory).err().unwrap().ends_with("orphan.out: no .in file"));
    }
}
