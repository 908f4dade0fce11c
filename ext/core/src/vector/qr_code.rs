//! The QR code of a link.

use qrcodegen::{QrCode, QrCodeEcc};

use super::markup::{self, Extent, NAMESPACE};
use crate::error::{Int, LimitError, Result};
use crate::support::picture::{Picture, Size};
use crate::support::writer::LimitedWriter;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;
/// What the largest code holds at our level of error correction.
const MOST_BYTES: u64 = 2331;

pub struct LinkCode(QrCode);

impl LinkCode {
    pub fn new(link: &str) -> Result<Self> {
        let value = link.len() as Int;
        let too_long =
            |_| LimitError::TooLarge { name: "the link's length", value, limit: MOST_BYTES };
        Ok(LinkCode(QrCode::encode_text(link, QrCodeEcc::Medium).map_err(too_long)?))
    }
}

impl Picture for LinkCode {
    fn estimate(&self) -> Size {
        Size::AtLeast(self.0.size().pow(2) as u64)
    }

    fn write(&self, out: &mut LimitedWriter) -> Result<()> {
        let side = (self.0.size() + 2 * QUIET_ZONE).into();
        let size = Extent { width: side, height: side };
        markup::open_as(out, NAMESPACE, size)?;
        markup::sheet(out, size)?;
        out.append(r##"<path fill="#000000" shape-rendering="crispEdges" d=""##)?;
        for y in 0..self.0.size() {
            for x in (0..self.0.size()).filter(|&x| self.0.get_module(x, y)) {
                write!(out, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE)?;
            }
        }
        out.append("\"/>\n</svg>\n")
    }
}
