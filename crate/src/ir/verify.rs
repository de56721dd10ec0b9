//! Checks what every pass may assume, after each pass in debug builds. In the reachable blocks:
//!
//! - no alias is in use, and each value is placed once;
//! - a definition dominates its uses;
//! - an edge's arguments have the types of its target's parameters, and none leads to the entry;
//! - operands and results have the types that their operation asks for;
//! - each operation and each type is legal at the stage that the program has reached.

use cranelift_entity::SecondaryMap;

use super::*;

type Verdict = std::result::Result<(), String>;

/// What is legal at one point of the pipeline.
pub struct Rules<'a> {
    pub stage: Stage,
    /// Whether the target has a type. It matters from [`Stage::Legal`] on.
    pub has_type: &'a dyn Fn(Type) -> bool,
}

/// Says what is wrong, if anything is.
pub fn program(program: &Program, rules: &Rules) -> Verdict {
    program.live_functions().try_for_each(|(_, function)| {
        check_function(program, function, rules)
            .map_err(|problem| format!("in `{}`: {problem}", function.name))
    })
}

fn check_function(program: &Program, function: &Function, rules: &Rules) -> Verdict {
    let cfg = Cfg::new(function);
    let dominators = Dominators::new(&cfg);
    let mut homes = SecondaryMap::<Value, Option<Block>>::new();
    for &block in &cfg.order {
        let check_use = |homes: &SecondaryMap<Value, Option<Block>>, value: Value| match homes[value] {
            _ if function[value].op.is_floating() => rules.check_value(program, function, value),
            Some(home) if dominators.dominates(home, block) => Ok(()),
            _ => Err(format!("{block} uses {value}, which does not dominate it")),
        };
        let BlockData { params, insts, terminator } = &function[block];
        for &value in params.iter().chain(insts) {
            let inst = &function[value];
            if homes[value].is_some() || inst.op == Op::Alias || inst.op.is_floating() {
                return Err(format!("`{}` is misplaced", print::instruction(function, value)));
            }
            inst.args.iter().try_for_each(|&arg| check_use(&homes, arg))?;
            rules.check_value(program, function, value)?;
            homes[value] = Some(block);
        }
        terminator.uses().try_for_each(|value| check_use(&homes, value))?;
        if !is_terminator_well_typed(function, terminator) {
            return Err(format!("the end of {block} is ill-typed"));
        }
    }
    Ok(())
}

impl Rules<'_> {
    pub fn check_value(&self, program: &Program, function: &Function, value: Value) -> Verdict {
        let inst = &function[value];
        let problem = if !inst.op.is_legal_at(self.stage) || !self.allows(inst.ty) {
            format!("is not legal once the program is {:?}", self.stage)
        } else if !is_well_typed(program, function, inst) {
            let types: Vec<String> = inst.args.iter().map(|&arg| function[arg].ty.to_string()).collect();
            format!("is ill-typed on ({})", types.join(", "))
        } else {
            return Ok(());
        };
        Err(format!("`{}` {problem}", print::instruction(function, value)))
    }

    fn allows(&self, ty: Type) -> bool {
        let is_pointer_late = self.stage >= Stage::Indexed && ty == Type::POINTER;
        let is_lacking = self.stage >= Stage::Legal && !(self.has_type)(ty);
        !is_pointer_late && !is_lacking
    }
}

fn is_terminator_well_typed(function: &Function, terminator: &Terminator) -> bool {
    let types = |values: &[Value]| values.iter().map(|&value| function[value].ty).collect::<Vec<_>>();
    let operands_fit = match terminator {
        Terminator::Unreachable | Terminator::Jump(_) => true,
        Terminator::Return(values) => types(values) == function.results[..],
        Terminator::Branch(condition, _) => function[*condition].ty == Type::BOOL,
        Terminator::Switch(on, cases, edges) => {
            function[*on].ty == Type::I32 && edges.len() == cases.len() + 1
        }
    };
    let fits = |edge: &Edge| {
        edge.target != Function::ENTRY && types(&edge.args) == types(&function[edge.target].params)
    };
    operands_fit && terminator.edges().iter().all(fits)
}

