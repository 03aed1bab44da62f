#include <actorlife/trace/trace_checker.hpp>

#include <algorithm>
#include <ostream>
#include <utility>

#include "invariants/partial_trace.hpp"
#include "invariants/whole_trace.hpp"

namespace actorlife {

struct TraceChecker::State {
  explicit State(const TraceCheckOptions& given) : options(given), violations{.limit = given.max_violations} {}

  TraceCheckOptions options;
  invariants::Violations violations;
  invariants::WholeTraceRules whole{violations};
  invariants::PartialTraceRules partial{violations};
};

TraceChecker::TraceChecker(const TraceCheckOptions& options) : state_(std::make_unique<State>(options)) {}

TraceChecker::~TraceChecker() = default;

void TraceChecker::OnEvent(const TraceEvent& event) {
  if (state_->options.partial) {
    state_->partial.Check(event);
  } else {
    state_->whole.Check(event);
  }
}

std::vector<TraceViolation> TraceChecker::Finish() {
  if (state_->options.finished) state_->whole.CheckThatAllWasFreed();
  std::vector<TraceViolation> violations = std::exchange(state_->violations.kept, {});
  std::stable_sort(violations.begin(), violations.end(), [](const TraceViolation& left, const TraceViolation& right) {
    return left.events.back().seq < right.events.back().seq;
  });
  return violations;
}

std::size_t TraceChecker::GetViolationCount() const { return state_->violations.count; }

std::vector<TraceViolation> TraceChecker::GetExcused() const { return state_->partial.ListExcused(); }

std::vector<TraceViolation> CheckTrace(const Trace& trace, const TraceCheckOptions& options) {
  TraceChecker checker(options);
  for (const TraceEvent& event : trace) checker.OnEvent(event);
  return checker.Finish();
}

std::ostream& operator<<(std::ostream& stream, const TraceViolation& violation) {
  stream << violation.message;
  std::string_view separator = ": ";
  for (const TraceEvent& event : violation.events) {
    const bool logged = event.line != 0;
    stream << std::exchange(separator, ", then ") << event << (logged ? " (line " : " (seq ")
           << std::to_string(logged ? event.line : event.seq) << ')';
  }
  return stream;
}

}  // namespace actorlife
