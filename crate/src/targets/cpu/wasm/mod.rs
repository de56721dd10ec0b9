//! Prints the trees as a WebAssembly module.
//!
//! Integers narrower than 32 bits are kept in an `i32`, with the other bits zero. Each vector is a `v128`, in which
//! a true lane is all ones.

mod locals;
mod memory;
mod scalar;
mod statement;
mod vector;

use cranelift_entity::SecondaryMap;
use wasm_encoder::{
    CodeSection, ConstExpr, EntityType, ExportKind, ExportSection, FunctionSection, GlobalSection,
    GlobalType, ImportSection, MemArg, MemoryType, Module, TypeSection, ValType,
};

use self::statement::Writer;
use super::CpuOptions;
use super::frame::{Frame, GROUP_ID};
use crate::ir::{Func, Native, Program, Scalar, Type};
use crate::structure::Structured;

/// The one global, which holds the address of the thread's frame.
const FRAME: u32 = 0;
const MAX_PAGES: u64 = 1 << 16;

/// The imported functions, in order. The host computes them on doubles.
const NATIVES: [(Native, &str); 7] = [
    (Native::Exp, "exp"),
    (Native::Exp2, "exp2"),
    (Native::Log, "log"),
    (Native::Log2, "log2"),
    (Native::Sin, "sin"),
    (Native::Cos, "cos"),
    (Native::Tan, "tan"),
];

/// The import after those. It takes a site's number, and the operands of its report.
const REPORT: u32 = NATIVES.len() as u32;

#[derive(Clone, Copy)]
pub struct Unit<'a> {
    pub program: &'a Program,
    pub structured: &'a Structured,
    pub frame: &'a Frame,
    pub options: &'a CpuOptions,
}

pub fn write(unit: Unit) -> Result<Vec<u8>, String> {
    let mut types = TypeSection::new();
    let mut add_type = |params: Vec<ValType>, results: Vec<ValType>| {
        types.ty().function(params, results);
        types.len() - 1
    };
    let mut imports = ImportSection::new();
    let native_type = add_type(vec![ValType::F64], vec![ValType::F64]);
    for (_, name) in NATIVES {
        imports.import("host", name, EntityType::Function(native_type));
    }
    imports.import(
        "host",
        "report",
        EntityType::Function(add_type(vec![ValType::I32; 4], vec![ValType::I32])),
    );
    let first_function = imports.len();
    let shared = unit.options.shares_memory;
    let maximum = shared.then_some(MAX_PAGES);
    let memory = MemoryType { minimum: 0, maximum, memory64: false, shared, page_size_log2: None };
    imports.import("host", "memory", memory);

    let mut functions = FunctionSection::new();
    let mut code = CodeSection::new();
    let mut indices = SecondaryMap::<Func, u32>::new();
    for &func in &unit.structured.order {
        let function = &unit.program.functions[func];
        indices[func] = first_function + functions.len();
        let params = function.params().iter().map(|&param| value_type(function[param].ty));
        functions.function(add_type(
            params.collect(),
            function.results.iter().map(|&ty| value_type(ty)).collect(),
        ));
        code.function(&Writer::write(unit, func, &indices)?);
    }
    let mut exports = ExportSection::new();
    exports.export("run", ExportKind::Func, first_function + functions.len());
    functions.function(add_type(vec![ValType::I32; 4], Vec::new()));
    code.function(&run_group(unit.frame, indices[Program::KERNEL]));

    let mut globals = GlobalSection::new();
    globals.global(
        GlobalType { val_type: ValType::I32, mutable: true, shared: false },
        &ConstExpr::i32_const(0),
    );
    let mut module = Module::new();
    module.section(&types).section(&imports).section(&functions).section(&globals);
    module.section(&exports).section(&code);
    Ok(module.finish())
}

/// Takes the frame and the group's id.
fn run_group(frame: &Frame, kernel: u32) -> wasm_encoder::Function {
    let mut function = wasm_encoder::Function::new([]);
    let code = &mut function.instructions();
    code.local_get(0).global_set(FRAME);
    for axis in 0..3 {
        code.local_get(0).local_get(1 + axis).i32_store(at(GROUP_ID + 4 * axis));
    }
    let local = &frame.local_memory;
    if !local.is_empty() {
        code.local_get(0).i32_const(local.start as i32).i32_add();
        code.i32_const(0).i32_const(local.len() as i32).memory_fill(0);
    }
    code.call(kernel).end();
    function
}

fn value_type(ty: Type) -> ValType {
    match ty.scalar {
        _ if ty.is_vector() => ValType::V128,
        Scalar::Float(32) => ValType::F32,
        Scalar::Float(_) => ValType::F64,
        Scalar::Int(64) => ValType::I64,
        _ => ValType::I32,
    }
}

/// An access at this many bytes past its address, which promises no alignment.
fn at(offset: u32) -> MemArg {
    MemArg { offset: offset.into(), align: 0, memory_index: 0 }
}
