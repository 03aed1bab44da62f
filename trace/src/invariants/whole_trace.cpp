#include "invariants/whole_trace.hpp"

#include <fmt/format.h>

#include <actorlife/trace/event_shape.hpp>
#include <actorlife/trace/finding.hpp>

#include <algorithm>
#include <array>

namespace actorlife::invariants {
namespace {

using detail::Stage;
using detail::TraitsOf;
using Play = TrackedObject::Play;
using Fault = std::optional<TraceViolation>;

/// The callback that no path to this one leaves out.
Event PrerequisiteOf(const TraceEvent& event) {
  const Event needed = TraitsOf(event.event).needs;
  // A plain object ticks without beginning play.
  if (event.kind == ObjectKind::Object && event.event == Event::Tick) return Event::PostInitProperties;
  // A hook that components share with actors may need one that only actors have. A component must then be registered.
  return event.kind == ObjectKind::Component && !detail::CanBeAbout(needed, ObjectKind::Component) ? Event::OnRegister
                                                                                                   : needed;
}

Fault ComesAfter(const TraceEvent& event, const Moment* earlier) {
  if (earlier == nullptr) return std::nullopt;
  if (earlier->event == event.event) return Accuse(event, fmt::format("has {} twice", ToString(event.event)), earlier);
  return Accuse(event, fmt::format("has {} after {}", ToString(event.event), ToString(earlier->event)), earlier);
}

Fault CheckPrerequisite(const TrackedObject& object, const TraceEvent& event) {
  const Event needed = PrerequisiteOf(event);
  if (object.history.Has(needed) || (needed == Event::BeginPlay && object.is_stranded)) return std::nullopt;
  return Accuse(event, fmt::format("has {} with no {} before it", ToString(event.event), ToString(needed)));
}

Fault CheckNotRepeated(const TrackedObject& object, const TraceEvent& event) {
  if (TraitsOf(event.event).Has(detail::kRepeats)) return std::nullopt;
  return ComesAfter(event, object.history.Find(event.event));
}

Fault CheckBirth(const TrackedObject& object, const TraceEvent& event) {
  using enum Event;
  const int step = TraitsOf(event.event).step;
  if (step == 0) return std::nullopt;
  // A spawned actor that returns with its level registers again, after the steps that a spawn takes only once.
  const bool is_repeated = object.has_returned && TraitsOf(event.event).Has(detail::kEachShowing);
  for (const Moment& moment : object.history.GetMoments()) {
    if (is_repeated && !TraitsOf(moment.event).Has(detail::kEachShowing)) continue;
    if (TraitsOf(moment.event).step > step) return ComesAfter(event, &moment);
  }
  // An actor is loaded or spawned, never both; and destroying it ends its birth (rule E7).
  if (event.event == PostActorCreated && object.history.Has(PostLoad)) {
    return ComesAfter(event, object.history.Find(PostLoad));
  }
  return ComesAfter(event, object.history.FindLatest({Destroyed, OnUnregister, OnComponentDestroyed}));
}

Fault CheckPlay(const TrackedObject& object, const TraceEvent& event) {
  using enum Event;
  if (object.is_stranded && event.event != Tick) {
    return event.event == FinishDestroy ? Fault(Accuse(event, "never ends play")) : std::nullopt;
  }
  if (event.event == Tick || event.event == EndPlay) {
    const bool ticks_only = object.play == Play::TicksOnly || object.is_stranded;
    const bool plays = event.kind != ObjectKind::Object;
    if ((plays && object.play == Play::No) ||
        (ticks_only && (event.event == EndPlay || object.history.Has(OnUnregister)))) {
      return Accuse(event, fmt::format("has {} while it is not in play", ToString(event.event)),
                    object.history.FindLatest({BeginPlay, EndPlay}));
    }
    if (event.event == Tick && object.history.Has(OnUnregister)) {
      return ComesAfter(event, object.history.Find(OnUnregister));
    }
    const Moment* tick = object.history.Find(Tick);
    const bool again = event.event == Tick && tick != nullptr && tick->frame == event.frame;
    return again ? Fault(Accuse(event, "ticks twice in one frame", tick)) : std::nullopt;
  }
  if (object.play != Play::Yes || TraitsOf(event.event).Has(detail::kInPlay)) return std::nullopt;
  return Accuse(event, fmt::format("has {} with no EndPlay for its BeginPlay", ToString(event.event)),
                object.history.Find(BeginPlay));
}

Fault CheckEnding(const TrackedObject& object, const TraceEvent& event) {
  using enum Event;
  const History& history = object.history;
  if (event.event == Destructor) {
    // An object whose constructor threw is freed with no other callback.
    if (history.Has(FinishDestroy) || !history.Has(PostInitProperties)) return std::nullopt;
    return Accuse(event, "is freed with no FinishDestroy before it");
  }
  if (history.Has(FinishDestroy)) return ComesAfter(event, history.Find(FinishDestroy));
  if (event.event == FinishDestroy && !object.may_finish_destroy) {
    return Accuse(event, "has FinishDestroy before it is ready for it", history.Find(IsReadyForFinishDestroy));
  }
  if (TraitsOf(event.event).stage == Stage::Collection) return std::nullopt;
  // A component that left with its world gets this from its BeginDestroy (rule G3).
  if (event.event == OnComponentDestroyed && history.Has(BeginDestroy)) return std::nullopt;
  if (event.event == EndPlay && object.is_stranded) return std::nullopt;  // Rule E9.
  return ComesAfter(event, history.FindLatest({PendingKill, Recycle, BeginDestroy}));
}

/// What a subsystem or a game instance starts, it ends once, and nothing of the game reaches it after that (rule F1).
Fault CheckPairs(const TrackedObject& object, const TraceEvent& event) {
  using enum Event;
  const Stage stage = TraitsOf(event.event).stage;
  const bool is_going = event.event == PendingKill || stage == Stage::Collection;
  for (const auto& [start, end] : {std::pair(Initialize, Deinitialize), std::pair(Init, Shutdown)}) {
    if (is_going && !object.may_go_without_ending && object.history.Has(start) && !object.history.Has(end)) {
      const std::string complaint = fmt::format("ends with no {} for its {}", ToString(end), ToString(start));
      return Accuse(event, complaint, object.history.Find(start));
    }
    const bool is_of_the_game = (stage == Stage::Game || event.event == Tick) && TraitsOf(event.event).needs != end;
    if (is_of_the_game && object.history.Has(end)) return ComesAfter(event, object.history.Find(end));
  }
  return std::nullopt;
}

/// A widget's NativeConstruct and NativeDestruct alternate, and it ticks only between them (rule W1).
Fault CheckWidget(const TrackedObject& object, const TraceEvent& event) {
  using enum Event;
  const Moment* latest = object.history.FindLatest({NativeConstruct, NativeDestruct});
  if (latest == nullptr) return std::nullopt;
  const bool is_out_of_place = latest->event == NativeConstruct
                                   ? event.event == NativePreConstruct || event.event == NativeConstruct ||
                                         event.event == PendingKill || event.event == BeginDestroy
                                   : event.event == NativeTick || event.event == NativeDestruct;
  return is_out_of_place ? ComesAfter(event, latest) : std::nullopt;
}

/// Only Reuse starts a new life, but a component follows its actor into one with no event of its own (rule P2).
Fault CheckLife(const TrackedObject& object, const TraceEvent& event) {
  if (event.event != Event::Reuse) {
    const bool follows_actor = object.kind != ObjectKind::Actor && event.life > object.life && object.play != Play::Yes;
    if (event.life == object.life || follows_actor) return std::nullopt;
    return Accuse(event, fmt::format("has {} in life {}, but life {} is the current one", ToString(event.event),
                                     event.life, object.life));
  }
  const Moment& last = object.history.GetMoments().back();
  const bool idle = last.event == Event::Recycle || last.event == Event::PostInitProperties;
  if (!idle) return Accuse(event, "is reused while it is not idle", &last);
  // A prewarmed actor has not lived yet, so its first Reuse starts life 1.
  const std::uint32_t next_life = last.event == Event::Recycle ? object.life + 1 : object.life;
  if (event.life != next_life) return Accuse(event, "is reused, but not as its next life", &last);
  return std::nullopt;
}

void ForgetLastShowing(TrackedObject& object) {
  object.history.ForgetIf([](Event past) { return TraitsOf(past).Has(detail::kEachShowing); });
  object.has_returned = true;
}

/// The object is built once and collected once, however many lives it has.
void StartNextLife(TrackedObject& object, const TraceEvent& event) {
  object.history.ForgetIf([](Event past) {
    return TraitsOf(past).stage != Stage::Construction && TraitsOf(past).stage != Stage::Collection;
  });
  object.name = event.object;
  object.life = event.life;
  object.play = Play::No;
  object.has_returned = false;
}

Fault CheckOrder(const TrackedObject& object, const TraceEvent& event) {
  for (const auto check :
       {CheckNotRepeated, CheckPrerequisite, CheckBirth, CheckPlay, CheckEnding, CheckPairs, CheckWidget}) {
    if (Fault fault = check(object, event)) return fault;
  }
  return std::nullopt;
}

/// A step of a birth that is done again to an object that lives on. A component's two must alternate.
Fault CheckDoneAgain(TrackedObject& object, const TraceEvent& event, bool is_games_call) {
  using enum Event;
  const Event needed = object.kind == ObjectKind::Actor ? PreRegisterAllComponents : OnRegister;
  if (!object.history.Has(needed)) {
    return Accuse(event, fmt::format("has {} with no {} before it", ToString(event.event), ToString(needed)));
  }
  const Moment* end =
      is_games_call ? object.history.Find(PendingKill) : object.history.FindLatest({EndPlay, Destroyed, PendingKill});
  if (Fault fault = ComesAfter(event, end)) return fault;
  if (event.event == OnUnregister) {
    Fault fault = CheckNotRepeated(object, event);
    object.history.Add(event);
    return fault;
  }
  if (event.event != OnRegister) return std::nullopt;
  if (!object.history.Has(OnUnregister)) return CheckNotRepeated(object, event);
  object.history.ForgetIf([](Event past) { return past == OnUnregister; });
  return std::nullopt;
}

void Advance(TrackedObject& object, const TraceEvent& event) {
  object.history.Add(event);
  if (event.event == Event::BeginPlay) object.play = Play::Yes;
  if (event.event == Event::EndPlay) object.play = Play::No;
  if (event.event == Event::EndPlay) object.is_stranded = false;
  if (event.event == Event::IsReadyForFinishDestroy && event.detail == "true") object.may_finish_destroy = true;
}

}  // namespace

void WholeTraceRules::Check(const TraceEvent& event) {
  CheckSequence(event);
  // What the game calls itself may come at any time.
  if (detail::CategoryOf(event) == EventCategory::Lifecycle && !detail::IsGamesCall(event)) CheckCallback(event);
  possession_.Check(event, enclosing_);
  machines_.Check(event);
  if (event.event == Event::Diagnostic) NoteDiagnostic(event);
  enclosing_.push_back({event.event, event.id});
}

void WholeTraceRules::CheckThatAllWasFreed() {
  for (const auto& [id, object] : objects_) {
    const Moment& last = object.history.GetMoments().back();
    const TraceEvent event{.seq = last.seq,
                           .frame = last.frame,
                           .event = last.event,
                           .kind = object.kind,
                           .object = object.name,
                           .id = id};
    violations_->Add(
        Accuse(event, object.play == Play::Yes ? "never ends play, and is never freed" : "is never freed"));
  }
}

void WholeTraceRules::CheckSequence(const TraceEvent& event) {
  if (event.depth > enclosing_.size()) {
    violations_->Add(Accuse(event, fmt::format("has an event at depth {} that nothing encloses", event.depth)));
  } else {
    enclosing_.resize(event.depth);
  }
  if (previous_ && (event.seq <= previous_->seq || event.frame < previous_->frame)) {
    violations_->Add(Accuse(event, "has an event whose seq or frame goes backwards"));
  }
  previous_ = {event.event, event.seq, event.frame, event.line};
}

void WholeTraceRules::CheckCallback(const TraceEvent& event) {
  const auto found = objects_.find(event.id);
  if (found == objects_.end()) {
    if (event.event == Event::Constructor) {
      Advance(objects_[event.id] = {event.object, event.kind, event.life}, event);
    } else {
      violations_->Add(
          Accuse(event, fmt::format("has {} before it is built or after it is freed", ToString(event.event))));
    }
    return;
  }

  TrackedObject& object = found->second;
  if (const bool by_game = IsRegisteredByGame(object, event); by_game || IsDoneAgain(event)) {
    if (Fault fault = CheckDoneAgain(object, event, by_game)) violations_->Add(std::move(*fault));
    return;
  }
  if (object.kind == ObjectKind::Component && object.play == Play::Yes && !stranding_.empty()) {
    const std::string actor = event.object.substr(0, event.object.rfind('.'));
    object.is_stranded = object.is_stranded || stranding_.contains({event.world, actor});
  }
  if (object.kind == ObjectKind::Actor && event.event == Event::BeginPlay)
    stranding_.erase({event.world, event.object});
  Fault fault = CheckLife(object, event);
  if (event.life > object.life || event.event == Event::Reuse) StartNextLife(object, event);
  if (IsReturning(object, event)) ForgetLastShowing(object);
  if (!fault) fault = CheckOrder(object, event);
  if (fault && object.history.MayReport(event.event)) violations_->Add(std::move(*fault));
  Advance(object, event);
  if (event.event == Event::Destructor) objects_.erase(found);
}

/// Rules E9 and G5 each excuse one step.
void WholeTraceRules::NoteDiagnostic(const TraceEvent& event) {
  const auto found = objects_.find(event.id);
  if (found == objects_.end()) return;
  TrackedObject& object = found->second;
  const auto code = FindFindingCode(event.detail);
  if (code == FindingCode::FinishDestroyStalled) object.may_finish_destroy = true;
  if (enclosing_.empty() || enclosing_.back().id != event.id) return;
  if (code == FindingCode::MissingSuper) NoteMissingSuper(object, event);
  const bool threw_in_begin_play = code == FindingCode::HookThrew && enclosing_.back().event == Event::BeginPlay;
  if (threw_in_begin_play && object.play == Play::Yes) object.play = Play::Perhaps;
}

void WholeTraceRules::NoteMissingSuper(TrackedObject& object, const TraceEvent& event) {
  using enum Event;
  const Event hook = enclosing_.back().event;
  const bool is_actor = object.kind == ObjectKind::Actor;
  if (hook == BeginPlay) object.play = is_actor ? Play::No : Play::TicksOnly;
  if (hook == Destroyed) object.play = Play::No;
  if (is_actor && (hook == Destroyed || hook == EndPlay)) stranding_.emplace(event.world, event.object);
  if (hook != Shutdown) return;
  for (auto& [id, other] : objects_) other.may_go_without_ending = other.history.Has(Initialize);
}

/// Seamless travel registers a kept actor again (rule S3), and the editor constructs an actor again (rule K6).
bool WholeTraceRules::IsDoneAgain(const TraceEvent& event) const {
  using enum Event;
  if (enclosing_.empty()) return false;
  if (enclosing_.back().event == RunConstruction)
    return event.event == UserConstructionScript || event.event == OnConstruction;
  return enclosing_.back().event == CarryActor && TraitsOf(event.event).Has(detail::kEachShowing);
}

/// The game may unregister a component, and register it again, in the middle of its play (rule B10).
bool WholeTraceRules::IsRegisteredByGame(const TrackedObject& object, const TraceEvent& event) const {
  using enum Event;
  if (enclosing_.empty()) return false;
  if (enclosing_.back().event == UnregisterComponent) return event.event == OnUnregister;
  return enclosing_.back().event == RegisterComponent && event.event == OnRegister &&
         object.history.Has(OnUnregister) && object.history.FindLatest({EndPlay, UninitializeComponent}) == nullptr;
}

/// A streamed level that returns before a collection takes the same actors through registration again (rule E4).
bool WholeTraceRules::IsReturning(const TrackedObject& object, const TraceEvent& event) const {
  const bool registers = event.event == Event::PreRegisterAllComponents ||
                         (event.event == Event::OnRegister && object.history.Has(Event::OnUnregister));
  return registers && (object.play != Play::Yes || object.is_stranded) &&
         std::any_of(enclosing_.begin(), enclosing_.end(), [](const Enclosing& outer) {
           return outer.event == Event::StreamIn || outer.event == Event::ShowLevel ||
                  outer.event == Event::RegisterComponent;
         });
}

}  // namespace actorlife::invariants
