// The exercises of docs/exercises, and the command that checks them.
#include "cli/exercises.hpp"

#include "cli/command_fixture.hpp"

#include <gmock/gmock.h>

namespace actorlife::cli {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

using Exercises = CommandTest;

constexpr std::string_view kExerciseFolder = ACTORLIFE_SOURCE_DIR "/docs/exercises/";

TEST_F(Exercises, AreNumberedInOrderAndAllInTheManual) {
  const std::string page = ReadFile(std::string(kExerciseFolder) + "README.md");
  int number = 0;
  for (const Exercise& exercise : ListExercises()) {
    EXPECT_EQ(exercise.number, std::to_string(++number));
    EXPECT_THAT(page, HasSubstr(exercise.folder + "/start.yaml"));
    EXPECT_THAT(Call("exercise").out, HasSubstr(' ' + exercise.number + "  The "));
    EXPECT_EQ(exercise.evidence.empty(), number <= 5);
  }
  EXPECT_EQ(number, 10);
}

TEST_F(Exercises, AnUntouchedStartFailsAndEarnsNoMark) {
  for (const Exercise& exercise : ListExercises()) {
    SCOPED_TRACE(exercise.folder);
    const std::string start = exercise.folder + ".yaml";
    ASSERT_EQ(Call("exercise " + exercise.number + " -o " + start).status, 0);
    EXPECT_EQ(Call("run " + start).status, 1);
    const Reply check = Call("exercise " + exercise.number + ' ' + start);
    EXPECT_EQ(check.status, 1);
    EXPECT_THAT('\n' + check.out, Not(HasSubstr("\nmet ")));
    WriteFile("key.yaml", exercise.key);
    const Reply marks = Call("test " + start + " --expect key.yaml --junit - --per-expectation");
    EXPECT_EQ(marks.status, 1);
    EXPECT_THAT(marks.out, Not(HasSubstr("/>"))) << "Only a case that passes is an empty element.";
  }
}

TEST_F(Exercises, EachAnswerRunsWithNoWarningAndMeetsEveryGoal) {
  for (const Exercise& exercise : ListExercises()) {
    const std::string answer = ReadFile(std::string(kExerciseFolder) + exercise.folder + "/answer.yaml");
    EXPECT_EQ(Call("run - --strict", answer).status, 0) << exercise.folder;
    EXPECT_THAT(Call("exercise " + exercise.number + " -", answer).out, HasSubstr(" is solved.")) << exercise.folder;
  }
}

TEST_F(Exercises, TheirLogsAreReadAsUnrealsOwn) {
  for (const char* folder : {"8-uncounted-coin", "9-restless-trap"}) {
    EXPECT_THAT(Call("log -", ReadFile(std::string(kExerciseFolder) + folder + "/game.log")).out,
                HasSubstr("BeginPlay"));
  }
}

struct ExerciseAttempt {
  std::size_t number;
  std::string_view old_text;
  std::string_view new_text;
  bool is_right;
};

// Beside the answers, these are the other fixes that an Unreal programmer would make, and some that only seem to work.
constexpr auto kExerciseAttempts = std::to_array<ExerciseAttempt>({
    {1, "    hooks:", "    expose_on_spawn: [key]\n    hooks:", true},
    {1, "{key: 0}", "{key: 7}", false},
    {2, "skip_super, ", "", false},
    {3, "  - tick: 2", "  - tick_after: {who: Eye, after: Hero}\n  - tick: 2", true},
    {3, "      Tick: [print", "      BeginPlay: [tick_after: {after: Hero}]\n      Tick: [print", true},
    {3, "Camera:\n    tick: true", "Camera:\n    tick: {group: PostPhysics}", true},
    {3, "Eye, class: Camera}\n    - {name: Hero, class: Runner",
     "Hero, class: Runner}\n    - {name: Eye, class: Camera", false},
    {4, "bag: raw", "bag: weak", false},
    {4, "self.bag}]", "self.bag}, root: Bag]", false},
    {6, "BeginPlay:", "NotifyControllerChanged:", true},
    {6, "BeginPlay:", "PawnClientRestart:", true},
    {6, "BeginPlay:", "Tick:", false},
    {6, "    hooks:", "    hooks:\n      PossessedBy: [print: '{it} shows {self}']", false},
    {7, "target: strong", "target: weak", true},
    {7, "target: it}]", "target: it}, bind: {to: it.OnDestroyed, do: [set: {self.target: null}]}]", true},
    {7, "Enemy: {}", "Enemy: {hooks: {Destroyed: [gc]}}", false},
    {7, "self.target is null", "self is valid", false},
    {8, "BeginPlay: [new", "PreInitializeComponents: [new", true},
    {8, "      BeginPlay:\n", "      BeginPlay:\n       next_tick:\n", true},
    {8, "West, class: Coin}\n    - {name: Vault, class: Bank", "Vault, class: Bank}\n    - {name: West, class: Coin",
     false},
    {9, "{every", "{name: shots, every", false},
    {10, "BeginPlay:", "OnRep_PlayerState:", false},
    {10, "BeginPlay:", "PossessedBy:", false},
});

TEST_F(Exercises, AKeyTakesEachIdiomaticFixAndNoLuckyOne) {
  for (const auto& [number, old_text, new_text, is_right] : kExerciseAttempts) {
    std::string text(ListExercises().at(number - 1).start);
    ASSERT_THAT(text, HasSubstr(std::string(old_text)));
    text.replace(text.find(old_text), old_text.size(), new_text);
    const Reply reply = Call("exercise " + std::to_string(number) + " -", text);
    EXPECT_EQ(reply.status, is_right ? 0 : 1) << text << reply.out << reply.err;
  }
}

TEST_F(Exercises, TheCheckNamesGoalsAndAFailingSeedButNoExpectation) {
  const std::string lucky =
      "classes: {Runner: {tick: true, properties: {x: 0}, hooks: {Tick: [add: {self.x: 1}]}},\n"
      "  Camera: {tick: true, hooks: {Tick: [print: 'sees {Hero.x}']}}}\n"
      "levels: {Track: [{name: Hero, class: Runner}, {name: Eye, class: Camera}]}\nsteps: [open: Track, tick: 2]";
  const Reply reply = Call("exercise 3 -", lucky);
  EXPECT_THAT(reply.out, HasSubstr("not yet  The camera sees where the runner is"));
  EXPECT_THAT(reply.out, HasSubstr("That holds in the default order, but not with --seed "));
  EXPECT_THAT(reply.out + reply.err, Not(HasSubstr("Eye.Print")));
  EXPECT_THAT(Call("exercise 3 - --format json", lucky).out, HasSubstr(R"(order.", "met": false, "seed": )"));
}

TEST_F(Exercises, AWrongCallSaysWhatToDoAndOverwritesNothing) {
  WriteFile("mine.yaml", "steps: [");
  for (const auto& [call, cause] :
       {std::pair{"exercise 11", "from 1 to 10"}, std::pair{"exercise mine.yaml", "Give a number"},
        std::pair{"exercise 1 -o mine.yaml", "exists"}, std::pair{"exercise -o x.yaml", "needs the number"},
        std::pair{"exercise 1 mine.yaml", "mine.yaml:1:"}, std::pair{"exercise 1 mine.yaml -o x", "no ANSWER"}}) {
    const Reply reply = Call(call);
    EXPECT_EQ(reply.status, 2) << call;
    EXPECT_THAT(reply.err, HasSubstr(cause));
  }
  EXPECT_EQ(ReadFile("mine.yaml"), "steps: [");
}

}  // namespace
}  // namespace actorlife::cli
