//! `--moves`: each answer with one optimal sequence of the blank's moves.

mod cycle_cache;
mod packing;

use self::cycle_cache::CycleCache;
use self::packing::MOVE_LETTERS;
use crate::judge::board::{Puzzle, Query};
use crate::solution::{PathReconstructor, Solution, TooManyQueries};
use std::io::{self, BufWriter, Write};

/// Chunks are as large as memory allows, so that queries with nearby starts can share a pass.
const MAX_CHUNK_QUERY_COUNT: usize = 1 << 15;
const BUFFER_BYTES: usize = 64 << 10;

pub fn write_moves(puzzle: &Puzzle, output: impl Write) -> io::Result<()> {
    let reconstructor = PathReconstructor::new(&puzzle.board);
    let mut cache = CycleCache::new(&reconstructor);
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, output);
    for chunk in puzzle.queries.chunks(MAX_CHUNK_QUERY_COUNT) {
        write_chunk(&reconstructor, chunk, &mut cache, &mut output)?;
    }
    output.flush()
}

/// Path lengths are known only after the search, so a chunk is split only if it proves too large.
fn write_chunk(
    reconstructor: &PathReconstructor,
    queries: &[Query],
    cache: &mut CycleCache,
    output: &mut impl Write,
) -> io::Result<()> {
    match reconstructor.find_solutions(queries) {
        Ok(solutions) => write_solutions(reconstructor, &solutions, cache, output),
        Err(TooManyQueries { chunk_count }) => {
            // Twice the estimate, so that uneven chunks rarely need another split.
            for chunk in queries.chunks(queries.len().div_ceil(2 * chunk_count)) {
                write_chunk(reconstructor, chunk, cache, output)?;
            }
            Ok(())
        }
    }
}

fn write_solutions(
    reconstructor: &PathReconstructor,
    solutions: &[Solution],
    cache: &mut CycleCache,
    output: &mut impl Write,
) -> io::Result<()> {
    let first_walks: Vec<_> = solutions.iter().filter_map(|solution| solution.first_walk).collect();
    let mut first_paths = reconstructor.reconstruct_blank_paths(&first_walks).into_iter();
    for (index, solution) in solutions.iter().enumerate() {
        write!(output, "{}", solution.answer.to_output_value())?;
        if let Some(slide) = solution.route.first() {
            // In a slide, the blank moves in the direction opposite to the piece.
            let steps = first_paths.next().into_iter().flatten().chain([slide.reverse()]);
            output.write_all(b" ")?;
            output.write_all(&steps.map(|step| MOVE_LETTERS[step]).collect::<Vec<_>>())?;
        }
        for (segment_index, segment) in reconstructor.iter_segments(solution).enumerate() {
            if !cache.contains_cycle(&segment) {
                let segments = solutions[index..]
                    .iter()
                    .flat_map(|solution| reconstructor.iter_segments(solution));
                cache.insert_cycles(segments.skip(segment_index));
            }
            cache.write_segment(&segment, output)?;
        }
        output.write_all(b"\n")?;
    }
    Ok(())
}
