#include "xml/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <charconv>
#include <iterator>
#include <utility>

#include "core/utf8.hpp"
#include "xml/encoding.hpp"
#include "xml/limits.hpp"

namespace riposte::detail {
namespace {

bool is_curly_quote(char32_t c) { return (c >= 0x2018 && c <= 0x201F) || c == 0xFF02 || c == 0xFF07; }

/// What a word processor or an input method puts in the place of XML's punctuation. pugixml takes these for letters.
bool is_false_punctuation(char32_t c) { return is_blank(c) || is_curly_quote(c) || (c >= 0xFF01 && c <= 0xFF20); }

bool is_xml_character(char32_t c) {
  return c == '\t' || c == '\n' || c == '\r' || (c >= ' ' && c < 0xD800) || (c >= 0xE000 && c <= 0x10FFFF);
}

/// Whether `name`, from between `&` and `;`, stands for a character.
bool is_known_entity(std::string_view name) {
  if (!name.starts_with('#')) return name == "lt" || name == "gt" || name == "amp" || name == "quot" || name == "apos";
  const bool hex = name.starts_with("#x");
  name.remove_prefix(hex ? 2 : 1);
  std::uint32_t value = 0;
  const char* end = name.data() + name.size();
  return std::from_chars(name.data(), end, value, hex ? 16 : 10).ptr == end && is_xml_character(value);
}

/// Names the causes behind pugixml's errors, and finds what pugixml lets through: a repeated attribute, a bare `&` or
/// `<`, a second root, and what passes our limits. It walks as much of the tree as was parsed in place in `buffer`.
class SyntaxChecker final : public pugi::xml_tree_walker {
 public:
  SyntaxChecker(std::string_view text, const char* buffer) : text_(text), buffer_(buffer) {}

  bool for_each(pugi::xml_node& node) override {
    if (node.type() == pugi::node_element) {
      check_element(node);
    } else if (node.type() == pugi::node_doctype) {
      if (std::string_view(node.value()).find('[') == std::string_view::npos) return true;
      stop(text_.rfind('<', offset_of(node.value())), "a DOCTYPE with definitions is not supported; use <Include>");
    } else if (const std::string_view words = trim_blanks(node.value()); depth() == 0 && !words.empty()) {
      note(offset_of(words.data()), "text outside the root element");
    } else if (node.type() == pugi::node_pcdata) {
      check_escapes(offset_of(node.value()), std::min(text_.find('<', offset_of(node.value())), text_.size()));
    }
    return readable;
  }

  void explain(const pugi::xml_parse_result& failure) {
    const std::size_t at = std::min(static_cast<std::size_t>(failure.offset), text_.size());
    switch (failure.status) {
      case pugi::status_end_element_mismatch:
        return explain_mismatch(text_.substr(0, at).ends_with("</") ? at - 2 : text_.size());
      case pugi::status_unrecognized_tag:
        return stop(text_.rfind('<', at - 1), "a bare \"<\" with no element name after it; write &lt; if it is text");
      case pugi::status_bad_comment: return stop(text_.rfind("<!-", at), "a comment is written <!-- so -->");
      case pugi::status_bad_attribute:
        return unexpected(at, "name=\"value\", with the value in quotes and a space after");
      case pugi::status_bad_start_element:
      case pugi::status_bad_end_element:
        return stop(text_.rfind('<', at - 1), "this tag is not ended with \">\", or has a stray character");
      default: return stop(at, fmt::format("bad XML: {}", failure.description()));
    }
  }

  /// For a problem after which the rest of the file cannot be trusted.
  void stop(std::size_t offset, std::string message) {
    note(offset, std::move(message));
    readable = false;
  }

  std::vector<std::pair<std::size_t, std::string>> problems;  ///< each with its offset in bytes
  std::size_t elements = 0;
  bool readable = true;  ///< whether the tree has the structure that the author meant, in spite of the problems

 private:
  [[nodiscard]] std::size_t offset_of(const char* parsed) const { return static_cast<std::size_t>(parsed - buffer_); }

