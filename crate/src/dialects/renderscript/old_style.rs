//! Tells the input of an old-style kernel from its output, by what the kernel does with each pointer.

use crate::emit::Shape;
use crate::ir::*;
use crate::link::link_kernel;
use crate::llvm;
use crate::lower::Context;
use crate::provenance::Provenance;
use crate::simplify;

/// For each parameter, whether the function may write through it. This links a call of it into the
/// empty program to find out.
pub fn written_parameters(context: Context, program: &mut Program, symbol: Symbol) -> Result<Vec<bool>> {
    let module = context.sources.module(symbol.module);
    let source = context.sources.function(symbol);
    let mut caller = Function::new(&*source.name);
    let mut b = Builder::new(&mut caller);
    let mut args = Values::new();
    for (parameter, ordinal) in source.parameters.iter().zip(0..) {
        let arg = match Shape::of(module, parameter.ty).and_then(Shape::whole) {
            Some(Type::POINTER) => b.address(program.add_root("", RootKind::Buffer(ordinal), 0)),
            Some(ty) if matches!(module.types[parameter.ty], llvm::Type::Int(_)) => {
                b.emit(Op::Pod { argument: ordinal as u16, offset: 0 }, ty, &[])
            }
            _ => return Err(b.error("an old-style kernel takes only pointers and coordinates")),
        };
        args.push(arg);
    }
    b.emit(Op::External(symbol), Type::VOID, &args);
    b.terminate(Terminator::Return(Values::new()));
    link_kernel(context, program, caller)?;
    simplify::run(program, simplify::Scope::All)?;
    program.give_variables_roots();

    let provenance = Provenance::new(program);
    let mut is_written = vec![false; source.parameters.len()];
    for (func, function) in program.live_functions() {
        for (_, inst) in function.instructions().filter(|(_, inst)| inst.op.writes_through_pointer()) {
            let roots = provenance.of(func, inst.args[0]).targets(program, true);
            for ordinal in roots.filter_map(|root| program.roots[root].kind.argument()) {
                is_written[ordinal as usize] = true;
            }
        }
    }
    Ok(is_written)
}
