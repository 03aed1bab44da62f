#include "report/detail/terminal.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>

namespace actorlife::report {
namespace {

std::size_t CellsOf(char32_t code) {
  if (code >= ' ' && code <= '~') return 1;  // Nearly all of a trace, and far quicker than the look-up.
  const utf8proc_property_t& character = *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
  // The vowel and the last consonant of a decomposed Hangul syllable are drawn in the cells of its first letter.
  const bool joins_syllable =
      character.boundclass == UTF8PROC_BOUNDCLASS_V || character.boundclass == UTF8PROC_BOUNDCLASS_T;
  return joins_syllable ? 0 : character.charwidth;
}

/// Removes and returns what comes before the first `separator`, and drops the separator.
std::string_view TakeUntil(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

void WrapParagraph(std::string_view paragraph, std::size_t width, std::vector<std::string>& lines) {
  lines.emplace_back();
  std::size_t used = 0;  // Counts a space after each word.
  while (!paragraph.empty()) {
    const std::string_view word = TakeUntil(paragraph, ' ');
    const std::size_t cells = DisplayWidth(word);
    if (used != 0 && used + cells > width) {
      lines.emplace_back();
      used = 0;
    }
    lines.back().append(used == 0 ? "" : " ").append(word);
    used += cells + 1;
  }
}

}  // namespace

std::string Styled(std::string_view text, Style style, bool colour) {
  constexpr std::array<std::string_view, 10> kCodes = {"", "1", "2", "31", "32", "33", "94", "35", "36", "1;31"};
  if (!colour || style == Style::Plain || text.empty()) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", kCodes.at(static_cast<std::size_t>(style)), text);
}

std::size_t DisplayWidth(std::string_view text) {
  std::size_t cells = 0;
  for (auto next = text.begin(); next != text.end();) {  // NOLINT(readability-qualified-auto): not always a pointer
    cells += CellsOf(boost::locale::utf::utf_traits<char>::decode(next, text.end()));
  }
  return cells;
}

std::vector<std::string> WrapText(std::string_view text, std::size_t width) {
  std::vector<std::string> lines;
  while (!text.empty()) WrapParagraph(detail::Printable(TakeUntil(text, '\n')), width, lines);
  return lines;
}

}  // namespace actorlife::report
