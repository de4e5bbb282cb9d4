//! Unpacks the page's WebAssembly. LZMA leaves that a sixth smaller than gzip does, but no browser
//! unpacks LZMA, so this crate goes into the page too, as a small WebAssembly of its own.

use lzma_rust2::{LzmaReader, Read};
use wasm_bindgen::prelude::wasm_bindgen;

/// The `length` bytes that are `packed` in the `.lzma` format, unless that is cut short.
#[wasm_bindgen]
pub fn unpack(packed: &[u8], length: usize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; length];
    LzmaReader::new_mem_limit(packed, u32::MAX, None).ok()?.read_exact(&mut bytes).ok()?;
    Some(bytes)
}
