source_filename = "copy_nearest.cl"
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir"

define dso_local spir_kernel void @run(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %src, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %dst, ptr addrspace(1) noundef writeonly align 16 captures(none) %out) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 !kernel_arg_name !12 {
entry:
  %call.i = tail call spir_func i32 @_Z13get_global_idj(i32 noundef 0) #5
  %vecinit.i = insertelement <2 x i32> poison, i32 %call.i, i64 0
  %call1.i = tail call spir_func i32 @_Z13get_global_idj(i32 noundef 1) #5
  %vecinit2.i = insertelement <2 x i32> %vecinit.i, i32 %call1.i, i64 1
  %0 = tail call spir_func target("spirv.Sampler") @__translate_sampler_initializer(i32 16) #6
  %call3.i = tail call spir_func <2 x float> @_Z14convert_float2Dv2_i(<2 x i32> noundef %vecinit2.i) #5
  %add.i = fadd <2 x float> %call3.i, splat (float 5.000000e-01)
  %call4.i = tail call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %src, target("spirv.Sampler") %0, <2 x float> noundef %add.i) #7
  %.idx.i = mul i32 %call1.i, 144
  %1 = getelementptr i8, ptr addrspace(1) %out, i32 %.idx.i
  %arrayidx.i = getelementptr <4 x float>, ptr addrspace(1) %1, i32 %call.i
  store <4 x float> %call4.i, ptr addrspace(1) %arrayidx.i, align 16, !tbaa !13
  %sub.i = sub nsw i32 8, %call.i
  %vecinit7.i = insertelement <2 x i32> poison, i32 %sub.i, i64 0
  %vecinit8.i = insertelement <2 x i32> %vecinit7.i, i32 %call1.i, i64 1
  %call9.i = tail call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_roDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %src, <2 x i32> noundef %vecinit2.i) #7
  %2 = shufflevector <4 x float> %call9.i, <4 x float> poison, <4 x i32> <i32 2, i32 1, i32 0, i32 3>
  tail call spir_func void @_Z12write_imagef14ocl_image2d_woDv2_iDv4_f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %dst, <2 x i32> noundef %vecinit8.i, <4 x float> noundef %2) #8
  ret void
}

declare dso_local spir_func i32 @_Z13get_global_idj(i32 noundef) local_unnamed_addr #2

declare dso_local spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"), <2 x float> noundef) local_unnamed_addr #3

declare dso_local spir_func target("spirv.Sampler") @__translate_sampler_initializer(i32) local_unnamed_addr

declare dso_local spir_func <2 x float> @_Z14convert_float2Dv2_i(<2 x i32> noundef) local_unnamed_addr #2

declare dso_local spir_func void @_Z12write_imagef14ocl_image2d_woDv2_iDv4_f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1), <2 x i32> noundef, <4 x float> noundef) local_unnamed_addr #4

declare dso_local spir_func <4 x float> @_Z11read_imagef14ocl_image2d_roDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), <2 x i32> noundef) local_unnamed_addr #3

attributes #0 = { convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { alwaysinline convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { convergent mustprogress nofree nounwind willreturn memory(read) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { convergent nounwind willreturn memory(none) }
attributes #6 = { nounwind }
attributes #7 = { convergent nounwind willreturn memory(read) }
attributes #8 = { convergent nounwind }

!llvm.module.flags = !{!0, !1}
!opencl.ocl.version = !{!2}
!opencl.spir.version = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{i32 1, i32 1, i32 1}
!8 = !{!"read_only", !"write_only", !"none"}
!9 = !{!"image2d_t", !"image2d_t", !"float4*"}
!10 = !{!"image2d_t", !"image2d_t", !"float __attribute__((ext_vector_type(4)))*"}
!11 = !{!"", !"", !""}
!12 = !{!"src", !"dst", !"out"}
!13 = !{!5, !5, i64 0}
