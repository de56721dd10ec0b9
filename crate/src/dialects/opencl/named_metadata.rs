//! Checks the lists that SPIR and the SPIR-V translator define. Of all that they say, only the sizes
//! of groups and subgroups change the output, but a malformed list means a module that cannot be trusted.

use crate::Diagnostic;
use crate::llvm::{Cursor, Module};

type Result<T> = std::result::Result<T, Diagnostic>;

pub fn check(module: &Module) -> Result<()> {
    for name in ["spirv.Source", "spirv.MemoryModel"] {
        if let Some(first) = nodes(module, name).next() {
            integers::<2>(&mut first?)?;
        }
    }
    nodes(module, "spirv.ExecutionMode").try_for_each(|node| check_execution_mode(node?))?;
    for node in nodes(module, "spirv.Extension").chain(nodes(module, "spirv.SourceExtension")) {
        let mut node = node?;
        if node.string()?.is_none_or(str::is_empty) {
            return Err(node.error("expected the name of an extension"));
        }
    }
    let mut first_version = None;
    for node in nodes(module, "opencl.ocl.version") {
        let mut node = node?;
        let [major, minor] = integers(&mut node)?;
        let [first_major, first_minor] = *first_version.get_or_insert([major, minor]);
        if (major, minor) != (first_major, first_minor) {
            let message =
                format!("the OpenCL version is both {first_major}.{first_minor} and {major}.{minor}");
            return Err(node.error(message));
        }
    }
    Ok(())
}

fn nodes<'m>(module: &'m Module, name: &str) -> impl Iterator<Item = Result<Cursor<'m>>> + use<'m> {
    let mut list = module.named(name);
    (0..list.remaining()).map(move |_| list.descend())
}

fn integers<const COUNT: usize>(node: &mut Cursor) -> Result<[u64; COUNT]> {
    let mut numbers = [0; COUNT];
    for number in &mut numbers {
        *number = node.integer()?.unwrap_or_default();
    }
    Ok(numbers)
}

fn check_execution_mode(mut node: Cursor) -> Result<()> {
    const LOCAL_SIZE: u64 = 17;
    const LOCAL_SIZE_HINT: u64 = 18;
    const VECTOR_TYPE_HINT: u64 = 30;
    const SUBGROUP_SIZE: u64 = 35;
    node.function()?;
    match integers(&mut node)? {
        [LOCAL_SIZE | LOCAL_SIZE_HINT] => integers::<3>(&mut node).map(drop),
        [VECTOR_TYPE_HINT | SUBGROUP_SIZE] => integers::<1>(&mut node).map(drop),
        _ => Ok(()),
    }
}
