//! Reads the IR as `ir::print` writes it. Values, blocks, roots and functions keep their numbers, and nothing is
//! folded. A mistake in a test's text is a panic.

mod op;

use cranelift_entity::EntityRef;

use crate::ir::*;

pub fn program(text: &str) -> Program {
    let mut program = Program::new(Semantics { printf: true, ..Semantics::default() }, Budget::default());
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    while let Some(line) = lines.next() {
        let [id, name, rest] = line.splitn(3, '"').collect::<Vec<_>>()[..] else {
            panic!("`{line}` declares nothing")
        };
        if id.starts_with("root") {
            root(&mut program, name, &rest[2..]);
        } else if id.starts_with("field") {
            let (field_type, offset) = rest[2..].split_once(" at ").expect("a field has an offset");
            program.fields.push(Field {
                name: name.into(),
                buffer_of: None,
                offset: number(offset),
                ty: ty(field_type),
            });
        } else {
            let mut function = Function::new(name);
            function.results = rest.trim_end_matches(" {").split(" -> ").skip(1).map(ty).collect();
            let body: Vec<&str> = lines.by_ref().take_while(|&line| line != "}").collect();
            Body { function: &mut function, fields: &program.fields }.read(&body);
            while program.functions.len() < number(id) as usize {
                program.functions.push(Function::default());
            }
            program.functions.push(function);
        }
    }
    program
}

fn root(program: &mut Program, name: &str, facts: &str) {
    let (kind, facts) = facts.split_once(", ").unwrap_or((facts, ""));
    let root = program.add_root(name, root_kind(kind, program.roots.next_key()), 0);
    let RootData { kind, size, usage, .. } = &mut program.roots[root];
    for fact in facts.split_terminator(", ") {
        match (fact.split(' ').collect::<Vec<_>>().as_slice(), &mut *kind) {
            ([bytes, "bytes"], _) => *size = number(bytes),
            (["of", element], _) => usage.element = ty(element),
            (["per", "item"], _) => usage.per_item = true,
            (["read"], _) => usage.read = true,
            (["written"], _) => usage.written = true,
            (["atomic"], _) => usage.atomic = true,
            (["volatile"], _) => usage.volatile = true,
            ([to, "at", offset], RootKind::Table(table)) => table.pointers.push((number(offset), entity(to))),
            _ => panic!("`{fact}` says nothing about a root"),
        }
    }
}

fn root_kind(text: &str, root: Root) -> RootKind {
    use RootKind::*;
    if let Some(digits) = text.strip_prefix("Table(") {
        let byte = |start: usize| {
            u8::from_str_radix(&digits[start..start + 2], 16).expect("a table is in hexadecimal")
        };
        let bytes = (0..digits.len() / 2).map(|index| byte(2 * index)).collect();
        let symbol = Symbol { module: 0, index: root.as_u32() };
        return Table(crate::ir::Table { symbol, align: 4, bytes, pointers: Vec::new() });
    }
    let n = numbers(text).next().unwrap_or(0);
    let owner = Some(Func::from_u32(n));
    let with_number = [Buffer(n), UniformBuffer(n), LocalArgument(n), Private(owner)];
    spelled(
        text,
        with_number.into_iter().chain([Local, Private(None), Constants, Variables, Printf, Scratch]),
    )
}

struct Body<'a> {
    function: &'a mut Function,
    fields: &'a [Field],
}

