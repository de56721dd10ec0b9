//! Vulkan's bindings, which are those of Android's own driver: 0 globals, 1 metadata, 2 output, then the inputs,
//! then the global allocations by id. Plain data that is not pushed comes last.
//!
//! The plain forEach kernels are numbered as if the script had nothing else.

use super::entry::needs_formats;
use crate::{DescriptorMap, ForEachArgument, Options, Script};

const FIRST_INPUT: u32 = 3;

pub fn assign(map: &mut DescriptorMap, options: &Options) {
    let Some(script) = &map.script else { return };
    let plain = script.for_each.iter().filter(|kernel| !needs_formats(&kernel.arguments));
    let ids = plain.clone().flat_map(|kernel| &kernel.arguments).filter_map(|argument| match argument {
        ForEachArgument::Allocation { id, .. } => Some(id + 1),
        _ => None,
    });
    let plain_allocations = ids.max().unwrap_or(0);
    let plain_kernels = (plain.count() + usize::from(script.has_init)).min(map.kernels.len());

    let mut set = None;
    for (index, kernel) in map.kernels.iter_mut().enumerate() {
        let Some(roles) = roles_of(script, &kernel.name) else { continue };
        let allocations =
            if index < plain_kernels { plain_allocations } else { script.allocations.len() as u32 };
        let is_input = |role: &&ForEachArgument| {
            matches!(role, ForEachArgument::Input { .. } | ForEachArgument::Accumulators { .. })
        };
        let first_allocation = FIRST_INPUT + roles.iter().filter(is_input).count() as u32;
        let mut blocks = Vec::new();
        for argument in &mut kernel.arguments {
            let Some(binding) = &mut argument.binding else { continue };
            if index < plain_kernels || set.is_none() {
                set = argument.set;
            }
            *binding = match roles[argument.ordinal as usize] {
                ForEachArgument::Metadata => 1,
                ForEachArgument::Output { .. } => 2,
                ForEachArgument::Input { index, .. } => FIRST_INPUT + index,
                ForEachArgument::Accumulators { .. } => first_allocation - 1,
                ForEachArgument::Allocation { id, .. } => first_allocation + id,
                _ => {
                    blocks.push(*binding);
                    blocks.dedup();
                    first_allocation + allocations + blocks.len() as u32 - 1
                }
            };
        }
    }
    if options.distinct_descriptor_sets {
        move_shared_sets(map, plain_kernels);
    } else if let (Some(variables), Some(set)) = (&mut map.variables, set) {
        variables.set = set;
    }
}

fn roles_of<'s>(script: &'s Script, kernel: &str) -> Option<&'s [ForEachArgument]> {
    let for_each = script.for_each.iter().map(|it| (&it.name, "", &it.arguments));
    let functions = script.functions.iter().map(|it| (&it.name, "", &it.arguments));
    let reductions = script.reductions.iter();
    let reductions = reductions
        .flat_map(|it| [(&it.name, ".accumulate", &it.accumulate), (&it.name, ".combine", &it.combine)]);
    let mut all = for_each.chain(functions).chain(reductions);
    all.find(|(name, ending, _)| kernel.strip_prefix(*name) == Some(ending)).map(|(.., roles)| &roles[..])
}

/// Each kernel has taken a set, and the shared buffers those after them. These move up behind the plain kernels.
/// The others then share one, since a device has few.
fn move_shared_sets(map: &mut DescriptorMap, plain_kernels: usize) {
    let others = &mut map.kernels[plain_kernels..];
    let printf = map.printf.iter_mut().map(|buffer| &mut buffer.set);
    let buffers = map.constants.iter_mut().chain(&mut map.variables).map(|buffer| &mut buffer.set);
    let mut moved = 0;
    for set in printf.chain(buffers) {
        *set -= others.len() as u32;
        moved += 1;
    }
    for (kernel, index) in others.iter_mut().zip(0..) {
        for set in kernel.arguments.iter_mut().filter_map(|argument| argument.set.as_mut()) {
            *set = *set - index + moved;
        }
    }
}
