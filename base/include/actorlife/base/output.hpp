#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

namespace actorlife::detail {

/// Whether `text` is printable ASCII that a JSON string holds as it is.
[[nodiscard]] bool IsPlainInJson(std::string_view text);

/// Appends `text` as a quoted JSON string. Every control character is escaped, and invalid UTF-8 becomes U+FFFD.
void AppendJsonString(std::string& json, std::string_view text);

// Each throws Error if the stream has failed, so that a closed pipe or a full disk ends a run.
void RequireWritable(const std::ostream& stream);
void WriteOrThrow(std::ostream& stream, std::string_view text);
void FlushOrThrow(std::ostream& stream);

}  // namespace actorlife::detail
