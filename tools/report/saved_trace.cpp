#include "report/saved_trace.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/base/text_file.hpp>
#include <actorlife/trace/fact_finder.hpp>
#include <actorlife/trace/json_lines.hpp>
#include <actorlife/trace/pattern.hpp>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

namespace actorlife::report {
namespace {

using Json = nlohmann::json;

/// Reads the fields of the line that a LineReader has just given.
class SavedLine {
 public:
  SavedLine(const detail::LineReader& reader, std::string_view text) : reader_(&reader), text_(text) {
    if (text.front() != '{') Fail(text, "a saved trace has one JSON object on each line, as --format jsonl writes");
    try {
      fields_ = Json::parse(text);
    } catch (const Json::parse_error& error) {
      if (error.byte > text.size()) Fail(text.substr(text.size()), "the line ends in the middle of an event");
      Fail(text.substr(std::max<std::size_t>(error.byte, 1) - 1), "this is not valid JSON");
    } catch (const Json::out_of_range&) {
      Fail(text, "a number on this line is too large");
    }
  }

  [[nodiscard]] TraceEvent ToEvent() const {
    if (const auto format = Count<std::uint64_t>("format"); format > kSavedTraceFormat) {
      FailAtKey("format", fmt::format("is {}, so a later release of actorlife saved this trace. This one reads up to "
                                      "format {}.",
                                      format, kSavedTraceFormat));
    }
    for (const char* key : {"event", "kind", "object"}) {
      if (Find(key) == nullptr) Fail(text_, fmt::format("the event has no \"{}\"", key));
    }
    return {.seq = Count<std::uint64_t>("seq"),
            .frame = Count<std::uint64_t>("frame"),
            .time = Seconds(),
            .depth = Count<std::uint32_t>("depth"),
            .event = WhichEvent(),
            .kind = Kind(),
            .world = Text("world"),
            .object = Text("object"),
            .class_name = Text("class"),
            .id = Count<std::uint64_t>("id"),
            .life = Count<std::uint32_t>("life"),
            .detail = Text("detail"),
            .message = Text("message"),
            .label = Text("label"),
            .target = Count<std::uint64_t>("target"),
            .line = Count<std::uint64_t>("line"),
            .side = Text("side"),
            .rule = Text("rule"),
            .basis = WhichBasis(),
            .cause = detail::ReadCause(Text("cause")),
            .stage = detail::ReadStage(Text("stage")),
            .subject = detail::ReadSubject(Text("subject")),
            .is_scripted = Switch("scripted"),
            .source = Text("source"),
            .origin = Text("origin")};
  }

 private:
  /// Null counts as absent, since tools that pass a trace through a table write it for an empty cell.
  [[nodiscard]] const Json* Find(const char* key) const {
    const auto field = fields_.find(key);
    return field == fields_.end() || field->is_null() ? nullptr : &*field;
  }

  template <typename Integer>
  [[nodiscard]] Integer Count(const char* key) const {
    constexpr Integer kMost = std::numeric_limits<Integer>::max();
    const Json* field = Find(key);
    if (field == nullptr) return 0;
    if (!field->is_number_unsigned() || field->get<std::uint64_t>() > kMost) {
      FailAtKey(key, "must be a whole number from 0 to " + std::to_string(kMost));
    }
    return field->get<Integer>();
  }

  [[nodiscard]] bool Switch(const char* key) const {
    const Json* field = Find(key);
    if (field != nullptr && !field->is_boolean()) FailAtKey(key, "must be true or false");
    return field != nullptr && field->get<bool>();
  }

  [[nodiscard]] double Seconds() const {
    const Json* field = Find("time");
    if (field == nullptr) return 0;
    if (!field->is_number()) FailAtKey("time", "must be a number of seconds");
    return field->get<double>();
  }

  [[nodiscard]] std::string Text(const char* key) const {
    const Json* field = Find(key);
    if (field == nullptr) return {};
    if (!field->is_string()) FailAtKey(key, "must be text in quotes");
    return field->get<std::string>();
  }

  [[nodiscard]] Event WhichEvent() const {
    const std::string name = Text("event");
    if (const std::optional<Event> event = FindEvent(name)) return *event;
    const std::string advice = SuggestEvent(name);
    FailAtKey("event", fmt::format("is '{}', which is not an event.{}", detail::Printable(name),
                                   advice.empty() ? " Was the trace saved by a later release?" : advice));
  }

  [[nodiscard]] std::optional<Basis> WhichBasis() const {
    if (Find("basis") == nullptr) return std::nullopt;
    const std::string word = Text("basis");
    for (const Basis basis : {Basis::Documented, Basis::Observed, Basis::Chosen, Basis::Extension}) {
      if (ToString(basis) == word) return basis;
    }
    FailAtKey("basis", "must be documented, observed, chosen or extension");
  }

  [[nodiscard]] ObjectKind Kind() const {
    if (const std::optional<ObjectKind> kind = FindObjectKind(Text("kind"))) return *kind;
    FailAtKey("kind", "must be actor, component, object or engine");
  }

  [[noreturn]] void FailAtKey(std::string_view key, std::string_view problem) const {
    const std::string quoted = fmt::format("\"{}\"", key);
    const std::size_t place = text_.find(quoted + ':');
    Fail(text_.substr(place == std::string_view::npos ? 0 : place), fmt::format("{} {}", quoted, problem));
  }

  [[noreturn]] void Fail(std::string_view place, std::string_view cause) const {
    throw InputError(reader_->PositionOf(place), cause);
  }

  const detail::LineReader* reader_;
  std::string_view text_;
  Json fields_;
};

}  // namespace

void ReadSavedTrace(std::istream& stream, const std::string& file, TraceSink& sink) {
  detail::LineReader reader(stream, file);
  detail::FactFinder facts;
  bool is_empty = true;
  while (const std::optional<std::string_view> line = reader.Next()) {
    const std::size_t start = line->find_first_not_of(" \t");
    if (start == std::string_view::npos) continue;
    TraceEvent event = SavedLine(reader, line->substr(start)).ToEvent();
    if (!event.basis) facts.Complete(event);  // Releases 1.0 and 1.1 saved none.
    sink.OnEvent(event);
    is_empty = false;
  }
  if (is_empty) throw InputError({file, 1, 1}, "the trace has no events");
}

}  // namespace actorlife::report
