#include "cli/flag_values.hpp"

#include <fmt/format.h>
#include <actorlife/base/error.hpp>
#include <actorlife/base/number.hpp>
#include <actorlife/base/text.hpp>

#include <array>
#include <sstream>
#include <vector>

namespace actorlife::cli {
namespace {

[[noreturn]] void RefuseValue(std::string_view flag, std::string_view wanted, std::string_view text,
                              std::string_view advice = "") {
  throw Error(fmt::format("{} takes {}, not '{}'.{}", flag, wanted, text, advice));
}

}  // namespace

std::uint64_t ParseCount(std::string_view flag, std::string_view text, std::uint64_t least, std::uint64_t most) {
  std::uint64_t count = 0;
  const std::errc error = detail::ParseNumber(text, count);
  if (error == std::errc{} && count >= least && count <= most) return count;
  const bool says_most = most != UINT64_MAX || (error != std::errc::invalid_argument && text.size() > 1);
  const std::string range = says_most ? fmt::format("{} to {}", least, most) : fmt::format("{} up", least);
  RefuseValue(flag, "a whole number from " + range, text);
}

std::uint64_t ParseByteCount(std::string_view flag, std::string_view text) {
  constexpr std::array<std::string_view, 5> kPrefixes = {"", "K", "M", "G", "T"};
  std::uint64_t count = 0;
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  const std::string_view unit = text.substr(digits.size());
  const bool has_count = detail::ParseNumber(digits, count) == std::errc{} && count != 0;
  for (std::size_t power = 0; has_count && power < kPrefixes.size(); ++power) {
    for (const std::string_view suffix : {"", "B", "iB"}) {
      const bool is_unit = detail::EqualsIgnoringCase(unit, fmt::format("{}{}", kPrefixes.at(power), suffix));
      if (is_unit && count <= UINT64_MAX >> (10 * power)) return count << (10 * power);
    }
  }
  RefuseValue(flag, "a size such as 500000, 200M or 8G", text);
}

double ParseShare(std::string_view flag, std::string_view text) {
  double share = 0;
  const bool is_percentage = text.ends_with('%');
  const std::string_view number = text.substr(0, text.size() - (is_percentage ? 1 : 0));
  if (!text.starts_with('-') && detail::ParseNumber(number, share) == std::errc{}) {
    if (is_percentage) share /= 100;
    if (share < 1) return share;
  }
  RefuseValue(flag, "a share below 1, such as 0.01 or 1%", text);
}

std::string ParseWord(std::string_view flag, std::string_view text, std::span<const std::string_view> words) {
  for (const std::string_view word : words) {
    if (detail::EqualsIgnoringCase(word, text)) return std::string(word);
  }
  const std::vector<std::string> others(words.begin(), words.end() - 1);
  RefuseValue(flag, fmt::format("{} or {}", detail::Join(others, ", "), words.back()), text,
              detail::DidYouMean(text, words));
}

std::vector<std::string> SplitAtCommas(const std::string& text) {
  std::vector<std::string> items;
  std::istringstream stream(text);
  for (std::string item; std::getline(stream, item, ',');) items.push_back(item);
  return text.empty() ? std::vector{text} : items;
}

}  // namespace actorlife::cli
