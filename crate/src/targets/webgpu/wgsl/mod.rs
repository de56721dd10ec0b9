//! Writes one kernel as a WGSL module that a person can read.

mod declarations;
mod expression;
mod inlining;
mod loops;
mod namer;
mod portability;
mod scopes;
mod statement;
mod subgroup;

use cranelift_entity::SecondaryMap;

use self::namer::Namer;
pub use self::portability::portability_warnings;
use self::scopes::Scopes;
use crate::interface::bind_group::Slots;
use crate::ir::Listing;
use crate::ir::{Atomic, Func, Input, Op, Program, Root, Type};
use crate::sources::Sources;
use crate::structure::Structured;
use crate::{WgslBinding, WgslKernel};

/// One kernel, from each stage that has something to say about it.
#[derive(Clone, Copy)]
pub struct Unit<'a> {
    pub sources: &'a Sources<'a>,
    pub program: &'a Program,
    pub structured: &'a Structured,
    pub description: &'a WgslKernel,
    pub slots: &'a Slots,
    pub flat_groups: bool,
}

pub struct Written {
    pub listing: Listing,
    pub entry_point: String,
    /// WebGPU's names for them.
    pub features: Vec<String>,
}

pub fn write(unit: Unit) -> Written {
    let mut globals = Globals::new(unit);
    let mut functions = Listing::default();
    for &func in &unit.structured.order {
        functions.append(statement::write_function(&mut globals, func));
    }
    let mut listing = declarations::write(&globals);
    listing.append(functions);
    let features = [(globals.uses_halves, "shader-f16"), (globals.uses_subgroups, "subgroups")];
    let features =
        features.into_iter().filter(|&(is_used, _)| is_used).map(|(_, name)| name.to_owned()).collect();
    Written { listing, entry_point: std::mem::take(&mut globals.functions[Program::KERNEL]), features }
}

/// The module's names, and what its functions have turned out to need.
struct Globals<'a> {
    unit: Unit<'a>,
    namer: Namer,
    functions: SecondaryMap<Func, String>,
    roots: SecondaryMap<Root, String>,
    fields: Vec<String>,
    /// The builtins that each function needs, for itself or its callees. They follow its own parameters.
    builtins: SecondaryMap<Func, Vec<Input>>,
    scopes: Scopes,
    helpers: Vec<Helper>,
    uses_subgroups: bool,
    uses_halves: bool,
    uses_packed_dots: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Helper {
    Opaque,
    MulHi,
    /// An operation that WGSL lacks on an `atomic<u32>`.
    Atomic(Root, Atomic),
}

impl<'a> Globals<'a> {
    fn new(unit: Unit<'a>) -> Self {
        let program = unit.program;
        let mut namer = Namer::default();
        let mut functions = SecondaryMap::new();
        let mut roots = SecondaryMap::new();
        functions[Program::KERNEL] = namer.exact(&program.kernel().name);
        for (root, data) in program.roots.iter().filter(|(_, data)| data.is_accessed()) {
            roots[root] = match data.kind.argument() {
                Some(_) => namer.exact(&data.name),
                None => namer.derived(&data.name, "memory"),
            };
        }
        for &func in unit.structured.order.iter().filter(|&&func| func != Program::KERNEL) {
            functions[func] = namer.exact(&program.functions[func].name);
        }
        let mut members = Namer::default();
        let fields = program.fields.iter().map(|field| members.exact(&field.name)).collect();
        Self {
            unit,
            namer,
            functions,
            roots,
            fields,
            builtins: SecondaryMap::new(),
            scopes: Scopes::new(program, unit.structured),
            helpers: Vec::new(),
            uses_subgroups: false,
            uses_halves: uses_halves(program),
            uses_packed_dots: false,
        }
    }

    fn atomic_helper(&self, root: Root, op: Atomic) -> String {
        let operation = match op {
            Atomic::SMin => "signed_min",
            Atomic::SMax => "signed_max",
            _ => "compare_exchange",
        };
        format!("kernport_{}_{operation}", self.roots[root])
    }

    fn uniform_binding(&self) -> Option<u32> {
        self.unit.description.bindings.iter().find_map(|binding| match binding {
            WgslBinding::Uniform { binding, .. } => Some(*binding),
            _ => None,
        })
    }
}

fn uses_halves(program: &Program) -> bool {
    let is_in_memory =
        program.roots.values().any(|data| data.is_accessed() && data.usage.element == Type::F16);
    is_in_memory
        || program
            .live_functions()
            .any(|(_, function)| function.values.values().any(|it| it.ty == Type::F16 && it.op != Op::Alias))
}

fn note<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
