// The shared C library is made of the static library's objects. Some generators, such as Xcode, build no target that
// has objects alone, so this is its one source.
#include "riposte/riposte.h"
