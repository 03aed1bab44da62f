#pragma once

#include <actorlife/test/call_site.hpp>
#include <actorlife/test/trace_matcher.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

// Matchers of a Trace. A pattern is `[Machine:][World/][Object.]Event[(detail)][@frame]`. One that is malformed or
// misspelt, or that no run could match, fails the test whatever the matcher is combined with.
namespace actorlife::test {

/// These occur in this order, with anything between.
TraceMatcher InOrder(const std::vector<std::string>& patterns, CallSite site = CallSite());
template <class... More>
TraceMatcher InOrder(const Spelling& first, const More&... more) {
  return InOrder(std::vector<std::string>{first.text, std::string(more)...}, first.site);
}

/// The events that match any of the patterns are these, in this order, and no more.
TraceMatcher Exactly(const std::vector<std::string>& patterns, CallSite site = CallSite());
template <class... More>
TraceMatcher Exactly(const Spelling& first, const More&... more) {
  return Exactly(std::vector<std::string>{first.text, std::string(more)...}, first.site);
}

/// Both occur, and every `earlier` starts before every `later`.
TraceMatcher Before(const Spelling& earlier, const Spelling& later);

/// `inner` occurs, and every one is nested in an `outer`.
TraceMatcher Inside(const Spelling& inner, const Spelling& outer);

/// Nothing matches.
TraceMatcher Never(const Spelling& pattern);

/// Exactly this many events match.
TraceMatcher Count(const Spelling& pattern, std::size_t times);

/// These codes, and no others, were raised. In a WorldTest, use its ExpectDiagnostic instead.
TraceMatcher Diagnostics(const std::vector<std::string>& codes = {}, CallSite site = CallSite());
template <class... More>
TraceMatcher Diagnostics(const Spelling& first, const More&... more) {
  return Diagnostics(std::vector<std::string>{first.text, std::string(more)...}, first.site);
}

/// These warnings, and no others, were raised. With no codes, none was.
TraceMatcher Warnings(const std::vector<std::string>& codes = {}, CallSite site = CallSite());
template <class... More>
TraceMatcher Warnings(const Spelling& first, const More&... more) {
  return Warnings(std::vector<std::string>{first.text, std::string(more)...}, first.site);
}

/// Every object's events so far are in an order that the lifecycle allows. If the engine has quit, then every
/// BeginPlay also had its EndPlay, and every object was freed.
TraceMatcher WellFormed();

/// The trace is the one saved in the file. With ACTORLIFE_UPDATE_GOLDEN=1 in the environment, it is saved instead.
TraceMatcher MatchesGolden(const std::filesystem::path& file, CallSite site = CallSite());

}  // namespace actorlife::test
