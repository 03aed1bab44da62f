#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "unreal_log/detail/printed_call.hpp"
#include "unreal_log/detail/words.hpp"

// What a line says of a call, besides which callback it is and whose.
namespace actorlife::unreal_log {

/// Reads "SERVER", "Listen Server", "CLIENT_1", "Client 1", "PIE_1" and their like.
[[nodiscard]] std::optional<NetSide> ToNetSide(std::string_view text);

/// Reads the side and the frame, which then count as markers. Print String writes "Server: " or "Client 1: ".
/// `callback` is the place of the word that starts the callback's name.
void ReadSideAndFrame(std::span<Word> words, std::size_t callback, PrintedCall& call);

/// Reads the source line, the reason, and whether the line marks the start or the end of its call.
void ReadMarksAfter(std::span<Word> tail, PrintedCall& call);

/// Fills in the side and what `tail`, the text after the callback's name, adds to a call that a pattern has found.
void CompleteCall(std::string_view message, std::string_view tail, PrintedCall& call);

}  // namespace actorlife::unreal_log
