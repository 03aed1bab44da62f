// Holds the table of Unreal's names to the events, to the scenario language and to docs/from-unreal.md.
#include "explain/generated_parts.hpp"
#include "explain/look_up.hpp"
#include "scenario/run.hpp"
#include "scenario/schema.hpp"
#include "unreal_names/unreal_names.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <actorlife/base/scan.hpp>
#include <actorlife/lifecycle.hpp>
#include <actorlife/trace/unreal_names.hpp>

namespace actorlife::unreal_names {
namespace {

using testing::HasSubstr;

std::vector<const Row*> AllRows() {
  std::vector<const Row*> rows;
  for (const Topic& topic : AllTopics()) {
    for (const Row& row : topic.rows) rows.push_back(&row);
  }
  return rows;
}

std::string WriteTables() {
  std::string text;
  for (const Topic& topic : AllTopics()) {
    text += fmt::format("\n## {}\n\n| In Unreal | In C++ here | In a scenario |\n|---|---|---|\n", topic.heading);
    for (const Row& row : topic.rows) {
      std::string names;
      for (const std::string_view name : row.ListNames())
        names += fmt::format("{}`{}`", names.empty() ? "" : ", ", name);
      text += fmt::format("| {} | {}{} | {} |\n", names, row.here, row.left_out, row.scenario);
    }
  }
  return text + '\n';
}

TEST(UnrealNames, EachNameHasOneRowAndOneAnswer) {
  for (const Row* row : AllRows()) {
    EXPECT_NE(row->here.empty(), row->left_out.empty()) << row->names;
    for (const std::string_view name : row->ListNames()) EXPECT_EQ(FindRow(name), row) << name;
  }
}

TEST(UnrealNames, WhatIsLeftOutSaysSoAndIsNoEvent) {
  for (const Row* row : AllRows()) {
    if (row->left_out.empty()) continue;
    EXPECT_THAT(std::string(row->left_out), HasSubstr("not modelled"));
    for (const std::string_view name : row->ListNames())
      EXPECT_FALSE(FindEvent(name)) << name << " is modelled now, so rewrite its row in tools/unreal_names/table.cpp.";
  }
}

TEST(UnrealNames, AdviceStartsWithAWordOfTheScenarioLanguage) {
  const std::string schema = scenario::MakeSchema();
  for (const Row* row : AllRows()) {
    std::string_view advice = row->scenario;
    if (detail::scan::TakePrefix(advice, "the hook ")) {
      EXPECT_TRUE(FindEvent(detail::scan::BeforeFirst(advice, " "))) << advice;
    }
    if (!detail::scan::TakePrefix(advice, "`")) continue;
    const std::string_view word = detail::scan::TakeWord(advice);
    EXPECT_NE(schema.find(word), std::string::npos) << word;
  }
}

TEST(UnrealNames, ThePageIsWrittenFromTheTable) {
  explain::ExpectPageToHold("from-unreal.md", {{"tools/unreal_names/table.cpp", WriteTables()}});
}

TEST(UnrealNames, ExplainAnswersForTheEverydayOnesAsTheyAreWritten) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"UUserWidget", "UUserWidget"},
      {"AInfo", "AInfo"},
      {"GetWorldTimerManager().IsTimerActive(Handle)", "GetWorldTimerManager"},
      {"FTimerManager::IsTimerActive", "IsTimerActive"},
      {"Target->AddUniqueDynamic", "AddUniqueDynamic"},
      {"TSoftObjectPtr<UTexture>", "TSoftObjectPtr"},
      {"posteditchangeproperty", "PostEditChangeProperty"},
      {"AActor::Destroy()", "K2_DestroyActor"},
      {"OnSphereOverlap", "BeginOverlap"},
  };
  for (const auto& [word, title] : cases) EXPECT_THAT(explain::LookUp(word).back().title, HasSubstr(title)) << word;
}

TEST(UnrealNames, ExplainListsThemAfterItsOtherWords) {
  EXPECT_EQ(explain::ListWords().back().title, "Unreal's names");
}

TEST(UnrealNames, AClassLosesItsPathItsSuffixAndItsPrefix) {
  for (const char* name :
       {"BP_Door", "BP_Door_C", "/Game/Doors/BP_Door.BP_Door_C", "Class'\"/Game/BP_Door.BP_Door_C\"'"})
    EXPECT_EQ(detail::ShortClassName(name), "BP_Door") << name;
  EXPECT_EQ(detail::ShortClassName("_C"), "_C");
  EXPECT_EQ(detail::WithoutClassPrefix("AHUD"), "HUD");
  EXPECT_EQ(detail::WithoutClassPrefix("UObject"), "Object");
  EXPECT_EQ(detail::WithoutClassPrefix("Actor"), "Actor");
}

TEST(UnrealNames, AnEngineRegistersAClassWithoutThem) {
  Engine engine;
  engine.RegisterClass<Actor>("/Game/Doors/BP_Door.BP_Door_C");
  EXPECT_EQ(engine.GetHeap().FindClass("BP_Door"), &engine.GetHeap().GetClass<Actor>());
}

TEST(UnrealNames, AScenarioMayNameABuiltInClassWithItsPrefix) {
  const std::string text = R"(
game: {subsystems: [Saves]}
classes:
  Hinge: {extends: UActorComponent}
  Saves: {extends: UGameInstanceSubsystem}
  Note: {extends: UObject}
  Door: {extends: AActor, components: {H: Hinge}}
  Guard: {extends: AAIController}
levels: {Hall: [{name: D, class: Door}]}
steps: [open: Hall, new: {class: Note, name: N}, spawn: {class: Guard, name: G}, spawn: {class: APawn, name: P},
        possess: {who: G, pawn: P}]
expect: [order: [Initialize, D.H.BeginPlay, N.Constructor, G.OnPossess]])";
  EXPECT_TRUE(scenario::Run(scenario::ParseScenario(text, "s.yaml"), {}).Passed());
}

}  // namespace
}  // namespace actorlife::unreal_names
