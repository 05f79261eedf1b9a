#pragma once

#include <cassert>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>
#include <span>
#include <type_traits>

namespace riposte::detail {

/// A vector of plain data that takes its memory once and never grows. The memory starts zeroed, and pages that are
/// never used are never touched.
template <class T>
class Buffer {
 public:
  Buffer() = default;
  explicit Buffer(std::size_t capacity)
      : items_(static_cast<T*>(std::calloc(capacity + 1, sizeof(T)))), capacity_(capacity) {
    static_assert(std::is_trivially_copyable_v<T>);
    if (!items_) throw std::bad_alloc();
  }

  /// False when it is full.
  bool push(const T& item) {
    if (full()) return false;
    data()[size_++] = item;
    return true;
  }
  /// `size` is at most the capacity. Items that come into range keep whatever they held.
  void resize(std::size_t size) {
    assert(size <= capacity_);
    size_ = size;
  }
  void clear() { size_ = 0; }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t capacity() const { return capacity_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool full() const { return size_ == capacity_; }
  [[nodiscard]] T* data() const { return items_.get(); }
  [[nodiscard]] T* begin() const { return data(); }
  [[nodiscard]] T* end() const { return data() + size_; }
  [[nodiscard]] std::span<T> span() const { return {data(), size_}; }
  T& operator[](std::size_t index) const {
    assert(index < capacity_);
    return data()[index];
  }

 private:
  struct Free {
    void operator()(T* items) const { std::free(items); }
  };
  std::unique_ptr<T, Free> items_;
  std::size_t capacity_ = 0;
  std::size_t size_ = 0;
};

}  // namespace riposte::detail
