//! The kernels around a script's functions, with ordinary buffer and plain-data arguments.

use std::rc::Rc;

use super::cells::{Cell, Pass};
use super::exports::Export;
use super::globals::Globals;
use super::handles::{self, Access};
use super::invoke::Invocation;
use super::reduce::Reducer;
use crate::dialects::Entry;
use crate::ir::{self, Builder, Function, Op, Program, Query, Symbol, Terminator, Type, Value, Values};
use crate::llvm::{self, FuncId, Module};
use crate::lower::Context;
use crate::signature::{Kernel, Parameter, ParameterKind, Pod};
use crate::sources::Sources;
use crate::{DataType, Diagnostic, ForEachArgument, ScalarType};

pub const TRIPLE: Type = Type::I32.with_lanes(3);

/// How the kernel's arguments lead to a call of the script's function.
pub struct Wrapper {
    pub(super) globals: Rc<Globals>,
    pub(super) body: Body,
    /// By ordinal. `init` has none.
    pub(super) arguments: Vec<ForEachArgument>,
    /// For each parameter of a function that takes cells.
    pub(super) passes: Vec<Pass>,
}

pub enum Body {
    Init,
    ForEach,
    Invoke(Invocation),
    Accumulate(Reducer),
    Combine(Reducer),
}

impl Wrapper {
    pub(super) fn new(globals: &Rc<Globals>, body: Body) -> Self {
        Self { globals: globals.clone(), body, arguments: Vec::new(), passes: Vec::new() }
    }

    pub(super) fn init(
        sources: &Sources,
        module: u32,
        id: FuncId,
        globals: &Rc<Globals>,
    ) -> Result<(Kernel, Self), Diagnostic> {
        let source = sources.module(module);
        let function = &source.functions[id];
        if !function.parameters.is_empty() || source.types[function.result] != llvm::Type::Void {
            return Err(error_in(source, id, "`init` must take nothing and return nothing"));
        }
        Ok(Self::new(globals, Body::Init).into_kernel("init", module, id, &[]))
    }

    pub(super) fn for_each(
        sources: &Sources,
        index: u32,
        export: &Export,
        globals: &Rc<Globals>,
    ) -> Result<(Kernel, Self), Diagnostic> {
        let module = sources.module(index);
        let mut entry = Self::new(globals, Body::ForEach);
        let types = entry
            .plan(module, &module.functions[export.function], export.signature)
            .map_err(|problem| error_in(module, export.function, problem))?;
        Ok(entry.into_kernel(export.name, index, export.function, &types))
    }

    /// `types` are those of the cells of the first arguments.
    pub(super) fn into_kernel(
        self,
        name: &str,
        module: u32,
        function: FuncId,
        types: &[Option<DataType>],
    ) -> (Kernel, Self) {
        let parameter = |(&argument, ordinal): (&ForEachArgument, usize)| {
            describe(argument, name_of(&self.arguments, ordinal), types.get(ordinal).copied().flatten())
        };
        let parameters = self.arguments.iter().zip(0..).map(parameter).collect();
        let symbol = Symbol { module, index: function.as_u32() };
        let name = name.to_owned();
        (
            Kernel {
                name,
                mangled_name: None,
                symbol,
                parameters,
                required_group_size: None,
                required_subgroup_size: None,
            },
            self,
        )
    }

    /// Appends the buffers of the allocations that the kernel reaches, and then the formats that it needs.
    pub(super) fn add_allocations(
        &mut self,
        kernel: &mut Kernel,
        accesses: &[Access],
        id_of: &dyn Fn(&str) -> u32,
    ) {
        let mut add = |argument, name: &str, cell| {
            self.arguments.push(argument);
            kernel.parameters.push(describe(argument, name.to_owned(), cell));
        };
        if !accesses.is_empty() {
            add(ForEachArgument::Metadata, "rs_metadata", None);
        }
        let named = accesses.iter().map(|access| (access, &self.globals.allocations[access.allocation].name));
        for (access, name) in named.clone() {
            let cell_size = access.cell.map(|cell| cell.shape().stride());
            add(ForEachArgument::Allocation { id: id_of(name), cell_size }, name, access.cell);
        }
        for (access, name) in named {
            if access.is_sampled {
                add(ForEachArgument::Pixels { id: id_of(name) }, &format!("{name}.pixels"), None);
            }
            if access.is_yuv {
                add(ForEachArgument::Planes { id: id_of(name) }, &format!("{name}.planes"), None);
            }
        }
    }

    /// The value of a plain-data argument that the kernel is known to have.
    pub(super) fn read(&self, b: &mut Builder, argument: ForEachArgument, ty: Type) -> Value {
        b.emit(Op::Pod { argument: self.ordinal(argument) as u16, offset: 0 }, ty, &[])
    }

