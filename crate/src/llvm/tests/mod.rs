mod bitcode;
mod cursor;
mod dump;
mod errors;
mod layout;
mod text;

use super::{Module, read};

fn module(text: &str) -> Module<'_> {
    read(text.as_bytes(), super::Bodies::All).unwrap_or_else(|error| panic!("{error}"))
}

fn error(input: impl AsRef<[u8]>) -> String {
    read(input.as_ref(), super::Bodies::All).err().expect("the input should be refused").to_string()
}

#[test]
fn a_module_can_be_shared_between_threads() {
    static LIBRARY: std::sync::OnceLock<Module<'static>> = std::sync::OnceLock::new();
    let library = std::thread::spawn(|| LIBRARY.get_or_init(|| module("declare void @f()"))).join().unwrap();
    assert_eq!(library.functions.len(), 1);
}
