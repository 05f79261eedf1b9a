#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "riposte/world.hpp"

namespace riposte::cli {

/// What a run has dropped or cut for lack of room, by the limit that it met.
class Losses {
 public:
  /// Call it after each step.
  void observe(const World& world);
  /// Whether something did not happen that the rules asked for, so that the outcome cannot be trusted.
  [[nodiscard]] bool gameplay() const;
  /// Whether events were dropped, which changes no outcome.
  [[nodiscard]] bool events() const;
  /// For each limit, its first loss and the attribute that raises it. With `strict`, lost gameplay is an error, and
  /// otherwise all are warnings.
  [[nodiscard]] std::vector<Diagnostic> diagnostics(bool strict = false) const;

 private:
  struct Loss {
    std::string limit;
    Diagnostic first;
    std::int64_t count = 0;
    bool gameplay = false;
  };
  Loss& loss_at(const std::string& limit, bool gameplay);
  void add(const World& world, const Event& event);

  std::vector<Loss> losses_;
};

}  // namespace riposte::cli
