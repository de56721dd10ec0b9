//! Builds constants in one form, whichever way the input spelled them.

use super::fault::{Result, fault};
use super::{CastOp, ConstId, Constant, ConstantKind, Module, Opcode, Operand, Position, Type, TypeId};
use crate::limits::MAX_NESTING;

pub const EXOTIC_FLOAT: ConstantKind =
    ConstantKind::Unsupported("a number that is not half, float or double");
pub const METADATA: ConstantKind = ConstantKind::Unsupported("metadata as a value");
pub const INLINE_ASSEMBLY: ConstantKind = ConstantKind::Unsupported("inline assembly, such as PTX,");
pub const BLOCK_ADDRESS: ConstantKind = ConstantKind::Unsupported("the address of a label (`blockaddress`)");
pub const LINKER_CONSTANT: ConstantKind = ConstantKind::Unsupported("an address that a linker computes");

/// A symbol that stands for another constant.
pub struct Alias {
    pub symbol: ConstId,
    pub target: ConstId,
    pub position: Position,
}

impl Module<'_> {
    /// Equal numbers share an id.
    pub(super) fn add_constant(&mut self, ty: TypeId, kind: ConstantKind) -> ConstId {
        let constants = &mut self.constants;
        match kind {
            ConstantKind::Bits(bits) => {
                *self.number_ids.entry((ty, bits)).or_insert_with(|| constants.push(Constant { ty, kind }))
            }
            _ => constants.push(Constant { ty, kind }),
        }
    }

    pub(super) fn zero(&self, ty: TypeId) -> ConstantKind {
        match self.types[ty] {
            Type::Int(..=64) | Type::Half | Type::Float | Type::Double => ConstantKind::Bits(0),
            _ => ConstantKind::Zero,
        }
    }

    /// The bytes in each element of `ty`, if `ConstantKind::Data` can hold it.
    pub(super) fn data_width(&self, ty: TypeId) -> Option<usize> {
        let (Type::Array { element, .. } | Type::Vector { element, .. }) = self.types[ty] else {
            return None;
        };
        let plain = matches!(
            self.types[element],
            Type::Int(8 | 16 | 32 | 64) | Type::Half | Type::Float | Type::Double
        );
        plain.then(|| self.store_size_of(element) as usize)
    }

    /// Packs the members if they are all plain numbers.
    pub(super) fn aggregate(&self, ty: TypeId, members: Vec<ConstId>) -> ConstantKind {
        let packed = self.data_width(ty).and_then(|width| {
            let mut bytes = Vec::with_capacity(members.len() * width);
            for &member in &members {
                let ConstantKind::Bits(bits) = self.constants[member].kind else { return None };
                bytes.extend_from_slice(&bits.to_le_bytes()[..width]);
            }
            Some(ConstantKind::Data(bytes.into()))
        });
        packed.unwrap_or_else(|| ConstantKind::Aggregate(members.into()))
    }

    /// Looks through the casts that typed pointers need.
    pub fn without_bitcasts(&self, mut constant: ConstId) -> ConstId {
        for _ in 0..MAX_NESTING {
            match &self.constants[constant].kind {
                ConstantKind::Expression(Opcode::Cast(CastOp::Bitcast), operands) => {
                    let [Operand::Constant(inner)] = **operands else { break };
                    constant = inner;
                }
                _ => break,
            }
        }
        constant
    }

    /// Gives each alias the meaning of its target.
    pub(super) fn resolve_aliases(&mut self, aliases: &[Alias]) -> Result<()> {
        let mut targets = cranelift_entity::SecondaryMap::new();
        for alias in aliases {
            targets[alias.symbol] = Some(self.without_bitcasts(alias.target));
        }
        for alias in aliases {
            let mut chain =
                std::iter::successors(Some(alias.symbol), |&link| targets[link]).take(MAX_NESTING as usize);
            let end = chain.find(|&link| targets[link].is_none());
            let end = end.ok_or_else(|| fault!("an alias stands for itself").at(alias.position))?;
            self.constants[alias.symbol].kind = match &self.constants[end].kind {
                kind @ (ConstantKind::Global(_) | ConstantKind::Function(_)) => kind.clone(),
                _ => ConstantKind::Unsupported("an alias of a computed address"),
            };
        }
        Ok(())
    }
}

/// An integer of the given width from its words, least significant first.
pub fn integer(bits: u32, words: &[u64]) -> ConstantKind {
    let word = |index: u32| {
        let unused = ((index + 1) * 64).saturating_sub(bits);
        words.get(index as usize).map_or(0, |word| word & (u64::MAX >> unused))
    };
    if bits <= 64 {
        ConstantKind::Bits(word(0))
    } else {
        ConstantKind::WideBits((0..bits.div_ceil(64)).map(word).collect())
    }
}
