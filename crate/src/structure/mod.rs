//! Turns a control-flow graph into a tree of `if`s, `switch`es and loops, which both writers print.
//!
//! Neither target has `goto` or a `break` of several levels. So blocks are laid out along the dominator tree,
//! as in Ramsey's "Beyond Relooper", and a jump that has code to skip sets a flag, which that code is
//! guarded by. Control then always leaves a statement at its end, which is where work-items reconverge.

mod barriers;
mod diamonds;
mod fences;
mod funnel;
mod group_conditions;
mod layout;
pub mod print;
mod reducible;
mod subgroups;
mod tidy;
mod uniformity;
mod unrotate;
mod variables;
pub mod verify;

use cranelift_entity::{EntitySet, SecondaryMap};

pub use self::barriers::make_barriers_uniform;
pub use self::diamonds::avoid_diamonds;
pub use self::fences::move_fences_out_of_loops;
pub use self::subgroups::hold_subgroup_meetings;
pub use self::unrotate::unrotate_loops;
use crate::ir::{Error, Func, Function, Origin, Program, Result, Value};

#[derive(Clone, Default)]
pub struct Tree {
    pub body: Vec<Stmt>,
    /// The values that are assigned to, and declared: block parameters, flags, and the results of
    /// instructions that are used outside the statement list that computes them.
    pub variables: EntitySet<Value>,
}

#[derive(Clone, Debug)]
pub enum Stmt {
    Inst(Value),
    Declare(Value),
    /// variable, value
    Assign(Value, Value),
    If {
        condition: Value,
        is_negated: bool,
        then: Vec<Stmt>,
        otherwise: Vec<Stmt>,
    },
    /// Exactly one arm is the default. None falls through.
    Switch(Value, Vec<Arm>),
    /// Repeats until a `Break` or `Return`.
    Loop(Vec<Stmt>),
    /// Leaves the innermost loop or switch.
    Break,
    Return(Option<Value>),
}

#[derive(Clone, Debug)]
pub struct Arm {
    pub cases: Vec<u32>,
    pub is_default: bool,
    pub body: Vec<Stmt>,
}

/// The trees of a program's functions, and their order: callees first, so the kernel last.
pub struct Structured {
    pub order: Vec<Func>,
    pub trees: SecondaryMap<Func, Tree>,
}

/// The functions are no longer in SSA form afterwards; only the trees say what they mean.
pub fn structure_program(program: &mut Program, max_nesting: Option<u32>) -> Result<Structured> {
    let order = program.callees_first()?;
    let mut trees = SecondaryMap::new();
    for &func in &order {
        let function = &mut program.functions[func];
        let tree = structure(function)?;
        if let Some(limit) = max_nesting.filter(|&limit| nesting(&tree.body) > limit) {
            let name = &function.name;
            let message =
                format!("the loops of `{name}` nest deeper than the target's limit of {limit} statements");
            return Err(Error::new(Origin::NONE, message));
        }
        trees[func] = tree;
    }
    Ok(Structured { order, trees })
}

fn nesting(body: &[Stmt]) -> u32 {
    // A switch's arms are a level of their own.
    let own = |stmt: &Stmt| 1 + u32::from(matches!(stmt, Stmt::Switch(..)));
    body.iter().flat_map(|stmt| stmt.bodies().map(move |inner| own(stmt) + nesting(inner))).max().unwrap_or(0)
}

fn structure(function: &mut Function) -> Result<Tree> {
    let (cfg, dominators) = reducible::make_reducible(function);
    let (mut body, flags) = layout::lay_out(function, &cfg, &dominators)?;
    tidy::tidy(&mut body, function, &flags);
    Ok(variables::declare(body, function, &flags))
}

impl Tree {
    /// The memory that its variables take, if none shares any.
    pub fn variable_bytes(&self, function: &Function) -> u64 {
        let variables = function.values.iter().filter(|&(value, _)| self.variables.contains(value));
        variables.map(|(_, inst)| u64::from(inst.ty.size())).sum()
    }
}

impl Stmt {
    /// The statement lists directly inside it.
    pub fn bodies(&self) -> impl Iterator<Item = &Vec<Stmt>> {
        let (first, second, arms) = match self {
            Stmt::If { then, otherwise, .. } => (Some(then), Some(otherwise), &[][..]),
            Stmt::Loop(body) => (Some(body), None, &[][..]),
            Stmt::Switch(_, arms) => (None, None, &arms[..]),
            _ => (None, None, &[][..]),
        };
        first.into_iter().chain(second).chain(arms.iter().map(|arm| &arm.body))
    }

    pub fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Vec<Stmt>> {
        let (first, second, arms) = match self {
            Stmt::If { then, otherwise, .. } => (Some(then), Some(otherwise), &mut [][..]),
            Stmt::Loop(body) => (Some(body), None, &mut [][..]),
            Stmt::Switch(_, arms) => (None, None, &mut arms[..]),
            _ => (None, None, &mut [][..]),
        };
        first.into_iter().chain(second).chain(arms.iter_mut().map(|arm| &mut arm.body))
    }

    /// Whether the test holds for it or for a statement at any depth inside it.
    fn any(&self, test: &mut dyn FnMut(&Stmt) -> bool) -> bool {
        test(self) || self.bodies().flatten().any(|inner| inner.any(test))
    }

    /// The values that it reads itself, without those that the statements inside it read.
    pub fn operands<'a>(&'a self, function: &'a Function) -> &'a [Value] {
        match self {
            Stmt::Inst(value) => &function[*value].args,
            Stmt::Assign(_, value) | Stmt::If { condition: value, .. } | Stmt::Switch(value, _) => {
                std::slice::from_ref(value)
            }
            Stmt::Return(value) => value.as_slice(),
            Stmt::Declare(_) | Stmt::Loop(_) | Stmt::Break => &[],
        }
    }
}

/// Whether control may reach the end of the list, by the look of it alone.
pub fn falls_through(body: &[Stmt]) -> bool {
    match body.last() {
        Some(Stmt::Break | Stmt::Return(_)) => false,
        Some(Stmt::If { then, otherwise, .. }) => falls_through(then) || falls_through(otherwise),
        Some(Stmt::Loop(body)) => breaks(body),
        Some(Stmt::Switch(_, arms)) => arms.iter().any(|arm| falls_through(&arm.body) || breaks(&arm.body)),
        _ => true,
    }
}

/// Whether it holds a `Break` that leaves the loop or switch around it.
fn breaks(body: &[Stmt]) -> bool {
    body.iter().any(|stmt| match stmt {
        Stmt::Break => true,
        Stmt::If { then, otherwise, .. } => breaks(then) || breaks(otherwise),
        _ => false,
    })
}
