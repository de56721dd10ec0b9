//! The function that runs a kernel on one cell: finds its coordinates, loads the inputs, calls and stores.

use std::rc::Rc;

use super::exports::{Export, SPECIAL, bit};
use super::globals::Globals;
use super::handles::{self, Access};
use crate::dialects::Entry;
use crate::emit::{Shape, call_with_results, copy_memory, load_lanes, store_lanes};
use crate::ir::{
    self, Builder, Function, Op, Program, Query, RootKind, Symbol, Terminator, Type, Value, Values,
};
use crate::limits::{MAX_KERNEL_ARGUMENTS, MAX_POD_BYTES};
use crate::llvm::{self, CastOp, ConstantKind, FuncId, InstId, Module, Opcode, Operand, TypeId};
use crate::lower::{Context, leaves};
use crate::signature::{Kernel, Parameter, ParameterKind, Pod};
use crate::sources::Sources;
use crate::{DataType, Diagnostic, ForEachArgument, ScalarType};

/// The root that stands for a kernel's user data, which it must not use.
pub const USER_DATA: &str = "user data";

const TRIPLE: Type = Type::I32.with_lanes(3);

/// How the kernel's arguments lead to a call of the script's function.
pub struct Wrapper {
    pub(super) globals: Rc<Globals>,
    /// By ordinal. `init` has none.
    pub(super) arguments: Vec<ForEachArgument>,
    /// For each of the function's parameters.
    passes: Vec<Pass>,
}

/// What a parameter of the function is given. Numbers are the ordinals of buffers.
#[derive(Clone, Copy)]
enum Pass {
    Loaded(usize),
    Address(usize),
    /// The address of a copy of so many bytes, which the function may change.
    Copy(usize, u32),
    /// Where to leave a result of so many bytes.
    Result(u32),
    UserData,
    Context,
    Coordinate(usize),
}

impl Wrapper {
    pub(super) fn init(
        sources: &Sources,
        module: u32,
        id: FuncId,
        globals: &Rc<Globals>,
    ) -> Result<(Kernel, Self), Diagnostic> {
        let symbol = Symbol { module, index: id.as_u32() };
        let source = sources.module(module);
        let function = &source.functions[id];
        if !function.parameters.is_empty() || source.types[function.result] != llvm::Type::Void {
            return Err(error_in(source, id, "`init` must take nothing and return nothing"));
        }
        let entry = Self { globals: globals.clone(), arguments: Vec::new(), passes: Vec::new() };
        Ok(entry.into_kernel("init", symbol, Vec::new()))
    }

    pub(super) fn for_each(
        sources: &Sources,
        index: u32,
        export: &Export,
        globals: &Rc<Globals>,
    ) -> Result<(Kernel, Self), Diagnostic> {
        let module = sources.module(index);
        let mut entry = Self { globals: globals.clone(), arguments: Vec::new(), passes: Vec::new() };
        let types = entry
            .plan(module, &module.functions[export.function], export.signature)
            .map_err(|problem| error_in(module, export.function, problem))?;
        let parameter = |(&argument, ordinal): (&ForEachArgument, usize)| {
            describe(argument, name_of(&entry.arguments, ordinal), types.get(ordinal).copied().flatten())
        };
        let parameters = entry.arguments.iter().zip(0..).map(parameter).collect();
        Ok(entry.into_kernel(
            export.name,
            Symbol { module: index, index: export.function.as_u32() },
            parameters,
        ))
    }

    fn into_kernel(self, name: &str, symbol: Symbol, parameters: Vec<Parameter>) -> (Kernel, Self) {
        (
            Kernel {
                name: name.to_owned(),
                symbol,
                parameters,
                required_group_size: None,
                required_subgroup_size: None,
            },
            self,
        )
    }

