#include <cstddef>
#include <iterator>

#include "riposte/event.hpp"

namespace riposte {
namespace {

constexpr std::string_view event_names[] = {"unitSpawned",
                                            "unitDespawned",
                                            "unitDied",
                                            "unitRevived",
                                            "assisted",
                                            "levelChanged",
                                            "orderRefused",
                                            "orderStarted",
                                            "orderQueued",
                                            "orderEnded",
                                            "stateAdded",
                                            "stateRefused",
                                            "stateSuspended",
                                            "stateResumed",
                                            "stateCancelled",
                                            "stateRemoved",
                                            "stateEntered",
                                            "stateExited",
                                            "buffApplied",
                                            "buffRefreshed",
                                            "buffRefused",
                                            "buffDormant",
                                            "buffWoke",
                                            "buffEnded",
                                            "buffPulsed",
                                            "buffTriggered",
                                            "buffStacksChanged",
                                            "damaged",
                                            "healed",
                                            "absorbed",
                                            "deathPrevented",
                                            "criticalHit",
                                            "hitLanded",
                                            "hitBlocked",
                                            "resourceChanged",
                                            "castStarted",
                                            "castCommitted",
                                            "castFinished",
                                            "castInterrupted",
                                            "cooldownChanged",
                                            "skillGranted",
                                            "skillLost",
                                            "projectileLaunched",
                                            "projectileHit",
                                            "projectileEnded",
                                            "zoneCreated",
                                            "zoneEnded",
                                            "motionStarted",
                                            "motionRefused",
                                            "motionEnded",
                                            "teleported",
                                            "actionStarted",
                                            "actionEnded",
                                            "actionRefused",
                                            "actionHit",
                                            "hitStop",
                                            "shotFired",
                                            "shotHit",
                                            "shotCancelled",
                                            "dryFired",
                                            "chargeStarted",
                                            "reloadStarted",
                                            "reloadCommitted",
                                            "reloadFinished",
                                            "reloadInterrupted",
                                            "weaponPhaseChanged",
                                            "aimChanged",
                                            "signalled",
                                            "transitionTaken",
                                            "cue",
                                            "matchEnded",
                                            "chainCut",
                                            "poolFull"};
static_assert(std::size(event_names) == static_cast<std::size_t>(EventType::pool_full) + 1);

constexpr std::string_view reason_names[] = {
    "none",        "blocked",           "refusedBy", "immune",      "full",         "dead",
    "unknownUnit", "unknownDefinition", "notOwned",  "running",     "coolingDown",  "noResource",
    "noCharges",   "outOfRange",        "badTarget", "condition",   "busy",         "controlled",
    "noAmmo",      "notNeeded",         "expired",   "purged",      "removed",      "replaced",
    "cancelled",   "ownerEnded",        "finished",  "failed",      "interrupted",  "despawned",
    "consumed",    "leftArea",          "dodged",    "spellShield", "diminished",   "intercepted",
    "terrain",     "targetLost",        "switched",  "tooDeep",     "tooManyWaves", "tooMuchWork"};
static_assert(std::size(reason_names) == static_cast<std::size_t>(Reason::too_much_work) + 1);

}  // namespace

std::string_view name_of(EventType type) {
  const auto index = static_cast<std::size_t>(type);
  return index < std::size(event_names) ? event_names[index] : std::string_view{};
}

std::string_view name_of(Reason reason) {
  const auto index = static_cast<std::size_t>(reason);
  return index < std::size(reason_names) ? reason_names[index] : std::string_view{};
}

}  // namespace riposte
