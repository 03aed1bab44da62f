#pragma once

#include <actorlife/base/shared_text.hpp>
#include <actorlife/trace/event.hpp>
#include <actorlife/trace/facts.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace actorlife {

enum class ObjectKind : std::uint8_t {
  Object,
  Actor,
  Component,
  Engine,  ///< Worlds, levels, pools and the collector. They have no lifecycle events of their own.
};

/// "object", "actor", "component" or "engine".
[[nodiscard]] std::string_view ToString(ObjectKind kind);
[[nodiscard]] std::optional<ObjectKind> FindObjectKind(std::string_view name);

/// One line of a trace. Events are sent in the order they start.
struct TraceEvent {
  std::uint64_t seq = 0;
  std::uint64_t frame = 0;
  double time = 0;          ///< Seconds of undilated time.
  std::uint32_t depth = 0;  ///< How many events enclose this one. Its parent is the nearest earlier one a level up.
  Event event = Event::Print;
  ObjectKind kind = ObjectKind::Engine;
  std::string world{};
  std::string object{};  ///< A component or other subobject is "Outer.Name".
  std::string class_name{};
  std::uint64_t id = 0;      ///< Numbers the object's storage, from 1. Zero if the event is about no object.
  std::uint32_t life = 0;    ///< Which life of that storage this is, from 1.
  std::string detail{};      ///< What a pattern matches in parentheses: a reason, an answer, printed text, a code.
  std::string message{};     ///< Prose for people.
  std::string label{};       ///< `object` spelt with its actor's editor label, if that differs from the name.
  std::uint64_t target = 0;  ///< In a state event, the id of the object at the other end of the reference.
  std::uint64_t line = 0;    ///< The line of the Unreal log that this was read from.
  std::string side{};        ///< The machine, such as "Server" or "Client 1". Empty with no network.

  SharedText rule{};             ///< The rule of the manual that put it here, such as "E3". Empty if none is known.
  std::optional<Basis> basis{};  ///< The evidence for its place under that rule.
  EventCause cause{};
  ObjectStage stage{};
  EventSubject subject{};
  bool is_scripted = false;  ///< Whether it is a hook or a function for which a scenario wrote actions.
  SharedText source{};  ///< The engine's function that raised it, as "path/to/file.cpp:Function", if that is known.
  SharedText origin{};  ///< The place in a game's C++ that it stands for, as "Door.cpp:12", if a scenario says so.

  bool operator==(const TraceEvent&) const = default;
};

using Trace = std::vector<TraceEvent>;

namespace detail {
/// What a reference reads, in the order of ReferenceStatus. One of these is the detail of an Inspect event.
inline constexpr std::array<std::string_view, 4> kReferenceStatusNames = {"valid", "pending_kill", "null", "dangling"};
}  // namespace detail

/// Whether the event is about a class default object or one of its subobjects.
[[nodiscard]] bool IsAboutDefaultObject(const TraceEvent& event);

namespace detail {
/// "Client 1:Door.EndPlay(Destroyed)", safe to print. A detail of more bytes than `longest_detail` is cut short.
[[nodiscard]] std::string SpellEvent(const TraceEvent& event, std::size_t longest_detail = std::string::npos);
}  // namespace detail

/// Writes the event as a pattern that matches it: `Door.EndPlay(Destroyed)@3`.
std::ostream& operator<<(std::ostream& stream, const TraceEvent& event);

class TraceSink;

namespace detail {

/// What sinks are attached to. A sink tells each of its sources when it dies.
class EventSource {
 public:
  virtual void RemoveSink(TraceSink& sink) = 0;

 protected:
  ~EventSource() = default;
  static std::vector<EventSource*>& SourcesOf(TraceSink& sink);
};

}  // namespace detail

/// Receives events as they start. A sink must not call back into the engine.
/// If it throws, the run is over: the exception reaches the caller, and the engine can then only be destroyed.
class TraceSink {
 public:
  TraceSink() = default;
  /// A copy is attached to nothing.
  TraceSink(const TraceSink& /*other*/) {}
  TraceSink& operator=(const TraceSink&) = delete;
  /// Detaches the sink, so it may die before or after its heap.
  virtual ~TraceSink();

  /// `event` is valid only during the call.
  virtual void OnEvent(const TraceEvent& event) = 0;

 private:
  friend class detail::EventSource;

  std::vector<detail::EventSource*> sources_;
};

/// Keeps every event.
class TraceRecorder final : public TraceSink {
 public:
  void OnEvent(const TraceEvent& event) override { trace_.push_back(event); }

  [[nodiscard]] const Trace& GetTrace() const { return trace_; }
  void Clear() { trace_.clear(); }

 private:
  Trace trace_;
};

}  // namespace actorlife
