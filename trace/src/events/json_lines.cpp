#include <fmt/format.h>
#include <actorlife/base/output.hpp>
#include <actorlife/trace/json_lines.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string_view>
#include <utility>

namespace actorlife {
namespace {

/// One line as it is put together. Writing it is most of the cost of a saved trace, so each `opening`, which is all
/// that stands before a value, is one literal that the compiler copies with no call.
class JsonLine {
 public:
  [[gnu::always_inline]] void Add(std::string_view text) {
    const std::size_t start = line_.size();
    line_.resize(start + text.size());
    std::copy(text.begin(), text.end(), line_.data() + start);
  }

  template <typename Number>
  [[gnu::always_inline]] void AddNumber(std::string_view opening, Number value) {
    constexpr std::size_t kMostDigits = 32;
    Add(opening);
    const std::size_t start = line_.size();
    line_.resize(start + kMostDigits);
    line_.resize(static_cast<std::size_t>(std::to_chars(line_.data() + start, line_.end(), value).ptr - line_.data()));
  }

  [[gnu::always_inline]] void AddText(std::string_view opening, std::string_view text) {
    Add(opening);
    if (detail::IsPlainInJson(text)) return AddQuoted(text);
    AddEscaped(text);
  }

  /// For an enum's name, which needs no escape. An empty one is left out.
  [[gnu::always_inline]] void AddWord(std::string_view opening, std::string_view word) {
    if (word.empty()) return;
    Add(opening);
    AddQuoted(word);
  }

  [[nodiscard]] std::string_view GetText() const { return {line_.data(), line_.size()}; }

 private:
  void AddQuoted(std::string_view text) {
    const std::size_t start = line_.size();
    line_.resize(start + text.size() + 2);
    line_[start] = '"';
    *std::copy(text.begin(), text.end(), line_.data() + start + 1) = '"';
  }

  void AddEscaped(std::string_view text) {
    std::string quoted;
    detail::AppendJsonString(quoted, text);
    Add(quoted);
  }

  fmt::memory_buffer line_;
};

std::string SpellClock(const TraceEvent& event) {
  JsonLine clock;
  clock.AddNumber(R"(,"frame":)", event.frame);
  clock.AddNumber(R"(,"time":)", std::isfinite(event.time) ? event.time : 0.0);  // JSON has no infinity.
  return std::string(clock.GetText());
}

void AddFacts(JsonLine& line, const TraceEvent& event) {
  if (!event.rule.empty()) line.AddText(R"(,"rule":)", event.rule);
  if (event.basis) line.AddWord(R"(,"basis":)", ToString(*event.basis));
  line.AddWord(R"(,"cause":)", ToString(event.cause));
  line.AddWord(R"(,"stage":)", ToString(event.stage));
  line.AddWord(R"(,"subject":)", ToString(event.subject));
  if (!event.source.empty()) line.AddText(R"(,"source":)", event.source);
  if (!event.origin.empty()) line.AddText(R"(,"origin":)", event.origin);
  if (event.is_scripted) line.Add(R"(,"scripted":true)");
}

}  // namespace

void JsonLinesSink::OnEvent(const TraceEvent& event) {
  if (clock_ != std::pair(event.frame, event.time)) {
    clock_ = {event.frame, event.time};
    clock_text_ = SpellClock(event);
  }
  JsonLine line;
  line.AddNumber(R"({"seq":)", event.seq);
  line.Add(clock_text_);
  line.AddNumber(R"(,"depth":)", event.depth);
  line.AddText(R"(,"world":)", event.world);
  line.AddWord(R"(,"kind":)", ToString(event.kind));
  line.AddText(R"(,"object":)", event.object);
  line.AddText(R"(,"class":)", event.class_name);
  line.AddNumber(R"(,"id":)", event.id);
  line.AddNumber(R"(,"life":)", event.life);
  line.AddWord(R"(,"event":)", ToString(event.event));
  if (!event.detail.empty()) line.AddText(R"(,"detail":)", event.detail);
  if (!event.message.empty()) line.AddText(R"(,"message":)", event.message);
  if (!event.label.empty()) line.AddText(R"(,"label":)", event.label);
  if (event.target != 0) line.AddNumber(R"(,"target":)", event.target);
  if (event.line != 0) line.AddNumber(R"(,"line":)", event.line);
  if (!event.side.empty()) line.AddText(R"(,"side":)", event.side);
  AddFacts(line, event);
  if (std::exchange(is_first_line_, false)) line.AddNumber(R"(,"format":)", kSavedTraceFormat);
  line.Add("}\n");
  detail::WriteOrThrow(*stream_, line.GetText());
}

void WriteJsonLines(std::ostream& stream, const Trace& trace) {
  JsonLinesSink sink(stream);
  for (const TraceEvent& event : trace) sink.OnEvent(event);
  detail::FlushOrThrow(stream);
}

}  // namespace actorlife
