import { startRouter } from "./lib/router.js";

startRouter({
  "/": () => import("./screens/title.js"),
});
