#include "report/diff.hpp"

#include "report/detail/comparison.hpp"
#include "report/detail/event_table.hpp"
#include "report/detail/order_changes.hpp"
#include "report/detail/wording.hpp"

#include <fmt/format.h>
#include <actorlife/base/alignment.hpp>
#include <actorlife/base/output.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/event_traits.hpp>

#include <algorithm>
#include <map>

namespace actorlife::report {
namespace {

using detail::CountOf;
using detail::Match;

constexpr std::array<std::string_view, 2> kSigns = {"-", "+"};
constexpr std::array<Style, 2> kSideStyles = {Style::Red, Style::Green};
constexpr std::size_t kProseWidth = 100;

/// A stretch of one side's events.
struct Stretch {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// What each side has between two matches.
using Gap = std::array<Stretch, 2>;

std::vector<std::uint32_t> KeysOf(const ComparedSide& side) {
  std::vector<std::uint32_t> keys;
  keys.reserve(side.events.size());
  for (const ComparedEvent& event : side.events) keys.push_back(event.key);
  return keys;
}

std::vector<Gap> FindGaps(const Comparison& comparison) {
  const auto& [first, second] = comparison.sides;
  std::vector<Match> matches = detail::Align(KeysOf(first), KeysOf(second));
  matches.push_back({first.events.size(), second.events.size()});
  std::vector<Gap> gaps;
  Match next;
  for (const Match& match : matches) {
    if (match.first != next.first || match.second != next.second) {
      gaps.push_back({{{next.first, match.first}, {next.second, match.second}}});
    }
    next = {match.first + 1, match.second + 1};
  }
  return gaps;
}

/// The events that a pool may change (rule P4): building, recycling, collecting and warnings.
bool DependsOnPooling(const TraceEvent& event) {
  using detail::Stage;
  using enum Event;
  constexpr std::array kEvents = {PendingKill, Prewarm, CollectGarbage, Mark, PurgeSlice, Warning};
  const Stage stage = detail::TraitsOf(event.event).stage;
  return stage == Stage::Construction || stage == Stage::Collection || stage == Stage::Pool ||
         std::find(kEvents.begin(), kEvents.end(), event.event) != kEvents.end();
}

bool DiffersOnlyByPooling(const Comparison& comparison) {
  std::array<std::vector<std::uint32_t>, 2> gameplay;
  bool uses_a_pool = false;
  for (std::size_t which = 0; which < gameplay.size(); ++which) {
    const ComparedSide& side = comparison.sides[which];
    const std::vector<bool> collected = FindEnclosed(side.trace, detail::IsCollectorsCall);
    for (const ComparedEvent& compared : side.events) {
      const TraceEvent event = side.trace.At(compared.index);
      uses_a_pool |= event.event == Event::Recycle || event.event == Event::Reuse || event.event == Event::Prewarm;
      if (!DependsOnPooling(event) && !collected[compared.index]) gameplay[which].push_back(compared.key);
    }
  }
  return uses_a_pool && gameplay[0] == gameplay[1];
}

class DiffPrinter {
 public:
  DiffPrinter(const Comparison& comparison, std::ostream& stream, const DiffOptions& options)
      : comparison_(&comparison),
        stream_(&stream),
        colour_(options.colour),
        all_(options.all),
        table_(stream, colour_) {}

  void Print(const std::vector<Gap>& gaps, const std::vector<OrderChange>& changes) {
    for (std::size_t which = 0; which < kSigns.size(); ++which) SayOfSide(which, "", Side(which).name);
    if (gaps.empty() && changes.empty()) {
      const std::string rest =
          comparison_->left_out == 0 ? "" : fmt::format(", and {} left out", comparison_->left_out);
      Say(fmt::format("\nThe runs are the same: {} compared{}.", CountOf(Side(0).events.size(), "event"), rest),
          Style::Bold);
    } else if (comparison_->is_by_object) {
      Say(gaps.empty() ? "\nEach object gets the same on both machines."
                       : "\nObject by object, the machines differ here.\n",
          Style::Bold);
      if (!gaps.empty()) PrintGaps(gaps);
      PrintOrderChanges(changes);
    } else {
      Say(fmt::format("\nThe runs part at {}.\n", DescribePlace(gaps.front())), Style::Bold);
      PrintGaps(gaps);
      PrintSurplus();
      PrintOrderChanges(changes);
    }
    PrintNotes(!gaps.empty(), !changes.empty());
    detail::FlushOrThrow(*stream_);
  }

