// Gives today's command what users stored with each release.

#include <actorlife/base/text.hpp>
#include <actorlife/test/matchers.hpp>
#include <actorlife/trace/event_traits.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "cli/command_fixture.hpp"
#include "report/saved_trace.hpp"
#include "support/files.hpp"
#include "test_support/failures_of.hpp"

namespace actorlife::cli {
namespace {

using Json = nlohmann::json;

/// `name` starts with the release, as in "1.0/commands.txt".
std::filesystem::path Stored(const std::string& name) { return tests::TestPath("released/" + name); }

std::vector<std::string> StoredFiles(std::string_view extension) {
  std::vector<std::string> files = tests::FindFiles(Stored(""), extension);
  std::erase_if(files, [](const std::string& file) { return !Has(file, "/scenarios/") && !Has(file, "/traces/"); });
  return files;
}

std::string Quoted(const std::filesystem::path& path) { return '\'' + path.string() + '\''; }

std::vector<Json> ParseEvents(const std::string& text) {
  std::vector<Json> events;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) events.push_back(Json::parse(line));
  return events;
}

Trace ReadTrace(const std::string& text) {
  std::istringstream stream(text);
  TraceRecorder recorder;
  report::ReadSavedTrace(stream, "trace", recorder);
  return recorder.GetTrace();
}

/// A release promised the hooks and notes that it traced, but for those of default objects.
bool IsPromised(const TraceEvent& event) {
  const EventCategory category = detail::CategoryOf(event);
  const bool is_finding = event.event == Event::Diagnostic || event.event == Event::Warning;
  return (category == EventCategory::Lifecycle || category == EventCategory::Note) &&
         (is_finding || !IsAboutDefaultObject(event));
}

/// The comments that start a release's golden files, which give the format and the kinds of event.
std::string GoldenHeadingOf(const std::filesystem::path& release) {
  const std::string golden = ReadFile(release / "golden" / tests::FindFiles(release / "golden", ".golden").at(0));
  return golden.substr(0, golden.find("\nframe ") + 1);
}

/// The lines that the release would have written in a golden file of its own trace.
std::string GoldenLinesOf(const Trace& saved) {
  std::string text;
  std::vector<std::uint32_t> depths;
  std::uint64_t frame = UINT64_MAX;
  for (const TraceEvent& event : saved) {
    while (!depths.empty() && depths.back() >= event.depth) depths.pop_back();
    if (!IsPromised(event)) continue;
    if (std::exchange(frame, event.frame) != event.frame) text += "frame " + std::to_string(frame) + '\n';
    depths.push_back(event.depth);
    text.append(2 * depths.size(), ' ');
    if (!event.side.empty()) text += event.side + ':';
    if (!event.world.empty()) text += event.world + '/';
    if (!event.object.empty()) text += event.object + '.';
    text += ToString(event.event);
    if (!event.detail.empty()) text += '(' + detail::Printable(event.detail) + ')';
    text += '\n';
  }
  return text;
}

std::set<std::pair<std::string, std::string>> ObjectsAndClasses(const Trace& trace) {
  std::set<std::pair<std::string, std::string>> found;
  for (const TraceEvent& event : trace) {
    if (IsPromised(event)) found.emplace(event.object, event.class_name);
  }
  return found;
}

class StoredScenario : public CommandTest, public testing::WithParamInterface<std::string> {};

TEST_P(StoredScenario, StillPasses) {
  const Reply reply = Call("test " + Quoted(Stored(GetParam())));
  EXPECT_EQ(reply.status, 0) << reply.out << reply.err;
}

// Later hooks may wrap or join the saved events, just as they may those of a golden file.
TEST_P(StoredScenario, GivesTheSameEvents) {
  const std::filesystem::path scenario = Stored(GetParam());
  const Trace saved = ReadTrace(ReadFile(scenario.parent_path() / "../traces" / scenario.stem().concat(".jsonl")));
  const Trace run = ReadTrace(Call("run " + Quoted(scenario) + " --all -f jsonl").out);
  EXPECT_THAT(ObjectsAndClasses(run), testing::IsSupersetOf(ObjectsAndClasses(saved)));
  // The release's own trace stays as it was saved, also where a later one has corrected a result in it.
  const std::filesystem::path corrected = scenario.parent_path() / "../corrected" / scenario.stem().concat(".golden");
  if (exists(corrected)) {
    EXPECT_THAT(run, test::MatchesGolden(corrected));
    return;
  }
  WriteFile("saved.golden", GoldenHeadingOf(scenario.parent_path().parent_path()) + GoldenLinesOf(saved));
  const test::ScopedVariable never_rewritten("ACTORLIFE_UPDATE_GOLDEN", "0");
  EXPECT_THAT(run, test::MatchesGolden("saved.golden"));
}

INSTANTIATE_TEST_SUITE_P(Release, StoredScenario, testing::ValuesIn(StoredFiles(".yaml")), tests::NameAfterFile);

class StoredTrace : public testing::TestWithParam<std::string> {
 protected:
  [[nodiscard]] std::string Render(const std::string& format) const {
    const Reply reply = Call("run " + Quoted(file_) + " --all -f " + format);
    EXPECT_EQ(reply.status, 0) << format << ": " << reply.err;
    return reply.out;
  }

