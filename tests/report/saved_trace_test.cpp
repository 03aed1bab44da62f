#include "report/saved_trace.hpp"

#include "report/stored_trace.hpp"
#include "sketch.hpp"

#include <actorlife/base/text_file.hpp>
#include <actorlife/trace/json_lines.hpp>

#include <gmock/gmock.h>

namespace actorlife::report {
namespace {

// The example in docs/command.md.
constexpr std::string_view kSavedLine =
    R"({"seq":41,"frame":3,"time":0.05,"depth":1,"world":"Hall","kind":"actor","object":"Front","class":"Door",)"
    R"("id":7,"life":1,"event":"EndPlay","detail":"Destroyed","rule":"E1","basis":"observed","stage":"resting","format":2})";

Trace Load(const std::string& bytes) {
  std::istringstream stream(bytes);
  TraceRecorder recorder;
  ReadSavedTrace(stream, "t.jsonl", recorder);
  return recorder.GetTrace();
}

std::string Save(const Trace& trace) {
  std::ostringstream stream;
  WriteJsonLines(stream, trace);
  return stream.str();
}

TEST(SavedTrace, HasTheDocumentedShape) {
  TraceEvent event{41, 3, 0.05, 1, Event::EndPlay, ObjectKind::Actor, "Hall", "Front", "Door", 7, 1, "Destroyed"};
  event.rule = "E1";
  event.basis = Basis::Observed;
  event.stage = ObjectStage::Resting;
  EXPECT_EQ(Save({event}), std::string(kSavedLine) + '\n');
}

TEST(SavedTrace, KeepsEveryFieldWhateverItHolds) {
  std::string text = "문 \"\\ \xc2\x9b 😀";
  for (int code = 0; code < 128; ++code) text += static_cast<char>(code);
  const Trace trace = {{UINT64_MAX,
                        2,
                        1e-7 / 3,
                        UINT32_MAX,
                        Event::SetReference,
                        ObjectKind::Object,
                        text + 'w',
                        text + 'o',
                        text + 'c',
                        5,
                        6,
                        text + 'd',
                        text + 'm',
                        text + 'l',
                        7,
                        8,
                        text + 's',
                        text + 'r',
                        Basis::Chosen,
                        EventCause::FrameShare,
                        ObjectStage::Idle,
                        EventSubject::Pool,
                        true,
                        text + 'f',
                        text + 'g'}};
  EXPECT_EQ(Load(Save(trace)), trace);

  StoredTrace stored;
  stored.OnEvent(trace.front());
  EXPECT_EQ(stored.At(0), trace.front());
}

TEST(SavedTrace, ReplacesBytesThatAreNotText) {
  EXPECT_EQ(Load(Save({{.object = "a\xff\xe2z\xe2\x82"}})).front().object, "a\uFFFD\uFFFDz\uFFFD\uFFFD");
}

// Never edit or regenerate this file: it stands for the traces that users have saved.
TEST(SavedTrace, OfRelease1StillOpens) {
  const std::string saved = detail::ReadTextFile(ACTORLIFE_SOURCE_DIR "/tests/released/1.0/traces/with-state.jsonl");
  const Trace trace = Load(saved);
  Trace without_facts = trace;
  for (TraceEvent& event : without_facts) {
    event.rule = {};
    event.basis = {};
    event.cause = {};
    event.stage = {};
    event.subject = {};
  }
  EXPECT_EQ(Save(without_facts), std::string(saved).insert(saved.find("}\n"), R"(,"format":2)"));
  for (const std::string_view format : FormatNames()) {
    EXPECT_THAT(Render(format, trace).text, testing::HasSubstr("Recycle")) << format;
  }
}

TEST(SavedTrace, ReadsFilesAsPeopleSaveThem) {
  const std::string line(kSavedLine);
  std::string utf16 = "\xff\xfe";
  for (const char letter : line + "\r\n") utf16 += {letter, '\0'};
  const std::string with_new_fields = R"({"later":{"event":[1]},"label":null,)" + line.substr(1);
  for (const std::string& bytes : {"\xEF\xBB\xBF" + line, "\r\n " + line + " \r\n\r\n", utf16, with_new_fields}) {
    EXPECT_EQ(Save(Load(bytes)), line + '\n');
  }
}

TEST(SavedTrace, NamesThePlaceAndCauseOfAnError) {
  const std::string start = R"({"kind":"actor","object":"문",)";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"[1]", "2:1: a saved trace has one JSON object on each line"},
      {start, "2:30: the line ends in the middle of an event"},
      {start + "?}", "2:30: this is not valid JSON"},
      {start + R"("id":1})", R"(2:1: the event has no "event")"},
      {start + R"("event":"BeginPaly"})",
       "2:30: \"event\" is 'BeginPaly', which is not an event. Did you mean 'BeginPlay'?"},
      {start + R"("event":"Levitate\u001b"})",
       R"(2:30: "event" is 'Levitate\x1b', which is not an event. Was the trace)"},
      {start + R"("frame":-1,"event":"Tick"})", R"(2:30: "frame" must be a whole number)"},
      {start + R"("depth":4294967296,"event":"Tick"})", R"(2:30: "depth" must be a whole number from 0 to 4294967295)"},
      {start + R"("time":"0","event":"Tick"})", R"(2:30: "time" must be a number)"},
      {start + R"("time":1e999,"event":"Tick"})", "2:1: a number on this line is too large"},
      {start + R"("world":1,"event":"Tick"})", R"(2:30: "world" must be text)"},
      {R"({"kind":"pawn","object":"","event":"Tick"})", R"(2:2: "kind" must be actor, component, object or engine)"},
  };
  for (const auto& wrong : cases) {
    EXPECT_THAT([&] { Load(std::string(kSavedLine) + '\n' + wrong.first); },
                testing::ThrowsMessage<InputError>(testing::StartsWith("t.jsonl:" + wrong.second)));
  }
  EXPECT_THAT([] { Load("\n"); }, testing::ThrowsMessage<InputError>(testing::HasSubstr("the trace has no events")));
}

}  // namespace
}  // namespace actorlife::report
