#include "report/detail/event_table.hpp"
#include "report/detail/renderer.hpp"
#include "report/detail/tick_folder.hpp"
#include "report/detail/wording.hpp"

#include <fmt/format.h>
#include <actorlife/base/output.hpp>
#include <actorlife/base/text.hpp>

#include <algorithm>
#include <map>

namespace actorlife::report {
namespace {

using detail::CountOf;

/// Counts what the closing summary reports.
class Tally {
 public:
  void Add(const TraceEvent& event) {
    ++events_[event.event];
    if (event.event == Event::Constructor) ++built_[event.kind];
    if (IsFinding(event.event)) ++codes_[event.event][detail::Printable(event.detail)];
  }

  /// Empty for a trace such as a log, in which nothing is seen to be built or freed.
  std::string DescribeObjects(bool filtered) {
    const std::size_t built = events_[Event::Constructor];
    const std::size_t freed = events_[Event::Destructor];
    if (built + freed + events_[Event::Recycle] == 0) return {};
    std::vector<std::string> kinds;
    for (const ObjectKind kind : {ObjectKind::Actor, ObjectKind::Component, ObjectKind::Object}) {
      if (built_[kind] == 0) continue;
      kinds.push_back(CountOf(built_[kind], kind == ObjectKind::Object ? "plain object" : ToString(kind)));
    }
    std::string text = CountOf(built, "object") + " built";
    if (!kinds.empty()) text += fmt::format(" ({})", detail::Join(kinds, ", "));
    text += fmt::format(", {} recycled, ", events_[Event::Recycle]);
    if (events_[Event::Reuse] != 0) text += fmt::format("{} reused, ", events_[Event::Reuse]);
    text += fmt::format("{} freed", freed);
    // A pooled object may be freed under a name that the filter hides.
    if (filtered) return text + ", among the events shown.";
    if (built > freed) text += fmt::format(", {} still in memory", built - freed);
    return text + '.';
  }

  /// Of the diagnostics, or of the warnings.
  std::string DescribeCodes(Event kind, std::string_view noun) {
    if (events_[kind] == 0) return {};
    std::vector<std::string> codes;
    for (const auto& [code, count] : codes_[kind]) {
      codes.push_back(count == 1 ? code : fmt::format("{} x{}", code, count));
    }
    return fmt::format("{}: {}.", CountOf(events_[kind], noun), detail::Join(codes, ", "));
  }

 private:
  std::map<Event, std::size_t> events_;
  std::map<ObjectKind, std::size_t> built_;
  std::map<Event, std::map<std::string, std::size_t>> codes_;
};

class TextRenderer final : public Renderer, private TickFolder::Receiver {
 public:
  TextRenderer(std::ostream& stream, const WriterOptions& options)
      : stream_(&stream),
        title_(detail::Printable(options.title)),
        colour_(options.colour),
        explain_(options.explain),
        filtered_(!options.only.empty()),
        table_(stream, options.colour) {}

  [[nodiscard]] bool Explains() const override { return explain_; }
  void Explain(const explain::Explanation& explanation) override { next_explanation_ = explanation; }

  void OnEvent(const TraceEvent& event) override {
    WriteTitleOnce();
    if (explain_) latest_explanations_[event.event] = next_explanation_;
    if (event.line == 0) tally_.Add(event);  // A log shows only what somebody thought to print.
    folder_.Add(event);
  }

  void Finish(Ending& ending) override {
    WriteTitleOnce();
    folder_.Finish();
    table_.Flush();
    std::string summary;
    const auto say = [&](std::string_view line, Style style) {
      if (!line.empty()) summary += Styled(line, style, colour_) + '\n';
    };
    say(tally_.DescribeObjects(filtered_), Style::Bold);
    say(tally_.DescribeCodes(Event::Diagnostic, "diagnostic"), Style::Alarm);
    say(tally_.DescribeCodes(Event::Warning, "warning"), Style::Yellow);
    if (ending.hidden_default_objects != 0) {
      say(fmt::format("Hidden without --all: {}.", CountOf(ending.hidden_default_objects, "default object")),
          Style::Faint);
    }
    if (!ending.choices.empty()) detail::WriteOrThrow(*stream_, fmt::format("\n{}\n", Describe(ending.choices)));
    if (!summary.empty()) detail::WriteOrThrow(*stream_, '\n' + summary);
  }

