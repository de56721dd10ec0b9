//! The source's types, as debug information describes them in DWARF's terms.

use super::metadata::NodeKind;
use super::{ConstantKind, Function, MetaId, Module};
use crate::limits::MAX_NESTING;

/// A `DIBasicType`, `DIDerivedType`, `DICompositeType` or `DISubroutineType`.
#[derive(Default)]
pub struct DebugType {
    pub tag: Tag,
    pub name: Option<MetaId>,
    /// What this is an alias of, a pointer to, an array of, or for a member its type.
    pub base: Option<MetaId>,
    /// A tuple of a struct's members, an array's subranges, or a function's result and parameters.
    pub elements: Option<MetaId>,
    pub encoding: Option<Encoding>,
    pub(super) size: Amount,
    pub(super) offset: Amount,
    pub(super) flags: u64,
}

/// DWARF's tags, with those that lay out memory alike taken as one.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tag {
    Basic,
    Alias,
    Pointer,
    Array,
    Struct,
    Member,
    #[default]
    Other,
}

#[derive(Clone, Copy)]
pub enum Encoding {
    Signed,
    Unsigned,
    Float,
}

/// Older versions of LLVM write a number in place, and newer ones refer to a constant.
#[derive(Clone, Copy)]
pub enum Amount {
    Literal(u64),
    Node(Option<MetaId>),
}

/// A size or an offset of 0 is left out.
impl Default for Amount {
    fn default() -> Self {
        Self::Node(None)
    }
}

/// Each row has the spelling in text, the number in bitcode, and the meaning.
pub(super) type Table<T> = [(&'static str, u64, T)];

pub(super) const TAGS: &Table<Tag> = &[
    ("DW_TAG_array_type", 0x01, Tag::Array),
    ("DW_TAG_class_type", 0x02, Tag::Struct),
    ("DW_TAG_enumeration_type", 0x04, Tag::Alias),
    ("DW_TAG_member", 0x0d, Tag::Member),
    ("DW_TAG_pointer_type", 0x0f, Tag::Pointer),
    ("DW_TAG_structure_type", 0x13, Tag::Struct),
    ("DW_TAG_typedef", 0x16, Tag::Alias),
    ("DW_TAG_union_type", 0x17, Tag::Struct),
    ("DW_TAG_inheritance", 0x1c, Tag::Member),
    ("DW_TAG_base_type", 0x24, Tag::Basic),
    ("DW_TAG_const_type", 0x26, Tag::Alias),
    ("DW_TAG_volatile_type", 0x35, Tag::Alias),
    ("DW_TAG_restrict_type", 0x37, Tag::Alias),
    ("DW_TAG_atomic_type", 0x47, Tag::Alias),
];

pub(super) const ENCODINGS: &Table<Encoding> = &[
    ("DW_ATE_boolean", 2, Encoding::Unsigned),
    ("DW_ATE_float", 4, Encoding::Float),
    ("DW_ATE_signed", 5, Encoding::Signed),
    ("DW_ATE_signed_char", 6, Encoding::Signed),
    ("DW_ATE_unsigned", 7, Encoding::Unsigned),
    ("DW_ATE_unsigned_char", 8, Encoding::Unsigned),
];

const VECTOR: u64 = 1 << 11;
const STATIC_MEMBER: u64 = 1 << 12;
const BIT_FIELD: u64 = 1 << 19;

pub(super) fn flag_named(name: &str) -> u64 {
    match name {
        "DIFlagVector" => VECTOR,
        "DIFlagStaticMember" => STATIC_MEMBER,
        "DIFlagBitField" => BIT_FIELD,
        _ => 0,
    }
}

pub(super) fn by_name<T: Copy>(table: &Table<T>, name: &str) -> Option<T> {
    table.iter().find(|row| row.0 == name).map(|row| row.2)
}

pub(super) fn by_number<T: Copy>(table: &Table<T>, number: u64) -> Option<T> {
    table.iter().find(|row| row.1 == number).map(|row| row.2)
}

impl DebugType {
    pub fn is_vector(&self) -> bool {
        self.flags & VECTOR != 0
    }

    pub fn is_static(&self) -> bool {
        self.flags & STATIC_MEMBER != 0
    }

    pub fn is_bit_field(&self) -> bool {
        self.flags & BIT_FIELD != 0
    }

    pub fn size_in_bits(&self, module: &Module) -> Option<u64> {
        module.amount(self.size)
    }

    pub fn offset_in_bits(&self, module: &Module) -> Option<u64> {
        module.amount(self.offset)
    }
}

impl Module<'_> {
    /// The types of the function's parameters as the source has them. Without `-g` there are none.
    pub fn debug_parameters(&self, function: &Function) -> &[Option<MetaId>] {
        let subprogram = function.attachments.iter().find(|(key, _)| key == "dbg").map(|&(_, node)| node);
        let &NodeKind::Scope { signature, .. } = self.node_kind(subprogram) else { return &[] };
        let types = self.debug_list(self.debug_type(signature).and_then(|signature| signature.elements));
        // The result comes first.
        types.get(1..).unwrap_or_default()
    }

    pub fn debug_type(&self, node: Option<MetaId>) -> Option<&DebugType> {
        let NodeKind::Type(ty) = self.node_kind(node) else { return None };
        Some(ty)
    }

    /// Looks through typedefs, qualifiers and enums.
    pub fn underlying_type(&self, mut node: Option<MetaId>) -> Option<&DebugType> {
        for _ in 0..MAX_NESTING {
            let ty = self.debug_type(node)?;
            if ty.tag != Tag::Alias {
                return Some(ty);
            }
            node = ty.base;
        }
        None
    }

    pub fn debug_list(&self, node: Option<MetaId>) -> &[Option<MetaId>] {
        let NodeKind::Tuple(operands) = self.node_kind(node) else { return &[] };
        operands
    }

    pub fn debug_string(&self, node: Option<MetaId>) -> &str {
        let NodeKind::String(string) = self.node_kind(node) else { return "" };
        string
    }

    /// An array's lengths, if it has some and all are known.
    pub fn debug_lengths(&self, array: &DebugType) -> Option<Vec<u32>> {
        let length = |&subrange: &Option<MetaId>| {
            let &NodeKind::Subrange { count } = self.node_kind(subrange) else { return None };
            // A flexible array has a count of -1.
            let count = self.amount(count)?;
            if count == u64::MAX { Some(0) } else { u32::try_from(count).ok() }
        };
        let subranges = Some(self.debug_list(array.elements)).filter(|subranges| !subranges.is_empty())?;
        subranges.iter().map(length).collect()
    }

    fn amount(&self, amount: Amount) -> Option<u64> {
        let node = match amount {
            Amount::Literal(number) => return Some(number),
            Amount::Node(None) => return Some(0),
            Amount::Node(node) => node,
        };
        let &NodeKind::Constant(constant) = self.node_kind(node) else { return None };
        match self.constants[constant].kind {
            ConstantKind::Zero => Some(0),
            ConstantKind::Bits(number) => Some(number),
            _ => None,
        }
    }
}
