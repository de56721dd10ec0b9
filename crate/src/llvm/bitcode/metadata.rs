//! Metadata. Nodes take consecutive ids in the order of their records, so a reference ahead needs no patching.

use super::Reader;
use super::stream::{Bits, Block, malformed};
use super::types::TypeIndex;
use crate::llvm::fault::Result;
use crate::llvm::metadata::{NamedList, Node, NodeKind};
use crate::llvm::{ConstId, ConstantKind, FuncId, MetaId, Name, Type};

#[derive(Default)]
pub struct Numbering<'a> {
    /// How many nodes the module has. The numbers from here on mean the nodes of the function in hand.
    module_nodes: u32,
    /// How far the ids of that function's nodes are from their numbers.
    function_shift: u32,
    /// By number, the keys of attachments.
    kinds: Vec<Name<'a>>,
    /// Until LLVM 3.6 a node held constants itself. Each needs an id after all the numbered ones.
    inline_constants: Vec<(MetaId, usize, ConstId)>,
}

mod code {
    pub const OLD_STRING: u64 = 1;
    pub const VALUE: u64 = 2;
    pub const NODE: u64 = 3;
    pub const NAME: u64 = 4;
    pub const DISTINCT_NODE: u64 = 5;
    pub const KIND: u64 = 6;
    pub const LOCATION: u64 = 7;
    pub const OLD_NODE: u64 = 8;
    pub const NAMED_NODE: u64 = 10;
    pub const ATTACHMENT: u64 = 11;
    pub const FILE: u64 = 16;
    pub const SUBPROGRAM: u64 = 21;
    pub const LEXICAL_BLOCK: u64 = 22;
    pub const LEXICAL_BLOCK_FILE: u64 = 23;
    pub const STRINGS: u64 = 35;
    pub const GLOBAL_ATTACHMENT: u64 = 36;
    pub const INDEX_OFFSET: u64 = 38;
    pub const INDEX: u64 = 39;
}

impl<'a> Reader<'a> {
    pub fn metadata(&mut self, block: &mut Block) -> Result<()> {
        let mut name = Name::default();
        while let Some(code) = self.stream.record(block)? {
            match code {
                code::NAME => name = self.stream.text(),
                code::NAMED_NODE => {
                    let nodes = self.stream.rest().iter().map(|&number| self.node_at(number)).collect();
                    let name = std::mem::take(&mut name);
                    let position = self.stream.position;
                    self.module.named_lists.push(NamedList { name, nodes, position });
                }
                code::KIND => self.attachment_kind()?,
                code::STRINGS => self.metadata_strings()?,
                code::GLOBAL_ATTACHMENT => {
                    let number = self.stream.field()?;
                    if let ConstantKind::Function(function) =
                        self.module.constants[self.constant_at(number)?].kind
                    {
                        self.attach(function)?;
                    }
                }
                code::INDEX_OFFSET | code::INDEX => {}
                _ => {
                    let kind = self.node(code)?;
                    self.add_node(kind);
                }
            }
        }
        Ok(())
    }

    pub fn add_node(&mut self, kind: NodeKind<'a>) -> MetaId {
        self.module.metadata.push(Node { kind, position: self.stream.position })
    }

    pub fn node_at(&self, number: u64) -> Option<MetaId> {
        let number = u32::try_from(number).ok().filter(|&number| number < 1 << 31)?;
        let is_local = number >= self.metadata.module_nodes;
        Some(MetaId::from_u32(if is_local { number + self.metadata.function_shift } else { number }))
    }

    /// Takes a field in which 0 means none.
    pub fn optional_node(&mut self) -> Result<Option<MetaId>> {
        Ok(self.stream.field()?.checked_sub(1).and_then(|number| self.node_at(number)))
    }

    fn node_after(&mut self, skipped: u64) -> Result<Option<MetaId>> {
        self.stream.skip_fields(skipped)?;
        self.optional_node()
    }

