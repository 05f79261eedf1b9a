#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "net/event_batches.hpp"
#include "net/messages.hpp"
#include "net/own_state.hpp"
#include "sim/evaluate.hpp"

namespace riposte::detail {

/// For `Sim::predicted` when the seat has no unit, since none there means that all units are simulated.
inline constexpr UnitId nobody{UINT32_MAX};

/// A client's copy of what the server has told it. It stays where it is, since worlds point to it.
class ToldWorld final : public ClientKnowledge {
 public:
  /// It fills in the world, which must be empty, and may be moved but not replaced.
  ToldWorld(World& world, Disclosure shown);
  ToldWorld(const ToldWorld&) = delete;
  ToldWorld& operator=(const ToldWorld&) = delete;
  ~ToldWorld() = default;

  /// Reads the rest of an update that is newer than the last. A refusal changes nothing.
  [[nodiscard]] Fault take(const UpdateHeader& next, ByteReader& in);
  /// Makes a world of the same rules and capacities the same as this one, but for `move_others`. Only `predicted` and
  /// the world's parts may have changed there since the last call.
  void copy_to(Sim& sim, UnitId predicted);
  /// Puts the units of that world that are on their way where their courses have them on a tick.
  void move_others(Sim& sim, Tick tick);
  /// Null for one of the seat's own units.
  [[nodiscard]] const StraightCourse* course_of(UnitId unit) const;

  /// Whether it is another seat's unit, of which this one is told what allies are.
  [[nodiscard]] bool is_ally(UnitId unit) const {
    return course_of(unit) != nullptr && subjects_[unit_table][index_of(unit)].allied;
  }

  [[nodiscard]] bool lacks(UnitId unit, AttributeId attribute) const override;
  [[nodiscard]] bool lacks(UnitId unit, std::string_view name, Ref about) const override;

  const Disclosure disclosure;
  UpdateHeader header;  ///< of the last update
  Receipt receipt;
  std::vector<Event> events;  ///< final ones, in order, that nobody has collected yet
  std::vector<Event> early;   ///< those that came while an earlier tick's are missing; they will be in `events` too
  Ticks missed;

 private:
  struct List {
    ValuePool::List values;
    std::uint8_t version = 0;
  };
  /// What the client holds in one place of a table.
  struct Subject {
    std::uint8_t tag = 0;  ///< 0 for none
    bool allied = false;
    bool stale = false;  ///< `copy_to` has yet to copy it
    Ref def;
    UnitId unit;
    StraightCourse course;
    std::vector<List> lists;
    ValuePool::List record;  ///< of a projectile or zone
  };
  /// An update is read into these, and applied only once all of it has proved good.
  struct StagedList {
    std::uint32_t section;
    std::uint8_t version;
    std::size_t begin;  ///< in `staged_values_`
    std::size_t size;
  };
  struct Staged {
    std::uint32_t table = 0;
    std::uint32_t place = 0;
    std::uint8_t tag = 0;  ///< 0 unless it is whole
    Ref def;
    UnitId unit;
    SectionSet sections = 0;
    StraightCourse course;
    Number health;
    std::size_t first_list = 0;
    std::size_t end_list = 0;
    std::size_t first_word = SIZE_MAX;  ///< of its block or record in `staged_words_`, if a list changed it
  };
  struct Vacated {
    std::uint32_t table;
    std::uint32_t place;
    std::uint64_t tag;
  };
  struct Batch {
    Tick tick;
    std::size_t end;  ///< in `staged_events_`
  };

  void read_events(ByteReader& in, const UpdateHeader& next);
  void read_subject(ByteReader& in, ListLoader& f, Staged staged, bool whole, Tick now);
  void load_list(ListLoader& f, Staged& staged, const Subject* held);
  [[nodiscard]] const Subject* held_after_vacating(std::uint32_t table, std::uint32_t place) const;
  [[nodiscard]] bool is_own(std::uint32_t row) const;
  [[nodiscard]] std::uint32_t places_in(std::size_t table) const;
  Subject& subject_at(std::size_t table, std::uint32_t place);
  void mark_stale(std::uint32_t row);
  void apply_units(Sim& sim);
  void apply(Sim& sim, const Staged& staged);
  template <class Record>
  void fill_pool(Sim& sim, Kind kind);
  void apply_events(const UpdateHeader& next);

  Sim& sim_;
  std::array<std::vector<Subject>, 2> subjects_;
  ValuePool pool_{4096};
  std::vector<std::pair<Stamp, ValuePool::List>> own_states_;  ///< any of them may be the base of an update to come
  std::vector<UnitId> own_;
  std::vector<std::uint32_t> moving_;  ///< rows
  Tick others_tick_ = never;
  std::vector<std::uint32_t> stale_;
  std::map<Tick, std::vector<Event>> waiting_;
  std::vector<std::pair<Tick, std::uint32_t>> order_;

  OwnStateReader own_reader_;
  EventBatchReader event_reader_;
  std::vector<Vacated> vacated_;
  std::vector<Staged> staged_;
  std::vector<StagedList> staged_lists_;
  Values staged_values_;
  std::vector<std::uint64_t> staged_words_;
  std::vector<Event> staged_events_;
  std::vector<Batch> staged_batches_;
};

}  // namespace riposte::detail
