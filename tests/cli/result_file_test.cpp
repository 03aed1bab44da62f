#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <sstream>
#include <string>
#include <vector>

#include "command_fixture.hpp"

namespace actorlife::cli {
namespace {

class ResultFileTest : public CommandTest {
 protected:
  static nlohmann::json ResultOf(const std::string& line) {
    const int status = Call(line + " --result result.json").status;
    nlohmann::json result = nlohmann::json::parse(ReadFile("result.json"));
    EXPECT_EQ(result.at("status"), status);
    return result;
  }

  /// "kind severity code line:column", and then the event of trace.jsonl that has the problem's seq.
  static std::vector<std::string> Outline(const nlohmann::json& result) {
    std::vector<std::string> rows;
    for (const nlohmann::json& problem : result.at("problems")) {
      std::string row;
      for (const char* field : {"kind", "severity", "code"}) row += problem.at(field).get<std::string>() + ' ';
      row += problem.at("line").dump() + ':' + problem.at("column").dump();
      std::istringstream lines(ReadFile("trace.jsonl"));
      for (std::string line; std::getline(lines, line);) {
        const nlohmann::json event = nlohmann::json::parse(line);
        if (!event.contains("seq") || event.at("seq") != problem.at("seq")) continue;
        row += ' ' + event.at("event").get<std::string>() + '@' + event.at("frame").dump();
      }
      rows.push_back(row);
    }
    return rows;
  }
};

TEST_F(ResultFileTest, ReplacesAnEarlierResultWhateverItsName) {
  ASSERT_EQ(Call("run tour --result last.result").status, 0);
  EXPECT_EQ(Call("run tour --result last.result").err, "");
}

TEST_F(ResultFileTest, GivesEachProblemItsPlaceCodeAndEvent) {
  WriteFile("a.yaml", R"(classes: {A: {hooks: {BeginPlay: [timer: {after: 0, do: []}]}}}
steps:
  - spawn: {class: A, name: One}
  - tick: 2
  - destroy: One
  - repeat: {times: 3, do: [check: One is valid]}
expect:
  - never: One.EndPlay
)");
  EXPECT_EQ(Outline(ResultOf("run a.yaml -o trace.jsonl")),
            (std::vector<std::string>{"warning warning zero-timer 1:35 Warning@0",
                                      "diagnostic error check-failed 6:29 Diagnostic@2",
                                      "expectation error never 8:5 EndPlay@2"}));
}

TEST_F(ResultFileTest, TellsAnExpectedDiagnosticFromAFailure) {
  WriteFile("a.yaml", "steps: [check: Door is valid]\nexpect: [diagnostics: [check-failed]]");
  const nlohmann::json result = ResultOf("run a.yaml");
  EXPECT_EQ(result.at("status"), 0);
  EXPECT_EQ(Outline(result), (std::vector<std::string>{"diagnostic expected check-failed 1:9", "input warning  1:16"}));
}

TEST_F(ResultFileTest, IsWrittenWhenTheInputIsRefused) {
  WriteFile("a.yaml", "steps:\n  - spawn: Dor\n  - spwan: Actor");
  EXPECT_EQ(Outline(ResultOf("run a.yaml")), (std::vector<std::string>{"input error  2:12", "input error  3:5"}));
  WriteFile("a.log", "nothing to read\n");
  EXPECT_EQ(Outline(ResultOf("log a.log")).at(0), "input error  1:1");
}

TEST_F(ResultFileTest, GivesTheSeedThatReplaysAFailingOrder) {
  const nlohmann::json found = ResultOf("explore editor-vs-packaged");
  EXPECT_TRUE(Has(found.at("finding").get<std::string>(), "Gate.BeginPlay runs before Plate.BeginPlay"));
  EXPECT_EQ(Outline(ResultOf("run editor-vs-packaged --seed " + found.at("seed").dump())).front(),
            "diagnostic error check-failed 14:19");
  EXPECT_TRUE(ResultOf("explore spawn --orders 2").at("seed").is_null());
}

TEST_F(ResultFileTest, ReplacesNeitherTheInputNorTheTrace) {
  WriteFile("a.yaml", "steps: [gc]");
  for (const char* flags : {"--result a.yaml", "--result -", "--result t.txt -o ./t.txt"}) {
    EXPECT_EQ(Call(std::string("run a.yaml ") + flags).status, 2) << flags;
  }
  EXPECT_EQ(ReadFile("a.yaml"), "steps: [gc]");
  EXPECT_EQ(CountFiles(), 1);
}

}  // namespace
}  // namespace actorlife::cli
