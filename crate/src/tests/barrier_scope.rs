use super::parse;
use crate::ir::Op;
use crate::legalize::narrow_barriers;

const BARRIER: &str = "Barrier { local: true, global: true }";

/// For each barrier of these blocks, whether it still orders buffers.
fn orders_buffers(blocks: &str) -> Vec<bool> {
    orders_buffers_with("read, written", blocks)
}

fn orders_buffers_with(usage_of_out: &str, blocks: &str) -> Vec<bool> {
    let mut program = parse::program(&format!(
        r#"
        root1 "in": Buffer(0), of i32, read
        root2 "out": Buffer(1), of i32, {usage_of_out}
        func0 "k" {{
        {}
        }}
        func1 "put" {{
        block0():
          Write(root2) 0, 1
          return
        }}"#,
        blocks.replace("BARRIER", BARRIER)
    ));
    narrow_barriers(&mut program).unwrap();
    let scope = |op| if let Op::Barrier { local: true, global } = op { Some(global) } else { None };
    program.kernel().instructions().filter_map(|(_, inst)| scope(inst.op)).collect()
}

#[test]
fn only_a_barrier_between_two_accesses_of_written_buffers_orders_them() {
    let blocks = "
        block0():
          v0: i32 = Read(root1) 0
          BARRIER
          Write(root2) LocalIndex, v0
          BARRIER
          v1: i32 = Read(root2) 0
          BARRIER
          v2: i32 = Read(root1) v1
          return";
    assert_eq!(orders_buffers(blocks), [false, true, false]);
}

#[test]
fn a_write_in_a_loop_is_both_before_and_after_its_barrier() {
    let blocks = "
        block0(v0: bool):
          jump block1()
        block1():
          BARRIER
          IN_LOOP
          if v0 block1() else block2()
        block2():
          Write(root2) LocalIndex, 1
          return";
    assert_eq!(orders_buffers(&blocks.replace("IN_LOOP", "v1: i32 = Read(root1) 0")), [false]);
    assert_eq!(orders_buffers(&blocks.replace("IN_LOOP", "Write(root2) 0, 1")), [true]);
}

#[test]
fn a_call_counts_for_what_its_function_does() {
    let blocks = "
        block0():
          Call(func1)
          BARRIER
          v0: i32 = Read(root2) 0
          return";
    assert_eq!(orders_buffers(blocks), [true]);
}

#[test]
fn a_kernel_that_signals_to_other_groups_keeps_all_orders() {
    let blocks = "
        block0():
          Write(root2) LocalIndex, 1
          BARRIER
          return";
    assert_eq!(orders_buffers(blocks), [false]);
    assert_eq!(orders_buffers_with("written, atomic", blocks), [true]);
    assert_eq!(orders_buffers_with("written, volatile", blocks), [true]);
    assert_eq!(orders_buffers(&blocks.replace("return", "Fence\nreturn")), [true]);
}
