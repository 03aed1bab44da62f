// Holds the table to the source and to the manual.
#include "explain/table.hpp"

#include "explain/explanation.hpp"
#include "explain/look_up.hpp"
#include "explain/manual.hpp"
#include "scenario/run.hpp"

#include <gmock/gmock.h>
#include <actorlife/base/text_file.hpp>
#include <actorlife/trace/finding.hpp>

#include <cctype>
#include <filesystem>
#include <fstream>
#include <set>
#include <tuple>

namespace actorlife::explain {
namespace {

using detail::AllRules;
using detail::FindRule;
using Rule = detail::RuleInfo;

/// A definition starts in the first column, where no call does, and unlike a declaration it reaches "{" before ";".
bool Defines(const std::string& text, const std::string& name) {
  for (std::size_t at = text.find(' ' + name); at != std::string::npos; at = text.find(' ' + name, at + 1)) {
    const std::string before = text.substr(text.rfind('\n', at) + 1, at - text.rfind('\n', at));
    const char after = text[at + 1 + name.size()];
    const bool is_type = (before == "class " || before == "struct ") && after == ' ';
    const bool is_function = before.front() != ' ' && before.front() != '/' && after == '(' &&
                             before.find_first_of("({=") == std::string::npos;
    if ((is_type || is_function) && text.find('{', at) < text.find(';', at)) return true;
  }
  return false;
}

void ExpectDefined(const Place& place) {
  if (place == Place{}) return;
  std::ifstream file(std::filesystem::path(ACTORLIFE_SOURCE_DIR) / place.file);
  const std::string text{std::istreambuf_iterator<char>(file), {}};
  EXPECT_TRUE(Defines(text, std::string(place.name))) << "A table names " << Describe(place);
}

/// The bases that the rule's last paragraph names, in its order.
std::vector<Basis> BasesInManual(std::string_view rule) {
  const Entry* entry = FindEntry(EntryKind::Rule, rule);
  if (entry == nullptr || !entry->text.back().text.starts_with("Basis: ")) return {};
  const std::string& text = entry->text.back().text;
  std::vector<Basis> bases;
  for (std::size_t at = 0; at < text.size(); ++at) {
    for (const Basis basis : {Basis::Documented, Basis::Observed, Basis::Chosen, Basis::Extension}) {
      if (std::string_view(text).substr(at).starts_with(ToString(basis))) bases.push_back(basis);
    }
  }
  return bases;
}

std::vector<std::string> FirstNames(EntryKind kind) {
  std::vector<std::string> names;
  for (const Entry& entry : AllEntries()) {
    if (entry.kind == kind) names.push_back(entry.names.front());
  }
  return names;
}

TEST(Table, ADefinitionIsNoCallCommentOrDeclaration) {
  EXPECT_TRUE(Defines("\nvoid End(int a,\n  int b) {\n}", "End"));
  EXPECT_TRUE(Defines("\nclass End final {\n};", "End"));
  EXPECT_FALSE(Defines("\nvoid End();\n// See End() {\nvoid Ends() { End(); }\n  if (x) End([] {});", "End"));
}

TEST(Table, EveryPlaceIsDefinedInItsFile) {
  for (const Rule& rule : AllRules()) {
    EXPECT_NE(rule.place, Place{}) << rule.id;
    ExpectDefined(rule.place);
  }
  for (const Term& term : AllTerms()) ExpectDefined(term.place);
}

TEST(Table, HasTheManualsRulesAndNoOthers) {
  std::vector<std::string> rows;
  for (const Rule& rule : AllRules()) rows.emplace_back(rule.id);
  EXPECT_THAT(rows, testing::UnorderedElementsAreArray(FirstNames(EntryKind::Rule)));
}

TEST(Table, NamesOnlyItsOwnRules) {
  const auto expect_known = [](std::string_view id) { EXPECT_TRUE(id.empty() || FindRule(id) != nullptr) << id; };
  for (const EventInfo& info : AllEvents()) expect_known(info.rule);
  for (const Rule& rule : AllRules()) expect_known(rule.repeats);
  for (const Term& term : AllTerms()) expect_known(term.rule);
}

TEST(Table, BasesAgreeWithTheManual) {
  for (const Rule& rule : AllRules()) {
    const std::vector<Basis> bases = BasesInManual(rule.id);
    ASSERT_FALSE(bases.empty()) << rule.id << " does not end with its basis";
    EXPECT_EQ(ToString(rule.basis), ToString(bases.front())) << rule.id;
    if (rule.chosen.front()) {
      EXPECT_THAT(bases, testing::Contains(Basis::Chosen)) << rule.id;
    }
  }
  for (const EventInfo& info : AllEvents()) {
    if (info.rule.empty()) continue;
    EXPECT_THAT(BasesInManual(info.rule), testing::Contains(info.basis)) << info.name;
  }
  for (const Term& term : AllTerms()) {
    if (!term.basis || term.rule.empty()) continue;
    EXPECT_THAT(BasesInManual(term.rule), testing::Contains(*term.basis)) << term.name;
  }
}

// A RuleScope names its rule as text, and a claim may state a basis of its own.
TEST(Table, EveryEventOfTheSamplesHasARuleABasisAndASourceThatExist) {
  std::set<std::tuple<std::string, Basis, std::string>> seen;
  for (const auto& file : std::filesystem::recursive_directory_iterator(ACTORLIFE_SOURCE_DIR "/samples")) {
    if (file.path().extension() != ".yaml") continue;
    TraceRecorder recorder;
    static_cast<void>(scenario::Run(scenario::LoadScenario(file.path()), {.sinks = {&recorder}}));
    for (const TraceEvent& event : recorder.GetTrace()) {
      const bool is_remote_call = event.event == Event::Call && event.rule == "N8";  // Any other call has no rule.
      ASSERT_EQ(event.rule.empty(), GetInfo(event.event).rule.empty() && !is_remote_call) << event;
      if (!event.rule.empty()) seen.emplace(std::string(event.rule), event.basis.value(), std::string(event.source));
    }
  }
  EXPECT_GT(seen.size(), 50U);
  for (const auto& [rule, basis, source] : seen) {
    const detail::RuleInfo* row = FindRule(rule);
    ASSERT_NE(row, nullptr) << rule << " in " << source;
    if (basis != Basis::Chosen || row->repeats.empty()) {
      EXPECT_THAT(BasesInManual(rule), testing::Contains(basis)) << rule << " in " << source;
    }
    if (source.empty()) continue;
    const std::size_t colon = source.find(':');
    ASSERT_TRUE(std::filesystem::path(source.substr(0, colon)).is_relative()) << source;
    EXPECT_THAT(detail::ReadTextFile(ACTORLIFE_SOURCE_DIR "/" + source.substr(0, colon)),
                testing::HasSubstr(source.substr(colon + 1) + '('));
  }
}

TEST(Table, EveryDiagnosticAndWarningHasASectionAndAPlace) {
  for (const std::string_view code : detail::AllFindingCodeNames()) {
    EXPECT_NE(FindEntry(EntryKind::Code, code), nullptr) << code;
  }
  for (const std::string& code : FirstNames(EntryKind::Code)) {
    const Term* term = FindTerm(code);
    ASSERT_NE(term, nullptr) << code;
    EXPECT_NE(ExplainTerm(*term).code, "") << code;
  }
}

TEST(Table, EveryTermIsInTheManual) {
  for (const Term& term : AllTerms()) {
    EXPECT_TRUE(FindEntry(EntryKind::Code, term.name) || FindEntry(EntryKind::Word, term.name)) << term.name;
  }
}

TEST(LookUp, AnswersForEveryNameInAnyCaseWithoutMarkup) {
  for (const Entry& entry : AllEntries()) {
    if (entry.kind == EntryKind::Source) continue;
    for (std::string name : entry.names) {
      for (char& letter : name) letter = static_cast<char>(letter ^ (std::isalpha(letter) != 0 ? 0x20 : 0));
      EXPECT_THAT(LookUp(name), testing::Contains(testing::Field(&Article::title, testing::EndsWith(entry.title))));
    }
    for (const Paragraph& paragraph : entry.text) {
      EXPECT_THAT(paragraph.text, testing::Not(testing::HasSubstr("](")));
    }
  }
}

}  // namespace
}  // namespace actorlife::explain
