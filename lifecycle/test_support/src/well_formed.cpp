#include <actorlife/base/text.hpp>
#include <actorlife/test/matchers.hpp>
#include <actorlife/trace/event_shape.hpp>
#include <actorlife/trace/trace_checker.hpp>
#include <actorlife/trace/trace_excerpt.hpp>

#include <algorithm>
#include <utility>

namespace actorlife::test {
namespace {

std::vector<detail::TraceMark> MarksOf(const TraceViolation& violation, const Trace& trace) {
  std::vector<detail::TraceMark> marks;
  for (const TraceEvent& involved : violation.events) {
    const auto found = std::find_if(trace.begin(), trace.end(), [&](const TraceEvent& event) {
      return event.seq == involved.seq && event.event == involved.event;
    });
    if (found == trace.end()) continue;
    marks.push_back({static_cast<std::size_t>(found - trace.begin()), "earlier"});
  }
  if (!marks.empty()) marks.back().note = "here";
  return marks;
}

Verdict JudgeForm(const Trace& trace) {
  if (trace.empty()) return {Verdict::Outcome::Misspelt, std::string(detail::kEmptyTrace)};
  const bool has_quit = std::any_of(trace.begin(), trace.end(), detail::EndsTheRun);
  const std::vector<TraceViolation> violations = CheckTrace(trace, {.finished = has_quit});
  if (violations.empty()) return {};
  std::string message = violations.front().message + detail::Excerpt(trace, MarksOf(violations.front(), trace));
  if (violations.size() > 1) message += "\nThat is the first of " + detail::CountOf(violations.size(), "fault") + ".";
  return {Verdict::Outcome::Fails, std::move(message)};
}

}  // namespace

TraceMatcher WellFormed() { return {"the lifecycle's order", JudgeForm}; }

}  // namespace actorlife::test
