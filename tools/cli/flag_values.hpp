#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Each of these reads the value of a flag, whatever the locale, or throws an Error that names the flag.
namespace actorlife::cli {

[[nodiscard]] std::uint64_t ParseCount(std::string_view flag, std::string_view text, std::uint64_t least,
                                       std::uint64_t most = UINT64_MAX);

/// "1000", "64K", "200MB" or "8GiB". A unit is a power of 1,024.
[[nodiscard]] std::uint64_t ParseByteCount(std::string_view flag, std::string_view text);

/// "0.01" or "1%", from 0 up to but not including 1.
[[nodiscard]] double ParseShare(std::string_view flag, std::string_view text);

/// One of `words`, in any letter case.
[[nodiscard]] std::string ParseWord(std::string_view flag, std::string_view text,
                                    std::span<const std::string_view> words);

/// The items of "4,6,8".
[[nodiscard]] std::vector<std::string> SplitAtCommas(const std::string& text);

}  // namespace actorlife::cli
