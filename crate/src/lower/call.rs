use super::Lowerer;
use crate::builtins::{self, Call};
use crate::emit::{Shape, call_with_results};
use crate::ir::{Result, Symbol, Type, Value, Values};
use crate::llvm::{CastOp, ConstantKind, FuncId, Opcode, Operand, TypeId};

impl Lowerer<'_, '_> {
    pub(super) fn call(&mut self, ty: TypeId, operands: &[Operand], approximate: bool) -> Result<Values> {
        let callee = self.callee(operands[0])?;
        let name = &*self.module.functions[callee].name;
        if builtins::is_hint(name) {
            return Ok(self.part_types(ty)?.into_iter().map(|ty| self.b.undef(ty)).collect());
        }
        let mut args = Vec::new();
        for &operand in &operands[1..] {
            let parts = self.parts(operand)?;
            self.spend(parts.len())?;
            args.push(parts);
        }
        let results = self.part_types(ty)?;
        if let Some(symbol) = self.context.sources.define_function(self.module_index, callee) {
            let args: Values = args.into_iter().flatten().collect();
            self.check_signature(symbol, &args, &results)?;
            return Ok(call_with_results(&mut self.b, symbol, &args, &results));
        }

        let semantics = self.semantics(approximate);
        let result = Shape::of(self.module, ty);
        let call = Call { b: &mut self.b, symbol: name, program: self.program, semantics, args, result };
        (self.language.builtin)(call, &results)
    }

    fn callee(&self, mut operand: Operand) -> Result<FuncId> {
        while let Operand::Constant(id) = operand {
            match &self.module.constants[id].kind {
                ConstantKind::Function(function) => return Ok(*function),
                ConstantKind::Expression(Opcode::Cast(CastOp::Bitcast | CastOp::AddrSpaceCast), inner) => {
                    operand = inner[0]
                }
                ConstantKind::Unsupported(what) => {
                    return Err(self.b.error(format!("{what} is not supported")));
                }
                _ => break,
            }
        }
        Err(self.b.error("function pointers are not supported: this call is indirect"))
    }

    fn check_signature(&self, symbol: Symbol, args: &[Value], results: &[Type]) -> Result<()> {
        let module = self.context.sources.module(symbol.module);
        let callee = self.context.sources.function(symbol);
        let mut expected = Vec::new();
        for parameter in &callee.parameters {
            expected.extend(self.part_types_in(module, parameter.ty)?);
        }
        if callee.variadic {
            return Err(self.b.error(format!(
                "`{}` takes a variable number of arguments, which is not supported",
                callee.name
            )));
        }
        if !args.iter().map(|&arg| self.b.ty(arg)).eq(expected)
            || self.part_types_in(module, callee.result)?[..] != *results
        {
            return Err(self.b.error(format!("the call does not match the definition of `{}`", callee.name)));
        }
        Ok(())
    }
}
