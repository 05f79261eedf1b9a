// The page's own words. Those of heroes, skills and items come from the rules.
import type { EventType, Reason } from "riposte";

export const languages = ["en", "zh-CN"] as const;
export type Language = (typeof languages)[number];
/** In the order of `languages`. A word in braces is filled in. */
export type Phrase = readonly [string, string];

const phrases = {
  tagline: ["Pick a hero, fight, change the rules, and ask why.", "选择英雄，战斗，修改规则，再问个为什么。"],
  heroes: ["Heroes", "英雄"],
  controls: ["Controls", "操作"],
  range: ["Practice range", "训练场"],
  rangeAbout: ["Every skill learnt, and dummies to try them on", "技能已全部学会，用假人试招"],
  match: ["Match against bots", "人机对战"],
  matchAbout: ["Five against five on three lanes", "三条兵线，五对五"],
  credits: ["Icons from game-icons.net, CC BY 3.0", "图标来自 game-icons.net（CC BY 3.0）"],
  licences: ["Licences", "许可"],
  rightClick: ["Right-click", "右键"],
  leftClick: ["Click", "左键"],
  keyMove: ["Move or attack", "移动或攻击"],
  keyCast: ["Hold to aim, let go to cast", "按住瞄准，松开施放"],
  keyLearn: ["Spend a skill point", "升级技能"],
  keyItems: ["Use an item", "使用物品"],
  keyOrders: ["Attack-move, stop, recall", "攻击移动、停止、回城"],
  keyChoose: ["See a unit's stack", "查看单位的状态栈"],
  keyCamera: ["Look around, and back", "移动视角、回到英雄"],
  keyTime: ["Pause, go back five seconds", "暂停、回退五秒"],
  keyPanels: ["Shop, inspector, this list", "商店、检查器、本列表"],
  newGame: ["New game", "新游戏"],
  pause: ["Pause", "暂停"],
  resume: ["Resume", "继续"],
  paused: ["Paused", "已暂停"],
  rules: ["Edit rules", "编辑规则"],
  why: ["Why", "为什么"],
  close: ["Close", "关闭"],
  stack: ["State stack", "状态栈"],
  current: ["current", "当前"],
  suspended: ["suspended", "挂起"],
  dormant: ["dormant", "休眠"],
  level: ["Level {level}", "{level} 级"],
  seconds: ["{time}s", "{time}秒"],
  cooldown: ["Cooldown {time}s", "冷却 {time} 秒"],
  reach: ["Range {range}", "距离 {range}"],
  mana: ["mana", "法力"],
  learn: ["Learn", "升级"],
  talent: ["Choose a talent", "选择天赋"],
  shop: ["Shop", "商店"],
  parts: ["Basics", "基础"],
  built: ["Upgrades", "合成"],
  madeOf: ["Made of {parts}", "配方：{parts}"],
  sellHint: ["Click to buy. Right-click an item of yours to sell it.", "点击购买。右键点击自己的物品可出售。"],
  dead: ["Back in {time}", "{time} 秒后复活"],
  recalling: ["Recalling", "回城"],
  victory: ["Victory", "胜利"],
  defeat: ["Defeat", "失败"],
  draw: ["Draw", "平局"],
  someone: ["Someone", "某个单位"],
  time: ["Rewind", "回退"],
  timeAbout: [
    "Drag to any moment. Play goes on from there, under the present rules.",
    "拖到任意时刻，按当前规则从那里继续。",
  ],
  inspect: ["Open the last minute in the inspector", "在检查器中打开最近一分钟"],
  inspector: ["Inspector", "检查器"],
  working: ["Working…", "处理中…"],
  notes: ["What landed, and what did not", "命中与未命中"],
  noNotes: [
    "Cast something. Each control and each refusal is listed here, with the rule that decided it.",
    "施放技能后，每次控制和拒绝都会连同决定它的规则列在这里。",
  ],
  causes: ["Causes", "起因"],
  network: ["Network", "网络"],
  latency: ["Round trip", "往返延迟"],
  loss: ["Packet loss", "丢包率"],
  direct: ["Off: you play on the world itself.", "已关闭：直接在世界上游玩。"],
  linked: [
    "Through a Server and a Client: {corrections} corrections, {rate} kB/s down.",
    "经由 Server 与 Client：{corrections} 次校正，下行 {rate} kB/s。",
  ],
  save: ["Save", "保存"],
  saveReplay: ["Replay", "录像"],
  saveScenario: ["Scenario", "场景"],
  saveAbout: [
    "Play a replay with “riposte replay”. Unzip a scenario, and play it with “riposte run moba/game.xml”.",
    "录像供 riposte replay 使用；场景解压后用 riposte run moba/game.xml 运行。",
  ],
  saveEdited: [
    "The rules were edited during this game, so there is no scenario, and the replay starts at that edit.",
    "本局中途修改过规则，因此无法保存场景，录像从那次修改开始。",
  ],
  nothingYet: ["Nothing has happened under these rules yet.", "在当前规则下还没有发生任何事。"],
  file: ["File", "文件"],
  asText: ["Text", "文本"],
  open: ["Open", "打开"],
  download: ["Download", "下载"],
  downloadAll: ["Download all", "全部下载"],
  reset: ["Reset", "还原"],
  resetAll: ["Reset all", "全部还原"],
  resetAsk: ["Discard your edits to every file?", "要放弃对所有文件的修改吗？"],
  editHint: ["Edits apply as you type. Ctrl+Space completes.", "修改即时生效。Ctrl+Space 补全。"],
  applied: ["Applied to the running fight.", "已应用到当前战斗。"],
  notApplied: ["Not applied: the fight keeps the last good rules.", "未应用：战斗沿用上一份正确的规则。"],
  nextGame: ["It applies from the next game: {why}", "将从下一局起生效：{why}"],
  notKept: ["This browser will not keep your edits. Download them.", "此浏览器无法保存你的修改，请下载。"],
  notText: ["{file} is not UTF-8 or UTF-16 text.", "{file} 不是 UTF-8 或 UTF-16 文本。"],
  noHero: ["The scenario has no unit for {hero}.", "场景中没有 {hero} 的单位。"],
  stun: ["Stunned", "眩晕"],
  root: ["Rooted", "禁锢"],
  silence: ["Silenced", "沉默"],
  disarm: ["Disarmed", "缴械"],
  slow: ["Slowed", "减速"],
  airborne: ["Airborne", "击飞"],
  taunt: ["Taunted", "嘲讽"],
  fear: ["Afraid", "恐惧"],
  sleep: ["Asleep", "睡眠"],
  hex: ["Hexed", "妖术"],
  suppression: ["Suppressed", "压制"],
  stasis: ["In stasis", "凝滞"],
  invulnerable: ["Invulnerable", "无敌"],
  unstoppable: ["Unstoppable", "不可阻挡"],
  immune: ["Immune", "免疫"],
  move: ["Move", "移动"],
  attack: ["Attack", "攻击"],
} satisfies Record<string, Phrase>;
export type Word = keyof typeof phrases;

