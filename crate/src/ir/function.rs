use std::ops::{Index, IndexMut};

use cranelift_entity::{PrimaryMap, entity_impl};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Op, Origin, Symbol, Type};

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value(u32);
entity_impl!(Value, "v");

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Block(u32);
entity_impl!(Block, "block");

pub type Values = SmallVec<[Value; 4]>;

/// Values and blocks are never deleted. What the entry does not reach is ignored, and may be malformed.
#[derive(Clone, Default)]
pub struct Function {
    pub name: String,
    /// What it was lowered from, unless it is a kernel.
    pub symbol: Option<Symbol>,
    pub parameter_names: Vec<String>,
    pub results: SmallVec<[Type; 1]>,
    pub always_inline: bool,
    /// Whether it touches nothing but its arguments' values, its own variables and constant tables.
    pub is_pure: bool,
    pub values: PrimaryMap<Value, Inst>,
    pub blocks: PrimaryMap<Block, BlockData>,
    floating: FxHashMap<(Op, Type, Values), Value>,
}

/// What a value is: an instruction's result, a constant or a parameter.
#[derive(Clone, Debug)]
pub struct Inst {
    pub op: Op,
    pub ty: Type,
    pub args: Values,
    pub origin: Origin,
    /// For `Mul` and `Shl`: the signed result is exact, so the factor can move into a pointer's stride.
    pub no_wrap: bool,
}

#[derive(Clone, Default)]
pub struct BlockData {
    pub params: Vec<Value>,
    pub insts: Vec<Value>,
    pub terminator: Terminator,
}