 private:
  [[nodiscard]] const ComparedSide& Side(std::size_t which) const { return comparison_->sides.at(which); }

  [[nodiscard]] TraceEvent EventAt(std::size_t which, std::size_t place) const {
    TraceEvent event = Side(which).trace.At(Side(which).events[place].index);
    if (comparison_->is_by_object) event.depth = 0;
    return event;
  }

  [[nodiscard]] std::size_t Most(std::size_t usually) const { return all_ ? SIZE_MAX : usually; }

  void Say(std::string_view line, Style style = Style::Plain) {
    detail::WriteOrThrow(*stream_, Styled(line, style, colour_) + '\n');
  }

  void SayOfSide(std::size_t which, std::string_view indent, std::string_view text) {
    Say(fmt::format("{}{} {}", indent, kSigns.at(which), text), kSideStyles.at(which));
  }

  [[nodiscard]] std::string DescribePlace(const Gap& gap) const {
    std::vector<std::string> lines;
    std::uint64_t frame = UINT64_MAX;
    for (std::size_t which = 0; which < gap.size(); ++which) {
      if (gap[which].begin == Side(which).events.size()) continue;
      const TraceEvent event = EventAt(which, gap[which].begin);
      if (event.line != 0) lines.push_back(fmt::format("{}:{}", Side(which).name, event.line));
      frame = std::min(frame, event.frame);
    }
    const std::string place = lines.empty() ? "frame " + std::to_string(frame) : detail::Join(lines, " and ");
    return fmt::format("{}, after {} in common", place, CountOf(gap[0].begin, "event"));
  }

  void PrintGaps(const std::vector<Gap>& gaps) {
    const std::size_t shown = std::min(gaps.size(), Most(12));
    std::size_t next = 0;
    for (std::size_t number = 0; number < shown; ++number) {
      AddCommonRows({next, gaps[number][0].begin}, number != 0, true);
      for (std::size_t which = 0; which < kSigns.size(); ++which) AddRowsOfSide(which, gaps[number][which]);
      next = gaps[number][0].end;
    }
    if (shown == gaps.size()) {
      AddCommonRows({next, Side(0).events.size()}, true, false);
    } else {
      AddRemark(fmt::format("{}; --all shows every one", CountOf(gaps.size() - shown, "more difference")));
    }
    table_.Flush();
  }

  void AddCommonRows(Stretch stretch, bool follows_a_gap, bool precedes_a_gap) {
    constexpr std::size_t kContext = 2;
    const std::size_t head_end = std::min(stretch.begin + (follows_a_gap ? kContext : 0), stretch.end);
    std::size_t tail = stretch.end - std::min(precedes_a_gap ? kContext : 0, stretch.end - head_end);
    if (tail == head_end + 1) tail = head_end;  // A remark would take as much room as the event.
    for (std::size_t place = stretch.begin; place < head_end; ++place) table_.Add(MakeRow(EventAt(0, place)));
    if (tail != head_end) AddRemark(CountOf(tail - head_end, "event") + " in common");
    for (std::size_t place = tail; place < stretch.end; ++place) table_.Add(MakeRow(EventAt(0, place)));
  }

  void AddRowsOfSide(std::size_t which, Stretch stretch) {
    const std::size_t length = stretch.end - stretch.begin;
    const std::size_t shown = length <= Most(10) ? length : 8;
    for (std::size_t place = stretch.begin; place < stretch.begin + shown; ++place) {
      EventRow row = MakeRow(EventAt(which, place));
      row.cells[EventRow::Sign].text = kSigns.at(which);
      for (Cell& cell : row.cells) cell.style = kSideStyles.at(which);
      table_.Add(std::move(row));
    }
    if (shown != length) AddRemark(CountOf(length - shown, "more event"), kSigns.at(which));
  }

