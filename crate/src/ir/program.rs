use cranelift_entity::{EntitySet, PrimaryMap, SecondaryMap, entity_impl};
use rustc_hash::FxHashMap;

use super::{Budget, Builder, Error, Function, ImageUse, Op, Origin, Result, Symbol, Type, Value};
use crate::limits::MAX_GROUP_ITEMS;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Func(u32);
entity_impl!(Func, "func");

/// An object that pointers point into, and that becomes one array of the shader.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Root(u32);
entity_impl!(Root, "root");

/// One kernel with all that it calls and touches: the unit of compilation.
pub struct Program {
    pub functions: PrimaryMap<Func, Function>,
    pub roots: PrimaryMap<Root, RootData>,
    /// What the kernel reads from push constants and uniform buffers.
    pub fields: Vec<Field>,
    /// The argument sizes of each call of `printf`.
    pub printf_calls: Vec<Vec<u32>>,
    /// The local memory of the `work_group_*` collectives.
    pub collectives: Option<Root>,
    /// For the sanitizer, the root of the program-scope variables, which a dialect may turn into a buffer.
    pub variables: Option<Root>,
    /// The largest buffer whose addresses stay apart from those of other roots.
    pub max_buffer_size: u32,
    /// What the target lacked, for the user to see.
    pub emulated: Vec<(Emulation, Origin)>,
    /// The names of the math functions that the library computes.
    pub software_math: Vec<String>,
    /// How many run a group, where that is not one for each work-item.
    pub invocations: Option<u32>,
    /// What compiles, but may not do what its author expects.
    pub warnings: Vec<Error>,
    pub semantics: Semantics,
    pub budget: Budget,
    /// What the functions and global variables of the inputs have become.
    pub linked_functions: FxHashMap<Symbol, Func>,
    pub global_roots: FxHashMap<Symbol, Root>,
    /// The input's name for each private variable, by its site.
    pub variable_names: FxHashMap<Origin, String>,
}

/// How the source is to be understood.
#[derive(Clone, Copy, Default)]
pub struct Semantics {
    pub fast_math: bool,
    /// Divisions and roots are the hardware's as they are, as under fast math and in the library.
    pub raw_floats: bool,
    pub doubles_as_floats: bool,
    /// When off, `printf` prints nothing.
    pub printf: bool,
    /// Lowering leaves the sanitizer its checks.
    pub sanitize: bool,
    pub fma: FmaPolicy,
    pub hardware: Hardware,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum FmaPolicy {
    /// It is rounded once, in software.
    #[default]
    Software,
    /// The source lets it be a `mad`.
    MayBeUnfused,
    /// The host says that the hardware's is fused.
    Hardware,
}

/// What the builtins may count on, where the target's own way is much shorter.
#[derive(Clone, Copy, Default)]
pub struct Hardware {
    pub float16: bool,
    pub float64: bool,
    pub packed_dots: bool,
    pub quick_doubles: bool,
    pub ordered_float_sums: bool,
    /// The square root of a negative number is NaN.
    pub nan_roots: bool,
}

#[derive(Clone)]
pub struct RootData {
    pub name: String,
    pub kind: RootKind,
    /// In bytes. Zero when the host decides.
    pub size: u32,
    /// What the memory pass found out and chose.
    pub usage: Usage,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RootKind {
    /// What the null pointer points to.
    Null,
    /// The buffer of the argument with this ordinal.
    Buffer(u32),
    /// A buffer argument that is bound as a uniform buffer.
    UniformBuffer(u32),
    /// The local memory of the argument with this ordinal.
    LocalArgument(u32),
    Local,
    /// A function's variable, or the whole program's when several functions touch it.
    Private(Option<Func>),
    Table(Table),
    /// A buffer of the tables that are not compiled in.
    Constants,
    /// A buffer of all writable program-scope variables.
    Variables,
    Printf,
    /// A buffer in which each work-item has its large private arrays.
    Scratch,
}

/// Constant data.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub symbol: Symbol,
    pub align: u32,
    pub bytes: Vec<u8>,
    /// Where the bytes hold an offset into a root, which becomes a pointer once addresses are known.
    pub pointers: Vec<(u32, Root)>,
}

#[derive(Clone, Copy)]
pub struct Usage {
    /// `VOID` for *untyped* memory, where an index counts bytes and each access has a type of its own.
    pub element: Type,
    pub read: bool,
    pub written: bool,
    /// Some access is atomic, so in WGSL all must be.
    pub atomic: bool,
    /// Other work-items may write to it at any time, so no two reads are one.
    pub volatile: bool,
    /// Set when it matters whether this buffer is null or another argument's: the number that stands for it.
    pub identity: Option<u32>,
    /// For local memory: it has an element for each work-item of the largest group, and needs only those of its own.
    pub per_item: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {
    Private,
    Global,
    Constant,
    Local,
}

/// A member of a block of launch values and plain-data arguments.
#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    /// The block: the push constants (or WebGPU's one uniform block), or the buffer of this argument.
    pub buffer_of: Option<u32>,
    pub offset: u32,
    pub ty: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emulation {
    Double,
    Half,
    WideIntegers,
    NarrowStores,
    UniformLoads,
    BarrierLoop,
    Scratch,
    HalfConversions,
    Fma,
    /// The program's `software_math`.
    Math,
    Turns,
    Subgroups,
    /// The same where only some lanes may take part.
    DivergentSubgroups,
}

impl Program {
    /// The kernel. It has no parameters: arguments are roots and fields.
    pub const KERNEL: Func = Func(0);
    /// Offsets are signed 32-bit numbers.
    pub const MAX_BUFFER_SIZE: u32 = i32::MAX as u32;
    /// Where the program-scope variables are. It is the same in every kernel, as they may point to one another.
    pub const VARIABLES_ADDRESS: u32 = 0x1000_0000;

