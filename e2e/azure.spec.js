import { startMock } from "./support/mocks.js";
import { startServer } from "./support/server.js";
import { expect, expectAccessible, test as base } from "./support/test.js";

const KEY = "a-mock-key";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await startServer({ env: { WORDLIGHT_AZURE_KEY: KEY } });
    await use(server);
    await server.stop();
  },
});

test("Azure is saved as the scorer only once it has an endpoint that takes the key", async ({ page }) => {
  let rightKey = "another";
  const azure = await startMock((request, response) => {
    const isLetIn = request.headers["ocp-apim-subscription-key"] === rightKey;
    request.resume().on("end", () => {
      response.writeHead(isLetIn ? 200 : 401).end(isLetIn ? `{"RecognitionStatus": "InitialSilenceTimeout"}` : "");
    });
  });
  const saved = async () => (await page.request.get("/api/v1/settings")).json();
  try {
    await page.goto("/#/settings");
    await page.getByRole("radio", { name: /Azure/ }).check();
    const endpoint = page.getByLabel("Azure endpoint");
    const save = page.getByRole("button", { name: "Save judge and scorer" });
    await save.click();
    await expect(endpoint.and(page.locator(":invalid"))).toBeFocused();

    await endpoint.fill(azure.url);
    await save.click();
    await expect(page.getByRole("alert")).toContainText(/Not saved.*Azure.*key.*Save anyway/);
    await expectAccessible(page);
    expect(await saved()).toMatchObject({ scorer: null, azure_endpoint: null });

    rightKey = KEY;
    await save.click();
    await expect(page.locator("#toasts")).toContainText("Settings saved");
    expect(await saved()).toMatchObject({ scorer: "azure", azure_endpoint: azure.url });
  } finally {
    azure.stop();
  }
});
