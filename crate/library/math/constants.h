// Written by constants.py. Polynomials begin with their constant term.

#if WIDTH == 32

#define SQRT_2_WIDE ((wide){0xb504f334u, -31})
#define HALF_PI_WIDE ((wide){0xc90fdaa2u, -31})
#define LOG2_E_WIDE ((wide){0xb8aa3b29u, -31})
#define LOG2_10_WIDE ((wide){0xd49a784cu, -30})
#define LOG10_2_WIDE ((wide){0x9a209a85u, -33})
#define LN_2_FIXED 0xb17217f8u
#define HALF_PI_HEAD 0xc90fdaa2u
#define HALF_PI_MIDDLE 0x00002168u
#define HALF_PI_TAIL 0x1.84698ap-17
#define LOG2_E_MINUS_1 0x1.c551dap-2
#define STIRLING_CONSTANT 0x1.acfe3ap-2
#define ERFC_VANISHES 10.25

// The bits of 2 / pi, after a word of zeros.
constant word TYPED(two_over_pi)[] = {
  0x00000000u, 0xa2f9836eu, 0x4e441529u, 0xfc2757d1u, 0xf534ddc0u, 0xdb629599u, 0x3c439041u, 0xfe5163abu,
};

// (e^x - 1 - x) / x^2, on [-0.5, 0.5]
static constant real EXP_TAIL[] = {
  0x1.000002p-1, 0x1.555556p-3, 0x1.555204p-5, 0x1.110fbcp-7, 0x1.6f1bcp-10, 0x1.a2b28cp-13,
};

// 2 (atanh(s) / s - 1) / z at z = s^2, on [0, 0.04]
static constant real LOG_TAIL[] = {
  0x1.5555b6p-1, 0x1.9929aep-2, 0x1.36fad8p-2,
};

// 2 (atanh(s) / s - 1 - z / 3) / (z^2 ln 2) at z = s^2, on [0, 0.0295]
static constant real LOG2_WIDE_TAIL[] = {
  0x1.2776c4p-1, 0x1.a61946p-2, 0x1.47b4aep-2, 0x1.202d82p-2,
};

// (sin(x) / x - 1) / z at z = x^2, on [0, 0.64]
static constant real SINE[] = {
  -0x1.555544p-3, 0x1.1106b4p-7, -0x1.99122ap-13,
};

// (cos(x) - 1) / z at z = x^2, on [0, 0.64]
static constant real COSINE[] = {
  -0x1p-1, 0x1.55554ap-5, -0x1.6c0c08p-10, 0x1.99d83cp-16,
};

// (tan(x) / x - 1) / z at z = x^2, on [0, 0.64]
static constant real TANGENT[] = {
  0x1.555566p-2, 0x1.110c1ep-3, 0x1.bb1b02p-5, 0x1.5a3056p-6, 0x1.6fd9eap-7, -0x1.a3ba0cp-12, 0x1.2e8552p-8,
};

// (atan(x) / x - 1) / z at z = x^2, on [0, 0.25]
static constant real ARCTANGENT[] = {
  -0x1.55551p-2, 0x1.997a96p-3, -0x1.2245bap-3, 0x1.9fdef4p-4, -0x1.a393dap-5,
};

// (asin(x) / x - 1) / z at z = x^2, on [0, 0.3906]
static constant real ARCSINE[] = {
  0x1.55547p-3, 0x1.33881cp-4, 0x1.63542ap-5, 0x1.422004p-5, -0x1.0a2cc4p-7, 0x1.01a78cp-4,
};

// erf(x) / x - 1 at z = x^2, on [0, 1]
static constant real ERF[] = {
  0x1.06eba8p-3, -0x1.81274p-2, 0x1.ce2d5p-4, -0x1.b7fe8ep-6, 0x1.542deep-8, -0x1.a5099ep-11, 0x1.4c2f4cp-14,
};

// x e^(x^2) erfc(x) at t = (x - 3) / (x + 3), on [-0.5, 0.5472]
static constant real ERFC[] = {
  0x1.12f21ep-1, 0x1.865fe6p-4, -0x1.2c33bap-3, 0x1.1e77d8p-3, -0x1.870e92p-4, 0x1.7c159ep-5, -0x1.ca50a4p-7,
  0x1.62b158p-11, 0x1.29facp-10,
};

// ln gamma(2 + x) / x, on [-0.5, 0.5]
static constant real LOG_GAMMA[] = {
  0x1.b0ee6p-2, 0x1.4a34ccp-2, -0x1.13e08cp-4, 0x1.51347cp-6, -0x1.e2fffcp-8, 0x1.79938cp-9, -0x1.55f2dp-10,
  0x1.2902acp-11,
};

