// The commands that editors and shells call. tests/editors/check gives their output to the real tools.
#include "cli/command_fixture.hpp"

#include <gmock/gmock.h>

namespace actorlife::cli {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

class Editors : public CommandTest {};

TEST_F(Editors, CheckGivesEachProblemItsPlaceAndSeverity) {
  WriteFile("a/wrong.yaml", "steps:\n  - spwan: Actor\n  - tick: x\n");
  WriteFile("a/doubtful.yaml", "steps:\n  - bind: {to: Rain, do: []}\n");
  const Reply reply = Call("check a");
  EXPECT_EQ(reply.status, 2);
  EXPECT_THAT(reply.out, StartsWith("a/doubtful.yaml:2:16: warning: nothing broadcasts the channel 'Rain'"));
  EXPECT_THAT(reply.out, HasSubstr("\na/wrong.yaml:2:5: error: unknown action 'spwan'. Did you mean 'spawn'?\n"));
  EXPECT_THAT(reply.out, HasSubstr("\na/wrong.yaml:3:11: error: "));
  EXPECT_EQ(reply.err, "Checked 2 files: 2 errors, 1 warning.\n");

  EXPECT_EQ(Call("check a/doubtful.yaml").status, 0);
  EXPECT_EQ(Call("check a/doubtful.yaml --strict").status, 1);
  EXPECT_EQ(Call("check a/gone.yaml").out, "a/gone.yaml:1:1: error: no such file.\n");
}

TEST_F(Editors, CheckRunsNothing) {
  const std::string endless = "steps: [tick: 99999999999, check: Door is valid, spawn: {class: Actor, name: Door}]";
  EXPECT_EQ(Call("run -", endless).status, 2);
  const Reply reply = Call("check - --format json", endless);
  EXPECT_EQ(reply.status, 0);
  EXPECT_EQ(reply.out, "[]\n");
}

TEST_F(Editors, CheckWritesJson) {
  EXPECT_THAT(
      Call("check - -f json", "steps: ['a\"b']").out,
      StartsWith(
          "[\n  "
          R"({"file": "<stdin>", "line": 1, "column": 9, "severity": "error", "message": "unknown action 'a\"b'.)"));
}

TEST_F(Editors, NewWritesABlankScenarioWithItsSchema) {
  ASSERT_EQ(Call("new a.yaml --blank --schema").status, 0);
  EXPECT_THAT(ReadFile("a.yaml"), StartsWith("# yaml-language-server: $schema=actorlife.schema.json\ntitle:"));
  EXPECT_EQ(ReadFile("actorlife.schema.json"), Call("schema").out);
  EXPECT_EQ(Call("run a.yaml --strict").status, 0);
  EXPECT_EQ(Call("new b.yaml --schema").err, "");

  WriteFile("actorlife.schema.json", "{}");
  EXPECT_THAT(Call("new c.yaml --schema").err, HasSubstr("was left alone"));
  EXPECT_EQ(ReadFile("actorlife.schema.json"), "{}");
  EXPECT_EQ(Call("new d.yaml --blank --from tour").status, 2);
  EXPECT_EQ(CountFiles(), 4);
}

TEST_F(Editors, WatchRunsAgainAfterEachSaveAndOutlastsErrors) {
  const std::string start = "levels: {Hall: hall.t3d}\nsteps: [open: Hall, ";
  WriteFile("a.yaml", start + "print: first]");
  const std::vector<std::pair<std::string, std::string>> saves = {
      {"hall.t3d", "Begin Map\nBegin Level\nBegin Actor Class=Actor Name=Pillar\nEnd Actor\nEnd Level\nEnd Map\n"},
      {"a.yaml", start + "prnt: x]"},
      {"unrelated.yaml", "steps: []"},
      {"a.yaml", start + "print: second]"}};
  std::size_t looks = 0;
  const auto save_now_and_then = [&] {
    if (looks % 3 == 0 && looks / 3 < saves.size()) WriteFile(saves[looks / 3].first, saves[looks / 3].second);
    return ++looks <= 3 * saves.size();
  };
  std::istringstream in;
  std::ostringstream shown;
  EXPECT_EQ(RunProgram({"run", "a.yaml", "--watch"},
                       {.in = in, .out = shown, .err = shown, .keep_watching = save_now_and_then}),
            ExitStatus::Ok);

  std::string rest = shown.str();
  for (const char* part : {"no such file", " first\n", "unknown action 'prnt'", " second\n"}) {
    const std::size_t end = rest.find("Watching a.yaml");
    ASSERT_NE(end, std::string::npos) << shown.str();
    EXPECT_THAT(rest.substr(0, end), HasSubstr(part));
    rest.erase(0, end + 1);
  }
  EXPECT_FALSE(Has(rest, "Watching"));
  EXPECT_THAT(Call("run tour --watch").err, HasSubstr("a sample never changes"));
}

TEST_F(Editors, WatchFollowsTheFilesInAGamesFolder) {
  const auto save = [](const std::string& name) {
    WriteFile("Source/Door.h",
              "UCLASS()\nclass " + name + " : public AActor { void BeginPlay() override { Super::BeginPlay(); } };\n");
  };
  save("ADoor");
  int looks = 0;
  const auto save_once = [&] {
    if (looks == 0) save("APortcullis");
    return ++looks <= 3;
  };
  std::istringstream in;
  std::ostringstream shown;
  EXPECT_EQ(
      RunProgram({"run", "Source", "--watch"}, {.in = in, .out = shown, .err = shown, .keep_watching = save_once}),
      ExitStatus::Ok);
  EXPECT_THAT(shown.str(), HasSubstr("Portcullis"));
}

TEST_F(Editors, HelpKeepsItsLayout) {
  EXPECT_THAT(Call("explain --help").out,
              HasSubstr("\nUsage: actorlife explain [OPTIONS] [WORD...]\n\nArguments:\n"
                        "  WORD ...                What to explain, in any letter case\n\n"
                        "Options:\n  -h,--help               Show this help\n\nExamples:\n"
                        "  actorlife explain                            list what can be asked\n"));
}

}  // namespace
}  // namespace actorlife::cli
