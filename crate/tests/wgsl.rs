//! The quality of the WGSL, which no run can show: what it reads like, and what it does not pay for.

use kernport::{Variant, WgslKernel, WgslOptions, compile_wgsl};

const DECLARATIONS: &str = "
declare i32 @_Z13get_global_idj(i32)
declare i32 @_Z12get_local_idj(i32)
declare void @_Z7barrierj(i32)
@tile = internal addrspace(3) global [64 x i32] undef";

fn compile_with(parameters: &str, body: &str, options: &WgslOptions) -> WgslKernel {
    let ir = format!(
        "target triple = \"spir\"\ndefine spir_kernel void @k({parameters}) {{\nentry:\n\
         %id = call i32 @_Z13get_global_idj(i32 0)\n{body}\nret void\n}}{DECLARATIONS}"
    );
    compile_wgsl(ir.as_bytes(), options).unwrap_or_else(|error| panic!("{error}")).kernels.remove(0)
}

fn compile(parameters: &str, body: &str) -> WgslKernel {
    compile_with(parameters, body, &WgslOptions::default())
}

#[track_caller]
fn assert_has(kernel: &WgslKernel, lines: &[&str]) {
    for line in lines {
        assert!(kernel.code.contains(line), "no `{line}` in\n{}", kernel.code);
    }
}

#[test]
fn a_rotated_loop_is_a_for_again() {
    let body = "%any = icmp sgt i32 %n, 0
        br i1 %any, label %loop, label %done
      loop:
        %i.04 = phi i32 [0, %entry], [%next, %loop]
        %sum.03 = phi float [0.0, %entry], [%add, %loop]
        %p = getelementptr inbounds float, ptr addrspace(1) %x, i32 %i.04
        %v = load float, ptr addrspace(1) %p
        %add = fadd float %sum.03, %v
        %next = add nuw nsw i32 %i.04, 1
        %over = icmp eq i32 %next, %n
        br i1 %over, label %done, label %loop
      done:
        %total = phi float [0.0, %entry], [%add, %loop]
        store float %total, ptr addrspace(1) %y";
    let expected = "  let n = args.n;
  var sum = 0.0f;
  for (var i = 0u; bitcast<i32>(i) < bitcast<i32>(n); i = i + 1u) {
    sum = sum + x[i];
  }
  y[0u] = sum;
";
    assert_has(&compile("ptr addrspace(1) %x, ptr addrspace(1) %y, i32 %n", body), &[expected]);
}

#[test]
fn a_step_that_was_copied_into_both_arms_is_one_again() {
    let body = "br label %loop
      loop:
        %i = phi i32 [0, %entry], [%next, %join]
        %low = icmp ult i32 %i, 16
        br i1 %low, label %then, label %else
      then:
        %a = add i32 %i, 1
        store i32 %a, ptr addrspace(1) %x
        br label %join
      else:
        %b = add i32 %i, 1
        br label %join
      join:
        %next = phi i32 [%a, %then], [%b, %else]
        %more = icmp ult i32 %next, 64
        br i1 %more, label %loop, label %done
      done:";
    assert_has(&compile("ptr addrspace(1) %x", body), &["for (var i = 0u; i < 64u; i = i + 1u) {"]);
}

#[test]
fn a_word_is_read_once_until_something_is_written() {
    let body = "%second = getelementptr inbounds i8, ptr addrspace(1) %x, i32 1
        %a = load i8, ptr addrspace(1) %x
        %b = load i8, ptr addrspace(1) %second
        %sum = add i8 %a, %b
        %wide = zext i8 %sum to i32
        store i32 %wide, ptr addrspace(1) %x
        %c = load i32, ptr addrspace(1) %x
        store i32 %c, ptr addrspace(1) %y";
    let code = compile("ptr addrspace(1) %x, ptr addrspace(1) %y", body).code;
    assert_eq!(code.matches("= x[0u];").count(), 2, "{code}");
    assert_eq!(code.matches("x[0u]").count(), 3, "{code}");
}

