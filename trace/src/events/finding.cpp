#include <actorlife/trace/finding.hpp>

#include <algorithm>
#include <array>

namespace actorlife {
namespace {

constexpr auto kCodeNames = std::to_array<std::string_view>({
#define ACTORLIFE_FINDING(Name, spelling, severity) spelling,
#include <actorlife/trace/findings.inc>
});

constexpr auto kCodeSeverities = std::to_array<Severity>({
#define ACTORLIFE_FINDING(Name, spelling, severity) Severity::severity,
#include <actorlife/trace/findings.inc>
});

}  // namespace

Severity SeverityOf(FindingCode code) { return kCodeSeverities.at(static_cast<std::size_t>(code)); }

std::string_view ToString(FindingCode code) { return kCodeNames.at(static_cast<std::size_t>(code)); }

std::optional<FindingCode> FindFindingCode(std::string_view name) {
  const std::span<const std::string_view> names = kCodeNames;
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) return std::nullopt;
  return static_cast<FindingCode>(found - names.begin());
}

std::span<const std::string_view> detail::AllFindingCodeNames() { return kCodeNames; }

}  // namespace actorlife
