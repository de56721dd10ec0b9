//! What a script offers its host: from llvm-rs-cc's metadata, or from the annotations that our prelude leaves.

use super::signature::{Base, Param, Signature};
use crate::Diagnostic;
use crate::llvm::{ConstId, ConstantKind, FuncId, Function, Linkage, Module, Operand, Type};
use crate::sort::sort_by_number;

pub mod bit {
    pub const INPUT: u32 = 1;
    pub const OUTPUT: u32 = 2;
    pub const USER_DATA: u32 = 4;
    pub const X: u32 = 8;
    pub const Y: u32 = 16;
    pub const BY_VALUE: u32 = 32;
    pub const Z: u32 = 64;
    pub const CONTEXT: u32 = 128;
}

/// The parameters that follow a kernel's cells, in their order.
pub const SPECIAL: [(&str, u32); 4] =
    [("context", bit::CONTEXT), ("x", bit::X), ("y", bit::Y), ("z", bit::Z)];

const GRAPHICS_ROOT: &str = "the root of a graphics script";
const HOST_CALLABLE: &str = "a function for the host to call";

#[derive(Default)]
pub struct Exports<'m> {
    pub kernels: Vec<Export<'m>>,
    /// By slot: each name, and its type as the metadata spells it.
    pub variables: Vec<(&'m str, &'m str)>,
    /// Kernels in source that take pointers and are not `root`. Nothing in the IR says which of those are `const`.
    pub old_style: Vec<FuncId>,
    pub init: Option<FuncId>,
    /// Each name, and what it is.
    pub unsupported: Vec<(&'m str, &'static str)>,
}

#[derive(Clone)]
pub struct Export<'m> {
    pub name: &'m str,
    pub function: FuncId,
    pub slot: u32,
    pub signature: u32,
}

impl<'m> Exports<'m> {
    /// Lists an old-style kernel in the next free slot, given which of its parameters it writes through.
    pub fn add_old_style(
        &mut self,
        module: &'m Module,
        id: FuncId,
        is_written: &[bool],
    ) -> Result<(), Diagnostic> {
        let function = &module.functions[id];
        let declared =
            is_written.iter().map(|&is_written| Param::Pointer { to: Base::Other, is_const: !is_written });
        let signature = infer_signature(module, function, declared.collect())?;
        let slot = self.kernels.last().map_or(1, |last| last.slot + 1);
        self.kernels.push(Export { name: &function.name, function: id, slot, signature });
        Ok(())
    }

    /// Nothing for a module that is no script.
    pub fn read(module: &'m Module) -> Result<Option<Self>, Diagnostic> {
        let lists = ["#pragma", "#rs_export_foreach_name", "#rs_export_var", "#rs_export_func"];
        let exports = if lists.iter().any(|list| module.named(list).is_present()) {
            Some(Self::from_metadata(module)?)
        } else {
            Self::from_annotations(module)?
        };
        Ok(exports.map(|exports| Self { init: defined(module, "init"), ..exports }))
    }

    fn from_metadata(module: &'m Module) -> Result<Self, Diagnostic> {
        let mut exports = Self::default();
        let mut names = module.named("#rs_export_foreach_name");
        let mut signatures = module.named("#rs_export_foreach").strict();
        for slot in 0..names.remaining() as u32 {
            let mut name_node = names.descend()?;
            let mut signature_node = signatures.descend()?;
            let name = name_node.string()?.unwrap_or_default();
            let signature = signature_node.string()?.and_then(|number| number.parse::<u8>().ok());
            let signature =
                signature.ok_or_else(|| signature_node.error("expected a number below 256, as a string"))?;
            if signature == 0 && slot == 0 {
                continue;
            }
            let function = defined(module, name)
                .filter(|&function| exports.kernels.iter().all(|known| known.function != function))
                .filter(|_| name != "init" && !name.contains('\0'))
                .ok_or_else(|| name_node.error(format!("`{name}` is not defined, or is listed twice")))?;
            exports.kernels.push(Export { name, function, slot, signature: signature.into() });
        }
        if defined(module, "root").is_some() && exports.kernels.iter().all(|kernel| kernel.name != "root") {
            exports.unsupported.push(("root", GRAPHICS_ROOT));
        }
        let mut list = module.named("#rs_export_var");
        while !list.at_end() {
            let mut node = list.descend()?;
            exports.variables.push((node.string()?.unwrap_or_default(), node.string()?.unwrap_or_default()));
        }
        for (list, what) in [("#rs_export_reduce", "a reduction"), ("#rs_export_func", HOST_CALLABLE)] {
            let mut list = module.named(list);
            while !list.at_end() {
                let name = list.descend()?.string()?.unwrap_or_default();
                exports.unsupported.push((name.trim_start_matches(".helper_"), what));
            }
        }
        Ok(exports)
    }

