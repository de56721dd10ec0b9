//! A function's blocks and values. Variables stay variables: every driver promotes them.

use cranelift_entity::{EntitySet, SecondaryMap};
use rspirv::dr::{self, Instruction, Operand};
use rspirv::spirv::{FunctionControl, LoopControl, Op as Spv, SelectionControl, StorageClass, Word};

use super::module::{Module, ids};
use super::resources::{InputSource, Resources, Variable, array_type};
use crate::ir::{Func, Function, Op, Origin, Root, RootKind, Type, Value};
use crate::structure::{Arm, Stmt, Tree};

pub struct FunctionWriter<'w, 'a, 'o> {
    pub module: &'w mut Module<'o>,
    pub resources: &'w mut Resources<'a>,
    pub function: &'a Function,
    pub callees: &'w SecondaryMap<Func, Word>,
    tree: &'a Tree,
    /// A value's id, or its variable's, once it has one.
    ids: SecondaryMap<Value, Option<Word>>,
    /// The variables that the code so far assigns.
    assigned: EntitySet<Value>,
    arrays: SecondaryMap<Root, Option<Variable>>,
    /// These two go at the top of the first block.
    variables: Vec<Instruction>,
    inputs: Vec<Instruction>,
    /// All further instructions, labels included, with their origins.
    code: Vec<(Instruction, Origin)>,
    origin: Origin,
    is_terminated: bool,
    /// Where each `Break` branches to, and the variable that it sets first, if any.
    break_targets: Vec<(Word, Option<Word>)>,
}

pub fn write_function(
    module: &mut Module,
    resources: &mut Resources,
    func: Func,
    callees: &SecondaryMap<Func, Word>,
) -> Word {
    let function = &resources.unit.program.functions[func];
    let tree = &resources.unit.structured.trees[func];
    let types = [function.results.first().copied().unwrap_or(Type::VOID)]
        .into_iter()
        .chain(function.params().iter().map(|&param| function[param].ty));
    let types: Vec<Word> = types.map(|ty| module.ty(ty)).collect();
    let id = module.id();
    let signature = module.compound_type(Spv::TypeFunction, &types);
    module.name(id, &function.name);
    let mut output = dr::Function::new();
    output.def = Some(Instruction::new(
        Spv::Function,
        Some(types[0]),
        Some(id),
        vec![FunctionControl::NONE.into(), Operand::IdRef(signature)],
    ));
    output.end = Some(Instruction::new(Spv::FunctionEnd, None, None, Vec::new()));
    let mut value_ids = SecondaryMap::with_capacity(function.values.len());
    for (&param, &ty) in function.params().iter().zip(&types[1..]) {
        value_ids[param] = Some(module.id());
        output.parameters.push(Instruction::new(
            Spv::FunctionParameter,
            Some(ty),
            value_ids[param],
            Vec::new(),
        ));
    }

    let entry = Instruction::new(Spv::Label, None, Some(module.id()), Vec::new());
    let mut writer = FunctionWriter {
        module,
        resources,
        function,
        callees,
        tree,
        ids: value_ids,
        assigned: EntitySet::new(),
        arrays: SecondaryMap::new(),
        variables: Vec::new(),
        inputs: Vec::new(),
        code: Vec::new(),
        origin: Origin::NONE,
        is_terminated: false,
        break_targets: Vec::new(),
    };
    writer.list(&tree.body);
    writer.terminate(if function.results.is_empty() { Spv::Return } else { Spv::Unreachable }, Vec::new());

    let FunctionWriter { variables, inputs, code, .. } = writer;
    let top =
        [entry].into_iter().chain(variables).chain(inputs).map(|instruction| (instruction, Origin::NONE));
    let mut origins = vec![Origin::NONE; 1 + output.parameters.len()];
    for (instruction, origin) in top.chain(code) {
        origins.push(origin);
        match output.blocks.last_mut() {
            Some(block) if instruction.class.opcode != Spv::Label => block.instructions.push(instruction),
            _ => output.blocks.push(dr::Block { label: Some(instruction), instructions: Vec::new() }),
        }
    }
    module.origins.extend(origins.into_iter().chain([Origin::NONE]));
    module.output.functions.push(output);
    id
}

