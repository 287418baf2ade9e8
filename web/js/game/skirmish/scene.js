import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { pause } from "../effects.js";
import { badgeList, loreTags } from "../widgets.js";
import { streamNarration } from "./narration.js";
import { blowReport, strikeReport } from "./reports.js";
import { Stage } from "./stage.js";
import { TurnForm } from "./turn-form.js";

/** @import { Foe, GameEvent, Reply } from "../../api/types.js" */

const BLOW_MS = 650;
/** However many enemies there are, their blows take no longer than this together. */
const ROUND_MS = 1800;
const LINES_AFTER_RELOAD = 4;

/** @type {import("../scene.js").SceneMaker} */
export function skirmishScene({ session, opening }) {
  let skirmish = session.scene("skirmish");
  const dossier = h("section.dossier", { "aria-label": t("skirmish-dossier") });
  const tactics = h("div.tactics");
  const chronicle = h("div.panel.chronicle", { role: "log", "aria-label": t("skirmish-chronicle") });
  const stage = new Stage(skirmish, session.view.party, (byPointer) => {
    showTarget();
    turnForm.actionBox.refresh();
    if (byPointer) turnForm.actionBox.input.focus();
  });
  const turnForm = new TurnForm(session, () => stage.target);

  function showTarget() {
    fill(dossier, describe(skirmish.foes[stage.target]));
    fill(
      tactics,
      tacticsOf(skirmish.foes[stage.target]),
      badgeList([{ name: t("turn-defend"), text: skirmish.defend }]),
    );
  }

  /**
   * @param {GameEvent} event
   * @param {Reply} [reply]
   */
  function chronicled(event, reply) {
    if (event.type === "foe_struck") return blowReport(event);
    if (event.type !== "struck") return h("p", { "data-event": event.type }, event.text);
    const { element, narration } = strikeReport(event, session.campaign.lang, reply?.correction);
    if (reply?.narrated) streamNarration(session, narration);
    return element;
  }

  /** @param {Reply} reply */
  async function perform(reply) {
    const blows = reply.events.filter((event) => event.type === "foe_struck").length;
    if (reply.events.some((event) => event.type === "struck")) turnForm.actionBox.clear();
    chronicle.replaceChildren();
    for (const event of reply.events) {
      if (event.type === "foe_struck") await pause(Math.min(BLOW_MS, ROUND_MS / blows));
      stage.show(event);
      chronicle.append(chronicled(event, reply));
    }
    if (session.view.scene.type !== "skirmish") await pause(2 * BLOW_MS);
  }

  function update() {
    skirmish = session.scene("skirmish");
    stage.update(skirmish, session.view.party);
    turnForm.update(skirmish);
    showTarget();
  }

  const recalled = session.view.log.slice(-LINES_AFTER_RELOAD).map((line) => h("p", line));
  fill(chronicle, opening.length ? opening.map((event) => chronicled(event)) : recalled);
  return { element: h("div.skirmish", stage.element, dossier, turnForm.element, chronicle, tactics), update, perform };
}

/** @param {Foe} foe */
function describe({ name, description, lore }) {
  return [h("h2", name), " ", h("p", description), " ", loreTags(lore)];
}

/** @param {Foe} foe */
function tacticsOf({ name, cr, attack, defense, intent, traits, conditions }) {
  const stats = { name, text: t("foe-stats", { cr, attack, defense }) };
  return badgeList([stats, ...(intent ? [{ name: t("foe-next"), text: intent.text }] : []), ...traits, ...conditions]);
}
