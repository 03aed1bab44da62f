#include "report/detail/comparison.hpp"

#include "report/detail/log_names.hpp"
#include "report/detail/machine_comparison.hpp"
#include "report/detail/selection.hpp"
#include "report/detail/wording.hpp"

#include <fmt/format.h>
#include <actorlife/base/error.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/event_traits.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <unordered_set>
#include <utility>

namespace actorlife::report {
namespace {

constexpr std::size_t kNamesInANote = 8;

/// Joins with a byte that UTF-8 never holds, so that different parts give different texts.
std::uint32_t NumberFor(TextTable& texts, std::initializer_list<std::string_view> parts) {
  std::string joined;
  for (const std::string_view part : parts) joined.append(part) += '\xff';
  return texts.Add(joined);
}

bool IsLog(const StoredTrace& trace) {
  for (std::size_t index = 0; index < trace.Size(); ++index) {
    const TraceEvent event = trace.At(index);
    if (detail::CategoryOf(event) == EventCategory::Lifecycle) return event.line != 0;
  }
  return false;
}

bool HasMachines(const StoredTrace& trace) {
  for (std::size_t index = 0; index < trace.Size(); ++index) {
    if (!trace.At(index).side.empty()) return true;
  }
  return false;
}

/// A log's line that names no side is the server's, and one that says only "Client" the first client's.
std::string MachineNamed(const std::string& side) {
  if (side.empty()) return std::string(detail::kServerName);
  return side == "Client" ? detail::ClientName(1) : side;
}

/// The machine to compare, or nothing for all. Against a run with no network, that is the server.
std::string ChooseMachine(const DiffSide& input, const DiffSide& other) {
  const bool is_log = IsLog(input.trace);
  if (!HasMachines(input.trace) && (is_log || MachineNamed(input.machine) == detail::kServerName)) return {};
  if (input.machine.empty()) return is_log || HasMachines(other.trace) ? "" : std::string(detail::kServerName);
  for (std::size_t index = 0; index < input.trace.Size(); ++index) {
    if (MachineNamed(input.trace.At(index).side) == input.machine) return input.machine;
  }
  throw InputError({}, detail::Printable(fmt::format("{}: nothing happens on that machine.", input.name)));
}

/// Returns how many events it left out for being of an ignored kind.
std::size_t SelectEvents(const DiffSide& input, const std::string& machine, const SelectionOptions& options,
                         const std::vector<Event>& ignored, ComparedSide& side) {
  side.name = detail::Printable(input.name);
  Selection selection(side.trace, options);
  std::size_t left_out = 0;
  std::vector<std::uint32_t> ignored_depths;  // Of the ignored events that enclose this one.
  for (std::size_t index = 0; index < input.trace.Size(); ++index) {
    TraceEvent event = input.trace.At(index);
    if (!machine.empty() && MachineNamed(std::exchange(event.side, {})) != machine) continue;
    side.plays_in_editor |= event.event == Event::PlayInEditor || event.world.starts_with("UEDPIE_");
    while (!ignored_depths.empty() && ignored_depths.back() >= event.depth) ignored_depths.pop_back();
    if (std::find(ignored.begin(), ignored.end(), event.event) != ignored.end()) {
      ignored_depths.push_back(event.depth);
      ++left_out;
    } else {
      event.depth -= static_cast<std::uint32_t>(ignored_depths.size());
      selection.OnEvent(event);
    }
  }
  return left_out;
}

/// A misspelt glob would otherwise leave the object that it meant uncompared, and the runs the same.
void RequireEachGlobToMatch(const DiffSide& first, const DiffSide& second, const std::vector<std::string>& globs) {
  if (globs.empty()) return;
  ObjectFilter filter(globs);
  for (const DiffSide* side : {&first, &second}) {
    for (std::size_t index = 0; index < side->trace.Size(); ++index) filter.Matches(side->trace.At(index));
  }
  if (const std::vector<std::string> unused = filter.Warnings(); !unused.empty()) throw InputError({}, unused.front());
}

/// Two runs of the model: everything counts but ids, prose and the names of worlds. The editor's world is kept apart,
/// so that a loaded actor lines up with the copy that plays.
void KeyRun(ComparedSide& side, TextTable& texts) {
  std::unordered_set<std::string> editor_worlds;
  for (std::size_t index = 0; index < side.trace.Size(); ++index) {
    const TraceEvent event = side.trace.At(index);
    if (event.event == Event::LoadEditorWorld) editor_worlds.insert(event.object);
    if (event.event == Event::LoadMap) editor_worlds.erase(event.object);
    const bool is_engine = event.kind == ObjectKind::Engine;
    const bool in_editor = editor_worlds.contains(event.world) && event.event != Event::PlayInEditor;
    const bool is_ordered = actorlife::detail::CategoryOf(event) == EventCategory::Lifecycle &&
                            OwnerOf(event.object, event.kind) == event.object && !in_editor;
    const std::string when = fmt::format("{} {}", event.frame, ToString(event.event));
    const std::uint32_t key =
        NumberFor(texts, {when, FormatSeconds(event.time), std::to_string(event.depth), in_editor ? "editor" : "",
                          is_engine && event.object == event.world ? "" : std::string_view(event.object),
                          event.event == Event::Constructor ? std::string_view(event.class_name) : "", event.detail,
                          event.event == Event::Inspect ? std::string_view(event.message) : "", event.side});
    side.events.push_back({index, key, is_ordered ? texts.Add(ShownName(event)) : 0, texts.Add(when), in_editor});
  }
}

/// A callback under the name that the log gives its object.
struct Callback {
  std::size_t index = 0;
  std::string object;
  Event event{};
  std::string reason;
  std::string side;
};

using CallbackKind = std::pair<std::string, Event>;

struct HashOfKind {
  std::size_t operator()(const CallbackKind& kind) const {
    return std::hash<std::string>()(kind.first) + static_cast<std::size_t>(kind.second);
  }
};

using CallbackKinds = std::unordered_set<CallbackKind, HashOfKind>;

std::vector<Callback> ListCallbacks(const StoredTrace& trace, const LogNames* names) {
  std::vector<Callback> callbacks;
  callbacks.reserve(trace.Size());
  for (std::size_t index = 0; index < trace.Size(); ++index) {
    const TraceEvent event = trace.At(index);
    if (detail::CategoryOf(event) != EventCategory::Lifecycle) continue;
    // Stopping Play in Editor is the editor's way to quit.
    const bool quits = event.detail == "EndPlayInEditor";
    callbacks.push_back({index, names != nullptr ? names->Translate(event) : event.object, event.event,
                         quits ? "Quit" : event.detail, event.side});
  }
  return callbacks;
}

void Choose(const std::vector<Callback>& callbacks, const StoredTrace& trace, ObjectFilter& filter,
            CallbackKinds& chosen) {
  for (const Callback& callback : callbacks) {
    if (filter.Matches(trace.At(callback.index))) chosen.emplace(callback.object, callback.event);
  }
}

void KeepOnly(const CallbackKinds& kinds, std::vector<Callback>& callbacks) {
  std::erase_if(callbacks, [&](const Callback& callback) {
    return !kinds.contains({callback.object, callback.event});
  });
}

/// A callback in numbers, so that a large log's can be sorted. A hash table of them would not stay in the cache.
struct NumberedCallback {
  std::uint32_t subject = 0;
  Event event{};
  std::uint32_t side = 0;
  std::uint32_t place = 0;  ///< Among that side's events.
  std::uint32_t reason = 0;

