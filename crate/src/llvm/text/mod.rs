//! Reads textual IR, from LLVM 3 on, in one pass. Whatever is used before its definition gets its id at once and
//! its meaning later.

mod attributes;
mod body;
mod constants;
mod globals;
mod instructions;
mod lexer;
mod metadata;
mod numbers;
mod operations;
mod tokens;
mod types;

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;

use super::constants::Alias;
use super::fault::{Result, fault};
use super::{FuncId, Module, Name, Position};
use crate::Diagnostic;
use attributes::FunctionAttributes;
use lexer::{Kind, Lexer, Symbol, Token};

/// Reads text without verifying it.
pub fn read_text(text: &str) -> std::result::Result<Module<'_>, Diagnostic> {
    let text = text.trim_start_matches('\u{feff}');
    let mut parser = Parser::new(text);
    match parser.entities().and_then(|()| parser.finish()) {
        Ok(()) => Ok(parser.module),
        Err(fault) => Err(fault.report(&parser.module, parser.token.start, parser.function_name.as_deref())),
    }
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    token: Token<'a>,
    depth: u32,
    module: Module<'a>,
    types: types::TypeTable<'a>,
    /// Hold a `ConstId`.
    globals: Symbols<'a>,
    aliases: Vec<Alias>,
    /// Hold a `MetaId`.
    nodes: Symbols<'a>,
    /// Hold an index in `Module::named_lists`.
    lists: Symbols<'a>,
    attribute_groups: FxHashMap<u32, FunctionAttributes>,
    attribute_uses: Vec<(FuncId, u32)>,
    function_name: Option<Name<'a>>,
    body: body::Body<'a>,
}

/// A name space in which a use may come before the definition.
#[derive(Default)]
struct Symbols<'a> {
    entries: FxHashMap<Symbol<'a>, Entry>,
}

#[derive(Clone, Copy)]
struct Entry {
    id: u32,
    defined: bool,
    first_use: Position,
}

impl<'a> Symbols<'a> {
    /// The symbol's entry, which takes the id `fresh` if it is new.
    fn mention(&mut self, symbol: Symbol<'a>, position: Position, fresh: usize) -> &mut Entry {
        self.entries.entry(symbol).or_insert(Entry { id: fresh as u32, defined: false, first_use: position })
    }

    fn first_undefined(&self) -> Option<Position> {
        self.entries.values().filter(|entry| !entry.defined).map(|entry| entry.first_use).min()
    }
}

impl Entry {
    fn id<T: EntityRef>(&self) -> T {
        T::new(self.id as usize)
    }

    fn define(&mut self, name: Token) -> Result<()> {
        if std::mem::replace(&mut self.defined, true) {
            return Err(fault!("{name} is defined twice").at(name.start));
        }
        Ok(())
    }
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        let mut lexer = Lexer::new(text);
        Self {
            token: lexer.token(),
            lexer,
            depth: 0,
            module: Module { text: Some(text), ..Module::default() },
            types: Default::default(),
            globals: Symbols::default(),
            aliases: Vec::new(),
            nodes: Symbols::default(),
            lists: Symbols::default(),
            attribute_groups: FxHashMap::default(),
            attribute_uses: Vec::new(),
            function_name: None,
            body: Default::default(),
        }
    }

    fn entities(&mut self) -> Result<()> {
        loop {
            match (self.token.kind, self.word()) {
                (Kind::End, _) => return Ok(()),
                (Kind::Metadata, _) => self.metadata_definition()?,
                (Kind::Global, _) => self.global()?,
                (Kind::Local, _) => self.type_definition()?,
                (_, "define" | "declare") => self.function()?,
                (_, "attributes") => self.attribute_group()?,
                (_, "target") => self.target()?,
                (_, "source_filename") => self.module.source_filename = self.assigned_string()?,
                (_, "module") => return Err(fault!("module-level assembly is not supported")),
                // Comdats, link-time summaries and the order of uses say nothing about what code does.
                (Kind::Mark(b'^'), _) | (_, "deplibs" | "uselistorder" | "uselistorder_bb") => {
                    self.skip_line()
                }
                (_, word) if word.starts_with('$') => self.skip_line(),
                _ => return Err(self.expected("a definition or a declaration")),
            }
        }
    }

    fn skip_line(&mut self) {
        self.lexer.skip_line();
        self.advance();
    }

    fn target(&mut self) -> Result<()> {
        let start = self.advance().start;
        match self.word() {
            "triple" => self.module.triple = self.assigned_string()?,
            "datalayout" => {
                let layout = self.assigned_string()?;
                self.module.set_data_layout(&layout).map_err(|fault| fault.at(start))?;
            }
            _ => return Err(self.expected("`triple` or `datalayout`")),
        }
        Ok(())
    }

    /// `word = "string"`
    fn assigned_string(&mut self) -> Result<Name<'a>> {
        self.advance();
        self.expect(b'=')?;
        self.string()
    }

    fn check_defined(&self, symbols: &Symbols) -> Result<()> {
        match symbols.first_undefined() {
            Some(position) => Err(fault!("{} is not defined", self.token_at(position)).at(position)),
            None => Ok(()),
        }
    }

    fn finish(&mut self) -> Result<()> {
        self.read_unused_types()?;
        self.check_defined(&self.globals)?;
        self.check_defined(&self.nodes)?;
        self.apply_attribute_groups();
        self.module.resolve_aliases(&self.aliases)?;
        self.module.infer_data_layout()
    }
}
