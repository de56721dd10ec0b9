//! OpenCL kernels: marked by their calling convention, or listed in `!opencl.kernels` as SPIR 1.2 has it.

use rustc_hash::FxHashMap;

use super::handles::{self, Spelling};
use crate::emit::Shape;
use crate::ir::{MAX_SUBGROUP_SIZE, Symbol};
use crate::limits::{MAX_KERNEL_ARGUMENTS, MAX_POD_BYTES};
use crate::llvm::{self, Cursor, FuncId, Function, InstId, Module, Opcode, Operand};
use crate::lower::{AddressSpace, Context, Language};
use crate::signature::{Kernel, Parameter, ParameterKind, Pod, StructReader};
use crate::{DataType, Diagnostic, RefusedKernel};

const LOCAL_SIZE_MODE: u64 = 17;
const SUBGROUP_SIZE_MODE: u64 = 35;

type Result<T> = std::result::Result<T, Diagnostic>;

/// What named metadata says about a function.
#[derive(Default)]
struct Listed<'m> {
    is_kernel: bool,
    /// Each row's name, and a cursor on what follows it.
    rows: Vec<(&'m str, Cursor<'m>)>,
    group_sizes: Vec<[u32; 3]>,
    subgroup_size: Option<u64>,
}

/// A kernel, or why no host could give it one of its arguments.
type Described = std::result::Result<Kernel, RefusedKernel>;

/// The kernels of the input with this index.
pub fn describe(context: Context, index: u32) -> Result<Vec<Described>> {
    let Context { sources, language, .. } = context;
    let module = sources.module(index);
    let mut listed = read_lists(module)?;
    let mut structs = StructReader::new(module);
    let mut kernels = Vec::new();
    for (id, function) in &module.functions {
        let symbol = Symbol { module: index, index: id.as_u32() };
        let listed = listed.remove(&id).unwrap_or_default();
        if (function.is_kernel || listed.is_kernel) && sources.define_function(index, id) == Some(symbol) {
            let mut described = Describer { module, language, function, listed }.kernel(symbol)?;
            if let Ok(kernel) = &mut described {
                structs.describe(function, &mut kernel.parameters);
            }
            kernels.push(described);
        }
    }
    Ok(kernels)
}

fn read_lists<'m>(module: &'m Module) -> Result<FxHashMap<FuncId, Listed<'m>>> {
    let mut functions = FxHashMap::<FuncId, Listed>::default();
    let mut list = module.named("opencl.kernels");
    while !list.at_end() {
        let mut entry = list.descend()?;
        let Some(function) = entry.function()? else { continue };
        let listed = functions.entry(function).or_default();
        listed.is_kernel = true;
        while !entry.at_end() {
            let mut row = entry.descend()?.quiet();
            if let Some(name) = row.string()? {
                listed.rows.push((name, row.strict()));
            }
        }
    }
    let mut list = module.named("spirv.ExecutionMode");
    while !list.at_end() {
        let mut entry = list.descend()?;
        let Some(function) = entry.function()? else { continue };
        match entry.integer()? {
            Some(LOCAL_SIZE_MODE) => {
                functions.entry(function).or_default().group_sizes.push(group_size(entry)?)
            }
            Some(SUBGROUP_SIZE_MODE) => {
                functions.entry(function).or_default().subgroup_size = entry.integer()?
            }
            _ => {}
        }
    }
    Ok(functions)
}

fn group_size(mut cursor: Cursor) -> Result<[u32; 3]> {
    let mut size = [1; 3];
    for extent in &mut size {
        let number =
            cursor.integer()?.and_then(|number| u32::try_from(number).ok()).filter(|&number| number > 0);
        *extent = number.ok_or_else(|| cursor.error("a work-group size must be a positive 32-bit number"))?;
    }
    Ok(size)
}

struct Describer<'m> {
    module: &'m Module<'m>,
    language: &'m Language,
    function: &'m Function<'m>,
    listed: Listed<'m>,
}

impl<'m> Describer<'m> {
    fn kernel(self, symbol: Symbol) -> Result<Described> {
        let function = self.function;
        if function.name.is_empty() || function.name.contains('\0') {
            return Err(self.error("a kernel needs a name, with no NUL in it".into()));
        }
        if function.parameters.len() > MAX_KERNEL_ARGUMENTS {
            return Err(
                self.error(format!("the kernel has more than the limit of {MAX_KERNEL_ARGUMENTS} arguments"))
            );
        }
        let names = self.strings("kernel_arg_name")?;
        let type_names = self.strings("kernel_arg_type")?;
        let base_types = self.strings("kernel_arg_base_type")?;
        let qualifiers = self.strings("kernel_arg_type_qual")?;
        let accesses = self.strings("kernel_arg_access_qual")?;
        // The types say the same, so only its length matters.
        self.strings("kernel_arg_addr_space")?;
        let mut parameters = Vec::new();
        for (ordinal, declared) in function.parameters.iter().enumerate() {
            let name = [names[ordinal], &declared.name].into_iter().find(|name| !name.is_empty());
            let name = name.map_or_else(|| self.made_up_name(ordinal, &names), str::to_owned);
            let type_name = Some(type_names[ordinal]).filter(|name| !name.is_empty());
            let spelled = DataType::parse(base_types[ordinal]).or_else(|| DataType::parse(type_name?));
            let spelling = Spelling {
                type_name: type_names[ordinal],
                base_type: base_types[ordinal],
                access: accesses[ordinal],
            };
            let kind = match self.kind(ordinal, spelled, spelling) {
                Ok(kind) => kind,
                Err(problem) => {
                    let diagnostics = vec![self.error(format!("the argument `{name}` {problem}"))];
                    return Ok(Err(RefusedKernel { name: function.name.to_string(), diagnostics }));
                }
            };
            let data_type = match (kind, Shape::of(self.module, declared.by_value.unwrap_or(declared.ty))) {
                (ParameterKind::Pod(_), shape) => {
                    spelled.filter(|ty| Some(ty.shape()) == shape).or_else(|| DataType::of(shape?))
                }
                _ => spelled,
            };
            let type_name = type_name.map(str::to_owned);
            let qualifiers = qualifiers[ordinal].into();
            parameters.push(Parameter { name, kind, type_name, qualifiers, data_type, struct_type: None });
        }
        let pod_bytes: u64 =
            parameters.iter().filter_map(Parameter::pod).map(|pod| u64::from(pod.stride)).sum();
        if pod_bytes > MAX_POD_BYTES {
            return Err(self.error(format!(
                "the plain-data arguments take more than the limit of {MAX_POD_BYTES} bytes"
            )));
        }
        Ok(Ok(Kernel {
            name: function.name.to_string(),
            mangled_name: None,
            symbol,
            parameters,
            required_group_size: self.required_group_size()?,
            required_subgroup_size: self.required_subgroup_size()?,
        }))
    }

