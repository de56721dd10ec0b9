//! An address holds for one launch only, unless it is a program-scope variable's. This finds the pointers that
//! may outlive theirs.

use crate::ir::*;
use crate::provenance::Provenance;

pub fn check_lasting_pointers(program: &mut Program, provenance: &Provenance) -> Result<()> {
    if let Some(variables) = program.find_root(&RootKind::Variables) {
        refuse_pointers_out_of_variables(program, provenance, variables)?;
    }
    if let Some((origin, buffer)) = provenance.first_read_from_buffer(program) {
        let name = &program.roots[buffer].name;
        let message = format!(
            "an address that is read from the buffer `{name}` is right only if the same launch stored it; \
             keep an index there instead"
        );
        program.warnings.push(Error::new(origin, message));
    }
    Ok(())
}

/// Every kernel takes what it finds in those variables for an address among them.
fn refuse_pointers_out_of_variables(
    program: &Program,
    provenance: &Provenance,
    variables: Root,
) -> Result<()> {
    for (func, function) in program.live_functions() {
        for (_, inst) in function.instructions().filter(|(_, inst)| inst.op.writes_through_pointer()) {
            let stored = inst.args[inst.args.len() - 1];
            let pointer = if function[stored].ty == Type::POINTER {
                Some(stored)
            } else {
                function.pointer_behind(stored)
            };
            let is_into_variables = provenance.of(func, inst.args[0]).targets(program, true).eq([variables]);
            let Some(pointer) = pointer.filter(|_| is_into_variables) else { continue };
            let targets = || provenance.of(func, pointer).targets(program, false);
            if let Some(other) = targets().find(|&root| root != variables) {
                let message = format!(
                    "a program-scope variable cannot keep a pointer into `{}`, only into other such variables",
                    program.roots[other].name
                );
                return Err(Error::new(inst.origin, message));
            }
        }
    }
    Ok(())
}
