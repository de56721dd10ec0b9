//! Prints why naga refuses any of the WGSL files that the arguments name, and then how many it accepts.

use std::error::Error;

use naga::valid::{Capabilities, ValidationFlags, Validator};

fn main() {
    let paths = std::env::args().skip(1);
    let accepted = paths.filter(|path| validate(path).map_err(|error| println!("{path}: {error}")).is_ok());
    println!("{} accepted", accepted.count());
}

fn validate(path: &str) -> Result<(), Box<dyn Error>> {
    let code = std::fs::read_to_string(path)?;
    let module = naga::front::wgsl::parse_str(&code).map_err(|error| error.emit_to_string(&code))?;
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::default());
    validator.validate(&module).map_err(|error| error.emit_to_string(&code))?;
    Ok(())
}
