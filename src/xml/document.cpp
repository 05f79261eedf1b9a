#include "xml/document.hpp"

#include <utility>

#include "core/utf8.hpp"
#include "xml/encoding.hpp"
#include "xml/limits.hpp"
#include "xml/syntax.hpp"

namespace riposte::detail {
namespace {

constexpr std::size_t bytes_per_mark = 64;

TextPosition position_after(TextPosition position, std::string_view text) {
  for (const char c : text) {
    if (c == '\n') {
      position = {position.line + 1, 1};
    } else if ((static_cast<unsigned char>(c) & 0xC0U) != 0x80U) {
      ++position.column;
    }
  }
  return position;
}

}  // namespace

Document::Document(std::string_view bytes) {
  if (bytes.size() > xml_limits::file_bytes) {
    problems_.push_back({{},
                         "the file is larger than the limit of " + std::to_string(xml_limits::file_bytes >> 20U) +
                             " MiB; split it with <Include>"});
    return;
  }
  DecodedText decoded = decode_text(bytes);
  text_ = std::move(decoded.text);
  marks_.emplace_back();
  for (std::size_t at = 0; at < text_.size(); at += bytes_per_mark) {
    marks_.push_back(position_after(marks_.back(), std::string_view(text_).substr(at, bytes_per_mark)));
  }
  if (!decoded.problem.empty()) {
    problems_.push_back({position_at(text_.size()), std::move(decoded.problem)});
    return;
  }

  SyntaxReport report = check_syntax(text_);
  for (SyntaxProblem& problem : report.problems) {
    problems_.push_back({position_at(problem.offset), std::move(problem.message)});
  }
  if (!report.readable) return;

  parsed_ = text_;
  const pugi::xml_parse_result result =
      tree_.load_buffer_inplace(parsed_.data(), parsed_.size(), pugi::parse_default, pugi::encoding_utf8);
  if (result) {
    elements_ = report.elements;
    return;
  }
  tree_.reset();
  if (problems_.empty()) {
    problems_.push_back(
        {position_at(static_cast<std::size_t>(result.offset)), std::string("bad XML: ") + result.description()});
  }
}

TextPosition Document::position(pugi::xml_node node) const {
  const char* start = node.type() == pugi::node_element ? node.name() - 1 : trim_blanks(node.value()).data();
  return position_at(static_cast<std::size_t>(start - parsed_.data()));
}

TextPosition Document::position(pugi::xml_attribute attribute) const {
  return position_at(static_cast<std::size_t>(attribute.name() - parsed_.data()));
}

TextPosition Document::position_at(std::size_t offset) const {
  if (offset > text_.size()) return {};
  const std::size_t rest = offset % bytes_per_mark;
  return position_after(marks_[offset / bytes_per_mark], std::string_view(text_).substr(offset - rest, rest));
}

}  // namespace riposte::detail
