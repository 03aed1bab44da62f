#include <actorlife/base/text.hpp>
#include <actorlife/trace/trace.hpp>

#include <array>
#include <ostream>

namespace actorlife {
namespace {

constexpr std::array<std::string_view, 4> kKindNames = {"object", "actor", "component", "engine"};

}  // namespace

std::string_view ToString(ObjectKind kind) { return kKindNames.at(static_cast<std::size_t>(kind)); }

std::optional<ObjectKind> FindObjectKind(std::string_view name) {
  for (std::size_t index = 0; index < kKindNames.size(); ++index) {
    if (kKindNames[index] == name) return static_cast<ObjectKind>(index);
  }
  return std::nullopt;
}

bool IsAboutDefaultObject(const TraceEvent& event) { return event.subject == EventSubject::DefaultObject; }

TraceSink::~TraceSink() {
  while (!sources_.empty()) sources_.back()->RemoveSink(*this);
}

std::vector<detail::EventSource*>& detail::EventSource::SourcesOf(TraceSink& sink) { return sink.sources_; }

std::string detail::SpellEvent(const TraceEvent& event, std::size_t longest_detail) {
  std::string text = event.side.empty() ? "" : event.side + ':';
  if (!event.object.empty()) text += event.object + '.';
  text += ToString(event.event);
  if (!event.detail.empty()) text += '(' + Shorten(event.detail, longest_detail) + ')';
  return Printable(text);
}

std::ostream& operator<<(std::ostream& stream, const TraceEvent& event) {
  return stream << detail::SpellEvent(event) << '@' << std::to_string(event.frame);
}

}  // namespace actorlife
