//! Reads textual IR, from LLVM 3 on, in one pass. Whatever is used before its definition gets its id at once and
//! its meaning later.

mod attributes;
mod body;
mod constants;
mod debug_types;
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
use super::reach::Bodies;
use super::{FuncId, Module, Name, Position};
use crate::Diagnostic;
use attributes::FunctionAttributes;
use lexer::{Kind, Lexer, Symbol, Token};

/// Reads text without verifying it.
pub fn read_text(text: &str, wanted: Bodies) -> std::result::Result<Module<'_>, Diagnostic> {
    let text = text.trim_start_matches('\u{feff}');
    let mut parser = Parser::new(text, wanted);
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
    wanted: Bodies,
    /// The bodies that were passed over, in case nothing reaches them.
    unread: FxHashMap<FuncId, globals::Unread>,
}

/// A name space in which a use may come before the definition.
#[derive(Default)]
struct Symbols<'a> {
    /// Most symbols are small numbers, which need no hashing.
    numbered: Vec<Option<Entry>>,
    others: FxHashMap<Symbol<'a>, Entry>,
}

#[derive(Clone, Copy)]
struct Entry {
    id: u32,
    defined: bool,
    first_use: Position,
}

impl<'a> Symbols<'a> {
    const SMALL: u32 = 1024;

    /// The symbol's entry, which takes the id `fresh` if it is new.
    fn mention(&mut self, symbol: Symbol<'a>, position: Position, fresh: usize) -> &mut Entry {
        let entry = Entry { id: fresh as u32, defined: false, first_use: position };
        match symbol {
            Symbol::Number(number @ ..Self::SMALL) => {
                if self.numbered.len() <= number as usize {
                    self.numbered.resize(number as usize + 32, None);
                }
                self.numbered[number as usize].get_or_insert(entry)
            }
            _ => self.others.entry(symbol).or_insert(entry),
        }
    }

    fn get(&self, symbol: &Symbol<'a>) -> Option<Entry> {
        match *symbol {
            Symbol::Number(number @ ..Self::SMALL) => *self.numbered.get(number as usize)?,
            _ => self.others.get(symbol).copied(),
        }
    }

    fn clear(&mut self) {
        self.numbered.clear();
        self.others.clear();
        // One huge function must not make every later one slow to clear.
        self.others.shrink_to(Self::SMALL as usize);
    }

    fn first_undefined(&self) -> Option<Position> {
        self.numbered
            .iter()
            .flatten()
            .chain(self.others.values())
            .filter(|entry| !entry.defined)
            .map(|entry| entry.first_use)
            .min()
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
    fn new(text: &'a str, wanted: Bodies) -> Self {
        let mut lexer = Lexer::new(text);
        Self {
            token: lexer.token(),
            lexer,
            depth: 0,
            module: Module::for_text(text),
            types: Default::default(),
            globals: Symbols::default(),
            aliases: Vec::new(),
            nodes: Symbols::default(),
            lists: Symbols::default(),
            attribute_groups: FxHashMap::default(),
            attribute_uses: Vec::new(),
            function_name: None,
            body: Default::default(),
            wanted,
            unread: FxHashMap::default(),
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
        self.module.resolve_aliases(&self.aliases)?;
        self.read_reached_bodies()?;
        self.check_defined(&self.globals)?;
        self.check_defined(&self.nodes)?;
        self.apply_attribute_groups();
        self.module.infer_data_layout()
    }
}

impl<'a> Module<'a> {
    /// With room for what clang's output of this length typically holds.
    fn for_text(text: &'a str) -> Self {
        let mut module = Self { text: Some(text), ..Self::default() };
        let length = text.len().min(1 << 20);
        module.instructions.reserve(length / 56);
        module.constants.reserve(length / 256);
        module.metadata.reserve(length / 160);
        module.number_ids.reserve(length / 512);
        module.type_ids.reserve(24.min(length / 128));
        module
    }
}
