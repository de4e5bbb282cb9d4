//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen::prelude::wasm_bindgen;

/// The QR code of `link`, with a line for each row and a 1 for each dark square, unless the link is
/// too long. It has as little correction as it can, since larger squares are read from further away.
#[wasm_bindgen]
pub fn qr_code(link: &str) -> Option<String> {
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let row = |y| (0..code.size()).map(|x| if code.get_module(x, y) { '1' } else { '0' }).collect();
    Some((0..code.size()).map(row).collect::<Vec<String>>().join("\n"))
}
