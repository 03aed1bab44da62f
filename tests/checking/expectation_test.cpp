#include <actorlife/base/random.hpp>
#include <actorlife/trace/expectation.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "checking/trace_of.hpp"

namespace actorlife {
namespace {

std::vector<Pattern> PatternsOf(std::initializer_list<std::string_view> texts) { return {texts.begin(), texts.end()}; }

Trace HallTrace() {
  return TraceOf({
      "Default__Door.Constructor",
      "Hall/Door.PostLoad",
      "Hall/Lamp.PostLoad",
      "Hall/Door.BeginPlay",
      "  Hall/Door.Hinge.BeginPlay",
      "Hall/Lamp.BeginPlay",
      "Hall/Door.Tick@1",
      "Hall/Door.Tick@2",
      "Hall/Door.Destroyed@10",
      "  Hall/Door.EndPlay(Destroyed)",
      "    Hall/Door.Hinge.EndPlay(Destroyed)",
      "Hall/Door.PendingKill",
      "Hall/Lamp.EndPlay(Quit)",
  });
}

std::string MessageOf(const Expectation& expectation, const Trace& trace = HallTrace()) {
  return "\n" + Judge(expectation, trace).message;
}

TEST(Expectation, HoldsWithNoMessage) {
  const std::vector<Expectation> expectations = {
      expect::Order{PatternsOf({"Door.PostLoad", "Tick", "Tick", "Lamp.EndPlay"})},
      expect::Exactly{PatternsOf({"Door.BeginPlay", "*.BeginPlay", "Door.Tick@2"})},
      expect::Before{Pattern("*.PostLoad"), Pattern("BeginPlay")},
      expect::Inside{Pattern("*.*.EndPlay"), Pattern("Door.Destroyed")},
      expect::Never{Pattern("Constructor")},
      expect::Count{Pattern("Default__*.Constructor"), 1},
      expect::Count{Pattern("Lamp.Tick"), 0},
      expect::Diagnostics{},
  };
  for (const Verdict& verdict : detail::JudgeAll(expectations, HallTrace())) {
    EXPECT_TRUE(verdict.Holds());
    EXPECT_EQ(verdict.message, "");
  }
}

TEST(Expectation, IsSpeltAsInAScenario) {
  EXPECT_EQ(ToString(expect::Order{PatternsOf({"A.Tick", "B.Tick"})}), "order: [A.Tick, B.Tick]");
  EXPECT_EQ(ToString(expect::Never{Pattern("A.Print(\n)")}), "never: A.Print(\\n)");
  EXPECT_EQ(ToString(expect::Count{Pattern("Tick"), 2}), "count: {Tick: 2}");
  EXPECT_EQ(ToString(expect::Diagnostics{{DiagnosticCode::Runaway}}), "diagnostics: [runaway]");
}

TEST(ExpectationMessage, OrderShowsWhatCameTooEarly) {
  EXPECT_EQ(MessageOf(expect::Order{PatternsOf({"Door.PendingKill", "Lamp.BeginPlay"})}), R"(
Expected Lamp.BeginPlay (item 2 of 2) after Door.PendingKill, but it occurs only before that.
    frame  0  Door.BeginPlay
    frame  0    Door.Hinge.BeginPlay
  > frame  0  Lamp.BeginPlay   <-- too early
    frame  1  Door.Tick
    frame  2  Door.Tick
    ...
    frame 10    Door.EndPlay(Destroyed)
    frame 10      Door.Hinge.EndPlay(Destroyed)
  > frame 10  Door.PendingKill   <-- expected after this
    frame 10  Lamp.EndPlay(Quit))");
}

TEST(ExpectationMessage, AMissingEventShowsItsNearestMiss) {
  EXPECT_EQ(MessageOf(expect::Order{PatternsOf({"Lamp.EndPlay(Destroyed)"})}), R"(
Lamp.EndPlay(Destroyed) never occurs.
    frame 10      Door.Hinge.EndPlay(Destroyed)
    frame 10  Door.PendingKill
  > frame 10  Lamp.EndPlay(Quit)   <-- nearly, but with another detail)");
}

TEST(ExpectationMessage, AnEventOfAnotherMachineIsANearMiss) {
  const Trace trace = {{.event = Event::BeginPlay, .object = "Door", .side = "Server"},
                       {.event = Event::PostLoad, .object = "Door", .side = "Client 1"}};
  EXPECT_THAT(Judge(expect::Order{PatternsOf({"Client 1:Door.BeginPlay"})}, trace).message,
              testing::HasSubstr("Server:Door.BeginPlay   <-- nearly, but on another machine"));
}

TEST(ExpectationMessage, ExactlyShowsTheIntruderAndWhatWasDue) {
  EXPECT_EQ(MessageOf(expect::Exactly{PatternsOf({"Lamp.PostLoad", "Door.PostLoad"})}), R"(
Expected Lamp.PostLoad (item 1 of 2), but found Door.PostLoad.
  > frame 0  Door.PostLoad   <-- expected Lamp.PostLoad
  > frame 0  Lamp.PostLoad   <-- it comes here
    frame 0  Door.BeginPlay
    frame 0    Door.Hinge.BeginPlay)");
}

TEST(ExpectationMessage, EachKindNamesTheFaultAndMarksThePlace) {
  struct Case {
    Expectation expectation;
    std::string sentence;
    std::string marked;
  };
  const std::vector<Case> cases = {
      {expect::Order{PatternsOf({"Tick", "Tick", "Tick"})},
       "Expected Tick (item 3 of 3) after Tick, but it does not occur again.",
       "2  Door.Tick   <-- expected after this"},
      {expect::Order{PatternsOf({"Door.Tick@3"})}, "Door.Tick@3 never occurs.",
       "2  Door.Tick   <-- nearly, but in another frame"},
      {expect::Order{PatternsOf({"Cave/Door.PostLoad"})}, "Cave/Door.PostLoad never occurs.",
       "Door.PostLoad   <-- nearly, but in the world Hall"},
      {expect::Order{PatternsOf({"Door.BeginDestroy"})}, "Door.BeginDestroy never occurs.",
       "Door.PendingKill   <-- the last event of Door"},
      {expect::Exactly{PatternsOf({"Tick"})}, "Expected nothing more after Tick, but found Door.Tick.",
       "2  Door.Tick   <-- one too many"},
      {expect::Exactly{PatternsOf({"Lamp.BeginPlay", "Lamp.Tick"})}, "Lamp.Tick never occurs.",
       "Lamp.BeginPlay   <-- expected after this"},
      {expect::Before{Pattern("*.BeginPlay"), Pattern("*.*.BeginPlay")},
       "Expected every *.BeginPlay before *.*.BeginPlay, but Lamp.BeginPlay comes after Door.Hinge.BeginPlay.",
       "Lamp.BeginPlay   <-- too late"},
      {expect::Before{Pattern("Tick"), Pattern("Tick@2")},
       "Expected every Tick before Tick@2, but Door.Tick matches both.", "Door.Tick   <-- matches both"},
      {expect::Inside{Pattern("*.EndPlay"), Pattern("Destroyed")},
       "Expected Lamp.EndPlay(Quit) inside Destroyed, but it is at the top level.",
       "Lamp.EndPlay(Quit)   <-- not inside Destroyed"},
      {expect::Inside{Pattern("Door.EndPlay"), Pattern("Door.Tick")},
       "Expected Door.EndPlay(Destroyed) inside Door.Tick, but it is inside Door.Destroyed.",
       "Door.Destroyed   <-- it is inside this"},
      {expect::Never{Pattern("Tick")}, "Expected no Tick, but it occurs 2 times.", "1  Door.Tick   <-- first here"},
      {expect::Count{Pattern("Tick"), 1}, "Expected Tick once, but it occurs 2 times.",
       "2  Door.Tick   <-- one too many"},
      {expect::Count{Pattern("Tick"), 3}, "Expected Tick 3 times, but it occurs 2 times.",
       "2  Door.Tick   <-- the last one"},
      {expect::Count{Pattern("Lamp.Tick"), 3}, "Expected Lamp.Tick 3 times, but it never occurs.",
       "<-- the last event of Lamp"},
  };
  Trace trace = HallTrace();
  trace.push_back(TraceOf({"Cave/Bat.PostLoad@11"}).front());
  for (const Case& failing : cases) {
    const Verdict verdict = Judge(failing.expectation, trace);
    EXPECT_EQ(verdict.outcome, Verdict::Outcome::Fails);
    EXPECT_EQ(verdict.message.substr(0, verdict.message.find('\n')), failing.sentence);
    EXPECT_THAT(verdict.message, testing::HasSubstr(failing.marked));
  }
}

TEST(ExpectationMessage, DiagnosticsCountForDefaultObjectsAndArePrintable) {
  Trace trace = TraceOf({"Default__Door.Constructor", "  Default__Door.Diagnostic(hook-threw)"});
  trace.back().message = "It threw \x1b[31m.";
  EXPECT_EQ(MessageOf(expect::Diagnostics{}, trace), R"(
Unexpected diagnostic hook-threw: It threw \x1b[31m.
    frame 0  Default__Door.Constructor
  > frame 0    Default__Door.Diagnostic(hook-threw)   <-- raised here)");
  EXPECT_EQ(MessageOf(expect::Diagnostics{{DiagnosticCode::HookThrew, DiagnosticCode::Runaway}}, trace),
            "\nExpected the diagnostic runaway, but it was not raised.");
  EXPECT_TRUE(Judge(expect::Diagnostics{{DiagnosticCode::HookThrew}}, trace).Holds());
}

TEST(ExpectationMessage, AnUnknownObjectOrWorldIsMisspeltWhateverIsClaimed) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases = {
      {"Dorr.Tick", "No object in the trace is called 'Dorr' (in Dorr.Tick). Did you mean 'Door'?"},
      {"Hinge.Tick", "No object in the trace is called 'Hinge' (in Hinge.Tick). Did you mean 'Door.Hinge'?"},
      {"Bullet_*.Tick", "No object in the trace matches 'Bullet_*' (in Bullet_*.Tick). It has Door, Lamp."},
      {"Hal/Door.Tick", "No world in the trace is called 'Hal' (in Hal/Door.Tick). Did you mean 'Hall'?"},
      {"Dungeon/Tick", "No world in the trace is called 'Dungeon' (in Dungeon/Tick)."},
  };
  for (const auto& [text, message] : cases) {
    const Verdict verdict = Judge(expect::Never{Pattern(text)}, HallTrace());
    EXPECT_EQ(verdict.outcome, Verdict::Outcome::Misspelt);
    EXPECT_EQ(verdict.message, message);
  }
}

TEST(Expectation, FindsObjectsByLabel) {
  Trace trace = TraceOf({"Actor_7.Tick", "Actor_8.Tick"});
  trace.front().label = "Door";
  EXPECT_TRUE(Judge(expect::Exactly{PatternsOf({"Door.Tick", "Actor_8.Tick"})}, trace).Holds());
  EXPECT_TRUE(Judge(expect::Count{Pattern("*.Tick"), 2}, trace).Holds());
}

TEST(Expectation, CopesWithAsManyPatternsAsEvents) {
  constexpr std::size_t kEvents = 20'000;
  Trace trace;
  std::vector<Pattern> patterns;
  for (std::size_t index = 0; index < kEvents; ++index) {
    trace.push_back({.frame = index, .depth = static_cast<std::uint32_t>(index), .event = Event::Tick, .object = "A"});
    patterns.emplace_back("A.Tick@" + std::to_string(index));
  }
  EXPECT_TRUE(Judge(expect::Exactly{patterns}, trace).Holds());
  EXPECT_TRUE(Judge(expect::Inside{patterns.back(), Pattern("Tick")}, trace).Holds());
  std::swap(patterns[kEvents / 2], patterns[kEvents / 2 + 1]);
  EXPECT_LT(Judge(expect::Order{patterns}, trace).message.size(), 1000U);
}

/// The definitions, with no thought for speed.
struct PlainJudge {
  const Trace& trace;

