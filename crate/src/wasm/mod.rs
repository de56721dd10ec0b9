//! The edge that the npm package calls. Its TypeScript wrappers check arguments and survive traps.

mod facts;
mod parsed;

use js_sys::{Array, Function, Reflect, Uint8Array, Uint32Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::cli::{self, Build, Command, Content};
use crate::ir::{Error, Origin};
use crate::targets::{cpu, webgpu};
use crate::{CompileError, Options, WgslOptions};

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Throws an array of diagnostics.
#[wasm_bindgen(unchecked_return_type = "Compiled & { spirv: Uint32Array<ArrayBuffer> }")]
pub fn compile(
    inputs: Vec<Uint8Array>,
    #[wasm_bindgen(unchecked_param_type = "Options | undefined")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let inputs = copy_in(&inputs);
    let compiled = crate::compile_linked(&slices(&inputs), &read::<Options>(options)?).map_err(thrown)?;
    let result = write_with_bytes(&compiled);
    Reflect::set(&result, &"spirv".into(), &Uint32Array::from(&compiled.spirv[..]))?;
    Ok(result)
}

/// Throws an array of diagnostics.
#[wasm_bindgen(js_name = compileWgsl, unchecked_return_type = "CompiledWgsl")]
pub fn compile_wgsl(
    inputs: Vec<Uint8Array>,
    #[wasm_bindgen(unchecked_param_type = "WgslOptions | undefined")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let inputs = copy_in(&inputs);
    let compiled = crate::compile_wgsl_linked(&slices(&inputs), &read::<WgslOptions>(options)?);
    Ok(write_with_bytes(&compiled.map_err(thrown)?))
}

/// As `compileWgsl`. Calls with the same `key` must have the same inputs, which need then not be read again.
#[wasm_bindgen(js_name = compileWgslAgain, unchecked_return_type = "CompiledWgsl")]
pub fn compile_wgsl_again(
    key: u32,
    inputs: Vec<Uint8Array>,
    #[wasm_bindgen(unchecked_param_type = "WgslOptions | undefined")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let options = read::<WgslOptions>(options)?;
    let compiled = parsed::with_front(key, || copy_in(&inputs), |front| webgpu::compile(front, &options));
    Ok(write_with_bytes(&compiled.map_err(thrown)?))
}

/// The same for the CPU.
#[wasm_bindgen(js_name = compileCpu, unchecked_return_type = "unknown")]
pub fn compile_cpu(
    key: u32,
    inputs: Vec<Uint8Array>,
    #[wasm_bindgen(unchecked_param_type = "object")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let options = read::<cpu::CpuOptions>(options)?;
    let compiled = parsed::with_front(key, || copy_in(&inputs), |front| cpu::compile(front, &options));
    Ok(write_with_bytes(&compiled.map_err(thrown)?))
}

/// Where the sanitizer's sites with these origins stand, as diagnostics with no message.
#[wasm_bindgen(js_name = locateOrigins, unchecked_return_type = "Diagnostic[]")]
pub fn locate_origins(key: u32, inputs: Vec<Uint8Array>, origins: &[u32]) -> Result<JsValue, JsValue> {
    let places = parsed::with_front(
        key,
        || copy_in(&inputs),
        |front| {
            Ok(origins
                .iter()
                .map(|&origin| front.sources.diagnose(Error::new(Origin(origin), "")))
                .collect::<Vec<_>>())
        },
    );
    Ok(write(&places.map_err(thrown)?))
}

/// What the runtime of a whole CUDA program must know of its device code. Throws an array of diagnostics.
#[wasm_bindgen(js_name = describeDeviceCode, unchecked_return_type = "unknown")]
pub fn describe_device_code(inputs: Vec<Uint8Array>) -> Result<JsValue, JsValue> {
    let describe = || {
        let inputs = copy_in(&inputs);
        let modules = crate::pipeline::read(&slices(&inputs))?;
        let sources = crate::sources::Sources::new(&modules)?;
        Ok(write_with_bytes(&crate::dialects::describe_for_host(&sources)?))
    };
    describe().map_err(thrown)
}

/// The build writes these out as TypeScript.
#[wasm_bindgen(js_name = sharedFacts, unchecked_return_type = "object")]
pub fn shared_facts() -> JsValue {
    write(&facts::all())
}

/// Fills in the defaults and drops unknown keys, by which the caller finds them.
#[wasm_bindgen(js_name = completeOptions, unchecked_return_type = "Options")]
pub fn complete_options(
    #[wasm_bindgen(unchecked_param_type = "unknown")] options: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(write(&read::<Options>(options)?))
}

#[wasm_bindgen(js_name = completeWgslOptions, unchecked_return_type = "WgslOptions")]
pub fn complete_wgsl_options(
    #[wasm_bindgen(unchecked_param_type = "unknown")] options: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(write(&read::<WgslOptions>(options)?))
}

/// Throws an array of diagnostics.
#[wasm_bindgen(js_name = optionsFromFlags, unchecked_return_type = "Options")]
pub fn options_from_flags(flags: Vec<String>) -> Result<JsValue, JsValue> {
    Ok(write(&Options::from_flags(flags.iter().map(String::as_str)).map_err(thrown)?))
}

/// Throws an array of diagnostics.
#[wasm_bindgen(js_name = readCommandLine, unchecked_return_type = "[Options, string[], string[]]")]
pub fn read_command_line(words: Vec<String>, path: &str) -> Result<JsValue, JsValue> {
    Ok(write(&cli::read_command_line(&words, path).map_err(thrown)?))
}

// The command line. Each function reads it again, so that JavaScript holds nothing of ours.

/// Throws a string for a usage error.
#[wasm_bindgen(js_name = parseCommand, unchecked_return_type = "unknown")]
pub fn parse_command(command_line: Vec<String>) -> Result<JsValue, JsValue> {
    Ok(write(&cli::parse(&command_line)?))
}

#[wasm_bindgen(js_name = clangCall, unchecked_return_type = "unknown")]
pub fn clang_call(command_line: Vec<String>, path: &str, content: &[u8]) -> Result<JsValue, JsValue> {
    Ok(write(&build(&command_line)?.clang_call(path, content)))
}

/// Returns the log and, if the build succeeded, each output's path and content. A folder has none.
#[wasm_bindgen(js_name = runBuild, unchecked_return_type = "[string, [string, Uint8Array | object | undefined][]?]")]
pub fn run_build(
    command_line: Vec<String>,
    irs: Vec<Uint8Array>,
    #[wasm_bindgen(unchecked_param_type = "(path: string) => Uint8Array | undefined")] read_source: &Function,
) -> Result<Array, JsValue> {
    let read_source = |path: &str| {
        let content = read_source.call1(&JsValue::UNDEFINED, &path.into()).ok()?;
        Some(content.dyn_ref::<Uint8Array>()?.to_vec())
    };
    let outcome = build(&command_line)?.run(&slices(&copy_in(&irs)), &read_source);
    let entry = |file: cli::OutputFile| {
        let content = match file.content {
            Content::Bytes(bytes) => Uint8Array::from(&bytes[..]).into(),
            Content::Reflection(reflection) => write(&reflection),
            Content::Folder => JsValue::UNDEFINED,
        };
        Array::of2(&file.path.into(), &content)
    };
    let files = outcome.files.map(|files| files.into_iter().map(entry).collect::<Array>());
    Ok(Array::of2(&outcome.log.into(), &files.into()))
}

/// `source` is the content of the file that the diagnostic names.
#[wasm_bindgen(js_name = renderFinding)]
pub fn render_finding(
    label: &str,
    #[wasm_bindgen(unchecked_param_type = "Diagnostic")] diagnostic: JsValue,
    name: &str,
    ir: &[u8],
    source: Option<Vec<u8>>,
) -> Result<String, JsValue> {
    Ok(cli::render_finding(label, &serde_wasm_bindgen::from_value(diagnostic)?, name, ir, source))
}

fn build(command_line: &[String]) -> Result<Box<Build>, JsValue> {
    match cli::parse(command_line)? {
        Command::Build { build, .. } | Command::Check { build, .. } | Command::Precompile { build, .. } => {
            Ok(build)
        }
        _ => Err("this command builds nothing".into()),
    }
}

fn copy_in(inputs: &[Uint8Array]) -> Vec<Vec<u8>> {
    inputs.iter().map(Uint8Array::to_vec).collect()
}

fn slices(inputs: &[Vec<u8>]) -> Vec<&[u8]> {
    inputs.iter().map(Vec::as_slice).collect()
}

fn read<T: DeserializeOwned + Default>(value: JsValue) -> Result<T, JsValue> {
    if value.is_undefined() { Ok(T::default()) } else { Ok(serde_wasm_bindgen::from_value(value)?) }
}

fn write(value: &impl Serialize) -> JsValue {
    let serializer = Serializer::new().serialize_bytes_as_arrays(true);
    value.serialize(&serializer).expect("plain data always converts")
}

/// Leaves a buffer's first contents as a `Uint8Array`, of which `byte-lists.ts` makes the promised numbers.
fn write_with_bytes(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::new()).expect("plain data always converts")
}

fn thrown(error: CompileError) -> JsValue {
    write(&error.diagnostics)
}
