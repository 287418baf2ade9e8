// How each of an action's aims looks and is called.

import { t } from "../../lib/messages.js";
import { icon } from "../../ui/icons.js";

/** @import { Aim } from "../../api/types.js" */

const LOOKS = /** @type {const} */ ({
  attack: { mark: "sword", tone: "gold" },
  heal: { mark: "heart", tone: "emerald" },
  protect: { mark: "shield", tone: "sapphire" },
  hinder: { mark: "swirl", tone: "amber" },
  parley: { mark: "speech", tone: "amethyst" },
  none: { mark: "sword", tone: "gold" },
});

/** @param {Aim} aim */
export const aimIcon = (aim) => icon(LOOKS[aim].mark);

/** @param {Aim} aim */
export const aimTone = (aim) => LOOKS[aim].tone;

/** @param {Aim} aim */
export const aimName = (aim) => t(aim === "attack" || aim === "none" ? "turn-strike" : `aim-${aim}`);
