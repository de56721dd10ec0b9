//! Hands a kernel's implicit arguments to the places that need them.

use super::warp;
use crate::dialects::Entry;
use crate::ir::{Builder, Function, Op, Program, Result, RootKind, Type, Value, Values};
use crate::lower::{self, Context};
use crate::signature::Kernel;

#[derive(Default)]
pub struct Prologue {
    pub pointers: Vec<PointerArgument>,
    /// The ordinal of the buffer that holds the variables, if the host keeps them among its allocations.
    pub variables: Option<u32>,
    /// The ordinal of the dynamic shared memory.
    pub shared: Option<u32>,
}

pub struct PointerArgument {
    /// The ordinal of the declared argument that is this pointer, or holds it.
    pub owner: usize,
    pub member: Option<Member>,
    /// The ordinal of the argument that says how far into its buffer it points, and the bytes that this counts.
    pub offset: Option<(u16, u32)>,
}

/// A pointer's place in its struct, and the ordinal of its buffer.
#[derive(Clone, Copy)]
pub struct Member {
    pub offset: u32,
    pub size: u32,
    pub buffer: u32,
}

impl Entry for Prologue {
    fn lower(&self, context: Context, program: &mut Program, kernel: &Kernel) -> Result<Function> {
        if let Some(ordinal) = self.shared {
            program.add_root("dynamic_shared", RootKind::LocalArgument(ordinal), 0);
        }
        lower::kernel_with_prologue(context, program, kernel, &|b, program, arguments| {
            self.pointers.iter().for_each(|pointer| pointer.pass(b, program, kernel, arguments));
        })
    }

    fn resolve(&self, program: &mut Program, _: &Kernel) -> Result<()> {
        if let (Some(ordinal), Some(root)) = (self.variables, program.find_root(&RootKind::Variables)) {
            program.roots[root].kind = RootKind::Buffer(ordinal);
        }
        warp::keep_volatile_code_in_step(program);
        Ok(())
    }
}

impl PointerArgument {
    fn pass(&self, b: &mut Builder, program: &mut Program, kernel: &Kernel, arguments: &mut [Values]) {
        let declared = &mut arguments[self.owner][0];
        let Some(Member { offset, size, buffer }) = self.member else {
            *declared = self.moved(b, *declared);
            return;
        };
        let root = program.add_root(&kernel.parameters[buffer as usize].name, RootKind::Buffer(buffer), 0);
        let start = b.address(root);
        let pointer = self.moved(b, start);
        let place = b.offset(*declared, offset);
        b.store(place, pointer, 4);
        if size == 8 {
            let high_word = b.offset(place, 4);
            let zero = b.i32(0);
            b.store(high_word, zero, 4);
        }
    }

    fn moved(&self, b: &mut Builder, start: Value) -> Value {
        let Some((argument, unit)) = self.offset else { return start };
        let count = b.emit(Op::Pod { argument, offset: 0 }, Type::I32, &[]);
        b.index(start, count, unit)
    }
}
