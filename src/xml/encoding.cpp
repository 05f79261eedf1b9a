#include "xml/encoding.hpp"

#include <algorithm>
#include <cstddef>

#include "core/utf8.hpp"
#include "xml/code_page.hpp"

namespace riposte::detail {
namespace {

using namespace std::string_view_literals;

DecodedText decode_utf8(std::string_view bytes) {
  std::size_t at = 0;
  while (at < bytes.size()) {
    const std::size_t size = first_code_point(bytes.substr(at)).bytes;
    if (size == 0) {
      return {std::string(bytes.substr(0, at)),
              "these bytes are not UTF-8; save the file as UTF-8, or declare its encoding in the first line, as in "
              "<?xml version=\"1.0\" encoding=\"GBK\"?>"};
    }
    at += size;
  }
  return {std::string(bytes), {}};
}

/// UTF-16 when `width` is 2, and UTF-32 when it is 4.
DecodedText decode_wide(std::string_view bytes, std::size_t width, bool big_endian) {
  const auto take_unit = [&] {
    char32_t unit = 0;
    for (std::size_t i = 0; i < width; ++i) {
      unit = (unit << 8U) | static_cast<unsigned char>(bytes[big_endian ? i : width - 1 - i]);
    }
    bytes.remove_prefix(width);
    return unit;
  };
  DecodedText result;
  bool valid = true;
  while (valid && bytes.size() >= width) {
    char32_t value = take_unit();
    if (value >= 0xD800 && value < 0xDC00 && bytes.size() >= width) {
      const char32_t low = take_unit();
      if (low >= 0xDC00 && low < 0xE000) value = 0x10000 + ((value - 0xD800) << 10U) + (low - 0xDC00);
    }
    valid = value < 0xD800 || (value >= 0xE000 && value <= 0x10FFFF);
    if (valid) append_utf8(result.text, value);
  }
  if (!valid || !bytes.empty()) {
    result.problem =
        "the file is " + std::string(width == 2 ? "UTF-16" : "UTF-32") + ", but is damaged or cut short here";
  }
  return result;
}

/// In lower case, with only its letters and digits; empty when the file declares none.
std::string declared_encoding(std::string_view bytes) {
  std::string_view head = bytes.substr(std::min(bytes.find_first_not_of(" \t\r\n"), bytes.size()), 256);
  if (!head.starts_with("<?xml")) return {};
  head = head.substr(0, head.find("?>"));
  const std::size_t quote = head.find_first_of("\"'", head.find("encoding"));
  if (quote == std::string_view::npos) return {};
  std::string name;
  for (const char c : head.substr(quote + 1, head.find(head[quote], quote + 1) - quote - 1)) {
    if (c >= 'A' && c <= 'Z') name += static_cast<char>(c - 'A' + 'a');
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) name += c;
  }
  return name;
}

DecodedText decode_any(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return decode_utf8(bytes);
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return decode_wide(bytes, 4, false);
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return decode_wide(bytes, 4, true);
  if (bytes.starts_with("\xFF\xFE")) return decode_wide(bytes, 2, false);
  if (bytes.starts_with("\xFE\xFF")) return decode_wide(bytes, 2, true);
  if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) return decode_wide(bytes, 2, bytes[0] == 0);

  // A declaration that can be read a byte at a time is not in UTF-16, whatever it says; .NET writes such files.
  const std::string name = declared_encoding(bytes);
  if (name.empty() || name.starts_with("utf8") || name.starts_with("utf16") || name.ends_with("ascii")) {
    return decode_utf8(bytes);
  }
  if (name != "iso88591" && name != "latin1") return decode_code_page(bytes, name);
  DecodedText result;
  for (const char byte : bytes) append_utf8(result.text, static_cast<unsigned char>(byte));
  return result;
}

}  // namespace

DecodedText decode_text(std::string_view bytes) {
  if (bytes.starts_with("RIPOSTE\n")) return {{}, "this is a replay or a saved world, and not a rules file"};
  DecodedText result = decode_any(bytes);
  std::string& text = result.text;
  std::size_t kept = 0;
  for (std::size_t at = text.starts_with("\xEF\xBB\xBF") ? 3 : 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\r' && text[at + 1] == '\n') continue;
    text[kept++] = c == '\r' ? '\n' : c;
  }
  text.resize(kept);
  return result;
}

}  // namespace riposte::detail
