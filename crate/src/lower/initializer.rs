//! A global variable's first contents, as bytes.

use crate::ir::{Symbol, sign_extend};
use crate::limits::MAX_OBJECT_SIZE;
use crate::llvm::{CastOp, ConstId, ConstantKind, Global, GlobalId, Module, Opcode, Operand, Type};
use crate::sources::Sources;

/// An initializer in memory. Where it points to a variable, the bytes hold the offset in it.
pub struct Initializer {
    pub bytes: Vec<u8>,
    pub pointers: Vec<(u32, Symbol)>,
}

impl Initializer {
    pub fn of(sources: &Sources, symbol: Symbol) -> Result<Self, String> {
        let module = sources.module(symbol.module);
        let global = sources.global(symbol);
        let mut initializer =
            Self { bytes: vec![0; checked_size(module, global)? as usize], pointers: Vec::new() };
        let mut pending: Vec<_> = global.initializer.map(|constant| (constant, 0)).into_iter().collect();
        while let Some((id, offset)) = pending.pop() {
            let constant = &module.constants[id];
            let size = module.store_size_of(constant.ty) as usize;
            let mut write = |bytes: &mut dyn Iterator<Item = u8>| {
                initializer
                    .bytes
                    .iter_mut()
                    .skip(offset as usize)
                    .take(size)
                    .zip(bytes)
                    .for_each(|(to, from)| *to = from);
            };
            match &constant.kind {
                ConstantKind::Undefined | ConstantKind::Zero => {}
                ConstantKind::Bits(bits) => write(&mut bits.to_le_bytes().into_iter()),
                ConstantKind::WideBits(words) => write(&mut words.iter().flat_map(|word| word.to_le_bytes())),
                ConstantKind::Data(bytes) => write(&mut bytes.iter().copied()),
                ConstantKind::Aggregate(elements) => {
                    for (index, &element) in elements.iter().enumerate() {
                        let inner = match module.types[constant.ty] {
                            Type::Struct { .. } => module.field_offset(constant.ty, index),
                            _ => index as u64 * module.size_of(module.constants[element].ty),
                        };
                        pending.push((element, offset + inner));
                    }
                }
                _ => {
                    let (target, addend) =
                        evaluate_address(module, id).filter(|_| size >= 4).ok_or_else(|| {
                            format!(
                                "the initializer of `{}` holds a function's address or a constant expression",
                                global.name
                            )
                        })?;
                    write(&mut addend.to_le_bytes().into_iter());
                    if let Some(target) = target {
                        initializer
                            .pointers
                            .push((offset as u32, definition(sources, symbol.module, target)?));
                    }
                }
            }
        }
        Ok(initializer)
    }
}

/// A constant as a variable's address, or null, and an offset from it.
fn evaluate_address(module: &Module, mut id: ConstId) -> Option<(Option<GlobalId>, u32)> {
    let constant = |operand: &Operand| match *operand {
        Operand::Constant(id) => Some(id),
        _ => None,
    };
    let mut offset = 0u64;
    loop {
        let (opcode, operands) = match &module.constants[id].kind {
            ConstantKind::Global(global) => return Some((Some(*global), offset as u32)),
            ConstantKind::Zero => return Some((None, offset as u32)),
            ConstantKind::Function(body) if module.functions[*body].is_block_body() => {
                return Some((None, 0));
            }
            ConstantKind::Bits(bits) => return Some((None, offset.wrapping_add(*bits) as u32)),
            ConstantKind::Expression(opcode, operands) => (opcode, operands),
            _ => return None,
        };
        match *opcode {
            Opcode::Cast(CastOp::Bitcast | CastOp::AddrSpaceCast | CastOp::PtrToInt | CastOp::IntToPtr) => {}
            Opcode::GetElementPtr { element, .. } => {
                let mut walk = module.walk_indices(element);
                for operand in &operands[1..] {
                    let index = &module.constants[constant(operand)?];
                    let number = match (&index.kind, &module.types[index.ty]) {
                        (ConstantKind::Bits(bits), Type::Int(width)) => sign_extend(*bits, *width) as u64,
                        (ConstantKind::Zero, _) => 0,
                        _ => return None,
                    };
                    let (stride, bytes) = walk.step(Some(number))?;
                    offset = offset.wrapping_add(number.wrapping_mul(stride)).wrapping_add(bytes);
                }
            }
            _ => return None,
        }
        id = constant(&operands[0])?;
    }
}

pub fn definition(sources: &Sources, module: u32, id: GlobalId) -> Result<Symbol, String> {
    let name = &sources.module(module).globals[id].name;
    sources
        .define_global(module, id)
        .ok_or_else(|| format!("the variable `{name}` is declared but not defined"))
}

pub fn checked_size(module: &Module, global: &Global) -> Result<u32, String> {
    match module.size_of(global.ty) {
        size @ ..=MAX_OBJECT_SIZE => Ok(size as u32),
        size => Err(format!("`{}` takes {size} bytes, and the limit is {MAX_OBJECT_SIZE}", global.name)),
    }
}
