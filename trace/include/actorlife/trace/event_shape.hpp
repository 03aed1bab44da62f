#pragma once

#include <actorlife/trace/event_traits.hpp>
#include <actorlife/trace/trace.hpp>

#include <span>
#include <string>
#include <string_view>

// What an event can look like in a trace, as its row says.
namespace actorlife::detail {

/// Whether the event, or a pattern for it, can name an object of that kind. Its subject counts.
[[nodiscard]] bool CanBeAbout(Event event, ObjectKind kind);
[[nodiscard]] inline bool IsAbout(Event event, About about) { return (TraitsOf(event).about & about) != 0; }

/// Whether the run is over after this Shutdown. A game instance gets one too, and a client may quit before its server.
[[nodiscard]] bool EndsTheRun(const TraceEvent& event);

/// "an actor".
[[nodiscard]] std::string_view DescribeKind(ObjectKind kind);
/// The kinds that the event can be about: "an actor or a component".
[[nodiscard]] std::string DescribeKinds(Event event);

[[nodiscard]] inline bool HasNoDetail(Event event) {
  return TraitsOf(event).detail == Detail::None && TraitsOf(event).argument.empty();
}
/// Every detail that the event can have, or nothing if they are not a fixed set.
[[nodiscard]] std::span<const std::string_view> FixedDetailsOf(Event event);

}  // namespace actorlife::detail
