#include "time/tick_scheduler.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/host/arrange.hpp>
#include <actorlife/gc/host/hooks.hpp>

#include <algorithm>
#include <unordered_map>

namespace actorlife::detail {
namespace {

// Rule F9: a tick that nobody asked for, and that does nothing, says so.
void TickWithEmptyBase(Playable& object, float delta) {
  if (!object.GetTickSettings().is_unasked || Overrides<Event::Tick>(object))
    return CallHook<Event::Tick>(object, delta);
  Tracer& tracer = HeapOf(object).tracer;
  if (tracer.IsOn()) tracer.Emit(tracer.About(HeaderOf(object)), Event::Tick, {}, EventCause::Unasked);
}

void CallTick(Playable& object, float delta, bool has_delays) {
  const bool has_event = Overrides<Event::ReceiveTick>(object);
  if (!has_event && !has_delays) return TickWithEmptyBase(object, delta);
  HeaderOf(object).Set(kBaseTickHasWork);
  CallHook<Event::Tick>(has_event ? Loses("Its Blueprint's Event Tick does not run.") : kCostsNothing, object, delta);
  HeaderOf(object).Clear(kBaseTickHasWork);
}

/// Searching the list at each addition would cost the square of its length, so it is tidied only before it must grow.
void DropRepeatsIfFull(std::vector<Weak<Playable>>& prerequisites) {
  if (prerequisites.size() < prerequisites.capacity()) return;
  std::sort(prerequisites.begin(), prerequisites.end());
  prerequisites.erase(std::unique(prerequisites.begin(), prerequisites.end()), prerequisites.end());
  prerequisites.reserve(2 * prerequisites.size());
}

/// The chain of prerequisites that leads from `from` to `to`, by name; empty if there is none.
std::vector<std::string> FindPrerequisiteChain(const Playable& from, const Playable& to) {
  std::unordered_map<const Playable*, const Playable*> reached_from = {{&from, nullptr}};
  std::vector<const Playable*> open = {&from};
  while (!open.empty() && !reached_from.contains(&to)) {
    const Playable* next = open.back();
    open.pop_back();
    if (FindExtras(*next) == nullptr) continue;
    for (const Weak<Playable>& prerequisite : FindExtras(*next)->prerequisites) {
      if (prerequisite && reached_from.emplace(prerequisite.Get(), next).second) open.push_back(prerequisite.Get());
    }
  }
  std::vector<std::string> chain;
  if (!reached_from.contains(&to)) return chain;
  for (const Playable* step = &to; step != nullptr; step = reached_from.at(step)) chain.push_back(step->GetPathName());
  std::reverse(chain.begin(), chain.end());
  return chain;
}

}  // namespace

void TickScheduler::RunGroup(TickGroup group) {
  running_group_ = group;
  TickList& list = ListOf(group);
  list.Tidy();
  if (heap_.GetOrdering() != nullptr) list.Shuffle(heap_, static_cast<std::uint32_t>(group), shuffles_components_);

  // What is added from here on is a latecomer.
  const std::size_t end = list.Size();
  for (std::size_t index = 0; index < end; ++index) {
    if (MayTakeShortWay()) index = TickTheShortWay(list, index, end);
    if (index == end) break;
    if (list[index].target != nullptr) RunReady(list[index].target);
    if (list[index].target != nullptr) TakeTurn(*list[index].target);
  }
  RunLatecomers();
}

// Rule T4: a tick that starts after its group has begun still gets its turn in this frame.
void TickScheduler::RunLatecomers() {
  RunReady(nullptr);
  for (std::size_t count = 1; !latecomers_.empty(); ++count) {
    if (count > kMaxGenerations) {
      heap_.dispatcher.RaiseRunaway(
          "For more than 100 generations in one frame, a new actor's first Tick has spawned another that ticks. "
          "The frame would never end",
          latecomers_.front().Get());
    }
    generation_.swap(latecomers_);
    latecomers_.clear();
    std::erase_if(generation_, [&](const Weak<Playable>& object) { return !object || !AwaitsItsTurn(*object); });
    std::sort(generation_.begin(), generation_.end(), [](const Weak<Playable>& left, const Weak<Playable>& right) {
      return std::pair(PlayOf(*left).listed_group, KeyOf(*left)) <
             std::pair(PlayOf(*right).listed_group, KeyOf(*right));
    });
    for (const Weak<Playable>& object : generation_) {
      if (object) TakeTurn(*object);
      RunReady(nullptr);
    }
  }
}

// Rule T2: whatever is listed gets one turn in a frame, and ticks on it unless its interval or a pause says not to.
void TickScheduler::TakeTurn(Playable& object) {
  // One that was late, or was waiting, may have moved since to a group that is still to come.
  if (!AwaitsItsTurn(object) || PlayOf(object).listed_group > running_group_ || WaitForPrerequisite(object)) return;
  ReleaseWaiting(object);
  EntryOf(object).last_turn = Turn();
  EntryOf(object).needs_only_the_call = NeedsOnlyTheCall(object);

  const std::optional<double> elapsed = FindElapsedTime(object);
  if (!elapsed) return;
  if (object.GetTickSettings().interval > 0)
    ExtrasOf(object).last_tick = {clock_.GetGameTime(), clock_.GetUnpausedTime()};
  Actor* actor = PlayOf(object).actor;
  const ActorPin pin(actor);
  CallTick(object, static_cast<float>(*elapsed * actor->GetCustomTimeDilation()), inside_tick_.contains(&object));
}

void TickScheduler::RunWhatWaitsForTick(const Playable& object) {
  const auto waiting = inside_tick_.extract(&object);
  if (!waiting) return;
  for (const std::function<void()>& code : waiting.mapped()) code();
}

// Rules T2 and T6: the seconds to tick with, or nothing if the object is not to tick in this frame.
std::optional<double> TickScheduler::FindElapsedTime(const Playable& object) const {
  const TickSettings& settings = object.GetTickSettings();
  if (clock_.IsFramePaused() && !settings.when_paused) return std::nullopt;
  if (settings.interval <= 0) return clock_.GetDelta();

  if (!ExtrasOf(object).last_tick) return clock_.GetDelta();
  const PlayableExtras::TickTimes& last = *ExtrasOf(object).last_tick;
  const Flicks elapsed =
      settings.when_paused ? clock_.GetUnpausedTime() - last.unpaused : clock_.GetGameTime() - last.game;
  if (elapsed < ToFlicks(settings.interval)) return std::nullopt;
  return ToSeconds(elapsed);
}

bool TickScheduler::WillTick(const Playable& object) { return AwaitsItsTurn(object) && FindElapsedTime(object); }

void TickScheduler::RunInsideTick(Playable& object, std::function<void()> code) {
  inside_tick_[&object].push_back(std::move(code));
  Update(object);
}

// Rule T3. Waiting for a prerequisite in a later group is what moves a tick to that group.
bool TickScheduler::WaitForPrerequisite(Playable& object) {
  PlayableExtras* extras = FindExtras(object);
  if (extras == nullptr) return false;
  // The search goes on from where it last stopped, and once round, so that a long list is not read again for each wait.
  std::vector<Weak<Playable>>& prerequisites = extras->prerequisites;
  for (std::size_t left = prerequisites.size(); left != 0; --left) {
    const Weak<Playable>& prerequisite = prerequisites[extras->next_prerequisite++ % prerequisites.size()];
    if (!prerequisite || !AwaitsItsTurn(*prerequisite)) continue;
    ExtrasOf(*prerequisite).waiting_ticks.emplace_back(&object);
    EntryOf(*prerequisite).needs_only_the_call = false;
    return true;
  }
  std::erase(prerequisites, nullptr);
  extras->next_prerequisite = 0;
  return false;
}

void TickScheduler::ReleaseWaiting(Playable& object) {
  PlayableExtras* extras = FindExtras(object);
  if (extras == nullptr) return;
  for (const Weak<Playable>& waiting : extras->waiting_ticks) {
    if (!waiting) continue;
    ready_.push_back({KeyOf(*waiting), waiting});
    std::push_heap(ready_.begin(), ready_.end());
  }
  extras->waiting_ticks.clear();
}

// Gives their turns to the ticks that have stopped waiting: those that come before `before`, or all of them.
void TickScheduler::RunReady(const Playable* before) {
  const TickKey limit = before != nullptr ? KeyOf(*before) : TickKey(UINT64_MAX, 0);
  while (!ready_.empty() && ready_.front().key < limit) {
    std::pop_heap(ready_.begin(), ready_.end());
    Playable* object = ready_.back().target.Get();
    ready_.pop_back();
    if (object != nullptr) TakeTurn(*object);
  }
}

void TickScheduler::Relist(Playable& object) {
  disturbed_ = true;
  PlayState& play = PlayOf(object);
  const TickSettings& settings = object.GetTickSettings();
  const bool wanted = play.MayTick() && CanEverTick(object) && settings.enabled && !play.is_left_unregistered;

  // An interval counts from the last tick. For a tick that is running already, that is now.
  if (settings.interval <= 0 || !wanted) {
    if (play.extras != nullptr) play.extras->last_tick.reset();
  } else if (HasJustTicked(object) && !ExtrasOf(object).last_tick) {
    ExtrasOf(object).last_tick = {clock_.GetGameTime(), clock_.GetUnpausedTime()};
  }

  if (play.tick_index != PlayState::kNone && (!wanted || play.listed_group != settings.group)) {
    ListOf(play.listed_group).Remove(object);
    ReleaseWaiting(object);
  }
  if (!wanted) return;
  if (play.tick_index == PlayState::kNone) {
    TickList& list = ListOf(settings.group);
    if (list.IsMostlyHoles() && running_group_ != settings.group) list.Tidy();
    list.Add(object);
    play.listed_group = settings.group;
    if (running_group_ >= settings.group) latecomers_.emplace_back(&object);
  }
  EntryOf(object).needs_only_the_call = NeedsOnlyTheCall(object);
}

bool TickScheduler::AddPrerequisite(Playable& dependent, Playable& prerequisite) {
  if (!IsValid(&dependent) || !IsValid(&prerequisite)) return false;
  PlayableExtras& extras = ExtrasOf(dependent);
  // Only something that others wait for can close a cycle, which spares the search when a long chain is built.
  if (extras.was_prerequisite || &dependent == &prerequisite) {
    if (std::vector<std::string> chain = FindPrerequisiteChain(prerequisite, dependent); !chain.empty()) {
      const std::string message = fmt::format(
          "{} cannot tick after {}, as that closes a cycle: {} after {}. The new prerequisite is refused. Remove one "
          "of the others first.",
          dependent.GetPathName(), prerequisite.GetPathName(), dependent.GetPathName(), Join(chain, " after "));
      heap_.tracer.NoteChoice("T3", "A prerequisite that would close a cycle is refused.");
      heap_.dispatcher.Raise(FindingCode::TickCycle, message, &dependent, std::move(chain));
      return false;
    }
  }
  DropRepeatsIfFull(extras.prerequisites);
  extras.prerequisites.emplace_back(&prerequisite);
  ExtrasOf(prerequisite).was_prerequisite = true;
  Update(dependent);
  return true;
}

std::uint32_t TickScheduler::Turn() const { return static_cast<std::uint32_t>(clock_.GetFrame()); }

bool TickScheduler::HasJustTicked(const Playable& object) {
  if (PlayOf(object).tick_index == PlayState::kNone) return false;
  const std::uint32_t last_turn = EntryOf(object).last_turn;
  return last_turn != 0 && last_turn + 1 >= Turn();
}

bool TickScheduler::AwaitsItsTurn(const Playable& object) {
  return PlayOf(object).tick_index != PlayState::kNone && EntryOf(object).last_turn != Turn();
}

}  // namespace actorlife::detail
