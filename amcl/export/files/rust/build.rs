use std::{fs, io};

fn main() -> io::Result<()> {
    println!("cargo:rerun-if-changed=c/src");
    let mut sources = Vec::new();
    for layer in fs::read_dir("c/src")? {
        for file in fs::read_dir(layer?.path()).into_iter().flatten() {
            sources.push(file?.path());
        }
    }
    sources.retain(|path| path.extension().is_some_and(|extension| extension == "c"));
    sources.sort();
    // The core's constant time is checked at this level, and unoptimised it is very slow.
    cc::Build::new().files(sources).opt_level(2).debug(false).compile("amcl");
    Ok(())
}
