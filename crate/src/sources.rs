//! The input modules: which definition a name means, and where an origin stands.

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;

use crate::builtins::Mangled;
use crate::ir::{Error, Origin, Symbol};
use crate::library;
use crate::llvm::{
    ConstantKind, FuncId, Function, Global, GlobalId, InstId, Instruction, Linkage, Module, Opcode, Operand,
};
use crate::{Diagnostic, LineOrigin};

#[derive(Default)]
pub struct Sources<'a> {
    pub modules: &'a [Module<'a>],
    /// Origins number the instructions of all modules in a row, from 1.
    first_origins: Vec<u32>,
    /// The definitions that other modules can see. Empty when there is one module.
    functions: Exports<'a>,
    globals: Exports<'a>,
}

type Exports<'a> = FxHashMap<&'a str, (Symbol, Linkage)>;

impl<'a> Sources<'a> {
    pub fn new(modules: &'a [Module<'a>]) -> Result<Self, Diagnostic> {
        let mut sources = Self { modules, ..Self::default() };
        let mut next_origin = 1;
        for (module, index) in modules.iter().zip(0..) {
            sources.first_origins.push(next_origin);
            next_origin += module.instructions.len() as u32;
            if modules.len() == 1 {
                break;
            }
            for (id, function) in module.functions.iter().filter(|(_, function)| !function.blocks.is_empty())
            {
                let symbol = Symbol { module: index, index: id.as_u32() };
                export(&mut sources.functions, &function.name, symbol, function.linkage)?;
            }
            for (id, global) in module.globals.iter().filter(|(_, global)| global.initializer.is_some()) {
                let symbol = Symbol { module: index, index: id.as_u32() };
                export(&mut sources.globals, &global.name, symbol, global.linkage)?;
            }
        }
        Ok(sources)
    }

    pub fn module(&self, index: u32) -> &'a Module<'a> {
        if index >= library::FIRST_MODULE { library::module(index) } else { &self.modules[index as usize] }
    }

    pub fn function(&self, symbol: Symbol) -> &'a Function<'a> {
        &self.module(symbol.module).functions[FuncId::from_u32(symbol.index)]
    }

    pub fn global(&self, symbol: Symbol) -> &'a Global<'a> {
        &self.module(symbol.module).globals[GlobalId::from_u32(symbol.index)]
    }

    /// The definition that a module means by one of its functions, which may be a declaration.
    pub fn define_function(&self, module: u32, id: FuncId) -> Option<Symbol> {
        let function = &self.module(module).functions[id];
        let own = (!function.blocks.is_empty()).then_some(Symbol { module, index: id.as_u32() });
        if module >= library::FIRST_MODULE {
            return own.or_else(|| library::function(&function.name));
        }
        exported(&self.functions, &function.name, function.linkage).or(own)
    }

    pub fn define_global(&self, module: u32, id: GlobalId) -> Option<Symbol> {
        let global = &self.module(module).globals[id];
        let own = global.initializer.map(|_| Symbol { module, index: id.as_u32() });
        if module >= library::FIRST_MODULE {
            return own.or_else(|| Some(Symbol { module: library::find(&global.name)?, index: 0 }));
        }
        exported(&self.globals, &global.name, global.linkage).or(own)
    }

    pub fn origin(&self, module: u32, instruction: InstId) -> Origin {
        self.first_origins
            .get(module as usize)
            .map_or(Origin::NONE, |first| Origin(first + instruction.as_u32()))
    }

    fn locate(&self, origin: Origin) -> Option<(usize, InstId)> {
        let module = self.first_origins.partition_point(|&first| first <= origin.0).checked_sub(1)?;
        Some((module, InstId::from_u32(origin.0 - self.first_origins[module])))
    }

    /// The input's instruction, with the index of its module.
    pub fn instruction(&self, origin: Origin) -> Option<(u32, &'a Instruction<'a>)> {
        let (module, id) = self.locate(origin)?;
        Some((module as u32, self.modules[module].instructions.get(id)?))
    }

    /// For a direct call, the function's name.
    pub fn callee(&self, origin: Origin) -> Option<&'a str> {
        let (module, instruction) = self.instruction(origin)?;
        let module = self.module(module);
        match (&instruction.opcode, instruction.operands.first()?) {
            (Opcode::Call { .. }, &Operand::Constant(callee)) => match module.constants[callee].kind {
                ConstantKind::Function(callee) => Some(&module.functions[callee].name),
                _ => None,
            },
            _ => None,
        }
    }

    /// The name that the input gives the value, or an empty one. Clang's `call3` says less than the callee.
    pub fn name(&self, origin: Origin) -> &'a str {
        let name = self.instruction(origin).map_or("", |(_, instruction)| &instruction.name);
        match self.callee(origin).filter(|_| name.starts_with("call")) {
            Some(callee) => Mangled::parse(callee).name.trim_start_matches("get_"),
            None => name,
        }
    }

    pub fn diagnose(&self, Error { message, origin }: Error) -> Diagnostic {
        let Some((module, id)) = self.locate(origin) else { return Diagnostic::error(message) };
        let module = &self.modules[module];
        let holds =
            |function: &Function| function.blocks.iter().any(|block| block.contains(&(id.index() as u32)));
        match module.functions.iter().find(|(_, function)| holds(function)) {
            Some((function, _)) => module.error_at(function, id, message),
            None => Diagnostic::error(message),
        }
    }

    /// The lines of the first module, and of its main source file, that these origins stand on.
    pub fn lines(&self, origins: &[Origin]) -> Vec<LineOrigin> {
        let module = &self.modules[0];
        let lines = module.lines();
        let main_file = module.main_source_file();
        let line_of = |&origin: &Origin| match self.locate(origin) {
            Some((0, id)) => {
                let instruction = &module.instructions[id];
                let source = instruction.debug_location.and_then(|location| module.source_position(location));
                let source = source.filter(|source| main_file.is_none_or(|main| main == source.file));
                LineOrigin {
                    ir_line: lines.of(instruction.position),
                    source_line: source.map_or(0, |at| at.line),
                }
            }
            _ => LineOrigin::default(),
        };
        origins.iter().map(line_of).collect()
    }
}

fn export<'a>(
    exports: &mut Exports<'a>,
    name: &'a str,
    symbol: Symbol,
    linkage: Linkage,
) -> Result<(), Diagnostic> {
    match (exports.get(name), linkage) {
        (_, Linkage::Internal) | (Some(_), Linkage::Replaceable) => {}
        // Every module may have its own `llvm.used` and its kin.
        _ if name.starts_with("llvm.") => {}
        (Some((_, Linkage::External)), Linkage::External) => {
            return Err(Diagnostic::error(format!("`{name}` is defined in more than one input")));
        }
        _ => _ = exports.insert(name, (symbol, linkage)),
    }
    Ok(())
}

fn exported(exports: &Exports, name: &str, linkage: Linkage) -> Option<Symbol> {
    exports.get(name).filter(|_| linkage != Linkage::Internal).map(|&(symbol, _)| symbol)
}
