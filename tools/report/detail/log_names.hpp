#pragma once

#include "report/stored_trace.hpp"

#include <actorlife/base/key_numbers.hpp>

#include <string>
#include <unordered_set>
#include <vector>

namespace actorlife::report {

/// What an Unreal log calls the objects of another run. The log may use an object's name or label, an instance name
/// such as `BP_Door_C_0` for an object of the class `Door`, or only the class: `ADoor`.
class LogNames {
 public:
  LogNames(const StoredTrace& log, const StoredTrace& other, bool other_is_log);

  /// The log's name for the object of one of the other run's events, or else its own.
  [[nodiscard]] std::string Translate(const TraceEvent& event) const;

  /// The matches that rest on a guess, as "BP_Door_C_0 = Front".
  [[nodiscard]] const std::vector<std::string>& GetGuesses() const { return guesses_; }

 private:
  std::unordered_set<std::string> logged_components_;
  detail::KeyNumbers<std::string> translated_;
  std::vector<std::string> translations_;  // By the number of the other run's name.
  std::vector<std::string> guesses_;
};

}  // namespace actorlife::report
