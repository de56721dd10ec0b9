source_filename = "histogram.cl"
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir"

@histogram.bins = internal addrspace(3) global [256 x i32] undef, align 4

define dso_local spir_kernel void @histogram(ptr addrspace(1) noundef readonly align 1 captures(none) %pixels, i32 noundef %n, ptr addrspace(1) noundef align 4 %hist) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 !kernel_arg_name !11 {
entry:
  %call.i = tail call spir_func i32 @_Z12get_local_idj(i32 noundef 0) #4
  %cmp.i1 = icmp ult i32 %call.i, 256
  br i1 %cmp.i1, label %for.body.i, label %for.cond.cleanup.i

for.cond.cleanup.i:
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #5
  %call2.i = tail call spir_func i32 @_Z13get_global_idj(i32 noundef 0) #4
  %cmp4.i3 = icmp ult i32 %call2.i, %n
  br i1 %cmp4.i3, label %for.body6.i, label %for.cond.cleanup5.i

for.body.i:
  %b.0.i2 = phi i32 [ %add.i, %for.body.i ], [ %call.i, %entry ]
  %arrayidx.i = getelementptr inbounds nuw i32, ptr addrspace(3) @histogram.bins, i32 %b.0.i2
  store i32 0, ptr addrspace(3) %arrayidx.i, align 4, !tbaa !3
  %call1.i = tail call spir_func i32 @_Z14get_local_sizej(i32 noundef 0) #4
  %add.i = add i32 %call1.i, %b.0.i2
  %cmp.i = icmp ult i32 %add.i, 256
  br i1 %cmp.i, label %for.body.i, label %for.cond.cleanup.i

for.cond.cleanup5.i:
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #5
  %call15.i = tail call spir_func i32 @_Z12get_local_idj(i32 noundef 0) #4
  %cmp17.i5 = icmp ult i32 %call15.i, 256
  br i1 %cmp17.i5, label %for.body19.i, label %__clang_ocl_kern_imp_histogram.exit

for.body6.i:
  %i.0.i4 = phi i32 [ %add12.i, %for.body6.i ], [ %call2.i, %for.cond.cleanup.i ]
  %arrayidx7.i = getelementptr inbounds nuw i8, ptr addrspace(1) %pixels, i32 %i.0.i4
  %0 = load i8, ptr addrspace(1) %arrayidx7.i, align 1, !tbaa !12
  %idxprom.i = zext i8 %0 to i32
  %arrayidx8.i = getelementptr inbounds nuw i32, ptr addrspace(3) @histogram.bins, i32 %idxprom.i
  %call9.i = tail call spir_func i32 @_Z10atomic_incPU3AS3Vj(ptr addrspace(3) noundef %arrayidx8.i) #5
  %call11.i = tail call spir_func i32 @_Z15get_global_sizej(i32 noundef 0) #4
  %add12.i = add i32 %call11.i, %i.0.i4
  %cmp4.i = icmp ult i32 %add12.i, %n
  br i1 %cmp4.i, label %for.body6.i, label %for.cond.cleanup5.i

for.body19.i:
  %b14.0.i6 = phi i32 [ %add26.i, %for.inc24.i ], [ %call15.i, %for.cond.cleanup5.i ]
  %arrayidx20.i = getelementptr inbounds nuw i32, ptr addrspace(3) @histogram.bins, i32 %b14.0.i6
  %1 = load i32, ptr addrspace(3) %arrayidx20.i, align 4, !tbaa !3
  %tobool.not.i = icmp eq i32 %1, 0
  br i1 %tobool.not.i, label %for.inc24.i, label %if.then.i

if.then.i:
  %arrayidx21.i = getelementptr inbounds nuw i32, ptr addrspace(1) %hist, i32 %b14.0.i6
  %call23.i = tail call spir_func i32 @_Z10atomic_addPU3AS1Vjj(ptr addrspace(1) noundef %arrayidx21.i, i32 noundef %1) #5
  br label %for.inc24.i

for.inc24.i:
  %call25.i = tail call spir_func i32 @_Z14get_local_sizej(i32 noundef 0) #4
  %add26.i = add i32 %call25.i, %b14.0.i6
  %cmp17.i = icmp ult i32 %add26.i, 256
  br i1 %cmp17.i, label %for.body19.i, label %__clang_ocl_kern_imp_histogram.exit

__clang_ocl_kern_imp_histogram.exit:
  ret void
}

declare dso_local spir_func i32 @_Z12get_local_idj(i32 noundef) local_unnamed_addr #2

declare dso_local spir_func i32 @_Z14get_local_sizej(i32 noundef) local_unnamed_addr #2

declare dso_local spir_func void @_Z7barrierj(i32 noundef) local_unnamed_addr #3

declare dso_local spir_func i32 @_Z13get_global_idj(i32 noundef) local_unnamed_addr #2

declare dso_local spir_func i32 @_Z10atomic_incPU3AS3Vj(ptr addrspace(3) noundef) local_unnamed_addr #3

declare dso_local spir_func i32 @_Z15get_global_sizej(i32 noundef) local_unnamed_addr #2

declare dso_local spir_func i32 @_Z10atomic_addPU3AS1Vjj(ptr addrspace(1) noundef, i32 noundef) local_unnamed_addr #3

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
!7 = !{i32 1, i32 0, i32 1}
!8 = !{!"none", !"none", !"none"}
!9 = !{!"uchar*", !"uint", !"uint*"}
!10 = !{!"const", !"", !""}
!11 = !{!"pixels", !"n", !"hist"}
!12 = !{!5, !5, i64 0}
