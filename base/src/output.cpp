#include <fmt/format.h>
#include <actorlife/base/error.hpp>
#include <actorlife/base/output.hpp>

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>
#include <cstdint>
#include <ostream>

namespace actorlife::detail {
namespace {

// A table, since every byte of a saved trace's names is looked up.
constexpr auto kIsPlainInJson = [] {
  std::array<bool, 256> is_plain{};
  for (std::size_t byte = ' '; byte <= '~'; ++byte) is_plain.at(byte) = byte != '"' && byte != '\\';
  return is_plain;
}();

void AppendJsonEscape(std::string& json, char32_t code) {
  switch (code) {
    case '"': json += "\\\""; break;
    case '\\': json += "\\\\"; break;
    case '\n': json += "\\n"; break;
    case '\r': json += "\\r"; break;
    case '\t': json += "\\t"; break;
    default: json += fmt::format("\\u{:04x}", std::uint32_t{code});
  }
}

}  // namespace

bool IsPlainInJson(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](unsigned char byte) { return kIsPlainInJson[byte]; });
}

void AppendJsonString(std::string& json, std::string_view text) {
  namespace utf = boost::locale::utf;
  constexpr char32_t kFirstAfterControls = 0xA0;
  const char* next = text.data();
  const char* const end = next + text.size();
  json += '"';
  while (true) {
    const char* const special = std::find_if_not(next, end, [](unsigned char byte) { return kIsPlainInJson[byte]; });
    json.append(next, static_cast<std::size_t>(special - next));
    if (special == end) break;
    next = special;
    const utf::code_point code = utf::utf_traits<char>::decode(next, end);
    if (code == utf::illegal || code == utf::incomplete) {
      json += "\xEF\xBF\xBD";
      next = special + 1;
    } else if (code < kFirstAfterControls) {
      AppendJsonEscape(json, code);
    } else {
      json.append(special, next);
    }
  }
  json += '"';
}

void RequireWritable(const std::ostream& stream) {
  if (!stream) throw Error("the output could not be written");
}

void WriteOrThrow(std::ostream& stream, std::string_view text) {
  RequireWritable(stream.write(text.data(), static_cast<std::streamsize>(text.size())));
}

void FlushOrThrow(std::ostream& stream) { RequireWritable(stream.flush()); }

}  // namespace actorlife::detail
