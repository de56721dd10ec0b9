; OpenCL C cannot choose between images, but an optimizer that merges two calls does.
target triple = "spir64"

define spir_kernel void @run(ptr addrspace(1) %a, ptr addrspace(1) %b, ptr addrspace(2) %edge, ptr addrspace(1) %out)
    !kernel_arg_type !0 !kernel_arg_access_qual !1 {
entry:
  %id = call i64 @_Z13get_global_idj(i32 0)
  %i = trunc i64 %id to i32
  %odd = trunc i32 %i to i1
  %first = select i1 %odd, ptr addrspace(1) %b, ptr addrspace(1) %a
  %border = call ptr addrspace(2) @__translate_sampler_initializer(i32 20)
  %low = icmp ult i32 %i, 2
  %sampler = select i1 %low, ptr addrspace(2) %border, ptr addrspace(2) %edge
  br label %turn

turn:
  %image = phi ptr addrspace(1) [ %first, %entry ], [ %b, %turn ]
  %x = phi i32 [ -1, %entry ], [ %next, %turn ]
  %sum = phi i32 [ 0, %entry ], [ %total, %turn ]
  %at = insertelement <2 x i32> zeroinitializer, i32 %x, i32 0
  %color = call <4 x i32> @_Z12read_imageui14ocl_image2d_ro11ocl_samplerDv2_i(ptr addrspace(1) %image, ptr addrspace(2) %sampler, <2 x i32> %at)
  %red = extractelement <4 x i32> %color, i32 0
  %total = add i32 %sum, %red
  %next = add i32 %x, 2
  %more = icmp slt i32 %next, 2
  br i1 %more, label %turn, label %done

done:
  %width = call i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(1) %first)
  %thousands = mul i32 %width, 1000
  %result = add i32 %thousands, %total
  %place = getelementptr i32, ptr addrspace(1) %out, i64 %id
  store i32 %result, ptr addrspace(1) %place
  ret void
}

declare i64 @_Z13get_global_idj(i32)
declare ptr addrspace(2) @__translate_sampler_initializer(i32)
declare i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(1))
declare <4 x i32> @_Z12read_imageui14ocl_image2d_ro11ocl_samplerDv2_i(ptr addrspace(1), ptr addrspace(2), <2 x i32>)

!0 = !{!"image2d_t", !"image2d_t", !"sampler_t", !"uint*"}
!1 = !{!"read_only", !"read_only", !"none", !"none"}
