// Kernels as IR, which needs no clang and so keeps most tests quick.

export const storesIr = (value) => `target triple = "spir"
define spir_kernel void @store(ptr addrspace(1) %out, i32 %extra) {
  %sum = add i32 %extra, ${value}
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
`;
export const storesJob = JSON.stringify({
  buffers: { out: { type: 'i32', length: 1 } },
  launches: [{ kernel: 'store', global: [1], args: [{ buffer: 'out' }, { i32: [100] }] }],
});

/** `y[i] = a * x[i]` for each `i` below `n`, and a second kernel that clears `y`. */
export const scaleIr = `target triple = "spir"
declare i32 @_Z13get_global_idj(i32)
define spir_kernel void @scale(ptr addrspace(1) %x, ptr addrspace(1) %y, float %a, i32 %n) !kernel_arg_base_type !0 {
  %i = call i32 @_Z13get_global_idj(i32 0)
  %inside = icmp slt i32 %i, %n
  br i1 %inside, label %body, label %end
body:
  %from = getelementptr float, ptr addrspace(1) %x, i32 %i
  %to = getelementptr float, ptr addrspace(1) %y, i32 %i
  %value = load float, ptr addrspace(1) %from
  %product = fmul float %a, %value
  store float %product, ptr addrspace(1) %to
  br label %end
end:
  ret void
}
define spir_kernel void @clear(ptr addrspace(1) %other) {
  store float 0.0, ptr addrspace(1) %other
  ret void
}
!0 = !{!"float*", !"float*", !"float", !"int"}
`;
