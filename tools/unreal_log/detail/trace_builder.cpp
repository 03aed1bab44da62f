#include "unreal_log/detail/trace_builder.hpp"

#include <fmt/format.h>
#include <actorlife/trace/event_traits.hpp>

#include <utility>

#include "unreal_log/detail/names.hpp"

namespace actorlife::unreal_log {
namespace {

constexpr std::size_t kDeepestNesting = 64;
constexpr std::size_t kMostHeldBack = 10'000;

/// A line without its tags and numbers, which change from one call to the next.
std::string WordingOf(std::string_view text) {
  std::string wording;
  bool in_tag = false;
  for (const char c : text) {
    in_tag = c == '[' || (in_tag && c != ']');
    if (!in_tag && scan::IsWordCharacter(c) && !scan::IsDigit(c)) wording += c;
  }
  return wording;
}

/// Tells apart the places in the code that print, as far as the line can.
std::uint64_t PlaceOf(const PrintedCall& call, std::string_view text, bool frame_is_known) {
  const std::uint64_t place =
      Fingerprint(call.class_name) + call.source_line.value_or(0) * 3 + static_cast<unsigned>(call.edge);
  // Numbers that differ may only mean another instance of a class, or another Tick.
  const bool ticks = call.event == Event::Tick;
  if ((ticks && !frame_is_known) || (call.source_line && (ticks || call.object.empty()))) return place;
  return frame_is_known && !ticks && !call.object.empty() ? Fingerprint(text, place)
                                                          : Fingerprint(WordingOf(text), place);
}

/// Whether an object that has the `later` callback must have returned from the `earlier` one.
bool ComesAfterReturn(Event later, Event earlier) {
  using enum Event;
  if (later == earlier) return false;
  return later == PreInitializeComponents || later == PostInitializeComponents || later == BeginPlay || later == Tick ||
         (later == EndPlay && earlier == BeginPlay);
}

/// Components often print their actor's name, as in "[Door_2] UHinge::BeginPlay", and are other objects all the same.
bool NamesOwnerOfComponent(const PrintedCall& call) {
  if (call.naming == Naming::Path || detail::TraitsOf(call.event).stage == detail::Stage::Game) return false;
  if (call.object.empty() || !LooksLikeClass(call.class_name) || call.class_name.front() != 'U') return false;
  return call.object.find('.') == std::string_view::npos && !call.object.starts_with(call.class_name.substr(1));
}

std::string NameOf(const PrintedCall& call) {
  if (NamesOwnerOfComponent(call)) return fmt::format("{}.{}", call.object, call.class_name);
  return std::string(call.object.empty() ? call.class_name : call.object);
}

/// What makes two lines be about the same object.
std::uint64_t IdentityOf(const PrintedCall& call, const LoggedWorld& world) {
  const std::uint64_t side = call.side && call.side->is_client ? call.side->client_number.value_or(0) + 1 : 0;
  return Fingerprint(NameOf(call), ~Fingerprint(call.world, (world.serial << 40U) ^ (side << 20U)));
}

/// Remembers `text`, and says whether it differs from the last that was not empty.
bool Changes(std::uint64_t& remembered, std::string_view text) {
  if (text.empty()) return false;
  const std::uint64_t before = std::exchange(remembered, Fingerprint(text));
  return before != 0 && before != remembered;
}

}  // namespace

void TraceBuilder::BeginLine(const LogLine& line, std::uint64_t number) {
  line_ = number;
  SetFrame(line.frame);
  if (!line.milliseconds) return;
  if (!first_millisecond_) first_millisecond_ = line.milliseconds;
  milliseconds_ = std::max(milliseconds_, *line.milliseconds - *first_millisecond_);
}

void TraceBuilder::Add(const WorldMarker& marker) {
  const auto send = [this](Event event, std::string_view world) {
    open_.clear();
    TraceEvent sent = NextEvent(event, world);
    sent.object = world;
    if (has_sent_) return Send(sent);
    if (held_back_.size() < kMostHeldBack) held_back_.push_back(std::move(sent));
  };
  if (const auto ended = worlds_.Follow(marker)) send(Event::EndWorld, ended->name);
  if (marker.kind != WorldMarker::Kind::BringUp) return;
  ++counts_.worlds;
  send(Event::LoadMap, marker.name);
}

void TraceBuilder::Add(const LogWarning& warning) {
  TraceEvent event = NextEvent(Event::Warning, worlds_.WorldOf({.event = Event::EndPlay}).name);
  event.object = warning.object;
  event.detail = warning.code;
  event.message = warning.cause;
  event.line = warning.line;
  Send(event);
}

bool TraceBuilder::Add(PrintedCall call, std::string_view text) {
  SetFrame(call.frame);
  const LoggedWorld& world = worlds_.WorldOf(call);
  const std::uint64_t identity = IdentityOf(call, world);
  if (call.naming == Naming::Doubtful && !subjects_.Contains(identity)) return false;
  Subject* subject = &FindSubject(identity);
  WeighName(*subject, call);
  // A tag that several classes print, with neither a number nor anything of their names, is a heading.
  if (subject->has_several_classes && !subject->is_named_after_class && !LooksLikeInstance(call.object) &&
      !call.class_name.empty()) {
    call.object = {};
    subject = &FindSubject(IdentityOf(call, world));
  }
  if (subject->kind == ObjectKind::Object) subject->kind = GuessKind(NameOf(call), call.class_name, call.event);

  const std::uint64_t function =
      call.class_name.empty() ? 0 : Fingerprint(call.side ? call.side->name : "", Fingerprint(call.class_name));
  const Callback callback(call.event, call.event == Event::OnRep ? Fingerprint(call.detail) : 0);
  const Print print{subject->id,       callback,           function, call.source_line.value_or(0),
                    Fingerprint(text), call.object.empty()};
  // Only some of a function's lines may name the instance.
  const auto is_same_call = [&print](const Print& other) {
    const bool is_same_function =
        print.function != 0 && print.function == other.function && print.by_class != other.by_class;
    return print.callback == other.callback && (print.id == other.id || is_same_function);
  };
  const auto open = std::find_if(open_.begin(), open_.end(), is_same_call);
  const bool begins = call.edge == PrintedCall::Edge::Begin;
  const bool ends = call.edge == PrintedCall::Edge::End;
  const bool goes_on = last_.id != print.id && is_same_call(last_) && (ends || print.source_line > last_.source_line);
  const bool is_new = !goes_on && !ContinuesCall(*subject, call, print, text) && (begins || open == open_.end());
  if (!goes_on) last_ = print;
  // A second "Begin" shows that the first will get no "End".
  if (is_new || ends) open_.erase(open, open_.end());
  if (!is_new) return true;
  SendCall(call, *subject, world);
  if (begins && open_.size() < kDeepestNesting) open_.push_back(print);
  return true;
}

void TraceBuilder::SetFrame(std::optional<std::uint64_t> frame) {
  if (!frame || frame == frame_) return;
  frame_ = frame;
  ++frames_seen_;
  open_.clear();
  last_ = {};
}

TraceBuilder::Subject& TraceBuilder::FindSubject(std::uint64_t identity) {
  Subject& subject = subjects_[identity];
  if (subject.id == 0) {
    subject.id = may_be_shared_.size();
    may_be_shared_.push_back(false);
  }
  return subject;
}

/// `[Gate] AGate::BeginPlay` and `[Combat] AGate::BeginPlay` have one shape, so only the name's other lines can tell
/// whether it stands for one object. New evidence applies to its earlier calls too.
void TraceBuilder::WeighName(Subject& subject, const PrintedCall& call) {
  if (call.naming < Naming::Bare) subject.is_more_than_a_word = true;
  if (Changes(subject.last_rival, call.rival) || call.naming == Naming::Disputed) subject.is_disputed = true;
  const bool is_component = call.ticks_a_component ||
                            GuessKind({}, call.class_name, call.event) == ObjectKind::Component ||
                            call.object.ends_with("Component") || call.object.starts_with("BPC_");
  // A component's name is unique only within its actor.
  const bool lacks_owner = is_component && !LooksLikeInstance(call.object) && !scan::Contains(call.object, ".");
  if (lacks_owner && call.naming > Naming::Given) subject.is_disputed = true;
  if (call.naming == Naming::Likely && !is_component) {
    if (Changes(subject.last_class, call.class_name)) subject.has_several_classes = true;
    if (IsNamedAfter(call.object, call.class_name)) subject.is_named_after_class = true;
  }
  // `Gate_2` is how the engine names an AGate, so the other classes that print it are that one's relatives.
  const bool is_shared = subject.is_disputed || (subject.has_several_classes &&
                                                 !(subject.is_named_after_class && LooksLikeInstance(call.object)));
  if (is_shared && !may_be_shared_[subject.id]) counts_.by_shared_name.Add(line_, subject.checked_calls);
  if (!is_shared && may_be_shared_[subject.id]) counts_.by_shared_name.count -= subject.checked_calls;
  may_be_shared_[subject.id] = is_shared;
}

/// One call can print several lines, before and after `Super::` or from each class of its hierarchy. So a line
/// continues a call that may still be running, unless it comes from the place that printed that call's first line.
bool TraceBuilder::ContinuesCall(Subject& subject, const PrintedCall& call, const Print& print, std::string_view text) {
  if (std::exchange(subject.frames_seen, frames_seen_) != frames_seen_) subject.calls.clear();
  // An instance's call may enclose other objects' lines, but a class's next line may be from another instance.
  const bool is_neighbour = last_.id == print.id && last_.callback == print.callback;
  std::erase_if(subject.calls, [&](const RecentCall& earlier) {
    if (!print.by_class) return ComesAfterReturn(call.event, earlier.callback.first);
    return earlier.callback == print.callback && !is_neighbour && call.edge != PrintedCall::Edge::End;
  });
  const std::uint64_t place = PlaceOf(call, text, frame_.has_value());
  const auto earlier = std::find_if(subject.calls.begin(), subject.calls.end(),
                                    [&](const RecentCall& recent) { return recent.callback == print.callback; });
  if (earlier == subject.calls.end()) {
    subject.calls.push_back({print.callback, place, print.text});
    return false;
  }
  const bool is_from_same_line =
      is_neighbour && print.source_line == last_.source_line && call.edge == PrintedCall::Edge::None;
  const bool has_left_first_print = std::exchange(earlier->has_moved_on, earlier->first_print != place);
  if (earlier->first_print == place) {
    // A loop prints other values from one place. Another instance would print the first line again.
    const bool is_loop = print.by_class && is_from_same_line && !has_left_first_print && call.event != Event::Tick &&
                         print.text != earlier->first_text && print.text != last_.text;
    if (is_loop) counts_.looped.Add(line_);
    if (!is_loop) earlier->first_text = print.text;
    return is_loop;
  }
  const bool by_wording = call.source_line ? is_from_same_line : !frame_ && call.class_name.empty();
  if (by_wording && call.event == Event::BeginPlay) counts_.merged.Add(line_);
  return true;
}

TraceEvent TraceBuilder::NextEvent(Event event, std::string_view world) {
  return {.seq = seq_++,
          .frame = frame_.value_or(0),
          .time = static_cast<double>(milliseconds_) / 1000,
          .depth = static_cast<std::uint32_t>(open_.size()),
          .event = event,
          .world = std::string(world),
          .line = line_};
}

void TraceBuilder::Send(TraceEvent& event) {
  has_sent_ = true;
  for (TraceEvent& held : std::exchange(held_back_, {})) Send(held);
  facts_.Complete(event);
  sink_->OnEvent(event);
}

void TraceBuilder::SendCall(const PrintedCall& call, Subject& subject, const LoggedWorld& world) {
  TraceEvent event = NextEvent(call.event, call.world.empty() ? world.name : call.world);
  event.kind = subject.kind;
  event.object = NameOf(call);
  event.class_name = call.class_name.empty() ? ClassOfInstance(call.object) : call.class_name;
  event.id = subject.id;
  event.life = 1;
  event.detail = call.detail;
  if (call.side) event.side = call.side->name;
  ++counts_.callbacks;
  Send(event);

  // An actor may have several components of one class, and Unreal renames whatever it collects to None.
  if (call.object.empty() || call.object.substr(0, call.object.find('.')) == "None" || NamesOwnerOfComponent(call)) {
    counts_.by_class.Add(line_);
  } else if (!subject.is_more_than_a_word) {
    counts_.by_bare_word.Add(line_);
  } else if (worlds_.IsAmbiguous(call, world)) {
    counts_.on_unknown_side.Add(line_);
  } else {
    ++subject.checked_calls;
    if (may_be_shared_[subject.id]) counts_.by_shared_name.Add(line_);
    checker_->OnEvent(event);
  }
}

}  // namespace actorlife::unreal_log
