import { h } from "../../lib/dom.js";
import { isSameLanguage, languageName } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { storyTranslation } from "../../reading/story-text.js";
import { aimName, aimTone } from "./aims.js";

/** @import { Campaign, Foe, Skirmish } from "../../api/types.js" */
/** @import { ActionBox } from "./action-box.js" */

/**
 * Actions to borrow: attacks on the target, and then the scene's own ideas, each under its aim.
 * @param {Foe} target
 * @param {Skirmish["ideas"]} ideas
 * @param {Campaign} campaign
 * @param {ActionBox} box
 */
export function ideaItems({ examples, examples_are_used }, ideas, { lang, examples_in, story_lang }, box) {
  // Played as they are, they would be handed back.
  const needTranslating = story_lang !== undefined && !isSameLanguage(examples_in, lang);
  const offer = (/** @type {string} */ text) => (needTranslating ? text : ideaButton(text, examples_in, box));
  const items = [
    ...examples.map((example) => h("li", offer(example))),
    ...ideas.map(({ aim, text }) =>
      h("li.aimed", h(`span.tag.${aimTone(aim)}`, aim === "attack" ? t("aim-prop") : aimName(aim)), offer(text)),
    ),
  ];
  return [
    needTranslating && items.length > 0 && h("li.dim", t("ideas-to-translate", { language: languageName(lang) })),
    examples_are_used && h("li.dim", t("turn-used-ideas")),
    items.length ? items : h("li.dim", t("turn-no-ideas")),
  ];
}

/**
 * @param {string} text
 * @param {string} lang
 * @param {ActionBox} box
 */
function ideaButton(text, lang, box) {
  const onclick = () => {
    box.write(text);
    box.input.focus();
  };
  return h("button.quiet.small", { type: "button", onclick }, h("span", { lang }, text, storyTranslation(text)));
}
