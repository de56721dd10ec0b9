//! Checks each constant once, at its first use, so that an error has a place.

use cranelift_entity::EntityRef;

use super::operands;
use crate::limits::{MAX_EXPRESSION_NODES, MAX_NESTING};
use crate::llvm::fault::{Result, require};
use crate::llvm::{ConstId, Constant, ConstantKind, Module, Operand, Type};

pub struct Constants<'m> {
    module: &'m Module<'m>,
    /// All zero until the constant is checked.
    extents: Vec<Extent>,
}

#[derive(Clone, Copy, Default)]
struct Extent {
    height: u32,
    nodes: u32,
}

impl<'m> Constants<'m> {
    pub fn new(module: &'m Module<'m>) -> Self {
        Self { module, extents: vec![Extent::default(); module.constants.len()] }
    }

    pub fn check(&mut self, constant: ConstId) -> Result<()> {
        self.extent(constant, 0).map(drop)
    }

    /// Whether two operands are one value. Only text gives an equal constant a new id each time it is written.
    pub fn same(&self, a: Operand, b: Operand) -> bool {
        use ConstantKind::*;
        let (Operand::Constant(x), Operand::Constant(y), false) = (a, b, a == b) else { return a == b };
        match (&self.module.constants[x].kind, &self.module.constants[y].kind) {
            _ if self.module.text.is_none() => false,
            (Bits(x), Bits(y)) => x == y,
            (WideBits(x), WideBits(y)) => x == y,
            (Data(x), Data(y)) => x == y,
            (Aggregate(xs), Aggregate(ys)) => {
                xs.iter().zip(ys).all(|(&x, &y)| self.same(Operand::Constant(x), Operand::Constant(y)))
            }
            (Expression(x, xs), Expression(y, ys)) => {
                x == y && xs.len() == ys.len() && xs.iter().zip(ys).all(|(&x, &y)| self.same(x, y))
            }
            (Global(x), Global(y)) => x == y,
            (Function(x), Function(y)) => x == y,
            (Undefined, Undefined) | (Zero, Zero) | (Unsupported(_), Unsupported(_)) => true,
            _ => false,
        }
    }

    fn extent(&mut self, id: ConstId, depth: u32) -> Result<Extent> {
        let mut extent = self.extents[id.index()];
        require!(
            depth + extent.height <= MAX_NESTING,
            "constants nest deeper than the limit of {MAX_NESTING}"
        );
        if extent.height > 0 {
            return Ok(extent);
        }
        let module = self.module;
        let &Constant { ty, ref kind } = &module.constants[id];
        let fits = match kind {
            ConstantKind::Bits(_) => {
                matches!(module.types[ty], Type::Int(..=64) | Type::Half | Type::Float | Type::Double)
            }
            ConstantKind::WideBits(_) => matches!(module.types[ty], Type::Int(65..)),
            ConstantKind::Data(bytes) => {
                let layout = module.data_width(ty).zip(module.member_count(ty));
                layout.is_some_and(|(width, count)| width as u64 * count == bytes.len() as u64)
            }
            ConstantKind::Aggregate(members) => {
                for (&member, index) in members.iter().zip(0..) {
                    module.expect_type(module.constants[member].ty, module.member(ty, index)?)?;
                    let part = self.extent(member, depth + 1)?;
                    extent = Extent {
                        height: extent.height.max(part.height),
                        nodes: extent.nodes.max(part.nodes),
                    };
                }
                module.member_count(ty) == Some(members.len() as u64)
            }
            ConstantKind::Expression(opcode, parts) => {
                for &part in parts {
                    let Operand::Constant(part) = part else { continue };
                    let part = self.extent(part, depth + 1)?;
                    extent =
                        Extent { height: extent.height.max(part.height), nodes: extent.nodes + part.nodes };
                    require!(
                        extent.nodes < MAX_EXPRESSION_NODES,
                        "a constant expression is larger than the limit of {MAX_EXPRESSION_NODES} parts"
                    );
                }
                operands::check(module, None, opcode, ty, parts)?;
                true
            }
            ConstantKind::Global(_) | ConstantKind::Function(_) => {
                matches!(module.types[ty], Type::Pointer { .. })
            }
            _ => !matches!(module.types[ty], Type::Void | Type::Function { .. }),
        };
        require!(fits, "a constant does not fit its type, `{}`", module.type_name(ty));
        self.extents[id.index()] = Extent { height: extent.height + 1, nodes: extent.nodes + 1 };
        Ok(self.extents[id.index()])
    }
}
