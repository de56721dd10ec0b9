//! The IR as text, for people.

use std::fmt::Write;

use super::*;
use crate::listing::Listing;

pub fn program(program: &Program) -> Listing {
    let mut listing = Listing::default();
    for (root, data) in program.roots.iter().skip(1) {
        let kind = match &data.kind {
            RootKind::Table(_) => "Table".to_owned(),
            other => format!("{other:?}"),
        };
        let size = if data.size > 0 { format!(", {} bytes", data.size) } else { String::new() };
        let element = if data.is_accessed() { format!(" of {}", data.usage.element) } else { String::new() };
        listing.line(Origin::NONE, format_args!("{root} {:?}: {kind}{size}{element}", data.name));
    }
    for (func, function) in program.live_functions() {
        listing.line(Origin::NONE, format_args!("\n{func} {:?} {{", function.name));
        for block in function.reverse_postorder() {
            let BlockData { params, insts, terminator: last } = &function[block];
            let params: Vec<_> =
                params.iter().map(|&param| format!("{param}: {}", function[param].ty)).collect();
            listing.line(Origin::NONE, format_args!("{block}({}):", params.join(", ")));
            for &value in insts {
                listing.line(function[value].origin, format_args!("  {}", instruction(function, value)));
            }
            listing.line(Origin::NONE, format_args!("  {}", terminator(function, last)));
        }
        listing.line(Origin::NONE, format_args!("}}"));
    }
    listing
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

fn operands(function: &Function, values: &[Value]) -> String {
    let operand = |&value: &Value| {
        let Inst { op, ty, args, .. } = &function[value];
        match *op {
            Op::Const(bits) if *ty == Type::F32 => format!("{:?}", f32::from_bits(bits as u32)),
            Op::Const(bits) if ty.is_float() => format!("{bits:#x}"),
            Op::Const(bits) if ty.is_bool() => (bits != 0).to_string(),
            Op::Const(bits) => sign_extend(bits, ty.bits()).to_string(),
            Op::ConstVector => format!("<{}>", operands(function, args)),
            Op::Undef => "undef".to_owned(),
            Op::Input(input) => format!("{input:?}"),
            _ => value.to_string(),
        }
    };
    values.iter().map(operand).collect::<Vec<_>>().join(", ")
}
