//! Pointers in memory and as integers: which are followed, which are refused, and what they cost.

use kernport::{CompiledWgsl, WgslOptions, compile_wgsl};

fn compile(body: &str) -> Result<CompiledWgsl, String> {
    let ir = format!(
        "target triple = \"spir\"
        @kept = addrspace(1) global i32 0
        define spir_kernel void @k(ptr addrspace(1) %a, ptr addrspace(1) %b, ptr addrspace(1) %c, i32 %n) {{
          entry:
          {body}
          ret void
        }}"
    );
    compile_wgsl(ir.as_bytes(), &WgslOptions::default()).map_err(|error| error.to_string())
}

#[track_caller]
fn assert_foreign(body: &str) {
    let error = compile(body).expect_err("the pointer is foreign");
    assert!(error.contains("from the host or from an earlier launch"), "{error}");
}

const FOLLOW_A: &str = "
    %p = load ptr addrspace(1), ptr addrspace(1) %a
    store i32 1, ptr addrspace(1) %p";

#[test]
fn a_pointer_that_was_left_in_a_buffer_is_refused_whatever_else_escapes() {
    let low_bits = "%i = ptrtoint ptr addrspace(1) %a to i32\n%low = and i32 %i, 64\nstore i32 %low, ptr addrspace(1) %a";
    assert_foreign(&format!("{low_bits}{FOLLOW_A}"));
    assert_foreign(&format!("store ptr addrspace(1) %c, ptr addrspace(1) %b{FOLLOW_A}"));
    assert_foreign(&format!("{FOLLOW_A}\nstore ptr addrspace(1) %c, ptr addrspace(1) %a"));
}

#[test]
fn so_is_a_list_that_starts_at_an_argument_and_goes_on_through_integers() {
    assert_foreign(
        "%first = ptrtoint ptr addrspace(1) %a to i32
        br label %walk
      walk:
        %address = phi i32 [%first, %entry], [%next, %walk]
        %node = inttoptr i32 %address to ptr addrspace(1)
        %next = load i32, ptr addrspace(1) %node
        %is_last = icmp eq i32 %next, 0
        br i1 %is_last, label %done, label %walk
      done:",
    );
}

#[test]
fn so_is_an_address_in_a_plain_argument() {
    assert_foreign(
        "store ptr addrspace(1) %c, ptr addrspace(1) %b
        %p = inttoptr i32 %n to ptr addrspace(1)
        store i32 1, ptr addrspace(1) %p",
    );
}

#[test]
fn a_number_from_the_host_may_move_an_address() {
    let kernel = &compile(
        "%start = ptrtoint ptr addrspace(1) %b to i32
        %bytes = load i32, ptr addrspace(1) %a
        %moved = add i32 %start, %bytes
        %p = inttoptr i32 %moved to ptr addrspace(1)
        store i32 1, ptr addrspace(1) %p",
    )
    .unwrap()
    .kernels[0];
    assert_eq!(kernel.arguments.iter().map(|it| it.written).collect::<Vec<_>>(), [false, true, false, false]);
}

#[test]
fn a_pointer_that_the_kernel_put_in_a_buffer_is_followed_with_a_warning() {
    let compiled = compile(&format!("store ptr addrspace(1) %c, ptr addrspace(1) %a{FOLLOW_A}")).unwrap();
    assert!(compiled.kernels[0].arguments[2].written);
    assert!(compiled.warnings[0].message.contains("only if the same launch stored it"));
}

#[test]
fn a_variable_cannot_keep_an_argument_as_an_integer_either() {
    let error = compile("%i = ptrtoint ptr addrspace(1) %a to i32\nstore i32 %i, ptr addrspace(1) @kept")
        .unwrap_err();
    assert!(error.contains("cannot keep a pointer into `a`"), "{error}");
}

#[test]
fn only_addresses_that_tell_buffers_apart_limit_their_size() {
    let limit = |operation: &str| {
        let each = |name| {
            format!(
                "%{name}.int = ptrtoint ptr addrspace(1) %{name} to i32
                %{name}.result = {operation} i32 %{name}.int, 15
                store i32 %{name}.result, ptr addrspace(1) %{name}\n"
            )
        };
        compile(&["a", "b", "c"].map(each).concat()).unwrap().kernels[0].max_buffer_size
    };
    assert_eq!(limit("and"), i32::MAX as u32);
    assert!((1 << 30..u32::MAX / 3).contains(&limit("add")));
}
