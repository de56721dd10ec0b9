//! Makes every identifier legal and unique.

use rustc_hash::FxHashMap;

const LONGEST: usize = 64;

/// Names that the writer uses itself start with this, and no other does.
const OWN_PREFIX: &str = "kernport_";

/// WGSL's keywords and reserved words, and the predeclared and fixed names that the writer uses. Sorted.
#[rustfmt::skip]
const TAKEN: &[&str] = &[
    "Arguments", "NULL", "Self", "abs", "abstract", "active", "alias", "alignas", "alignof", "args",
    "array", "arrayLength", "as", "asm", "asm_fragment", "async", "atomic", "atomicAdd", "atomicAnd",
    "atomicCompareExchangeWeak", "atomicExchange", "atomicLoad", "atomicMax", "atomicMin", "atomicOr",
    "atomicStore", "atomicSub", "atomicXor", "attribute", "auto", "await", "become", "binding_array",
    "bitcast", "bool", "break", "case", "cast", "catch", "ceil", "class", "co_await", "co_return",
    "co_yield", "coherent", "column_major", "common", "compile", "compile_fragment", "concept", "const",
    "const_assert", "const_cast", "consteval", "constexpr", "constinit", "continue", "continuing", "cos",
    "countLeadingZeros", "countOneBits", "countTrailingZeros", "crate", "debugger", "decltype", "default",
    "delete", "demote", "demote_to_helper", "diagnostic", "discard", "do", "dot", "dot4I8Packed",
    "dot4U8Packed", "dynamic_cast", "else", "enable", "enum", "exp", "exp2", "explicit", "export",
    "extends", "extern", "external", "f16", "f32", "fallthrough", "false", "filter", "final", "finally",
    "floor", "fma", "fn", "for", "friend", "from", "function", "fxgroup", "get", "global_id", "goto",
    "group_id", "group_size", "group_size_x", "group_size_y", "group_size_z", "groupshared", "highp", "i32",
    "if", "impl", "implements", "import", "inline", "instanceof", "interface", "inverseSqrt", "layout",
    "let", "local_id", "local_index", "log", "log2", "loop", "lowp", "macro", "macro_rules", "match", "max",
    "mediump", "meta", "min", "mod", "module", "move", "mut", "mutable", "namespace", "new", "nil",
    "noexcept", "noinline", "nointerpolation", "non_coherent", "noncoherent", "noperspective", "null",
    "nullptr", "num_groups", "of", "operator", "override", "pack2x16float", "package", "packoffset",
    "partition", "pass", "patch", "pixelfragment", "precise", "precision", "premerge", "priv", "private",
    "protected", "ptr", "pub", "public", "read", "read_write", "readonly", "ref", "regardless", "register",
    "reinterpret_cast", "require", "requires", "resource", "restrict", "return", "reverseBits", "round",
    "sampler", "select", "self", "set", "shared", "sin", "sizeof", "smooth", "snorm", "sqrt", "static",
    "static_assert", "static_cast", "std", "storage", "storageBarrier", "struct", "subgroupAdd",
    "subgroupAnd", "subgroupBallot", "subgroupExclusiveAdd", "subgroupExclusiveMul", "subgroupInclusiveAdd",
    "subgroupInclusiveMul", "subgroupMax", "subgroupMin", "subgroupMul", "subgroupOr", "subgroupShuffle",
    "subgroupXor", "subgroup_lane", "subgroup_size", "subroutine", "super", "switch", "tan", "target",
    "template", "this", "thread_local", "throw", "trait", "true", "trunc", "try", "type", "typedef",
    "typeid", "typename", "typeof", "u32", "uniform", "union", "unless", "unorm", "unpack2x16float",
    "unsafe", "unsized", "use", "using", "var", "varying", "vec2", "vec2f", "vec2i", "vec2u", "vec3",
    "vec3f", "vec3i", "vec3u", "vec4", "vec4f", "vec4i", "vec4u", "virtual", "volatile", "wgsl", "where",
    "while", "with", "workgroup", "workgroupBarrier", "workgroupUniformLoad", "write", "writeonly", "yield",
];

#[derive(Default)]
pub struct Namer {
    /// Each name in use, with the last number that was tried after it.
    used: FxHashMap<String, u32>,
}

impl Namer {
    /// As close to a source name as can be.
    pub fn exact(&mut self, name: &str) -> String {
        self.unique(legal(name, "unnamed"), None)
    }

    pub fn derived(&mut self, name: &str, fallback: &str) -> String {
        self.unique(legal(stem(name), fallback), None)
    }

    /// For a name inside a function, which must not hide one of the module's.
    pub fn local(&mut self, name: &str, fallback: &str, module: &Namer) -> String {
        self.unique(legal(stem(name), fallback), Some(module))
    }

    fn unique(&mut self, base: String, outer: Option<&Namer>) -> String {
        let is_free = |used: &FxHashMap<String, u32>, name: &str| {
            !used.contains_key(name)
                && outer.is_none_or(|outer| !outer.used.contains_key(name))
                && TAKEN.binary_search(&name).is_err()
        };
        let mut number = self.used.get(&base).copied().unwrap_or(0);
        let mut name = base.clone();
        while !is_free(&self.used, &name) {
            number += 1;
            name = format!("{base}_{number}");
        }
        if number > 0 {
            self.used.insert(name.clone(), 0);
        }
        self.used.insert(base, number);
        name
    }
}

/// Without what LLVM appends to a name: `sum.0.lcssa` is `sum`.
fn stem(name: &str) -> &str {
    let name =
        name.strip_prefix("__const.").map_or(name, |rest| rest.split_once('.').map_or(rest, |(_, own)| own));
    name.split('.')
        .find(|part| !part.is_empty())
        .filter(|part| !part.starts_with(|c: char| c.is_ascii_digit()))
        .unwrap_or("")
}

fn legal(name: &str, fallback: &str) -> String {
    let ascii: String =
        name.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).take(LONGEST).collect();
    match ascii.trim_start_matches('_') {
        "" => fallback.to_owned(),
        rest if rest.starts_with(|c: char| c.is_ascii_digit()) || rest.starts_with(OWN_PREFIX) => {
            format!("n{rest}")
        }
        rest => rest.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taken_names_can_be_searched() {
        assert!(TAKEN.is_sorted());
    }

    #[test]
    fn any_name_becomes_a_new_identifier() {
        let mut namer = Namer::default();
        let names = ["x", "x", "x_1", "loop", "loop", "__proto__", "", "9 lives", "größe", "kernport_opaque"];
        let expected = [
            "x",
            "x_1",
            "x_1_1",
            "loop_1",
            "loop_2",
            "proto__",
            "unnamed",
            "n9_lives",
            "gr__e",
            "nkernport_opaque",
        ];
        assert_eq!(names.map(|name| namer.exact(name)), expected);
    }
}