export const eventPhrases: Partial<Record<EventType, Phrase>> = {
  orderRefused: ["{what}: {why}", "{what}：{why}"],
  buffApplied: ["“{what}” lands on {unit} for {time}s", "“{what}”命中{unit}，持续 {time} 秒"],
  buffRefused: ["“{what}” does not land on {unit}: {why}", "“{what}”未能作用于{unit}：{why}"],
  buffDormant: ["“{what}” on {unit} lies dormant under {by}", "{unit}的{what}因{by}而休眠"],
  hitBlocked: ["A hit does not land on {unit}: {why}", "未能命中{unit}：{why}"],
  motionRefused: ["{unit} cannot be moved: {why}", "无法移动{unit}：{why}"],
  castInterrupted: ["{unit}'s {what} is interrupted: {why}", "{unit}的{what}被打断：{why}"],
  unitDied: ["{other} kills {unit}", "{other}击杀了{unit}"],
};

/** A part in square brackets is left out when nothing stood in the way. */
export const reasonPhrases: Partial<Record<Reason, Phrase>> = {
  blocked: ["blocked[ by {by}]", "被[{by}]阻止"],
  refusedBy: ["not possible now[, because of {by}]", "当前不可用[（{by}）]"],
  immune: ["immune[ through {by}]", "免疫[（{by}）]"],
  full: ["there is no room", "没有空位"],
  dead: ["dead", "已阵亡"],
  unknownUnit: ["the target is gone", "目标已消失"],
  notOwned: ["not learnt yet", "尚未学会"],
  running: ["already being cast", "正在施放"],
  coolingDown: ["still cooling down", "冷却中"],
  noResource: ["not enough[ {by}]", "[{by}]不足"],
  noCharges: ["no charge is left", "没有充能"],
  outOfRange: ["out of range", "超出距离"],
  badTarget: ["it needs a valid target[ ({by})]", "需要有效的目标[（{by}）]"],
  condition: ["its condition does not hold", "条件不满足"],
  busy: ["busy[ with {by}]", "正忙[（{by}）]"],
  controlled: ["controlled[ by {by}]", "受到控制[（{by}）]"],
  noAmmo: ["out of ammunition", "没有弹药"],
  notNeeded: ["it is passive, or not needed", "被动或无需使用"],
  cancelled: ["cancelled[ by {by}]", "被[{by}]取消"],
  interrupted: ["cut short[ by {by}]", "被[{by}]中断"],
  replaced: ["replaced[ by {by}]", "被[{by}]取代"],
  dodged: ["dodged[ with {by}]", "被闪避[（{by}）]"],
  spellShield: ["stopped by a spell shield[ ({by})]", "被法术护盾抵挡[（{by}）]"],
  diminished: ["diminished to nothing", "递减至零"],
  terrain: ["a wall is in the way", "被地形阻挡"],
  targetLost: ["the target is lost", "丢失目标"],
  vetoed: ["vetoed[ by {by}]", "被[{by}]否决"],
  noSlot: ["no slot is free", "物品栏已满"],
  inactive: ["not ready after the backpack", "刚离开背包，尚未生效"],
  bound: ["it cannot change hands", "无法转移"],
  unseen: ["the target is out of sight", "看不到目标"],
  notForSale: ["not for sale", "不可购买"],
};

export let language: Language = navigator.language.startsWith("zh") ? "zh-CN" : "en";

export function setLanguage(next: Language): void {
  language = document.documentElement.lang = next;
}

export type Blanks = Record<string, string | number>;

export function fill(phrase: Phrase, blanks: Blanks = {}, tongue = language): string {
  return phrase[languages.indexOf(tongue)]
    .replace(/\[(.*?)\]/g, (_, part: string) => (blanks.by ? part : ""))
    .replace(/\{(\w+)\}/g, (_, key: string) => String(blanks[key] ?? ""));
}

export function say(word: Word, blanks?: Blanks, tongue = language): string {
  return fill(phrases[word], blanks, tongue);
}

/** For what has no text: "storm_hammer" and "maxHealth" become "Storm hammer" and "Max health". */
export function spelledOut(id: string): string {
  const words = id.replace(/_|(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