    fn node(&mut self, code: u64) -> Result<NodeKind<'a>> {
        Ok(match (code, self.stream.rest()) {
            (code::OLD_STRING, _) => NodeKind::String(self.stream.text()),
            (code::VALUE, &[_, value]) => self.constant_at(value).map_or(NodeKind::Other, NodeKind::Constant),
            (code::NODE | code::DISTINCT_NODE, operands) => NodeKind::Tuple(
                operands.iter().map(|operand| self.node_at(operand.checked_sub(1)?)).collect(),
            ),
            (code::OLD_NODE, _) if self.function.is_none() => NodeKind::Tuple(self.old_operands()?),
            (code::LOCATION, &[_, line, column, scope, ..]) => {
                NodeKind::Location { line: line as u32, column: column as u32, scope: self.node_at(scope) }
            }
            (code::FILE, _) => NodeKind::File { name: self.node_after(1)? },
            (code::LEXICAL_BLOCK | code::LEXICAL_BLOCK_FILE, _) => {
                NodeKind::Scope { file: self.node_after(2)?, signature: None }
            }
            (code::SUBPROGRAM, _) => {
                NodeKind::Scope { file: self.node_after(4)?, signature: self.node_after(1)? }
            }
            _ => self.type_node(code).unwrap_or(NodeKind::Other),
        })
    }

    fn old_operands(&mut self) -> Result<Vec<Option<MetaId>>> {
        let mut operands = Vec::new();
        while !self.stream.rest().is_empty() {
            let ty = self.ty()?;
            let number = self.stream.field()?;
            let is_node = self.is_metadata(ty);
            if !is_node && *self.shape(ty) != Type::Void {
                let place = (self.module.metadata.next_key(), operands.len(), self.constant_at(number)?);
                self.metadata.inline_constants.push(place);
            }
            operands.push(self.node_at(number).filter(|_| is_node));
        }
        Ok(operands)
    }

    pub fn is_metadata(&self, ty: TypeIndex) -> bool {
        matches!(self.shape(ty), Type::Other(spelling) if spelling == "metadata")
    }

    pub fn finish_module_metadata(&mut self) {
        self.metadata.module_nodes = self.module.metadata.len() as u32;
        for (node, index, constant) in std::mem::take(&mut self.metadata.inline_constants) {
            let operand = self.add_node(NodeKind::Constant(constant));
            if let NodeKind::Tuple(operands) = &mut self.module.metadata[node].kind {
                operands[index] = Some(operand);
            }
        }
    }

    pub fn begin_function_metadata(&mut self) {
        self.metadata.function_shift = self.module.metadata.len() as u32 - self.metadata.module_nodes;
    }

    /// The blob holds the strings' lengths, and from `offset` on their characters.
    fn metadata_strings(&mut self) -> Result<()> {
        let count = self.stream.field()?;
        let mut offset = self.stream.field()?;
        let blob = self.stream.blob;
        let mut lengths = Bits::new(blob);
        for _ in 0..count {
            let length = lengths.variable(6)?;
            let string = self.name_in(blob, offset, length)?;
            self.add_node(NodeKind::String(string));
            offset += length;
        }
        Ok(())
    }

    fn attachment_kind(&mut self) -> Result<()> {
        let number = self.stream.small()? as usize;
        if let Some(gap) = number.checked_sub(self.metadata.kinds.len()) {
            self.stream.spend(gap as u64)?;
            self.metadata.kinds.resize(number + 1, Name::default());
        }
        self.metadata.kinds[number] = self.stream.text();
        Ok(())
    }

    /// A record of odd length belongs to an instruction, and none of those is kept.
    pub fn attachments(&mut self, block: &mut Block) -> Result<()> {
        while let Some(code) = self.stream.record(block)? {
            if let (code::ATTACHMENT, 0, Some(function)) = (code, self.stream.rest().len() % 2, self.function)
            {
                self.attach(function)?;
            }
        }
        Ok(())
    }

    fn attach(&mut self, function: FuncId) -> Result<()> {
        while !self.stream.rest().is_empty() {
            let kind = self.stream.small()?;
            let number = self.stream.field()?;
            let attachment = self.metadata.kinds.get(kind as usize).cloned().zip(self.node_at(number));
            let attachment = attachment.ok_or_else(|| malformed("an attachment is of an unknown kind"))?;
            self.stream.spend(attachment.0.len() as u64)?;
            self.module.functions[function].attachments.push(attachment);
        }
        Ok(())
    }
}
