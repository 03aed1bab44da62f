#include "report/detail/order_changes.hpp"

#include <actorlife/base/text.hpp>

#include <algorithm>
#include <map>

namespace actorlife::report {
namespace {

using Subjects = std::vector<std::uint32_t>;

struct Phase {
  Event event{};
  std::array<Subjects, 2> orders{};
};

/// Leaves the first mention of each subject that `other` has too. `expected` has a flag for every subject, and they are
/// all clear before and after.
void KeepShared(Subjects& subjects, const Subjects& other, std::vector<bool>& expected) {
  for (const std::uint32_t subject : other) expected[subject] = true;
  Subjects kept;
  for (const std::uint32_t subject : subjects) {
    if (expected[subject]) kept.push_back(subject);
    expected[subject] = false;
  }
  for (const std::uint32_t subject : other) expected[subject] = false;
  subjects = std::move(kept);
}

void TrimWhatAgrees(Subjects& first, Subjects& second) {
  while (!first.empty() && first.back() == second.back()) {
    first.pop_back();
    second.pop_back();
  }
  const auto parting = std::mismatch(first.begin(), first.end(), second.begin());
  first.erase(first.begin(), parting.first);
  second.erase(second.begin(), parting.second);
}

std::vector<Phase> ListPhases(const Comparison& comparison) {
  std::vector<Phase> phases;
  std::map<std::uint32_t, std::size_t> places;
  for (std::size_t which = 0; which < comparison.sides.size(); ++which) {
    const ComparedSide& side = comparison.sides[which];
    std::vector<ComparedEvent> events = side.events;
    std::sort(events.begin(), events.end(),
              [](const auto& left, const auto& right) { return left.index < right.index; });
    for (const ComparedEvent& event : events) {
      if (event.subject == 0) continue;
      const auto [place, is_new] = places.try_emplace(event.phase, phases.size());
      if (is_new) phases.push_back({side.trace.At(event.index).event});
      phases[place->second].orders[which].push_back(event.subject);
    }
  }
  return phases;
}

}  // namespace

std::vector<OrderChange> FindOrderChanges(const Comparison& comparison) {
  std::vector<OrderChange> changes;
  std::map<std::array<Subjects, 2>, std::size_t> places;
  std::vector<bool> expected(comparison.texts.Texts().size());
  for (Phase& phase : ListPhases(comparison)) {
    auto& [first, second] = phase.orders;
    KeepShared(first, second, expected);
    KeepShared(second, first, expected);
    TrimWhatAgrees(first, second);
    if (first.empty()) continue;

    const auto [place, is_new] = places.try_emplace(phase.orders, changes.size());
    if (is_new) {
      OrderChange& change = changes.emplace_back();
      for (std::size_t which = 0; which < phase.orders.size(); ++which) {
        for (const std::uint32_t subject : phase.orders[which]) {
          change.orders[which].push_back(detail::Printable(comparison.texts.Texts()[subject]));
        }
      }
    }
    std::vector<std::string>& callbacks = changes[place->second].callbacks;
    const std::string_view name = ToString(phase.event);
    if (std::find(callbacks.begin(), callbacks.end(), name) == callbacks.end()) callbacks.emplace_back(name);
  }
  return changes;
}

}  // namespace actorlife::report
