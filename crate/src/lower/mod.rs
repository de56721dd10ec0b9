//! From an LLVM function to one of ours.
//!
//! An LLVM value becomes a list of *parts*: an aggregate's scalars and short vectors in order, or each lane
//! of a vector that the targets lack. So no later pass meets an aggregate or a wide vector.

mod call;
mod constant;
mod control;
mod globals;
mod initializer;
mod instruction;
mod language;
mod memory;
mod shape;
mod subscripts;

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;

pub use self::globals::Variables;
pub use self::language::{AddressSpace, Language};
pub use self::shape::leaves;
use crate::emit::{copy_memory, pieces};
use crate::ir::FmaPolicy;
use crate::ir::{
    Block, Builder, Function, Handle, Op, Origin, Program, Result, RootKind, Semantics, Symbol, Type, Values,
};
use crate::library::FIRST_MODULE;
use crate::llvm::{self, BlockIndex, InstId, Module, Operand};
use crate::signature::{Kernel, ParameterKind};
use crate::sources::Sources;

/// The inputs, and what gives them their meaning. All kernels of a compile share it.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub sources: &'a Sources<'a>,
    pub variables: &'a Variables,
    pub language: &'a Language,
}

/// Lowers a kernel. Its arguments become roots and plain data, so the function has no parameters.
pub fn kernel(context: Context, program: &mut Program, kernel: &Kernel) -> Result<Function> {
    kernel_with_prologue(context, program, kernel, &|_, _, _| {})
}

/// The same for a kernel with more parameters than its function. `prologue` may change what the function gets.
pub fn kernel_with_prologue(
    context: Context,
    program: &mut Program,
    kernel: &Kernel,
    prologue: &dyn Fn(&mut Builder, &mut Program, &mut [Values]),
) -> Result<Function> {
    let mut function = Function::new(&kernel.name);
    let mut lowerer = Lowerer::new(context, program, kernel.symbol, &mut function);
    for ((parameter, declared), ordinal) in kernel.parameters.iter().zip(&lowerer.source.parameters).zip(0..)
    {
        let root = match parameter.kind {
            ParameterKind::Buffer { .. } => RootKind::Buffer(ordinal),
            ParameterKind::Local { .. } => RootKind::LocalArgument(ordinal),
            ParameterKind::Image { .. } | ParameterKind::Sampler => {
                let ty = lowerer.shape(declared.ty)?.lane;
                let number = lowerer.b.i32(Handle::Argument(ordinal as u16).number());
                lowerer.parameters.push(Values::from_slice(&[lowerer.b.reinterpret(number, ty)]));
                continue;
            }
            ParameterKind::Pod(_) => {
                let parts = lowerer.pod_argument(declared, ordinal as u16)?;
                lowerer.parameters.push(parts);
                continue;
            }
        };
        let root = lowerer.program.add_root(&parameter.name, root, 0);
        let address = lowerer.b.address(root);
        lowerer.parameters.push(Values::from_slice(&[address]));
    }
    prologue(&mut lowerer.b, lowerer.program, &mut lowerer.parameters);
    lowerer.body()?;
    Ok(function)
}

pub fn function(context: Context, program: &mut Program, symbol: Symbol) -> Result<Function> {
    let source = context.sources.function(symbol);
    let mut function = Function::new(&*source.name);
    function.symbol = Some(symbol);
    function.always_inline = source.always_inline;
    let mut lowerer = Lowerer::new(context, program, symbol, &mut function);
    lowerer.b.function.results = lowerer.part_types(source.result)?.into_iter().collect();
    for parameter in &source.parameters {
        let mut parts = lowerer.add_params(Function::ENTRY, parameter.ty)?;
        lowerer.b.function.parameter_names.extend(parts.iter().map(|_| parameter.name.to_string()));
        if let Some(ty) = parameter.by_value {
            let copy = lowerer.alloca(ty, 1, Origin::NONE)?;
            let size = lowerer.b.i32(lowerer.module.size_of(ty) as u32);
            copy_memory(&mut lowerer.b, copy, parts[0], size, false);
            parts[0] = copy;
        }
        lowerer.parameters.push(parts);
    }
    lowerer.body()?;
    Ok(function)
}

struct Lowerer<'l, 'a> {
    b: Builder<'l>,
    context: Context<'a>,
    /// The context's, unless the function is the library's.
    language: &'a Language,
    program: &'l mut Program,
    module: &'a Module<'a>,
    module_index: u32,
    source: &'a llvm::Function<'a>,
    parameters: Vec<Values>,
    /// By instruction, counted from `first_instruction`.
    results: Vec<Values>,
    first_instruction: usize,
    /// A block is made when the first edge to it is, and then waits in `pending`.
    blocks: Vec<Option<Block>>,
    pending: Vec<BlockIndex>,
    /// For phis with very many entries, where each predecessor's stands.
    phi_entries: FxHashMap<(InstId, BlockIndex), usize>,
}

