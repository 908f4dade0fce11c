//! What every format provides. A picture is measured and then written, so the limit on its size is
//! checked first, and it goes straight into the caller's memory.

use super::limits;
use super::writer::LimitedWriter;
use crate::error::Result;

/// A size in bytes, as far as arithmetic tells it.
pub enum Size {
    Exactly(u64),
    AtLeast(u64),
}

pub trait Picture: Send + Sync {
    fn estimate(&self) -> Size;

    /// Writes the picture as UTF-8.
    fn write(&self, out: &mut LimitedWriter) -> Result<()>;

    /// The exact size in bytes.
    fn size(&self) -> Result<usize> {
        match self.estimate() {
            Size::Exactly(bytes) => limits::output("picture", bytes),
            Size::AtLeast(bytes) => {
                limits::output("picture", bytes)?;
                let mut counter = LimitedWriter::counting();
                self.write(&mut counter)?;
                Ok(counter.written())
            }
        }
    }

    fn to_text(&self) -> Result<String> {
        let mut bytes = Vec::new();
        self.write(&mut LimitedWriter::extending(&mut bytes))?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}
