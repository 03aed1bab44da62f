#include <nlohmann/json.hpp>

#include "cli/command_fixture.hpp"
#include "unreal_source/import.hpp"
#include "unreal_source/source_fixture.hpp"

namespace actorlife::cli {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using unreal_source::Class;
using ImportCommand = CommandTest;

/// Each event that has a place in the C++, as "BeginPlay:3" or "Print(text):4". Default objects are left out.
std::vector<std::string> PlacedEvents(const std::string& call, const std::string& input = {}) {
  const Reply reply = Call(call + " --format jsonl", input);
  EXPECT_EQ(reply.status, 0) << reply.err;
  EXPECT_EQ(reply.err, "");
  std::vector<std::string> events;
  std::istringstream lines(reply.out);
  for (std::string line; std::getline(lines, line);) {
    const auto event = nlohmann::json::parse(line);
    const std::string origin = event.value("origin", "");
    if (origin.empty() || Has(event.value("object", ""), "Default__")) continue;
    const std::string detail = event.value("detail", "");
    events.push_back(event.value("event", "") + (detail.empty() ? "" : '(' + detail + ')') +
                     origin.substr(origin.rfind(':')));
  }
  return events;
}

constexpr const char* kDoorSource = R"(UCLASS() class UHinge : public UActorComponent { void Oil(); };
UCLASS() class AProp : public AActor { virtual void Open() { Creak(); } };
UCLASS() class ADoor : public AProp { UPROPERTY() UHinge* Hinge; };
void UHinge::BeginPlay() { Super::BeginPlay(); }
void UHinge::Oil() { UE_LOG(Game, Log, TEXT("oil {%d}"), 1); }
void AProp::BeginPlay() { Super::BeginPlay(); Open(); }
ADoor::ADoor() { Hinge = CreateDefaultSubobject<UHinge>(TEXT("Hinge")); }
void ADoor::Open() { Hinge->Oil(); if (bLocked) { Destroy(); } else { Hinge->Oil(); } }
void ADoor::BeginPlay() {
  UE_LOG(Game, Log, TEXT("before"));
  Super::BeginPlay();
  UE_LOG(Game, Log, TEXT("after"));
}
)";

TEST_F(ImportCommand, RunShowsAPastedClassInOrderWithItsLines) {
  EXPECT_THAT(PlacedEvents("run -", kDoorSource),
              ElementsAre("Constructor:7", "BeginPlay:9", "Print(before):10", "Call(Prop::BeginPlay):6",
                          "Call(Super::BeginPlay):6", "BeginPlay:4", "Call(Super::BeginPlay):4", "Call(Open):8",
                          "Call(Oil):5", "Print(oil {%d}):5", "Print(may call Destroy):8",
                          "Print(may call UHinge::Oil):8", "Print(after):12"));
  const Reply text = Call("run -", kDoorSource);
  EXPECT_THAT(text.out, testing::ContainsRegex("Call\\(Oil\\) +PlacedDoor.Hinge +<stdin>:5"));
  EXPECT_THAT(text.out, HasSubstr("Assumed:"));
  EXPECT_THAT(text.out, testing::Not(HasSubstr("PostInitProperties")));
}

TEST_F(ImportCommand, TheWrittenScenarioStillPointsToTheSource) {
  WriteFile("Door.cpp", kDoorSource);
  ASSERT_EQ(Call("import Door.cpp -o door.yaml").status, 0);
  EXPECT_EQ(Call("check door.yaml --strict").status, 0);
  EXPECT_EQ(PlacedEvents("run door.yaml"), PlacedEvents("run Door.cpp"));
  EXPECT_EQ(Call("import Door.cpp -o door.yaml").status, 2);
}

TEST_F(ImportCommand, ACallOfAFurtherAncestorPassesOverTheParent) {
  const std::string text =
      Class("AShell", "AActor", "void BeginPlay() { Super::BeginPlay(); UE_LOG(G, Log, TEXT(\"shell\")); }") +
      Class("ADud", "AShell", "void BeginPlay() { AActor::BeginPlay(); }");
  EXPECT_THAT(PlacedEvents("run -", text), testing::Not(testing::Contains(HasSubstr("shell"))));
}

TEST_F(ImportCommand, UnknownValuesRaiseNothingInAnySituation) {
  const std::string text =
      Class("AShell", "AActor",
            "void Arm() { Target->Go(); } void BeginPlay() { if (bReady) Super::BeginPlay(); Arm(); "
            "World->SpawnActor<AShell>(Kind); }") +
      Class("AHero", "ACharacter",
            "UPROPERTY() AShell* Shell; void Bind() { Input->BindAxis(A); } void Count() { if (Left-- > 0) return; "
            "Count(); } "
            "void BeginPlay() { Super::BeginPlay(); Shell->Arm(); Count(); if (IsLocallyControlled()) "
            "GetController()->Go(); "
            "auto* S = GetWorld()->SpawnActorDeferred<AShell>(Kind, At); if (bNow) S->FinishSpawning(At); }");
  for (const std::string_view situation : unreal_source::kSituationNames) {
    EXPECT_THAT(PlacedEvents("run - --situation " + std::string(situation), text),
                testing::Contains(HasSubstr("Call(Count)")))
        << situation;
  }
}

