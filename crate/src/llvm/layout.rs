//! Sizes, alignments and field offsets, worked out once for each type from the module's data layout.

use super::fault::{Result, fault, require};
use super::{Module, Type, TypeId};
use crate::limits::{MAX_ALIGNMENT, MAX_LAYOUT_RULES, MAX_NESTING, MAX_TYPE_BYTES};

impl Module<'_> {
    /// The distance between neighbours in an array. Zero for a type without a size.
    pub fn size_of(&self, ty: TypeId) -> u64 {
        self.layouts[ty].store_size.next_multiple_of(self.align_of(ty).into())
    }

    /// How many bytes a store writes.
    pub fn store_size_of(&self, ty: TypeId) -> u64 {
        self.layouts[ty].store_size
    }

    pub fn align_of(&self, ty: TypeId) -> u32 {
        self.layouts[ty].align
    }

    pub fn field_offset(&self, ty: TypeId, field: usize) -> u64 {
        self.layouts[ty].field_offsets[field]
    }

    /// False for `void`, functions, opaque structs and whatever holds one.
    pub fn is_sized(&self, ty: TypeId) -> bool {
        self.layouts[ty].sized
    }

    pub fn pointer_bits(&self, address_space: u32) -> u32 {
        self.data_layout.pointer(address_space).bits
    }

    /// The width of a number, a pointer or a vector of them.
    pub(super) fn bits_of(&self, ty: &Type) -> Option<u32> {
        Some(match *ty {
            Type::Int(bits) => bits,
            Type::Pointer { address_space, .. } => self.pointer_bits(address_space),
            Type::Vector { element, lanes } => self.bits_of(&self.types[element])? * lanes,
            _ => ty.float_bits()?,
        })
    }

    pub(super) fn set_data_layout(&mut self, text: &str) -> Result<()> {
        self.data_layout = DataLayout::parse(text)?;
        for ty in self.types.keys() {
            self.layouts[ty] = self.lay_out(&self.types[ty])?;
        }
        Ok(())
    }

    /// As LLVM's tools do, takes SPIR's own layout when the module has that triple and states none.
    pub(super) fn infer_data_layout(&mut self) -> Result<()> {
        if !self.data_layout.rules.is_empty() {
            return Ok(());
        }
        match self.triple.split('-').next() {
            Some("spir" | "spirv32") => self.set_data_layout("p:32:32-i64:64"),
            Some("spir64" | "spirv64") => self.set_data_layout("i64:64"),
            _ => Ok(()),
        }
    }

    pub(super) fn lay_out(&self, ty: &Type) -> Result<Layout> {
        let rules = &self.data_layout;
        let mut layout = Layout { store_size: 0, align: 1, sized: true, depth: 0, field_offsets: Vec::new() };
        match ty {
            Type::Array { element, length } => {
                layout.include(&self.layouts[*element]);
                layout.store_size = self.size_of(*element).saturating_mul(*length);
                layout.align = self.align_of(*element);
            }
            Type::Struct { fields, packed, .. } => {
                for &field in fields {
                    let align = if *packed { 1 } else { self.align_of(field) };
                    let offset = layout.store_size.next_multiple_of(align.into());
                    layout.include(&self.layouts[field]);
                    layout.field_offsets.push(offset);
                    layout.store_size = (offset + self.size_of(field)).min(MAX_TYPE_BYTES + 1);
                    layout.align = layout.align.max(align);
                }
                layout.store_size = layout.store_size.next_multiple_of(layout.align.into());
                if !packed {
                    layout.align = layout.align.max(rules.find(b'a', 0).map_or(1, |rule| rule.align));
                }
            }
            Type::Function { result, parameters, .. } => {
                parameters.iter().chain([result]).for_each(|&part| layout.include(&self.layouts[part]));
                layout.sized = false;
            }
            Type::Pointer { address_space, .. } => layout.set(rules.pointer(*address_space)),
            Type::Target { .. } => layout.set(rules.pointer(0)),
            Type::Int(bits) => layout.set(rules.integer(*bits)),
            _ => match self.bits_of(ty) {
                Some(bits) if matches!(ty, Type::Vector { .. }) => layout.set(rules.or_natural(b'v', bits)),
                Some(bits) => layout.set(rules.or_natural(b'f', bits)),
                None => layout.sized = false,
            },
        }
        require!(layout.depth <= MAX_NESTING, "types nest deeper than the limit of {MAX_NESTING}");
        require!(
            layout.store_size <= MAX_TYPE_BYTES,
            "a type is larger than the limit of {MAX_TYPE_BYTES} bytes"
        );
        Ok(layout)
    }
}

