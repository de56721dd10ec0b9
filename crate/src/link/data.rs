//! Global variables as roots, and their initializers as bytes.

use rustc_hash::FxHashMap;

use super::{Linker, Sources};
use crate::Diagnostic;
use crate::ir::{Origin, Root, RootKind, Symbol, Table, sign_extend};
use crate::legalize::VARIABLES_ADDRESS;
use crate::limits::{BYTES_PER_INSTRUCTION, MAX_OBJECT_SIZE};
use crate::llvm::{CastOp, ConstId, ConstantKind, Global, GlobalId, Module, Opcode, Operand, Type};

const CONSTANT_SPACE: u32 = 2;
const LOCAL_SPACE: u32 = 3;

/// The one buffer that holds the writable program-scope variables of all kernels.
#[derive(Default)]
pub struct Variables {
    pub bytes: Vec<u8>,
    pub offsets: FxHashMap<Symbol, u32>,
}

impl Variables {
    pub fn new(sources: &Sources) -> Result<Self, Diagnostic> {
        let mut pending = Vec::new();
        for (module, index) in sources.modules.iter().zip(0..) {
            refuse_constructors(module)?;
            let writable = module.globals.iter().filter(|(_, global)| is_variable(global));
            pending.extend(writable.filter_map(|(id, _)| sources.define_global(index, id)));
        }
        let mut variables = Self::default();
        let mut pointers = Vec::new();
        // A table that a variable points to joins them, so that its address is the same in every kernel.
        let mut next = 0;
        while let Some(&symbol) = pending.get(next) {
            next += 1;
            if variables.offsets.contains_key(&symbol) {
                continue;
            }
            let (module, global) = (sources.module(symbol.module), sources.global(symbol));
            let at = |message| Diagnostic {
                ir: Some(module.position(global.position)),
                ..Diagnostic::error(message)
            };
            let image = Image::of(sources, symbol).map_err(at)?;
            // Hosts write whole words.
            let start = variables.bytes.len().next_multiple_of(alignment(module, global).max(4) as usize);
            if (start + image.bytes.len()) as u64 > MAX_OBJECT_SIZE {
                return Err(at(format!(
                    "the program's variables take more than the limit of {MAX_OBJECT_SIZE} bytes"
                )));
            }
            variables.bytes.resize(start, 0);
            variables.bytes.extend(image.bytes);
            variables.offsets.insert(symbol, start as u32);
            pending.extend(image.pointers.iter().map(|&(_, target)| target));
            pointers
                .extend(image.pointers.into_iter().map(|(offset, target)| (start as u32 + offset, target)));
        }
        for (offset, target) in pointers {
            add_to_word(&mut variables.bytes, offset, VARIABLES_ADDRESS + variables.offsets[&target]);
        }
        variables.bytes.resize(variables.bytes.len().next_multiple_of(16), 0);
        Ok(variables)
    }
}

/// Nothing would run them, so their objects would start as zeros.
fn refuse_constructors(module: &Module) -> Result<(), Diagnostic> {
    let is_list = |global: &&Global| global.name == "llvm.global_ctors" && module.size_of(global.ty) > 0;
    module.globals.values().find(is_list).map_or(Ok(()), |list| {
        let message = "program-scope objects with constructors (`llvm.global_ctors`) are not supported";
        Err(Diagnostic { ir: Some(module.position(list.position)), ..Diagnostic::error(message) })
    })
}

impl Linker<'_> {
    /// The root and offset of a global variable.
    pub fn place_global(&mut self, module: u32, id: GlobalId) -> Result<(Root, u32), String> {
        let mut pending = Vec::new();
        let place = self.place(definition(self.sources, module, id)?, &mut pending)?;
        while let Some((root, symbol)) = pending.pop() {
            let cost = self.program.roots[root].size as usize / BYTES_PER_INSTRUCTION;
            self.program.budget.spend(cost, Origin::NONE).map_err(|error| error.message)?;
            let Image { mut bytes, pointers } = Image::of(self.sources, symbol)?;
            let mut targets = Vec::new();
            for (offset, target) in pointers {
                let (target, start) = self.place(target, &mut pending)?;
                add_to_word(&mut bytes, offset, start);
                targets.push((offset, target));
            }
            let align = alignment(self.sources.module(symbol.module), self.sources.global(symbol));
            self.program.roots[root].kind =
                RootKind::Table(Table { symbol, align, bytes, pointers: targets });
        }
        Ok(place)
    }

    /// A new table is left in `pending` for its contents, which may point to further ones.
    fn place(&mut self, symbol: Symbol, pending: &mut Vec<(Root, Symbol)>) -> Result<(Root, u32), String> {
        if let Some(&offset) = self.variables.offsets.get(&symbol) {
            return Ok((self.program.sole_root("variables", RootKind::Variables), offset));
        }
        if let Some(&root) = self.roots.get(&symbol) {
            return Ok((root, 0));
        }
        let global = self.sources.global(symbol);
        let size = checked_size(self.sources.module(symbol.module), global)?;
        let root = self.program.add_root(&*global.name, RootKind::Local, size);
        self.roots.insert(symbol, root);
        if global.address_space != LOCAL_SPACE {
            pending.push((root, symbol));
        }
        Ok((root, 0))
    }
}

fn is_variable(global: &Global) -> bool {
    !global.is_constant
        && !matches!(global.address_space, CONSTANT_SPACE | LOCAL_SPACE)
        && !global.name.starts_with("llvm.")
}

fn definition(sources: &Sources, module: u32, id: GlobalId) -> Result<Symbol, String> {
    let name = &sources.module(module).globals[id].name;
    sources
        .define_global(module, id)
        .ok_or_else(|| format!("the variable `{name}` is declared but not defined"))
}

fn alignment(module: &Module, global: &Global) -> u32 {
    global.align.unwrap_or(1).max(module.align_of(global.ty)).min(128)
}

fn checked_size(module: &Module, global: &Global) -> Result<u32, String> {
    match module.size_of(global.ty) {
        size @ ..=MAX_OBJECT_SIZE => Ok(size as u32),
        size => Err(format!("`{}` takes {size} bytes, and the limit is {MAX_OBJECT_SIZE}", global.name)),
    }
}

pub fn add_to_word(bytes: &mut [u8], offset: u32, amount: u32) {
    if let Some(word) = bytes[offset as usize..].first_chunk_mut() {
        *word = u32::from_le_bytes(*word).wrapping_add(amount).to_le_bytes();
    }
}

/// An initializer in memory. Where it points to a variable, the bytes hold the offset in it.
struct Image {
    bytes: Vec<u8>,
    pointers: Vec<(u32, Symbol)>,
}

impl Image {
    fn of(sources: &Sources, symbol: Symbol) -> Result<Self, String> {
        let (module, global) = (sources.module(symbol.module), sources.global(symbol));
        let mut image = Self { bytes: vec![0; checked_size(module, global)? as usize], pointers: Vec::new() };
        let mut pending: Vec<_> = global.initializer.map(|constant| (constant, 0)).into_iter().collect();
        while let Some((id, offset)) = pending.pop() {
            let constant = &module.constants[id];
            let size = module.store_size_of(constant.ty) as usize;
            let mut write = |bytes: &mut dyn Iterator<Item = u8>| {
                image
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
                        image.pointers.push((offset as u32, definition(sources, symbol.module, target)?));
                    }
                }
            }
        }
        Ok(image)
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
