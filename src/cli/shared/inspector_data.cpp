#include "cli/shared/inspector_data.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <charconv>
#include <map>
#include <tuple>

#include "cli/shared/causes.hpp"
#include "cli/shared/inspector_scene.hpp"
#include "cli/shared/narration.hpp"
#include "cli/shared/text.hpp"
#include "cli/shared/timeline.hpp"

namespace riposte::cli {

/// The build makes it from the files in src/web/inspector. `@RUN@` marks the place of the data.
std::string_view inspector_template();

namespace {

std::string base64_of(std::string_view bytes) {
  namespace iterators = boost::archive::iterators;
  using Digits = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  return std::string(Digits(bytes.data()), Digits(bytes.data() + bytes.size())).append((3 - bytes.size() % 3) % 3, '=');
}

}  // namespace

/// Events that read alike but for their units and amount share a shape, which holds their words.
class InspectorEvents {
 public:
  void observe(const World& world, const InspectorScene& scene, const UnitNames& names) {
    for (const Event& event : world.events()) {
      by_key_.emplace(event.key.value, events_.size());
      // XML cannot hold these characters, so no name does.
      const std::string text = sentence_of(world.rules(), event, {"\1", "\2", "\3"});
      const Number amount = text.find('\3') == std::string::npos ? Number{} : event.amount;
      events_.push_back({world.tick().value - 1, shape_of(world.rules(), event, names.type(event.unit), text),
                         scene.index_of(event.unit), scene.index_of(event.other), amount, event.cause, event.obstacle});
    }
  }

  void write(Json& data, std::string& stream) const {
    data["shapes"] = shapes_;
    data["eventsAt"] = stream.size();
    append_integer(stream, static_cast<std::int64_t>(events_.size()));
    for (std::size_t i = 0; i < events_.size(); ++i) {
      const Entry& event = events_[i];
      const auto back_to = [&](EventKey key) -> std::int64_t {
        const auto found = key ? by_key_.find(key.value) : by_key_.end();
        return found == by_key_.end() ? 0 : static_cast<std::int64_t>(i) - static_cast<std::int64_t>(found->second);
      };
      for (const std::int64_t number : {event.tick - (i == 0 ? 0 : events_[i - 1].tick), event.shape, event.unit,
                                        event.other, event.amount.raw, back_to(event.cause), back_to(event.obstacle)}) {
        append_integer(stream, number);
      }
    }
  }

 private:
  /// The sentence, its tone, the place of its rule, and the names of its type, its `what` and its `by`.
  using Shape = std::tuple<std::string, int, std::string, std::string_view, std::string, std::string>;
  struct Entry {
    std::int64_t tick, shape, unit, other;
    Number amount;
    EventKey cause, obstacle;
  };

  std::int64_t shape_of(const Rules& rules, const Event& event, UnitTypeId type, const std::string& text) {
    const Shape shape{text,
                      static_cast<int>(tone_of(rules, event, type)),
                      place_text(rules, rule_of(rules, event)),
                      name_of(event.type),
                      rules.name(event.what),
                      rules.name(event.by)};
    const auto [found, added] = shape_indices_.try_emplace(shape, static_cast<std::int64_t>(shapes_.size()));
    if (added) shapes_.push_back(shape);
    return found->second;
  }

  std::vector<Entry> events_;
  std::unordered_map<std::uint64_t, std::size_t> by_key_;
  std::vector<Shape> shapes_;
  std::map<Shape, std::int64_t> shape_indices_;
};

struct InspectorData::Parts {
  explicit Parts(const Rules& rules) : tick_rate(rules.tick_rate()), scene(rules) {}
  std::int32_t tick_rate;
  InspectorScene scene;
  InspectorEvents events;
  UnitNames names;
  std::optional<std::int32_t> first;
  std::int32_t end = 1;
  std::int64_t dropped = 0;
};

InspectorData::InspectorData(const Rules& rules) : parts_(std::make_unique<Parts>(rules)) {}
InspectorData::~InspectorData() = default;

void InspectorData::observe(const World& world) {
  parts_->end = world.tick().value;
  if (!parts_->first) parts_->first = parts_->end - 1;
  parts_->dropped += world.dropped_events();
  parts_->names.observe(world);
  parts_->scene.observe(world);
  parts_->events.observe(world, parts_->scene, parts_->names);
}

std::string InspectorData::json(const std::string& title, const std::string& summary,
                                std::span<const Diagnostic> failures) const {
  Json listed = Json::array();
  for (const Diagnostic& failure : failures) {
    const std::string& message = failure.message;
    std::int32_t tick = parts_->end - 1;
    if (message.starts_with("tick ")) std::from_chars(message.data() + 5, message.data() + message.size(), tick);
    listed.push_back({tick, to_string(failure)});
  }
  const std::string lost = parts_->dropped == 0 ? "" : " " + counted(parts_->dropped, "event") + " did not fit.";
  Json data{{"file", title},
            {"summary", summary + lost},
            {"failures", listed},
            {"tickRate", parts_->tick_rate},
            {"first", parts_->first.value_or(0)},
            {"end", parts_->end}};
  std::string stream;
  parts_->scene.write(parts_->names, data, stream);
  parts_->events.write(data, stream);
  data["stream"] = base64_of(stream);
  return json_text(data);
}

std::string inspector_page(std::string_view data_json) {
  constexpr std::string_view mark = "@RUN@";
  std::string page(inspector_template());
  return page.replace(page.find(mark), mark.size(), data_json);
}

}  // namespace riposte::cli