  void note(std::size_t offset, std::string message) {
    if (readable) problems.emplace_back(offset, std::move(message));
    if (problems.size() > xml_limits::problems) readable = false;
  }

  void limit(std::size_t offset, std::size_t count, std::size_t most, std::string_view what, std::string_view unit) {
    if (count > most) stop(offset, fmt::format("{} than the limit of {}{}", what, most, unit));
  }

  void unexpected(std::size_t at, std::string_view wanted) {
    const CodePoint c = first_code_point(text_.substr(at));
    std::string found = c.bytes == 0 ? "the end of the file" : fmt::format("\"{}\"", text_.substr(at, c.bytes));
    if (is_blank(c.value)) found = c.value < 0x80 ? "white space" : "a non-breaking, full-width or invisible space";
    if (c.value >= 0xFF01 && c.value <= 0xFF5E) found = "the full-width character " + found;
    if (is_curly_quote(c.value)) found = "a curly quote; use straight quotes (\")";
    stop(at, fmt::format("expected {}, but found {}", wanted, found));
  }

  void refuse_any(std::size_t from, std::size_t to, bool (*refused)(char32_t), std::string_view wanted) {
    while (from < to && !refused(first_code_point(text_.substr(from)).value)) ++from;
    if (from < to) unexpected(from, wanted);
  }

  std::size_t check_name(std::string_view name) {
    const std::size_t at = offset_of(name.data());
    limit(at, name.size(), xml_limits::name_bytes, "this name is longer", " bytes");
    refuse_any(at, at + name.size(), is_false_punctuation, "a name");
    return at;
  }

  void check_element(pugi::xml_node element) {
    const std::size_t start = check_name(element.name()) - 1;
    if (depth() == 0 && elements > 0) note(start, "a second root element; a file has only one");
    limit(start, ++elements, xml_limits::elements, "more", " elements");
    limit(start, static_cast<std::size_t>(depth()) + 1, xml_limits::nesting, "elements are nested deeper", "");
    std::size_t count = 0;
    for (pugi::xml_attribute each = element.first_attribute(); each && readable; each = each.next_attribute()) {
      const std::size_t at = check_name(each.name());
      limit(at, ++count, xml_limits::attributes_per_element, "more", " attributes");
      if (element.attribute(each.name()) != each) {
        note(at, fmt::format("attribute \"{}\" is repeated; keep one", each.name()));
      }
      if (*each.value() != '\0') check_value(offset_of(each.value()));
    }
  }

  void check_value(std::size_t from) {
    const std::size_t to = std::min(text_.find(text_[from - 1], from), text_.size());
    // A value that lacks its closing quote runs on to the next value's opening one.
    if (to + 1 >= text_.size() || (text_[to - 1] == '=' && text_.find_first_of(" \t\n/>", to + 1) != to + 1)) {
      refuse_any(from, to, is_curly_quote, "a closing quote");
      stop(from - 1, "this value has no closing quote");
    }
    limit(from, to - from, xml_limits::value_bytes, "this value is longer", " bytes");
    check_escapes(from, to);
  }

  void check_escapes(std::size_t from, std::size_t to) {
    for (std::size_t at = from; at < to && readable; ++at) {
      if (text_[at] == '<')
        note(at, "a bare \"<\" cannot stand in a value; write &lt; (or the closing quote is missing)");
      if (text_[at] != '&') continue;
      const std::string_view rest = text_.substr(at + 1, std::min<std::size_t>(to - at - 1, 16));
      const std::size_t end = rest.find_first_of("; &\n");
      if (end == std::string_view::npos || rest[end] != ';') {
        note(at, "a bare \"&\" cannot stand in XML; write &amp;");
        while (at + 1 < to && text_[at + 1] == '&') ++at;
      } else if (!is_known_entity(rest.substr(0, end))) {
        note(at, fmt::format("unknown entity \"&{};\"; write the character itself", rest.substr(0, end)));
      }
    }
  }

