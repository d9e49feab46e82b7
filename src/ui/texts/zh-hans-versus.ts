// The words of Versus, in Simplified Chinese.
import type { Texts } from "./en.ts";

export const versus: Texts["versus"] = {
  ghost: "回放",
  friend: "朋友",
  player: (number) => `玩家 ${number}`,
  rivalBoard: "对方的牌面",
  attacks: { obstacle: "障碍", blindfold: "蒙眼", handLock: "禁手", mirror: "镜子" },
  duel: (number) => `第 ${number} 场对决`,
  race: "挑战回放",
  round: (number) => `第 ${number} 局`,
  fired: (attack) => `已发动“${attack}”。`,
  incoming: (attack) => `${attack}来袭！消除两对即可化解。`,
  parried: "化解成功！",
  deflected: "这次攻击没有生效。",
  landed: {
    obstacle: "障碍！牌变多了。",
    blindfold: "被蒙眼了！",
    handLock: "禁手！暂时不能操作。",
    mirror: "牌面翻转了！",
  },
};
