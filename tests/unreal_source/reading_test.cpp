#include "unreal_source/read/blanking.hpp"
#include "unreal_source/source_fixture.hpp"

namespace actorlife::unreal_source {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string WordsLeftOf(std::string_view text) {
  std::istringstream code(BlankMacros(text).code);
  std::string left;
  for (std::string word; code >> word;) left += (left.empty() ? "" : " ") + word;
  return left;
}

TEST(Blanking, KeepsOneBranchOfEachConditional) {
  EXPECT_EQ(WordsLeftOf("#if A\na\n#if 0\nb\n#else\nc\n#endif\n#elif B\nd\n#else\ne\n#endif\nf"), "a c f");
  EXPECT_EQ(WordsLeftOf("#define X \\\n  a /* b\n c */ d\ne"), "e");
}

TEST(Blanking, LeavesWhatOnlyLooksLikeAMacroOrAComment) {
  EXPECT_EQ(WordsLeftOf(R"x(auto a = "UCLASS() // b"; auto c = R"(")"; int d = 1'000; // e)x"),
            R"x(auto a = "UCLASS() // b"; auto c = R"(")"; int d = 1'000;)x");
  EXPECT_EQ(WordsLeftOf("struct AX_HUD { AX_HUD() {} };"), "struct AX_HUD { AX_HUD() {} };");
}

TEST(Reading, ParsesUnrealsMacros) {
  const Project project = ReadText(R"game(
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnHit, class AActor*, Who);
DEFINE_LOG_CATEGORY_STATIC(LogDoor, Log, All)
UENUM(BlueprintType) enum class ESide : uint8 { In UMETA(DisplayName = "In)"), Out };
class SPanel : public SCompoundWidget {
  SLATE_BEGIN_ARGS(SPanel) : _Size(1) {}
  SLATE_ARGUMENT(int32, Size)
  SLATE_END_ARGS()
};
UCLASS(Abstract, meta = (Note = "x"))
class GAME_API ADoor : public AActor, public IUsable {
  GENERATED_BODY()
  ATTRIBUTE_ACCESSORS(ADoor, Health)
  UPROPERTY(EditAnywhere) // The key.
  TObjectPtr<UKey> Key;
  class UKey* Spare = nullptr;
  virtual void Use() PURE_VIRTUAL(ADoor::Use, );
  FORCEINLINE int32 Count(UPARAM(ref) int32& Out) const { return 1; }
};
void ADoor::BeginPlay() {
  UE_LOG(LogDoor, Log, TEXT("a") TEXT("b " __DATE__ " c"))
  checkf(Key, TEXT("no key"))
  Trace(OUT Hit);
  if ensure(Key) { Super::BeginPlay(); }
})game");
  EXPECT_THAT(project.unread, IsEmpty());
  const GameClass& door = *project.FindClass("ADoor");
  EXPECT_TRUE(door.is_abstract);
  EXPECT_EQ(door.built_in, scenario::kActorClass);
  EXPECT_TRUE(door.FindField("Key")->has_uproperty);
  EXPECT_FALSE(door.FindField("Spare")->has_uproperty);
  EXPECT_EQ(door.FindField("Spare")->type, "UKey");
  EXPECT_EQ(door.FindHook(Event::BeginPlay)->body.parts.size(), 4U);
}

TEST(Reading, InfersAMissingBaseFromWhatIsOverridden) {
  const Project project = ReadText(Class("AHero", "APluginThing", "void PossessedBy(AController* C) override;") +
                                   "void AHero::PossessedBy(AController* C) {}\n"
                                   "void UAim::TickComponent(float D, ELevelTick T, FTick* F) {}\n"
                                   "void Parser::BeginPlay() {}");
  EXPECT_EQ(project.FindClass("AHero")->built_in, scenario::kPawnClass);
  EXPECT_NE(project.FindClass("UAim")->FindHook(Event::Tick), nullptr);
  EXPECT_EQ(project.FindClass("Parser")->built_in, std::nullopt);
}

TEST(Reading, ABodyThatDoesNotParseIsCountedAndNotChecked) {
  const Project project = ReadText("void ADoor::BeginPlay() { if (( ; }\nvoid AGate::BeginPlay() {}");
  EXPECT_THAT(project.unread, ElementsAre(HasSubstr("Game.cpp:1: the body of ADoor::BeginPlay does not parse")));
  EXPECT_THAT(Lint(project).mistakes, ElementsAre(testing::Field(&Mistake::class_name, "AGate")));
}

TEST(Reading, RefusesEndlessNestingAndAncestry) {
  const std::string deep = "void ADoor::BeginPlay() { Go(); " + std::string(20'000, '{') + std::string(20'001, '}');
  EXPECT_THAT(ReadText(deep).unread, ElementsAre(HasSubstr("does not parse")));
  EXPECT_THAT(ReadText(Class("AEgg", "AHen") + Class("AHen", "AEgg")).unread,
              ElementsAre(HasSubstr("its own ancestor")));
}

TEST(Reading, AFileAsPeopleSaveItGivesTheSamePlace) {
  const std::string clean = "// note\nvoid ADoor::BeginPlay() {}\n";
  std::string utf16 = "\xFF\xFE";
  for (const char letter : clean) utf16 += {letter, '\0'};
  for (const std::string& text : {clean, utf16, std::string("// \xB9\xAE\xC0\xBB\r\nvoid ADoor::BeginPlay() {}\r\n"),
                                  std::string("```cpp\nvoid\xC2\xA0"
                                              "ADoor::BeginPlay() {}\n```")}) {
    EXPECT_EQ(ToString(OnlyMistake(text).position), "Game.cpp:2:13");
  }
}

TEST(Reading, ParsesTheCppThatTheGrammarLacks) {
  const Project project = ReadText(Class("ADoor", "AActor", "uint8 bOpen : 1 {false}; uint8 bLocked:1 = 0; int Keys;") +
                                   "void ADoor::Open() { Creak();\\\n Swing(); }");
  EXPECT_THAT(project.unread, IsEmpty());
  EXPECT_EQ(project.FindClass("ADoor")->fields.size(), 3U);
}

}  // namespace
}  // namespace actorlife::unreal_source
