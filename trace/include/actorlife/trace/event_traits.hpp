#pragma once

#include <actorlife/trace/event.hpp>
#include <actorlife/trace/trace.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace actorlife::detail {

/// The part of a life that an event belongs to.
enum class Stage : std::uint8_t { None, Construction, Birth, Play, Ending, Collection, Pool, Game };

enum EventFlag : std::uint8_t {
  kRepeats = 1,      // It may come any number of times in one life.
  kInPlay = 2,       // It may come between its object's BeginPlay and EndPlay.
  kEachShowing = 4,  // It comes again when its level leaves the world and returns.
  kNeedsSuper = 8,   // An override must call Super.
  kCallable = 16,    // The game may call it too, at any time. Its event then has the detail "called".
  kBaseActs = 32,    // Its Super does something for every object, so the call is never skipped.
  kBlueprint = 64,   // A Blueprint's event.
};

/// What an event's detail holds. event_shape.hpp lists the values of those that have only a few.
enum class Detail : std::uint8_t {
  None,  // Nothing, or the name of the hook's `argument` if it has one.
  Text,
  Reason,       // An EndPlayReason.
  WorldReason,  // One of those for which a whole world ends.
  Answer,       // What the hook returned.
  Caller,       // Whether the game called it.
  Hop,          // Of a seamless travel.
  Status,       // What a reference reads.
  Trigger,      // What started a collection.
  Level,
  Class,
  Subject,  // The name of the object that the world's operation is done to.
  Code,     // Of a diagnostic or a warning.
};

/// What an event can be about. The first four are in the order of ObjectKind.
enum About : std::uint8_t {
  kPlainObjects = 1,
  kActors = 2,
  kComponents = 4,
  kEngine = 8,
  kAnyObject = kPlainObjects | kActors | kComponents,
  kInNoWorld = 16,
  kDefaultsOnly = 32,    // Only a class default object gets it.
  kGameDelegate = 64,    // It is a delegate of the game's, which a listener can be bound to.
  kWorldDelegate = 128,  // The same, but every world raises it, with or without a game.
};

/// What a row of events/table.inc says beyond the public EventInfo.
struct EventTraits {
  std::string_view explanation{};
  /// The classes that have this hook, separated by spaces. Empty if it is not a hook that a class can override.
  std::string_view owners{};
  Stage stage = Stage::None;
  /// Its place in a birth, or zero. Every kind of birth goes in this one order, and only leaves steps out.
  int step = 0;
  /// The event that its object must have had before it, on every path.
  Event needs = Event::PostInitProperties;
  unsigned flags = 0;
  Detail detail = Detail::None;
  /// The class of the object that the hook is given, if it is given one.
  std::string_view argument{};
  /// What it is about besides its owners. With neither, its category decides.
  unsigned about = 0;

  [[nodiscard]] constexpr bool Has(EventFlag flag) const { return (flags & flag) != 0; }
  /// Whether the hook is called and traced only for a class that overrides it.
  [[nodiscard]] constexpr bool IsOptional() const { return Has(kBlueprint); }
  /// Whether the class of that name declares the hook. Its subclasses inherit it.
  [[nodiscard]] constexpr bool IsOwnedBy(std::string_view class_name) const {
    for (std::size_t start = 0; start < owners.size();) {
      const std::size_t end = (std::min)(owners.find(' ', start), owners.size());
      if (owners.substr(start, end - start) == class_name) return true;
      start = end + 1;
    }
    return false;
  }
};

inline constexpr auto kEventTraits = std::to_array<EventTraits>({
#define ACTORLIFE_EVENT(Name, category, basis, rule, ...) {.explanation = __VA_ARGS__},
#include <actorlife/trace/events/table.inc>
});

[[nodiscard]] constexpr const EventTraits& TraitsOf(Event event) {
  return kEventTraits.at(static_cast<std::size_t>(event));
}

[[nodiscard]] constexpr bool ComesEveryFrame(Event event) {
  return event == Event::Tick || event == Event::NativeTick || TraitsOf(event).needs == Event::Tick;
}

/// The bit by which a class says that it overrides the hook. A hook has one if it is optional, or if every life has it.
[[nodiscard]] constexpr std::uint64_t HookBit(Event event) {
  const auto gets_one = [](const EventTraits& row) {
    return row.IsOptional() || (!row.owners.empty() && row.stage != Stage::Game);
  };
  if (!gets_one(TraitsOf(event))) return 0;
  return std::uint64_t{1} << std::count_if(kEventTraits.data(), &TraitsOf(event), gets_one);
}

template <Event kEvent>
inline constexpr std::uint64_t kHookBit = HookBit(kEvent);

/// The category of its row, but for an operation of the engine's whose name is a hook's too.
[[nodiscard]] inline EventCategory CategoryOf(const TraceEvent& event) {
  const bool is_hook = !TraitsOf(event.event).owners.empty() && event.kind != ObjectKind::Engine;
  return is_hook ? EventCategory::Lifecycle : GetInfo(event.event).category;
}

/// Whether this is the OnComponentDestroyed that a component gets from the collector, and not from Destroy (rule G3).
[[nodiscard]] inline bool IsCollectorsCall(const TraceEvent& event, std::optional<Event> parent) {
  return event.event == Event::OnComponentDestroyed && parent == Event::BeginDestroy;
}

/// Whether the game made this call itself, as it may with a component's Activate.
[[nodiscard]] inline bool IsGamesCall(const TraceEvent& event) {
  return TraitsOf(event.event).Has(kCallable) && !event.detail.empty();
}

}  // namespace actorlife::detail
