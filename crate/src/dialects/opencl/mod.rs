//! OpenCL C and C++ for OpenCL, from any clang. It is the dialect of whatever no other recognizes.

mod handles;
mod kernels;
mod named_metadata;

use super::{Dialect, Entry, Found};
use crate::ir::{self, Budget, Function, Program};
use crate::lower::{self, Context, Language};
use crate::signature::Kernel;
use crate::{CompileError, Diagnostic};

pub const DIALECT: Dialect =
    Dialect { recognizes: |_| Ok(true), language: Language::OPENCL, find_kernels, assign_bindings: None };

/// The kernels of all inputs, in order. One that takes an argument which no host could give is refused alone.
fn find_kernels(context: Context, _: &Budget) -> Result<Found, CompileError> {
    let mut found = Found::default();
    for index in 0..context.sources.modules.len() as u32 {
        named_metadata::check(context.sources.module(index))?;
        for described in kernels::describe(context, index)? {
            match described {
                Ok(kernel) => found.kernels.push((kernel, Box::new(OwnFunction))),
                Err(refusal) => found.refused.push(refusal),
            }
        }
    }
    if !found.kernels.is_empty() {
        return Ok(found);
    }
    if found.refused.is_empty() {
        let message = "the input has no kernel: no function is `spir_kernel` or listed as a kernel";
        return Err(Diagnostic::error(message).into());
    }
    Err(CompileError::of_refused(found.refused))
}

/// An OpenCL kernel is the input's function as it stands.
struct OwnFunction;

impl Entry for OwnFunction {
    fn lower(&self, context: Context, program: &mut Program, kernel: &Kernel) -> ir::Result<Function> {
        lower::kernel(context, program, kernel)
    }

    fn resolve(&self, _: &mut Program, _: &Kernel) -> ir::Result<()> {
        Ok(())
    }
}
