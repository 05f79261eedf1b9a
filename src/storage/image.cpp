#include "storage/image.hpp"

#include <algorithm>
#include <utility>

#include "schema/rule_set.hpp"

namespace riposte::detail {

void sort_image(Image& image) {
  std::sort(image.data(), image.data() + image.size(),
            [](const ImageCell& a, const ImageCell& b) { return a.field < b.field; });
}

Image ImageWriter::take() {
  sort_image(image_);
  Image taken = image_;
  image_.clear();
  return taken;
}

void ImageWriter::enter(std::string_view name, std::int32_t index) {
  group_ = glossary_.add(Glossary::Role::group, group_, index, name);
}

void ImageWriter::put(Glossary::Role role, std::string_view name, std::int64_t value) {
  if (value != 0) image_.push_back({glossary_.add(role, group_, -1, name), value});
}

void ImageWriter::integer(std::string_view name, std::int64_t& value, std::int64_t /*least*/, std::int64_t /*most*/) {
  put(Glossary::Role::integer, name, value);
}

void ImageWriter::number(std::string_view name, Number& value) { put(Glossary::Role::number, name, value.raw); }

void ImageWriter::definition(std::string_view name, Ref& ref, Kind /*kind*/) {
  put(Glossary::Role::reference, name, glossary_.add(rules_, ref));
}

std::string ImageReader::finish() {
  const auto unused = std::find(used_.begin(), used_.end(), 0);
  if (unused != used_.end()) {
    reject("there is no place for its field " +
           glossary_.path(image_[static_cast<std::size_t>(unused - used_.begin())].field));
  }
  return problem_;
}

void ImageReader::reject(std::string_view why) {
  if (problem_.empty()) problem_ = why;
}

void ImageReader::enter(std::string_view name, std::int32_t index) {
  groups_.push_back(glossary_.find(Glossary::Role::group, groups_.back(), index, name));
}

std::int64_t ImageReader::get(Glossary::Role role, std::string_view name) {
  const std::uint32_t field = glossary_.find(role, groups_.back(), -1, name);
  if (field == Glossary::absent) return 0;
  const ImageCell* const end = image_.data() + image_.size();
  const ImageCell* const cell =
      std::partition_point(image_.data(), end, [&](const ImageCell& it) { return it.field < field; });
  if (cell == end || cell->field != field) return 0;
  used_[static_cast<std::size_t>(cell - image_.data())] = 1;
  return cell->value;
}

void ImageReader::integer(std::string_view name, std::int64_t& value, std::int64_t least, std::int64_t most) {
  value = get(Glossary::Role::integer, name);
  if (value >= least && value <= most) return;
  const std::string group = glossary_.path(groups_.back());
  reject(group + (group.empty() || name.empty() ? "" : ".") + std::string(name) + " is " + std::to_string(value) +
         ", and must be from " + std::to_string(least) + " to " + std::to_string(most));
  value = least > 0 || most < 0 ? least : 0;
}

void ImageReader::number(std::string_view name, Number& value) { value.raw = get(Glossary::Role::number, name); }

void ImageReader::definition(std::string_view name, Ref& ref, Kind kind) {
  const auto id = static_cast<std::uint64_t>(get(Glossary::Role::reference, name));
  ref = glossary_.definition(rules_, id);
  if (id == 0 || (ref && (kind == Kind::none || ref.kind == kind))) return;
  reject(std::string(name) + " names \"" + glossary_[id].name + "\", which the rules do not define as such");
  ref = {};
}

}  // namespace riposte::detail
