//! Reads bitcode from LLVM 3.2 on, raw or in its wrapper, into the same model as the text reader.

mod attributes;
mod body;
mod constants;
mod debug_types;
mod globals;
mod instructions;
mod metadata;
mod operations;
mod stream;
mod types;

use rustc_hash::FxHashMap;

use super::fault::{Result, fault, require};
use super::reach::{Bodies, Reach};
use super::{FuncId, Module, Name, Operand};
use crate::Diagnostic;
use stream::{Block, Entry, Stream, malformed};
use types::TypeIndex;

pub fn read_bitcode(bytes: &[u8], wanted: Bodies) -> std::result::Result<Module<'_>, Diagnostic> {
    let mut reader = Reader {
        stream: Stream::new(unwrap(bytes).map_err(|fault| Diagnostic::error(fault.message))?),
        module: Module::default(),
        version: 0,
        strings: &[],
        types: Vec::new(),
        values: Vec::new(),
        attributes: Default::default(),
        globals: Default::default(),
        metadata: Default::default(),
        body: Default::default(),
        function: None,
    };
    match reader.file(wanted) {
        Ok(()) => Ok(reader.module),
        Err(fault) => {
            let function = reader.function.map(|function| &*reader.module.functions[function].name);
            Err(fault.report(&reader.module, reader.stream.position, function))
        }
    }
}

/// The bitstream, after the header that RenderScript and Darwin put before it.
fn unwrap(bytes: &[u8]) -> Result<&[u8]> {
    const WRAPPER: u32 = 0x0B17_C0DE;
    const RENDERSCRIPT_HEADER_BYTES: u32 = 28;
    let word = |index: usize| bytes.as_chunks().0.get(index).map_or(0, |&word| u32::from_le_bytes(word));
    if word(0) != WRAPPER {
        return Ok(bytes);
    }
    let offset = word(2);
    let size = word(3);
    let api = word(5);
    require!(
        offset < RENDERSCRIPT_HEADER_BYTES || !matches!(api, 1..16),
        "this is RenderScript bitcode for API level {api}; only API 16 and later is supported"
    );
    let payload = bytes.get(offset as usize..).and_then(|rest| rest.get(..size as usize));
    let payload = payload.ok_or_else(|| fault!("the bitcode is cut short"))?;
    if payload.starts_with(b"BC\xc0\xde") {
        Ok(payload)
    } else {
        Err(malformed("the wrapper holds something else"))
    }
}

mod block {
    pub const BLOCK_INFO: u64 = 0;
    pub const MODULE: u64 = 8;
    pub const ATTRIBUTE_LISTS: u64 = 9;
    pub const ATTRIBUTE_GROUPS: u64 = 10;
    pub const CONSTANTS: u64 = 11;
    pub const FUNCTION: u64 = 12;
    pub const VALUE_NAMES: u64 = 14;
    pub const METADATA: u64 = 15;
    pub const ATTACHMENTS: u64 = 16;
    pub const TYPES: u64 = 17;
    pub const METADATA_KINDS: u64 = 22;
    pub const STRING_TABLE: u64 = 23;
}

struct Reader<'a> {
    stream: Stream<'a>,
    module: Module<'a>,
    /// From 1 on, operands count back from their instruction. From 2 on, global names are in `strings`.
    version: u64,
    strings: &'a [u8],
    types: Vec<types::FileType>,
    /// By the numbers that records use: the module's values, then those of the function in hand.
    values: Vec<Value>,
    attributes: attributes::Attributes,
    globals: globals::Unfinished,
    metadata: metadata::Numbering<'a>,
    body: body::Body,
    function: Option<FuncId>,
}

#[derive(Clone, Copy)]
struct Value {
    operand: Operand,
    ty: TypeIndex,
}

impl<'a> Reader<'a> {
    fn file(&mut self, wanted: Bodies) -> Result<()> {
        self.stream.bits.offset = 32;
        let mut module = None;
        while let Some(mut block) = self.stream.outer_block()? {
            match block.id {
                block::MODULE => {
                    require!(module.replace(block).is_none(), "the bitcode holds more than one module");
                }
                block::STRING_TABLE | block::BLOCK_INFO => self.inner_block(&mut block)?,
                _ => {}
            }
        }
        self.module(
            &mut module.ok_or_else(|| fault!("the bitcode is cut short, or holds no module"))?,
            wanted,
        )
    }

    fn module(&mut self, block: &mut Block, wanted: Bodies) -> Result<()> {
        // Bodies are read last, because old files put the names of functions after them.
        let mut bodies = Vec::new();
        self.stream.enter(block)?;
        while let Some(entry) = self.stream.entry(block)? {
            match entry {
                Entry::Record(code) => self.module_record(code)?,
                Entry::Block(body) if body.id == block::FUNCTION => bodies.push(body),
                Entry::Block(mut inner) => self.inner_block(&mut inner)?,
            }
        }
        let definitions = self.finish_globals()?;
        self.finish_module_metadata();
        if bodies.len() != definitions.len() {
            return Err(malformed("the functions and their bodies differ in number"));
        }
        let mut unread: FxHashMap<FuncId, (Block, TypeIndex)> = definitions
            .into_iter()
            .zip(bodies)
            .map(|((function, ty), body)| (function, (body, ty)))
            .collect();
        let mut reach = Reach::new(&self.module, wanted);
        while let Some(function) = reach.next(&self.module) {
            if let Some((mut body, ty)) = unread.remove(&function) {
                self.body(&mut body, function, ty)?;
            }
        }
        self.module.infer_data_layout()
    }

    fn inner_block(&mut self, block: &mut Block) -> Result<()> {
        let read = match (block.id, self.function) {
            (block::CONSTANTS, _) => Self::constants,
            (block::METADATA | block::METADATA_KINDS, _) => Self::metadata,
            (block::VALUE_NAMES, _) => Self::value_names,
            (block::ATTACHMENTS, Some(_)) => Self::attachments,
            (block::TYPES, None) => Self::type_table,
            (block::ATTRIBUTE_LISTS, None) => Self::attribute_lists,
            (block::ATTRIBUTE_GROUPS, None) => Self::attribute_groups,
            (block::STRING_TABLE, None) => Self::string_table,
            (block::BLOCK_INFO, None) => {
                |reader: &mut Self, block: &mut Block| reader.stream.block_info(block)
            }
            _ => return Ok(()),
        };
        self.stream.enter(block)?;
        read(self, block)
    }

    fn string_table(&mut self, block: &mut Block) -> Result<()> {
        while self.stream.record(block)?.is_some() {
            self.strings = self.stream.blob;
        }
        Ok(())
    }

    fn name_in(&mut self, table: &'a [u8], offset: u64, length: u64) -> Result<Name<'a>> {
        self.stream.spend(length)?;
        if offset.saturating_add(length) > table.len() as u64 {
            return Err(malformed("a name lies outside its table, which may be cut off"));
        }
        Ok(super::decode_name(&table[offset as usize..][..length as usize]))
    }

    fn value_at(&self, number: u64) -> Result<Value> {
        let value = usize::try_from(number).ok().and_then(|number| self.values.get(number));
        value.copied().ok_or_else(|| malformed("a value does not exist"))
    }
}
