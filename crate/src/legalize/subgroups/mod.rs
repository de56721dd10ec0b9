//! Fits subgroup operations to the target: to its own subgroups, or to local memory where none will serve.
//!
//! [`native`] and [`emulated`] come first, while a kernel may still compute in any type. The second leaves
//! *meetings*, at which lanes show values to one another. Once it is known how control flows, [`lockstep`] or
//! [`rounds`] makes barriers of those.

mod board;
mod emulated;
mod lockstep;
mod native;
mod rounds;

pub use self::lockstep::meet_in_lockstep;
pub use self::rounds::meet_in_rounds;
use crate::emit::group_items;
use crate::ir::*;
use crate::simplify;
use crate::target::Subgroups;

/// The size that most kernels were tuned for.
const EMULATED_SIZE: u32 = 32;

#[derive(Clone, Copy)]
pub enum SubgroupPlan {
    /// The hardware's as they are. The host must ask for the size, if there is one.
    Native {
        hardware: Subgroups,
        requested_size: Option<u32>,
    },
    /// Each of the hardware's is cut into subgroups of the size that the kernel requires.
    Cut {
        hardware: Subgroups,
        size: u32,
    },
    Emulated {
        size: u32,
    },
}

impl SubgroupPlan {
    /// Nothing for a kernel that has no subgroup operation.
    pub fn choose(
        program: &Program,
        required_size: Option<u32>,
        hardware: Option<Subgroups>,
    ) -> Option<Self> {
        let uses = |is_wanted: fn(Subgroup) -> bool| {
            program
                .kernel()
                .instructions()
                .any(|(_, inst)| matches!(inst.op, Op::Subgroup(op) if is_wanted(op)))
        };
        if !uses(|_| true) {
            return None;
        }
        let serves = |it: &Subgroups| it.barriers || !uses(|op| matches!(op, Subgroup::Barrier { .. }));
        Some(match (hardware.filter(serves), required_size) {
            (Some(hardware), None) => Self::Native { hardware, requested_size: None },
            (Some(hardware), Some(size))
                if (hardware.min_size..=hardware.max_size).contains(&size)
                    && (hardware.size_control || hardware.min_size == hardware.max_size) =>
            {
                let requested_size = hardware.size_control.then_some(size);
                Self::Native {
                    hardware: Subgroups { min_size: size, max_size: size, ..hardware },
                    requested_size,
                }
            }
            (Some(hardware), Some(size)) if size <= hardware.min_size => Self::Cut { hardware, size },
            (_, size) => Self::Emulated { size: size.unwrap_or(EMULATED_SIZE) },
        })
    }
}

pub fn expand_subgroups(program: &mut Program, plan: SubgroupPlan) {
    let kernel = &mut program.functions[Program::KERNEL];
    match plan {
        SubgroupPlan::Native { hardware, .. } => native::expand(kernel, hardware, None),
        SubgroupPlan::Cut { hardware, size } => native::expand(kernel, hardware, Some(size)),
        SubgroupPlan::Emulated { size } => emulated::expand(kernel, size),
    }
    simplify::clean_up(program, Program::KERNEL);
}

/// The answer where a group is divided in the order of its work-items, into subgroups of `size` lanes.
fn answer_in_order(b: &mut Builder, query: SubgroupQuery, size: Value) -> Value {
    let item = b.input(Input::LocalIndex, Type::I32);
    match query {
        SubgroupQuery::Lane => b.binary(Op::URem, item, size),
        SubgroupQuery::Id => b.binary(Op::UDiv, item, size),
        SubgroupQuery::MaxSize => size,
        SubgroupQuery::Count => {
            let items = group_items(b);
            let last_item = b.with(Op::Sub, items, 1);
            let last = b.binary(Op::UDiv, last_item, size);
            b.with(Op::Add, last, 1)
        }
        SubgroupQuery::Size => {
            let items = group_items(b);
            let lane = b.binary(Op::URem, item, size);
            let first = b.sub(item, lane);
            let left = b.sub(items, first);
            b.binary(Op::UMin, left, size)
        }
    }
}
