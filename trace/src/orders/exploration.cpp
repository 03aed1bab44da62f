#include <fmt/format.h>
#include <actorlife/base/error.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/exploration.hpp>

#include <algorithm>
#include <exception>
#include <future>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "orders/shrinker.hpp"

namespace actorlife {
namespace {

/// Keeps the default order, and counts what a seed would shuffle.
class SurveyingOrdering final : public Ordering {
 public:
  explicit SurveyingOrdering(Exploration& exploration) : exploration_(exploration) {}

  std::vector<std::size_t> Arrange(const OrderSite& site, std::span<const std::string> names) override {
    ++exploration_.phases;
    exploration_.largest_phase = std::max(exploration_.largest_phase, names.size());
    return ReplayedOrdering().Arrange(site, names);
  }

 private:
  Exploration& exploration_;
};

/// Hands out seeds in rising order, so every seed below a failure is tried and the lowest failure is always found.
class SeedSearch {
 public:
  SeedSearch(const OrderTrial& trial, const ExplorationOptions& options)
      : trial_(trial), options_(options), end_(options.orders) {}

  /// Gives how many seeds pass before one fails, and that failure.
  std::pair<std::uint64_t, std::optional<std::string>> Run() {
    const std::uint64_t threads = options_.threads == 0 ? std::thread::hardware_concurrency() : options_.threads;
    std::vector<std::future<void>> others;
    for (std::uint64_t started = 1; started < std::min(threads, options_.orders); ++started) {
      others.push_back(std::async(std::launch::async, [this] { Work(); }));
    }
    Work();
    for (std::future<void>& other : others) other.get();
    if (exception_) std::rethrow_exception(exception_);
    return {end_, failure_};
  }

 private:
  void Work() {
    while (const std::optional<std::uint64_t> turn = TakeTurn()) {
      try {
        SeededOrdering ordering(options_.first_seed + *turn);
        if (std::optional<std::string> failure = trial_(ordering)) {
          StopAt(*turn, std::move(failure), nullptr);
        } else {
          CountPass();
        }
      } catch (...) {
        StopAt(*turn, std::nullopt, std::current_exception());
      }
    }
  }

  std::optional<std::uint64_t> TakeTurn() {
    const std::scoped_lock lock(mutex_);
    return next_ < end_ ? std::optional(next_++) : std::nullopt;
  }

  void CountPass() {
    const std::scoped_lock lock(mutex_);
    ++passed_;
    if (options_.on_progress) options_.on_progress(passed_);
  }

  void StopAt(std::uint64_t turn, std::optional<std::string> failure, std::exception_ptr exception) {
    const std::scoped_lock lock(mutex_);
    if (turn >= end_) return;
    end_ = turn;
    failure_ = std::move(failure);
    exception_ = std::move(exception);
  }

  const OrderTrial& trial_;
  const ExplorationOptions& options_;
  std::mutex mutex_;
  std::uint64_t next_ = 0;
  std::uint64_t end_;
  std::uint64_t passed_ = 0;
  std::optional<std::string> failure_;
  std::exception_ptr exception_;
};

std::string DescribeEffort(const Exploration& exploration) {
  if (exploration.phases == 0) return "passes, but no phase had two objects, so there was nothing to shuffle";
  return fmt::format("passes in the default order and under {}, each shuffling {} of up to {}",
                     detail::CountOf(exploration.seeds_passed, "seed"), detail::CountOf(exploration.phases, "phase"),
                     detail::CountOf(exploration.largest_phase, "object"));
}

std::string DescribeSwap(const OrderDependence& dependence) {
  const auto& [site, earlier, later] = dependence;
  switch (site.kind) {
    case OrderKind::Callbacks: break;
    case OrderKind::Query: return fmt::format("a query for {} finds {} before {}", site.subject, earlier, later);
    case OrderKind::Listeners: return fmt::format("the listener of {} runs before that of {}", earlier, later);
    case OrderKind::OnReps:
      return fmt::format("{}'s OnRep({}) runs before its OnRep({})", site.subject, earlier, later);
    case OrderKind::Arrivals:
      if (earlier == kEndOfFrame) return fmt::format("{} is held back from {}", later, site.subject);
      return fmt::format("{} reaches {} before {}", earlier, site.subject, later);
    case OrderKind::Lateness:
      return fmt::format("{}, late by {} frame{}", site.subject, earlier, earlier == "1" ? "" : "s");
  }
  return fmt::format("{0}.{1} runs before {2}.{1}", earlier, ToString(site.event), later);
}

}  // namespace

Exploration ExploreOrders(const OrderTrial& trial, const ExplorationOptions& options) {
  if (options.orders == 0) throw Error("With no seeds to try, any order would pass. Ask for at least one.");
  Exploration exploration;
  SurveyingOrdering default_order(exploration);
  if (std::optional<std::string> failure = trial(default_order)) {
    exploration.outcome = Exploration::Outcome::FailsInDefaultOrder;
    exploration.failure = std::move(*failure);
    return exploration;
  }

  auto [passed, failure] = SeedSearch(trial, options).Run();
  exploration.seeds_passed = passed;
  if (!failure) return exploration;

  exploration.seed = options.first_seed + passed;
  SeededOrdering failing(*exploration.seed);
  if (std::optional<detail::ShrunkFailure> shrunk = detail::Shrink(trial, failing)) {
    exploration.outcome = Exploration::Outcome::DependsOnOrder;
    exploration.dependence = std::move(shrunk->dependence);
    exploration.failure = std::move(shrunk->failure);
    exploration.decisions = std::move(shrunk->decisions);
  } else {
    exploration.outcome = Exploration::Outcome::NotRepeatable;
    exploration.failure = std::move(*failure);
  }
  return exploration;
}

std::string ToString(const OrderDependence& dependence) {
  const std::string when = dependence.site.frame == 0 ? "" : " in frame " + std::to_string(dependence.site.frame);
  const OrderSite& site = dependence.site;
  const std::string where = site.machine.empty() || site.machine == site.subject ? "" : " on " + site.machine;
  return detail::Printable(DescribeSwap(dependence) + where + when);
}

std::string ToString(const Exploration& exploration) {
  if (exploration.dependence) return "fails when " + ToString(*exploration.dependence);
  if (exploration.seed) {
    return fmt::format("failed under seed {}, but the same orders do not always give the same result",
                       *exploration.seed);
  }
  if (exploration.outcome == Exploration::Outcome::Passed) return DescribeEffort(exploration);
  return "fails in the default order, before anything is shuffled";
}

}  // namespace actorlife
