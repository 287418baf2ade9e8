import { h } from "../lib/dom.js";

export default function titleScreen() {
  return h("div.page", h("h1", "Wordlight"));
}
