#include "scenario/run/budget.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

#include <algorithm>

namespace actorlife::scenario {

void Budget::RequireActions(std::uint64_t count) {
  if (count > limits_.max_actions - actions_) Refuse(limits_.max_actions, "actions", "--max-actions");
}

void Budget::RequireFrames(std::uint64_t done, std::uint64_t count) {
  if (count > limits_.max_frames - done) Refuse(limits_.max_frames, "frames", "--max-frames");
}

void Budget::RequireObjects(std::size_t in_memory, std::size_t count) {
  if (count > limits_.max_objects || in_memory > limits_.max_objects - count) {
    Refuse(limits_.max_objects, "objects in memory", "--max-objects");
  }
}

void Budget::RequireKeptEvents(std::size_t kept) {
  const std::uint64_t limit = std::max<std::uint64_t>(limits_.max_events / 5, 1'000'000);
  if (kept > limit) Refuse(limit, "events kept for 'expect', a fifth of the limit on events", "--max-events");
}

void Budget::RequireNesting(std::size_t lists) {
  // Well past 256 callbacks of ordinary actions, and well within the stack.
  constexpr std::size_t kDeepestLists = 1500;
  if (lists > kDeepestLists)
    Abort("hooks, and the lists of actions inside them, are nested deeper than the limit of 1500.");
}

void Budget::OnEvent(const TraceEvent& /*event*/) {
  if (++events_ > limits_.max_events) Refuse(limits_.max_events, "events", "--max-events");
}

void Budget::Refuse(std::uint64_t limit, std::string_view unit, std::string_view flag) {
  Abort(fmt::format("the run goes past the limit of {} {}. If it is meant to be this large, raise the limit with {}.",
                    limit, unit, flag));
}

void Budget::AbortForLackOfMemory() {
  spare_ = std::vector<char>();
  Abort("memory ran out. Make the run smaller, or give it more memory.");
}

void Budget::Abort(std::string_view cause) {
  spent_ = true;
  throw RunAborted(detail::Printable(fmt::format("{}{}{}", *place_, place_->empty() ? "" : ": ", cause)));
}

}  // namespace actorlife::scenario
