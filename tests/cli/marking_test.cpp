// Marking with a key.
#include "cli/command_fixture.hpp"

#include <gmock/gmock.h>

namespace actorlife::cli {
namespace {

using ::testing::HasSubstr;

class Marking : public CommandTest {
 protected:
  void SetUp() override {
    CommandTest::SetUp();
    WriteFile("class/key.yaml", "expect:\n  - count: {Door.BeginPlay: 1}\n  - order: [Door.Destroyed]\n");
    WriteFile("class/right.yaml", "steps: [spawn: {class: Actor, name: Door}, destroy: Door]\nexpect: [nonsense]");
    WriteFile("class/bare.yaml", "steps: [spawn: {class: Actor, name: Door}]");
  }
};

TEST_F(Marking, AKeyReplacesEachScenariosOwnExpectations) {
  const Reply reply = Call("test class --expect class/key.yaml");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out, HasSubstr("FAIL  class/bare.yaml\n      class/key.yaml:3:5: "));
  EXPECT_THAT(reply.out, HasSubstr("pass  class/right.yaml\n\n1 passed, 1 failed\n"));
}

TEST_F(Marking, AnAnswerCannotExcuseItsOwnDiagnostics) {
  WriteFile("sly.yaml",
            "steps: [spawn: {class: Actor, name: Door}, destroy: Door, check: Door is valid]\n"
            "expect: [diagnostics: [check-failed]]");
  EXPECT_EQ(Call("test sly.yaml").status, 0);
  EXPECT_EQ(Call("test sly.yaml --expect class/key.yaml").status, 1);
}

TEST_F(Marking, CheckReadsAKeyAsAKey) {
  WriteFile("set/start.yaml", "steps: [spawn: Actor]");
  WriteFile("set/key.yaml", "orders: 3\ngoals: {It begins: [order: [BeginPlay]]}");
  const Reply sound = Call("check set");
  EXPECT_EQ(sound.status, 0) << sound.out;
  EXPECT_THAT(sound.err, HasSubstr("Checked 2 files: 0 errors"));

  WriteFile("set/key.yaml", "goals: {It works: []}");
  const Reply faulty = Call("check set");
  EXPECT_EQ(faulty.status, 2);
  EXPECT_THAT(faulty.out, HasSubstr("set/key.yaml:1:9: error: a goal needs"));
}

TEST_F(Marking, RunningAKeySaysWhatItIsFor) {
  WriteFile("key.yaml", "goals: {It begins: [order: [BeginPlay]]}");
  const Reply reply = Call("run key.yaml");
  EXPECT_EQ(reply.status, 2);
  EXPECT_THAT(reply.err, HasSubstr("key.yaml:1:1: this is a marking key"));
}

TEST_F(Marking, AFaultyKeyMarksNobody) {
  WriteFile("typo.yaml", "expect: [never: Door.BeginPly]");
  WriteFile("hollow.yaml", "goals: {It works: []}");
  WriteFile("endless.yaml", "expect: [never: Tick]\norders: 99999999");
  for (const auto& [key, cause] :
       {std::pair{"hollow.yaml", "hollow.yaml:1:9: a goal needs"}, std::pair{"endless.yaml", "at most 10000"},
        std::pair{"class/bare.yaml", "a key needs 'expect'"}, std::pair{"typo.yaml", "typo.yaml:1:17: "},
        std::pair{"gone.yaml", "no such file"}, std::pair{"class/key.yaml --junit class/key.yaml", "would be lost"}}) {
    const Reply reply = Call(std::string("test class/right.yaml --expect ") + key);
    EXPECT_EQ(reply.status, 2);
    EXPECT_EQ(reply.out, "");
    EXPECT_THAT(reply.err, HasSubstr(cause));
  }
}

TEST_F(Marking, ExpectationsCanBeRequired) {
  EXPECT_EQ(Call("test class/bare.yaml").status, 0);
  EXPECT_EQ(Call("test class/bare.yaml --require-expect").status, 1);
  EXPECT_EQ(Call("test tour --require-expect").status, 0);
}

TEST_F(Marking, EveryAnswerHasACaseForEachExpectation) {
  WriteFile("class/broken.yaml", "steps: [");
  const std::string xml = Call("test class --expect class/key.yaml --junit - --per-expectation").out;
  for (const char* part :
       {R"(<testsuites name="actorlife" tests="9" failures="1" errors="3" time=")",
        R"(<testsuite name="class/bare.yaml" tests="3" failures="1" errors="0" time=")",
        R"(<testsuite name="class/broken.yaml" tests="3" failures="0" errors="3" time=")",
        R"(<testcase classname="class/right.yaml" name="2. order: [Door.Destroyed]" file="class/right.yaml" time=")"}) {
    EXPECT_THAT(xml, HasSubstr(part));
  }
}

