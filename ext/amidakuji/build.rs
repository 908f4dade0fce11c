//! Passes Ruby's own link flags on to the linker, where it needs them.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // On Linux the running Ruby provides its symbols, and its flags would only write a folder of
    // the build machine into the library, as its RPATH.
    if std::env::var("CARGO_CFG_TARGET_OS")? != "linux" {
        rb_sys_env::activate()?;
    }
    Ok(())
}
