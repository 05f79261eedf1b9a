#include "xml/syntax.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <utility>

#include "core/utf8.hpp"
#include "xml/limits.hpp"

namespace riposte::detail {
namespace {

bool is_curly_quote(char32_t c) { return (c >= 0x2018 && c <= 0x201F) || c == 0xFF02 || c == 0xFF07; }

bool is_xml_character(char32_t c) {
  return c == '\t' || c == '\n' || c == '\r' || (c >= ' ' && c < 0xD800) || (c >= 0xE000 && c <= 0x10FFFF);
}

bool is_xml_name_character(char32_t c, bool first) {
  if (c >= 0x80) return !is_blank(c) && !is_curly_quote(c) && (c < 0xFF01 || c > 0xFF20);
  if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == ':') return true;
  return !first && ((c >= '0' && c <= '9') || c == '-' || c == '.');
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

class SyntaxChecker {
 public:
  explicit SyntaxChecker(std::string_view text) : text_(text) {}

  SyntaxReport run() && {
    check_characters();
    while (!stopped_ && at_ < text_.size()) {
      if (text_[at_] == '<') {
        markup();
      } else {
        content();
      }
    }
    if (!open_.empty()) stop(open_.back().offset, "<" + std::string(open_.back().name) + "> is never closed");
    if (report_.elements == 0) stop(0, "the file has no XML element; it should start with <Riposte format=\"1\">");
    report_.readable = !stopped_;
    return std::move(report_);
  }

 private:
  struct OpenElement {
    std::string_view name;
    std::size_t offset;
  };

  void note(std::size_t offset, std::string message) {
    if (stopped_) return;
    report_.problems.push_back({offset, std::move(message)});
    stopped_ = report_.problems.size() > xml_limits::problems;
  }

  /// For a problem after which the rest of the file cannot be told apart.
  void stop(std::size_t offset, std::string message) {
    note(offset, std::move(message));
    stopped_ = true;
  }

  [[nodiscard]] CodePoint next() const { return first_code_point(text_.substr(at_)); }

  bool accept(std::string_view word) {
    if (!text_.substr(at_).starts_with(word)) return false;
    at_ += word.size();
    return true;
  }

  bool skip_spaces() {
    const std::size_t from = at_;
    at_ = std::min(text_.find_first_not_of(" \t\n", at_), text_.size());
    return at_ != from;
  }

  void skip_past(std::string_view end, std::size_t start, const std::string& what) {
    at_ = std::min(text_.find(end, at_), text_.size());
    if (!accept(end)) stop(start, "this " + what + " is never closed with " + std::string(end));
  }

  std::string_view name() {
    const std::size_t from = at_;
    for (CodePoint c = next(); is_xml_name_character(c.value, at_ == from); c = next()) at_ += c.bytes;
    if (at_ - from > xml_limits::name_bytes) {
      stop(from, "this name is longer than the limit of " + std::to_string(xml_limits::name_bytes) + " bytes");
    }
    return text_.substr(from, at_ - from);
  }

  void expected(const std::string& what) {
    const CodePoint c = next();
    std::string found = "\"" + std::string(text_.substr(at_, c.bytes)) + "\"";
    if (c.bytes == 0) found = "the end of the file";
    if (is_blank(c.value)) found = c.value < 0x80 ? "white space" : "a non-breaking, full-width or invisible space";
    if (c.value >= 0xFF01 && c.value <= 0xFF5E) found = "the full-width character " + found;
    if (is_curly_quote(c.value)) found = "a curly quote; use straight quotes (\")";
    stop(at_, "expected " + what + ", but found " + found);
  }

  void check_characters() {
    for (std::size_t at = 0; at < text_.size() && !stopped_; ++at) {
      const auto byte = static_cast<unsigned char>(text_[at]);
      if (!is_xml_character(byte))
        stop(at, "control character " + std::to_string(byte) + " cannot stand in an XML file");
    }
  }

  void check_escapes(std::size_t from, std::size_t to) {
    for (std::size_t at = from; at < to && !stopped_; ++at) {
      if (text_[at] == '<')
        note(at, "a bare \"<\" cannot stand in a value; write &lt; (or the closing quote is missing)");
      if (text_[at] != '&') continue;
      const std::string_view rest = text_.substr(at + 1, std::min<std::size_t>(to - at - 1, 16));
      const std::size_t end = rest.find_first_of("; &\n");
      if (end == std::string_view::npos || rest[end] != ';') {
        note(at, "a bare \"&\" cannot stand in XML; write &amp;");
        while (at + 1 < to && text_[at + 1] == '&') ++at;
      } else if (!is_known_entity(rest.substr(0, end))) {
        note(at, "unknown entity \"&" + std::string(rest.substr(0, end + 1)) + "\"; write the character itself");
      }
    }
  }

