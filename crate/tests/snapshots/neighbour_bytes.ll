source_filename = "neighbour_bytes.cl"
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir"

@run.tile = internal unnamed_addr addrspace(3) global [61 x i8] undef, align 1
@run.halves = internal unnamed_addr addrspace(3) global [61 x i16] undef, align 2

define dso_local spir_kernel void @run(ptr addrspace(1) noundef align 1 captures(none) %bytes, ptr addrspace(1) noundef writeonly align 2 captures(none) %shorts, ptr addrspace(1) noundef writeonly align 1 captures(none) %spread, ptr addrspace(1) noundef writeonly align 1 captures(none) %from_local) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 !kernel_arg_name !11 {
entry:
  %call.i = tail call spir_func i32 @_Z13get_global_idj(i32 noundef 0) #4
  %call1.i = tail call spir_func i32 @_Z12get_local_idj(i32 noundef 0) #4
  %rem.i = urem i32 %call.i, 7
  %cmp.not.i = icmp eq i32 %rem.i, 3
  br i1 %cmp.not.i, label %if.end.i, label %if.then.i

if.then.i:
  %arrayidx.i = getelementptr inbounds nuw i8, ptr addrspace(1) %bytes, i32 %call.i
  %0 = load i8, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !12
  %1 = trunc i32 %call.i to i8
  %2 = mul i8 %1, 3
  %3 = add i8 %2, 1
  %conv3.i = add i8 %3, %0
  store i8 %conv3.i, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !12
  br label %if.end.i

if.end.i:
  %rem4.i = urem i32 %call.i, 5
  %cmp5.not.i = icmp eq i32 %rem4.i, 0
  %.pre = trunc i32 %call.i to i16
  br i1 %cmp5.not.i, label %__clang_ocl_kern_imp_run.exit, label %if.then7.i

if.then7.i:
  %conv9.i = mul i16 %.pre, -41
  %arrayidx10.i = getelementptr inbounds nuw i16, ptr addrspace(1) %shorts, i32 %call.i
  store i16 %conv9.i, ptr addrspace(1) %arrayidx10.i, align 2, !tbaa !13
  br label %__clang_ocl_kern_imp_run.exit

__clang_ocl_kern_imp_run.exit:
  %4 = trunc i32 %call.i to i8
  %conv12.i = xor i8 %4, 92
  %call13.i = tail call spir_func i32 @_Z14get_num_groupsj(i32 noundef 0) #4
  %mul14.i = mul i32 %call13.i, %call1.i
  %call15.i = tail call spir_func i32 @_Z12get_group_idj(i32 noundef 0) #4
  %5 = getelementptr i8, ptr addrspace(1) %spread, i32 %mul14.i
  %arrayidx17.i = getelementptr i8, ptr addrspace(1) %5, i32 %call15.i
  store i8 %conv12.i, ptr addrspace(1) %arrayidx17.i, align 1, !tbaa !12
  %conv19.i = mul i8 %4, 5
  %arrayidx20.i = getelementptr inbounds nuw i8, ptr addrspace(3) @run.tile, i32 %call1.i
  store i8 %conv19.i, ptr addrspace(3) %arrayidx20.i, align 1, !tbaa !12
  %conv22.i = mul i16 %.pre, 131
  %sub23.i = sub i32 60, %call1.i
  %arrayidx24.i = getelementptr inbounds nuw i16, ptr addrspace(3) @run.halves, i32 %sub23.i
  store i16 %conv22.i, ptr addrspace(3) %arrayidx24.i, align 2, !tbaa !13
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #5
  %arrayidx26.i = getelementptr inbounds nuw i8, ptr addrspace(3) @run.tile, i32 %sub23.i
  %6 = load i8, ptr addrspace(3) %arrayidx26.i, align 1, !tbaa !12
  %arrayidx28.i = getelementptr inbounds nuw i16, ptr addrspace(3) @run.halves, i32 %call1.i
  %7 = load i16, ptr addrspace(3) %arrayidx28.i, align 2, !tbaa !13
  %8 = lshr i16 %7, 5
  %shr.i = trunc i16 %8 to i8
  %add30.i = add i8 %6, %shr.i
  %arrayidx32.i = getelementptr inbounds nuw i8, ptr addrspace(1) %from_local, i32 %call.i
  store i8 %add30.i, ptr addrspace(1) %arrayidx32.i, align 1, !tbaa !12
  ret void
}

declare dso_local spir_func i32 @_Z13get_global_idj(i32 noundef) local_unnamed_addr #2

declare dso_local spir_func i32 @_Z12get_local_idj(i32 noundef) local_unnamed_addr #2

declare dso_local spir_func i32 @_Z14get_num_groupsj(i32 noundef) local_unnamed_addr #2

declare dso_local spir_func i32 @_Z12get_group_idj(i32 noundef) local_unnamed_addr #2

declare dso_local spir_func void @_Z7barrierj(i32 noundef) local_unnamed_addr #3

attributes #0 = { convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { alwaysinline convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { convergent nounwind willreturn memory(none) }
attributes #5 = { convergent nounwind }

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
!7 = !{i32 1, i32 1, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none"}
!9 = !{!"uchar*", !"short*", !"uchar*", !"uchar*"}
!10 = !{!"", !"", !"", !""}
!11 = !{!"bytes", !"shorts", !"spread", !"from_local"}
!12 = !{!5, !5, i64 0}
!13 = !{!14, !14, i64 0}
!14 = !{!"short", !5, i64 0}
