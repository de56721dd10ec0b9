//! Random command lines: mostly flags that change the module, and now and then a damaged one.

use crate::mutate::{Random, edit_characters};

const FLAGS: &str = "-pod-ubo -pod-pushconstant -cluster-pod-kernel-args=0 -max-pushconstant-size=# -max-ubo-size=#
    -distinct-kernel-descriptor-sets -constant-args-ubo -module-constants-in-storage-buffer -cl-kernel-arg-info
    -global-offset -global-offset-push-constant -cl-arm-non-uniform-work-group-size -uniform-workgroup-size
    -dimensions-push-constant -enable-printf -enable-printf -printf-buffer-size=# -cl-std=CL2.0 -cl-std=CL3.0
    -spv-version=1.3 -spv-version=1.4 -spv-version=1.5 -spv-version=1.6 -int8=0 -int16=0 -int64=0 -fp16=0 -fp64=0
    -no-8bit-storage=ssbo,ubo -no-16bit-storage=ssbo,pushconstant -doubles-as-floats -rounding-mode-rte=16,32
    -denorm-preserve=64 -denorm-flush-to-zero=32 -cl-fast-relaxed-math -strip-reflection -print-passes -DN=#";

const NUMBERS: [&str; 8] = ["0", "1", "4", "20", "64", "0x100", "65536", "4294967295"];

pub fn random_flags(random: &mut Random) -> Vec<String> {
    let all: Vec<&str> = FLAGS.split_whitespace().collect();
    let count = random.pick(&[0, 1, 2, 4, 8]);
    let flag = |_| {
        let flag = random.pick(&all).replace('#', random.pick(&NUMBERS));
        if random.below(20) == 0 { edit_characters(&flag, "-=,01xDW é", random) } else { flag }
    };
    (0..count).map(flag).collect()
}