pub struct Layout {
    store_size: u64,
    align: u32,
    sized: bool,
    depth: u32,
    field_offsets: Vec<u64>,
}

impl Layout {
    fn include(&mut self, part: &Layout) {
        self.sized &= part.sized;
        self.depth = self.depth.max(part.depth + 1);
    }

    fn set(&mut self, rule: Rule) {
        self.store_size = rule.bits.div_ceil(8).into();
        self.align = rule.align;
    }
}

/// What a `target datalayout` string says.
#[derive(Default)]
pub struct DataLayout {
    rules: Vec<Rule>,
    pub stack_address_space: u32,
}

#[derive(Clone, Copy)]
struct Rule {
    /// The letter that starts the rule.
    class: u8,
    /// The address space of a pointer, or else the width.
    key: u32,
    bits: u32,
    align: u32,
}

const DEFAULT_RULES: [Rule; 5] =
    [Rule::new(b'p', 0, 64, 8), Rule::int(8, 1), Rule::int(16, 2), Rule::int(32, 4), Rule::int(64, 4)];

impl Rule {
    const fn new(class: u8, key: u32, bits: u32, align: u32) -> Self {
        Self { class, key, bits, align }
    }

    const fn int(bits: u32, align: u32) -> Self {
        Self::new(b'i', bits, bits, align)
    }

    /// Reads `p1:32:32`, `i64:64` and their kin.
    fn parse(class: u8, fields: &str) -> Option<Self> {
        let mut numbers =
            fields.split(':').map(|field| if field.is_empty() { Some(0) } else { field.parse().ok() });
        let key: u32 = numbers.next()??;
        let bits = if class == b'p' { numbers.next()?.filter(|bits| matches!(bits, 8..=256))? } else { key };
        let align = (numbers.next()?? / 8).max(1);
        (align.is_power_of_two() && align <= MAX_ALIGNMENT).then_some(Self { class, key, bits, align })
    }
}

impl DataLayout {
    fn parse(text: &str) -> Result<Self> {
        let mut layout = Self::default();
        for part in text.split('-') {
            let malformed =
                || fault!("the data layout has a malformed part, `{}`", super::position::shorten(part));
            match part.bytes().next() {
                Some(b'E') => return Err(fault!("big-endian modules are not supported")),
                Some(b'A') => layout.stack_address_space = part[1..].parse().map_err(|_| malformed())?,
                Some(class @ (b'p' | b'i' | b'f' | b'v' | b'a')) if layout.rules.len() < MAX_LAYOUT_RULES => {
                    layout.rules.push(Rule::parse(class, &part[1..]).ok_or_else(malformed)?);
                }
                None | Some(b'e' | b'm' | b'n' | b's' | b'F' | b'G' | b'P' | b'S') => {}
                Some(_) => return Err(malformed()),
            }
        }
        Ok(layout)
    }

    /// Those that override others come first.
    fn all(&self, class: u8) -> impl Iterator<Item = Rule> {
        self.rules.iter().rev().chain(&DEFAULT_RULES).copied().filter(move |rule| rule.class == class)
    }

    fn find(&self, class: u8, key: u32) -> Option<Rule> {
        self.all(class).find(|rule| rule.key == key)
    }

    fn pointer(&self, address_space: u32) -> Rule {
        self.find(b'p', address_space).or_else(|| self.find(b'p', 0)).unwrap_or(DEFAULT_RULES[0])
    }

    /// An integer is aligned as the next wider one with a rule, or else as the widest.
    fn integer(&self, bits: u32) -> Rule {
        let nearest = self.all(b'i').min_by_key(|rule| (rule.bits < bits, rule.bits.abs_diff(bits)));
        Rule::int(bits, nearest.map_or(1, |rule| rule.align))
    }

    fn or_natural(&self, class: u8, bits: u32) -> Rule {
        self.find(class, bits).unwrap_or(Rule::new(class, bits, bits, bits.div_ceil(8).next_power_of_two()))
    }
}

/// Checks an alignment that the module states. Old modules write 0 for none.
pub fn alignment(bytes: u64) -> Result<Option<u32>> {
    let valid = bytes == 0 || bytes.is_power_of_two() && bytes <= MAX_ALIGNMENT.into();
    require!(valid, "an alignment must be a power of two up to {MAX_ALIGNMENT}, not {bytes}");
    Ok((bytes != 0).then_some(bytes as u32))
}
