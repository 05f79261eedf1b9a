#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "riposte/fields.hpp"
#include "storage/glossary.hpp"

namespace riposte::detail {

struct ImageCell {
  std::uint32_t field;
  std::int64_t value;
  bool operator==(const ImageCell&) const = default;
};
/// The fields of one thing that are not zero, in the order of their numbers in a glossary.
using Image = std::vector<ImageCell>;

/// Turns a visit into an image.
class ImageWriter final : public Fields {
 public:
  ImageWriter(const RuleSet& rules, Glossary& glossary) : rules_(rules), glossary_(glossary) {}
  /// All that was visited since the last call.
  [[nodiscard]] Image take();

  void enter(std::string_view name, std::int32_t index) override;
  void leave() override { group_ = glossary_[group_].parent; }

 private:
  void integer(std::string_view name, std::int64_t& value, std::int64_t least, std::int64_t most) override;
  void number(std::string_view name, Number& value) override;
  void definition(std::string_view name, Ref& ref, Kind kind) override;
  void put(Glossary::Role role, std::string_view name, std::int64_t value);

  const RuleSet& rules_;
  Glossary& glossary_;
  std::uint32_t group_ = 0;
  Image image_;
};

/// Fills in what it visits from an image. Values stay within their bounds even when the image is refused.
class ImageReader final : public Fields {
 public:
  ImageReader(const RuleSet& rules, const Glossary& glossary, const Image& image)
      : rules_(rules), glossary_(glossary), image_(image), used_(image.size()) {}
  /// Why the image is refused, which includes a field that was never visited; or empty.
  [[nodiscard]] std::string finish();

  [[nodiscard]] bool loading() const override { return true; }
  void reject(std::string_view why) override;
  void enter(std::string_view name, std::int32_t index) override;
  void leave() override { groups_.pop_back(); }

 private:
  void integer(std::string_view name, std::int64_t& value, std::int64_t least, std::int64_t most) override;
  void number(std::string_view name, Number& value) override;
  void definition(std::string_view name, Ref& ref, Kind kind) override;
  std::int64_t get(Glossary::Role role, std::string_view name);

  const RuleSet& rules_;
  const Glossary& glossary_;
  const Image& image_;
  std::vector<std::uint8_t> used_;
  std::vector<std::uint32_t> groups_{0};
  std::string problem_;
};

/// Calls `visit(field, left value, right value)` for each field on which two images differ, in order.
template <class Visit>
void each_change(const Image& left, const Image& right, Visit visit) {
  const ImageCell* a = left.data();
  const ImageCell* b = right.data();
  const ImageCell* const a_end = a + left.size();
  const ImageCell* const b_end = b + right.size();
  while (a != a_end || b != b_end) {
    const std::uint32_t field = b == b_end || (a != a_end && a->field < b->field) ? a->field : b->field;
    const std::int64_t was = a != a_end && a->field == field ? (a++)->value : 0;
    const std::int64_t is = b != b_end && b->field == field ? (b++)->value : 0;
    if (was != is) visit(field, was, is);
  }
}

void sort_image(Image& image);

}  // namespace riposte::detail