#[derive(Clone, Debug, Default)]
pub enum Terminator {
    #[default]
    Unreachable,
    Return(Values),
    Jump(Edge),
    /// If true, then if false.
    Branch(Value, [Edge; 2]),
    /// On an `i32`: one edge for each case, then the default.
    Switch(Value, Vec<u32>, Vec<Edge>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edge {
    pub target: Block,
    pub args: Values,
}

impl Function {
    /// No edge leads to it.
    pub const ENTRY: Block = Block(0);

    pub fn new(name: impl Into<String>) -> Self {
        let mut function = Self { name: name.into(), ..Self::default() };
        function.add_block();
        function
    }

    pub fn params(&self) -> &[Value] {
        &self[Self::ENTRY].params
    }

    pub fn add_block(&mut self) -> Block {
        self.blocks.push(BlockData::default())
    }

    pub fn add_blocks<const N: usize>(&mut self) -> [Block; N] {
        std::array::from_fn(|_| self.add_block())
    }

    /// Makes a value without placing it in a block.
    pub fn add_value(&mut self, op: Op, ty: Type, args: &[Value], origin: Origin) -> Value {
        self.values.push(Inst { op, ty, args: Values::from_slice(args), origin, no_wrap: false })
    }

    pub fn add_param(&mut self, block: Block, ty: Type, origin: Origin) -> Value {
        let param = self.add_value(Op::Param, ty, &[], origin);
        self[block].params.push(param);
        param
    }

    /// The one value for this constant or input.
    pub fn floating(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        let next = self.values.next_key();
        let value = *self.floating.entry((op, ty, Values::from_slice(args))).or_insert(next);
        if value == next {
            self.add_value(op, ty, args, Origin::NONE);
        }
        value
    }

    /// Has later uses of `old` mean `new`. It keeps its type, for passes that change types.
    pub fn replace(&mut self, old: Value, new: Value) {
        let inst = &mut self.values[old];
        if inst.op.is_floating() {
            self.floating.remove(&(inst.op, inst.ty, inst.args.clone()));
        }
        inst.op = Op::Alias;
        inst.args = Values::from_slice(&[new]);
    }

    pub fn resolve(&self, mut value: Value) -> Value {
        while self[value].op == Op::Alias {
            value = self[value].args[0];
        }
        value
    }

    /// The bits of a scalar constant, or of a vector whose lanes are all that constant.
    pub fn constant(&self, value: Value) -> Option<u64> {
        let inst = &self[value];
        match inst.op {
            Op::Const(bits) => Some(bits),
            Op::ConstVector if inst.args.iter().all(|&lane| lane == inst.args[0]) => {
                self.constant(inst.args[0])
            }
            _ => None,
        }
    }

    /// A pointer as a base and a constant number of bytes.
    pub fn split_offset(&self, pointer: Value) -> (Value, i32) {
        let inst = &self[pointer];
        match inst.op {
            Op::PtrAdd { stride: 1, wraps: false } => match self.constant(inst.args[1]) {
                Some(offset) => (inst.args[0], offset as i32),
                None => (pointer, 0),
            },
            _ => (pointer, 0),
        }
    }

    /// The pointer whose address an integer is, at any width.
    pub fn pointer_behind(&self, mut integer: Value) -> Option<Value> {
        while matches!(self[integer].op, Op::ZExt | Op::Trunc) {
            integer = self[integer].args[0];
        }
        (self[integer].op == Op::PtrToInt).then(|| self[integer].args[0])
    }

    /// The values that a block's instructions and its terminator use, once for each use.
    pub fn uses_in(&self, block: Block) -> impl Iterator<Item = Value> {
        let operands = self[block].insts.iter().flat_map(|&value| self[value].args.iter().copied());
        operands.chain(self[block].terminator.uses())
    }

    pub fn map_uses_in(&mut self, block: Block, map: impl Fn(Value) -> Value) {
        let BlockData { insts, terminator, .. } = &mut self.blocks[block];
        for &value in insts.iter() {
            for arg in &mut self.values[value].args {
                *arg = map(*arg);
            }
        }
        terminator.map_uses(map);
    }

    /// The reachable blocks, each before its successors unless the edge closes a cycle.
    pub fn reverse_postorder(&self) -> Vec<Block> {
        super::cfg::reverse_postorder(self)
    }

    /// The instructions of the reachable blocks, definitions before uses.
    pub fn instructions(&self) -> impl Iterator<Item = (Value, &Inst)> {
        let blocks = self.reverse_postorder().into_iter();
        blocks.flat_map(|block| self[block].insts.iter().map(|&value| (value, &self[value])))
    }
}

impl Terminator {
    pub fn jump(target: Block, args: &[Value]) -> Self {
        Self::Jump(Edge::new(target, args))
    }

    pub fn edges(&self) -> &[Edge] {
        match self {
            Self::Unreachable | Self::Return(_) => &[],
            Self::Jump(edge) => std::slice::from_ref(edge),
            Self::Branch(_, edges) => edges,
            Self::Switch(_, _, edges) => edges,
        }
    }

    pub fn edges_mut(&mut self) -> &mut [Edge] {
        match self {
            Self::Unreachable | Self::Return(_) => &mut [],
            Self::Jump(edge) => std::slice::from_mut(edge),
            Self::Branch(_, edges) => edges,
            Self::Switch(_, _, edges) => edges,
        }
    }

    /// The values that it uses itself, without those that it passes along edges.
    pub fn operands(&self) -> &[Value] {
        match self {
            Self::Unreachable | Self::Jump(_) => &[],
            Self::Return(values) => values,
            Self::Branch(value, _) | Self::Switch(value, ..) => std::slice::from_ref(value),
        }
    }

    /// Its operands, then its edges' arguments.
    pub fn uses(&self) -> impl Iterator<Item = Value> {
        self.operands().iter().chain(self.edges().iter().flat_map(|edge| &edge.args)).copied()
    }

    pub fn map_uses(&mut self, mut map: impl FnMut(Value) -> Value) {
        match self {
            Self::Unreachable | Self::Jump(_) => {}
            Self::Return(values) => values.iter_mut().for_each(|value| *value = map(*value)),
            Self::Branch(value, _) | Self::Switch(value, ..) => *value = map(*value),
        }
        self.edges_mut().iter_mut().flat_map(|edge| &mut edge.args).for_each(|arg| *arg = map(*arg));
    }
}

impl Edge {
    pub fn new(target: Block, args: &[Value]) -> Self {
        Self { target, args: Values::from_slice(args) }
    }
}

impl Index<Value> for Function {
    type Output = Inst;

    fn index(&self, value: Value) -> &Inst {
        &self.values[value]
    }
}

impl IndexMut<Value> for Function {
    fn index_mut(&mut self, value: Value) -> &mut Inst {
        &mut self.values[value]
    }
}

impl Index<Block> for Function {
    type Output = BlockData;

    fn index(&self, block: Block) -> &BlockData {
        &self.blocks[block]
    }
}

impl IndexMut<Block> for Function {
    fn index_mut(&mut self, block: Block) -> &mut BlockData {
        &mut self.blocks[block]
    }
}
