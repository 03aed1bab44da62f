#include "cli/command_fixture.hpp"
#include "cli/input.hpp"
#include "cli/junit.hpp"
#include "cli/samples.hpp"
#include "sizing/print.hpp"

namespace actorlife::cli {
namespace {

constexpr std::string_view kGoodLog =
    "[2024.01.01-10.00.00:000][  0]LogTemp: [Door_0] PostInitializeComponents\n"
    "[2024.01.01-10.00.00:000][  0]LogTemp: [Door_0] BeginPlay\n";
constexpr std::string_view kBadLog =
    "[2024.01.01-10.00.00:000][  0]LogTemp: [Door_0] BeginPlay\n"
    "[2024.01.01-10.00.00:000][  0]LogTemp: [Door_0] PostInitializeComponents\n";

struct Case {
  std::string_view line;
  int status = 0;
  std::vector<std::string_view> out{};  ///< What standard output holds or, after a '!', lacks.
  std::vector<std::string_view> err{};  ///< The same for standard error.
};

void CheckText(const std::string& text, const std::vector<std::string_view>& parts) {
  for (const std::string_view part : parts) {
    const bool unwanted = part.starts_with('!');
    EXPECT_NE(Has(text, part.substr(unwanted ? 1 : 0)), unwanted) << part << " in:\n" << text;
  }
}

class Commands : public CommandTest {
 protected:
  void SetUp() override {
    CommandTest::SetUp();
    WriteFile("yard.t3d", GetSampleFile("courtyard.t3d"));
    WriteFile("good.log", kGoodLog);
    WriteFile("bad.log", kBadLog);
    WriteFile("lamp.cpp", "#include \"Lamp.h\"\nvoid ALamp::BeginPlay()\n");
    WriteFile("own.log", "who=Door did=BeginPlay\n");
    WriteFile("suite/pass.yaml", "steps: [spawn: Actor]\nexpect: [count: {Actor_0.BeginPlay: 1}]");
    WriteFile("suite/deep/fail.yml", "steps: [spawn: Actor]\nexpect: [never: Actor_0.BeginPlay]");
    WriteFile("suite/.ci/other.yaml", "jobs: []");
    WriteFile("wrong.yaml", "steps: [spwan: Actor]");
    WriteFile("raises.yaml", "steps: [spawn: Actor, check: Actor_0 is null]");
    WriteFile("unpooled.yaml", "steps: [repeat: {times: 8, do: [spawn: Actor]}, tick: 1]");
    WriteFile("chain.yaml",
              "classes: {Link: {lifespan: 0.1, hooks: {Destroyed: [spawn: Link]}}}\nsteps: [spawn: Link, wait: 1]");
    WriteFile("escape.yaml", "title: \"a\\e[2Jb\"\nabout: \"c\\e[2Jd\"\nsteps: [print: \"e\\e[2Jf\"]");
    WriteFile("saved.jsonl", Call("run spawn --format jsonl").out);
    WriteFile("cut.jsonl", ReadFile("saved.jsonl") + "{\"seq\":");
    std::filesystem::create_directory("empty");
  }

