#include "unreal_source/source_fixture.hpp"

namespace actorlife::unreal_source {
namespace {

void ExpectCodes(const std::string& text, const std::vector<std::string>& codes) {
  EXPECT_EQ(Codes(text), codes) << text;
}

TEST(LintMissingSuper, SaysWhatTheModelLoses) {
  const Mistake mistake = OnlyMistake(Class("USession", "UGameInstance") + "void USession::Init() {}");
  EXPECT_EQ(mistake.message, "USession::Init never calls Super::Init. The game instance gets no subsystems.");
  ExpectCodes(Class("UTrack", "UStaticMeshComponent", "void BeginPlay() { Go(); }"), {"missing-super"});
  ExpectCodes(Class("ADoor", "AActor", "void EndPlay(const EEndPlayReason::Type R) {} void Destroyed() {}"),
              {"missing-super"});
  ExpectCodes(Class("AHero", "ACharacter", "void PossessedBy(AController* C) override {}"), {"missing-super"});
}

TEST(LintMissingSuper, AnyCallOfAnAncestorsVersionWillDo) {
  for (const char* members :
       {"void BeginPlay() { AActor::BeginPlay(); }", "void BeginPlay() { if (Ok) Super::BeginPlay(); }",
        "void BeginPlay() { Load(); } void OnLoaded() { Super::BeginPlay(); }",
        "void BeginPlay() { CALL_BASE(BeginPlay); }",
        "void BeginPlay() {\n#if A\n#else\nSuper::BeginPlay();\n#endif\n}"}) {
    ExpectCodes(Class("ADoor", "APawn", members), {});
  }
}

TEST(LintMissingSuper, LeavesWhatOverridesNothingOrLosesNothing) {
  ExpectCodes(Class("ADoor", "AActor",
                    "void Init() {} void BeginPlay(int Mode) {} void OnConstruction(const FTransform& T) override {}"),
              {});
  ExpectCodes(Class("ARules", "AGameModeBase", "void RestartPlayer(AController* C) override {}"), {});
  ExpectCodes(Class("ARules", "AGameModeBase", "void StartPlay() override { GetWorldSettings()->NotifyBeginPlay(); }"),
              {});
  ExpectCodes("class Door : public Thing { void BeginPlay() override {} };", {});
}

TEST(LintMissingSuper, AnEmptyOverrideOfTheGamesOwnIsOnlyAWarning) {
  ExpectCodes(Class("AShell", "AActor", "void Destroyed() { Super::Destroyed(); }") +
                  Class("ADud", "AShell", "void Destroyed() {}"),
              {"missing-super?"});
}

std::string Holder(std::string_view field, std::string_view making, std::string_view more = "") {
  return Class("UBag", "UObject", "void Fill() {} void Keep() { AddToRoot(); }") + Class("ULamp", "UActorComponent") +
         Class("AShop", "AActor",
               fmt::format("{}; void BeginPlay() {{ Super::BeginPlay(); {}; }} void Use() {{ Held->Fill(); }} {}",
                           field, making, more));
}

TEST(LintSoleHolder, FindsABarePointerToANewObject) {
  ExpectCodes(Holder("UBag* Held", "Held = NewObject<UBag>(this); Held->Fill()"), {"dangling-reference"});
  ExpectCodes(Holder("TObjectPtr<UBag> Held", "auto* Made = NewObject<UBag>(this); Held = Made"),
              {"dangling-reference"});
  ExpectCodes(Holder("TArray<UBag*> Held", "Held.Add(NewObject<UBag>(this))"), {"dangling-reference"});
  ExpectCodes(Holder("UUserWidget* Held", "Held = CreateWidget<UUserWidget>(Player, Class)",
                     "void Show() { Held->AddToViewport(); }"),
              {"dangling-reference"});
}

TEST(LintSoleHolder, LeavesWhatSomethingElseKeeps) {
  ExpectCodes(Holder("UPROPERTY() UBag* Held", "Held = NewObject<UBag>(this)"), {});
  ExpectCodes(Holder("TStrongObjectPtr<UBag> Held", "Held = NewObject<UBag>(this)"), {});
  ExpectCodes(Holder("ULamp* Held", "Held = NewObject<ULamp>(this)"), {});
  for (const char* keeping : {"Held->AddToRoot()", "Held->Keep()", "Other = Held", "Store->Register(Held)", "Show()"}) {
    ExpectCodes(Holder("UBag* Held", fmt::format("Held = NewObject<UBag>(this); {}", keeping),
                       "void Show() { Held->AddToViewport(); }"),
                {});
  }
}

std::string Timed(std::string_view setting, std::string_view more = "", std::string_view base = "AActor") {
  return Class(base.front() + std::string("Bomb"), base,
               fmt::format("FTimerHandle Fuse; int Left; void Go() {{}} void Light() {{ {}; }} {}", setting, more));
}

TEST(LintLambdaTimer, FindsEachWayOfCapturingTheObject) {
  for (const char* setting :
       {"Timers.SetTimer(Fuse, [this] { Go(); }, 1, false)",
        "Timers.SetTimer(Fuse, FTimerDelegate::CreateLambda([&] { --Left; }), 1, true)",
        "FTimerHandle Local; FTimerDelegate D; D.BindLambda([=] { Go(); }); Timers.SetTimer(Local, D, 1, false)"}) {
    ExpectCodes(Timed(setting, "void Defuse() { Timers.ClearTimer(Fuse); }"), {"callback-after-endplay"});
  }
}

TEST(LintLambdaTimer, LeavesOneThatEndsWithItsObject) {
  for (const char* setting :
       {"Timers.SetTimer(Fuse, this, &ABomb::Go, 1)",
        "Timers.SetTimer(Fuse, FTimerDelegate::CreateWeakLambda(this, [this] { Go(); }), 1, false)",
        "int N = 0; Timers.SetTimer(Fuse, [=] { Log(N); }, 1, false)",
        "TWeakObjectPtr<ABomb> Me(this); Timers.SetTimer(Fuse, [this, Me] { if (Me.IsValid()) Go(); }, 1, false)"}) {
    ExpectCodes(Timed(setting), {});
  }
  const char* bare = "Timers.SetTimer(Fuse, [this] { Go(); }, 1, false)";
  ExpectCodes(
      Timed(bare, "void Defuse() { Timers.ClearTimer(Fuse); } void EndPlay(Reason R) { Super::EndPlay(R); Defuse(); }"),
      {});
  ExpectCodes(Timed(bare, "", "UGameInstance"), {});
}

std::string Hero(std::string_view begin_play, std::string_view more = "") {
  return Class("AHero", "ACharacter",
               fmt::format("void Bind() {{ Input->BindAxis(A); }} void BeginPlay() {{ Super::BeginPlay(); {} }} {}",
                           begin_play, more)) +
         Class("ARules", "AGameModeBase", "void Again(AController* C) { RestartPlayer(C); }");
}

TEST(LintNullUse, ARespawnedPawnHasNoControllerInBeginPlay) {
  const Mistake mistake =
      OnlyMistake(Hero("Aim(Cast<APlayerController>(Controller));", "void Aim(APlayerController* P) { P->Go(); }"));
  EXPECT_EQ(mistake.situation, Situation::Respawned);
  EXPECT_EQ(mistake.rule, "F17");
  EXPECT_THAT(mistake.message, testing::HasSubstr("AHero::Aim"));
  for (const char* body : {"GetController()->Go();", "auto* P = CastChecked<APlayerController>(GetController());",
                           "check(GetPlayerState() != nullptr);", "if (HasAuthority()) GetController()->Go();",
                           "if (Flag) { Log(); } UGameplayStatics::GetPlayerPawn(this, 0)->Go();"}) {
    ExpectCodes(Hero(body), {"null-reference"});
  }
}

TEST(LintNullUse, IsAWarningWhereTheSourceShowsNoRespawn) {
  ExpectCodes(
      Class("AHero", "APawn", "void BeginPlay() { Super::BeginPlay(); CastChecked<APlayerController>(Controller); }"),
      {"null-reference?"});
}

TEST(LintNullUse, LeavesWhatIsGuardedOrUnknown) {
  for (const char* body :
       {"if (auto* P = GetController()) P->Go();", "auto* P = GetController(); if (!IsValid(P)) return; P->Go();",
        "GetController() && GetController()->Go();", "if (IsLocallyControlled()) GetController()->Go();",
        "if (Flag) return; GetController()->Go();", "auto* P = GetController(); GAME_CHECK(P); P->Go();",
        "auto* P = GetController(); if (!P) P = Other(); P->Go();", "SpawnDefaultController(); GetController()->Go();",
        "Later([this] { GetController()->Go(); });", "Mesh->Go(); GetWorld()->GetAuthGameMode()->Go();",
        "auto* P = GetController(); Fill(P); P->Go();"}) {
    ExpectCodes(Hero(body), {});
  }
}

TEST(LintNullUse, AClientHasNoGameMode) {
  const auto door = [](std::string_view constructor, std::string_view guard) {
    return Class(
        "ADoor", "AActor",
        fmt::format(
            "ADoor() {{ {} }} void BeginPlay() {{ Super::BeginPlay(); {} GetWorld()->GetAuthGameMode()->Go(); }}",
            constructor, guard));
  };
  EXPECT_EQ(OnlyMistake(door("bReplicates = true;", "")).situation, Situation::Client);
  ExpectCodes(door("bReplicates = true;", "if (!HasAuthority()) return;"), {});
  ExpectCodes(door("", ""), {});
}

TEST(LintNullUse, KnowsBothSidesOfSuperAndTheDefaultObject) {
  const Mistake early = OnlyMistake(
      Class("ABot", "APawn", "void PossessedBy(AController* C) { GetController()->Go(); Super::PossessedBy(C); }"));
  EXPECT_EQ(early.remedy, "Move this after the call of Super.");
  ExpectCodes(
      Class("ABot", "APawn", "void PossessedBy(AController* C) { Super::PossessedBy(C); GetController()->Go(); }"), {});
  ExpectCodes(Class("UAim", "UActorComponent", "UAim() { GetOwner()->Go(); }"), {"null-reference"});
  ExpectCodes(Class("ADoor", "AActor", "ADoor() { GetWorld()->SpawnActor(K); }"), {"null-reference"});
  ExpectCodes(Class("ADoor", "AActor", "ADoor() { if (GetWorld()) GetWorld()->Go(); }"), {});
}

std::string Gun(std::string_view firing, std::string_view more = "") {
  return Class("AShell", "AActor",
               "float Speed; float Left; float Mass; void SetSpeed(float S) { Speed = S; } void Launch() { Left = "
               "Speed; } "
               "void BeginPlay() { Super::BeginPlay(); Launch(); Ignore(GetOwner()); UE_LOG(L, Log, TEXT(\"%f\"), "
               "Mass); }") +
         Class("AGun", "AActor", fmt::format("AShell* Kept; void Fire() {{ {} }} {}", firing, more));
}

TEST(LintSpawns, FindsAValueThatBeginPlayHasRead) {
  for (const char* late : {"S->Speed = 3;", "if (S) S->SetSpeed(3);", "S->SetOwner(this);"}) {
    ExpectCodes(Gun(fmt::format("AShell* S = GetWorld()->SpawnActor<AShell>(Class); {}", late)), {"set-after-spawn"});
  }
  for (const char* fine :
       {"S->Mass = 3;", "S->Speed = 3; S->Launch();", "S->Speed = 3; S->Left = 3;", "S = Kept; S->Speed = 3;"}) {
    ExpectCodes(Gun(fmt::format("AShell* S = GetWorld()->SpawnActor<AShell>(Class); {}", fine)), {});
  }
  ExpectCodes(Gun("auto* S = World->SpawnActor<AShell>(Class); S->Speed = 3;",
                  "void PostInitializeComponents() { Super::PostInitializeComponents(); Fire(); }"),
              {});
}

TEST(LintSpawns, FindsADeferredSpawnThatNothingFinishes) {
  const std::string start = "auto* S = GetWorld()->SpawnActorDeferred<AShell>(Class, Place); S->Speed = 3; ";
  ExpectCodes(Gun(start), {"unfinished-spawn"});
  ExpectCodes(Gun("Params.bDeferConstruction = true; auto* S = World->SpawnActor<AShell>(Class, Params);"),
              {"unfinished-spawn"});
  ExpectCodes(Gun(start + "S->FinishSpawning(Place);"), {});
  ExpectCodes(Gun(start + "Kept = S;", "void Later() { UGameplayStatics::FinishSpawningActor(Kept, Place); }"), {});
  ExpectCodes(Gun(start + "return S;"), {});
}

TEST(LintSilencing, ACommentSilencesItsLineOrTheNext) {
  ExpectCodes("void ADoor::BeginPlay() {} // actorlife: ignore", {});
  ExpectCodes("/* actorlife: ignore null-reference, missing-super (on purpose) */\nvoid ADoor::BeginPlay() {}", {});
  ExpectCodes("// actorlife: ignore null-reference\nvoid ADoor::BeginPlay() {}", {"missing-super"});
  ExpectCodes("int x; // actorlife: ignore\nvoid ADoor::BeginPlay() {}", {"missing-super"});
}

TEST(LintMissingSuper, KnowsEachKindOfClass) {
  EXPECT_THAT(OnlyMistake(Class("AHand", "APlayerController", "void OnUnPossess() override {}")).message,
              testing::EndsWith("The controller keeps its pawn."));
  ExpectCodes(Class("UBag", "UObject", "void BeginDestroy() override {}"), {"missing-super"});
  ExpectCodes(Class("USession", "UGameInstance", "void Shutdown() override {}"), {"missing-super"});
  ExpectCodes(Class("ARules", "AGameModeBase", "void Destroyed() override {}"), {});
}

TEST(LintLambdaTimer, IsAWarningIfAnotherClassBindsWhatClearsIt) {
  ExpectCodes(Timed("Timers.SetTimer(Fuse, [this] { Go(); }, 1, false)", "void Defuse() { Timers.ClearTimer(Fuse); }") +
                  Class("ARules", "AGameModeBase", "void Arm(ABomb* B) { OnOver.AddDynamic(B, &ABomb::Defuse); }"),
              {"callback-after-endplay?"});
}

TEST(LintSpawns, ASpawnMayBeFinishedInWhatWasNotFollowed) {
  std::string chain;
  for (int step = 0; step < 200; ++step) chain += fmt::format("void Step{}() {{ Step{}(); }} ", step, step + 1);
  ExpectCodes(Gun("auto* S = World->SpawnActorDeferred<AShell>(Class, Place); Step0();",
                  chain + "void Step200() { Newest()->FinishSpawning(Place); }"),
              {});
}

}  // namespace
}  // namespace actorlife::unreal_source