 private:
  void WriteTitleOnce() {
    if (title_.empty()) return;
    detail::WriteOrThrow(*stream_, Styled(title_, Style::Bold, colour_) + "\n\n");
    title_.clear();
  }

  void Show(const TraceEvent& event) override { AddRow(MakeRow(event), event.event); }

  void Show(const TickRun& run) override {
    constexpr std::size_t kNamesListed = 4;
    std::vector<std::string> names;
    names.reserve(run.tickers.size());
    const auto is_elsewhere = [&](const TickRun::Ticker& ticker) { return ticker.first.side != run.First().side; };
    const bool has_several_sides = std::any_of(run.tickers.begin(), run.tickers.end(), is_elsewhere);
    for (const TickRun::Ticker& ticker : run.tickers) {
      const bool shows_side = has_several_sides && !ticker.first.side.empty();
      names.push_back(detail::Printable(ShownName(ticker.first) + (shows_side ? " (" + ticker.first.side + ")" : "")));
    }

    EventRow row = MakeRow(run.First());
    if (has_several_sides) row.cells[EventRow::Side] = {};
    if (run.last_frame != run.First().frame) row.cells[EventRow::Frame].text += '-' + std::to_string(run.last_frame);
    const auto is_widget = [](const TickRun::Ticker& ticker) { return ticker.first.event == Event::NativeTick; };
    const Event tick = std::all_of(run.tickers.begin(), run.tickers.end(), is_widget) ? Event::NativeTick : Event::Tick;
    row.cells[EventRow::Call].text = std::string(ToString(tick)) + " x" + std::to_string(run.ticks);
    row.cells[EventRow::Object].text = ListNames(names, kNamesListed);
    row.cells[EventRow::Detail] = {};
    if (run.tickers.size() > 1) row.cells[EventRow::Origin] = {};
    if (row.cells[EventRow::Origin].text.empty()) row.overflows = EventRow::Object;
    AddRow(std::move(row), tick);
  }

  void AddRow(EventRow row, Event event) {
    if (row.cells[EventRow::Frame].text == last_frame_) {
      row.cells[EventRow::Frame].style = row.cells[EventRow::Time].style = Style::Faint;
    }
    last_frame_ = row.cells[EventRow::Frame].text;
    if (explain_) AddExplanationOnce(row, event);
    table_.Add(std::move(row));
  }

  void AddExplanationOnce(EventRow& row, Event event) {
    const explain::Explanation& why = latest_explanations_[event];
    std::vector<explain::Explanation>& given = given_explanations_[event];
    if (std::find(given.begin(), given.end(), why) != given.end()) return;
    given.push_back(why);
    row.notes.push_back({fmt::format("# {} ({}{}{})", GetInfo(event).explanation, ToString(why.basis),
                                     why.rule.empty() ? "" : ", rule ", why.rule),
                         Style::Faint});
    const std::string source = DescribeSource(why);
    if (!source.empty()) row.notes.push_back({"# " + source, Style::Faint});
  }

  std::ostream* stream_;
  std::string title_;
  bool colour_;
  bool explain_;
  bool filtered_;
  EventTable table_;
  TickFolder folder_{*this};
  Tally tally_;
  explain::Explanation next_explanation_;
  std::map<Event, explain::Explanation> latest_explanations_;  // By event, because a Tick is shown late.
  std::map<Event, std::vector<explain::Explanation>> given_explanations_;
  std::string last_frame_;
};

}  // namespace

std::unique_ptr<Renderer> MakeTextRenderer(std::ostream& stream, const WriterOptions& options) {
  return std::make_unique<TextRenderer>(stream, options);
}

}  // namespace actorlife::report
