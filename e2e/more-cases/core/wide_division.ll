target triple = "spir"
declare i32 @_Z13get_global_idj(i32)

define spir_kernel void @run(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %i = call i32 @_Z13get_global_idj(i32 0)
  %from = getelementptr [2 x i128], ptr addrspace(1) %in, i32 %i
  %pair = load [2 x i128], ptr addrspace(1) %from, align 16
  %a = extractvalue [2 x i128] %pair, 0
  %b = extractvalue [2 x i128] %pair, 1
  %udiv = udiv i128 %a, %b
  %urem = urem i128 %a, %b
  %sdiv = sdiv i128 %a, %b
  %srem = srem i128 %a, %b
  %signed = ashr i128 %a, 1
  %single = sitofp i128 %signed to float
  %from.single = fptosi float %single to i128
  %unsigned = lshr i128 %a, 1
  %double = uitofp i128 %unsigned to double
  %from.double = fptoui double %double to i128
  %r0 = insertvalue [6 x i128] undef, i128 %udiv, 0
  %r1 = insertvalue [6 x i128] %r0, i128 %urem, 1
  %r2 = insertvalue [6 x i128] %r1, i128 %sdiv, 2
  %r3 = insertvalue [6 x i128] %r2, i128 %srem, 3
  %r4 = insertvalue [6 x i128] %r3, i128 %from.single, 4
  %r5 = insertvalue [6 x i128] %r4, i128 %from.double, 5
  %to = getelementptr [6 x i128], ptr addrspace(1) %out, i32 %i
  store [6 x i128] %r5, ptr addrspace(1) %to, align 16
  ret void
}
