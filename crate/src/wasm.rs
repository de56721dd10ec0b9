//! The edge that the npm package calls. Its TypeScript wrappers check arguments and survive traps.

use js_sys::{Reflect, Uint8Array, Uint32Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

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
    let result = write(&compiled);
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
    Ok(write(&compiled.map_err(thrown)?))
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
    serde_wasm_bindgen::to_value(value).expect("plain data always converts")
}

fn thrown(error: CompileError) -> JsValue {
    write(&error.diagnostics)
}
