#pragma once

#include <cstddef>
#include <type_traits>

namespace riposte::detail {

/// Numbers its types from 0 at compile time, so that finding one's data at run time is a plain array access.
template <class... Types>
struct SlotList {
  static constexpr std::size_t size = sizeof...(Types);

  template <class T>
  static constexpr std::size_t slot = [] {
    static_assert((std::is_same_v<const T, const Types> + ...) == 1, "add the type to its list in schema/slots.hpp");
    std::size_t index = 0;
    static_cast<void>(((std::is_same_v<const T, const Types> || (++index, false)) || ...));
    return index;
  }();
};

// The order of a list means nothing. Using a type that is not in its list fails the build.

/// See `Registry::unit_part`.
using UnitParts =
    SlotList<struct Entry, struct BuffSlot, struct StackTimer, struct HomeSide, struct Riders, struct BuffCounters,
             struct Gauge, struct Assailant, struct Dying, struct Walk, struct Motion, struct SummonTerms,
             struct Playing, struct HitRecord, struct PendingPush, struct CommandBuffer, struct KnownAction,
             struct CancelSwitch, struct Carried, struct Hand, struct Handling, struct OpenShot, struct SkillSlot,
             struct CooldownTimer, struct CasterHeader, struct OrderSlot, struct OrderMemory, struct LastSeen,
             struct HomeMemory, struct MachineMemory, struct ItemCopy, struct HostBase, struct HostElements,
             struct Footing>;

/// See `WorldPart`.
using WorldParts =
    SlotList<struct Projectile, struct Zone, struct Reveal, struct MatchMemory, class DepartedUnits, struct Delayed>;

/// See `Registry::facet`.
using Facets = SlotList<struct Bases, struct BuffRoom, struct AssistRules, struct BodyDef, struct OwnReveal,
                        struct ActorDef, struct Loadout, struct SkillKit, struct OrderRules, struct MachineList,
                        struct StateHooks, struct StateOrders, struct ItemTerms, struct ItemRoom, struct IndicatorDef,
                        struct SkillOrders, struct WeaponShots, struct StatePasses>;

/// See `Registry::shared`.
using SharedTables = SlotList<struct DrawSites, struct SkillValueNames, struct Texts, struct Mentions, struct Interests,
                              struct AttributeTables, struct BuffRules, struct TargetingRules, struct SpaceNeeds,
                              struct WallRules, class Grid, struct VisionRules, struct Controls, struct ActionTables,
                              struct Compulsions, struct HostElements, struct Scenario, struct ItemRules,
                              struct HostDeclarations, struct StoredEffectTable, struct TurningRules, struct BodyRules>;

/// See `Registry::scratch`.
using ScratchTypes =
    SlotList<struct EffectQueue, struct SpawnQueue, struct StepPlan, class Notices, struct AttributeScratch,
             struct EndedBuffs, struct InnermostHit, class SpatialIndex, class VisionCache, class WallTerrain,
             struct Interceptors, struct PlainSteps, struct LaunchCopies, struct OrderQueryDepth, struct ContactBoard,
             struct FallingItems, struct SkillValueReads, struct SkillQueryDepth, class BodyIndex, struct Arrivals,
             struct BodyTerrainMemory>;

}  // namespace riposte::detail
