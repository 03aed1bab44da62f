#include "unreal_log/detail/words.hpp"

#include <actorlife/trace/unreal_names.hpp>

#include "unreal_log/detail/names.hpp"

namespace actorlife::unreal_log {
namespace {

constexpr std::size_t kMostWords = 48;

constexpr auto kMarkerWords = std::to_array<std::string_view>(
    {"actor",   "at",       "base",   "begin",    "blueprint", "bool",      "bp",    "c",        "call",   "called",
     "calling", "child",    "client", "complete", "completed", "component", "cpp",   "done",     "end",    "enter",
     "entered", "entering", "event",  "executed", "exit",      "exiting",   "false", "finished", "fired",  "for",
     "from",    "in",       "inside", "leaving",  "name",      "object",    "of",    "on",       "parent", "reason",
     "self",    "server",   "start",  "started",  "super",     "triggered", "true",  "virtual",  "void",   "__cdecl"});
constexpr auto kMarkerTags =
    std::to_array<std::string_view>({"Authority", "Auth", "AutonomousProxy", "SimulatedProxy", "Local", "Remote",
                                     "Warn", "Info", "Debug", "Trace", "Game", "GameThread", "Lifecycle"});

/// Arrows, bullets, check marks and emoji are punctuation, though they are beyond ASCII.
void SkipPunctuation(std::string_view& text) {
  while (!text.empty() && text.front() != '[') {
    const bool is_sign = text.front() == '\xE2' || text.starts_with("\xF0\x9F") || text.starts_with("\xEF\xB8");
    if (!is_sign && scan::IsWordCharacter(text.front())) return;
    text.remove_prefix(1);
    if (is_sign) scan::TakeWhile(text, [](char c) { return !detail::StartsCharacter(c); });
  }
}

/// `Door_2.Hinge` and `0.016` are one word each, but `Door_2.BeginPlay` is two.
std::string_view TakeJoinedWord(std::string_view& text) {
  const std::string_view start = text;
  scan::TakeWhile(text, scan::IsWordCharacter);
  while (text.starts_with('.') || text.starts_with('-')) {
    std::string_view rest = text.substr(1);
    const std::string_view part = scan::TakeWhile(rest, scan::IsWordCharacter);
    if (part.empty() || FindCallback(part)) break;
    text = rest;
  }
  return start.substr(0, start.size() - text.size());
}

/// A colon or an equals sign, and perhaps the quote that opens the value.
bool FollowsKey(std::string_view gap) {
  return (gap.starts_with('=') || gap.starts_with(':')) && gap.find_first_not_of(" '\"", 1) == std::string_view::npos;
}

/// Takes a tag, an object's path or a word.
void TakeText(std::string_view& message, Word& word) {
  if (scan::TakePrefix(message, "[")) {
    const std::size_t end = message.find(']');
    word.text = scan::Trim(message.substr(0, end));
    word.is_bracketed = end != std::string_view::npos && !scan::Contains(word.text, "::") && !FindCallback(word.text);
    word.is_bracketed ? message.remove_prefix(end + 1) : SkipPunctuation(message);
    if (word.is_bracketed && (word.text.starts_with('/') || word.text.starts_with("None."))) word.path = word.text;
  } else if (word.gap.ends_with('/') && scan::Contains(message.substr(0, message.find(' ')), ":PersistentLevel.")) {
    word.path = scan::TakeWhile(message, [](char c) { return c != ' ' && c != ')' && c != ','; });
  }
  if (!word.is_bracketed && word.path.empty()) word.text = TakeJoinedWord(message);
  if (!word.path.empty()) word.text = NameInPath(word.path);
}

}  // namespace

bool Is(const Word& word, std::initializer_list<std::string_view> texts) { return IsAnyOf(word.text, texts); }

std::string_view TextOf(const Word& first, const Word& last) {
  return {first.text.data(), last.text.data() + last.text.size()};
}

std::vector<Word> SplitWords(std::string_view message) {
  std::vector<Word> words;
  words.reserve(16);
  while (words.size() < kMostWords) {
    const std::string_view start = message;
    SkipPunctuation(message);
    if (message.empty()) break;
    const std::string_view gap = scan::Trim(start.substr(0, start.size() - message.size()));
    if (!words.empty()) words.back().is_key = FollowsKey(gap);
    TakeText(message, words.emplace_back(Word{.gap = gap}));
  }
  return words;
}

Word::Kind KindOf(const Word& word) {
  const std::string_view text = word.text;
  if (!word.path.empty()) return Word::Kind::Instance;
  const bool is_number = text.find_first_not_of("0123456789.:-+ ") == std::string_view::npos;
  if (is_number || LooksLikeAddress(text) || scan::Contains(text, "ROLE_") || LooksLikeCategory(text))
    return Word::Kind::Marker;
  if (word.is_bracketed && scan::Contains(text, "=")) return Word::Kind::Marker;
  if (LooksLikeInstance(text)) return word.gap.ends_with('/') ? Word::Kind::Plain : Word::Kind::Instance;
  const bool marks = word.is_bracketed ? IsAnyOf(text, kMarkerTags)
                                       : IsAnyOf(text, kMarkerWords) || IsAnyOf(text, detail::kEndPlayReasonNames);
  if (marks || IsAnyOf(text, kVerbosities)) return Word::Kind::Marker;
  return word.is_bracketed ? Word::Kind::Tag : Word::Kind::Plain;
}

}  // namespace actorlife::unreal_log
