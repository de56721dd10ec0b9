//! Finds what an invoked function leaves in the global allocations, as in `void use(rs_allocation a) { image = a; }`.
//!
//! A shader cannot change its bindings, so the host does the assignment. To learn it, each such global becomes a
//! private variable that starts as its own token. Once those are promoted, its last value is a constant.

use super::globals::Handle;
use super::handles::Tracer;
use crate::ir::*;
use crate::{ScriptAssignment, simplify};

/// The root to which the kernel copies each global's last token. The copies do not outlast [`resolve`].
const REPORT: &str = "last handles";

/// Goes at the kernel's end.
pub fn report(b: &mut Builder, program: &mut Program, globals: &[Handle]) {
    for (global, index) in globals.iter().zip(0..) {
        let variables = b.address(program.sole_root("variables", RootKind::Variables));
        let place = b.offset(variables, global.bytes.start);
        let token = b.load(Type::I32, place, 4);
        let root = find_report(program)
            .unwrap_or_else(|| program.add_root(REPORT, RootKind::Private(None), 4 * globals.len() as u32));
        let report = b.address(root);
        let entry = b.offset(report, 4 * index);
        b.store(entry, token, 4);
    }
}

/// A handle of so many bytes is its token, and then zeros.
pub fn store_token(b: &mut Builder, place: Value, token: u32, size: u32) {
    for offset in (0..size.min(32)).step_by(4) {
        let word = b.i32(if offset == 0 { token } else { 0 });
        let place = b.offset(place, offset);
        b.store(place, word, 4);
    }
}

pub fn resolve(program: &mut Program, tracer: &Tracer) -> Result<Vec<ScriptAssignment>> {
    let Some(report) = find_report(program) else { return Ok(Vec::new()) };
    let origins = make_private(&mut program.functions[Program::KERNEL], tracer);
    simplify::run(program, simplify::Scope::All)?;

    let mut assignments = Vec::new();
    program.functions[Program::KERNEL].try_rewrite(&mut |b, value| {
        let (Op::Store { .. }, &[pointer, token]) = (b[value].op, &b.operands(value)[..]) else {
            return Ok(None);
        };
        let (base, offset) = b.function.split_offset(pointer);
        if b[base].op != Op::Address(report) {
            return Ok(None);
        }
        let index = offset as usize / 4;
        let to = tracer.allocations[index].name.clone();
        let from = tracer.of_token(b.function, token);
        if from.is_none() && b.function.constant(token) != Some(0) {
            let message = format!("what the allocation `{to}` is set to must be the same in every call");
            return Err(Error::new(origins[index], message));
        }
        if from != Some(index) {
            let from = from.map(|from| tracer.allocations[from].name.clone());
            assignments.push(ScriptAssignment { to, from });
        }
        Ok(Some(b.undef(Type::VOID)))
    })?;
    Ok(assignments)
}

/// Returns a place where each allocation is assigned to.
fn make_private(kernel: &mut Function, tracer: &Tracer) -> Vec<Origin> {
    let mut origins = vec![Origin::NONE; tracer.allocations.len()];
    let mut variables = Vec::new();
    kernel.rewrite(|b, value| {
        // At the kernel's start.
        for (handle, token) in tracer.allocations.iter().zip(1..).skip(variables.len()) {
            let size = (handle.bytes.len() as u32).max(4);
            let variable = b.temporary(size);
            store_token(b, variable, token, size);
            variables.push(variable);
        }
        let op @ (Op::Load { .. } | Op::Store { .. }) = b[value].op else { return None };
        let mut operands = b.operands(value);
        let (index, offset) = tracer.find(tracer.allocations, b.function, operands[0])?;
        if op.writes_through_pointer() {
            origins[index] = b.origin;
        }
        operands[0] = b.offset(variables[index], offset);
        Some(b.emit(op, b.ty(value), &operands))
    });
    origins
}

fn find_report(program: &Program) -> Option<Root> {
    program
        .roots
        .iter()
        .find(|(_, root)| root.name == REPORT && root.kind == RootKind::Private(None))
        .map(|(root, _)| root)
}
