#include "scenario/read/reader.hpp"
#include "scenario/read/unreal_words.hpp"

#include <actorlife/base/text.hpp>

#include <algorithm>
#include <array>

namespace actorlife::scenario {
namespace {

std::string_view EventWordOf(std::string_view pattern) {
  const std::string_view head = pattern.substr(0, pattern.find_first_of("(@"));
  return head.substr(head.find_last_of("./: ") + 1);
}

/// An event's name is a keyword, so it may be in any letter case.
std::string WithEventSpeltRight(std::string pattern) {
  const std::string_view word = EventWordOf(pattern);
  const auto start = static_cast<std::size_t>(word.data() - pattern.data());
  for (const EventInfo& info : AllEvents()) {
    if (detail::EqualsIgnoringCase(word, info.name)) return pattern.replace(start, info.name.size(), info.name);
  }
  return pattern;
}

class ExpectationReader {
 public:
  explicit ExpectationReader(Reader& reader) : reader_(reader) {}

  void Read(const YamlNode& key, const YamlNode& value) {
    enum Kind : std::uint8_t { Order, Exactly, Before, Inside, Never, Count, Diagnostics, Warnings };
    std::array<std::string_view, kExpectationKeys.size()> kinds;
    std::transform(kExpectationKeys.begin(), kExpectationKeys.end(), kinds.begin(),
                   [](const Key& row) { return row.word; });
    const std::optional<std::size_t> kind = reader_.Keyword(key, "expectation", kinds);
    if (!kind) return;
    switch (static_cast<Kind>(*kind)) {
      case Order: return Add(key, expect::Order{Patterns(key, value)});
      case Exactly: return Add(key, expect::Exactly{Patterns(key, value)});
      case Before: return AddPair<expect::Before>(key, value);
      case Inside: return AddPair<expect::Inside>(key, value);
      case Never:
        for (const Pattern& pattern : Patterns(key, value)) Add(key, expect::Never{pattern});
        return;
      case Count: return AddCounts(value);
      case Diagnostics: return AddCodes<expect::Diagnostics>(key, value, "diagnostic code");
      case Warnings: return AddCodes<expect::Warnings>(key, value, "warning code");
    }
  }

 private:
  void Add(const YamlNode& node, Expectation expectation) {
    reader_.model.expectations.push_back(std::move(expectation));
    reader_.model.expectation_positions.push_back(reader_.PositionOf(node.mark));
  }

  /// A trace cannot tell a misspelt class from one that was not spawned, but the scenario can. The judge has better
  /// advice for an object's name in the class's place.
  void CheckSpawnedClass(const Pattern& pattern, const YamlNode& node) {
    if (reader_.reads_a_key) return;
    const std::optional<std::string>& name = pattern.GetDetail();
    if (pattern.GetEvent() != Event::SpawnActor || !name || reader_.given_names.contains(*name)) return;
    const YamlNode spelt{.kind = YamlNode::Kind::Scalar, .mark = node.mark, .text = *name};
    static_cast<void>(reader_.FindClass(spelt, ObjectKind::Actor));
  }

  std::optional<Pattern> ReadPattern(const YamlNode& node) {
    if (node.IsMap() || node.IsList() || node.IsMissing()) {
      reader_.Expected(node, "pattern", "text such as Door.BeginPlay, in quotes if it holds ': '");
      return std::nullopt;
    }
    std::string cause;
    try {
      Pattern pattern(WithEventSpeltRight(std::string(Trim(node.text))));
      CheckSpawnedClass(pattern, node);
      return pattern;
    } catch (const Error& error) {
      cause = error.what();
      if (const std::string_view word = EventWordOf(Trim(node.text)); !FindEvent(word)) cause += Advise(word, {});
    }
    const auto count = [&](char bracket) { return std::count(node.text.begin(), node.text.end(), bracket); };
    reader_.Fail(node, "{}{}", cause,
                 !node.quoted && count('(') > count(')') ? " A pattern that holds a comma needs quotes." : "");
    return std::nullopt;
  }

  std::vector<Pattern> Patterns(const YamlNode& key, const YamlNode& list) {
    const std::vector<const YamlNode*> items = Reader::Items(list);
    if (items.empty()) reader_.Fail(list, "'{}' needs at least one pattern.", key.text);
    std::vector<Pattern> patterns;
    for (const YamlNode* item : items) {
      if (std::optional<Pattern> pattern = ReadPattern(*item)) patterns.push_back(std::move(*pattern));
    }
    return patterns;
  }

  template <class Pair>
  void AddPair(const YamlNode& key, const YamlNode& list) {
    if (list.items.size() != 2) return reader_.Fail(list, "'{}' takes two patterns: [P, Q].", key.text);
    const std::vector<Pattern> patterns = Patterns(key, list);
    if (patterns.size() == 2) Add(key, Pair{patterns[0], patterns[1]});
  }

  void AddCounts(const YamlNode& map) {
    if (map.entries.empty()) reader_.Fail(map, "'count' takes patterns and numbers: {{Door.BeginPlay: 1}}.");
    for (const YamlNode::Entry& entry : map.entries) {
      const std::uint64_t times = reader_.Count(*entry.value, entry.key->text);
      if (const std::optional<Pattern> pattern = ReadPattern(*entry.key))
        Add(*entry.key, expect::Count{*pattern, times});
    }
  }

  template <class Raised>
  void AddCodes(const YamlNode& key, const YamlNode& list, std::string_view what) {
    Raised raised;
    for (const YamlNode* item : Reader::Items(list)) {
      const auto index = reader_.Keyword(*item, what, detail::AllFindingCodeNames());
      if (index) raised.codes.push_back(static_cast<FindingCode>(*index));
    }
    Add(key, std::move(raised));
  }

  Reader& reader_;
};

}  // namespace

void ReadExpectations(Reader& reader, const YamlNode& expect) {
  for (const YamlNode* item : Reader::Items(expect)) {
    if (item->entries.empty()) reader.Expected(*item, "expect", "a list of items such as 'never: Door.Tick'");
    for (const YamlNode::Entry& entry : item->entries) ExpectationReader(reader).Read(*entry.key, *entry.value);
  }
}

}  // namespace actorlife::scenario
