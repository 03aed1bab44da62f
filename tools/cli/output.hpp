#pragma once

#include "cli/console.hpp"
#include "cli/file_stream.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace actorlife::cli {

/// Where a command's result goes. A file is written under another name and renamed by Commit, so a command that
/// fails leaves the old one as it was. Devices and pipes are written directly. One draft may be open at a time.
class Output {
 public:
  /// An empty name or "-" is standard output. Throws an Error at once if the file cannot be written,
  /// or if it holds somebody's work, such as a scenario, a level, a log or source code.
  Output(const std::string& name, const Console& console);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  [[nodiscard]] std::ostream& Stream() { return stream_ ? *stream_ : console_.out; }
  [[nodiscard]] bool IsStandardOutput() const { return !stream_; }
  [[nodiscard]] bool HasColour() const { return IsStandardOutput() && console_.colour; }
  [[nodiscard]] bool HasDraft() const { return !draft_.empty(); }
  [[nodiscard]] bool ReaderHasLeft() const;

  void Commit();

 private:
  struct Closer {
    void operator()(std::FILE* file) const;
  };

  void OpenDraft();

  const Console& console_;
  std::string name_;
  std::filesystem::path target_;
  std::filesystem::path draft_;  ///< Empty unless there is one to rename or remove.
  std::unique_ptr<std::FILE, Closer> file_;
  std::optional<FileStream> stream_;
};

/// Throws an Error if writing `output` would replace `input`.
void RefuseToReplace(const std::string& input, const std::string& output);

/// Writes a file that must not exist yet. Throws an Error, and then leaves nothing behind.
void WriteNewFile(const std::filesystem::path& path, std::string_view text);

}  // namespace actorlife::cli