impl Body<'_> {
    fn read(&mut self, lines: &[&str]) {
        self.reserve_names(lines);
        let mut block = Function::ENTRY;
        for (index, line) in lines.iter().enumerate() {
            let ends_block = lines.get(index + 1).is_none_or(|next| next.ends_with("):"));
            if let Some((name, params)) = line.strip_suffix("):").and_then(|head| head.split_once('(')) {
                block = entity(name);
                self.function[block].params =
                    list(params).map(|param| self.define(param, Op::Param, &[])).collect();
            } else if ends_block {
                self.function[block].terminator = self.terminator(line);
            } else {
                let value = self.instruction(line);
                self.function[block].insts.push(value);
            }
        }
        self.function.parameter_names = vec![String::new(); self.function.params().len()];
    }

    /// Makes every value and block that the text names, so that each may be used before its definition.
    fn reserve_names(&mut self, lines: &[&str]) {
        let words = || lines.iter().flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
        let count = |prefix| {
            words().filter_map(|word| word.strip_prefix(prefix)?.parse().ok()).max().unwrap_or(0) + 1
        };
        while self.function.values.len() < count("v") {
            self.function.add_value(Op::Undef, Type::VOID, &[], Origin::NONE);
        }
        while self.function.blocks.len() < count("block") {
            self.function.add_block();
        }
    }

    /// From `v1: i32`.
    fn define(&mut self, declaration: &str, op: Op, args: &[Value]) -> Value {
        let (name, own_type) = declaration.split_once(": ").expect("a value has a type");
        let value: Value = entity(name);
        self.function[value] =
            Inst { op, ty: ty(own_type), args: args.into(), origin: Origin::NONE, no_wrap: false };
        value
    }

    fn instruction(&mut self, line: &str) -> Value {
        let (declaration, operation) = line.split_once(" = ").unwrap_or(("", line));
        let (op, operands) = op::split(operation);
        let args = self.operands(operands);
        if declaration.is_empty() {
            return self.function.add_value(op, Type::VOID, &args, Origin::NONE);
        }
        self.define(declaration, op, &args)
    }

    fn terminator(&mut self, line: &str) -> Terminator {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("unreachable", _) => Terminator::Unreachable,
            ("return", results) => Terminator::Return(self.operands(results)),
            ("jump", edge) => Terminator::Jump(self.edge(edge)),
            ("if", rest) => {
                let (condition, edges) = rest.split_once(' ').expect("a branch has edges");
                let (if_true, if_false) = edges.split_once(" else ").expect("a branch has two edges");
                Terminator::Branch(self.operand(condition), [self.edge(if_true), self.edge(if_false)])
            }
            ("switch", rest) => {
                let mut items = list(rest);
                let selector = self.operand(items.next().expect("a switch has a selector"));
                let arms: Vec<(&str, &str)> = items.filter_map(|arm| arm.split_once(": ")).collect();
                let cases = arms.iter().filter_map(|(case, _)| case.parse().ok()).collect();
                Terminator::Switch(selector, cases, arms.iter().map(|(_, edge)| self.edge(edge)).collect())
            }
            _ => panic!("`{line}` does not end a block"),
        }
    }

    fn edge(&mut self, text: &str) -> Edge {
        let (target, args) = text[..text.len() - 1].split_once('(').expect("an edge has arguments");
        Edge { target: entity(target), args: self.operands(args) }
    }

    fn operands(&mut self, text: &str) -> Values {
        list(text).map(|operand| self.operand(operand)).collect()
    }

    fn operand(&mut self, text: &str) -> Value {
        if let Some(lanes) = text.strip_prefix('<') {
            let lanes = self.operands(lanes.trim_end_matches('>'));
            return Builder::new(self.function).construct(&lanes);
        }
        let (op, ty) = match text.split_once(':') {
            Some(("undef", own_type)) => (Op::Undef, ty(own_type)),
            Some((bits, own_type)) => {
                (Op::Const(u64::from_str_radix(&bits[2..], 16).expect("hexadecimal")), ty(own_type))
            }
            None if text.starts_with('v') => return entity(text),
            None => self.literal_or_input(text),
        };
        self.function.floating(op, ty, &[])
    }

    fn literal_or_input(&self, text: &str) -> (Op, Type) {
        if let Ok(truth) = text.parse::<bool>() {
            return (Op::Const(truth.into()), Type::BOOL);
        }
        if let Ok(integer) = text.parse::<i32>() {
            return (Op::Const((integer as u32).into()), Type::I32);
        }
        if let Ok(float) = text.parse::<f32>() {
            return (Op::Const(float.to_bits().into()), Type::F32);
        }
        let input = op::input(text);
        let ty = match input {
            Input::Field(index) => self.fields[index as usize].ty,
            Input::LocalIndex | Input::WorkDim | Input::GlobalOffset(_) | Input::Identity(_) => Type::I32,
            _ => Type::I32.with_lanes(3),
        };
        (Op::Input(input), ty)
    }
}

/// Splits at the commas that are in no brackets.
fn list(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let is_separator = move |c: char| {
        depth += i32::from(matches!(c, '(' | '<')) - i32::from(matches!(c, ')' | '>'));
        c == ',' && depth == 0
    };
    text.split(is_separator).map(str::trim).filter(|item| !item.is_empty())
}

fn ty(text: &str) -> Type {
    let (scalar, lanes) = text.split_once('x').unwrap_or((text, "1"));
    let lane = match scalar {
        "void" => Type::VOID,
        "bool" => Type::BOOL,
        "ptr" => Type::POINTER,
        _ if scalar.starts_with('f') => Type::float(number(scalar)),
        _ => Type::int(number(scalar)),
    };
    lane.with_lanes(number(lanes) as u8)
}

/// The one of these that `Debug` prints so.
fn spelled<T: std::fmt::Debug>(text: &str, candidates: impl IntoIterator<Item = T>) -> T {
    let found = candidates.into_iter().find(|candidate| format!("{candidate:?}") == text);
    found.unwrap_or_else(|| panic!("the tests' parser does not know `{text}`"))
}

fn entity<T: EntityRef>(name: &str) -> T {
    T::new(number(name) as usize)
}

fn number(text: &str) -> u32 {
    numbers(text).next().unwrap_or_else(|| panic!("`{text}` has no number"))
}

fn numbers(text: &str) -> impl Iterator<Item = u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}
