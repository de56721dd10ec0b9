//! The call of a script's function on one cell: loads the inputs, passes what else it asks for, and stores.

use super::entry::{TRIPLE, Wrapper};
use super::exports::{SPECIAL, bit};
use crate::emit::{Shape, call_with_results, copy_memory, load_lanes, store_lanes};
use crate::ir::{self, Builder, Op, Program, RootKind, Type, Value, Values};
use crate::limits::{MAX_KERNEL_ARGUMENTS, MAX_POD_BYTES};
use crate::llvm::{self, CastOp, ConstantKind, InstId, Module, Opcode, Operand, TypeId};
use crate::lower::leaves;
use crate::signature::Kernel;
use crate::sources::Sources;
use crate::{DataType, ForEachArgument};

/// The root that stands for a kernel's user data, which it must not use.
pub const USER_DATA: &str = "user data";

/// What a parameter of the function is given. Numbers are the ordinals of buffers.
#[derive(Clone, Copy)]
pub enum Pass {
    Loaded(usize),
    Address(usize),
    /// The address of a copy of so many bytes, which the function may change.
    Copy(usize, u32),
    /// Where to leave a result of so many bytes.
    Result(u32),
    Accumulator,
    UserData,
    Context,
    Coordinate(usize),
}

pub struct Cell {
    /// Its address in each of the output and the inputs.
    pub places: Vec<Value>,
    /// Of the launch, with 0 for an absent dimension.
    pub size: Value,
    pub coordinates: [Value; 3],
    pub accumulator: Option<Value>,
}

impl Wrapper {
    /// Returns the type of each buffer's cells, where it shows. A reduction has noted its accumulator in
    /// `passes` before.
    pub(super) fn plan(
        &mut self,
        module: &Module,
        function: &llvm::Function,
        signature: u32,
    ) -> Result<Vec<Option<DataType>>, &'static str> {
        const MISMATCH: &str = "the kernel's parameters do not match its forEach signature";
        let has = |bit: u32| signature & bit != 0;
        let is_pointer = |ty: TypeId| matches!(module.types[ty], llvm::Type::Pointer { .. });
        let data_type = |ty: TypeId| DataType::of(Shape::of(module, ty)?);
        let size_of = |ty: TypeId| match module.size_of(ty) {
            size @ 1..=MAX_POD_BYTES => Ok(size as u32),
            _ => Err("a cell of this kernel is empty, or too large"),
        };
        let parameters = &function.parameters[..];
        let special = [Pass::Context, Pass::Coordinate(0), Pass::Coordinate(1), Pass::Coordinate(2)];
        let special: Vec<Pass> =
            SPECIAL.iter().zip(special).filter(|(it, _)| has(it.1)).map(|(_, pass)| pass).collect();
        let returns = module.types[function.result] != llvm::Type::Void;
        let output_pointers = usize::from(has(bit::OUTPUT) && !returns);
        let accumulators = self.passes.len();
        let others = accumulators + special.len() + output_pointers + usize::from(has(bit::USER_DATA));
        let inputs = parameters.len().checked_sub(others);
        let inputs =
            inputs.filter(|&inputs| (inputs > 0) == has(bit::INPUT) && inputs <= MAX_KERNEL_ARGUMENTS / 4);
        let inputs =
            inputs.filter(|_| !function.variadic && (has(bit::OUTPUT) || !returns)).ok_or(MISMATCH)?;

