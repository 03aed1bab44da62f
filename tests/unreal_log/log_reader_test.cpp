#include "unreal_log/log_reader.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <actorlife/base/text.hpp>

#include <sstream>

#include "unreal_log/log_fixture.hpp"

namespace actorlife::unreal_log {
namespace {

TEST(UnrealLog, ReadsEachShapeWithOrWithoutAPrefix) {
  const Rows rows = {
      {"ADoor::BeginPlay(55)Opened by Key_2", "ADoor.BeginPlay"},
      {"[SERVER][ROLE_Authority/ROLE_None] ADoor::BeginPlay Begin", "ADoor.BeginPlay"},
      {"void __cdecl ADoor::Tick(float)", "ADoor.Tick"},
      {"[UHinge::TickComponent] angle 3", "UHinge.Tick"},
      {"ADoor::ADoor", "ADoor.Constructor"},
      {"ADoor::~ADoor()", "ADoor.Destructor"},
      {"ADoor BeginPlay", "ADoor.BeginPlay"},
      {"[Door_2] ADoor::EndPlay EEndPlayReason::Quit", "Door_2.EndPlay(Quit)"},
      {"[Door_2] UHinge::BeginPlay", "Door_2.UHinge.BeginPlay"},
      {"[BP_Door_C_0][any tags] EndPlay (Destroyed)", "BP_Door_C_0.EndPlay(Destroyed)"},
      {"[Game][CLIENT1][BP_Door_C_0] BeginPlay", "BP_Door_C_0.BeginPlay"},
      {"[BP_Door_C_0] Client 1: Event BeginPlay", "BP_Door_C_0.BeginPlay"},
      {"[앞 문] BeginPlay  ", "앞 문.BeginPlay"},
      {"Called PostLoad on actor Door_2", "Door_2.PostLoad"},
      {"Called EndPlay (Quit) on actor Front Door", "Front Door.EndPlay(Quit)"},
      {"Door_2 PostInitializeComponents", "Door_2.PostInitializeComponents"},
      {"Door_2: Destroyed", "Door_2.Destroyed"},
      {"Door_2.Hinge OnRegister", "Door_2.Hinge.OnRegister"},
      {"Front Door BeginPlay", "Front Door.BeginPlay"},
      {"[Front] Destroyed", "Front.Destroyed"},
      {"[Door_2] BeginPlay 호출", "Door_2.BeginPlay"},
      {"\x1b[0;33mDoor_2\u00A0BeginPlay\x1b[0m", "Door_2.BeginPlay"},
      {std::string("Door_2 BeginPlay") + '\0', "Door_2.BeginPlay"},
      {"a_door Tick", "a_door.Tick"},
      {"扉_1 BeginPlay", "扉_1.BeginPlay"},
      {"OnRegister [Door_2]", "Door_2.OnRegister"},
      {"[Lifecycle] OnRegister [Door_2]", "Door_2.OnRegister"},
      {"BeginPlay: Door_2", "Door_2.BeginPlay"},
      {"ADoor::PostInitializeComponents::<lambda_85>::operator ()(335)Opened", ""},
      {"ADoor::BeginPlay()::(anonymous class)::operator()", ""},
      {"ADoor::BeginPlayLater(3)", ""},
      {"Set CVar [[gc.IncrementalBeginDestroyEnabled:1]]", ""},
      {"[Callstack] ADoor::BeginPlay() [Door.cpp:55]", ""},
      {"FTimerManager::Tick", ""},
      {"UAISubsystem::UAISubsystem EnvQueryManager", ""},
      {"UNetConnection::Tick: Connection TIMED OUT", ""},
      {"[Door_2] BeginPlay was skipped", ""},
      {"Waiting for Door_2 BeginPlay", ""},
      {"Skipping BeginPlay", ""},
      {"Session Destroyed", ""},
      {"BeginPlay", ""},
      {"[CLIENT_1][ROLE_Authority] ADoor::BeginPlay Begin", "ADoor.BeginPlay"},
      {"[Listen Server][Warning][Authority][PIE_0][LogDoors][hp=3] ADoor::BeginPlay", "ADoor.BeginPlay"},
      {"[Door][Team_1] BeginPlay", "Door.BeginPlay"},
      {"[Doors][BP_Door_C_0] BeginPlay", "BP_Door_C_0.BeginPlay"},
      {"[ADoor][Door_2] BeginPlay", "Door_2.BeginPlay"},
      {"[Front Door] ADoor::BeginPlay(55)", "Front Door.BeginPlay"},
      {"[Gate.Hinge] UHinge::BeginPlay(9)", "Gate.Hinge.BeginPlay"},
      {"door BeginPlay", "door.BeginPlay"},
      {"[Error] BeginPlay", ""},
      {"Failed BeginPlay", ""},
      {"Deferring BeginPlay", ""},
      {"BeginPlay: skipped", ""},
  };
  for (const char* prefix : {"", "LogTemp: ", "MyGame: Warning: ", "[2024.03.01-09.15.02:417][ 12]LogTemp: Display: ",
                             "[2024.03.01-09.15.02:417][ 12]", "[0012.34][  7]LogTemp: "}) {
    for (const auto& [line, event] : rows)
      EXPECT_EQ(EventsIn("first line\n" + (prefix + line)), event) << prefix << line;
  }
}

TEST(UnrealLog, TheStrongestIdentityWinsWhereverItStands) {
  const Rows rows = {
      {"LogBlueprintUserMessages: [Lamp] Light BeginPlay", "Lamp.BeginPlay"},
      {"[Combat] Lamp BeginPlay", "Lamp.BeginPlay"},
      {"[Gate] Parent BeginPlay", "Gate.BeginPlay"},
      {"ADoor::BeginPlay Door_2", "Door_2.BeginPlay"},
      {"ADoor::BeginPlay(56)Actor Name : Door_2, ID : 0", "Door_2.BeginPlay"},
      {"ADoor::BeginPlay - Owner: BP_Hero_C_0", "ADoor.BeginPlay"},
      {"[Gate] ADoor::BeginPlay [Team_1]", "Gate.BeginPlay"},
      {"[Gate] BeginPlay - Address: 0x12", "Gate.BeginPlay"},
      {"ADoor::BeginPlay() Address = 0x12 [in Game.dylib]", ""},
      {"Door ADoor::BeginPlay", "ADoor.BeginPlay"},
      {"BeginPlay was called for BP_Door_C_0", "BP_Door_C_0.BeginPlay"},
      {"[BeginPlay] hp=3 name=Door_2", "Door_2.BeginPlay"},
      {"Owner=Hero_0 Door_2 BeginPlay", "Door_2.BeginPlay"},
      {"[Door_2] BeginPlay Key_3", "Door_2.BeginPlay"},
      {"Door_2.BeginPlay", "Door_2.BeginPlay"},
      {"/Game/Map_1.Map_1:PersistentLevel.Door_2.Hinge OnRegister", "Door_2.Hinge.OnRegister"},
      {"3. >>> ✅ Door_2 → BEGIN PLAY", "Door_2.BeginPlay"},
      {"!!! ADoor :: EndPlay", "ADoor.EndPlay"},
      {"| 12 | Door_2 | Post Initialize Components |", "Door_2.PostInitializeComponents"},
      {"Sun Aug 30 01:32:22 BST 2020 Warning   LogTemp    Door_2 Tick", "Door_2.Tick"},
      {"[Door_2][Reason=Quit] EndPlay [Reason=Quit]", "Door_2.EndPlay(Quit)"},
      {"[BP_Lamp_C_0] Lamp Destroyed", "BP_Lamp_C_0.Destroyed"},
      {"[BP_Gun_C_0] Enemy Destroyed", ""},
      {"[BP_Gun_C_0] Activate Shield", ""},
      {"actor=Door hook=BeginPlay", "Door.BeginPlay"},
      {"[BP_Gun_C_0] State=Destroyed", ""},
      {"[BP_Gun_C_0] Before BeginPlay", ""},
      {"[BP_Gun_C_0] the mesh is set in BeginPlay", ""},
      {"UnrealEditor_Game!ADoor::BeginPlay() [Door.cpp:55]", ""},
      {"\tFunction /Game/BP_Door.BP_Door_C:ReceiveBeginPlay:0012", ""},
      {"LogNet: UChannel_2 Tick", ""},
      {"LogWorldMetrics: [UWorldMetricsSubsystem::Initialize]", ""},
  };
  for (const auto& [line, event] : rows) EXPECT_EQ(EventsIn(line), event) << line;
}

TEST(UnrealLog, ReadsTheFrameworksEverydayWordsOnlyAfterAClass) {
  const Rows rows = {
      {"UYardGame::Init", "UYardGame.Init"},
      {"UYardGame::Shutdown", "UYardGame.Shutdown"},
      {"USaves::Initialize", "USaves.Initialize"},
      {"[Mode_0] AMode::Login", "Mode_0.Login"},
      {"[Game_0] UYardGame::Init", "Game_0.Init"},
      {"[Hero_0] PossessedBy Pilot_0", "Hero_0.PossessedBy"},
      {"AHero::PossessedBy BP_Pilot_C_0", "AHero.PossessedBy"},
      {"[Mode_0] Post Login", "Mode_0.PostLogin"},
      {"[Mode_0] Login", ""},
      {"Hero_0 Restart", ""},
      {"[Game_0] Init", ""},
      {"AGun::Init", ""},
      {"UHealthComponent::Initialize", ""},
  };
  for (const auto& [line, event] : rows) EXPECT_EQ(EventsIn(line), event) << line;
}

TEST(UnrealLog, GivesEachEventItsSide) {
  const Rows rows = {{"[D_1] Server: Tick", "Server"},     {"[D_1] Client 2: Tick", "Client 2"},
                     {"[CLIENT_1] D_1 Tick", "Client 1"},  {"[NM_ListenServer] D_1 Tick", "Server"},
                     {"D_1 BeginPlay (Client)", "Client"}, {"Server: D_1 Tick", "Server"},
                     {"[STANDALONE] D_1 Tick", ""},        {"D_1 BeginPlay: Client Count 2", ""}};
  for (const auto& [line, side] : rows) EXPECT_EQ(Read(line).trace.at(0).side, side) << line;
}

TEST(UnrealLog, OneCallIsOneEventHoweverManyLinesItPrints) {
  const Rows rows = {
      {"[5]A::BeginPlay(55)\n[5]A::BeginPlay(56)text", "A.BeginPlay"},
      {"[5]A::BeginPlay(55)\n[5]A::BeginPlay(56)\n[5]A::BeginPlay(55)\n[5]A::BeginPlay(56)", "A.BeginPlay A.BeginPlay"},
      {"[5]A::BeginPlay(55)\n[6]A::BeginPlay(56)", "A.BeginPlay A.BeginPlay"},
      {"[5]A::BeginPlay first\n[5]A::BeginPlay second", "A.BeginPlay"},
      {"[5]A::BeginPlay hp 1\n[5]A::BeginPlay armed\n[5]A::BeginPlay hp 2\n[5]A::BeginPlay armed",
       "A.BeginPlay A.BeginPlay"},
      {"[5]A::BeginPlay(7) Red\n[5]A::BeginPlay(7) Blue\n[5]A::BeginPlay(7) Red\n[5]A::BeginPlay(7) Blue",
       "A.BeginPlay A.BeginPlay"},
      {"[5]A::BeginPlay(7)\n[5]A::BeginPlay(7)", "A.BeginPlay A.BeginPlay"},
      {"[5]A::Tick(7) at 1\n[5]A::Tick(7) at 2", "A.Tick A.Tick"},
      {">> A::BeginPlay\nB::BeginPlay\n<< A::BeginPlay\nB::Tick", "A.BeginPlay >B.BeginPlay B.Tick"},
      {">> D_1 BeginPlay\n>> D_2 BeginPlay\n>>> A::BeginPlay\nB::Tick",
       "D_1.BeginPlay D_2.BeginPlay A.BeginPlay B.Tick"},
      {"[5][D_1] BeginPlay before Super\n[5][D_1.H] BeginPlay\n[5][D_1] BeginPlay after Super",
       "D_1.BeginPlay D_1.H.BeginPlay"},
      {"[D_1] Tick 0.016\n[D_1] Tick 0.017", "D_1.Tick D_1.Tick"},
      {"A::BeginPlay Begin\nB::BeginPlay\nA::BeginPlay note\nA::BeginPlay End\nB::Tick",
       "A.BeginPlay >B.BeginPlay B.Tick"},
      {"A::BeginPlay Begin\nA::BeginPlay End\nA::BeginPlay Begin\nA::BeginPlay End", "A.BeginPlay A.BeginPlay"},
      {"A::EndPlay(3)EndPlay Begin\nB::EndPlay\nA::EndPlay(5)EndPlay End", "A.EndPlay >B.EndPlay"},
      {"D_1 BeginPlay\nB::Tick\nD_1 BeginPlay Begin\nB::EndPlay", "D_1.BeginPlay B.Tick B.EndPlay"},
      {"ADoor::BeginPlay(55)\nALamp::BeginPlay(3)\nADoor::BeginPlay(70)",
       "ADoor.BeginPlay ALamp.BeginPlay ADoor.BeginPlay"},
      {"[5]A::BeginPlay(55)\n[5]A::Tick(3)\n[5]A::BeginPlay(70)", "A.BeginPlay A.Tick A.BeginPlay"},
      {"[Gate] AGate::BeginPlay(5)\n[Gate.H] UH::BeginPlay(7)\n[Gate] ABase::BeginPlay(9)",
       "Gate.BeginPlay Gate.H.BeginPlay"},
      {"[Combat] ADoor::BeginPlay\n[Combat] ALamp::BeginPlay", "Combat.BeginPlay ALamp.BeginPlay"},
      {"[Gate] PostLoad\nBeginPlay: Gate\nCalled Tick on Gate", "Gate.PostLoad Gate.BeginPlay Gate.Tick"},
      {"ADoor::BeginPlay(55)\nADoor::BeginPlay(56) Door_2", "ADoor.BeginPlay"},
      {"ADoor::BeginPlay Begin Door_2\nADoor::BeginPlay End\nB::Tick", "Door_2.BeginPlay B.Tick"},
      {"ADoor::BeginPlay done\nADoor::BeginPlay done", "ADoor.BeginPlay ADoor.BeginPlay"},
      {"[1]A::BeginPlay Begin\n[2]A::Tick", "A.BeginPlay A.Tick"},
      {"Door BeginPlay\nDoor Destroyed\nSession Destroyed", "Door.BeginPlay Door.Destroyed"},
  };
  for (const auto& [lines, events] : rows) EXPECT_EQ(EventsIn(lines), events) << lines;
}

TEST(UnrealLog, SplitsAFileIntoWorlds) {
  TraceRecorder recorder;
  const LogSummary summary = ReadLog(ACTORLIFE_SOURCE_DIR "/tests/fuzz/corpus/log/two_sessions.log", recorder);
  std::vector<std::string> events;
  for (const TraceEvent& event : recorder.GetTrace()) {
    events.push_back(std::to_string(event.line) + " " + event.world + " #" + std::to_string(event.id) + " " +
                     Spell(event));
  }
  EXPECT_THAT(events,
              ElementsAre("4 UEDPIE_0_Hall #0 UEDPIE_0_Hall.LoadMap",
                          "5 UEDPIE_0_Hall #1 ADoor.PostInitializeComponents", "6 UEDPIE_0_Hall #2 ALamp.BeginPlay",
                          "7 UEDPIE_0_Hall #3 >BP_Gate_C_0.BeginPlay", "11 UEDPIE_0_Hall #0 UEDPIE_0_Hall.EndWorld",
                          "12 UEDPIE_0_Hall #3 BP_Gate_C_0.EndPlay(LevelTransition)",
                          "14 UEDPIE_0_Hall #3 BP_Gate_C_0.BeginDestroy", "15 UEDPIE_0_Cave #4 BP_Gate_C_0.PostLoad",
                          "16 UEDPIE_0_Cave #0 UEDPIE_0_Cave.LoadMap", "17 UEDPIE_0_Cave #4 BP_Gate_C_0.BeginPlay"));
  const TraceEvent& last = recorder.GetTrace().back();
  EXPECT_EQ(std::tuple(last.frame, last.time, last.class_name), std::tuple(40U, 4.4, "BP_Gate"));
  EXPECT_EQ(
      std::tuple(summary.used_lines, summary.ignored_lines, summary.worlds, summary.callbacks, summary.violation_count),
      std::tuple(14U, 3U, 2U, 7U, 0U));
}

TEST(UnrealLog, ReportsOnlyRealViolations) {
  const std::string hall = "Bringing World /Game/Hall.Hall up for play\n";
  const std::string copies = "Bringing World /G/UEDPIE_0_A.A up for play\nBringing World /G/UEDPIE_1_A.A up for play\n";
  const Rows rows = {
      {"D_1 BeginPlay\nD_1 PostInitializeComponents", "1-2;"},
      {"[999]D_1 BeginPlay\n[999]D_1 EndPlay\n[0]D_1 Tick\n[1]D_1 Tick", "2-3;"},
      {"D_1 BeginPlay\nD_1 BeginPlay\nD_2 EndPlay", "1-2;"},
      {hall + "D_1 BeginPlay\nBeginTearingDown for /Game/Hall\nD_1 EndPlay\nCleanupWorld for Hall\nD_1 Tick", "4-6;"},
      {copies + "[SERVER] D_1 BeginPlay\n[CLIENT1] D_1 BeginPlay\n[CLIENT1] D_1 BeginPlay\n[SERVER] D_1 EndPlay",
       "4-5;"},
      {"[D_2][frame=1] BeginPlay\n[D_2][frame=9] BeginPlay\n[D_2][frame=12] EndPlay", "1-2;"},
      {"[D_2][open] BeginPlay t=1\n[D_2][shut] BeginPlay t=9\n[D_2] EndPlay", "1-2;"},
      {"[D_2] BeginPlay(5)\n[D_2] Tick\n[D_2] BeginPlay(9)\n[D_2] EndPlay", "1-3;"},
      {"[Door_2] ADoor::BeginPlay(5)\n[Door_2] ADoor::BeginPlay(5)\n[Door_2] ABase::EndPlay(9)", "1-2;"},
      {"[Door_2] ABase::BeginPlay\n[Door_2] AMid::PostLoad\n[Door_2] ADoor::PostLoad", "1-2;"},
      {"[Door][Team_1] BeginPlay\n[Door][Team_1] PostLoad", "1-2;"},
      {"[D_2] EndPlay\n[D_2] Tick", "1-2;"},
      {"[5]D_2 BeginPlay\n[5]D_2 Tick 0.1\n[5]D_2 EndPlay\n[5]D_2 Tick 0.2", "3-4;"},
      {"[5]D_2 BeginPlay\n[5]D_2 EndPlay (Destroyed)\n[5]D_2 Tick", "2-3;"},
      {"[4]D_2 BeginPlay\n[5]D_2 EndPlay (Quit)\n[5]D_2 Tick", "2-3;"},
      {"[4]D_2 BeginPlay\n[5]D_2 EndPlay\n[5]D_2 Tick\n[5]D_2 Tick", "2-4;"},
      {"D_2 BeginPlay\nD_2 Tick(3)\nD_2 EndPlay\nD_2 Tick(9)", ""},
      {"[CLIENT_1] ADoor::BeginPlay\n[CLIENT_1] ADoor::PostInitializeComponents", ""},
      {"[Door][Team_1] BeginPlay\n[Lamp][Team_1] PostInitializeComponents", ""},
      {"[AABDoor] BeginPlay\n[AABDoor] PostLoad\n[ADoor] ADoor::BeginPlay\n[ADoor] ADoor::PostLoad", ""},
      {"D_1 BeginPlay\nD_1 BeginPlay\nOther_1 EndPlay", ""},
      {"D_1 BeginPlay\nD_1 EndPlay\nD_1 BeginPlay\nD_1 Tick\nD_1 EndPlay", ""},
      {"ADoor::BeginPlay\nADoor::PostInitializeComponents\nADoor::BeginPlay\nADoor::EndPlay\nADoor::Tick", ""},
      {"Default__D BeginPlay\nDefault__D PostLoad\nH_GEN_VARIABLE BeginPlay\nH_GEN_VARIABLE PostLoad", ""},
      {"[D_1] ADoor::BeginPlay\n[D_1] UHinge::BeginPlay\n[D_1] UHinge::BeginPlay\n[D_1] ADoor::EndPlay", ""},
      {"[3]LogTemp: [D_1] BeginPlay\n[3]LogBlueprintUserMessages: [D_1] BeginPlay\n[4]D_1 EndPlay", ""},
      {hall + "D_1 BeginPlay\n" + hall + "D_1 PostInitializeComponents\nD_1 BeginPlay\nD_1 EndPlay", ""},
      {"D_1 BeginPlay\nLoadMap: /Game/Hall\nD_1 PostLoad\nD_1 BeginPlay\nD_1 EndPlay", ""},
      {copies + "D_1 BeginPlay\nD_1 BeginPlay\nD_1 EndPlay\nD_1 Tick", ""},
  };
  for (const auto& [lines, expected] : rows) EXPECT_EQ(ViolatingLines(lines), expected) << lines;
}

TEST(UnrealLog, ChecksNamesThatHaveNoNumber) {
  for (const char* name : {"Gate", "BP_Door", "Front Door", "앞문", "AIManager", "UIRoot", "UI_Root"}) {
    for (const char* scope : {"", "AGate::"}) {
      const std::string start = fmt::format("[{}] {}", name, scope);
      EXPECT_EQ(ViolatingLines(fmt::format("{0}BeginPlay\n{0}PostInitializeComponents", start)), "1-2;") << start;
    }
  }
}

TEST(UnrealLog, NamesAndFunctionsWorkInBaseClassesAndComponents) {
  const std::string with_classes =
      "[1][Door_1] ADoor::BeginPlay(9)\n[1][Door_1] ABase::BeginPlay(5)\n[1][Door_1.Hinge] UHinge::BeginPlay(7)\n"
      "[1][Door_1.Hinge] UJoint::BeginPlay(3)\n[1][Gate.Hinge] UHinge::BeginPlay(7)\n"
      "[2][Door_1] ADoor::EndPlay(19)\n[2][Door_1.Hinge] UHinge::EndPlay(17)\n[2][Door_1] ABase::EndPlay(15)\n";
  const LogSummary summary = Read(with_classes).summary;
  EXPECT_EQ(std::tuple(summary.callbacks, summary.violation_count, summary.notes.size()), std::tuple(5U, 0U, 0U));
  EXPECT_EQ(ViolatingLines(with_classes + "[3][Door_1.Hinge] UHinge::TickComponent(27)"), "7-9;");
  // Only MSVC's __FUNCTION__ has the class.
  EXPECT_EQ(EventsIn("[1][Door_1] BeginPlay(9)\n[1][Door_1] BeginPlay(5)"), "Door_1.BeginPlay");
}

TEST(UnrealLog, TheManualsMacroNamesEveryKindOfObject) {
  const Rows rows = {
      {"[/Game/Hall.Hall:PersistentLevel.Gate.Hinge] UHinge::BeginPlay(7)", "Gate.Hinge.BeginPlay"},
      {"[/Script/Yard.Default__Gate] AGate::AGate(3)", "Default__Gate.Constructor"},
      {"[/Engine/Transient.GameEngine_0:BP_Game_C_0] UYardGame::PostInitProperties(9)",
       "BP_Game_C_0.PostInitProperties"},
      {"[/Engine/Transient.GameEngine_0:BP_Game_C_0.Saves_0] USaves::Initialize(9)", "Saves_0.Initialize"},
      {"[None.None:None.Gate] AGate::FinishDestroy(9)", "Gate.FinishDestroy"},
  };
  for (const auto& [line, event] : rows) EXPECT_EQ(EventsIn(line), event) << line;
  EXPECT_EQ(ViolatingLines("Bringing World /G/UEDPIE_0_A.A up for play\nBringing World /G/UEDPIE_1_A.A up for play\n"
                           "[/G/UEDPIE_0_A.A:PersistentLevel.Gate] AGate::BeginPlay(5)\n"
                           "[/G/UEDPIE_1_A.A:PersistentLevel.Gate] AGate::PostLoad(3)\n"
                           "[/G/UEDPIE_0_A.A:PersistentLevel.Gate] ABase::PostLoad(3)"),
            "3-5;");
}

TEST(UnrealLog, SaysWhatItLeftUnchecked) {
  const std::string shared = "went unchecked, under a tag that several objects may share";
  const Rows rows = {
      {"[Combat] ADoor::BeginPlay\n[Combat] ADoor::PostLoad\n[Combat] ALamp::Tick", "2 callbacks " + shared},
      {"[Door] ADoor::BeginPlay\n[Door] ALamp::PostLoad", shared},
      {"[Team_1] ADoor::BeginPlay\n[Team_1] ALamp::PostLoad", shared},
      {"[Doors][Door_1] BeginPlay\n[Doors][Door_2] PostLoad", shared},
      {"[Door] BeginPlay [Team_1]\n[Lamp] PostLoad [Team_1]", shared},
      {"[Hinge] UHinge::BeginPlay\n[Hinge] UHinge::BeginPlay\n[Hinge] UHinge::EndPlay", shared},
      {"[Hinge] BeginPlay\n[Hinge] EndPlay\n[Hinge] TickComponent", "3 callbacks " + shared},
      {"[999]D_1 BeginPlay\n[0]D_1 EndPlay\n[0]D_1 Tick",
       "lines 2 and 3 are not counted as a violation: 'D_1' has Tick after EndPlay, but it may have destroyed itself"},
      {"D_1 EndPlay (RemovedFromWorld)\nD_1 Tick", "may have streamed back in"},
      {"D_1 EndPlay\nD_1 PostInitializeComponents\nD_1 Tick", "was set up again"},
      {"D_1 BeginPlay\nD_1 BeginPlay", "never logs EndPlay"},
      {"D_1 PostLoad\nD_1 BeginPlay\nD_1 PostLoad", "two objects may share the name"},
      {"D_1 BeginPlay before Super\nD_1 BeginPlay after Super\nD_1 EndPlay", "the wording differs"},
      {"Lamp BeginPlay\nLamp BeginPlay\nLamp EndPlay", "a plain word that may be fixed text. The first is line 1"},
      {"[BP_A_C_0] B_1 EndPlay\n[BP_A_C_0] B_1 Tick", shared + ". The first is line 1"},
      {"AGun::BeginPlay Hero_0\nAGun::PostLoad Hero_0", shared},
      {"LogBlueprintUserMessages: [BPC_Health] EndPlay\nLogBlueprintUserMessages: [BPC_Health] Tick", shared},
      {"[5]D_1 BeginPlay(7) Red\n[5]D_1 BeginPlay(7) Blue\n[6]D_1 EndPlay", "the wording differs. The first is line 2"},
      {"D_1 BeginPlay\nBuilding BeginPlay", "could be prose or a callback. The first is line 2"},
  };
  for (const auto& [lines, note] : rows) {
    const LogSummary summary = Read(lines).summary;
    EXPECT_EQ(summary.violation_count, 0U) << lines;
    EXPECT_THAT(summary.notes, testing::Contains(HasSubstr(note))) << lines;
  }
}

TEST(UnrealLog, TheSummaryPointsAtBothLines) {
  std::ostringstream text;
  WriteSummary(Read("[D\x1b] BeginPlay\nnoise\n[D\x1b] PostLoad\n").summary, text);
  EXPECT_EQ(text.str(),
            "game.log:3:1: violation: 'D\\x1b' has BeginPlay before PostLoad\n"
            "game.log:1:1: note: the earlier BeginPlay is here\n"
            "2 lines used, 1 ignored; 0 worlds brought up, 2 callbacks; 1 violation\n");
}

TEST(UnrealLog, ReadsAUsersOwnShape) {
  const std::string log =
      "[4]LogX: hook=beginplay who=Front Door \n[5]LogX: hook=EndPlay who=Gate why=E::Quit\nD_1 Tick";
  const std::string unknown =
      "--pattern '(?P<event>.)(?P<objet>.)': unknown group 'objet'; the groups are event, object, "
      "class, detail, world and frame. Did you mean 'object'?";
  const Rows rows = {
      {R"(^hook=(?P<event>\w+) who=(?P<object>[\w ]+)$)", "Front Door.BeginPlay"},
      {R"(hook=(?<event>\w+) who=(?<class>\w+)( why=(?<detail>\S+))?)", "Front.BeginPlay Gate.EndPlay(Quit)"},
      {"(?P<event>", "--pattern '(?P<event>': missing )"},
      {"(?P<object>.)", "--pattern '(?P<object>.)': there is no group named 'event'"},
      {"(?P<event>.)", "--pattern '(?P<event>.)': there is no group named 'object' or 'class'"},
      {"(?P<event>.)(?P<objet>.)", unknown},
  };
  for (const auto& [pattern, expected] : rows) {
    const std::string events = EventsIn(log, {.patterns = {pattern}});
    EXPECT_EQ(pattern.starts_with('(') ? events.substr(0, expected.size()) : events, expected);
  }
  EXPECT_THAT(RefusalOf([] { return Read("BeginPly D", {.patterns = {R"((?P<event>\w+) (?P<object>\w+))"}}); }),
              HasSubstr("line 1 has 'BeginPly'. Did you mean 'BeginPlay'?"));
}

TEST(UnrealLog, WithNoCallbackItShowsHowToGiveAPatternAndSendsNothing) {
  TraceRecorder recorder;
  std::istringstream input("LogWorld: Bringing World /Game/Hall.Hall up for play\nLogInit: hello\n");
  EXPECT_THAT(RefusalOf([&] { return ReadLog(input, "game.log", recorder); }), HasSubstr("--pattern 'who="));
  EXPECT_TRUE(recorder.GetTrace().empty());
}

TEST(UnrealLog, DamageMattersOnlyInAName) {
  const Reading reading =
      Read("LogInit: caf\xE9\n" + std::string(200'000, 'x') + "\n문_1 BeginPlay\n" + std::string(9, '\0'));
  EXPECT_EQ(reading.trace.at(0).line, 3U);
  EXPECT_THAT(reading.summary.notes, ElementsAre(HasSubstr("2 ignored lines could not be decoded")));
  EXPECT_THAT(EventsIn("ok\n[Caf\xE9_1] BeginPlay"), testing::StartsWith("game.log:2:5: the byte \\xe9 is not UTF-8"));
  EXPECT_EQ(EventsIn(input_test::Utf16Bytes(u"\uFEFF문_1 BeginPlay\r\n문_1 Tick")), "문_1.BeginPlay 문_1.Tick");
}

TEST(UnrealLog, IsToldFromOtherInputByItsStart) {
  for (const char* log :
       {"Log file open, 03/01/24", "note\nLogInit: x", "[2024.03.01-09.15.02:417][ 12]x", "D_1 Tick"}) {
    EXPECT_TRUE(LooksLikeLog(log)) << log;
  }
  for (const char* other :
       {"", "steps:\n  - print: D_1 BeginPlay", R"({"seq":0})", "Begin Map\nLogLevel: 1", "\x1F\x8B"}) {
    EXPECT_FALSE(LooksLikeLog(other)) << other;
  }
}

TEST(LogCalls, EachValuesOnRepIsACallOfItsOwn) {
  const std::string text =
      "[ 5]LogTemp: [Door_2] OnRep_Health\n[ 5]LogTemp: [Door_2] OnRep_Health done\n[ 5]LogTemp: [Door_2] OnRep_Ammo\n";
  EXPECT_EQ(EventsIn(text), "Door_2.OnRep(Health) Door_2.OnRep(Ammo)");
  EXPECT_EQ(EventsIn(text, {.patterns = {R"(\[(?P<object>\w+)\] (?P<event>\w+))"}}),
            "Door_2.OnRep(Health) Door_2.OnRep(Ammo)");
}

TEST(LogCalls, AClassHasTheHooksOfTheKindThatEndsItsName) {
  EXPECT_EQ(EventsIn("LogTemp: UShopSubsystemBase Initialize"), "UShopSubsystemBase.Initialize");
  EXPECT_EQ(EventsIn("LogTemp: UShopWidgetBase::Initialize"), "");
}

}  // namespace
}  // namespace actorlife::unreal_log
