target triple = "spir"
declare <4 x i32> @llvm.masked.gather.v4i32.v4p1(<4 x ptr addrspace(1)>, i32, <4 x i1>, <4 x i32>)
declare void @llvm.masked.scatter.v4i32.v4p1(<4 x i32>, <4 x ptr addrspace(1)>, i32, <4 x i1>)

define spir_kernel void @run(ptr addrspace(1) %out, ptr addrspace(1) %pairs, <4 x i32> %at) {
  %wanted = icmp sge <4 x i32> %at, zeroinitializer
  %from = getelementptr { i32, i32 }, ptr addrspace(1) %pairs, <4 x i32> %at, i32 1
  %got = call <4 x i32> @llvm.masked.gather.v4i32.v4p1(<4 x ptr addrspace(1)> %from, i32 4, <4 x i1> %wanted, <4 x i32> <i32 7, i32 7, i32 7, i32 7>)
  %to = getelementptr i32, ptr addrspace(1) %out, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  call void @llvm.masked.scatter.v4i32.v4p1(<4 x i32> %got, <4 x ptr addrspace(1)> %to, i32 4, <4 x i1> <i1 true, i1 true, i1 false, i1 true>)
  ret void
}
