#pragma once

// A folder is compiled as one large unit, in which compilers stop inlining by themselves. These are for the few
// functions that a profile shows to matter.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define RIPOSTE_INLINE [[gnu::always_inline]] inline
#define RIPOSTE_NOINLINE [[gnu::noinline]]
#define RIPOSTE_FLATTEN [[gnu::flatten]]
#else
#define RIPOSTE_INLINE inline
#define RIPOSTE_NOINLINE
#define RIPOSTE_FLATTEN
#endif
