//! Finds the values that need a variable, and declares each in the innermost list that holds all its uses.
//!
//! A block's parameter needs one, and so does a value that outlives the list which computes it:
//!
//! ```text
//! loop { x = load; if x == 0 { break } }; store x         var x; loop { x = load; ... }; store x
//! ```

use cranelift_entity::{EntitySet, SecondaryMap};

use super::layout::Flags;
use super::{Stmt, Tree};
use crate::ir::{Builder, Function, Op, Value};

pub fn declare(mut body: Vec<Stmt>, function: &mut Function, flags: &Flags) -> Tree {
    let mut finder = Finder {
        function,
        latest_list: 0,
        starts: Vec::new(),
        mentions: SecondaryMap::new(),
        variables: EntitySet::new(),
    };
    finder.list(&body);
    let Finder { mentions, variables, .. } = finder;
    let no = Builder::new(function).bool(false);
    let mut declarer = Declarer { function, flags, no, mentions, variables: &variables, due: Vec::new() };
    declarer.list(&mut body);
    Tree { body, variables }
}

#[derive(Clone, Copy)]
struct Mentions {
    /// The latest list that had begun at the first.
    first: u32,
    /// Of the innermost list that holds all so far.
    depth: usize,
}

struct Finder<'a> {
    function: &'a Function,
    /// Lists are numbered as they begin. This is the latest number.
    latest_list: u32,
    /// The numbers of the lists around the current statement, outermost first.
    starts: Vec<u32>,
    mentions: SecondaryMap<Value, Option<Mentions>>,
    variables: EntitySet<Value>,
}

impl Finder<'_> {
    fn list(&mut self, body: &[Stmt]) {
        self.latest_list += 1;
        self.starts.push(self.latest_list);
        for stmt in body {
            stmt.operands(self.function).iter().for_each(|&value| self.mention(value, false));
            match *stmt {
                Stmt::Inst(value) => self.mention(value, true),
                Stmt::Assign(variable, _) => self.mention(variable, false),
                _ => stmt.bodies().for_each(|inner| self.list(inner)),
            }
        }
        self.starts.pop();
    }

    fn mention(&mut self, value: Value, defines: bool) {
        if self.function[value].op.is_floating() || self.function.params().contains(&value) {
            return;
        }
        let is_first = self.mentions[value].is_none();
        let mentions = self.mentions[value]
            .get_or_insert(Mentions { first: self.latest_list, depth: self.starts.len() - 1 });
        let depth = mentions.depth.min(self.starts.partition_point(|&start| start <= mentions.first) - 1);
        if is_first && !defines || depth < mentions.depth {
            self.variables.insert(value);
        }
        mentions.depth = depth;
    }
}

struct Declarer<'a> {
    function: &'a Function,
    flags: &'a Flags,
    no: Value,
    /// Taken when the variable is first met.
    mentions: SecondaryMap<Value, Option<Mentions>>,
    variables: &'a EntitySet<Value>,
    /// For each list around the current statement, what to declare before its own current statement.
    due: Vec<Vec<Value>>,
}

impl Declarer<'_> {
    fn list(&mut self, body: &mut Vec<Stmt>) {
        self.due.push(Vec::new());
        for mut stmt in std::mem::replace(body, Vec::with_capacity(body.len())) {
            stmt.operands(self.function).iter().for_each(|&value| self.meet(value));
            match stmt {
                Stmt::Inst(value) | Stmt::Assign(value, _) => self.meet(value),
                _ => stmt.bodies_mut().for_each(|inner| self.list(inner)),
            }
            for variable in self.due.last_mut().into_iter().flat_map(|due| due.drain(..)) {
                body.push(Stmt::Declare(variable));
                body.extend(self.flags.all.contains(variable).then_some(Stmt::Assign(variable, self.no)));
            }
            // Assigning `undef` only served to put the declaration here.
            if !matches!(stmt, Stmt::Assign(_, value) if self.function[value].op == Op::Undef) {
                body.push(stmt);
            }
        }
        self.due.pop();
    }

    fn meet(&mut self, value: Value) {
        if self.variables.contains(value)
            && let Some(Mentions { depth, .. }) = self.mentions[value].take()
        {
            self.due[depth].push(value);
        }
    }
}