  void AddRemark(std::string_view text, std::string_view sign = "") {
    EventRow row;
    row.cells[EventRow::Sign] = {std::string(sign), Style::Faint};
    row.cells[EventRow::Call] = {fmt::format("... {}", text), Style::Faint};
    row.overflows = EventRow::Call;
    table_.Add(std::move(row));
  }

  /// Counts what the other side has nowhere, as opposed to elsewhere.
  void PrintSurplus() {
    std::size_t keys = 0;
    for (const ComparedSide& side : comparison_->sides) {
      for (const ComparedEvent& event : side.events) keys = std::max<std::size_t>(keys, event.key + 1);
    }
    for (std::size_t which = 0; which < kSigns.size(); ++which) {
      std::vector<std::size_t> available(keys);
      for (const ComparedEvent& event : Side(1 - which).events) ++available[event.key];
      std::map<Event, std::size_t> counts;
      std::size_t in_editor_world = 0;
      for (const ComparedEvent& event : Side(which).events) {
        if (available[event.key] != 0) {
          --available[event.key];
        } else {
          ++(event.in_editor_world ? in_editor_world : counts[Side(which).trace.At(event.index).event]);
        }
      }
      std::vector<std::string> parts;
      if (in_editor_world != 0) parts.push_back(CountOf(in_editor_world, "event") + " of the editor's world");
      for (const auto& [event, count] : counts) parts.push_back(fmt::format("{} {}", count, ToString(event)));
      if (parts.empty()) continue;
      Say(fmt::format("\nOnly in {}:", Side(which).name), Style::Bold);
      for (const std::string& part : parts) SayOfSide(which, "  ", part);
    }
  }

  void PrintOrderChanges(const std::vector<OrderChange>& changes) {
    if (changes.empty()) return;
    Say("\nActors that changed order:", Style::Bold);
    const std::size_t shown = std::min(changes.size(), Most(10));
    for (const OrderChange& change : std::span(changes).first(shown)) {
      Say("  in " + detail::Join(change.callbacks, ", "));
      for (std::size_t which = 0; which < kSigns.size(); ++which) {
        SayOfSide(which, "    ", ListNames(change.orders.at(which), Most(10)));
      }
    }
    if (shown != changes.size()) Say(fmt::format("  ... and {} more", changes.size() - shown), Style::Faint);
  }

  void PrintNotes(bool differ, bool order_changed) {
    std::vector<std::string> notes = comparison_->notes;
    if (!comparison_->HasLog() && Side(0).plays_in_editor != Side(1).plays_in_editor) {
      notes.emplace_back(
          "Loading and Play in Editor share one actor order here, which real Unreal does not promise: a packaged game "
          "may take its actors in another order than the editor does. `actorlife explore` tries other orders.");
    } else if (order_changed) {
      notes.emplace_back("Unreal promises no order between actors. `actorlife explore` finds code that counts on one.");
    }
    if (differ && !comparison_->HasLog() && DiffersOnlyByPooling(*comparison_)) {
      notes.emplace_back(
          "Gameplay is the same. The runs differ only in how objects are built, recycled and freed (rule P4).");
    }
    for (const std::string& note : notes) {
      Say("");
      for (const std::string& line : WrapText(note, kProseWidth)) Say(line);
    }
  }

  const Comparison* comparison_;
  std::ostream* stream_;
  bool colour_;
  bool all_;
  EventTable table_;
};

}  // namespace

bool WriteDiff(const DiffSide& first, const DiffSide& second, std::ostream& stream, const DiffOptions& options) {
  const Comparison comparison(first, second, options);
  const std::vector<Gap> gaps = FindGaps(comparison);
  const std::vector<OrderChange> changes = FindOrderChanges(comparison);
  DiffPrinter(comparison, stream, options).Print(gaps, changes);
  return !gaps.empty() || !changes.empty();
}

}  // namespace actorlife::report
