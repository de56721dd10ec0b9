//! RenderScript's own operations. Each takes an allocation's handle, and lasts until that is traced to its global.

use crate::DataType;
use crate::ir::Op;

/// In the order of `ScalarType`.
pub const CELL_SCALARS: [&str; 11] =
    ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "half", "float", "double"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accessor {
    /// The bytes of a cell, and the three dimensions.
    Layout,
    /// What `ForEachArgument::Pixels` holds.
    Pixels,
    /// What `ForEachArgument::Planes` holds.
    Planes,
    /// The address of the first plane of a YUV allocation.
    Luma,
    /// The address of the first cell, with the type of the cells if the call names one.
    Cells(Option<DataType>),
}

// An operation's number is one of these, or a cell's lanes above the low byte and its scalar in it.
const LAYOUT: u32 = 0;
const UNTYPED_CELLS: u32 = 1;
const PIXELS: u32 = 2;
const PLANES: u32 = 3;
const LUMA: u32 = 4;

impl Accessor {
    pub fn op(self) -> Op {
        Op::Dialect(match self {
            Self::Layout => LAYOUT,
            Self::Pixels => PIXELS,
            Self::Planes => PLANES,
            Self::Luma => LUMA,
            Self::Cells(None) => UNTYPED_CELLS,
            Self::Cells(Some(cell)) => cell.lanes << 8 | cell.scalar as u32,
        })
    }

    pub fn of(op: Op) -> Option<Self> {
        let Op::Dialect(number) = op else { return None };
        Some(match number {
            LAYOUT => Self::Layout,
            PIXELS => Self::Pixels,
            PLANES => Self::Planes,
            LUMA => Self::Luma,
            UNTYPED_CELLS => Self::Cells(None),
            _ => {
                let scalar = DataType::parse(CELL_SCALARS[usize::from(number as u8)])?;
                Self::Cells(Some(DataType { lanes: number >> 8, ..scalar }))
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_accessor_survives_being_an_operation() {
        let cells = CELL_SCALARS.map(|scalar| Accessor::Cells(DataType::parse(&format!("{scalar}3"))));
        for accessor in cells.into_iter().chain([
            Accessor::Layout,
            Accessor::Pixels,
            Accessor::Planes,
            Accessor::Luma,
            Accessor::Cells(None),
        ]) {
            assert_eq!(Accessor::of(accessor.op()), Some(accessor));
        }
    }
}
