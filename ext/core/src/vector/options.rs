//! What a caller may choose of a vector picture.

use crate::board::trace::Paths;

#[derive(Clone, Copy, Default)]
pub struct VectorOptions {
    pub paths: Paths,
    /// Cover the rungs.
    pub hide: bool,
}
