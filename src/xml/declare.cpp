#include "xml/declare.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "core/suggest.hpp"
#include "schema/first_names.hpp"
#include "schema/form_file.hpp"
#include "schema/form_text.hpp"
#include "schema/registry.hpp"
#include "xml/limits.hpp"
#include "xml/table.hpp"
#include "xml/xml_form.hpp"

namespace riposte::detail {
namespace {

class NameDeclarer {
 public:
  explicit NameDeclarer(Reading& reading) : reading_(reading), rules_(reading.rules), registry_(rules_.registry()) {}

  void collect(const SourceElement& element) {
    if (const DefinitionType* type = row_for_element(registry_.definitions, element.name())) {
      collect_definition(element, type->kind);
    } else if (const NameList* list = row_for_element(registry_.name_lists, element.name())) {
      collect_list(element, *list);
    } else if (element.name() == "Table") {
      amendments_.push_back({element, Kind::none, {}});
    } else if (row_for_element(registry_.shareds, element.name()) == nullptr) {
      refuse_element(element);
    }
  }

  void declare() {
    for (const auto& [key, entry] : names_) {
      const auto& [kind, name] = key;
      if (reading_.stopped()) return;
      Ref ref = rules_.find(kind, name);
      if (ref && rules_.at(ref).where.line == 0 && !is_first_name(NameRole::definition, name)) {
        // The file may be older than this built-in name, so it gets a definition of its own.
        rules_.rename(std::exchange(ref, {}), "riposte." + name);
      }
      if (!ref && (entry.list == nullptr || rules_.count(kind) < entry.list->capacity)) {
        ref = rules_.declare(kind, name, entry.where, entry.list == nullptr ? entry.element.name() : "");
      }
      if (!ref) {
        reading_.stop(entry.where, "too many " + std::string(noun_of(kind)) + " names: the limit is " +
                                       std::to_string(rules_.count(kind)));
      } else if (entry.list == nullptr) {
        rules_.at(ref).where = entry.where;
        defined_.emplace(ref, &entry);
      }
    }
  }

  void inherit() {
    std::map<Ref, Ref> parents;
    for (const auto& [ref, entry] : defined_) {
      if (!entry->extends.empty() && !reading_.stopped()) parents.emplace(ref, parent_of(ref.kind, *entry));
    }
    for (const auto& [ref, entry] : defined_) {
      std::vector<Ref> chain{ref};
      while (parents[chain.back()] && chain.size() <= xml_limits::extends_depth + 1) {
        chain.push_back(parents[chain.back()]);
        if (chain.back() == ref) break;
      }
      const bool cycle = chain.size() > 1 && chain.back() == ref;
      const bool too_deep = chain.size() > xml_limits::extends_depth + 1;
      if (cycle || too_deep) refuse_chain(chain, *entry);
      reading_.written[ref] = {cycle || too_deep ? Ref{} : parents[ref], {entry->element}};
    }
  }

  void amend() {
    for (const auto& [element, kind, id] : amendments_) {
      if (reading_.stopped()) return;
      if (kind == Kind::none) {
        if (reading_.tables.contains(element.node)) apply_table(reading_, reading_.tables.at(element.node));
        continue;
      }
      const Ref ref = rules_.find(kind, id);
      const auto found = reading_.written.find(ref);
      if (found != reading_.written.end() && found->second.own.front().name() == element.name()) {
        reading_.amend(ref, element);
      } else if (!reading_.names_missing) {
        std::vector<std::string_view> known;
        rules_.list_names(kind, known);
        reading_.error(element.where(), "cannot override " + in_quotes(id) + ": no <" + std::string(element.name()) +
                                            "> defines it" + did_you_mean(id, known));
      }
    }
  }

 private:
  struct Declared {
    SourceElement element;
    Where where;
    const NameList* list;  ///< null for a definition
    std::string extends;
    Where extends_at;
  };

  struct Amendment {
    SourceElement element;
    Kind kind;  ///< none for a table
    std::string id;
  };

