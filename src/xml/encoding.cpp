#include "xml/encoding.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
#include <optional>
#include <pugixml.hpp>

#ifdef _WIN32
// Declared here because <windows.h> defines macros, such as min and max, that reach the rest of a unity build.
extern "C" __declspec(dllimport) int __stdcall MultiByteToWideChar(unsigned int page, unsigned long flags,
                                                                   const char* bytes, int size, wchar_t* wide,
                                                                   int capacity);
#elif !defined(RIPOSTE_WITHOUT_ICONV)
#include <iconv.h>
#endif

namespace riposte::detail {
namespace {

struct CodePage {
  std::string_view declared;  ///< its spellings, in lower case and without punctuation, each between spaces
  const char* name;
  std::uint32_t windows_page;
};

// Files that declare GB2312 are in practice saved as its superset, GBK.
constexpr std::array<CodePage, 10> code_pages{{{" gbk gb2312 cp936 windows936 ", "GBK", 936},
                                               {" gb18030 ", "GB18030", 54936},
                                               {" big5 ", "BIG5", 950},
                                               {" shiftjis ", "CP932", 932},
                                               {" euckr ", "CP949", 949},
                                               {" windows1250 ", "CP1250", 1250},
                                               {" windows1251 ", "CP1251", 1251},
                                               {" windows1252 cp1252 ", "CP1252", 1252},
                                               {" iso88591 latin1 ", "ISO-8859-1", 28591},
                                               {" iso885915 ", "ISO-8859-15", 28605}}};

DecodedText from_code_page(std::string bytes, const CodePage& page) {
  [[maybe_unused]] const std::string unreadable =
      std::string("this system cannot read ") + page.name + "; save the file as UTF-8";
  std::string text(bytes.size() * 3, '\0');
  std::size_t unread = bytes.size();
  char* to = text.data();
#ifdef _WIN32
  constexpr unsigned long refuse_invalid = 8;
  std::wstring wide(bytes.size(), L'\0');
  const auto size = static_cast<int>(bytes.size());
  const int count = MultiByteToWideChar(page.windows_page, refuse_invalid, bytes.data(), size, wide.data(), size);
  to = utf8::unchecked::utf16to8(wide.data(), wide.data() + count, to);
  if (count != 0) unread = 0;
#elif defined(RIPOSTE_WITHOUT_ICONV)
  return {{}, unreadable};
#else
  iconv_t converter = iconv_open("UTF-8", page.name);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return {{}, unreadable};
  char* from = bytes.data();
  std::size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
#endif
  text.resize(static_cast<std::size_t>(to - text.data()));
  return {text,
          unread == 0 ? "" : std::string("these bytes are not ") + page.name + ", which is declared for the file"};
}

DecodedText from_declared(std::string_view bytes, std::string_view declared, std::string_view how_to_declare) {
  std::string name;
  for (const char c : declared) {
    if (c >= 'A' && c <= 'Z') name += static_cast<char>(c - 'A' + 'a');
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) name += c;
  }
  for (const CodePage& page : code_pages) {
    if (page.declared.find(" " + name + " ") != std::string_view::npos) return from_code_page(std::string(bytes), page);
  }
  // .NET declares UTF-16 in files that it saves as UTF-8.
  if (!name.empty() && !name.starts_with("utf8") && !name.starts_with("utf16") && !name.ends_with("ascii")) {
    return {{}, "the declared encoding \"" + name + "\" is not supported; save the file as UTF-8"};
  }
  const char* end = bytes.data() + bytes.size();
  const char* invalid = utf8::find_invalid(bytes.data(), end);
  if (invalid == end) return {std::string(bytes), {}};
  return {{bytes.data(), invalid},
          "these bytes are not UTF-8; save the file as UTF-8, or declare its encoding " + std::string(how_to_declare)};
}

/// UTF-16 when `width` is 2, and UTF-32 when it is 4. pugixml could convert these, but it keeps the text to itself, and
/// lines and columns are counted in the text.
DecodedText from_code_units(std::string_view bytes, std::size_t width, bool big_endian) {
  std::u32string units(bytes.size() / width, 0);
  for (std::size_t at = 0; at < units.size() * width; ++at) {
    units[at / width] |= char32_t{static_cast<unsigned char>(bytes[at])} << (8 * ((big_endian ? ~at : at) % width));
  }
  DecodedText result{{}, "the file is UTF-" + std::to_string(8 * width) + ", but is damaged or cut short here"};
  try {
    const auto out = std::back_inserter(result.text);
    width == 2 ? utf8::utf16to8(units.begin(), units.end(), out) : utf8::utf32to8(units.begin(), units.end(), out);
  } catch (const utf8::exception&) {
    return result;
  }
  if (bytes.size() % width == 0) result.problem.clear();
  return result;
}

/// A sheet has no declaration of its own, so `declared` stands in for it.
DecodedText from_any(std::string_view bytes, std::optional<std::string_view> declared) {
  // pugixml looks at the very start, so blank lines before the first "<" are left out, two bytes at a time.
  const std::size_t first = bytes.find_first_not_of(std::string_view(" \t\r\n\0", 5));
  const std::string_view head = bytes.substr(first == bytes.find('<') && first < bytes.size() ? first / 2 * 2 : 0, 512);
  pugi::xml_document start;
  const pugi::xml_encoding found = start.load_buffer(head.data(), head.size(), pugi::parse_declaration).encoding;
  if (found == pugi::encoding_utf16_le || found == pugi::encoding_utf16_be) {
    return from_code_units(bytes, 2, found == pugi::encoding_utf16_be);
  }
  if (found == pugi::encoding_utf32_le || found == pugi::encoding_utf32_be) {
    return from_code_units(bytes, 4, found == pugi::encoding_utf32_be);
  }
  const bool marked = utf8::starts_with_bom(bytes.begin(), bytes.end());
  const std::string_view name = declared.value_or(start.child("xml").attribute("encoding").value());
  return from_declared(bytes, marked ? "" : name,
                       declared ? R"(on the <Table>, as in encoding="GBK")"
                                : R"(in the first line, as in <?xml version="1.0" encoding="GBK"?>)");
}

/// Drops the byte-order mark, and makes every line end "\n".
DecodedText with_plain_line_ends(DecodedText result) {
  std::string& text = result.text;
  std::size_t kept = 0;
  for (std::size_t at = utf8::starts_with_bom(text.begin(), text.end()) ? 3 : 0; at < text.size(); ++at) {
    if (text[at] != '\r' || text[at + 1] != '\n') text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
  return result;
}

}  // namespace

DecodedText decode_xml(std::string_view bytes) {
  if (bytes.starts_with("RIPOSTE\n")) return {{}, "this is a replay or a saved world, and not a rules file"};
  return with_plain_line_ends(from_any(bytes, {}));
}

DecodedText decode_sheet(std::string_view bytes, std::string_view declared) {
  if (bytes.starts_with("PK\3\4")) return {{}, "this is a workbook; save its sheet as CSV"};
  return with_plain_line_ends(from_any(bytes, declared));
}

}  // namespace riposte::detail
