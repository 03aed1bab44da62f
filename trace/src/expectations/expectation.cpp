#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/expectation.hpp>

#include <algorithm>
#include <optional>
#include <utility>

#include "expectations/dead_pattern.hpp"
#include "expectations/departure.hpp"
#include "expectations/trace_index.hpp"

namespace actorlife {
namespace {

/// What every kind of expectation has: its word in a scenario, and its patterns.
struct ExpectationOutline {
  std::string_view keyword;
  std::vector<const Pattern*> patterns{};
};

ExpectationOutline OutlineOfList(std::string_view keyword, const std::vector<Pattern>& patterns) {
  ExpectationOutline outline{keyword};
  for (const Pattern& pattern : patterns) outline.patterns.push_back(&pattern);
  return outline;
}

ExpectationOutline OutlineOf(const expect::Order& order) { return OutlineOfList("order", order.patterns); }
ExpectationOutline OutlineOf(const expect::Exactly& exactly) { return OutlineOfList("exactly", exactly.patterns); }
ExpectationOutline OutlineOf(const expect::Before& before) { return {"before", {&before.earlier, &before.later}}; }
ExpectationOutline OutlineOf(const expect::Inside& inside) { return {"inside", {&inside.inner, &inside.outer}}; }
ExpectationOutline OutlineOf(const expect::Never& never) { return {"never", {&never.pattern}}; }
ExpectationOutline OutlineOf(const expect::Count& count) { return {"count", {&count.pattern}}; }
ExpectationOutline OutlineOf(const expect::Diagnostics& /*diagnostics*/) { return {"diagnostics"}; }
ExpectationOutline OutlineOf(const expect::Warnings& /*warnings*/) { return {"warnings"}; }

ExpectationOutline GetOutline(const Expectation& expectation) {
  return std::visit([](const auto& kind) { return OutlineOf(kind); }, expectation);
}

/// Says why the trace could not have contradicted the expectation, or could not have met it.
std::optional<std::string> ExplainIfMoot(const Expectation& expectation, detail::TraceIndex& index,
                                         const detail::Possibilities& possible) {
  if (index.GetTrace().empty()) return std::string(detail::kEmptyTrace);
  for (const Pattern* pattern : PatternsIn(expectation)) {
    if (std::optional<std::string> cause = detail::ExplainIfDead(*pattern, index, possible)) return cause;
  }
  const auto* before = std::get_if<expect::Before>(&expectation);
  if (before != nullptr && before->earlier.GetText() == before->later.GetText()) {
    return fmt::format("{} cannot come before itself.", before->earlier.GetText());
  }
  return std::nullopt;
}

std::span<const FindingCode> ListedCodes(const Expectation& expectation) {
  if (const auto* diagnostics = std::get_if<expect::Diagnostics>(&expectation)) return diagnostics->codes;
  if (const auto* warnings = std::get_if<expect::Warnings>(&expectation)) return warnings->codes;
  return {};
}

/// What a scenario has if it was written when a code's severity was the other one.
std::vector<FindingCode> CodesUnderOtherSeverity(const Expectation& expectation) {
  const Severity list =
      std::holds_alternative<expect::Warnings>(expectation) ? Severity::Warning : Severity::Diagnostic;
  std::vector<FindingCode> codes;
  for (const FindingCode code : ListedCodes(expectation)) {
    if (SeverityOf(code) != list) codes.push_back(code);
  }
  for (const Pattern* pattern : PatternsIn(expectation)) {
    if (pattern->NamesOtherSeverity()) codes.push_back(ParseFindingCode(*pattern->GetDetail()));
  }
  return codes;
}

Verdict JudgeIndexed(const Expectation& expectation, detail::TraceIndex& index, const detail::Possibilities& possible) {
  if (const std::optional<std::string> cause = ExplainIfMoot(expectation, index, possible)) {
    return {Verdict::Outcome::Misspelt, detail::Printable(*cause)};
  }
  std::optional<detail::Departure> departure =
      std::visit([&](const auto& kind) { return detail::FindDeparture(kind, index); }, expectation);
  if (!departure) return {};
  std::optional<std::uint64_t> seq;
  for (const detail::TraceMark& mark : departure->marks)
    seq = std::max(seq.value_or(0), index.GetTrace()[mark.index].seq);
  return {Verdict::Outcome::Fails, departure->sentence + detail::Excerpt(index.GetTrace(), std::move(departure->marks)),
          seq};
}

}  // namespace

Verdict Judge(const Expectation& expectation, std::span<const TraceEvent> trace) {
  detail::TraceIndex index(trace);
  return JudgeIndexed(expectation, index, {});
}

std::vector<Verdict> detail::JudgeAll(std::span<const Expectation> expectations, std::span<const TraceEvent> trace,
                                      const detail::Possibilities& possible) {
  detail::TraceIndex index(trace);
  for (const Expectation& expectation : expectations) {
    for (const FindingCode code : CodesUnderOtherSeverity(expectation)) index.Excuse(code);
  }
  std::vector<Verdict> verdicts;
  verdicts.reserve(expectations.size());
  for (const Expectation& expectation : expectations) verdicts.push_back(JudgeIndexed(expectation, index, possible));
  return verdicts;
}

std::vector<Finding> detail::UnexpectedAmong(std::vector<Finding> raised, std::span<const Expectation> expectations) {
  const auto drop = [&](std::span<const FindingCode> codes) {
    for (const FindingCode code : codes) std::erase_if(raised, [&](const Finding& one) { return one.code == code; });
  };
  for (const Expectation& expectation : expectations) {
    drop(ListedCodes(expectation));
    drop(CodesUnderOtherSeverity(expectation));
  }
  return raised;
}

std::vector<const Pattern*> PatternsIn(const Expectation& expectation) { return GetOutline(expectation).patterns; }

std::string ToString(const Expectation& expectation) {
  const ExpectationOutline outline = GetOutline(expectation);
  std::vector<std::string> items;
  items.reserve(outline.patterns.size());
  for (const Pattern* pattern : outline.patterns) items.push_back(detail::Printable(pattern->GetText()));
  for (const FindingCode code : ListedCodes(expectation)) items.emplace_back(ToString(code));
  if (const auto* count = std::get_if<expect::Count>(&expectation)) {
    return fmt::format("{}: {{{}: {}}}", outline.keyword, items.front(), count->times);
  }
  if (std::holds_alternative<expect::Never>(expectation)) return fmt::format("{}: {}", outline.keyword, items.front());
  return fmt::format("{}: [{}]", outline.keyword, detail::Join(items, ", "));
}

}  // namespace actorlife
