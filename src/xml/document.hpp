#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace riposte::detail {

/// Both count from 1, and columns count code points.
struct TextPosition {
  std::uint32_t line = 1;
  std::uint32_t column = 1;
};

/// One file as a tree, with the position of each of its nodes and attributes.
class Document {
 public:
  struct Problem {
    TextPosition at;
    std::string message;
  };

  /// For XML that was made from a table: the position that each offset, and those after it, stand for.
  using Origins = std::map<std::size_t, TextPosition>;

  /// After a syntax error that hides the structure, such as an unclosed element, the tree is empty.
  explicit Document(std::string_view bytes, Origins origins = {});
  Document(const Document&) = delete;
  Document(Document&&) = delete;
  Document& operator=(const Document&) = delete;
  Document& operator=(Document&&) = delete;
  ~Document() = default;

  [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
  [[nodiscard]] pugi::xml_node root() const { return tree_.document_element(); }
  [[nodiscard]] std::size_t elements() const { return elements_; }

  /// Of an element's `<`, or of the first character of text that is not blank. The node must be of this document.
  [[nodiscard]] TextPosition position(pugi::xml_node node) const;
  /// Of the attribute's name.
  [[nodiscard]] TextPosition position(pugi::xml_attribute attribute) const;

 private:
  void parse();
  [[nodiscard]] TextPosition position_at(std::size_t offset) const;

  Origins origins_;
  std::string text_;
  std::string parsed_;               ///< parsed in place, so a name's address tells its offset in `text_`
  std::vector<TextPosition> marks_;  ///< the position of every 64th byte, so that a lookup never scans far
  pugi::xml_document tree_;
  std::size_t elements_ = 0;
  std::vector<Problem> problems_;
};

}  // namespace riposte::detail
