import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

const SECTIONS = /** @type {const} */ (["decks", "progress", "workshop", "settings"]);

/** The bar above every screen. */
export function masthead() {
  const links = SECTIONS.map((section) => h("a", { href: `#/${section}` }, t(`nav-${section}`)));
  return h(
    "header.masthead",
    h("a.brand", { href: "#/" }, h("img", { src: "/art/favicon.svg", alt: "", width: 28, height: 28 }), t("app-name")),
    h("nav", { "aria-label": t("nav-label") }, links),
  );
}