  void content() {
    const std::size_t from = at_;
    at_ = std::min(text_.find('<', at_), text_.size());
    const std::string_view words = trim_blanks(text_.substr(from, at_ - from));
    if (open_.empty() && !words.empty()) {
      note(static_cast<std::size_t>(words.data() - text_.data()), "text outside the root element");
    } else {
      check_escapes(from, at_);
    }
  }

  void markup() {
    const std::size_t start = at_;
    if (accept("<!--")) {
      skip_past("-->", start, "comment");
    } else if (accept("<?")) {
      skip_past("?>", start, "declaration");
    } else if (!open_.empty() && accept("<![CDATA[")) {
      skip_past("]]>", start, "CDATA section");
    } else if (accept("<!DOCTYPE")) {
      at_ = std::min(text_.find_first_of("[>", at_), text_.size());
      if (!accept(">")) stop(start, "a DOCTYPE with definitions is not supported; use <Include> and extends");
    } else if (accept("</")) {
      end_tag(start);
    } else {
      ++at_;
      start_tag(start);
    }
  }

  void end_tag(std::size_t start) {
    const std::string closed(name());
    skip_spaces();
    if (!accept(">")) {
      expected("\">\" to end </" + closed + ">");
    } else if (open_.empty()) {
      stop(start, "</" + closed + "> closes nothing");
    } else if (open_.back().name != closed) {
      const std::string_view before = text_.substr(0, open_.back().offset);
      stop(start, "found </" + closed + ">, but <" + std::string(open_.back().name) + "> from line " +
                      std::to_string(1 + std::count(before.begin(), before.end(), '\n')) + " is still open");
    } else {
      open_.pop_back();
    }
  }

  void start_tag(std::size_t start) {
    const std::string_view element = name();
    if (element.empty()) {
      note(start, "a bare \"<\" with no element name after it; write &lt; if it is text");
      return;
    }
    if (open_.empty() && report_.elements > 0) note(start, "a second root element; a file has only one");
    if (++report_.elements > xml_limits::elements) {
      stop(start, "more than the limit of " + std::to_string(xml_limits::elements) + " elements");
    }
    if (open_.size() >= xml_limits::nesting) {
      stop(start, "elements are nested deeper than the limit of " + std::to_string(xml_limits::nesting));
    }
    attributes_.clear();
    while (!stopped_) {
      const bool spaced = skip_spaces();
      if (accept("/>")) return;
      if (accept(">")) break;
      if (spaced && is_xml_name_character(next().value, true)) {
        attribute();
      } else {
        expected((spaced ? "an attribute" : "a space") + (", \">\" or \"/>\" in <" + std::string(element) + ">"));
      }
    }
    open_.push_back({element, start});
  }

  void attribute() {
    const std::size_t start = at_;
    const std::string_view key = name();
    const auto quoted_key = [key] { return "\"" + std::string(key) + "\""; };
    if (std::find(attributes_.begin(), attributes_.end(), key) != attributes_.end()) {
      note(start, "attribute " + quoted_key() + " is repeated; keep one");
    }
    attributes_.push_back(key);
    if (attributes_.size() > xml_limits::attributes_per_element) {
      stop(start, "more than the limit of " + std::to_string(xml_limits::attributes_per_element) + " attributes");
    }
    skip_spaces();
    if (!accept("=")) {
      expected("\"=\" after " + quoted_key());
      return;
    }
    skip_spaces();
    if (accept("\"") || accept("'")) {
      value();
    } else {
      expected("the value of " + quoted_key() + " in quotes");
    }
  }

  void value() {
    const std::size_t from = at_;
    const std::size_t to = std::min(text_.find(text_[from - 1], from), text_.size());
    // A value that lacks its closing quote runs on to the next value's opening one.
    if (to + 1 >= text_.size() || (text_[to - 1] == '=' && text_.find_first_of(" \t\n/>", to + 1) != to + 1)) {
      while (at_ < to && !is_curly_quote(next().value)) at_ += next().bytes;
      if (at_ < to) expected("a closing quote");
      stop(from - 1, "this value has no closing quote");
      return;
    }
    if (to - from > xml_limits::value_bytes) {
      stop(from, "this value is longer than the limit of " + std::to_string(xml_limits::value_bytes) + " bytes");
    }
    check_escapes(from, to);
    at_ = to + 1;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  bool stopped_ = false;
  std::vector<OpenElement> open_;
  std::vector<std::string_view> attributes_;
  SyntaxReport report_;
};

}  // namespace

SyntaxReport check_syntax(std::string_view text) { return SyntaxChecker(text).run(); }

}  // namespace riposte::detail
