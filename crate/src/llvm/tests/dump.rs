//! Prints all that a module means and nothing of how it was stored, so that two readings can be compared.

use std::fmt::Write;

use crate::llvm::metadata::NodeKind;
use crate::llvm::{ConstId, ConstantKind, Function, InstId, MetaId, Module, Opcode, Operand, Type, TypeId};

pub fn dump(module: &Module) -> String {
    let mut out = format!("triple {}, file {:?}\n", module.triple, module.main_source_file());
    for global in module.globals.values() {
        let name = &global.name;
        let space = global.address_space;
        let linkage = global.linkage;
        let align = global.align;
        let initializer = global.initializer.map(|id| constant(module, id));
        let ty = ty(module, global.ty);
        writeln!(
            out,
            "@{name} {ty} in {space} {linkage:?} {align:?} {} = {initializer:?}",
            global.is_constant
        )
        .unwrap();
    }
    module.functions.values().for_each(|each| function(module, each, &mut out));
    for list in &module.named_lists {
        writeln!(out, "!{} = {}", list.name, nodes(module, &list.nodes, 0)).unwrap();
    }
    out
}

fn function(module: &Module, function: &Function, out: &mut String) {
    let Function { name, variadic, linkage, is_kernel, always_inline, relaxed_math, .. } = function;
    let flags = [variadic, is_kernel, always_inline, relaxed_math];
    writeln!(out, "function {name} {} {linkage:?} {flags:?}", ty(module, function.result)).unwrap();
    for parameter in &function.parameters {
        let pointees = [parameter.by_value, parameter.struct_return].map(|id| id.map(|id| ty(module, id)));
        writeln!(
            out,
            " %{} {} {pointees:?} {}",
            parameter.name,
            ty(module, parameter.ty),
            parameter.no_alias
        )
        .unwrap();
    }
    for (key, node) in &function.attachments {
        writeln!(out, " !{key} {}", nodes(module, &[Some(*node)], 0)).unwrap();
    }
    for (index, block) in function.blocks.iter().enumerate() {
        writeln!(out, " block {index}").unwrap();
        for id in block.clone() {
            let instruction = &module.instructions[InstId::from_u32(id)];
            let operands: Vec<String> =
                instruction.operands.iter().map(|&each| operand(module, each)).collect();
            let opcode = opcode(module, &instruction.opcode);
            let ty = ty(module, instruction.ty);
            let place = instruction.debug_location.and_then(|location| module.source_position(location));
            let place = place.map(|place| format!(" at {}:{}:{}", place.file, place.line, place.column));
            let name = &instruction.name;
            let operands = operands.join(", ");
            let place = place.unwrap_or_default();
            writeln!(out, "  #{id} %{name}: {ty} = {opcode} {operands}{place}").unwrap();
        }
    }
}

fn ty(module: &Module, id: TypeId) -> String {
    match &module.types[id] {
        Type::Target { name, integers } => format!("{name}{integers:?}"),
        Type::Pointer { opaque_pointee: Some(name), .. } => format!("{} to {name}", module.type_name(id)),
        Type::Struct { .. } => format!("{}/{}", module.type_name(id), module.size_of(id)),
        _ => module.type_name(id),
    }
}

fn opcode(module: &Module, opcode: &Opcode) -> String {
    match opcode {
        Opcode::Alloca { element, align } => format!("Alloca({}, {align:?})", ty(module, *element)),
        Opcode::GetElementPtr { element, .. } => format!("GetElementPtr({})", ty(module, *element)),
        _ => format!("{opcode:?}"),
    }
}

fn operand(module: &Module, operand: Operand) -> String {
    match operand {
        Operand::Parameter(index) => format!("p{index}"),
        Operand::Instruction(id) => format!("#{}", id.as_u32()),
        Operand::Constant(id) => constant(module, id),
    }
}

pub fn constant(module: &Module, id: ConstId) -> String {
    let value = match &module.constants[id].kind {
        ConstantKind::Aggregate(members) => {
            format!("{{{}}}", members.iter().map(|&id| constant(module, id)).collect::<Vec<_>>().join(", "))
        }
        ConstantKind::Expression(op, operands) => {
            let operands: Vec<String> = operands.iter().map(|&each| operand(module, each)).collect();
            format!("{}({})", opcode(module, op), operands.join(", "))
        }
        ConstantKind::Global(global) => format!("@{}", module.globals[*global].name),
        ConstantKind::Function(function) => format!("@{}", module.functions[*function].name),
        other => format!("{other:x?}"),
    };
    format!("{} {value}", ty(module, module.constants[id].ty))
}

fn nodes(module: &Module, operands: &[Option<MetaId>], depth: u32) -> String {
    let node = |&operand: &Option<MetaId>| match module.node_kind(operand) {
        NodeKind::String(string) => format!("{string:?}"),
        NodeKind::Constant(id) => constant(module, *id),
        NodeKind::Tuple(operands) if depth < 3 => nodes(module, operands, depth + 1),
        _ => "_".to_owned(),
    };
    format!("{{{}}}", operands.iter().map(node).collect::<Vec<_>>().join(", "))
}
