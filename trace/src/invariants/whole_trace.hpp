#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "invariants/evidence.hpp"
#include "invariants/machines.hpp"
#include "invariants/possession.hpp"

namespace actorlife::invariants {

/// What is known of an object that has been built and not yet freed.
struct TrackedObject {
  std::string name{};
  ObjectKind kind{};
  std::uint32_t life = 0;
  History history{};  ///< Of this life.
  enum class Play : std::uint8_t {
    No,
    Yes,
    TicksOnly,  ///< A component's BeginPlay left out Super.
    Perhaps,    ///< BeginPlay threw, before or after Super.
  } play = Play::No;
  bool is_stranded = false;  ///< A component that is still in play, since its actor's ending left out Super.
  bool may_finish_destroy = false;
  bool may_go_without_ending = false;  ///< A subsystem whose game instance's Shutdown left out Super.
  bool has_returned = false;           ///< Its level has left the world and come back, in this life.
};

/// The rules for a trace of the model, in which every event is present.
class WholeTraceRules {
 public:
  explicit WholeTraceRules(Violations& violations)
      : violations_(&violations), possession_(violations), machines_(violations) {}

  void Check(const TraceEvent& event);
  void CheckThatAllWasFreed();

 private:
  void CheckSequence(const TraceEvent& event);
  void CheckCallback(const TraceEvent& event);
  void NoteDiagnostic(const TraceEvent& event);
  void NoteMissingSuper(TrackedObject& object, const TraceEvent& event);
  [[nodiscard]] bool IsDoneAgain(const TraceEvent& event) const;
  [[nodiscard]] bool IsRegisteredByGame(const TrackedObject& object, const TraceEvent& event) const;
  [[nodiscard]] bool IsReturning(const TrackedObject& object, const TraceEvent& event) const;

  Violations* violations_;
  PossessionRules possession_;
  MachineRules machines_;
  std::map<std::uint64_t, TrackedObject> objects_;
  std::set<std::pair<std::string, std::string>> stranding_;  // By world and name, the actors whose endings did so.
  std::vector<Enclosing> enclosing_;
  std::optional<Moment> previous_;
};

}  // namespace actorlife::invariants
