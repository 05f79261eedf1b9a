#include "riposte/rules.hpp"

#include "sim/access.hpp"
#include "world/install.hpp"
#include "xml/load.hpp"

namespace riposte {
namespace {

LoadResult load_from(const std::string& path, std::optional<std::string_view> bytes, const LoadOptions& options) {
  LoadResult result;
  auto registry = std::make_shared<detail::Registry>();
  for (std::string& problem : detail::install_everything(*registry, options.extensions)) {
    result.diagnostics.push_back({path, 0, 0, std::move(problem)});
  }
  if (!result.diagnostics.empty()) return result;
  const std::shared_ptr<detail::RuleSet> set = detail::load_xml(std::move(registry), path, bytes, options);
  result.diagnostics = set->diagnostics;
  if (!set->failed()) result.rules = detail::Access::wrap(set);
  return result;
}

}  // namespace

std::string_view version() { return RIPOSTE_VERSION; }

std::string to_string(const Diagnostic& diagnostic) {
  const std::string place =
      diagnostic.line == 0 ? "" : ":" + std::to_string(diagnostic.line) + ":" + std::to_string(diagnostic.column);
  return diagnostic.file + place + (diagnostic.warning ? ": warning: " : ": ") + diagnostic.message;
}

std::int32_t Rules::tick_rate() const { return set_->tick_rate; }
std::uint64_t Rules::hash() const { return set_->hash; }
Ref Rules::find(Kind kind, std::string_view name) const { return set_->find(kind, name); }
std::uint32_t Rules::count(Kind kind) const { return static_cast<std::uint32_t>(set_->count(kind)); }
std::string_view Rules::name(Ref definition) const { return set_->name(definition); }
Where Rules::where(Ref definition) const { return set_->holds(definition) ? set_->at(definition).where : Where{}; }

std::string_view Rules::file(Where where) const {
  return where.line != 0 && where.file < set_->files.size() ? std::string_view(set_->files[where.file]) : "";
}

LoadResult load_rules(const std::string& path, const LoadOptions& options) { return load_from(path, {}, options); }
LoadResult parse_rules(std::string_view bytes, const std::string& path, const LoadOptions& options) {
  return load_from(path, bytes, options);
}

}  // namespace riposte
