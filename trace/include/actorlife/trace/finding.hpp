#pragma once

#include <actorlife/trace/event.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace actorlife {

enum class Severity : std::uint8_t {
  Diagnostic,  ///< A mistake that the engine survives. It fails a run that does not expect it.
  Warning,     ///< A likely mistake. It fails a run only on request.
};

/// What the engine can notice. docs/diagnostics.md explains each.
enum class FindingCode : std::uint8_t {
#define ACTORLIFE_FINDING(Name, spelling, severity) Name,
#include <actorlife/trace/findings.inc>
};

struct Finding {
  FindingCode code{};
  /// What happened, what Unreal would have done, and the remedy. Starts with the place, if known.
  std::string message{};
  /// The objects involved. It is traced under the first.
  std::vector<std::string> objects{};
  std::uint64_t frame = 0;
};

// The code alone decides the severity, so a program that names a finding by either word outlasts a change of it.
using Diagnostic = Finding;
using Warning = Finding;
using DiagnosticCode = FindingCode;
using WarningCode = FindingCode;

[[nodiscard]] Severity SeverityOf(FindingCode code);

/// The code as traces and scenarios spell it, such as "missing-super".
[[nodiscard]] std::string_view ToString(FindingCode code);
[[nodiscard]] std::optional<FindingCode> FindFindingCode(std::string_view name);

namespace detail {

/// In the order of the enum.
[[nodiscard]] std::span<const std::string_view> AllFindingCodeNames();

/// The event that a finding is traced as, with its code as the detail.
[[nodiscard]] constexpr Event EventOf(Severity severity) {
  return severity == Severity::Diagnostic ? Event::Diagnostic : Event::Warning;
}

}  // namespace detail

}  // namespace actorlife
