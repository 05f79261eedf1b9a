#pragma once

// Each struct in the world's state lists its members once, in a `fields` function:
//
//     constexpr void fields(FieldRows& f) {
//       f("endsAt", ends_at).shown();      // other players are told it too
//       f("stacks", stacks).within(1, 99); // a file with another value is refused
//       f.derived(first_cell);             // not stored: loading works it out again
//     }
//
// That function runs once, to make the struct's table. The checksum, the diff, files and packets all walk the table.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/random.hpp"
#include "riposte/ids.hpp"
#include "riposte/number.hpp"

namespace riposte::detail {

class FieldVisitor;
class RuleSet;
struct UnitTypeDef;

/// Who is told a field. Each is also told all that those before it are.
enum class Visibility : std::uint8_t { onlookers, owner, server };

/// A literal is hashed by the compiler.
struct FieldName {
  consteval FieldName(const char* literal) : FieldName(std::string_view(literal)) {}
  constexpr explicit FieldName(std::string_view name) : FieldName(name, hash_name(name)) {}
  constexpr FieldName(std::string_view name, std::uint64_t name_hash) : text(name), hash(name_hash) {}
  std::string_view text;
  std::uint64_t hash;
};

struct Field;
using FieldTable = std::vector<Field>;

/// One row of a table.
struct Field {
  enum class Type : std::uint8_t {
    integer,
    number,
    reference,       ///< a `Ref`, or an `Id` of `kind`
    nested,          ///< a struct with its own `table`, whose rows are this one's own when it has no name
    array,           ///< `count` of them
    guard,           ///< the next `count` rows apply only while this integer is from `least` to `most`
    onlooker_guard,  ///< the same, but only for what onlookers are told
    custom,          ///< `call` visits these bytes: for lists, and whatever else has no fixed offsets
    check,           ///< `call` runs when loading
  };
  FieldName name = "";
  Type type{};
  Visibility visibility = Visibility::owner;
  bool is_signed = false;
  Kind kind = Kind::none;
  std::uint32_t offset = 0;
  std::uint32_t size = 0;  ///< in bytes; of one item, for an array
  std::uint32_t count = 0;
  std::int64_t least = INT64_MIN;
  std::int64_t most = INT64_MAX;
  const FieldTable* table = nullptr;
  void (*call)(FieldVisitor&, std::span<std::byte>) = nullptr;
};

template <class T>
const FieldTable& table_of();

/// The row of an integer, an enumeration, one of the library's value types, or a struct with a `fields` function.
template <class T>
Field field_of(FieldName name) {
  Field row{.name = name, .size = sizeof(T)};
  if constexpr (std::is_enum_v<T>) {
    return field_of<std::underlying_type_t<T>>(name);
  } else if constexpr (std::is_same_v<T, Tick> || std::is_same_v<T, Ticks> || std::is_same_v<T, UnitId>) {
    return field_of<decltype(T::value)>(name);
  } else if constexpr (std::is_integral_v<T>) {
    using Limits = std::numeric_limits<std::conditional_t<sizeof(T) == 8, std::int64_t, T>>;
    row.is_signed = std::is_signed_v<T>;
    row.least = +Limits::min();
    row.most = +Limits::max();
  } else if constexpr (std::is_same_v<T, Number>) {
    row.type = Field::Type::number;
  } else if constexpr (std::is_convertible_v<T, Ref>) {
    row.type = Field::Type::reference;
    if constexpr (!std::is_same_v<T, Ref>) row.kind = T::kind;
  } else {
    row.type = Field::Type::nested;
    row.table = &table_of<T>();
  }
  return row;
}

/// The row of a whole part of a block: one `T`, or with `array` as many as fit. Onlookers get the rows that are shown.
template <class T>
Field part_of(FieldName name, Field::Type type = Field::Type::nested) {
  const FieldTable& table = table_of<T>();
  const bool shown = std::any_of(table.begin(), table.end(), [](const Field& row) {
    return row.visibility == Visibility::onlookers && row.type <= Field::Type::array;
  });
  return {.name = name,
          .type = type,
          .visibility = shown ? Visibility::onlookers : Visibility::owner,
          .size = sizeof(T),
          .table = &table};
}

/// The row of a part that `visit` walks by hand.
inline Field custom_part(void (*visit)(FieldVisitor&, std::span<std::byte>),
                         Visibility visibility = Visibility::owner) {
  return {.type = Field::Type::custom, .visibility = visibility, .call = visit};
}

/// What a `fields` function writes its rows to. The order of the rows is part of the protocol.
class FieldRows {
 public:
  /// Without a table it only counts, which the compiler can do.
  constexpr explicit FieldRows(const void* object = nullptr, FieldTable* table = nullptr)
      : object_(object), table_(table) {}

