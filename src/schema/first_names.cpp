#include "schema/first_names.hpp"

#include <array>
#include <string>

namespace riposte::detail {
namespace {

/// In the order of `NameRole`, with a space on each side of every name.
constexpr std::array<std::string_view, 4> first_names{
    " AddAmmo AddResource AlwaysFailure AlwaysSuccess ApplyBuff AsyncFallback AsyncSequence AtPoint Attack "
    "AttackMove Cast ChangeDuration CloseTag Commit CreateZone Cue Damage Dash Delay Despawn Dodge EchoCast "
    "EndMatch EndZone Equip Face Fallback ForEach ForceFailure ForceSuccess Forever ForgetAction FreeCast From "
    "GrantSkill Heal Hit HitStop Hold If IfThenElse InterruptCast Inverter KeepRunningUntilFailure Knockback "
    "Knockup Launch LearnAction LockRoute LoopBool LoopDouble LoopInt LoopString Move OpenTag Parallel ParallelAll "
    "PlayAction Precondition Press Pull Purge PushState ReactiveFallback ReactiveSequence Recall Recast "
    "ReduceCooldown Release RemoveBuff RemoveSkill RemoveState Repeat ReportHit ResetAttack ResetCooldown "
    "RetryUntilSuccessful Revive Run RunOnce Script ScriptCondition Sequence SequenceWithMemory SetBlackboard "
    "SetLevel SetResource SetSkillLevel Signal SkipUnlessUpdated Sleep StartCooldown Stop StopAction Stub SubTree "
    "Summon Swap SwapCommands SwapSkills Switch2 Switch3 Switch4 Switch5 Switch6 Teleport Timeout TryCatch "
    "UnlockRoute UnsetBlackboard Wait WaitFor WaitUntil WaitValueUpdate Walk WasEntryUpdated WhileDoElse WithBuff "
    "WithState ",

    " Acquire Aim At AttackBox Aura Base Block BodyBox Cancel CancelTag Charge Clip Command Cost Diminish Else Every "
    "Expect Frames HurtBox Immunity Interrupt Modifier On OnActivated OnApplied OnArrive OnBlocked OnDamage "
    "OnDeactivated OnDeath OnEnd OnEnded OnEnter OnExit OnExpired OnGuarded OnHeal OnHit OnIntercept OnLeave "
    "OnLethal OnNone OnPulse OnPurged OnRefreshed OnRemoved OnShot OnSpawn OnStacks OnStart OnUpdate OnWall "
    "OtherChange Recall Recoil Reload SelfChange Shield Shot Target Targets Transition Unit Value Var WhileInside ",

    " x y z facing pitch team level alive exists type owner age current stateTicks shield radius walking inMotion "
    "motionLeft lastCast lastCastLevel hasOrder attackTarget what stacks amount tick tickRate true True TRUE false "
    "False FALSE ",

    " fire reload aim damageDealt damageTaken hit hitTaken cast kill assist death stateActivated stateDeactivated "
    "moved healed shot order spawned revived maxHealth maxMana moveSpeed attackSpeed tenacity health mana "};

}  // namespace

bool is_first_name(NameRole role, std::string_view name) {
  return first_names.at(static_cast<std::size_t>(role)).find(" " + std::string(name) + " ") != std::string_view::npos;
}

}  // namespace riposte::detail
