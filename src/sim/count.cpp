#include "sim/count.hpp"

#include <string>
#include <vector>

#include "schema/expressions/code.hpp"
#include "schema/form.hpp"

namespace riposte::detail {

bool Count::describe(Form& f, std::string_view attribute, std::int32_t lowest, std::int32_t highest,
                     std::int32_t highest_computed, std::string_view doc) {
  if (!f.may(attribute, value, doc)) return false;
  const std::vector<Instruction>& code = value.code;
  const bool list = !code.empty() && static_cast<Op>(code[0].op) == Op::by_level && code.size() == code[0].b + 1U;
  least = lowest;
  most = highest_computed;
  if (!code.empty() && !list) return true;
  std::vector<Number> written(list ? 0 : 1, value.constant);
  for (std::size_t i = 1; i < code.size(); ++i) written.push_back(code[i].value);
  for (const Number each : written) {
    if (each.floor() == each.ceil() && each >= Number::of(lowest) && each <= Number::of(highest)) continue;
    f.error(std::string(attribute) + "=\"" + std::string(f.attribute({attribute, doc}).value_or("")) +
                "\": expected a whole number from " + std::to_string(lowest) + " to " + std::to_string(highest),
            attribute);
    return false;
  }
  least = static_cast<std::int32_t>(std::min_element(written.begin(), written.end())->floor());
  most = static_cast<std::int32_t>(std::max_element(written.begin(), written.end())->floor());
  return true;
}

}  // namespace riposte::detail
