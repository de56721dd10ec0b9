//! Global variables as roots: the writable ones share one, and each table and local array has its own.

use rustc_hash::FxHashMap;

use super::initializer::{Initializer, checked_size, definition};
use super::{AddressSpace, Language, Lowerer};
use crate::Diagnostic;
use crate::ir::{Origin, Program, Root, RootKind, Symbol, Table, add_to_word};
use crate::limits::{BYTES_PER_INSTRUCTION, MAX_OBJECT_SIZE};
use crate::llvm::{ConstantKind, Global, GlobalId, Module};
use crate::sources::Sources;

/// The one buffer that holds the writable program-scope variables of all kernels.
#[derive(Default)]
pub struct Variables {
    pub bytes: Vec<u8>,
    pub offsets: FxHashMap<Symbol, u32>,
}

impl Variables {
    pub fn new(sources: &Sources, language: &Language) -> Result<Self, Diagnostic> {
        let mut pending = Vec::new();
        for (module, index) in sources.modules.iter().zip(0..) {
            refuse_constructors(module)?;
            let writable = module.globals.iter().filter(|(_, global)| is_variable(module, global, language));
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
            let module = sources.module(symbol.module);
            let global = sources.global(symbol);
            let at = |message| Diagnostic {
                ir: Some(module.position(global.position)),
                ..Diagnostic::error(message)
            };
            let initializer = Initializer::of(sources, symbol).map_err(at)?;
            // Hosts write whole words.
            let start = variables.bytes.len().next_multiple_of(alignment(module, global).max(4) as usize);
            if (start + initializer.bytes.len()) as u64 > MAX_OBJECT_SIZE {
                return Err(at(format!(
                    "the program's variables take more than the limit of {MAX_OBJECT_SIZE} bytes"
                )));
            }
            variables.bytes.resize(start, 0);
            variables.bytes.extend(initializer.bytes);
            variables.offsets.insert(symbol, start as u32);
            pending.extend(initializer.pointers.iter().map(|&(_, target)| target));
            pointers.extend(
                initializer.pointers.into_iter().map(|(offset, target)| (start as u32 + offset, target)),
            );
        }
        for (offset, target) in pointers {
            add_to_word(
                &mut variables.bytes,
                offset,
                Program::VARIABLES_ADDRESS + variables.offsets[&target],
            );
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

impl Lowerer<'_, '_> {
    /// The root and offset of a global variable.
    pub(super) fn place_global(&mut self, id: GlobalId) -> Result<(Root, u32), String> {
        if self.language.is_dynamic_local(&self.module.globals[id]) {
            let mut roots = self.program.roots.iter();
            let argument = roots.find(|(_, data)| matches!(data.kind, RootKind::LocalArgument(_)));
            let root = argument.ok_or("the kernel has no dynamic shared memory")?.0;
            if self.program.semantics.sanitize {
                self.program.roots[root].name = self.module.globals[id].source_name().to_owned();
            }
            return Ok((root, 0));
        }
        let mut pending = Vec::new();
        let place = self.place(definition(self.context.sources, self.module_index, id)?, &mut pending)?;
        while let Some((root, symbol)) = pending.pop() {
            let cost = self.program.roots[root].size as usize / BYTES_PER_INSTRUCTION;
            self.program.budget.spend(cost, Origin::NONE).map_err(|error| error.message)?;
            let Initializer { mut bytes, pointers } = Initializer::of(self.context.sources, symbol)?;
            let mut targets = Vec::new();
            for (offset, target) in pointers {
                let (target, start) = self.place(target, &mut pending)?;
                add_to_word(&mut bytes, offset, start);
                targets.push((offset, target));
            }
            let align =
                alignment(self.context.sources.module(symbol.module), self.context.sources.global(symbol));
            self.program.roots[root].kind =
                RootKind::Table(Table { symbol, align, bytes, pointers: targets });
        }
        Ok(place)
    }

    /// A new table is left in `pending` for its contents, which may point to further ones.
    fn place(&mut self, symbol: Symbol, pending: &mut Vec<(Root, Symbol)>) -> Result<(Root, u32), String> {
        if let Some(&offset) = self.context.variables.offsets.get(&symbol) {
            return Ok((self.program.sole_root("variables", RootKind::Variables), offset));
        }
        if let Some(&root) = self.program.global_roots.get(&symbol) {
            return Ok((root, 0));
        }
        let global = self.context.sources.global(symbol);
        let size = checked_size(self.context.sources.module(symbol.module), global)?;
        let root = self.program.add_root(global.source_name(), RootKind::Local, size);
        self.program.global_roots.insert(symbol, root);
        if (self.language.address_space)(global.address_space) != Some(AddressSpace::Local) {
            pending.push((root, symbol));
        }
        Ok((root, 0))
    }
}

fn is_variable(module: &Module, global: &Global, language: &Language) -> bool {
    let space = (language.address_space)(global.address_space);
    !global.is_constant
        && !matches!(space, Some(AddressSpace::Constant | AddressSpace::Local))
        && !global.name.starts_with("llvm.")
        && !holds_function(module, global)
}

/// Front ends make such globals to keep a function from being removed. One is an error only where it is used.
fn holds_function(module: &Module, global: &Global) -> bool {
    let value = global.initializer.map(|id| &module.constants[module.without_bitcasts(id)].kind);
    matches!(value, Some(&ConstantKind::Function(id)) if !module.functions[id].is_block_body())
}

fn alignment(module: &Module, global: &Global) -> u32 {
    global.align.unwrap_or(1).max(module.align_of(global.ty)).min(128)
}
