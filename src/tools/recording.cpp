#include "tools/recording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "tools/causes.hpp"
#include "tools/narration.hpp"
#include "tools/recording_scene.hpp"
#include "tools/text.hpp"
#include "tools/timeline.hpp"

namespace riposte::tools {

/// The build makes it from the files in inspector/. `@RUN@` marks the place of the recording.
std::string_view inspector_template();

namespace {

std::string base64_of(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::size_t count = std::min<std::size_t>(bytes.size() - at, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < 3; ++i) bits = bits << 8 | (i < count ? static_cast<std::uint8_t>(bytes[at + i]) : 0U);
    for (std::size_t i = 0; i < 4; ++i) text += i <= count ? digits[bits >> (18 - 6 * i) & 63] : '=';
  }
  return text;
}

}  // namespace

/// Events that read alike but for their units and amount share a shape, which holds their words.
class RecordedEvents {
 public:
  void observe(const World& world, const RecordedScene& scene) {
    for (const Event& event : world.events()) {
      by_key_.emplace(event.key.value, events_.size());
      // XML cannot hold these characters, so no name does.
      const std::string text = sentence_of(world.rules(), event, {"\1", "\2", "\3"});
      const Number amount = text.find('\3') == std::string::npos ? Number{} : event.amount;
      events_.push_back({world.tick().value - 1, shape_of(world.rules(), event, text), scene.index_of(event.unit),
                         scene.index_of(event.other), amount, event.cause, obstacles_.follow(event)});
    }
  }

  [[nodiscard]] std::string json(std::string& stream) const {
    const std::size_t events_at = stream.size();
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
    std::vector<std::string> shapes(shapes_.size());
    for (const auto& [shape, index] : shapes_) shapes[static_cast<std::size_t>(index)] = shape;
    return fmt::format(R"("shapes":{},"eventsAt":{})", json_array(shapes), events_at);
  }

 private:
  struct Entry {
    std::int64_t tick, shape, unit, other;
    Number amount;
    EventKey cause, obstacle;
  };

  std::int64_t shape_of(const Rules& rules, const Event& event, const std::string& text) {
    std::string shape = fmt::format("[{},{},{}]", json_string(text), static_cast<int>(tone_of(rules, event)),
                                    json_string(place_text(rules, rule_of(rules, event))));
    return shapes_.try_emplace(std::move(shape), static_cast<std::int64_t>(shapes_.size())).first->second;
  }

  Obstacles obstacles_;
  std::vector<Entry> events_;
  std::unordered_map<std::uint64_t, std::size_t> by_key_;
  std::unordered_map<std::string, std::int64_t> shapes_;
};

struct Recording::Parts {
  explicit Parts(const Rules& rules) : tick_rate(rules.tick_rate()), scene(rules) {}
  std::int32_t tick_rate;
  RecordedScene scene;
  RecordedEvents events;
  UnitNames names;
  std::optional<std::int32_t> first;
  std::int32_t end = 1;
  std::int64_t dropped = 0;
};

Recording::Recording(const Rules& rules) : parts_(std::make_unique<Parts>(rules)) {}
Recording::~Recording() = default;

void Recording::observe(const World& world) {
  parts_->end = world.tick().value;
  if (!parts_->first) parts_->first = parts_->end - 1;
  parts_->dropped += world.dropped_events();
  parts_->names.observe(world);
  parts_->scene.observe(world);
  parts_->events.observe(world, parts_->scene);
}

std::string Recording::json(const std::string& title, const std::string& summary,
                            std::span<const Diagnostic> failures) const {
  std::vector<std::string> listed;
  for (const Diagnostic& failure : failures) {
    const std::string& message = failure.message;
    std::int32_t tick = parts_->end - 1;
    if (message.starts_with("tick ")) std::from_chars(message.data() + 5, message.data() + message.size(), tick);
    listed.push_back(fmt::format("[{},{}]", tick, json_string(to_string(failure))));
  }
  const std::string lost = parts_->dropped == 0 ? "" : " " + counted(parts_->dropped, "event") + " did not fit.";
  std::string stream;
  const std::string scene = parts_->scene.json(parts_->names, stream);
  const std::string events = parts_->events.json(stream);
  return fmt::format(
      R"({{"file":{},"summary":{},"failures":{},"tickRate":{},"first":{},"end":{},{},{},"stream":"{}"}})",
      json_string(title), json_string(summary + lost), json_array(listed), parts_->tick_rate, parts_->first.value_or(0),
      parts_->end, scene, events, base64_of(stream));
}

std::string inspector_page(std::string_view recording_json) {
  constexpr std::string_view mark = "@RUN@";
  std::string page(inspector_template());
  return page.replace(page.find(mark), mark.size(), recording_json);
}

}  // namespace riposte::tools