impl FunctionWriter<'_, '_, '_> {
    /// Adds an instruction that has a result.
    pub fn emit_typed(&mut self, opcode: Spv, ty: Word, operands: Vec<Operand>) -> Word {
        let id = self.module.id();
        self.code.push((Instruction::new(opcode, Some(ty), Some(id), operands), self.origin));
        id
    }

    pub fn emit(&mut self, opcode: Spv, ty: Type, operands: &[Word]) -> Word {
        let ty = self.module.ty(ty);
        self.emit_typed(opcode, ty, ids(operands))
    }

    /// Adds an instruction that has no result.
    pub fn effect(&mut self, opcode: Spv, operands: Vec<Operand>) {
        self.code.push((Instruction::new(opcode, None, None, operands), self.origin));
    }

    /// Ends the block, unless that has been done.
    fn terminate(&mut self, opcode: Spv, operands: Vec<Operand>) {
        if !std::mem::replace(&mut self.is_terminated, true) {
            self.effect(opcode, operands);
        }
    }

    /// Begins a block, after branching to `next` from the one before.
    fn begin(&mut self, label: Word, next: Word) {
        self.terminate(Spv::Branch, ids(&[next]));
        self.code.push((Instruction::new(Spv::Label, None, Some(label), Vec::new()), Origin::NONE));
        self.is_terminated = false;
    }

    fn declare(&mut self, ty: Word) -> Word {
        let id = self.module.id();
        let pointer = self.module.pointer(StorageClass::Function, ty);
        self.variables.push(Instruction::new(
            Spv::Variable,
            Some(pointer),
            Some(id),
            vec![StorageClass::Function.into()],
        ));
        id
    }

    pub fn root(&mut self, root: Root) -> Variable {
        let data = &self.resources.unit.program.roots[root];
        match self.arrays[root] {
            Some(known) => known,
            None if matches!(data.kind, RootKind::Private(Some(_))) => {
                let ty = array_type(self.module, data);
                let id = self.declare(ty);
                self.module.name(id, &data.name);
                *self.arrays[root].insert(Variable { id, class: StorageClass::Function })
            }
            None => self.resources.root(self.module, root),
        }
    }

    pub fn value(&mut self, value: Value) -> Word {
        match self.ids[value] {
            Some(variable) if self.tree.variables.contains(value) => {
                self.emit(Spv::Load, self.function[value].ty, &[variable])
            }
            Some(id) => id,
            None => {
                let id = self.floating(value);
                *self.ids[value].insert(id)
            }
        }
    }

    /// A constant or an input, on its first use.
    fn floating(&mut self, value: Value) -> Word {
        let inst = &self.function[value];
        match inst.op {
            Op::Const(bits) => self.module.constant(inst.ty, bits),
            Op::ConstVector => {
                let lanes: Vec<Word> = inst.args.iter().map(|&lane| self.value(lane)).collect();
                self.module.vector_constant(inst.ty, &lanes)
            }
            Op::Input(input) => match self.resources.input(self.module, input) {
                InputSource::Constant(id) => id,
                InputSource::Memory(variable, member) => self.load_input(variable, member, inst.ty),
            },
            _ => self.module.constant(inst.ty, 0),
        }
    }

    fn assign(&mut self, variable: Value, id: Word) {
        let variable = self.ids[variable].expect("a variable is declared before it is assigned");
        self.effect(Spv::Store, ids(&[variable, id]));
    }

    fn load_input(&mut self, variable: Variable, member: Option<u32>, ty: Type) -> Word {
        let ty = self.module.ty(ty);
        let mut pointer = variable.id;
        if let Some(member) = member {
            let pointer_type = self.module.pointer(variable.class, ty);
            let operands = ids(&[pointer, self.module.u32(member)]);
            pointer = self.module.id();
            self.inputs.push(Instruction::new(Spv::AccessChain, Some(pointer_type), Some(pointer), operands));
        }
        let id = self.module.id();
        self.inputs.push(Instruction::new(Spv::Load, Some(ty), Some(id), ids(&[pointer])));
        id
    }

    fn list(&mut self, body: &[Stmt]) {
        for stmt in body {
            if self.is_terminated {
                return;
            }
            self.statement(stmt);
        }
    }

    fn statement(&mut self, stmt: &Stmt) {
        match *stmt {
            Stmt::Inst(value) => {
                self.origin = self.function[value].origin;
                match self.instruction(&self.function[value]) {
                    Some(id) if self.tree.variables.contains(value) => self.assign(value, id),
                    id => self.ids[value] = id,
                }
            }
            Stmt::Declare(variable) => {
                let ty = self.module.ty(self.function[variable].ty);
                self.ids[variable] = Some(self.declare(ty));
            }
            Stmt::Assign(variable, value) => {
                self.assigned.insert(variable);
                let id = self.value(value);
                self.assign(variable, id);
            }
            Stmt::If { condition, is_negated, ref then, ref otherwise } => {
                self.selection(condition, is_negated, then, otherwise)
            }
            Stmt::Switch(selector, ref arms) => self.switch(selector, arms),
            Stmt::Loop(ref body) => self.repeat(body),
            Stmt::Break => {
                let (target, is_done) = self.break_targets[self.break_targets.len() - 1];
                if let Some(is_done) = is_done {
                    self.set(is_done, true);
                }
                self.terminate(Spv::Branch, ids(&[target]));
            }
            Stmt::Return(None) => self.terminate(Spv::Return, Vec::new()),
            Stmt::Return(Some(value)) => {
                let result = self.value(value);
                self.terminate(Spv::ReturnValue, ids(&[result]));
            }
        }
    }

    fn selection(&mut self, condition: Value, is_negated: bool, then: &[Stmt], otherwise: &[Stmt]) {
        let condition = self.value(condition);
        let first = self.module.id();
        let merge = self.module.id();
        let second = if otherwise.is_empty() { merge } else { self.module.id() };
        self.effect(Spv::SelectionMerge, vec![Operand::IdRef(merge), SelectionControl::NONE.into()]);
        self.terminate(
            Spv::BranchConditional,
            ids(&if is_negated { [condition, second, first] } else { [condition, first, second] }),
        );
        self.begin(first, merge);
        self.list(then);
        if second != merge {
            self.begin(second, merge);
            self.list(otherwise);
        }
        self.begin(merge, merge);
    }

    fn switch(&mut self, selector: Value, arms: &[Arm]) {
        let selector = self.value(selector);
        let merge = self.module.id();
        let labels: Vec<Word> = arms.iter().map(|_| self.module.id()).collect();
        let mut operands = ids(&[selector, merge]);
        for (arm, &label) in arms.iter().zip(&labels) {
            if arm.is_default {
                operands[1] = Operand::IdRef(label);
            }
            operands.extend(arm.cases.iter().flat_map(|&case| [case.into(), Operand::IdRef(label)]));
        }
        self.effect(Spv::SelectionMerge, vec![Operand::IdRef(merge), SelectionControl::NONE.into()]);
        self.terminate(Spv::Switch, operands);
        self.break_targets.push((merge, None));
        for (arm, label) in arms.iter().zip(labels) {
            self.begin(label, merge);
            self.list(&arm.body);
        }
        self.break_targets.pop();
        self.begin(merge, merge);
    }

    fn set(&mut self, variable: Word, truth: bool) {
        let truth = self.module.constant(Type::BOOL, truth.into());
        self.effect(Spv::Store, ids(&[variable, truth]));
    }

    /// For a driver that loses the last round, a loop that hands on values leaves from its header.
    fn repeat(&mut self, body: &[Stmt]) {
        let [header, inside, latch, merge] = [(); 4].map(|()| self.module.id());
        let leaves_from_header = self.resources.unit.quirks.loses_last_round && self.hands_on_values(body);
        let is_done = leaves_from_header.then(|| {
            let ty = self.module.ty(Type::BOOL);
            self.declare(ty)
        });
        if let Some(is_done) = is_done {
            self.set(is_done, false);
        }
        self.begin(header, header);
        let leaves = is_done.map(|is_done| self.emit(Spv::Load, Type::BOOL, &[is_done]));
        self.effect(
            Spv::LoopMerge,
            vec![Operand::IdRef(merge), Operand::IdRef(latch), LoopControl::NONE.into()],
        );
        if let Some(leaves) = leaves {
            self.terminate(Spv::BranchConditional, ids(&[leaves, merge, inside]));
        }
        self.begin(inside, inside);
        self.break_targets.push((if is_done.is_some() { latch } else { merge }, is_done));
        self.list(body);
        self.break_targets.pop();
        self.begin(latch, latch);
        self.begin(merge, header);
    }

    /// Whether a loop that is about to be written sets a variable from outside, other than for its next round.
    fn hands_on_values(&self, body: &[Stmt]) -> bool {
        let breaks = matches!(body.last(), Some(Stmt::Break));
        let is_declared = |variable: Value| self.ids[variable].is_some();
        body.iter().any(|stmt| match *stmt {
            Stmt::Inst(value) => is_declared(value),
            Stmt::Assign(variable, value) => {
                let is_for_next_round = self.assigned.contains(variable) && !breaks;
                is_declared(variable) && !is_for_next_round && !self.function[value].op.is_floating()
            }
            _ => stmt.bodies().any(|inner| self.hands_on_values(inner)),
        })
    }
}
