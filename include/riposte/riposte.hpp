#pragma once

// Loading, stepping, and every system's queries. Extensions, testing and netcode have headers of their own.

#include "riposte/actions.hpp"
#include "riposte/buffs.hpp"
#include "riposte/hud.hpp"
#include "riposte/items.hpp"
#include "riposte/map.hpp"
#include "riposte/recap.hpp"
#include "riposte/skills.hpp"
#include "riposte/space.hpp"
#include "riposte/texts.hpp"
#include "riposte/vision.hpp"
#include "riposte/weapons.hpp"
#include "riposte/world.hpp"
