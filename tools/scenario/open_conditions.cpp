// Runs are compared by how often each condition held and failed for each class, and not by object. So it makes no
// difference which of two like actors came first.

#include "scenario/open_conditions.hpp"

#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <utility>

namespace actorlife::scenario {
namespace {

struct Tally {
  std::string_view condition{};
  std::uint64_t held = 0;
  std::uint64_t failed = 0;
};

/// By the place of the `if` and the class that ran it.
using Tallies = std::map<std::pair<std::string_view, std::string>, Tally>;

/// A condition that gave the other answer.
struct Turn {
  std::string_view condition;
  bool to_true;
};

class ConditionSearch {
 public:
  ConditionSearch(const Scenario& scenario, RunOptions run) : scenario_(scenario), run_(std::move(run)) {
    run_.judge = false;
    usual_ = Count(nullptr);
  }

  std::vector<OpenCondition> Search(ExplorationOptions seeds) {
    const auto turns_any = [&](Ordering& ordering) { return Verdict(!FindTurns(ordering).empty()); };
    while (!usual_.empty() && seeds.orders != 0) {
      const Exploration search = ExploreOrders(turns_any, seeds);
      if (!search.seed) break;
      SeededOrdering ordering(*search.seed);
      for (const auto& [place, turn] : FindTurns(ordering)) Blame(place, turn, *search.seed);
      seeds.orders -= search.seeds_passed + 1;
      seeds.first_seed = *search.seed + 1;
    }
    return std::move(found_);
  }

 private:
  static std::optional<std::string> Verdict(bool has_turned) {
    return has_turned ? std::optional<std::string>("A condition has turned.") : std::nullopt;
  }

  /// Empty if the run passes a limit, since it then says nothing of how often a condition would have held.
  [[nodiscard]] Tallies Count(Ordering* ordering) const {
    Tallies tallies;
    RunOptions options = run_;
    options.ordering = ordering;
    options.on_test = [&](const ConditionOutcome& outcome) {
      Tally& tally = tallies[{outcome.place, std::string(outcome.class_name)}];
      tally.condition = outcome.condition;
      ++(outcome.holds ? tally.held : tally.failed);
    };
    try {
      static_cast<void>(Run(scenario_, options));
    } catch (const RunAborted&) {
      tallies.clear();
    }
    return tallies;
  }

  /// Those not yet reported, by place. One answer must gain where the other loses: a condition that is only reached
  /// more or less often, as in a search that stops at its first hit, has not turned.
  [[nodiscard]] std::map<std::string_view, Turn> FindTurns(Ordering& ordering) const {
    std::map<std::string_view, Turn> turns;
    for (const auto& [key, now] : Count(&ordering)) {
      const auto found = usual_.find(key);
      if (found == usual_.end() || reported_.contains(key.first)) continue;
      const Tally& usual = found->second;
      const bool to_true = now.held > usual.held && now.failed < usual.failed;
      const bool to_false = now.held < usual.held && now.failed > usual.failed;
      if (to_true || to_false) turns.emplace(key.first, Turn{now.condition, to_true});
    }
    return turns;
  }

  void Blame(std::string_view place, const Turn& turn, std::uint64_t seed) {
    const auto turns_so = [&](Ordering& ordering) {
      const std::map<std::string_view, Turn> turns = FindTurns(ordering);
      return Verdict(turns.contains(place) && turns.at(place).to_true == turn.to_true);
    };
    const Exploration shrunk = ExploreOrders(turns_so, {.orders = 1, .first_seed = seed});
    reported_.insert(place);
    if (shrunk.dependence)
      found_.push_back({std::string(place), std::string(turn.condition), turn.to_true, *shrunk.dependence, seed});
  }

  const Scenario& scenario_;
  RunOptions run_;
  Tallies usual_;
  std::set<std::string_view> reported_;
  std::vector<OpenCondition> found_;
};

}  // namespace

std::vector<OpenCondition> FindOpenConditions(const Scenario& scenario, const RunOptions& run,
                                              ExplorationOptions seeds) {
  return ConditionSearch(scenario, run).Search(std::move(seeds));
}

}  // namespace actorlife::scenario
