#include <fmt/format.h>
#include <actorlife/base/error.hpp>
#include <actorlife/base/scan.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/event_shape.hpp>
#include <actorlife/trace/pattern.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "expectations/spelling.hpp"

namespace actorlife {
namespace {

[[noreturn]] void RefusePattern(std::string_view text, std::string_view cause) {
  throw Error(fmt::format("'{}' is not a pattern: {}. The form is [Machine:][World/][Object.]Event[(detail)][@frame].",
                          detail::Printable(text), cause));
}

/// Removes a final `@frame` from `rest`. An `@` that an event name or a parenthesis follows is part of other text.
std::optional<std::uint64_t> TakeFrame(std::string_view& rest, std::string_view whole) {
  const std::size_t at = rest.find_last_of("@)./");
  if (at == std::string_view::npos || rest[at] != '@') return std::nullopt;
  const std::optional<std::uint64_t> frame = detail::scan::ToUnsigned(rest.substr(at + 1));
  if (!frame) RefusePattern(whole, "'@' must be followed by a frame number, and by nothing else");
  rest = rest.substr(0, at);
  return frame;
}

std::optional<std::string> TakeDetail(std::string_view& rest, std::string_view whole) {
  const std::size_t open = rest.find('(');
  if (open == std::string_view::npos) return std::nullopt;
  if (!rest.ends_with(')')) RefusePattern(whole, "the detail must end with ')'");
  std::string inside(rest.substr(open + 1, rest.size() - open - 2));
  rest = rest.substr(0, open);
  return inside;
}

/// Removes the text up to and including `separator` from `rest`, and returns what came before it.
std::optional<std::string> TakeQualifier(std::string_view& rest, std::size_t separator, std::string_view whole) {
  if (separator == std::string_view::npos) return std::nullopt;
  if (separator == 0) RefusePattern(whole, fmt::format("a name is missing before '{}'", rest.substr(0, 1)));
  std::string qualifier(rest.substr(0, separator));
  rest.remove_prefix(separator + 1);
  return qualifier;
}

/// Removes a leading `Machine:`. An object's name may hold a colon too, so the text must look like a machine's.
std::optional<std::string> TakeMachine(std::string_view& rest, std::string_view whole) {
  const std::size_t colon = rest.find_first_of(":./");
  if (colon == std::string_view::npos || rest[colon] != ':') return std::nullopt;
  const std::string_view name = rest.substr(0, colon);
  const std::string_view word = name.substr(0, name.find_first_of(" _0123456789"));
  if (!detail::EqualsIgnoringCase(word, detail::kServerName) && !detail::EqualsIgnoringCase(word, "Client")) {
    return std::nullopt;
  }
  const std::optional<std::uint64_t> number = detail::scan::ToUnsigned(name.substr(name.rfind(' ') + 1));
  const bool is_client = name == "Client" || (number && name == detail::ClientName(static_cast<std::size_t>(*number)));
  if (name != detail::kServerName && !is_client) {
    RefusePattern(whole, "the machines are spelt 'Server', 'Client 1', 'Client 2' and so on");
  }
  rest = detail::scan::Trim(rest.substr(colon + 1));
  return std::string(name);
}

Event ParseEventName(std::string_view name, std::string_view whole) {
  if (name.empty()) RefusePattern(whole, "the event is missing");
  if (name.find('*') != std::string_view::npos) RefusePattern(whole, "'*' may stand only in the object");
  if (const std::optional<Event> event = FindEvent(name)) return *event;
  throw Error(fmt::format("There is no event called '{}'.{}", detail::Printable(name), SuggestEvent(name)));
}

/// A slip of the pen in a detail would let `never` pass whatever happened.
void RefuseMisspeltDetail(Event event, std::string_view text) {
  const std::span<const std::string_view> usual = detail::FixedDetailsOf(event);
  if (std::find(usual.begin(), usual.end(), text) != usual.end()) return;
  const std::string suggestion = detail::DidYouMean(text, usual);
  if (suggestion.empty()) return;
  throw Error(fmt::format("{} never has the detail '{}'.{}", ToString(event), detail::Printable(text), suggestion));
}

}  // namespace

bool ObjectGlob::Matches(std::string_view name) const {
  std::string_view glob = text_;
  while (true) {
    const std::size_t glob_dot = glob.find('.');
    const std::size_t name_dot = name.find('.');
    if (!detail::MatchesWildcards(glob.substr(0, glob_dot), name.substr(0, name_dot))) return false;
    if (glob_dot == std::string_view::npos || name_dot == std::string_view::npos) return glob_dot == name_dot;
    glob.remove_prefix(glob_dot + 1);
    name.remove_prefix(name_dot + 1);
  }
}

bool ObjectGlob::PassesOver(const TraceEvent& event) const {
  return IsAboutDefaultObject(event) && !NamesDefaultObjects();
}

bool ObjectGlob::Matches(const TraceEvent& event) const {
  return !PassesOver(event) && (Matches(event.object) || (!event.label.empty() && Matches(event.label)));
}

Pattern::Pattern(std::string_view text) : text_(text) {
  std::string_view rest = text;
  frame_ = TakeFrame(rest, text);
  detail_ = TakeDetail(rest, text);
  machine_ = TakeMachine(rest, text);
  world_ = TakeQualifier(rest, rest.find('/'), text);
  if (std::optional<std::string> object = TakeQualifier(rest, rest.rfind('.'), text)) {
    object_.emplace(std::move(*object));
  }
  event_ = ParseEventName(rest, text);
  if (!detail_) return;
  RefuseMisspeltDetail(event_, *detail_);
  if (detail::TraitsOf(event_).detail == detail::Detail::Code) {
    const Event traced = detail::EventOf(SeverityOf(ParseFindingCode(*detail_)));
    names_other_severity_ = std::exchange(event_, traced) != traced;
  }
}

bool HasSubject(Event event) {
  return detail::TraitsOf(event).detail == detail::Detail::Class || DetailNamesSubject(event);
}

bool DetailNamesSubject(Event event) { return detail::TraitsOf(event).detail == detail::Detail::Subject; }

bool Pattern::Matches(const TraceEvent& event, const TraceEvent* subject) const {
  if (event.event != event_) return false;
  if (frame_ && event.frame != *frame_) return false;
  if (machine_ && event.side != *machine_) return false;
  if (world_ && event.world != *world_) return false;
  const bool has_label = subject != nullptr && DetailNamesSubject(event_) && !subject->label.empty();
  if (detail_ && event.detail != *detail_ && !(has_label && subject->label == *detail_)) return false;
  if (MatchesObjectOf(event)) return true;
  if (!object_) return false;
  return subject != nullptr ? object_->Matches(*subject) : DetailNamesSubject(event_) && object_->Matches(event.detail);
}

bool Pattern::MatchesObjectOf(const TraceEvent& event) const {
  return object_ ? object_->Matches(event) : !IsAboutDefaultObject(event);
}

std::string SuggestEvent(std::string_view word) {
  std::vector<std::string_view> names;
  for (const EventInfo& info : AllEvents()) names.push_back(info.name);
  return detail::DidYouMean(word, names);
}

FindingCode ParseFindingCode(std::string_view text) {
  if (const std::optional<FindingCode> code = FindFindingCode(text)) return *code;
  throw Error(fmt::format("There is no diagnostic or warning called '{}'.{}", detail::Printable(text),
                          detail::DidYouMean(text, detail::AllFindingCodeNames())));
}

}  // namespace actorlife
