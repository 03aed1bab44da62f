#include "explain/look_up.hpp"

#include "explain/explanation.hpp"
#include "unreal_names/unreal_names.hpp"

#include <fmt/format.h>
#include <actorlife/base/error.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/event_traits.hpp>
#include <actorlife/trace/fact_finder.hpp>
#include <actorlife/trace/finding.hpp>
#include <actorlife/trace/pattern.hpp>

#include <algorithm>
#include <cctype>

namespace actorlife::explain {
namespace {

bool HoldsWord(std::string_view text, std::string_view word) {
  const auto is_letter = [&](std::size_t place) {
    return place < text.size() && std::isalnum(static_cast<unsigned char>(text[place])) != 0;
  };
  for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    if ((at == 0 || !is_letter(at - 1)) && !is_letter(at + word.size())) return true;
  }
  return false;
}

bool Mentions(const Entry& entry, std::string_view word) {
  return std::any_of(entry.text.begin(), entry.text.end(),
                     [&](const Paragraph& paragraph) { return HoldsWord(paragraph.text, word); });
}

/// Whether one of the lists in square brackets holds the key.
bool Cites(const Entry& rule, std::string_view key) {
  for (const Paragraph& paragraph : rule.text) {
    const std::string_view text = paragraph.text;
    for (std::size_t at = text.find('['); at != std::string_view::npos; at = text.find('[', at + 1)) {
      if (HoldsWord(text.substr(at, text.find(']', at) - at), key)) return true;
    }
  }
  return false;
}

void AddFact(Article& article, std::string_view label, std::string value) {
  article.text.push_back({.marker = fmt::format("{:<8}", label), .text = std::move(value), .wraps = false});
}

void AddExplanation(Article& article, const Explanation& explanation) {
  if (const Entry* rule = FindEntry(EntryKind::Rule, explanation.rule)) {
    AddFact(article, "Rule:", fmt::format("{}. {}", explanation.rule, rule->title));
  }
  AddFact(article, "Basis:", std::string(ToString(explanation.basis)));
  if (!explanation.code.empty()) AddFact(article, "Code:", explanation.code);
}

Paragraph ListRule(const Entry& rule) { return {fmt::format("  {:<5}", rule.names.front()), rule.title}; }

std::string DescribeOwners(Event event) {
  const detail::EventTraits& traits = detail::TraitsOf(event);
  std::string owners;
  for (const char letter : traits.owners) owners += letter == ' ' ? " and of " : std::string(1, letter);
  return fmt::format("It is a hook of {}.{}", owners,
                     traits.Has(detail::kNeedsSuper) ? " An override must call Super." : "");
}

Article WriteAboutEvent(const EventInfo& info) {
  Article article{.title = fmt::format("{}, an event", info.name), .text = {{.text = std::string(info.explanation)}}};
  if (!detail::TraitsOf(info.event).owners.empty()) article.text.push_back({.text = DescribeOwners(info.event)});
  AddExplanation(article, Explain({.event = info.event}));

  std::vector<Paragraph> others;
  for (const Entry& entry : AllEntries()) {
    if (entry.kind != EntryKind::Rule || entry.names.front() == info.rule) continue;
    if (Mentions(entry, info.name)) others.push_back(ListRule(entry));
  }
  if (others.empty()) return article;
  article.text.push_back({.text = "These rules speak of it too. `actorlife run INPUT --explain` gives the rule and "
                                  "the basis of each path that it takes in a run."});
  article.text.insert(article.text.end(), others.begin(), others.end());
  return article;
}

Article WriteAboutRule(const Entry& entry) {
  Article article{.title = fmt::format("Rule {}. {}", entry.names.front(), entry.title), .text = entry.text};
  for (const Entry& source : AllEntries()) {
    if (source.kind != EntryKind::Source || !Cites(entry, source.title)) continue;
    article.text.push_back({"  ", fmt::format("[{}] {}", source.title, source.text.front().text)});
    for (const std::string& address : source.addresses) article.text.push_back({"    ", address, false});
  }
  article.text.emplace_back();
  if (const detail::RuleInfo* rule = detail::FindRule(entry.names.front())) {
    AddFact(article, "Code:", Describe(rule->place));
  }
  return article;
}

Article WriteAboutEntry(const Entry& entry) {
  Article article{.title = entry.title, .text = entry.text};
  if (entry.kind == EntryKind::Rule) {
    article = WriteAboutRule(entry);
  } else if (const Term* term = entry.kind == EntryKind::Unreal ? nullptr : FindTerm(entry.names.front())) {
    AddExplanation(article, ExplainTerm(*term));
  }
  AddFact(article, "Manual:", fmt::format("docs/{}", entry.page));
  return article;
}

std::vector<std::string> NamesOf(EntryKind kind) {
  std::vector<std::string> names;
  for (const Entry& entry : AllEntries()) {
    if (entry.kind == kind) names.insert(names.end(), entry.names.begin(), entry.names.end());
  }
  return names;
}

std::vector<std::string> NamesOfEvents() {
  std::vector<std::string> names;
  for (const EventInfo& info : AllEvents()) names.emplace_back(info.name);
  return names;
}

/// Breaks its lines between names, never at the space inside one.
Article ListNames(std::string title, const std::vector<std::string>& names) {
  constexpr std::size_t kLongestLine = 74;
  Article article{.title = std::move(title)};
  for (const std::string& name : names) {
    if (article.text.empty() || article.text.back().text.size() + name.size() > kLongestLine) {
      article.text.push_back({.marker = "  ", .wraps = false});
    }
    std::string& line = article.text.back().text;
    line += fmt::format("{}{}{}", line.empty() ? "" : " ", name, &name == &names.back() ? "" : ",");
  }
  return article;
}

/// For a word with no meaning of its own, which may still be about a subject of Unreal's.
Article GuessOrRefuse(std::string_view word) {
  std::vector<std::string> known = NamesOfEvents();
  for (const EntryKind kind : {EntryKind::Code, EntryKind::Word, EntryKind::Rule, EntryKind::Unreal}) {
    for (std::string& name : NamesOf(kind)) known.push_back(std::move(name));
  }
  const std::string nearest = detail::DidYouMean(word, known);
  if (const unreal_names::Row* row = nearest.empty() ? unreal_names::GuessRow(word) : nullptr) {
    return WriteAboutEntry(*FindEntry(EntryKind::Unreal, row->ListNames().front()));
  }
  throw Error(fmt::format(
      "'{}' is not an event, a rule, a diagnostic, a warning or a word of the manual.{} `actorlife explain` "
      "lists them.",
      detail::Printable(word), nearest));
}

std::vector<Article> FindMeanings(std::string_view word) {
  const auto is_word = [&](std::string_view name) { return detail::EqualsIgnoringCase(name, word); };
  std::vector<Article> articles;
  for (const EventInfo& info : AllEvents()) {
    if (is_word(info.name)) articles.push_back(WriteAboutEvent(info));
  }
  for (const Entry& entry : AllEntries()) {
    if (entry.kind != EntryKind::Source && std::any_of(entry.names.begin(), entry.names.end(), is_word)) {
      articles.push_back(WriteAboutEntry(entry));
    }
  }
  return articles;
}

}  // namespace

