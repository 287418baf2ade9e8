import { api } from "../api/client.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { preference, setPreference } from "../lib/preferences.js";
import { navigate } from "../lib/router.js";
import { currentProfile } from "../profile.js";
import { deckChoice, skirmishLanguageChoice } from "../setup/languages.js";
import { MODES } from "../setup/modes.js";
import { partyBuilder } from "../setup/party.js";
import { panel } from "../ui/controls.js";
import { action } from "../ui/feedback.js";

/** @type {import("../lib/router.js").Screen} */
export default async function newGameScreen({ params, query }) {
  const [options, decks] = await Promise.all([api.get("/setup"), api.get("/decks")]);
  const mode = MODES[params.mode]?.(options);
  if (!mode) throw new Error(t("setup-no-such-mode"));
  const party = partyBuilder(options);
  const deck = deckChoice(decks, query.get("deck") ?? preference("deck"));
  const language = skirmishLanguageChoice(decks, `/new/${params.mode}`);
  const errors = h("div");

  const begin = async () => {
    const campaign = await api.post("/campaigns", {
      body: {
        heroes: party.heroes,
        deck: deck.input.value,
        lang: language.input.value,
        profile: await currentProfile(),
        ...(await mode.request()),
      },
    });
    setPreference("deck", deck.input.value);
    navigate(`/play/${campaign.id}`);
  };

  return h(
    "form.page.new-game",
    { onsubmit: action(begin, errors) },
    h("h1", mode.title),
    party.element,
    panel(
      t("setup-words-heading"),
      params.mode !== "duel" && language.element,
      params.mode !== "skirmish" && deck.element,
      mode.fields,
      options.custom_rules && h("small", t("setup-custom-rules")),
      errors,
      h("button.primary.large", { autofocus: true }, mode.begin),
    ),
  );
}
