//! Writes all kernels as one Vulkan module, with an entry point for each.

mod control;
mod disassembly;
mod image;
mod instruction;
mod module;
mod reflection;
mod resources;
mod subgroup;

use cranelift_entity::SecondaryMap;
use rspirv::binary::Assemble;
use rspirv::dr::{self, Operand};
use rspirv::spirv::{Capability, ExecutionMode, ExecutionModel, Op as Spv, Word};
use rustc_hash::FxHashMap;

use self::module::Module;
use self::resources::Resources;
use crate::ir::Listing;
use crate::ir::{Func, Op, Program, Symbol};
use crate::signature::Kernel;
use crate::structure::Structured;
use crate::target::Quirks;
use crate::{DescriptorMap, Diagnostic, FloatControls, Options, PushConstant, SpirvVersion};

pub struct Written {
    pub words: Vec<u32>,
    pub requirements: Vec<String>,
    /// Only when a trace is asked for.
    pub disassembly: Option<Listing>,
}

/// One kernel, from each stage that has something to say about it.
#[derive(Clone, Copy)]
pub struct Unit<'a> {
    pub kernel: &'a Kernel,
    pub program: &'a Program,
    pub structured: &'a Structured,
    pub description: &'a crate::Kernel,
    pub quirks: &'a Quirks,
}

pub fn write(
    units: &[Unit],
    map: &DescriptorMap,
    launch_values: &[PushConstant],
    options: &Options,
) -> Result<Written, Diagnostic> {
    let mut module = Module::new(options);
    let group_size = resources::group_size(&mut module, map);
    let mut shared = FxHashMap::default();
    for &unit in units {
        let mut resources = Resources::new(unit, map, group_size);
        let entry = write_functions(&mut module, &mut resources, unit, &mut shared);
        let mut operands = vec![
            Operand::ExecutionModel(ExecutionModel::GLCompute),
            Operand::IdRef(entry),
            unit.kernel.name.as_str().into(),
        ];
        operands.extend(resources.interface.into_iter().map(Operand::IdRef));
        module.output.entry_points.push(dr::Instruction::new(Spv::EntryPoint, None, None, operands));
        if let (None, Some(size)) = (group_size, unit.kernel.required_group_size) {
            module.set_mode(entry, ExecutionMode::LocalSize, &size);
        }
        set_float_controls(&mut module, entry);
    }
    let reflection =
        options.embed_reflection.then(|| reflection::write(&mut module, units, map, launch_values));
    let reflection = reflection.transpose()?.unwrap_or_default();
    module.check_limits()?;
    let requirements = module.finish();
    let disassembly = options.trace.then(|| disassembly::disassemble(&module));
    let mut words = module.output.assemble();
    reflection.iter().for_each(|instruction| instruction.assemble_into(&mut words));
    Ok(Written { words, requirements, disassembly })
}

fn set_float_controls(module: &mut Module, entry: Word) {
    let FloatControls { round_to_nearest_even, preserve_denormals, flush_denormals, preserve_special_values } =
        module.options.float_controls;
    for (widths, mode, capability) in [
        (round_to_nearest_even, ExecutionMode::RoundingModeRTE, Capability::RoundingModeRTE),
        (preserve_denormals, ExecutionMode::DenormPreserve, Capability::DenormPreserve),
        (flush_denormals, ExecutionMode::DenormFlushToZero, Capability::DenormFlushToZero),
        (
            preserve_special_values,
            ExecutionMode::SignedZeroInfNanPreserve,
            Capability::SignedZeroInfNanPreserve,
        ),
    ] {
        for (is_set, bits) in [(widths.float16, 16), (widths.float32, 32), (widths.float64, 64)] {
            if is_set {
                module.require(capability);
                module.extend("SPV_KHR_float_controls", SpirvVersion::V1_4);
                module.set_mode(entry, mode, &[bits]);
            }
        }
    }
}

/// Returns the entry point. `shared` holds the functions that touch no variable, which kernels can share.
fn write_functions(
    module: &mut Module,
    resources: &mut Resources,
    unit: Unit,
    shared: &mut FxHashMap<Symbol, Word>,
) -> Word {
    let mut ids = SecondaryMap::<Func, Word>::new();
    for &func in &unit.structured.order {
        let function = &unit.program.functions[func];
        let is_self_contained = |op: Op| match op {
            Op::Call(callee) => {
                unit.program.functions[callee].symbol.and_then(|callee| shared.get(&callee))
                    == Some(&ids[callee])
            }
            _ => op.accessed_root().is_none() && !matches!(op, Op::Input(_)),
        };
        let symbol = function
            .symbol
            .filter(|_| function.is_pure && function.values.values().all(|inst| is_self_contained(inst.op)));
        ids[func] = match symbol.and_then(|symbol| shared.get(&symbol)) {
            Some(&id) => id,
            None => control::write_function(module, resources, func, &ids),
        };
        shared.extend(symbol.map(|symbol| (symbol, ids[func])));
    }
    ids[Program::KERNEL]
}
