//! `bindgen MODULE FOLDER` does what `wasm-bindgen` and `xz` would, with no tool to install.

use std::fs::{self, File};
use std::io::Write;

use lzma_rust2::{XzOptions, XzWriter};
use walrus::ir::{Instr, InstrSeq, VisitorMut, dfs_pre_order_mut};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder] = <[String; 3]>::try_from(std::env::args().collect::<Vec<_>>())
        .map_err(|_| "usage: bindgen MODULE FOLDER")?;
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_bytes("amidakuji_wasm", prepared(&module)?)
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

fn prepared(path: &str) -> walrus::Result<Vec<u8>> {
    let mut module = walrus::Module::from_file(path)?;
    // Rust's own library says that it may use reference types. wasm-bindgen would then add a table of
    // them, which nothing here needs, and on which Safari before 16.4 has trapped.
    module.customs.remove_raw("target_features");
    module.exports.remove("__externref_table_alloc")?;
    for (_, function) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut TrapAtOnce, function, function.entry_block());
    }
    Ok(module.emit_wasm())
}

/// A panic ends in a trap, after which the app replaces the core, and nothing shows its message. So
/// the straight run of code that leads up to a trap, and builds that message, need not be downloaded.
struct TrapAtOnce;

impl VisitorMut for TrapAtOnce {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        let Some(((Instr::Unreachable(_), _), before)) = block.instrs.split_last() else { return };
        let may_go_elsewhere = |(instruction, _): &(Instr, _)| {
            use Instr::*;
            matches!(
                instruction,
                Block(_) | Loop(_) | IfElse(_) | Br(_) | BrIf(_) | BrTable(_) | Return(_)
            )
        };
        let run =
            before.iter().rposition(may_go_elsewhere).map_or(0, |last| last + 1)..before.len();
        block.instrs.drain(run);
    }
}
