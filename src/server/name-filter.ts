// Which typed names strangers may be shown. It stops the obvious, and a host can remove whoever gets past it.
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

/** Names and syllables of pinyin in which the English list finds a word. */
const INNOCENT = [
  ...["shitao", "shitian", "shiting", "shitong", "shitou", "shiteng", "shitang", "shitai", "yamashita", "kinoshita"],
  ...["matsushita", "takeshita", "dickens", "dickson", "dickinson", "cummings", "penistone", "analise", "assam"],
];

/**
 * Insults and obscenities in both Chinese scripts, and their usual Latin short forms. Each is refused anywhere in a
 * name, so none is a character that harmless words use too.
 */
const CHINESE = new RegExp(
  [
    "[傻煞装裝妈媽臭骚騷][逼屄B]",
    "[操肏草艹干幹日]你",
    "[你他尼][妈媽玛瑪]的",
    "你[妈媽]死",
    "草泥[马馬]",
    "[鸡雞][巴掰]",
    "[贱賤][人货貨]",
    "[杂雜][种種]",
    "[脑腦][残殘]",
    "[强強轮輪][奸姦]",
    "[阴陰][茎莖道]",
    "做[爱愛]",
    "[纳納]粹",
    "[肏屄屌婊]|王八蛋|狗日的|去死|妓女|色情|性交|口交|支那|黑鬼|仆街",
    "caonima|nmsl|^shabi$|^cnm$",
  ].join("|"),
  "iu",
);

/** Controls, line breaks, direction marks, and blanks that look like letters. Persian and emoji need the others. */
const UNSEEN = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\u115f\u1160\u2800\u3164\uffa0]/u;

/** A tower of accents would cover the names above it. */
const STACKED_MARKS = /\p{M}{5}/u;

const english = englishDataset.build();
const matcher = new RegExpMatcher({
  ...english,
  ...englishRecommendedTransformers,
  whitelistedTerms: [...(english.whitelistedTerms ?? []), ...INNOCENT],
});

export function allowsName(name: string): boolean {
  if (UNSEEN.test(name) || STACKED_MARKS.test(name)) return false;
  const plain = name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  if (name !== "" && plain === "") return false;
  return !matcher.hasMatch(plain) && !CHINESE.test(plain.replace(/[^\p{L}\p{N}]/gu, ""));
}
