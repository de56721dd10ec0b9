//! The few attributes that matter, from groups or, in LLVM 3.2, from bit masks.

use rustc_hash::FxHashMap;

use super::Reader;
use super::stream::{Block, Stream, malformed};
use super::types::TypeIndex;
use crate::llvm::Function;
use crate::llvm::fault::{Result, fault};

#[derive(Default)]
pub struct Attributes {
    /// Hold an index in `groups`.
    group_ids: FxHashMap<u32, u32>,
    groups: Vec<Group>,
    lists: Vec<Vec<Group>>,
}

#[derive(Clone, Copy, Default)]
struct Group {
    /// 0 for the result, 1 and up for a parameter, or `FUNCTION`.
    subject: u32,
    always_inline: bool,
    is_unoptimized: bool,
    relaxed_math: bool,
    allows_mad: bool,
    no_alias: bool,
    /// Without a type of its own, such an attribute means the parameter's pointee.
    by_value: Option<Option<u64>>,
    struct_return: Option<Option<u64>>,
}

const MAD_KEY: &str = "less-precise-fpmad";

const FUNCTION: u32 = u32::MAX;

mod code {
    pub const MASKS: u64 = 1;
    pub const GROUP_IDS: u64 = 2;
    pub const GROUP: u64 = 3;
}

mod form {
    pub const FLAG: u64 = 0;
    pub const NUMBER: u64 = 1;
    pub const KEY: u64 = 3;
    pub const KEY_AND_VALUE: u64 = 4;
    pub const NO_TYPE: u64 = 5;
    pub const TYPE: u64 = 6;
    pub const RANGE: u64 = 7;
    pub const RANGES: u64 = 8;
}

mod key {
    pub const ALWAYS_INLINE: u64 = 2;
    pub const OPTIMIZE_NONE: u64 = 37;
    pub const BY_VALUE: u64 = 3;
    pub const NO_ALIAS: u64 = 9;
    pub const STRUCT_RETURN: u64 = 29;
    pub const BY_REFERENCE: u64 = 69;
}

impl Group {
    fn from_mask(subject: u32, mask: u64) -> Self {
        let bit = |index: u32| mask >> index & 1 == 1;
        let struct_return = bit(4).then_some(None);
        let no_alias = bit(6);
        let by_value = bit(7).then_some(None);
        let always_inline = bit(12);
        Self {
            subject,
            always_inline,
            is_unoptimized: false,
            relaxed_math: false,
            allows_mad: false,
            no_alias,
            by_value,
            struct_return,
        }
    }

    fn read_attribute(&mut self, stream: &mut Stream, form: u64) -> Result<()> {
        if let form::KEY | form::KEY_AND_VALUE = form {
            let key = take_string(stream, &["unsafe-fp-math", "approx-func-fp-math", MAD_KEY])?;
            let is_on = form == form::KEY_AND_VALUE && take_string(stream, &["true"])?.is_some();
            match key.filter(|_| is_on) {
                Some(MAD_KEY) => self.allows_mad = true,
                Some(_) => self.relaxed_math = true,
                None => {}
            }
            return Ok(());
        }
        let key = stream.field()?;
        let mut ty = None;
        match form {
            form::FLAG | form::NO_TYPE => {}
            form::NUMBER => stream.skip_fields(1)?,
            form::TYPE => ty = Some(stream.field()?),
            form::RANGE | form::RANGES => {
                let count = if form == form::RANGES { stream.field()? } else { 1 };
                let bits = stream.field()?;
                (0..count).try_for_each(|_| stream.skip_range(bits))?;
            }
            _ => return Err(fault!("the bitcode has an attribute of unknown form {form}")),
        }
        match key {
            key::OPTIMIZE_NONE => self.is_unoptimized = true,
            key::ALWAYS_INLINE => self.always_inline = true,
            key::NO_ALIAS => self.no_alias = true,
            key::BY_VALUE | key::BY_REFERENCE => self.by_value = Some(ty),
            key::STRUCT_RETURN => self.struct_return = Some(ty),
            _ => {}
        }
        Ok(())
    }
}

/// Takes a zero-terminated string, and returns whether it is one of `wanted`.
fn take_string(stream: &mut Stream, wanted: &[&'static str]) -> Result<Option<&'static str>> {
    let string = stream.rest().split(|&field| field == 0).next().unwrap_or_default();
    let found = wanted.iter().copied().find(|word| word.bytes().map(u64::from).eq(string.iter().copied()));
    stream.skip_fields(string.len() as u64 + 1).map(|()| found)
}

impl Reader<'_> {
    pub fn attribute_groups(&mut self, block: &mut Block) -> Result<()> {
        let Self { stream, attributes, .. } = self;
        while let Some(code) = stream.record(block)? {
            // Before LLVM 3.0 this block held types, among them an empty record with this code.
            if code == code::GROUP && !stream.rest().is_empty() {
                attributes.group_ids.insert(stream.small()?, attributes.groups.len() as u32);
                let mut group = Group { subject: stream.field()? as u32, ..Group::default() };
                while let Some(form) = stream.optional() {
                    group.read_attribute(stream, form)?;
                }
                attributes.groups.push(group);
            }
        }
        Ok(())
    }

    pub fn attribute_lists(&mut self, block: &mut Block) -> Result<()> {
        let Self { stream, attributes, .. } = self;
        while let Some(code) = stream.record(block)? {
            let mut list = Vec::new();
            while let Some(field) = stream.optional() {
                match code {
                    code::MASKS => list.push(Group::from_mask(field as u32, stream.field()?)),
                    code::GROUP_IDS => {
                        let index = attributes.group_ids.get(&(field as u32));
                        list.extend(index.map(|&index| attributes.groups[index as usize]));
                    }
                    _ => return Err(malformed("an attribute list has an unknown form")),
                }
            }
            attributes.lists.push(list);
        }
        Ok(())
    }

    /// Lists count from 1.
    pub fn apply_attributes(&mut self, list: u32, function: &mut Function, ty: TypeIndex) -> Result<()> {
        let Some(groups) = self.attributes.lists.get((list as usize).wrapping_sub(1)) else { return Ok(()) };
        self.stream.spend(groups.len() as u64)?;
        for group in groups {
            if group.subject == FUNCTION {
                function.always_inline |= group.always_inline;
                function.is_unoptimized |= group.is_unoptimized;
                function.relaxed_math |= group.relaxed_math;
                function.allows_mad |= group.allows_mad;
            } else if let Some(parameter) =
                function.parameters.get_mut((group.subject as usize).wrapping_sub(1))
            {
                let pointee = |stated: Option<u64>| match stated {
                    Some(number) => self.type_at(number).map(|ty| self.id(ty)),
                    None => self.pointee(self.parts(ty)[group.subject as usize]).map(|ty| self.id(ty)),
                };
                parameter.no_alias |= group.no_alias;
                parameter.by_value = group.by_value.map(pointee).transpose()?.or(parameter.by_value);
                parameter.struct_return =
                    group.struct_return.map(pointee).transpose()?.or(parameter.struct_return);
            }
        }
        Ok(())
    }
}
