#pragma once

#include <boost/pool/pool.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <new>
#include <utility>

// This does the work of std::pmr::unsynchronized_pool_resource, which libc++ lacks before version 16.
namespace actorlife::detail {

/// Keeps the nodes that a hash table has freed, so that a table that has been this full before allocates nothing.
class NodePool : public boost::pool<> {
 public:
  static constexpr std::size_t kNodeSize = 40;

  NodePool() : pool(kNodeSize) {}
  NodePool(const NodePool&) = delete;
  NodePool& operator=(const NodePool&) = delete;
};

/// Takes a table's nodes from a pool that outlives it. The table's array of buckets comes from the usual place.
template <class T>
class NodeAllocator {
 public:
  using value_type = T;

  NodeAllocator(NodePool* pool) : pool_(pool) {}
  template <class Other>
  NodeAllocator(const NodeAllocator<Other>& other) : pool_(other.GetPool()) {}

  T* allocate(std::size_t count) {  // NOLINT(readability-identifier-naming): the standard library dictates it.
    if (!IsNode(count)) return std::allocator<T>().allocate(count);
    void* node = pool_->malloc();
    if (node == nullptr) throw std::bad_alloc();
    return static_cast<T*>(node);
  }

  void deallocate(T* memory, std::size_t count) {  // NOLINT(readability-identifier-naming): as above.
    if (!IsNode(count)) return std::allocator<T>().deallocate(memory, count);
    pool_->free(memory);
  }

  [[nodiscard]] NodePool* GetPool() const { return pool_; }
  bool operator==(const NodeAllocator&) const = default;

 private:
  static bool IsNode(std::size_t count) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T is a pointer when the table asks for buckets.
    return count == 1 && sizeof(T) <= NodePool::kNodeSize && NodePool::kNodeSize % alignof(T) == 0;
  }

  NodePool* pool_;
};

/// `Map`, which is std::unordered_map or std::unordered_multimap, with its nodes in a NodePool.
template <template <class...> class Map, class Key, class Mapped, class Hash = std::hash<Key>>
using PooledMap = Map<Key, Mapped, Hash, std::equal_to<>, NodeAllocator<std::pair<const Key, Mapped>>>;

}  // namespace actorlife::detail
