#pragma once

#include <algorithm>
#include <cstdint>
#include <list>
#include <memory>
#include <unordered_map>
#include <vector>

#include "bench/heap_stack.hpp"
#include "core/number.hpp"

namespace riposte::bench {

/// The usual object-oriented buffs, to compare with: instances on the heap, in a list and in a dictionary by id, each
/// owning the modifier objects that it adds to attributes. It has ids for names and shared definitions, and computes
/// only the attributes that a change touches, with the same numbers as Riposte. It has no hooks, events or limits.
class HeapUnit {
 public:
  struct Modifier {
    std::uint16_t attribute;
    bool percent;
    Number value;
  };
  struct Definition {
    std::uint16_t id;
    std::uint64_t labels;
    std::uint64_t immune_to;
    const HeapStack::State* state;
    std::int32_t ticks;
    std::vector<Modifier> modifiers;
  };

  void set_base(std::uint16_t attribute, Number base) { attributes_[attribute] = {base, base, {}}; }
  [[nodiscard]] Number value(std::uint16_t attribute) const { return attributes_.at(attribute).value; }

  bool apply(const Definition& def, std::int32_t now) {
    const auto stops = [&](const auto& buff) { return (buff->def->immune_to & def.labels) != 0; };
    if (std::any_of(buffs_.begin(), buffs_.end(), stops)) return false;
    if (const auto known = by_id_.find(def.id); known != by_id_.end()) {
      known->second->ends_at = std::max(known->second->ends_at, now + def.ticks);
      return true;
    }
    if (def.state != nullptr && !stack.push(*def.state)) return false;
    Buff& buff = *buffs_.emplace_back(std::make_unique<Buff>(Buff{&def, now + def.ticks, {}}));
    by_id_.emplace(def.id, &buff);
    buff.modifiers.reserve(def.modifiers.size());
    for (const Modifier& modifier : def.modifiers) {
      Attribute& attribute = attributes_.at(modifier.attribute);
      attribute.modifiers.push_back(buff.modifiers.emplace_back(std::make_unique<Modifier>(modifier)).get());
      attribute.compute();
    }
    return true;
  }

  void purge(std::uint64_t labels) {
    for (auto buff = buffs_.begin(); buff != buffs_.end();) {
      const Definition& def = *(*buff)->def;
      if ((def.labels & labels) == 0) {
        ++buff;
        continue;
      }
      for (const auto& modifier : (*buff)->modifiers) {
        Attribute& attribute = attributes_.at(modifier->attribute);
        std::erase(attribute.modifiers, modifier.get());
        attribute.compute();
      }
      if (def.state != nullptr) stack.remove(*def.state);
      by_id_.erase(def.id);
      buff = buffs_.erase(buff);
    }
  }

  HeapStack stack;

 private:
  struct Attribute {
    Number base;
    Number value;
    std::vector<const Modifier*> modifiers;

    void compute() {
      const Number hundred = Number::of(100);
      Number sum = base;
      Number percent = hundred;
      for (const Modifier* modifier : modifiers) (modifier->percent ? percent : sum) += modifier->value;
      value = detail::mul_div(sum, std::max(percent, Number{}), hundred);
    }
  };
  struct Buff {
    const Definition* def;
    std::int32_t ends_at;
    std::vector<std::unique_ptr<Modifier>> modifiers;
  };

  std::list<std::unique_ptr<Buff>> buffs_;
  std::unordered_map<std::uint16_t, Buff*> by_id_;
  std::unordered_map<std::uint16_t, Attribute> attributes_;
};

}  // namespace riposte::bench