    pub fn new(semantics: Semantics, budget: Budget) -> Self {
        let mut program = Self {
            functions: PrimaryMap::new(),
            roots: PrimaryMap::new(),
            fields: Vec::new(),
            printf_calls: Vec::new(),
            collectives: None,
            variables: None,
            max_buffer_size: Self::MAX_BUFFER_SIZE,
            emulated: Vec::new(),
            software_math: Vec::new(),
            invocations: None,
            warnings: Vec::new(),
            semantics,
            budget,
            linked_functions: FxHashMap::default(),
            global_roots: FxHashMap::default(),
            variable_names: FxHashMap::default(),
        };
        program.add_root("null", RootKind::Null, 0);
        program
    }

    pub fn kernel(&self) -> &Function {
        &self.functions[Self::KERNEL]
    }

    /// Changes one function with the rest of the program at hand, in which that function is empty meanwhile.
    pub fn edit<T>(&mut self, func: Func, edit: impl FnOnce(&mut Function, &mut Self) -> T) -> T {
        let mut function = std::mem::take(&mut self.functions[func]);
        let outcome = edit(&mut function, self);
        self.functions[func] = function;
        outcome
    }

    pub fn add_root(&mut self, name: impl Into<String>, kind: RootKind, size: u32) -> Root {
        let usage = Usage {
            element: Type::I32,
            read: false,
            written: false,
            atomic: false,
            volatile: false,
            identity: None,
            per_item: false,
        };
        self.roots.push(RootData { name: name.into(), kind, size, usage })
    }

    /// Local memory of one element, for a pass that runs after pointers are gone.
    pub fn add_local_element(&mut self, name: &str, element: Type) -> Root {
        let root = self.add_root(name, RootKind::Local, element.stride());
        let usage = &mut self.roots[root].usage;
        *usage = Usage { element, read: true, written: true, ..*usage };
        root
    }

    /// The same with an element for each work-item.
    pub fn add_local_per_item(&mut self, name: &str, element: Type) -> Root {
        let root = self.add_local_element(name, element);
        self.roots[root].size *= MAX_GROUP_ITEMS;
        self.roots[root].usage.per_item = true;
        root
    }

    pub fn find_root(&self, kind: &RootKind) -> Option<Root> {
        self.roots.iter().find(|(_, root)| root.kind == *kind).map(|(root, _)| root)
    }

    /// The root of a kind that a program has at most one of.
    pub fn sole_root(&mut self, name: &str, kind: RootKind) -> Root {
        self.find_root(&kind).unwrap_or_else(|| self.add_root(name, kind, 0))
    }

    pub fn note_emulation(&mut self, emulation: Emulation, origin: Origin) {
        match self.emulated.iter_mut().find(|(known, _)| *known == emulation) {
            Some((_, place)) if *place == Origin::NONE => *place = origin,
            Some(_) => {}
            None => self.emulated.push((emulation, origin)),
        }
    }

    /// The functions that the kernel reaches, each after all that it calls. Recursion is an error.
    pub fn callees_first(&self) -> Result<Vec<Func>> {
        #[derive(Clone, Default, PartialEq)]
        enum State {
            #[default]
            Unseen,
            Open,
            Done,
        }
        if self.functions.len() == 1 {
            return Ok(vec![Self::KERNEL]);
        }
        let calls = |func: Func| {
            self.functions[func].instructions().filter_map(|(_, inst)| match inst.op {
                Op::Call(callee) => Some((callee, inst.origin)),
                _ => None,
            })
        };
        let mut order = Vec::new();
        let mut states = SecondaryMap::<Func, State>::new();
        let mut stack = vec![(Self::KERNEL, calls(Self::KERNEL))];
        while let Some((func, pending)) = stack.last_mut() {
            match pending.next() {
                Some((callee, origin)) if states[callee] == State::Open => {
                    let name = &self.functions[callee].name;
                    return Err(Error::new(
                        origin,
                        format!("recursion is not supported: `{name}` calls itself"),
                    ));
                }
                Some((callee, _)) if states[callee] == State::Unseen => {
                    states[callee] = State::Open;
                    stack.push((callee, calls(callee)));
                }
                Some(_) => {}
                None => {
                    states[*func] = State::Done;
                    order.push(*func);
                    stack.pop();
                }
            }
        }
        Ok(order)
    }