    /// Returns the type of each buffer's cells, where it shows.
    fn plan(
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
        let inputs =
            parameters.len().checked_sub(special.len() + output_pointers + usize::from(has(bit::USER_DATA)));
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
            let llvm::Parameter { ty, by_value, .. } = parameters[position];
            let (pass, cell) = match (&module.types[ty], by_value) {
                _ if !has(bit::BY_VALUE) => (Pass::Address(ordinal), None),
                (_, Some(ty)) => (Pass::Address(ordinal), Some(ty)),
                (llvm::Type::Pointer { .. }, _) => {
                    let size = bytes_reached(module, function, position as u32);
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

    /// Appends the buffers of the global allocations that the kernel reaches.
    pub(super) fn add_allocations(
        &mut self,
        kernel: &mut Kernel,
        accesses: &[Access],
        id_of: impl Fn(&Access) -> u32,
    ) {
        let mut add = |argument, name: &str, cell| {
            self.arguments.push(argument);
            kernel.parameters.push(describe(argument, name.to_owned(), cell));
        };
        if !accesses.is_empty() {
            add(ForEachArgument::Metadata, "rs_metadata", None);
        }
        for access in accesses {
            let cell_size = access.cell.map(|cell| cell.shape().stride());
            let name = &self.globals.allocations[access.allocation].name;
            add(ForEachArgument::Allocation { id: id_of(access), cell_size }, name, access.cell);
        }
    }

    fn call(
        &self,
        b: &mut Builder,
        sources: &Sources,
        program: &mut Program,
        kernel: &Kernel,
        cell: Cell,
    ) -> ir::Result<()> {
        let module = sources.module(kernel.symbol.module);
        let source = sources.function(kernel.symbol);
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
                        let bytes = b.mul(cell.index, stride);
                        b.index(start, bytes, 1)
                    }
                    None => b.index(start, cell.index, cell_size(argument).unwrap_or(0)),
                },
            );
        }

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

impl Entry for Wrapper {
    fn lower(&self, context: Context, program: &mut Program, kernel: &Kernel) -> ir::Result<Function> {
        let mut function = Function::new(&kernel.name);
        let mut b = Builder::new(&mut function);
        let is_size = |argument: &ForEachArgument| *argument == ForEachArgument::Size;
        let mut outcome = Ok(());
        match self.arguments.iter().position(is_size) {
            None => _ = b.emit(Op::External(kernel.symbol), Type::VOID, &[]),
            Some(ordinal) => {
                let size = b.emit(Op::Pod { argument: ordinal as u16, offset: 0 }, TRIPLE, &[]);
                let coordinates = [0, 1, 2].map(|axis| b.query(Query::GlobalId, axis));
                let mut index = b.i32(0);
                let mut is_inside = b.bool(true);
                for axis in [2, 1, 0] {
                    let extent = b.extract(size, axis as u8);
                    let extent = b.with(Op::UMax, extent, 1);
                    let rows = b.mul(index, extent);
                    let fits = b.binary(Op::ULt, coordinates[axis], extent);
                    index = b.add(rows, coordinates[axis]);
                    is_inside = b.and(is_inside, fits);
                }
                let cell = Cell { size, coordinates, index };
                b.when(is_inside, |b| outcome = self.call(b, context.sources, program, kernel, cell));
            }
        }
        b.terminate(Terminator::Return(Values::new()));
        outcome.map(|()| function)
    }

    fn resolve(&self, program: &mut Program, kernel: &Kernel) -> ir::Result<()> {
        handles::bind_allocations(program, kernel, self)
    }
}

/// The cell that a work-item computes.
struct Cell {
    /// Of the launch, with 0 for an absent dimension.
    size: Value,
    coordinates: [Value; 3],
    index: Value,
}

fn name_of(arguments: &[ForEachArgument], ordinal: usize) -> String {
    match arguments[ordinal] {
        ForEachArgument::Input { index, .. } => format!("rs_input{index}"),
        ForEachArgument::Stride { of } => name_of(arguments, of as usize) + "_stride",
        ForEachArgument::Size => "rs_size".into(),
        _ => "rs_output".into(),
    }
}

fn describe(argument: ForEachArgument, name: String, cell: Option<DataType>) -> Parameter {
    let words = |lanes: u8| {
        let ty = Type::I32.with_lanes(lanes);
        let size = ty.size();
        let stride = ty.stride();
        let pod = Pod { size, stride, align: stride, field_type: Some(ty), ..Pod::default() };
        (ParameterKind::Pod(pod), Some(DataType { scalar: ScalarType::U32, lanes: lanes.into() }))
    };
    let (kind, data_type) = match argument {
        ForEachArgument::Size => words(3),
        ForEachArgument::Stride { .. } => words(1),
        _ => (
            ParameterKind::Buffer { is_constant: false, is_restrict: argument == ForEachArgument::Metadata },
            cell,
        ),
    };
    Parameter { name, kind, type_name: None, qualifiers: String::new(), data_type, struct_type: None }
}

fn cell_size(argument: ForEachArgument) -> Option<u32> {
    match argument {
        ForEachArgument::Output { cell_size } | ForEachArgument::Input { cell_size, .. } => cell_size,
        _ => None,
    }
}

fn error_in(module: &Module, function: FuncId, message: &str) -> Diagnostic {
    Diagnostic {
        ir: Some(module.position(module.functions[function].position)),
        ..Diagnostic::error(message)
    }
}

/// The scalars and vectors in a type, with their offsets.
fn members(b: &Builder, module: &Module, ty: TypeId) -> ir::Result<Vec<(Shape, u32)>> {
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