  const std::filesystem::path file_ = Stored(GetParam());
  const std::vector<Json> saved_ = ParseEvents(ReadFile(file_));
};

TEST_P(StoredTrace, KeepsEveryFieldOfEveryEvent) {
  const std::vector<Json> written = ParseEvents(Render("jsonl"));
  ASSERT_EQ(written.size(), saved_.size());
  for (std::size_t index = 0; index < saved_.size(); ++index) {
    for (const auto& field : saved_[index].items()) {
      ASSERT_EQ(written[index].value(field.key(), Json()), field.value()) << field.key() << " of " << saved_[index];
    }
  }
}

TEST_P(StoredTrace, IsTheSameAsItsCopyInTodaysFormat) {
  EXPECT_EQ(Call("diff --all - " + Quoted(file_), Render("jsonl")).status, 0);
}

/// The promised events, each as its name and then the name that people know its object by.
using Mentions = std::vector<std::pair<std::string, std::string>>;

Mentions MentionsIn(const std::filesystem::path& file) {
  Mentions mentions;
  for (const TraceEvent& event : ReadTrace(ReadFile(file))) {
    if (IsPromised(event))
      mentions.emplace_back(ToString(event.event), event.label.empty() ? event.object : event.label);
  }
  return mentions;
}

TEST_P(StoredTrace, IsWholeAndInOrderInThePagesData) {
  const std::string page = Render("html");
  const std::size_t start = page.find('{', page.find(R"(<script id="data")"));
  const Json data = Json::parse(page.substr(start, page.find("</script>", start) - start));
  const Mentions mentions = MentionsIn(file_);
  ASSERT_FALSE(mentions.empty());
  auto next = mentions.begin();
  for (const Json& row : data.at("rows")) {
    // A row starts with its type. Its object is one of the places in `texts` that follow.
    const auto is_the_object = [&](const Json& cell) {
      return cell < data.at("texts").size() && data.at("texts").at(cell.get<std::size_t>()) == next->second;
    };
    if (next != mentions.end() && data.at("types").at(row.at(0).get<std::size_t>()).at("name") == next->first &&
        std::any_of(row.begin() + 1, row.end(), is_the_object)) {
      ++next;
    }
  }
  EXPECT_TRUE(next == mentions.end()) << "the page lacks " << next->second << '.' << next->first;
}

TEST_P(StoredTrace, IsWholeAndInOrderInTheChromeTrace) {
  const Json trace = Json::parse(Render("chrome"));
  std::vector<Json> slices;
  for (const Json& record : trace.at("traceEvents")) {
    if (record.at("ph") == "B") slices.push_back(record.at("args"));
  }
  auto slice = slices.begin();
  for (const Json& event : saved_) {
    if (GetInfo(FindEvent(event.value("event", "")).value()).category == EventCategory::State) continue;
    ASSERT_TRUE(slice != slices.end()) << event;
    for (const char* key : {"event", "object", "detail"})
      ASSERT_EQ(slice->value(key, ""), event.value(key, "")) << event;
    ++slice;
  }
}

// These two fold what repeats, but neither may lose an event of any object. A diagram puts the object in a column.
TEST_P(StoredTrace, HasALineForEachObjectsEventsInTheTableAndTheDiagram) {
  const Mentions mentions = MentionsIn(file_);
  const std::string table = Render("text");
  const std::string diagram = Render("mermaid");
  for (const auto& [event, object] : std::set(mentions.begin(), mentions.end())) {
    bool is_in_table = false;
    std::istringstream lines(table);
    for (std::string line; !is_in_table && std::getline(lines, line);) {
      is_in_table = Has(line, ' ' + event) && Has(line, ' ' + object);
    }
    EXPECT_TRUE(is_in_table) << object << '.' << event;
    EXPECT_THAT(diagram, testing::HasSubstr(event));
  }
  for (const TraceEvent& event : ReadTrace(ReadFile(file_))) {
    if (!IsPromised(event) || event.kind == ObjectKind::Engine) continue;  // The engine's objects share one column.
    const std::string& name = event.label.empty() ? event.object : event.label;
    EXPECT_THAT(diagram, testing::HasSubstr(name.substr(name.rfind('.') + 1)));
  }
}

INSTANTIATE_TEST_SUITE_P(Release, StoredTrace, testing::ValuesIn(StoredFiles(".jsonl")), tests::NameAfterFile);

std::string WrittenBy(const std::vector<std::string>& words) {
  const auto flag = std::find_if(words.begin(), words.end(), [](const std::string& word) {
    return word == "-o" || word == "--output" || word == "--junit";
  });
  return flag == words.end() ? "" : ReadFile(*std::next(flag));
}

class StoredCommands : public CommandTest, public testing::WithParamInterface<std::string> {};

TEST_P(StoredCommands, EndWithTheSameStatusAndDoTheirJob) {
  std::filesystem::copy(Stored(GetParam()).parent_path() / "scenarios", ".");
  std::istringstream lines(ReadFile(Stored(GetParam())));
  int calls = 0;
  std::string result;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with('#')) continue;
    if (line.starts_with("  ")) {
      EXPECT_THAT(std::exchange(result, {}), testing::HasSubstr(line.substr(2)));
      continue;
    }
    EXPECT_EQ(result, "") << "the call before this one says nothing of its result: " << line;
    const Reply reply = Call(line.substr(2));
    EXPECT_EQ(reply.status, line.front() - '0') << line << '\n' << reply.err;
    result = reply.out + reply.err + WrittenBy(SplitWords(line));
    ++calls;
  }
  EXPECT_GT(calls, 0);
}

INSTANTIATE_TEST_SUITE_P(Release, StoredCommands,
                         testing::Values("1.0/commands.txt", "1.1/commands.txt", "2.0/commands.txt"));
#ifdef ACTORLIFE_HAS_GRAMMAR
INSTANTIATE_TEST_SUITE_P(ReaderOfCpp, StoredCommands, testing::Values("2.0/source-commands.txt"));
#endif

}  // namespace
}  // namespace actorlife::cli
