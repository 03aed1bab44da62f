#include "scenario/read/node_reader.hpp"

#include "scenario/read/keys.hpp"
#include "scenario/read/unreal_words.hpp"
#include "scenario/read/yaml_source.hpp"

#include <fmt/format.h>
#include <actorlife/base/number.hpp>
#include <actorlife/base/text.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace actorlife::scenario {
namespace {

constexpr double kLargestAmount = 1e9;

std::optional<Value> ParseNumberLiteral(std::string_view text) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  constexpr auto kNotFinite = std::to_array<std::string_view>({".inf", "+.inf", "-.inf", ".nan"});
  if (FindWord(text, kNotFinite)) return kInfinity;
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  if (std::int64_t whole = 0; detail::ParseNumber(text, whole) == std::errc{}) return whole;
  double real = 0;
  const std::errc error = detail::ParseNumber(text, real);
  if (error == std::errc::invalid_argument) return std::nullopt;
  return error == std::errc{} ? real : kInfinity;
}

bool HasDecimalComma(std::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos || comma == 0 || comma + 1 == text.size()) return false;
  return text.find_first_not_of("0123456789,.", text.starts_with('-') ? 1 : 0) == std::string_view::npos;
}

std::string DescribeNode(const YamlNode& node) {
  constexpr std::size_t kLongestShown = 60;
  if (node.IsList()) return "a list";
  if (node.IsMap()) return "a map";
  if (node.text.empty()) return "empty";
  return fmt::format("'{}'", detail::Shorten(node.text, kLongestShown));
}

}  // namespace

std::optional<std::size_t> FindWord(std::string_view word, Words words) {
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (detail::EqualsIgnoringCase(word, words[index])) return index;
  }
  return std::nullopt;
}

std::string Suggest(std::string_view word, Words words) {
  constexpr std::size_t kMostListed = 50;
  std::string nearest = Advise(word, words);
  if (!nearest.empty() || words.empty() || words.size() > kMostListed) return nearest;
  return fmt::format(" Choose from: {}.", detail::Join(std::vector<std::string>(words.begin(), words.end()), ", "));
}

Value ParseLiteral(std::string_view text) {
  if (const auto index = FindWord(text, kBooleanWords)) return *index % 2 == 1;
  return ParseNumberLiteral(text).value_or(text);
}

void NodeReader::Expected(const YamlNode& node, std::string_view what, std::string_view wanted) {
  Fail(node, "'{}' must be {}, not {}.", what, wanted, DescribeNode(node));
}

bool NodeReader::IsScalar(const YamlNode& node, std::string_view what, std::string_view wanted) {
  if (!node.IsList() && !node.IsMap() && !node.IsMissing()) return true;
  Expected(node, what, wanted);
  return false;
}

std::string NodeReader::Text(const YamlNode& node, std::string_view what) {
  if (node.IsMap() || node.IsList()) {
    Fail(node, "'{}' must be text. Put text that starts with a bracket or holds ': ' in quotes.", what);
  }
  return node.text;
}

std::string NodeReader::Name(const YamlNode& node, std::string_view what) {
  if (!IsScalar(node, what, "a name")) return {};
  const std::string_view name = Trim(node.text);
  if (name.empty()) {
    Expected(node, what, "a name");
  } else if (const std::size_t bad = name.find_first_of(".*/"); bad != std::string_view::npos) {
    Fail(node, "the name '{}' holds '{}', which has a meaning in paths and patterns.", name, name.substr(bad, 1));
  }
  return std::string(name);
}

bool NodeReader::Bool(const YamlNode& node, std::string_view what) {
  const Value value = ParseLiteral(Trim(node.text));
  if (const bool* answer = value.GetIf<bool>()) return *answer;
  Expected(node, what, "true or false");
  return false;
}

std::optional<double> NodeReader::Number(const YamlNode& node, std::string_view what, std::string_view wanted) {
  const Value value = ParseLiteral(Trim(node.text));
  if (const auto* whole = value.GetIf<std::int64_t>()) return static_cast<double>(*whole);
  const auto* real = value.GetIf<double>();
  if (real != nullptr && std::isfinite(*real)) return *real;
  if (HasDecimalComma(node.text)) {
    Add(node.mark, DecimalCommaCause(node.text));
  } else {
    Expected(node, what, real != nullptr ? "a finite number" : wanted);
  }
  return std::nullopt;
}

std::uint64_t NodeReader::Count(const YamlNode& node, std::string_view what, std::uint64_t least, std::uint64_t most) {
  const auto capped = [&](std::uint64_t count) {
    if (count > most) Expected(node, what, fmt::format("at most {}", most));
    return std::min(count, most);
  };
  if (std::uint64_t count = 0; detail::ParseNumber(node.text, count) == std::errc{} && count >= least)
    return capped(count);
  const std::string wanted = fmt::format("a whole number, {} or more", least);
  const std::optional<double> number = Number(node, what, wanted);
  if (!number) return least;
  if (*number >= 0x1p64) {
    Expected(node, what, "less than 2^64");
  } else if (*number < static_cast<double>(least) || *number != std::floor(*number)) {
    Expected(node, what, wanted);
  } else {
    return capped(static_cast<std::uint64_t>(*number));
  }
  return least;
}

double NodeReader::Amount(const YamlNode& node, std::string_view what) {
  const double amount = Number(node, what, "a number").value_or(1);
  if (amount >= 0 && amount <= kLargestAmount) return amount;
  if (amount < 0) {
    Fail(node, "'{}' cannot be negative, but is {}.", what, node.text);
  } else {
    Expected(node, what, "at most 1000000000");
  }
  return 1;
}

