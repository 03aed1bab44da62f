#include <actorlife/base/alignment.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace actorlife::detail {
namespace {

using Keys = std::span<const std::uint32_t>;

constexpr std::size_t kMostEditsSearched = 256;
constexpr int kRefinements = 6;

/// A way through both sequences: one item skipped, then `length` matches from `start`.
struct Stride {
  Match start;
  std::size_t length = 0;
  bool skipped_second = false;

  [[nodiscard]] Match End() const { return {start.first + length, start.second + length}; }
};

/// For each number of edits, the furthest stride for each number of them that skipped an item of the first sequence.
using Strides = std::vector<std::vector<Stride>>;

Stride StartStride(const Strides& strides, std::size_t edits, std::size_t skips) {
  if (edits == 0) return {};
  const std::vector<Stride>& before = strides[edits - 1];
  if (skips == 0 || (skips < edits && before[skips].End().first > before[skips - 1].End().first)) {
    return {{before[skips].End().first, before[skips].End().second + 1}, 0, true};
  }
  return {{before[skips - 1].End().first + 1, before[skips - 1].End().second}};
}

std::vector<Match> WalkBack(const Strides& strides, std::size_t skips) {
  std::vector<Match> matches;
  for (std::size_t edits = strides.size(); edits-- > 0;) {
    const Stride& stride = strides[edits][skips];
    for (std::size_t left = stride.length; left-- > 0;) {
      matches.push_back({stride.start.first + left, stride.start.second + left});
    }
    if (!stride.skipped_second) --skips;
  }
  std::reverse(matches.begin(), matches.end());
  return matches;
}

/// Myers' greedy search for the fewest edits, which gives up before it turns quadratic.
std::optional<std::vector<Match>> AlignExactly(Keys first, Keys second) {
  if (first.empty() || second.empty()) return std::vector<Match>();
  Strides strides;
  for (std::size_t edits = 0; edits <= kMostEditsSearched; ++edits) {
    strides.emplace_back();
    for (std::size_t skips = 0; skips <= edits; ++skips) {
      Stride& stride = strides.back().emplace_back(StartStride(strides, edits, skips));
      Match end = stride.start;
      while (end.first < first.size() && end.second < second.size() && first[end.first] == second[end.second]) {
        ++stride.length;
        end = stride.End();
      }
      if (end.first >= first.size() && end.second >= second.size()) return WalkBack(strides, skips);
    }
  }
  return std::nullopt;
}

/// Each key with its place, so that one key's occurrences stand together and in order.
std::vector<std::pair<std::uint32_t, std::size_t>> SortOccurrences(Keys keys) {
  std::vector<std::pair<std::uint32_t, std::size_t>> occurrences;
  occurrences.reserve(keys.size());
  for (const std::uint32_t key : keys) occurrences.emplace_back(key, occurrences.size());
  std::sort(occurrences.begin(), occurrences.end());
  return occurrences;
}

/// Pairs each key's n-th occurrence in one sequence with its n-th in the other. Keys that occur equally often in both
/// are the trustworthy ones, so the rest are used only if there are none of those.
std::vector<Match> PairOccurrences(Keys first, Keys second) {
  const auto in_first = SortOccurrences(first);
  const auto in_second = SortOccurrences(second);
  std::vector<Match> trustworthy;
  std::vector<Match> doubtful;
  for (auto one = in_first.begin(), other = in_second.begin(); one != in_first.end() && other != in_second.end();) {
    const auto is_later = [key = std::min(one->first, other->first)](const auto& next) { return next.first != key; };
    const auto one_end = std::find_if(one, in_first.end(), is_later);
    const auto other_end = std::find_if(other, in_second.end(), is_later);
    std::vector<Match>& pairs = one_end - one == other_end - other ? trustworthy : doubtful;
    while (one != one_end && other != other_end) pairs.push_back({(one++)->second, (other++)->second});
    one = one_end;
    other = other_end;
  }
  std::vector<Match> pairs = std::move(trustworthy.empty() ? doubtful : trustworthy);
  std::sort(pairs.begin(), pairs.end(), [](const Match& left, const Match& right) { return left.first < right.first; });
  return pairs;
}

/// The most pairs that do not cross, by patience sorting. `pairs` is sorted by `first`.
std::vector<Match> LongestChain(const std::vector<Match>& pairs) {
  std::vector<std::size_t> chain_ends;  // For each length, the chain that ends earliest in the second sequence.
  std::vector<std::size_t> previous(pairs.size());
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    const auto end = std::partition_point(chain_ends.begin(), chain_ends.end(),
                                          [&](std::size_t other) { return pairs[other].second < pairs[pair].second; });
    if (end != chain_ends.begin()) previous[pair] = *std::prev(end);
    (end == chain_ends.end() ? chain_ends.emplace_back() : *end) = pair;
  }
  std::vector<Match> chain(chain_ends.size());
  std::size_t pair = chain_ends.empty() ? 0 : chain_ends.back();
  for (auto link = chain.rbegin(); link != chain.rend(); ++link, pair = previous[pair]) *link = pairs[pair];
  return chain;
}

/// Appends the matches between two stretches that begin at `start`.
void AlignStretch(Keys first, Keys second, Match start, int refinements, std::vector<Match>& matches) {
  const auto add = [&](Match match) { matches.push_back({start.first + match.first, start.second + match.second}); };
  Match done;
  while (done.first < first.size() && done.second < second.size() && first[done.first] == second[done.second]) {
    add({done.first++, done.second++});
  }
  Match end{first.size(), second.size()};
  while (end.first > done.first && end.second > done.second && first[end.first - 1] == second[end.second - 1]) {
    end = {end.first - 1, end.second - 1};
  }

  const Match middle = done;
  const Keys first_middle = first.subspan(middle.first, end.first - middle.first);
  const Keys second_middle = second.subspan(middle.second, end.second - middle.second);
  if (const auto exact = AlignExactly(first_middle, second_middle)) {
    for (const Match& match : *exact) {
      add({middle.first + match.first, middle.second + match.second});
    }
  } else if (refinements > 0) {
    std::vector<Match> anchors = LongestChain(PairOccurrences(first_middle, second_middle));
    if (!anchors.empty()) anchors.push_back({first_middle.size(), second_middle.size()});
    for (const Match& anchor : anchors) {
      const Match next{middle.first + anchor.first, middle.second + anchor.second};
      AlignStretch(first.subspan(done.first, next.first - done.first),
                   second.subspan(done.second, next.second - done.second),
                   {start.first + done.first, start.second + done.second}, refinements - 1, matches);
      if (next.first != end.first) add(next);
      done = {next.first + 1, next.second + 1};
    }
  }
  while (end.first < first.size()) add({end.first++, end.second++});
}

}  // namespace

std::vector<Match> Align(Keys first, Keys second) {
  std::vector<Match> matches;
  AlignStretch(first, second, {}, kRefinements, matches);
  return matches;
}

}  // namespace actorlife::detail
