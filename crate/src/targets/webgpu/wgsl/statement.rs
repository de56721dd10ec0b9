//! Functions and their statements.

use std::fmt::Write;

use cranelift_entity::SecondaryMap;

use super::Globals;
use super::declarations::array_type;
use super::expression::{builtin_names, literal, type_name};
use super::inlining::{self, Inlining};
use super::namer::Namer;
use crate::ir::Listing;
use crate::ir::{Func, Function, Input, Op, Origin, Program, Type, Value};
use crate::structure::{Arm, Stmt, Tree, falls_through};

pub struct FunctionWriter<'w, 'a> {
    pub globals: &'w mut Globals<'a>,
    pub func: Func,
    pub function: &'a Function,
    pub inlining: Inlining,
    pub names: SecondaryMap<Value, String>,
    /// The line that is being written, without its indentation.
    pub line: String,
    /// Chromium adds a counter to a loop unless it can see that it ends, and sees through `bitcast` alone.
    pub is_in_loop_test: bool,
    tree: &'a Tree,
    namer: Namer,
    listing: Listing,
    depth: usize,
}

pub fn write_function(globals: &mut Globals, func: Func) -> Listing {
    let program = globals.unit.program;
    let tree = &globals.unit.structured.trees[func];
    let function = &program.functions[func];
    let mut writer = FunctionWriter {
        globals,
        func,
        function,
        inlining: inlining::plan(function, tree),
        names: SecondaryMap::new(),
        line: String::new(),
        is_in_loop_test: false,
        tree,
        namer: Namer::default(),
        listing: Listing::default(),
        depth: 1,
    };
    let mut params = writer.name_parameters();
    writer.declare_arrays();
    writer.read_arguments_ahead();
    writer.list(&tree.body);
    let result = function.results.first().map(|&ty| type_name(ty));
    if let Some(result) = result.filter(|_| falls_through(&tree.body)) {
        writer.plain_line(&format!("return {result}();"));
    }

    let body = writer.listing;
    params.extend(globals.builtins[func].iter().map(|&input| builtin_parameter(input)));
    let mut listing = Listing::default();
    let head = match result {
        _ if func == Program::KERNEL => entry_point_head(globals),
        Some(result) => format!("fn {}({}) -> {result} {{", globals.functions[func], params.join(", ")),
        None => format!("fn {}({}) {{", globals.functions[func], params.join(", ")),
    };
    listing.line(Origin::NONE, format_args!("\n{head}"));
    listing.append(body);
    listing.line(Origin::NONE, format_args!("}}"));
    listing
}

fn entry_point_head(globals: &Globals) -> String {
    let separator = if globals.unit.flat_groups { " * " } else { ", " };
    let size = ["group_size_x", "group_size_y", "group_size_z"];
    let invocations = globals.unit.program.invocations;
    let mut head = format!(
        "@compute @workgroup_size({})\nfn {}(",
        invocations.map_or_else(|| size.join(separator), |count| count.to_string()),
        globals.functions[Program::KERNEL]
    );
    let builtins = &globals.builtins[Program::KERNEL];
    for &input in builtins {
        if let Some(attribute) = builtin_names(input).attribute {
            _ = write!(head, "\n  @builtin({attribute}) {},", builtin_parameter(input));
        }
    }
    head += if head.ends_with(',') { "\n) {" } else { ") {" };
    // Through a variable, so that nothing computed from it is checked when the pipeline is made. A `let` would
    // do, but naga crashes on one when it substitutes the overrides.
    if builtins.contains(&Input::GroupSize) {
        _ = write!(head, "\n  var group_size = vec3u({});", size.join(", "));
    }
    head
}

fn builtin_parameter(input: Input) -> String {
    let ty = if matches!(input, Input::LocalIndex | Input::SubgroupLane | Input::SubgroupSize) {
        "u32"
    } else {
        "vec3u"
    };
    format!("{}: {ty}", builtin_names(input).variable)
}

impl FunctionWriter<'_, '_> {
    /// Returns each with its type.
    fn name_parameters(&mut self) -> Vec<String> {
        let function = self.function;
        let declare = |(&param, name): (&Value, &String)| {
            self.names[param] = self.namer.local(name, "p", &self.globals.namer);
            format!("{}: {}", self.names[param], type_name(function[param].ty))
        };
        function.params().iter().zip(&function.parameter_names).map(declare).collect()
    }

    fn declare_arrays(&mut self) {
        for (root, data) in &self.globals.unit.program.roots {
            if data.is_accessed() && self.globals.scopes.owner(data) == Some(self.func) {
                self.plain_line(&format!("var {}: {};", self.globals.roots[root], array_type(data)));
            }
        }
    }

    fn read_arguments_ahead(&mut self) {
        for (value, inst) in &self.function.values {
            if let Op::Input(Input::Field(index)) = inst.op
                && self.inlining.read_ahead.contains(value)
            {
                let member = &self.globals.fields[index as usize];
                self.names[value] = self.namer.local(member, "v", &self.globals.namer);
                self.plain_line(&format!("let {} = args.{member};", self.names[value]));
            }
        }
    }

    pub fn end_line(&mut self, origin: Origin) {
        self.listing.line(origin, format_args!("{:indent$}{}", "", self.line, indent = 2 * self.depth));
        self.line.clear();
    }

    fn plain_line(&mut self, text: &str) {
        self.line.push_str(text);
        self.end_line(Origin::NONE);
    }

