; 32-bit ABI: a helper takes a function's parameters, of which every handle and small struct is [1 x i32].
; A reduction's functions are kept by globals, and named in metadata.
target datalayout = "e-p:32:32-i64:64-v128:64:128-n32-S64"
target triple = "armv7-none-linux-gnueabi"

%struct.rs_allocation = type { i32* }
%struct.rs_sampler = type { i32* }
%struct.Mean = type { i32, i32 }

@source = internal global %struct.rs_allocation zeroinitializer, align 4
@how = internal global %struct.rs_sampler zeroinitializer, align 4
@bias = internal global float 0.0, align 4
@.rs.reduce_fn.take = global i8* bitcast (void (%struct.Mean*, i8)* @take to i8*), align 4
@.rs.reduce_fn.join = global i8* bitcast (void (%struct.Mean*, %struct.Mean*)* @join to i8*), align 4
@.rs.reduce_fn.divide = global i8* bitcast (void (float*, %struct.Mean*)* @divide to i8*), align 4

declare void @_Z11rsSetObjectP13rs_allocationS_(%struct.rs_allocation*, [1 x i32])
declare void @_Z11rsSetObjectP10rs_samplerS_(%struct.rs_sampler*, [1 x i32])
declare <4 x float> @_Z8rsSample13rs_allocation10rs_samplerf([1 x i32], [1 x i32], float)

define void @use([1 x i32] %sampler.coerce, [1 x i32] %small.coerce, [1 x i32] %cells.coerce, [1 x i32] %spare.coerce) {
  call void @_Z11rsSetObjectP13rs_allocationS_(%struct.rs_allocation* @source, [1 x i32] %cells.coerce)
  call void @_Z11rsSetObjectP10rs_samplerS_(%struct.rs_sampler* @how, [1 x i32] %sampler.coerce)
  %bits = extractvalue [1 x i32] %small.coerce, 0
  store i32 %bits, i32* bitcast (float* @bias to i32*), align 4
  ret void
}

define void @.helper_use({ [1 x i32], [1 x i32], [1 x i32], [1 x i32] }* %all) noinline {
  %values = load { [1 x i32], [1 x i32], [1 x i32], [1 x i32] }, { [1 x i32], [1 x i32], [1 x i32], [1 x i32] }* %all, align 4
  %sampler = extractvalue { [1 x i32], [1 x i32], [1 x i32], [1 x i32] } %values, 0
  %small = extractvalue { [1 x i32], [1 x i32], [1 x i32], [1 x i32] } %values, 1
  %cells = extractvalue { [1 x i32], [1 x i32], [1 x i32], [1 x i32] } %values, 2
  %spare = extractvalue { [1 x i32], [1 x i32], [1 x i32], [1 x i32] } %values, 3
  call void @use([1 x i32] %sampler, [1 x i32] %small, [1 x i32] %cells, [1 x i32] %spare)
  ret void
}

define float @alpha(float %place) {
  %source = load i32, i32* bitcast (%struct.rs_allocation* @source to i32*), align 4
  %how = load i32, i32* bitcast (%struct.rs_sampler* @how to i32*), align 4
  %allocation = insertvalue [1 x i32] undef, i32 %source, 0
  %sampler = insertvalue [1 x i32] undef, i32 %how, 0
  %color = call <4 x float> @_Z8rsSample13rs_allocation10rs_samplerf([1 x i32] %allocation, [1 x i32] %sampler, float %place)
  %alpha = extractelement <4 x float> %color, i32 3
  %bias = load float, float* @bias, align 4
  %sum = fadd float %alpha, %bias
  ret float %sum
}

define internal void @take(%struct.Mean* %mean, i8 zeroext %in) {
  %pair = bitcast %struct.Mean* %mean to <2 x i32>*
  %value = zext i8 %in to i32
  %step = insertelement <2 x i32> <i32 undef, i32 1>, i32 %value, i32 0
  %old = load <2 x i32>, <2 x i32>* %pair, align 4
  %new = add <2 x i32> %old, %step
  store <2 x i32> %new, <2 x i32>* %pair, align 4
  ret void
}

define internal void @join(%struct.Mean* %mean, %struct.Mean* %other) {
  %pair = bitcast %struct.Mean* %mean to <2 x i32>*
  %second = bitcast %struct.Mean* %other to <2 x i32>*
  %old = load <2 x i32>, <2 x i32>* %pair, align 4
  %step = load <2 x i32>, <2 x i32>* %second, align 4
  %new = add <2 x i32> %old, %step
  store <2 x i32> %new, <2 x i32>* %pair, align 4
  ret void
}

define internal void @divide(float* %out, %struct.Mean* %mean) {
  %pair = bitcast %struct.Mean* %mean to <2 x i32>*
  %both = load <2 x i32>, <2 x i32>* %pair, align 4
  %floats = sitofp <2 x i32> %both to <2 x float>
  %sum = extractelement <2 x float> %floats, i32 0
  %count = extractelement <2 x float> %floats, i32 1
  %quotient = fdiv float %sum, %count
  store float %quotient, float* %out, align 4
  ret void
}

!\23pragma = !{!0}
!\23rs_export_func = !{!1}
!\23rs_export_foreach_name = !{!2, !3}
!\23rs_export_foreach = !{!4, !5}
!\23rs_export_reduce = !{!6}

!0 = !{!"version", !"1"}
!1 = !{!".helper_use"}
!2 = !{!"root"}
!3 = !{!"alpha"}
!4 = !{!"0"}
!5 = !{!"35"}
!6 = !{!"mean", !"8", !7, null, !"join", !"divide"}
!7 = !{!"take", !"1"}
