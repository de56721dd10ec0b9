//! What stands at the top of the module: overrides, the uniform block, variables and helper functions.

use super::expression::{literal, type_name};
use super::{Globals, Helper};
use crate::ir::Listing;
use crate::ir::{Atomic, Origin, Root, RootData, RootKind, Table, Type};
use crate::sort::sort_by_number;

const TABLE_COLUMNS: u32 = 8;

pub fn write(globals: &Globals) -> Listing {
    let mut listing = Listing::default();
    let mut line = |text: String| listing.line(Origin::NONE, format_args!("{text}"));
    if globals.uses_halves {
        line("enable f16;".to_owned());
    }
    if globals.uses_packed_dots {
        line("requires packed_4x8_integer_dot_product;".to_owned());
    }
    if globals.uses_subgroups {
        // A subgroup function acts on the lanes that reach it, whichever those are.
        line("enable subgroups;\ndiagnostic(off, subgroup_uniformity);\n".to_owned());
    }
    let required = globals.unit.description.required_group_size.unwrap_or([1; 3]);
    for (id, (axis, default)) in ["x", "y", "z"].into_iter().zip(required).enumerate() {
        line(format!("@id({id}) override group_size_{axis}: u32 = {default};"));
    }
    if globals.unit.program.roots.values().any(|data| data.usage.per_item) {
        line("override kernport_group_items = group_size_x * group_size_y * group_size_z;".to_owned());
    }
    if let Some(binding) = globals.uniform_binding().filter(|_| !globals.fields.is_empty()) {
        line(format!("\nstruct Arguments {{\n{}}}", members(globals)));
        line(format!("@group(0) @binding({binding}) var<uniform> args: Arguments;"));
    }
    let roots = globals.unit.program.roots.iter().filter(|(_, data)| data.is_accessed());
    roots.filter_map(|(root, data)| variable(globals, root, data)).for_each(&mut line);
    globals.helpers.iter().for_each(|&helper| line(format!("\n{}", definition(globals, helper))));
    listing
}

/// A member has no offset of its own in WGSL, so each is padded up to the next.
fn members(globals: &Globals) -> String {
    let mut fields: Vec<_> = globals.unit.program.fields.iter().zip(&globals.fields).collect();
    sort_by_number(&mut fields, |(field, _)| field.offset.into());
    let mut text = match fields[0].0.offset {
        0 => String::new(),
        gap => format!("  @size({gap}) kernport_unused: u32,\n"),
    };
    for (index, (field, name)) in fields.iter().enumerate() {
        let natural_end = |next: Type| (field.offset + field.ty.size()).next_multiple_of(next.stride());
        let next = fields.get(index + 1).filter(|(next, _)| next.offset != natural_end(next.ty));
        let size =
            next.map_or_else(String::new, |(next, _)| format!("@size({}) ", next.offset - field.offset));
        text += &format!("  {size}{name}: {},\n", type_name(field.ty));
    }
    text
}

pub fn array_type(data: &RootData) -> String {
    format!("array<{}, {}>", element_type(data), data.length())
}

fn element_type(data: &RootData) -> &'static str {
    if data.usage.atomic { "atomic<u32>" } else { type_name(data.usage.element) }
}

fn variable(globals: &Globals, root: Root, data: &RootData) -> Option<String> {
    let name = &globals.roots[root];
    let slot = globals.unit.slots[root];
    let element = element_type(data);
    Some(match &data.kind {
        RootKind::Private(_) if globals.scopes.owner(data).is_some() => return None,
        RootKind::Private(_) => format!("var<private> {name}: {};", array_type(data)),
        RootKind::Local if data.usage.per_item => {
            format!("var<workgroup> {name}: array<{element}, kernport_group_items>;")
        }
        RootKind::Local => format!("var<workgroup> {name}: {};", array_type(data)),
        RootKind::LocalArgument(_) => format!(
            "@id({slot}) override kernport_{name}_length: u32 = 1;\nvar<workgroup> {name}: array<{element}, kernport_{name}_length>;"
        ),
        RootKind::Table(table) => {
            format!("const {name} = {}({}\n);", array_type(data), table_contents(data, table))
        }
        _ => {
            let access = if data.usage.written || data.usage.atomic { "read_write" } else { "read" };
            format!("@group(0) @binding({slot}) var<storage, {access}> {name}: array<{element}>;")
        }
    })
}

fn table_contents(data: &RootData, table: &Table) -> String {
    let ty = data.usage.element;
    let mut text = String::new();
    for index in 0..data.length() {
        text += if index % (TABLE_COLUMNS / u32::from(ty.lanes)) == 0 { "\n  " } else { " " };
        let lanes =
            table.element(ty, index).map(|bits| literal(ty.lane(), bits)).collect::<Vec<_>>().join(", ");
        text += &if ty.is_vector() { format!("{}({lanes}),", type_name(ty)) } else { format!("{lanes},") };
    }
    text
}

fn definition(globals: &Globals, helper: Helper) -> String {
    match helper {
        Helper::Opaque => "\
// Hides a constant from the checks that WGSL makes before the shader runs.
fn kernport_opaque(bits: u32) -> u32 {
  return bits;
}"
        .to_owned(),
        Helper::MulHi => "\
fn kernport_mul_hi(a: u32, b: u32) -> u32 {
  let low = (a & 0xffffu) * (b & 0xffffu);
  let middle = (a >> 16u) * (b & 0xffffu) + (low >> 16u);
  let carried = (a & 0xffffu) * (b >> 16u) + (middle & 0xffffu);
  return (a >> 16u) * (b >> 16u) + (middle >> 16u) + (carried >> 16u);
}"
        .to_owned(),
        Helper::Atomic(root, op) => atomic_helper(&globals.atomic_helper(root, op), &globals.roots[root], op),
    }
}

/// Its own names have the prefix too, so that none hides the array's.
fn atomic_helper(name: &str, array: &str, op: Atomic) -> String {
    let place = format!("&{array}[kernport_index]");
    if op == Atomic::CompareExchange {
        return format!(
            "\
// WGSL's own may fail for no reason.
fn {name}(kernport_index: u32, kernport_expected: u32, kernport_new: u32) -> u32 {{
  var kernport_try = atomicCompareExchangeWeak({place}, kernport_expected, kernport_new);
  while !kernport_try.exchanged && kernport_try.old_value == kernport_expected {{
    kernport_try = atomicCompareExchangeWeak({place}, kernport_expected, kernport_new);
  }}
  return kernport_try.old_value;
}}"
        );
    }
    let pick = if op == Atomic::SMin { "min" } else { "max" };
    format!(
        "\
fn {name}(kernport_index: u32, kernport_value: u32) -> u32 {{
  var kernport_old: u32;
  loop {{
    kernport_old = atomicLoad({place});
    let kernport_new = u32({pick}(i32(kernport_old), i32(kernport_value)));
    if kernport_new == kernport_old || atomicCompareExchangeWeak({place}, kernport_old, kernport_new).exchanged {{
      break;
    }}
  }}
  return kernport_old;
}}"
    )
}
