"""The C++ functions that ops' texts call as `ws::name`. A file gets only those that it uses."""

import re

INLINE = "#define WS_INLINE static __device__ inline WS_TARGET(always_inline, nodebug)"

HELPERS = {
    "as": """\
// The same bits as another type. A builtin's result takes __builtin_bit_cast, since two kinds of vector mangle alike.
template <class T, class U> WS_INLINE T as(U x) { return __builtin_bit_cast(T, x); }""",
    "vector": "template <class T, int N> using vector = T __attribute__((ext_vector_type(N)));",
    "select": "template <class T> WS_INLINE T select(bool flag, T a, T b) { return flag ? a : b; }",
    "blend": """\
template <class T, int N> WS_INLINE T blend(ws::vector<u8, N> flags, T a, T b) {
  using Bits = decltype(a == b);
  const Bits mask = -__builtin_convertvector(flags, Bits);
  return __builtin_bit_cast(T, (__builtin_bit_cast(Bits, a) & mask) | (__builtin_bit_cast(Bits, b) & ~mask));
}""",
    "min": "template <class T> WS_INLINE T min(T a, T b) { return a < b ? a : b; }",
    "max": "template <class T> WS_INLINE T max(T a, T b) { return a > b ? a : b; }",
    "clamped": """\
// A NaN passes through.
WS_INLINE f32 clamped(f32 x, f32 most) { return x < -most ? -most : x > most ? most : x; }""",
    "saturated": """\
// Rounds toward zero. A NaN gives 0.
WS_INLINE u32 saturated(f32 x) {
  return x >= 0x1p31f ? 0x7fffffff : x == x ? i32(__builtin_fmaxf(x, -0x1p31f)) : 0;
}""",
    "join": """\
template <class T, int N> WS_INLINE ws::vector<T, 2 * N> join(ws::vector<T, N> low, ws::vector<T, N> high) {
  ws::vector<T, 2 * N> both = {};
  both.lo = low, both.hi = high;
  return both;
}""",
    "padded": """\
// The same bits, and then zeros.
template <class T, class U> WS_INLINE T padded(U x) {
  if constexpr (sizeof(T) == sizeof(U)) return ws::as<T>(x);
  else return ws::join(ws::as<ws::vector<i32, sizeof(U) / 4>>(x), ws::vector<i32, sizeof(U) / 4>{});
}""",
    "unpacked": """\
// A vector of 4-bit elements has two to a byte, the first in the low half. This gives each a byte to itself.
template <int N> WS_INLINE ws::vector<u8, 2 * N> unpacked(ws::vector<u8, N> bytes) {
  ws::vector<u8, 2 * N> lanes = {};
  for (int i = 0; i < 2 * N; ++i) lanes[i] = bytes[i / 2] >> i % 2 * 4 & 15;
  return lanes;
}""",
    "packed": """\
template <int N> WS_INLINE ws::vector<u8, N / 2> packed(ws::vector<u8, N> lanes) {
  ws::vector<u8, N / 2> bytes = {};
  for (int i = 0; i < N / 2; ++i) bytes[i] = lanes[2 * i] | lanes[2 * i + 1] << 4;
  return bytes;
}""",
    "at": """\
template <class T> WS_INLINE T* at(global_ptr bytes) { return (T*)bytes; }
template <class T> WS_INLINE auto at(lds_ptr bytes) { return (__attribute__((address_space(3))) T*)bytes; }""",
    "words": """\
// The integers that move a T. They may alias anything, since a kernel reads one place as several types.
template <int Bytes> struct sized { typedef ws::vector<u32, Bytes / 4> type __attribute__((may_alias)); };
template <> struct sized<4> { typedef u32 type __attribute__((may_alias)); };
template <> struct sized<2> { typedef u16 type __attribute__((may_alias)); };
template <> struct sized<1> { typedef u8 type __attribute__((may_alias)); };
template <class T> using words = typename sized<sizeof(T)>::type;
template <class T> using lds_words = __attribute__((address_space(3))) words<T>;""",
    "load": """\
template <class T> WS_INLINE T load(global_ptr from) { return ws::as<T>(*(ws::words<T>*)from); }
template <class T> WS_INLINE T load(lds_ptr from) { return ws::as<T>(*(lds_words<T>*)from); }""",
    "store": """\
template <class T> WS_INLINE void store(global_ptr to, T x) { *(ws::words<T>*)to = ws::as<ws::words<T>>(x); }
template <class T> WS_INLINE void store(lds_ptr to, T x) { *(lds_words<T>*)to = ws::as<ws::words<T>>(x); }""",
    "load_streaming": """\
template <class T> WS_INLINE T load_streaming(global_ptr from) {
  return ws::as<T>(__builtin_nontemporal_load((ws::words<T>*)from));
}""",
    "store_streaming": """\
template <class T> WS_INLINE void store_streaming(global_ptr to, T x) {
  __builtin_nontemporal_store(ws::as<ws::words<T>>(x), (ws::words<T>*)to);
}""",
    "load_constant": """\
// For memory that the kernel does not write, which allows a scalar load.
template <class T> WS_INLINE T load_constant(global_ptr from) {
  return ws::as<T>(*(__attribute__((address_space(4))) ws::words<T>*)from);
}""",
    "load_unaligned": """\
template <class T> WS_INLINE T load_unaligned(private_ptr from) {
  T x;
  __builtin_memcpy(&x, from, sizeof x);
  return x;
}""",
    "store_unaligned": """\
template <class T> WS_INLINE void store_unaligned(private_ptr to, T x) { __builtin_memcpy(to, &x, sizeof x); }""",
    "atomic_add_pair": """\
template <class T> WS_INLINE T atomic_add_pair(global_ptr to, T x) {
  u32 old = __hip_atomic_load((u32*)to, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  while (!__hip_atomic_compare_exchange_strong((u32*)to, &old, ws::as<u32>(T(ws::as<T>(old) + x)), __ATOMIC_RELAXED,
                                               __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)) {}
  return ws::as<T>(old);
}
#if __has_builtin(__builtin_amdgcn_global_atomic_fadd_v2bf16)
WS_INLINE bf16x2 atomic_add_pair(global_ptr to, bf16x2 x) {
  auto pair = (__attribute__((address_space(1))) i16x2*)to;
  return __builtin_bit_cast(bf16x2, __builtin_amdgcn_global_atomic_fadd_v2bf16(pair, ws::as<i16x2>(x)));
}
#endif
#if __has_builtin(__builtin_amdgcn_global_atomic_fadd_v2f16)
WS_INLINE f16x2 atomic_add_pair(global_ptr to, f16x2 x) {
  return __builtin_amdgcn_global_atomic_fadd_v2f16((__attribute__((address_space(1))) f16x2*)to, x);
}
#endif""",
    "buffer_load_lds": """\
// Named as LLVM's intrinsic, since clang 20 has no builtin for it.
__device__ void buffer_load_lds(buffer_resource from, lds_ptr to, i32 bytes, i32 offset, i32, i32, i32 policy)
    __asm("llvm.amdgcn.raw.ptr.buffer.load.lds");""",
    "copy_to_lds": """\
// Writes zeros if the flag is false. The chip drops a write past the end of LDS, so neither needs a branch.
template <class T> WS_INLINE void copy_to_lds(lds_ptr to, global_ptr from, bool flag) {
  const lds_ptr nowhere = (lds_ptr)0x7FFFFFF0;
  const auto source = (__attribute__((address_space(1))) T*)from;
  const auto target = (__attribute__((address_space(3))) T*)(flag ? to : nowhere);
  if constexpr (sizeof(T) == 4) __builtin_amdgcn_global_load_async_to_lds_b32(source, target, 0, 0);
  if constexpr (sizeof(T) == 8) __builtin_amdgcn_global_load_async_to_lds_b64(source, target, 0, 0);
  if constexpr (sizeof(T) == 16) __builtin_amdgcn_global_load_async_to_lds_b128(source, target, 0, 0);
  ws::store(flag ? nowhere : to, T{});
}""",
    "lane": "WS_INLINE u32 lane() { return __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0)); }",
    "dpp": """\
// The x of the lane that a DPP control picks. 0xE4 picks each lane itself, which keeps x in a vector register.
template <int Control> WS_INLINE u32 dpp(u32 x) { return __builtin_amdgcn_mov_dpp(x, Control, 15, 15, true); }""",
}
"""Each comes after those that it calls."""


def helpers_for(code: str) -> list[str]:
    wanted, texts = set(re.findall(r"\bws::(\w+)", code)), list[str]()
    for name, text in reversed(HELPERS.items()):
        if name in wanted:
            wanted.update(re.findall(r"\bws::(\w+)", text))
            texts.insert(0, text)
    return texts
