// The samples, and the pages of the manual that use them.
#include "cli/samples.hpp"

#include "cli/command_fixture.hpp"

#include <actorlife/base/text.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace actorlife::cli {
namespace {

std::filesystem::path InSource(std::string_view path) { return std::filesystem::path(ACTORLIFE_SOURCE_DIR) / path; }

/// What lies between `open` and the next `close`, for each `open`.
std::vector<std::string> Between(const std::string& text, std::string_view open, std::string_view close) {
  std::vector<std::string> parts;
  for (std::size_t start = text.find(open); start != std::string::npos; start = text.find(open, start)) {
    start += open.size();
    parts.push_back(text.substr(start, text.find(close, start) - start));
  }
  return parts;
}

TEST(Samples, AreAllListedAndExplained) {
  std::multiset<std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(InSource("samples/scenarios"))) {
    if (entry.path().extension() == ".yaml") files.insert(entry.path().stem().string());
  }
  const std::vector<std::string> names = GetSampleNames();
  EXPECT_EQ(files, std::multiset(names.begin(), names.end()));
  for (const std::string& name : names) {
    const scenario::Scenario sample = LoadSample(name);
    EXPECT_FALSE(sample.GetTitle().empty() || sample.GetAbout().empty() || sample.CountExpectations() == 0) << name;
  }
}

TEST(Samples, GiveTheirExpectedTraces) {
  for (const std::string& name : GetSampleNames()) {
    const Reply reply = Call("run " + name);
    EXPECT_TRUE(reply.status == 0 && reply.err.empty()) << name << ": " << reply.err;
    const std::filesystem::path expected = InSource("tests/cli/expected/" + name + ".txt");
    if (IsSwitchedOn("ACTORLIFE_UPDATE_GOLDEN")) WriteFile(expected, reply.out);
    EXPECT_EQ(reply.out, ReadFile(expected)) << name << ": if this is right, run with ACTORLIFE_UPDATE_GOLDEN=1.";
  }
}

TEST(Samples, HoldUnderStress) {
  if (!IsSwitchedOn("ACTORLIFE_TEST_STRESS")) GTEST_SKIP() << "set ACTORLIFE_TEST_STRESS=1";
  // These are about when a collection comes, or leave an object unheld for a step, so each fails in its own way.
  const std::map<std::string, std::string> failures = {
      {"tour", "Arrow.Destructor@5 never occurs"},
      {"destroy", "Crate.BeginDestroy (item 4 of 4) after Print(Destroy has returned)"},
      {"quit", "'SaveGame' refers to an object that has been collected"},
      {"streamed-level", "Guard.Print(visit 2) (item 3 of 5), but found Guard.Constructor"},
      {"references", "'Turret.strong is pending_kill' failed"},
      {"pending-kill", "Goblin.Inspect(pending_kill)@600 never occurs"},
      {"accessed-none", "Diagnostic(use-after-destroy) never occurs"},
      {"world-leak", "Diagnostic(world-leak) never occurs"},
      {"frame-hitch", "Shard_*.BeginDestroy@1 6 times, but it never occurs"},
      {"purge-slices", "Shard_*.BeginDestroy@1 4 times, but it never occurs"},
      {"write-barrier", "MarkSlice@1 never occurs"},
      {"postponed-finish", "Texture.BeginDestroy@1 (item 1 of 5), but found Texture.IsReadyForFinishDestroy(false)"},
  };
  for (const std::string& name : GetSampleNames()) {
    const Reply reply = Call("test --stress " + name);
    const bool fails = failures.contains(name);
    EXPECT_EQ(reply.status, fails ? 1 : 0) << reply.out;
    EXPECT_TRUE(!fails || Has(reply.out, failures.at(name))) << reply.out;
    EXPECT_FALSE(Has(reply.out, "missed-reference")) << reply.out;
  }
}

class Manual : public CommandTest {
 protected:
  /// Runs each `actorlife` line, which must end as its comment says or else with 0. Gives the last.
  static std::string RunCommandsIn(const std::string& text) {
    std::string call;
    for (const std::string& line : Between(text, "\nactorlife ", "\n")) {
      call = line.substr(0, line.find(" #"));
      const Reply reply = Call(call);
      EXPECT_EQ(reply.status, Has(line, "exits 1") ? 1 : 0) << line << '\n' << reply.err;
    }
    return call;
  }

