#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace actorlife::unreal_log {

/// A word of a message, or the whole of a tag in square brackets.
struct Word {
  enum class Kind : std::uint8_t {
    Plain,
    Marker,    ///< It says something of the call or the line, and names nothing: a counter, `Event`, `[Warning]`.
    Tag,       ///< A tag that may be a name.
    Instance,  ///< A name that the engine would give, in brackets or not.
  };

  std::string_view text{};
  std::string_view gap{};  ///< The punctuation before it, without spaces at its ends.
  Kind kind = Kind::Plain;
  bool is_bracketed = false;
  std::string_view path{};  ///< The object's path that `text` ends, if it does.
  bool is_key = false;      ///< A colon or an equals sign follows.

  /// Whether only spaces part it from the word before.
  [[nodiscard]] bool RunsOn() const { return gap.empty() && !is_bracketed; }
};

/// Ignores letter case.
[[nodiscard]] bool Is(const Word& word, std::initializer_list<std::string_view> texts);
/// From the one word to the other, with all that stands between them.
[[nodiscard]] std::string_view TextOf(const Word& first, const Word& last);

/// The first words of a message. A tag that holds a callback is taken apart like the rest.
[[nodiscard]] std::vector<Word> SplitWords(std::string_view message);
/// Most lines hold no callback, so SplitWords leaves the kinds for whoever needs them.
[[nodiscard]] Word::Kind KindOf(const Word& word);

}  // namespace actorlife::unreal_log
