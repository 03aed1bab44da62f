#pragma once

#include <gtest/gtest-spi.h>

#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

namespace actorlife::test {

/// Runs `body`, and gives each failure that it reports as "file:line: message".
inline std::vector<std::string> FailuresOf(const std::function<void()>& body) {
  testing::TestPartResultArray results;
  {
    const testing::ScopedFakeTestPartResultReporter capture(&results);
    body();
  }
  std::vector<std::string> failures;
  for (int index = 0; index < results.size(); ++index) {
    const testing::TestPartResult& result = results.GetTestPartResult(index);
    failures.push_back(std::string(result.file_name()) + ":" + std::to_string(result.line_number()) + ": " +
                       result.message());
    // Newer releases of GoogleTest end a message with a line break, before a stack trace that is empty here.
    if (failures.back().ends_with('\n')) failures.back().pop_back();
  }
  return failures;
}

/// The failure that `body` reports, or a complaint if that is not exactly one.
inline std::string FailureOf(const std::function<void()>& body) {
  const std::vector<std::string> failures = FailuresOf(body);
  return failures.size() == 1 ? failures.front() : std::to_string(failures.size()) + " failures";
}

class ScopedVariable {
 public:
  ScopedVariable(const char* name, const std::string& value) : name_(name) {
    const char* old = std::getenv(name);
    old_value_ = old == nullptr ? "" : old;
    Set(value);
  }
  ScopedVariable(const ScopedVariable&) = delete;
  ScopedVariable& operator=(const ScopedVariable&) = delete;
  ~ScopedVariable() { Set(old_value_); }

 private:
  void Set(const std::string& value) const {
#ifdef _WIN32
    _putenv_s(name_, value.c_str());
#else
    setenv(name_, value.c_str(), 1);
#endif
  }

  const char* name_;
  std::string old_value_;
};

}  // namespace actorlife::test
