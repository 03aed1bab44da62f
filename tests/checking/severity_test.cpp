// An expectation outlasts a change of its code's severity, so it may name a finding under either.

#include <actorlife/trace/expectation.hpp>

#include <gmock/gmock.h>

#include <vector>

namespace actorlife {
namespace {

constexpr FindingCode kLeak = FindingCode::WorldLeak;

Trace TraceOfALeak() { return {{.event = Event::Diagnostic, .object = "Hall", .detail = "world-leak"}}; }

std::vector<bool> WhichHold(const std::vector<Expectation>& expectations, const Trace& trace) {
  std::vector<bool> results;
  for (const Verdict& verdict : detail::JudgeAll(expectations, trace)) results.push_back(verdict.Holds());
  return results;
}

TEST(FindingSeverity, EachCodeHasASpellingOfItsOwn) {
  for (std::size_t index = 0; index < detail::AllFindingCodeNames().size(); ++index) {
    const auto code = static_cast<FindingCode>(index);
    EXPECT_EQ(FindFindingCode(ToString(code)), code);
  }
}

TEST(FindingSeverity, ADiagnosticMayBeListedAsAWarning) {
  const std::vector<Expectation> lists = {expect::Warnings{{kLeak}}, expect::Diagnostics{}};
  EXPECT_THAT(WhichHold(lists, TraceOfALeak()), testing::ElementsAre(true, true));
  EXPECT_THAT(WhichHold(lists, {{.event = Event::BeginPlay, .object = "Door"}}), testing::ElementsAre(false, true));
  EXPECT_THAT(detail::UnexpectedAmong({{.code = kLeak}, {.code = FindingCode::Runaway}}, lists),
              testing::ElementsAre(testing::Field(&Finding::code, FindingCode::Runaway)));
}

TEST(FindingSeverity, APatternFindsACodeUnderEitherWord) {
  const Pattern as_warning("Warning(world-leak)");
  EXPECT_THAT(
      WhichHold({expect::Count{as_warning, 1}, expect::Never{as_warning}, expect::Diagnostics{}}, TraceOfALeak()),
      testing::ElementsAre(true, false, true));
  const std::vector<Expectation> count = {expect::Count{as_warning, 1}};
  EXPECT_THAT(detail::UnexpectedAmong({{.code = kLeak}}, count), testing::IsEmpty());
}

TEST(FindingSeverity, APatternUnderItsOwnSeverityExcusesNothing) {
  const std::vector<Expectation> both = {expect::Count{Pattern("Diagnostic(world-leak)"), 1}, expect::Diagnostics{}};
  EXPECT_THAT(WhichHold(both, TraceOfALeak()), testing::ElementsAre(true, false));
  EXPECT_THAT(detail::UnexpectedAmong({{.code = kLeak}}, both), testing::SizeIs(1));
}

}  // namespace
}  // namespace actorlife
