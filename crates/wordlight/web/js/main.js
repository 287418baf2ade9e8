import { applyAnimationPreference } from "./lib/preferences.js";
import { startRouter } from "./lib/router.js";

applyAnimationPreference();
startRouter({
  "/": () => import("./screens/title.js"),
});
