#include "xml/document.hpp"

#include <gtest/gtest.h>

#include <array>
#include <string>
#include <string_view>

#include "core/suggest.hpp"
#include "xml/limits.hpp"

namespace riposte::detail {
namespace {

std::string place_of(TextPosition at) { return std::to_string(at.line) + ":" + std::to_string(at.column); }

/// The first child's `id` and where that attribute stands, or else every problem.
std::string read_document(std::string_view bytes) {
  const Document document(bytes);
  std::string result;
  for (const Document::Problem& problem : document.problems())
    result += place_of(problem.at) + " " + problem.message + "\n";
  if (!result.empty()) return result;
  const pugi::xml_attribute id = document.root().first_child().attribute("id");
  return id.value() + (" at " + place_of(document.position(id)));
}

std::string utf16_bytes(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8U : unit & 0xFFU);
    bytes += static_cast<char>(big_endian ? unit & 0xFFU : unit >> 8U);
  }
  return bytes;
}

TEST(Document, ColumnsCountCodePoints) {
  EXPECT_EQ(read_document("<a>\n<b n=\"眩晕&amp;\" id=\"x\"/></a>"), "x at 2:16");
  EXPECT_EQ(read_document("<a><!--" + std::string(1000, 'x') + "眩--><b id='x'/></a>"), "x at 1:1015");
}

TEST(Document, EveryEncodingAndLineEndReadsAlike) {
  const std::string expected = "眩晕 at 2:4";
  EXPECT_EQ(read_document("\xEF\xBB\xBF<a>\n<b id='眩晕'/></a>"), expected);
  EXPECT_EQ(read_document("<a>\r\n<b id='眩晕'/></a>\r\n"), expected);
  EXPECT_EQ(read_document("<a>\r<b id='眩晕'/></a>"), expected);
  EXPECT_EQ(read_document("<?xml version='1.0' encoding='GBK'?><a>\n<b id='\xD1\xA3\xD4\xCE'/></a>"), expected);
  EXPECT_EQ(read_document("<?xml version='1.0' encoding='gb2312'?><a>\n<b id='\xD1\xA3\xD4\xCE'/></a>"), expected);
  EXPECT_EQ(read_document("<?xml version='1.0' encoding='utf-16'?><a>\n<b id='眩晕'/></a>"), expected);
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(read_document(utf16_bytes(u"\uFEFF<a>\r\n<b id='眩晕'/></a>", big_endian)), expected);
    EXPECT_EQ(read_document(utf16_bytes(u"<a>\n<b id='\U00020000'/></a>", big_endian)), "\U00020000 at 2:4");
  }
  EXPECT_EQ(read_document("<?xml version='1.0' encoding='ISO-8859-1'?><a>\n<b id='\xE9p\xE9\x65'/></a>"),
            "épée at 2:4");
}

TEST(Document, OnlyTheDeclarationNamesAnEncoding) {
  const std::string body = "<a>\n<b id='眩晕'/></a>";
  EXPECT_EQ(read_document("<?xml-stylesheet href='encoding.xsl' type='text/xsl'?>" + body), "眩晕 at 2:4");
  EXPECT_EQ(read_document("\xEF\xBB\xBF<?xml version='1.0' encoding='GBK'?>" + body), "眩晕 at 2:4");
}

TEST(Document, BlankLinesMayComeFirst) {
  EXPECT_EQ(read_document("\n <?xml version='1.0' encoding='GBK'?><a><b\nid='\xD1\xA3'/></a>"), "眩 at 3:1");
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(read_document(utf16_bytes(u"\r\n<a><b id='眩'/></a>", big_endian)), "眩 at 2:7");
  }
}

TEST(Document, CommentsMayHoldAnything) {
  EXPECT_EQ(read_document("<!-- a < b && “c” -- -->\n<!DOCTYPE a><a><?x y?><b id='&#x41;&lt;'/></a><!---->"),
            "A< at 2:26");
}

