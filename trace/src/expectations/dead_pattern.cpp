#include "expectations/dead_pattern.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/event_shape.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "expectations/spelling.hpp"

namespace actorlife::detail {
namespace {

using Cause = std::optional<std::string>;

template <class Names>
bool IsAmong(std::string_view name, const Names& names) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

/// The nearest name; failing that, a component of that name; failing that, some of the names that there are.
std::string SuggestObject(const ObjectGlob& glob, const TraceIndex& index) {
  constexpr std::size_t kMostListed = 8;
  const std::span<const std::string_view> names = index.GetNames();
  const ObjectGlob as_component("*." + glob.GetText());
  const auto component =
      std::find_if(names.begin(), names.end(), [&](std::string_view name) { return as_component.Matches(name); });
  if (component != names.end()) return fmt::format(" Did you mean '{}'?", *component);
  if (std::string nearest = DidYouMean(glob.GetText(), names); !nearest.empty()) return nearest;

  const ObjectGlob top_level("*");
  std::vector<std::string> listed;
  for (const std::string_view name : names) {
    if (name.empty() || !top_level.Matches(name) || IsAboutDefaultObject(*index.FindSightings(name).back())) continue;
    const bool is_full = listed.size() == kMostListed;
    listed.emplace_back(is_full ? "and more" : name);
    if (is_full) break;
  }
  return listed.empty() ? " The trace has no objects." : " It has " + Join(listed, ", ") + ".";
}

Cause CheckObjectExists(const ObjectGlob& glob, const Pattern& pattern, const TraceIndex& index) {
  if (index.HasObject(glob)) return std::nullopt;
  return fmt::format("No object in the trace {} '{}' (in {}).{}", glob.HasWildcard() ? "matches" : "is called",
                     glob.GetText(), pattern.GetText(), SuggestObject(glob, index));
}

Cause CheckNames(const Pattern& pattern, const TraceIndex& index, std::span<const std::string> levels) {
  const std::optional<std::string>& world = pattern.GetWorld();
  const auto is_there = [&](const TraceEvent& event) { return event.side == pattern.GetMachine(); };
  if (pattern.GetMachine() && std::none_of(index.GetTrace().begin(), index.GetTrace().end(), is_there)) {
    return fmt::format("No machine in the trace is called '{}' (in {}).", *pattern.GetMachine(), pattern.GetText());
  }
  if (world && !IsAmong(*world, index.GetWorlds()) && !IsAmong(*world, levels)) {
    std::vector<std::string_view> worlds(index.GetWorlds().begin(), index.GetWorlds().end());
    worlds.insert(worlds.end(), levels.begin(), levels.end());
    return fmt::format("No world in the trace is called '{}' (in {}).{}", *world, pattern.GetText(),
                       DidYouMean(*world, worlds));
  }
  return pattern.GetObjectGlob() ? CheckObjectExists(*pattern.GetObjectGlob(), pattern, index) : std::nullopt;
}

// Each of the checks below gives the words that follow "PATTERN cannot match: ".

Cause CheckKind(const Pattern& pattern, TraceIndex& index) {
  const std::optional<ObjectGlob>& glob = pattern.GetObjectGlob();
  if (!glob) return std::nullopt;
  const auto gets_it = [&](ObjectKind kind) { return CanBeAbout(pattern.GetEvent(), kind); };
  const std::string& name = glob->GetText();
  const std::span<const TraceEvent* const> seen = index.FindSightings(name);
  const auto fits = [&](const TraceEvent* event) {
    // A trace that was put together by hand may not say what kind its objects are.
    const bool is_unknown =
        event->kind == ObjectKind::Engine && GetInfo(event->event).category == EventCategory::Lifecycle;
    return is_unknown || gets_it(event->kind);
  };
  // Objects that the run never made could match a wildcard, so only its form counts: a dot marks a subobject.
  const bool is_nested = name.find('.') != std::string::npos;
  const bool could_fit =
      gets_it(ObjectKind::Object) ||
      (is_nested ? gets_it(ObjectKind::Component) : gets_it(ObjectKind::Actor) || gets_it(ObjectKind::Engine));
  if (glob->HasWildcard() ? could_fit : std::any_of(seen.begin(), seen.end(), fits)) return std::nullopt;

  const std::string_view event = ToString(pattern.GetEvent());
  std::string cause = fmt::format("{} is an event of {}, and {} ", event, DescribeKinds(pattern.GetEvent()), name);
  if (glob->HasWildcard()) {
    cause += is_nested ? "picks only components and other subobjects." : "picks no component.";
  } else {
    cause += fmt::format("is {}.", DescribeKind(seen.front()->kind));
  }
  if (!is_nested && gets_it(ObjectKind::Component) && index.HasObject(ObjectGlob(name + ".*"))) {
    cause += fmt::format(" Did you mean '{}.*.{}'?", name, event);
  }
  return cause;
}

Cause CheckWorld(const Pattern& pattern, TraceIndex& index) {
  const Event event = pattern.GetEvent();
  const std::optional<ObjectGlob>& glob = pattern.GetObjectGlob();
  if (IsAbout(event, kInNoWorld)) {
    const TraceIndex::Hits& all = index.FindAll(event);
    const auto is_named = [&](std::size_t at) { return glob->Matches(index.GetTrace()[at]); };
    const bool names_another = glob && (IsAmong(glob->GetText(), index.GetWorlds()) ||
                                        (!all.empty() && std::none_of(all.begin(), all.end(), is_named)));
    if (!pattern.GetWorld() && !names_another) return std::nullopt;
    return fmt::format("{0} belongs to no world and no other object. Write {0} with nothing before it.",
                       ToString(event));
  }
  if (!pattern.GetWorld() || !glob || glob->HasWildcard() || HasSubject(event)) return std::nullopt;
  const std::span<const TraceEvent* const> seen = index.FindSightings(glob->GetText());
  if (std::any_of(seen.begin(), seen.end(), [](const TraceEvent* about) { return !about->world.empty(); })) {
    return std::nullopt;
  }
  return fmt::format("{} is in no world. Leave out '{}/'.", glob->GetText(), *pattern.GetWorld());
}

/// Detects a level's name in a world's place: a streamed level is no world, and Play in Editor adds a prefix.
Cause CheckLevelAsWorld(const Pattern& pattern, TraceIndex& index) {
  const std::optional<std::string>& level = pattern.GetWorld();
  if (!level || IsAmong(*level, index.GetWorlds())) return std::nullopt;
  if (const std::string copy = PlayInEditorWorldName(*level); IsAmong(copy, index.GetWorlds())) {
    return fmt::format("{} was opened during Play in Editor, so its world is called {}.", *level, copy);
  }
  TraceIndex::Hits loads = index.FindAll(Event::StreamIn);
  loads.insert(loads.end(), index.FindAll(Event::LoadLevel).begin(), index.FindAll(Event::LoadLevel).end());
  for (const std::size_t at : loads) {
    const TraceEvent& stream = index.GetTrace()[at];
    if (stream.detail != *level) continue;
    return fmt::format("{0} is a streamed level, and its actors are in the world {1}. Write '{1}/'.", *level,
                       stream.world);
  }
  return std::nullopt;
}

Cause CheckFrame(const Pattern& pattern, TraceIndex& index) {
  const std::optional<std::uint64_t> frame = pattern.GetFrame();
  const Event event = pattern.GetEvent();
  if (frame == 0U && (ComesEveryFrame(event) || event == Event::Timer || event == Event::Delay)) {
    return "frame 0 is for setting up, and the first frame that runs is 1.";
  }
  // Until the engine has quit, the frames after the last event may have run and been empty.
  const std::uint64_t last = index.GetTrace().back().frame;
  if (!frame || *frame <= last) return std::nullopt;
  const TraceIndex::Hits& shutdowns = index.FindAll(Event::Shutdown);
  const auto ends_the_run = [&](std::size_t at) { return EndsTheRun(index.GetTrace()[at]); };
  if (std::none_of(shutdowns.begin(), shutdowns.end(), ends_the_run)) return std::nullopt;
  return fmt::format("the run ended in frame {}.", last);
}

/// Detects a detail that was meant loosely: with a wildcard, empty for "any", in quotes or in other letter case.
Cause CheckLooseDetail(Event event, const std::string& text, TraceIndex& index) {
  if (index.HasDetail(text)) return std::nullopt;
  if (const auto similar = index.FindSimilarDetail(event, text)) {
    if (*similar == text) return std::nullopt;
    return fmt::format("a detail must match exactly. Did you mean '{}'?", *similar);
  }
  if (!text.empty() && text.find('*') == std::string::npos) return std::nullopt;
  for (const std::size_t at : index.FindAll(event)) {
    const std::string& found = index.GetTrace()[at].detail;
    if (!text.empty() && !MatchesWildcards(text, found)) continue;
    return fmt::format("a detail must match exactly, as '{}' would. To match any, leave out the parentheses.", found);
  }
  return std::nullopt;
}

Cause CheckArgument(const std::string& name, const TraceIndex& index) {
  const std::span<const TraceEvent* const> seen = index.FindSightings(name);
  if (seen.empty()) {
    return fmt::format("its detail is the name of an object, and none is called '{}'.{}", name,
                       SuggestObject(ObjectGlob(name), index));
  }
  if (std::any_of(seen.begin(), seen.end(), [&](const TraceEvent* about) { return about->object == name; })) {
    return std::nullopt;
  }
  return fmt::format("its detail is an object's name, and {} is a label. Did you mean '{}'?", name,
                     seen.front()->object);
}

Cause CheckDetail(const Pattern& pattern, TraceIndex& index) {
  if (!pattern.GetDetail()) return std::nullopt;
  const Event event = pattern.GetEvent();
  const std::string& text = *pattern.GetDetail();
  if (HasNoDetail(event)) {
    return text.empty() ? Cause() : fmt::format("{} has no detail. Leave out the parentheses.", ToString(event));
  }
  if (const std::span<const std::string_view> words = FixedDetailsOf(event); !words.empty()) {
    if (IsAmong(text, words)) return std::nullopt;
    std::vector<std::string> listed(words.begin(), words.end());
    std::erase(listed, "");
    return fmt::format("{} never has the detail '{}', but only {}.", ToString(event), text, Join(listed, ", "));
  }
  if (!TraitsOf(event).argument.empty()) return CheckArgument(text, index);
  const bool is_object = !index.FindSightings(text).empty();
  if (DetailNamesSubject(event) && !index.HasName(text)) {
    return fmt::format("its detail is the name of an object, and none is called '{}'.{}", text,
                       SuggestObject(ObjectGlob(text), index));
  }
  // A name such as Bomb may be that of a class too, which the trace shows only if it has an instance.
  const auto is_instance = [&](const TraceEvent& other) { return other.class_name == text; };
  if (event == Event::SpawnActor && is_object &&
      std::none_of(index.GetTrace().begin(), index.GetTrace().end(), is_instance)) {
    return fmt::format("its detail is a class, and {0} is an object. Did you mean '{0}.SpawnActor'?", text);
  }
  return DetailNamesSubject(event) ? std::nullopt : CheckLooseDetail(event, text, index);
}

Cause CheckLevel(const Pattern& pattern, const TraceIndex& index, std::span<const std::string> levels) {
  const std::optional<std::string>& level = pattern.GetDetail();
  if (!level || levels.empty() || TraitsOf(pattern.GetEvent()).detail != Detail::Level) return std::nullopt;
  if (IsAmong(*level, levels) || IsAmong(*level, index.GetWorlds())) return std::nullopt;
  return fmt::format("there is no level called '{}'.{}", *level, DidYouMean(*level, levels));
}

/// The levels, the classes or the texts that one event shows. Either may be empty.
std::array<std::string_view, 2> WordsOf(const TraceEvent& event, Detail kind) {
  std::array<std::string_view, 2> words{};
  if (kind == Detail::Level) words[0] = event.world;
  if (kind == Detail::Class) words[0] = event.class_name;
  if (TraitsOf(event.event).detail == kind) words[1] = event.detail;
  return words;
}

/// Where nobody knows all the levels, classes and texts of a run, detects a slip for one that the trace shows.
Cause CheckSlip(const Pattern& pattern, const TraceIndex& index) {
  const Detail kind = TraitsOf(pattern.GetEvent()).detail;
  if (!pattern.GetDetail() || (kind != Detail::Level && kind != Detail::Class && kind != Detail::Text)) {
    return std::nullopt;
  }
  const std::string& typed = *pattern.GetDetail();
  const auto is_slip_for = [&](std::string_view word) {
    return IsSlipFor(typed, word) || (kind != Detail::Text && IsOtherSpellingOf(typed, word));
  };
  std::string_view meant;
  for (const TraceEvent& event : index.GetTrace()) {
    for (const std::string_view word : WordsOf(event, kind)) {
      if (word.empty()) continue;
      if (word == typed) return std::nullopt;
      if (meant.empty() && is_slip_for(word)) meant = word;
    }
  }
  if (meant.empty()) return std::nullopt;
  return fmt::format("the trace has no '{}'. Did you mean '{}'?", typed, meant);
}

Cause CheckDefaultsOnly(const Pattern& pattern, TraceIndex& /*index*/) {
  const std::optional<ObjectGlob>& glob = pattern.GetObjectGlob();
  if (!IsAbout(pattern.GetEvent(), kDefaultsOnly) || (glob && glob->NamesDefaultObjects())) {
    return std::nullopt;
  }
  return fmt::format("only a default object gets {0}, and a pattern must name one, as 'Default__*.{0}' does.",
                     ToString(pattern.GetEvent()));
}

/// Detects that what the pattern asks about would not be in the trace, or is hidden from it.
Cause CheckTraced(const Pattern& pattern, TraceIndex& index) {
  const Event event = pattern.GetEvent();
  if (GetInfo(event).category == EventCategory::State && index.FindAll(Event::SetStatus).empty() &&
      index.FindAll(event).empty()) {
    return "this run does not trace state. Pass --state to `actorlife run`, or call Heap::TraceState(true).";
  }
  const std::optional<ObjectGlob>& glob = pattern.GetObjectGlob();
  if (glob || (event != Event::Diagnostic && event != Event::Warning)) return std::nullopt;
  for (const std::size_t at : index.FindAll(event)) {
    TraceEvent disguised = index.GetTrace()[at];
    const std::string name = std::exchange(disguised.object, {});
    disguised.subject = EventSubject::Ordinary;
    if (!pattern.Matches(disguised)) continue;
    return fmt::format(
        "it was raised by {0}, and a pattern passes over default objects unless it names them, as "
        "'{0}.{1}' does.",
        name, ToString(event));
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> ExplainIfDead(const Pattern& pattern, TraceIndex& index, const Possibilities& possible) {
  if (!index.Find(pattern).empty()) return std::nullopt;
  if (Cause unknown = CheckNames(pattern, index, possible.worlds)) return unknown;
  Cause cause = CheckLevel(pattern, index, possible.worlds);
  for (const auto check :
       {CheckKind, CheckWorld, CheckLevelAsWorld, CheckDetail, CheckFrame, CheckDefaultsOnly, CheckTraced}) {
    if (!cause) cause = check(pattern, index);
  }
  if (!cause) cause = possible.rule_out ? possible.rule_out(pattern) : CheckSlip(pattern, index);
  return cause ? Cause(fmt::format("{} cannot match: {}", pattern.GetText(), *cause)) : std::nullopt;
}

}  // namespace actorlife::detail
