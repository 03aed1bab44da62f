#pragma once

#include <actorlife/base/output.hpp>
#include <actorlife/base/text.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The pieces of the JSON that commands write for programs.
namespace actorlife::cli {

[[nodiscard]] inline std::string JsonString(std::string_view text) {
  std::string json;
  detail::AppendJsonString(json, text);
  return json;
}

[[nodiscard]] inline std::string JsonNumber(std::optional<std::uint64_t> number) {
  return number ? std::to_string(*number) : "null";
}

/// With a line for each item.
[[nodiscard]] inline std::string JsonArray(const std::vector<std::string>& items) {
  return items.empty() ? "[]" : "[\n  " + detail::Join(items, ",\n  ") + "\n]";
}

}  // namespace actorlife::cli
