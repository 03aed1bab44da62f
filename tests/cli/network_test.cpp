// --clients, --dedicated and --machine, and the machines in each format.
#include "cli/command_fixture.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace actorlife::cli {
namespace {

using NetworkCommand = CommandTest;

TEST_F(NetworkCommand, FlagsPutAnyScenarioOnANetwork) {
  WriteFile("a.yaml", "steps: [tick: 10]\nexpect: [count: {'Client 2:ClientRestart': 1, 'Server:SpawnActor(HUD)': 0}]");
  EXPECT_EQ(Call("run a.yaml --clients 2 --dedicated").status, 0);
  EXPECT_EQ(Call("run a.yaml --clients 2").status, 1);
  EXPECT_THAT(Call("run a.yaml --clients 1").err, testing::HasSubstr("there is no Client 2"));
  EXPECT_THAT(Call("run a.yaml").err, testing::HasSubstr("needs a network"));
  EXPECT_EQ(Call("run a.yaml --clients 129").status, 2);
}

TEST_F(NetworkCommand, ALevelRunsUntilItsClientsHaveJoined) {
  WriteFile("a.t3d", "Begin Map\nBegin Level\nBegin Actor Class=Actor Name=Door\nEnd Actor\nEnd Level\nEnd Map\n");
  const std::string trace = Call("run a.t3d --clients 1 --pie --format jsonl").out;
  // GoogleTest's regular expressions have no brackets on Windows, so this looks at each line.
  std::istringstream lines(trace);
  int begun = 0;
  for (std::string line; std::getline(lines, line);) {
    if (Has(line, R"("UEDPIE_1_a","kind":"actor","object":"Door")") && Has(line, R"("event":"BeginPlay")")) ++begun;
  }
  EXPECT_EQ(begun, 1) << trace;
}

TEST_F(NetworkCommand, ExploreGivesACallThatReplaysTheArrival) {
  WriteFile("a.yaml", "steps: [tick: 10]\nexpect: [before: [GameStateBase_0.PostNetInit, PlayerState_0.PostNetInit]]");
  const std::string found = Call("explore a.yaml --dedicated").out;
  EXPECT_THAT(found, testing::HasSubstr("fails when PlayerState_0 reaches Client 1 before GameStateBase_0"));
  const std::size_t replay = found.find("run a.yaml");
  EXPECT_EQ(Call(found.substr(replay, found.find('\n', replay) - replay)).status, 1);
}

TEST_F(NetworkCommand, EveryFormatShowsTheMachine) {
  for (const std::string format : {"text", "jsonl", "html", "mermaid", "chrome"}) {
    EXPECT_THAT(Call("run early-onrep --format " + format).out, testing::HasSubstr("Client 1")) << format;
  }
  EXPECT_THAT(Call("run early-onrep --format mermaid").out, testing::HasSubstr("E->>E1: NetMessage(Server)"));
  EXPECT_THAT(Call("run early-onrep --format chrome").out, testing::HasSubstr(R"("args":{"name":"Client 1"})"));
}

TEST_F(NetworkCommand, DiffComparesOneMachineWithAnother) {
  const Reply missed = Call("diff missed-multicast --machine client1 --machine client2 --only Gate");
  EXPECT_EQ(missed.status, 1);
  EXPECT_THAT(missed.out, testing::HasSubstr("Call(Open)"));
  const Reply reply = Call("diff early-onrep --machine Server --machine client1 --only Shot");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out, testing::HasSubstr("PostNetInit"));
  EXPECT_EQ(Call("diff early-onrep --machine Server --machine client2").status, 2);
}

TEST_F(NetworkCommand, DiffOfMachinesGoesObjectByObject) {
  WriteFile("a.yaml",
            "network: {clients: 2}\nlevels: {Hall: [{name: Door, class: Actor}]}\n"
            "steps: [play_in_editor: Hall, tick: 10]");
  EXPECT_EQ(Call("diff a.yaml --machine client1 --machine client2 --only HUD_* --only GameInstance_*").status, 0);
  const std::string clients = Call("diff a.yaml --machine client1 --machine client2").out;
  EXPECT_THAT(clients, testing::HasSubstr("PlayerController_1 with PlayerController_2"));
  EXPECT_THAT(clients, testing::HasSubstr("in BeginPlay"));

  const Reply lone = Call("diff a.yaml --machine Server --machine client1 --only GameSession_0");
  EXPECT_EQ(lone.status, 1);
  EXPECT_THAT(lone.out, testing::Not(testing::HasSubstr("BeginPlay")));
  EXPECT_THAT(Call("diff a.yaml --machine Server --machine client1 --only Door").out,
              testing::AllOf(testing::HasSubstr("PostDuplicate"), testing::Not(testing::HasSubstr("OnConstruction"))));
}

TEST_F(NetworkCommand, DiffOfMachinesNoticesAnotherOrderOfBeginPlay) {
  WriteFile("a.yaml",
            "network: {clients: 2}\nclasses: {A: {replicates: true}}\nsteps: [spawn: A, spawn: A, "
            "set_relevant: {who: A_0, to: Client 2, is: false}, tick: 10, "
            "set_relevant: {who: A_0, to: Client 2, is: true}, tick: 3]");
  const Reply reply = Call("diff a.yaml --machine client1 --machine client2 --only A_*");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out,
              testing::AllOf(testing::HasSubstr("Each object gets the same"), testing::HasSubstr("A_1, A_0")));
}

TEST_F(NetworkCommand, ALogsClientIsReadAndCompared) {
  const std::string server = "LogTemp: [SERVER] AShell::BeginPlay\n";
  const std::string on_rep = "LogTemp: [CLIENT1] AShell::OnRep_damage\n";
  const std::string begin = "LogTemp: [CLIENT1] AShell::PostNetInit\nLogTemp: [CLIENT1] AShell::BeginPlay\n";
  WriteFile("same.log", server + on_rep + begin);
  WriteFile("other.log", server + begin + on_rep);
  EXPECT_THAT(Call("log same.log").out, testing::HasSubstr("OnRep(damage)"));
  EXPECT_EQ(Call("diff early-onrep same.log").status, 0);
  EXPECT_EQ(Call("diff early-onrep other.log").status, 1);
  EXPECT_EQ(Call("diff early-onrep other.log --machine Server").status, 0);
  EXPECT_EQ(Call("diff early-onrep other.log --machine client1").status, 1);
}

}  // namespace
}  // namespace actorlife::cli