#[test]
fn one_dispatch_needs_no_launch_values() {
    let variant = Variant { kernel: "k".into(), one_dispatch: true, ..Variant::default() };
    let options = WgslOptions { variant: Some(variant), ..WgslOptions::default() };
    let kernel = compile_with("ptr addrspace(1) %x", "store i32 %id, ptr addrspace(1) %x", &options);
    assert_has(&kernel, &["x[0u] = global_id.x;"]);
    assert_eq!(kernel.launch_values, []);
}

#[test]
fn byte_arithmetic_and_64_bit_indices_become_an_element_index() {
    let body = "%wide = sext i32 %n to i64
        %bytes = shl nsw i64 %wide, 4
        %p = getelementptr inbounds i8, ptr addrspace(1) %x, i64 %bytes
        %v = load <4 x float>, ptr addrspace(1) %p, align 16
        %q = getelementptr inbounds i8, ptr addrspace(1) %p, i64 32
        store <4 x float> %v, ptr addrspace(1) %q, align 16";
    let kernel = compile("ptr addrspace(1) %x, i32 %n", body);
    assert_has(&kernel, &["x: array<vec4f>;", "x[args.n + 2u] = x[args.n];"]);
    assert_eq!(kernel.emulated, [""; 0]);
}

#[test]
fn bytes_that_fill_a_word_need_no_atomics() {
    let stores = |count| {
        let store = |i| {
            format!(
                "%p{i} = getelementptr inbounds [4 x i8], ptr addrspace(1) %x, i32 %id, i32 {i}\nstore i8 {i}, ptr addrspace(1) %p{i}\n"
            )
        };
        compile("ptr addrspace(1) %x", &(0..count).map(store).collect::<String>())
    };
    assert_has(&stores(4), &["x: array<u32>;", "] = 0x3020100u;"]);
    assert_has(&stores(3), &["x: array<atomic<u32>>;", "atomicAnd(", "atomicOr("]);
}

#[test]
fn barriers_cost_only_what_their_conditions_demand() {
    let guarded = |condition: &str| {
        let body = format!(
            "{condition}
            %go = icmp ne i32 %c, 0
            br i1 %go, label %wait, label %done
          wait:
            call void @_Z7barrierj(i32 1)
            store i32 1, ptr addrspace(1) %out
            br label %done
          done:"
        );
        compile("ptr addrspace(1) %in, ptr addrspace(1) %out", &body)
    };
    assert_eq!(guarded("%c = load i32, ptr addrspace(1) %in").emulated, [""; 0]);
    assert_has(&guarded("%c = load i32, ptr addrspace(3) @tile"), &["workgroupUniformLoad(&tile[0u])"]);
    assert_has(
        &guarded("%c = load i32, ptr addrspace(1) %out"),
        &["workgroupUniformLoad(&shared_value[0u])"],
    );
    assert_has(
        &guarded("%c = call i32 @_Z12get_local_idj(i32 0)"),
        &["workgroupUniformLoad(&all_finished[0u])"],
    );
}

#[test]
fn a_counter_stays_uniform_when_a_round_ends_in_a_condition() {
    let body = "br label %loop
      loop:
        %stride = phi i32 [1, %entry], [%next, %work], [%next, %body]
        %more = icmp ult i32 %stride, %n
        br i1 %more, label %body, label %done
      body:
        call void @_Z7barrierj(i32 1)
        %next = shl i32 %stride, 1
        %mine = icmp ult i32 %id, %stride
        br i1 %mine, label %work, label %loop
      work:
        store i32 %id, ptr addrspace(3) @tile
        br label %loop
      done:";
    assert_eq!(compile("i32 %n", body).emulated, [""; 0]);
}

#[test]
fn a_number_that_is_not_negative_becomes_a_float_in_one_step() {
    let body = "%real = uitofp nneg i32 %n to float\nstore float %real, ptr addrspace(1) %x";
    assert_has(&compile("ptr addrspace(1) %x, i32 %n", body), &["x[0u] = f32(i32(args.n));"]);
}

