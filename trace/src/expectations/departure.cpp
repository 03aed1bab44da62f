#include "expectations/departure.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/event_traits.hpp>

#include <algorithm>
#include <set>
#include <unordered_set>
#include <utility>

namespace actorlife::detail {
namespace {

std::string ShowPattern(const Pattern& pattern) { return Printable(pattern.GetText()); }

std::string HowOften(std::size_t times) { return times == 1 ? "once" : CountOf(times, "time"); }

std::string ItemOf(std::size_t position, std::span<const Pattern> patterns) {
  return fmt::format("item {} of {}", position + 1, patterns.size());
}

/// What keeps an event of the right kind and object from matching.
std::vector<std::string> Differences(const Pattern& pattern, const TraceEvent& event) {
  std::vector<std::string> differences;
  if (pattern.GetDetail().value_or(event.detail) != event.detail) differences.emplace_back("with another detail");
  if (pattern.GetFrame().value_or(event.frame) != event.frame) differences.emplace_back("in another frame");
  if (pattern.GetMachine().value_or(event.side) != event.side) differences.emplace_back("on another machine");
  if (pattern.GetWorld().value_or(event.world) != event.world) {
    differences.push_back(event.world.empty() ? "in no world" : fmt::format("in the world {}", Printable(event.world)));
  }
  return differences;
}

/// The event from `start` on that comes nearest to matching: by the fewest differences, and then by frame.
std::optional<TraceMark> FindNearMiss(const Pattern& pattern, std::size_t start, TraceIndex& index) {
  std::optional<TraceMark> nearest;
  std::pair<std::size_t, std::uint64_t> least;
  for (const std::size_t at : index.FindAll(pattern.GetEvent())) {
    const TraceEvent& event = index.GetTrace()[at];
    if (at < start || !pattern.MatchesObjectOf(event)) continue;
    const std::vector<std::string> differences = Differences(pattern, event);
    const std::uint64_t frame = pattern.GetFrame().value_or(event.frame);
    const std::pair distance(differences.size(), std::max(frame, event.frame) - std::min(frame, event.frame));
    if (nearest && distance >= least) continue;
    nearest = TraceMark{at, "nearly, but " + Join(differences, " and ")};
    least = distance;
  }
  return nearest;
}

std::optional<TraceMark> FindLastSighting(const Pattern& pattern, std::span<const TraceEvent> trace) {
  for (std::size_t at = trace.size(); at-- > 0;) {
    if (GetInfo(trace[at].event).category != EventCategory::State && pattern.MatchesObjectOf(trace[at])) {
      return TraceMark{at,
                       pattern.GetObjectGlob() ? "the last event of " + Printable(trace[at].object) : "the last event"};
    }
  }
  return std::nullopt;
}

/// Whether the event is on the machine and in the world that the pattern names, if it names them.
bool IsInItsPlace(const Pattern& pattern, const TraceEvent& event) {
  return pattern.GetMachine().value_or(event.side) == event.side &&
         pattern.GetWorld().value_or(event.world) == event.world;
}

/// Where in its object's life a missing hook belongs: at the first event that is as far along.
std::optional<TraceMark> FindPlaceInLife(const Pattern& pattern, std::span<const TraceEvent> trace) {
  const EventTraits& missing = TraitsOf(pattern.GetEvent());
  const bool has_place = missing.stage != Stage::None && missing.stage != Stage::Pool && !missing.Has(kInPlay);
  if (!pattern.GetObjectGlob() || !has_place) return std::nullopt;
  for (std::size_t at = 0; at < trace.size(); ++at) {
    const EventTraits& found = TraitsOf(trace[at].event);
    if (found.stage == Stage::Pool || std::pair(found.stage, found.step) < std::pair(missing.stage, missing.step))
      continue;
    if (!pattern.MatchesObjectOf(trace[at]) || !IsInItsPlace(pattern, trace[at])) continue;
    return TraceMark{at, missing.step != 0 ? "it would have come before this" : "it would have come about here"};
  }
  return std::nullopt;
}

/// Says which turn the object's life took instead, for the hooks that lie on only one path. Starts with a space.
std::string ExplainOtherPath(const Pattern& pattern, TraceIndex& index) {
  const std::optional<ObjectGlob>& glob = pattern.GetObjectGlob();
  if (!glob || GetInfo(pattern.GetEvent()).category != EventCategory::Lifecycle) return {};
  const auto had = [&](Event event) {
    return !index.Find(Pattern(fmt::format("{}.{}", glob->GetText(), ToString(event)))).empty();
  };
  using enum Event;
  const Event missing = pattern.GetEvent();
  if (had(missing)) return {};
  if (GetInfo(missing).rule == GetInfo(SpawnActor).rule && had(PostLoad)) {
    return fmt::format(" A placed actor and its components get no {}, which is part of a spawn (rule B2).",
                       ToString(missing));
  }
  if (missing == PostLoad && (had(PostActorCreated) || had(OnComponentCreated))) {
    return " What is spawned or added in play gets no PostLoad, which is part of loading a level (rule B4).";
  }
  if (missing == PostDuplicate) return " Only a copy made for Play in Editor gets it (rule B3).";
  if (TraitsOf(missing).stage == Stage::Construction && had(Reuse)) {
    return " An actor that comes from a pool gets Reuse in its place (rule P2).";
  }
  if ((missing == Destroyed || missing == OnDestroyed) && had(PendingKill)) {
    return " An actor that ends with its world or its level is not destroyed (rule E3).";
  }
  return {};
}

/// Explains a pattern that matches nothing. `previous` is the match that it should have followed.
Departure Absent(const Pattern& pattern, TraceIndex& index, std::optional<std::size_t> previous = std::nullopt) {
  Departure departure{.sentence = ShowPattern(pattern) + " never occurs." + ExplainOtherPath(pattern, index)};
  std::optional<TraceMark> clue = FindNearMiss(pattern, previous ? *previous + 1 : 0, index);
  if (!clue && previous) clue = FindNearMiss(pattern, 0, index);
  if (!clue && !previous) clue = FindPlaceInLife(pattern, index.GetTrace());
  if (!clue && !previous) clue = FindLastSighting(pattern, index.GetTrace());
  if (previous) departure.marks.push_back({*previous, "expected after this"});
  if (clue) departure.marks.push_back(std::move(*clue));
  return departure;
}

/// Explains why nothing after the event `previous` matches the pattern at `position`.
Departure Missing(std::span<const Pattern> patterns, std::size_t position, std::optional<std::size_t> previous,
                  TraceIndex& index) {
  const Pattern& pattern = patterns[position];
  const TraceIndex::Hits& hits = index.Find(pattern);
  if (hits.empty() || !previous) return Absent(pattern, index, previous);
  Departure departure{
      .sentence = fmt::format("Expected {} ({}) after {}, but {}", ShowPattern(pattern), ItemOf(position, patterns),
                              ShowPattern(patterns[position - 1]),
                              hits.back() == *previous ? "it does not occur again." : "it occurs only before that."),
      .marks = {{*previous, "expected after this"}}};
  if (hits.back() != *previous) departure.marks.push_back({hits.back(), "too early"});
  return departure;
}

/// The events that match any of the patterns, in trace order.
TraceIndex::Hits FindAny(std::span<const Pattern> patterns, TraceIndex& index) {
  std::unordered_set<std::string_view> seen;
  TraceIndex::Hits all;
  for (const Pattern& pattern : patterns) {
    if (!seen.insert(pattern.GetText()).second) continue;
    const TraceIndex::Hits& hits = index.Find(pattern);
    all.insert(all.end(), hits.begin(), hits.end());
  }
  std::sort(all.begin(), all.end());
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

std::optional<std::size_t> FirstAfter(const TraceIndex::Hits& hits, std::optional<std::size_t> previous) {
  const auto next = previous ? std::upper_bound(hits.begin(), hits.end(), *previous) : hits.begin();
  return next == hits.end() ? std::nullopt : std::optional(*next);
}

/// Explains why the event `found` is not what the pattern at `position` asks for.
Departure Intruder(std::span<const Pattern> patterns, std::size_t position, std::size_t found, TraceIndex& index) {
  const std::string event = Spell(index.GetTrace()[found]);
  if (position == patterns.size()) {
    return {fmt::format("Expected nothing more after {}, but found {}.", ShowPattern(patterns.back()), event),
            {{found, "one too many"}}};
  }
  const Pattern& due = patterns[position];
  Departure departure{
      fmt::format("Expected {} ({}), but found {}.", ShowPattern(due), ItemOf(position, patterns), event),
      {{found, "expected " + ShowPattern(due)}}};
  if (const std::optional<std::size_t> late = FirstAfter(index.Find(due), found)) {
    departure.marks.push_back({*late, "it comes here"});
  } else if (index.Find(due).empty()) {
    if (std::optional<TraceMark> near = FindNearMiss(due, 0, index)) departure.marks.push_back(std::move(*near));
  }
  return departure;
}

/// The nearest earlier event that is less deep.
std::optional<std::size_t> FindParent(std::span<const TraceEvent> trace, std::size_t child) {
  for (std::size_t at = child; at-- > 0;) {
    if (trace[at].depth < trace[child].depth) return at;
  }
  return std::nullopt;
}

Departure Outside(const expect::Inside& inside, std::size_t stray, TraceIndex& index) {
  const std::span<const TraceEvent> trace = index.GetTrace();
  const std::optional<std::size_t> parent = FindParent(trace, stray);
  Departure departure{
      fmt::format("Expected {} inside {}, but it is {}.", Spell(trace[stray]), ShowPattern(inside.outer),
                  parent ? "inside " + Spell(trace[*parent]) : "at the top level"),
      {{stray, "not inside " + ShowPattern(inside.outer)}}};
  if (index.Find(inside.outer).empty()) departure.sentence += " " + ShowPattern(inside.outer) + " never occurs.";
  if (parent) departure.marks.push_back({*parent, "it is inside this"});
  return departure;
}

/// Every one of `codes` must have been raised, with whichever severity, and no other event of that kind.
std::optional<Departure> CompareCodes(const std::vector<FindingCode>& codes, Event kind, std::string_view noun,
                                      TraceIndex& index) {
  std::set<std::string_view> expected;
  for (const FindingCode code : codes) expected.insert(ToString(code));
  std::set<std::string_view> raised;
  for (const Event either : {Event::Diagnostic, Event::Warning}) {
    for (const std::size_t at : index.FindAll(either)) raised.insert(index.GetTrace()[at].detail);
  }
  for (const std::size_t at : index.FindAll(kind)) {
    const TraceEvent& event = index.GetTrace()[at];
    if (!expected.contains(event.detail) && !index.IsExcused(event.detail)) {
      const std::string ending = event.message.empty() ? "." : ": " + event.message;
      return Departure{Printable(fmt::format("Unexpected {} {}{}", noun, event.detail, ending)), {{at, "raised here"}}};
    }
  }
  for (const std::string_view code : expected) {
    if (!raised.contains(code)) return Departure{fmt::format("Expected the {} {}, but it was not raised.", noun, code)};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Departure> FindDeparture(const expect::Order& order, TraceIndex& index) {
  std::optional<std::size_t> previous;
  for (std::size_t position = 0; position < order.patterns.size(); ++position) {
    const std::optional<std::size_t> next = FirstAfter(index.Find(order.patterns[position]), previous);
    if (!next) return Missing(order.patterns, position, previous, index);
    previous = next;
  }
  return std::nullopt;
}

std::optional<Departure> FindDeparture(const expect::Exactly& exactly, TraceIndex& index) {
  const std::span<const Pattern> patterns = exactly.patterns;
  const TraceIndex::Hits found = FindAny(patterns, index);
  for (std::size_t position = 0; position < found.size(); ++position) {
    if (position == patterns.size() || !index.Matches(patterns[position], found[position])) {
      return Intruder(patterns, position, found[position], index);
    }
  }
  if (found.size() == patterns.size()) return std::nullopt;
  return Missing(patterns, found.size(), found.empty() ? std::nullopt : std::optional(found.back()), index);
}

std::optional<Departure> FindDeparture(const expect::Before& before, TraceIndex& index) {
  const TraceIndex::Hits& earlier = index.Find(before.earlier);
  const TraceIndex::Hits& later = index.Find(before.later);
  if (earlier.empty()) return Absent(before.earlier, index);
  if (later.empty()) return Absent(before.later, index, earlier.back());
  const auto late = std::lower_bound(earlier.begin(), earlier.end(), later.front());
  if (late == earlier.end()) return std::nullopt;

  const std::string claim =
      fmt::format("Expected every {} before {}, but ", ShowPattern(before.earlier), ShowPattern(before.later));
  const std::string first = Spell(index.GetTrace()[later.front()]);
  if (*late == later.front()) return Departure{claim + first + " matches both.", {{*late, "matches both"}}};
  return Departure{fmt::format("{}{} comes after {}.", claim, Spell(index.GetTrace()[*late]), first),
                   {{later.front(), "expected before this"}, {*late, "too late"}}};
}

std::optional<Departure> FindDeparture(const expect::Inside& inside, TraceIndex& index) {
  const std::span<const TraceEvent> trace = index.GetTrace();
  const TraceIndex::Hits& inner = index.Find(inside.inner);
  if (inner.empty()) return Absent(inside.inner, index);

  // Walk the extent of each outermost `outer` beside the list of `inner`, so that no event is read twice.
  auto next = inner.begin();
  std::size_t end = 0;
  for (const std::size_t outer : index.Find(inside.outer)) {
    if (outer < end) continue;
    if (next == inner.end() || *next <= outer) break;
    end = outer + 1;
    while (end < trace.size() && trace[end].depth > trace[outer].depth) ++end;
    next = std::lower_bound(next, inner.end(), end);
  }
  if (next == inner.end()) return std::nullopt;
  return Outside(inside, *next, index);
}

std::optional<Departure> FindDeparture(const expect::Never& never, TraceIndex& index) {
  const TraceIndex::Hits& hits = index.Find(never.pattern);
  if (hits.empty()) return std::nullopt;
  return Departure{fmt::format("Expected no {}, but it occurs {}.", ShowPattern(never.pattern), HowOften(hits.size())),
                   {{hits.front(), hits.size() == 1 ? "here" : "first here"}}};
}

std::optional<Departure> FindDeparture(const expect::Count& count, TraceIndex& index) {
  const TraceIndex::Hits& hits = index.Find(count.pattern);
  if (hits.size() == count.times) return std::nullopt;
  const std::string claim = fmt::format("Expected {} {}, but it ", ShowPattern(count.pattern), HowOften(count.times));
  if (hits.empty())
    return Departure{claim + "never occurs." + ExplainOtherPath(count.pattern, index),
                     Absent(count.pattern, index).marks};
  return Departure{fmt::format("{}occurs {}.", claim, HowOften(hits.size())),
                   {hits.size() > count.times ? TraceMark{hits[count.times], "one too many"}
                                              : TraceMark{hits.back(), "the last one"}}};
}

std::optional<Departure> FindDeparture(const expect::Diagnostics& diagnostics, TraceIndex& index) {
  return CompareCodes(diagnostics.codes, Event::Diagnostic, "diagnostic", index);
}

std::optional<Departure> FindDeparture(const expect::Warnings& warnings, TraceIndex& index) {
  return CompareCodes(warnings.codes, Event::Warning, "warning", index);
}

}  // namespace actorlife::detail
