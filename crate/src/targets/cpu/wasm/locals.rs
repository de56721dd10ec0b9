//! Gives each value a local. Engines allow only so many, so values that are never live together share one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use cranelift_entity::SecondaryMap;
use wasm_encoder::ValType;

use super::value_type;
use super::vector::swizzled;
use crate::ir::{Function, Type, Value};
use crate::structure::{Stmt, Tree};

pub struct Locals {
    /// By index, with the parameters first.
    pub types: Vec<ValType>,
    pub of: SecondaryMap<Value, u32>,
}

impl Locals {
    pub fn new(function: &Function, tree: &Tree) -> Self {
        let mut locals = Self { types: Vec::new(), of: SecondaryMap::new() };
        let variables = function.values.keys().filter(|&value| tree.variables.contains(value));
        for value in function.params().iter().copied().chain(variables) {
            locals.of[value] = locals.add(value_type(function[value].ty));
        }
        let mut spans =
            Spans { function, tree, now: 0, of: SecondaryMap::new(), defined: Vec::new(), loops: Vec::new() };
        spans.list(&tree.body);

        // Each local that holds such a value, under the statement that needs it last.
        let mut taken = BinaryHeap::<Reverse<(u32, u32)>>::new();
        let mut free: Vec<u32> = Vec::new();
        for &value in &spans.defined {
            let Span { first, last, .. } = spans.of[value];
            while let Some(&Reverse((end, local))) = taken.peek()
                && end < first
            {
                taken.pop();
                free.push(local);
            }
            let ty = value_type(function[value].ty);
            let local = match free.iter().rposition(|&local| locals.types[local as usize] == ty) {
                Some(position) => free.swap_remove(position),
                None => locals.add(ty),
            };
            locals.of[value] = local;
            taken.push(Reverse((last, local)));
        }
        locals
    }

    pub fn add(&mut self, ty: ValType) -> u32 {
        self.types.push(ty);
        self.types.len() as u32 - 1
    }
}

/// From a value's statement to its last use, with statements numbered as they are written.
#[derive(Clone, Copy, Default)]
struct Span {
    first: u32,
    last: u32,
    loop_depth: usize,
}

struct Spans<'a> {
    function: &'a Function,
    tree: &'a Tree,
    now: u32,
    of: SecondaryMap<Value, Span>,
    /// The values that are no variables, in order.
    defined: Vec<Value>,
    /// For each loop around the current statement, the values from just outside it that it uses.
    loops: Vec<Vec<Value>>,
}

impl Spans<'_> {
    fn list(&mut self, body: &[Stmt]) {
        for stmt in body {
            self.now += 1;
            stmt.operands(self.function).iter().for_each(|&value| self.note_use(value));
            match stmt {
                &Stmt::Inst(value) => self.define(value),
                Stmt::Loop(inside) => {
                    self.loops.push(Vec::new());
                    self.list(inside);
                    for value in self.loops.pop().unwrap_or_default() {
                        self.of[value].last = self.now;
                    }
                }
                _ => stmt.bodies().for_each(|inside| self.list(inside)),
            }
        }
    }

    fn define(&mut self, value: Value) {
        if let Some(source) = swizzled(self.function, self.tree, value) {
            self.note_use(source);
        }
        if self.function[value].ty != Type::VOID && !self.tree.variables.contains(value) {
            self.of[value] = Span { first: self.now, last: self.now, loop_depth: self.loops.len() };
            self.defined.push(value);
        }
    }

    /// A use in a loop comes again in each round, so it lasts to that loop's end.
    fn note_use(&mut self, value: Value) {
        self.of[value].last = self.now;
        if let Some(used) = self.loops.get_mut(self.of[value].loop_depth) {
            used.push(value);
        }
    }
}