// x times the rest of Stirling's formula at z = 1 / x^2, on [0, 0.01562]
static constant real STIRLING[] = {
  0x1.555546p-4, -0x1.6a1b3cp-9,
};

#else

#define SQRT_2_WIDE ((wide){0xb504f333f9de6484ul, -63})
#define HALF_PI_WIDE ((wide){0xc90fdaa22168c235ul, -63})
#define LOG2_E_WIDE ((wide){0xb8aa3b295c17f0bcul, -63})
#define LOG2_10_WIDE ((wide){0xd49a784bcd1b8afeul, -62})
#define LOG10_2_WIDE ((wide){0x9a209a84fbcff799ul, -65})
#define LN_2_FIXED 0xb17217f7d1cf79acul
#define HALF_PI_HEAD 0xc90fdaa22168c234ul
#define HALF_PI_MIDDLE 0x00000000c4c6628bul
#define HALF_PI_TAIL 0x1.01b839a25204ap-33
#define LOG2_E_MINUS_1 0x1.c551d94ae0bf8p-2
#define STIRLING_CONSTANT 0x1.acfe390c97d69p-2
#define ERFC_VANISHES 27.5

// The bits of 2 / pi, after a word of zeros.
constant word TYPED(two_over_pi)[] = {
  0x0000000000000000ul, 0xa2f9836e4e441529ul, 0xfc2757d1f534ddc0ul, 0xdb6295993c439041ul,
  0xfe5163abdebbc561ul, 0xb7246e3a424dd2e0ul, 0x06492eea09d1921cul, 0xfe1deb1cb129a73eul,
  0xe88235f52ebb4484ul, 0xe99c7026b45f7e41ul, 0x3991d639835339f4ul, 0x9c845f8bbdf9283bul,
  0x1ff897ffde05980ful, 0xef2f118b5a0a6d1ful, 0x6d367ecf27cb09b7ul, 0x4f463f669e5fea2dul,
  0x7527bac7ebe5f17bul, 0x3d0739f78a5292eaul, 0x6bfb5fb11f8d5d08ul, 0x56033046fc7b6babul,
};

// (e^x - 1 - x) / x^2, on [-0.5, 0.5]
static constant real EXP_TAIL[] = {
  0x1p-1, 0x1.55555555555e5p-3, 0x1.555555555559dp-5, 0x1.11111110f19cfp-7, 0x1.6c16c16bfd1f4p-10,
  0x1.a01a022fefbfdp-13, 0x1.a01a0206b892fp-16, 0x1.71dd1aaba699ap-19, 0x1.27e440d0cd45ap-22,
  0x1.b06f19519d60cp-26, 0x1.202961ae1ba3p-29,
};

// 2 (atanh(s) / s - 1) / z at z = s^2, on [0, 0.04]
static constant real LOG_TAIL[] = {
  0x1.5555555555784p-1, 0x1.99999998ee44p-2, 0x1.249249b367f4fp-2, 0x1.c71c00c41c4bep-3, 0x1.7474f74a0c857p-3,
  0x1.385183ceb00d6p-3, 0x1.3ac6d587bdbd6p-3,
};

// 2 (atanh(s) / s - 1 - z / 3) / (z^2 ln 2) at z = s^2, on [0, 0.0295]
static constant real LOG2_WIDE_TAIL[] = {
  0x1.2776c50ef9bfbp-1, 0x1.a61762a7af1e6p-2, 0x1.484b13d6799e4p-2, 0x1.0c9a855029df6p-2,
  0x1.c68edf68bf58bp-3, 0x1.8a0b0f61fdfc6p-3, 0x1.58e4106582d8p-3, 0x1.62addb6d83efp-3,
};

// (sin(x) / x - 1) / z at z = x^2, on [0, 0.64]
static constant real SINE[] = {
  -0x1.5555555555545p-3, 0x1.111111110f2a8p-7, -0x1.a01a019b58b7cp-13, 0x1.71de34d77c206p-19,
  -0x1.ae5de88455dc8p-26, 0x1.5d6e73faa3a06p-33,
};

// (cos(x) - 1) / z at z = x^2, on [0, 0.64]
static constant real COSINE[] = {
  -0x1p-1, 0x1.5555555555549p-5, -0x1.6c16c16c14baap-10, 0x1.a01a019c1df39p-16, -0x1.27e4f79db4afbp-22,
  0x1.1ee9a1707f3acp-29, -0x1.8f87a3aab2746p-37,
};

// (tan(x) / x - 1) / z at z = x^2, on [0, 0.64]
static constant real TANGENT[] = {
  0x1.555555555548fp-2, 0x1.111111111e7bdp-3, 0x1.ba1ba1afe4437p-5, 0x1.664f4a7a5d66fp-6,
  0x1.226dfbee8af92p-7, 0x1.d6dc46b86f45fp-9, 0x1.7d36f7ed57996p-10, 0x1.392562054a8c8p-11,
  0x1.c4fc3d9d47f16p-13, 0x1.3948f602d2777p-13, -0x1.724ef0d404c78p-15, 0x1.ba4d4e39f13d5p-14,
  -0x1.bf88be6063505p-15, 0x1.7f95b307f6ec9p-16,
};

