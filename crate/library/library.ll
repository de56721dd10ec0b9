;; kp_multiply_u64
declare i32 @_Z6mul_hijj(i32, i32)
define <2 x i64> @kp_multiply_u64(i64 %a, i64 %b) {
0:
trunc i64 %a to i32
trunc i64 %b to i32
call i32 @_Z6mul_hijj(i32 %1, i32 %2)
mul i32 %2, %1
zext i32 %3 to i64
lshr i64 %a, 32
trunc nuw i64 %6 to i32
call i32 @_Z6mul_hijj(i32 %7, i32 %2)
mul i32 %7, %2
zext i32 %9 to i64
add nuw nsw i64 %5, %10
lshr i64 %b, 32
trunc nuw i64 %12 to i32
call i32 @_Z6mul_hijj(i32 %1, i32 %13)
mul i32 %13, %1
zext i32 %14 to i64
shl nuw i64 %16, 32
zext i32 %15 to i64
or disjoint i64 %17, %18
and i64 %11, 4294967295
add i64 %19, %20
shl i64 %21, 32
zext i32 %4 to i64
or disjoint i64 %22, %23
insertelement <2 x i64> poison, i64 %24, i64 0
call i32 @_Z6mul_hijj(i32 %7, i32 %13)
mul i32 %13, %7
zext i32 %26 to i64
shl nuw i64 %28, 32
zext i32 %27 to i64
or disjoint i64 %29, %30
lshr i64 %11, 32
trunc nuw nsw i64 %32 to i32
add i32 %8, %33
zext i32 %34 to i64
add i64 %31, %35
lshr i64 %21, 32
add i64 %36, %37
insertelement <2 x i64> %25, i64 %38, i64 1
ret <2 x i64> %39
}
;; kp_divide_u64
declare i32 @_Z3clzj(i32)
declare i64 @llvm.umax.i64(i64, i64)
define <2 x i64> @kp_divide_u64(i64 %a, i64 %b) {
0:
icmp eq i64 %b, 0
br i1 %1, label %2, label %4
2:
insertelement <2 x i64> <i64 poison, i64 0>, i64 %a, i64 0
br label %73
4:
or i64 %b, %a
icmp ult i64 %5, 4294967296
br i1 %6, label %7, label %17
7:
trunc nuw i64 %a to i32
trunc nuw i64 %b to i32
udiv i32 %8, %9
zext i32 %10 to i64
insertelement <2 x i64> poison, i64 %11, i64 0
mul i32 %10, %9
sub i32 %8, %13
zext i32 %14 to i64
insertelement <2 x i64> %12, i64 %15, i64 1
br label %73
17:
lshr i64 %b, 32
icmp eq i64 %18, 0
select i1 %19, i64 %b, i64 %18
trunc nuw i64 %20 to i32
call i32 @_Z3clzj(i32 %21)
select i1 %19, i32 32, i32 0
add i32 %22, %23
and i32 %24, 63
zext nneg i32 %25 to i64
shl i64 %b, %26
lshr i64 %27, 48
trunc nuw nsw i64 %28 to i32
add nuw nsw i32 %29, 1
icmp ult i64 %a, %b
br i1 %31, label %68, label %32
32:
phi i64 [ %66, %61 ], [ %a, %17 ]
phi i64 [ %64, %61 ], [ 0, %17 ]
lshr i64 %33, 32
icmp eq i64 %35, 0
select i1 %36, i64 %33, i64 %35
trunc i64 %37 to i32
call i32 @_Z3clzj(i32 %38)
select i1 %36, i32 32, i32 0
add i32 %39, %40
and i32 %41, 63
zext nneg i32 %42 to i64
shl i64 %33, %43
lshr i64 %44, 32
trunc nuw i64 %45 to i32
udiv i32 %46, %30
sub nsw i32 %24, %41
icmp sgt i32 %48, 15
br i1 %49, label %50, label %56
50:
add nuw i32 %48, 48
zext i32 %47 to i64
and i32 %51, 63
zext nneg i32 %53 to i64
shl i64 %52, %54
br label %61
56:
sub nsw i32 16, %48
and i32 %57, 31
lshr i32 %47, %58
zext i32 %59 to i64
br label %61
61:
phi i64 [ %55, %50 ], [ %60, %56 ]
call i64 @llvm.umax.i64(i64 %62, i64 1)
add i64 %63, %34
mul i64 %63, %b
sub i64 %33, %65
icmp ult i64 %66, %b
br i1 %67, label %68, label %32
68:
phi i64 [ 0, %17 ], [ %64, %61 ]
phi i64 [ %a, %17 ], [ %66, %61 ]
insertelement <2 x i64> poison, i64 %69, i64 0
insertelement <2 x i64> %71, i64 %70, i64 1
br label %73
73:
phi <2 x i64> [ %3, %2 ], [ %16, %7 ], [ %72, %68 ]
ret <2 x i64> %74
}
;; kp_udiv_u64
declare <2 x i64> @kp_divide_u64(i64, i64)
define i64 @kp_udiv_u64(i64 %a, i64 %b) {
0:
call <2 x i64> @kp_divide_u64(i64 %a, i64 %b)
extractelement <2 x i64> %1, i64 0
ret i64 %2
}
;; kp_urem_u64
declare <2 x i64> @kp_divide_u64(i64, i64)
define i64 @kp_urem_u64(i64 %a, i64 %b) {
0:
call <2 x i64> @kp_divide_u64(i64 %a, i64 %b)
extractelement <2 x i64> %1, i64 1
ret i64 %2
}
;; kp_sdiv_i64
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare <2 x i64> @kp_divide_u64(i64, i64)
define i64 @kp_sdiv_i64(i64 %a, i64 %b) {
0:
xor i64 %b, %a
icmp slt i64 %1, 0
call i64 @llvm.abs.i64(i64 %a, i1 false)
call i64 @llvm.abs.i64(i64 %b, i1 false)
call <2 x i64> @kp_divide_u64(i64 %3, i64 %4)
extractelement <2 x i64> %5, i64 0
sub i64 0, %6
select i1 %2, i64 %7, i64 %6
ret i64 %8
}
;; kp_srem_i64
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare <2 x i64> @kp_divide_u64(i64, i64)
define i64 @kp_srem_i64(i64 %a, i64 %b) {
0:
icmp slt i64 %a, 0
call i64 @llvm.abs.i64(i64 %a, i1 false)
call i64 @llvm.abs.i64(i64 %b, i1 false)
call <2 x i64> @kp_divide_u64(i64 %2, i64 %3)
extractelement <2 x i64> %4, i64 1
sub i64 0, %5
select i1 %1, i64 %6, i64 %5
ret i64 %7
}
;; kp_pack_f64
declare i32 @_Z3clzj(i32)
declare i32 @llvm.umin.i32(i32, i32)
define i64 @kp_pack_f64(i64 %significand, i32 %exponent) {
0:
icmp eq i64 %significand, 0
br i1 %1, label %43, label %2
2:
lshr i64 %significand, 32
icmp eq i64 %3, 0
select i1 %4, i64 %significand, i64 %3
trunc nuw i64 %5 to i32
call i32 @_Z3clzj(i32 %6)
select i1 %4, i32 32, i32 0
add i32 %7, %8
and i32 %9, 63
zext nneg i32 %10 to i64
shl i64 %significand, %11
sub nsw i32 %exponent, %9
icmp sgt i32 %13, 960
br i1 %14, label %43, label %15
15:
add nsw i32 %13, 1086
icmp slt i32 %13, -1085
br i1 %17, label %18, label %27
18:
sub nuw nsw i32 -1085, %13
call i32 @llvm.umin.i32(i32 %19, i32 63)
zext nneg i32 %20 to i64
lshr i64 %12, %21
shl i64 %22, %21
icmp ne i64 %23, %12
zext i1 %24 to i64
or i64 %22, %25
br label %27
27:
phi i64 [ %26, %18 ], [ %12, %15 ]
phi i32 [ 1, %18 ], [ %16, %15 ]
add nuw nsw i32 %29, 4095
zext nneg i32 %30 to i64
shl i64 %31, 52
lshr i64 %28, 11
add nuw nsw i64 %32, %33
trunc i64 %28 to i32
shl i32 %35, 21
trunc i64 %33 to i32
and i32 %37, 1
or disjoint i32 %38, %36
icmp ugt i32 %39, -2147483648
zext i1 %40 to i64
add nuw nsw i64 %34, %41
br label %43
43:
phi i64 [ 0, %0 ], [ %42, %27 ], [ 9218868437227405312, %2 ]
ret i64 %44
}
;; kp_f64_add
declare i32 @llvm.umax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare i64 @kp_pack_f64(i64, i32)
define i64 @kp_f64_add(i64 %a, i64 %b) {
0:
and i64 %a, 9223372036854775807
and i64 %b, 9223372036854775807
icmp samesign ult i64 %1, %2
select i1 %3, i64 %b, i64 %a
and i64 %4, 9223372036854775807
icmp samesign ugt i64 %5, 9218868437227405311
br i1 %6, label %7, label %13
7:
icmp eq i64 %5, 9218868437227405312
xor i64 %b, %a
icmp eq i64 %9, -9223372036854775808
select i1 %10, i64 9221120237041090560, i64 %4
select i1 %8, i64 %11, i64 9221120237041090560
br label %53
13:
select i1 %3, i64 %a, i64 %b
lshr i64 %5, 52
trunc nuw nsw i64 %15 to i32
call i32 @llvm.umax.i32(i32 %16, i32 1)
add nuw nsw i32 %17, 7
zext nneg i32 %18 to i64
shl i64 %19, 61
shl i64 %4, 9
sub i64 %21, %20
lshr i64 %14, 52
trunc nuw nsw i64 %23 to i32
and i32 %24, 2047
call i32 @llvm.umax.i32(i32 %25, i32 1)
add nuw nsw i32 %26, 7
zext nneg i32 %27 to i64
shl i64 %28, 61
shl i64 %14, 9
sub i64 %30, %29
sub nsw i32 %17, %26
call i32 @llvm.smin.i32(i32 %32, i32 63)
and i32 %33, 63
zext nneg i32 %34 to i64
lshr i64 %31, %35
shl i64 %36, %35
icmp ne i64 %37, %31
zext i1 %38 to i64
or i64 %36, %39
xor i64 %b, %a
icmp slt i64 %41, 0
sub i64 0, %40
select i1 %42, i64 %43, i64 %40
add i64 %44, %22
icmp eq i64 %45, 0
and i64 %b, %a
select i1 %46, i64 %47, i64 %4
and i64 %48, -9223372036854775808
add nsw i32 %17, -1084
call i64 @kp_pack_f64(i64 %45, i32 %50)
or disjoint i64 %51, %49
br label %53
53:
phi i64 [ %12, %7 ], [ %52, %13 ]
ret i64 %54
}
;; kp_f64_mul
declare i64 @llvm.umax.i64(i64, i64)
declare i64 @llvm.umin.i64(i64, i64)
declare i32 @llvm.umax.i32(i32, i32)
declare i32 @_Z3clzj(i32)
declare <2 x i64> @kp_multiply_u64(i64, i64)
declare i64 @kp_pack_f64(i64, i32)
define i64 @kp_f64_mul(i64 %a, i64 %b) {
0:
and i64 %a, 9223372036854775807
and i64 %b, 9223372036854775807
xor i64 %b, %a
and i64 %3, -9223372036854775808
icmp samesign ugt i64 %1, 9218868437227405311
icmp samesign ugt i64 %2, 9218868437227405311
select i1 %5, i1 true, i1 %6
br i1 %7, label %8, label %16
8:
add nsw i64 %1, -9218868437227405313
icmp ult i64 %9, -9218868437227405312
add nsw i64 %2, -9218868437227405313
icmp ult i64 %11, -9218868437227405312
select i1 %10, i1 true, i1 %12
or disjoint i64 %4, 9218868437227405312
select i1 %13, i64 9221120237041090560, i64 %14
br label %51
16:
call i64 @llvm.umax.i64(i64 %1, i64 %2)
call i64 @llvm.umin.i64(i64 %1, i64 %2)
lshr i64 %18, 52
trunc nuw nsw i64 %19 to i32
call i32 @llvm.umax.i32(i32 %20, i32 1)
add nsw i32 %21, -1
zext nneg i32 %22 to i64
shl nuw nsw i64 %23, 52
sub nsw i64 %18, %24
lshr i64 %25, 32
icmp eq i64 %26, 0
select i1 %27, i64 %18, i64 %26
trunc i64 %28 to i32
call i32 @_Z3clzj(i32 %29)
select i1 %27, i32 32, i32 0
add i32 %30, %31
and i32 %32, 63
zext nneg i32 %33 to i64
shl i64 %25, %34
shl i64 %17, 11
or i64 %36, -9223372036854775808
call <2 x i64> @kp_multiply_u64(i64 %37, i64 %35)
extractelement <2 x i64> %38, i64 1
extractelement <2 x i64> %38, i64 0
icmp ne i64 %40, 0
zext i1 %41 to i64
or i64 %39, %42
lshr i64 %17, 52
trunc nuw nsw i64 %44 to i32
add nuw nsw i32 %45, -2097
add nsw i32 %46, %21
sub i32 %47, %32
call i64 @kp_pack_f64(i64 %43, i32 %48)
or disjoint i64 %49, %4
br label %51
51:
phi i64 [ %15, %8 ], [ %50, %16 ]
ret i64 %52
}
;; kp_f64_div
declare i32 @_Z3clzj(i32)
declare i64 @kp_pack_f64(i64, i32)
define i64 @kp_f64_div(i64 %a, i64 %b) {
0:
and i64 %a, 9223372036854775807
and i64 %b, 9223372036854775807
xor i64 %b, %a
and i64 %3, -9223372036854775808
add nsw i64 %1, -9218868437227405312
icmp ult i64 %5, -9218868437227405311
add nsw i64 %2, -9218868437227405312
icmp ult i64 %7, -9218868437227405311
select i1 %6, i1 true, i1 %8
br i1 %9, label %10, label %20
10:
icmp samesign ugt i64 %1, 9218868437227405312
icmp samesign ugt i64 %2, 9218868437227405312
select i1 %11, i1 true, i1 %12
icmp eq i64 %1, %2
or i1 %14, %13
br i1 %15, label %120, label %16
16:
icmp samesign ugt i64 %1, %2
or disjoint i64 %4, 9218868437227405312
select i1 %17, i64 %18, i64 %4
br label %120
20:
lshr i64 %1, 52
icmp eq i64 %21, 0
br i1 %22, label %23, label %35
23:
lshr i64 %1, 32
icmp eq i64 %24, 0
select i1 %25, i64 %a, i64 %24
trunc i64 %26 to i32
call i32 @_Z3clzj(i32 %27)
select i1 %25, i32 32, i32 0
add i32 %28, %29
and i32 %30, 63
zext nneg i32 %31 to i64
shl i64 %1, %32
sub nsw i32 -1074, %30
br label %40
35:
trunc nuw nsw i64 %21 to i32
shl i64 %a, 11
or i64 %37, -9223372036854775808
add nsw i32 %36, -1086
br label %40
40:
phi i32 [ %34, %23 ], [ %39, %35 ]
phi i64 [ %33, %23 ], [ %38, %35 ]
lshr i64 %2, 52
icmp eq i64 %43, 0
br i1 %44, label %45, label %57
45:
lshr i64 %2, 32
icmp eq i64 %46, 0
select i1 %47, i64 %b, i64 %46
trunc i64 %48 to i32
call i32 @_Z3clzj(i32 %49)
select i1 %47, i32 32, i32 0
add i32 %50, %51
and i32 %52, 63
zext nneg i32 %53 to i64
shl i64 %2, %54
add i32 %52, 1074
br label %62
57:
trunc nuw nsw i64 %43 to i32
shl i64 %b, 11
or i64 %59, -9223372036854775808
sub nsw i32 1086, %58
br label %62
62:
phi i32 [ %56, %45 ], [ %61, %57 ]
phi i64 [ %55, %45 ], [ %60, %57 ]
icmp ult i64 %42, %64
xor i1 %65, true
zext i1 %66 to i64
lshr i64 %42, %67
lshr i64 %64, 1
lshr i64 %64, 34
trunc nuw nsw i64 %70 to i32
uitofp nneg i32 %71 to float
fdiv float 0x3FEFFFFE00000000, %72
lshr i64 %68, 33
trunc nuw nsw i64 %74 to i32
uitofp nneg i32 %75 to float
fmul float %73, 2.621440e+05
fmul float %77, %76
fptoui float %78 to i32
shl i64 %68, 18
zext i32 %79 to i64
mul i64 %69, %81
sub i64 %80, %82
lshr i64 %83, 33
trunc nuw nsw i64 %84 to i32
uitofp nneg i32 %85 to float
fmul float %77, %86
fptoui float %87 to i32
shl i64 %83, 18
zext i32 %88 to i64
mul i64 %69, %90
sub i64 %89, %91
lshr i64 %92, 33
trunc nuw nsw i64 %93 to i32
uitofp nneg i32 %94 to float
fmul float %77, %95
fptoui float %96 to i32
shl i64 %92, 18
zext i32 %97 to i64
mul i64 %69, %99
sub i64 %98, %100
shl i64 %81, 36
shl nuw nsw i64 %90, 18
add i64 %102, %103
add i64 %104, %99
sext i1 %65 to i32
icmp uge i64 %101, %69
zext i1 %107 to i64
add i64 %105, %108
select i1 %107, i64 %69, i64 0
shl i64 %109, 9
icmp ne i64 %101, %110
zext i1 %112 to i64
or disjoint i64 %111, %113
add i32 %41, -63
add i32 %115, %63
add i32 %116, %106
call i64 @kp_pack_f64(i64 %114, i32 %117)
or disjoint i64 %118, %4
br label %120
120:
phi i64 [ %119, %62 ], [ %19, %16 ], [ 9221120237041090560, %10 ]
ret i64 %121
}
;; kp_f64_sqrt
declare i32 @_Z3clzj(i32)
declare float @_Z12native_rsqrtf(float)
declare float @_Z4rintf(float)
declare i64 @kp_pack_f64(i64, i32)
define i64 @kp_f64_sqrt(i64 %a) {
0:
add i64 %a, -9218868437227405312
icmp ult i64 %1, -9218868437227405311
br i1 %2, label %3, label %9
3:
icmp eq i64 %a, 9218868437227405312
and i64 %a, 9223372036854775807
icmp eq i64 %5, 0
or i1 %4, %6
select i1 %7, i64 %a, i64 9221120237041090560
br label %88
9:
lshr i64 %a, 52
icmp eq i64 %10, 0
br i1 %11, label %12, label %24
12:
lshr i64 %a, 32
icmp eq i64 %13, 0
select i1 %14, i64 %a, i64 %13
trunc nuw i64 %15 to i32
call i32 @_Z3clzj(i32 %16)
select i1 %14, i32 32, i32 0
add i32 %17, %18
and i32 %19, 63
zext nneg i32 %20 to i64
shl i64 %a, %21
sub nsw i32 -1074, %19
br label %29
24:
trunc nuw nsw i64 %10 to i32
shl i64 %a, 11
or i64 %26, -9223372036854775808
add nsw i32 %25, -1086
br label %29
29:
phi i64 [ %22, %12 ], [ %27, %24 ]
phi i32 [ %23, %12 ], [ %28, %24 ]
and i32 %31, 1
xor i32 %32, 1
lshr i64 %30, 11
zext nneg i32 %33 to i64
shl nuw nsw i64 %34, %35
lshr i64 %36, 23
trunc nuw nsw i64 %37 to i32
uitofp nneg i32 %38 to float
fmul float %39, 2.000000e+00
call float @_Z12native_rsqrtf(float %40)
fmul float %41, %40
fmul float %42, 2.048000e+03
fptoui float %43 to i32
zext i32 %44 to i64
mul nuw i64 %45, %45
sub i64 %36, %46
lshr i64 %47, 5
trunc i64 %48 to i32
sitofp i32 %49 to float
fmul float %41, %50
fmul float %51, 1.600000e+01
call float @_Z4rintf(float %52)
fptosi float %53 to i32
sext i32 %54 to i64
shl i64 %47, 22
shl nuw nsw i64 %45, 12
add nsw i64 %57, %55
mul i64 %58, %55
sub i64 %56, %59
lshr i64 %60, 12
trunc i64 %61 to i32
sitofp i32 %62 to float
fmul float %41, %63
fmul float %64, 6.400000e+01
call float @_Z4rintf(float %65)
fptosi float %66 to i32
sext i32 %67 to i64
shl nuw nsw i64 %45, 28
shl nsw i64 %55, 17
add nsw i64 %69, %70
shl i64 %60, 34
shl nsw i64 %71, 1
add nsw i64 %73, %68
mul i64 %74, %68
sub i64 %72, %75
add nsw i64 %71, %68
shl nsw i64 %77, 1
icmp sgt i64 %76, 0
zext i1 %79 to i64
ashr i64 %76, 63
add nsw i64 %81, %78
add nsw i64 %82, %80
add nsw i32 %31, 11
ashr i32 %84, 1
add nsw i32 %85, -29
call i64 @kp_pack_f64(i64 %83, i32 %86)
br label %88
88:
phi i64 [ %8, %3 ], [ %87, %29 ]
ret i64 %89
}
;; kp_f64_fma
declare i32 @_Z3clzj(i32)
declare <2 x i64> @kp_multiply_u64(i64, i64)
declare i32 @llvm.umin.i32(i32, i32)
define i64 @kp_f64_fma(i64 %a, i64 %b, i64 %c) {
0:
and i64 %a, 9223372036854775807
add nsw i64 %1, -9218868437227405312
icmp ult i64 %2, -9218868437227405311
and i64 %b, 9223372036854775807
add nsw i64 %4, -9218868437227405312
icmp ult i64 %5, -9218868437227405311
select i1 %3, i1 true, i1 %6
br i1 %7, label %11, label %8
8:
and i64 %c, 9223372036854775807
icmp samesign ugt i64 %9, 9218868437227405311
br i1 %10, label %11, label %37
11:
and i64 %c, 9223372036854775807
xor i64 %b, %a
and i64 %13, -9223372036854775808
icmp samesign ugt i64 %1, 9218868437227405312
icmp samesign ugt i64 %4, 9218868437227405312
select i1 %15, i1 true, i1 %16
icmp samesign ugt i64 %12, 9218868437227405312
select i1 %17, i1 true, i1 %18
br i1 %19, label %300, label %20
20:
icmp ne i64 %1, 9218868437227405312
icmp ne i64 %4, 9218868437227405312
and i1 %21, %22
br i1 %23, label %24, label %28
24:
icmp eq i64 %12, 0
select i1 %25, i64 %14, i64 -1
and i64 %26, %c
br label %300
28:
icmp eq i64 %1, 0
icmp eq i64 %4, 0
or i1 %29, %30
xor i64 %14, %c
icmp eq i64 %32, -4503599627370496
or i1 %31, %33
or disjoint i64 %14, 9218868437227405312
select i1 %34, i64 9221120237041090560, i64 %35
br label %300
37:
lshr i64 %1, 52
icmp eq i64 %38, 0
br i1 %39, label %40, label %52
40:
lshr i64 %1, 32
icmp eq i64 %41, 0
select i1 %42, i64 %a, i64 %41
trunc i64 %43 to i32
call i32 @_Z3clzj(i32 %44)
select i1 %42, i32 32, i32 0
add i32 %45, %46
and i32 %47, 63
zext nneg i32 %48 to i64
shl i64 %1, %49
sub nsw i32 -1074, %47
br label %57
52:
trunc nuw nsw i64 %38 to i32
shl i64 %a, 11
or i64 %54, -9223372036854775808
add nsw i32 %53, -1086
br label %57
57:
phi i32 [ %51, %40 ], [ %56, %52 ]
phi i64 [ %50, %40 ], [ %55, %52 ]
lshr i64 %4, 52
icmp eq i64 %60, 0
br i1 %61, label %62, label %74
62:
lshr i64 %4, 32
icmp eq i64 %63, 0
select i1 %64, i64 %b, i64 %63
trunc i64 %65 to i32
call i32 @_Z3clzj(i32 %66)
select i1 %64, i32 32, i32 0
add i32 %67, %68
and i32 %69, 63
zext nneg i32 %70 to i64
shl i64 %4, %71
sub nsw i32 -1074, %69
br label %79
74:
trunc nuw nsw i64 %60 to i32
shl i64 %b, 11
or i64 %76, -9223372036854775808
add nsw i32 %75, -1086
br label %79
79:
phi i32 [ %73, %62 ], [ %78, %74 ]
phi i64 [ %72, %62 ], [ %77, %74 ]
xor i64 %b, %a
and i64 %82, -9223372036854775808
lshr i64 %81, 2
call <2 x i64> @kp_multiply_u64(i64 %59, i64 %84)
add nsw i32 %58, 2
add i32 %86, %80
icmp eq i64 %9, 0
br i1 %88, label %89, label %91
89:
extractelement <2 x i64> %85, i64 1
br label %201
91:
lshr i64 %9, 52
icmp eq i64 %92, 0
br i1 %93, label %94, label %106
94:
lshr i64 %9, 32
icmp eq i64 %95, 0
select i1 %96, i64 %c, i64 %95
trunc i64 %97 to i32
call i32 @_Z3clzj(i32 %98)
select i1 %96, i32 32, i32 0
add i32 %99, %100
and i32 %101, 63
zext nneg i32 %102 to i64
shl i64 %9, %103
sub nsw i32 -1074, %101
br label %111
106:
trunc nuw nsw i64 %92 to i32
shl i64 %c, 11
or i64 %108, -9223372036854775808
add nsw i32 %107, -1086
br label %111
111:
phi i32 [ %105, %94 ], [ %110, %106 ]
phi i64 [ %104, %94 ], [ %109, %106 ]
lshr i64 %113, 2
insertelement <2 x i64> <i64 0, i64 poison>, i64 %114, i64 1
add nsw i32 %112, -62
sub nsw i32 %87, %116
and i64 %c, -9223372036854775808
icmp eq i64 %118, %83
icmp slt i32 %117, 0
br i1 %120, label %121, label %123
121:
sub nsw i32 0, %117
br label %123
123:
phi i32 [ %122, %121 ], [ %117, %111 ]
phi <2 x i64> [ %85, %121 ], [ %115, %111 ]
phi i32 [ %116, %121 ], [ %87, %111 ]
phi <2 x i64> [ %115, %121 ], [ %85, %111 ]
phi i64 [ %118, %121 ], [ %83, %111 ]
icmp samesign ugt i32 %124, 63
br i1 %129, label %130, label %144
130:
extractelement <2 x i64> %125, i64 1
add nsw i32 %124, -64
call i32 @llvm.umin.i32(i32 %132, i32 63)
zext nneg i32 %133 to i64
lshr i64 %131, %134
shl i64 %135, %134
icmp ne i64 %136, %131
extractelement <2 x i64> %125, i64 0
icmp ne i64 %138, 0
or i1 %139, %137
zext i1 %140 to i64
or i64 %135, %141
insertelement <2 x i64> <i64 poison, i64 0>, i64 %142, i64 0
br label %161
144:
extractelement <2 x i64> %125, i64 0
zext nneg i32 %124 to i64
lshr i64 %145, %146
shl i64 %147, %146
icmp ne i64 %148, %145
zext i1 %149 to i64
extractelement <2 x i64> %125, i64 1
shl i64 %151, 1
xor i32 %124, 63
zext nneg i32 %153 to i64
shl i64 %152, %154
or disjoint i64 %155, %150
or i64 %156, %147
insertelement <2 x i64> poison, i64 %157, i64 0
lshr i64 %151, %146
insertelement <2 x i64> %158, i64 %159, i64 1
br label %161
161:
phi <2 x i64> [ %143, %130 ], [ %160, %144 ]
br i1 %119, label %173, label %163
163:
extractelement <2 x i64> %162, i64 0
sub i64 0, %164
insertelement <2 x i64> poison, i64 %165, i64 0
extractelement <2 x i64> %162, i64 1
xor i64 %167, -1
icmp eq i64 %164, 0
zext i1 %169 to i64
add i64 %170, %168
insertelement <2 x i64> %166, i64 %171, i64 1
br label %173
173:
phi <2 x i64> [ %172, %163 ], [ %162, %161 ]
add <2 x i64> %174, %127
add <2 x i64> %174, %127
extractelement <2 x i64> %176, i64 1
icmp ult <2 x i64> %175, %174
extractelement <2 x i1> %178, i64 0
zext i1 %179 to i64
add i64 %177, %180
insertelement <2 x i64> %175, i64 %181, i64 1
icmp sgt i64 %181, -1
br i1 %183, label %194, label %184
184:
extractelement <2 x i64> %175, i64 0
sub i64 0, %185
insertelement <2 x i64> poison, i64 %186, i64 0
xor i64 %181, -1
icmp eq i64 %185, 0
zext i1 %189 to i64
add nuw i64 %188, %190
insertelement <2 x i64> %187, i64 %191, i64 1
xor i64 %128, -9223372036854775808
br label %194
194:
phi <2 x i64> [ %192, %184 ], [ %182, %173 ]
phi i64 [ %193, %184 ], [ %128, %173 ]
extractelement <2 x i64> %195, i64 0
extractelement <2 x i64> %195, i64 1
or i64 %197, %198
icmp eq i64 %199, 0
br i1 %200, label %300, label %201
201:
phi i64 [ %90, %89 ], [ %198, %194 ]
phi i32 [ %87, %89 ], [ %126, %194 ]
phi <2 x i64> [ %85, %89 ], [ %195, %194 ]
phi i64 [ %83, %89 ], [ %196, %194 ]
icmp eq i64 %202, 0
br i1 %206, label %231, label %207
207:
bitcast <2 x i64> %204 to <4 x i32>
extractelement <4 x i32> %208, i64 3
icmp eq i32 %209, 0
trunc i64 %202 to i32
select i1 %210, i32 %211, i32 %209
call i32 @_Z3clzj(i32 %212)
select i1 %210, i32 32, i32 0
add i32 %213, %214
sub nsw i32 64, %215
icmp slt i32 %215, 1
br i1 %217, label %218, label %231
218:
sub i32 0, %215
call i32 @llvm.umin.i32(i32 %219, i32 63)
zext nneg i32 %220 to i64
lshr i64 %202, %221
shl i64 %222, %221
icmp ne i64 %223, %202
extractelement <2 x i64> %204, i64 0
icmp ne i64 %225, 0
or i1 %226, %224
zext i1 %227 to i64
or i64 %222, %228
insertelement <2 x i64> <i64 poison, i64 0>, i64 %229, i64 0
br label %249
231:
phi i32 [ %216, %207 ], [ 0, %201 ]
extractelement <2 x i64> %204, i64 0
and i32 %232, 63
zext nneg i32 %234 to i64
lshr i64 %233, %235
shl i64 %236, %235
icmp ne i64 %237, %233
zext i1 %238 to i64
shl i64 %202, 1
xor i32 %234, 63
zext nneg i32 %241 to i64
shl i64 %240, %242
or disjoint i64 %243, %239
or i64 %244, %236
insertelement <2 x i64> poison, i64 %245, i64 0
lshr i64 %202, %235
insertelement <2 x i64> %246, i64 %247, i64 1
br label %249
249:
phi i32 [ %216, %218 ], [ %232, %231 ]
phi <2 x i64> [ %230, %218 ], [ %248, %231 ]
extractelement <2 x i64> %251, i64 0
icmp eq i64 %252, 0
br i1 %253, label %297, label %254
254:
add nsw i32 %250, %203
bitcast <2 x i64> %251 to <4 x i32>
extractelement <4 x i32> %256, i64 1
icmp eq i32 %257, 0
trunc i64 %252 to i32
select i1 %258, i32 %259, i32 %257
call i32 @_Z3clzj(i32 %260)
select i1 %258, i32 32, i32 0
add i32 %261, %262
and i32 %263, 63
zext nneg i32 %264 to i64
shl i64 %252, %265
sub i32 %255, %263
icmp sgt i32 %267, 960
br i1 %268, label %297, label %269
269:
add nsw i32 %267, 1086
icmp slt i32 %267, -1085
br i1 %271, label %272, label %281
272:
sub nuw nsw i32 -1085, %267
call i32 @llvm.umin.i32(i32 %273, i32 63)
zext nneg i32 %274 to i64
lshr i64 %266, %275
shl i64 %276, %275
icmp ne i64 %277, %266
zext i1 %278 to i64
or i64 %276, %279
br label %281
281:
phi i64 [ %280, %272 ], [ %266, %269 ]
phi i32 [ 1, %272 ], [ %270, %269 ]
add nuw nsw i32 %283, 4095
zext nneg i32 %284 to i64
shl i64 %285, 52
lshr i64 %282, 11
add nuw nsw i64 %286, %287
trunc i64 %282 to i32
shl i32 %289, 21
trunc i64 %287 to i32
and i32 %291, 1
or disjoint i32 %292, %290
icmp ugt i32 %293, -2147483648
zext i1 %294 to i64
add nuw nsw i64 %288, %295
br label %297
297:
phi i64 [ 0, %249 ], [ %296, %281 ], [ 9218868437227405312, %254 ]
or i64 %298, %205
br label %300
300:
phi i64 [ 9221120237041090560, %11 ], [ %36, %28 ], [ %27, %24 ], [ %299, %297 ], [ 0, %194 ]
ret i64 %301
}
;; kp_f64_floor
define i64 @kp_f64_floor(i64 %a) {
0:
icmp slt i64 %a, 0
and i64 %a, 9223372036854775807
lshr i64 %a, 52
trunc nuw nsw i64 %3 to i32
and i32 %4, 2047
add nsw i32 %5, -1023
icmp samesign ugt i32 %5, 1074
br i1 %7, label %23, label %8
8:
icmp samesign ult i32 %5, 1023
br i1 %9, label %10, label %16
10:
icmp ne i64 %2, 0
and i1 %1, %11
and i64 %a, -9223372036854775808
select i1 %12, i64 4607182418800017408, i64 0
or disjoint i64 %14, %13
br label %23
16:
zext nneg i32 %6 to i64
lshr i64 4503599627370495, %17
select i1 %1, i64 %18, i64 0
add i64 %19, %a
ashr i64 -4503599627370496, %17
and i64 %20, %21
br label %23
23:
phi i64 [ %22, %16 ], [ %15, %10 ], [ %a, %0 ]
ret i64 %24
}
;; kp_f64_ceil
define i64 @kp_f64_ceil(i64 %a) {
0:
icmp sgt i64 %a, -1
and i64 %a, 9223372036854775807
lshr i64 %a, 52
trunc nuw nsw i64 %3 to i32
and i32 %4, 2047
add nsw i32 %5, -1023
icmp samesign ugt i32 %5, 1074
br i1 %7, label %23, label %8
8:
icmp samesign ult i32 %5, 1023
br i1 %9, label %10, label %16
10:
icmp ne i64 %2, 0
and i1 %1, %11
and i64 %a, -9223372036854775808
select i1 %12, i64 4607182418800017408, i64 0
or disjoint i64 %14, %13
br label %23
16:
zext nneg i32 %6 to i64
lshr i64 4503599627370495, %17
select i1 %1, i64 %18, i64 0
add nuw i64 %19, %a
ashr i64 -4503599627370496, %17
and i64 %20, %21
br label %23
23:
phi i64 [ %22, %16 ], [ %15, %10 ], [ %a, %0 ]
ret i64 %24
}
;; kp_f64_trunc
define i64 @kp_f64_trunc(i64 %a) {
0:
lshr i64 %a, 52
trunc nuw nsw i64 %1 to i32
and i32 %2, 2047
add nsw i32 %3, -1023
icmp samesign ugt i32 %3, 1074
br i1 %5, label %14, label %6
6:
icmp samesign ult i32 %3, 1023
br i1 %7, label %8, label %10
8:
and i64 %a, -9223372036854775808
br label %14
10:
zext nneg i32 %4 to i64
ashr i64 -4503599627370496, %11
and i64 %12, %a
br label %14
14:
phi i64 [ %13, %10 ], [ %9, %8 ], [ %a, %0 ]
ret i64 %15
}
;; kp_f64_rint
define i64 @kp_f64_rint(i64 %a) {
0:
and i64 %a, 9223372036854775807
lshr i64 %a, 52
trunc nuw nsw i64 %2 to i32
and i32 %3, 2047
add nsw i32 %4, -1023
icmp samesign ugt i32 %4, 1074
br i1 %6, label %26, label %7
7:
icmp samesign ult i32 %4, 1023
br i1 %8, label %9, label %14
9:
icmp samesign ugt i64 %1, 4602678819172646912
and i64 %a, -9223372036854775808
select i1 %10, i64 4607182418800017408, i64 0
or disjoint i64 %12, %11
br label %26
14:
zext nneg i32 %5 to i64
lshr i64 4503599627370495, %15
lshr i64 2251799813685247, %15
add nuw nsw i64 %16, 1
and i64 %18, %a
icmp ne i64 %19, 0
zext i1 %20 to i64
add i64 %17, %a
add i64 %22, %21
ashr i64 -4503599627370496, %15
and i64 %23, %24
br label %26
26:
phi i64 [ %25, %14 ], [ %13, %9 ], [ %a, %0 ]
ret i64 %27
}
;; kp_f64_less
define i32 @kp_f64_less(i64 %a, i64 %b) {
0:
and i64 %a, 9223372036854775807
icmp samesign ult i64 %1, 9218868437227405313
and i64 %b, 9223372036854775807
icmp samesign ult i64 %3, 9218868437227405313
and i1 %2, %4
sub nsw i64 -9223372036854775808, %a
icmp slt i64 %a, 0
select i1 %7, i64 %6, i64 %a
sub nsw i64 -9223372036854775808, %b
icmp slt i64 %b, 0
select i1 %10, i64 %9, i64 %b
icmp slt i64 %8, %11
and i1 %5, %12
zext i1 %13 to i32
ret i32 %14
}
;; kp_f64_less_equal
define i32 @kp_f64_less_equal(i64 %a, i64 %b) {
0:
and i64 %a, 9223372036854775807
icmp samesign ult i64 %1, 9218868437227405313
and i64 %b, 9223372036854775807
icmp samesign ult i64 %3, 9218868437227405313
and i1 %2, %4
sub nsw i64 -9223372036854775808, %a
icmp slt i64 %a, 0
select i1 %7, i64 %6, i64 %a
sub nsw i64 -9223372036854775808, %b
icmp slt i64 %b, 0
select i1 %10, i64 %9, i64 %b
icmp sle i64 %8, %11
and i1 %5, %12
zext i1 %13 to i32
ret i32 %14
}
;; kp_f64_equal
define i32 @kp_f64_equal(i64 %a, i64 %b) {
0:
and i64 %a, 9223372036854775807
icmp samesign ult i64 %1, 9218868437227405313
and i64 %b, 9223372036854775807
icmp samesign ult i64 %3, 9218868437227405313
and i1 %2, %4
sub nsw i64 -9223372036854775808, %a
icmp slt i64 %a, 0
select i1 %7, i64 %6, i64 %a
sub nsw i64 -9223372036854775808, %b
icmp slt i64 %b, 0
select i1 %10, i64 %9, i64 %b
icmp eq i64 %8, %11
and i1 %5, %12
zext i1 %13 to i32
ret i32 %14
}
;; kp_f64_from_int
declare i32 @_Z3clzj(i32)
declare i32 @llvm.umin.i32(i32, i32)
define i64 @kp_f64_from_int(i64 %magnitude, i32 %negative, i32 %mode) {
0:
icmp eq i32 %negative, 0
icmp ne i32 %mode, 0
select i1 %1, i32 2, i32 3
icmp eq i32 %mode, %3
icmp eq i64 %magnitude, 0
br i1 %5, label %55, label %6
6:
lshr i64 %magnitude, 32
icmp eq i64 %7, 0
select i1 %8, i64 %magnitude, i64 %7
trunc nuw i64 %9 to i32
call i32 @_Z3clzj(i32 %10)
select i1 %8, i32 32, i32 0
add i32 %11, %12
and i32 %13, 63
zext nneg i32 %14 to i64
shl i64 %magnitude, %15
icmp slt i32 %13, -960
br i1 %17, label %18, label %21
18:
xor i1 %2, %4
select i1 %19, i64 9218868437227405311, i64 9218868437227405312
br label %55
21:
sub nsw i32 1086, %13
icmp sgt i32 %13, 1085
br i1 %23, label %24, label %33
24:
add nsw i32 %13, -1085
call i32 @llvm.umin.i32(i32 %25, i32 63)
zext nneg i32 %26 to i64
lshr i64 %16, %27
shl i64 %28, %27
icmp ne i64 %29, %16
zext i1 %30 to i64
or i64 %28, %31
br label %33
33:
phi i64 [ %32, %24 ], [ %16, %21 ]
phi i32 [ 1, %24 ], [ %22, %21 ]
add nuw nsw i32 %35, 4095
zext nneg i32 %36 to i64
shl i64 %37, 52
lshr i64 %34, 11
add nuw nsw i64 %38, %39
trunc i64 %34 to i32
shl i32 %41, 21
br i1 %2, label %48, label %43
43:
trunc i64 %39 to i32
and i32 %44, 1
or disjoint i32 %45, %42
icmp ugt i32 %46, -2147483648
br label %51
48:
icmp ne i32 %42, 0
select i1 %4, i1 %49, i1 false
br label %51
51:
phi i1 [ %50, %48 ], [ %47, %43 ]
zext i1 %52 to i64
add nuw nsw i64 %40, %53
br label %55
55:
phi i64 [ 0, %0 ], [ %20, %18 ], [ %54, %51 ]
zext i32 %negative to i64
shl i64 %57, 63
add nuw nsw i64 %56, %58
ret i64 %59
}
;; kp_int_from_f64
define i64 @kp_int_from_f64(i64 %a) {
0:
lshr i64 %a, 52
trunc nuw nsw i64 %1 to i32
and i32 %2, 2047
icmp samesign ult i32 %3, 1023
br i1 %4, label %12, label %5
5:
shl i64 %a, 11
or i64 %6, -9223372036854775808
sub nsw i32 62, %2
and i32 %8, 63
zext nneg i32 %9 to i64
lshr i64 %7, %10
br label %12
12:
phi i64 [ %11, %5 ], [ 0, %0 ]
sub i64 0, %13
icmp slt i64 %a, 0
select i1 %15, i64 %14, i64 %13
ret i64 %16
}
;; kp_pack_f32
declare i32 @_Z3clzj(i32)
declare i32 @llvm.umin.i32(i32, i32)
define i32 @kp_pack_f32(i32 %significand, i32 %exponent) {
0:
icmp eq i32 %significand, 0
br i1 %1, label %32, label %2
2:
call i32 @_Z3clzj(i32 %significand)
and i32 %3, 31
shl i32 %significand, %4
sub nsw i32 %exponent, %3
icmp sgt i32 %6, 96
br i1 %7, label %32, label %8
8:
add nsw i32 %6, 158
icmp slt i32 %6, -157
br i1 %10, label %11, label %19
11:
sub nuw nsw i32 -157, %6
call i32 @llvm.umin.i32(i32 %12, i32 31)
lshr i32 %5, %13
shl i32 %14, %13
icmp ne i32 %15, %5
zext i1 %16 to i32
or i32 %14, %17
br label %19
19:
phi i32 [ %18, %11 ], [ %5, %8 ]
phi i32 [ 1, %11 ], [ %9, %8 ]
shl nuw nsw i32 %21, 23
lshr i32 %20, 8
shl i32 %20, 24
and i32 %23, 1
or disjoint i32 %25, %24
icmp ugt i32 %26, -2147483648
zext i1 %27 to i32
add nsw i32 %23, -8388608
add nsw i32 %29, %22
add nuw nsw i32 %30, %28
br label %32
32:
phi i32 [ 0, %0 ], [ %31, %19 ], [ 2139095040, %2 ]
ret i32 %33
}
;; kp_f64_from_f32
declare i32 @_Z3clzj(i32)
define i64 @kp_f64_from_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, -2147483648
and i32 %1, 2147483647
icmp eq i32 %3, 0
br i1 %4, label %5, label %8
5:
zext i32 %1 to i64
shl nuw i64 %6, 32
br label %35
8:
lshr i32 %3, 23
icmp eq i32 %9, 0
br i1 %10, label %11, label %16
11:
call i32 @_Z3clzj(i32 %3)
and i32 %12, 31
shl i32 %3, %13
sub nsw i32 -149, %12
br label %19
16:
shl i32 %1, 8
add nsw i32 %9, -158
br label %19
19:
phi i32 [ %15, %11 ], [ %18, %16 ]
phi i32 [ %14, %11 ], [ %17, %16 ]
icmp samesign ugt i32 %3, 2139095039
shl i32 %20, 20
add i32 %23, 1105199104
select i1 %22, i32 2146435072, i32 %24
lshr i32 %21, 11
and i32 %26, 1048575
or disjoint i32 %27, %2
or i32 %28, %25
shl i32 %21, 21
zext i32 %29 to i64
shl nuw i64 %31, 32
zext i32 %30 to i64
or disjoint i64 %32, %33
br label %35
35:
phi i64 [ %7, %5 ], [ %34, %19 ]
ret i64 %36
}
;; kp_f32_from_f64
declare i32 @_Z3clzj(i32)
declare i32 @llvm.umin.i32(i32, i32)
define float @kp_f32_from_f64(i64 %x, i32 %mode) {
0:
lshr i64 %x, 32
trunc nuw i64 %1 to i32
lshr i32 %2, 20
and i32 %3, 2047
icmp eq i32 %4, 2047
br i1 %5, label %6, label %12
6:
and i32 %2, -2147483648
and i64 %x, 4503599627370495
icmp eq i64 %8, 0
select i1 %9, i32 2139095040, i32 2143289344
or disjoint i32 %7, %10
br label %72
12:
shl i64 %x, 11
lshr i64 %13, 32
trunc nuw i64 %14 to i32
trunc i64 %13 to i32
icmp ne i32 %16, 0
zext i1 %17 to i32
or i32 %18, %15
icmp eq i32 %4, 0
select i1 %20, i32 0, i32 -2147483648
or i32 %19, %21
icmp slt i64 %x, 0
select i1 %23, i32 -2147483648, i32 0
icmp ne i32 %mode, 0
select i1 %23, i32 3, i32 2
icmp eq i32 %mode, %26
icmp eq i32 %22, 0
br i1 %28, label %69, label %29
29:
add nsw i32 %4, -1054
call i32 @_Z3clzj(i32 %22)
and i32 %31, 31
shl i32 %22, %32
sub i32 %30, %31
icmp sgt i32 %34, 96
br i1 %35, label %36, label %39
36:
xor i1 %25, %27
select i1 %37, i32 2139095039, i32 2139095040
br label %69
39:
add nsw i32 %34, 158
icmp slt i32 %34, -157
br i1 %41, label %42, label %50
42:
sub nuw nsw i32 -157, %34
call i32 @llvm.umin.i32(i32 %43, i32 31)
lshr i32 %33, %44
shl i32 %45, %44
icmp ne i32 %46, %33
zext i1 %47 to i32
or i32 %45, %48
br label %50
50:
phi i32 [ %49, %42 ], [ %33, %39 ]
phi i32 [ 1, %42 ], [ %40, %39 ]
shl nuw nsw i32 %52, 23
lshr i32 %51, 8
shl i32 %51, 24
br i1 %25, label %60, label %56
56:
and i32 %54, 1
or disjoint i32 %57, %55
icmp ugt i32 %58, -2147483648
br label %63
60:
icmp ne i32 %55, 0
select i1 %27, i1 %61, i1 false
br label %63
63:
phi i1 [ %62, %60 ], [ %59, %56 ]
zext i1 %64 to i32
add nsw i32 %54, -8388608
add nsw i32 %66, %53
add nuw nsw i32 %67, %65
br label %69
69:
phi i32 [ 0, %12 ], [ %38, %36 ], [ %68, %63 ]
or disjoint i32 %70, %24
br label %72
72:
phi i32 [ %11, %6 ], [ %71, %69 ]
bitcast i32 %73 to float
ret float %74
}
;; kp_f16_from_f64
declare i32 @_Z3clzj(i32)
declare i32 @llvm.umin.i32(i32, i32)
define i32 @kp_f16_from_f64(i64 %x, i32 %mode) {
0:
lshr i64 %x, 32
trunc nuw i64 %1 to i32
lshr i32 %2, 20
and i32 %3, 2047
icmp eq i32 %4, 2047
br i1 %5, label %6, label %13
6:
lshr i32 %2, 16
and i32 %7, 32768
and i64 %x, 4503599627370495
icmp eq i64 %9, 0
select i1 %10, i32 31744, i32 32256
or disjoint i32 %8, %11
br label %73
13:
shl i64 %x, 11
lshr i64 %14, 32
trunc nuw i64 %15 to i32
trunc i64 %14 to i32
icmp ne i32 %17, 0
zext i1 %18 to i32
or i32 %19, %16
icmp eq i32 %4, 0
select i1 %21, i32 0, i32 -2147483648
or i32 %20, %22
icmp slt i64 %x, 0
select i1 %24, i32 32768, i32 0
icmp ne i32 %mode, 0
select i1 %24, i32 3, i32 2
icmp eq i32 %mode, %27
icmp eq i32 %23, 0
br i1 %29, label %70, label %30
30:
add nsw i32 %4, -1054
call i32 @_Z3clzj(i32 %23)
and i32 %32, 31
shl i32 %23, %33
sub i32 %31, %32
icmp sgt i32 %35, -16
br i1 %36, label %37, label %40
37:
xor i1 %26, %28
select i1 %38, i32 31743, i32 31744
br label %70
40:
add nsw i32 %35, 46
icmp samesign ult i32 %35, -45
br i1 %42, label %43, label %51
43:
sub nuw nsw i32 -45, %35
call i32 @llvm.umin.i32(i32 %44, i32 31)
lshr i32 %34, %45
shl i32 %46, %45
icmp ne i32 %47, %34
zext i1 %48 to i32
or i32 %46, %49
br label %51
51:
phi i32 [ %50, %43 ], [ %34, %40 ]
phi i32 [ 1, %43 ], [ %41, %40 ]
shl nuw nsw i32 %53, 10
lshr i32 %52, 21
shl i32 %52, 11
br i1 %26, label %61, label %57
57:
and i32 %55, 1
or disjoint i32 %58, %56
icmp ugt i32 %59, -2147483648
br label %64
61:
icmp ne i32 %56, 0
select i1 %28, i1 %62, i1 false
br label %64
64:
phi i1 [ %63, %61 ], [ %60, %57 ]
zext i1 %65 to i32
add nsw i32 %55, -1024
add nsw i32 %67, %54
add nuw nsw i32 %68, %66
br label %70
70:
phi i32 [ 0, %13 ], [ %39, %37 ], [ %69, %64 ]
or i32 %71, %25
br label %73
73:
phi i32 [ %12, %6 ], [ %72, %70 ]
ret i32 %74
}
;; kp_f32_from_f16
declare i32 @_Z6selectjjj(i32, i32, i32)
define float @kp_f32_from_f16(i32 %x) {
0:
and i32 %x, 32767
shl nuw nsw i32 %1, 13
icmp samesign ugt i32 %1, 31743
select i1 %3, i32 1879048192, i32 939524096
add nuw nsw i32 %4, %2
uitofp nneg i32 %1 to float
fmul float %6, 0x3E70000000000000
bitcast float %7 to i32
shl i32 %x, 16
and i32 %9, -2147483648
icmp samesign ult i32 %1, 1024
zext i1 %11 to i32
call i32 @_Z6selectjjj(i32 %5, i32 %8, i32 %12)
or i32 %13, %10
bitcast i32 %14 to float
ret float %15
}
;; kp_nearest_f16
declare i32 @_Z3minjj(i32, i32)
declare float @_Z4rintf(float)
declare i32 @_Z6selectjjj(i32, i32, i32)
define i32 @kp_nearest_f16(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
add nuw i32 %2, 4095
lshr i32 %1, 13
and i32 %4, 1
add nuw i32 %3, %5
lshr i32 %6, 13
add nsw i32 %7, -114688
call i32 @_Z3minjj(i32 %8, i32 31744)
call i32 @_Z3minjj(i32 %2, i32 947912704)
bitcast i32 %10 to float
fmul float %11, 0x4170000000000000
call float @_Z4rintf(float %12)
fptosi float %13 to i32
icmp samesign ult i32 %2, 947912704
zext i1 %15 to i32
call i32 @_Z6selectjjj(i32 %9, i32 %14, i32 %16)
lshr i32 %1, 16
and i32 %18, 32768
icmp samesign ugt i32 %2, 2139095040
zext i1 %20 to i32
call i32 @_Z6selectjjj(i32 %17, i32 32256, i32 %21)
or i32 %22, %19
ret i32 %23
}
;; kp_round_to_f16
declare float @_Z4rintf(float)
declare i32 @_Z6selectjjj(i32, i32, i32)
declare i32 @_Z3maxjj(i32, i32)
define float @kp_round_to_f16(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
bitcast i32 %2 to float
fmul float %3, 0x4170000000000000
call float @_Z4rintf(float %4)
fmul float %5, 0x3E70000000000000
bitcast float %6 to i32
add nuw i32 %2, 4095
lshr i32 %1, 13
and i32 %9, 1
add nuw i32 %8, %10
and i32 %11, -8192
icmp samesign ult i32 %2, 947912704
zext i1 %13 to i32
call i32 @_Z6selectjjj(i32 %12, i32 %7, i32 %14)
call i32 @_Z3maxjj(i32 %2, i32 2139095040)
icmp samesign ugt i32 %2, 1199566847
zext i1 %17 to i32
call i32 @_Z6selectjjj(i32 %15, i32 %16, i32 %18)
and i32 %1, -2147483648
or i32 %19, %20
bitcast i32 %21 to float
ret float %22
}
;; kp_f16_from_f32
declare i32 @_Z3clzj(i32)
declare i32 @llvm.umin.i32(i32, i32)
define i32 @kp_f16_from_f32(float %x, i32 %mode) {
0:
bitcast float %x to i32
lshr i32 %1, 23
and i32 %2, 255
icmp eq i32 %3, 255
br i1 %4, label %5, label %12
5:
lshr i32 %1, 16
and i32 %6, 32768
and i32 %1, 8388607
icmp eq i32 %8, 0
select i1 %9, i32 31744, i32 32256
or disjoint i32 %10, %7
br label %66
12:
and i32 %1, 8388607
icmp eq i32 %3, 0
select i1 %14, i32 0, i32 8388608
or disjoint i32 %15, %13
icmp slt i32 %1, 0
select i1 %17, i32 32768, i32 0
icmp ne i32 %mode, 0
select i1 %17, i32 3, i32 2
icmp eq i32 %mode, %20
icmp eq i32 %16, 0
br i1 %22, label %63, label %23
23:
add nsw i32 %3, -150
call i32 @_Z3clzj(i32 %16)
and i32 %25, 31
shl i32 %16, %26
sub i32 %24, %25
icmp sgt i32 %28, -16
br i1 %29, label %30, label %33
30:
xor i1 %19, %21
select i1 %31, i32 31743, i32 31744
br label %63
33:
add nsw i32 %28, 46
icmp samesign ult i32 %28, -45
br i1 %35, label %36, label %44
36:
sub nuw nsw i32 -45, %28
call i32 @llvm.umin.i32(i32 %37, i32 31)
lshr i32 %27, %38
shl i32 %39, %38
icmp ne i32 %40, %27
zext i1 %41 to i32
or i32 %39, %42
br label %44
44:
phi i32 [ %43, %36 ], [ %27, %33 ]
phi i32 [ 1, %36 ], [ %34, %33 ]
shl nuw nsw i32 %46, 10
lshr i32 %45, 21
shl i32 %45, 11
br i1 %19, label %54, label %50
50:
and i32 %48, 1
or disjoint i32 %51, %49
icmp ugt i32 %52, -2147483648
br label %57
54:
icmp ne i32 %49, 0
select i1 %21, i1 %55, i1 false
br label %57
57:
phi i1 [ %56, %54 ], [ %53, %50 ]
zext i1 %58 to i32
add nsw i32 %48, -1024
add nsw i32 %60, %47
add nuw nsw i32 %61, %59
br label %63
63:
phi i32 [ 0, %12 ], [ %32, %30 ], [ %62, %57 ]
or i32 %64, %18
br label %66
66:
phi i32 [ %11, %5 ], [ %65, %63 ]
ret i32 %67
}
;; kp_f32_from_int
declare i32 @_Z3clzj(i32)
declare i32 @llvm.umin.i32(i32, i32)
define float @kp_f32_from_int(i64 %magnitude, i32 %negative, i32 %mode) {
0:
lshr i64 %magnitude, 32
icmp eq i64 %1, 0
select i1 %2, i64 %magnitude, i64 %1
trunc nuw i64 %3 to i32
call i32 @_Z3clzj(i32 %4)
select i1 %2, i32 32, i32 0
add i32 %5, %6
and i32 %7, 63
zext nneg i32 %8 to i64
shl i64 %magnitude, %9
lshr i64 %10, 32
trunc nuw i64 %11 to i32
trunc i64 %10 to i32
icmp ne i32 %13, 0
zext i1 %14 to i32
or i32 %15, %12
icmp eq i32 %negative, 0
icmp ne i32 %mode, 0
select i1 %17, i32 2, i32 3
icmp eq i32 %mode, %19
icmp eq i32 %16, 0
br i1 %21, label %61, label %22
22:
call i32 @_Z3clzj(i32 %16)
and i32 %23, 31
shl i32 %16, %24
add i32 %23, %7
sub i32 190, %26
icmp sgt i32 %27, 254
br i1 %28, label %29, label %32
29:
xor i1 %18, %20
select i1 %30, i32 2139095039, i32 2139095040
br label %61
32:
icmp slt i32 %27, 1
br i1 %33, label %34, label %42
34:
add i32 %26, -189
call i32 @llvm.umin.i32(i32 %35, i32 31)
lshr i32 %25, %36
shl i32 %37, %36
icmp ne i32 %38, %25
zext i1 %39 to i32
or i32 %37, %40
br label %42
42:
phi i32 [ %41, %34 ], [ %25, %32 ]
phi i32 [ 1, %34 ], [ %27, %32 ]
shl nuw nsw i32 %44, 23
lshr i32 %43, 8
shl i32 %43, 24
br i1 %18, label %52, label %48
48:
and i32 %46, 1
or disjoint i32 %49, %47
icmp ugt i32 %50, -2147483648
br label %55
52:
icmp ne i32 %47, 0
select i1 %20, i1 %53, i1 false
br label %55
55:
phi i1 [ %54, %52 ], [ %51, %48 ]
zext i1 %56 to i32
add nsw i32 %46, -8388608
add nsw i32 %58, %45
add nuw nsw i32 %59, %57
br label %61
61:
phi i32 [ 0, %0 ], [ %31, %29 ], [ %60, %55 ]
select i1 %17, i32 0, i32 -2147483648
or disjoint i32 %62, %63
bitcast i32 %64 to float
ret float %65
}
;; kp_int_from_f32
define i64 @kp_int_from_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2139095040
icmp samesign ult i32 %2, 1065353216
br i1 %3, label %14, label %4
4:
lshr i32 %1, 23
shl i32 %1, 8
or i32 %6, -2147483648
zext i32 %7 to i64
shl nuw i64 %8, 32
sub nsw i32 62, %5
and i32 %10, 63
zext nneg i32 %11 to i64
lshr i64 %9, %12
br label %14
14:
phi i64 [ %13, %4 ], [ 0, %0 ]
sub i64 0, %15
icmp slt i32 %1, 0
select i1 %17, i64 %16, i64 %15
ret i64 %18
}
;; kp_fma_f16
declare i32 @_Z6selectjjj(i32, i32, i32)
define float @kp_fma_f16(float %a, float %b, float %c) {
0:
fmul float %a, %b
fadd float %1, %c
fsub float %2, %1
fsub float %2, %3
fsub float %1, %4
fsub float %c, %3
fadd float %6, %5
bitcast float %2 to i32
bitcast float %7 to i32
xor i32 %9, %8
ashr i32 %10, 31
and i32 %9, 2147483647
icmp ne i32 %12, 0
and i32 %8, 2139095040
icmp ne i32 %14, 2139095040
and i1 %15, %13
zext i1 %16 to i32
add i32 %11, %8
or i32 %18, 1
call i32 @_Z6selectjjj(i32 %8, i32 %19, i32 %17)
bitcast i32 %20 to float
ret float %21
}
;; kp_nextafter_f16
define i32 @kp_nextafter_f16(i32 %x, i32 %y) {
0:
and i32 %x, 32767
icmp samesign ugt i32 %1, 31744
and i32 %y, 32767
icmp samesign ugt i32 %3, 31744
select i1 %2, i1 true, i1 %4
br i1 %5, label %26, label %6
6:
and i32 %x, 32768
icmp eq i32 %7, 0
sub nsw i32 0, %1
select i1 %8, i32 %1, i32 %9
and i32 %y, 32768
icmp eq i32 %11, 0
sub nsw i32 0, %3
select i1 %12, i32 %3, i32 %13
icmp eq i32 %10, %14
br i1 %15, label %26, label %16
16:
icmp eq i32 %10, 0
br i1 %17, label %18, label %20
18:
or disjoint i32 %11, 1
br label %26
20:
icmp slt i32 %10, %14
icmp slt i32 %10, 1
xor i1 %22, %21
select i1 %23, i32 1, i32 -1
add i32 %24, %x
br label %26
26:
phi i32 [ %25, %20 ], [ 32256, %0 ], [ %19, %18 ], [ %y, %6 ]
ret i32 %27
}
;; kp_divide_f16
declare float @_Z4fabsf(float)
define float @kp_divide_f16(float %a, float %b) {
0:
fdiv float %a, %b
bitcast float %1 to i32
and i32 %2, 2147483647
add nsw i32 %3, -2139095040
icmp ult i32 %4, -2139095039
br i1 %5, label %21, label %6
6:
add i32 %2, 2048
and i32 %7, -4096
bitcast i32 %8 to float
call float @_Z4fabsf(float %a)
fmul float %b, %9
call float @_Z4fabsf(float %11)
fsub float %10, %12
fcmp ogt float %13, 0.000000e+00
zext i1 %14 to i32
or disjoint i32 %8, %15
fcmp olt float %13, 0.000000e+00
sext i1 %17 to i32
add i32 %16, %18
bitcast i32 %19 to float
br label %21
21:
phi float [ %20, %6 ], [ %1, %0 ]
ret float %22
}
;; kp_sqrt_f16
declare float @_Z4sqrtf(float)
define float @kp_sqrt_f16(float %x) {
0:
call float @_Z4sqrtf(float %x)
bitcast float %1 to i32
and i32 %2, 2147483647
add nsw i32 %3, -2139095040
icmp ult i32 %4, -2139095039
br i1 %5, label %19, label %6
6:
add i32 %2, 2048
and i32 %7, -4096
bitcast i32 %8 to float
fmul float %9, %9
fsub float %x, %10
fcmp ogt float %11, 0.000000e+00
zext i1 %12 to i32
or disjoint i32 %8, %13
fcmp olt float %11, 0.000000e+00
sext i1 %15 to i32
add i32 %14, %16
bitcast i32 %17 to float
br label %19
19:
phi float [ %18, %6 ], [ %1, %0 ]
ret float %20
}
;; kp_fast_tanh
declare float @_Z3madfff(float, float, float)
declare float @_Z4fabsf(float)
declare float @_Z11native_exp2f(float)
declare float @_Z8copysignff(float, float)
declare float @_Z6selectffi(float, float, i32)
define float @kp_fast_tanh(float %x) {
0:
fmul float %x, %x
call float @_Z3madfff(float %1, float 0xBFABA1BA20000000, float 0x3FC1111120000000)
call float @_Z3madfff(float %1, float %2, float 0xBFD5555560000000)
call float @_Z3madfff(float %1, float %3, float 1.000000e+00)
fmul float %x, %4
call float @_Z4fabsf(float %x)
fmul float %6, 0xC007154760000000
call float @_Z11native_exp2f(float %7)
fsub float 1.000000e+00, %8
fadd float %8, 1.000000e+00
fdiv float %9, %10
call float @_Z8copysignff(float %11, float %x)
fcmp olt float %1, 6.250000e-02
zext i1 %13 to i32
call float @_Z6selectffi(float %12, float %5, i32 %14)
ret float %15
}
;; kp_fast_erf
declare float @_Z3madfff(float, float, float)
declare float @_Z4fabsf(float)
declare float @_Z11native_exp2f(float)
declare float @_Z8copysignff(float, float)
declare float @_Z6selectffi(float, float, i32)
define float @kp_fast_erf(float %x) {
0:
fmul float %x, %x
fmul float %x, 0x3FF20DD760000000
call float @_Z3madfff(float %1, float 0xBF98618620000000, float 0x3FB99999A0000000)
call float @_Z3madfff(float %1, float %3, float 0xBFD5555560000000)
call float @_Z3madfff(float %1, float %4, float 1.000000e+00)
fmul float %2, %5
call float @_Z4fabsf(float %x)
call float @_Z3madfff(float %7, float 0x3FD4F740A0000000, float 1.000000e+00)
fdiv float 1.000000e+00, %8
call float @_Z3madfff(float %9, float 0x3FF0FB8440000000, float 0xBFF7401C60000000)
call float @_Z3madfff(float %9, float %10, float 0x3FF6BE1C60000000)
call float @_Z3madfff(float %9, float %11, float 0xBFD23531C0000000)
call float @_Z3madfff(float %9, float %12, float 0x3FD04F20C0000000)
fmul float %9, %13
fmul float %1, 0xBFF7154760000000
call float @_Z11native_exp2f(float %15)
fmul float %14, %16
fsub float 1.000000e+00, %17
call float @_Z8copysignff(float %18, float %x)
fcmp olt float %1, 6.250000e-02
zext i1 %20 to i32
call float @_Z6selectffi(float %19, float %6, i32 %21)
ret float %22
}
;; kp_fma_f32
declare i32 @_Z3maxjj(i32, i32)
declare i32 @_Z6mul_hijj(i32, i32)
declare i32 @_Z3minjj(i32, i32)
declare i32 @_Z6selectiij(i32, i32, i32)
declare i32 @_Z3maxii(i32, i32)
declare i32 @_Z6selectjjj(i32, i32, i32)
declare i32 @_Z3absi(i32)
declare i32 @_Z3clzj(i32)
declare i32 @_Z3minii(i32, i32)
define float @kp_fma_f32(float %a, float %b, float %c) {
0:
bitcast float %a to i32
bitcast float %b to i32
bitcast float %c to i32
lshr i32 %1, 23
and i32 %4, 255
call i32 @_Z3maxjj(i32 %5, i32 1)
shl i32 %1, 7
add i32 %7, 1073741824
shl i32 %6, 30
sub i32 %8, %9
lshr i32 %2, 23
and i32 %11, 255
call i32 @_Z3maxjj(i32 %12, i32 1)
shl i32 %2, 7
add i32 %14, 1073741824
shl i32 %13, 30
sub i32 %15, %16
mul i32 %17, %10
call i32 @_Z6mul_hijj(i32 %10, i32 %17)
lshr i32 %3, 23
and i32 %20, 255
call i32 @_Z3maxjj(i32 %21, i32 1)
shl i32 %3, 6
add i32 %23, 536870912
shl i32 %22, 29
sub i32 %24, %25
add i32 %6, -126
add i32 %27, %13
call i32 @_Z3minjj(i32 %10, i32 %17)
icmp eq i32 %29, 0
zext i1 %30 to i32
call i32 @_Z6selectiij(i32 %28, i32 0, i32 %31)
sub i32 %32, %22
call i32 @_Z3maxii(i32 %32, i32 %22)
lshr i32 %33, 31
call i32 @_Z6selectjjj(i32 0, i32 %18, i32 %35)
call i32 @_Z6selectjjj(i32 %26, i32 %19, i32 %35)
call i32 @_Z3absi(i32 %33)
call i32 @_Z3minjj(i32 %38, i32 63)
icmp ult i32 %39, 32
zext i1 %40 to i32
call i32 @_Z6selectjjj(i32 0, i32 %37, i32 %41)
call i32 @_Z6selectjjj(i32 %37, i32 %36, i32 %41)
shl i32 %43, 1
and i32 %39, 31
xor i32 %45, 31
shl i32 %44, %46
call i32 @_Z6selectjjj(i32 %36, i32 0, i32 %41)
or i32 %47, %48
shl i32 %42, 1
shl i32 %50, %46
lshr i32 %43, %45
or i32 %51, %52
call i32 @_Z3minjj(i32 %49, i32 1)
or i32 %53, %54
lshr i32 %42, %45
xor i32 %2, %1
xor i32 %57, %3
ashr i32 %58, 31
xor i32 %56, %59
icmp eq i32 %55, 0
zext i1 %61 to i32
call i32 @_Z6selectjjj(i32 0, i32 %59, i32 %62)
sub i32 %60, %63
xor i32 %55, %59
sub i32 %65, %59
call i32 @_Z6selectjjj(i32 %18, i32 0, i32 %35)
add i32 %66, %67
call i32 @_Z6selectjjj(i32 %19, i32 %26, i32 %35)
icmp ult i32 %68, %67
zext i1 %70 to i32
add i32 %69, %64
add i32 %72, %71
ashr i32 %73, 31
xor i32 %74, %73
icmp eq i32 %68, 0
zext i1 %76 to i32
call i32 @_Z6selectjjj(i32 0, i32 %74, i32 %77)
sub i32 %75, %78
xor i32 %74, %68
sub i32 %80, %74
call i32 @_Z6selectjjj(i32 %57, i32 %3, i32 %35)
xor i32 %74, %82
icmp eq i32 %75, %78
zext i1 %84 to i32
call i32 @_Z6selectjjj(i32 %79, i32 %81, i32 %85)
call i32 @_Z6selectjjj(i32 %81, i32 0, i32 %85)
or i32 %86, 1
call i32 @_Z3clzj(i32 %88)
and i32 %89, 31
shl i32 %86, %90
lshr i32 %87, 1
xor i32 %90, 31
lshr i32 %92, %93
shl i32 %87, %90
call i32 @_Z3minjj(i32 %95, i32 1)
or i32 %91, %96
or i32 %97, %94
call i32 @_Z6selectiij(i32 1, i32 -31, i32 %85)
sub i32 %34, %89
add i32 %100, %99
sub nsw i32 0, %101
call i32 @_Z3maxii(i32 %102, i32 0)
call i32 @_Z3minii(i32 %103, i32 31)
and i32 %104, 31
lshr i32 %98, %105
shl i32 %98, 1
xor i32 %105, 31
shl i32 %107, %108
call i32 @_Z3minjj(i32 %109, i32 1)
or i32 %106, %110
lshr i32 %111, 8
and i32 %111, 255
and i32 %112, 1
add nuw nsw i32 %113, 127
add nuw nsw i32 %115, %114
lshr i32 %116, 8
call i32 @_Z3maxii(i32 %101, i32 0)
shl i32 %118, 23
add i32 %112, %119
add i32 %120, %117
call i32 @_Z3minjj(i32 %121, i32 2139095040)
and i32 %83, -2147483648
or i32 %122, %123
and i32 %3, -2147483648
and i32 %125, %57
icmp eq i32 %86, 0
zext i1 %127 to i32
call i32 @_Z6selectjjj(i32 %124, i32 %126, i32 %128)
fmul float %a, %b
fadd float %130, %c
bitcast float %131 to i32
call i32 @_Z3maxjj(i32 %6, i32 %13)
icmp eq i32 %133, 255
zext i1 %134 to i32
call i32 @_Z6selectjjj(i32 %3, i32 %132, i32 %135)
call i32 @_Z3maxjj(i32 %133, i32 %22)
icmp eq i32 %137, 255
zext i1 %138 to i32
call i32 @_Z6selectjjj(i32 %129, i32 %136, i32 %139)
bitcast i32 %140 to float
ret float %141
}
;; kp_fma_in_order
declare i32 @_Z3maxjj(i32, i32)
declare i32 @_Z3minjj(i32, i32)
declare float @kp_fma_f32(float, float, float)
declare float @_Z6selectffj(float, float, i32)
define float @kp_fma_in_order(float %a, float %b, float %c) {
0:
bitcast float %a to i32
and i32 %1, 2147483647
bitcast float %b to i32
and i32 %3, 2147483647
bitcast float %c to i32
and i32 %5, 2147483647
call i32 @_Z3maxjj(i32 %2, i32 %4)
call i32 @_Z3maxjj(i32 %7, i32 %6)
icmp ugt i32 %8, 1585446912
add nsw i32 %2, -1
add nsw i32 %4, -1
call i32 @_Z3minjj(i32 %10, i32 %11)
icmp ult i32 %12, 738197504
add nsw i32 %6, -1
icmp ult i32 %14, 226492416
or i1 %15, %13
or i1 %9, %16
br i1 %17, label %18, label %20
18:
call float @kp_fma_f32(float %a, float %b, float %c)
br label %64
20:
add i32 %1, 2048
and i32 %21, -4096
bitcast i32 %22 to float
fsub float %a, %23
add i32 %3, 2048
and i32 %25, -4096
bitcast i32 %26 to float
fsub float %b, %27
fmul float %a, %b
fadd float %29, %c
fmul float %23, %27
fsub float %31, %29
fmul float %28, %23
fadd float %32, %33
fmul float %24, %27
fadd float %35, %34
fmul float %24, %28
fadd float %37, %36
fsub float %30, %29
fsub float %30, %39
fsub float %29, %40
fsub float %c, %39
fadd float %42, %41
fadd float %43, %38
fsub float %44, %38
fsub float %44, %45
fsub float %38, %46
fsub float %43, %45
fadd float %48, %47
bitcast float %44 to i32
bitcast float %49 to i32
xor i32 %51, %50
ashr i32 %52, 31
add i32 %53, %50
or i32 %54, 1
bitcast i32 %55 to float
fcmp oeq float %49, 0.000000e+00
zext i1 %57 to i32
call float @_Z6selectffj(float %56, float %44, i32 %58)
fadd float %30, %59
fcmp oeq float %44, 0.000000e+00
zext i1 %61 to i32
call float @_Z6selectffj(float %60, float %30, i32 %62)
br label %64
64:
phi float [ %19, %18 ], [ %63, %20 ]
ret float %65
}
;; kp_image_texel
declare <4 x float> @_Z14convert_float4Dv4_j(<4 x i32>)
declare <4 x i32> @_Z3maxDv4_ii(<4 x i32>, i32)
declare <4 x float> @_Z14convert_float4Dv4_i(<4 x i32>)
declare float @kp_f32_from_f16(i32)
define <4 x i32> @kp_image_texel(ptr addrspace(1) %texels, i32 %x, i32 %y, i32 %z, <4 x i32> %size, i32 %order, i32 %type, i32 %sampler) {
0:
switch i32 %type, label %2 [
i32 4304, label %3
i32 4306, label %3
i32 4311, label %3
i32 4314, label %3
i32 4313, label %1
i32 4316, label %1
i32 4318, label %1
]
1:
br label %3
2:
br label %3
3:
phi i1 [ false, %2 ], [ false, %1 ], [ true, %0 ], [ true, %0 ], [ true, %0 ], [ true, %0 ]
phi i1 [ true, %2 ], [ false, %1 ], [ false, %0 ], [ false, %0 ], [ false, %0 ], [ false, %0 ]
phi i32 [ 1, %2 ], [ 2, %1 ], [ 0, %0 ], [ 0, %0 ], [ 0, %0 ], [ 0, %0 ]
add i32 %order, -4277
icmp ult i32 %7, 3
and i32 %order, -2
icmp eq i32 %9, 4274
zext i1 %10 to i32
select i1 %8, i32 2, i32 %11
add nuw nsw i32 %6, %12
and i32 %sampler, 14
icmp eq i32 %14, 4
br i1 %15, label %18, label %16
16:
extractelement <4 x i32> %size, i64 1
br label %27
18:
extractelement <4 x i32> %size, i64 0
icmp ult i32 %x, %19
extractelement <4 x i32> %size, i64 1
icmp ult i32 %y, %21
and i1 %20, %22
extractelement <4 x i32> %size, i64 2
icmp ult i32 %z, %24
and i1 %25, %23
br i1 %26, label %27, label %57
27:
phi i32 [ %17, %16 ], [ %21, %18 ]
mul i32 %28, %z
add i32 %29, %y
extractelement <4 x i32> %size, i64 3
lshr i32 %31, %13
mul i32 %32, %30
add i32 %33, %x
switch i32 %13, label %52 [
i32 4, label %35
i32 3, label %38
i32 2, label %43
i32 1, label %47
]
35:
getelementptr inbounds nuw <4 x i32>, ptr addrspace(1) %texels, i32 %34
load <4 x i32>, ptr addrspace(1) %36, align 16
br label %57
38:
getelementptr inbounds nuw <2 x i32>, ptr addrspace(1) %texels, i32 %34
load <2 x i32>, ptr addrspace(1) %39, align 8
shufflevector <2 x i32> %40, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
shufflevector <4 x i32> %41, <4 x i32> <i32 poison, i32 poison, i32 0, i32 0>, <4 x i32> <i32 0, i32 1, i32 6, i32 7>
br label %57
43:
getelementptr inbounds nuw i32, ptr addrspace(1) %texels, i32 %34
load i32, ptr addrspace(1) %44, align 4
insertelement <4 x i32> <i32 poison, i32 0, i32 0, i32 0>, i32 %45, i64 0
br label %57
47:
getelementptr inbounds nuw i16, ptr addrspace(1) %texels, i32 %34
load i16, ptr addrspace(1) %48, align 2
zext i16 %49 to i32
insertelement <4 x i32> <i32 poison, i32 0, i32 0, i32 0>, i32 %50, i64 0
br label %57
52:
getelementptr inbounds nuw i8, ptr addrspace(1) %texels, i32 %34
load i8, ptr addrspace(1) %53, align 1
zext i8 %54 to i32
insertelement <4 x i32> <i32 poison, i32 0, i32 0, i32 0>, i32 %55, i64 0
br label %57
57:
phi <4 x i32> [ zeroinitializer, %18 ], [ %37, %35 ], [ %42, %38 ], [ %46, %43 ], [ %51, %47 ], [ %56, %52 ]
shufflevector <4 x i32> %58, <4 x i32> poison, <4 x i32> zeroinitializer
lshr <4 x i32> %59, <i32 0, i32 8, i32 16, i32 24>
and <4 x i32> %60, splat (i32 255)
select i1 %4, <4 x i32> %61, <4 x i32> %58
shufflevector <4 x i32> %62, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 1, i32 1>
lshr <4 x i32> %63, <i32 0, i32 16, i32 0, i32 16>
and <4 x i32> %64, splat (i32 65535)
select i1 %5, <4 x i32> %65, <4 x i32> %62
switch i32 %type, label %110 [
i32 4306, label %67
i32 4307, label %67
i32 4304, label %74
i32 4305, label %74
i32 4311, label %89
i32 4312, label %89
i32 4317, label %96
]
67:
call <4 x float> @_Z14convert_float4Dv4_j(<4 x i32> %66)
select i1 %4, float 0x3F70101020000000, float 0x3EF0001000000000
insertelement <4 x float> poison, float %69, i64 0
shufflevector <4 x float> %70, <4 x float> poison, <4 x i32> zeroinitializer
fmul <4 x float> %71, %68
bitcast <4 x float> %72 to <4 x i32>
br label %110
74:
shl nsw i32 -8, %6
add nsw i32 %75, 32
insertelement <4 x i32> poison, i32 %76, i64 0
shufflevector <4 x i32> %77, <4 x i32> poison, <4 x i32> zeroinitializer
shl <4 x i32> %66, %78
ashr exact <4 x i32> %79, %78
select i1 %4, i32 -127, i32 -32767
call <4 x i32> @_Z3maxDv4_ii(<4 x i32> %80, i32 %81)
call <4 x float> @_Z14convert_float4Dv4_i(<4 x i32> %82)
select i1 %4, float 0x3F80204080000000, float 0x3F00002000000000
insertelement <4 x float> poison, float %84, i64 0
shufflevector <4 x float> %85, <4 x float> poison, <4 x i32> zeroinitializer
fmul <4 x float> %86, %83
bitcast <4 x float> %87 to <4 x i32>
br label %110
89:
shl nsw i32 -8, %6
add nsw i32 %90, 32
insertelement <4 x i32> poison, i32 %91, i64 0
shufflevector <4 x i32> %92, <4 x i32> poison, <4 x i32> zeroinitializer
shl <4 x i32> %66, %93
ashr exact <4 x i32> %94, %93
br label %110
96:
extractelement <4 x i32> %66, i64 0
call float @kp_f32_from_f16(i32 %97)
insertelement <4 x float> poison, float %98, i64 0
extractelement <4 x i32> %66, i64 1
call float @kp_f32_from_f16(i32 %100)
insertelement <4 x float> %99, float %101, i64 1
extractelement <4 x i32> %66, i64 2
call float @kp_f32_from_f16(i32 %103)
insertelement <4 x float> %102, float %104, i64 2
extractelement <4 x i32> %66, i64 3
call float @kp_f32_from_f16(i32 %106)
insertelement <4 x float> %105, float %107, i64 3
bitcast <4 x float> %108 to <4 x i32>
br label %110
110:
phi <4 x i32> [ %109, %96 ], [ %73, %67 ], [ %88, %74 ], [ %95, %89 ], [ %66, %57 ]
add i32 %type, -4311
icmp ult i32 %112, 6
select i1 %113, i32 1, i32 1065353216
switch i32 %order, label %134 [
i32 4272, label %115
i32 4273, label %118
i32 4274, label %120
i32 4275, label %123
i32 4278, label %125
i32 4279, label %127
i32 4280, label %129
i32 4281, label %131
]
115:
shufflevector <4 x i32> %111, <4 x i32> <i32 poison, i32 0, i32 0, i32 poison>, <4 x i32> <i32 0, i32 5, i32 6, i32 poison>
insertelement <4 x i32> %116, i32 %114, i64 3
br label %134
118:
shufflevector <4 x i32> <i32 0, i32 0, i32 0, i32 poison>, <4 x i32> %111, <4 x i32> <i32 0, i32 1, i32 2, i32 4>
br label %134
120:
insertelement <4 x i32> %111, i32 0, i64 2
insertelement <4 x i32> %121, i32 %114, i64 3
br label %134
123:
shufflevector <4 x i32> <i32 poison, i32 0, i32 0, i32 poison>, <4 x i32> %111, <4 x i32> <i32 4, i32 1, i32 2, i32 5>
br label %134
125:
shufflevector <4 x i32> %111, <4 x i32> poison, <4 x i32> <i32 2, i32 1, i32 0, i32 3>
br label %134
127:
shufflevector <4 x i32> %111, <4 x i32> poison, <4 x i32> <i32 1, i32 2, i32 3, i32 0>
br label %134
129:
shufflevector <4 x i32> %111, <4 x i32> poison, <4 x i32> zeroinitializer
br label %134
131:
shufflevector <4 x i32> %111, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 poison>
insertelement <4 x i32> %132, i32 %114, i64 3
br label %134
134:
phi <4 x i32> [ %133, %131 ], [ %117, %115 ], [ %119, %118 ], [ %122, %120 ], [ %124, %123 ], [ %126, %125 ], [ %128, %127 ], [ %130, %129 ], [ %111, %110 ]
ret <4 x i32> %135
}
;; kp_image_write
declare <4 x i32> @_Z21convert_uint4_sat_rteDv4_f(<4 x float>)
declare <4 x i32> @_Z3minDv4_jj(<4 x i32>, i32)
declare <4 x i32> @_Z20convert_int4_sat_rteDv4_f(<4 x float>)
declare <4 x i32> @_Z5clampDv4_iii(<4 x i32>, i32, i32)
declare i32 @kp_nearest_f16(float)
define void @kp_image_write(ptr addrspace(1) %texels, i32 %x, i32 %y, i32 %z, <4 x i32> %size, i32 %order, i32 %type, <4 x i32> %color) {
0:
extractelement <4 x i32> %size, i64 0
icmp ult i32 %x, %1
extractelement <4 x i32> %size, i64 1
icmp ult i32 %y, %3
and i1 %2, %4
extractelement <4 x i32> %size, i64 2
icmp ult i32 %z, %6
and i1 %7, %5
br i1 %8, label %9, label %116
9:
switch i32 %type, label %11 [
i32 4304, label %12
i32 4306, label %12
i32 4311, label %12
i32 4314, label %12
i32 4313, label %10
i32 4316, label %10
i32 4318, label %10
]
10:
br label %12
11:
br label %12
12:
phi i32 [ 1, %11 ], [ 2, %10 ], [ 0, %9 ], [ 0, %9 ], [ 0, %9 ], [ 0, %9 ]
add i32 %order, -4277
icmp ult i32 %14, 3
and i32 %order, -2
icmp eq i32 %16, 4274
zext i1 %17 to i32
select i1 %15, i32 2, i32 %18
add nuw nsw i32 %13, %19
switch i32 %order, label %29 [
i32 4273, label %21
i32 4275, label %23
i32 4278, label %25
i32 4279, label %27
]
21:
shufflevector <4 x i32> %color, <4 x i32> poison, <4 x i32> <i32 3, i32 3, i32 3, i32 3>
br label %29
23:
shufflevector <4 x i32> %color, <4 x i32> poison, <4 x i32> <i32 0, i32 3, i32 0, i32 3>
br label %29
25:
shufflevector <4 x i32> %color, <4 x i32> poison, <4 x i32> <i32 2, i32 1, i32 0, i32 3>
br label %29
27:
shufflevector <4 x i32> %color, <4 x i32> poison, <4 x i32> <i32 3, i32 0, i32 1, i32 2>
br label %29
29:
phi <4 x i32> [ %28, %27 ], [ %22, %21 ], [ %24, %23 ], [ %26, %25 ], [ %color, %12 ]
shl nsw i32 -8, %13
add nsw i32 %31, 32
lshr i32 -1, %32
lshr i32 2147483647, %32
bitcast <4 x i32> %30 to <4 x float>
switch i32 %type, label %71 [
i32 4306, label %36
i32 4307, label %36
i32 4314, label %42
i32 4315, label %42
i32 4304, label %45
i32 4305, label %45
i32 4311, label %51
i32 4312, label %51
i32 4317, label %58
]
36:
uitofp i32 %33 to float
insertelement <4 x float> poison, float %37, i64 0
shufflevector <4 x float> %38, <4 x float> poison, <4 x i32> zeroinitializer
fmul <4 x float> %39, %35
call <4 x i32> @_Z21convert_uint4_sat_rteDv4_f(<4 x float> %40)
br label %42
42:
phi <4 x i32> [ %41, %36 ], [ %30, %29 ], [ %30, %29 ]
call <4 x i32> @_Z3minDv4_jj(<4 x i32> %43, i32 %33)
br label %71
45:
uitofp nneg i32 %34 to float
insertelement <4 x float> poison, float %46, i64 0
shufflevector <4 x float> %47, <4 x float> poison, <4 x i32> zeroinitializer
fmul <4 x float> %48, %35
call <4 x i32> @_Z20convert_int4_sat_rteDv4_f(<4 x float> %49)
br label %51
51:
phi <4 x i32> [ %50, %45 ], [ %30, %29 ], [ %30, %29 ]
ashr exact i32 -2147483648, %32
call <4 x i32> @_Z5clampDv4_iii(<4 x i32> %52, i32 %53, i32 %34)
insertelement <4 x i32> poison, i32 %33, i64 0
shufflevector <4 x i32> %55, <4 x i32> poison, <4 x i32> zeroinitializer
and <4 x i32> %54, %56
br label %71
58:
extractelement <4 x float> %35, i64 0
call i32 @kp_nearest_f16(float %59)
insertelement <4 x i32> poison, i32 %60, i64 0
extractelement <4 x float> %35, i64 1
call i32 @kp_nearest_f16(float %62)
insertelement <4 x i32> %61, i32 %63, i64 1
extractelement <4 x float> %35, i64 2
call i32 @kp_nearest_f16(float %65)
insertelement <4 x i32> %64, i32 %66, i64 2
extractelement <4 x float> %35, i64 3
call i32 @kp_nearest_f16(float %68)
insertelement <4 x i32> %67, i32 %69, i64 3
br label %71
71:
phi <4 x i32> [ %70, %58 ], [ %44, %42 ], [ %57, %51 ], [ %30, %29 ]
switch i32 %13, label %92 [
i32 0, label %73
i32 1, label %85
]
73:
extractelement <4 x i32> %72, i64 1
shl i32 %74, 8
extractelement <4 x i32> %72, i64 2
shl i32 %76, 16
extractelement <4 x i32> %72, i64 3
shl i32 %78, 24
extractelement <4 x i32> %72, i64 0
or i32 %77, %80
or i32 %81, %75
or i32 %82, %79
insertelement <4 x i32> %72, i32 %83, i64 0
br label %92
85:
shufflevector <4 x i32> %72, <4 x i32> poison, <2 x i32> <i32 1, i32 3>
shl <2 x i32> %86, splat (i32 16)
shufflevector <2 x i32> %87, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
shufflevector <4 x i32> %72, <4 x i32> poison, <4 x i32> <i32 0, i32 2, i32 poison, i32 poison>
or <4 x i32> %88, %89
shufflevector <4 x i32> %90, <4 x i32> %72, <4 x i32> <i32 0, i32 1, i32 6, i32 7>
br label %92
92:
phi <4 x i32> [ %91, %85 ], [ %72, %71 ], [ %84, %73 ]
mul i32 %3, %z
add i32 %94, %y
extractelement <4 x i32> %size, i64 3
lshr i32 %96, %20
mul i32 %97, %95
add i32 %98, %x
switch i32 %20, label %114 [
i32 0, label %100
i32 1, label %104
i32 2, label %108
i32 3, label %111
]
100:
bitcast <4 x i32> %93 to <16 x i8>
extractelement <16 x i8> %101, i64 0
getelementptr inbounds nuw i8, ptr addrspace(1) %texels, i32 %99
store i8 %102, ptr addrspace(1) %103, align 1
br label %116
104:
bitcast <4 x i32> %93 to <8 x i16>
extractelement <8 x i16> %105, i64 0
getelementptr inbounds nuw i16, ptr addrspace(1) %texels, i32 %99
store i16 %106, ptr addrspace(1) %107, align 2
br label %116
108:
extractelement <4 x i32> %93, i64 0
getelementptr inbounds nuw i32, ptr addrspace(1) %texels, i32 %99
store i32 %109, ptr addrspace(1) %110, align 4
br label %116
111:
shufflevector <4 x i32> %93, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
getelementptr inbounds nuw <2 x i32>, ptr addrspace(1) %texels, i32 %99
store <2 x i32> %112, ptr addrspace(1) %113, align 8
br label %116
114:
getelementptr inbounds nuw <4 x i32>, ptr addrspace(1) %texels, i32 %99
store <4 x i32> %93, ptr addrspace(1) %115, align 16
br label %116
116:
ret void
}
;; kp_image_read
declare i32 @_Z5clampiii(i32, i32, i32)
declare <4 x i32> @kp_image_texel(ptr addrspace(1), i32, i32, i32, <4 x i32>, i32, i32, i32)
define <4 x i32> @kp_image_read(ptr addrspace(1) %texels, i32 %x, i32 %y, i32 %z, <4 x i32> %size, i32 %order, i32 %type, i32 %sampler, i32 %axes) {
0:
and i32 %sampler, 14
icmp ne i32 %1, 4
br i1 %2, label %3, label %8
3:
extractelement <4 x i32> %size, i64 0
add nsw i32 %4, -1
call i32 @_Z5clampiii(i32 %x, i32 0, i32 %5)
extractelement <4 x i32> %size, i64 1
br label %11
8:
extractelement <4 x i32> %size, i64 1
icmp ult i32 %axes, 2
br i1 %10, label %11, label %16
11:
phi i32 [ %7, %3 ], [ %9, %8 ]
phi i32 [ %6, %3 ], [ %x, %8 ]
add nsw i32 %12, -1
call i32 @_Z5clampiii(i32 %y, i32 0, i32 %14)
br label %16
16:
phi i32 [ %13, %11 ], [ %x, %8 ]
phi i32 [ %15, %11 ], [ %y, %8 ]
icmp ult i32 %axes, 3
or i1 %2, %19
br i1 %20, label %21, label %25
21:
extractelement <4 x i32> %size, i64 2
add nsw i32 %22, -1
call i32 @_Z5clampiii(i32 %z, i32 0, i32 %23)
br label %25
25:
phi i32 [ %24, %21 ], [ %z, %16 ]
call <4 x i32> @kp_image_texel(ptr addrspace(1) %texels, i32 %17, i32 %18, i32 %26, <4 x i32> %size, i32 %order, i32 %type, i32 %sampler)
ret <4 x i32> %27
}
;; kp_image_sample
declare float @_Z5floorf(float)
declare float @_Z4rintf(float)
declare float @_Z4fabsf(float)
declare i32 @_Z5clampiii(i32, i32, i32)
declare <4 x i32> @kp_image_texel(ptr addrspace(1), i32, i32, i32, <4 x i32>, i32, i32, i32)
define <4 x i32> @kp_image_sample(ptr addrspace(1) %texels, float %s, float %t, float %r, <4 x i32> %size, i32 %order, i32 %type, i32 %sampler, i32 %axes) {
0:
extractelement <4 x i32> %size, i64 0
and i32 %sampler, 15
icmp eq i32 %2, 7
icmp eq i32 %2, 9
br i1 %3, label %5, label %8
5:
call float @_Z5floorf(float %s)
fsub float %s, %6
br label %15
8:
br i1 %4, label %9, label %15
9:
fmul float %s, 5.000000e-01
call float @_Z4rintf(float %10)
fmul float %11, 2.000000e+00
fsub float %s, %12
call float @_Z4fabsf(float %13)
br label %15
15:
phi float [ %14, %9 ], [ %s, %8 ], [ %7, %5 ]
and i32 %sampler, 1
icmp eq i32 %17, 0
sitofp i32 %1 to float
fmul float %16, %19
select i1 %18, float %16, float %20
and i32 %sampler, 32
icmp eq i32 %22, 0
fadd float %21, -5.000000e-01
select i1 %23, float %21, float %24
call float @_Z5floorf(float %25)
fptosi float %26 to i32
add i32 %27, 1
br i1 %3, label %29, label %37
29:
icmp slt i32 %27, 0
add nsw i32 %1, -1
icmp sgt i32 %1, %27
select i1 %32, i32 %27, i32 0
select i1 %30, i32 %31, i32 %33
icmp slt i32 %28, %1
select i1 %35, i32 %28, i32 0
br label %37
37:
phi i32 [ %34, %29 ], [ %27, %15 ]
phi i32 [ %36, %29 ], [ %28, %15 ]
and i32 %sampler, 14
icmp eq i32 %40, 4
br i1 %41, label %46, label %42
42:
add nsw i32 %1, -1
call i32 @_Z5clampiii(i32 %38, i32 0, i32 %43)
call i32 @_Z5clampiii(i32 %39, i32 0, i32 %43)
br label %46
46:
phi i32 [ %44, %42 ], [ %38, %37 ]
phi i32 [ %45, %42 ], [ %39, %37 ]
call float @_Z5floorf(float %25)
fsub float %25, %49
extractelement <4 x i32> %size, i64 1
icmp ult i32 %axes, 2
br i1 %52, label %53, label %59
53:
call float @_Z4rintf(float %t)
fptosi float %54 to i32
add nsw i32 %51, -1
call i32 @_Z5clampiii(i32 %55, i32 0, i32 %56)
extractelement <4 x i32> %size, i64 2
br label %102
59:
br i1 %3, label %60, label %63
60:
call float @_Z5floorf(float %t)
fsub float %t, %61
br label %70
63:
br i1 %4, label %64, label %70
64:
fmul float %t, 5.000000e-01
call float @_Z4rintf(float %65)
fmul float %66, 2.000000e+00
fsub float %t, %67
call float @_Z4fabsf(float %68)
br label %70
70:
phi float [ %69, %64 ], [ %t, %63 ], [ %62, %60 ]
sitofp i32 %51 to float
fmul float %71, %72
select i1 %18, float %71, float %73
fadd float %74, -5.000000e-01
select i1 %23, float %74, float %75
call float @_Z5floorf(float %76)
fptosi float %77 to i32
add i32 %78, 1
br i1 %3, label %80, label %88
80:
icmp slt i32 %78, 0
add nsw i32 %51, -1
icmp sgt i32 %51, %78
select i1 %83, i32 %78, i32 0
select i1 %81, i32 %82, i32 %84
icmp slt i32 %79, %51
select i1 %86, i32 %79, i32 0
br label %88
88:
phi i32 [ %85, %80 ], [ %78, %70 ]
phi i32 [ %87, %80 ], [ %79, %70 ]
br i1 %41, label %95, label %91
91:
add nsw i32 %51, -1
call i32 @_Z5clampiii(i32 %89, i32 0, i32 %92)
call i32 @_Z5clampiii(i32 %90, i32 0, i32 %92)
br label %95
95:
phi i32 [ %93, %91 ], [ %89, %88 ]
phi i32 [ %94, %91 ], [ %90, %88 ]
call float @_Z5floorf(float %76)
fsub float %76, %98
extractelement <4 x i32> %size, i64 2
icmp eq i32 %axes, 2
br i1 %101, label %102, label %111
102:
phi i32 [ %58, %53 ], [ %100, %95 ]
phi i32 [ %57, %53 ], [ %96, %95 ]
phi i32 [ 0, %53 ], [ %97, %95 ]
phi float [ 0.000000e+00, %53 ], [ %99, %95 ]
call float @_Z4rintf(float %r)
fptosi float %107 to i32
add nsw i32 %103, -1
call i32 @_Z5clampiii(i32 %108, i32 0, i32 %109)
br label %152
111:
br i1 %3, label %112, label %115
112:
call float @_Z5floorf(float %r)
fsub float %r, %113
br label %122
115:
br i1 %4, label %116, label %122
116:
fmul float %r, 5.000000e-01
call float @_Z4rintf(float %117)
fmul float %118, 2.000000e+00
fsub float %r, %119
call float @_Z4fabsf(float %120)
br label %122
122:
phi float [ %121, %116 ], [ %r, %115 ], [ %114, %112 ]
sitofp i32 %100 to float
fmul float %123, %124
select i1 %18, float %123, float %125
fadd float %126, -5.000000e-01
select i1 %23, float %126, float %127
call float @_Z5floorf(float %128)
fptosi float %129 to i32
add i32 %130, 1
br i1 %3, label %132, label %140
132:
icmp slt i32 %130, 0
add nsw i32 %100, -1
icmp sgt i32 %100, %130
select i1 %135, i32 %130, i32 0
select i1 %133, i32 %134, i32 %136
icmp slt i32 %131, %100
select i1 %138, i32 %131, i32 0
br label %140
140:
phi i32 [ %137, %132 ], [ %130, %122 ]
phi i32 [ %139, %132 ], [ %131, %122 ]
br i1 %41, label %147, label %143
143:
add nsw i32 %100, -1
call i32 @_Z5clampiii(i32 %141, i32 0, i32 %144)
call i32 @_Z5clampiii(i32 %142, i32 0, i32 %144)
br label %147
147:
phi i32 [ %145, %143 ], [ %141, %140 ]
phi i32 [ %146, %143 ], [ %142, %140 ]
call float @_Z5floorf(float %128)
fsub float %128, %150
br label %152
152:
phi i32 [ %104, %102 ], [ %96, %147 ]
phi i32 [ %105, %102 ], [ %97, %147 ]
phi float [ %106, %102 ], [ %99, %147 ]
phi float [ 0.000000e+00, %102 ], [ %151, %147 ]
phi i32 [ 0, %102 ], [ %149, %147 ]
phi i32 [ %110, %102 ], [ %148, %147 ]
br i1 %23, label %166, label %159
159:
and i32 %axes, 31
icmp ugt i32 %axes, 1
icmp ugt i32 %axes, 2
fsub float 1.000000e+00, %50
fsub float 1.000000e+00, %155
fsub float 1.000000e+00, %156
br label %170
166:
call <4 x i32> @kp_image_texel(ptr addrspace(1) %texels, i32 %47, i32 %153, i32 %158, <4 x i32> %size, i32 %order, i32 %type, i32 %sampler)
br label %198
168:
bitcast <4 x float> %194 to <4 x i32>
br label %198
170:
phi <4 x float> [ zeroinitializer, %159 ], [ %194, %170 ]
phi i32 [ 0, %159 ], [ %195, %170 ]
and i32 %172, 1
icmp eq i32 %173, 0
and i32 %172, 2
icmp ne i32 %175, 0
and i1 %161, %176
and i32 %172, 4
icmp ne i32 %178, 0
and i1 %162, %179
select i1 %174, float %163, float %50
select i1 %177, float %155, float %164
fmul float %181, %182
select i1 %180, float %156, float %165
fmul float %184, %183
insertelement <4 x float> poison, float %185, i64 0
shufflevector <4 x float> %186, <4 x float> poison, <4 x i32> zeroinitializer
select i1 %174, i32 %47, i32 %48
select i1 %177, i32 %154, i32 %153
select i1 %180, i32 %157, i32 %158
call <4 x i32> @kp_image_texel(ptr addrspace(1) %texels, i32 %188, i32 %189, i32 %190, <4 x i32> %size, i32 %order, i32 %type, i32 %sampler)
bitcast <4 x i32> %191 to <4 x float>
fmul <4 x float> %187, %192
fadd <4 x float> %171, %193
add nuw i32 %172, 1
lshr i32 %195, %160
icmp eq i32 %196, 0
br i1 %197, label %170, label %168
198:
phi <4 x i32> [ %169, %168 ], [ %167, %166 ]
ret <4 x i32> %199
}
;; kp_sample_mipmaps
declare float @_Z3minff(float, float)
declare float @_Z5floorf(float)
declare <2 x i32> @_Z3maxDv2_jj(<2 x i32>, i32)
declare float @_Z4fabsf(float)
declare <2 x float> @_Z14convert_float2Dv2_i(<2 x i32>)
declare <2 x float> @_Z5floorDv2_f(<2 x float>)
declare <2 x i32> @_Z12convert_int2Dv2_f(<2 x float>)
declare i32 @_Z5clampiii(i32, i32, i32)
declare <4 x float> @_Z14convert_float4Dv4_j(<4 x i32>)
define <4 x float> @kp_sample_mipmaps(ptr addrspace(1) %words, <2 x i32> %size, <2 x i32> %pixels, i32 %sampler, <2 x float> %place, i32 %has_rows, float %detail) {
0:
lshr i32 %sampler, 8
and i32 %1, 255
fcmp ogt float %detail, 0.000000e+00
br i1 %3, label %4, label %14
4:
extractelement <2 x i32> %pixels, i64 1
add i32 %5, -1
uitofp i32 %6 to float
call float @_Z3minff(float %detail, float %7)
trunc i32 %sampler to i8
switch i8 %9, label %13 [
i8 5, label %10
i8 2, label %14
]
10:
fadd float %8, 5.000000e-01
call float @_Z5floorf(float %11)
br label %14
13:
br label %14
14:
phi float [ %12, %10 ], [ 0.000000e+00, %13 ], [ %8, %4 ], [ 0.000000e+00, %0 ]
phi i32 [ 5, %10 ], [ 0, %13 ], [ 5, %4 ], [ %2, %0 ]
fadd float %15, 1.000000e+00
fcmp ogt float %17, 0.000000e+00
br i1 %18, label %19, label %43
19:
icmp ne i32 %16, 0
select i1 %20, float 5.000000e-01, float 0.000000e+00
insertelement <2 x float> poison, float %21, i64 0
shufflevector <2 x float> %22, <2 x float> poison, <2 x i32> zeroinitializer
icmp eq i32 %has_rows, 0
select i1 %24, i32 2, i32 4
lshr i32 %sampler, 16
and i32 %26, 255
icmp eq i32 %27, 4
icmp ne i32 %27, 3
zext i1 %29 to i32
lshr i32 %sampler, 24
icmp eq i32 %31, 4
icmp ne i32 %31, 3
zext i1 %33 to i32
extractelement <2 x i32> %pixels, i64 0
lshr i32 %35, 1
and i32 %36, 31
icmp eq i32 %35, 3
icmp ult i32 %35, 3
icmp eq i32 %35, 0
br label %45
41:
fmul <4 x float> %92, splat (float 0x3F70101020000000)
br label %43
43:
phi <4 x float> [ zeroinitializer, %14 ], [ %42, %41 ]
ret <4 x float> %44
45:
phi float [ 0.000000e+00, %19 ], [ %96, %89 ]
phi <4 x float> [ zeroinitializer, %19 ], [ %92, %89 ]
phi i32 [ 0, %19 ], [ %94, %89 ]
phi i32 [ 0, %19 ], [ %95, %89 ]
and i32 %49, 31
insertelement <2 x i32> poison, i32 %50, i64 0
shufflevector <2 x i32> %51, <2 x i32> poison, <2 x i32> zeroinitializer
lshr <2 x i32> %size, %52
call <2 x i32> @_Z3maxDv2_jj(<2 x i32> %53, i32 1)
fsub float %15, %46
call float @_Z4fabsf(float %55)
fsub float 1.000000e+00, %56
call <2 x float> @_Z14convert_float2Dv2_i(<2 x i32> %54)
fmul <2 x float> %place, %58
fsub <2 x float> %59, %23
call <2 x float> @_Z5floorDv2_f(<2 x float> %60)
call <2 x i32> @_Z12convert_int2Dv2_f(<2 x float> %61)
br i1 %20, label %63, label %66
63:
call <2 x float> @_Z5floorDv2_f(<2 x float> %60)
fsub <2 x float> %60, %64
br label %66
66:
phi <2 x float> [ %65, %63 ], [ zeroinitializer, %45 ]
fcmp ugt float %57, 0.000000e+00
br i1 %68, label %72, label %69
69:
extractelement <2 x i32> %54, i64 0
extractelement <2 x i32> %54, i64 1
br label %89
72:
insertelement <2 x float> %67, float 0.000000e+00, i64 1
select i1 %24, <2 x float> %73, <2 x float> %67
insertelement <2 x i32> %62, i32 0, i64 1
select i1 %24, <2 x i32> %75, <2 x i32> %62
extractelement <2 x i32> %76, i64 0
extractelement <2 x i32> %54, i64 0
shl nsw i32 %78, %30
add nsw i32 %78, -1
extractelement <2 x i32> %76, i64 1
extractelement <2 x i32> %54, i64 1
shl nsw i32 %82, %34
add nsw i32 %82, -1
extractelement <2 x float> %74, i64 0
fsub float 1.000000e+00, %85
extractelement <2 x float> %74, i64 1
fsub float 1.000000e+00, %87
br label %98
89:
phi i32 [ %71, %69 ], [ %82, %187 ]
phi i32 [ %70, %69 ], [ %78, %187 ]
phi <4 x float> [ %47, %69 ], [ %198, %187 ]
mul nsw i32 %91, %90
add i32 %93, %48
add i32 %49, 1
uitofp i32 %95 to float
fcmp ogt float %17, %96
br i1 %97, label %45, label %41
98:
phi <4 x float> [ %47, %72 ], [ %198, %187 ]
phi i32 [ 0, %72 ], [ %199, %187 ]
and i32 %100, 1
add i32 %101, %77
br i1 %28, label %103, label %105
103:
call i32 @_Z5clampiii(i32 %102, i32 0, i32 %80)
br label %117
105:
icmp slt i32 %102, 0
ashr i32 %102, 31
xor i32 %107, %102
urem i32 %108, %79
xor i32 %109, -1
add i32 %79, %110
select i1 %106, i32 %111, i32 %109
icmp ult i32 %112, %78
xor i32 %112, -1
add i32 %79, %114
select i1 %113, i32 %112, i32 %115
br label %117
117:
phi i32 [ %104, %103 ], [ %116, %105 ]
lshr i32 %100, 1
add i32 %119, %81
br i1 %32, label %121, label %123
121:
call i32 @_Z5clampiii(i32 %120, i32 0, i32 %84)
br label %135
123:
icmp slt i32 %120, 0
ashr i32 %120, 31
xor i32 %125, %120
urem i32 %126, %83
xor i32 %127, -1
add i32 %83, %128
select i1 %124, i32 %129, i32 %127
icmp ult i32 %130, %82
xor i32 %130, -1
add i32 %83, %132
select i1 %131, i32 %130, i32 %133
br label %135
135:
phi i32 [ %122, %121 ], [ %134, %123 ]
icmp eq i32 %101, 0
select i1 %137, float %86, float %85
and i32 %100, 2
icmp eq i32 %139, 0
select i1 %140, float %88, float %87
fmul float %138, %141
mul i32 %136, %78
add i32 %118, %48
add i32 %144, %143
shl i32 %145, %37
lshr i32 %146, 2
getelementptr inbounds nuw i32, ptr addrspace(1) %words, i32 %147
load i32, ptr addrspace(1) %148, align 4
shl i32 %146, 3
and i32 %150, 24
lshr i32 %149, %151
br i1 %38, label %153, label %172
153:
lshr i32 %152, 11
and i32 %154, 31
insertelement <3 x i32> poison, i32 %155, i64 0
lshr i32 %152, 5
and i32 %157, 63
insertelement <3 x i32> %156, i32 %158, i64 1
and i32 %152, 31
insertelement <3 x i32> %159, i32 %160, i64 2
shl nuw nsw <3 x i32> %161, <i32 3, i32 2, i32 3>
lshr <3 x i32> %161, <i32 2, i32 4, i32 2>
or <3 x i32> %162, %163
extractelement <3 x i32> %164, i64 0
extractelement <3 x i32> %164, i64 1
shl nuw nsw i32 %166, 8
or i32 %167, %165
extractelement <3 x i32> %164, i64 2
shl nuw nsw i32 %169, 16
or i32 %168, %170
br label %184
172:
br i1 %39, label %173, label %182
173:
br i1 %40, label %174, label %176
174:
shl i32 %152, 24
br label %187
176:
and i32 %152, 255
mul nuw nsw i32 %177, 65793
shl i32 %152, 16
and i32 %179, -16777216
or disjoint i32 %178, %180
br label %182
182:
phi i32 [ %181, %176 ], [ %152, %172 ]
switch i32 %35, label %187 [
i32 4, label %184
i32 1, label %184
]
184:
phi i32 [ %171, %153 ], [ %183, %182 ], [ %183, %182 ]
or i32 %185, -16777216
br label %187
187:
phi i32 [ %186, %184 ], [ %183, %182 ], [ %175, %174 ]
insertelement <4 x i32> poison, i32 %188, i64 0
shufflevector <4 x i32> %189, <4 x i32> poison, <4 x i32> zeroinitializer
lshr <4 x i32> %190, <i32 0, i32 8, i32 16, i32 24>
and <4 x i32> %191, splat (i32 255)
call <4 x float> @_Z14convert_float4Dv4_j(<4 x i32> %192)
fmul float %57, %142
insertelement <4 x float> poison, float %194, i64 0
shufflevector <4 x float> %195, <4 x float> poison, <4 x i32> zeroinitializer
fmul <4 x float> %196, %193
fadd <4 x float> %99, %197
add nuw nsw i32 %100, 1
icmp samesign ugt i32 %25, %199
select i1 %20, i1 %200, i1 false
br i1 %201, label %98, label %89
}
;; kp_two_over_pi_f32
@kp_two_over_pi_f32 = addrspace(2) constant [8 x i32] [i32 0, i32 -1560706194, i32 1313084713, i32 -64530479, i32 -181084736, i32 -614296167, i32 1011060801, i32 -28220501], align 4
;; kp_ldexp_f32
declare i32 @_Z3clzj(i32)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @kp_pack_f32(i32, i32)
define float @kp_ldexp_f32(float %x, i32 %n) {
0:
bitcast float %x to i32
lshr i32 %1, 23
and i32 %2, 255
add nsw i32 %3, -1
icmp ult i32 %4, 254
add i32 %4, %n
icmp ult i32 %6, 254
and i1 %5, %7
br i1 %8, label %9, label %13
9:
shl i32 %n, 23
add i32 %10, %1
bitcast i32 %11 to float
br label %39
13:
and i32 %1, 2147483647
add nsw i32 %14, -2139095040
icmp ult i32 %15, -2139095039
br i1 %16, label %39, label %17
17:
lshr i32 %14, 23
icmp eq i32 %18, 0
br i1 %19, label %20, label %25
20:
call i32 @_Z3clzj(i32 %14)
and i32 %21, 31
shl i32 %14, %22
sub nsw i32 -149, %21
br label %29
25:
shl i32 %1, 8
or i32 %26, -2147483648
add nsw i32 %18, -158
br label %29
29:
phi i32 [ %24, %20 ], [ %28, %25 ]
phi i32 [ %23, %20 ], [ %27, %25 ]
call i32 @llvm.smax.i32(i32 %n, i32 -508)
call i32 @llvm.smin.i32(i32 %32, i32 508)
add nsw i32 %30, %33
call i32 @kp_pack_f32(i32 %31, i32 %34)
and i32 %1, -2147483648
xor i32 %35, %36
bitcast i32 %37 to float
br label %39
39:
phi float [ %12, %9 ], [ %38, %29 ], [ %x, %13 ]
ret float %40
}
;; kp_ilogb_f32
declare i32 @_Z3clzj(i32)
define i32 @kp_ilogb_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
add nsw i32 %2, -2139095040
icmp ult i32 %3, -2139095039
br i1 %4, label %5, label %8
5:
icmp eq i32 %2, 0
select i1 %6, i32 -2147483648, i32 2147483647
br label %19
8:
lshr i32 %2, 23
icmp eq i32 %9, 0
br i1 %10, label %11, label %14
11:
call i32 @_Z3clzj(i32 %2)
sub nsw i32 -149, %12
br label %16
14:
add nsw i32 %9, -158
br label %16
16:
phi i32 [ %13, %11 ], [ %15, %14 ]
add nsw i32 %17, 31
br label %19
19:
phi i32 [ %18, %16 ], [ %7, %5 ]
ret i32 %20
}
;; kp_logb_f32
declare i32 @kp_ilogb_f32(float)
define float @kp_logb_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
add nsw i32 %2, -2139095040
icmp ult i32 %3, -2139095039
br i1 %4, label %5, label %9
5:
icmp eq i32 %2, 0
bitcast i32 %2 to float
select i1 %6, float 0xFFF0000000000000, float %7
br label %12
9:
call i32 @kp_ilogb_f32(float %x)
sitofp i32 %10 to float
br label %12
12:
phi float [ %11, %9 ], [ %8, %5 ]
ret float %13
}
;; kp_frexp_f32
declare i32 @kp_ilogb_f32(float)
declare float @kp_ldexp_f32(float, i32)
define float @kp_frexp_f32(float %x, ptr %exponent) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
add nsw i32 %2, -2139095040
icmp ult i32 %3, -2139095039
br i1 %4, label %8, label %5
5:
call i32 @kp_ilogb_f32(float %x)
add nsw i32 %6, 1
br label %8
8:
phi i32 [ %7, %5 ], [ 0, %0 ]
store i32 %9, ptr %exponent, align 4
sub nsw i32 0, %9
call float @kp_ldexp_f32(float %x, i32 %10)
ret float %11
}
;; kp_modf_f32
declare float @_Z5truncf(float)
declare float @llvm.copysign.f32(float, float)
define float @kp_modf_f32(float %x, ptr %whole) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ult i32 %2, 2139095040
br i1 %3, label %9, label %4
4:
store float %x, ptr %whole, align 4
icmp eq i32 %2, 2139095040
br i1 %5, label %6, label %22
6:
and i32 %1, -2147483648
bitcast i32 %7 to float
br label %22
9:
call float @_Z5truncf(float %x)
bitcast float %10 to i32
and i32 %11, 2147483647
bitcast i32 %12 to float
call float @llvm.copysign.f32(float %13, float %x)
store float %14, ptr %whole, align 4
icmp samesign ult i32 %2, 1065353216
br i1 %15, label %22, label %16
16:
fsub float %x, %14
bitcast float %17 to i32
and i32 %18, 2147483647
bitcast i32 %19 to float
call float @llvm.copysign.f32(float %20, float %x)
br label %22
22:
phi float [ %x, %4 ], [ %8, %6 ], [ %21, %16 ], [ %x, %9 ]
ret float %23
}
;; kp_fract_f32
declare float @_Z5floorf(float)
declare i32 @llvm.umin.i32(i32, i32)
define float @kp_fract_f32(float %x, ptr %whole) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
add nsw i32 %2, -2139095040
icmp ult i32 %3, -2139095039
br i1 %4, label %5, label %10
5:
store float %x, ptr %whole, align 4
icmp samesign ugt i32 %2, 2139095040
br i1 %6, label %17, label %7
7:
and i32 %1, -2147483648
bitcast i32 %8 to float
br label %17
10:
call float @_Z5floorf(float %x)
fsub float %x, %11
bitcast float %12 to i32
and i32 %13, 2147483647
store float %11, ptr %whole, align 4
call i32 @llvm.umin.i32(i32 %14, i32 1065353215)
bitcast i32 %15 to float
br label %17
17:
phi float [ %16, %10 ], [ %9, %7 ], [ %x, %5 ]
ret float %18
}
;; kp_round_f32
declare float @llvm.copysign.f32(float, float)
define float @kp_round_f32(float %x) {
0:
bitcast float %x to i32
lshr i32 %1, 23
and i32 %2, 255
add nsw i32 %3, -127
icmp samesign ugt i32 %3, 149
br i1 %5, label %19, label %6
6:
icmp samesign ult i32 %3, 127
br i1 %7, label %8, label %13
8:
icmp eq i32 %4, -1
select i1 %9, i32 1065353216, i32 0
bitcast i32 %10 to float
call float @llvm.copysign.f32(float %11, float %x)
br label %19
13:
lshr i32 4194304, %4
add i32 %14, %1
ashr i32 -8388608, %4
and i32 %15, %16
bitcast i32 %17 to float
br label %19
19:
phi float [ %18, %13 ], [ %12, %8 ], [ %x, %0 ]
ret float %20
}
;; kp_nextafter_f32
declare float @llvm.copysign.f32(float, float)
define float @kp_nextafter_f32(float %x, float %y) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ugt i32 %2, 2139095040
br i1 %3, label %26, label %4
4:
bitcast float %y to i32
and i32 %5, 2147483647
icmp samesign ugt i32 %6, 2139095040
br i1 %7, label %26, label %8
8:
icmp sgt i32 %1, -1
sub nsw i32 0, %2
select i1 %9, i32 %1, i32 %10
sub nsw i32 0, %6
icmp slt i32 %5, 0
select i1 %13, i32 %12, i32 %5
icmp eq i32 %11, %14
br i1 %15, label %26, label %16
16:
icmp eq i32 %2, 0
br i1 %17, label %18, label %20
18:
call float @llvm.copysign.f32(float 0x36A0000000000000, float %y)
br label %26
20:
icmp slt i32 %11, %14
xor i1 %9, %21
select i1 %22, i32 -1, i32 1
add i32 %23, %1
bitcast i32 %24 to float
br label %26
26:
phi float [ %y, %8 ], [ %25, %20 ], [ %19, %18 ], [ 0x7FF8000000000000, %4 ], [ 0x7FF8000000000000, %0 ]
ret float %27
}
;; kp_fdim_f32
define float @kp_fdim_f32(float %x, float %y) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ugt i32 %2, 2139095040
br i1 %3, label %22, label %4
4:
bitcast float %y to i32
and i32 %5, 2147483647
icmp samesign ugt i32 %6, 2139095040
br i1 %7, label %22, label %8
8:
sub nsw i32 0, %2
icmp slt i32 %1, 0
select i1 %10, i32 %9, i32 %1
sub nsw i32 0, %6
icmp slt i32 %5, 0
select i1 %13, i32 %12, i32 %5
icmp sgt i32 %11, %14
br i1 %15, label %16, label %22
16:
icmp ne i32 %2, 2139095040
icmp ne i32 %6, 2139095040
and i1 %17, %18
fsub float %x, %y
select i1 %19, float %20, float 0x7FF0000000000000
br label %22
22:
phi float [ 0x7FF8000000000000, %0 ], [ 0.000000e+00, %8 ], [ %21, %16 ], [ 0x7FF8000000000000, %4 ]
ret float %23
}
;; kp_maxmag_f32
define float @kp_maxmag_f32(float %x, float %y) {
0:
bitcast float %y to i32
and i32 %1, 2147483647
icmp samesign ugt i32 %2, 2139095040
br i1 %3, label %19, label %4
4:
bitcast float %x to i32
and i32 %5, 2147483647
icmp samesign ugt i32 %6, 2139095040
br i1 %7, label %18, label %8
8:
shl i32 %5, 1
icmp sgt i32 %5, -1
zext i1 %10 to i32
or disjoint i32 %9, %11
shl i32 %1, 1
icmp sgt i32 %1, -1
zext i1 %14 to i32
or disjoint i32 %13, %15
icmp ugt i32 %12, %16
br i1 %17, label %19, label %18
18:
br label %19
19:
phi float [ %y, %18 ], [ %x, %8 ], [ %x, %0 ]
ret float %20
}
;; kp_minmag_f32
define float @kp_minmag_f32(float %x, float %y) {
0:
bitcast float %x to i32
shl i32 %1, 1
icmp sgt i32 %1, -1
zext i1 %3 to i32
or disjoint i32 %2, %4
bitcast float %y to i32
shl i32 %6, 1
icmp sgt i32 %6, -1
zext i1 %8 to i32
or disjoint i32 %7, %9
icmp ult i32 %5, %10
select i1 %11, float %x, float %y
ret float %12
}
;; kp_divide_whole_f32
declare i32 @_Z3clzj(i32)
declare i32 @llvm.umin.i32(i32, i32)
declare i32 @kp_pack_f32(i32, i32)
define <2 x i32> @kp_divide_whole_f32(float %x, float %y, i32 %to_nearest) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ult i32 %2, 2139095040
br i1 %3, label %4, label %109
4:
bitcast float %y to i32
and i32 %5, 2147483647
add nsw i32 %6, -2139095041
icmp ult i32 %7, -2139095040
br i1 %8, label %109, label %9
9:
icmp eq i32 %2, 0
icmp eq i32 %6, 2139095040
or i1 %10, %11
br i1 %12, label %13, label %15
13:
insertelement <2 x i32> <i32 poison, i32 0>, i32 %1, i64 0
br label %109
15:
lshr i32 %2, 23
icmp eq i32 %16, 0
br i1 %17, label %18, label %23
18:
call i32 @_Z3clzj(i32 %2)
and i32 %19, 31
shl i32 %2, %20
sub nsw i32 -149, %19
br label %27
23:
shl i32 %1, 8
or i32 %24, -2147483648
add nsw i32 %16, -158
br label %27
27:
phi i32 [ %21, %18 ], [ %25, %23 ]
phi i32 [ %22, %18 ], [ %26, %23 ]
lshr i32 %6, 23
icmp eq i32 %30, 0
br i1 %31, label %32, label %37
32:
call i32 @_Z3clzj(i32 %6)
and i32 %33, 31
shl i32 %6, %34
sub nsw i32 -149, %33
br label %41
37:
shl i32 %5, 8
or i32 %38, -2147483648
add nsw i32 %30, -158
br label %41
41:
phi i32 [ %36, %32 ], [ %40, %37 ]
phi i32 [ %35, %32 ], [ %39, %37 ]
sub nsw i32 %29, %42
icmp slt i32 %44, -1
br i1 %45, label %46, label %48
46:
insertelement <2 x i32> <i32 poison, i32 0>, i32 %1, i64 0
br label %109
48:
icmp eq i32 %44, -1
select i1 %49, i32 2, i32 1
lshr i32 %28, %50
lshr i32 %43, 1
lshr i32 %43, 2
uitofp nneg i32 %53 to float
fdiv float 0x3FEFFFFE00000000, %54
icmp sgt i32 %44, 0
br i1 %56, label %57, label %76
57:
phi i32 [ %74, %57 ], [ %44, %48 ]
phi i32 [ %73, %57 ], [ 0, %48 ]
phi i32 [ %71, %57 ], [ %51, %48 ]
call i32 @llvm.umin.i32(i32 %58, i32 18)
lshr i32 %60, 1
uitofp nneg i32 %62 to float
shl nuw nsw i32 1, %61
uitofp nneg i32 %64 to float
fmul float %55, %65
fmul float %66, %63
fptoui float %67 to i32
shl i32 %60, %61
mul i32 %52, %68
sub i32 %69, %70
shl i32 %59, %61
add i32 %72, %68
add nsw i32 %58, -18
icmp samesign ugt i32 %58, 18
br i1 %75, label %57, label %76
76:
phi i32 [ %51, %48 ], [ %71, %57 ]
phi i32 [ 0, %48 ], [ %73, %57 ]
icmp uge i32 %77, %52
select i1 %79, i32 %52, i32 0
sub nuw i32 %77, %80
zext i1 %79 to i32
add i32 %78, %82
and i32 %1, -2147483648
icmp eq i32 %to_nearest, 0
br i1 %85, label %95, label %86
86:
shl i32 %81, 1
and i32 %83, 1
or disjoint i32 %87, %88
icmp ugt i32 %89, %52
br i1 %90, label %91, label %95
91:
sub i32 %52, %81
add i32 %83, 1
xor i32 %84, -2147483648
br label %95
95:
phi i32 [ %81, %76 ], [ %92, %91 ], [ %81, %86 ]
phi i32 [ %83, %76 ], [ %93, %91 ], [ %83, %86 ]
phi i32 [ %84, %76 ], [ %94, %91 ], [ %84, %86 ]
and i32 %97, 127
add nsw i32 %42, 1
call i32 @kp_pack_f32(i32 %96, i32 %100)
or i32 %101, %98
insertelement <2 x i32> poison, i32 %102, i64 0
and i32 %5, -2147483648
icmp eq i32 %84, %104
sub nsw i32 0, %99
select i1 %105, i32 %99, i32 %106
insertelement <2 x i32> %103, i32 %107, i64 1
br label %109
109:
phi <2 x i32> [ <i32 2143289344, i32 0>, %0 ], [ %14, %13 ], [ %108, %95 ], [ <i32 2143289344, i32 0>, %4 ], [ %47, %46 ]
ret <2 x i32> %110
}
;; kp_fmod_f32
declare <2 x i32> @kp_divide_whole_f32(float, float, i32)
define float @kp_fmod_f32(float %x, float %y) {
0:
call <2 x i32> @kp_divide_whole_f32(float %x, float %y, i32 0)
bitcast <2 x i32> %1 to <2 x float>
extractelement <2 x float> %2, i64 0
ret float %3
}
;; kp_remainder_f32
declare <2 x i32> @kp_divide_whole_f32(float, float, i32)
define float @kp_remainder_f32(float %x, float %y) {
0:
call <2 x i32> @kp_divide_whole_f32(float %x, float %y, i32 1)
bitcast <2 x i32> %1 to <2 x float>
extractelement <2 x float> %2, i64 0
ret float %3
}
;; kp_remquo_f32
declare <2 x i32> @kp_divide_whole_f32(float, float, i32)
define float @kp_remquo_f32(float %x, float %y, ptr %quotient) {
0:
call <2 x i32> @kp_divide_whole_f32(float %x, float %y, i32 1)
extractelement <2 x i32> %1, i64 1
store i32 %2, ptr %quotient, align 4
bitcast <2 x i32> %1 to <2 x float>
extractelement <2 x float> %3, i64 0
ret float %4
}
;; kp_hypot_f32
declare i32 @llvm.umax.i32(i32, i32)
declare i32 @kp_ilogb_f32(float)
declare float @kp_ldexp_f32(float, i32)
declare float @_Z4sqrtf(float)
define float @kp_hypot_f32(float %x, float %y) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
bitcast float %y to i32
and i32 %3, 2147483647
call i32 @llvm.umax.i32(i32 %2, i32 %4)
add nsw i32 %5, -713031680
icmp ult i32 %6, 704643072
br i1 %7, label %23, label %8
8:
add nsw i32 %5, -2139095040
icmp ult i32 %9, -2139095039
br i1 %10, label %11, label %17
11:
icmp eq i32 %2, 2139095040
icmp eq i32 %4, 2139095040
or i1 %12, %13
bitcast i32 %5 to float
select i1 %14, float 0x7FF0000000000000, float %15
br label %34
17:
bitcast i32 %5 to float
call i32 @kp_ilogb_f32(float %18)
sub nsw i32 0, %19
call float @kp_ldexp_f32(float %x, i32 %20)
call float @kp_ldexp_f32(float %y, i32 %20)
br label %23
23:
phi float [ %y, %0 ], [ %22, %17 ]
phi float [ %x, %0 ], [ %21, %17 ]
phi i32 [ 0, %0 ], [ %19, %17 ]
fmul float %25, %25
fmul float %24, %24
fadd float %28, %27
call float @_Z4sqrtf(float %29)
icmp eq i32 %26, 0
br i1 %31, label %34, label %32
32:
call float @kp_ldexp_f32(float %30, i32 %26)
br label %34
34:
phi float [ %16, %11 ], [ %30, %23 ], [ %33, %32 ]
ret float %35
}
;; kp_length_f32
declare i32 @llvm.umax.i32(i32, i32)
declare float @_Z4sqrtf(float)
declare i32 @kp_ilogb_f32(float)
declare float @kp_ldexp_f32(float, i32)
define float @kp_length_f32(<4 x float> %v) {
0:
extractelement <4 x float> %v, i64 0
bitcast float %1 to i32
and i32 %2, 2147483647
extractelement <4 x float> %v, i64 1
bitcast float %4 to i32
and i32 %5, 2147483647
call i32 @llvm.umax.i32(i32 %3, i32 %6)
extractelement <4 x float> %v, i64 2
bitcast float %8 to i32
and i32 %9, 2147483647
extractelement <4 x float> %v, i64 3
bitcast float %11 to i32
and i32 %12, 2147483647
call i32 @llvm.umax.i32(i32 %10, i32 %13)
call i32 @llvm.umax.i32(i32 %7, i32 %14)
add nsw i32 %15, -713031680
icmp ult i32 %16, 704643072
br i1 %17, label %18, label %27
18:
fmul float %1, %1
fmul float %4, %4
fadd float %19, %20
fmul float %8, %8
fadd float %22, %21
fmul float %11, %11
fadd float %24, %23
call float @_Z4sqrtf(float %25)
br label %47
27:
add nsw i32 %15, -2139095040
icmp ult i32 %28, -2139095039
bitcast i32 %15 to float
br i1 %29, label %47, label %31
31:
call i32 @kp_ilogb_f32(float %30)
sub nsw i32 0, %32
call float @kp_ldexp_f32(float %1, i32 %33)
call float @kp_ldexp_f32(float %4, i32 %33)
call float @kp_ldexp_f32(float %8, i32 %33)
call float @kp_ldexp_f32(float %11, i32 %33)
fmul float %34, %34
fmul float %35, %35
fadd float %38, %39
fmul float %36, %36
fadd float %40, %41
fmul float %37, %37
fadd float %42, %43
call float @_Z4sqrtf(float %44)
call float @kp_ldexp_f32(float %45, i32 %32)
br label %47
47:
phi float [ %26, %18 ], [ %46, %31 ], [ %30, %27 ]
ret float %48
}
;; kp_normalize_f32
declare i32 @llvm.umax.i32(i32, i32)
declare float @llvm.copysign.f32(float, float)
declare i32 @kp_ilogb_f32(float)
declare float @kp_ldexp_f32(float, i32)
declare float @_Z4sqrtf(float)
define <4 x float> @kp_normalize_f32(<4 x float> %v) {
0:
extractelement <4 x float> %v, i64 0
bitcast float %1 to i32
and i32 %2, 2147483647
extractelement <4 x float> %v, i64 1
bitcast float %4 to i32
and i32 %5, 2147483647
call i32 @llvm.umax.i32(i32 %3, i32 %6)
extractelement <4 x float> %v, i64 2
bitcast float %8 to i32
and i32 %9, 2147483647
extractelement <4 x float> %v, i64 3
bitcast float %11 to i32
and i32 %12, 2147483647
call i32 @llvm.umax.i32(i32 %10, i32 %13)
call i32 @llvm.umax.i32(i32 %7, i32 %14)
add nsw i32 %15, -713031680
icmp ult i32 %16, 704643072
br i1 %17, label %57, label %18
18:
icmp eq i32 %15, 0
br i1 %19, label %74, label %20
20:
icmp samesign ugt i32 %15, 2139095040
br i1 %21, label %74, label %22
22:
icmp eq i32 %15, 2139095040
br i1 %23, label %24, label %45
24:
icmp eq i32 %3, 2139095040
select i1 %25, i32 1065353216, i32 0
bitcast i32 %26 to float
call float @llvm.copysign.f32(float %27, float %1)
insertelement <4 x float> poison, float %28, i64 0
icmp eq i32 %6, 2139095040
select i1 %30, i32 1065353216, i32 0
bitcast i32 %31 to float
call float @llvm.copysign.f32(float %32, float %4)
insertelement <4 x float> %29, float %33, i64 1
icmp eq i32 %10, 2139095040
select i1 %35, i32 1065353216, i32 0
bitcast i32 %36 to float
call float @llvm.copysign.f32(float %37, float %8)
insertelement <4 x float> %34, float %38, i64 2
icmp eq i32 %13, 2139095040
select i1 %40, i32 1065353216, i32 0
bitcast i32 %41 to float
call float @llvm.copysign.f32(float %42, float %11)
insertelement <4 x float> %39, float %43, i64 3
br label %57
45:
bitcast i32 %15 to float
call i32 @kp_ilogb_f32(float %46)
sub nsw i32 0, %47
call float @kp_ldexp_f32(float %1, i32 %48)
insertelement <4 x float> poison, float %49, i64 0
call float @kp_ldexp_f32(float %4, i32 %48)
insertelement <4 x float> %50, float %51, i64 1
call float @kp_ldexp_f32(float %8, i32 %48)
insertelement <4 x float> %52, float %53, i64 2
call float @kp_ldexp_f32(float %11, i32 %48)
insertelement <4 x float> %54, float %55, i64 3
br label %57
57:
phi <4 x float> [ %v, %0 ], [ %44, %24 ], [ %56, %45 ]
fmul <4 x float> %58, %58
fmul <4 x float> %58, %58
shufflevector <4 x float> %60, <4 x float> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>
fadd <4 x float> %59, %61
fmul <4 x float> %58, %58
shufflevector <4 x float> %63, <4 x float> poison, <4 x i32> <i32 2, i32 poison, i32 poison, i32 poison>
fadd <4 x float> %64, %62
fmul <4 x float> %58, %58
shufflevector <4 x float> %66, <4 x float> poison, <4 x i32> <i32 3, i32 poison, i32 poison, i32 poison>
fadd <4 x float> %67, %65
extractelement <4 x float> %68, i64 0
call float @_Z4sqrtf(float %69)
insertelement <4 x float> poison, float %70, i64 0
shufflevector <4 x float> %71, <4 x float> poison, <4 x i32> zeroinitializer
fdiv <4 x float> %58, %72
br label %74
74:
phi <4 x float> [ %73, %57 ], [ %v, %18 ], [ splat (float 0x7FF8000000000000), %20 ]
ret <4 x float> %75
}
;; kp_exp_tail_f32
define float @kp_exp_tail_f32(float %r) {
0:
fmul float %r, 0x3F2A2B28C0000000
fadd float %1, 0x3F56F1BC00000000
fmul float %r, %2
fadd float %3, 0x3F8110FBC0000000
fmul float %r, %4
fadd float %5, 0x3FA5552040000000
fmul float %r, %6
fadd float %7, 0x3FC5555560000000
fmul float %r, %8
fadd float %9, 0x3FE0000020000000
fmul float %r, %r
fmul float %11, %10
ret float %12
}
;; kp_exp_scaled_f32
declare float @_Z4rintf(float)
declare float @kp_exp_tail_f32(float)
declare float @kp_ldexp_f32(float, i32)
define float @kp_exp_scaled_f32(float %x, i32 %n) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ult i32 %2, 1157627904
br i1 %3, label %9, label %4
4:
icmp samesign ugt i32 %2, 2139095040
br i1 %5, label %36, label %6
6:
icmp sgt i32 %1, -1
select i1 %7, float 0x7FF0000000000000, float 0.000000e+00
br label %36
9:
icmp samesign ult i32 %2, 1056964608
br i1 %10, label %28, label %11
11:
fmul float %x, 0x3FF7154760000000
call float @_Z4rintf(float %12)
fptosi float %13 to i32
lshr i32 %1, 23
add nuw nsw i32 %15, 10
and i32 %1, 8388607
or disjoint i32 %17, 8388608
and i32 %16, 31
shl i32 %18, %19
sub i32 0, %20
icmp slt i32 %1, 0
select i1 %22, i32 %21, i32 %20
mul i32 %14, 1317922824
add i32 %24, %23
sitofp i32 %25 to float
fmul float %26, 0x3DF0000000000000
br label %28
28:
phi i32 [ 0, %9 ], [ %14, %11 ]
phi float [ %x, %9 ], [ %27, %11 ]
call float @kp_exp_tail_f32(float %30)
fadd float %30, %31
fadd float %32, 1.000000e+00
add nsw i32 %29, %n
call float @kp_ldexp_f32(float %33, i32 %34)
br label %36
36:
phi float [ %35, %28 ], [ %8, %6 ], [ %x, %4 ]
ret float %37
}
;; kp_exp_f32
declare float @kp_exp_scaled_f32(float, i32)
define float @kp_exp_f32(float %x) {
0:
call float @kp_exp_scaled_f32(float %x, i32 0)
ret float %1
}
;; kp_exp2_f32
declare float @_Z4rintf(float)
declare float @kp_exp_tail_f32(float)
declare float @kp_ldexp_f32(float, i32)
define float @kp_exp2_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ult i32 %2, 1157627904
br i1 %3, label %9, label %4
4:
icmp samesign ugt i32 %2, 2139095040
br i1 %5, label %18, label %6
6:
icmp sgt i32 %1, -1
select i1 %7, float 0x7FF0000000000000, float 0.000000e+00
br label %18
9:
call float @_Z4rintf(float %x)
fsub float %x, %10
fmul float %11, 0x3FE62E4300000000
call float @kp_exp_tail_f32(float %12)
fadd float %13, %12
fadd float %14, 1.000000e+00
fptosi float %10 to i32
call float @kp_ldexp_f32(float %15, i32 %16)
br label %18
18:
phi float [ %17, %9 ], [ %8, %6 ], [ %x, %4 ]
ret float %19
}
;; kp_expm1_f32
declare float @kp_exp_f32(float)
declare float @_Z4rintf(float)
declare float @kp_exp_tail_f32(float)
declare float @llvm.copysign.f32(float, float)
define float @kp_expm1_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ult i32 %2, 1109393408
br i1 %3, label %10, label %4
4:
icmp sgt i32 %1, -1
icmp samesign ugt i32 %2, 2139095040
select i1 %5, i1 true, i1 %6
br i1 %7, label %8, label %44
8:
call float @kp_exp_f32(float %x)
br label %44
10:
icmp samesign ult i32 %2, 1056964608
br i1 %11, label %32, label %12
12:
fmul float %x, 0x3FF7154760000000
call float @_Z4rintf(float %13)
fptosi float %14 to i32
lshr i32 %1, 23
add nuw nsw i32 %16, 10
and i32 %1, 8388607
or disjoint i32 %18, 8388608
and i32 %17, 31
shl i32 %19, %20
sub i32 0, %21
icmp slt i32 %1, 0
select i1 %23, i32 %22, i32 %21
mul i32 %15, 1317922824
add i32 %25, %24
sitofp i32 %26 to float
fmul float %27, 0x3DF0000000000000
shl i32 %15, 23
add i32 %29, 1065353216
bitcast i32 %30 to float
br label %32
32:
phi float [ 1.000000e+00, %10 ], [ %31, %12 ]
phi float [ %x, %10 ], [ %28, %12 ]
call float @kp_exp_tail_f32(float %34)
fadd float %34, %35
fmul float %33, %36
fadd float %33, -1.000000e+00
fadd float %38, %37
bitcast float %39 to i32
and i32 %40, 2147483647
bitcast i32 %41 to float
call float @llvm.copysign.f32(float %42, float %x)
br label %44
44:
phi float [ %43, %32 ], [ %9, %8 ], [ -1.000000e+00, %4 ]
ret float %45
}
;; kp_exp2_wide_f32
declare i32 @_Z6mul_hijj(i32, i32)
declare float @kp_exp_tail_f32(float)
declare i32 @kp_pack_f32(i32, i32)
define float @kp_exp2_wide_f32(i32 %significand, i32 %exponent, i32 %negative) {
0:
add nsw i32 %exponent, 32
icmp sgt i32 %exponent, -21
br i1 %2, label %3, label %6
3:
icmp eq i32 %negative, 0
select i1 %4, float 0x7FF0000000000000, float 0.000000e+00
br label %45
6:
icmp samesign ult i32 %exponent, -63
br i1 %7, label %45, label %8
8:
icmp samesign ugt i32 %exponent, -32
sub nsw i32 0, %exponent
and i32 %10, 31
lshr i32 %significand, %11
select i1 %9, i32 %12, i32 0
shl i32 %significand, %1
sub nuw nsw i32 -32, %exponent
lshr i32 %significand, %15
select i1 %9, i32 %14, i32 %16
icmp eq i32 %negative, 0
br i1 %18, label %25, label %19
19:
xor i32 %13, -1
icmp eq i32 %17, 0
zext i1 %21 to i32
add nsw i32 %22, %20
sub i32 0, %17
br label %25
25:
phi i32 [ %23, %19 ], [ %13, %8 ]
phi i32 [ %24, %19 ], [ %17, %8 ]
call i32 @_Z6mul_hijj(i32 %27, i32 -1317922824)
icmp slt i32 %27, 0
add i32 %28, 1317922824
lshr i32 %27, 31
select i1 %29, i32 %30, i32 %28
sitofp i32 %32 to float
fmul float %33, 0x3DF0000000000000
call float @kp_exp_tail_f32(float %34)
fmul float %35, 0x41E0000000000000
fptoui float %36 to i32
ashr i32 %32, 1
xor i32 %38, -2147483648
add i32 %39, %37
add i32 %26, -31
add i32 %41, %31
call i32 @kp_pack_f32(i32 %40, i32 %42)
bitcast i32 %43 to float
br label %45
45:
phi float [ %44, %25 ], [ %5, %3 ], [ 1.000000e+00, %6 ]
ret float %46
}
;; kp_exp10_f32
declare i32 @_Z3clzj(i32)
declare i32 @_Z6mul_hijj(i32, i32)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare float @kp_exp2_wide_f32(i32, i32, i32)
define float @kp_exp10_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
add nsw i32 %2, -2139095040
icmp ult i32 %3, -2139095039
br i1 %4, label %5, label %12
5:
icmp eq i32 %2, 0
br i1 %6, label %36, label %7
7:
icmp samesign ugt i32 %2, 2139095040
br i1 %8, label %36, label %9
9:
icmp sgt i32 %1, -1
select i1 %10, float 0x7FF0000000000000, float 0.000000e+00
br label %36
12:
lshr i32 %2, 23
icmp eq i32 %13, 0
br i1 %14, label %15, label %20
15:
call i32 @_Z3clzj(i32 %2)
and i32 %16, 31
shl i32 %2, %17
sub nsw i32 -149, %16
br label %24
20:
shl i32 %1, 8
or i32 %21, -2147483648
add nsw i32 %13, -158
br label %24
24:
phi i32 [ %19, %15 ], [ %23, %20 ]
phi i32 [ %18, %15 ], [ %22, %20 ]
mul i32 %26, -728074164
call i32 @_Z6mul_hijj(i32 %26, i32 -728074164)
icmp sgt i32 %28, -1
call i32 @llvm.fshl.i32(i32 %28, i32 %27, i32 1)
select i1 %29, i32 %30, i32 %28
select i1 %29, i32 1, i32 2
add nsw i32 %32, %25
lshr i32 %1, 31
call float @kp_exp2_wide_f32(i32 %31, i32 %33, i32 %34)
br label %36
36:
phi float [ %35, %24 ], [ 1.000000e+00, %5 ], [ %11, %9 ], [ %x, %7 ]
ret float %37
}
;; kp_log_tail_f32
define float @kp_log_tail_f32(float %f) {
0:
fadd float %f, 2.000000e+00
fdiv float %f, %1
fmul float %2, %2
fmul float %3, 0x3FD36FAD80000000
fadd float %4, 0x3FD9929AE0000000
fmul float %3, %5
fadd float %6, 0x3FE5555B60000000
fmul float %3, %7
fsub float %8, %f
fmul float %2, %9
ret float %10
}
;; kp_log_f32
declare i32 @_Z3clzj(i32)
declare float @kp_log_tail_f32(float)
define float @kp_log_f32(float %x) {
0:
bitcast float %x to i32
add i32 %1, -1
icmp ult i32 %2, 2139095039
br i1 %3, label %10, label %4
4:
and i32 %1, 2147483647
icmp eq i32 %5, 0
br i1 %6, label %40, label %7
7:
icmp sgt i32 %1, -1
select i1 %8, float %x, float 0x7FF8000000000000
br label %40
10:
lshr i32 %1, 23
icmp eq i32 %11, 0
br i1 %12, label %13, label %18
13:
call i32 @_Z3clzj(i32 %1)
and i32 %14, 31
shl i32 %1, %15
sub nsw i32 -149, %14
br label %22
18:
shl i32 %1, 8
or i32 %19, -2147483648
add nsw i32 %11, -158
br label %22
22:
phi i32 [ %16, %13 ], [ %20, %18 ]
phi i32 [ %17, %13 ], [ %21, %18 ]
icmp ugt i32 %23, -1257966796
zext i1 %25 to i32
add nsw i32 %24, 31
add nsw i32 %27, %26
select i1 %25, i32 1056964608, i32 1065353216
lshr i32 %23, 8
and i32 %30, 8388607
or disjoint i32 %29, %31
bitcast i32 %32 to float
fadd float %33, -1.000000e+00
sitofp i32 %28 to float
fmul float %35, 0x3FE62E4300000000
call float @kp_log_tail_f32(float %34)
fadd float %37, %34
fadd float %36, %38
br label %40
40:
phi float [ %39, %22 ], [ %9, %7 ], [ 0xFFF0000000000000, %4 ]
ret float %41
}
;; kp_log2_f32
declare i32 @_Z3clzj(i32)
declare float @kp_log_tail_f32(float)
define float @kp_log2_f32(float %x) {
0:
bitcast float %x to i32
add i32 %1, -1
icmp ult i32 %2, 2139095039
br i1 %3, label %10, label %4
4:
and i32 %1, 2147483647
icmp eq i32 %5, 0
br i1 %6, label %42, label %7
7:
icmp sgt i32 %1, -1
select i1 %8, float %x, float 0x7FF8000000000000
br label %42
10:
lshr i32 %1, 23
icmp eq i32 %11, 0
br i1 %12, label %13, label %18
13:
call i32 @_Z3clzj(i32 %1)
and i32 %14, 31
shl i32 %1, %15
sub nsw i32 -149, %14
br label %22
18:
shl i32 %1, 8
or i32 %19, -2147483648
add nsw i32 %11, -158
br label %22
22:
phi i32 [ %16, %13 ], [ %20, %18 ]
phi i32 [ %17, %13 ], [ %21, %18 ]
icmp ugt i32 %23, -1257966796
zext i1 %25 to i32
add nsw i32 %24, 31
add nsw i32 %27, %26
select i1 %25, i32 1056964608, i32 1065353216
lshr i32 %23, 8
and i32 %30, 8388607
or disjoint i32 %29, %31
bitcast i32 %32 to float
fadd float %33, -1.000000e+00
sitofp i32 %28 to float
fmul float %34, 0x3FDC551DA0000000
call float @kp_log_tail_f32(float %34)
fmul float %37, 0x3FF7154760000000
fadd float %38, %36
fadd float %34, %39
fadd float %40, %35
br label %42
42:
phi float [ %41, %22 ], [ %9, %7 ], [ 0xFFF0000000000000, %4 ]
ret float %43
}
;; kp_log1p_f32
declare float @kp_log_f32(float)
declare float @kp_log_tail_f32(float)
declare float @llvm.copysign.f32(float, float)
define float @kp_log1p_f32(float %x) {
0:
bitcast float %x to i32
icmp eq i32 %1, -1082130432
br i1 %2, label %38, label %3
3:
icmp sgt i32 %1, -1
and i32 %1, 2147483647
select i1 %4, i32 1266679808, i32 1065353216
icmp samesign ult i32 %5, %6
br i1 %7, label %10, label %8
8:
call float @kp_log_f32(float %x)
br label %38
10:
fadd float %x, 1.000000e+00
bitcast float %11 to i32
add i32 %12, 4194304
lshr i32 %13, 23
and i32 %14, 255
add nsw i32 %15, -127
shl nuw nsw i32 %15, 23
sub nsw i32 2130706432, %17
bitcast i32 %18 to float
fmul float %x, %19
fadd float %19, -1.000000e+00
shl nuw i32 %15, 24
and i32 %22, -2147483648
bitcast float %21 to i32
and i32 %24, 2147483647
or disjoint i32 %25, %23
bitcast i32 %26 to float
fadd float %20, %27
sitofp i32 %16 to float
fmul float %29, 0x3FE62E4300000000
call float @kp_log_tail_f32(float %28)
fadd float %28, %31
fadd float %30, %32
bitcast float %33 to i32
and i32 %34, 2147483647
bitcast i32 %35 to float
call float @llvm.copysign.f32(float %36, float %x)
br label %38
38:
phi float [ %9, %8 ], [ %37, %10 ], [ 0xFFF0000000000000, %0 ]
ret float %39
}
;; kp_log2_wide_f32
declare i32 @_Z3clzj(i32)
declare i32 @llvm.abs.i32(i32, i1 immarg)
declare i32 @_Z6mul_hijj(i32, i32)
declare i32 @llvm.fshl.i32(i32, i32, i32)
define <2 x i32> @kp_log2_wide_f32(float %x) {
0:
bitcast float %x to i32
lshr i32 %1, 23
and i32 %2, 255
icmp eq i32 %3, 0
br i1 %4, label %5, label %10
5:
call i32 @_Z3clzj(i32 %1)
and i32 %6, 31
shl i32 %1, %7
sub nsw i32 -149, %6
br label %14
10:
shl i32 %1, 8
or i32 %11, -2147483648
add nsw i32 %3, -158
br label %14
14:
phi i32 [ %8, %5 ], [ %12, %10 ]
phi i32 [ %9, %5 ], [ %13, %10 ]
icmp ugt i32 %15, -1257966796
zext i1 %17 to i32
add nsw i32 %16, 31
add nsw i32 %19, %18
select i1 %17, i32 1056964608, i32 1065353216
lshr i32 %15, 8
and i32 %22, 8388607
or disjoint i32 %21, %23
call i32 @llvm.abs.i32(i32 %20, i1 true)
call i32 @_Z3clzj(i32 %25)
and i32 %26, 31
shl i32 %25, %27
sub nsw i32 0, %26
icmp eq i32 %24, 1065353216
br i1 %30, label %129, label %31
31:
lshr exact i32 %21, 23
or i32 %22, 8388608
and i32 %32, 1
shl nuw nsw i32 %33, %34
icmp samesign ugt i32 %35, 16777216
add nsw i32 %35, -16777216
sub nuw nsw i32 16777216, %35
select i1 %36, i32 %37, i32 %38
call i32 @_Z3clzj(i32 %39)
and i32 %40, 31
shl i32 %39, %41
add nuw nsw i32 %35, 16777216
call i32 @_Z3clzj(i32 %43)
and i32 %44, 31
shl i32 %43, %45
icmp ult i32 %42, %46
xor i1 %47, true
zext i1 %48 to i32
lshr i32 %42, %49
lshr i32 %46, 1
lshr i32 %46, 2
uitofp nneg i32 %52 to float
fdiv float 0x3FEFFFFE00000000, %53
lshr i32 %50, 1
uitofp nneg i32 %55 to float
fmul float %54, 2.621440e+05
fmul float %57, %56
fptoui float %58 to i32
shl i32 %50, 18
mul i32 %51, %59
sub i32 %60, %61
lshr i32 %62, 1
uitofp nneg i32 %63 to float
fmul float %54, 8.192000e+03
fmul float %65, %64
fptoui float %66 to i32
shl i32 %62, 13
mul i32 %51, %67
sub i32 %68, %69
shl i32 %59, 13
add i32 %71, %67
sext i1 %47 to i32
icmp uge i32 %70, %51
zext i1 %74 to i32
add i32 %72, %75
select i1 %74, i32 %51, i32 0
icmp ne i32 %70, %77
zext i1 %78 to i32
or i32 %76, %79
sub nsw i32 %44, %40
add i32 %81, %73
shl i32 %82, 1
icmp sgt i32 %83, -34
br i1 %84, label %85, label %90
85:
sub nsw i32 30, %83
call i32 @_Z6mul_hijj(i32 %80, i32 %80)
and i32 %86, 30
lshr i32 %87, %88
br label %90
90:
phi i32 [ %89, %85 ], [ 0, %31 ]
sitofp i32 %91 to float
fmul float %92, 0x3DF0000000000000
fmul float %93, 0x3FD202D820000000
fadd float %94, 0x3FD47B4AE0000000
fmul float %93, %95
fadd float %96, 0x3FDA619460000000
fmul float %93, %97
fadd float %98, 0x3FE2776C40000000
fmul float %93, %99
fmul float %100, 0x41D0000000000000
fptoui float %101 to i32
add i32 %102, 1032721336
call i32 @_Z6mul_hijj(i32 %91, i32 %103)
add i32 %104, -1196803287
mul i32 %105, %80
call i32 @_Z6mul_hijj(i32 %80, i32 %105)
icmp sgt i32 %107, -1
call i32 @llvm.fshl.i32(i32 %107, i32 %106, i32 1)
select i1 %108, i32 -30, i32 -29
add nsw i32 %110, %82
select i1 %108, i32 %109, i32 %107
icmp eq i32 %20, 0
br i1 %113, label %129, label %114
114:
icmp sgt i32 %20, -1
xor i1 %17, %115
sub nsw i32 %29, %111
icmp slt i32 %117, 32
and i32 %117, 31
lshr i32 %112, %119
select i1 %118, i32 %120, i32 0
sub i32 0, %121
select i1 %116, i32 %121, i32 %122
add i32 %123, %28
call i32 @_Z3clzj(i32 %124)
and i32 %125, 31
shl i32 %124, %126
sub nsw i32 %29, %125
br label %129
129:
phi i32 [ %29, %14 ], [ %128, %114 ], [ %111, %90 ]
phi i32 [ %28, %14 ], [ %127, %114 ], [ %112, %90 ]
insertelement <2 x i32> poison, i32 %131, i64 0
insertelement <2 x i32> %132, i32 %130, i64 1
ret <2 x i32> %133
}
;; kp_log10_f32
declare <2 x i32> @kp_log2_wide_f32(float)
declare i32 @_Z6mul_hijj(i32, i32)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @kp_pack_f32(i32, i32)
define float @kp_log10_f32(float %x) {
0:
bitcast float %x to i32
add i32 %1, -1
icmp ult i32 %2, 2139095039
br i1 %3, label %10, label %4
4:
and i32 %1, 2147483647
icmp eq i32 %5, 0
br i1 %6, label %28, label %7
7:
icmp sgt i32 %1, -1
select i1 %8, float %x, float 0x7FF8000000000000
br label %28
10:
icmp eq i32 %1, 1065353216
br i1 %11, label %28, label %12
12:
call <2 x i32> @kp_log2_wide_f32(float %x)
extractelement <2 x i32> %13, i64 0
extractelement <2 x i32> %13, i64 1
mul i32 %14, -1709139323
call i32 @_Z6mul_hijj(i32 %14, i32 -1709139323)
icmp sgt i32 %17, -1
call i32 @llvm.fshl.i32(i32 %17, i32 %16, i32 1)
select i1 %18, i32 %19, i32 %17
select i1 %18, i32 -2, i32 -1
add nsw i32 %21, %15
call i32 @kp_pack_f32(i32 %20, i32 %22)
icmp samesign ult i32 %1, 1065353216
select i1 %24, i32 -2147483648, i32 0
xor i32 %23, %25
bitcast i32 %26 to float
br label %28
28:
phi float [ 0.000000e+00, %10 ], [ %27, %12 ], [ %9, %7 ], [ 0xFFF0000000000000, %4 ]
ret float %29
}
;; kp_raise_f32
declare <2 x i32> @kp_log2_wide_f32(float)
declare i32 @_Z6mul_hijj(i32, i32)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare float @kp_exp2_wide_f32(i32, i32, i32)
define float @kp_raise_f32(float %x, i32 %significand, i32 %exponent, i32 %negative) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
bitcast i32 %2 to float
icmp samesign ugt i32 %2, 2139095040
br i1 %4, label %35, label %5
5:
icmp eq i32 %significand, -2147483648
icmp eq i32 %exponent, -31
and i1 %6, %7
icmp eq i32 %negative, 0
and i1 %8, %9
icmp eq i32 %2, 1065353216
or i1 %11, %10
br i1 %12, label %35, label %13
13:
icmp samesign ult i32 %2, 1065353216
zext i1 %14 to i32
icmp ne i32 %negative, %15
add nsw i32 %2, -2139095040
icmp ult i32 %17, -2139095039
br i1 %18, label %19, label %21
19:
select i1 %16, float 0.000000e+00, float 0x7FF0000000000000
br label %35
21:
call <2 x i32> @kp_log2_wide_f32(float %3)
extractelement <2 x i32> %22, i64 0
extractelement <2 x i32> %22, i64 1
mul i32 %23, %significand
call i32 @_Z6mul_hijj(i32 %23, i32 %significand)
add nsw i32 %24, %exponent
icmp sgt i32 %26, -1
call i32 @llvm.fshl.i32(i32 %26, i32 %25, i32 1)
select i1 %28, i32 %29, i32 %26
select i1 %28, i32 31, i32 32
add nsw i32 %27, %31
zext i1 %16 to i32
call float @kp_exp2_wide_f32(i32 %30, i32 %32, i32 %33)
br label %35
35:
phi float [ %3, %0 ], [ %3, %5 ], [ %34, %21 ], [ %20, %19 ]
ret float %36
}
;; kp_pow_f32
declare i32 @_Z3clzj(i32)
declare float @kp_raise_f32(float, i32, i32, i32)
define float @kp_pow_f32(float %x, float %y) {
0:
bitcast float %y to i32
icmp eq i32 %1, 1073741824
br i1 %2, label %3, label %10
3:
bitcast float %x to i32
and i32 %4, 2139095040
add nsw i32 %5, -713031680
icmp ult i32 %6, 704643072
br i1 %7, label %8, label %16
8:
fmul float %x, %x
br label %73
10:
and i32 %1, 2147483647
icmp eq i32 %11, 0
br i1 %12, label %73, label %13
13:
bitcast float %x to i32
icmp eq i32 %14, 1065353216
br i1 %15, label %73, label %18
16:
icmp eq i32 %4, 1065353216
br i1 %17, label %73, label %20
18:
icmp samesign ugt i32 %11, 2139095040
br i1 %19, label %73, label %20
20:
phi i32 [ %14, %18 ], [ %4, %16 ]
phi i32 [ %11, %18 ], [ 1073741824, %16 ]
and i32 %21, -2147483648
icmp eq i32 %23, 0
br i1 %24, label %41, label %25
25:
and i32 %21, 2147483647
add nsw i32 %26, -2139095040
icmp ult i32 %27, -2139095039
br i1 %28, label %41, label %29
29:
lshr i32 %1, 23
and i32 %30, 255
add nsw i32 %31, -127
icmp samesign ult i32 %31, 127
br i1 %33, label %73, label %34
34:
icmp samesign ult i32 %31, 159
br i1 %35, label %36, label %41
36:
shl i32 %1, 8
lshr i32 2147483392, %32
and i32 %38, %37
icmp eq i32 %39, 0
br i1 %40, label %41, label %73
41:
lshr i32 %22, 23
icmp eq i32 %42, 0
br i1 %43, label %44, label %49
44:
call i32 @_Z3clzj(i32 %22)
and i32 %45, 31
shl i32 %22, %46
sub nsw i32 -149, %45
br label %53
49:
shl i32 %22, 8
or i32 %50, -2147483648
add nsw i32 %42, -158
br label %53
53:
phi i32 [ %48, %44 ], [ %52, %49 ]
phi i32 [ %47, %44 ], [ %51, %49 ]
lshr i32 %1, 23
and i32 %56, 255
add nsw i32 %57, -127
icmp ult i32 %58, 32
br i1 %59, label %60, label %66
60:
shl i32 %1, 8
or i32 %61, -2147483648
shl i32 %62, %58
icmp eq i32 %63, -2147483648
select i1 %64, i32 %23, i32 0
br label %66
66:
phi i32 [ 0, %53 ], [ %65, %60 ]
lshr i32 %1, 31
call float @kp_raise_f32(float %x, i32 %55, i32 %54, i32 %68)
bitcast float %69 to i32
xor i32 %67, %70
bitcast i32 %71 to float
br label %73
73:
phi float [ %9, %8 ], [ %72, %66 ], [ 1.000000e+00, %10 ], [ 1.000000e+00, %13 ], [ 0x7FF8000000000000, %18 ], [ 0x7FF8000000000000, %36 ], [ 0x7FF8000000000000, %29 ], [ 1.000000e+00, %16 ]
ret float %74
}
;; kp_powr_f32
declare float @kp_pow_f32(float, float)
define float @kp_powr_f32(float %x, float %y) {
0:
bitcast float %y to i32
and i32 %1, 2147483647
icmp eq i32 %2, 0
bitcast float %x to i32
icmp ugt i32 %4, -2147483648
br i1 %3, label %6, label %11
6:
and i32 %4, 2147483647
add nsw i32 %7, -2139095040
icmp ult i32 %8, -2139095039
or i1 %9, %5
br i1 %10, label %20, label %16
11:
icmp eq i32 %4, 1065353216
icmp samesign ugt i32 %2, 2139095039
select i1 %12, i1 %13, i1 false
or i1 %14, %5
br i1 %15, label %20, label %16
16:
and i32 %4, 2147483647
bitcast i32 %17 to float
call float @kp_pow_f32(float %18, float %y)
br label %20
20:
phi float [ %19, %16 ], [ 0x7FF8000000000000, %6 ], [ 0x7FF8000000000000, %11 ]
ret float %21
}
;; kp_pown_f32
declare i32 @llvm.abs.i32(i32, i1 immarg)
declare i32 @_Z3clzj(i32)
declare float @kp_raise_f32(float, i32, i32, i32)
define float @kp_pown_f32(float %x, i32 %n) {
0:
icmp eq i32 %n, 0
br i1 %1, label %18, label %2
2:
call i32 @llvm.abs.i32(i32 %n, i1 false)
call i32 @_Z3clzj(i32 %3)
and i32 %4, 31
shl i32 %3, %5
sub nsw i32 0, %4
and i32 %n, 1
icmp eq i32 %8, 0
lshr i32 %n, 31
call float @kp_raise_f32(float %x, i32 %6, i32 %7, i32 %10)
bitcast float %x to i32
and i32 %12, -2147483648
select i1 %9, i32 0, i32 %13
bitcast float %11 to i32
xor i32 %14, %15
bitcast i32 %16 to float
br label %18
18:
phi float [ %17, %2 ], [ 1.000000e+00, %0 ]
ret float %19
}
;; kp_rootn_f32
declare i32 @llvm.abs.i32(i32, i1 immarg)
declare i32 @_Z3clzj(i32)
declare float @kp_raise_f32(float, i32, i32, i32)
define float @kp_rootn_f32(float %x, i32 %n) {
0:
icmp eq i32 %n, 0
br i1 %1, label %54, label %2
2:
bitcast float %x to i32
icmp ugt i32 %3, -2147483648
and i32 %n, 1
icmp eq i32 %5, 0
and i1 %4, %6
br i1 %7, label %54, label %8
8:
call i32 @llvm.abs.i32(i32 %n, i1 false)
call i32 @_Z3clzj(i32 %9)
and i32 %10, 31
shl i32 %9, %11
icmp ugt i32 %12, -2147483648
xor i1 %13, true
zext i1 %14 to i32
lshr i32 %12, 1
lshr i32 %12, 2
uitofp nneg i32 %17 to float
fdiv float 0x3FEFFFFE00000000, %18
lshr exact i32 1073741824, %15
uitofp nneg i32 %20 to float
fmul float %19, 2.621440e+05
fmul float %22, %21
fptoui float %23 to i32
mul i32 %16, %24
sub i32 0, %25
lshr i32 %26, 1
uitofp nneg i32 %27 to float
fmul float %19, 8.192000e+03
fmul float %29, %28
fptoui float %30 to i32
shl i32 %26, 13
mul i32 %16, %31
sub i32 %32, %33
shl i32 %24, 13
add i32 %35, %31
sext i1 %13 to i32
icmp uge i32 %34, %16
zext i1 %38 to i32
add i32 %36, %39
select i1 %38, i32 %16, i32 0
icmp ne i32 %34, %41
zext i1 %42 to i32
or i32 %40, %43
add i32 %10, -62
add i32 %45, %37
lshr i32 %n, 31
call float @kp_raise_f32(float %x, i32 %44, i32 %46, i32 %47)
and i32 %3, -2147483648
select i1 %6, i32 0, i32 %49
bitcast float %48 to i32
xor i32 %50, %51
bitcast i32 %52 to float
br label %54
54:
phi float [ %53, %8 ], [ 0x7FF8000000000000, %2 ], [ 0x7FF8000000000000, %0 ]
ret float %55
}
;; kp_cbrt_f32
declare i32 @_Z3clzj(i32)
define float @kp_cbrt_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
add nsw i32 %2, -2139095040
icmp ult i32 %3, -2139095039
br i1 %4, label %53, label %5
5:
lshr i32 %2, 23
icmp eq i32 %6, 0
br i1 %7, label %8, label %13
8:
call i32 @_Z3clzj(i32 %2)
and i32 %9, 31
shl i32 %2, %10
sub nsw i32 -149, %9
br label %16
13:
shl i32 %1, 8
add nsw i32 %6, -158
br label %16
16:
phi i32 [ %12, %8 ], [ %15, %13 ]
phi i32 [ %11, %8 ], [ %14, %13 ]
add nsw i32 %17, 412
freeze i32 %19
udiv i32 %20, 3
mul i32 %21, 3
sub i32 %20, %22
shl nuw nsw i32 %23, 23
add nuw nsw i32 %24, 1065353216
lshr i32 %18, 8
and i32 %26, 8388607
or disjoint i32 %25, %27
bitcast i32 %28 to float
add nsw i32 %28, -1065353216
udiv i32 %30, 384
shl nuw nsw i32 %31, 7
add nuw nsw i32 %32, 1065353216
bitcast i32 %33 to float
br label %43
35:
and i32 %1, -2147483648
bitcast float %50 to i32
shl i32 %21, 23
add i32 %38, -1065353216
add i32 %39, %37
or i32 %40, %36
bitcast i32 %41 to float
br label %53
43:
phi i32 [ 0, %16 ], [ %51, %43 ]
phi float [ %34, %16 ], [ %50, %43 ]
fmul float %45, %45
fdiv float %29, %46
fsub float %47, %45
fmul float %48, 0x3FD5555560000000
fadd float %45, %49
add nuw nsw i32 %44, 1
icmp samesign ult i32 %44, 2
br i1 %52, label %43, label %35
53:
phi float [ %42, %35 ], [ %x, %0 ]
ret float %54
}
;; kp_reduce_radians_f32
@kp_two_over_pi_f32 = external addrspace(2) constant [8 x i32]
declare i32 @_Z6mul_hijj(i32, i32)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @_Z3clzj(i32)
declare i32 @kp_pack_f32(i32, i32)
declare float @_Z4rintf(float)
define <2 x i32> @kp_reduce_radians_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ult i32 %2, 1061752795
br i1 %3, label %4, label %6
4:
insertelement <2 x i32> <i32 poison, i32 0>, i32 %1, i64 0
br label %114
6:
icmp samesign ult i32 %2, 1191182336
br i1 %7, label %84, label %8
8:
and i32 %1, 8388607
or disjoint i32 %9, 8388608
lshr i32 %1, 23
and i32 %11, 255
add nsw i32 %12, -120
add nsw i32 %12, -88
lshr i32 %14, 5
getelementptr inbounds nuw i32, ptr addrspace(2) @kp_two_over_pi_f32, i32 %15
load i32, ptr addrspace(2) %16, align 4
and i32 %14, 31
shl i32 %17, %18
getelementptr inbounds nuw i8, ptr addrspace(2) %16, i32 4
load i32, ptr addrspace(2) %20, align 4
lshr i32 %21, 1
xor i32 %18, 31
lshr i32 %22, %23
or i32 %24, %19
mul i32 %25, %10
call i32 @_Z6mul_hijj(i32 %10, i32 %25)
add nsw i32 %12, -56
lshr i32 %28, 5
getelementptr inbounds nuw i32, ptr addrspace(2) @kp_two_over_pi_f32, i32 %29
load i32, ptr addrspace(2) %30, align 4
and i32 %28, 31
shl i32 %31, %32
getelementptr inbounds nuw i8, ptr addrspace(2) %30, i32 4
load i32, ptr addrspace(2) %34, align 4
lshr i32 %35, 1
xor i32 %32, 31
lshr i32 %36, %37
or i32 %38, %33
call i32 @_Z6mul_hijj(i32 %10, i32 %39)
add i32 %26, %40
lshr i32 %13, 5
getelementptr inbounds nuw i32, ptr addrspace(2) @kp_two_over_pi_f32, i32 %42
load i32, ptr addrspace(2) %43, align 4
and i32 %13, 31
shl i32 %44, %45
getelementptr inbounds nuw i8, ptr addrspace(2) %43, i32 4
load i32, ptr addrspace(2) %47, align 4
lshr i32 %48, 1
xor i32 %45, 31
lshr i32 %49, %50
or i32 %51, %46
mul i32 %52, %10
icmp ult i32 %41, %26
zext i1 %54 to i32
add i32 %27, %55
add i32 %56, %53
call i32 @llvm.fshl.i32(i32 %57, i32 %41, i32 2)
shl i32 %41, 2
and i32 %58, -2147483648
ashr i32 %58, 31
xor i32 %58, %61
xor i32 %59, %61
add i32 %57, 536870912
lshr i32 %64, 30
call i32 @_Z3clzj(i32 %62)
and i32 %66, 31
shl i32 %62, %67
lshr i32 %63, 1
xor i32 %67, 31
lshr i32 %69, %70
or i32 %71, %68
mul i32 %72, -921707870
call i32 @_Z6mul_hijj(i32 %72, i32 -921707870)
icmp sgt i32 %74, -1
call i32 @llvm.fshl.i32(i32 %74, i32 %73, i32 1)
select i1 %75, i32 %76, i32 %74
select i1 %75, i32 -32, i32 -31
sub i32 %78, %66
call i32 @kp_pack_f32(i32 %77, i32 %79)
xor i32 %60, %80
insertelement <2 x i32> poison, i32 %81, i64 0
insertelement <2 x i32> %82, i32 %65, i64 1
br label %114
84:
fmul float %x, 0x3FE45F3060000000
call float @_Z4rintf(float %85)
fptoui float %86 to i32
mul i32 %87, 8552
lshr i32 %1, 23
add nuw nsw i32 %89, 9
and i32 %1, 8388607
or disjoint i32 %91, 8388608
and i32 %90, 31
shl i32 %92, %93
sub i32 0, %94
icmp slt i32 %1, 0
select i1 %96, i32 %95, i32 %94
mul i32 %87, 921707870
add i32 %98, %97
lshr i32 %88, 16
sub i32 %99, %100
mul i32 %87, 560463872
lshr exact i32 %102, 16
uitofp nneg i32 %103 to float
fmul float %104, 0x3EF0000000000000
fmul float %86, 0x3EE84698A0000000
fadd float %106, %105
sitofp i32 %101 to float
fsub float %108, %107
fmul float %109, 0x3E00000000000000
insertelement <2 x float> poison, float %110, i64 0
bitcast <2 x float> %111 to <2 x i32>
insertelement <2 x i32> %112, i32 %87, i64 1
br label %114
114:
phi <2 x i32> [ %5, %4 ], [ %113, %84 ], [ %83, %8 ]
ret <2 x i32> %115
}
;; kp_reduce_half_turns_f32
declare float @_Z4rintf(float)
define <2 x i32> @kp_reduce_half_turns_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ult i32 %2, 1266679808
br i1 %3, label %4, label %15
4:
bitcast i32 %2 to float
fmul float %5, 2.000000e+00
call float @_Z4rintf(float %6)
fmul float %7, 5.000000e-01
fsub float %5, %8
fmul float %9, 0x400921FB60000000
fptoui float %7 to i32
insertelement <2 x float> poison, float %10, i64 0
bitcast <2 x float> %12 to <2 x i32>
insertelement <2 x i32> %13, i32 %11, i64 1
br label %15
15:
phi <2 x i32> [ %14, %4 ], [ zeroinitializer, %0 ]
ret <2 x i32> %16
}
;; kp_sine_in_quadrant_f32
define float @kp_sine_in_quadrant_f32(float %r, i32 %quadrant) {
0:
fmul float %r, %r
and i32 %quadrant, 1
icmp eq i32 %2, 0
br i1 %3, label %18, label %4
4:
fmul float %1, 0x3EF99D83C0000000
fadd float %5, 0xBF56C0C080000000
fmul float %1, %6
fadd float %7, 0x3FA55554A0000000
fmul float %1, %8
fadd float %9, -5.000000e-01
fmul float %1, %10
fadd float %11, 1.000000e+00
shl i32 %quadrant, 30
and i32 %13, -2147483648
bitcast float %12 to i32
xor i32 %14, %15
bitcast i32 %16 to float
br label %34
18:
bitcast float %r to i32
and i32 %19, 2147483647
icmp eq i32 %20, 0
br i1 %21, label %34, label %22
22:
fmul float %1, 0xBF299122A0000000
fadd float %23, 0x3F81106B40000000
fmul float %1, %24
fadd float %25, 0xBFC5555440000000
fmul float %1, %26
fmul float %r, %27
fadd float %r, %28
shl i32 %quadrant, 30
bitcast float %29 to i32
xor i32 %30, %31
bitcast i32 %32 to float
br label %34
34:
phi float [ %17, %4 ], [ %33, %22 ], [ 0.000000e+00, %18 ]
ret float %35
}
;; kp_tangent_in_quadrant_f32
define float @kp_tangent_in_quadrant_f32(float %r, i32 %quadrant) {
0:
bitcast float %r to i32
and i32 %1, 2147483647
icmp eq i32 %2, 0
br i1 %3, label %4, label %12
4:
shl i32 %quadrant, 30
and i32 %5, -2147483648
and i32 %quadrant, 1
icmp eq i32 %7, 0
select i1 %8, i32 0, i32 2139095040
or disjoint i32 %9, %6
bitcast i32 %10 to float
br label %33
12:
fmul float %r, %r
fmul float %13, 0x3F72E85520000000
fadd float %14, 0xBF3A3BA0C0000000
fmul float %13, %15
fadd float %16, 0x3F86FD9EA0000000
fmul float %13, %17
fadd float %18, 0x3F95A30560000000
fmul float %13, %19
fadd float %20, 0x3FABB1B020000000
fmul float %13, %21
fadd float %22, 0x3FC110C1E0000000
fmul float %13, %23
fadd float %24, 0x3FD5555660000000
fmul float %13, %25
fmul float %r, %26
fadd float %r, %27
and i32 %quadrant, 1
icmp eq i32 %29, 0
fdiv float -1.000000e+00, %28
select i1 %30, float %28, float %31
br label %33
33:
phi float [ %11, %4 ], [ %32, %12 ]
ret float %34
}
;; kp_sin_f32
declare <2 x i32> @kp_reduce_radians_f32(float)
declare float @kp_sine_in_quadrant_f32(float, i32)
define float @kp_sin_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ult i32 %2, 2139095040
br i1 %3, label %4, label %15
4:
bitcast i32 %2 to float
call <2 x i32> @kp_reduce_radians_f32(float %5)
bitcast <2 x i32> %6 to <2 x float>
extractelement <2 x float> %7, i64 0
extractelement <2 x i32> %6, i64 1
and i32 %1, -2147483648
call float @kp_sine_in_quadrant_f32(float %8, i32 %9)
bitcast float %11 to i32
xor i32 %10, %12
bitcast i32 %13 to float
br label %15
15:
phi float [ %14, %4 ], [ 0x7FF8000000000000, %0 ]
ret float %16
}
;; kp_cos_f32
declare <2 x i32> @kp_reduce_radians_f32(float)
declare float @kp_sine_in_quadrant_f32(float, i32)
define float @kp_cos_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ult i32 %2, 2139095040
br i1 %3, label %4, label %12
4:
bitcast i32 %2 to float
call <2 x i32> @kp_reduce_radians_f32(float %5)
bitcast <2 x i32> %6 to <2 x float>
extractelement <2 x float> %7, i64 0
extractelement <2 x i32> %6, i64 1
add i32 %9, 1
call float @kp_sine_in_quadrant_f32(float %8, i32 %10)
br label %12
12:
phi float [ %11, %4 ], [ 0x7FF8000000000000, %0 ]
ret float %13
}
;; kp_tan_f32
declare <2 x i32> @kp_reduce_radians_f32(float)
declare float @kp_tangent_in_quadrant_f32(float, i32)
define float @kp_tan_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ult i32 %2, 2139095040
br i1 %3, label %4, label %15
4:
bitcast i32 %2 to float
call <2 x i32> @kp_reduce_radians_f32(float %5)
bitcast <2 x i32> %6 to <2 x float>
extractelement <2 x float> %7, i64 0
extractelement <2 x i32> %6, i64 1
and i32 %1, -2147483648
call float @kp_tangent_in_quadrant_f32(float %8, i32 %9)
bitcast float %11 to i32
xor i32 %10, %12
bitcast i32 %13 to float
br label %15
15:
phi float [ %14, %4 ], [ 0x7FF8000000000000, %0 ]
ret float %16
}
;; kp_sinpi_f32
declare <2 x i32> @kp_reduce_half_turns_f32(float)
declare float @kp_sine_in_quadrant_f32(float, i32)
define float @kp_sinpi_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2139095040
icmp eq i32 %2, 2139095040
br i1 %3, label %14, label %4
4:
call <2 x i32> @kp_reduce_half_turns_f32(float %x)
bitcast <2 x i32> %5 to <2 x float>
extractelement <2 x float> %6, i64 0
extractelement <2 x i32> %5, i64 1
and i32 %1, -2147483648
call float @kp_sine_in_quadrant_f32(float %7, i32 %8)
bitcast float %10 to i32
xor i32 %9, %11
bitcast i32 %12 to float
br label %14
14:
phi float [ %13, %4 ], [ 0x7FF8000000000000, %0 ]
ret float %15
}
;; kp_cospi_f32
declare <2 x i32> @kp_reduce_half_turns_f32(float)
declare float @kp_sine_in_quadrant_f32(float, i32)
define float @kp_cospi_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2139095040
icmp eq i32 %2, 2139095040
br i1 %3, label %11, label %4
4:
call <2 x i32> @kp_reduce_half_turns_f32(float %x)
bitcast <2 x i32> %5 to <2 x float>
extractelement <2 x float> %6, i64 0
extractelement <2 x i32> %5, i64 1
add i32 %8, 1
call float @kp_sine_in_quadrant_f32(float %7, i32 %9)
br label %11
11:
phi float [ %10, %4 ], [ 0x7FF8000000000000, %0 ]
ret float %12
}
;; kp_tanpi_f32
declare <2 x i32> @kp_reduce_half_turns_f32(float)
declare float @kp_tangent_in_quadrant_f32(float, i32)
define float @kp_tanpi_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2139095040
icmp eq i32 %2, 2139095040
br i1 %3, label %14, label %4
4:
call <2 x i32> @kp_reduce_half_turns_f32(float %x)
bitcast <2 x i32> %5 to <2 x float>
extractelement <2 x float> %6, i64 0
extractelement <2 x i32> %5, i64 1
and i32 %1, -2147483648
call float @kp_tangent_in_quadrant_f32(float %7, i32 %8)
bitcast float %10 to i32
xor i32 %9, %11
bitcast i32 %12 to float
br label %14
14:
phi float [ %13, %4 ], [ 0x7FF8000000000000, %0 ]
ret float %15
}
;; kp_sincos_f32
declare <2 x i32> @kp_reduce_radians_f32(float)
declare float @kp_sine_in_quadrant_f32(float, i32)
define float @kp_sincos_f32(float %x, ptr %cos) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ult i32 %2, 2139095040
br i1 %3, label %4, label %17
4:
bitcast i32 %2 to float
call <2 x i32> @kp_reduce_radians_f32(float %5)
bitcast <2 x i32> %6 to <2 x float>
extractelement <2 x float> %7, i64 0
extractelement <2 x i32> %6, i64 1
add i32 %9, 1
call float @kp_sine_in_quadrant_f32(float %8, i32 %10)
and i32 %1, -2147483648
call float @kp_sine_in_quadrant_f32(float %8, i32 %9)
bitcast float %13 to i32
xor i32 %12, %14
bitcast i32 %15 to float
br label %17
17:
phi float [ %11, %4 ], [ 0x7FF8000000000000, %0 ]
phi float [ %16, %4 ], [ 0x7FF8000000000000, %0 ]
store float %18, ptr %cos, align 4
ret float %19
}
;; kp_arctangent_f32
declare i32 @kp_ilogb_f32(float)
declare float @kp_ldexp_f32(float, i32)
declare float @llvm.copysign.f32(float, float)
define float @kp_arctangent_f32(float %y, float %x, float %eighth, float %radian) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ugt i32 %2, 2139095040
br i1 %3, label %73, label %4
4:
bitcast float %y to i32
and i32 %5, 2147483647
icmp samesign ugt i32 %6, 2139095040
br i1 %7, label %73, label %8
8:
icmp samesign ugt i32 %6, %2
select i1 %9, float %x, float %y
bitcast float %10 to i32
and i32 %11, 2147483647
bitcast i32 %12 to float
select i1 %9, float %y, float %x
bitcast float %14 to i32
and i32 %15, 2147483647
bitcast i32 %16 to float
add nsw i32 %16, -2139095040
icmp ult i32 %18, -2139095039
br i1 %19, label %20, label %23
20:
icmp eq i32 %12, 2139095040
uitofp i1 %21 to float
br label %31
23:
add nsw i32 %16, -713031680
icmp ult i32 %24, 704643072
br i1 %25, label %31, label %26
26:
call i32 @kp_ilogb_f32(float %17)
sub nsw i32 0, %27
call float @kp_ldexp_f32(float %13, i32 %28)
call float @kp_ldexp_f32(float %17, i32 %28)
br label %31
31:
phi float [ 1.000000e+00, %20 ], [ %17, %23 ], [ %30, %26 ]
phi float [ %22, %20 ], [ %13, %23 ], [ %29, %26 ]
bitcast float %33 to i32
add i32 %34, 8388608
bitcast float %32 to i32
icmp ugt i32 %35, %36
fsub float %33, %32
select i1 %37, float %38, float %33
fadd float %32, %33
select i1 %37, float %40, float %32
fdiv float %39, %41
fmul float %42, %42
fmul float %43, 0xBFAA393DA0000000
fadd float %44, 0x3FB9FDEF40000000
fmul float %43, %45
fadd float %46, 0xBFC2245BA0000000
fmul float %43, %47
fadd float %48, 0x3FC997A960000000
fmul float %43, %49
fadd float %50, 0xBFD5555100000000
zext i1 %37 to i32
fmul float %43, %51
fmul float %42, %53
fadd float %42, %54
select i1 %37, i32 1, i32 2
fneg float %55
select i1 %9, i32 %56, i32 %52
select i1 %9, float %57, float %55
icmp sgt i32 %1, -1
sub nuw nsw i32 4, %58
fneg float %59
select i1 %60, i32 %58, i32 %61
select i1 %60, float %59, float %62
uitofp nneg i32 %63 to float
fmul float %eighth, %65
fmul float %radian, %64
fadd float %66, %67
bitcast float %68 to i32
and i32 %69, 2147483647
bitcast i32 %70 to float
call float @llvm.copysign.f32(float %71, float %y)
br label %73
73:
phi float [ %72, %31 ], [ 0x7FF8000000000000, %4 ], [ 0x7FF8000000000000, %0 ]
ret float %74
}
;; kp_atan_f32
declare float @kp_arctangent_f32(float, float, float, float)
define float @kp_atan_f32(float %x) {
0:
call float @kp_arctangent_f32(float %x, float 1.000000e+00, float 0x3FE921FB60000000, float 1.000000e+00)
ret float %1
}
;; kp_atanpi_f32
declare float @kp_arctangent_f32(float, float, float, float)
define float @kp_atanpi_f32(float %x) {
0:
call float @kp_arctangent_f32(float %x, float 1.000000e+00, float 2.500000e-01, float 0x3FD45F3060000000)
ret float %1
}
;; kp_atan2_f32
declare float @kp_arctangent_f32(float, float, float, float)
define float @kp_atan2_f32(float %y, float %x) {
0:
call float @kp_arctangent_f32(float %y, float %x, float 0x3FE921FB60000000, float 1.000000e+00)
ret float %1
}
;; kp_atan2pi_f32
declare float @kp_arctangent_f32(float, float, float, float)
define float @kp_atan2pi_f32(float %y, float %x) {
0:
call float @kp_arctangent_f32(float %y, float %x, float 2.500000e-01, float 0x3FD45F3060000000)
ret float %1
}
;; kp_arcsine_f32
declare float @_Z4sqrtf(float)
define float @kp_arcsine_f32(float %x, i32 %complement, float %eighth, float %radian) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ugt i32 %2, 1065353216
br i1 %3, label %59, label %4
4:
icmp samesign ult i32 %2, 1059061760
br i1 %5, label %6, label %9
6:
fmul float %x, %x
bitcast i32 %2 to float
br label %15
9:
bitcast i32 %2 to float
fsub float 1.000000e+00, %10
fmul float %11, 5.000000e-01
call float @_Z4sqrtf(float %12)
fmul float %13, -2.000000e+00
br label %15
15:
phi float [ %7, %6 ], [ %12, %9 ]
phi i32 [ 0, %6 ], [ 2, %9 ]
phi float [ %8, %6 ], [ %14, %9 ]
fmul float %16, 0x3FB01A78C0000000
fadd float %19, 0xBF80A2CC40000000
fmul float %16, %20
fadd float %21, 0x3FA4220040000000
fmul float %16, %22
fadd float %23, 0x3FA63542A0000000
fmul float %16, %24
fadd float %25, 0x3FB33881C0000000
fmul float %16, %26
fadd float %27, 0x3FC5554700000000
fmul float %16, %28
fmul float %18, %29
fadd float %18, %30
icmp eq i32 %complement, 0
br i1 %32, label %46, label %33
33:
lshr i32 %1, 30
and i32 %34, 2
add nuw nsw i32 %17, %35
icmp sgt i32 %1, -1
sub nsw i32 2, %36
fneg float %31
select i1 %37, float %39, float %31
select i1 %37, i32 %38, i32 %36
sitofp i32 %41 to float
fmul float %eighth, %42
fmul float %radian, %40
fadd float %43, %44
br label %52
46:
uitofp nneg i32 %17 to float
fmul float %eighth, %47
fmul float %radian, %31
fadd float %48, %49
and i32 %1, -2147483648
br label %52
52:
phi float [ %50, %46 ], [ %45, %33 ]
phi i32 [ %51, %46 ], [ 0, %33 ]
bitcast float %53 to i32
and i32 %55, 2147483647
or disjoint i32 %56, %54
bitcast i32 %57 to float
br label %59
59:
phi float [ %58, %52 ], [ 0x7FF8000000000000, %0 ]
ret float %60
}
;; kp_asin_f32
declare float @kp_arcsine_f32(float, i32, float, float)
define float @kp_asin_f32(float %x) {
0:
call float @kp_arcsine_f32(float %x, i32 0, float 0x3FE921FB60000000, float 1.000000e+00)
ret float %1
}
;; kp_asinpi_f32
declare float @kp_arcsine_f32(float, i32, float, float)
define float @kp_asinpi_f32(float %x) {
0:
call float @kp_arcsine_f32(float %x, i32 0, float 2.500000e-01, float 0x3FD45F3060000000)
ret float %1
}
;; kp_acos_f32
declare float @kp_arcsine_f32(float, i32, float, float)
define float @kp_acos_f32(float %x) {
0:
call float @kp_arcsine_f32(float %x, i32 1, float 0x3FE921FB60000000, float 1.000000e+00)
ret float %1
}
;; kp_acospi_f32
declare float @kp_arcsine_f32(float, i32, float, float)
define float @kp_acospi_f32(float %x) {
0:
call float @kp_arcsine_f32(float %x, i32 1, float 2.500000e-01, float 0x3FD45F3060000000)
ret float %1
}
;; kp_sinh_f32
declare float @kp_exp_scaled_f32(float, i32)
declare float @kp_expm1_f32(float)
declare float @llvm.copysign.f32(float, float)
define float @kp_sinh_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ult i32 %2, 1101004800
bitcast i32 %2 to float
br i1 %3, label %7, label %5
5:
call float @kp_exp_scaled_f32(float %4, i32 -1)
br label %13
7:
call float @kp_expm1_f32(float %4)
fadd float %8, 1.000000e+00
fdiv float %8, %9
fadd float %8, %10
fmul float %11, 5.000000e-01
br label %13
13:
phi float [ %12, %7 ], [ %6, %5 ]
bitcast float %14 to i32
and i32 %15, 2147483647
bitcast i32 %16 to float
call float @llvm.copysign.f32(float %17, float %x)
ret float %18
}
;; kp_cosh_f32
declare float @kp_exp_scaled_f32(float, i32)
define float @kp_cosh_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
bitcast i32 %2 to float
call float @kp_exp_scaled_f32(float %3, i32 -1)
icmp samesign ult i32 %2, 1101004800
br i1 %5, label %6, label %9
6:
fdiv float 2.500000e-01, %4
fadd float %4, %7
br label %9
9:
phi float [ %8, %6 ], [ %4, %0 ]
ret float %10
}
;; kp_tanh_f32
declare float @llvm.copysign.f32(float, float)
declare float @kp_expm1_f32(float)
define float @kp_tanh_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ult i32 %2, 1101004800
br i1 %3, label %8, label %4
4:
icmp samesign ugt i32 %2, 2139095040
call float @llvm.copysign.f32(float 1.000000e+00, float %x)
select i1 %5, float %x, float %6
br label %18
8:
bitcast i32 %2 to float
fmul float %9, 2.000000e+00
call float @kp_expm1_f32(float %10)
fadd float %11, 2.000000e+00
fdiv float %11, %12
bitcast float %13 to i32
and i32 %14, 2147483647
bitcast i32 %15 to float
call float @llvm.copysign.f32(float %16, float %x)
br label %18
18:
phi float [ %17, %8 ], [ %7, %4 ]
ret float %19
}
;; kp_asinh_f32
declare float @kp_log_f32(float)
declare float @_Z4sqrtf(float)
declare float @kp_log1p_f32(float)
declare float @llvm.copysign.f32(float, float)
define float @kp_asinh_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
bitcast i32 %2 to float
icmp samesign ult i32 %2, 1174405120
br i1 %4, label %13, label %5
5:
icmp samesign ult i32 %2, 2139095040
br i1 %6, label %7, label %24
7:
call float @kp_log_f32(float %3)
fadd float %8, 0x3FE62E4300000000
bitcast float %9 to i32
and i32 %10, 2147483647
bitcast i32 %11 to float
br label %24
13:
fmul float %3, %3
fadd float %14, 1.000000e+00
call float @_Z4sqrtf(float %15)
fadd float %16, 1.000000e+00
fdiv float %14, %17
fadd float %18, %3
call float @kp_log1p_f32(float %19)
bitcast float %20 to i32
and i32 %21, 2147483647
bitcast i32 %22 to float
br label %24
24:
phi float [ %23, %13 ], [ %3, %5 ], [ %12, %7 ]
call float @llvm.copysign.f32(float %25, float %x)
ret float %26
}
;; kp_acosh_f32
declare float @kp_log_f32(float)
declare float @_Z4sqrtf(float)
declare float @kp_log1p_f32(float)
define float @kp_acosh_f32(float %x) {
0:
bitcast float %x to i32
icmp slt i32 %1, 1065353216
br i1 %2, label %18, label %3
3:
icmp samesign ult i32 %1, 1174405120
br i1 %4, label %10, label %5
5:
icmp samesign ult i32 %1, 2139095040
br i1 %6, label %7, label %18
7:
call float @kp_log_f32(float %x)
fadd float %8, 0x3FE62E4300000000
br label %18
10:
fadd float %x, -1.000000e+00
fmul float %11, 2.000000e+00
fmul float %11, %11
fadd float %12, %13
call float @_Z4sqrtf(float %14)
fadd float %11, %15
call float @kp_log1p_f32(float %16)
br label %18
18:
phi float [ 0x7FF8000000000000, %0 ], [ %17, %10 ], [ %x, %5 ], [ %9, %7 ]
ret float %19
}
;; kp_atanh_f32
declare float @kp_log1p_f32(float)
declare float @llvm.copysign.f32(float, float)
define float @kp_atanh_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ult i32 %2, 1065353216
br i1 %3, label %9, label %4
4:
icmp eq i32 %2, 1065353216
br i1 %5, label %6, label %20
6:
or i32 %1, 2139095040
bitcast i32 %7 to float
br label %20
9:
bitcast i32 %2 to float
fmul float %10, 2.000000e+00
fsub float 1.000000e+00, %10
fdiv float %11, %12
call float @kp_log1p_f32(float %13)
fmul float %14, 5.000000e-01
bitcast float %15 to i32
and i32 %16, 2147483647
bitcast i32 %17 to float
call float @llvm.copysign.f32(float %18, float %x)
br label %20
20:
phi float [ %19, %9 ], [ %8, %6 ], [ 0x7FF8000000000000, %4 ]
ret float %21
}
;; kp_erf_near_zero_f32
declare float @llvm.copysign.f32(float, float)
define float @kp_erf_near_zero_f32(float %x) {
0:
fmul float %x, %x
fmul float %1, 0x3F14C2F4C0000000
fadd float %2, 0xBF4A5099E0000000
fmul float %1, %3
fadd float %4, 0x3F7542DEE0000000
fmul float %1, %5
fadd float %6, 0xBF9B7FE8E0000000
fmul float %1, %7
fadd float %8, 0x3FBCE2D500000000
fmul float %1, %9
fadd float %10, 0xBFD8127400000000
fmul float %1, %11
fadd float %12, 0x3FC06EBA80000000
fadd float %13, 1.000000e+00
fmul float %x, %14
bitcast float %15 to i32
and i32 %16, 2147483647
bitcast i32 %17 to float
call float @llvm.copysign.f32(float %18, float %x)
ret float %19
}
;; kp_erf_tail_f32
declare float @kp_exp_f32(float)
declare float @kp_exp_tail_f32(float)
define float @kp_erf_tail_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ult i32 %2, 1092878336
br i1 %3, label %4, label %39
4:
bitcast i32 %2 to float
fadd float %5, -3.000000e+00
fadd float %5, 3.000000e+00
fdiv float %6, %7
fmul float %8, 0x3F529FAC00000000
fadd float %9, 0x3F462B1580000000
fmul float %8, %10
fadd float %11, 0xBF8CA50A40000000
fmul float %8, %12
fadd float %13, 0x3FA7C159E0000000
fmul float %8, %14
fadd float %15, 0xBFB870E920000000
fmul float %8, %16
fadd float %17, 0x3FC1E77D80000000
fmul float %8, %18
fadd float %19, 0xBFC2C33BA0000000
fmul float %8, %20
fadd float %21, 0x3FB865FE60000000
fmul float %8, %22
fadd float %23, 0x3FE12F21E0000000
and i32 %1, 2147479552
bitcast i32 %25 to float
fdiv float %24, %5
fsub float %26, %5
fadd float %26, %5
fmul float %28, %29
fneg float %26
fmul float %26, %31
call float @kp_exp_f32(float %32)
call float @kp_exp_tail_f32(float %30)
fadd float %30, %34
fmul float %27, %35
fadd float %27, %36
fmul float %33, %37
br label %39
39:
phi float [ %38, %4 ], [ 0.000000e+00, %0 ]
ret float %40
}
;; kp_erf_f32
declare float @kp_erf_near_zero_f32(float)
declare float @kp_erf_tail_f32(float)
declare float @llvm.copysign.f32(float, float)
define float @kp_erf_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ugt i32 %2, 2139095040
br i1 %3, label %15, label %4
4:
icmp samesign ult i32 %2, 1065353216
br i1 %5, label %6, label %8
6:
call float @kp_erf_near_zero_f32(float %x)
br label %15
8:
call float @kp_erf_tail_f32(float %x)
fsub float 1.000000e+00, %9
bitcast float %10 to i32
and i32 %11, 2147483647
bitcast i32 %12 to float
call float @llvm.copysign.f32(float %13, float %x)
br label %15
15:
phi float [ %x, %0 ], [ %7, %6 ], [ %14, %8 ]
ret float %16
}
;; kp_erfc_f32
declare float @kp_erf_near_zero_f32(float)
declare float @kp_erf_tail_f32(float)
define float @kp_erfc_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ugt i32 %2, 2139095040
br i1 %3, label %14, label %4
4:
icmp samesign ult i32 %2, 1065353216
br i1 %5, label %6, label %9
6:
call float @kp_erf_near_zero_f32(float %x)
fsub float 1.000000e+00, %7
br label %14
9:
call float @kp_erf_tail_f32(float %x)
fsub float 2.000000e+00, %10
icmp slt i32 %1, 0
select i1 %12, float %11, float %10
br label %14
14:
phi float [ %13, %9 ], [ %8, %6 ], [ %x, %0 ]
ret float %15
}
;; kp_lgamma_near_two_f32
define float @kp_lgamma_near_two_f32(float %r) {
0:
fmul float %r, 0x3F42902AC0000000
fadd float %1, 0xBF555F2D00000000
fmul float %r, %2
fadd float %3, 0x3F679938C0000000
fmul float %r, %4
fadd float %5, 0xBF7E2FFFC0000000
fmul float %r, %6
fadd float %7, 0x3F951347C0000000
fmul float %r, %8
fadd float %9, 0xBFB13E08C0000000
fmul float %r, %10
fadd float %11, 0x3FD4A34CC0000000
fmul float %r, %12
fadd float %13, 0x3FDB0EE600000000
fmul float %r, %14
ret float %15
}
;; kp_tgamma_f32
declare float @_Z4rintf(float)
declare float @kp_lgamma_near_two_f32(float)
declare float @kp_exp_tail_f32(float)
declare i32 @_Z3clzj(i32)
declare i32 @_Z6mul_hijj(i32, i32)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @kp_pack_f32(i32, i32)
define float @kp_tgamma_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp eq i32 %2, 0
br i1 %3, label %4, label %7
4:
or disjoint i32 %1, 2139095040
bitcast i32 %5 to float
br label %177
7:
icmp samesign ugt i32 %2, 2139095040
br i1 %8, label %177, label %9
9:
icmp sgt i32 %1, -1
br i1 %10, label %25, label %11
11:
lshr i32 %1, 23
and i32 %12, 255
add nsw i32 %13, -127
icmp samesign ult i32 %13, 127
br i1 %15, label %23, label %16
16:
icmp samesign ult i32 %13, 159
br i1 %17, label %18, label %177
18:
shl i32 %1, 8
lshr i32 2147483392, %14
and i32 %20, %19
icmp eq i32 %21, 0
br i1 %22, label %177, label %23
23:
icmp samesign ult i32 %2, 1111490560
br i1 %24, label %39, label %27
25:
icmp samesign ult i32 %2, 1111490560
br i1 %26, label %39, label %177
27:
lshr i32 %1, 23
and i32 %28, 255
add nsw i32 %29, -127
icmp ult i32 %30, 32
br i1 %31, label %32, label %177
32:
shl i32 %1, 8
or i32 %33, -2147483648
shl i32 %34, %30
and i32 %35, -2147483648
xor i32 %36, -2147483648
bitcast i32 %37 to float
br label %177
39:
call float @_Z4rintf(float %x)
fptosi float %40 to i32
add nsw i32 %41, -2
icmp sgt i32 %41, 1
sub nsw i32 2, %41
select i1 %43, i32 %42, i32 %44
icmp sgt i32 %45, 0
br i1 %46, label %47, label %52
47:
fadd float %x, -1.000000e+00
select i1 %43, float %48, float %x
select i1 %43, i32 -1, i32 1
sitofp i32 %50 to float
br label %76
52:
phi i32 [ -31, %39 ], [ %103, %94 ]
phi i32 [ -2147483648, %39 ], [ %104, %94 ]
fsub float %x, %40
call float @kp_lgamma_near_two_f32(float %55)
call float @kp_exp_tail_f32(float %56)
fadd float %56, %57
fadd float %58, 1.000000e+00
bitcast float %59 to i32
lshr i32 %60, 23
and i32 %61, 255
icmp eq i32 %62, 0
br i1 %63, label %64, label %69
64:
call i32 @_Z3clzj(i32 %60)
and i32 %65, 31
shl i32 %60, %66
sub nsw i32 -149, %65
br label %73
69:
shl i32 %60, 8
or i32 %70, -2147483648
add nsw i32 %62, -158
br label %73
73:
phi i32 [ %68, %64 ], [ %72, %69 ]
phi i32 [ %67, %64 ], [ %71, %69 ]
br i1 %43, label %108, label %118
76:
phi i32 [ %45, %47 ], [ %106, %94 ]
phi float [ %49, %47 ], [ %105, %94 ]
phi i32 [ -2147483648, %47 ], [ %104, %94 ]
phi i32 [ -31, %47 ], [ %103, %94 ]
bitcast float %78 to i32
and i32 %81, 2147483647
lshr i32 %82, 23
icmp eq i32 %83, 0
br i1 %84, label %85, label %90
85:
call i32 @_Z3clzj(i32 %82)
and i32 %86, 31
shl i32 %82, %87
sub nsw i32 -149, %86
br label %94
90:
shl i32 %81, 8
or i32 %91, -2147483648
add nsw i32 %83, -158
br label %94
94:
phi i32 [ %89, %85 ], [ %93, %90 ]
phi i32 [ %88, %85 ], [ %92, %90 ]
mul i32 %96, %79
call i32 @_Z6mul_hijj(i32 %79, i32 %96)
add nsw i32 %95, %80
icmp sgt i32 %98, -1
call i32 @llvm.fshl.i32(i32 %98, i32 %97, i32 1)
select i1 %100, i32 31, i32 32
add nsw i32 %99, %102
select i1 %100, i32 %101, i32 %98
fadd float %78, %51
add nsw i32 %77, -1
icmp sgt i32 %77, 1
br i1 %107, label %76, label %52
108:
call i32 @_Z6mul_hijj(i32 %75, i32 %54)
add nsw i32 %74, %53
icmp sgt i32 %109, -1
br i1 %111, label %114, label %112
112:
add nsw i32 %110, 32
br label %156
114:
mul i32 %75, %54
call i32 @llvm.fshl.i32(i32 %109, i32 %115, i32 1)
add nsw i32 %110, 31
br label %156
118:
icmp ult i32 %75, %54
xor i1 %119, true
zext i1 %120 to i32
lshr i32 %75, %121
lshr i32 %54, 1
lshr i32 %54, 2
uitofp nneg i32 %124 to float
fdiv float 0x3FEFFFFE00000000, %125
lshr i32 %122, 1
uitofp nneg i32 %127 to float
fmul float %126, 2.621440e+05
fmul float %129, %128
fptoui float %130 to i32
shl i32 %122, 18
mul i32 %123, %131
sub i32 %132, %133
lshr i32 %134, 1
uitofp nneg i32 %135 to float
fmul float %126, 8.192000e+03
fmul float %137, %136
fptoui float %138 to i32
shl i32 %134, 13
mul i32 %123, %139
sub i32 %140, %141
shl i32 %131, 13
add i32 %143, %139
sext i1 %119 to i32
icmp uge i32 %142, %123
zext i1 %146 to i32
add i32 %144, %147
select i1 %146, i32 %123, i32 0
icmp ne i32 %142, %149
zext i1 %150 to i32
or i32 %148, %151
sub i32 %74, %53
add i32 %153, -31
add i32 %154, %145
br label %156
156:
phi i32 [ %155, %118 ], [ %117, %114 ], [ %113, %112 ]
phi i32 [ %152, %118 ], [ %116, %114 ], [ %109, %112 ]
call i32 @kp_pack_f32(i32 %158, i32 %157)
and i32 %1, -2147483648
lshr i32 %1, 23
and i32 %161, 255
add nsw i32 %162, -127
icmp samesign ult i32 %162, 127
br i1 %164, label %172, label %165
165:
icmp samesign ult i32 %162, 159
br i1 %166, label %167, label %172
167:
shl i32 %1, 8
or i32 %168, -2147483648
shl i32 %169, %163
xor i32 %170, -1
br label %172
172:
phi i32 [ -1, %165 ], [ %171, %167 ], [ -2, %156 ]
and i32 %160, %173
xor i32 %174, %159
bitcast i32 %175 to float
br label %177
177:
phi float [ %6, %4 ], [ 0x7FF8000000000000, %7 ], [ %176, %172 ], [ 0x7FF8000000000000, %16 ], [ 0x7FF0000000000000, %25 ], [ 0x7FF8000000000000, %18 ], [ -0.000000e+00, %27 ], [ %38, %32 ]
ret float %178
}
;; kp_lgamma_f32
declare float @_Z4rintf(float)
declare float @kp_log_f32(float)
declare float @kp_ldexp_f32(float, i32)
declare float @kp_lgamma_near_two_f32(float)
declare float @kp_sinpi_f32(float)
define float @kp_lgamma_f32(float %x) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
icmp samesign ult i32 %2, 2139095040
br i1 %3, label %6, label %4
4:
bitcast i32 %2 to float
br label %87
6:
icmp eq i32 %2, 0
br i1 %7, label %87, label %8
8:
icmp sgt i32 %1, -1
br i1 %9, label %22, label %10
10:
lshr i32 %1, 23
and i32 %11, 255
add nsw i32 %12, -127
icmp samesign ult i32 %12, 127
br i1 %14, label %22, label %15
15:
icmp samesign ult i32 %12, 159
br i1 %16, label %17, label %87
17:
shl i32 %1, 8
lshr i32 2147483392, %13
and i32 %19, %18
icmp eq i32 %20, 0
br i1 %21, label %87, label %22
22:
icmp slt i32 %1, 0
icmp samesign ugt i32 %2, 1056964607
fneg float %x
select i1 %23, i1 %24, i1 false
select i1 %26, float %25, float %x
bitcast float %27 to i32
and i32 %28, 2147483647
icmp samesign ult i32 %29, 1090519040
br i1 %30, label %31, label %33
31:
call float @_Z4rintf(float %27)
br label %33
33:
phi float [ %32, %31 ], [ 1.000000e+00, %22 ]
fptosi float %34 to i32
add nsw i32 %35, -2
icmp sgt i32 %35, 1
bitcast i32 %29 to float
select i1 %37, float 1.000000e+00, float %38
icmp eq i32 %35, 0
fadd float %27, 1.000000e+00
fmul float %41, %39
select i1 %40, float %42, float %39
icmp slt i32 %35, 3
br i1 %44, label %45, label %48
45:
phi float [ %43, %33 ], [ %53, %48 ]
call float @kp_log_f32(float %46)
br i1 %30, label %70, label %56
48:
phi float [ %53, %48 ], [ %43, %33 ]
phi i32 [ %54, %48 ], [ 1, %33 ]
uitofp nneg i32 %50 to float
fsub float %27, %51
fmul float %49, %52
add nuw nsw i32 %50, 1
icmp slt i32 %50, %36
br i1 %55, label %48, label %45
56:
fdiv float 1.000000e+00, %27
fmul float %57, %57
fmul float %58, 0xBF66A1B3C0000000
fadd float %59, 0x3FB5555460000000
fmul float %57, %60
fadd float %61, 0x3FDACFE3A0000000
fadd float %27, -5.000000e-01
call float @kp_ldexp_f32(float %63, i32 -10)
fadd float %47, -1.000000e+00
fmul float %65, %64
fmul float %62, 0x3F50000000000000
fadd float %67, %66
call float @kp_ldexp_f32(float %68, i32 10)
br label %76
70:
fsub float %27, %34
call float @kp_lgamma_near_two_f32(float %71)
fneg float %47
select i1 %37, float %47, float %73
fadd float %74, %72
br label %76
76:
phi float [ %69, %56 ], [ %75, %70 ]
br i1 %26, label %78, label %87
78:
call float @kp_sinpi_f32(float %x)
fmul float %x, %79
bitcast float %80 to i32
and i32 %81, 2147483647
bitcast i32 %82 to float
fdiv float 0x400921FB60000000, %83
call float @kp_log_f32(float %84)
fsub float %85, %77
br label %87
87:
phi float [ %77, %76 ], [ %5, %4 ], [ %86, %78 ], [ 0x7FF0000000000000, %6 ], [ 0x7FF0000000000000, %17 ], [ 0x7FF0000000000000, %15 ]
ret float %88
}
;; kp_lgamma_r_f32
declare float @kp_lgamma_f32(float)
define float @kp_lgamma_r_f32(float %x, ptr %sign) {
0:
bitcast float %x to i32
and i32 %1, 2147483647
add nsw i32 %2, -2139095041
icmp ult i32 %3, -2139095040
br i1 %4, label %32, label %5
5:
icmp sgt i32 %1, -1
lshr i32 %1, 23
br i1 %6, label %19, label %8
8:
and i32 %7, 255
add nsw i32 %9, -127
icmp samesign ult i32 %9, 127
br i1 %11, label %32, label %12
12:
icmp samesign ult i32 %9, 159
br i1 %13, label %14, label %32
14:
shl i32 %1, 8
lshr i32 2147483392, %10
and i32 %16, %15
icmp eq i32 %17, 0
br i1 %18, label %32, label %23
19:
add nsw i32 %7, -127
add nsw i32 %1, -1065353216
icmp ult i32 %21, 268435456
br i1 %22, label %23, label %32
23:
phi i32 [ %20, %19 ], [ %10, %14 ]
phi i32 [ -1, %19 ], [ 2147483647, %14 ]
shl i32 %1, 8
or i32 %26, -2147483648
shl i32 %27, %24
or i32 %25, %28
icmp eq i32 %29, -1
select i1 %30, i32 1, i32 -1
br label %32
32:
phi i32 [ 0, %12 ], [ 0, %14 ], [ 0, %0 ], [ -1, %8 ], [ %31, %23 ], [ 1, %19 ]
store i32 %33, ptr %sign, align 4
call float @kp_lgamma_f32(float %x)
ret float %34
}
;; kp_two_over_pi_f64
@kp_two_over_pi_f64 = addrspace(2) constant [20 x i64] [i64 0, i64 -6703182060581546711, i64 -277156292786332224, i64 -2638381946312093631, i64 -121206125134887583, i64 -5249950069107600672, i64 452944820249399836, i64 -135693905287338178, i64 -1692731182770600828, i64 -1613291254968254911, i64 4148332274289687028, i64 -7168499653074671557, i64 2303758334597371919, i64 -1211730484530615009, i64 7869616827067468215, i64 5712322887342352941, i64 8441921394348257659, i64 4397547296490951402, i64 7780917995555872008, i64 6197850593633725355], align 8
;; kp_horner_step
declare i32 @_Z6mul_hijj(i32, i32)
define i64 @kp_horner_step(i64 %sum, i64 %size, i32 %negative, i64 %coefficient) {
0:
lshr i64 %sum, 32
trunc nuw i64 %1 to i32
lshr i64 %size, 32
trunc nuw i64 %3 to i32
call i32 @_Z6mul_hijj(i32 %2, i32 %4)
mul i32 %4, %2
zext i32 %5 to i64
shl nuw i64 %7, 32
zext i32 %6 to i64
trunc i64 %size to i32
call i32 @_Z6mul_hijj(i32 %2, i32 %10)
zext i32 %11 to i64
trunc i64 %sum to i32
call i32 @_Z6mul_hijj(i32 %13, i32 %4)
zext i32 %14 to i64
icmp slt i64 %sum, 0
select i1 %16, i64 %size, i64 0
sub i64 %9, %17
add i64 %18, %8
add i64 %19, %12
add i64 %20, %15
icmp eq i32 %negative, 0
sub i64 0, %21
select i1 %22, i64 %21, i64 %23
add i64 %24, %coefficient
ret i64 %25
}
;; kp_ldexp_f64
declare i32 @_Z3clzj(i32)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_ldexp_f64(double %x, i32 %n) {
0:
bitcast double %x to i64
lshr i64 %1, 52
trunc nuw nsw i64 %2 to i32
and i32 %3, 2047
add nsw i32 %4, -1
icmp ult i32 %5, 2046
add i32 %5, %n
icmp ult i32 %7, 2046
and i1 %6, %8
br i1 %9, label %10, label %15
10:
zext i32 %n to i64
shl i64 %11, 52
add i64 %12, %1
bitcast i64 %13 to double
br label %49
15:
and i64 %1, 9223372036854775807
add nsw i64 %16, -9218868437227405312
icmp ult i64 %17, -9218868437227405311
br i1 %18, label %49, label %19
19:
lshr i64 %16, 52
icmp eq i64 %20, 0
br i1 %21, label %22, label %34
22:
lshr i64 %16, 32
icmp eq i64 %23, 0
select i1 %24, i64 %1, i64 %23
trunc i64 %25 to i32
call i32 @_Z3clzj(i32 %26)
select i1 %24, i32 32, i32 0
add i32 %27, %28
and i32 %29, 63
zext nneg i32 %30 to i64
shl i64 %16, %31
sub nsw i32 -1074, %29
br label %39
34:
trunc nuw nsw i64 %20 to i32
shl i64 %1, 11
or i64 %36, -9223372036854775808
add nsw i32 %35, -1086
br label %39
39:
phi i32 [ %33, %22 ], [ %38, %34 ]
phi i64 [ %32, %22 ], [ %37, %34 ]
call i32 @llvm.smax.i32(i32 %n, i32 -4092)
call i32 @llvm.smin.i32(i32 %42, i32 4092)
add nsw i32 %40, %43
call i64 @kp_pack_f64(i64 %41, i32 %44)
and i64 %1, -9223372036854775808
xor i64 %45, %46
bitcast i64 %47 to double
br label %49
49:
phi double [ %14, %10 ], [ %48, %39 ], [ %x, %15 ]
ret double %50
}
;; kp_ilogb_f64
declare i32 @_Z3clzj(i32)
define i32 @kp_ilogb_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
add nsw i64 %2, -9218868437227405312
icmp ult i64 %3, -9218868437227405311
br i1 %4, label %5, label %8
5:
icmp eq i64 %2, 0
select i1 %6, i32 -2147483648, i32 2147483647
br label %25
8:
lshr i64 %2, 52
icmp eq i64 %9, 0
br i1 %10, label %11, label %19
11:
lshr i64 %2, 32
icmp eq i64 %12, 0
select i1 %13, i64 %1, i64 %12
trunc i64 %14 to i32
call i32 @_Z3clzj(i32 %15)
select i1 %13, i32 -1106, i32 -1074
sub i32 %17, %16
br label %22
19:
trunc nuw nsw i64 %9 to i32
add nsw i32 %20, -1086
br label %22
22:
phi i32 [ %18, %11 ], [ %21, %19 ]
add nsw i32 %23, 63
br label %25
25:
phi i32 [ %24, %22 ], [ %7, %5 ]
ret i32 %26
}
;; kp_logb_f64
declare i32 @kp_ilogb_f64(double)
define double @kp_logb_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
add nsw i64 %2, -9218868437227405312
icmp ult i64 %3, -9218868437227405311
br i1 %4, label %5, label %9
5:
icmp eq i64 %2, 0
bitcast i64 %2 to double
select i1 %6, double 0xFFF0000000000000, double %7
br label %12
9:
call i32 @kp_ilogb_f64(double %x)
sitofp i32 %10 to double
br label %12
12:
phi double [ %11, %9 ], [ %8, %5 ]
ret double %13
}
;; kp_frexp_f64
declare i32 @kp_ilogb_f64(double)
declare double @kp_ldexp_f64(double, i32)
define double @kp_frexp_f64(double %x, ptr %exponent) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
add nsw i64 %2, -9218868437227405312
icmp ult i64 %3, -9218868437227405311
br i1 %4, label %8, label %5
5:
call i32 @kp_ilogb_f64(double %x)
add nsw i32 %6, 1
br label %8
8:
phi i32 [ %7, %5 ], [ 0, %0 ]
store i32 %9, ptr %exponent, align 4
sub nsw i32 0, %9
call double @kp_ldexp_f64(double %x, i32 %10)
ret double %11
}
;; kp_modf_f64
declare double @_Z5truncd(double)
declare double @llvm.copysign.f64(double, double)
define double @kp_modf_f64(double %x, ptr %whole) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ult i64 %2, 9218868437227405312
br i1 %3, label %9, label %4
4:
store double %x, ptr %whole, align 8
icmp eq i64 %2, 9218868437227405312
br i1 %5, label %6, label %22
6:
and i64 %1, -9223372036854775808
bitcast i64 %7 to double
br label %22
9:
call double @_Z5truncd(double %x)
bitcast double %10 to i64
and i64 %11, 9223372036854775807
bitcast i64 %12 to double
call double @llvm.copysign.f64(double %13, double %x)
store double %14, ptr %whole, align 8
icmp samesign ult i64 %2, 4607182418800017408
br i1 %15, label %22, label %16
16:
fsub double %x, %14
bitcast double %17 to i64
and i64 %18, 9223372036854775807
bitcast i64 %19 to double
call double @llvm.copysign.f64(double %20, double %x)
br label %22
22:
phi double [ %x, %4 ], [ %8, %6 ], [ %21, %16 ], [ %x, %9 ]
ret double %23
}
;; kp_fract_f64
declare double @_Z5floord(double)
declare i64 @llvm.umin.i64(i64, i64)
define double @kp_fract_f64(double %x, ptr %whole) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
add nsw i64 %2, -9218868437227405312
icmp ult i64 %3, -9218868437227405311
br i1 %4, label %5, label %10
5:
store double %x, ptr %whole, align 8
icmp samesign ugt i64 %2, 9218868437227405312
br i1 %6, label %17, label %7
7:
and i64 %1, -9223372036854775808
bitcast i64 %8 to double
br label %17
10:
call double @_Z5floord(double %x)
fsub double %x, %11
bitcast double %12 to i64
and i64 %13, 9223372036854775807
store double %11, ptr %whole, align 8
call i64 @llvm.umin.i64(i64 %14, i64 4607182418800017407)
bitcast i64 %15 to double
br label %17
17:
phi double [ %16, %10 ], [ %9, %7 ], [ %x, %5 ]
ret double %18
}
;; kp_round_f64
declare double @llvm.copysign.f64(double, double)
define double @kp_round_f64(double %x) {
0:
bitcast double %x to i64
lshr i64 %1, 52
trunc nuw nsw i64 %2 to i32
and i32 %3, 2047
add nsw i32 %4, -1023
icmp samesign ugt i32 %4, 1074
br i1 %6, label %20, label %7
7:
icmp samesign ult i32 %4, 1023
br i1 %8, label %9, label %13
9:
icmp eq i32 %5, -1
select i1 %10, double 1.000000e+00, double 0.000000e+00
call double @llvm.copysign.f64(double %11, double %x)
br label %20
13:
zext nneg i32 %5 to i64
lshr i64 2251799813685248, %14
add i64 %15, %1
ashr i64 -4503599627370496, %14
and i64 %16, %17
bitcast i64 %18 to double
br label %20
20:
phi double [ %19, %13 ], [ %12, %9 ], [ %x, %0 ]
ret double %21
}
;; kp_nextafter_f64
declare double @llvm.copysign.f64(double, double)
define double @kp_nextafter_f64(double %x, double %y) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ugt i64 %2, 9218868437227405312
br i1 %3, label %26, label %4
4:
bitcast double %y to i64
and i64 %5, 9223372036854775807
icmp samesign ugt i64 %6, 9218868437227405312
br i1 %7, label %26, label %8
8:
icmp sgt i64 %1, -1
sub nsw i64 0, %2
select i1 %9, i64 %1, i64 %10
sub nsw i64 0, %6
icmp slt i64 %5, 0
select i1 %13, i64 %12, i64 %5
icmp eq i64 %11, %14
br i1 %15, label %26, label %16
16:
icmp eq i64 %2, 0
br i1 %17, label %18, label %20
18:
call double @llvm.copysign.f64(double 4.940660e-324, double %y)
br label %26
20:
icmp slt i64 %11, %14
xor i1 %9, %21
select i1 %22, i64 -1, i64 1
add i64 %23, %1
bitcast i64 %24 to double
br label %26
26:
phi double [ %y, %8 ], [ %25, %20 ], [ %19, %18 ], [ 0x7FF8000000000000, %4 ], [ 0x7FF8000000000000, %0 ]
ret double %27
}
;; kp_fdim_f64
define double @kp_fdim_f64(double %x, double %y) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ugt i64 %2, 9218868437227405312
br i1 %3, label %22, label %4
4:
bitcast double %y to i64
and i64 %5, 9223372036854775807
icmp samesign ugt i64 %6, 9218868437227405312
br i1 %7, label %22, label %8
8:
sub nsw i64 0, %2
icmp slt i64 %1, 0
select i1 %10, i64 %9, i64 %1
sub nsw i64 0, %6
icmp slt i64 %5, 0
select i1 %13, i64 %12, i64 %5
icmp sgt i64 %11, %14
br i1 %15, label %16, label %22
16:
icmp ne i64 %2, 9218868437227405312
icmp ne i64 %6, 9218868437227405312
and i1 %17, %18
fsub double %x, %y
select i1 %19, double %20, double 0x7FF0000000000000
br label %22
22:
phi double [ 0x7FF8000000000000, %0 ], [ 0.000000e+00, %8 ], [ %21, %16 ], [ 0x7FF8000000000000, %4 ]
ret double %23
}
;; kp_maxmag_f64
define double @kp_maxmag_f64(double %x, double %y) {
0:
bitcast double %y to i64
and i64 %1, 9223372036854775807
icmp samesign ugt i64 %2, 9218868437227405312
br i1 %3, label %19, label %4
4:
bitcast double %x to i64
and i64 %5, 9223372036854775807
icmp samesign ugt i64 %6, 9218868437227405312
br i1 %7, label %18, label %8
8:
shl i64 %5, 1
icmp sgt i64 %5, -1
zext i1 %10 to i64
or disjoint i64 %9, %11
shl i64 %1, 1
icmp sgt i64 %1, -1
zext i1 %14 to i64
or disjoint i64 %13, %15
icmp ugt i64 %12, %16
br i1 %17, label %19, label %18
18:
br label %19
19:
phi double [ %y, %18 ], [ %x, %8 ], [ %x, %0 ]
ret double %20
}
;; kp_minmag_f64
define double @kp_minmag_f64(double %x, double %y) {
0:
bitcast double %x to i64
shl i64 %1, 1
icmp sgt i64 %1, -1
zext i1 %3 to i64
or disjoint i64 %2, %4
bitcast double %y to i64
shl i64 %6, 1
icmp sgt i64 %6, -1
zext i1 %8 to i64
or disjoint i64 %7, %9
icmp ult i64 %5, %10
select i1 %11, double %x, double %y
ret double %12
}
;; kp_fma_f64
declare i64 @kp_f64_fma(i64, i64, i64)
define double @kp_fma_f64(double %a, double %b, double %c) {
0:
bitcast double %a to i64
bitcast double %b to i64
bitcast double %c to i64
call i64 @kp_f64_fma(i64 %1, i64 %2, i64 %3)
bitcast i64 %4 to double
ret double %5
}
;; kp_divide_whole_f64
declare i32 @_Z3clzj(i32)
declare i32 @llvm.umin.i32(i32, i32)
declare i64 @kp_pack_f64(i64, i32)
define <2 x i64> @kp_divide_whole_f64(double %x, double %y, i32 %to_nearest) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ult i64 %2, 9218868437227405312
br i1 %3, label %4, label %132
4:
bitcast double %y to i64
and i64 %5, 9223372036854775807
add nsw i64 %6, -9218868437227405313
icmp ult i64 %7, -9218868437227405312
br i1 %8, label %132, label %9
9:
icmp eq i64 %2, 0
icmp eq i64 %6, 9218868437227405312
or i1 %10, %11
br i1 %12, label %13, label %15
13:
insertelement <2 x i64> <i64 poison, i64 0>, i64 %1, i64 0
br label %132
15:
lshr i64 %2, 52
icmp eq i64 %16, 0
br i1 %17, label %18, label %30
18:
lshr i64 %2, 32
icmp eq i64 %19, 0
select i1 %20, i64 %1, i64 %19
trunc i64 %21 to i32
call i32 @_Z3clzj(i32 %22)
select i1 %20, i32 32, i32 0
add i32 %23, %24
and i32 %25, 63
zext nneg i32 %26 to i64
shl i64 %2, %27
sub nsw i32 -1074, %25
br label %35
30:
trunc nuw nsw i64 %16 to i32
shl i64 %1, 11
or i64 %32, -9223372036854775808
add nsw i32 %31, -1086
br label %35
35:
phi i64 [ %28, %18 ], [ %33, %30 ]
phi i32 [ %29, %18 ], [ %34, %30 ]
lshr i64 %6, 52
icmp eq i64 %38, 0
br i1 %39, label %40, label %52
40:
lshr i64 %6, 32
icmp eq i64 %41, 0
select i1 %42, i64 %5, i64 %41
trunc i64 %43 to i32
call i32 @_Z3clzj(i32 %44)
select i1 %42, i32 32, i32 0
add i32 %45, %46
and i32 %47, 63
zext nneg i32 %48 to i64
shl i64 %6, %49
sub nsw i32 -1074, %47
br label %57
52:
trunc nuw nsw i64 %38 to i32
shl i64 %5, 11
or i64 %54, -9223372036854775808
add nsw i32 %53, -1086
br label %57
57:
phi i32 [ %51, %40 ], [ %56, %52 ]
phi i64 [ %50, %40 ], [ %55, %52 ]
sub nsw i32 %37, %58
icmp slt i32 %60, -1
br i1 %61, label %62, label %64
62:
insertelement <2 x i64> <i64 poison, i64 0>, i64 %1, i64 0
br label %132
64:
icmp eq i32 %60, -1
select i1 %65, i32 2, i32 1
zext nneg i32 %66 to i64
lshr i64 %36, %67
lshr i64 %59, 1
lshr i64 %59, 34
trunc nuw nsw i64 %70 to i32
uitofp nneg i32 %71 to float
fdiv float 0x3FEFFFFE00000000, %72
icmp sgt i32 %60, 0
br i1 %74, label %75, label %97
75:
phi i32 [ %95, %75 ], [ %60, %64 ]
phi i64 [ %94, %75 ], [ 0, %64 ]
phi i64 [ %92, %75 ], [ %68, %64 ]
call i32 @llvm.umin.i32(i32 %76, i32 18)
lshr i64 %78, 33
trunc nuw nsw i64 %80 to i32
uitofp nneg i32 %81 to float
shl nuw nsw i32 1, %79
uitofp nneg i32 %83 to float
fmul float %73, %84
fmul float %85, %82
fptoui float %86 to i32
zext nneg i32 %79 to i64
shl i64 %78, %88
zext i32 %87 to i64
mul i64 %69, %90
sub i64 %89, %91
shl i64 %77, %88
add i64 %93, %90
add nsw i32 %76, -18
icmp samesign ugt i32 %76, 18
br i1 %96, label %75, label %97
97:
phi i64 [ %68, %64 ], [ %92, %75 ]
phi i64 [ 0, %64 ], [ %94, %75 ]
icmp uge i64 %98, %69
select i1 %100, i64 %69, i64 0
sub nuw i64 %98, %101
zext i1 %100 to i64
add i64 %99, %103
and i64 %1, -9223372036854775808
icmp eq i32 %to_nearest, 0
trunc i64 %104 to i32
br i1 %106, label %117, label %108
108:
shl i64 %102, 1
and i64 %104, 1
or disjoint i64 %109, %110
icmp ugt i64 %111, %69
br i1 %112, label %113, label %117
113:
sub i64 %69, %102
xor i64 %105, -9223372036854775808
add i32 %107, 1
br label %117
117:
phi i64 [ %102, %97 ], [ %114, %113 ], [ %102, %108 ]
phi i32 [ %107, %97 ], [ %116, %113 ], [ %107, %108 ]
phi i64 [ %105, %97 ], [ %115, %113 ], [ %105, %108 ]
and i32 %119, 127
add nsw i32 %58, 1
call i64 @kp_pack_f64(i64 %118, i32 %122)
or i64 %123, %120
insertelement <2 x i64> poison, i64 %124, i64 0
and i64 %5, -9223372036854775808
icmp eq i64 %105, %126
sub nsw i32 0, %121
select i1 %127, i32 %121, i32 %128
sext i32 %129 to i64
insertelement <2 x i64> %125, i64 %130, i64 1
br label %132
132:
phi <2 x i64> [ <i64 9221120237041090560, i64 0>, %0 ], [ %14, %13 ], [ %131, %117 ], [ <i64 9221120237041090560, i64 0>, %4 ], [ %63, %62 ]
ret <2 x i64> %133
}
;; kp_fmod_f64
declare <2 x i64> @kp_divide_whole_f64(double, double, i32)
define double @kp_fmod_f64(double %x, double %y) {
0:
call <2 x i64> @kp_divide_whole_f64(double %x, double %y, i32 0)
bitcast <2 x i64> %1 to <2 x double>
extractelement <2 x double> %2, i64 0
ret double %3
}
;; kp_remainder_f64
declare <2 x i64> @kp_divide_whole_f64(double, double, i32)
define double @kp_remainder_f64(double %x, double %y) {
0:
call <2 x i64> @kp_divide_whole_f64(double %x, double %y, i32 1)
bitcast <2 x i64> %1 to <2 x double>
extractelement <2 x double> %2, i64 0
ret double %3
}
;; kp_remquo_f64
declare <2 x i64> @kp_divide_whole_f64(double, double, i32)
define double @kp_remquo_f64(double %x, double %y, ptr %quotient) {
0:
call <2 x i64> @kp_divide_whole_f64(double %x, double %y, i32 1)
bitcast <2 x i64> %1 to <4 x i32>
extractelement <4 x i32> %2, i64 2
store i32 %3, ptr %quotient, align 4
bitcast <2 x i64> %1 to <2 x double>
extractelement <2 x double> %4, i64 0
ret double %5
}
;; kp_hypot_f64
declare i64 @llvm.umax.i64(i64, i64)
declare i32 @kp_ilogb_f64(double)
declare double @kp_ldexp_f64(double, i32)
declare double @_Z4sqrtd(double)
define double @kp_hypot_f64(double %x, double %y) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
bitcast double %y to i64
and i64 %3, 9223372036854775807
call i64 @llvm.umax.i64(i64 %2, i64 %4)
add nsw i64 %5, -3071454945866678272
icmp ult i64 %6, 3071454945866678272
br i1 %7, label %23, label %8
8:
add nsw i64 %5, -9218868437227405312
icmp ult i64 %9, -9218868437227405311
br i1 %10, label %11, label %17
11:
icmp eq i64 %2, 9218868437227405312
icmp eq i64 %4, 9218868437227405312
or i1 %12, %13
bitcast i64 %5 to double
select i1 %14, double 0x7FF0000000000000, double %15
br label %34
17:
bitcast i64 %5 to double
call i32 @kp_ilogb_f64(double %18)
sub nsw i32 0, %19
call double @kp_ldexp_f64(double %x, i32 %20)
call double @kp_ldexp_f64(double %y, i32 %20)
br label %23
23:
phi double [ %y, %0 ], [ %22, %17 ]
phi double [ %x, %0 ], [ %21, %17 ]
phi i32 [ 0, %0 ], [ %19, %17 ]
fmul double %25, %25
fmul double %24, %24
fadd double %28, %27
call double @_Z4sqrtd(double %29)
icmp eq i32 %26, 0
br i1 %31, label %34, label %32
32:
call double @kp_ldexp_f64(double %30, i32 %26)
br label %34
34:
phi double [ %16, %11 ], [ %30, %23 ], [ %33, %32 ]
ret double %35
}
;; kp_length_f64
declare i64 @llvm.umax.i64(i64, i64)
declare double @_Z4sqrtd(double)
declare i32 @kp_ilogb_f64(double)
declare double @kp_ldexp_f64(double, i32)
define double @kp_length_f64(<4 x double> %v) {
0:
extractelement <4 x double> %v, i64 0
bitcast double %1 to i64
and i64 %2, 9223372036854775807
extractelement <4 x double> %v, i64 1
bitcast double %4 to i64
and i64 %5, 9223372036854775807
call i64 @llvm.umax.i64(i64 %3, i64 %6)
extractelement <4 x double> %v, i64 2
bitcast double %8 to i64
and i64 %9, 9223372036854775807
extractelement <4 x double> %v, i64 3
bitcast double %11 to i64
and i64 %12, 9223372036854775807
call i64 @llvm.umax.i64(i64 %10, i64 %13)
call i64 @llvm.umax.i64(i64 %7, i64 %14)
add nsw i64 %15, -3071454945866678272
icmp ult i64 %16, 3071454945866678272
br i1 %17, label %18, label %27
18:
fmul double %1, %1
fmul double %4, %4
fadd double %19, %20
fmul double %8, %8
fadd double %22, %21
fmul double %11, %11
fadd double %24, %23
call double @_Z4sqrtd(double %25)
br label %47
27:
add nsw i64 %15, -9218868437227405312
icmp ult i64 %28, -9218868437227405311
bitcast i64 %15 to double
br i1 %29, label %47, label %31
31:
call i32 @kp_ilogb_f64(double %30)
sub nsw i32 0, %32
call double @kp_ldexp_f64(double %1, i32 %33)
call double @kp_ldexp_f64(double %4, i32 %33)
call double @kp_ldexp_f64(double %8, i32 %33)
call double @kp_ldexp_f64(double %11, i32 %33)
fmul double %34, %34
fmul double %35, %35
fadd double %38, %39
fmul double %36, %36
fadd double %40, %41
fmul double %37, %37
fadd double %42, %43
call double @_Z4sqrtd(double %44)
call double @kp_ldexp_f64(double %45, i32 %32)
br label %47
47:
phi double [ %26, %18 ], [ %46, %31 ], [ %30, %27 ]
ret double %48
}
;; kp_normalize_f64
declare i64 @llvm.umax.i64(i64, i64)
declare double @llvm.copysign.f64(double, double)
declare i32 @kp_ilogb_f64(double)
declare double @kp_ldexp_f64(double, i32)
declare double @_Z4sqrtd(double)
define <4 x double> @kp_normalize_f64(<4 x double> %v) {
0:
extractelement <4 x double> %v, i64 0
bitcast double %1 to i64
and i64 %2, 9223372036854775807
extractelement <4 x double> %v, i64 1
bitcast double %4 to i64
and i64 %5, 9223372036854775807
call i64 @llvm.umax.i64(i64 %3, i64 %6)
extractelement <4 x double> %v, i64 2
bitcast double %8 to i64
and i64 %9, 9223372036854775807
extractelement <4 x double> %v, i64 3
bitcast double %11 to i64
and i64 %12, 9223372036854775807
call i64 @llvm.umax.i64(i64 %10, i64 %13)
call i64 @llvm.umax.i64(i64 %7, i64 %14)
add nsw i64 %15, -3071454945866678272
icmp ult i64 %16, 3071454945866678272
br i1 %17, label %57, label %18
18:
icmp eq i64 %15, 0
br i1 %19, label %74, label %20
20:
icmp samesign ugt i64 %15, 9218868437227405312
br i1 %21, label %74, label %22
22:
icmp eq i64 %15, 9218868437227405312
br i1 %23, label %24, label %45
24:
icmp eq i64 %3, 9218868437227405312
select i1 %25, i64 4607182418800017408, i64 0
bitcast i64 %26 to double
call double @llvm.copysign.f64(double %27, double %1)
insertelement <4 x double> poison, double %28, i64 0
icmp eq i64 %6, 9218868437227405312
select i1 %30, i64 4607182418800017408, i64 0
bitcast i64 %31 to double
call double @llvm.copysign.f64(double %32, double %4)
insertelement <4 x double> %29, double %33, i64 1
icmp eq i64 %10, 9218868437227405312
select i1 %35, i64 4607182418800017408, i64 0
bitcast i64 %36 to double
call double @llvm.copysign.f64(double %37, double %8)
insertelement <4 x double> %34, double %38, i64 2
icmp eq i64 %13, 9218868437227405312
select i1 %40, i64 4607182418800017408, i64 0
bitcast i64 %41 to double
call double @llvm.copysign.f64(double %42, double %11)
insertelement <4 x double> %39, double %43, i64 3
br label %57
45:
bitcast i64 %15 to double
call i32 @kp_ilogb_f64(double %46)
sub nsw i32 0, %47
call double @kp_ldexp_f64(double %1, i32 %48)
insertelement <4 x double> poison, double %49, i64 0
call double @kp_ldexp_f64(double %4, i32 %48)
insertelement <4 x double> %50, double %51, i64 1
call double @kp_ldexp_f64(double %8, i32 %48)
insertelement <4 x double> %52, double %53, i64 2
call double @kp_ldexp_f64(double %11, i32 %48)
insertelement <4 x double> %54, double %55, i64 3
br label %57
57:
phi <4 x double> [ %v, %0 ], [ %44, %24 ], [ %56, %45 ]
fmul <4 x double> %58, %58
fmul <4 x double> %58, %58
shufflevector <4 x double> %60, <4 x double> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>
fadd <4 x double> %59, %61
fmul <4 x double> %58, %58
shufflevector <4 x double> %63, <4 x double> poison, <4 x i32> <i32 2, i32 poison, i32 poison, i32 poison>
fadd <4 x double> %64, %62
fmul <4 x double> %58, %58
shufflevector <4 x double> %66, <4 x double> poison, <4 x i32> <i32 3, i32 poison, i32 poison, i32 poison>
fadd <4 x double> %67, %65
extractelement <4 x double> %68, i64 0
call double @_Z4sqrtd(double %69)
insertelement <4 x double> poison, double %70, i64 0
shufflevector <4 x double> %71, <4 x double> poison, <4 x i32> zeroinitializer
fdiv <4 x double> %58, %72
br label %74
74:
phi <4 x double> [ %73, %57 ], [ %v, %18 ], [ splat (double 0x7FF8000000000000), %20 ]
ret <4 x double> %75
}
;; kp_exp_tail_f64
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_exp_tail_f64(double %r) {
0:
bitcast double %r to i64
lshr i64 %1, 52
trunc nuw nsw i64 %2 to i32
and i32 %3, 2047
icmp samesign ugt i32 %4, 958
br i1 %5, label %6, label %13
6:
sub nsw i32 62, %3
shl i64 %1, 11
or i64 %8, -9223372036854775808
and i32 %7, 63
zext nneg i32 %10 to i64
lshr i64 %9, %11
br label %13
13:
phi i64 [ %12, %6 ], [ 0, %0 ]
lshr i64 %1, 63
trunc nuw nsw i64 %15 to i32
call i64 @kp_horner_step(i64 19338200760, i64 %14, i32 %16, i64 232161225267)
call i64 @kp_horner_step(i64 %17, i64 %14, i32 %16, i64 2541689610650)
call i64 @kp_horner_step(i64 %18, i64 %14, i32 %16, i64 25416839117417)
call i64 @kp_horner_step(i64 %19, i64 %14, i32 %16, i64 228754270149705)
call i64 @kp_horner_step(i64 %20, i64 %14, i32 %16, i64 1830034172002047)
call i64 @kp_horner_step(i64 %21, i64 %14, i32 %16, i64 12810238939866088)
call i64 @kp_horner_step(i64 %22, i64 %14, i32 %16, i64 76861433638395120)
call i64 @kp_horner_step(i64 %23, i64 %14, i32 %16, i64 384307168202286912)
call i64 @kp_horner_step(i64 %24, i64 %14, i32 %16, i64 1537228672809166080)
call i64 @kp_horner_step(i64 %25, i64 %14, i32 %16, i64 4611686018427387904)
fmul double %r, %r
and i64 %26, -9223372036854775808
call i64 @llvm.abs.i64(i64 %26, i1 true)
call i64 @kp_pack_f64(i64 %29, i32 -63)
or i64 %30, %28
bitcast i64 %31 to double
fmul double %27, %32
ret double %33
}
;; kp_exp_scaled_f64
declare double @_Z4rintd(double)
declare double @kp_exp_tail_f64(double)
declare double @kp_ldexp_f64(double, i32)
define double @kp_exp_scaled_f64(double %x, i32 %n) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ult i64 %2, 4656722014701092864
br i1 %3, label %9, label %4
4:
icmp samesign ugt i64 %2, 9218868437227405312
br i1 %5, label %39, label %6
6:
icmp sgt i64 %1, -1
select i1 %7, double 0x7FF0000000000000, double 0.000000e+00
br label %39
9:
icmp samesign ult i64 %2, 4602678819172646912
br i1 %10, label %31, label %11
11:
fmul double %x, 0x3FF71547652B82FE
call double @_Z4rintd(double %12)
fptosi double %13 to i32
lshr i64 %1, 52
trunc nuw nsw i64 %15 to i32
add nuw nsw i32 %16, 13
and i64 %1, 4503599627370495
or disjoint i64 %18, 4503599627370496
and i32 %17, 63
zext nneg i32 %20 to i64
shl i64 %19, %21
sub i64 0, %22
icmp slt i64 %1, 0
select i1 %24, i64 %23, i64 %22
sext i32 %14 to i64
mul i64 %26, 5660435428506895956
add i64 %27, %25
sitofp i64 %28 to double
fmul double %29, 0x3BF0000000000000
br label %31
31:
phi i32 [ 0, %9 ], [ %14, %11 ]
phi double [ %x, %9 ], [ %30, %11 ]
call double @kp_exp_tail_f64(double %33)
fadd double %33, %34
fadd double %35, 1.000000e+00
add nsw i32 %32, %n
call double @kp_ldexp_f64(double %36, i32 %37)
br label %39
39:
phi double [ %38, %31 ], [ %8, %6 ], [ %x, %4 ]
ret double %40
}
;; kp_exp_f64
declare double @kp_exp_scaled_f64(double, i32)
define double @kp_exp_f64(double %x) {
0:
call double @kp_exp_scaled_f64(double %x, i32 0)
ret double %1
}
;; kp_exp2_f64
declare double @_Z4rintd(double)
declare double @kp_exp_tail_f64(double)
declare double @kp_ldexp_f64(double, i32)
define double @kp_exp2_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ult i64 %2, 4656722014701092864
br i1 %3, label %9, label %4
4:
icmp samesign ugt i64 %2, 9218868437227405312
br i1 %5, label %18, label %6
6:
icmp sgt i64 %1, -1
select i1 %7, double 0x7FF0000000000000, double 0.000000e+00
br label %18
9:
call double @_Z4rintd(double %x)
fsub double %x, %10
fmul double %11, 0x3FE62E42FEFA39EF
call double @kp_exp_tail_f64(double %12)
fadd double %13, %12
fadd double %14, 1.000000e+00
fptosi double %10 to i32
call double @kp_ldexp_f64(double %15, i32 %16)
br label %18
18:
phi double [ %17, %9 ], [ %8, %6 ], [ %x, %4 ]
ret double %19
}
;; kp_expm1_f64
declare double @kp_exp_f64(double)
declare double @_Z4rintd(double)
declare double @kp_exp_tail_f64(double)
declare double @llvm.copysign.f64(double, double)
define double @kp_expm1_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ult i64 %2, 4630826316843712512
br i1 %3, label %10, label %4
4:
icmp sgt i64 %1, -1
icmp samesign ugt i64 %2, 9218868437227405312
select i1 %5, i1 true, i1 %6
br i1 %7, label %8, label %48
8:
call double @kp_exp_f64(double %x)
br label %48
10:
icmp samesign ult i64 %2, 4602678819172646912
br i1 %11, label %33, label %12
12:
fmul double %x, 0x3FF71547652B82FE
call double @_Z4rintd(double %13)
fptosi double %14 to i32
lshr i64 %1, 52
trunc nuw nsw i64 %16 to i32
add nuw nsw i32 %17, 13
and i64 %1, 4503599627370495
or disjoint i64 %19, 4503599627370496
and i32 %18, 63
zext nneg i32 %21 to i64
shl i64 %20, %22
sub i64 0, %23
icmp slt i64 %1, 0
select i1 %25, i64 %24, i64 %23
sext i32 %15 to i64
mul i64 %27, 5660435428506895956
add i64 %28, %26
sitofp i64 %29 to double
fmul double %30, 0x3BF0000000000000
add nsw i32 %15, 1023
br label %33
33:
phi i32 [ 1023, %10 ], [ %32, %12 ]
phi double [ %x, %10 ], [ %31, %12 ]
zext i32 %34 to i64
shl i64 %36, 52
bitcast i64 %37 to double
call double @kp_exp_tail_f64(double %35)
fadd double %35, %39
fmul double %40, %38
fadd double %38, -1.000000e+00
fadd double %41, %42
bitcast double %43 to i64
and i64 %44, 9223372036854775807
bitcast i64 %45 to double
call double @llvm.copysign.f64(double %46, double %x)
br label %48
48:
phi double [ %47, %33 ], [ %9, %8 ], [ -1.000000e+00, %4 ]
ret double %49
}
;; kp_exp2_wide_f64
declare <2 x i64> @kp_multiply_u64(i64, i64)
declare double @kp_exp_tail_f64(double)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_exp2_wide_f64(i64 %significand, i32 %exponent, i32 %negative) {
0:
add nsw i32 %exponent, 64
icmp sgt i32 %exponent, -53
br i1 %2, label %3, label %6
3:
icmp eq i32 %negative, 0
select i1 %4, double 0x7FF0000000000000, double 0.000000e+00
br label %53
6:
icmp samesign ult i32 %exponent, -127
br i1 %7, label %53, label %8
8:
icmp samesign ugt i32 %exponent, -64
br i1 %9, label %10, label %17
10:
sub nsw i32 0, %exponent
zext nneg i32 %11 to i64
lshr i64 %significand, %12
trunc nuw nsw i64 %13 to i32
zext nneg i32 %1 to i64
shl i64 %significand, %15
br label %21
17:
sub nuw nsw i32 -64, %exponent
zext nneg i32 %18 to i64
lshr i64 %significand, %19
br label %21
21:
phi i32 [ %14, %10 ], [ 0, %17 ]
phi i64 [ %16, %10 ], [ %20, %17 ]
icmp eq i32 %negative, 0
br i1 %24, label %31, label %25
25:
xor i32 %22, -1
icmp eq i64 %23, 0
zext i1 %27 to i32
add nsw i32 %28, %26
sub i64 0, %23
br label %31
31:
phi i32 [ %29, %25 ], [ %22, %21 ]
phi i64 [ %30, %25 ], [ %23, %21 ]
call <2 x i64> @kp_multiply_u64(i64 %33, i64 -5660435428506895956)
extractelement <2 x i64> %34, i64 1
icmp slt i64 %33, 0
add i64 %35, 5660435428506895956
lshr i64 %33, 63
trunc nuw nsw i64 %38 to i32
select i1 %36, i64 %37, i64 %35
sitofp i64 %40 to double
fmul double %41, 0x3BF0000000000000
call double @kp_exp_tail_f64(double %42)
fmul double %43, 0x43E0000000000000
fptoui double %44 to i64
ashr i64 %40, 1
xor i64 %46, -9223372036854775808
add i64 %47, %45
add nsw i32 %32, -63
add nsw i32 %49, %39
call i64 @kp_pack_f64(i64 %48, i32 %50)
bitcast i64 %51 to double
br label %53
53:
phi double [ %52, %31 ], [ %5, %3 ], [ 1.000000e+00, %6 ]
ret double %54
}
;; kp_exp10_f64
declare i32 @_Z3clzj(i32)
declare <2 x i64> @kp_multiply_u64(i64, i64)
declare i64 @llvm.fshl.i64(i64, i64, i64)
declare double @kp_exp2_wide_f64(i64, i32, i32)
define double @kp_exp10_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
add nsw i64 %2, -9218868437227405312
icmp ult i64 %3, -9218868437227405311
br i1 %4, label %5, label %12
5:
icmp eq i64 %2, 0
br i1 %6, label %46, label %7
7:
icmp samesign ugt i64 %2, 9218868437227405312
br i1 %8, label %46, label %9
9:
icmp sgt i64 %1, -1
select i1 %10, double 0x7FF0000000000000, double 0.000000e+00
br label %46
12:
lshr i64 %2, 52
icmp eq i64 %13, 0
br i1 %14, label %15, label %27
15:
lshr i64 %2, 32
icmp eq i64 %16, 0
select i1 %17, i64 %1, i64 %16
trunc i64 %18 to i32
call i32 @_Z3clzj(i32 %19)
select i1 %17, i32 32, i32 0
add i32 %20, %21
and i32 %22, 63
zext nneg i32 %23 to i64
shl i64 %2, %24
sub nsw i32 -1074, %22
br label %32
27:
trunc nuw nsw i64 %13 to i32
shl i64 %1, 11
or i64 %29, -9223372036854775808
add nsw i32 %28, -1086
br label %32
32:
phi i32 [ %26, %15 ], [ %31, %27 ]
phi i64 [ %25, %15 ], [ %30, %27 ]
call <2 x i64> @kp_multiply_u64(i64 %34, i64 -3127054724296373506)
extractelement <2 x i64> %35, i64 1
icmp sgt i64 %36, -1
extractelement <2 x i64> %35, i64 0
call i64 @llvm.fshl.i64(i64 %36, i64 %38, i64 1)
select i1 %37, i64 %39, i64 %36
select i1 %37, i32 1, i32 2
add nsw i32 %41, %33
lshr i64 %1, 63
trunc nuw nsw i64 %43 to i32
call double @kp_exp2_wide_f64(i64 %40, i32 %42, i32 %44)
br label %46
46:
phi double [ %45, %32 ], [ 1.000000e+00, %5 ], [ %11, %9 ], [ %x, %7 ]
ret double %47
}
;; kp_log_tail_f64
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_log_tail_f64(double %f) {
0:
fadd double %f, 2.000000e+00
fdiv double %f, %1
fmul double %2, %2
bitcast double %3 to i64
lshr i64 %4, 52
trunc nuw nsw i64 %5 to i32
and i32 %6, 2047
icmp samesign ugt i32 %7, 958
br i1 %8, label %9, label %16
9:
sub nsw i32 62, %6
shl i64 %4, 11
or i64 %11, -9223372036854775808
and i32 %10, 63
zext nneg i32 %13 to i64
lshr i64 %12, %14
br label %16
16:
phi i64 [ %15, %9 ], [ 0, %0 ]
lshr i64 %4, 63
trunc nuw nsw i64 %18 to i32
call i64 @kp_horner_step(i64 1417628209517417984, i64 %17, i32 %19, i64 1406557108542952960)
call i64 @kp_horner_step(i64 %20, i64 %17, i32 %19, i64 1677396748551083776)
call i64 @kp_horner_step(i64 %21, i64 %17, i32 %19, i64 2049630464305839616)
call i64 @kp_horner_step(i64 %22, i64 %17, i32 %19, i64 2635249230070849024)
call i64 @kp_horner_step(i64 %23, i64 %17, i32 %19, i64 3689348814382596096)
call i64 @kp_horner_step(i64 %24, i64 %17, i32 %19, i64 6148914691237089280)
and i64 %25, -9223372036854775808
call i64 @llvm.abs.i64(i64 %25, i1 true)
call i64 @kp_pack_f64(i64 %27, i32 -63)
or i64 %28, %26
bitcast i64 %29 to double
fmul double %3, %30
fsub double %31, %f
fmul double %2, %32
ret double %33
}
;; kp_log_f64
declare i32 @_Z3clzj(i32)
declare double @kp_log_tail_f64(double)
define double @kp_log_f64(double %x) {
0:
bitcast double %x to i64
add i64 %1, -1
icmp ult i64 %2, 9218868437227405311
br i1 %3, label %10, label %4
4:
and i64 %1, 9223372036854775807
icmp eq i64 %5, 0
br i1 %6, label %48, label %7
7:
icmp sgt i64 %1, -1
select i1 %8, double %x, double 0x7FF8000000000000
br label %48
10:
lshr i64 %1, 52
icmp eq i64 %11, 0
br i1 %12, label %13, label %25
13:
lshr i64 %1, 32
icmp eq i64 %14, 0
select i1 %15, i64 %1, i64 %14
trunc nuw i64 %16 to i32
call i32 @_Z3clzj(i32 %17)
select i1 %15, i32 32, i32 0
add i32 %18, %19
and i32 %20, 63
zext nneg i32 %21 to i64
shl i64 %1, %22
sub nsw i32 -1074, %20
br label %30
25:
trunc nuw nsw i64 %11 to i32
shl i64 %1, 11
or i64 %27, -9223372036854775808
add nsw i32 %26, -1086
br label %30
30:
phi i32 [ %24, %13 ], [ %29, %25 ]
phi i64 [ %23, %13 ], [ %28, %25 ]
icmp ugt i64 %32, -5402926248376769404
zext i1 %33 to i32
add nsw i32 %31, 63
add nsw i32 %35, %34
select i1 %33, i64 4602678819172646912, i64 4607182418800017408
lshr i64 %32, 11
and i64 %38, 4503599627370495
or disjoint i64 %37, %39
bitcast i64 %40 to double
fadd double %41, -1.000000e+00
sitofp i32 %36 to double
fmul double %43, 0x3FE62E42FEFA39EF
call double @kp_log_tail_f64(double %42)
fadd double %45, %42
fadd double %44, %46
br label %48
48:
phi double [ %47, %30 ], [ %9, %7 ], [ 0xFFF0000000000000, %4 ]
ret double %49
}
;; kp_log2_f64
declare i32 @_Z3clzj(i32)
declare double @kp_log_tail_f64(double)
define double @kp_log2_f64(double %x) {
0:
bitcast double %x to i64
add i64 %1, -1
icmp ult i64 %2, 9218868437227405311
br i1 %3, label %10, label %4
4:
and i64 %1, 9223372036854775807
icmp eq i64 %5, 0
br i1 %6, label %50, label %7
7:
icmp sgt i64 %1, -1
select i1 %8, double %x, double 0x7FF8000000000000
br label %50
10:
lshr i64 %1, 52
icmp eq i64 %11, 0
br i1 %12, label %13, label %25
13:
lshr i64 %1, 32
icmp eq i64 %14, 0
select i1 %15, i64 %1, i64 %14
trunc nuw i64 %16 to i32
call i32 @_Z3clzj(i32 %17)
select i1 %15, i32 32, i32 0
add i32 %18, %19
and i32 %20, 63
zext nneg i32 %21 to i64
shl i64 %1, %22
sub nsw i32 -1074, %20
br label %30
25:
trunc nuw nsw i64 %11 to i32
shl i64 %1, 11
or i64 %27, -9223372036854775808
add nsw i32 %26, -1086
br label %30
30:
phi i32 [ %24, %13 ], [ %29, %25 ]
phi i64 [ %23, %13 ], [ %28, %25 ]
icmp ugt i64 %32, -5402926248376769404
zext i1 %33 to i32
add nsw i32 %31, 63
add nsw i32 %35, %34
select i1 %33, i64 4602678819172646912, i64 4607182418800017408
lshr i64 %32, 11
and i64 %38, 4503599627370495
or disjoint i64 %37, %39
bitcast i64 %40 to double
fadd double %41, -1.000000e+00
sitofp i32 %36 to double
fmul double %42, 0x3FDC551D94AE0BF8
call double @kp_log_tail_f64(double %42)
fmul double %45, 0x3FF71547652B82FE
fadd double %46, %44
fadd double %42, %47
fadd double %48, %43
br label %50
50:
phi double [ %49, %30 ], [ %9, %7 ], [ 0xFFF0000000000000, %4 ]
ret double %51
}
;; kp_log1p_f64
declare double @kp_log_f64(double)
declare double @kp_log_tail_f64(double)
declare double @llvm.copysign.f64(double, double)
define double @kp_log1p_f64(double %x) {
0:
bitcast double %x to i64
icmp eq i64 %1, -4616189618054758400
br i1 %2, label %40, label %3
3:
icmp sgt i64 %1, -1
and i64 %1, 9223372036854775807
select i1 %4, i64 4845873199050653696, i64 4607182418800017408
icmp samesign ult i64 %5, %6
br i1 %7, label %10, label %8
8:
call double @kp_log_f64(double %x)
br label %40
10:
fadd double %x, 1.000000e+00
bitcast double %11 to i64
add i64 %12, 2251799813685248
lshr i64 %13, 52
trunc nuw nsw i64 %14 to i32
and i32 %15, 2047
add nsw i32 %16, -1023
sub nsw i32 2046, %16
zext i32 %18 to i64
shl i64 %19, 52
bitcast i64 %20 to double
fmul double %x, %21
fadd double %21, -1.000000e+00
icmp samesign ugt i32 %16, 1023
select i1 %24, i64 -9223372036854775808, i64 0
bitcast double %23 to i64
and i64 %26, 9223372036854775807
or disjoint i64 %27, %25
bitcast i64 %28 to double
fadd double %22, %29
sitofp i32 %17 to double
fmul double %31, 0x3FE62E42FEFA39EF
call double @kp_log_tail_f64(double %30)
fadd double %30, %33
fadd double %32, %34
bitcast double %35 to i64
and i64 %36, 9223372036854775807
bitcast i64 %37 to double
call double @llvm.copysign.f64(double %38, double %x)
br label %40
40:
phi double [ %9, %8 ], [ %39, %10 ], [ 0xFFF0000000000000, %0 ]
ret double %41
}
;; kp_log2_wide_f64
declare i32 @_Z3clzj(i32)
declare i32 @llvm.abs.i32(i32, i1 immarg)
declare <2 x i64> @kp_multiply_u64(i64, i64)
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
declare i64 @llvm.fshl.i64(i64, i64, i64)
define <2 x i64> @kp_log2_wide_f64(double %x) {
0:
bitcast double %x to i64
lshr i64 %1, 52
trunc nuw nsw i64 %2 to i32
and i32 %3, 2047
icmp eq i32 %4, 0
br i1 %5, label %6, label %18
6:
lshr i64 %1, 32
icmp eq i64 %7, 0
select i1 %8, i64 %1, i64 %7
trunc nuw i64 %9 to i32
call i32 @_Z3clzj(i32 %10)
select i1 %8, i32 32, i32 0
add i32 %11, %12
and i32 %13, 63
zext nneg i32 %14 to i64
shl i64 %1, %15
sub nsw i32 -1074, %13
br label %22
18:
shl i64 %1, 11
or i64 %19, -9223372036854775808
add nsw i32 %4, -1086
br label %22
22:
phi i64 [ %16, %6 ], [ %20, %18 ]
phi i32 [ %17, %6 ], [ %21, %18 ]
icmp ugt i64 %23, -5402926248376769404
zext i1 %25 to i32
add nsw i32 %24, 63
add nsw i32 %27, %26
select i1 %25, i64 4602678819172646912, i64 4607182418800017408
lshr i64 %23, 11
and i64 %30, 4503599627370495
or disjoint i64 %29, %31
call i32 @llvm.abs.i32(i32 %28, i1 true)
zext nneg i32 %33 to i64
call i32 @_Z3clzj(i32 %33)
and i32 %35, 63
xor i32 %36, 32
zext nneg i32 %37 to i64
shl i64 %34, %38
sub i32 -32, %35
icmp eq i64 %32, 4607182418800017408
br i1 %41, label %211, label %42
42:
lshr exact i64 %29, 52
or i64 %30, 4503599627370496
and i64 %43, 1
shl nuw nsw i64 %44, %45
icmp samesign ugt i64 %46, 9007199254740992
add nsw i64 %46, -9007199254740992
sub nuw nsw i64 9007199254740992, %46
select i1 %47, i64 %48, i64 %49
lshr i64 %50, 32
icmp eq i64 %51, 0
select i1 %52, i64 %50, i64 %51
trunc i64 %53 to i32
call i32 @_Z3clzj(i32 %54)
select i1 %52, i32 32, i32 0
add i32 %55, %56
and i32 %57, 63
zext nneg i32 %58 to i64
shl i64 %50, %59
add nuw nsw i64 %46, 9007199254740992
lshr i64 %61, 32
trunc nuw nsw i64 %62 to i32
call i32 @_Z3clzj(i32 %63)
and i32 %64, 63
zext nneg i32 %65 to i64
shl i64 %61, %66
icmp ult i64 %60, %67
xor i1 %68, true
zext i1 %69 to i64
lshr i64 %60, %70
lshr i64 %67, 1
lshr i64 %67, 34
trunc nuw nsw i64 %73 to i32
uitofp nneg i32 %74 to float
fdiv float 0x3FEFFFFE00000000, %75
lshr i64 %71, 33
trunc nuw nsw i64 %77 to i32
uitofp nneg i32 %78 to float
fmul float %76, 2.621440e+05
fmul float %80, %79
fptoui float %81 to i32
shl i64 %71, 18
zext i32 %82 to i64
mul i64 %72, %84
sub i64 %83, %85
lshr i64 %86, 33
trunc nuw nsw i64 %87 to i32
uitofp nneg i32 %88 to float
fmul float %80, %89
fptoui float %90 to i32
shl i64 %86, 18
zext i32 %91 to i64
mul i64 %72, %93
sub i64 %92, %94
lshr i64 %95, 33
trunc nuw nsw i64 %96 to i32
uitofp nneg i32 %97 to float
fmul float %80, %98
fptoui float %99 to i32
shl i64 %95, 18
zext i32 %100 to i64
mul i64 %72, %102
sub i64 %101, %103
shl i64 %84, 36
shl nuw nsw i64 %93, 18
add i64 %105, %106
add i64 %107, %102
lshr i64 %104, 33
trunc nuw nsw i64 %109 to i32
uitofp nneg i32 %110 to float
fmul float %76, 5.120000e+02
fmul float %112, %111
fptoui float %113 to i32
shl i64 %104, 9
zext i32 %114 to i64
mul i64 %72, %116
sub i64 %115, %117
shl i64 %108, 9
add i64 %119, %116
sext i1 %68 to i32
icmp uge i64 %118, %72
zext i1 %122 to i64
add i64 %120, %123
select i1 %122, i64 %72, i64 0
icmp ne i64 %118, %125
zext i1 %126 to i64
or i64 %124, %127
sub nsw i32 %64, %57
add i32 %129, %121
shl i32 %130, 1
icmp sgt i32 %131, -66
br i1 %132, label %133, label %140
133:
sub nsw i32 62, %131
call <2 x i64> @kp_multiply_u64(i64 %128, i64 %128)
extractelement <2 x i64> %135, i64 1
and i32 %134, 62
zext nneg i32 %137 to i64
lshr i64 %136, %138
br label %140
140:
phi i64 [ %139, %133 ], [ 0, %42 ]
sitofp i64 %141 to double
fmul double %142, 0x3BF0000000000000
bitcast double %143 to i64
lshr i64 %144, 52
trunc nuw nsw i64 %145 to i32
and i32 %146, 2047
icmp samesign ugt i32 %147, 958
br i1 %148, label %149, label %156
149:
sub nsw i32 62, %146
shl i64 %144, 11
or i64 %151, -9223372036854775808
and i32 %150, 63
zext nneg i32 %153 to i64
lshr i64 %152, %154
br label %156
156:
phi i64 [ %155, %149 ], [ 0, %140 ]
lshr i64 %144, 63
trunc nuw nsw i64 %158 to i32
call i64 @kp_horner_step(i64 1597332795238051840, i64 %157, i32 %159, i64 1553250416994385920)
call i64 @kp_horner_step(i64 %160, i64 %157, i32 %159, i64 1774612824327177728)
call i64 @kp_horner_step(i64 %161, i64 %157, i32 %159, i64 2047147673805753088)
call i64 @kp_horner_step(i64 %162, i64 %157, i32 %159, i64 2419366115990563840)
call i64 @kp_horner_step(i64 %163, i64 %157, i32 %159, i64 2957002909947250688)
call i64 @kp_horner_step(i64 %164, i64 %157, i32 %159, i64 3801860885100874752)
call i64 @kp_horner_step(i64 %165, i64 %157, i32 %159, i64 5322605239137725440)
and i64 %166, -9223372036854775808
call i64 @llvm.abs.i64(i64 %166, i1 true)
call i64 @kp_pack_f64(i64 %168, i32 -63)
or i64 %169, %167
bitcast i64 %170 to double
fmul double %143, %171
fmul double %172, 0x43D0000000000000
fptoui double %173 to i64
add i64 %174, 4435504365948107497
call <2 x i64> @kp_multiply_u64(i64 %141, i64 %175)
extractelement <2 x i64> %176, i64 1
add i64 %177, -5140230975865229124
call <2 x i64> @kp_multiply_u64(i64 %128, i64 %178)
extractelement <2 x i64> %179, i64 1
icmp sgt i64 %180, -1
extractelement <2 x i64> %179, i64 0
call i64 @llvm.fshl.i64(i64 %180, i64 %182, i64 1)
select i1 %181, i32 -62, i32 -61
add nsw i32 %184, %130
select i1 %181, i64 %183, i64 %180
icmp eq i32 %28, 0
br i1 %187, label %211, label %188
188:
icmp sgt i32 %28, -1
xor i1 %25, %189
sub nsw i32 %40, %185
icmp slt i32 %191, 64
and i32 %191, 63
zext nneg i32 %193 to i64
lshr i64 %186, %194
select i1 %192, i64 %195, i64 0
sub i64 0, %196
select i1 %190, i64 %196, i64 %197
add i64 %198, %39
lshr i64 %199, 32
icmp eq i64 %200, 0
select i1 %201, i64 %199, i64 %200
trunc i64 %202 to i32
call i32 @_Z3clzj(i32 %203)
select i1 %201, i32 32, i32 0
add i32 %204, %205
and i32 %206, 63
zext nneg i32 %207 to i64
shl i64 %199, %208
sub nsw i32 %40, %206
br label %211
211:
phi i32 [ %40, %22 ], [ %210, %188 ], [ %185, %156 ]
phi i64 [ %39, %22 ], [ %209, %188 ], [ %186, %156 ]
insertelement <2 x i64> poison, i64 %213, i64 0
sext i32 %212 to i64
insertelement <2 x i64> %214, i64 %215, i64 1
ret <2 x i64> %216
}
;; kp_log10_f64
declare <2 x i64> @kp_log2_wide_f64(double)
declare <2 x i64> @kp_multiply_u64(i64, i64)
declare i64 @llvm.fshl.i64(i64, i64, i64)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_log10_f64(double %x) {
0:
bitcast double %x to i64
add i64 %1, -1
icmp ult i64 %2, 9218868437227405311
br i1 %3, label %10, label %4
4:
and i64 %1, 9223372036854775807
icmp eq i64 %5, 0
br i1 %6, label %30, label %7
7:
icmp sgt i64 %1, -1
select i1 %8, double %x, double 0x7FF8000000000000
br label %30
10:
icmp eq i64 %1, 4607182418800017408
br i1 %11, label %30, label %12
12:
call <2 x i64> @kp_log2_wide_f64(double %x)
extractelement <2 x i64> %13, i64 0
bitcast <2 x i64> %13 to <4 x i32>
extractelement <4 x i32> %15, i64 2
call <2 x i64> @kp_multiply_u64(i64 %14, i64 -7340697496662837351)
extractelement <2 x i64> %17, i64 1
icmp sgt i64 %18, -1
extractelement <2 x i64> %17, i64 0
call i64 @llvm.fshl.i64(i64 %18, i64 %20, i64 1)
select i1 %19, i64 %21, i64 %18
select i1 %19, i32 -2, i32 -1
add nsw i32 %23, %16
call i64 @kp_pack_f64(i64 %22, i32 %24)
icmp samesign ult i64 %1, 4607182418800017408
select i1 %26, i64 -9223372036854775808, i64 0
xor i64 %25, %27
bitcast i64 %28 to double
br label %30
30:
phi double [ 0.000000e+00, %10 ], [ %29, %12 ], [ %9, %7 ], [ 0xFFF0000000000000, %4 ]
ret double %31
}
;; kp_raise_f64
declare <2 x i64> @kp_log2_wide_f64(double)
declare <2 x i64> @kp_multiply_u64(i64, i64)
declare i64 @llvm.fshl.i64(i64, i64, i64)
declare double @kp_exp2_wide_f64(i64, i32, i32)
define double @kp_raise_f64(double %x, i64 %significand, i32 %exponent, i32 %negative) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
bitcast i64 %2 to double
icmp samesign ugt i64 %2, 9218868437227405312
br i1 %4, label %37, label %5
5:
icmp eq i64 %significand, -9223372036854775808
icmp eq i32 %exponent, -63
and i1 %6, %7
icmp eq i32 %negative, 0
and i1 %8, %9
icmp eq i64 %2, 4607182418800017408
or i1 %11, %10
br i1 %12, label %37, label %13
13:
icmp samesign ult i64 %2, 4607182418800017408
zext i1 %14 to i32
icmp ne i32 %negative, %15
add nsw i64 %2, -9218868437227405312
icmp ult i64 %17, -9218868437227405311
br i1 %18, label %19, label %21
19:
select i1 %16, double 0.000000e+00, double 0x7FF0000000000000
br label %37
21:
call <2 x i64> @kp_log2_wide_f64(double %3)
extractelement <2 x i64> %22, i64 0
bitcast <2 x i64> %22 to <4 x i32>
extractelement <4 x i32> %24, i64 2
call <2 x i64> @kp_multiply_u64(i64 %23, i64 %significand)
add nsw i32 %25, %exponent
extractelement <2 x i64> %26, i64 1
icmp sgt i64 %28, -1
extractelement <2 x i64> %26, i64 0
call i64 @llvm.fshl.i64(i64 %28, i64 %30, i64 1)
select i1 %29, i64 %31, i64 %28
select i1 %29, i32 63, i32 64
add nsw i32 %27, %33
zext i1 %16 to i32
call double @kp_exp2_wide_f64(i64 %32, i32 %34, i32 %35)
br label %37
37:
phi double [ %3, %0 ], [ %3, %5 ], [ %36, %21 ], [ %20, %19 ]
ret double %38
}
;; kp_pow_f64
declare i32 @_Z3clzj(i32)
declare double @kp_raise_f64(double, i64, i32, i32)
define double @kp_pow_f64(double %x, double %y) {
0:
bitcast double %y to i64
icmp eq i64 %1, 4611686018427387904
br i1 %2, label %3, label %10
3:
bitcast double %x to i64
and i64 %4, 9214364837600034816
add nsw i64 %5, -3071454945866678272
icmp ult i64 %6, 3071454945866678272
br i1 %7, label %8, label %16
8:
fmul double %x, %x
br label %86
10:
and i64 %1, 9223372036854775807
icmp eq i64 %11, 0
br i1 %12, label %86, label %13
13:
bitcast double %x to i64
icmp eq i64 %14, 4607182418800017408
br i1 %15, label %86, label %18
16:
icmp eq i64 %4, 4607182418800017408
br i1 %17, label %86, label %20
18:
icmp samesign ugt i64 %11, 9218868437227405312
br i1 %19, label %86, label %20
20:
phi i64 [ %14, %18 ], [ %4, %16 ]
phi i64 [ %11, %18 ], [ 4611686018427387904, %16 ]
and i64 %21, -9223372036854775808
icmp eq i64 %23, 0
br i1 %24, label %43, label %25
25:
and i64 %21, 9223372036854775807
add nsw i64 %26, -9218868437227405312
icmp ult i64 %27, -9218868437227405311
br i1 %28, label %43, label %29
29:
lshr i64 %1, 52
trunc nuw nsw i64 %30 to i32
and i32 %31, 2047
add nsw i32 %32, -1023
icmp samesign ult i32 %32, 1023
br i1 %34, label %86, label %35
35:
icmp samesign ult i32 %32, 1087
br i1 %36, label %37, label %43
37:
shl i64 %1, 11
zext nneg i32 %33 to i64
lshr i64 9223372036854773760, %39
and i64 %40, %38
icmp eq i64 %41, 0
br i1 %42, label %43, label %86
43:
lshr i64 %22, 52
icmp eq i64 %44, 0
br i1 %45, label %46, label %58
46:
lshr i64 %22, 32
icmp eq i64 %47, 0
select i1 %48, i64 %22, i64 %47
trunc nuw i64 %49 to i32
call i32 @_Z3clzj(i32 %50)
select i1 %48, i32 32, i32 0
add i32 %51, %52
and i32 %53, 63
zext nneg i32 %54 to i64
shl i64 %22, %55
sub nsw i32 -1074, %53
br label %63
58:
trunc nuw nsw i64 %44 to i32
shl i64 %22, 11
or i64 %60, -9223372036854775808
add nsw i32 %59, -1086
br label %63
63:
phi i32 [ %57, %46 ], [ %62, %58 ]
phi i64 [ %56, %46 ], [ %61, %58 ]
lshr i64 %1, 52
trunc nuw nsw i64 %66 to i32
and i32 %67, 2047
add nsw i32 %68, -1023
icmp ult i32 %69, 64
br i1 %70, label %71, label %78
71:
shl i64 %1, 11
or i64 %72, -9223372036854775808
zext nneg i32 %69 to i64
shl i64 %73, %74
icmp eq i64 %75, -9223372036854775808
select i1 %76, i64 %23, i64 0
br label %78
78:
phi i64 [ 0, %63 ], [ %77, %71 ]
lshr i64 %1, 63
trunc nuw nsw i64 %80 to i32
call double @kp_raise_f64(double %x, i64 %65, i32 %64, i32 %81)
bitcast double %82 to i64
xor i64 %79, %83
bitcast i64 %84 to double
br label %86
86:
phi double [ %9, %8 ], [ %85, %78 ], [ 1.000000e+00, %10 ], [ 1.000000e+00, %13 ], [ 0x7FF8000000000000, %18 ], [ 0x7FF8000000000000, %37 ], [ 0x7FF8000000000000, %29 ], [ 1.000000e+00, %16 ]
ret double %87
}
;; kp_powr_f64
declare double @kp_pow_f64(double, double)
define double @kp_powr_f64(double %x, double %y) {
0:
bitcast double %y to i64
and i64 %1, 9223372036854775807
icmp eq i64 %2, 0
bitcast double %x to i64
icmp ugt i64 %4, -9223372036854775808
br i1 %3, label %6, label %11
6:
and i64 %4, 9223372036854775807
add nsw i64 %7, -9218868437227405312
icmp ult i64 %8, -9218868437227405311
or i1 %9, %5
br i1 %10, label %20, label %16
11:
icmp eq i64 %4, 4607182418800017408
icmp samesign ugt i64 %2, 9218868437227405311
select i1 %12, i1 %13, i1 false
or i1 %14, %5
br i1 %15, label %20, label %16
16:
and i64 %4, 9223372036854775807
bitcast i64 %17 to double
call double @kp_pow_f64(double %18, double %y)
br label %20
20:
phi double [ %19, %16 ], [ 0x7FF8000000000000, %6 ], [ 0x7FF8000000000000, %11 ]
ret double %21
}
;; kp_pown_f64
declare i32 @llvm.abs.i32(i32, i1 immarg)
declare i32 @_Z3clzj(i32)
declare double @kp_raise_f64(double, i64, i32, i32)
define double @kp_pown_f64(double %x, i32 %n) {
0:
icmp eq i32 %n, 0
br i1 %1, label %21, label %2
2:
call i32 @llvm.abs.i32(i32 %n, i1 false)
zext i32 %3 to i64
call i32 @_Z3clzj(i32 %3)
and i32 %5, 63
xor i32 %6, 32
zext nneg i32 %7 to i64
shl i64 %4, %8
sub i32 -32, %5
and i32 %n, 1
icmp eq i32 %11, 0
lshr i32 %n, 31
call double @kp_raise_f64(double %x, i64 %9, i32 %10, i32 %13)
bitcast double %x to i64
and i64 %15, -9223372036854775808
select i1 %12, i64 0, i64 %16
bitcast double %14 to i64
xor i64 %17, %18
bitcast i64 %19 to double
br label %21
21:
phi double [ %20, %2 ], [ 1.000000e+00, %0 ]
ret double %22
}
;; kp_rootn_f64
declare i32 @llvm.abs.i32(i32, i1 immarg)
declare i32 @_Z3clzj(i32)
declare double @kp_raise_f64(double, i64, i32, i32)
define double @kp_rootn_f64(double %x, i32 %n) {
0:
icmp eq i32 %n, 0
br i1 %1, label %83, label %2
2:
bitcast double %x to i64
icmp ugt i64 %3, -9223372036854775808
and i32 %n, 1
icmp eq i32 %5, 0
and i1 %4, %6
br i1 %7, label %83, label %8
8:
call i32 @llvm.abs.i32(i32 %n, i1 false)
zext i32 %9 to i64
call i32 @_Z3clzj(i32 %9)
and i32 %11, 63
xor i32 %12, 32
zext nneg i32 %13 to i64
shl i64 %10, %14
icmp ugt i64 %15, -9223372036854775808
xor i1 %16, true
zext i1 %17 to i32
lshr i64 %15, 1
lshr i64 %15, 34
trunc nuw nsw i64 %20 to i32
uitofp nneg i32 %21 to float
fdiv float 0x3FEFFFFE00000000, %22
lshr exact i32 1073741824, %18
uitofp nneg i32 %24 to float
fmul float %23, 2.621440e+05
fmul float %26, %25
fptoui float %27 to i32
zext i32 %28 to i64
mul i64 %19, %29
sub i64 0, %30
lshr i64 %31, 33
trunc nuw nsw i64 %32 to i32
uitofp nneg i32 %33 to float
fmul float %26, %34
fptoui float %35 to i32
shl i64 %31, 18
zext i32 %36 to i64
mul i64 %19, %38
sub i64 %37, %39
lshr i64 %40, 33
trunc nuw nsw i64 %41 to i32
uitofp nneg i32 %42 to float
fmul float %26, %43
fptoui float %44 to i32
shl i64 %40, 18
zext i32 %45 to i64
mul i64 %19, %47
sub i64 %46, %48
shl i64 %29, 36
shl nuw nsw i64 %38, 18
add i64 %50, %51
add i64 %52, %47
lshr i64 %49, 33
trunc nuw nsw i64 %54 to i32
uitofp nneg i32 %55 to float
fmul float %23, 5.120000e+02
fmul float %57, %56
fptoui float %58 to i32
shl i64 %49, 9
zext i32 %59 to i64
mul i64 %19, %61
sub i64 %60, %62
shl i64 %53, 9
add i64 %64, %61
sext i1 %16 to i32
icmp uge i64 %63, %19
zext i1 %67 to i64
add i64 %65, %68
select i1 %67, i64 %19, i64 0
icmp ne i64 %63, %70
zext i1 %71 to i64
or i64 %69, %72
add i32 %11, -94
add i32 %74, %66
lshr i32 %n, 31
call double @kp_raise_f64(double %x, i64 %73, i32 %75, i32 %76)
and i64 %3, -9223372036854775808
select i1 %6, i64 0, i64 %78
bitcast double %77 to i64
xor i64 %79, %80
bitcast i64 %81 to double
br label %83
83:
phi double [ %82, %8 ], [ 0x7FF8000000000000, %2 ], [ 0x7FF8000000000000, %0 ]
ret double %84
}
;; kp_cbrt_f64
declare i32 @_Z3clzj(i32)
define double @kp_cbrt_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
add nsw i64 %2, -9218868437227405312
icmp ult i64 %3, -9218868437227405311
br i1 %4, label %66, label %5
5:
lshr i64 %2, 52
icmp eq i64 %6, 0
br i1 %7, label %8, label %20
8:
lshr i64 %2, 32
icmp eq i64 %9, 0
select i1 %10, i64 %1, i64 %9
trunc i64 %11 to i32
call i32 @_Z3clzj(i32 %12)
select i1 %10, i32 32, i32 0
add i32 %13, %14
and i32 %15, 63
zext nneg i32 %16 to i64
shl i64 %2, %17
sub nsw i32 -1074, %15
br label %24
20:
trunc nuw nsw i64 %6 to i32
shl i64 %1, 11
add nsw i32 %21, -1086
br label %24
24:
phi i32 [ %19, %8 ], [ %23, %20 ]
phi i64 [ %18, %8 ], [ %22, %20 ]
add nsw i32 %25, 3132
freeze i32 %27
udiv i32 %28, 3
mul i32 %29, 3
sub i32 %28, %30
add nuw nsw i32 %31, 1023
zext nneg i32 %32 to i64
shl nuw nsw i64 %33, 52
lshr i64 %26, 11
and i64 %35, 4503599627370495
or disjoint i64 %34, %36
bitcast i64 %37 to double
add nsw i64 %37, -4607182418800017408
lshr i64 %39, 36
trunc nuw nsw i64 %40 to i32
udiv i32 %41, 3
zext nneg i32 %42 to i64
shl nuw nsw i64 %43, 36
add nuw nsw i64 %44, 4607182418800017408
bitcast i64 %45 to double
br label %56
47:
and i64 %1, -9223372036854775808
bitcast double %63 to i64
add nuw nsw i32 %29, 3073
zext nneg i32 %50 to i64
shl i64 %51, 52
add i64 %52, %49
or i64 %53, %48
bitcast i64 %54 to double
br label %66
56:
phi i32 [ 0, %24 ], [ %64, %56 ]
phi double [ %46, %24 ], [ %63, %56 ]
fmul double %58, %58
fdiv double %38, %59
fsub double %60, %58
fmul double %61, 0x3FD5555555555555
fadd double %58, %62
add nuw nsw i32 %57, 1
icmp samesign ult i32 %57, 3
br i1 %65, label %56, label %47
66:
phi double [ %55, %47 ], [ %x, %0 ]
ret double %67
}
;; kp_reduce_radians_f64
@kp_two_over_pi_f64 = external addrspace(2) constant [20 x i64]
declare <2 x i64> @kp_multiply_u64(i64, i64)
declare i64 @llvm.fshl.i64(i64, i64, i64)
declare i32 @_Z3clzj(i32)
declare i64 @kp_pack_f64(i64, i32)
declare double @_Z4rintd(double)
define <2 x i64> @kp_reduce_radians_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ult i64 %2, 4605249457297304856
br i1 %3, label %4, label %6
4:
insertelement <2 x i64> <i64 poison, i64 0>, i64 %1, i64 0
br label %134
6:
icmp samesign ult i64 %2, 4746794007248502784
br i1 %7, label %102, label %8
8:
and i64 %1, 4503599627370495
or disjoint i64 %9, 4503599627370496
lshr i64 %1, 52
trunc nuw nsw i64 %11 to i32
and i32 %12, 2047
add nsw i32 %13, -1013
add nsw i32 %13, -949
lshr i32 %15, 6
getelementptr inbounds nuw i64, ptr addrspace(2) @kp_two_over_pi_f64, i32 %16
load i64, ptr addrspace(2) %17, align 8
and i32 %15, 63
zext nneg i32 %19 to i64
shl i64 %18, %20
getelementptr inbounds nuw i8, ptr addrspace(2) %17, i32 8
load i64, ptr addrspace(2) %22, align 8
lshr i64 %23, 1
xor i32 %19, 63
zext nneg i32 %25 to i64
lshr i64 %24, %26
or i64 %27, %21
call <2 x i64> @kp_multiply_u64(i64 %10, i64 %28)
extractelement <2 x i64> %29, i64 0
add nsw i32 %13, -885
lshr i32 %31, 6
getelementptr inbounds nuw i64, ptr addrspace(2) @kp_two_over_pi_f64, i32 %32
load i64, ptr addrspace(2) %33, align 8
and i32 %31, 63
zext nneg i32 %35 to i64
shl i64 %34, %36
getelementptr inbounds nuw i8, ptr addrspace(2) %33, i32 8
load i64, ptr addrspace(2) %38, align 8
lshr i64 %39, 1
xor i32 %35, 63
zext nneg i32 %41 to i64
lshr i64 %40, %42
or i64 %43, %37
call <2 x i64> @kp_multiply_u64(i64 %10, i64 %44)
extractelement <2 x i64> %45, i64 1
add i64 %46, %30
lshr i32 %14, 6
getelementptr inbounds nuw i64, ptr addrspace(2) @kp_two_over_pi_f64, i32 %48
load i64, ptr addrspace(2) %49, align 8
and i32 %14, 63
zext nneg i32 %51 to i64
shl i64 %50, %52
getelementptr inbounds nuw i8, ptr addrspace(2) %49, i32 8
load i64, ptr addrspace(2) %54, align 8
lshr i64 %55, 1
xor i32 %51, 63
zext nneg i32 %57 to i64
lshr i64 %56, %58
or i64 %59, %53
mul i64 %60, %10
extractelement <2 x i64> %29, i64 1
icmp ult i64 %47, %30
zext i1 %63 to i64
add i64 %62, %64
add i64 %65, %61
call i64 @llvm.fshl.i64(i64 %66, i64 %47, i64 2)
shl i64 %47, 2
and i64 %67, -9223372036854775808
ashr i64 %67, 63
xor i64 %67, %70
xor i64 %68, %70
add i64 %66, 2305843009213693952
lshr i64 %73, 62
lshr i64 %71, 32
icmp eq i64 %75, 0
select i1 %76, i64 %71, i64 %75
trunc i64 %77 to i32
call i32 @_Z3clzj(i32 %78)
select i1 %76, i32 32, i32 0
add i32 %80, %79
and i32 %81, 63
zext nneg i32 %82 to i64
shl i64 %71, %83
lshr i64 %72, 1
xor i32 %82, 63
zext nneg i32 %86 to i64
lshr i64 %85, %87
or i64 %88, %84
call <2 x i64> @kp_multiply_u64(i64 %89, i64 -3958705157555305931)
extractelement <2 x i64> %90, i64 1
icmp sgt i64 %91, -1
extractelement <2 x i64> %90, i64 0
call i64 @llvm.fshl.i64(i64 %91, i64 %93, i64 1)
select i1 %92, i64 %94, i64 %91
select i1 %92, i32 -64, i32 -63
sub i32 %96, %81
call i64 @kp_pack_f64(i64 %95, i32 %97)
xor i64 %69, %98
insertelement <2 x i64> poison, i64 %99, i64 0
insertelement <2 x i64> %100, i64 %74, i64 1
br label %134
102:
fmul double %x, 0x3FE45F306DC9C883
call double @_Z4rintd(double %103)
fptoui double %104 to i32
zext i32 %105 to i64
mul nuw i64 %106, 3301335691
lshr i64 %1, 52
trunc nuw nsw i64 %108 to i32
add nuw nsw i32 %109, 12
and i64 %1, 4503599627370495
or disjoint i64 %111, 4503599627370496
and i32 %110, 63
zext nneg i32 %113 to i64
shl i64 %112, %114
sub i64 0, %115
icmp slt i64 %1, 0
select i1 %117, i64 %116, i64 %115
mul i64 %106, 3958705157555305932
add i64 %119, %118
lshr i64 %107, 32
sub i64 %120, %121
mul i32 %105, -993631605
uitofp i32 %123 to double
fmul double %124, 0x3DF0000000000000
fmul double %104, 0x3DE01B839A25204A
fadd double %126, %125
sitofp i64 %122 to double
fsub double %128, %127
fmul double %129, 0x3C00000000000000
insertelement <2 x double> poison, double %130, i64 0
bitcast <2 x double> %131 to <2 x i64>
insertelement <2 x i64> %132, i64 %106, i64 1
br label %134
134:
phi <2 x i64> [ %5, %4 ], [ %133, %102 ], [ %101, %8 ]
ret <2 x i64> %135
}
;; kp_reduce_half_turns_f64
declare double @_Z4rintd(double)
define <2 x i64> @kp_reduce_half_turns_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ult i64 %2, 4845873199050653696
br i1 %3, label %4, label %16
4:
bitcast i64 %2 to double
fmul double %5, 2.000000e+00
call double @_Z4rintd(double %6)
fmul double %7, 5.000000e-01
fsub double %5, %8
fmul double %9, 0x400921FB54442D18
fptoui double %7 to i64
insertelement <2 x double> poison, double %10, i64 0
bitcast <2 x double> %12 to <2 x i64>
and i64 %11, 4294967295
insertelement <2 x i64> %13, i64 %14, i64 1
br label %16
16:
phi <2 x i64> [ %15, %4 ], [ zeroinitializer, %0 ]
ret <2 x i64> %17
}
;; kp_sine_in_quadrant_f64
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_sine_in_quadrant_f64(double %r, i32 %quadrant) {
0:
fmul double %r, %r
and i32 %quadrant, 1
icmp eq i32 %2, 0
br i1 %3, label %40, label %4
4:
bitcast double %1 to i64
lshr i64 %5, 52
trunc nuw nsw i64 %6 to i32
and i32 %7, 2047
icmp samesign ugt i32 %8, 958
br i1 %9, label %10, label %17
10:
sub nsw i32 62, %7
shl i64 %5, 11
or i64 %12, -9223372036854775808
and i32 %11, 63
zext nneg i32 %14 to i64
lshr i64 %13, %15
br label %17
17:
phi i64 [ %16, %10 ], [ 0, %4 ]
lshr i64 %5, 63
trunc nuw nsw i64 %19 to i32
call i64 @kp_horner_step(i64 -104734350, i64 %18, i32 %20, i64 19254379969)
call i64 @kp_horner_step(i64 %21, i64 %18, i32 %20, i64 -2541713570665)
call i64 @kp_horner_step(i64 %22, i64 %18, i32 %20, i64 228754266656505)
call i64 @kp_horner_step(i64 %23, i64 %18, i32 %20, i64 -12810238940059476)
call i64 @kp_horner_step(i64 %24, i64 %18, i32 %20, i64 384307168202281536)
call i64 @kp_horner_step(i64 %25, i64 %18, i32 %20, i64 -4611686018427387904)
and i64 %26, -9223372036854775808
call i64 @llvm.abs.i64(i64 %26, i1 true)
call i64 @kp_pack_f64(i64 %28, i32 -63)
or i64 %29, %27
bitcast i64 %30 to double
fmul double %1, %31
fadd double %32, 1.000000e+00
and i32 %quadrant, 2
zext nneg i32 %34 to i64
shl nuw i64 %35, 62
bitcast double %33 to i64
xor i64 %36, %37
bitcast i64 %38 to double
br label %80
40:
bitcast double %r to i64
and i64 %41, 9223372036854775807
icmp eq i64 %42, 0
br i1 %43, label %80, label %44
44:
bitcast double %1 to i64
lshr i64 %45, 52
trunc nuw nsw i64 %46 to i32
and i32 %47, 2047
icmp samesign ugt i32 %48, 958
br i1 %49, label %50, label %57
50:
sub nsw i32 62, %47
shl i64 %45, 11
or i64 %52, -9223372036854775808
and i32 %51, 63
zext nneg i32 %54 to i64
lshr i64 %53, %55
br label %57
57:
phi i64 [ %56, %50 ], [ 0, %44 ]
lshr i64 %45, 63
trunc nuw nsw i64 %59 to i32
call i64 @kp_horner_step(i64 1465621758, i64 %58, i32 %60, i64 -231051432074)
call i64 @kp_horner_step(i64 %61, i64 %58, i32 %60, i64 25417134995394)
call i64 @kp_horner_step(i64 %62, i64 %58, i32 %60, i64 -1830034133050079)
call i64 @kp_horner_step(i64 %63, i64 %58, i32 %60, i64 76861433640331904)
call i64 @kp_horner_step(i64 %64, i64 %58, i32 %60, i64 -1537228672809125120)
and i64 %65, -9223372036854775808
call i64 @llvm.abs.i64(i64 %65, i1 true)
call i64 @kp_pack_f64(i64 %67, i32 -63)
or i64 %68, %66
bitcast i64 %69 to double
fmul double %1, %70
fmul double %r, %71
fadd double %r, %72
and i32 %quadrant, 2
zext nneg i32 %74 to i64
shl nuw i64 %75, 62
bitcast double %73 to i64
xor i64 %76, %77
bitcast i64 %78 to double
br label %80
80:
phi double [ %39, %17 ], [ %79, %57 ], [ 0.000000e+00, %40 ]
ret double %81
}
;; kp_tangent_in_quadrant_f64
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_tangent_in_quadrant_f64(double %r, i32 %quadrant) {
0:
bitcast double %r to i64
and i64 %1, 9223372036854775807
icmp eq i64 %2, 0
br i1 %3, label %4, label %13
4:
and i32 %quadrant, 2
zext nneg i32 %5 to i64
shl nuw i64 %6, 62
and i32 %quadrant, 1
icmp eq i32 %8, 0
select i1 %9, i64 0, i64 9218868437227405312
or disjoint i64 %7, %10
bitcast i64 %11 to double
br label %56
13:
fmul double %r, %r
bitcast double %14 to i64
lshr i64 %15, 52
trunc nuw nsw i64 %16 to i32
and i32 %17, 2047
icmp samesign ugt i32 %18, 958
br i1 %19, label %20, label %27
20:
sub nsw i32 62, %17
shl i64 %15, 11
or i64 %22, -9223372036854775808
and i32 %21, 63
zext nneg i32 %24 to i64
lshr i64 %23, %25
br label %27
27:
phi i64 [ %26, %20 ], [ 0, %13 ]
lshr i64 %15, 63
trunc nuw nsw i64 %29 to i32
call i64 @kp_horner_step(i64 210877953604470, i64 %28, i32 %30, i64 -492069007156048)
call i64 @kp_horner_step(i64 %31, i64 %28, i32 %30, i64 972632328757882)
call i64 @kp_horner_step(i64 %32, i64 %28, i32 %30, i64 -407158350152903)
call i64 @kp_horner_step(i64 %33, i64 %28, i32 %30, i64 1377842018077149)
call i64 @kp_horner_step(i64 %34, i64 %28, i32 %30, i64 1992250484924357)
call i64 @kp_horner_step(i64 %35, i64 %28, i32 %30, i64 5508923164764360)
call i64 @kp_horner_step(i64 %36, i64 %28, i32 %30, i64 13412800574190380)
call i64 @kp_horner_step(i64 %37, i64 %28, i32 %30, i64 33133858838532476)
call i64 @kp_horner_step(i64 %38, i64 %28, i32 %30, i64 81748672052394272)
call i64 @kp_horner_step(i64 %39, i64 %28, i32 %30, i64 201710445923061216)
call i64 @kp_horner_step(i64 %40, i64 %28, i32 %30, i64 497769283843067328)
call i64 @kp_horner_step(i64 %41, i64 %28, i32 %30, i64 1229782938261372160)
call i64 @kp_horner_step(i64 %42, i64 %28, i32 %30, i64 3074457345618157056)
and i64 %43, -9223372036854775808
call i64 @llvm.abs.i64(i64 %43, i1 true)
call i64 @kp_pack_f64(i64 %45, i32 -63)
or i64 %46, %44
bitcast i64 %47 to double
fmul double %14, %48
fmul double %r, %49
fadd double %r, %50
and i32 %quadrant, 1
icmp eq i32 %52, 0
fdiv double -1.000000e+00, %51
select i1 %53, double %51, double %54
br label %56
56:
phi double [ %12, %4 ], [ %55, %27 ]
ret double %57
}
;; kp_sin_f64
declare <2 x i64> @kp_reduce_radians_f64(double)
declare double @kp_sine_in_quadrant_f64(double, i32)
define double @kp_sin_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ult i64 %2, 9218868437227405312
br i1 %3, label %4, label %16
4:
bitcast i64 %2 to double
call <2 x i64> @kp_reduce_radians_f64(double %5)
bitcast <2 x i64> %6 to <2 x double>
extractelement <2 x double> %7, i64 0
bitcast <2 x i64> %6 to <4 x i32>
extractelement <4 x i32> %9, i64 2
and i64 %1, -9223372036854775808
call double @kp_sine_in_quadrant_f64(double %8, i32 %10)
bitcast double %12 to i64
xor i64 %11, %13
bitcast i64 %14 to double
br label %16
16:
phi double [ %15, %4 ], [ 0x7FF8000000000000, %0 ]
ret double %17
}
;; kp_cos_f64
declare <2 x i64> @kp_reduce_radians_f64(double)
declare double @kp_sine_in_quadrant_f64(double, i32)
define double @kp_cos_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ult i64 %2, 9218868437227405312
br i1 %3, label %4, label %13
4:
bitcast i64 %2 to double
call <2 x i64> @kp_reduce_radians_f64(double %5)
bitcast <2 x i64> %6 to <2 x double>
extractelement <2 x double> %7, i64 0
bitcast <2 x i64> %6 to <4 x i32>
extractelement <4 x i32> %9, i64 2
add i32 %10, 1
call double @kp_sine_in_quadrant_f64(double %8, i32 %11)
br label %13
13:
phi double [ %12, %4 ], [ 0x7FF8000000000000, %0 ]
ret double %14
}
;; kp_tan_f64
declare <2 x i64> @kp_reduce_radians_f64(double)
declare double @kp_tangent_in_quadrant_f64(double, i32)
define double @kp_tan_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ult i64 %2, 9218868437227405312
br i1 %3, label %4, label %16
4:
bitcast i64 %2 to double
call <2 x i64> @kp_reduce_radians_f64(double %5)
bitcast <2 x i64> %6 to <2 x double>
extractelement <2 x double> %7, i64 0
bitcast <2 x i64> %6 to <4 x i32>
extractelement <4 x i32> %9, i64 2
and i64 %1, -9223372036854775808
call double @kp_tangent_in_quadrant_f64(double %8, i32 %10)
bitcast double %12 to i64
xor i64 %11, %13
bitcast i64 %14 to double
br label %16
16:
phi double [ %15, %4 ], [ 0x7FF8000000000000, %0 ]
ret double %17
}
;; kp_sinpi_f64
declare <2 x i64> @kp_reduce_half_turns_f64(double)
declare double @kp_sine_in_quadrant_f64(double, i32)
define double @kp_sinpi_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9218868437227405312
icmp eq i64 %2, 9218868437227405312
br i1 %3, label %15, label %4
4:
call <2 x i64> @kp_reduce_half_turns_f64(double %x)
bitcast <2 x i64> %5 to <2 x double>
extractelement <2 x double> %6, i64 0
bitcast <2 x i64> %5 to <4 x i32>
extractelement <4 x i32> %8, i64 2
and i64 %1, -9223372036854775808
call double @kp_sine_in_quadrant_f64(double %7, i32 %9)
bitcast double %11 to i64
xor i64 %10, %12
bitcast i64 %13 to double
br label %15
15:
phi double [ %14, %4 ], [ 0x7FF8000000000000, %0 ]
ret double %16
}
;; kp_cospi_f64
declare <2 x i64> @kp_reduce_half_turns_f64(double)
declare double @kp_sine_in_quadrant_f64(double, i32)
define double @kp_cospi_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9218868437227405312
icmp eq i64 %2, 9218868437227405312
br i1 %3, label %12, label %4
4:
call <2 x i64> @kp_reduce_half_turns_f64(double %x)
bitcast <2 x i64> %5 to <2 x double>
extractelement <2 x double> %6, i64 0
bitcast <2 x i64> %5 to <4 x i32>
extractelement <4 x i32> %8, i64 2
add i32 %9, 1
call double @kp_sine_in_quadrant_f64(double %7, i32 %10)
br label %12
12:
phi double [ %11, %4 ], [ 0x7FF8000000000000, %0 ]
ret double %13
}
;; kp_tanpi_f64
declare <2 x i64> @kp_reduce_half_turns_f64(double)
declare double @kp_tangent_in_quadrant_f64(double, i32)
define double @kp_tanpi_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9218868437227405312
icmp eq i64 %2, 9218868437227405312
br i1 %3, label %15, label %4
4:
call <2 x i64> @kp_reduce_half_turns_f64(double %x)
bitcast <2 x i64> %5 to <2 x double>
extractelement <2 x double> %6, i64 0
bitcast <2 x i64> %5 to <4 x i32>
extractelement <4 x i32> %8, i64 2
and i64 %1, -9223372036854775808
call double @kp_tangent_in_quadrant_f64(double %7, i32 %9)
bitcast double %11 to i64
xor i64 %10, %12
bitcast i64 %13 to double
br label %15
15:
phi double [ %14, %4 ], [ 0x7FF8000000000000, %0 ]
ret double %16
}
;; kp_sincos_f64
declare <2 x i64> @kp_reduce_radians_f64(double)
declare double @kp_sine_in_quadrant_f64(double, i32)
define double @kp_sincos_f64(double %x, ptr %cos) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ult i64 %2, 9218868437227405312
br i1 %3, label %5, label %4
4:
store double 0x7FF8000000000000, ptr %cos, align 8
br label %19
5:
bitcast i64 %2 to double
call <2 x i64> @kp_reduce_radians_f64(double %6)
bitcast <2 x i64> %7 to <2 x double>
extractelement <2 x double> %8, i64 0
bitcast <2 x i64> %7 to <4 x i32>
extractelement <4 x i32> %10, i64 2
add i32 %11, 1
call double @kp_sine_in_quadrant_f64(double %9, i32 %12)
store double %13, ptr %cos, align 8
and i64 %1, -9223372036854775808
call double @kp_sine_in_quadrant_f64(double %9, i32 %11)
bitcast double %15 to i64
xor i64 %14, %16
bitcast i64 %17 to double
br label %19
19:
phi double [ %18, %5 ], [ 0x7FF8000000000000, %4 ]
ret double %20
}
;; kp_arctangent_f64
declare i32 @kp_ilogb_f64(double)
declare double @kp_ldexp_f64(double, i32)
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
declare double @llvm.copysign.f64(double, double)
define double @kp_arctangent_f64(double %y, double %x, double %eighth, double %radian) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ugt i64 %2, 9218868437227405312
br i1 %3, label %97, label %4
4:
bitcast double %y to i64
and i64 %5, 9223372036854775807
icmp samesign ugt i64 %6, 9218868437227405312
br i1 %7, label %97, label %8
8:
icmp samesign ugt i64 %6, %2
select i1 %9, double %x, double %y
bitcast double %10 to i64
and i64 %11, 9223372036854775807
bitcast i64 %12 to double
select i1 %9, double %y, double %x
bitcast double %14 to i64
and i64 %15, 9223372036854775807
bitcast i64 %16 to double
add nsw i64 %16, -9218868437227405312
icmp ult i64 %18, -9218868437227405311
br i1 %19, label %20, label %23
20:
icmp eq i64 %12, 9218868437227405312
uitofp i1 %21 to double
br label %31
23:
add nsw i64 %16, -3071454945866678272
icmp ult i64 %24, 3071454945866678272
br i1 %25, label %31, label %26
26:
call i32 @kp_ilogb_f64(double %17)
sub nsw i32 0, %27
call double @kp_ldexp_f64(double %13, i32 %28)
call double @kp_ldexp_f64(double %17, i32 %28)
br label %31
31:
phi double [ 1.000000e+00, %20 ], [ %17, %23 ], [ %30, %26 ]
phi double [ %22, %20 ], [ %13, %23 ], [ %29, %26 ]
bitcast double %33 to i64
add i64 %34, 4503599627370496
bitcast double %32 to i64
icmp ugt i64 %35, %36
zext i1 %37 to i32
fsub double %33, %32
select i1 %37, double %39, double %33
fadd double %32, %33
select i1 %37, double %41, double %32
fdiv double %40, %42
fmul double %43, %43
bitcast double %44 to i64
lshr i64 %45, 52
trunc nuw nsw i64 %46 to i32
and i32 %47, 2047
icmp samesign ugt i32 %48, 958
br i1 %49, label %50, label %57
50:
sub nsw i32 62, %47
shl i64 %45, 11
or i64 %52, -9223372036854775808
and i32 %51, 63
zext nneg i32 %54 to i64
lshr i64 %53, %55
br label %57
57:
phi i64 [ %56, %50 ], [ 0, %31 ]
lshr i64 %45, 63
trunc nuw nsw i64 %59 to i32
call i64 @kp_horner_step(i64 93173833942897056, i64 %58, i32 %60, i64 -252833378719403552)
call i64 @kp_horner_step(i64 %61, i64 %58, i32 %60, i64 385997239813330752)
call i64 @kp_horner_step(i64 %62, i64 %58, i32 %60, i64 -472368031078901888)
call i64 @kp_horner_step(i64 %63, i64 %58, i32 %60, i64 540319608842180736)
call i64 @kp_horner_step(i64 %64, i64 %58, i32 %60, i64 -614625925013703552)
call i64 @kp_horner_step(i64 %65, i64 %58, i32 %60, i64 709468364313874304)
call i64 @kp_horner_step(i64 %66, i64 %58, i32 %60, i64 -838487165618325760)
call i64 @kp_horner_step(i64 %67, i64 %58, i32 %60, i64 1024819072807509888)
call i64 @kp_horner_step(i64 %68, i64 %58, i32 %60, i64 -1317624575812497408)
call i64 @kp_horner_step(i64 %69, i64 %58, i32 %60, i64 1844674407361726976)
call i64 @kp_horner_step(i64 %70, i64 %58, i32 %60, i64 -3074457345618224640)
and i64 %71, -9223372036854775808
call i64 @llvm.abs.i64(i64 %71, i1 true)
call i64 @kp_pack_f64(i64 %73, i32 -63)
or i64 %74, %72
bitcast i64 %75 to double
fmul double %44, %76
fmul double %43, %77
fadd double %43, %78
select i1 %37, i32 1, i32 2
fneg double %79
select i1 %9, i32 %80, i32 %38
select i1 %9, double %81, double %79
icmp sgt i64 %1, -1
sub nuw nsw i32 4, %82
fneg double %83
select i1 %84, i32 %82, i32 %85
select i1 %84, double %83, double %86
uitofp nneg i32 %87 to double
fmul double %eighth, %89
fmul double %radian, %88
fadd double %90, %91
bitcast double %92 to i64
and i64 %93, 9223372036854775807
bitcast i64 %94 to double
call double @llvm.copysign.f64(double %95, double %y)
br label %97
97:
phi double [ %96, %57 ], [ 0x7FF8000000000000, %4 ], [ 0x7FF8000000000000, %0 ]
ret double %98
}
;; kp_atan_f64
declare double @kp_arctangent_f64(double, double, double, double)
define double @kp_atan_f64(double %x) {
0:
call double @kp_arctangent_f64(double %x, double 1.000000e+00, double 0x3FE921FB54442D18, double 1.000000e+00)
ret double %1
}
;; kp_atanpi_f64
declare double @kp_arctangent_f64(double, double, double, double)
define double @kp_atanpi_f64(double %x) {
0:
call double @kp_arctangent_f64(double %x, double 1.000000e+00, double 2.500000e-01, double 0x3FD45F306DC9C883)
ret double %1
}
;; kp_atan2_f64
declare double @kp_arctangent_f64(double, double, double, double)
define double @kp_atan2_f64(double %y, double %x) {
0:
call double @kp_arctangent_f64(double %y, double %x, double 0x3FE921FB54442D18, double 1.000000e+00)
ret double %1
}
;; kp_atan2pi_f64
declare double @kp_arctangent_f64(double, double, double, double)
define double @kp_atan2pi_f64(double %y, double %x) {
0:
call double @kp_arctangent_f64(double %y, double %x, double 2.500000e-01, double 0x3FD45F306DC9C883)
ret double %1
}
;; kp_arcsine_f64
declare double @_Z4sqrtd(double)
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_arcsine_f64(double %x, i32 %complement, double %eighth, double %radian) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ugt i64 %2, 4607182418800017408
br i1 %3, label %84, label %4
4:
icmp samesign ult i64 %2, 4603804719079489536
br i1 %5, label %6, label %9
6:
fmul double %x, %x
bitcast i64 %2 to double
br label %15
9:
bitcast i64 %2 to double
fsub double 1.000000e+00, %10
fmul double %11, 5.000000e-01
call double @_Z4sqrtd(double %12)
fmul double %13, -2.000000e+00
br label %15
15:
phi double [ %7, %6 ], [ %12, %9 ]
phi i32 [ 0, %6 ], [ 2, %9 ]
phi double [ %8, %6 ], [ %14, %9 ]
bitcast double %16 to i64
lshr i64 %19, 52
trunc nuw nsw i64 %20 to i32
and i32 %21, 2047
icmp samesign ugt i32 %22, 958
br i1 %23, label %24, label %31
24:
sub nsw i32 62, %21
shl i64 %19, 11
or i64 %26, -9223372036854775808
and i32 %25, 63
zext nneg i32 %28 to i64
lshr i64 %27, %29
br label %31
31:
phi i64 [ %30, %24 ], [ 0, %15 ]
lshr i64 %19, 63
trunc nuw nsw i64 %33 to i32
call i64 @kp_horner_step(i64 1248962014669782528, i64 %32, i32 %34, i64 -2555337146747378688)
call i64 @kp_horner_step(i64 %35, i64 %32, i32 %34, i64 2780681044805797888)
call i64 @kp_horner_step(i64 %36, i64 %32, i32 %34, i64 -1702216911100075776)
call i64 @kp_horner_step(i64 %37, i64 %32, i32 %34, i64 836677392214351232)
call i64 @kp_horner_step(i64 %38, i64 %32, i32 %34, i64 -159953634063647360)
call i64 @kp_horner_step(i64 %39, i64 %32, i32 %34, i64 142852156745177216)
call i64 @kp_horner_step(i64 %40, i64 %32, i32 %34, i64 98022187121543072)
call i64 @kp_horner_step(i64 %41, i64 %32, i32 %34, i64 129794334151925520)
call i64 @kp_horner_step(i64 %42, i64 %32, i32 %34, i64 159969424805161312)
call i64 @kp_horner_step(i64 %43, i64 %32, i32 %34, i64 206351343416153376)
call i64 @kp_horner_step(i64 %44, i64 %32, i32 %34, i64 280223808630328256)
call i64 @kp_horner_step(i64 %45, i64 %32, i32 %34, i64 411757683875423168)
call i64 @kp_horner_step(i64 %46, i64 %32, i32 %34, i64 691752902723748608)
call i64 @kp_horner_step(i64 %47, i64 %32, i32 %34, i64 1537228672809286144)
and i64 %48, -9223372036854775808
call i64 @llvm.abs.i64(i64 %48, i1 true)
call i64 @kp_pack_f64(i64 %50, i32 -63)
or i64 %51, %49
bitcast i64 %52 to double
fmul double %16, %53
fmul double %18, %54
fadd double %18, %55
icmp eq i32 %complement, 0
br i1 %57, label %71, label %58
58:
add nuw nsw i32 %17, 2
icmp slt i64 %1, 0
select i1 %60, i32 %59, i32 %17
icmp sgt i64 %1, -1
sub nsw i32 2, %61
fneg double %56
select i1 %62, double %64, double %56
select i1 %62, i32 %63, i32 %59
sitofp i32 %66 to double
fmul double %eighth, %67
fmul double %radian, %65
fadd double %68, %69
br label %77
71:
uitofp nneg i32 %17 to double
fmul double %eighth, %72
fmul double %radian, %56
fadd double %73, %74
and i64 %1, -9223372036854775808
br label %77
77:
phi double [ %75, %71 ], [ %70, %58 ]
phi i64 [ %76, %71 ], [ 0, %58 ]
bitcast double %78 to i64
and i64 %80, 9223372036854775807
or disjoint i64 %81, %79
bitcast i64 %82 to double
br label %84
84:
phi double [ %83, %77 ], [ 0x7FF8000000000000, %0 ]
ret double %85
}
;; kp_asin_f64
declare double @kp_arcsine_f64(double, i32, double, double)
define double @kp_asin_f64(double %x) {
0:
call double @kp_arcsine_f64(double %x, i32 0, double 0x3FE921FB54442D18, double 1.000000e+00)
ret double %1
}
;; kp_asinpi_f64
declare double @kp_arcsine_f64(double, i32, double, double)
define double @kp_asinpi_f64(double %x) {
0:
call double @kp_arcsine_f64(double %x, i32 0, double 2.500000e-01, double 0x3FD45F306DC9C883)
ret double %1
}
;; kp_acos_f64
declare double @kp_arcsine_f64(double, i32, double, double)
define double @kp_acos_f64(double %x) {
0:
call double @kp_arcsine_f64(double %x, i32 1, double 0x3FE921FB54442D18, double 1.000000e+00)
ret double %1
}
;; kp_acospi_f64
declare double @kp_arcsine_f64(double, i32, double, double)
define double @kp_acospi_f64(double %x) {
0:
call double @kp_arcsine_f64(double %x, i32 1, double 2.500000e-01, double 0x3FD45F306DC9C883)
ret double %1
}
;; kp_sinh_f64
declare double @kp_exp_scaled_f64(double, i32)
declare double @kp_expm1_f64(double)
declare double @llvm.copysign.f64(double, double)
define double @kp_sinh_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ult i64 %2, 4626322717216342016
bitcast i64 %2 to double
br i1 %3, label %7, label %5
5:
call double @kp_exp_scaled_f64(double %4, i32 -1)
br label %13
7:
call double @kp_expm1_f64(double %4)
fadd double %8, 1.000000e+00
fdiv double %8, %9
fadd double %8, %10
fmul double %11, 5.000000e-01
br label %13
13:
phi double [ %12, %7 ], [ %6, %5 ]
bitcast double %14 to i64
and i64 %15, 9223372036854775807
bitcast i64 %16 to double
call double @llvm.copysign.f64(double %17, double %x)
ret double %18
}
;; kp_cosh_f64
declare double @kp_exp_scaled_f64(double, i32)
define double @kp_cosh_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
bitcast i64 %2 to double
call double @kp_exp_scaled_f64(double %3, i32 -1)
icmp samesign ult i64 %2, 4626322717216342016
br i1 %5, label %6, label %9
6:
fdiv double 2.500000e-01, %4
fadd double %4, %7
br label %9
9:
phi double [ %8, %6 ], [ %4, %0 ]
ret double %10
}
;; kp_tanh_f64
declare double @llvm.copysign.f64(double, double)
declare double @kp_expm1_f64(double)
define double @kp_tanh_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ult i64 %2, 4626322717216342016
br i1 %3, label %8, label %4
4:
icmp samesign ugt i64 %2, 9218868437227405312
call double @llvm.copysign.f64(double 1.000000e+00, double %x)
select i1 %5, double %x, double %6
br label %18
8:
bitcast i64 %2 to double
fmul double %9, 2.000000e+00
call double @kp_expm1_f64(double %10)
fadd double %11, 2.000000e+00
fdiv double %11, %12
bitcast double %13 to i64
and i64 %14, 9223372036854775807
bitcast i64 %15 to double
call double @llvm.copysign.f64(double %16, double %x)
br label %18
18:
phi double [ %17, %8 ], [ %7, %4 ]
ret double %19
}
;; kp_asinh_f64
declare double @kp_log_f64(double)
declare double @_Z4sqrtd(double)
declare double @kp_log1p_f64(double)
declare double @llvm.copysign.f64(double, double)
define double @kp_asinh_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
bitcast i64 %2 to double
icmp samesign ult i64 %2, 4733283208366391296
br i1 %4, label %13, label %5
5:
icmp samesign ult i64 %2, 9218868437227405312
br i1 %6, label %7, label %24
7:
call double @kp_log_f64(double %3)
fadd double %8, 0x3FE62E42FEFA39EF
bitcast double %9 to i64
and i64 %10, 9223372036854775807
bitcast i64 %11 to double
br label %24
13:
fmul double %3, %3
fadd double %14, 1.000000e+00
call double @_Z4sqrtd(double %15)
fadd double %16, 1.000000e+00
fdiv double %14, %17
fadd double %18, %3
call double @kp_log1p_f64(double %19)
bitcast double %20 to i64
and i64 %21, 9223372036854775807
bitcast i64 %22 to double
br label %24
24:
phi double [ %23, %13 ], [ %3, %5 ], [ %12, %7 ]
call double @llvm.copysign.f64(double %25, double %x)
ret double %26
}
;; kp_acosh_f64
declare double @kp_log_f64(double)
declare double @_Z4sqrtd(double)
declare double @kp_log1p_f64(double)
define double @kp_acosh_f64(double %x) {
0:
bitcast double %x to i64
icmp slt i64 %1, 4607182418800017408
br i1 %2, label %18, label %3
3:
icmp samesign ult i64 %1, 4733283208366391296
br i1 %4, label %10, label %5
5:
icmp samesign ult i64 %1, 9218868437227405312
br i1 %6, label %7, label %18
7:
call double @kp_log_f64(double %x)
fadd double %8, 0x3FE62E42FEFA39EF
br label %18
10:
fadd double %x, -1.000000e+00
fmul double %11, 2.000000e+00
fmul double %11, %11
fadd double %12, %13
call double @_Z4sqrtd(double %14)
fadd double %11, %15
call double @kp_log1p_f64(double %16)
br label %18
18:
phi double [ 0x7FF8000000000000, %0 ], [ %17, %10 ], [ %x, %5 ], [ %9, %7 ]
ret double %19
}
;; kp_atanh_f64
declare double @kp_log1p_f64(double)
declare double @llvm.copysign.f64(double, double)
define double @kp_atanh_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ult i64 %2, 4607182418800017408
br i1 %3, label %9, label %4
4:
icmp eq i64 %2, 4607182418800017408
br i1 %5, label %6, label %20
6:
or i64 %1, 9218868437227405312
bitcast i64 %7 to double
br label %20
9:
bitcast i64 %2 to double
fmul double %10, 2.000000e+00
fsub double 1.000000e+00, %10
fdiv double %11, %12
call double @kp_log1p_f64(double %13)
fmul double %14, 5.000000e-01
bitcast double %15 to i64
and i64 %16, 9223372036854775807
bitcast i64 %17 to double
call double @llvm.copysign.f64(double %18, double %x)
br label %20
20:
phi double [ %19, %9 ], [ %8, %6 ], [ 0x7FF8000000000000, %4 ]
ret double %21
}
;; kp_erf_near_zero_f64
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
declare double @llvm.copysign.f64(double, double)
define double @kp_erf_near_zero_f64(double %x) {
0:
fmul double %x, %x
bitcast double %1 to i64
lshr i64 %2, 52
trunc nuw nsw i64 %3 to i32
and i32 %4, 2047
icmp samesign ugt i32 %5, 958
br i1 %6, label %7, label %14
7:
sub nsw i32 62, %4
shl i64 %2, 11
or i64 %9, -9223372036854775808
and i32 %8, 63
zext nneg i32 %11 to i64
lshr i64 %10, %12
br label %14
14:
phi i64 [ %13, %7 ], [ 0, %0 ]
lshr i64 %2, 63
trunc nuw nsw i64 %16 to i32
call i64 @kp_horner_step(i64 -7178616908, i64 %15, i32 %17, i64 126476677161)
call i64 @kp_horner_step(i64 %18, i64 %15, i32 %17, i64 -1494795783309)
call i64 @kp_horner_step(i64 %19, i64 %15, i32 %17, i64 15169822829646)
call i64 @kp_horner_step(i64 %20, i64 %15, i32 %17, i64 -137656176018429)
call i64 @kp_horner_step(i64 %21, i64 %15, i32 %17, i64 1111904566431423)
call i64 @kp_horner_step(i64 %22, i64 %15, i32 %17, i64 -7884439024923121)
call i64 @kp_horner_step(i64 %23, i64 %15, i32 %17, i64 48182688969836688)
call i64 @kp_horner_step(i64 %24, i64 %15, i32 %17, i64 -247796687046260000)
call i64 @kp_horner_step(i64 %25, i64 %15, i32 %17, i64 1040746085674725120)
call i64 @kp_horner_step(i64 %26, i64 %15, i32 %17, i64 -3469153618919385088)
call i64 @kp_horner_step(i64 %27, i64 %15, i32 %17, i64 1184088819903457280)
and i64 %28, -9223372036854775808
call i64 @llvm.abs.i64(i64 %28, i1 true)
call i64 @kp_pack_f64(i64 %30, i32 -63)
or i64 %31, %29
bitcast i64 %32 to double
fadd double %33, 1.000000e+00
fmul double %x, %34
bitcast double %35 to i64
and i64 %36, 9223372036854775807
bitcast i64 %37 to double
call double @llvm.copysign.f64(double %38, double %x)
ret double %39
}
;; kp_erf_tail_f64
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
declare double @kp_exp_f64(double)
declare double @kp_exp_tail_f64(double)
define double @kp_erf_tail_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ult i64 %2, 4628433779541671936
br i1 %3, label %4, label %62
4:
bitcast i64 %2 to double
and i64 %1, 9223372036720558080
bitcast i64 %6 to double
fadd double %5, -3.000000e+00
fadd double %5, 3.000000e+00
fdiv double %8, %9
bitcast double %10 to i64
lshr i64 %11, 52
trunc nuw nsw i64 %12 to i32
and i32 %13, 2047
icmp samesign ugt i32 %14, 958
br i1 %15, label %16, label %23
16:
sub nsw i32 62, %13
shl i64 %11, 11
or i64 %18, -9223372036854775808
and i32 %17, 63
zext nneg i32 %20 to i64
lshr i64 %19, %21
br label %23
23:
phi i64 [ %22, %16 ], [ 0, %4 ]
lshr i64 %11, 63
trunc nuw nsw i64 %25 to i32
call i64 @kp_horner_step(i64 785656950898, i64 %24, i32 %26, i64 -3922265260497)
call i64 @kp_horner_step(i64 %27, i64 %24, i32 %26, i64 1644354528427)
call i64 @kp_horner_step(i64 %28, i64 %24, i32 %26, i64 18611015192243)
call i64 @kp_horner_step(i64 %29, i64 %24, i32 %26, i64 -9017861254546)
call i64 @kp_horner_step(i64 %30, i64 %24, i32 %26, i64 -103030855356926)
call i64 @kp_horner_step(i64 %31, i64 %24, i32 %26, i64 59698048258497)
call i64 @kp_horner_step(i64 %32, i64 %24, i32 %26, i64 636354289805846)
call i64 @kp_horner_step(i64 %33, i64 %24, i32 %26, i64 -780405336922668)
call i64 @kp_horner_step(i64 %34, i64 %24, i32 %26, i64 -3805060977774985)
call i64 @kp_horner_step(i64 %35, i64 %24, i32 %26, i64 11463514317373742)
call i64 @kp_horner_step(i64 %36, i64 %24, i32 %26, i64 8400857682279182)
call i64 @kp_horner_step(i64 %37, i64 %24, i32 %26, i64 -129310068038481744)
call i64 @kp_horner_step(i64 %38, i64 %24, i32 %26, i64 427505722665568448)
call i64 @kp_horner_step(i64 %39, i64 %24, i32 %26, i64 -880553025329148544)
call i64 @kp_horner_step(i64 %40, i64 %24, i32 %26, i64 1290170331250928384)
call i64 @kp_horner_step(i64 %41, i64 %24, i32 %26, i64 -1351989986303704320)
call i64 @kp_horner_step(i64 %42, i64 %24, i32 %26, i64 879044788673873536)
call i64 @kp_horner_step(i64 %43, i64 %24, i32 %26, i64 4952982637113739264)
and i64 %44, -9223372036854775808
call i64 @llvm.abs.i64(i64 %44, i1 true)
call i64 @kp_pack_f64(i64 %46, i32 -63)
or i64 %47, %45
bitcast i64 %48 to double
fdiv double %49, %5
fsub double %7, %5
fadd double %7, %5
fmul double %51, %52
fneg double %7
fmul double %7, %54
call double @kp_exp_f64(double %55)
call double @kp_exp_tail_f64(double %53)
fadd double %53, %57
fmul double %50, %58
fadd double %50, %59
fmul double %56, %60
br label %62
62:
phi double [ %61, %23 ], [ 0.000000e+00, %0 ]
ret double %63
}
;; kp_erf_f64
declare double @kp_erf_near_zero_f64(double)
declare double @kp_erf_tail_f64(double)
declare double @llvm.copysign.f64(double, double)
define double @kp_erf_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ugt i64 %2, 9218868437227405312
br i1 %3, label %15, label %4
4:
icmp samesign ult i64 %2, 4607182418800017408
br i1 %5, label %6, label %8
6:
call double @kp_erf_near_zero_f64(double %x)
br label %15
8:
call double @kp_erf_tail_f64(double %x)
fsub double 1.000000e+00, %9
bitcast double %10 to i64
and i64 %11, 9223372036854775807
bitcast i64 %12 to double
call double @llvm.copysign.f64(double %13, double %x)
br label %15
15:
phi double [ %x, %0 ], [ %7, %6 ], [ %14, %8 ]
ret double %16
}
;; kp_erfc_f64
declare double @kp_erf_near_zero_f64(double)
declare double @kp_erf_tail_f64(double)
define double @kp_erfc_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ugt i64 %2, 9218868437227405312
br i1 %3, label %14, label %4
4:
icmp samesign ult i64 %2, 4607182418800017408
br i1 %5, label %6, label %9
6:
call double @kp_erf_near_zero_f64(double %x)
fsub double 1.000000e+00, %7
br label %14
9:
call double @kp_erf_tail_f64(double %x)
fsub double 2.000000e+00, %10
icmp slt i64 %1, 0
select i1 %12, double %11, double %10
br label %14
14:
phi double [ %13, %9 ], [ %8, %6 ], [ %x, %0 ]
ret double %15
}
;; kp_lgamma_near_two_f64
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_lgamma_near_two_f64(double %r) {
0:
bitcast double %r to i64
lshr i64 %1, 52
trunc nuw nsw i64 %2 to i32
and i32 %3, 2047
icmp samesign ugt i32 %4, 958
br i1 %5, label %6, label %13
6:
sub nsw i32 62, %3
shl i64 %1, 11
or i64 %8, -9223372036854775808
and i32 %7, 63
zext nneg i32 %10 to i64
lshr i64 %9, %11
br label %13
13:
phi i64 [ %12, %6 ], [ 0, %0 ]
lshr i64 %1, 63
trunc nuw nsw i64 %15 to i32
call i64 @kp_horner_step(i64 2587250083892, i64 %14, i32 %16, i64 -5363734267771)
call i64 @kp_horner_step(i64 %17, i64 %14, i32 %16, i64 8467779966110)
call i64 @kp_horner_step(i64 %18, i64 %14, i32 %16, i64 -18205863245910)
call i64 @kp_horner_step(i64 %19, i64 %14, i32 %16, i64 40450208270836)
call i64 @kp_horner_step(i64 %20, i64 %14, i32 %16, i64 -87220553277715)
call i64 @kp_horner_step(i64 %21, i64 %14, i32 %16, i64 189128584916162)
call i64 @kp_horner_step(i64 %22, i64 %14, i32 %16, i64 -414347871097226)
call i64 @kp_horner_step(i64 %23, i64 %14, i32 %16, i64 917335430147323)
call i64 @kp_horner_step(i64 %24, i64 %14, i32 %16, i64 -2058241427918201)
call i64 @kp_horner_step(i64 %25, i64 %14, i32 %16, i64 4700871530752296)
call i64 @kp_horner_step(i64 %26, i64 %14, i32 %16, i64 -11001212973786948)
call i64 @kp_horner_step(i64 %27, i64 %14, i32 %16, i64 26660252160703292)
call i64 @kp_horner_step(i64 %28, i64 %14, i32 %16, i64 -68119684837181888)
call i64 @kp_horner_step(i64 %29, i64 %14, i32 %16, i64 189824452948627456)
call i64 @kp_horner_step(i64 %30, i64 %14, i32 %16, i64 -621215330151866880)
call i64 @kp_horner_step(i64 %31, i64 %14, i32 %16, i64 2974233418891480576)
call i64 @kp_horner_step(i64 %32, i64 %14, i32 %16, i64 3899497213967440896)
and i64 %33, -9223372036854775808
call i64 @llvm.abs.i64(i64 %33, i1 true)
call i64 @kp_pack_f64(i64 %35, i32 -63)
or i64 %36, %34
bitcast i64 %37 to double
fmul double %r, %38
ret double %39
}
;; kp_tgamma_f64
declare double @_Z4rintd(double)
declare double @kp_lgamma_near_two_f64(double)
declare double @kp_exp_tail_f64(double)
declare i32 @_Z3clzj(i32)
declare <2 x i64> @kp_multiply_u64(i64, i64)
declare i64 @llvm.fshl.i64(i64, i64, i64)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_tgamma_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp eq i64 %2, 0
br i1 %3, label %4, label %7
4:
or disjoint i64 %1, 9218868437227405312
bitcast i64 %5 to double
br label %228
7:
icmp samesign ugt i64 %2, 9218868437227405312
br i1 %8, label %228, label %9
9:
icmp sgt i64 %1, -1
br i1 %10, label %27, label %11
11:
lshr i64 %1, 52
trunc nuw nsw i64 %12 to i32
and i32 %13, 2047
add nsw i32 %14, -1023
icmp samesign ult i32 %14, 1023
br i1 %16, label %25, label %17
17:
icmp samesign ult i32 %14, 1087
br i1 %18, label %19, label %228
19:
shl i64 %1, 11
zext nneg i32 %15 to i64
lshr i64 9223372036854773760, %21
and i64 %22, %20
icmp eq i64 %23, 0
br i1 %24, label %228, label %25
25:
icmp samesign ult i64 %2, 4640959416005296128
br i1 %26, label %43, label %29
27:
icmp samesign ult i64 %2, 4640959416005296128
br i1 %28, label %43, label %228
29:
lshr i64 %1, 52
trunc nuw nsw i64 %30 to i32
and i32 %31, 2047
add nsw i32 %32, -1023
icmp ult i32 %33, 64
br i1 %34, label %35, label %228
35:
shl i64 %1, 11
or i64 %36, -9223372036854775808
zext nneg i32 %33 to i64
shl i64 %37, %38
and i64 %39, -9223372036854775808
xor i64 %40, -9223372036854775808
bitcast i64 %41 to double
br label %228
43:
call double @_Z4rintd(double %x)
fptosi double %44 to i32
add nsw i32 %45, -2
icmp sgt i32 %45, 1
sub nsw i32 2, %45
select i1 %47, i32 %46, i32 %48
icmp sgt i32 %49, 0
br i1 %50, label %51, label %56
51:
fadd double %x, -1.000000e+00
select i1 %47, double %52, double %x
select i1 %47, i32 -1, i32 1
sitofp i32 %54 to double
br label %88
56:
phi i32 [ -63, %43 ], [ %124, %114 ]
phi i64 [ -9223372036854775808, %43 ], [ %125, %114 ]
fsub double %x, %44
call double @kp_lgamma_near_two_f64(double %59)
call double @kp_exp_tail_f64(double %60)
fadd double %60, %61
fadd double %62, 1.000000e+00
bitcast double %63 to i64
lshr i64 %64, 52
trunc nuw nsw i64 %65 to i32
and i32 %66, 2047
icmp eq i32 %67, 0
br i1 %68, label %69, label %81
69:
lshr i64 %64, 32
icmp eq i64 %70, 0
select i1 %71, i64 %64, i64 %70
trunc i64 %72 to i32
call i32 @_Z3clzj(i32 %73)
select i1 %71, i32 32, i32 0
add i32 %74, %75
and i32 %76, 63
zext nneg i32 %77 to i64
shl i64 %64, %78
sub nsw i32 -1074, %76
br label %85
81:
shl i64 %64, 11
or i64 %82, -9223372036854775808
add nsw i32 %67, -1086
br label %85
85:
phi i32 [ %80, %69 ], [ %84, %81 ]
phi i64 [ %79, %69 ], [ %83, %81 ]
br i1 %47, label %129, label %140
88:
phi i32 [ %49, %51 ], [ %127, %114 ]
phi double [ %53, %51 ], [ %126, %114 ]
phi i64 [ -9223372036854775808, %51 ], [ %125, %114 ]
phi i32 [ -63, %51 ], [ %124, %114 ]
bitcast double %90 to i64
and i64 %93, 9223372036854775807
lshr i64 %94, 52
icmp eq i64 %95, 0
br i1 %96, label %97, label %109
97:
lshr i64 %94, 32
icmp eq i64 %98, 0
select i1 %99, i64 %93, i64 %98
trunc i64 %100 to i32
call i32 @_Z3clzj(i32 %101)
select i1 %99, i32 32, i32 0
add i32 %102, %103
and i32 %104, 63
zext nneg i32 %105 to i64
shl i64 %94, %106
sub nsw i32 -1074, %104
br label %114
109:
trunc nuw nsw i64 %95 to i32
shl i64 %93, 11
or i64 %111, -9223372036854775808
add nsw i32 %110, -1086
br label %114
114:
phi i32 [ %108, %97 ], [ %113, %109 ]
phi i64 [ %107, %97 ], [ %112, %109 ]
call <2 x i64> @kp_multiply_u64(i64 %91, i64 %116)
add nsw i32 %115, %92
extractelement <2 x i64> %117, i64 1
icmp sgt i64 %119, -1
extractelement <2 x i64> %117, i64 0
call i64 @llvm.fshl.i64(i64 %119, i64 %121, i64 1)
select i1 %120, i32 63, i32 64
add nsw i32 %118, %123
select i1 %120, i64 %122, i64 %119
fadd double %90, %55
add nsw i32 %89, -1
icmp sgt i32 %89, 1
br i1 %128, label %88, label %56
129:
call <2 x i64> @kp_multiply_u64(i64 %87, i64 %58)
add nsw i32 %86, %57
extractelement <2 x i64> %130, i64 1
icmp sgt i64 %132, -1
br i1 %133, label %136, label %134
134:
add nsw i32 %131, 64
br label %205
136:
extractelement <2 x i64> %130, i64 0
call i64 @llvm.fshl.i64(i64 %132, i64 %137, i64 1)
add nsw i32 %131, 63
br label %205
140:
icmp ult i64 %87, %58
xor i1 %141, true
zext i1 %142 to i64
lshr i64 %87, %143
lshr i64 %58, 1
lshr i64 %58, 34
trunc nuw nsw i64 %146 to i32
uitofp nneg i32 %147 to float
fdiv float 0x3FEFFFFE00000000, %148
lshr i64 %144, 33
trunc nuw nsw i64 %150 to i32
uitofp nneg i32 %151 to float
fmul float %149, 2.621440e+05
fmul float %153, %152
fptoui float %154 to i32
shl i64 %144, 18
zext i32 %155 to i64
mul i64 %145, %157
sub i64 %156, %158
lshr i64 %159, 33
trunc nuw nsw i64 %160 to i32
uitofp nneg i32 %161 to float
fmul float %153, %162
fptoui float %163 to i32
shl i64 %159, 18
zext i32 %164 to i64
mul i64 %145, %166
sub i64 %165, %167
lshr i64 %168, 33
trunc nuw nsw i64 %169 to i32
uitofp nneg i32 %170 to float
fmul float %153, %171
fptoui float %172 to i32
shl i64 %168, 18
zext i32 %173 to i64
mul i64 %145, %175
sub i64 %174, %176
shl i64 %157, 36
shl nuw nsw i64 %166, 18
add i64 %178, %179
add i64 %180, %175
lshr i64 %177, 33
trunc nuw nsw i64 %182 to i32
uitofp nneg i32 %183 to float
fmul float %149, 5.120000e+02
fmul float %185, %184
fptoui float %186 to i32
shl i64 %177, 9
zext i32 %187 to i64
mul i64 %145, %189
sub i64 %188, %190
shl i64 %181, 9
add i64 %192, %189
sext i1 %141 to i32
icmp uge i64 %191, %145
zext i1 %195 to i64
add i64 %193, %196
select i1 %195, i64 %145, i64 0
icmp ne i64 %191, %198
zext i1 %199 to i64
or i64 %197, %200
sub i32 %86, %57
add i32 %202, -63
add i32 %203, %194
br label %205
205:
phi i32 [ %204, %140 ], [ %139, %136 ], [ %135, %134 ]
phi i64 [ %201, %140 ], [ %138, %136 ], [ %132, %134 ]
call i64 @kp_pack_f64(i64 %207, i32 %206)
and i64 %1, -9223372036854775808
lshr i64 %1, 52
trunc nuw nsw i64 %210 to i32
and i32 %211, 2047
add nsw i32 %212, -1023
icmp samesign ult i32 %212, 1023
br i1 %214, label %223, label %215
215:
icmp samesign ult i32 %212, 1087
br i1 %216, label %217, label %223
217:
shl i64 %1, 11
or i64 %218, -9223372036854775808
zext nneg i32 %213 to i64
shl i64 %219, %220
xor i64 %221, -1
br label %223
223:
phi i64 [ -1, %215 ], [ %222, %217 ], [ -2, %205 ]
and i64 %209, %224
xor i64 %225, %208
bitcast i64 %226 to double
br label %228
228:
phi double [ %6, %4 ], [ 0x7FF8000000000000, %7 ], [ %227, %223 ], [ 0x7FF8000000000000, %17 ], [ 0x7FF0000000000000, %27 ], [ 0x7FF8000000000000, %19 ], [ -0.000000e+00, %29 ], [ %42, %35 ]
ret double %229
}
;; kp_lgamma_f64
declare double @_Z4rintd(double)
declare double @kp_log_f64(double)
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
declare double @kp_ldexp_f64(double, i32)
declare double @kp_lgamma_near_two_f64(double)
declare double @kp_sinpi_f64(double)
define double @kp_lgamma_f64(double %x) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
icmp samesign ult i64 %2, 9218868437227405312
br i1 %3, label %6, label %4
4:
bitcast i64 %2 to double
br label %112
6:
icmp eq i64 %2, 0
br i1 %7, label %112, label %8
8:
icmp sgt i64 %1, -1
br i1 %9, label %24, label %10
10:
lshr i64 %1, 52
trunc nuw nsw i64 %11 to i32
and i32 %12, 2047
add nsw i32 %13, -1023
icmp samesign ult i32 %13, 1023
br i1 %15, label %24, label %16
16:
icmp samesign ult i32 %13, 1087
br i1 %17, label %18, label %112
18:
shl i64 %1, 11
zext nneg i32 %14 to i64
lshr i64 9223372036854773760, %20
and i64 %21, %19
icmp eq i64 %22, 0
br i1 %23, label %112, label %24
24:
icmp slt i64 %1, 0
icmp samesign ugt i64 %2, 4602678819172646911
fneg double %x
select i1 %25, i1 %26, i1 false
select i1 %28, double %27, double %x
bitcast double %29 to i64
and i64 %30, 9223372036854775807
icmp samesign ult i64 %31, 4620693217682128896
br i1 %32, label %33, label %35
33:
call double @_Z4rintd(double %29)
br label %35
35:
phi double [ %34, %33 ], [ 1.000000e+00, %24 ]
fptosi double %36 to i32
add nsw i32 %37, -2
icmp sgt i32 %37, 1
bitcast i64 %31 to double
select i1 %39, double 1.000000e+00, double %40
icmp eq i32 %37, 0
fadd double %29, 1.000000e+00
fmul double %43, %41
select i1 %42, double %44, double %41
icmp slt i32 %37, 3
br i1 %46, label %47, label %50
47:
phi double [ %45, %35 ], [ %55, %50 ]
call double @kp_log_f64(double %48)
br i1 %32, label %95, label %58
50:
phi double [ %55, %50 ], [ %45, %35 ]
phi i32 [ %56, %50 ], [ 1, %35 ]
uitofp nneg i32 %52 to double
fsub double %29, %53
fmul double %51, %54
add nuw nsw i32 %52, 1
icmp slt i32 %52, %38
br i1 %57, label %50, label %47
58:
fdiv double 1.000000e+00, %29
fmul double %59, %59
bitcast double %60 to i64
lshr i64 %61, 52
trunc nuw nsw i64 %62 to i32
and i32 %63, 2047
icmp samesign ugt i32 %64, 958
br i1 %65, label %66, label %73
66:
sub nsw i32 62, %63
shl i64 %61, 11
or i64 %68, -9223372036854775808
and i32 %67, 63
zext nneg i32 %70 to i64
lshr i64 %69, %71
br label %73
73:
phi i64 [ %72, %66 ], [ 0, %58 ]
lshr i64 %61, 63
trunc nuw nsw i64 %75 to i32
call i64 @kp_horner_step(i64 7067608865258615, i64 %74, i32 %76, i64 -5479540801955244)
call i64 @kp_horner_step(i64 %77, i64 %74, i32 %76, i64 7320065387196415)
call i64 @kp_horner_step(i64 %78, i64 %74, i32 %76, i64 -25620477683349540)
call i64 @kp_horner_step(i64 %79, i64 %74, i32 %76, i64 768614336404411776)
and i64 %80, -9223372036854775808
call i64 @llvm.abs.i64(i64 %80, i1 true)
call i64 @kp_pack_f64(i64 %82, i32 -63)
or i64 %83, %81
bitcast i64 %84 to double
fmul double %59, %85
fadd double %86, 0x3FDACFE390C97D69
fadd double %29, -5.000000e-01
call double @kp_ldexp_f64(double %88, i32 -10)
fadd double %49, -1.000000e+00
fmul double %90, %89
fmul double %87, 0x3F50000000000000
fadd double %91, %92
call double @kp_ldexp_f64(double %93, i32 10)
br label %101
95:
fsub double %29, %36
call double @kp_lgamma_near_two_f64(double %96)
fneg double %49
select i1 %39, double %49, double %98
fadd double %99, %97
br label %101
101:
phi double [ %94, %73 ], [ %100, %95 ]
br i1 %28, label %103, label %112
103:
call double @kp_sinpi_f64(double %x)
fmul double %x, %104
bitcast double %105 to i64
and i64 %106, 9223372036854775807
bitcast i64 %107 to double
fdiv double 0x400921FB54442D18, %108
call double @kp_log_f64(double %109)
fsub double %110, %102
br label %112
112:
phi double [ %102, %101 ], [ %5, %4 ], [ %111, %103 ], [ 0x7FF0000000000000, %6 ], [ 0x7FF0000000000000, %18 ], [ 0x7FF0000000000000, %16 ]
ret double %113
}
;; kp_lgamma_r_f64
declare double @kp_lgamma_f64(double)
define double @kp_lgamma_r_f64(double %x, ptr %sign) {
0:
bitcast double %x to i64
and i64 %1, 9223372036854775807
add nsw i64 %2, -9218868437227405313
icmp ult i64 %3, -9218868437227405312
br i1 %4, label %35, label %5
5:
icmp sgt i64 %1, -1
lshr i64 %1, 52
trunc nuw nsw i64 %7 to i32
br i1 %6, label %21, label %9
9:
and i32 %8, 2047
add nsw i32 %10, -1023
icmp samesign ult i32 %10, 1023
br i1 %12, label %35, label %13
13:
icmp samesign ult i32 %10, 1087
br i1 %14, label %15, label %35
15:
shl i64 %1, 11
zext nneg i32 %11 to i64
lshr i64 9223372036854773760, %17
and i64 %18, %16
icmp eq i64 %19, 0
br i1 %20, label %35, label %25
21:
add nsw i32 %8, -1023
add nsw i32 %8, -1023
icmp ult i32 %23, 64
br i1 %24, label %25, label %35
25:
phi i32 [ %22, %21 ], [ %11, %15 ]
phi i64 [ -1, %21 ], [ 9223372036854775807, %15 ]
shl i64 %1, 11
or i64 %28, -9223372036854775808
zext nneg i32 %26 to i64
shl i64 %29, %30
or i64 %27, %31
icmp eq i64 %32, -1
select i1 %33, i32 1, i32 -1
br label %35
35:
phi i32 [ 0, %13 ], [ 0, %15 ], [ 0, %0 ], [ -1, %9 ], [ %34, %25 ], [ 1, %21 ]
store i32 %36, ptr %sign, align 4
call double @kp_lgamma_f64(double %x)
ret double %37
}