  void collect_definition(const SourceElement& element, Kind kind) {
    XmlForm form(reading_, {&element, 1});
    DefinitionHeader header;
    header.describe(form, kind);
    if (header.id.empty()) {
      reading_.nameless.emplace_back(element);
      return;
    }
    if (header.amends) {
      if (!header.extends.empty()) form.error("an override cannot change what the definition extends", "extends");
      amendments_.push_back({element, kind, header.id});
      return;
    }
    const Declared entry{element, element.where(), nullptr, header.extends, form.where("extends")};
    const auto [found, fresh] = names_.try_emplace({kind, header.id}, entry);
    if (fresh || found->second.list != nullptr) {
      found->second = entry;
    } else {
      form.error(std::string(noun_of(kind)) + " " + in_quotes(header.id) + " is already defined at " +
                 reading_.place(found->second.where) +
                 (found->second.where.file == element.file ? "" : "; to amend it, add override=\"true\""));
      reading_.nameless.emplace_back(element);
    }
  }

  void collect_list(const SourceElement& element, const NameList& list) {
    XmlForm form(reading_, {&element, 1});
    form.check_attributes();
    for (const pugi::xml_node child : element.node.children()) {
      const Where where = element.with(child).where();
      if (child.type() == pugi::node_element) {
        reading_.error(where, "unexpected element <" + std::string(child.name()) + ">: <" + std::string(list.element) +
                                  "> holds only names, separated by spaces");
      }
      for (const std::string_view name : split_names(child.value())) {
        if (const std::string problem = name_problem(name); !problem.empty()) reading_.error(where, problem);
        if (names_.size() > xml_limits::elements) reading_.stop(where, "too many names are declared");
        if (reading_.stopped()) return;
        names_.try_emplace({list.kind, std::string(name)}, Declared{element, where, &list, {}, {}});
      }
    }
  }

  void refuse_element(const SourceElement& element) {
    std::vector<std::string_view> known{"Include", "Table"};
    for (const DefinitionType& type : registry_.definitions) known.push_back(type.element);
    for (const NameList& list : registry_.name_lists) known.push_back(list.element);
    for (const SharedType& type : registry_.shareds) known.push_back(type.element);
    reading_.error(element.where(), "unknown element <" + std::string(element.name()) + "> in <" +
                                        element.node.parent().name() + ">" + did_you_mean(element.name(), known));
  }

  Ref parent_of(Kind kind, const Declared& entry) {
    if (reading_.names_missing && !rules_.find(kind, entry.extends)) return {};
    std::string problem;
    const Ref parent = rules_.use(kind, entry.extends, problem);
    const auto found = defined_.find(parent);
    if (found != defined_.end() && found->second->element.name() == entry.element.name()) return parent;
    if (parent) {
      problem =
          "cannot extend " + in_quotes(entry.extends) + ": no <" + std::string(entry.element.name()) + "> defines it";
    }
    reading_.error(entry.extends_at, problem);
    return {};
  }

  void refuse_chain(const std::vector<Ref>& chain, const Declared& entry) {
    // A chain that only leads into a cycle is reported by the cycle's members.
    const auto visits = std::count(chain.begin(), chain.end(), chain.back());
    if (visits == 1) {
      reading_.error(entry.extends_at,
                     "extends goes deeper than the limit of " + std::to_string(xml_limits::extends_depth));
    } else if (chain.back() == chain.front()) {
      std::string cycle;
      for (const Ref link : chain) cycle.append(cycle.empty() ? "" : " -> ").append(rules_.name(link));
      reading_.error(entry.extends_at, "extends makes a cycle: " + cycle);
    }
  }

  Reading& reading_;
  RuleSet& rules_;
  const Registry& registry_;
  /// The byte order of UTF-8 is code point order.
  std::map<std::pair<Kind, std::string>, Declared> names_;
  std::map<Ref, const Declared*> defined_;
  std::vector<Amendment> amendments_;  ///< in the order written
};

}  // namespace

void declare_names(Reading& reading, const std::vector<SourceElement>& elements) {
  NameDeclarer declarer(reading);
  for (const SourceElement& element : elements) {
    if (!reading.stopped()) declarer.collect(element);
  }
  declarer.declare();
  declarer.inherit();
  declarer.amend();
}

}  // namespace riposte::detail
