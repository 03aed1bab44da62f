#include <actorlife/base/error.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/test/matchers.hpp>

#include <algorithm>

namespace actorlife::test {
namespace {

/// Turns an error in the spelling into a verdict, so that the test fails on that line and goes on.
template <class MakeExpectation>
TraceMatcher Expecting(CallSite site, const MakeExpectation& make) {
  try {
    const Expectation expectation = make();
    return {ToString(expectation), [expectation](const Trace& trace) { return Judge(expectation, trace); }, site};
  } catch (const Error& error) {
    const Verdict verdict{Verdict::Outcome::Misspelt, error.what()};
    return {"a misspelt expectation", [verdict](const Trace& /*trace*/) { return Verdict(verdict); }, site};
  }
}

std::vector<Pattern> ParsePatterns(const std::vector<std::string>& texts) {
  if (texts.empty()) throw Error("The list of patterns is empty, so any trace would pass.");
  return {texts.begin(), texts.end()};
}

std::vector<FindingCode> ParseCodes(const std::vector<std::string>& texts) {
  std::vector<FindingCode> codes(texts.size());
  std::transform(texts.begin(), texts.end(), codes.begin(), ParseFindingCode);
  return codes;
}

}  // namespace

TraceMatcher InOrder(const std::vector<std::string>& patterns, CallSite site) {
  return Expecting(site, [&] { return expect::Order{ParsePatterns(patterns)}; });
}

TraceMatcher Exactly(const std::vector<std::string>& patterns, CallSite site) {
  return Expecting(site, [&] { return expect::Exactly{ParsePatterns(patterns)}; });
}

TraceMatcher Before(const Spelling& earlier, const Spelling& later) {
  return Expecting(earlier.site, [&] { return expect::Before{Pattern(earlier.text), Pattern(later.text)}; });
}

TraceMatcher Inside(const Spelling& inner, const Spelling& outer) {
  return Expecting(inner.site, [&] { return expect::Inside{Pattern(inner.text), Pattern(outer.text)}; });
}

TraceMatcher Never(const Spelling& pattern) {
  return Expecting(pattern.site, [&] { return expect::Never{Pattern(pattern.text)}; });
}

TraceMatcher Count(const Spelling& pattern, std::size_t times) {
  return Expecting(pattern.site, [&] { return expect::Count{Pattern(pattern.text), times}; });
}

TraceMatcher Diagnostics(const std::vector<std::string>& codes, CallSite site) {
  return Expecting(site, [&] { return expect::Diagnostics{ParseCodes(codes)}; });
}

TraceMatcher Warnings(const std::vector<std::string>& codes, CallSite site) {
  return Expecting(site, [&] { return expect::Warnings{ParseCodes(codes)}; });
}

}  // namespace actorlife::test