        let mut types = Vec::new();
        if has(bit::OUTPUT) {
            let result = match (returns, has(bit::BY_VALUE)) {
                (true, _) => Some(function.result),
                (false, true) => Some(parameters[0].struct_return.ok_or(MISMATCH)?),
                (false, false) => None,
            };
            let cell_size = result.map(size_of).transpose()?;
            self.arguments.push(ForEachArgument::Output { cell_size });
            self.passes.extend(cell_size.filter(|_| !returns).map(Pass::Result));
            types.push(result.and_then(data_type));
        }
        let is_arm64 = module.triple.starts_with("aarch64");
        for index in 0..inputs as u32 {
            let position = self.passes.len();
            let ordinal = self.arguments.len();
            let llvm::Parameter { ty, by_value, pointee, .. } = parameters[position];
            let (pass, cell) = match (&module.types[ty], by_value) {
                _ if !has(bit::BY_VALUE) => (Pass::Address(ordinal), None),
                (_, Some(ty)) => (Pass::Address(ordinal), Some(ty)),
                (llvm::Type::Pointer { .. }, _) => {
                    let stated = pointee.filter(|_| accumulators > 0).and_then(|ty| size_of(ty).ok());
                    let size = stated.or_else(|| bytes_reached(module, function, position as u32));
                    (
                        Pass::Copy(
                            ordinal,
                            size.ok_or("the size of a struct that the kernel takes does not show")?,
                        ),
                        None,
                    )
                }
                // ARM rounds a struct up to whole registers, so only the host knows its size.
                (llvm::Type::Array { .. } | llvm::Type::Struct { .. }, _) => (Pass::Loaded(ordinal), None),
                (llvm::Type::Int(64..), _) if is_arm64 => (Pass::Loaded(ordinal), None),
                _ => (Pass::Loaded(ordinal), Some(ty)),
            };
            self.arguments.push(ForEachArgument::Input { index, cell_size: cell.map(size_of).transpose()? });
            self.passes.push(pass);
            // Where the ABI passes vectors as integers, an integer says nothing of the cell.
            let is_coerced = |ty: &DataType| is_arm64 && ty.shape().lane.is_int();
            types.push(cell.and_then(data_type).filter(|ty| !is_coerced(ty)));
        }
        self.passes.extend((output_pointers == 1 && !has(bit::BY_VALUE)).then_some(Pass::Address(0)));
        self.passes.extend(has(bit::USER_DATA).then_some(Pass::UserData));
        self.passes.extend(special);
        let fits = |(pass, parameter): (&Pass, &llvm::Parameter)| match pass {
            Pass::Loaded(_) => true,
            Pass::Coordinate(_) => matches!(module.types[parameter.ty], llvm::Type::Int(8..=64)),
            _ => is_pointer(parameter.ty),
        };
        if !self.passes.iter().zip(parameters).all(fits) {
            return Err(MISMATCH);
        }

        self.arguments.push(ForEachArgument::Size);
        for ordinal in 0..types.len() {
            let is_open = cell_size(self.arguments[ordinal]).is_none();
            self.arguments.extend(is_open.then_some(ForEachArgument::Stride { of: ordinal as u32 }));
        }
        Ok(types)
    }

    /// The addresses of the cell with this index.
    pub(super) fn places(
        &self,
        b: &mut Builder,
        program: &mut Program,
        kernel: &Kernel,
        index: Value,
    ) -> Vec<Value> {
        let mut cells = Vec::new();
        for (&argument, ordinal) in
            self.arguments.iter().take_while(|&&it| it != ForEachArgument::Size).zip(0..)
        {
            let root =
                program.add_root(&kernel.parameters[ordinal as usize].name, RootKind::Buffer(ordinal), 0);
            let start = b.address(root);
            cells.push(
                match self.arguments.iter().position(|&it| it == ForEachArgument::Stride { of: ordinal }) {
                    Some(stride) => {
                        let stride = b.emit(Op::Pod { argument: stride as u16, offset: 0 }, Type::I32, &[]);
                        let bytes = b.mul(index, stride);
                        b.index(start, bytes, 1)
                    }
                    None => b.index(start, index, cell_size(argument).unwrap_or(0)),
                },
            );
        }
        cells
    }

    pub(super) fn call(
        &self,
        b: &mut Builder,
        sources: &Sources,
        program: &mut Program,
        kernel: &Kernel,
        cell: Cell,
    ) -> ir::Result<()> {
        let module = sources.module(kernel.symbol.module);
        let source = sources.function(kernel.symbol);
        let cells = cell.places;
        let mut args = Values::new();
        for (&pass, parameter) in self.passes.iter().zip(&source.parameters) {
            let arg = match pass {
                Pass::Loaded(ordinal) => {
                    for (shape, offset) in members(b, module, parameter.ty)? {
                        let place = b.offset(cells[ordinal], offset);
                        args.extend(load_lanes(b, shape, place, 1));
                    }
                    continue;
                }
                Pass::Address(ordinal) => cells[ordinal],
                Pass::Copy(ordinal, size) => {
                    let copy = b.temporary(size.max(1));
                    let length = b.i32(size);
                    copy_memory(b, copy, cells[ordinal], length, false);
                    copy
                }
                Pass::Result(size) => b.temporary(size),
                Pass::Accumulator => cell.accumulator.expect("only reductions have one"),
                Pass::UserData => {
                    let root = program.add_root(USER_DATA, RootKind::Private(None), 4);
                    b.address(root)
                }
                Pass::Context => {
                    let context = b.temporary(TRIPLE.stride());
                    b.store(context, cell.size, TRIPLE.stride());
                    context
                }
                Pass::Coordinate(axis) => {
                    let bits = Shape::of(module, parameter.ty).map_or(32, |shape| shape.lane.bits());
                    b.resize(cell.coordinates[axis], bits, false)
                }
            };
            args.push(arg);
        }

        let returned = members(b, module, source.result)?;
        let types: Vec<Type> = returned.iter().flat_map(|&(shape, _)| parts_of(shape)).collect();
        let mut results = call_with_results(b, kernel.symbol, &args, &types).into_iter();
        for (shape, offset) in returned {
            let parts: Values = results.by_ref().take(parts_of(shape).count()).collect();
            let place = b.offset(cells[0], offset);
            store_lanes(b, &parts, place, 1);
        }
        // Not in place, since an input may be the same allocation.
        if let Some(&Pass::Result(size)) = self.passes.first() {
            let written =
                source.parameters[0].struct_return.map_or(size, |ty| module.store_size_of(ty) as u32);
            let length = b.i32(written);
            copy_memory(b, cells[0], args[0], length, false);
        }
        Ok(())
    }
}