    fn made_up_name(&self, ordinal: usize, stated: &[&str]) -> String {
        let mut name = format!("arg{ordinal}");
        while stated.contains(&&*name) || self.function.parameters.iter().any(|other| other.name == name) {
            name.push('_');
        }
        name
    }

    fn error(&self, message: String) -> Diagnostic {
        let function = Some(self.function.name.to_string());
        let ir = Some(self.module.position(self.function.position));
        Diagnostic { function, ir, ..Diagnostic::error(message) }
    }

    /// The function's attachment of this name, and the rows of that name in its list entry.
    fn rows(&self, name: &str) -> impl Iterator<Item = Cursor<'m>> {
        let attached = Some(self.module.attachment(self.function, name)).filter(Cursor::is_present);
        attached
            .into_iter()
            .chain(self.listed.rows.iter().filter(move |row| row.0 == name).map(|row| row.1.clone()))
    }

    /// One string for each parameter, which is empty if the row is missing.
    fn strings(&self, name: &str) -> Result<Vec<&'m str>> {
        let count = self.function.parameters.len();
        match self.rows(name).next() {
            None => Ok(vec![""; count]),
            Some(mut row) if row.remaining() == count => Ok(row.strings()),
            Some(row) => {
                Err(self.error(format!("`{name}` has {} entries for {count} parameters", row.remaining())))
            }
        }
    }

    fn required_group_size(&self) -> Result<Option<[u32; 3]>> {
        let mut sizes = self.rows("reqd_work_group_size").map(group_size).collect::<Result<Vec<_>>>()?;
        sizes.extend(&self.listed.group_sizes);
        match sizes.windows(2).find(|pair| pair[0] != pair[1]) {
            Some(pair) => {
                Err(self
                    .error(format!("the required work-group size is both {:?} and {:?}", pair[0], pair[1])))
            }
            None => Ok(sizes.pop()),
        }
    }

    fn required_subgroup_size(&self) -> Result<Option<u32>> {
        let size = match self.rows("intel_reqd_sub_group_size").next() {
            Some(mut row) => row.integer()?,
            None => self.listed.subgroup_size,
        };
        match size {
            Some(size) if !size.is_power_of_two() || size > MAX_SUBGROUP_SIZE.into() => Err(self.error(format!(
                "the required subgroup size is {size}, but must be a power of two up to {MAX_SUBGROUP_SIZE}"
            ))),
            _ => Ok(size.map(|size| size as u32)),
        }
    }

    fn kind(
        &self,
        ordinal: usize,
        spelled: Option<DataType>,
        spelling: Spelling,
    ) -> std::result::Result<ParameterKind, String> {
        let declared = &self.function.parameters[ordinal];
        if let Some(ty) = declared.by_value {
            return Pod::of(self.module, ty).map(ParameterKind::Pod);
        }
        if let Some(handle) = handles::kind(self.module, self.function, ordinal, spelling)? {
            return Ok(handle);
        }
        let llvm::Type::Pointer { address_space, .. } = self.module.types[declared.ty] else {
            return Pod::of(self.module, declared.ty).map(ParameterKind::Pod);
        };
        let is_restrict = declared.no_alias;
        match (self.language.address_space)(address_space) {
            Some(AddressSpace::Global) => Ok(ParameterKind::Buffer { is_constant: false, is_restrict }),
            Some(AddressSpace::Constant) => Ok(ParameterKind::Buffer { is_constant: true, is_restrict }),
            Some(AddressSpace::Local) => {
                let size =
                    spelled.map(|ty| ty.shape().stride()).or_else(|| self.indexed_struct_size(ordinal));
                Ok(ParameterKind::Local { element_size: size.unwrap_or(1) })
            }
            Some(AddressSpace::Private | AddressSpace::Generic) | None => Err(format!(
                "points into address space {address_space}, not to global, constant or local memory; \
                 was the source compiled for `spir` or `spir64`?"
            )),
        }
    }

    /// An opaque pointer's struct shows only where the kernel indexes it.
    fn indexed_struct_size(&self, ordinal: usize) -> Option<u32> {
        let mut instructions = self
            .function
            .blocks
            .iter()
            .cloned()
            .flatten()
            .map(|id| &self.module.instructions[InstId::from_u32(id)]);
        instructions.find_map(|instruction| match instruction.opcode {
            Opcode::GetElementPtr { element, .. }
                if instruction.operands[0] == Operand::Parameter(ordinal as u32)
                    && matches!(self.module.types[element], llvm::Type::Struct { .. }) =>
            {
                u32::try_from(self.module.size_of(element)).ok().filter(|&size| size > 0)
            }
            _ => None,
        })
    }
}