  static void Check(const std::vector<Case>& cases) {
    for (const Case& one : cases) {
      SCOPED_TRACE(one.line);
      const Reply reply = Call(one.line);
      EXPECT_EQ(reply.status, one.status) << reply.out << reply.err;
      EXPECT_FALSE(Has(reply.out + reply.err, "\x1b"));
      CheckText(reply.out, one.out);
      CheckText(reply.err, one.err);
    }
  }
};

TEST_F(Commands, RefuseAWrongCallWithItsCauseAndPrintNothing) {
  const std::vector<std::pair<std::string_view, std::string_view>> calls = {
      {"rnu", "Did you mean 'run'?"},
      {"door.yaml", "`actorlife run door.yaml`"},
      {"explain BeginPaly", "Did you mean 'BeginPlay'?"},
      {"explain missing-supper", "Did you mean 'missing-super'?"},
      {"explain ''", "`actorlife explain` lists them"},
      {"run spwan", "Did you mean 'spawn'?"},
      {"run deferred", "Did you mean 'deferred-spawn'?"},
      {"run spawn --format jsnol", "Did you mean 'jsonl'?"},
      {"run spawn --expalin", "Did you mean '--explain'?"},
      {"run spawn load", "'load' is one argument too many"},
      {"run spawn --seed -1", "--seed takes a whole number"},
      {"run spawn --seed 99999999999999999999", "to 18446744073709551615"},
      {"run spawn --seed", "--seed needs a value"},
      {"run spawn --pie", "the first step does not open one"},
      {"run spawn -o ''", "-o was given an empty name"},
      {"run spawn -o nowhere/out.txt", "cannot write nowhere/out.txt"},
      {"run spawn -o empty", "cannot write empty"},
      {"run yard.t3d -o ./yard.t3d", "it is the input"},
      {"run spawn -o yard.t3d", "it is a level"},
      {"test spawn --junit yard.t3d", "it is a level"},
      {"run yard.t3d --max-file-size 1K", "--max-file-size"},
      {"run yard.t3d --max-file-size 1X", "a size such as"},
      {"run wrong.yaml", "wrong.yaml:1:9: "},
      {"run empty", "a folder with no .h or .cpp file"},
      {"run good.log", "`actorlife log`"},
      {"run cut.jsonl --format jsonl", "cut.jsonl:"},
      {"run saved.jsonl --seed 2", "cannot take --seed 2"},
      {"run 'a\x1b[2J'", "a\\x1b[2J"},
      {"new x.yaml --from poolign", "Did you mean 'pooling'?"},
      {"test", "PATH is required"},
      {"explore spawn --orders 0", "from 1 up"},
      {"why cycle Eggg", "Did you mean 'Egg'?"},
      {"why cycle Egg --step 2", "after step 2 there is no object 'Egg'"},
      {"why cycle Egg --step 9", "it has 8 steps"},
      {"size pooling --class Bulet", "Did you mean 'Bullet'?"},
      {"size pooling --class Actor", "nothing spawns 'Actor'"},
      {"size pool-level-change", "--class: Spark, Sound"},
      {"size pooling --miss-rate 5", "such as 0.01 or 1%"},
      {"size pooling --miss-rate nan", "such as 0.01 or 1%"},
      {"diff spawn", "a second input"},
      {"diff good.log bad.log --pie", "cannot take --pie"},
      {"log own.log", "--pattern"},
      {"log spawn", "not a log"},
      {"log lamp.cpp", "this is C++ source"},
      {"diff lamp.cpp --pie", "this is C++ source"},
      {"log good.log --max-file-size 10", "--max-file-size"},
  };
  for (const auto& [line, cause] : calls) {
    const Reply reply = Call(line);
    EXPECT_TRUE(reply.status == 2 && reply.out.empty() && Has(reply.err, cause))
        << line << " gave " << reply.status << ":\n"
        << reply.out << reply.err;
  }
}

// `actorlife run > tour` makes such a file before the command starts.
TEST_F(Commands, TakeASamplesNameForTheSampleWhateverFilesThereAre) {
  WriteFile("tour", "steps: [print: from the file]");
  Check({{"run", 0, {"A short tour"}}, {"run tour", 0, {"A short tour"}}, {"run ./tour", 0, {"from the file"}}});
}

TEST_F(Commands, WhyAnswersWhileABareLevelIsStillPlayingInTheEditor) {
  ASSERT_EQ(Call("new level.yaml --from level-file").status, 0);
  Check({{"why courtyard.t3d Gate --pie", 0, {"is alive", "UEDPIE_0_"}}});
}

TEST_F(Commands, ExploreBlamesTheCollectionPhaseThatMatters) {
  WriteFile("finish.yaml",
            "steps: [new: {class: Object, name: A}, new: {class: Object, name: B}, gc]\n"
            "expect: [before: [A.FinishDestroy, B.FinishDestroy]]");
  Check({{"explore finish.yaml", 1, {"B.FinishDestroy runs before A.FinishDestroy"}}});
}

TEST_F(Commands, Explain) {
  Check({
      {"run level-transition --explain", 0, {"did. (documented, rule E3)", "ends: TakeDown in lifecycle/", "!rule E1"}},
      {"run saved.jsonl --explain", 0, {"Spawning: SpawnActor in lifecycle/"}},
      {"log good.log --explain", 0, {"the trace does not show the path"}},
      {"explain", 0, {"PostLoad, ", "E3   The world ends", "missing-super", "default object"}},
      {"explain e3",
       0,
       {"Rule E3. The world ends", "\n2. Each component", "Basis: documented", "TakeDown in ", "https:"}},
      {"explain EndPlay", 0, {"hook of Actor and of ActorComponent", "E1. Destroy", "E3   The world ends"}},
      {"explain Door.EndPlay(Quit)@3", 0, {"Rule E3."}},
      {"explain world-leak", 0, {"a root still leads", "G7. A leaked world", "Basis:  observed", "ReportIfLeaked in "}},
      {"explain default object", 0, {"Default__<Class>", "B1. Construction"}},
      {"explain generation", 0, {"slot, generation"}},
      {"explain PendingKill", 0, {"PendingKill, an event", "still in memory until"}},
  });
}

TEST_F(Commands, Run) {
  Check({
      {"--version", 0, {"actorlife 2."}},
      {"--help", 0, {"Examples:", "explore"}},
      {"why --help", 0, {"--step", "actorlife why world-leak Player"}},
      {"list", 0, {"deferred-spawn", "A deferred spawn sets values before BeginPlay"}},
      {"run", 0, {"A short tour", "!Default__", "!rule B2"}},
      {"run tour --all --explain", 0, {"Default__Arrow", "rule B2"}},
      {"run tour --only Tower --only Arrow -f jsonl", 0, {R"(t":"Tower")", R"(t":"Arrow")", "!Collector"}},
      {"run tour -f jsonl", 0, {"!SetReference", "!expectation"}},
      {"run tour -f jsonl --state", 0, {"SetReference"}},
      {"run tour -f html", 0, {"<html", "SetReference"}},
      {"run yard.t3d", 0, {"!PostDuplicate", "!warning"}, {"warning: ", "BP_Gate"}},
      {"run yard.t3d --pie", 0, {"PostDuplicate", "EndPlayInEditor"}},
      {"run load --pie", 1, {"PostDuplicate"}, {"Expected no OnConstruction"}},  // The editor constructs.
      {"run pooling --no-pools -f jsonl", 1, {"!Reuse"}, {"pooling.yaml:"}},
      {"run spawn --stress -f jsonl", 0, {R"("detail":"stress")"}},
      {"run saved.jsonl -f mermaid", 0, {"sequenceDiagram", "Rocket"}},
      {"run suite/deep/fail.yml", 1, {"Destructor"}, {"suite/deep/fail.yml:2:"}},
      {"run raises.yaml", 1, {}, {"raises.yaml:1:", "unexpected check-failed"}},
      {"run escape.yaml", 0, {"a\\x1b[2Jb", "c\\x1b[2Jd", "e\\x1b[2Jf"}},
      {"run tour --max-events 5", 2, {}, {"--max-events"}},
      {"run tour --max-frames 4", 2, {}, {"--max-frames"}},
      {"run tour --max-actions 2", 2, {}, {"--max-actions"}},
      {"run unpooled.yaml --max-objects 5", 2, {}, {"--max-objects"}},
  });
  EXPECT_TRUE(Has(Call("run spawn", "", true).out, "\x1b["));
  EXPECT_NE(Call("run pool-size --random-seed 2").out, Call("run pool-size").out);
}

TEST_F(Commands, TellWhatStandardInputHolds) {
  std::string utf16 = "\xFF\xFE";
  for (const char byte : "Copied from the editor:\n" + ReadFile("yard.t3d")) utf16 += {byte, '\0'};
  EXPECT_EQ(Call("run -", utf16).out, Call("run yard.t3d").out);
  EXPECT_EQ(Call("run -", ReadFile("suite/pass.yaml")).out, Call("run suite/pass.yaml").out);
  EXPECT_EQ(Call("run - -f jsonl", ReadFile("saved.jsonl")).out, ReadFile("saved.jsonl"));
  EXPECT_EQ(Call("diff - good.log", std::string(kGoodLog)).status, 0);
  EXPECT_EQ(Call("diff - --pie", ReadFile("yard.t3d")).status, 1);
  EXPECT_TRUE(Call("run -", "").err.starts_with("<stdin>"));
  EXPECT_TRUE(Has(Call("run - --max-file-size 5", "steps: [gc]").err, "--max-file-size"));
  EXPECT_EQ(GuessKind("about: |\n  Begin Map is how a level starts\nsteps: []"), InputKind::Scenario);
}

TEST_F(Commands, TestAndExplore) {
  std::filesystem::create_directory("pooling");
  Check({
      {"test pooling", 0, {"1 passed"}},
      {"test suite/pass.yaml spawn", 0, {"2 passed, 0 failed"}},
      {"test suite", 1, {"FAIL  suite/deep/fail.yml", "pass  suite/pass.yaml", "1 passed, 1 failed", "!other"}},
      {"test wrong.yaml suite --junit -",
       2,
       {R"(tests="3" failures="1" errors="1")", "<failure ", "<error ", "!passed"},
       {"1 could not be run"}},
      {"explore $SOURCE/tests/rules/B9/holds-in-every-order.yaml --orders 50", 0, {"50 seeds"}},
      {"explore $SOURCE/tests/rules/B9/depends-on-beginplay-order.yaml --orders 50",
       1,
       {"Gate.BeginPlay runs before Plate.BeginPlay", "!Lamp", "!Rug"}},
      {"explore editor-vs-packaged", 1, {"Gate.BeginPlay runs before Plate.BeginPlay", "Gate is BP_Gate_C_1"}},
      {"explore $SOURCE/tests/rules/B9/a-seed-shuffles-a-query.yaml",
       1,
       {"a query for Start finds South before North"}},
      {"explore raises.yaml", 1, {"default order", "!--seed"}},
  });
  const std::string found = Call("explore editor-vs-packaged --pie").out;
  const std::size_t replay = found.rfind("run editor-vs-packaged --pie --seed ");
  ASSERT_NE(replay, std::string::npos) << found;
  EXPECT_EQ(Call(found.substr(replay, found.find('\n', replay) - replay)).status, 1);
}

TEST_F(Commands, Why) {
  Check({
      {"why $SOURCE/tests/rules/G7/world-leak.yaml Player", 0, {"M (Manager)", "-bag-> Bag", "-Outer-> Player"}},
      {"why cycle Egg --step 4", 0, {"-coop-> Hen", "-next-> Egg"}},
      {"why cycle Egg --step 7", 0, {"the next collection will free it"}},
      {"why cycle Egg", 0, {"already been collected"}},
      {"why destroy Crate --step 3", 0, {"PendingKill", "the next collection will free it"}},
      {"why quit SaveGame", 0, {"SaveGame (Object), rooted"}},
      {"why pooling First", 0, {"recycled"}},
      {"why level-file Gate.Bars", 0, {"is alive"}},
  });
}

TEST_F(Commands, Size) {
  WriteFile("spike.yaml",
            "pools: {Actor: {max_total: 1, when_exhausted: steal_oldest}}\n"
            "steps: [spawn: Actor, tick: 198, repeat: {times: 4, do: [spawn: Actor]}, tick: 2]");
  Check({
      {"size spike.yaml -f csv --sizes 2",
       0,
       {"Actor,unpooled,5,1,5,0,", "Actor,2,2,1,5,3,0.6,0.99,0.495,", "Actor,5,5,1,5,0,"}},
      {"size $SOURCE/tests/rules/P1/ten-objects-fire-ten-thousand-shots.yaml --class Bullet -f json --sizes 9",
       0,
       {R"("recommended": 10,)", R"("size": 9,
      "peak_active": 9,
      "p99_active": 9,
      "spawns": 10000,
      "misses": 1000,)"}},
      {"size unpooled.yaml --class Actor", 0, {"Recommended size: 8,"}},
      {"size unpooled.yaml --class Actor --miss-rate 40%", 0, {"Recommended size: 5,"}},
      {"size unpooled.yaml --class Actor --miss-rate 0.25 -f csv --sizes 2,16",
       0,
       {"Actor,unpooled,8,8,8,0,", "Actor,2,2,2,8,6,0.75,0,0,", "Actor,6,6,6,8,2,0.25,", "Actor,16,8,8,8,0,0,8,0.5,"}},
      // One is active at a time, but each is spawned while the last one's callback is running.
      {"size chain.yaml --class Link", 0, {"Recommended size: 2,"}},
      {"size pool-size --seeds 3", 0, {"75 spawns over 3 random seeds"}},
      {"size raises.yaml --class Actor", 1, {"Recommended"}, {"check-failed"}},
  });
}

TEST_F(Commands, LogsWithSidesAndWithTheEnginesReports) {
  for (const std::string name : {"server-first.log", "clients-first.log", "engine-reports.log"}) {
    WriteFile(name, ReadFile(ACTORLIFE_SOURCE_DIR "/tests/unreal_log/logs/" + name));
  }
  WriteFile("no-prints.log", "LogScript: Warning: Accessed None\nLogScript: Warning: Accessed None\n");
  WriteFile("lamp.yaml", "classes: {Lamp: {}}\nsteps: [spawn: Lamp]\n");
  EXPECT_EQ(Call("log server-first.log -o sides.jsonl").status, 0);
  Check({
      {"log server-first.log", 0, {"Server    BeginPlay", "Client 2  BeginPlay"}},
      {"log server-first.log -f jsonl", 0, {R"("side":"Client 1")"}, {"3 callbacks"}},
      {"diff server-first.log clients-first.log", 1, {"BP_Lamp_C_0 (Client 2)"}},
      {"diff server-first.log sides.jsonl", 0},
      {"diff clients-first.log sides.jsonl", 1},
      {"diff clients-first.log lamp.yaml", 0, {"Not compared: 2 callbacks on clients"}},
      {"log engine-reports.log", 0, {"engine-reports.log:5:1: warning: missing-super: 'Cart_3.Front Wheel'"}},
      {"log engine-reports.log --strict", 1, {"4 warnings"}, {"--strict"}},
      {"log no-prints.log", 2, {"reported this 2 times", "actorlife run accessed-none"}, {"no line matched"}},
      {"log no-prints.log --strict", 1, {"null-reference"}, {"--strict"}},
      {"diff no-prints.log lamp.yaml", 2, {}, {"no line matched"}},
  });
}

TEST_F(Commands, DiffALogWithAGame) {
  WriteFile("game.yaml", R"(
game: {instance: Yard, mode: Duel, subsystems: [Saves]}
classes:
  Yard: {extends: GameInstance}
  Saves: {extends: GameInstanceSubsystem}
  Hero: {extends: Pawn}
  Duel: {extends: GameModeBase, pawn: Hero}
levels: {Hall: []}
steps: [open: Hall]
)");
  const std::string start =
      "[BP_Yard_C_0] UYard::Init\nUSaves::ShouldCreateSubsystem\nUSaves::Initialize\nADuel::Login\n";
  const std::string possess = "[BP_Hero_C_0] PossessedBy\n";
  const std::string play = "[BP_Hero_C_0] Begin Play\n";
  const std::string end = "[BP_Yard_C_0] UYard::Shutdown\nUSaves::Deinitialize\n";
  WriteFile("same.log", start + possess + play + end);
  WriteFile("other.log", start + play + possess + end);
  Check({{"diff same.log game.yaml", 0, {"7 events compared"}}, {"diff other.log game.yaml", 1, {"other.log:5"}}});
}

TEST_F(Commands, DiffAndLog) {
  WriteFile("own.txt", ReadFile("own.log"));
  Check({
      {R"(diff own.txt own.log --pattern 'who=(?P<object>\S+) did=(?P<event>\w+)')", 0},
      {"diff spawn spawn", 0},
      {"diff saved.jsonl spawn", 0},
      {"diff saved.jsonl saved.jsonl", 0},
      {"diff yard.t3d --pie", 1, {"yard.t3d --pie", "actorlife explore"}},
      {"diff yard.t3d yard.t3d --pie", 1, {"PostDuplicate"}},
      {"diff yard.t3d --a-pie --b-pie --seed 1", 1, {"- yard.t3d --pie\n+ yard.t3d --pie --seed 1\n"}},
      {"diff yard.t3d --seed 1 --seed 2", 1, {"yard.t3d --seed 1", "yard.t3d --seed 2"}},
      {"diff yard.t3d --a-seed 1 --b-seed 2 --pie", 1, {"--pie --seed 1", "--pie --seed 2"}},
      {"diff pooling --no-pools", 1, {"Gameplay is the same"}},
      {"diff spawn saved.jsonl --no-pools", 0, {"spawn --no-pools"}},
      {"diff good.log bad.log", 1},
      {"log good.log", 0, {"BeginPlay", "2 lines"}},
      {"log bad.log", 1, {"bad.log:2:"}},
      {"log bad.log -f jsonl", 1, {R"("line":2)", "!bad.log"}, {"bad.log:2:"}},
      {R"(log own.log --pattern 'who=(?P<object>\S+) did=(?P<event>\w+)')", 0, {"Door"}},
  });
}

TEST_F(CommandTest, NewWritesTheLevelBesideTheScenarioAndNeverOverwrites) {
  std::filesystem::create_directory("my game");
  EXPECT_EQ(Call("new 'my game/a.yaml' --from level-file").status, 0);
  EXPECT_EQ(Call("run 'my game/a.yaml'").out, Call("run level-file").out);
  EXPECT_EQ(Call("new 'my game/b.yaml' --from editor-vs-packaged").status, 0);
  EXPECT_EQ(Call("new 'my game/a.yaml' --from spawn").status, 2);
  EXPECT_EQ(ReadFile("my game/a.yaml"), GetSampleFile("level-file.yaml"));

  WriteFile("courtyard.t3d", "mine");
  EXPECT_EQ(Call("new c.yaml --from level-file").status, 2);
  EXPECT_EQ(ReadFile("courtyard.t3d"), "mine");
  EXPECT_FALSE(std::filesystem::exists("c.yaml"));
}

TEST_F(CommandTest, AFileIsReplacedOnlyByAWholeOne) {
  WriteFile("out.jsonl", "good");
  EXPECT_EQ(Call("run tour -o out.jsonl --max-events 20").status, 2);
  EXPECT_EQ(ReadFile("out.jsonl"), "good");
  EXPECT_EQ(Call("run pooling --no-pools -o out.jsonl").status, 1);
  EXPECT_EQ(ReadFile("out.jsonl"), Call("run pooling --no-pools --format jsonl").out);
  EXPECT_EQ(Call("run tour -o out.jsonl --format text", "", true).status, 0);
  EXPECT_EQ(ReadFile("out.jsonl"), Call("run tour").out);
  EXPECT_EQ(CountFiles(), 1);
}

TEST(Reports, TextStaysText) {
  const std::vector<TestOutcome> outcomes = {
      {.name = "a\"<&>.yaml", .status = ExitStatus::Failed, .message = "]]>\x01\xFF\xEF\xBF\xBF\n문"}};
  std::ostringstream xml;
  WriteJUnit(outcomes, xml);
  CheckText(xml.str(), {"name=\"a&quot;&lt;&amp;&gt;.yaml\"", ">]]&gt;\\x01\\xff\\uffff\n문</failure>"});

  for (const auto& [name, cell] : {std::pair{"=A(\"x\",1)", "\n\"'=A(\"\"x\"\",1)\","}, std::pair{"@x", "\n'@x,"},
                                   std::pair{"\t+1", "\n\\t+1,"}, std::pair{"A-1", "\nA-1,"}}) {
    std::ostringstream csv;
    sizing::Print({.class_name = name}, "csv", csv);
    CheckText(csv.str(), {cell});
  }
}

}  // namespace
}  // namespace actorlife::cli
