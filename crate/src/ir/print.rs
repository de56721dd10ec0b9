//! The IR as text, for people and for the tests, which read it back.

use std::fmt::Write;

use super::*;

/// A longer table is shown without its contents.
const LONGEST_SHOWN_TABLE: usize = 32;

pub fn program(program: &Program) -> Listing {
    let mut listing = declarations(program);
    for (func, function) in program.live_functions() {
        let results: String = function.results.iter().map(|ty| format!(" -> {ty}")).collect();
        listing.line(Origin::NONE, format_args!("\n{func} {:?}{results} {{", function.name));
        for block in function.reverse_postorder() {
            let BlockData { params, insts, terminator: last } = &function[block];
            listing.line(Origin::NONE, format_args!("{block}({}):", parameters(function, params)));
            for &value in insts {
                listing.line(function[value].origin, format_args!("  {}", instruction(function, value)));
            }
            listing.line(Origin::NONE, format_args!("  {}", terminator(function, last)));
        }
        listing.line(Origin::NONE, format_args!("}}"));
    }
    listing
}

/// The program's roots and fields.
pub fn declarations(program: &Program) -> Listing {
    let mut listing = Listing::default();
    for (root, data) in program.roots.iter().skip(1) {
        listing.line(Origin::NONE, format_args!("{root} {:?}: {}", data.name, root_facts(data).join(", ")));
    }
    for (index, Field { name, offset, ty, .. }) in program.fields.iter().enumerate() {
        listing.line(Origin::NONE, format_args!("field{index} {name:?}: {ty} at {offset}"));
    }
    listing
}

fn root_facts(data: &RootData) -> Vec<String> {
    let mut facts = Vec::new();
    match &data.kind {
        RootKind::Table(table) => {
            let shown = table.bytes.iter().filter(|_| table.bytes.len() <= LONGEST_SHOWN_TABLE);
            facts.push(format!("Table({})", shown.map(|byte| format!("{byte:02x}")).collect::<String>()));
            facts.extend(table.pointers.iter().map(|(offset, root)| format!("{root} at {offset}")));
        }
        kind => facts.push(format!("{kind:?}")),
    }
    facts.extend((data.size > 0).then(|| format!("{} bytes", data.size)));
    facts.extend(data.is_accessed().then(|| format!("of {}", data.usage.element)));
    let Usage { read, written, atomic, volatile, .. } = data.usage;
    let flags = [(read, "read"), (written, "written"), (atomic, "atomic"), (volatile, "volatile")];
    facts.extend(data.usage.per_item.then(|| "per item".to_owned()));
    facts.extend(flags.into_iter().filter(|&(is_set, _)| is_set).map(|(_, name)| name.to_owned()));
    facts
}

pub fn parameters(function: &Function, params: &[Value]) -> String {
    params.iter().map(|&param| format!("{param}: {}", function[param].ty)).collect::<Vec<_>>().join(", ")
}

pub fn instruction(function: &Function, value: Value) -> String {
    let Inst { op, ty, args, .. } = &function[value];
    let result = if *ty == Type::VOID { String::new() } else { format!("{value}: {ty} = ") };
    format!("{result}{op:?} {}", operands(function, args)).trim_end().to_owned()
}

fn terminator(function: &Function, terminator: &Terminator) -> String {
    let edge = |edge: &Edge| format!("{}({})", edge.target, operands(function, &edge.args));
    let values = operands(function, terminator.operands());
    match terminator {
        Terminator::Unreachable => "unreachable".to_owned(),
        Terminator::Return(_) => format!("return {values}").trim_end().to_owned(),
        Terminator::Jump(only) => format!("jump {}", edge(only)),
        Terminator::Branch(_, [if_true, if_false]) => {
            format!("if {values} {} else {}", edge(if_true), edge(if_false))
        }
        Terminator::Switch(_, cases, edges) => {
            let mut text = format!("switch {values}");
            for (case, target) in cases.iter().zip(edges) {
                _ = write!(text, ", {case}: {}", edge(target));
            }
            text + ", default: " + &edge(&edges[cases.len()])
        }
    }
}

pub fn operands(function: &Function, values: &[Value]) -> String {
    values.iter().map(|&value| operand(function, value)).collect::<Vec<_>>().join(", ")
}

/// A constant says its type, unless it is an `i32`, a finite `f32` or a `bool`.
fn operand(function: &Function, value: Value) -> String {
    let Inst { op, ty, ref args, .. } = function[value];
    match op {
        Op::Const(bits) => match ty {
            Type::BOOL => (bits != 0).to_string(),
            Type::I32 => (bits as i32).to_string(),
            Type::F32 if f32::from_bits(bits as u32).is_finite() => {
                format!("{:?}", f32::from_bits(bits as u32))
            }
            _ => format!("{bits:#x}:{ty}"),
        },
        Op::ConstVector => format!("<{}>", operands(function, args)),
        Op::Undef => format!("undef:{ty}"),
        Op::Input(input) => format!("{input:?}"),
        _ => value.to_string(),
    }
}