impl<'l, 'a> Lowerer<'l, 'a> {
    fn new(
        context: Context<'a>,
        program: &'l mut Program,
        symbol: Symbol,
        function: &'l mut Function,
    ) -> Self {
        let source = context.sources.function(symbol);
        let first = source.blocks.iter().map(|block| block.start).min().unwrap_or(0);
        let end = source.blocks.iter().map(|block| block.end).max().unwrap_or(0);
        function.values.reserve(2 * (end - first) as usize);
        let mut b = Builder::new(function);
        b.origin = context.sources.origin(symbol.module, InstId::from_u32(first));
        Self {
            b,
            module: context.sources.module(symbol.module),
            module_index: symbol.module,
            context,
            language: if symbol.module >= FIRST_MODULE { &Language::OPENCL } else { context.language },
            program,
            source,
            parameters: Vec::new(),
            results: vec![Values::new(); (end - first) as usize],
            first_instruction: first as usize,
            blocks: vec![None; source.blocks.len()],
            pending: Vec::new(),
            phi_entries: FxHashMap::default(),
        }
    }

    /// Each block comes after one of its predecessors, so after all of its dominators.
    fn body(&mut self) -> Result<()> {
        self.block(0)?;
        while let Some(index) = self.pending.pop() {
            self.b.block = self.blocks[index as usize].expect("a pending block exists");
            self.block(index)?;
        }
        Ok(())
    }

    fn block(&mut self, index: BlockIndex) -> Result<()> {
        let range = self.source.blocks[index as usize].clone();
        for id in range.clone().map(InstId::from_u32) {
            let instruction = &self.module.instructions[id];
            self.b.origin = self.context.sources.origin(self.module_index, id);
            let before = self.b.function.values.len();
            let mut parts = 0;
            if id.as_u32() + 1 == range.end {
                self.terminator(index, instruction)?;
            } else if !matches!(instruction.opcode, llvm::Opcode::Phi(_)) {
                let result = self.operation(&instruction.opcode, instruction.ty, &instruction.operands)?;
                parts = result.len();
                self.results[id.index() - self.first_instruction] = result;
            }
            self.spend(parts.max(self.b.function.values.len() - before))?;
        }
        Ok(())
    }

    /// For one instruction, which may itself allow an approximate result.
    fn semantics(&self, is_approximate: bool) -> Semantics {
        let fast_math = self.program.semantics.fast_math || self.source.relaxed_math || is_approximate;
        let raw_floats = fast_math || self.module_index >= FIRST_MODULE;
        let sanitize = self.program.semantics.sanitize && self.module_index < FIRST_MODULE;
        let fma = match self.program.semantics.fma {
            FmaPolicy::Software if fast_math || self.source.allows_mad => FmaPolicy::MayBeUnfused,
            policy => policy,
        };
        Semantics { fast_math, raw_floats, sanitize, fma, ..self.program.semantics }
    }

    fn spend(&self, instructions: usize) -> Result<()> {
        self.program.budget.spend(instructions, self.b.origin)
    }

    fn parts(&mut self, operand: Operand) -> Result<Values> {
        match operand {
            Operand::Parameter(index) => Ok(self.parameters[index as usize].clone()),
            Operand::Instruction(id) => Ok(self.results[id.index() - self.first_instruction].clone()),
            Operand::Constant(id) => self.constant(id),
        }
    }

    /// For an operand that must be a scalar.
    fn scalar(&mut self, operand: Operand) -> Result<crate::ir::Value> {
        match self.parts(operand)?[..] {
            [value] if !self.b.ty(value).is_vector() => Ok(value),
            _ => Err(self.b.error("a vector is not supported in this place")),
        }
    }

    fn type_of(&self, operand: Operand) -> llvm::TypeId {
        self.module.type_of(self.source, operand)
    }

    fn add_params(&mut self, block: Block, ty: llvm::TypeId) -> Result<Values> {
        let origin = self.b.origin;
        let types = self.part_types(ty)?;
        self.spend(types.len())?;
        Ok(types.into_iter().map(|ty| self.b.function.add_param(block, ty, origin)).collect())
    }

    fn pod_argument(&mut self, parameter: &llvm::Parameter, argument: u16) -> Result<Values> {
        let Some(ty) = parameter.by_value else {
            let parts = self.layout(parameter.ty)?.into_iter();
            return Ok(parts
                .map(|(ty, offset)| self.b.emit(Op::Pod { argument, offset }, ty, &[]))
                .collect());
        };
        // The kernel may write to its copy of a struct, or index it.
        let copy = self.alloca(ty, 1, Origin::NONE)?;
        for (offset, size) in pieces(self.module.size_of(ty) as u32) {
            let piece = self.b.emit(Op::Pod { argument, offset }, Type::int(8 * size), &[]);
            let place = self.b.offset(copy, offset);
            self.b.store(place, piece, size);
        }
        Ok(Values::from_slice(&[copy]))
    }
}