    pub(super) fn ordinal(&self, argument: ForEachArgument) -> usize {
        self.arguments.iter().position(|&it| it == argument).expect("the kernel has the argument")
    }

    fn run_cell(
        &self,
        b: &mut Builder,
        sources: &Sources,
        program: &mut Program,
        kernel: &Kernel,
    ) -> ir::Result<()> {
        let size = self.read(b, ForEachArgument::Size, TRIPLE);
        let coordinates = [0, 1, 2].map(|axis| b.query(Query::GlobalId, axis));
        let (index, is_inside) = flatten(b, coordinates, size);
        let mut outcome = Ok(());
        b.when(is_inside, |b| {
            let places = self.places(b, program, kernel, index);
            outcome =
                self.call(b, sources, program, kernel, Cell { places, size, coordinates, accumulator: None });
        });
        outcome
    }
}

impl Entry for Wrapper {
    fn lower(&self, context: Context, program: &mut Program, kernel: &Kernel) -> ir::Result<Function> {
        let mut function = Function::new(&kernel.name);
        let b = &mut Builder::new(&mut function);
        let sources = context.sources;
        match &self.body {
            Body::Init => _ = b.emit(Op::External(kernel.symbol), Type::VOID, &[]),
            Body::ForEach => self.run_cell(b, sources, program, kernel)?,
            Body::Invoke(invocation) => invocation.run(self, b, sources, program, kernel)?,
            Body::Accumulate(reducer) => reducer.accumulate(self, b, sources, program, kernel)?,
            Body::Combine(reducer) => reducer.combine(self, b, sources, program, kernel)?,
        }
        b.terminate(Terminator::Return(Values::new()));
        Ok(function)
    }

    fn resolve(&self, program: &mut Program, kernel: &Kernel) -> ir::Result<()> {
        handles::bind_allocations(program, kernel, self)
    }

    fn is_optional(&self) -> bool {
        !matches!(self.body, Body::Init | Body::ForEach) || needs_formats(&self.arguments)
    }
}

pub fn needs_formats(arguments: &[ForEachArgument]) -> bool {
    arguments.iter().any(|it| matches!(it, ForEachArgument::Pixels { .. } | ForEachArgument::Planes { .. }))
}

/// The index of a place in a box, x fastest, and whether it is inside. An absent dimension has the size 0.
pub fn flatten(b: &mut Builder, coordinates: [Value; 3], size: Value) -> (Value, Value) {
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
    (index, is_inside)
}

fn name_of(arguments: &[ForEachArgument], ordinal: usize) -> String {
    match arguments[ordinal] {
        ForEachArgument::Input { index, .. } => format!("rs_input{index}"),
        ForEachArgument::Stride { of } => name_of(arguments, of as usize) + "_stride",
        ForEachArgument::Size => "rs_size".into(),
        ForEachArgument::Parameters { .. } => "rs_parameters".into(),
        ForEachArgument::Accumulators { .. } => "rs_accumulators".into(),
        ForEachArgument::Start => "rs_start".into(),
        ForEachArgument::End => "rs_end".into(),
        ForEachArgument::Items => "rs_items".into(),
        _ => "rs_output".into(),
    }
}

fn describe(argument: ForEachArgument, name: String, cell: Option<DataType>) -> Parameter {
    use ForEachArgument::*;
    let words = |lanes: u8| {
        let ty = Type::I32.with_lanes(lanes);
        let size = ty.size();
        let stride = ty.stride();
        let pod = Pod { size, stride, align: stride, field_type: Some(ty), ..Pod::default() };
        (ParameterKind::Pod(pod), Some(DataType { scalar: ScalarType::U32, lanes: lanes.into() }))
    };
    let (kind, data_type) = match argument {
        Stride { .. } => words(1),
        Pixels { .. } => words(2),
        Size | Start | End | Items => words(3),
        Planes { .. } => words(4),
        Parameters { size } => {
            let pod = Pod { size, stride: size, align: 4, is_aggregate: true, ..Pod::default() };
            (ParameterKind::Pod(pod), None)
        }
        Output { .. } | Input { .. } | Metadata | Allocation { .. } | Accumulators { .. } => {
            (ParameterKind::Buffer { is_constant: false, is_restrict: argument == Metadata }, cell)
        }
    };
    Parameter { name, kind, type_name: None, qualifiers: String::new(), data_type, struct_type: None }
}

pub fn error_in(module: &Module, function: FuncId, message: &str) -> Diagnostic {
    Diagnostic {
        ir: Some(module.position(module.functions[function].position)),
        ..Diagnostic::error(message)
    }
}
