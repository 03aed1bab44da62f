#include "expectations/spelling.hpp"

#include <actorlife/base/text.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <algorithm>

namespace actorlife::detail {

// Taking the earliest place for each piece between two stars is never wrong, so nothing is tried twice.
bool MatchesWildcards(std::string_view glob, std::string_view text) {
  std::size_t star = glob.find('*');
  if (star == std::string_view::npos) return glob == text;
  if (!text.starts_with(glob.substr(0, star))) return false;
  text.remove_prefix(star);
  glob.remove_prefix(star + 1);
  while ((star = glob.find('*')) != std::string_view::npos) {
    const std::size_t found = text.find(glob.substr(0, star));
    if (found == std::string_view::npos) return false;
    text.remove_prefix(found + star);
    glob.remove_prefix(star + 1);
  }
  return text.ends_with(glob);
}

bool IsSlipFor(std::string_view typed, std::string_view meant) {
  constexpr std::size_t kShortest = 4;
  constexpr std::size_t kShortestWithAWrongLetter = 6;
  const std::size_t length = meant.size();
  while (!typed.empty() && meant.starts_with(typed.front())) {
    typed.remove_prefix(1);
    meant.remove_prefix(1);
  }
  while (!typed.empty() && meant.ends_with(typed.back())) {
    typed.remove_suffix(1);
    meant.remove_suffix(1);
  }
  const auto is_small = [](std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char letter) { return letter >= 'a' && letter <= 'z'; });
  };
  if (length < kShortest || !is_small(typed) || !is_small(meant)) return false;
  if (typed.size() != meant.size()) return typed.size() + meant.size() == 1;
  if (typed.size() == 1) return length >= kShortestWithAWrongLetter;
  return typed.size() == 2 && typed[0] == meant[1] && typed[1] == meant[0];
}

bool IsOtherSpellingOf(std::string_view typed, std::string_view meant) {
  typed = ShortClassName(typed);
  return EqualsIgnoringCase(typed, meant) || WithoutClassPrefix(typed) == meant || typed == WithoutClassPrefix(meant);
}

}  // namespace actorlife::detail
