//! `bindgen MODULE FOLDER` does what the `wasm-bindgen` command does, with no tool to install.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder] = <[String; 3]>::try_from(std::env::args().collect::<Vec<_>>())
        .map_err(|_| "usage: bindgen MODULE FOLDER")?;
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
