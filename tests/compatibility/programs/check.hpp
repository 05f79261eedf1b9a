#pragma once

#include <cstdio>

inline int checks = 0;
inline int failures = 0;

inline void check(bool holds, const char* file, int line, const char* text) {
  ++checks;
  if (holds) return;
  ++failures;
  std::fprintf(stderr, "%s:%d: failed: %s\n", file, line, text);
}

#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), __FILE__, __LINE__, #__VA_ARGS__)