std::vector<Article> LookUp(std::string_view word) {
  std::vector<Article> articles = FindMeanings(word);
  if (!articles.empty()) return articles;

  std::string_view event = word.substr(0, word.find_first_of("(@<"));
  event.remove_prefix(event.find_last_of("./:>") + 1);
  if (event.starts_with("OnRep_")) event = ToString(Event::OnRep);
  articles = FindMeanings(event);
  if (articles.empty()) return {GuessOrRefuse(word)};

  // What stands in the parentheses may mean something too: Diagnostic(world-leak) has a code, and EndPlay(Quit) a rule.
  const std::size_t open = word.find('(');
  const std::string_view inside =
      open == std::string_view::npos ? "" : word.substr(open + 1, word.find(')') - open - 1);
  if (const Entry* code = FindEntry(EntryKind::Code, inside)) articles.push_back(WriteAboutEntry(*code));
  if (const std::optional<Event> found = inside.empty() ? std::nullopt : FindEvent(event)) {
    if (const Entry* rule = FindEntry(EntryKind::Rule, detail::RuleFromClue(*found, inside))) {
      articles = {WriteAboutEntry(*rule)};
    }
  }
  return articles;
}

std::vector<Article> ListWords() {
  Article rules{.title = "Rules"};
  for (const Entry& entry : AllEntries()) {
    if (entry.kind == EntryKind::Rule) rules.text.push_back(ListRule(entry));
  }
  std::vector<std::string> diagnostics;
  std::vector<std::string> warnings;
  for (const std::string& code : NamesOf(EntryKind::Code)) {
    // The model has no code for a warning that only Unreal's logs give.
    const std::optional<FindingCode> known = FindFindingCode(code);
    (!known || SeverityOf(*known) == Severity::Warning ? warnings : diagnostics).push_back(code);
  }
  const Article unreal{.title = "Unreal's names",
                       .text = {{"  ", "UPROPERTY, TWeakObjectPtr and the others in docs/from-unreal.md"}}};
  return {ListNames("Events", NamesOfEvents()),         rules,
          ListNames("Diagnostics", diagnostics),        ListNames("Warnings", warnings),
          ListNames("Words", NamesOf(EntryKind::Word)), unreal};
}

}  // namespace actorlife::explain