    /// The functions still in use: inlining empties the others.
    pub fn live_functions(&self) -> impl Iterator<Item = (Func, &Function)> {
        self.functions.iter().filter(|(_, function)| !function.blocks.is_empty())
    }

    pub fn live_funcs(&self) -> Vec<Func> {
        self.live_functions().map(|(func, _)| func).collect()
    }

    /// The roots whose address is taken.
    pub fn used_roots(&self) -> EntitySet<Root> {
        let mut used = EntitySet::new();
        for (_, inst) in self.live_functions().flat_map(|(_, function)| function.instructions()) {
            if let Op::Address(root) = inst.op {
                used.insert(root);
            }
        }
        used
    }

    /// Makes a root of each private variable that is still in memory. With no recursion, one is enough.
    pub fn give_variables_roots(&mut self) {
        for func in self.live_funcs() {
            let mut sites = FxHashMap::default();
            let values: Vec<Value> = self.functions[func].instructions().map(|(value, _)| value).collect();
            for value in values {
                let Op::Alloca { size, site } = self.functions[func][value].op else { continue };
                let mut add = || {
                    let name = self.variable_names.get(&site).cloned().unwrap_or_default();
                    self.add_root(name, RootKind::Private(Some(func)), size)
                };
                let root = if site == Origin::NONE { add() } else { *sites.entry(site).or_insert_with(add) };
                self.functions[func][value].op = Op::Address(root);
            }
        }
    }

    /// What the kernel does with images. No other function does anything, since one that would is inlined.
    pub fn image_uses(&self) -> impl Iterator<Item = ImageUse> {
        self.kernel().instructions().filter_map(|(_, inst)| match inst.op {
            Op::ImageAt(image_use) => Some(image_use),
            _ => None,
        })
    }

    /// Replaces the address of each root for which `new_place` builds another.
    pub fn move_roots(&mut self, mut new_place: impl FnMut(&mut Builder, Root) -> Option<Value>) {
        for func in self.live_funcs() {
            self.functions[func].rewrite(|b, value| match b[value].op {
                Op::Address(root) => new_place(b, root),
                _ => None,
            });
        }
    }
}

impl Root {
    pub const NULL: Self = Self(0);

    /// The number that stands for it at run time, in a pointer that may lead to several roots.
    pub fn tag(self) -> u32 {
        self.0
    }
}

impl RootKind {
    pub fn space(&self) -> Space {
        match self {
            Self::Null | Self::Buffer(_) | Self::Variables | Self::Printf => Space::Global,
            Self::UniformBuffer(_) | Self::Table(_) | Self::Constants => Space::Constant,
            Self::LocalArgument(_) | Self::Local => Space::Local,
            Self::Private(_) | Self::Scratch => Space::Private,
        }
    }

    /// Whether it lives in a buffer that the host binds.
    pub fn is_buffer(&self) -> bool {
        !matches!(self, Self::Null | Self::LocalArgument(_) | Self::Local | Self::Private(_) | Self::Table(_))
    }

    pub fn is_buffer_argument(&self) -> bool {
        matches!(self, Self::Buffer(_) | Self::UniformBuffer(_))
    }

    /// The ordinal of the argument that it stands for.
    pub fn argument(&self) -> Option<u32> {
        match *self {
            Self::Buffer(ordinal) | Self::UniformBuffer(ordinal) | Self::LocalArgument(ordinal) => {
                Some(ordinal)
            }
            _ => None,
        }
    }
}

impl RootData {
    pub fn is_accessed(&self) -> bool {
        self.usage.read || self.usage.written
    }

    pub fn is_untyped(&self) -> bool {
        self.usage.element == Type::VOID
    }

    /// The number of elements of a root whose size is known.
    pub fn length(&self) -> u32 {
        self.size.div_ceil(self.usage.element.stride()).max(1)
    }
}

impl Table {
    /// The bits of each lane of one element.
    pub fn element(&self, ty: Type, index: u32) -> impl Iterator<Item = u64> {
        let size = ty.lane().size();
        (0..ty.lanes.into()).map(move |lane: u32| self.bits(index * ty.stride() + lane * size, size))
    }

    /// The little-endian number at this place. Bytes past the end are zero.
    pub fn bits(&self, offset: u32, size: u32) -> u64 {
        let bytes = self.bytes.iter().skip(offset as usize).take(size as usize);
        bytes.rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte))
    }
}
