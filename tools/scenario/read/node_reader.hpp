#pragma once

#include "scenario/model/action.hpp"
#include "scenario/read/problems.hpp"
#include "scenario/read/yaml_tree.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace actorlife::scenario {

using Words = std::span<const std::string_view>;

/// The index of a keyword, in whatever letter case it is written.
[[nodiscard]] std::optional<std::size_t> FindWord(std::string_view word, Words words);
/// What Advise says or, if that is nothing, all the words.
[[nodiscard]] std::string Suggest(std::string_view word, Words words);
/// The boolean or number that the text spells, otherwise the text. "inf" is text; "1e999" and ".inf" are infinite.
[[nodiscard]] Value ParseLiteral(std::string_view text);

/// Turns nodes into typed values. A wrong node adds a problem and gives a harmless value, so that reading goes on.
/// `what` names the value in messages.
class NodeReader : public Problems {
 public:
  using Problems::Problems;

  template <class... Arguments>
  void Fail(const YamlNode& node, fmt::format_string<Arguments...> cause, Arguments&&... arguments) {
    Add(node.mark, fmt::format(cause, std::forward<Arguments>(arguments)...));
  }
  /// "'what' must be `wanted`, not ...".
  void Expected(const YamlNode& node, std::string_view what, std::string_view wanted);

  [[nodiscard]] bool IsScalar(const YamlNode& node, std::string_view what, std::string_view wanted);
  [[nodiscard]] std::string Text(const YamlNode& node, std::string_view what);
  /// Text that can be a word of a path and of a pattern.
  [[nodiscard]] std::string Name(const YamlNode& node, std::string_view what);
  [[nodiscard]] bool Bool(const YamlNode& node, std::string_view what);
  [[nodiscard]] std::uint64_t Count(const YamlNode& node, std::string_view what, std::uint64_t least = 0,
                                    std::uint64_t most = UINT64_MAX);
  /// A real from zero to a billion, which is more seconds than a run can last.
  [[nodiscard]] double Amount(const YamlNode& node, std::string_view what);
  /// A number of seconds, `[min, max]` or `{min, max}`.
  [[nodiscard]] Seconds Time(const YamlNode& node, std::string_view what);
  /// The same, but a negative number counts as zero, as it does for a timer in Unreal.
  Seconds TimerDelay(const YamlNode& node, std::string_view what);
  /// `[x, y, z]`.
  [[nodiscard]] Vector Point(const YamlNode& node, std::string_view what);
  [[nodiscard]] std::optional<std::size_t> Keyword(const YamlNode& node, std::string_view what, Words words);
  /// Null, a boolean, a finite number or text.
  [[nodiscard]] Value Literal(const YamlNode& node);

  /// A null has no entries and no items.
  [[nodiscard]] std::span<const YamlNode::Entry> Entries(const YamlNode& node, std::string_view what);
  /// A lone value counts as a list of one.
  [[nodiscard]] static std::vector<const YamlNode*> Items(const YamlNode& node);

  [[nodiscard]] bool HasReadARange() const { return ranges_ != 0; }

 private:
  [[nodiscard]] std::optional<double> Number(const YamlNode& node, std::string_view what, std::string_view wanted);

  std::uint64_t ranges_ = 0;
};

/// A map with fixed keys. Any other key is a problem.
class Fields {
 public:
  Fields(NodeReader& reader, const YamlNode& node, std::string what, std::vector<std::string_view> keys);

  /// The key's value, or null if it is not given.
  [[nodiscard]] const YamlNode* operator[](std::string_view key) const { return EntryOf(key).value; }
  /// The key itself as it is written, or null.
  [[nodiscard]] const YamlNode* KeyNode(std::string_view key) const { return EntryOf(key).key; }
  /// The key's value, or null and a problem.
  [[nodiscard]] const YamlNode* Require(std::string_view key, std::string_view alternative = {}) const;

  /// Each of these leaves `value` alone if the key is not given.
  void Read(std::string_view key, bool& value) const;
  void Read(std::string_view key, double& value) const;
  void Read(std::string_view key, std::optional<Seconds>& value) const;
  template <class Number>
  void ReadCount(std::string_view key, Number& value, std::uint64_t least = 0,
                 std::uint64_t most = std::numeric_limits<Number>::max()) const {
    if (const YamlNode* node = (*this)[key]) value = static_cast<Number>(reader_.Count(*node, key, least, most));
  }
  template <class Number>
  void ReadCount(std::string_view key, std::optional<Number>& value, std::uint64_t least = 0) const {
    if ((*this)[key] != nullptr) ReadCount(key, value.emplace(), least);
  }
  template <class Enum>
  void ReadKeyword(std::string_view key, Enum& value, Words words) const {
    const YamlNode* node = (*this)[key];
    if (node == nullptr) return;
    if (const auto index = reader_.Keyword(*node, key, words)) value = static_cast<Enum>(*index);
  }
  [[nodiscard]] std::string Name(std::string_view key) const;

 private:
  [[nodiscard]] const YamlNode::Entry& EntryOf(std::string_view key) const;

  NodeReader& reader_;
  const YamlNode& node_;
  std::string what_;
  std::vector<std::string_view> keys_;
  std::vector<YamlNode::Entry> given_;
  bool complained_ = false;
};

}  // namespace actorlife::scenario