  /// `at` is that of an end tag, or the end of the file. pugixml does not say which element was open there, so this
  /// parses the text before it again with an element added, and takes that element's parent.
  void explain_mismatch(std::size_t at) {
    if (!readable) return;
    pugi::xml_document before;
    before.load_string((std::string(text_.substr(0, at)) + "<a/>").c_str());
    pugi::xml_node open = before;
    while (!open.last_child().last_child().empty()) open = open.last_child();
    if (open == before) return stop(at, "this end tag closes nothing");
    const auto start = static_cast<std::size_t>(open.offset_debug()) - 1;
    if (at == text_.size()) return stop(start, fmt::format("<{}> is never closed", open.name()));
    const std::string_view above = text_.substr(0, start);
    stop(at, fmt::format("found {}>, but <{}> from line {} is still open",
                         text_.substr(at, text_.find_first_of("> \t\n", at) - at), open.name(),
                         1 + std::count(above.begin(), above.end(), '\n')));
  }

  std::string_view text_;
  const char* buffer_;
};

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

Document::Document(std::string_view bytes, Origins origins) : origins_(std::move(origins)) {
  if (bytes.size() > xml_limits::file_bytes) {
    problems_.push_back({{},
                         "the file is larger than the limit of " + std::to_string(xml_limits::file_bytes >> 20U) +
                             " MiB; split it with <Include>"});
    return;
  }
  DecodedText decoded = decode_xml(bytes);
  text_ = std::move(decoded.text);
  marks_.emplace_back();
  for (std::size_t at = 0; at < text_.size(); at += bytes_per_mark) {
    marks_.push_back(position_after(marks_.back(), std::string_view(text_).substr(at, bytes_per_mark)));
  }
  if (decoded.problem.empty()) {
    parse();
  } else {
    problems_.push_back({position_at(text_.size()), std::move(decoded.problem)});
  }
}

void Document::parse() {
  parsed_ = text_ + '\0';
  SyntaxChecker checker(text_, parsed_.data());
  const auto control =
      std::find_if(text_.begin(), text_.end(), [](char c) { return !is_xml_character(static_cast<unsigned char>(c)); });
  if (control != text_.end()) {
    checker.stop(static_cast<std::size_t>(control - text_.begin()),
                 fmt::format("control character {} cannot stand in an XML file", int{*control}));
  } else if (static_cast<std::size_t>(std::count(text_.begin(), text_.end(), '<')) > 3 * xml_limits::elements) {
    // Bounds the tree's memory. Each element may have two tags and a comment.
    checker.stop(0, fmt::format("more than the limit of {} elements", xml_limits::elements));
  } else {
    constexpr unsigned options = pugi::parse_default | pugi::parse_fragment | pugi::parse_doctype;
    const auto result = tree_.load_buffer_inplace(parsed_.data(), parsed_.size(), options, pugi::encoding_utf8);
    tree_.traverse(checker);
    if (!result) checker.explain(result);
  }
  if (checker.elements == 0) checker.stop(0, "the file has no XML element; it should start with <Riposte>");
  for (auto& [offset, message] : checker.problems) problems_.push_back({position_at(offset), std::move(message)});
  elements_ = checker.readable ? checker.elements : 0;
  if (!checker.readable) tree_.reset();
}

TextPosition Document::position(pugi::xml_node node) const {
  const char* start = node.type() == pugi::node_element ? node.name() - 1 : trim_blanks(node.value()).data();
  assert(node.root() == tree_);
  return position_at(static_cast<std::size_t>(start - parsed_.data()));
}

TextPosition Document::position(pugi::xml_attribute attribute) const {
  return position_at(static_cast<std::size_t>(attribute.name() - parsed_.data()));
}

TextPosition Document::position_at(std::size_t offset) const {
  assert(offset <= text_.size() && "a name or value of another document");
  if (const auto after = origins_.upper_bound(offset); after != origins_.begin()) return std::prev(after)->second;
  const std::size_t rest = offset % bytes_per_mark;
  return position_after(marks_[offset / bytes_per_mark], std::string_view(text_).substr(offset - rest, rest));
}

}  // namespace riposte::detail
