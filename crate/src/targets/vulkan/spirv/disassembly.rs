//! The module as text, in the style of `spirv-dis`. rspirv's own disassembler knows every operand of every
//! extension, which would make the wasm a twentieth larger.

use std::fmt::Write;

use rspirv::dr::{Instruction, Operand};
use rspirv::grammar::INSTRUCTION_TABLE;
use rspirv::spirv::GlslStd450Op;

use super::module::Module;
use crate::ir::Listing;
use crate::ir::{Origin, Type};

pub fn disassemble(module: &Module) -> Listing {
    let mut listing = Listing::default();
    listing.line(Origin::NONE, format_args!("; SPIR-V 1.{}", module.options.spirv_version as u8));
    for instruction in module.output.global_inst_iter() {
        listing.line(Origin::NONE, format_args!("{}", text(module, instruction)));
    }
    let code = module.output.functions.iter().flat_map(|function| function.all_inst_iter());
    for (instruction, &origin) in code.zip(&module.origins) {
        listing.line(origin, format_args!("{}", text(module, instruction)));
    }
    listing
}

fn text(module: &Module, instruction: &Instruction) -> String {
    let result = instruction.result_id.map_or_else(String::new, |id| format!("%{id} ="));
    let mut line = format!("{result:>8} Op{}", instruction.class.opname);
    if let Some(ty) = instruction.result_type {
        _ = write!(line, " %{ty}");
    }
    let is_of = |ty| instruction.result_type.is_some() && instruction.result_type == module.known_type(ty);
    let is_glsl = instruction.operands.first().and_then(Operand::id_ref_any) == module.glsl;
    for operand in &instruction.operands {
        _ = match operand {
            Operand::IdRef(id) => write!(line, " %{id}"),
            Operand::LiteralBit32(bits) if is_of(Type::F32) && instruction.operands.len() == 1 => {
                write!(line, " {:?}", f32::from_bits(*bits))
            }
            Operand::LiteralBit64(bits) if is_of(Type::F64) => write!(line, " {:?}", f64::from_bits(*bits)),
            Operand::LiteralBit32(number) => write!(line, " {number}"),
            Operand::LiteralBit64(number) => write!(line, " {number}"),
            Operand::LiteralString(string) => write!(line, " {string:?}"),
            Operand::LiteralExtInstInteger(number) => {
                match GlslStd450Op::from_u32(*number).filter(|_| is_glsl) {
                    Some(op) => write!(line, " {op:?}"),
                    None => write!(line, " {number}"),
                }
            }
            Operand::LiteralSpecConstantOpInteger(op) => {
                write!(line, " {}", INSTRUCTION_TABLE.get(*op).opname)
            }
            Operand::AddressingModel(name) => write!(line, " {name:?}"),
            Operand::BuiltIn(name) => write!(line, " {name:?}"),
            Operand::Capability(name) => write!(line, " {name:?}"),
            Operand::Decoration(name) => write!(line, " {name:?}"),
            Operand::Dim(name) => write!(line, " {name:?}"),
            Operand::ExecutionMode(name) => write!(line, " {name:?}"),
            Operand::ExecutionModel(name) => write!(line, " {name:?}"),
            Operand::ImageFormat(name) => write!(line, " {name:?}"),
            Operand::MemoryModel(name) => write!(line, " {name:?}"),
            Operand::StorageClass(name) => write!(line, " {name:?}"),
            Operand::ImageOperands(mask) => write!(line, " {:#x}", mask.bits()),
            // The control masks of functions, loops and selections are always empty.
            _ => write!(line, " None"),
        };
    }
    line
}