fn cell_size(argument: ForEachArgument) -> Option<u32> {
    match argument {
        ForEachArgument::Output { cell_size } | ForEachArgument::Input { cell_size, .. } => cell_size,
        _ => None,
    }
}

/// The scalars and vectors in a type, with their offsets.
pub fn members(b: &Builder, module: &Module, ty: TypeId) -> ir::Result<Vec<(Shape, u32)>> {
    let mut members = Vec::new();
    for (leaf, offset) in leaves(module, ty).map_err(|message| b.error(message))? {
        match Shape::of(module, leaf).filter(|shape| shape.lane != Type::POINTER) {
            Some(Shape::VOID) => {}
            Some(shape) => members.push((shape, offset)),
            None => return Err(b.error(format!("a cell cannot hold a `{}`", module.type_name(leaf)))),
        }
    }
    Ok(members)
}

pub fn parts_of(shape: Shape) -> impl Iterator<Item = Type> {
    shape
        .whole()
        .map_or(std::iter::repeat_n(shape.lane, shape.lanes as usize), |ty| std::iter::repeat_n(ty, 1))
}

/// How much of a large cell the function can touch. 64-bit ARM passes it as a pointer, with no size.
fn bytes_reached(module: &Module, function: &llvm::Function, parameter: u32) -> Option<u32> {
    let mut aliases = vec![Operand::Parameter(parameter)];
    let mut bytes = 0;
    let constant = |operand: Option<&Operand>| match operand? {
        Operand::Constant(id) => Some(&module.constants[*id].kind),
        _ => None,
    };
    for id in function.blocks.iter().cloned().flatten().map(InstId::from_u32) {
        let llvm::Instruction { opcode, operands, ty, .. } = &module.instructions[id];
        if !operands.iter().any(|operand| aliases.contains(operand)) {
            continue;
        }
        bytes = bytes.max(match (opcode, constant(operands.first()), constant(operands.get(3))) {
            (Opcode::Cast(CastOp::Bitcast), ..) => {
                aliases.push(Operand::Instruction(id));
                0
            }
            (Opcode::GetElementPtr { element, .. }, ..) if module.size_of(*element) > 16 => {
                module.size_of(*element)
            }
            (Opcode::Load { .. }, ..) => module.store_size_of(*ty),
            (Opcode::Store { .. }, ..) if !aliases.contains(&operands[0]) => {
                module.store_size_of(module.type_of(function, operands[0]))
            }
            (Opcode::Call { .. }, Some(ConstantKind::Function(callee)), Some(ConstantKind::Bits(length)))
                if module.functions[*callee].name.starts_with("llvm.mem") =>
            {
                *length
            }
            _ => return None,
        });
    }
    (bytes <= MAX_POD_BYTES).then_some(bytes as u32)
}