#[test]
fn no_lane_is_a_constant_that_a_validator_would_refuse() {
    for (operation, lane, expected) in [("lshr", "32", ">>"), ("udiv", "0", "/"), ("udiv", "poison", "/")] {
        let body = format!(
            "%by = insertelement <2 x i32> <i32 {lane}, i32 0>, i32 %n, i32 1
            %v = load <2 x i32>, ptr addrspace(1) %x
            %w = {operation} <2 x i32> %v, %by
            store <2 x i32> %w, ptr addrspace(1) %x"
        );
        assert_has(
            &compile("ptr addrspace(1) %x, i32 %n", &body),
            &[&format!("{expected} vec2u(1u, args.n)")],
        );
    }
}

#[test]
fn a_long_chain_of_conditions_stays_shallow() {
    let arm = |i| {
        format!(
            "b{i}:\n%c{i} = icmp ult i32 %id, {i}\nbr i1 %c{i}, label %t{i}, label %b{}\nt{i}:\nstore i32 {i}, ptr addrspace(1) %x\nbr label %end\n",
            i + 1
        )
    };
    let body = format!(
        "br label %b0\n{}b500:\nbr label %end\nend:\nstore i32 0, ptr addrspace(1) %y",
        (0..500).map(arm).collect::<String>()
    );
    let code = compile("ptr addrspace(1) %x, ptr addrspace(1) %y", &body).code;
    let deepest = code.lines().map(|line| line.len() - line.trim_start().len()).max();
    assert!(deepest < Some(30) && code.matches("else if").count() < 15, "{code}");
}

#[test]
fn aliased_arguments_share_a_binding() {
    let variant = Variant { kernel: "k".into(), aliased: vec![vec![0, 1]], ..Variant::default() };
    let body = "%v = load i32, ptr addrspace(1) %a\n%p = getelementptr inbounds i32, ptr addrspace(1) %b, i32 1\nstore i32 %v, ptr addrspace(1) %p";
    let options = WgslOptions { variant: Some(variant), ..WgslOptions::default() };
    let kernel = compile_with("ptr addrspace(1) %a, ptr addrspace(1) %b", body, &options);
    assert_has(&kernel, &["a[1u] = a[0u];"]);
    assert_eq!(kernel.arguments[0].binding, kernel.arguments[1].binding);
}

#[test]
fn emulated_doubles_warn_unless_they_are_computed_as_floats() {
    let ir = b"define spir_kernel void @k(ptr addrspace(1) %x) {
        %f = load float, ptr addrspace(1) %x
        %d = fpext float %f to double
        %m = fmul double %d, 1.000000e-01
        %r = fptrunc double %m to float
        store float %r, ptr addrspace(1) %x
        ret void
    }";
    let exact = compile_wgsl(ir, &WgslOptions::default()).unwrap();
    assert!(exact.warnings[0].message.contains("doubles"));
    let fast = compile_wgsl(ir, &WgslOptions { doubles_as_floats: true, ..WgslOptions::default() }).unwrap();
    assert_eq!(fast.warnings, []);
    assert_has(&fast.kernels[0], &["x[0u] = x[0u] * 0.1f;"]);
}

#[test]
fn the_first_set_lane_is_found() {
    let ir = b"declare i32 @llvm.experimental.cttz.elts.i32.v4i1(<4 x i1>, i1)
      define spir_kernel void @k(ptr addrspace(1) %x) {
        %first = call i32 @llvm.experimental.cttz.elts.i32.v4i1(<4 x i1> <i1 0, i1 0, i1 1, i1 1>, i1 false)
        store i32 %first, ptr addrspace(1) %x
        ret void
      }";
    assert_has(&compile_wgsl(ir, &WgslOptions::default()).unwrap().kernels[0], &["x[0u] = 2u;"]);
}

#[test]
fn only_sums_that_cancel_are_pinned() {
    let code = |last: &str, fast_math| {
        let body = format!(
            "%t = fadd float %a, %b\n%r = fsub float %t, {last}\nstore float %r, ptr addrspace(1) %out"
        );
        let options = WgslOptions { fast_math, ..WgslOptions::default() };
        compile_with("ptr addrspace(1) %out, float %a, float %b, float %c", &body, &options).code
    };
    assert_eq!(code("%a", false).matches('^').count(), 2);
    assert!(code("%a", true).contains("out[0u] = args.a + args.b - args.a;"));
    assert!(code("%c", false).contains("out[0u] = args.a + args.b - args.c;"));
}