  /// Makes the lesson's change to a copy of its sample, and looks for what the lesson promises.
  static void TryTheChange(const std::string& lesson, std::string call) {
    const std::string sample = SplitWords(call).at(1);
    ASSERT_EQ(Call("new " + sample + ".yaml --from " + sample).status, 0);
    std::string text = ReadFile(sample + ".yaml");
    const std::string change = '\n' + Between(lesson, "```diff\n", "```").at(0);
    const std::string old_lines = detail::Join(Between(change, "\n-", "\n"), "\n");
    const std::size_t place = text.find('\n' + old_lines + '\n');
    ASSERT_NE(place, std::string::npos) << old_lines;
    WriteFile(sample + ".yaml",
              text.replace(place + 1, old_lines.size(), detail::Join(Between(change, "\n+", "\n"), "\n")));

    const std::string promised = Between(lesson, "Look for `", "`").at(0);
    EXPECT_FALSE(Has(Call(call).out, promised));
    const Reply changed = Call(call.insert(call.find(' ' + sample) + 1 + sample.size(), ".yaml"));
    EXPECT_TRUE(changed.status != 2 && Has(changed.out + changed.err, promised)) << changed.out << changed.err;
  }

  static void CheckTheCodeExists(const std::string& lesson) {
    const std::vector<std::string> links = Between(lesson, "[`", ")");
    EXPECT_FALSE(links.empty());
    for (const std::string& link : links) {
      const std::string function = link.substr(0, link.find('`'));
      const std::string source = ReadFile(InSource("docs") / link.substr(link.find("](") + 2));
      const std::vector<std::string> lines = Between(source, "\n", "\n");
      const auto defines = [&](const std::string& line) {
        return !line.starts_with(' ') && !line.starts_with('/') && Has(line, ' ' + function + '(');
      };
      EXPECT_TRUE(std::any_of(lines.begin(), lines.end(), defines)) << link;
    }
  }
};

TEST_F(Manual, TheReferencesCommandsRun) {
  const std::string page = ReadFile(InSource("docs/command.md"));
  WriteFile("MyGame.log", Between(page, "```log\n", "```").at(0));
  EXPECT_FALSE(RunCommandsIn(page).empty());
}

TEST_F(Manual, TheReadmesCommandsRunAndItsTraceIsReal) {
  const std::string page = ReadFile(InSource("README.md"));
  std::filesystem::copy(InSource("samples"), "samples", std::filesystem::copy_options::recursive);
  std::string calls;
  for (const std::string& line : Between(page, "\n./dev ", "\n")) {
    if (!line.starts_with("test")) calls += (line.starts_with("run") ? "\nactorlife " : "\n") + line;
  }
  EXPECT_FALSE(RunCommandsIn(calls + '\n').empty());

  const std::string trace = Call("run samples/unreal --situation respawned").out;
  for (const std::string& line : Between('\n' + Between(page, "```trace\n", "\n```").at(0), "\n", "\n")) {
    EXPECT_TRUE(Has(trace, '\n' + line + '\n')) << line;
  }
}

TEST_F(Manual, EachLessonDoesWhatItSays) {
  const std::string page = ReadFile(InSource("docs/lessons.md"));
  RunCommandsIn(page.substr(0, page.find("\n## ")));
  int lessons = 0;
  for (const std::string& section : Between(page, "\n## ", "\n## ")) {
    SCOPED_TRACE(section.substr(0, section.find('\n')));
    const std::string last_call = RunCommandsIn(section);
    if (!section.starts_with(std::to_string(lessons + 1) + ". ")) continue;
    ++lessons;
    TryTheChange(section, last_call);
    CheckTheCodeExists(section);
  }
  EXPECT_TRUE(Has(page, "these " + std::to_string(lessons) + " lessons")) << lessons;
}

}  // namespace
}  // namespace actorlife::cli
