#pragma once

#include "report/diff.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace actorlife::report {

/// An event that takes part in a diff. Both sides share its numbers, and `subject` is that of a text.
struct ComparedEvent {
  std::size_t index = 0;      ///< In its side's `trace`.
  std::uint32_t key = 0;      ///< Equal for events that count as the same.
  std::uint32_t subject = 0;  ///< Who it is about, or 0 if order among such objects is not worth reporting.
  std::uint32_t phase = 0;    ///< Equal for events among which the order of subjects is compared.
  bool in_editor_world = false;
};

struct ComparedSide {
  std::string name{};
  bool is_log = false;
  bool plays_in_editor = false;
  StoredTrace trace{};  ///< What the filters left.
  std::vector<ComparedEvent> events{};
};

/// For each event of the trace, whether it passes the test or is inside one that does.
[[nodiscard]] std::vector<bool> FindEnclosed(const StoredTrace& trace,
                                             bool (*test)(const TraceEvent& event, std::optional<Event> parent));

/// Decides which events of two runs are compared, and what makes two of them the same.
struct Comparison {
  Comparison(const DiffSide& first, const DiffSide& second, const DiffOptions& options);

  [[nodiscard]] bool HasLog() const { return sides[0].is_log || sides[1].is_log; }
  /// Counts and notes events that a side has, but that take no part.
  void LeaveOut(std::size_t count, std::string_view noun, std::string_view reason);

  std::array<ComparedSide, 2> sides;
  TextTable texts;
  std::vector<std::string> notes;  ///< What was assumed or left out.
  std::size_t left_out = 0;
  bool is_by_object = false;  ///< The events are grouped by object, and not in the order that they happened.
};

}  // namespace actorlife::report
