#include <fmt/format.h>
#include <fmt/ranges.h>
#include <actorlife/base/scan.hpp>
#include <actorlife/base/text.hpp>

#include <boost/locale/utf.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>
#include <vector>

namespace actorlife::detail {
namespace {

char LowerAscii(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

/// Insertions, deletions, substitutions and swaps of neighbours, ignoring case.
std::size_t EditDistance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> older(to.size() + 1);
  std::vector<std::size_t> previous(to.size() + 1);
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  const auto same = [&](std::size_t i, std::size_t j) { return LowerAscii(from[i - 1]) == LowerAscii(to[j - 1]); };
  for (std::size_t i = 1; i <= from.size(); ++i) {
    older.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (same(i, j) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

/// The length of the UTF-8 character that starts `text`, or zero if that is malformed or a control character.
std::size_t PrintableLength(std::string_view text) {
  namespace utf = boost::locale::utf;
  const char* next = text.data();
  const utf::code_point code = utf::utf_traits<char>::decode(next, text.data() + text.size());
  const bool malformed = code == utf::illegal || code == utf::incomplete;
  const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
  const bool reorders_text = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return malformed || control || reorders_text ? 0 : static_cast<std::size_t>(next - text.data());
}

std::string Escape(char byte) {
  if (byte == '\n') return "\\n";
  if (byte == '\r') return "\\r";
  if (byte == '\t') return "\\t";
  return fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
}

}  // namespace

std::string Join(std::span<const std::string> items, std::string_view separator) {
  return fmt::to_string(fmt::join(items, separator));
}

std::string CountOf(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string FormatReal(double value) {
  std::array<char, 32> buffer{};
  return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr};
}

bool EqualsIgnoringCase(std::string_view left, std::string_view right) {
  return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                    [](char a, char b) { return LowerAscii(a) == LowerAscii(b); });
}

std::string_view FindNearest(std::string_view word, std::span<const std::string_view> candidates) {
  constexpr std::size_t kLongestWord = 200;  // The distance takes quadratic time.
  if (word.size() > kLongestWord) return {};
  std::string_view nearest;
  std::size_t too_far = word.size() / 3 + 2;
  for (const std::string_view candidate : candidates) {
    const std::size_t longer = std::max(word.size(), candidate.size());
    if (longer - std::min(word.size(), candidate.size()) >= too_far) continue;
    const std::size_t distance = EditDistance(word, candidate);
    if (distance < too_far && distance < longer) {
      too_far = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

std::string DidYouMean(std::string_view word, std::span<const std::string_view> candidates) {
  const std::string_view nearest = FindNearest(word, candidates);
  return nearest.empty() ? std::string() : fmt::format(" Did you mean '{}'?", nearest);
}

std::string DidYouMean(std::string_view word, std::span<const std::string> candidates) {
  return DidYouMean(word, std::vector<std::string_view>(candidates.begin(), candidates.end()));
}

std::string Shorten(std::string_view text, std::size_t most_bytes) {
  if (text.size() <= most_bytes) return std::string(text);
  while (most_bytes > 0 && !StartsCharacter(text[most_bytes])) --most_bytes;
  return fmt::format("{}...", text.substr(0, most_bytes));
}

bool StartsCharacter(char byte) { return boost::locale::utf::utf_traits<char>::is_lead(byte); }

std::string Printable(std::string_view text) {
  // Nearly all text is printable ASCII, which needs no decoding.
  std::string shown(scan::TakeWhile(text, [](char byte) { return byte >= ' ' && byte <= '~'; }));
  while (!text.empty()) {
    const std::size_t length = PrintableLength(text);
    if (length == 0) {
      shown += Escape(text.front());
    } else {
      shown += text.substr(0, length);
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return shown;
}

}  // namespace actorlife::detail