  auto operator<=>(const NumberedCallback&) const = default;
};

/// Gives each side an event for each callback, but only one for an object's run of Ticks.
std::vector<NumberedCallback> NumberCallbacks(const std::array<std::vector<Callback>, 2>& callbacks,
                                              std::array<ComparedSide*, 2> sides, TextTable& texts) {
  std::vector<NumberedCallback> numbered;
  numbered.reserve(callbacks[0].size() + callbacks[1].size());
  for (std::uint32_t side = 0; side < sides.size(); ++side) {
    std::vector<ComparedEvent>& events = sides[side]->events;
    std::vector<bool> has_just_ticked;
    for (const Callback& callback : callbacks[side]) {
      const std::uint32_t subject = texts.Add(callback.object);
      has_just_ticked.resize(texts.Texts().size());
      const bool ticks = callback.event == Event::Tick;
      if (ticks && has_just_ticked[subject]) continue;
      has_just_ticked[subject] = ticks;
      const auto place = static_cast<std::uint32_t>(events.size());
      numbered.push_back({subject, callback.event, side, place, texts.Add(callback.reason)});
      events.push_back({.index = callback.index, .subject = subject});
    }
  }
  return numbered;
}

/// Frames, times and nesting mean nothing across real runs, and neither does the number of Ticks. A reason counts only
/// where every such callback of the object has one, on both sides.
void KeyCallbacks(const std::array<std::vector<Callback>, 2>& callbacks, std::array<ComparedSide*, 2> sides,
                  TextTable& texts) {
  std::vector<NumberedCallback> numbered = NumberCallbacks(callbacks, sides, texts);
  std::sort(numbered.begin(), numbered.end());
  std::uint32_t keys = 0;
  for (auto first = numbered.begin(); first != numbered.end();) {
    const auto last = std::find_if(first, numbered.end(), [&](const NumberedCallback& other) {
      return other.subject != first->subject || other.event != first->event;
    });
    const bool has_reasons = std::all_of(first, last, [](const auto& callback) { return callback.reason != 0; });
    std::map<std::uint32_t, std::uint32_t> key_of_reason;
    std::array<std::size_t, 2> times{};
    for (; first != last; ++first) {
      const auto [key, is_new] = key_of_reason.try_emplace(has_reasons ? first->reason : 0, keys);
      if (is_new) ++keys;
      ComparedEvent& event = sides[first->side]->events[first->place];
      event.key = key->second;
      event.phase = NumberFor(texts, {ToString(first->event), std::to_string(++times[first->side])});
    }
  }
}

std::vector<std::string> ObjectsMissingFrom(const std::vector<Callback>& others,
                                            const std::vector<Callback>& callbacks) {
  std::unordered_set<std::string> seen;
  for (const Callback& other : others) seen.insert(other.object);
  std::vector<std::string> missing;
  for (const Callback& callback : callbacks) {
    if (seen.insert(callback.object).second) missing.push_back(callback.object);
  }
  return missing;
}

/// What a log does not show may still have run, so the run keeps only the callbacks that the log has for each name.
void KeepWhatTheLogHolds(const std::vector<Callback>& logged, std::vector<Callback>& run, Comparison& comparison) {
  CallbackKinds held;
  std::set<Event> events;
  for (const Callback& callback : logged) {
    held.emplace(callback.object, callback.event);
    events.insert(callback.event);
  }
  std::vector<std::string> names;
  names.reserve(events.size());
  for (const Event event : events) names.emplace_back(ToString(event));
  comparison.notes.push_back(
      fmt::format("Only what the log holds for each name was compared: {}.", detail::Join(names, ", ")));
  if (const auto unknown = ObjectsMissingFrom(run, logged); !unknown.empty()) {
    comparison.notes.push_back(fmt::format(
        "The run has nothing like {}. Give its actors those names or classes, or choose others with --only.",
        ListNames(unknown, kNamesInANote)));
  }
  KeepOnly(held, run);
}

/// Two logs are compared by side only if both give sides.
void NameBySide(std::vector<Callback>& first, std::vector<Callback>& second) {
  const auto has_side = [](const Callback& callback) { return !callback.side.empty(); };
  if (std::none_of(first.begin(), first.end(), has_side) || std::none_of(second.begin(), second.end(), has_side))
    return;
  for (std::vector<Callback>* callbacks : {&first, &second}) {
    for (Callback& callback : *callbacks) {
      if (has_side(callback)) callback.object += fmt::format(" ({})", callback.side);
    }
  }
}

/// A run with no network is the server's. A log of a client alone is compared as it is.
void LeaveOutClients(std::vector<Callback>& logged, Comparison& comparison) {
  const auto is_on_client = [](const Callback& callback) { return callback.side.starts_with("Client"); };
  if (std::all_of(logged.begin(), logged.end(), is_on_client)) return;
  comparison.LeaveOut(std::erase_if(logged, is_on_client), "callback", "on clients, since the run has no network");
}

/// The names of `log` are the common language.
void KeyAgainstLog(ComparedSide& log, ComparedSide& other, ObjectFilter filter, Comparison& comparison) {
  const LogNames names(log.trace, other.trace, other.is_log);
  std::vector<Callback> logged = ListCallbacks(log.trace, nullptr);
  std::vector<Callback> others = ListCallbacks(other.trace, &names);
  if (!filter.IsEmpty()) {
    CallbackKinds chosen;
    Choose(logged, log.trace, filter, chosen);
    Choose(others, other.trace, filter, chosen);
    KeepOnly(chosen, logged);
    KeepOnly(chosen, others);
  }
  if (other.is_log) {
    NameBySide(logged, others);
  } else {
    if (HasMachines(other.trace)) {
      for (Callback& callback : logged) callback.side = MachineNamed(callback.side);
      NameBySide(logged, others);
    } else {
      LeaveOutClients(logged, comparison);
    }
    // This is asked of a default object, which a line that names only the class does not show.
    const auto asks = [](const Callback& callback) { return callback.event == Event::ShouldCreateSubsystem; };
    if (std::none_of(others.begin(), others.end(), asks)) {
      comparison.LeaveOut(std::erase_if(logged, asks), "call", "of ShouldCreateSubsystem, which a default object gets");
    }
    KeepWhatTheLogHolds(logged, others, comparison);
  }
  if (!names.GetGuesses().empty()) {
    comparison.notes.push_back(fmt::format("Matched by class: {}.", ListNames(names.GetGuesses(), kNamesInANote)));
  }
  KeyCallbacks({std::move(logged), std::move(others)}, {&log, &other}, comparison.texts);
}

}  // namespace

std::vector<bool> FindEnclosed(const StoredTrace& trace,
                               bool (*test)(const TraceEvent& event, std::optional<Event> parent)) {
  struct Open {
    Event event{};
    std::uint32_t depth = 0;
    bool is_found = false;
  };
  std::vector<Open> open;
  std::vector<bool> found;
  for (std::size_t index = 0; index < trace.Size(); ++index) {
    const TraceEvent event = trace.At(index);
    while (!open.empty() && open.back().depth >= event.depth) open.pop_back();
    found.push_back(open.empty() ? test(event, std::nullopt) : open.back().is_found || test(event, open.back().event));
    open.push_back({event.event, event.depth, found.back()});
  }
  return found;
}

Comparison::Comparison(const DiffSide& first, const DiffSide& second, const DiffOptions& options) {
  sides[0].is_log = IsLog(first.trace);
  sides[1].is_log = IsLog(second.trace);
  // A log may know an object by another name, so there the filter waits until the names have been matched.
  const SelectionOptions selection{.only = HasLog() ? std::vector<std::string>() : options.only,
                                   .default_objects = options.all};
  RequireEachGlobToMatch(first, second, options.only);
  const std::size_t ignored = SelectEvents(first, ChooseMachine(first, second), selection, options.ignored, sides[0]) +
                              SelectEvents(second, ChooseMachine(second, first), selection, options.ignored, sides[1]);
  LeaveOut(ignored, "event", "that --ignore names");

  if (!HasLog() && first.machine != second.machine) {
    KeyMachines(*this, options.all);
  } else if (!HasLog()) {
    for (ComparedSide& side : sides) KeyRun(side, texts);
  } else {
    // Of two logs, the one with fewer names may be the one that names only classes.
    const bool second_leads = !sides[0].is_log || (sides[1].is_log && sides[1].trace.FindFirstCallbacks().size() <
                                                                          sides[0].trace.FindFirstCallbacks().size());
    KeyAgainstLog(sides[second_leads ? 1 : 0], sides[second_leads ? 0 : 1], ObjectFilter(options.only), *this);
  }

  if (sides[0].events.empty() && sides[1].events.empty()) {
    const bool is_narrowed = !options.only.empty() || ignored != 0;
    throw InputError({}, fmt::format("neither side has an event to compare{}",
                                     is_narrowed ? ", once --only and --ignore have left theirs out" : ""));
  }
}

void Comparison::LeaveOut(std::size_t count, std::string_view noun, std::string_view reason) {
  if (count == 0) return;
  left_out += count;
  notes.push_back(fmt::format("Not compared: {} {}.", detail::CountOf(count, noun), reason));
}

}  // namespace actorlife::report
