//! The one way to read metadata: a forward cursor over a named list or over one node's operands.

use std::fmt::Display;
use std::rc::Rc;

use super::metadata::NodeKind;
use super::{ConstantKind, FuncId, Function, MetaId, Module, Position, Type};
use crate::Diagnostic;

/// Past the end, a quiet cursor reads `None` and a strict one fails. Each read consumes one operand.
#[derive(Clone)]
pub struct Cursor<'m> {
    module: &'m Module<'m>,
    label: Rc<str>,
    /// Which node of the labelled list this is.
    node: Option<usize>,
    operands: Option<&'m [Option<MetaId>]>,
    position: Option<Position>,
    next: usize,
    quiet: bool,
}

impl Module<'_> {
    /// A quiet cursor over the list `!name`, which is empty if there is none.
    pub fn named(&self, name: &str) -> Cursor<'_> {
        let list = self.named_lists.iter().find(|list| list.name == name);
        Cursor {
            operands: list.map(|list| &*list.nodes),
            position: list.map(|list| list.position),
            ..Cursor::new(self, name.into(), None).quiet()
        }
    }

    /// A strict cursor over the function's `!name` node, which may be absent.
    pub fn attachment(&self, function: &Function, name: &str) -> Cursor<'_> {
        let node = function.attachments.iter().find(|(key, _)| key == name).map(|&(_, node)| node);
        Cursor::new(self, name.into(), node)
    }
}

impl<'m> Cursor<'m> {
    fn new(module: &'m Module<'m>, label: Rc<str>, node: Option<MetaId>) -> Self {
        let operands = match module.node_kind(node) {
            NodeKind::Tuple(operands) => Some(&**operands),
            _ => None,
        };
        let position = operands.and(node).map(|node| module.metadata[node].position);
        Self { module, label, node: None, operands, position, next: 0, quiet: false }
    }

    pub fn is_present(&self) -> bool {
        self.operands.is_some()
    }

    pub fn at_end(&self) -> bool {
        self.remaining() == 0
    }

    pub fn remaining(&self) -> usize {
        self.operands.map_or(0, |operands| operands.len() - self.next)
    }

    pub fn quiet(self) -> Self {
        Self { quiet: true, ..self }
    }

    pub fn strict(self) -> Self {
        Self { quiet: false, ..self }
    }

    /// A strict cursor over the next operand, which is absent unless that is a node.
    pub fn descend(&mut self) -> Result<Cursor<'m>, Diagnostic> {
        let node = self.node.or(Some(self.next));
        let child = Self::new(self.module, self.label.clone(), self.take("a node")?.flatten());
        Ok(Self { node, position: child.position.or(self.position), ..child })
    }

    /// Zero-extends an integer of any width.
    pub fn integer(&mut self) -> Result<Option<u64>, Diagnostic> {
        let Some(operand) = self.take("an integer")? else { return Ok(None) };
        if let &NodeKind::Constant(constant) = self.module.node_kind(operand) {
            let constant = &self.module.constants[constant];
            match (&self.module.types[constant.ty], &constant.kind) {
                (Type::Int(_), ConstantKind::Zero) => return Ok(Some(0)),
                (Type::Int(_), ConstantKind::Bits(bits)) => return Ok(Some(*bits)),
                (_, ConstantKind::WideBits(words)) if words[1..].iter().all(|&word| word == 0) => {
                    return Ok(Some(words[0]));
                }
                _ => {}
            }
        }
        Err(self.error("expected an integer"))
    }

    /// An operand of another kind reads as the empty string.
    pub fn string(&mut self) -> Result<Option<&'m str>, Diagnostic> {
        Ok(self.take("a string")?.map(|operand| match self.module.node_kind(operand) {
            NodeKind::String(string) => &**string,
            _ => "",
        }))
    }

    /// An operand of another kind reads as `None`.
    pub fn function(&mut self) -> Result<Option<FuncId>, Diagnostic> {
        let module = self.module;
        let &NodeKind::Constant(constant) = module.node_kind(self.take("a function")?.flatten()) else {
            return Ok(None);
        };
        Ok(match module.constants[module.without_bitcasts(constant)].kind {
            ConstantKind::Function(function) => Some(function),
            _ => None,
        })
    }

    /// All the remaining operands, each read as by `string`.
    pub fn strings(&mut self) -> Vec<&'m str> {
        (0..self.remaining()).filter_map(|_| self.string().ok()?).collect()
    }

    /// An error about the operand last read, or about the whole node before any read.
    pub fn error(&self, message: impl Display) -> Diagnostic {
        self.error_about(self.next.checked_sub(1), &message)
    }

    fn error_about(&self, operand: Option<usize>, message: &dyn Display) -> Diagnostic {
        let node = self.node.map(|index| format!(", node {index}")).unwrap_or_default();
        let operand = operand.map(|index| format!(", operand {index}")).unwrap_or_default();
        Diagnostic {
            ir: self.position.map(|position| self.module.position(position)),
            ..Diagnostic::error(format!("metadata `!{}`{node}{operand}: {message}", self.label))
        }
    }

    fn take(&mut self, wanted: &str) -> Result<Option<Option<MetaId>>, Diagnostic> {
        let Some(&operand) = self.operands.and_then(|operands| operands.get(self.next)) else {
            let cause = if self.is_present() { "the node ends" } else { "there is no such node" };
            let missing =
                || self.error_about(Some(self.next), &format_args!("expected {wanted}, but {cause}"));
            return if self.quiet { Ok(None) } else { Err(missing()) };
        };
        self.next += 1;
        Ok(Some(operand))
    }
}
