//! Checks what every pass may assume, after each pass in debug builds. In the reachable blocks:
//!
//! - no alias is in use, and each value is placed once;
//! - a definition dominates its uses;
//! - an edge's arguments have the types of its target's parameters, and none leads to the entry;
//! - operands and results have the types that their operation asks for.

use cranelift_entity::SecondaryMap;

use super::*;

/// Says what is wrong, if anything is.
pub fn program(program: &Program) -> std::result::Result<(), String> {
    program.live_functions().try_for_each(|(_, function)| {
        check_function(program, function).map_err(|problem| format!("in `{}`: {problem}", function.name))
    })
}

fn check_function(program: &Program, function: &Function) -> std::result::Result<(), String> {
    let cfg = Cfg::new(function);
    let dominators = Dominators::new(&cfg);
    let mut homes = SecondaryMap::<Value, Option<Block>>::new();
    for &block in &cfg.order {
        let BlockData { params, insts, terminator } = &function[block];
        let is_available = |homes: &SecondaryMap<Value, Option<Block>>, value: Value| {
            function[value].op.is_floating()
                || homes[value].is_some_and(|home| dominators.dominates(home, block))
        };
        for &value in params.iter().chain(insts) {
            let inst = &function[value];
            let problem = if homes[value].is_some() || inst.op == Op::Alias || inst.op.is_floating() {
                "is misplaced"
            } else if !inst.args.iter().all(|&arg| is_available(&homes, arg)) {
                "uses a value that does not dominate it"
            } else if !is_well_typed(program, function, inst) {
                "is ill-typed"
            } else {
                homes[value] = Some(block);
                continue;
            };
            let types: Vec<_> = inst.args.iter().map(|&arg| function[arg].ty.to_string()).collect();
            return Err(format!("`{}` on {types:?} {problem}", print::instruction(function, value)));
        }

        let types = |values: &[Value]| values.iter().map(|&value| function[value].ty).collect::<Vec<_>>();
        let operands_fit = match terminator {
            Terminator::Return(values) => types(values) == function.results[..],
            Terminator::Branch(condition, _) => function[*condition].ty == Type::BOOL,
            Terminator::Switch(on, cases, edges) => {
                function[*on].ty == Type::I32 && edges.len() == cases.len() + 1
            }
            _ => true,
        };
        let fits = |edge: &Edge| {
            edge.target != Function::ENTRY && types(&edge.args) == types(&function[edge.target].params)
        };
        if !operands_fit || !terminator.edges().iter().all(fits) {
            return Err(format!("the end of {block} is ill-typed"));
        }
        if let Some(value) = terminator.uses().find(|&value| !is_available(&homes, value)) {
            return Err(format!("the end of {block} uses {value}, which does not dominate it"));
        }
    }
    Ok(())
}

fn is_well_typed(program: &Program, function: &Function, inst: &Inst) -> bool {
    use Op::*;
    let ty = inst.ty;
    let args: Vec<Type> = inst.args.iter().map(|&arg| function[arg].ty).collect();
    let truth = Type::BOOL.with_lanes(ty.lanes);
    let converts =
        |from: fn(Type) -> bool, to: fn(Type) -> bool| from(args[0]) && to(ty) && args[0].lanes == ty.lanes;
    match inst.op {
        Add | Sub | Mul | UDiv | SDiv | URem | SRem | And | Or | Xor | Shl | LShr | AShr | UMin | UMax
        | SMin | SMax => ty.is_int() && args == [ty; 2],
        Not => ty.is_int() && args == [ty],
        UMulHi => ty.lane() == Type::I32 && args == [ty; 2],
        LeadingZeros | TrailingZeros | CountOnes | ReverseBits => ty.lane() == Type::I32 && args == [ty],
        Eq | Ne | ULt | ULe | SLt | SLe => ty == truth && args[0] == args[1] && !args[0].is_float(),
        FEq | FLt | FLe => ty == truth && args[0] == args[1] && args[0].is_float(),
        FAdd | FSub | FMul | FDiv | FMin | FMax => ty.is_float() && args == [ty; 2],
        FNeg | FAbs | Floor | Ceil | FTrunc | Rint | Sqrt => ty.is_float() && args == [ty],
        Native(_) => ty.lane() == Type::F32 && args == [ty],
        MulAdd => ty.is_float() && args == [ty; 3],
        Dot => args[0] == args[1] && args[0].is_vector() && args[0].lane() == ty,
        Trunc => converts(Type::is_int, Type::is_int) && args[0].bits() > ty.bits(),
        ZExt | SExt => converts(Type::is_int, Type::is_int) && args[0].bits() < ty.bits(),
        FloatToUnsigned | FloatToSigned => converts(Type::is_float, Type::is_int),
        UnsignedToFloat | SignedToFloat => converts(Type::is_int, Type::is_float),
        FloatResize => converts(Type::is_float, Type::is_float),
        Bitcast => args[0].size() == ty.size(),
        Select => (args[0] == Type::BOOL || args[0] == truth) && args[1..] == [ty; 2],
        Construct => args == vec![ty.lane(); ty.lanes.into()],
        Extract(lane) => lane < args[0].lanes && args[0].lane() == ty,
        PtrAdd { .. } => ty == Type::POINTER && args == [ty, Type::I32],
        IntToPtr => args == [Type::I32],
        PtrToInt | PointsInto(_) | Load { .. } | Store { .. } | Atomic(_) => args[0] == Type::POINTER,
        Read(root) | UniformRead(root) => args == [Type::I32] && ty == program.roots[root].usage.element,
        Write(root) => args == [Type::I32, program.roots[root].usage.element],
        AtomicAt(root, _) => args[1..].iter().all(|&arg| arg == program.roots[root].usage.element),
        Call(callee) => {
            let callee = &program.functions[callee];
            callee.params().iter().map(|&param| callee[param].ty).eq(args)
        }
        _ => true,
    }
}