Seconds NodeReader::Time(const YamlNode& node, std::string_view what) {
  if (!node.IsList() && !node.IsMap()) {
    const double seconds = Amount(node, what);
    return {seconds, seconds, 0};
  }
  std::vector<const YamlNode*> ends = node.items;
  if (node.IsMap()) {
    const Fields fields(*this, node, "a range", {"min", "max"});
    ends = {fields.Require("min"), fields.Require("max")};
  } else if (ends.size() != 2) {
    Fail(node, "a range is two numbers: [min, max].");
  }
  if (ends.size() != 2 || ends[0] == nullptr || ends[1] == nullptr) return {1, 1, 0};
  const Seconds range{Amount(*ends[0], what), Amount(*ends[1], what), ++ranges_};
  if (range.min > range.max) Fail(node, "this range runs backwards: its min is more than its max.");
  return range;
}

Seconds NodeReader::TimerDelay(const YamlNode& node, std::string_view what) {
  return !node.IsList() && !node.IsMap() && node.text.starts_with('-') &&
                 Number(node, what, "a number of seconds").value_or(0) <= 0
             ? Seconds()
             : Time(node, what);
}

Vector NodeReader::Point(const YamlNode& node, std::string_view what) {
  if (node.items.size() != 3) {
    Fail(node, "'{}' is three numbers: [x, y, z].", what);
    return {};
  }
  const auto coordinate = [&](const YamlNode& item) {
    const double number = Number(item, what, "a number").value_or(0);
    if (std::abs(number) <= kLargestAmount) return static_cast<float>(number);
    Expected(item, what, "within 1000000000 of zero");
    return 0.0F;
  };
  return {coordinate(*node.items[0]), coordinate(*node.items[1]), coordinate(*node.items[2])};
}

std::optional<std::size_t> NodeReader::Keyword(const YamlNode& node, std::string_view what, Words words) {
  if (!IsScalar(node, what, "a word")) return std::nullopt;
  const auto index = FindWord(Trim(node.text), words);
  if (!index) Fail(node, "unknown {} '{}'.{}", what, node.text, Suggest(node.text, words));
  return index;
}

Value NodeReader::Literal(const YamlNode& node) {
  if (node.IsNull()) return {};
  if (node.tagged_as_text) return node.text;
  if (!node.quoted && HasDecimalComma(node.text)) {
    Add(node.mark, DecimalCommaCause(node.text) + " If it is text, put it in quotes.");
    return 0;
  }
  Value value = ParseLiteral(node.text);
  if (const auto* real = value.GetIf<double>(); real != nullptr && !std::isfinite(*real)) {
    if (node.quoted) return node.text;
    Fail(node, "'{}' is not a finite number.", node.text);
    return 0;
  }
  return value;
}

std::span<const YamlNode::Entry> NodeReader::Entries(const YamlNode& node, std::string_view what) {
  const bool empty_list = node.IsList() && node.items.empty();
  if (!node.IsMap() && !node.IsNull() && !empty_list) Expected(node, what, "a map");
  return node.entries;
}

std::vector<const YamlNode*> NodeReader::Items(const YamlNode& node) {
  return node.IsList() || node.IsNull() ? node.items : std::vector{&node};
}

Fields::Fields(NodeReader& reader, const YamlNode& node, std::string what, std::vector<std::string_view> keys)
    : reader_(reader), node_(node), what_(std::move(what)), keys_(std::move(keys)), given_(keys_.size()) {
  if (!node.IsMap() && !node.IsNull()) {
    complained_ = true;
    reader.Fail(node, "{} must be a map such as {{{}: ...}}, not {}.", what_, keys_.front(), DescribeNode(node));
  }
  for (const YamlNode::Entry& entry : node.entries) {
    const std::string& key = entry.key->text;
    const auto index = FindWord(key, keys_);
    if (!index) {
      complained_ = true;
      const bool lacks_space = entry.value->IsMissing() && key.find(':') != std::string::npos;
      reader.Fail(*entry.key, "unknown key '{}' in {}.{}", key, what_,
                  lacks_space ? " Put a space after the colon." : Suggest(key, keys_));
    } else if (YamlNode::Entry& given = given_[*index]; given.key == nullptr || (given.merged && !entry.merged)) {
      given = entry;
    } else if (!entry.merged) {
      reader.Fail(*entry.key, "duplicate key '{}'. It is first given, as '{}', on line {}.", key, given.key->text,
                  given.key->mark.line);
    }
  }
}

const YamlNode::Entry& Fields::EntryOf(std::string_view key) const {
  return given_.at(std::find(keys_.begin(), keys_.end(), key) - keys_.begin());
}

const YamlNode* Fields::Require(std::string_view key, std::string_view alternative) const {
  const YamlNode* value = (*this)[key];
  // After an unknown key, the one that is missing is most likely the one that was misspelt.
  if (value == nullptr && !complained_)
    reader_.Fail(node_, "{} needs '{}{}{}'.", what_, key, alternative.empty() ? "" : "' or '", alternative);
  return value;
}

void Fields::Read(std::string_view key, bool& value) const {
  if (const YamlNode* node = (*this)[key]) value = reader_.Bool(*node, key);
}

void Fields::Read(std::string_view key, double& value) const {
  if (const YamlNode* node = (*this)[key]) value = reader_.Amount(*node, key);
}

void Fields::Read(std::string_view key, std::optional<Seconds>& value) const {
  if (const YamlNode* node = (*this)[key]) value = reader_.Time(*node, key);
}

std::string Fields::Name(std::string_view key) const {
  const YamlNode* node = (*this)[key];
  return node != nullptr ? reader_.Name(*node, key) : std::string();
}

}  // namespace actorlife::scenario
