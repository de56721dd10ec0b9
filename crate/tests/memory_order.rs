//! Where SPIR-V has its fences, which no run on a CPU can show.

use kernport::{Options, compile};

/// The module's fences, barriers, atomics and loops, in order.
fn outline(body: &str) -> String {
    let ir = format!(
        "define spir_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %data) {{\nentry:\n{body}\nret void\n}}\n\
         declare void @_Z18work_group_barrierj12memory_scope(i32, i32)"
    );
    let options = Options { trace: true, ..Options::default() };
    let trace = compile(ir.as_bytes(), &options).unwrap_or_else(|error| panic!("{error}")).trace.unwrap();
    let words = trace.stages.last().unwrap().text.split_whitespace().filter_map(|word| match word {
        "OpMemoryBarrier" => Some("fence"),
        "OpControlBarrier" => Some("barrier"),
        "OpLoopMerge" => Some("loop"),
        _ => word.starts_with("OpAtomic").then_some("atomic"),
    });
    words.collect::<Vec<_>>().join(" ")
}

/// A loop that tries to swap `%new` into `%at`.
fn retry(before: &str, round: &str) -> String {
    outline(&format!(
        "{before}
        br label %again
      again:
        %seen = phi i32 [0, %entry], [%old, %again]
        {round}
        %pair = cmpxchg ptr addrspace(1) %at, i32 %seen, i32 %new seq_cst seq_cst
        %old = extractvalue {{ i32, i1 }} %pair, 0
        %swapped = extractvalue {{ i32, i1 }} %pair, 1
        br i1 %swapped, label %done, label %again
      done:"
    ))
}

const FIXED_PLACE: &str = "%at = getelementptr inbounds i32, ptr addrspace(1) %p, i32 1";
const LOAD: &str = "%new = load i32, ptr addrspace(1) %data";

#[test]
fn an_order_stronger_than_relaxed_is_a_fence_on_each_side() {
    for (instruction, order) in [
        ("%x = load atomic i32, ptr addrspace(1) %p ORDER, align 4", "acquire"),
        ("store atomic i32 1, ptr addrspace(1) %p ORDER, align 4", "release"),
        ("%x = atomicrmw add ptr addrspace(1) %p, i32 1 syncscope(\"agent\") ORDER", "acq_rel"),
        ("%x = cmpxchg ptr addrspace(1) %p, i32 0, i32 1 ORDER monotonic", "seq_cst"),
        ("%x = cmpxchg ptr addrspace(1) %p, i32 0, i32 1 monotonic ORDER", "acquire"),
    ] {
        assert_eq!(outline(&instruction.replace("ORDER", order)), "fence atomic fence", "{instruction}");
        assert_eq!(outline(&instruction.replace("ORDER", "monotonic")), "atomic", "{instruction}");
    }
}

#[test]
fn a_barrier_with_the_scope_of_the_device_is_also_a_fence() {
    let barrier =
        |scope| outline(&format!("call void @_Z18work_group_barrierj12memory_scope(i32 2, i32 {scope})"));
    assert_eq!(barrier(1), "barrier");
    assert_eq!(barrier(2), "fence barrier fence");
}

#[test]
fn a_loop_on_one_place_is_fenced_as_a_whole() {
    assert_eq!(retry(FIXED_PLACE, "%new = add i32 %seen, 1"), "fence loop atomic fence");
    assert_eq!(retry(FIXED_PLACE, LOAD), "fence loop atomic fence");
}

#[test]
fn a_loop_that_shares_more_keeps_its_fences() {
    let moving_place =
        "%new = add i32 %seen, 1\n%at = getelementptr inbounds i32, ptr addrspace(1) %p, i32 %seen";
    assert_eq!(retry("", moving_place), "loop fence atomic fence");

    let store = "%new = add i32 %seen, 1\nstore i32 %seen, ptr addrspace(1) %data";
    assert_eq!(retry(FIXED_PLACE, store), "loop fence atomic fence");

    let atomic_store = "%new = add i32 %seen, 1\nstore atomic i32 0, ptr addrspace(1) %at monotonic, align 4";
    assert_eq!(retry(FIXED_PLACE, atomic_store), "loop atomic fence atomic fence");

    // `%data` may be the buffer that this store went to.
    let store_before = format!("{FIXED_PLACE}\nstore i32 7, ptr addrspace(1) %p");
    assert_eq!(retry(&store_before, LOAD), "loop fence atomic fence");
}