    fn from_annotations(module: &'m Module) -> Result<Option<Self>, Diagnostic> {
        let mut marked = marked_kernels(module);
        if marked.is_empty() && module.globals.values().all(|global| global.name != "rs__script") {
            return Ok(None);
        }
        sort_by_number(&mut marked, |&(_, line)| line);
        let mut exports = Self::default();
        let mut slots = 1..;
        for (index, &(id, _)) in marked.iter().enumerate() {
            let function = &module.functions[id];
            if function.blocks.is_empty() || marked[..index].iter().any(|earlier| earlier.0 == id) {
                continue;
            }
            let declared = Signature::parse(&function.name);
            let name = declared.as_ref().map_or(&*function.name, |declared| declared.name);
            if name == "root" && function.parameters.is_empty() {
                exports.unsupported.push((name, GRAPHICS_ROOT));
                continue;
            }
            if matches!(name, "" | "init") || name.contains('\0') {
                return Err(Diagnostic::error(format!("a kernel cannot have the name `{name}`")));
            }
            let slot = if name == "root" { 0 } else { slots.next().unwrap_or_default() };
            let signature =
                infer_signature(module, function, declared.map(|it| it.params).unwrap_or_default())?;
            exports.kernels.push(Export { name, function: id, slot, signature });
        }
        sort_by_number(&mut exports.kernels, |kernel| kernel.slot.into());
        for (id, function) in &module.functions {
            let is_exported = function.linkage == Linkage::External && !function.blocks.is_empty();
            if is_exported && function.name != "init" && marked.iter().all(|&(kernel, _)| kernel != id) {
                let is_old_style = function.parameters.first().is_some_and(|first| {
                    matches!(module.types[first.ty], Type::Pointer { .. })
                        && first.by_value.or(first.struct_return).is_none()
                });
                if is_old_style && module.types[function.result] == Type::Void {
                    exports.old_style.push(id);
                } else {
                    exports.unsupported.push((&function.name, HOST_CALLABLE));
                }
            }
        }
        let exported = module.globals.values().filter(|global| {
            global.linkage != Linkage::Internal
                && global.initializer.is_some()
                && !global.name.starts_with("llvm.")
        });
        exports.variables.extend(exported.map(|global| (&*global.name, "")));
        Ok(Some(exports))
    }
}

fn defined(module: &Module, name: &str) -> Option<FuncId> {
    let mut functions = module.functions.iter();
    functions.find(|(_, function)| function.name == name && !function.blocks.is_empty()).map(|(id, _)| id)
}

/// The functions that are annotated `rs_kernel`, with their lines.
fn marked_kernels(module: &Module) -> Vec<(FuncId, u64)> {
    let target = |mut id: ConstId| loop {
        match &module.constants[id].kind {
            kind @ ConstantKind::Expression(_, operands) => match operands[0] {
                Operand::Constant(inner) => id = inner,
                _ => break kind,
            },
            kind => break kind,
        }
    };
    let members = |id: ConstId| match target(id) {
        ConstantKind::Aggregate(members) => &members[..],
        _ => &[],
    };
    let kernel = |&entry: &ConstId| {
        let &[function, text, _, line, ..] = members(entry) else { return None };
        let (ConstantKind::Function(function), ConstantKind::Global(text)) = (target(function), target(text))
        else {
            return None;
        };
        let line = if let ConstantKind::Bits(line) = target(line) { *line } else { 0 };
        matches!(target(module.globals[*text].initializer?), ConstantKind::Data(text) if **text == *b"rs_kernel\0")
            .then_some((*function, line))
    };
    let list = module.globals.values().find(|global| global.name == "llvm.global.annotations");
    list.and_then(|list| list.initializer).map_or(&[][..], members).iter().filter_map(kernel).collect()
}

/// `declared` is from a mangled name, which the prelude gives to `root` so that `const` shows.
fn infer_signature(module: &Module, function: &Function, declared: Vec<Param>) -> Result<u32, Diagnostic> {
    let error = |problem: &str| Diagnostic {
        function: Some(function.name.to_string()),
        ir: Some(module.position(function.position)),
        ..Diagnostic::error(problem)
    };
    let mut signature = if module.types[function.result] == Type::Void { 0 } else { bit::OUTPUT };
    let mut style = bit::BY_VALUE;
    for (index, parameter) in function.parameters.iter().enumerate() {
        let is_pointer = matches!(module.types[parameter.ty], Type::Pointer { .. });
        signature |= match SPECIAL.iter().find(|(name, _)| *name == parameter.name) {
            Some(&(_, bit)) => bit,
            None if parameter.struct_return.is_some() => bit::OUTPUT,
            None if parameter.name.is_empty() => {
                return Err(error(
                    "a kernel's parameters need names: compile with `-fno-discard-value-names`",
                ));
            }
            None if !is_pointer || parameter.by_value.is_some() => bit::INPUT,
            None => {
                style = 0;
                match declared.get(index) {
                    Some(Param::Pointer { is_const: false, .. }) => bit::OUTPUT,
                    Some(_) if index == 0 => bit::INPUT,
                    Some(_) => bit::USER_DATA,
                    None => return Err(error("a kernel takes its cells by value, not through pointers")),
                }
            }
        };
    }
    Ok(signature | style)
}
