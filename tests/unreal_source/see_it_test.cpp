// Each of lint's findings names a run in which to see it.
#include <nlohmann/json.hpp>

#include "cli/command_fixture.hpp"
#include "unreal_source/source_fixture.hpp"

namespace actorlife::cli {
namespace {

class SeeIt : public CommandTest {
 protected:
  /// The class has one mistake.
  void ExpectShown(std::string_view shown, std::string_view base, const std::string& members,
                   const std::string& more = "") {
    using unreal_source::Class;
    WriteFile("Game.cpp",
              Class(base.front() + std::string("Mine"), base, members) + more +
                  Class("UBag", "UObject", "void Fill() { Size = 1; }") +
                  Class("AShell", "AActor", "float Speed; void BeginPlay() { Super::BeginPlay(); Move(Speed); }"));
    const auto findings = nlohmann::json::parse(Call("lint Game.cpp --format json").out);
    ASSERT_EQ(findings.size(), 1U) << members;
    const std::string command = findings[0]["command"];
    const Reply reply = Call(command.substr(command.find(' ')));
    EXPECT_THAT(reply.out, testing::HasSubstr(std::string(shown))) << members << '\n' << command << '\n' << reply.err;
  }

  static std::string InBeginPlay(std::string_view body) {
    return fmt::format("void BeginPlay() {{ Super::BeginPlay(); {} }} ", body);
  }
};

TEST_F(SeeIt, MissingSuper) {
  constexpr std::string_view kShown = "Diagnostic(missing-super)";
  ExpectShown(kShown, "UActorComponent", "void BeginPlay() {}");
  ExpectShown(kShown, "ACharacter", "void UnPossessed() {}");
  ExpectShown(kShown, "APlayerController", "void OnUnPossess() {}");
  ExpectShown(kShown, "UObject", "void BeginDestroy() {}");
}

TEST_F(SeeIt, NullReference) {
  constexpr std::string_view kShown = "Diagnostic(null-reference)";
  ExpectShown(kShown, "UActorComponent", "UMine() { GetOwner()->Go(); }");
  ExpectShown(kShown, "AActor",
              "AMine() { bReplicates = true; } " + InBeginPlay("GetWorld()->GetAuthGameMode()->Go();"));
  for (const char* body : {"CastChecked<APlayerController>(Controller);", "Show(Id());", "Aim(GetController());",
                           "bool bNow = true; if (bNow) GetController()->Go();",
                           "if (HasAuthority() && GetController()->IsReady()) Go();"}) {
    ExpectShown(kShown, "APawn",
                "void Bind() { Input->BindAxis(A); } int Id() { return GetController()->Id; } " + InBeginPlay(body),
                "static void Aim(AController* C) { C->Go(); }");
  }
}

TEST_F(SeeIt, DanglingReference) {
  constexpr std::string_view kShown = "Diagnostic(dangling-reference)";
  const std::string sell = "UBag* Bag; void Sell() { Bag->Fill(); } ";
  ExpectShown(kShown, "AActor", sell + "void Open() { Bag = NewObject<UBag>(this); }");
  ExpectShown(kShown, "AActor", sell + InBeginPlay("auto* Made = NewObject<UThing>(this); Bag = Made;"));
  ExpectShown(kShown, "UGameInstance", sell + "void Load() { Bag = Cast<UBag>(LoadGameFromSlot(Slot, 0)); }");
  ExpectShown(kShown, "AActor",
              "TArray<UBag*> Bags; void Sell() { Bags[0]->Fill(); } " + InBeginPlay("Bags.Add(NewObject<UBag>());"));
  ExpectShown(kShown, "AActor",
              "UBag* Bag; void Tick(float D) { Bag->Fill(); } " + InBeginPlay("Bag = NewObject<UBag>(this);"));
}

TEST_F(SeeIt, CallbackAfterEndPlay) {
  constexpr std::string_view kShown = "Diagnostic(callback-after-endplay)";
  const auto timer = [](std::string_view seconds) {
    return fmt::format("Timers.SetTimer(Fuse, [this] {{ Destroy(); }}, {}, false);", seconds);
  };
  ExpectShown(kShown, "AActor", "void Light() {} void Light(bool bDry) { if (bDry) " + timer("2.f") + " }");
  ExpectShown(kShown, "AActor", InBeginPlay(timer("0.01f")));
  ExpectShown(kShown, "AActor", InBeginPlay(timer("900")));
  ExpectShown(kShown, "ACharacter", "void Die() { " + timer("1") + " }",
              unreal_source::Class("ARules", "AGameModeBase", "ARules() { DefaultPawnClass = AMine::StaticClass(); }"));
  ExpectShown(kShown, "ACharacter", "void OnRep_PlayerState() { " + timer("0.01f") + " }");
  ExpectShown(kShown, "AActor", InBeginPlay("OnHit.AddLambda([this] { " + timer("1") + " });"));
  ExpectShown(kShown, "ACharacter", "void PossessedBy(AController* C) { Super::PossessedBy(C); " + timer("1") + " }");
}

TEST_F(SeeIt, MistakesOfASpawn) {
  constexpr std::string_view kShown = "Diagnostic(unfinished-spawn)";
  ExpectShown(kShown, "AActor", "void Fire() { auto* S = World->SpawnActorDeferred<AShell>(Kind, At); }");
  ExpectShown(kShown, "AActor", "void Split() { auto* S = World->SpawnActorDeferred<AMine>(Kind, At); }");
  ExpectShown("only now: S->Speed = 1", "AActor",
              "void Fire() { auto* S = World->SpawnActor<AShell>(Kind); S->Speed = 1; }");
}

}  // namespace
}  // namespace actorlife::cli