// (atan(x) / x - 1) / z at z = x^2, on [0, 0.25]
static constant real ARCTANGENT[] = {
  -0x1.5555555555513p-2, 0x1.9999999990ccap-3, -0x1.249249214a0fp-3, 0x1.c71c708b3793fp-4,
  -0x1.745cf44eecf12p-4, 0x1.3b1136fd49c9fp-4, -0x1.10f2e0b746017p-4, 0x1.dfe674938dd62p-5,
  -0x1.a38c0e2ded5a2p-5, 0x1.56d59c72d6b5dp-5, -0x1.c11f4f26f7471p-6, 0x1.4b051bba8711ap-7,
};

// (asin(x) / x - 1) / z at z = x^2, on [0, 0.3906]
static constant real ARCSINE[] = {
  0x1.55555555557bap-3, 0x1.33333332e6386p-4, 0x1.6db6dba43ba8fp-5, 0x1.f1c708dd8245ep-6,
  0x1.6e8dba0d9f4a9p-6, 0x1.1c29ac1237b4bp-6, 0x1.cd1f425cfbdf1p-7, 0x1.5c3ea8eb7c87ap-7,
  0x1.fb83479a31d88p-7, -0x1.1c227dc972c14p-6, 0x1.738f34f8512bbp-4, -0x1.79f7d430cc85fp-3,
  0x1.34b7b56baa7e4p-2, -0x1.1bb30cc509e6ep-2, 0x1.1553455c6593ep-3,
};

// erf(x) / x - 1 at z = x^2, on [0, 1]
static constant real ERF[] = {
  0x1.06eba8214db68p-3, -0x1.812746b0379b4p-2, 0x1.ce2f21a040a5ep-4, -0x1.b82ce311f49a9p-6,
  0x1.565bccf8bd912p-8, -0x1.c02db035571f1p-11, 0x1.f9a2ba5a675fap-14, -0x1.f4ca4de40ff53p-17,
  0x1.b97ffcd589cc3p-20, -0x1.5c08c58c8dedp-23, 0x1.d7298f0290a9p-27, -0x1.abe1004c263f1p-31,
};

// x e^(x^2) erfc(x) at t = (x - 3) / (x + 3), on [-0.5, 0.8033]
static constant real ERFC[] = {
  0x1.12f21ddd9f5e2p-1, 0x1.865fd27e5210dp-4, -0x1.2c33bbab9847dp-3, 0x1.1e79b14a5f5abp-3,
  -0x1.870b49f514765p-4, 0x1.7bb38c24bb623p-5, -0x1.cb66d25f50b75p-7, 0x1.dd88919f5fb0ep-11,
  0x1.45d00b561e097p-10, -0x1.b095d97dba312p-12, -0x1.62e32371ad16p-14, 0x1.216163b2950b7p-14,
  0x1.b25c47ae8e0ep-18, -0x1.76d2f62347fbfp-17, -0x1.06744d55b248p-20, 0x1.0ed36f30eb31cp-19,
  0x1.7edb2ae4abfdfp-23, -0x1.c89c9d20e8f0cp-22, 0x1.6dd99b60e556fp-24,
};

// ln gamma(2 + x) / x, on [-0.5, 0.5]
static constant real LOG_GAMMA[] = {
  0x1.b0ee6072093cep-2, 0x1.4a34cc4a60fa7p-2, -0x1.13e001a557544p-4, 0x1.51322ac7d7c8p-6,
  -0x1.e404fc21dd138p-8, 0x1.7add6eaea4ecfp-9, -0x1.38ac5bfb353a2p-10, 0x1.0b36af1b9a928p-11,
  -0x1.d3fd6b4b135e6p-13, 0x1.a127e63a167ddp-14, -0x1.78d8e1ab918a9p-15, 0x1.5805dc3dd984fp-16,
  -0x1.3d4e7861844cp-17, 0x1.2650625c4fa25p-18, -0x1.08ee202f856efp-19, 0x1.ece3c11527a9bp-21,
  -0x1.3835de71deedcp-21, 0x1.2d320fa41a656p-22,
};

// x times the rest of Stirling's formula at z = 1 / x^2, on [0, 0.01562]
static constant real STIRLING[] = {
  0x1.55555555550abp-4, -0x1.6c16c13d2ae09p-9, 0x1.a018f8922efffp-11, -0x1.3779d030865acp-11,
  0x1.91bf3ebd33c77p-11,
};

#endif
