//! Which push constants a module gets, and where.

use kernport::{Compiled, GlobalOffset, LaunchValue, Options, SpecConstantKind, compile};

/// A kernel that stores the answer of each of these work-item functions, and then its argument.
fn calling(functions: &[&str], options: &Options) -> Compiled {
    let mut body = String::new();
    let mut declarations = String::new();
    for name in functions {
        let (symbol, argument) = match *name {
            "get_work_dim" => ("_Z12get_work_dimv".to_owned(), ""),
            _ => (format!("_Z{}{name}j", name.len()), "i32"),
        };
        let zero = if argument.is_empty() { "" } else { "i32 0" };
        body += &format!("%{name} = call i32 @{symbol}({zero})\nstore i32 %{name}, ptr addrspace(1) %out\n");
        declarations += &format!("declare i32 @{symbol}({argument})\n");
    }
    let ir = format!(
        "define spir_kernel void @k(ptr addrspace(1) %out, i32 %n) {{\n{body}ret void\n}}\n{declarations}"
    );
    compile(ir.as_bytes(), options).unwrap()
}

fn layout(compiled: &Compiled) -> (Vec<(LaunchValue, u32, u32)>, u32) {
    let values = compiled.push_constants.iter().map(|value| (value.kind, value.offset, value.size));
    (values.collect(), compiled.descriptor_map.kernels[0].arguments[1].offset)
}

#[test]
fn all_seven_come_in_order_and_the_arguments_after_them() {
    use LaunchValue::*;
    let functions = [
        "get_group_id",
        "get_num_groups",
        "get_global_id",
        "get_global_size",
        "get_enqueued_local_size",
        "get_global_offset",
        "get_work_dim",
    ];
    let compiled = calling(&functions, &Options { dimensions_push_constant: true, ..Options::default() });
    let expected = vec![
        (Dimensions, 0, 4),
        (GlobalOffset, 16, 12),
        (EnqueuedLocalSize, 32, 12),
        (GlobalSize, 48, 12),
        (RegionOffset, 64, 12),
        (NumWorkgroups, 80, 12),
        (RegionGroupOffset, 96, 12),
    ];
    assert_eq!(layout(&compiled), (expected, 112));
}

#[test]
fn only_what_is_needed_is_there() {
    let default = Options::default();
    assert_eq!(layout(&calling(&["get_local_id", "get_local_size"], &default)), (vec![], 0));
    assert_eq!(
        layout(&calling(&["get_global_id"], &default)),
        (vec![(LaunchValue::GlobalOffset, 0, 12), (LaunchValue::RegionOffset, 16, 12)], 32)
    );
    let plain = Options { non_uniform_groups: false, global_offset: GlobalOffset::Zero, ..default };
    assert_eq!(layout(&calling(&["get_global_id", "get_global_size"], &plain)), (vec![], 0));
}

#[test]
fn dimensions_are_a_specialization_constant_by_default() {
    let compiled = calling(&["get_work_dim"], &Options::default());
    let last = compiled.descriptor_map.spec_constants.last().unwrap();
    assert_eq!((last.kind, last.id, compiled.push_constants.len()), (SpecConstantKind::WorkDim, 3, 0));
}
