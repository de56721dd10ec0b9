//! Lets a function with several results stay a function. Both targets return one value, so the results go
//! through a private variable, which the caller reads right after the call.

use crate::ir::*;

/// Where a function leaves its results.
#[derive(Clone)]
pub struct ResultMemory {
    root: Root,
    offsets: Vec<u32>,
}

impl ResultMemory {
    /// Makes a function store what it returned. Its callers must then be given to [`load_results`].
    pub fn introduce(program: &mut Program, func: Func) -> Self {
        let mut size = 0u32;
        let mut offsets = Vec::new();
        for ty in std::mem::take(&mut program.functions[func].results) {
            let start = size.next_multiple_of(stored_type(ty).stride());
            offsets.push(start);
            size = start + stored_type(ty).stride();
        }
        let memory = Self { root: program.add_root("results", RootKind::Private(None), size), offsets };

        let function = &mut program.functions[func];
        function.is_pure = false;
        for block in function.reverse_postorder() {
            let Terminator::Return(results) = &mut function[block].terminator else { continue };
            let results = std::mem::take(results);
            let mut b = Builder::new(function);
            b.block = block;
            for (index, result) in results.into_iter().enumerate() {
                memory.store(&mut b, index, result);
            }
        }
        memory
    }

    fn store(&self, b: &mut Builder, index: usize, result: Value) {
        let ty = stored_type(b.ty(result));
        let stored = if ty.is_int() { b.resize(result, ty.bits(), false) } else { result };
        let place = self.place(b, index);
        b.store(place, stored, ty.stride());
    }

    fn load(&self, b: &mut Builder, index: usize, ty: Type) -> Value {
        let place = self.place(b, index);
        let stored = b.load(stored_type(ty), place, stored_type(ty).stride());
        if ty.is_int() { b.resize(stored, ty.bits(), false) } else { stored }
    }

    fn place(&self, b: &mut Builder, index: usize) -> Value {
        let start = b.address(self.root);
        b.offset(start, self.offsets[index])
    }
}

/// Has a function read the results of those callees that `memory_of` knows.
pub fn load_results<'a>(function: &mut Function, memory_of: impl Fn(Func) -> Option<&'a ResultMemory>) {
    function.rewrite(|b, value| {
        let Op::Result(index) = b[value].op else { return None };
        let Op::Call(callee) = b[b[value].args[0]].op else { return None };
        Some(memory_of(callee)?.load(b, index as usize, b.ty(value)))
    });
}

/// Integers take whole words, since memory has no booleans and narrow stores cost more.
fn stored_type(ty: Type) -> Type {
    if ty.is_int() { Type::int(ty.bits().next_multiple_of(32)).with_lanes(ty.lanes) } else { ty }
}
