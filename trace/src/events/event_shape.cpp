#include <actorlife/base/text.hpp>
#include <actorlife/trace/event_shape.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace actorlife::detail {
namespace {

struct HookOwner {
  std::string_view name;
  unsigned instances;
};

/// The classes that declare hooks.
constexpr auto kHookOwners = std::to_array<HookOwner>({
    {"Object", kAnyObject},
    {"ActorComponent", kComponents},
    {"GameInstance", kPlainObjects},
    {"Subsystem", kPlainObjects},
    {"WorldSubsystem", kPlainObjects},
    {"UserWidget", kPlainObjects},
    {"Actor", kActors},
    {"GameModeBase", kActors},
    {"GameMode", kActors},
    {"GameSession", kActors},
    {"GameStateBase", kActors},
    {"GameState", kActors},
    {"Controller", kActors},
    {"PlayerController", kActors},
    {"PlayerState", kActors},
    {"Pawn", kActors},
});

unsigned KindsOf(const EventInfo& info) {
  const EventTraits& row = TraitsOf(info.event);
  unsigned kinds = row.about & (kAnyObject | kEngine);
  for (const HookOwner& owner : kHookOwners) {
    if (row.IsOwnedBy(owner.name)) kinds |= owner.instances;
  }
  if (kinds != 0) return kinds;
  if (info.category == EventCategory::Lifecycle) return kAnyObject;
  if (info.category == EventCategory::Structure) return kEngine;
  return kAnyObject | kEngine;
}

}  // namespace

bool CanBeAbout(Event event, ObjectKind kind) {
  static const std::vector<unsigned> kKinds = [] {
    std::vector<unsigned> kinds(AllEvents().size());
    std::transform(AllEvents().begin(), AllEvents().end(), kinds.begin(), KindsOf);
    return kinds;
  }();
  return ((kKinds[static_cast<std::size_t>(event)] >> static_cast<unsigned>(kind)) & 1U) != 0;
}

bool EndsTheRun(const TraceEvent& event) {
  return event.event == Event::Shutdown && event.kind == ObjectKind::Engine &&
         (event.side.empty() || event.side == kServerName);
}

std::string_view DescribeKind(ObjectKind kind) {
  constexpr std::array<std::string_view, 4> kWords = {"a plain object", "an actor", "a component",
                                                      "a part of the engine"};
  return kWords.at(static_cast<std::size_t>(kind));
}

std::string DescribeKinds(Event event) {
  std::vector<std::string> words;
  for (const ObjectKind kind : {ObjectKind::Actor, ObjectKind::Component, ObjectKind::Object, ObjectKind::Engine}) {
    if (CanBeAbout(event, kind)) words.emplace_back(DescribeKind(kind));
  }
  return Join(words, " or ");
}

std::span<const std::string_view> FixedDetailsOf(Event event) {
  static constexpr auto kWorldReasons = std::to_array<std::string_view>({"LevelTransition", "EndPlayInEditor", "Quit"});
  static constexpr auto kAnswers = std::to_array<std::string_view>({"true", "false"});
  static constexpr auto kCallers = std::to_array<std::string_view>({"", "called"});
  static constexpr auto kHops = std::to_array<std::string_view>({"transition", "destination"});
  static constexpr auto kTriggers =
      std::to_array<std::string_view>({"blocking", "interval", "requested", "shutdown", "stream-out", "stress"});
  switch (TraitsOf(event).detail) {
    case Detail::Reason: return kEndPlayReasonNames;
    case Detail::WorldReason: return kWorldReasons;
    case Detail::Answer: return kAnswers;
    case Detail::Caller: return kCallers;
    case Detail::Hop: return kHops;
    case Detail::Status: return kReferenceStatusNames;
    case Detail::Trigger: return kTriggers;
    default: return {};
  }
}

}  // namespace actorlife::detail
