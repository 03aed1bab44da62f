#pragma once

#include <atomic>
#include <concepts>
#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>
#include <utility>

namespace actorlife {

/// Text that never changes, and that its copies share, on any thread. It reads as a std::string_view.
/// It is one pointer, where a std::shared_ptr is two and a std::string four, and a trace has several for each event.
class SharedText {
 public:
  SharedText() = default;
  SharedText(std::string_view text) : shared_(Share(text)) {}
  SharedText(const std::string& text) : shared_(Share(text)) {}
  SharedText(const char* text) : shared_(Share(text)) {}
  SharedText(const SharedText& other) noexcept : shared_(other.shared_) {
    if (shared_ != nullptr) ++shared_->copies;
  }
  SharedText(SharedText&& other) noexcept : shared_(std::exchange(other.shared_, nullptr)) {}
  SharedText& operator=(SharedText other) noexcept {
    std::swap(shared_, other.shared_);
    return *this;
  }
  ~SharedText() {
    if (shared_ != nullptr) Release(shared_);
  }

  operator std::string_view() const {
    return shared_ != nullptr ? std::string_view(shared_->text) : std::string_view();
  }
  [[nodiscard]] bool empty() const { return shared_ == nullptr; }

  template <std::convertible_to<std::string_view> Text>
  bool operator==(const Text& other) const {
    return std::string_view(*this) == std::string_view(other);
  }
  bool operator==(const SharedText& other) const { return *this == std::string_view(other); }

 private:
  struct Shared {
    std::string text;
    std::atomic<std::size_t> copies = 1;
  };

  static Shared* Share(std::string_view text);
  static void Release(Shared* shared) noexcept;

  Shared* shared_ = nullptr;  // Null for the empty text.
};

std::ostream& operator<<(std::ostream& stream, const SharedText& text);

}  // namespace actorlife