    /// Ends the line with a brace, writes the body, and begins a line with the closing brace.
    pub fn braces(&mut self, origin: Origin, body: impl FnOnce(&mut Self)) {
        self.line.push_str(" {");
        self.end_line(origin);
        self.depth += 1;
        body(self);
        self.depth -= 1;
        self.line.push('}');
    }

    pub fn introduce(&mut self, keyword: &str, value: Value) {
        let inst = &self.function[value];
        let fallback = if inst.ty == Type::BOOL && inst.op == Op::Param && inst.origin == Origin::NONE {
            "taken"
        } else {
            "v"
        };
        self.names[value] =
            self.namer.local(self.globals.unit.sources.name(inst.origin), fallback, &self.globals.namer);
        _ = write!(self.line, "{keyword} {}", self.names[value]);
    }

    /// The statements that get a line. WGSL has no fence.
    pub fn visible<'s>(&self, body: &'s [Stmt]) -> Vec<&'s Stmt> {
        let is_silent =
            |value| self.inlining.is_inlined.contains(value) || self.function[value].op == Op::Fence;
        body.iter().filter(|stmt| !matches!(**stmt, Stmt::Inst(value) if is_silent(value))).collect()
    }

    pub fn list(&mut self, body: &[Stmt]) {
        self.statements(&self.visible(body));
    }

    pub fn statements(&mut self, mut rest: &[&Stmt]) {
        while let [first, later @ ..] = rest {
            rest = later;
            let origin = match **first {
                Stmt::Declare(variable) if self.counted_loop(variable, later) => {
                    rest = &later[2..];
                    Origin::NONE
                }
                Stmt::Declare(variable) => {
                    self.introduce("var", variable);
                    match later {
                        [next @ (Stmt::Assign(own, _) | Stmt::Inst(own)), later @ ..] if *own == variable => {
                            rest = later;
                            self.right_side(next)
                        }
                        _ => {
                            _ = write!(self.line, ": {};", type_name(self.function[variable].ty));
                            Origin::NONE
                        }
                    }
                }
                Stmt::Inst(value) if !self.tree.variables.contains(value) => self.instruction(first, value),
                Stmt::Inst(variable) | Stmt::Assign(variable, _) => {
                    self.line.push_str(&self.names[variable]);
                    self.right_side(first)
                }
                Stmt::If { .. } => self.conditional(first),
                Stmt::Switch(selector, ref arms) => self.switch(selector, arms),
                Stmt::Loop(ref body) => self.repeat(body),
                Stmt::Break => self.bare("break;"),
                Stmt::Return(None) => self.bare("return;"),
                Stmt::Return(Some(value)) => {
                    self.line.push_str("return ");
                    self.value(value);
                    self.line.push(';');
                    self.function[value].origin
                }
            };
            self.end_line(origin);
        }
    }

    fn bare(&mut self, text: &str) -> Origin {
        self.line.push_str(text);
        Origin::NONE
    }

    /// What an assignment or an instruction gives to the name that the line has so far.
    pub fn right_side(&mut self, stmt: &Stmt) -> Origin {
        self.line.push_str(" = ");
        let (Stmt::Assign(_, source) | Stmt::Inst(source)) = *stmt else {
            unreachable!("only those two assign")
        };
        if matches!(stmt, Stmt::Assign(..)) {
            self.value(source);
        } else {
            self.operation(&self.function[source]);
        }
        self.line.push(';');
        self.function[source].origin
    }

    fn instruction(&mut self, stmt: &Stmt, value: Value) -> Origin {
        let inst = &self.function[value];
        match inst.op {
            Op::Barrier { local: true, global: true } => {
                self.line.push_str("workgroupBarrier(); storageBarrier()")
            }
            Op::Barrier { global, .. } => {
                self.line.push_str(if global { "storageBarrier()" } else { "workgroupBarrier()" })
            }
            Op::Write(root) if self.globals.unit.program.roots[root].usage.atomic => {
                _ = self.on_element("atomicStore", root, &inst.args)
            }
            Op::Write(root) => {
                self.element(root, inst.args[0]);
                self.line.push_str(" = ");
                self.value(inst.args[1]);
            }
            Op::AtomicAt(..) | Op::Call(_) if self.inlining.uses[value] == 0 => _ = self.operation(inst),
            _ => {
                self.introduce("let", value);
                return self.right_side(stmt);
            }
        }
        self.line.push(';');
        inst.origin
    }

    fn conditional(&mut self, stmt: &Stmt) -> Origin {
        let Stmt::If { condition, is_negated, then, otherwise } = stmt else { return Origin::NONE };
        self.line.push_str("if ");
        self.condition(*condition, *is_negated);
        self.braces(self.function[*condition].origin, |writer| writer.list(then));
        match self.visible(otherwise)[..] {
            [] => {}
            [only @ Stmt::If { .. }] => {
                self.line.push_str(" else ");
                self.conditional(only);
            }
            ref visible => {
                self.line.push_str(" else");
                self.braces(Origin::NONE, |writer| writer.statements(visible));
            }
        }
        Origin::NONE
    }

    fn switch(&mut self, selector: Value, arms: &[Arm]) -> Origin {
        self.line.push_str("switch ");
        self.value(selector);
        self.braces(self.function[selector].origin, |writer| {
            for arm in arms {
                let cases: Vec<String> =
                    arm.cases.iter().map(|&case| literal(Type::I32, case.into())).collect();
                writer.line = if arm.is_default {
                    "default:".to_owned()
                } else {
                    format!("case {}:", cases.join(", "))
                };
                writer.braces(Origin::NONE, |writer| writer.list(&arm.body));
                writer.end_line(Origin::NONE);
            }
        });
        Origin::NONE
    }
}
