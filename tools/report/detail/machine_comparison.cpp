#include "report/detail/machine_comparison.hpp"

#include "report/detail/wording.hpp"

#include <fmt/format.h>
#include <actorlife/trace/event_traits.hpp>

#include <array>
#include <deque>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

namespace actorlife::report {
namespace {

/// What happens to one object on one machine.
struct History {
  std::string name{};
  std::string class_name{};
  std::vector<std::size_t> events{};  // Their places in the trace.
  bool is_shared = false;             // It is a copy that any client may have, under this name.
  bool has_ticked = false;
  const History* counterpart = nullptr;
};

struct Histories {
  std::deque<History> in_order;
  std::unordered_map<std::string, History*> by_name;
};

bool IsDeedOfAnObject(const TraceEvent& event) {
  using enum Event;
  return event.kind != ObjectKind::Engine &&
         (detail::CategoryOf(event) == EventCategory::Lifecycle || event.event == Call || event.event == Print ||
          event.event == Warning || event.event == Diagnostic);
}

bool SurroundsEveryUpdate(Event event) {
  return event == Event::PreNetReceive || event == Event::PostNetReceive || event == Event::PostRepNotifies;
}

/// Adds to `updates` how many hooks of an update it left out. The editor's world belongs to no machine's play.
Histories ListHistories(const StoredTrace& trace, bool all, std::size_t& updates) {
  Histories histories;
  std::unordered_set<std::string> editor_worlds;
  for (std::size_t index = 0; index < trace.Size(); ++index) {
    const TraceEvent event = trace.At(index);
    if (event.event == Event::LoadEditorWorld) editor_worlds.insert(event.object);
    if (event.event == Event::LoadMap) editor_worlds.erase(event.object);
    if (!IsDeedOfAnObject(event) || editor_worlds.contains(event.world)) continue;
    if (!all && SurroundsEveryUpdate(event.event)) {
      ++updates;
      continue;
    }
    History*& history = histories.by_name[event.object];
    if (history == nullptr) history = &histories.in_order.emplace_back(History{event.object, event.class_name});
    if (event.event == Event::PostNetInit) history->is_shared = true;
    if (event.event == Event::ReceivedPlayer) history->is_shared = false;
    // A machine that joins later ticks less often.
    if (event.event != Event::Tick || !std::exchange(history->has_ticked, true)) history->events.push_back(index);
  }
  return histories;
}

/// By name and then, for what each machine makes for itself, by class. Gives the pairs of the second kind.
std::vector<std::string> FindCounterparts(Histories& first, Histories& second) {
  std::unordered_map<std::string, std::deque<History*>> spare_by_class;
  for (History& history : second.in_order) {
    if (const auto same = first.by_name.find(history.name); same != first.by_name.end()) {
      history.counterpart = same->second;
      same->second->counterpart = &history;
    } else if (!history.is_shared) {
      spare_by_class[history.class_name].push_back(&history);
    }
  }
  std::vector<std::string> guesses;
  for (History& history : first.in_order) {
    std::deque<History*>& spare = spare_by_class[history.class_name];
    if (history.counterpart != nullptr || history.is_shared || spare.empty()) continue;
    history.counterpart = spare.front();
    spare.front()->counterpart = &history;
    guesses.push_back(fmt::format("{} with {}", history.name, spare.front()->name));
    spare.pop_front();
  }
  return guesses;
}

/// Lists the events under the first machine's name for their object. Only BeginPlay's order among actors is reported.
void AddHistory(const History& history, const std::string& name, ComparedSide& side, TextTable& texts) {
  for (const std::size_t index : history.events) {
    const TraceEvent event = side.trace.At(index);
    const bool is_ordered = event.event == Event::BeginPlay && event.kind == ObjectKind::Actor;
    side.events.push_back({.index = index,
                           .key = texts.Add(fmt::format("{}\n{}\n{}", name, ToString(event.event), event.detail)),
                           .subject = is_ordered ? texts.Add(name) : 0});
    if (history.counterpart == nullptr) return;
  }
}

}  // namespace

void KeyMachines(Comparison& comparison, bool all) {
  constexpr std::size_t kPairsInANote = 8;
  auto& [first, second] = comparison.sides;
  std::size_t updates = 0;
  std::array histories = {ListHistories(first.trace, all, updates), ListHistories(second.trace, all, updates)};
  const std::vector<std::string> guesses = FindCounterparts(histories[0], histories[1]);

  for (std::size_t which = 0; which < histories.size(); ++which) {
    for (const History& history : histories.at(which).in_order) {
      if (history.counterpart == nullptr)
        AddHistory(history, history.name, comparison.sides.at(which), comparison.texts);
    }
  }
  for (const History& history : histories[0].in_order) {
    if (history.counterpart == nullptr) continue;
    AddHistory(history, history.name, first, comparison.texts);
    AddHistory(*history.counterpart, history.name, second, comparison.texts);
  }

  comparison.is_by_object = true;
  comparison.notes.emplace_back(
      "Frames, nesting and the number of Ticks were not compared. An object that only one machine has comes first, "
      "with only its first event.");
  if (!guesses.empty())
    comparison.notes.push_back(fmt::format("Matched by class: {}.", ListNames(guesses, kPairsInANote)));
  comparison.LeaveOut(updates, "call", "of PreNetReceive, PostNetReceive and PostRepNotifies, which --all keeps");
}

}  // namespace actorlife::report
