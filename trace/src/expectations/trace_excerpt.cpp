#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/trace_excerpt.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace actorlife::detail {
namespace {

/// The events to show, by index, each with its note if it is marked.
using ExcerptRows = std::map<std::size_t, std::string>;

bool IsWorthShowingNear(const TraceEvent& event, const TraceEvent& marked) {
  return GetInfo(event.event).category != EventCategory::State &&
         (!IsAboutDefaultObject(event) || IsAboutDefaultObject(marked));
}

void AddNeighbours(std::span<const TraceEvent> trace, std::size_t index, ExcerptRows& rows) {
  constexpr int kNeighbours = 2;
  const auto add = [&](std::size_t other) {
    if (!IsWorthShowingNear(trace[other], trace[index])) return 0;
    rows.try_emplace(other);
    return 1;
  };
  int before = 0;
  for (std::size_t other = index; other > 0 && before < kNeighbours; --other) before += add(other - 1);
  int after = 0;
  for (std::size_t other = index + 1; other < trace.size() && after < kNeighbours; ++other) after += add(other);
}

bool SkipsEvents(std::span<const TraceEvent> trace, std::size_t from, std::size_t to) {
  const std::span<const TraceEvent> between = trace.subspan(from + 1, to - from - 1);
  return std::any_of(between.begin(), between.end(),
                     [&](const TraceEvent& event) { return IsWorthShowingNear(event, trace[from]); });
}

}  // namespace

std::string Spell(const TraceEvent& event) {
  constexpr std::size_t kLongestDetail = 100;
  return SpellEvent(event, kLongestDetail);
}

std::string Excerpt(std::span<const TraceEvent> trace, std::vector<TraceMark> marks) {
  constexpr std::uint32_t kDeepestIndent = 12;
  ExcerptRows rows;
  for (TraceMark& mark : marks) {
    AddNeighbours(trace, mark.index, rows);
    std::string& note = rows[mark.index];
    note = note.empty() ? std::move(mark.note) : fmt::format("{}; {}", note, mark.note);
  }

  std::uint32_t shallowest = UINT32_MAX;
  std::size_t frame_width = 0;
  for (const auto& [index, note] : rows) {
    shallowest = std::min(shallowest, trace[index].depth);
    frame_width = std::max(frame_width, std::to_string(trace[index].frame).size());
  }

  std::string text;
  std::size_t previous = 0;
  for (const auto& [index, note] : rows) {
    if (!text.empty() && SkipsEvents(trace, previous, index)) text += "\n    ...";
    const TraceEvent& event = trace[index];
    const std::string frame = std::to_string(event.frame);
    const std::size_t indent = 1 + std::min(event.depth - shallowest, kDeepestIndent);
    text += fmt::format("\n  {} frame {:>{}}", note.empty() ? ' ' : '>', frame, frame_width);
    text.append(2 * indent, ' ').append(Spell(event));
    if (!note.empty()) text += "   <-- " + note;
    previous = index;
  }
  return text;
}

}  // namespace actorlife::detail
