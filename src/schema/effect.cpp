#include "schema/effect.hpp"

#include "schema/expressions/code.hpp"

namespace riposte::detail {

bool Effect::aims_at(Given word) const {
  const std::vector<Instruction>& code = target.code;
  return code.size() == 1 && static_cast<Op>(code[0].op) == Op::given && static_cast<Given>(code[0].b) == word;
}

}  // namespace riposte::detail
