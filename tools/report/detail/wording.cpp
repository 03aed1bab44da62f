#include "report/detail/wording.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

#include <array>
#include <charconv>

namespace actorlife::report {

const std::string& ShownName(const TraceEvent& event) { return event.label.empty() ? event.object : event.label; }

std::string_view OwnerOf(std::string_view name, ObjectKind kind) {
  return kind == ObjectKind::Actor || kind == ObjectKind::Engine ? name : name.substr(0, name.find('.'));
}

bool HasFreeText(Event event) { return event == Event::Print || event == Event::UnknownClasses; }

bool IsFinding(Event event) { return event == Event::Diagnostic || event == Event::Warning; }

std::string SpellEvent(const TraceEvent& event) {
  if (event.detail.empty() || HasFreeText(event.event)) return std::string(ToString(event.event));
  return fmt::format("{}({})", ToString(event.event), event.detail);
}

std::string FormatSeconds(double seconds) {
  std::array<char, 24> digits{};
  const auto written =
      std::to_chars(digits.data(), digits.data() + digits.size(), seconds, std::chars_format::fixed, 3);
  return written.ec == std::errc() ? std::string(digits.data(), written.ptr) : detail::FormatReal(seconds);
}

std::string ListNames(std::span<const std::string> names, std::size_t most) {
  if (names.size() <= most) return detail::Join(names, ", ");
  const std::size_t named = most - 1;
  return fmt::format("{} and {} more", detail::Join(names.first(named), ", "), names.size() - named);
}

}  // namespace actorlife::report