TEST_F(ImportCommand, LeavesOutWhatOnlyHandsBackAValue) {
  const std::string text = Class("ADoor", "AActor",
                                 "int Keys() { if (Ring) return Ring->Num(); return 0; } "
                                 "AActor* Drop() { return World->SpawnActor<AActor>(Kind); } "
                                 "void BeginPlay() { Super::BeginPlay(); Show(Keys(), Drop()); }");
  EXPECT_THAT(PlacedEvents("run -", text), ElementsAre("BeginPlay:1", "Call(Super::BeginPlay):1", "Call(Drop):1",
                                                       "Print(calls SpawnActor<AActor>):1"));
}

/// What the text's own code does on the client.
std::vector<std::string> OnTheClient(const std::string& text) {
  const Reply reply = Call("run - --situation client --strict --format jsonl", text);
  EXPECT_EQ(reply.status, 0) << reply.err;
  std::vector<std::string> done;
  std::istringstream lines(reply.out);
  for (std::string line; std::getline(lines, line);) {
    const auto event = nlohmann::json::parse(line);
    const bool is_action = event["event"] == "Call" || event["event"] == "Print";
    if (is_action && event.value("side", "") == "Client 1" && !Has(event.value("detail", ""), "Super"))
      done.push_back(event["detail"]);
  }
  return done;
}

TEST_F(ImportCommand, AClientRunsTheOnRepOfWhatOnlyTheServerAssigns) {
  const auto door = [](std::string_view begin_play) {
    return Class("ADoor", "AActor",
                 fmt::format("UPROPERTY(ReplicatedUsing = OnRep_Keys) int Keys; void OnRep_Keys() {{}} "
                             "void BeginPlay() {{ Super::BeginPlay(); {}; }}",
                             begin_play));
  };
  EXPECT_THAT(OnTheClient(door("if (HasAuthority()) Keys = Most")), ElementsAre("OnRep_Keys"));
  EXPECT_THAT(OnTheClient(door("if (GetLocalRole() == ROLE_Authority) ++Keys")), ElementsAre("OnRep_Keys"));
  for (const char* unchanged : {"Keys = Most", "if (HasAuthority()) Keys = 0", "if (bRich) Keys = Most"})
    EXPECT_THAT(OnTheClient(door(unchanged)), testing::IsEmpty()) << unchanged;
}

TEST_F(ImportCommand, AnRpcRunsOnTheOtherMachine) {
  const std::string text = Class("AHand", "APlayerController",
                                 "UFUNCTION(Server, Reliable) void Ask(); UFUNCTION(Client, Reliable) void Answer(); "
                                 "void BeginPlay() { Super::BeginPlay(); if (!HasAuthority()) Ask(); } "
                                 "void Ask_Implementation() { Answer(); } void Answer_Implementation() {}");
  EXPECT_THAT(OnTheClient(text), ElementsAre("Answer"));
}

TEST_F(ImportCommand, ACopyRaisesNothingForWhatItMayNotDo) {
  const std::string text = Class("ADoor", "AActor",
                                 "UFUNCTION(Server) void Knock(); void Knock_Implementation() {} "
                                 "void BeginPlay() { Super::BeginPlay(); Knock(); if (!HasAuthority()) Destroy(); }");
  EXPECT_THAT(OnTheClient(text), ElementsAre(HasSubstr("may call ADoor::Knock"), HasSubstr("does nothing")));
}

TEST_F(ImportCommand, ChoosesClassesFromTheSettingsAndTheBlueprints) {
  const auto asset = [](const std::string& uses, const std::string& parent) {
    return std::string("\x01\0", 2) + uses + std::string("\0NativeParentClass\0\x30\0\0\0", 23) + parent + '\0';
  };
  WriteFile("Game.uproject", "{}");
  WriteFile("Config/DefaultEngine.ini", "[Maps]\r\nGlobalDefaultGameMode=/Game/BP_Any.BP_Any_C\r\n");
  WriteFile("Content/BP_Any.uasset", asset("/Game/People/BP_Car", "/Script/CoreUObject.Class'/Script/Game.Second'"));
  WriteFile("Content/People/BP_Car.uasset", asset("", "Class'/Script/Game.Walker'"));
  WriteFile("Source/Game.h", Class("AFirst", "AGameModeBase") + Class("ASecond", "AGameModeBase") +
                                 Class("ACar", "APawn") + Class("AWalker", "APawn"));
  const std::string scenario = Call("import Source").out;
  EXPECT_THAT(scenario, HasSubstr("game: {mode: Second}"));
  EXPECT_THAT(scenario, HasSubstr("pawn: Walker"));
}

TEST_F(ImportCommand, SaysWhatIsWrongWithTheCall) {
  WriteFile("Door.cpp", kDoorSource);
  WriteFile("main.cpp", "int main() {}");
  for (const auto& [call, cause] : {std::pair{"run Door.cpp --class ADor", "Did you mean 'ADoor'?"},
                                    {"run Door.cpp --situation late", "level-change"},
                                    {"run Door.cpp --class Door --call Opne", "Did you mean 'Open'?"},
                                    {"run main.cpp", "nothing to run"},
                                    {"run spawn --class Door", "for a game's C++"},
                                    {"explore Door.cpp", "`actorlife import`"}}) {
    const Reply reply = Call(call);
    EXPECT_EQ(reply.status, 2) << call;
    EXPECT_THAT(reply.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace actorlife::cli
