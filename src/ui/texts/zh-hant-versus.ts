// The words of Versus, in Traditional Chinese.
import type { Texts } from "./en.ts";

export const versus: Texts["versus"] = {
  ghost: "重播",
  friend: "朋友",
  player: (number) => `玩家 ${number}`,
  rivalBoard: "對方的牌面",
  attacks: { obstacle: "障礙", blindfold: "蒙眼", handLock: "禁手", mirror: "鏡子" },
  duel: (number) => `第 ${number} 場對決`,
  race: "挑戰重播",
  round: (number) => `第 ${number} 局`,
  fired: (attack) => `已發動「${attack}」。`,
  incoming: (attack) => `${attack}來襲！消除兩對即可化解。`,
  parried: "化解成功！",
  deflected: "這次攻擊沒有生效。",
  landed: {
    obstacle: "障礙！牌變多了。",
    blindfold: "被蒙眼了！",
    handLock: "禁手！暫時不能操作。",
    mirror: "牌面翻轉了！",
  },
};