#[test]
fn a_constant_divisor_needs_no_scaling() {
    let kernel = compile(
        "ptr addrspace(1) %out, float %a",
        "%r = fdiv float %a, 3.0\nstore float %r, ptr addrspace(1) %out",
    );
    assert_has(&kernel, &["out[0u] = args.a / 3.0f;"]);
}

#[test]
fn arrays_leave_a_function_whose_variables_safari_would_refuse() {
    let with_length = |length: u32| {
        let body = format!(
            "%a = alloca [{length} x float]
            %p = getelementptr inbounds float, ptr %a, i32 %id
            store float 1.0, ptr %p
            %first = load float, ptr %a
            store float %first, ptr addrspace(1) %out"
        );
        compile("ptr addrspace(1) %out", &body)
    };
    assert_has(&with_length(1024), &["  var a: array<f32, 1024>;"]);
    assert_has(&with_length(2048), &["var<private> a: array<f32, 2048>;"]);
    assert_eq!(with_length(2048).bindings, with_length(1024).bindings);
}

#[test]
fn a_long_switch_is_split() {
    let cases: String = (0..2100).map(|case| format!("i32 {case}, label %case{} ", case % 2)).collect();
    let arm = |arm| format!("case{arm}:\nstore i32 {arm}, ptr addrspace(1) %out\nbr label %done\n");
    let body = format!("switch i32 %id, label %done [{cases}]\n{}{}done:", arm(0), arm(1));
    assert_eq!(compile("ptr addrspace(1) %out", &body).code.matches("switch ").count(), 3);
}

#[test]
fn volatile_loads_stay_apart_at_any_width_and_through_any_pointer() {
    for (ty, space) in [("i32", 0), ("i16", 4), ("i64", 1)] {
        let cast = if space == 1 { "bitcast" } else { "addrspacecast" };
        let body = format!(
            "%p = {cast} ptr addrspace(1) %out to ptr addrspace({space})
            %first = load volatile {ty}, ptr addrspace({space}) %p
            %second = load volatile {ty}, ptr addrspace({space}) %p
            %change = sub {ty} %second, %first
            %low = icmp ult {ty} %change, 5
            %word = zext i1 %low to i32
            store i32 %word, ptr addrspace(1) %out"
        );
        let code = compile("ptr addrspace(1) %out", &body).code;
        assert_eq!(code.matches("atomicLoad(&out[0u])").count(), 2, "{code}");
    }
}

#[test]
fn a_deep_tree_of_calls_with_several_results_stays_small() {
    let level = |depth: u32| {
        format!(
            "define <4 x i8> @f{depth}(<4 x i8> %x) {{
              %y = call <4 x i8> @f{0}(<4 x i8> %x)
              %z = call <4 x i8> @f{0}(<4 x i8> %y)
              ret <4 x i8> %z
            }}\n",
            depth + 1
        )
    };
    let ir = (0..30).map(level).collect::<String>()
        + "define <4 x i8> @f30(<4 x i8> %x) {
          %y = mul <4 x i8> %x, %x
          ret <4 x i8> %y
        }
        define spir_kernel void @k(ptr addrspace(1) %out, <4 x i8> %x) {
          %y = call <4 x i8> @f0(<4 x i8> %x)
          store <4 x i8> %y, ptr addrspace(1) %out
          ret void
        }";
    let kernel = compile_wgsl(ir.as_bytes(), &WgslOptions::default()).unwrap().kernels.remove(0);
    assert!(kernel.code.lines().count() < 2000);
}

#[test]
fn passing_what_wgsl_promises_gets_a_warning() {
    let warnings = |words: u32| {
        let ir = format!(
            "define spir_kernel void @k(ptr addrspace(1) %out, ptr byval([{words} x i32]) %all, i32 %i) {{
              %p = getelementptr i32, ptr %all, i32 %i
              %word = load i32, ptr %p
              store i32 %word, ptr addrspace(1) %out
              ret void
            }}"
        );
        compile_wgsl(ir.as_bytes(), &WgslOptions::default()).unwrap().warnings
    };
    assert_eq!(warnings(1000), []);
    assert!(warnings(1100)[0].message.contains("1101 members in its block of arguments"));
}
