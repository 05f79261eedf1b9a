#pragma once

// The compact forms in which the inspector's data holds what changes over time. src/web/inspector/run.js reads them.

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "riposte/number.hpp"

namespace riposte::cli {

/// Appends a variable-length integer, clamped to what a script's numbers hold exactly.
void append_integer(std::string& stream, std::int64_t value);
[[nodiscard]] std::int64_t hundredths_of(Number number);

/// Points in time order, each stored as its step from the last.
class Points {
 public:
  void add(std::int32_t tick, std::int64_t value);
  void write(std::string& stream) const;

 private:
  std::string steps_;
  std::int64_t count_ = 0;
  std::int32_t tick_ = 0;
  std::int64_t value_ = 0;
};

/// A number sampled on every tick. It keeps only the corners of a line that stays within a hundredth of the samples,
/// so standing, walking and regenerating cost nothing.
class Curve {
 public:
  void sample(std::int32_t tick, Number number);
  void write(std::string& stream) const;

 private:
  struct Sample {
    std::int32_t tick = -1;
    std::int64_t value = 0;
  };
  Points corners_;
  Sample corner_;
  Sample last_;
  /// The slopes from `corner_` that pass close to every sample between it and `last_`.
  double least_slope_ = 0;
  double most_slope_ = 0;
};

using Value = std::vector<std::int64_t>;

/// Numbers each distinct value. The empty one is 0.
class ValueTable {
 public:
  [[nodiscard]] std::int64_t index_of(const Value& value);
  [[nodiscard]] std::vector<Value> list() const;

 private:
  std::map<Value, std::int64_t> indices_{{{}, 0}};
};

/// A list of integers sampled on every tick, kept only when it changes. It starts empty.
class Track {
 public:
  void sample(std::int32_t tick, const Value& value, ValueTable& table) {
    if (value == last_) return;
    last_ = value;
    changes_.add(tick, table.index_of(value));
  }
  void write(std::string& stream) const { changes_.write(stream); }

 private:
  Points changes_;
  Value last_;
};

}  // namespace riposte::cli
