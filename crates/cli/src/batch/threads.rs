//! How many threads to answer on.

use std::num::NonZeroUsize;
use std::{fs, thread};

const MOST: usize = 1024;
/// The address space to allow for each: its stack, the 64 MB that the C allocator reserves for it,
/// and its share of the input and the answers.
const BYTES_EACH: u64 = 200 << 20;

/// The number `asked` for, or one for each core, but no more than a cap on memory has room for.
pub fn count(asked: Option<NonZeroUsize>) -> usize {
    let wanted =
        asked.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let limits = fs::read_to_string("/proc/self/limits").unwrap_or_default();
    wanted.min(room(&limits).unwrap_or(MOST)).clamp(1, MOST)
}

/// The threads that fit in the address space, if Linux's table of `limits` caps it.
fn room(limits: &str) -> Option<usize> {
    let row = limits.lines().find_map(|line| line.strip_prefix("Max address space"))?;
    let bytes: u64 = row.split_whitespace().next()?.parse().ok()?;
    (bytes / BYTES_EACH).try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::room;

    #[test]
    fn a_cap_on_memory_limits_the_threads() {
        let limits = |cap| {
            format!("Max locked memory  8  8  bytes\nMax address space  {cap}  unlimited  bytes\n")
        };
        assert_eq!(
            [room(&limits("536870912")), room(&limits("unlimited")), room("")],
            [Some(2), None, None]
        );
    }
}