  /// A stored member. Only the seat that owns the unit is told it.
  template <class T>
  constexpr FieldRows& operator()(FieldName name, T& member) {
    derived(member);
    if (table_ != nullptr) add(field_of<T>(name), &member);
    return *this;
  }
  template <class T, std::size_t N>
  constexpr FieldRows& operator()(FieldName name, std::array<T, N>& member) {
    derived(member);
    if (table_ != nullptr) add(part_of<T>(name, Field::Type::array), &member).count = N;
    return tell(Visibility::owner);
  }
  /// Whoever sees the unit is told the last row. Of a nested struct, they are told the rows that it shows.
  constexpr FieldRows& shown() { return tell(Visibility::onlookers); }
  constexpr FieldRows& tell(Visibility visibility) {
    if (table_ != nullptr) table_->back().visibility = visibility;
    return *this;
  }
  /// Stored data must keep the last row within these bounds. Use it for whatever serves as an index.
  template <class T>
  constexpr FieldRows& within(std::int64_t least, T most) {
    if (table_ != nullptr) table_->back().least = least;
    if (table_ != nullptr) table_->back().most = static_cast<std::int64_t>(most);
    return *this;
  }

  /// Members that are not stored, because they are zero between steps or loading works them out again.
  template <class... T>
  constexpr void derived(const T&... members) {
    ((members_[listed_++] = &members, bytes_ += sizeof(T)), ...);
  }
  /// The rows up to `always` hold something only while `member`, which has an earlier row, is within the bounds.
  template <class T>
  constexpr void when(const T& member, std::int64_t least = 1, std::int64_t most = INT64_MAX) {
    if (table_ == nullptr) return;
    add({.type = Field::Type::guard,
         .visibility = Visibility::onlookers,
         .size = sizeof(T),
         .least = least,
         .most = most},
        &member);
    guard_ = table_->size();
  }
  /// Onlookers are told the rows up to `always` only while `member` is not zero.
  template <class T>
  constexpr void shown_when(const T& member) {
    when(member);
    if (table_ != nullptr) table_->back().type = Field::Type::onlooker_guard;
  }
  constexpr void always() { guard_ = 0; }

  /// `void T::Visit(FieldVisitor&)` visits these members by hand.
  template <auto Visit, class... T>
  constexpr FieldRows& custom(const T&... members) {
    derived(members...);
    if (table_ != nullptr) add(custom_part(call<Visit>(Visit)), object_);
    return *this;
  }
  /// `void T::Check(FieldVisitor&)` runs here when loading, even if only the shown rows were loaded.
  template <auto Check>
  constexpr void check() {
    custom<Check>().shown();
    if (table_ != nullptr) table_->back().type = Field::Type::check;
  }

  /// Whether each byte of a `T` is in exactly one member that its `fields` function lists.
  template <class T>
  static constexpr bool cover() {
    T object{};
    FieldRows rows;
    object.fields(rows);
    for (std::size_t i = 0; i < rows.listed_; ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (rows.members_[i] == rows.members_[j]) return false;
      }
    }
    return rows.bytes_ == sizeof(T);
  }

 private:
  template <auto Visit, class T>
  static auto call(void (T::* /*deduced*/)(FieldVisitor&)) {
    return +[](FieldVisitor& f, std::span<std::byte> bytes) { (reinterpret_cast<T*>(bytes.data())->*Visit)(f); };
  }
  Field& add(Field row, const void* member) {
    row.offset = static_cast<std::uint32_t>(static_cast<const char*>(member) - static_cast<const char*>(object_));
    if (guard_ != 0) ++(*table_)[guard_ - 1].count;
    return table_->emplace_back(row);
  }

