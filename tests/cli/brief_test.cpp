// `run --brief`.
#include "cli/command_fixture.hpp"

#include <gmock/gmock.h>
#include <actorlife/trace/event.hpp>

namespace actorlife::cli {
namespace {

using testing::HasSubstr;

class Brief : public CommandTest {
 protected:
  static void WriteGame() {
    WriteFile("a.yaml", R"(game: {mode: Rules}
classes:
  Rules: {extends: GameModeBase, pawn: Child}
  Hero: {extends: Pawn, functions: {Wave: [print: hello]}, hooks: {Constructor: [], BeginPlay: [call: Wave], Tick: []}}
  Child: {extends: Hero}
steps: [tick: 1]
)");
  }

  /// The value of `event` in each line of JSON.
  static std::vector<std::string> EventsIn(const std::string& lines) {
    constexpr std::string_view kKey = R"("event":")";
    std::vector<std::string> events;
    for (std::size_t at = lines.find(kKey); at != std::string::npos; at = lines.find(kKey, at)) {
      at += kKey.size();
      events.push_back(lines.substr(at, lines.find('"', at) - at));
    }
    return events;
  }
};

TEST_F(Brief, ShowsWhatTheScenarioWroteInheritedHooksIncluded) {
  WriteGame();
  std::vector<std::string> events = EventsIn(Call("run a.yaml --brief --format jsonl --only 'Child*'").out);
  EXPECT_THAT(events, testing::Contains("SpawnActor"));
  std::erase_if(events, [](const std::string& name) {
    return name != "Call" && GetInfo(FindEvent(name).value_or(Event::Print)).category == EventCategory::Structure;
  });
  EXPECT_THAT(events, testing::ElementsAre("Constructor", "BeginPlay", "Call", "Print", "Tick"));
  EXPECT_THAT(Call("run a.yaml --brief").out, testing::Not(HasSubstr("PlayerController")));
}

TEST_F(Brief, ASavedTraceKeepsTheFact) {
  WriteGame();
  ASSERT_EQ(Call("run a.yaml -o a.jsonl").status, 0);
  EXPECT_EQ(Call("run a.jsonl --brief --format jsonl").out, Call("run a.yaml --brief --format jsonl").out);
}

TEST_F(Brief, KeepsFindingsAndSaysWhenNothingWasWritten) {
  WriteFile("a.yaml", "steps: [spawn: {class: Actor, name: A}, check: A is null]");
  const Reply reply = Call("run a.yaml --brief --format jsonl");
  EXPECT_THAT(EventsIn(reply.out), testing::ElementsAre("Diagnostic"));
  EXPECT_THAT(reply.err, HasSubstr("no hook or function of your own runs"));
}

}  // namespace
}  // namespace actorlife::cli
