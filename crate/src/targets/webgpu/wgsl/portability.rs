//! What WGSL does not promise to take, though Chromium and Firefox do.

use crate::ir::{Program, RootKind};
use crate::limits::{WGSL_ARRAY_ELEMENTS, WGSL_PRIVATE_BYTES, WGSL_STRUCT_MEMBERS};
use crate::structure::Structured;

/// A warning for each limit that the kernel passes.
pub fn portability_warnings(program: &Program, structured: &Structured) -> Vec<String> {
    let tables =
        program.roots.values().filter(|data| data.is_accessed() && matches!(data.kind, RootKind::Table(_)));
    let longest_table = tables.map(|data| data.length().into()).max().unwrap_or(0);
    let variable_bytes = |&func| structured.trees[func].variable_bytes(&program.functions[func]);
    let most_variables = structured.order.iter().map(variable_bytes).max().unwrap_or(0);
    let amounts = [
        (program.fields.len() as u64, WGSL_STRUCT_MEMBERS, "members in its block of arguments"),
        (longest_table, WGSL_ARRAY_ELEMENTS, "elements in a table that is compiled in"),
        (most_variables, WGSL_PRIVATE_BYTES, "bytes of variables in one function"),
    ];
    let name = &program.kernel().name;
    let excessive = amounts.into_iter().filter(|(amount, limit, _)| amount > limit);
    excessive
        .map(|(amount, limit, what)| {
            format!("`{name}` has {amount} {what}, and Safari refuses more than {limit}")
        })
        .collect()
}
