#include "invariants/partial_trace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace actorlife::invariants {
namespace {

constexpr std::size_t kMostSuspicions = 5000;

bool IsOneInstance(const TraceEvent& event) {
  const bool is_template = IsAboutDefaultObject(event) || event.object.ends_with("_GEN_VARIABLE");
  return event.id != 0 && event.object != event.class_name && !is_template;
}

const std::string& ClassOf(const TraceEvent& event) {
  return event.class_name.empty() ? event.object : event.class_name;
}

/// The BeginPlay that the object is still in, as far as the log shows; or null.
const Moment* FindOpenPlay(const History& history) {
  using enum Event;
  const Moment* latest = history.FindLatest({BeginPlay, EndPlay, Destroyed, BeginDestroy, FinishDestroy, Destructor});
  return latest != nullptr && latest->event == BeginPlay ? latest : nullptr;
}

/// A step that must follow `event` and has come already, or null. None of these callbacks runs inside another, so
/// where the print stands does not matter. Registration and construction are absent, as the real engine repeats them.
const Moment* FindLaterStep(const History& history, Event event) {
  using enum Event;
  switch (event) {
    case PostLoad:
    case PostActorCreated: return history.FindLatest({PreInitializeComponents, PostInitializeComponents, BeginPlay});
    case PreInitializeComponents: return history.FindLatest({PostInitializeComponents, BeginPlay});
    case PostInitializeComponents: return history.Find(BeginPlay);
    case BeginDestroy: return history.Find(FinishDestroy);
    default: return nullptr;
  }
}

/// Whether the event can only be about an object other than the one that had this name so far.
bool IsAboutNewObject(const History& history, Event event) {
  using enum Event;
  if (event == PostLoad || event == PostActorCreated) return history.Has(event);
  return event == Constructor || event == PostInitProperties || event == PostDuplicate;
}

}  // namespace

void PartialTraceRules::Check(const TraceEvent& event) {
  if (!first_frame_) first_frame_ = event.frame;
  frames_advance_ = frames_advance_ || event.frame != first_frame_;
  if (GetInfo(event.event).category != EventCategory::Lifecycle || !IsOneInstance(event)) return;
  LoggedObject& object = objects_[event.id];
  if (IsAboutNewObject(object.history, event.event)) {
    // Names are unique only within a level, so two streamed levels can each have a Door_0 in play.
    const Moment* open = FindOpenPlay(object.history);
    if (open != nullptr) {
      excused_.Add(
          Accuse(event,
                 fmt::format("has {} while in play, so two objects may share the name, and it is checked no further",
                             ToString(event.event)),
                 open));
    }
    object = {.name_is_shared = object.name_is_shared || open != nullptr};
  }
  if (object.name_is_shared) return;
  switch (event.event) {
    case Event::BeginPlay: CheckBeginPlay(object, event); break;
    case Event::Tick: CheckTick(object, event); break;
    case Event::EndPlay: CheckEndPlay(object, event); break;
    default: CheckStepOrder(object, event); break;
  }
  object.history.Add(event);
}

std::vector<TraceViolation> PartialTraceRules::ListExcused() const {
  Violations excused = excused_;
  for (auto [key, suspicion] : suspicions_) {
    suspicion.message += ", but its class never logs EndPlay";
    excused.Add(std::move(suspicion));
  }
  std::sort(excused.kept.begin(), excused.kept.end(), [](const TraceViolation& left, const TraceViolation& right) {
    return left.events.back().seq < right.events.back().seq;
  });
  return std::move(excused.kept);
}

void PartialTraceRules::CheckStepOrder(LoggedObject& object, const TraceEvent& event) {
  using enum Event;
  const Moment* later = FindLaterStep(object.history, event.event);
  // A step that came in its place before is now starting another life, perhaps after an ending that was not logged.
  if (later == nullptr || object.history.Has(event.event)) return;
  const bool has_ended = object.history.FindLatest({EndPlay, Destroyed, BeginDestroy, Destructor}) != nullptr;
  if (has_ended && event.event != BeginDestroy) return;
  Report(object, Accuse(event, fmt::format("has {} before {}", ToString(later->event), ToString(event.event)), later));
}

void PartialTraceRules::CheckBeginPlay(LoggedObject& object, const TraceEvent& event) {
  const Moment* open = FindOpenPlay(object.history);
  if (open == nullptr || !object.history.MayReport(event.event)) return;
  TraceViolation violation = Accuse(event, "has BeginPlay twice with no EndPlay between", open);
  if (object.history.Has(Event::EndPlay) || logs_end_play_.Contains(ClassOf(event))) {
    violations_->Add(std::move(violation));
  } else if (suspicions_.size() < kMostSuspicions) {
    object.suspected_class = ClassOf(event);
    suspicions_.emplace(std::pair(ClassOf(event), event.id), std::move(violation));
  }
}

void PartialTraceRules::CheckTick(LoggedObject& object, const TraceEvent& event) {
  using enum Event;
  const Moment* end = object.history.FindLatest({BeginPlay, EndPlay, FinishDestroy});
  if (end == nullptr || end->event == BeginPlay) return;
  const std::string_view excuse = ExplainTick(object, *end, event.frame);
  if (excuse.empty()) {
    Report(object, Accuse(event, fmt::format("has Tick after {}", ToString(end->event)), end));
  } else if (!std::exchange(object.has_excused_tick, true)) {
    excused_.Add(Accuse(event, fmt::format("has Tick after {}, but {}", ToString(end->event), excuse), end));
  }
}

/// How a correct game could print a Tick after `end`; or empty. Each excuse needs something in the log to support it.
std::string_view PartialTraceRules::ExplainTick(const LoggedObject& object, const Moment& end,
                                                std::uint64_t frame) const {
  using enum Event;
  const History& history = object.history;
  if (!history.Has(BeginPlay)) {
    const Moment* birth =
        history.FindLatest({PostLoad, PostActorCreated, PreInitializeComponents, PostInitializeComponents});
    if (birth != nullptr && birth->seq > end.seq) return "it was set up again, and its BeginPlay is not logged";
    if (object.streamed_out) return "its level may have streamed back in, and its BeginPlay is not logged";
  }
  const Moment* tick = history.Find(Tick);
  const bool is_first_of_frame = tick == nullptr || (tick->frame != frame && tick->seq < end.seq);
  const bool in_same_frame = frames_advance_ && end.event == EndPlay && end.frame == frame;
  if (in_same_frame && is_first_of_frame && object.may_be_destroyed) {
    return "it may have destroyed itself in that Tick, before the print";
  }
  return {};
}

void PartialTraceRules::CheckEndPlay(LoggedObject& object, const TraceEvent& event) {
  object.streamed_out = event.detail == "RemovedFromWorld";
  object.may_be_destroyed = event.detail.empty() || event.detail == "Destroyed";
  const std::string& class_name = ClassOf(event);
  logs_end_play_[class_name] = true;
  // A base class may print one callback and a derived class the other.
  if (auto own = suspicions_.extract({object.suspected_class, event.id})) violations_->Add(std::move(own.mapped()));
  auto next = suspicions_.lower_bound({class_name, 0});
  while (next != suspicions_.end() && next->first.first == class_name) {
    violations_->Add(std::move(suspicions_.extract(next++).mapped()));
  }
}

void PartialTraceRules::Report(LoggedObject& object, TraceViolation violation) {
  if (object.history.MayReport(violation.events.back().event)) violations_->Add(std::move(violation));
}

}  // namespace actorlife::invariants
