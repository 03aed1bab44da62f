#include <actorlife/base/error.hpp>
#include <actorlife/trace/expectation.hpp>

#include <sstream>

#include "fuzz/targets.hpp"

namespace actorlife::fuzz {
namespace {

Trace SmallTrace(const std::string& name) {
  Trace trace;
  for (const std::string& object : {std::string("Door"), std::string("Default__Door"), name}) {
    TraceEvent event{.seq = trace.size(), .event = Event::BeginPlay, .kind = ObjectKind::Actor, .world = "Hall"};
    event.object = object;
    if (object == "Default__Door") event.subject = EventSubject::DefaultObject;
    trace.push_back(event);
    trace.push_back({.seq = trace.size(), .depth = 1, .kind = ObjectKind::Component, .object = object + ".Hinge"});
    trace.back().detail = name;
  }
  return trace;
}

void JudgeEveryWay(const Pattern& first, const Pattern& second, const Trace& trace) {
  const std::vector<Expectation> expectations = {
      expect::Never{first},           expect::Order{{first}},        expect::Exactly{{first, second}},
      expect::Before{first, second},  expect::Inside{first, second}, expect::Count{first, 1},
      expect::Order{{second, first}},
  };
  const std::vector<Verdict> verdicts = detail::JudgeAll(expectations, trace);
  Require(!verdicts[0].Holds() || !verdicts[1].Holds(), "a pattern cannot both occur and not occur");
  for (const Verdict& verdict : verdicts) {
    Require(verdict.Holds() == verdict.message.empty(), "a failure, and only a failure, has a message");
    RequirePrintable(verdict.message);
  }
}

}  // namespace

/// The input is two patterns and an object's name, a line each.
void FuzzPattern(std::string_view bytes) {
  std::istringstream input{std::string(bytes)};
  std::string first;
  std::string second;
  std::string name;
  std::getline(std::getline(std::getline(input, first), second), name);
  try {
    JudgeEveryWay(Pattern(first), Pattern(second.empty() ? "*.BeginPlay" : second), SmallTrace(name));
  } catch (const Error& error) {
    RequirePrintable(error.what());
  }
}

}  // namespace actorlife::fuzz
