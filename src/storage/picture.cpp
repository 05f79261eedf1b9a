#include "storage/picture.hpp"

#include "sim/visit.hpp"

namespace riposte::detail {
namespace {

/// A record's first byte is its subject's sort, doubled, plus 1 if the subject is gone.
constexpr std::uint64_t end_of_delta = 15;

void write_subject(ByteWriter& out, Subject subject, bool gone) {
  out.natural(static_cast<std::uint64_t>(subject.sort) * 2 + (gone ? 1 : 0));
  out.natural(subject.id);
}

std::int64_t wrapped(std::uint64_t bits) { return static_cast<std::int64_t>(bits); }
std::uint64_t unwrapped(std::int64_t value) { return static_cast<std::uint64_t>(value); }

/// Each change is the step to its field's number, and then what to add to the value. A step of 0 ends the list.
void write_changes(ByteWriter& out, const Image& from, const Image& to, NewWords& words) {
  std::uint32_t last = 0;
  each_change(from, to, [&](std::uint32_t field, std::int64_t was, std::int64_t is) {
    words.use(field, is);
    out.natural(field - last);
    out.integer(wrapped(unwrapped(is) - unwrapped(was)));
    last = field;
  });
  out.natural(0);
}

Image read_changes(ByteReader& in, const Image& from, const Glossary& glossary) {
  using Role = Glossary::Role;
  Image to;
  to.reserve(from.size());
  const ImageCell* old = from.data();
  const ImageCell* const end = old + from.size();
  std::uint64_t field = 0;
  for (std::uint32_t step = in.natural32(); step != 0; step = in.natural32()) {
    field += step;
    while (old != end && old->field < field) to.push_back(*old++);
    const std::uint64_t value =
        unwrapped(in.integer()) + unwrapped(old != end && old->field == field ? (old++)->value : 0);
    const Role role = glossary[field].role;
    const bool known = role == Role::reference ? value == 0 || glossary[value].role == Role::definition
                                               : role == Role::integer || role == Role::number;
    if (!known) in.fail("it uses a name that it never gave");
    if (value != 0) to.push_back({static_cast<std::uint32_t>(field), wrapped(value)});
  }
  to.insert(to.end(), old, end);
  return to;
}

}  // namespace

void write_delta(ByteWriter& out, const Picture& from, const Picture& to, NewWords& words) {
  const Image nothing;
  auto old = from.begin();
  for (const auto& [subject, image] : to) {
    for (; old != from.end() && old->first < subject; ++old) write_subject(out, old->first, true);
    const Image* was = old != from.end() && old->first == subject ? (old++)->second.get() : nullptr;
    if (was != nullptr && (was == image.get() || *was == *image)) continue;
    write_subject(out, subject, false);
    write_changes(out, was != nullptr ? *was : nothing, *image, words);
  }
  for (; old != from.end(); ++old) write_subject(out, old->first, true);
  out.natural(end_of_delta);
}

void read_delta(ByteReader& in, Picture& picture, const Glossary& glossary) {
  const Image nothing;
  for (std::uint64_t tag = in.natural(); tag != end_of_delta && !in.failed(); tag = in.natural()) {
    if (tag / 2 > static_cast<std::uint64_t>(Subject::Sort::zone)) return in.fail("it holds an unknown sort of thing");
    const Subject subject{static_cast<Subject::Sort>(tag / 2), in.natural()};
    if (tag % 2 != 0) {
      picture.erase(subject);
    } else {
      SharedImage& image = picture[subject];
      image = std::make_shared<const Image>(read_changes(in, image ? *image : nothing, glossary));
    }
  }
}

Picture picture_of(const Sim& sim, Glossary& glossary) {
  Picture picture;
  ImageWriter f(sim.rules, glossary);
  for (std::uint32_t index = 0; index < sim.arena.header().slots; ++index) {
    visit_row(f, sim, index);
    picture.emplace_hint(picture.end(), Subject{Subject::Sort::row, index}, std::make_shared<const Image>(f.take()));
  }
  visit_world_fields(f, sim);
  picture[{Subject::Sort::world}] = std::make_shared<const Image>(f.take());
  return picture;
}

std::string load_picture(Sim& sim, const Picture& picture, const Glossary& glossary) {
  sim.arena.clear();
  ++sim.revision;
  sim.begin_pass();
  for (const auto& [subject, image] : picture) {
    ImageReader f(sim.rules, glossary, *image);
    const bool row = subject.sort == Subject::Sort::row;
    if (row && subject.id >= sim.arena.max_units()) {
      return "it needs room for more than " + std::to_string(sim.arena.max_units()) + " units";
    }
    if (row) load_row(f, sim, static_cast<std::uint32_t>(subject.id));
    if (subject == Subject{Subject::Sort::world}) visit_world_fields(f, sim);
    const std::string problem = f.finish();
    if (!problem.empty()) return row ? "unit " + std::to_string(subject.id) + ": " + problem : problem;
  }
  for (const UnitSlot slot : sim.arena.table()) {
    if (slot.live != 0) finish_loading(sim, sim.arena.at(slot));
  }
  sim.log.clear();
  return {};
}

}  // namespace riposte::detail
