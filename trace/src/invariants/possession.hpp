#pragma once

#include <map>
#include <span>
#include <string>

#include "invariants/evidence.hpp"

namespace actorlife::invariants {

/// Checks that possession is mutual: a pawn has one controller at most, and is that controller's only pawn (rule F10).
class PossessionRules {
 public:
  explicit PossessionRules(Violations& violations) : violations_(&violations) {}

  /// `enclosing` holds the events around this one, outermost first.
  void Check(const TraceEvent& event, std::span<const Enclosing> enclosing);

 private:
  struct Partner {
    std::uint64_t id = 0;
    Moment since{};
  };

  void CheckNewPair(const TraceEvent& event, std::uint64_t controller, std::span<const Enclosing> enclosing);
  [[nodiscard]] const Partner* FindPartner(std::uint64_t id) const;
  void Part(std::uint64_t id);

  Violations* violations_;
  std::map<std::uint64_t, Partner> partners_;  // Both ways round, by object.
};

}  // namespace actorlife::invariants
