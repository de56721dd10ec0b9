//! Metadata, in today's syntax and in that of LLVM 3.5 and before, where each node has the type `metadata`.

use cranelift_entity::EntityRef;

use super::Parser;
use super::lexer::{Kind, Symbol, Token};
use crate::llvm::fault::Result;
use crate::llvm::metadata::{NamedList, Node, NodeKind};
use crate::llvm::{DebugType, MetaId, Position, Tag};

impl<'a> Parser<'a> {
    /// `!0 = ...` or `!name = !{...}`
    pub fn metadata_definition(&mut self) -> Result<()> {
        let name = self.advance();
        self.expect(b'=')?;
        if let Symbol::Number(_) = name.symbol() {
            let id = self.numbered_node(name, true)?;
            self.module.metadata[id] = Node { kind: self.node()?, position: name.start };
            return Ok(());
        }
        let position = name.start;
        let name = name.name();
        let mut nodes = self.tuple()?;
        // A list that is stated twice grows.
        let lists = &mut self.module.named_lists;
        let index = self.lists.mention(Symbol::Name(name.clone()), position, lists.len()).id;
        match lists.get_mut(index as usize) {
            Some(list) => list.nodes.append(&mut nodes),
            None => lists.push(NamedList { name, nodes, position }),
        }
        Ok(())
    }

    /// `!key !0`
    pub fn attachment(&mut self) -> Result<(Token<'a>, MetaId)> {
        let key = self.take(Kind::Metadata, "metadata such as `!dbg`")?;
        let node =
            if self.token.kind == Kind::Metadata || self.at(b'!') { self.metadata_operand()? } else { None };
        Ok((key, node.ok_or_else(|| self.expected("a metadata node"))?))
    }

    pub fn metadata_operand(&mut self) -> Result<Option<MetaId>> {
        self.eat_word("metadata");
        let position = self.token.start;
        let kind = match (self.token.kind, self.token.text.as_bytes()) {
            (Kind::Word, b"null") => {
                self.advance();
                return Ok(None);
            }
            (Kind::Metadata, [b'0'..=b'9', ..]) => {
                let name = self.advance();
                return self.numbered_node(name, false).map(Some);
            }
            (Kind::Metadata | Kind::String, [b'"', ..]) => NodeKind::String(self.advance().name()),
            (Kind::Metadata | Kind::Mark(b'!'), _) | (Kind::Word, b"distinct") => self.nested(Self::node)?,
            _ => NodeKind::Constant(self.typed_constant()?),
        };
        Ok(Some(self.add_node(kind, position)))
    }

    fn add_node(&mut self, kind: NodeKind<'a>, position: Position) -> MetaId {
        self.module.metadata.push(Node { kind, position })
    }

    fn numbered_node(&mut self, name: Token<'a>, defines: bool) -> Result<MetaId> {
        let fresh = self.module.metadata.next_key();
        let entry = self.nodes.mention(name.symbol(), name.start, fresh.index());
        if defines {
            entry.define(name)?;
        }
        let id = entry.id();
        Ok(if id == fresh { self.add_node(NodeKind::Other, name.start) } else { id })
    }

    fn node(&mut self) -> Result<NodeKind<'a>> {
        self.advance_if(matches!(self.word(), "distinct" | "metadata"));
        if self.token.kind != Kind::Metadata {
            return self.tuple().map(NodeKind::Tuple);
        }
        let mut kind = match self.advance().text {
            "DILocation" | "MDLocation" => NodeKind::Location { line: 0, column: 0, scope: None },
            "DISubprogram" | "DILexicalBlock" | "DILexicalBlockFile" => {
                NodeKind::Scope { file: None, signature: None }
            }
            "DIFile" => NodeKind::File { name: None },
            "DIBasicType" => NodeKind::Type(Box::new(DebugType { tag: Tag::Basic, ..DebugType::default() })),
            "DIDerivedType" | "DICompositeType" | "DISubroutineType" => NodeKind::Type(Box::default()),
            "DISubrange" => NodeKind::Subrange { count: Default::default() },
            _ => NodeKind::Other,
        };
        if !self.at(b'(') {
            return Err(self.expected("`(`"));
        }
        let open = (self.lexer, self.token);
        if !matches!(kind, NodeKind::Other) {
            self.debug_fields(&mut kind)?;
            (self.lexer, self.token) = open;
        }
        self.skip_group(b'(', b')')?;
        Ok(kind)
    }

    /// Reads the fields that `kind` has room for.
    fn debug_fields(&mut self, kind: &mut NodeKind) -> Result<()> {
        self.advance();
        while !self.at(b')') && self.token.kind != Kind::End {
            self.skip_group(b'(', b')')?;
            let field = self.advance();
            match (field.kind, field.text, &mut *kind) {
                (Kind::Label, "line", NodeKind::Location { line: number, .. })
                | (Kind::Label, "column", NodeKind::Location { column: number, .. }) => {
                    *number = self.unsigned()?
                }
                (Kind::Label, "scope", NodeKind::Location { scope: node, .. })
                | (Kind::Label, "file", NodeKind::Scope { file: node, .. })
                | (Kind::Label, "type", NodeKind::Scope { signature: node, .. })
                | (Kind::Label, "filename", NodeKind::File { name: node }) => {
                    *node = self.metadata_operand()?
                }
                (Kind::Label, "count", NodeKind::Subrange { count }) => *count = self.amount()?,
                (Kind::Label, label, NodeKind::Type(ty)) => self.type_field(label, ty)?,
                (Kind::Mark(b')'), ..) => break,
                _ => {}
            }
        }
        Ok(())
    }

    /// `!{...}`
    fn tuple(&mut self) -> Result<Vec<Option<MetaId>>> {
        self.expect(b'!')?;
        self.expect(b'{')?;
        let mut operands = Vec::new();
        self.list(b'}', &mut |parser| parser.metadata_operand().map(|operand| operands.push(operand)))?;
        Ok(operands)
    }
}
