#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>

#include "invariants/evidence.hpp"

namespace actorlife::invariants {

/// The rules of a networked game: each object is on one machine, no call or reference leaves a machine, only a client
/// receives values, and a copy is never possessed, nor begun before its first values.
class MachineRules {
 public:
  explicit MachineRules(Violations& violations) : violations_(&violations) {}

  void Check(const TraceEvent& event);

 private:
  struct Resident {
    std::string machine{};
    bool is_copy = false;
    bool awaits_values = false;
  };

  void CheckResident(Resident& object, const TraceEvent& event);

  Violations* violations_;
  std::unordered_map<std::uint64_t, Resident> objects_;
  std::string running_;         // The machine of the outermost event.
  bool spawns_a_copy_ = false;  // From the start of such a spawn until its actor's first event.
};

}  // namespace actorlife::invariants