  const void* object_;
  FieldTable* table_;
  std::array<const void*, 96> members_{};
  std::size_t listed_ = 0;
  std::size_t bytes_ = 0;
  std::size_t guard_ = 0;  ///< one more than the index of the guard that is open, or 0
};

/// A type with no `fields` function has one row, with no name.
template <class T>
const FieldTable& table_of() {
  static const FieldTable table = [] {
    FieldTable rows;
    T object{};
    FieldRows f(&object, &rows);
    if constexpr (std::is_same_v<T, Vec3>) {
      f("x", object.x).shown()("y", object.y).shown()("z", object.z).shown();
    } else if constexpr (requires { object.fields(f); }) {
      static_assert(FieldRows::cover<T>(), "each member needs one row, or f.derived(member), in the fields function");
      object.fields(f);
    } else {
      static_assert(
          sizeof(T) <= 8 && (
                                !std::is_class_v<T> || requires { object.value; } || requires { object.raw; }),
          "a struct in the state needs a fields function");
      f("", object).shown();
    }
    return rows;
  }();
  return table;
}

/// Walks tables. Custom rows use it too, in the same way whether it reads the state or fills it in.
class FieldVisitor {
 public:
  const RuleSet& rules;
  const UnitTypeDef* type = nullptr;         ///< of the unit that it is in
  Visibility audience = Visibility::server;  ///< it passes over the rows that this audience is not told
  bool loading = false;                      ///< it fills in what it visits, which starts zeroed

  /// Call it before an item of one of the world's lists, so that a replay can follow the item as others come and go.
  /// True when the visitor has worked the item out from its bytes, and needs no visit.
  virtual bool knows_item(std::uint64_t /*identity*/, std::span<const std::byte> /*bytes*/) { return false; }
  virtual void visit(std::span<const Field> rows, void* object) = 0;
  /// Opens a group of fields, or item `index` of a list when that is not negative.
  virtual void enter(const FieldName& name, std::int32_t index) = 0;
  virtual void leave() = 0;
  /// While loading, refuses the item that it is in, or else all. The visit goes on, so stay within the memory.
  virtual void reject(std::string_view /*why*/) {}

  /// Call it after visiting variables. They may hold definitions' ids, which a file may have numbered otherwise.
  virtual void renumber(std::span<Number> /*variables*/) {}

  /// All the rows of a struct.
  template <class T>
  void rows(T& object) {
    visit(table_of<T>(), &object);
  }
  /// A value that is in no table. It is shown if the custom row that visits it is.
  template <class T>
  void operator()(FieldName name, T& value, std::int64_t least = INT64_MIN, std::int64_t most = INT64_MAX) {
    Field row = field_of<T>(name);
    row.visibility = Visibility::onlookers;
    row.least = std::max(row.least, least);
    row.most = std::min(row.most, most);
    visit({&row, 1}, &value);
  }
  /// The length of a list: `count` itself, or when loading the one that was stored.
  std::size_t length(FieldName name, std::size_t count, std::size_t most) {
    (*this)(name, count, 0, static_cast<std::int64_t>(most));
    return count;
  }
  template <class T>
  void each(FieldName name, std::span<T> items) {
    const Field row{.name = name,
                    .type = Field::Type::array,
                    .visibility = Visibility::onlookers,
                    .size = sizeof(T),
                    .count = static_cast<std::uint32_t>(items.size()),
                    .table = &table_of<T>()};
    visit({&row, 1}, items.data());
  }
  /// Runs `body` inside one item of a list. False when the item was rejected: the caller then takes it out again.
  template <class Body>
  bool item(const FieldName& name, std::size_t index, Body body) {
    begin_item(name, static_cast<std::int32_t>(index));
    body();
    return end_item();
  }

 protected:
  explicit FieldVisitor(const RuleSet& rule_set) : rules(rule_set) {}
  ~FieldVisitor() = default;
  virtual void begin_item(const FieldName& name, std::int32_t index) = 0;
  virtual bool end_item() = 0;
};

}  // namespace riposte::detail