TEST(Document, EachMistakeIsNamedAtItsPlace) {
  struct Case {
    std::string bytes;
    std::string_view place;
    std::string_view cause;
  };
  const std::array<Case, 29> cases{{
      {"<a/>\n</a>", "2:1", "closes nothing"},
      {"<a>\n<b><c/></b>\n</c></a>", "3:1", "found </c>, but <a> from line 1"},
      {"<a>\n<!-- x\n<b/></a>", "2:1", "<!-- so -->"},
      {"<a>\n1 < 2</a>", "2:3", "&lt;"},
      {"<a>\n<b id='x'\n<c/></a>", "2:1", "not ended"},
      {"<a>\n<b id='x'n='y'/></a>", "2:10", "a space"},
      {"<a>\n<b id＝'x'/></a>", "2:6", "full-width"},
      {"<a>\n\x01</a>", "2:1", "control character 1"},
      {"<a>\n<b id=“x”/></a>", "2:7", "curly quote"},
      {"<a>\n<b id=\"x” n=\"y\"/></a>", "2:9", "curly quote"},
      {"<a>\n<b id=\"x”/>\n</a>", "2:9", "curly quote"},
      {"<a>\n<b id=\"x n=\"y\"/></a>", "2:7", "no closing quote"},
      {"<a>\n<b id=x/></a>", "2:7", "in quotes"},
      {"<a>\n<b id='x & y'/></a>", "2:10", "&amp;"},
      {"<a>\n<b id='x < y'/></a>", "2:10", "&lt;"},
      {"<a>\n<b id='&nbsp;'/></a>", "2:8", "unknown entity \"&nbsp;\""},
      {"<a>\n<b id='x&#0;y'/></a>", "2:9", "unknown entity"},
      {"<a>\n<b id='x' id='y'/></a>", "2:11", "\"id\" is repeated"},
      {"<a>\n<b id='\xD1\xD1'/></a>", "2:8", "not UTF-8"},
      {"<?xml version='1.0' encoding='GBK'?>\n<a id='\xD1'/>", "2:8", "not GBK"},
      {"<?xml version='1.0' encoding='EBCDIC'?><a/>", "1:1", "not supported"},
      {"<a>\n<b\u3000id='x'/></a>", "2:3", "full-width"},
      {"<a>\n<b>\n</a>", "3:1", "<b> from line 2 is still open"},
      {"<a>\n<b/>", "1:1", "<a> is never closed"},
      {"<a/>\n<a/>", "2:1", "second root"},
      {"<a/>\n oops", "2:2", "text outside"},
      {"<!DOCTYPE a [<!ENTITY x 'y'>]><a/>", "1:1", "DOCTYPE"},
      {utf16_bytes(u"\uFEFF<a/>", false) + "x", "1:5", "cut short"},
      {"", "1:1", "no XML element"},
  }};
  for (const Case& each : cases) {
    const std::string found = read_document(each.bytes);
    EXPECT_TRUE(found.starts_with(std::string(each.place) + " ")) << found;
    EXPECT_NE(found.find(each.cause), std::string::npos) << found;
  }
}

TEST(Document, SeveralMistakesAreReportedInOneGo) {
  EXPECT_EQ(Document("<a x='1 < 2' x='p && q'><b y='&z;'/></a>").problems().size(), 4U);
}

TEST(Document, SizeAndNestingAreLimited) {
  const auto nested = [](std::size_t depth) {
    std::string text;
    for (std::size_t i = 0; i < depth; ++i) text.insert(0, "<a>").append("</a>");
    return text;
  };
  EXPECT_TRUE(Document(nested(xml_limits::nesting)).problems().empty());
  EXPECT_NE(read_document(nested(xml_limits::nesting + 1)).find("deeper than the limit"), std::string::npos);
  EXPECT_NE(read_document(std::string(xml_limits::file_bytes + 1, ' ')).find("16 MiB"), std::string::npos);
}

TEST(Suggest, OffersOnlyWhatIsClose) {
  constexpr std::array<std::string_view, 6> known{"duration", "onConflict", "state", "stats", "id", "眩晕"};
  EXPECT_EQ(did_you_mean("duartion", known), "; did you mean \"duration\"?");
  EXPECT_EQ(did_you_mean("on_conflict", known), "; did you mean \"onConflict\"?");
  EXPECT_EQ(did_you_mean("ID", known), "; did you mean \"id\"?");
  EXPECT_EQ(did_you_mean("stat", known), "; did you mean \"state\"?");
  EXPECT_EQ(did_you_mean("炫晕", known), "; did you mean \"眩晕\"?");
  EXPECT_EQ(did_you_mean("colour", known), "");
  EXPECT_EQ(did_you_mean("", known), "");
}

}  // namespace
}  // namespace riposte::detail
