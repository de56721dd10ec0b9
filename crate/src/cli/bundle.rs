//! A library of several modules, which is what linking to `--output-format=bc` writes.
//!
//! It starts with bitcode's magic, which clvk looks for, and then holds each module after its length.

const MAGIC: &[u8] = b"BC\xC0\xDEkernport bundle\0";

pub(super) fn pack(modules: &[&[u8]]) -> Vec<u8> {
    if let [module] = modules
        && module.starts_with(&MAGIC[..4])
    {
        return module.to_vec();
    }
    let mut bundle = MAGIC.to_vec();
    for module in modules {
        bundle.extend((module.len() as u64).to_le_bytes());
        bundle.extend(*module);
    }
    bundle
}

/// The modules in a file, which need not be a bundle. `None` if it is one that is cut short.
pub(super) fn unpack(file: &[u8]) -> Option<Vec<&[u8]>> {
    let Some(mut rest) = file.strip_prefix(MAGIC) else { return Some(vec![file]) };
    let mut modules = Vec::new();
    loop {
        let (length, tail) = rest.split_first_chunk()?;
        let (module, tail) = tail.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)?;
        modules.push(module);
        rest = tail;
        if rest.is_empty() {
            return Some(modules);
        }
    }
}
