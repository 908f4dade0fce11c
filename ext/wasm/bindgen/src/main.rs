//! `bindgen MODULE FOLDER` does what `wasm-bindgen` and `xz` would, with no tool to install.

use std::fs::{self, File};
use std::io::Write;

use lzma_rust2::{XzOptions, XzWriter};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder] = <[String; 3]>::try_from(std::env::args().collect::<Vec<_>>())
        .map_err(|_| "usage: bindgen MODULE FOLDER")?;
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_bytes("amidakuji_wasm", without_references(&module)?)
        .web(true)?
        .omit_default_module_path(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(&folder)?;

    // A quarter smaller than a server's gzip would make it.
    let module = format!("{folder}/amidakuji_wasm_bg.wasm");
    let mut options = XzOptions::with_preset(6);
    options.set_check_sum_type(lzma_rust2::CheckType::Crc32);
    let mut packed = XzWriter::new(File::create(format!("{module}.xz"))?, options)?;
    packed.write_all(&fs::read(module)?)?;
    Ok(packed.finish().map(drop)?)
}

/// Rust's own library says that it may use reference types. wasm-bindgen would then add a table of
/// them, which nothing here needs, and on which Safari before 16.4 has trapped.
fn without_references(path: &str) -> walrus::Result<Vec<u8>> {
    let mut module = walrus::Module::from_file(path)?;
    module.customs.remove_raw("target_features");
    module.exports.remove("__externref_table_alloc")?;
    Ok(module.emit_wasm())
}