fn is_well_typed(program: &Program, function: &Function, inst: &Inst) -> bool {
    use Op::*;
    let ty = inst.ty;
    let args: Vec<Type> = inst.args.iter().map(|&arg| function[arg].ty).collect();
    let truth = Type::BOOL.with_lanes(ty.lanes);
    let converts =
        |from: fn(Type) -> bool, to: fn(Type) -> bool| from(args[0]) && to(ty) && args[0].lanes == ty.lanes;
    let holds =
        |root: Root, ty: Type| program.roots[root].is_untyped() || program.roots[root].usage.element == ty;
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
        MulAdd | Fma => ty.is_float() && args == [ty; 3],
        PackedDot { .. } => ty == Type::I32 && args == [ty; 2],
        PackHalf => ty == Type::I32 && args == [Type::F32],
        UnpackHalf => ty == Type::F32 && args == [Type::I32],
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
        IntToPtr => ty == Type::POINTER && args == [Type::I32],
        PtrToInt => ty == Type::I32 && args == [Type::POINTER],
        PointsInto(_) => ty == Type::BOOL && args == [Type::POINTER],
        Alloca { .. } | Address(_) => ty == Type::POINTER && args.is_empty(),
        Load { .. } => ty != Type::VOID && args == [Type::POINTER],
        Store { .. } => ty == Type::VOID && args.len() == 2 && args[0] == Type::POINTER,
        MarkVolatile => ty == Type::VOID && args == [Type::POINTER],
        Atomic(op) => {
            args.len() == 1 + op.operands()
                && args[0] == Type::POINTER
                && args[1..].iter().all(|arg| arg.is_int())
        }
        Read(root) | UniformRead(root) => args == [Type::I32] && holds(root, ty),
        Write(root) => args.len() == 2 && args[0] == Type::I32 && holds(root, args[1]),
        AtomicAt(root, op) => {
            args.len() == 1 + op.operands()
                && args[0] == Type::I32
                && args[1..].iter().all(|&arg| holds(root, arg))
        }
        Call(callee) => {
            let callee = &program.functions[callee];
            let result = if let [only] = callee.results[..] { only } else { Type::VOID };
            ty == result && callee.params().iter().map(|&param| callee[param].ty).eq(args)
        }
        Result(index) => match function[inst.args[0]].op {
            Call(callee) => program.functions[callee].results.get(index as usize) == Some(&ty),
            _ => false,
        },
        Copy | Alias => args == [ty],
        Const(bits) => !ty.is_vector() && ty != Type::POINTER && bits & !mask(ty.bits()) == 0,
        ConstVector => args == vec![ty.lane(); ty.lanes.into()],
        Undef | Param | Input(_) | Pod { .. } => args.is_empty(),
        WorkItem(..) | Length(_) => ty == Type::I32 && args.is_empty(),
        PrintfFormat(_) => ty == Type::I32 && args == [Type::POINTER],
        PrintfPointer(_) => ty == Type::I32 && args == [Type::POINTER; 2],
        Check(check) => match check {
            super::Check::Access(_) | super::Check::Fresh { .. } => {
                ty == Type::VOID && (args == [Type::POINTER] || args == [Type::I32; 2])
            }
            super::Check::Unset { .. } => matches!(ty, Type::I32 | Type::POINTER) && args.is_empty(),
            super::Check::Subscript { .. } => {
                ty == Type::VOID && matches!(args[..], [Type::POINTER | Type::I32, Type::I32])
            }
            super::Check::Texel { .. } => ty == Type::VOID && args == [Type::I32; 2],
            super::Check::Branch => ty == Type::VOID && matches!(args[..], [Type::BOOL | Type::I32]),
            super::Check::Trap => ty == Type::VOID && args.is_empty(),
            super::Check::Report(_) => ty == Type::I32 && args == [ty; 3],
        },
        Barrier { .. } | Fence => ty == Type::VOID && args.is_empty(),
        Subgroup(op) => is_subgroup_op_well_typed(op, ty, &args),
        Image(op) | ImageAt(ImageUse { op, .. }) => match op {
            ImageOp::Read(texel) | ImageOp::Sample(texel) => ty == texel.color(),
            ImageOp::Write(texel) => ty == Type::VOID && args.last() == Some(&texel.color()),
            _ => ty == Type::I32,
        },
        // Only their dialect and their callee know their types.
        Dialect(_) | External(_) => true,
    }
}

fn is_subgroup_op_well_typed(op: Subgroup, ty: Type, args: &[Type]) -> bool {
    let is_words = |ty: &Type| ty.lane() == Type::I32 && ty.lanes <= 2;
    let is_set = ty == Type::I32.with_lanes(4);
    match op {
        Subgroup::Query(_) => ty == Type::I32 && args.is_empty(),
        Subgroup::Shuffle => is_words(&ty) && args == [ty, Type::I32],
        Subgroup::Ballot => is_set && args == [Type::BOOL],
        Subgroup::Combine(_) => !ty.is_vector() && matches!(ty.bits(), 32 | 64) && args == [ty],
        Subgroup::Barrier { .. } => ty == Type::VOID && args.is_empty(),
        Subgroup::Meet { .. } => is_set && args.len() <= 1 && args.iter().all(is_words),
        Subgroup::Peek => is_words(&ty) && args == [Type::I32],
    }
}