TEST_F(Marking, AGoalIsOneMarkForAllItsExpectations) {
  WriteFile("goals.yaml",
            "goals:\n  The door begins: [order: [Door.BeginPlay], never: Door.Tick]\n"
            "  It is destroyed: [never: Door.Tick, order: [Door.Destroyed]]");
  const std::string xml = Call("test class/bare.yaml --expect goals.yaml --junit - --per-expectation").out;
  EXPECT_THAT(xml, HasSubstr(R"(tests="3" failures="1")"));
  EXPECT_THAT(xml.substr(xml.find("2. It is destroyed")), HasSubstr("<failure "));
  EXPECT_EQ(Call("test class/right.yaml --expect goals.yaml").status, 0);
}

TEST_F(Marking, ACleanRunAloneEarnsNothing) {
  WriteFile("idle.yaml", "steps: [tick: 1]");
  EXPECT_THAT(Call("test idle.yaml --expect class/key.yaml --junit - --per-expectation").out,
              HasSubstr(R"(tests="3" failures="3")"));
}

TEST_F(Marking, AKeyCanAskForOtherOrders) {
  WriteFile("lucky.yaml", "levels: {Hall: [{name: A, class: Actor}, {name: B, class: Actor}]}\nsteps: [open: Hall]");
  const std::string key = "expect: [before: [A.BeginPlay, B.BeginPlay]]\n";
  WriteFile("one.yaml", key);
  WriteFile("many.yaml", key + "orders: 20");
  EXPECT_EQ(Call("test lucky.yaml --expect one.yaml").status, 0);
  const Reply reply = Call("test lucky.yaml --expect many.yaml");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out, HasSubstr("It fails only in another order, such as --seed "));
}

TEST_F(Marking, EveryFileIsJudgedOrNamed) {
  const std::string wrong = ReadFile("class/bare.yaml");
  for (const char* name : {"class/carl.yaml.txt", "class/dana.txt", "class/.erin.yaml"}) WriteFile(name, wrong);
  WriteFile("class/fay.pdf", "%PDF-1.7");
  std::filesystem::create_directory("class/gus");
  const std::string call = "test class --expect class/key.yaml --junit class/marks.xml";
  ASSERT_EQ(Call(call).status, 1);
  const Reply again = Call(call);
  for (const char* part : {"FAIL  class/carl.yaml.txt\n", "FAIL  class/dana.txt\n", "skip  class/.erin.yaml\n",
                           "skip  class/fay.pdf\n", "skip  class/gus\n", "1 passed, 3 failed, 3 passed over\n"}) {
    EXPECT_THAT(again.out, HasSubstr(part));
  }
  EXPECT_THAT(ReadFile("class/marks.xml"), HasSubstr(R"(tests="7" failures="3" errors="0" skipped="3")"));
  EXPECT_THAT(ReadFile("class/marks.xml"), HasSubstr("file=\"class/fay.pdf\">\n      <skipped message="));
  EXPECT_THAT(Call("test class --expect class/key.yaml --junit - --per-expectation").out,
              HasSubstr(R"(<testsuite name="class/fay.pdf" tests="3" failures="0" errors="0" skipped="3")"));
  EXPECT_THAT(Call("test class").out, HasSubstr("skip  class/carl.yaml.txt\n"));
}

TEST_F(Marking, NobodyPassesByHandingInNothing) {
  WriteFile("never.yaml", "expect: [never: Destroyed]");
  WriteFile("blank.yaml", "steps: []");
  WriteFile("essays/ann.pdf", "%PDF-1.7");
  std::filesystem::create_directory("spawn");
  for (const auto& [answer, cause] : {std::pair{"blank.yaml", "it has no steps"}, std::pair{"essays", "no scenario"},
                                      std::pair{"spawn", "no scenario"}}) {
    const Reply reply = Call(std::string("test --expect never.yaml ") + answer);
    EXPECT_EQ(reply.status, 2) << answer;
    EXPECT_THAT(reply.out, HasSubstr(cause));
  }
}

TEST_F(Marking, ASecondKeyDoesNotPushOutTheFirst) {
  EXPECT_THAT(Call("test class --expect class/key.yaml --expect class/right.yaml").err, HasSubstr("takes one key"));
}

}  // namespace
}  // namespace actorlife::cli
