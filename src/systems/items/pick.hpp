#pragma once

#include "schema/form.hpp"
#include "sim/evaluate.hpp"
#include "systems/items/inventory.hpp"

namespace riposte::detail {

/// Reads a slot's number. A constant one counts from 1.
void describe_item_slot(Form& f, std::string_view attribute, Expr& into, std::string_view doc);

/// The copy that an effect is about.
struct ItemPick {
  Expr item;
  Expr slot;

  struct Picked {
    const ItemCopy* copy = nullptr;  ///< null when the unit has none such
    SkillId item;                    ///< that was asked for, if no copy tells
    bool any_copy = false;           ///< the item alone was named
  };
  [[nodiscard]] Picked pick(const Sim& sim, ConstUnit unit, const Call& call) const;
  void describe(Form& f);
};

}  // namespace riposte::detail