  [[nodiscard]] std::vector<std::size_t> Find(std::span<const Pattern> patterns) const {
    std::vector<std::size_t> found;
    for (std::size_t at = 0; at < trace.size(); ++at) {
      const auto matches = [&](const Pattern& pattern) { return pattern.Matches(trace[at]); };
      if (std::any_of(patterns.begin(), patterns.end(), matches)) found.push_back(at);
    }
    return found;
  }
  [[nodiscard]] std::vector<std::size_t> Find(const Pattern& pattern) const { return Find({&pattern, 1}); }

  [[nodiscard]] bool IsInside(std::size_t child, const Pattern& outer) const {
    for (std::size_t at = child; at-- > 0;) {
      if (trace[at].depth < trace[child].depth) return outer.Matches(trace[at]) || IsInside(at, outer);
    }
    return false;
  }

  bool operator()(const expect::Order& order) const {
    std::size_t matched = 0;
    for (const TraceEvent& event : trace) {
      if (matched < order.patterns.size() && order.patterns[matched].Matches(event)) ++matched;
    }
    return matched == order.patterns.size();
  }
  bool operator()(const expect::Exactly& exactly) const {
    const std::vector<std::size_t> found = Find(exactly.patterns);
    return std::equal(found.begin(), found.end(), exactly.patterns.begin(), exactly.patterns.end(),
                      [&](std::size_t at, const Pattern& pattern) { return pattern.Matches(trace[at]); });
  }
  bool operator()(const expect::Before& before) const {
    return !Find(before.earlier).empty() && !Find(before.later).empty() &&
           Find(before.earlier).back() < Find(before.later).front();
  }
  bool operator()(const expect::Inside& inside) const {
    const std::vector<std::size_t> inner = Find(inside.inner);
    return !inner.empty() &&
           std::all_of(inner.begin(), inner.end(), [&](std::size_t at) { return IsInside(at, inside.outer); });
  }
  bool operator()(const expect::Never& never) const { return Find(never.pattern).empty(); }
  bool operator()(const expect::Count& count) const { return Find(count.pattern).size() == count.times; }
  bool operator()(const expect::Diagnostics& diagnostics) const { return diagnostics.codes.empty(); }
  bool operator()(const expect::Warnings& warnings) const { return warnings.codes.empty(); }
};

TEST(Expectation, AgreesWithThePlainDefinitionsOnRandomTraces) {
  const std::vector<Pattern> patterns =
      PatternsOf({"A.Tick", "B.Tick", "Tick", "*.Print", "A.Print(1)", "Print(0)", "B.Print", "Tick@1"});
  Random random(7);
  const auto any = [&] { return patterns[random.Below(patterns.size())]; };
  std::vector<int> held(std::variant_size_v<Expectation> - 2);
  for (int round = 0; round < 1000; ++round) {
    Trace trace = TraceOf({"A.PostLoad", "B.PostLoad"});
    for (std::uint64_t left = random.Below(8); left > 0; --left) {
      trace.push_back({.frame = random.Below(2),
                       .depth = static_cast<std::uint32_t>(random.Below(4)),
                       .event = random.Below(2) == 0 ? Event::Tick : Event::Print,
                       .object = random.Below(2) == 0 ? "A" : "B",
                       .detail = std::to_string(random.Below(2))});
    }
    const std::vector<Expectation> expectations = {expect::Order{{any(), any(), any()}},
                                                   expect::Exactly{{any(), any()}},
                                                   expect::Before{any(), any()},
                                                   expect::Inside{any(), any()},
                                                   expect::Never{any()},
                                                   expect::Count{any(), 1}};
    const std::vector<Verdict> verdicts = detail::JudgeAll(expectations, trace);
    for (std::size_t kind = 0; kind < expectations.size(); ++kind) {
      ASSERT_EQ(verdicts[kind].Holds(), std::visit(PlainJudge{trace}, expectations[kind]))
          << ToString(expectations[kind]) << " in round " << round;
      held[kind] += static_cast<int>(verdicts[kind].Holds());
    }
  }
  EXPECT_GT(*std::min_element(held.begin(), held.end()), 10);
}

}  // namespace
}  // namespace actorlife
