#include "xml/code_page.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#ifdef _WIN32
// Declared here because <windows.h> defines macros, such as min and max, that reach the rest of a unity build.
extern "C" __declspec(dllimport) int __stdcall MultiByteToWideChar(unsigned int page, unsigned long flags,
                                                                   const char* bytes, int size, wchar_t* wide,
                                                                   int capacity);
extern "C" __declspec(dllimport) int __stdcall WideCharToMultiByte(unsigned int page, unsigned long flags,
                                                                   const wchar_t* wide, int size, char* bytes,
                                                                   int capacity, const char* fallback, int* fell_back);
#else
#include <iconv.h>
#endif

namespace riposte::detail {
namespace {

struct CodePage {
  std::string_view declared;
  const char* name;
  std::uint32_t windows_page;
};

// Files that declare GB2312 are in practice saved as its superset, GBK.
constexpr std::array<CodePage, 13> code_pages{{{"gbk", "GBK", 936},
                                               {"gb2312", "GBK", 936},
                                               {"cp936", "GBK", 936},
                                               {"windows936", "GBK", 936},
                                               {"gb18030", "GB18030", 54936},
                                               {"big5", "BIG5", 950},
                                               {"shiftjis", "CP932", 932},
                                               {"euckr", "CP949", 949},
                                               {"windows1250", "CP1250", 1250},
                                               {"windows1251", "CP1251", 1251},
                                               {"windows1252", "CP1252", 1252},
                                               {"cp1252", "CP1252", 1252},
                                               {"iso885915", "ISO-8859-15", 28605}}};

std::string not_in_code_page(const CodePage& page) {
  return std::string("these bytes are not ") + page.name +
         ", which the file declares; save it as UTF-8 and declare that";
}

#ifdef _WIN32

/// Goes a line at a time, because the system does not say where a conversion failed.
DecodedText convert_code_page(std::string_view bytes, const CodePage& page) {
  constexpr unsigned long refuse_invalid = 8;
  constexpr unsigned int utf8_page = 65001;
  DecodedText result;
  while (!bytes.empty()) {
    const std::size_t size = std::min(bytes.find('\n'), bytes.size() - 1) + 1;
    std::wstring wide(size, L'\0');
    const int count = MultiByteToWideChar(page.windows_page, refuse_invalid, bytes.data(), static_cast<int>(size),
                                          wide.data(), static_cast<int>(size));
    if (count == 0) {
      result.problem = not_in_code_page(page);
      break;
    }
    std::string line(size * 3, '\0');
    const int written = WideCharToMultiByte(utf8_page, 0, wide.data(), count, line.data(),
                                            static_cast<int>(line.size()), nullptr, nullptr);
    result.text.append(line, 0, static_cast<std::size_t>(written));
    bytes.remove_prefix(size);
  }
  return result;
}

#else

DecodedText convert_code_page(std::string_view bytes, const CodePage& page) {
  std::string input(bytes);
  DecodedText result{std::string(bytes.size() * 3, '\0'), {}};
  iconv_t converter = iconv_open("UTF-8", page.name);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    return {{}, std::string("this system cannot read ") + page.name + "; save the file as UTF-8 and declare that"};
  }
  char* from = input.data();
  char* to = result.text.data();
  std::size_t from_left = input.size();
  std::size_t to_left = result.text.size();
  iconv(converter, &from, &from_left, &to, &to_left);
  iconv_close(converter);
  result.text.resize(result.text.size() - to_left);
  if (from_left != 0) result.problem = not_in_code_page(page);
  return result;
}

#endif

}  // namespace

DecodedText decode_code_page(std::string_view bytes, std::string_view encoding) {
  for (const CodePage& page : code_pages) {
    if (page.declared == encoding) return convert_code_page(bytes, page);
  }
  return {{}, "the declared encoding \"" + std::string(encoding) + "\" is not supported; save the file as UTF-8"};
}

}  // namespace riposte::detail
