#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "schema/form.hpp"
#include "xml/reading.hpp"

namespace riposte::detail {

/// A `Form` that reads XML.
class XmlForm final : public Form {
 public:
  /// `layers` are those that the element extends, then the element itself, then those that amend it. They must outlive
  /// the form.
  XmlForm(Reading& reading, std::span<const SourceElement> layers, const XmlForm* parent = nullptr);

  /// Reports the required attributes that were missing and the attributes that nothing asked for.
  void check_attributes();
  /// Reports stray text, and the children that nothing asked for.
  void check_children();

  void about(std::string_view /*doc*/) override {}
  std::optional<std::string_view> attribute(const AttributeSpec& spec) override;
  void other_attributes(const std::function<void(std::string_view, std::string_view)>& body) override;
  void each(std::string_view element, const Body& body) override;
  void one(std::string_view element, const Body& body) override;
  void group(Group group, const Body& body) override;
  void expand(Ref definition, const Body& body) override;
  void later(std::function<void(RuleSet&)> check) override { reading_.checks.push_back(std::move(check)); }
  [[nodiscard]] bool reading() const override { return true; }
  [[nodiscard]] int format() const override { return format_; }
  [[nodiscard]] std::string_view element() const override { return element_; }
  [[nodiscard]] Where where(std::string_view attribute) const override;
  [[nodiscard]] RuleSet& rules() const override { return reading_.rules; }

 private:
  struct Attribute {
    const SourceElement* owner;
    pugi::xml_attribute xml;
    std::string_view name;
    bool taken;
  };
  enum class Taken : std::uint8_t { no, by_name, by_group };
  struct Child {
    const SourceElement* owner;
    pugi::xml_node xml;
    std::string_view name;
    Taken taken;
  };

  void add_port_defaults();
  void count_error() const override { reading_.count_error(); }
  [[nodiscard]] bool names_missing() const override { return reading_.names_missing; }
  [[nodiscard]] bool is_hosts(std::string_view child) const;
  void read_child(const Child& child, const Body& body);
  [[nodiscard]] std::string tag() const { return "<" + std::string(element_) + ">"; }
  [[nodiscard]] std::string unknown_child(std::string_view name) const;

  Reading& reading_;
  const SourceElement& own_;
  std::span<const SourceElement> amendments_;
  std::size_t depth_;
  int format_;
  std::string_view element_;
  std::vector<Attribute> attributes_;  ///< the farthest ancestor's first
  std::vector<Child> children_;        ///< the same
  // Lists of names, with a space after each.
  std::string asked_attributes_;
  std::string asked_children_;
  std::string missing_;
  bool takes_effects_ = false;
  bool takes_nodes_ = false;
};

/// Reports any text that stands directly in the element.
void refuse_text(Reading& reading, const SourceElement& element);

}  // namespace riposte::detail
