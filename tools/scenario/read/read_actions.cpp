#include "scenario/read/action_words.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

#include <algorithm>
#include <array>

namespace actorlife::scenario {
namespace {

struct ActionTopic {
  std::string_view name;
  std::span<const ActionWord> (*words)();
  bool is_of_game = false;
};

constexpr auto kActionTopics = std::to_array<ActionTopic>({{"world", WorldActions},
                                                           {"objects", ObjectActions},
                                                           {"flow", FlowActions},
                                                           {"calls", CallActions},
                                                           {"timers", TimerActions},
                                                           {"game", GameActions, true},
                                                           {"network", NetworkActions}});

const ActionWord* FindAction(Reader& reader, const YamlNode& key, bool bare, bool after_print) {
  for (const ActionTopic& topic : kActionTopics) {
    for (const ActionWord& action : topic.words()) {
      if (!detail::EqualsIgnoringCase(Trim(key.text), action.word)) continue;
      reader.speaks_of_game |= topic.is_of_game;
      return &action;
    }
  }
  std::vector<std::string_view> words;
  for (const ActionKey& action : ListActions()) words.push_back(action.key.word);
  const std::string_view first = std::string_view(key.text).substr(0, key.text.find_first_of(": "));
  std::string advice = Suggest(key.text, words);
  if (bare && FindWord(first, words)) advice = fmt::format(" Put a colon and a space after '{}'.", first);
  if (bare && after_print) {
    advice = " If it is part of the text before it, put that text in quotes." + detail::DidYouMean(key.text, words);
  }
  reader.Fail(key, "unknown action '{}'.{}", key.text, advice);
  return nullptr;
}

}  // namespace

std::vector<Key> SplitKeys(std::string_view keys) {
  std::vector<Key> split;
  while (!keys.empty()) {
    const std::string_view pair = keys.substr(0, keys.find(' '));
    Key& key = split.emplace_back(Key{pair.substr(0, pair.find(':')), {}, pair.substr(pair.find(':') + 1)});
    // One that has no row, such as `to`, means something else in each action, and is described by its shape.
    for (const Key& row : kArgumentKeys) {
      if (row.word == key.word) key.about = row.about;
    }
    keys.remove_prefix(std::min(pair.size() + 1, keys.size()));
  }
  return split;
}

std::vector<ActionKey> ListActions() {
  std::vector<ActionKey> actions;
  for (const ActionTopic& topic : kActionTopics) {
    for (const ActionWord& action : topic.words()) {
      actions.push_back(
          {{action.word, action.about, action.shape, topic.is_of_game}, SplitKeys(action.keys), topic.name});
    }
  }
  return actions;
}

Actions ReadActions(Reader& reader, const YamlNode& list, const Scope& scope) {
  Actions actions;
  for (const YamlNode* item : Reader::Items(list)) {
    if (item->IsList()) {  // An alias of a list of actions.
      for (Action& action : ReadActions(reader, *item, scope)) actions.push_back(std::move(action));
      continue;
    }
    if (item->entries.size() > 1) {
      const YamlNode& second = *item->entries[1].key;
      reader.Fail(
          second,
          "'{}' is beside '{}' in one item. Indent it if it belongs to that action, or give it a '-' of its own.",
          second.text, item->entries[0].key->text);
      continue;
    }
    if (item->IsMissing() || (item->IsMap() && item->entries.empty())) {
      reader.Fail(*item, "an action is missing here.");
      continue;
    }
    const YamlNode nothing{.mark = item->mark};
    const YamlNode& key = item->IsMap() ? *item->entries[0].key : *item;
    const YamlNode& argument = item->IsMap() ? *item->entries[0].value : nothing;
    const bool after_print = !actions.empty() && std::holds_alternative<act::Print>(actions.back().what);
    if (const ActionWord* action = FindAction(reader, key, !item->IsMap(), after_print)) {
      const ArgumentReader in{reader, scope, action->word, action->keys, key, argument};
      actions.push_back({reader.PlaceOf(key.mark), action->read(in)});
    }
  }
  return actions;
}

}  // namespace actorlife::scenario
