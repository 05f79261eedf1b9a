#pragma once

#include <algorithm>
#include <boost/intrusive/circular_list_algorithms.hpp>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <span>
#include <type_traits>

namespace riposte::detail {

/// Offsets from the link itself, in eights of bytes. Zeroed links are an empty list, or a free node.
struct Link {
  std::int16_t next = 0;
  std::int16_t previous = 0;
};

struct LinkTraits {
  using node = Link;
  using node_ptr = Link*;
  using const_node_ptr = const Link*;
  static Link* at(const Link* from, std::int16_t offset) {
    return reinterpret_cast<Link*>(const_cast<std::byte*>(reinterpret_cast<const std::byte*>(from)) +
                                   std::ptrdiff_t{offset} * 8);
  }
  static std::int16_t offset(const Link* from, const Link* to) {
    return static_cast<std::int16_t>(
        (reinterpret_cast<const std::byte*>(to) - reinterpret_cast<const std::byte*>(from)) >> 3);
  }
  static Link* get_next(const Link* link) { return at(link, link->next); }
  static Link* get_previous(const Link* link) { return at(link, link->previous); }
  static void set_next(Link* link, Link* next) { link->next = offset(link, next); }
  static void set_previous(Link* link, Link* previous) { link->previous = offset(link, previous); }
};

/// A view of a doubly linked list that lives, with its header, in one run of bytes and so survives `memcpy`.
/// `Node` starts with `Link link`. Nodes never move while they are linked, and which slot one has must not affect the
/// simulation.
template <class Node>
class RelativeList {
  using Algorithms = boost::intrusive::circular_list_algorithms<LinkTraits>;
  struct Head {
    Link link;
    std::uint32_t size;
  };
  static constexpr std::size_t stride = (sizeof(Node) + 7) / 8 * 8;

 public:
  /// A list of const nodes can only be read.
  using Byte = std::conditional_t<std::is_const_v<Node>, const std::byte, std::byte>;

  static constexpr std::size_t bytes_for(std::size_t capacity) { return sizeof(Head) + capacity * stride; }

  /// `bytes` has a size that `bytes_for` gave.
  explicit RelativeList(std::span<Byte> bytes) : bytes_(const_cast<std::byte*>(bytes.data()), bytes.size()) {
    static_assert(std::has_unique_object_representations_v<Node> && offsetof(Node, link) == 0);
  }

  struct Iterator {
    Link* link;
    Node& operator*() const { return *reinterpret_cast<Node*>(link); }
    void operator++() { link = LinkTraits::get_next(link); }
    bool operator==(const Iterator&) const = default;
  };
  /// The loop must not erase the node that it is on; use `first` and `after` for that.
  [[nodiscard]] Iterator begin() const { return {LinkTraits::get_next(&head().link)}; }
  [[nodiscard]] Iterator end() const { return {&head().link}; }
  /// Null past either end.
  [[nodiscard]] Node* first() const { return node(LinkTraits::get_next(&head().link)); }
  [[nodiscard]] Node* last() const { return node(LinkTraits::get_previous(&head().link)); }
  [[nodiscard]] Node* after(const Node& of) const { return node(LinkTraits::get_next(&of.link)); }
  [[nodiscard]] Node* before(const Node& of) const { return node(LinkTraits::get_previous(&of.link)); }

  [[nodiscard]] std::size_t size() const { return head().size; }
  [[nodiscard]] bool empty() const { return size() == 0; }
  [[nodiscard]] std::size_t capacity() const { return (bytes_.size() - sizeof(Head)) / stride; }

  /// Up to the end of the last node in memory.
  [[nodiscard]] std::size_t bytes_in_use() const {
    const std::byte* end = bytes_.data() + sizeof(Head);
    for (Node& each : *this) end = std::max(end, reinterpret_cast<const std::byte*>(&each) + stride);
    return static_cast<std::size_t>(end - bytes_.data());
  }

  /// Links a zeroed node before `next`, or last when that is null. Null when the list is full.
  Node* insert(Node* next) const { return insert_before({next != nullptr ? &next->link : &head().link}); }
  Node* insert_before(Iterator next) const {
    for (std::size_t at = sizeof(Head); at < bytes_.size(); at += stride) {
      auto* slot = reinterpret_cast<Node*>(bytes_.data() + at);
      if (slot->link.next != 0) continue;
      Algorithms::link_before(next.link, &slot->link);
      ++head().size;
      return slot;
    }
    return nullptr;
  }

  /// Unlinks the node and zeroes it.
  void erase(Node& gone) const {
    assert(gone.link.next != 0 && size() != 0);
    Algorithms::unlink(&gone.link);
    std::memset(static_cast<void*>(&gone), 0, stride);
    --head().size;
  }

 private:
  [[nodiscard]] Head& head() const { return *reinterpret_cast<Head*>(bytes_.data()); }
  [[nodiscard]] Node* node(Link* link) const { return link == &head().link ? nullptr : reinterpret_cast<Node*>(link); }

  std::span<std::byte> bytes_;
};

}  // namespace riposte::detail
