use expect_test::expect;

use super::parse;
use crate::ir::{self, Program, Stage};
use crate::legalize::roll_calls;

/// A routine of 400 instructions.
fn long_routine(func: u32, name: &str) -> String {
    let steps: String = (1..=400).map(|step| format!("v{}: i32 = Mul v{step}, v0\n", step + 1)).collect();
    format!("func{func} \"{name}\" -> i32 {{\nblock0(v0: i32, v1: i32):\n{steps}return v401\n}}\n")
}

fn program(kernel: &str) -> Program {
    parse::program(&format!("{kernel}\n{}{}", long_routine(1, "first"), long_routine(2, "second")))
}

fn calls(program: &Program) -> usize {
    program.kernel().instructions().filter(|(_, inst)| matches!(inst.op, ir::Op::Call(_))).count()
}

/// `v0` outlives the chain, `v2` skips a call and then frees its slot for `v4`, and a store stands among the calls.
#[test]
fn calls_share_one_place_and_values_wait_in_slots() {
    let mut program = program(
        r#"root1 "out": Buffer(0), of i32, written
        func0 "k" {
        block0():
          v0: i32 = Call(func1) LocalIndex, 1
          v1: i32 = Not v0
          v2: i32 = Call(func2) v1, v0
          Write(root1) 0, v2
          v3: i32 = Call(func1) v2, 2
          v4: i32 = Add v3, v2
          v5: i32 = Call(func1) v4, 3
          v6: i32 = Call(func2) v5, v4
          Write(root1) v6, v0
          return
        }"#,
    );
    roll_calls(&mut program, 1000).unwrap();
    let rules = ir::verify::Rules { stage: Stage::Legal, has_type: &|_| true };
    assert_eq!(ir::verify::program(&program, &rules), Ok(()));
    let text = super::renumbered(&ir::print::program(&program).text);
    expect![[r#"
        root1 "out": Buffer(0), of i32, written

        func0 "k" {
        block0():
          jump block1(0, 0, LocalIndex, 1, undef:i32, undef:i32)
        block1(v0: i32, v1: i32, v2: i32, v3: i32, v4: i32, v5: i32):
          switch v1, 0: block2(), default: block3()
        block2():
          v6: i32 = Call(func1) v2, v3
          jump block4(v6)
        block3():
          v7: i32 = Call(func2) v2, v3
          jump block4(v7)
        block4(v8: i32):
          v9: i32 = Add v0, 1
          switch v0, 0: block5(), 1: block6(), 2: block7(), 3: block1(v9, 1, v8, v5, v4, v5), default: block8()
        block5():
          v10: i32 = Not v8
          jump block1(v9, 1, v10, v8, v8, v5)
        block6():
          Write(root1) 0, v8
          jump block1(v9, 0, v8, 2, v4, v8)
        block7():
          v11: i32 = Add v8, v5
          jump block1(v9, 0, v11, 3, v4, v11)
        block8():
          Write(root1) v8, v4
          return
        }
    "#]].assert_eq(text.split("\nfunc1").next().unwrap());
}

#[test]
fn a_loop_is_rolled_only_in_a_huge_kernel() {
    let kernel = r#"root1 "out": Buffer(0), of i32, written
        func0 "k" {
        block0():
          jump block1(LocalIndex)
        block1(v0: i32):
          v1: i32 = Call(func1) v0, 1
          v2: i32 = Call(func1) v1, 2
          v3: i32 = Call(func1) v2, 3
          Write(root1) 0, v3
          jump block1(v3)
        }"#;
    for (quick_size, left) in [(2000, 3), (1000, 3), (100, 1)] {
        let mut program = program(kernel);
        roll_calls(&mut program, quick_size).unwrap();
        assert_eq!(calls(&program), left, "with a quick size of {quick_size}");
    }
}

#[test]
fn no_chain_passes_a_barrier() {
    let mut program = program(
        r#"root1 "out": Buffer(0), of i32, written
        func0 "k" {
        block0():
          v0: i32 = Call(func1) LocalIndex, 1
          Barrier { local: true, global: false }
          v1: i32 = Call(func1) v0, 2
          Write(root1) 0, v1
          return
        }"#,
    );
    roll_calls(&mut program, 1).unwrap();
    assert_eq!(calls(&program), 2);
}
