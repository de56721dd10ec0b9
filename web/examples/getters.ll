; Writes the size and format of one image, and the resource ids of both. Each image has two hidden
; arguments, for its size and its format: the Descriptors tab lists them, and the runtime fills them.
target triple = "r600--"

%opencl.image2d_t = type opaque

define void @describe(%opencl.image2d_t addrspace(1)* %photo, %opencl.image2d_t addrspace(1)* %mask, i32 addrspace(1)* %facts) {
  %size = call [3 x i32] @llvm.OpenCL.image.get.size.2d(%opencl.image2d_t addrspace(1)* %photo)
  %width = extractvalue [3 x i32] %size, 0
  %height = extractvalue [3 x i32] %size, 1
  %format = call [2 x i32] @llvm.OpenCL.image.get.format.2d(%opencl.image2d_t addrspace(1)* %photo)
  %type = extractvalue [2 x i32] %format, 0
  %order = extractvalue [2 x i32] %format, 1
  %photo.id = call i32 @llvm.OpenCL.image.get.resource.id.2d(%opencl.image2d_t addrspace(1)* %photo)
  %mask.id = call i32 @llvm.OpenCL.image.get.resource.id.2d(%opencl.image2d_t addrspace(1)* %mask)

  store i32 %width, i32 addrspace(1)* %facts
  %at1 = getelementptr i32, i32 addrspace(1)* %facts, i32 1
  store i32 %height, i32 addrspace(1)* %at1
  %at2 = getelementptr i32, i32 addrspace(1)* %facts, i32 2
  store i32 %type, i32 addrspace(1)* %at2
  %at3 = getelementptr i32, i32 addrspace(1)* %facts, i32 3
  store i32 %order, i32 addrspace(1)* %at3
  %at4 = getelementptr i32, i32 addrspace(1)* %facts, i32 4
  store i32 %photo.id, i32 addrspace(1)* %at4
  %at5 = getelementptr i32, i32 addrspace(1)* %facts, i32 5
  store i32 %mask.id, i32 addrspace(1)* %at5
  ret void
}

declare [3 x i32] @llvm.OpenCL.image.get.size.2d(%opencl.image2d_t addrspace(1)*)
declare [2 x i32] @llvm.OpenCL.image.get.format.2d(%opencl.image2d_t addrspace(1)*)
declare i32 @llvm.OpenCL.image.get.resource.id.2d(%opencl.image2d_t addrspace(1)*)

!opencl.kernels = !{!0}
!0 = !{void (%opencl.image2d_t addrspace(1)*, %opencl.image2d_t addrspace(1)*, i32 addrspace(1)*)* @describe, !1, !2, !3, !4, !5}
!1 = !{!"kernel_arg_addr_space", i32 1, i32 1, i32 1}
!2 = !{!"kernel_arg_access_qual", !"read_only", !"read_only", !"none"}
!3 = !{!"kernel_arg_type", !"image2d_t", !"image2d_t", !"uint*"}
!4 = !{!"kernel_arg_base_type", !"image2d_t", !"image2d_t", !"uint*"}
!5 = !{!"kernel_arg_type_qual", !"", !"", !""}
