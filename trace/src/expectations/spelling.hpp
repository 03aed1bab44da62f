#pragma once

#include <string_view>

namespace actorlife::detail {

/// Whether `glob`, in which `*` is any text, matches the whole of `text`.
[[nodiscard]] bool MatchesWildcards(std::string_view glob, std::string_view text);

/// Whether `typed` looks like a slip of the pen for `meant`: one small letter is missing, extra, wrong or swapped with
/// the next. It is strict, since Level2, RoomB and pong are no slips for Level1, RoomA and ping.
[[nodiscard]] bool IsSlipFor(std::string_view typed, std::string_view meant);

/// Whether Unreal would take the two for one class or level: they differ only in letter case, or in what Unreal adds to
/// a name, which is an asset's path, a Blueprint's `_C`, or the A or U of C++.
[[nodiscard]] bool IsOtherSpellingOf(std::string_view typed, std::string_view meant);

}  // namespace actorlife::detail
