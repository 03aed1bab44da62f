#include "unreal_log/detail/user_pattern.hpp"

#include <fmt/format.h>
#include <re2/re2.h>
#include <actorlife/base/error.hpp>

#include "unreal_log/detail/call_marks.hpp"
#include "unreal_log/detail/names.hpp"

namespace actorlife::unreal_log {
namespace {

enum Group : std::uint8_t { EventGroup, ObjectGroup, ClassGroup, DetailGroup, WorldGroup, FrameGroup };
constexpr std::array<std::string_view, 6> kGroupNames = {"event", "object", "class", "detail", "world", "frame"};

std::string_view UsualNameOfGroup(std::string_view name) {
  if (name == "callback") return "event";
  if (name == "actor" || name == "name") return "object";
  return name == "reason" ? "detail" : name;
}

[[noreturn]] void RefusePattern(std::string_view expression, std::string_view cause) {
  throw InputError({}, fmt::format("--pattern '{}': {} For example: {}", detail::Printable(expression),
                                   detail::Printable(cause), kExamplePattern));
}

/// Rewrites `(?<name>`, which most other engines use, as the `(?P<name>` that every version of RE2 knows.
std::string WithPythonGroups(std::string_view expression) {
  std::string rewritten;
  while (!expression.empty()) {
    const bool looks_behind = expression.starts_with("(?<=") || expression.starts_with("(?<!");
    if (!looks_behind && scan::TakePrefix(expression, "(?<")) rewritten += "(?P<";
    const std::string_view next = expression.substr(0, expression.starts_with('\\') ? 2 : 1);
    rewritten += next;
    expression.remove_prefix(next.size());
  }
  return rewritten;
}

}  // namespace

UserPattern::UserPattern(std::string_view expression)
    : expression_(std::make_shared<RE2>(WithPythonGroups(expression), RE2::Quiet)), group_numbers_(kGroupNames.size()) {
  if (!expression_->ok()) RefusePattern(expression, expression_->error() + ". The syntax is RE2's.");
  for (const auto& [name, number] : expression_->NamedCapturingGroups()) {
    const auto* known = std::find(kGroupNames.begin(), kGroupNames.end(), UsualNameOfGroup(name));
    if (known == kGroupNames.end()) {
      RefusePattern(expression,
                    fmt::format("unknown group '{}'; the groups are event, object, class, detail, world and frame.{}",
                                name, detail::DidYouMean(name, kGroupNames)));
    }
    group_numbers_[known - kGroupNames.begin()] = number;
  }
  if (group_numbers_[EventGroup] == 0) RefusePattern(expression, "there is no group named 'event', for the callback.");
  if (group_numbers_[ObjectGroup] == 0 && group_numbers_[ClassGroup] == 0) {
    RefusePattern(expression, "there is no group named 'object' or 'class', for whose callback it is.");
  }
}

std::optional<UserPattern::Match> UserPattern::Search(std::string_view text, const LogLine& line) const {
  std::vector<re2::StringPiece> caught(1 + *std::max_element(group_numbers_.begin(), group_numbers_.end()));
  const auto search = [&](std::string_view within) {
    return expression_->Match({within.data(), within.size()}, 0, within.size(), RE2::UNANCHORED, caught.data(),
                              static_cast<int>(caught.size()));
  };
  // Lines are searched without trailing spaces, which would otherwise defeat `$`.
  text = text.substr(0, text.find_last_not_of(" \t") + 1);
  if (!search(text) && !search(line.body) && !search(line.message)) return std::nullopt;
  const auto group = [&](Group which) -> std::string_view {
    if (group_numbers_[which] == 0) return {};
    const re2::StringPiece& piece = caught[group_numbers_[which]];
    return scan::Trim({piece.data(), piece.size()});
  };

  Match match{group(EventGroup), std::nullopt};
  const auto event = FindCallback(match.event_text);
  if (!event) return match;
  PrintedCall call{.event = *event,
                   .object = group(ObjectGroup),
                   .class_name = group(ClassGroup),
                   .detail = ValueOfOnRep(match.event_text),
                   .world = group(WorldGroup),
                   .frame = scan::ToUnsigned(group(FrameGroup)),
                   .naming = Naming::Given};
  const std::string_view tail(match.event_text.data() + match.event_text.size(), text.data() + text.size());
  if (tail.starts_with("::<lambda") || (call.object.empty() && call.class_name.empty())) return std::nullopt;
  CompleteCall(line.message, tail, call);
  if (!group(DetailGroup).empty()) call.detail = scan::AfterLast(group(DetailGroup), ":");
  match.call = call;
  return match;
}

}  // namespace actorlife::unreal_log
